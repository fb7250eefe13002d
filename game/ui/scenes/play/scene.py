"""The table, in play. It joins the parts and passes input to them; the session decides."""

from collections.abc import Iterable, Iterator
from functools import partial

import pygame

from game.cards.card import cards_text
from game.room.table_files import load_table
from game.rules import moves
from game.session.session import Session
from game.storage.games import game_id
from game.storage.hands import last_hand_to_watch
from game.storage.settings import pace_name, step_pace
from game.ui.actions import ARROWS, DIGITS, Action
from game.ui.app import App
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap
from game.ui.key_presses import KeyPress
from game.ui.layout import At, Child, Node, Stack
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.bots.autopilot import Autopilot
from game.ui.scenes.coach.at_table import TableCoach
from game.ui.scenes.history.trophies import announce_trophies
from game.ui.scenes.play import notices
from game.ui.scenes.play.bottom_bar import BottomBar
from game.ui.scenes.play.controller import Controller, TablePhase
from game.ui.scenes.play.hints import Hints
from game.ui.scenes.play.hud import Hud
from game.ui.scenes.play.privacy import Privacy
from game.ui.scenes.play.regulars import Regulars
from game.ui.scenes.play.status import GameStatus
from game.ui.scenes.play.study import StudyMenu
from game.ui.scenes.play.table_mode import LiveGame, TableMode
from game.ui.scenes.play.title_cards import TitleCards
from game.ui.table.action_bar import (
    BETTING_ACTIONS,
    ActionBar,
    Guard,
    HumanTurn,
    PlateMenu,
    mark_default,
)
from game.ui.table.frame import Notice, corner
from game.ui.table.page import TablePage
from game.ui.table.playback import Playback
from game.ui.table.state import TableState
from game.ui.table.tips import Prompt, Tip
from game.ui.widgets.buttons import Link

_NOTE_SIZE = 348, 46
_SIZING = {
    **dict.fromkeys(DIGITS, "Type a size"),
    **dict.fromkeys((Action.UP, Action.DOWN), "Step through the sizes"),
    **dict.fromkeys((Action.LEFT, Action.RIGHT), "A big blind less or more"),
    Action.MULTIPLIER: Action.MULTIPLIER.value.words,
}
_WITH_UP_CARDS = {Action.BET: "Bet, or call what is due", Action.RAISE: "Complete or raise"}
_WORDS = {
    **_SIZING,
    Action.CONFIRM: "The marked default",
    Action.ADVISOR: "The advisor",
}


