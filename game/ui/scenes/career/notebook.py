"""Your notebook: the regulars of the road, your record against each, and their tells."""

from collections.abc import Iterator
from functools import partial

from game.career import goals, rivals
from game.career.rivals import SHOWDOWNS_TO_CONFIRM, NotebookEntry
from game.career.road import road
from game.career.state import Career, Rival
from game.ui.app import App
from game.ui.art.effects import Emphasis
from game.ui.art.expressions import CONFIDENT, SUSPICIOUS
from game.ui.art.portraits import portrait
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Grid, Node, Row
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.career import parts
from game.ui.table.words import gain_colour
from game.ui.widgets.labels import Heading, Paragraph
from game.ui.widgets.panels import Panel, Plate
from game.ui.widgets.pictures import Icon

_FACE = 76


class Notebook(Page):
    title = "Rivals and their tells"
    subtitle = (
        f"A tell is noted once {SHOWDOWNS_TO_CONFIRM} showdowns bear it out · It can still lie"
    )

    def __init__(self, app: App, career: Career) -> None:
        super().__init__(app)
        self._career, self._entries = career, rivals.notebook(career)
        self._haunts: dict[str, str] = {}  # where each is first met
        for stop in road().stops:
            for name in stop.boss.name, *stop.company.regulars:
                self._haunts.setdefault(name, stop.name)

    @classmethod
    def sample(cls, app: App) -> Scene:
        career = goals.new_career("You", "", 1)
        career.rivals["Mae"] = Rival(hands=1084, net=1120, matches_won=1, matches_lost=2)
        return cls(app, career)

    def body(self) -> Node:
        return Grid(*map(self._card, self._haunts), across=2 if self.is_upright else 4)

    def _card(self, name: str) -> Node:
        panel = partial(Panel, pad=Gap.M, gap=Gap.S, width=0, grow=1)
        rival = self._career.rivals.get(name)
        if rival is None:
            face = Icon(partial(portrait, parts.face_of(name), emphasis=Emphasis.DIM), _FACE)
            where = Paragraph(f"Not met yet\n{self._haunts[name]}", TextSize.SMALL, theme.FAINT)
            return panel(
                _beside(face, Heading(name, colour=theme.MUTED), where), border=theme.TRACK
            )
        mood = SUSPICIOUS if rival.net > 0 else CONFIDENT
        record = Paragraph(rivals.record_text(rival), TextSize.CAPTION, gain_colour(rival.net))
        tells = Column(*self._tells(name), gap=Gap.XS)
        page = Plate(Anchor(tells, x="fill"), fill=theme.PAPER, radius=6, pad=(Gap.S, 2), grow=1)
        return panel(_beside(parts.face_icon(name, _FACE, mood), Heading(name), record), page)

    def _tells(self, name: str) -> Iterator[Node]:
        entries = [entry for entry in self._entries if entry.name == name]
        for entry in entries:
            ink = theme.INK if entry.is_confirmed else theme.DULL_BRASS
            yield Paragraph(_noted(entry), TextSize.SMALL, ink)
        if not entries:
            yield Paragraph("Gives nothing away.", TextSize.SMALL, theme.INK)


def _beside(face: Node, *words: Node) -> Node:
    return Row(face, Anchor(Column(*words, gap=0), x="fill", grow=1, width=0))


def _noted(entry: NotebookEntry) -> str:
    if entry.is_confirmed:
        return f"{entry.tell.words.capitalize()}."
    return "Seen once. Keep watching." if entry.sightings else "A tell to find."
