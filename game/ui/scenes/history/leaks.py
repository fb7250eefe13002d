"""The five kinds of spot that cost you most, each with its hands and its drill."""

from dataclasses import dataclass, field
from datetime import date
from functools import partial
from operator import attrgetter
from random import Random

from game.cards.card import parse_cards
from game.jobs import Progress
from game.storage.heroes import is_latest_imported
from game.storage.mistakes import Mistake, MistakeLog
from game.study.coach.drills import MOST_SPOTS, MistakeDrill
from game.study.coach.review import review_waiting
from game.study.coach.wording import big_blinds, correction
from game.study.history.scopes import EVERY_CASH_TABLE, Scope, imported_scopes, played_scopes
from game.study.leaks import MOST_LEAKS, SpotLeak, costliest_leaks
from game.ui.actions import Action, numbered
from game.ui.app import App
from game.ui.art.props import draw_card
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row, Ruler, Spacer, Stack
from game.ui.pending import Pending
from game.ui.routes import Route
from game.ui.scenes.coach.drill import run_drill
from game.ui.scenes.history.section import HistoryPage, remark, scope_choice, titled
from game.ui.table.words import gain_colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.listing import Browsing, ListColumn, Listing
from game.ui.widgets.panels import Panel, empty_state, tile
from game.ui.widgets.widget import draw_key_cap, focus_ring
from game.wording import counted

_MOST_HANDS = 200  # of one leak
_REFRESH_SECONDS = 2.0  # while the coach is at work
_LEAKS_WIDTH, _CARD = 440, 20


@dataclass(frozen=True, slots=True)
class _Findings:
    reviewed: int = 0
    hands: int = 0
    net: float = 0
    cost: float = 0  # of every mistake, in big blinds
    money: float = 0
    leaks: list[SpotLeak] = field(default_factory=list)
    mistakes: dict[str, list[Mistake]] = field(default_factory=dict)  # by the leak's title


class LeaksScene(HistoryPage):
    route = Route.LEAKS
    title = "Leaks"
    subtitle = "The kinds of spot that cost you most"
    first_focus = "Hands"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scopes: list[Scope] = []
        imported = imported_scopes(app.database) if is_latest_imported(app.database) else []
        self._scope = next(iter(imported), EVERY_CASH_TABLE)
        self._found: _Findings | None = None
        self._chosen = ""  # a title, since the order changes as the coach goes on
        self._at = Browsing[Mistake](column=2, descending=True)
        self._reading: Pending[_Findings] = Pending(self._take)
        self._review: Pending[None] = Pending(lambda _: self._read())
        self._read_at = 0.0

    def on_show(self) -> None:
        database = self.app.database
        self._scopes = [*imported_scopes(database), *played_scopes(database)]
        self.app.reviewer.wake()
        self._turn_to(self._scope if self._scope in self._scopes else self._scopes[0])

    def on_close(self) -> None:
        self._reading.cancel()
        self._review.cancel()

    def update(self, seconds: float) -> bool:
        is_due = self.now > self._read_at + _REFRESH_SECONDS and not self._reading.is_working
        if is_due and self._is_being_reviewed:
            self._read()
        return self._review.update() | self._reading.update()

    @property
    def _log(self) -> MistakeLog:
        return MistakeLog.over(self._scope.hands(self.app.database))

    @property
    def _is_being_reviewed(self) -> bool:
        has_more = self._found is not None and self._found.reviewed < self._found.hands
        return has_more and self.app.settings.play.coach != "off"

    def _turn_to(self, scope: Scope) -> None:
        if scope != self._scope:
            self._scope, self._found, self._chosen = scope, None, ""
        self._review.cancel()
        if not scope.is_imported and self.app.settings.play.coach != "off":
            self._review.start(partial(review_waiting, self._log))
        self._read()

    def _read(self) -> None:
        hands, self._read_at = self._scope.hands(self.app.database), self.now

        def findings(_progress: Progress) -> _Findings:
            log = MistakeLog.over(hands)
            progress, spots = log.progress(), log.by_spot()
            leaks = costliest_leaks(spots)
            return _Findings(
                *progress,
                net=hands.totals().tally.net,
                cost=sum(spot.cost for spot in spots),
                money=sum(spot.money for spot in spots),
                leaks=leaks,
                mistakes={leak.title: log.in_spot(leak.spot, _MOST_HANDS) for leak in leaks},
            )

        self._reading.start(findings)

    def _take(self, found: _Findings) -> None:
        self._found = found
        if self._at.chosen not in found.mistakes.get(self._chosen, ()):
            self._choose(next(iter(found.mistakes), ""))

    def _choose(self, title: str) -> None:
        assert self._found
        self._chosen, self._at.top = title, 0
        self._at.chosen = next(iter(self._found.mistakes.get(title, ())), None)
        self.refresh()
        if self.focus.focused is None:
            self.focus.move_to(self.focus.find(self.first_focus))

    def body(self) -> Node:
        found = self._found or _Findings()
        scope = scope_choice(self._scopes, self._scope, self._turn_to)
        head = Row(self._tiles(found), scope, wrap=True)
        leak = next((each for each in found.leaks if each.title == self._chosen), None)
        if leak is None:
            return Column(head, Panel(self._why_none(), grow=1))
        both = Row(self._leaks(found), self._hands(leak, found), wrap=True, height=0, grow=1)
        return Column(head, both)

    def _tiles(self, found: _Findings) -> Node:
        scope, cost = self._scope, f"{found.cost:,.1f} bb"
        in_money = scope.is_imported and scope.currency is not None
        lost = (scope.written(found.money), cost) if in_money else (cost, "")
        return Grid(
            tile("Result", scope.signed(found.net), "", gain_colour(found.net)),
            tile("Your mistakes cost", *lost, theme.BAD if found.cost else theme.CREAM),
            tile(
                "Reviewing hands" if self._is_being_reviewed else "Hands reviewed",
                f"{found.reviewed:,}",
                f"of {found.hands:,}",
            ),
            across=3,
            width=0,
            grow=1,
        )

    def _why_none(self) -> Node:
        if self._found is None:
            return Node()
        if not self._found.hands:
            advice = "Play some hands, or drop a poker site’s hand histories on the window."
            return empty_state("No hands yet", advice)
        if self._is_being_reviewed:
            advice = "You can go and play meanwhile. Leaks appear here as they are found."
            return empty_state("The coach is going over your hands", advice)
        if self._found.reviewed < self._found.hands:
            return empty_state("The coach is off", "Turn it on in Settings to find your leaks.")
        return empty_state("No leak found", "The coach saw no clear mistake in these hands.")

    def _leaks(self, found: _Findings) -> Node:
        cards: list[Node] = [
            _LeakCard(
                leak.title,
                partial(self._choose, leak.title),
                action=numbered(rank),
                detail=counted(leak.spot.times, "mistake"),
                cost=f"{leak.spot.cost:,.1f} bb",
                share=leak.spot.cost / found.leaks[0].spot.cost,
                is_chosen=leak.title == self._chosen,
                grow=1,
            )
            for rank, leak in enumerate(found.leaks, 1)
        ]
        cards += [Spacer(height=_LeakCard.HEIGHT) for _ in range(MOST_LEAKS - len(cards))]
        return Column(*cards, gap=Gap.S, width=_LEAKS_WIDTH)

    def _hands(self, leak: SpotLeak, found: _Findings) -> Node:
        hands = _MistakeList("Hands", found.mistakes[leak.title], _COLUMNS, self._at, grow=1)
        drill_anew = partial(self.app.open, Route.DRILL_TOPICS, leak.title, leak.topics)
        buttons = Grid(
            Button(
                "Watch", partial(self._open, Route.REPLAY), action=Action.WATCH_HAND, default=True
            ),
            Button("Why", partial(self._open, Route.COACH_TALK), action=Action.COACH),
            Button("Drill these", partial(self._drill, leak), action=Action.DRILL_HANDS),
            Button("New spots", drill_anew, action=Action.NEW_SPOTS, enabled=bool(leak.topics)),
            across=4,
            gap=Gap.S,
        )
        cost = big_blinds(leak.spot.cost)
        if self._scope.is_imported and self._scope.currency:
            cost = f"{self._scope.written(leak.spot.money)}, or {cost}"
        listed = Stack(hands, height=0, grow=1)
        return titled(leak.title, remark(cost), listed, buttons, width=0, grow=1)

    def _open(self, route: Route) -> None:
        if mistake := self._at.chosen:
            self.app.open(route, mistake.hand, mistake.decision)

    def _drill(self, leak: SpotLeak) -> None:
        if not (mistakes := self._log.in_spot(leak.spot, MOST_SPOTS, to_drill=True)):
            self.app.toast("Imported stud, and hands with unknown stacks, cannot be dealt again.")
            return
        drill = MistakeDrill(self._log, date.today(), Random(), mistakes)
        run_drill(self.app, drill, lambda: self.app.toast(drill.summary))

    def report(self) -> dict[str, object]:
        found = self._found or _Findings()
        return {
            "leaks": [leak.title for leak in found.leaks],
            "reviewed": found.reviewed,
            "hands": found.hands,
        }


