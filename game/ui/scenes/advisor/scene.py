"""The advisor's screen: four questions about Hold'em, and the equity calculator."""

from dataclasses import replace

import pygame

from game.study.advisor.at_table import TableTurn
from game.study.advisor.calculation import Calculation
from game.study.advisor.form import AdvisorForm, Tab
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing.theme import Gap
from game.ui.key_presses import key_press
from game.ui.layout import Column, Node, Row, Stack
from game.ui.page import Page
from game.ui.pending import Pending
from game.ui.scene import Shortcuts
from game.ui.scenes.advisor.answer import answer_panel
from game.ui.scenes.advisor.calculator import Calculator
from game.ui.scenes.advisor.question import (
    PICKER,
    AdvisorQuestion,
    betting_panel,
    cards_on_felt,
    conditions_panel,
    picker_panel,
)
from game.ui.scenes.advisor.range_field import RangeField
from game.ui.scenes.advisor.range_panel import RangePanel
from game.ui.widgets.buttons import tabs
from game.ui.widgets.card_picker import CardPicker, PickerCursor

_TABS = {
    Tab.OPEN: Action.ASK_OPEN,
    Tab.CALL: Action.ASK_CALL,
    Tab.RAISE: Action.ASK_RAISE,
    Tab.BLUFF: Action.ASK_BLUFF,
    Tab.EQUITY: Action.CALCULATOR,
}
_HELP = {Action.CLEAR: "Clear the cards", Action.CONFIRM: "Leave a field"}


class AdvisorScene(Page):
    title = "Advisor"
    key_words = _HELP

    def __init__(self, app: App, table: TableTurn | None = None) -> None:
        super().__init__(app)
        self._reading = Pending(self._take_range)
        form, typed = AdvisorForm(), Calculation()
        if table:
            form = AdvisorForm.at_table(table)
            typed = replace(typed, players=(form.hand, ""), board=form.board)
            self._reading.start(table.read_range)
        self.back_label = "Table" if table else "Back"
        self.question, self.calculator = AdvisorQuestion(form), Calculator(app, typed)
        self._ranges, self._cursor = RangePanel(app, self.question), PickerCursor()

    def body(self) -> Node:
        question, calculator, waiting = self.question, self.calculator, self._waiting_text
        sheets = tabs({tab: tab.value for tab in Tab}, question.form.tab, self._turn_to, _TABS)
        if self._is_calculating:
            return _side_by_side(
                [sheets, calculator.players(waiting)], calculator.cards(self._pick)
            )
        cards = cards_on_felt(question), picker_panel(question, self._cursor)
        answer = answer_panel(question.answerer, waiting)
        return Column(
            _side_by_side([sheets, *cards, conditions_panel(question)], self._ranges.view()),
            Row(betting_panel(question), answer, gap=Gap.S, wrap=True),
            gap=Gap.S,
        )

    def catch_up(self) -> None:
        if self._is_calculating:
            self.subtitle = "Any game  ·  What share of the pot is each hand worth?"
            self.calculator.follow_focus(self.focus.focused)
        else:
            self.subtitle = "Hold’em  ·  Would this move make money in the long run?"

    def update(self, seconds: float) -> bool:
        has_read, calculator = self._reading.update(), self.calculator.answerer
        return has_read | self.question.answerer.update(seconds) | calculator.update(seconds)

    def _take_range(self, read: str) -> None:
        """Unless another range has been chosen meanwhile."""
        question, typed = self.question, self.calculator.typed
        if question.form.read_range == "":
            question.form = replace(question.form, read_range=read)
        if typed.players == (question.form.hand, ""):
            self.calculator.typed = replace(typed, players=(question.form.hand, read))
            self._turn_to(question.form.tab)

    def on_close(self) -> None:
        self._reading.cancel()
        self.question.charts.close()
        self.question.counts.close()
        self.calculator.answerer.close()

    def shortcuts(self) -> Shortcuts:
        focus, is_picking = self.focus, isinstance(self.focus.focused, CardPicker)

        def let_go() -> None:
            focus.move_to(None)

        offered: Shortcuts = {
            Action.PICK_CARDS: self._pick,
            Action.CONFIRM: let_go if focus.editor else None,  # so that letters are keys again
            Action.BACK: let_go if is_picking else None,
        }
        if self.question.form.tab in (Tab.OPEN, Tab.EQUITY):
            return offered
        return {**offered, Action.PASTE_RANGE: self._ranges.paste}

    def _pick(self) -> None:
        """Straight there, since any field passed on the way would become the one to fill."""
        self.focus.move_to(self.focus.find(PICKER))

    def on_event(self, event: pygame.Event) -> None:
        press = key_press(event) if event.type == pygame.KEYDOWN else None
        if press and Action.PASTE_RANGE in press and isinstance(self.focus.focused, RangeField):
            self.focus.focused.take_long_paste()

    def report(self) -> dict[str, object]:
        question, advice = self.question, self.question.advice
        busy = question.answerer.is_busy or self.calculator.answerer.is_busy
        busy |= self._reading.is_working
        return {"tab": question.form.tab, "busy": busy, "verdict": advice and advice.verdict}

    @property
    def _is_calculating(self) -> bool:
        return self.question.form.tab is Tab.EQUITY

    @property
    def _waiting_text(self) -> str:
        return self.app.warming_up or "Working it out…"

    def _turn_to(self, tab: Tab) -> None:
        self.question.edit(tab=tab)
        if self._is_calculating:
            self.calculator.change(self.calculator.typed)
        else:
            self.calculator.answerer.close()


def _side_by_side(left: list[Node], right: Node) -> Node:
    """In fixed shares, so that the tabs stay where they are."""
    return Row(
        Column(*left, gap=Gap.S, width=0, grow=4),
        Stack(right, width=0, grow=3),
        gap=Gap.S,
        wrap=True,
        grow=1,
    )