class TableScene(TablePage):
    back_label = "Menu"
    key_words = _WORDS

    def __init__(self, app: App, session: Session, mode: TableMode | None = None) -> None:
        super().__init__(app)
        self.session = session
        self.controller = controller = Controller(app, session)
        self._guard = Guard(self)
        self._actions = ActionBar(self._guard, self.act)
        self._coach = TableCoach(app, controller)
        self._mode = mode or LiveGame(app, controller, self._coach.log)
        controller.usually_auto_deals |= self._mode.deals_by_itself
        controller.may_auto_deal = self._mode.may_deal_by_itself
        self._status = GameStatus(app, controller)
        self._bar = BottomBar(app, controller, self._mode, self._actions, self._guard, self._status)
        self.regulars = Regulars(app, controller)
        self._privacy = Privacy(app, controller)
        self._autopilot = Autopilot(app, controller)
        self._hints = Hints(app, controller, self._actions)
        self._hud = Hud(app, controller)
        self._title_cards = TitleCards(controller)
        self._note = ""
        self._step: object = None

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, Session.start(app.database, load_table("california"), seed=1))

    @property
    def playback(self) -> Playback:
        return self.controller.playback

    @property
    def state(self) -> TableState:
        return self.playback.state

    # Time

    def advance(self, seconds: float) -> bool:
        was_open = self._guard.is_open_at(self.now - seconds)
        moment = self.playback.moments.name
        if not self.focus.pressed:
            self.playback.moments.let_go()
        self._autopilot.update()
        self.playback.on_event = self._actions.typed.follow
        self._privacy.apply()
        self.controller.update(self.now)
        changed = self._follow_phase() or moment != self.playback.moments.name
        self._title_cards.update()
        self._mode.update()
        self._privacy.apply()
        self.regulars.update(self.now)
        changed |= self._status.update() | self._hud.update() | self._coach.update(self.now)
        changed |= self._mode.gives_help and self._hints.update()
        return changed or was_open != self._guard.is_open

    def act(self, move: moves.PlayerAction) -> None:
        """A person has chosen."""
        self._privacy.hide()
        self.session.act(move)
        self.catch_up()

    def catch_up(self) -> None:
        """Input may have moved the game on, and the next key must not meet the old buttons."""
        self.controller.follow()
        self._follow_phase()

    def _follow_phase(self) -> bool:
        """True if the buttons have changed."""
        phase, state = self.controller.phase, self.state
        step = phase if phase is TablePhase.PLAYING else (phase, state.number, state.step)
        if step == self._step:
            return False
        self._step = step
        self._clear_notes()
        self.focus.focused = self.focus.pressed = None
        options = self.session.options if phase is TablePhase.YOUR_TURN else None
        self._actions.offer(HumanTurn.of(options, state) if options else None)
        if phase is TablePhase.RESULT:
            self._privacy.hide()
            announce_trophies(self)
        return True

    def on_show(self) -> None:
        self._privacy.hide()
        self._hud.close()
        self._guard.buttons_changed()

    def on_close(self) -> None:
        self._coach.stop()
        self._hints.stop()
        self.session.close()

    # What is on it

    @property
    def title(self) -> str:
        return self.playback.venue.name

    def view(self) -> Node:
        return Stack(super().view(), self.playback.moments.control(self.controller.hurry))

    def render(self, canvas: Canvas) -> None:
        if not self.playback.moments.hides_the_table:
            super().render(canvas)
        self.playback.moments.draw_stage(canvas)

    def status(self) -> str:
        return self.controller.room.table.title_in(self.playback.state.currency)

    def notice(self) -> Notice | None:
        return self._mode.notice or self._status.notice

    def links(self) -> Iterable[Link]:
        return [Link("Study", self._open_study, action=Action.STUDY)]

    def seal(self) -> str:
        commitment = self.controller.commitment
        return f"Deck {commitment.short}" if commitment else ""

    def controls(self) -> Node:
        hand = notices.status(self.state, self.controller.room.table)
        return self._bar.view(self.log(self._prompt(), hand), is_upright=self.is_upright)

    def over_the_felt(self) -> Iterable[Child]:
        scenery = self.playback.scenery
        felt = scenery.layout.in_window(scenery.layout.room)
        yield corner("start", "start", self._mode.gives_help and self._autopilot.view())
        if self.controller.phase is TablePhase.PLAYING and self.playback.pace.total:
            yield corner("end", "end", Link("Hurry", self.controller.hurry, action=Action.HURRY))
        if self.controller.is_big_bet and self._status.win_chance.shows(
            scenery
        ):  # the side is for sizing
            spot = Box(felt.left, felt.top + 4 * Gap.XXL if self.is_upright else felt.bottom, 0, 0)
            yield Tip(self._status.win_chance.view(small=True), scenery, spot)
        if self._actions.has_a_sizer and (note := self._prompt()):  # it has the log's place
            spot = Box((0, 0), _NOTE_SIZE).move_to(left=felt.left + Gap.M, bottom=felt.bottom - 8)
            yield At(spot, Prompt(note, scenery))
        yield self._hud.view()
        if turn := self._actions.turn:
            choose = partial(self._actions.ask_for, state=self.state)
            is_open = isinstance(self.focus.pressed, PlateMenu)
            plate = scenery.layout.in_window(scenery.layout.plate_box(turn.options.seat))
            yield At(plate, PlateMenu("Name plate", turn.labels, choose, is_open, scenery))

    def study_tools(self) -> Iterator[Link]:
        """They lie behind the Study button."""
        if self._mode.gives_help:
            may_ask = self._actions.turn is not None and self._privacy.viewer is not None
            yield from self._hints.links(enabled=may_ask)
        if self._mode.has_a_past:
            yield from filter(None, [self._coach.link()])
            at_rest = self.controller.phase is not TablePhase.PLAYING
            yield Link("Replay", self._replay, action=Action.REPLAY_HAND, enabled=at_rest)
        if self.controller.room.humans:
            yield Link("Win chance", self._status.toggle_win_chance, action=Action.WIN_CHANCE)
        yield Link("Opponents", self._hud.next_opponent, action=Action.OPPONENT_RECORD)
        yield Link("Log", self.log_panel.toggle, action=Action.WHOLE_LOG)
        if self._mode.gives_help:
            yield from filter(None, [self._autopilot.link()])

    def draw_over(self, canvas: Canvas) -> None:
        for widget in self.focus.widgets:
            if widget.default and widget.enabled:
                mark_default(canvas, widget.box)

    def _prompt(self) -> str:
        room, seat = self.controller.room, self._privacy.owner
        if self.app.controls.holds(Action.HOLD_FOR_TOTALS) and room.humans:
            return notices.totals_bought(room)
        hint = self._hints.note if self._privacy.viewer is not None else ""
        if note := self._actions.prompt or hint or self._note or self._actions.typed.note:
            return note
        if self.controller.phase is TablePhase.RESULT:
            return "\n".join(filter(None, (self._coach.remark, self._mode.offer().prompt)))
        if self._actions.turn and seat is not None and self._privacy.viewer is None:
            how = f"press {Action.LOOK_AT_CARDS.key}, or hold the button on your cards"
            return f"{room[seat].name}: {how}, to see them."
        return self._coach.remark or self._status.warming_up

    # Input

    def shortcuts(self) -> Shortcuts:
        room, is_over = self.controller.room, self.controller.phase is TablePhase.RESULT
        betting = {} if self.controller.is_between_hands else self._actions.shortcuts(self.state)
        return {
            **dict.fromkeys(self._actions_of_other_moments()),
            **betting,
            **{
                tool.action: tool.on_activate
                for tool in self.study_tools()
                if tool.action and tool.enabled
            },
            **({Action.AUTO_DEAL: switch.activate} if (switch := self._bar.deal_switch()) else {}),
            Action.HURRY: self.controller.hurry,
            **({Action.LOOK_AT_CARDS: self._look} if self._privacy.lie_face_down else {}),
            **({Action.HINT: self._coach.talk} if is_over and self._coach.link() else {}),
            **({Action.WIN_CHANCE_RANGES: self._status.toggle_ranges} if room.humans else {}),
            Action.SLOWER: partial(self._step_pace, faster=False),
            Action.FASTER: partial(self._step_pace, faster=True),
            **super().shortcuts(),
        }

    def _actions_of_other_moments(self) -> Iterable[Action]:
        """For the page of keys, which is the same all through a hand."""
        yield from BETTING_ACTIONS
        yield from _SIZING if self.controller.is_big_bet else ()
        yield Action.CONFIRM
        yield from self._mode.actions()
        yield from self._hints.offered if self._mode.gives_help else ()
        yield from [Action.HOLD_TO_PEEK] * self.controller.room.peek

    def on_key(self, press: KeyPress) -> bool:
        if self._hud.on_key(press):
            return True
        if (arrow := press.among(ARROWS)) and not (
            press.button or self.focus.focused or self.shortcuts().get(arrow)
        ):
            return True  # every control has a key of its own, so the arrows are kept for sizing
        return super().on_key(press)

    def on_unused_key(self, press: KeyPress) -> None:
        if self.controller.phase is TablePhase.RESULT:
            usable = (button for button in self._mode.offer().buttons if button.enabled)
            self._note = "\n".join(
                f"{each.shown_key}: {each.label}" for each in usable if each.shown_key
            )
        self._actions.show_options()

    def on_press(self, point: Point, button: int) -> None:
        self._clear_notes()
        on_the_felt = self.box_of("felt").collidepoint(point)
        if button == pygame.BUTTON_RIGHT and self.controller.phase is TablePhase.RESULT:
            self._guard.around(self._mode.deal)()
        elif button == pygame.BUTTON_LEFT and on_the_felt and not self._privacy.hold(point):
            self.controller.hurry()

    def on_event(self, event: pygame.Event) -> None:
        super().on_event(event)
        self._hud.on_event(event)
        if event.type == pygame.WINDOWFOCUSLOST:
            self._privacy.let_go()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._privacy.let_go()
            if isinstance(self.focus.pressed, PlateMenu):
                self.focus.pressed.on_let_go(self.app.controls.pointer)

    def back(self) -> None:
        self._privacy.hide_at_once()
        self._mode.back()

    def _clear_notes(self) -> None:
        self._note = self._actions.prompt = ""
        self._hints.put_away()

    def _look(self) -> None:
        self._privacy.toggle()
        self._clear_notes()

    def _open_study(self) -> None:
        self._privacy.hide_at_once()
        tools = *self.study_tools(), Link("Help", self.show_help, action=Action.HELP)
        self.app.push(StudyMenu(self.app, tools, self._bar.deal_switch))

    def _step_pace(self, *, faster: bool) -> None:
        self.app.change_settings(step_pace(self.app.settings, faster=faster))
        self.app.toast(f"Pace: {pace_name(self.app.settings.delays)}")

    def _replay(self) -> None:
        if hand := last_hand_to_watch(self.app.database, game_id(self.controller.room)):
            self.app.open(Route.REPLAY, hand)
        else:
            self.app.toast("There is no hand to replay yet.")

    # What it says about itself

    def words_for(self, action: Action) -> str:
        at_stud = _WITH_UP_CARDS.get(action) if self.state.variant.has_up_cards else None
        return at_stud or super().words_for(action)

    def show_help(self) -> None:
        self._privacy.hide_at_once()
        self.app.open(Route.HELP, self.key_help(), self.controller.room.table)

    def report(self) -> dict[str, object]:
        state, home = self.state, self.playback.scenery.layout.home
        you, seated = state.seats.get(home), self.controller.room.seated.get(home)
        return {
            "phase": self.controller.phase,
            "moment": self.playback.moments.name,
            "ready": self._guard.is_open,
            "hand": state.number,
            "to_act": state.to_act,
            "chips": you.stack if you else 0,
            "bought": seated.bought if seated else 0,
            "cards": cards_text(you.cards) if you else "",
            "board": cards_text(state.board),
            "pot": sum(state.pots) + state.bets,
            "stacks": {seat.name: seat.stack for seat in state.seats.values()},
        }
