"""Choosing your own keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.events import Verb
from game.storage.keys import FREE_KEYS, TableKeys, moved_keys
from game.storage.settings import SettingsFile, defaults
from game.ui.actions import Action, Keymap
from game.ui.scenes.keys import JOBS, KeySettings
from tests.ui.scenes.play.test_table import dealt_in, yours

SHIPPED = defaults().keys


def test_a_new_key_works_shows_and_is_kept_and_the_old_one_is_free(ui):
    ui.open(KeySettings)
    ui.click("Bet or raise")
    ui.press("7")
    assert "7 cannot be used" in ui.text
    ui.press("J")
    assert SettingsFile().values.keys.raise_ == "j"

    game = dealt_in(ui)
    assert game.scene.focus.find("RAISE").shown_key == "J"
    ui.press("F1", "Left")
    assert "J\nBet or raise" in ui.text
    ui.press("Esc")
    game.press("R")
    assert yours(game) == []
    game.press("J")
    assert yours(game) == [(Verb.RAISE, 6)]


def test_a_clash_is_offered_as_a_swap_and_reset_undoes_it(ui):
    ui.open(KeySettings)
    for answer, keys in (("Cancel", ("f", "c")), ("Swap them", ("c", "f"))):
        ui.click("Fold")
        ui.press("C")
        assert "C is taken" in ui.text and "Check or call" in ui.text
        ui.click(answer)
        assert (SettingsFile().values.keys.fold, ui.app.settings.keys.call) == keys
    assert Action.CAREER.key == "C"  # away from the table
    ui.click("Reset the keys")
    assert SettingsFile().values.keys == SHIPPED


@given(st.permutations(sorted(FREE_KEYS)))
def test_no_choice_of_keys_makes_two_actions_clash_that_did_not(keys):
    keymap = Keymap(moved=moved_keys(TableKeys(*keys[: len(JOBS)]), SHIPPED))
    came_from = {}
    for action in Action:
        shipped = action.value.keys + action.value.unlisted
        for key in keymap.chosen(shipped):
            came_from[key] = came_from.get(key, set(shipped)) & set(shipped)
    assert all(came_from.values())


def test_each_job_is_shipped_on_the_key_of_its_action():
    actions = (
        "FOLD CHECK_OR_CALL PASS BET RAISE MULTIPLIER DEAL LEAVE AUTO_DEAL SLOWER FASTER STUDY"
    )
    actions += " HINT ADVISOR COACH REPLAY_HAND WIN_CHANCE WIN_CHANCE_RANGES OPPONENT_RECORD"
    actions += " WHOLE_LOG AUTOPILOT"
    usual = [Action[name].value.keys[0].lower() for name in actions.split()]
    assert list(SHIPPED.by_job().values()) == usual and JOBS.keys() == SHIPPED.by_job().keys()


@pytest.mark.parametrize(
    ("typed", "fault"),
    [('call = "F"', "keys.call"), ('fold = "Enter"', "keys.fold"), ("fold = 3", "keys.fold")],
)
def test_a_bad_key_in_the_file_is_named_and_the_shipped_ones_stand_in(home, typed, fault):
    (home / "settings.toml").write_text(f'name = "Ada"\n[keys]\n{typed}\n')
    file = SettingsFile()
    assert [problem.key for problem in file.problems] == [fault]
    assert (file.values.keys, file.values.name) == (SHIPPED, "Ada")


def test_the_command_line_refuses_a_clash(brassbutton):
    assert "already the key of keys.call" in brassbutton("settings", "set", "keys.fold", "C").err
    assert (
        brassbutton("settings", "set", "keys.raise", "F5", "--json").json["keys"]["raise"] == "f5"
    )
