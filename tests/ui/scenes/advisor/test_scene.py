import re
import threading
import time

import pygame
import pytest

from game.cards.card import cards_text
from game.cards.range_file import kept_ranges, shipped_ranges
from game.cards.range_reader import parse_range
from game.cards.starting import COMBOS
from game.study.advisor import form
from game.study.advisor.form import AdvisorForm, Tab
from game.ui.scenes.advisor.scene import AdvisorScene
from game.ui.scenes.menu import Menu
from tests.ui.scenes.play.seated import Seated, calls, raises, wait_for


def answer(ui):
    """The screen's words, once the work behind them is done."""
    ui.app.step()
    while ui.app.scene.report()["busy"]:
        time.sleep(0.002)
        ui.app.step()
    return ui.text


def fill(ui, label, text):
    focus = ui.app.scene.focus
    focus.move_to(next(widget for widget in focus.widgets if widget.label == label))
    ui.app.redraw()
    ui.app.step()
    ui.type(text)
    ui.press("Esc")


@pytest.fixture
def advisor(ui):
    return ui.open(AdvisorScene).question


def test_the_menu_leads_to_the_advisor_and_back(ui):
    ui.open(Menu)
    ui.press("A")
    assert "Call. The price is right." in answer(ui)
    ui.press("Esc")
    assert ui.scene == "Menu"


def test_a_draw_typed_in_is_a_fold_until_the_bet_shrinks(ui, advisor):
    for key, text in {"H": "ah5h", "F": "qh7h2c9s", "T": "QQ,77,AQ,KQ"}.items():
        ui.press(key)
        ui.type(text)
        ui.press("Esc")
    fill(ui, "Pot before the bet", "100")
    fill(ui, "Bet to call", "50")
    assert "You have 22.2% and need 25%, so a call loses 5.56" in answer(ui)
    assert "27 combos left" in ui.text

    fill(ui, "Bet to call", "25")
    assert "Call. The price is right." in answer(ui)


def test_the_picker_never_gives_a_card_twice(ui, advisor):
    ui.click("Clear")
    for card in ("As", "Kd", "As", "Qc", "2h"):
        ui.click(card)
    assert (advisor.form.hand, advisor.form.board) == ("Kd Qc", "2h")
    assert "Pick the rest of the flop." in answer(ui)

    ui.press("P", "Up", "Space", "Left", "Space")
    assert advisor.form.board == "2h 2s 3s"


def test_a_range_is_painted_slid_and_pasted(ui, advisor, monkeypatch):
    ui.click("Early")
    early = parse_range(advisor.form.their_range).combos
    ui.click("72o")
    assert parse_range(advisor.form.their_range).combos == early + 12

    ui.click("Top percent")
    ui.press("End")
    assert parse_range(advisor.form.their_range).combos == 1326

    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "KK:0.5\r\nAKs\n")
    ui.press("Ctrl+V")
    assert advisor.form.their_range == "KK:0.5 AKs"
    ui.press("T", "Ctrl+V", "Ctrl+V")
    assert advisor.form.their_range == "KK:0.5 AKsKK:0.5 AKs"


def test_a_quick_drag_paints_every_hand_on_its_way(ui, advisor):
    fill(ui, "Range as text", "22")
    start, end = ui.rect("AA").center, ui.rect("TT").center
    ui.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    ui.send(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
    assert parse_range(advisor.form.their_range) == parse_range("TT+, 22")


def test_the_grid_stays_still_whatever_the_answer_says(ui, advisor):
    answer(ui)
    before = ui.rect("72o")
    ui.press("B")
    answer(ui)
    assert ui.rect("72o") == before
    fill(ui, "Range as text", "QQ,AAs")
    answer(ui)
    assert ui.rect("72o") == before


@pytest.mark.parametrize("opening", ["H", "P", "L", "LN", "EP"])
def test_esc_closes_one_thing_at_a_time(ui, opening):
    ui.open(Menu)
    ui.press("A", *opening)
    ui.press(*["Esc"] * len(opening.removeprefix("E")))
    assert ui.scene == "AdvisorScene"
    ui.press("Esc")
    assert ui.scene == "Menu"


def test_a_solvers_range_with_a_weight_for_every_combo_can_be_pasted(ui, advisor, monkeypatch):
    pasted = "\n".join(f"{cards_text(combo)}:0.5" for combo in COMBOS)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: pasted)
    ui.press("T", "Ctrl+V")
    assert "540.5 combos left" in answer(ui)


def test_a_long_range_is_edited_line_by_line(ui, advisor):
    advisor.edit(own_range="7h6h:0.5," * 70 + "22")
    ui.app.scene.refresh()
    ui.press("T")
    ui.click("Line 2")
    ui.press(*"AAs", "Enter")
    assert ui.scene == "LongRange" and "'AAs' is a pair" in ui.text
    ui.press("Backspace", "Enter")
    assert parse_range(advisor.form.their_range) == parse_range("7h6h:0.5, AA, 22")


