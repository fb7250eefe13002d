"""Choosing which player you are in imported hands, once for each site."""

from contextlib import suppress
from functools import partial
from operator import attrgetter

from game.jobs import Cancelled, Job, Progress
from game.storage.heroes import SitePlayer, choose_name, site_players, your_names
from game.study.history.heroes import settle_heroes
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import Busy
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Grid, Node
from game.ui.pending import Pending
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.listing import Browsing, ListColumn, Listing
from game.ui.widgets.panels import popup

_WIDTH, _LIST_HEIGHT = 780, 364
_HOW = (
    "You are whoever was dealt “your” cards. Where the hands do not say, or to study another "
    "player, choose a name. It holds for that site’s hands, now and in later imports."
)


class WhoAreYou(Scene):
    overlay = True
    first_focus = "Players"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._players: list[SitePlayer] = []
        self._names: dict[str, str] = {}
        self._at = Browsing[SitePlayer](column=1)
        self._known_at: set[str] | None = None  # the sites where you were found as this opened
        self._reading: Pending[list[SitePlayer]] = Pending(self._take)

    def on_show(self) -> None:
        self._names = your_names(self.app.database)
        self._reading.start(lambda _progress: site_players(self.app.database))

    def on_close(self) -> None:
        self._reading.cancel()

    def update(self, seconds: float) -> bool:
        return self._reading.update()

    def _take(self, players: list[SitePlayer]) -> None:
        was, self._players = self._at.chosen, players
        if self._known_at is None:
            self._known_at = {player.site for player in players if player.as_you}
        same = (p for p in players if was and (p.site, p.name) == (was.site, was.name))
        self._at.chosen = next(same, min(players, key=self._by_site, default=None))

    def _by_site(self, player: SitePlayer) -> tuple[bool, str, int]:
        """The sites that still need an answer come first."""
        return player.site in (self._known_at or ()), player.site, -player.hands

    def view(self) -> Node:
        chosen = self._at.chosen
        columns: list[ListColumn[SitePlayer]] = [
            ListColumn("Player", attrgetter("name"), lambda each: each.name.casefold()),
            ListColumn("Site", lambda each: each.site or "PHH", self._by_site, 130),
            ListColumn("Hands", lambda each: f"{each.hands:,}", attrgetter("hands"), 90, "right"),
            ListColumn("You", self._as_you, attrgetter("as_you"), 190, "right"),
        ]
        is_empty = not (self._players or self._reading.is_working)
        buttons = Grid(
            Button(
                "This is me",
                partial(self._choose, by_name=True),
                default=True,
                enabled=chosen is not None,
            ),
            Button(
                "Go by the cards",
                partial(self._choose, by_name=False),
                action=Action.BY_THE_CARDS,
                enabled=chosen is not None and chosen.site in self._names,
            ),
            across=2,
            gap=Gap.S,
        )
        return popup(
            "Who are you?",
            Paragraph("No imported hand names its players." if is_empty else _HOW, TextSize.SMALL),
            Listing("Players", self._players, columns, self._at, height=_LIST_HEIGHT),
            buttons,
            close=self.back,
            width=_WIDTH,
            gap=Gap.M,
        )

    def _as_you(self, player: SitePlayer) -> str:
        if self._names.get(player.site) == player.name:
            return "chosen"
        return f"by the cards, in {player.as_you:,}" if player.as_you else ""

    def _choose(self, *, by_name: bool) -> None:
        if player := self._at.chosen:
            self.app.push(_FindingYou(self.app, player.site, player.name if by_name else None))

    def report(self) -> dict[str, object]:
        return {"names": self._names, "working": self._reading.is_working}


class _FindingYou(Busy):
    """If it is stopped, the background review finishes the job."""

    title = "Finding you in the hands"

    def __init__(self, app: App, site: str, name: str | None) -> None:
        super().__init__(app)
        self._job = Job(partial(self._work, site, name))

    def _work(self, site: str, name: str | None, progress: Progress) -> None:
        choose_name(self.app.database, site, name)
        settle_heroes(self.app.database, progress)

    @property
    def fraction(self) -> float:
        return self._job.progress.fraction

    def update(self, seconds: float) -> bool:
        if self._job.done:
            self.app.pop()
            with suppress(Cancelled):
                self._job.result()
        return True

    def back(self) -> None:
        self._job.cancel()

    def on_close(self) -> None:
        self._job.cancel()
        self.app.reviewer.wake()
