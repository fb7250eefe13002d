import pytest


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "bridge"], "choose from"),
        (["play", "--resume"], "no saved game at 'california'"),
        (["play", "stud", "S"], "no summer rules"),
    ],
)
def test_what_cannot_be_played_is_refused_before_a_window_opens(brassbutton, arguments, cause):
    outcome = brassbutton(*arguments)
    assert outcome.code == 2
    assert cause in outcome.err


def test_with_no_display_it_names_the_commands_that_need_none(brassbutton, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr("pygame.display.init", lambda: None)
    monkeypatch.setattr("pygame.display.get_driver", lambda: "offscreen")
    outcome = brassbutton()
    assert outcome.code == 2
    assert "no display" in outcome.err
    assert "settings, simulate" in outcome.err
    assert "play," not in outcome.err.replace("replay", "").replace("display", "")


def test_simulate_too_refuses_summer_at_a_table_without_it(brassbutton):
    refused = brassbutton("simulate", "stud", "--hands", 1, "--summer")
    assert refused.code == 2 and "--summer" in refused.err and "no summer rules" in refused.err