def test_a_bad_range_is_named_in_place_of_the_answer(ui, advisor):
    fill(ui, "Range as text", "QQ,AAs")
    assert "'AAs' is a pair" in answer(ui)


def test_format_and_style_change_the_opponents_range(ui, advisor):
    widths = []
    for control in ("Early", "Format", "Their style", "Their raising"):
        ui.click(control)
        widths.append(parse_range(advisor.form.their_range).combos)
    assert widths == sorted(set(widths))


def test_opening_follows_the_position(ui, advisor):
    ui.press("O")
    ui.click("KTo")
    ui.click("Early")
    assert re.search("KTo is outside the .* from early position, so fold.", answer(ui))
    ui.click("Button")
    assert "Raise to 3 big blinds." in answer(ui)


def test_a_slow_answer_is_provisionald_first():
    asked = AdvisorForm(tab=Tab.BLUFF, board="", perceived="AK")
    estimate, exact = asked.answers(None, None)
    assert (estimate.is_provisional, exact.is_provisional) == (True, False)
    assert estimate.figures["perceived_equity"] == pytest.approx(
        exact.figures["perceived_equity"], abs=0.01
    )


def test_enter_leaves_a_field_and_letters_are_shortcuts_again(ui, advisor):
    ui.press("H")
    ui.type("AsQd")
    ui.press("Enter", "O")
    assert (advisor.form.hand, advisor.form.tab) == ("AsQd", Tab.OPEN)


def test_the_open_tab_answers_while_the_engine_is_still_getting_ready(ui, monkeypatch):
    ready = threading.Event()
    monkeypatch.setitem(form._ADVISERS, Tab.CALL, lambda *_: ready.wait(30))
    ui.open(AdvisorScene)
    ui.press("O")
    assert "Raise to 3 big blinds" in answer(ui)
    assert ui.app.scene.question.counts.is_busy
    ready.set()


def test_a_range_is_kept_used_and_deleted(ui, advisor):
    fill(ui, "Range as text", "TT+")
    ui.press("L", "N")
    ui.type("Rock")
    answer(ui)
    ui.press("Enter")
    assert kept_ranges() == {"Rock": parse_range("TT+")}

    ui.press("Down", "Enter")
    assert parse_range(advisor.form.their_range) == shipped_ranges()["EP open"]

    ui.press("L")
    answer(ui)
    ui.press("X", "Y")
    assert kept_ranges() == {}


def test_the_trainer_drills_a_range_as_raise_or_fold(ui, advisor):
    ui.press("L", "D")
    drill = ui.app.scene.drill
    while ui.scene == "DrillScene":
        ui.wait(0.4, frame=0.2)
        if ui.scene == "DrillScene":
            ui.press("R" if shipped_ranges()["EP open"].share_of(drill.question.hand) else "F")
    assert "Perfect!" in ui.text
    assert {reply.given for reply in drill.replies} == {"raise", "fold"}


def test_the_calculator_splits_a_hi_lo_pot(ui, advisor):
    ui.press("E", "G", "G", "G", "X")
    for card in re.findall("..", "Ad2h4sKc" + "As2d9h9c" + "3c6d8hKsQd"):
        ui.click(card)
    assert "Omaha Hi-Lo" in answer(ui)
    assert {"75.0%", "25.0%", "SCOOP"} <= set(ui.text.splitlines())
    assert "Exact" in ui.text


@pytest.mark.parametrize(("table", "house"), [("california", raises), ("tournament", calls)])
def test_at_a_table_the_hint_and_the_advisor_agree(ui, table, house):
    seated = Seated(ui, table, house=house)
    seated.press("D", "A")
    answer(ui)
    advice = ui.app.scene.question.advice
    ui.press("Esc", "H")
    wait_for(ui, lambda: advice.reason in ui.text)
    assert f"{advice.headline[:-1]} (" in ui.text
    assert (" is in " in ui.text) == (table == "california")


def test_on_the_flop_the_advisor_knows_the_pot_and_the_one_legal_bet(ui):
    seated = Seated(ui)
    seated.press("D", "C")
    ui.press("A")
    assert "The only size is 3" in answer(ui)
    assert ui.app.scene.question.form.pot == "33"
    assert "against 10 opponents" in ui.text


def test_a_field_that_loses_its_arrows_keeps_what_is_typed(ui):
    advisor = ui.open(AdvisorScene)
    ui.press("E")
    ui.click("Player 3")
    for letter in "QQ+":
        ui.type(letter)
        ui.wait(0.1)
    assert advisor.calculator.typed.players[2] == "QQ+"