_COLUMNS: list[ListColumn[Mistake]] = [
    ListColumn("Cards", lambda _: "", attrgetter("cards"), 92),
    ListColumn("What happened", lambda m: correction(m, says_when=False), attrgetter("played")),
    ListColumn("Cost", lambda m: f"{m.cost:,.1f} bb", attrgetter("cost"), 76, "right"),
]


class _MistakeList(Listing[Mistake]):
    def draw_cell(self, canvas: Canvas, item: Mistake, column: int, cell: Box) -> None:
        if column:
            super().draw_cell(canvas, item, column, cell)
            return
        cards = parse_cards(item.cards)
        step = min(_CARD + 2, (cell.w - _CARD) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            draw_card(canvas, card, (cell.x + _CARD / 2 + place * step, cell.centery), _CARD)


@dataclass(eq=False, kw_only=True)
class _LeakCard(Button):
    """A kind of spot, what it cost, and a bar that compares it with the costliest."""

    cost: str
    share: float
    is_chosen: bool

    HEIGHT = 76

    def content_height(self, ruler: Ruler, width: float) -> float:
        return self.HEIGHT

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.box, theme.BRASS if self.is_chosen else theme.DULL_BRASS)
        if light := 0.07 * (self.is_chosen + self.state.light):
            canvas.plate(self.box, theme.PALE_GOLD, 12, opacity=light)
        key, words = self.box.inset(Gap.L, 0).columns(24, None, gap=Gap.M)
        draw_key_cap(canvas, self.key, key.midleft, "left")
        title, figures, bar = words.centred(words.w, 62).rows(None, 24, 8, gap=1)
        colour = theme.PALE_GOLD if self.is_chosen else theme.CREAM
        canvas.heading(self.label, title, TextSize.HEADING, colour)
        times, cost = figures.columns(None, None)
        canvas.text(self.detail, times, TextSize.SMALL, theme.MUTED)
        canvas.text(self.cost, cost, TextSize.BODY, theme.BAD, Face.BOLD, "right")
        canvas.meter(bar, self.share, theme.RED, 4)
        if self.state.focused:
            focus_ring(canvas, self.box, 12)
