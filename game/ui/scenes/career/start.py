"""The way into the career: starting one, and choosing among the three."""

from functools import partial

from game.career import goals
from game.career.road import road
from game.career.slots import CareerSlot, all_slots, latest_slot
from game.career.state import Career
from game.files import BadInput
from game.names import LONGEST_NAME
from game.room.venues import venue_named
from game.session.career import CareerSession
from game.storage.cosmetics import CATALOGUE, CosmeticKind, owned
from game.ui.actions import numbered
from game.ui.app import App
from game.ui.art import emblems, tokens
from game.ui.art.portraits import portrait
from game.ui.art.venues import draw_postcard, draw_venue
from game.ui.dialogs import confirm
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Anchor, Column, Grid, Node, Row, Spacer
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.career import parts
from game.ui.scenes.career.road_map import RoadMap
from game.ui.scenes.career.table import take_seat
from game.ui.scenes.guide.lesson import LessonScene
from game.ui.table.words import money
from game.ui.widgets.avatar_picker import AvatarPicker
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Choice
from game.ui.widgets.field import TextField
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Drawing, Icon

_LESSON = {False: "Yes, I know the rules", True: "No, teach me first"}


def open_career(app: App, seed: int | None = None) -> Scene | None:
    """Go on with the latest career, at its table if a night is in progress, or start one."""
    road()  # a fault in its files is told before any screen needs them
    slot = latest_slot(app.database)
    if slot is None:
        return NewCareer(app, all_slots(app.database)[0], seed)
    career = _read(slot)
    if isinstance(career, BadInput):
        return Careers(app, seed)
    app.push(RoadMap(app, slot))
    if career.is_at_table:
        take_seat(app, CareerSession(slot))
    return None


def _read(slot: CareerSlot) -> Career | BadInput:
    try:
        return slot.load()
    except BadInput as fault:
        return fault


def _show_only(app: App, slot: CareerSlot) -> None:
    """Its map, in place of whichever screens led to choosing it."""
    road_map = RoadMap(app, slot)
    while app.scenes and isinstance(app.scene, NewCareer | Careers | RoadMap):
        app.pop()
    app.push(road_map)


class NewCareer(Page):
    title = "A new career"
    first_focus = "Your name"

    def __init__(self, app: App, slot: CareerSlot, seed: int | None = None) -> None:
        super().__init__(app)
        self._slot, self._seed = slot, seed
        self._name, self._face = app.settings.name, str(app.settings.display.avatar)
        self._wants_lesson = False
        yours = owned(app.database)
        faces = (item for item in CATALOGUE.values() if item.kind is CosmeticKind.AVATAR)
        self._faces = [item.style for item in faces if item in yours]

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, all_slots(app.database)[-1])

    def paint(self, canvas: Canvas) -> None:
        draw_venue(canvas.surface, venue_named(road().stops[0].venue))

    def body(self) -> Node:
        def change(name: str) -> partial[None]:
            return partial(setattr, self, name)

        stops = road().stops
        story = (
            f"You have {money(road().start)} and a seat in {stops[0].name}. At the road’s end, "
            f"{stops[-1].boss.called} is waiting with the brass button."
        )
        words = Column(Heading("The Road to the Brass Button", TextSize.TITLE), Paragraph(story))
        name = TextField(
            "Your name",
            self._name,
            change("_name"),
            limit=LONGEST_NAME,
            placeholder=self.app.settings.name,
            size=TextSize.HEADING,
            height=46,
        )
        panel = Panel(
            Row(Icon(tokens.logo, 112), Anchor(words, x="fill", grow=1, width=0), gap=Gap.XL),
            Caption("Your name", rule=True),
            name,
            Caption("Your face", rule=True),
            AvatarPicker(self._face, change("_face"), 80, self._faces),
            Caption("Have you played poker?", rule=True),
            Choice("Have you played?", _LESSON, self._wants_lesson, change("_wants_lesson")),
            Node(height=0),
            Button("Hit the road", self._start, default=True, size=TextSize.TITLE),
            border=theme.BRASS,
            pad=Gap.XL,
            width=680,
        )
        return Anchor(panel)

    def _start(self) -> None:
        self._slot.start(self._name.strip() or self.app.settings.name, self._face, self._seed)
        _show_only(self.app, self._slot)
        if self._wants_lesson:
            self.app.push(LessonScene(self.app, offers_a_table=False))


class Careers(Page):
    title = "Your careers"
    subtitle = "Three can be kept side by side"

    def __init__(self, app: App, seed: int | None = None) -> None:
        super().__init__(app)
        self._seed = seed

    @classmethod
    def sample(cls, app: App) -> Scene:
        parts.sample_slot(app)
        return cls(app)

    def on_show(self) -> None:
        slots = all_slots(self.app.database)
        self._careers = {slot: None if slot.is_empty else _read(slot) for slot in slots}
        latest = latest_slot(self.app.database)
        usable = [slot for slot in slots if not isinstance(self._careers[slot], BadInput)]
        self._usual = latest if latest in usable else next(iter(usable), None)

    def body(self) -> Node:
        cards = (self._card(slot, career) for slot, career in self._careers.items())
        return Grid(*cards, across=1 if self.is_upright else len(self._careers), gap=Gap.L)

    def _card(self, slot: CareerSlot, career: Career | BadInput | None) -> Node:
        go = partial(
            Button,
            action=numbered(slot.number),
            default=slot == self._usual,
            size=TextSize.HEADING,
            grow=1,
        )
        panel = partial(Panel, pad=Gap.L, gap=Gap.S, width=0, grow=1)
        if career is None:
            start = partial(self._start, slot)
            empty = Column(Icon(tokens.logo, 140), Heading("An open road", align="centre"))
            return panel(Anchor(empty, grow=1), Row(go("New career", start)))
        ask = partial(self._ask_to_delete, slot, career)
        delete = Button("Delete", ask, id=f"delete {slot.number}", tone=Tone.RED, height=52)
        if isinstance(career, BadInput):
            fault = Paragraph(f"{career.cause.capitalize()}.", colour=theme.BAD)
            return panel(Heading("It cannot be opened"), fault, Spacer(), delete)
        play = go("Play", partial(self._play, slot))
        picture = Drawing(partial(_draw_traveller, career), grow=1)
        return panel(picture, _record(career), Row(play, delete, gap=Gap.S))

    def _start(self, slot: CareerSlot) -> None:
        self.app.push(NewCareer(self.app, slot, self._seed))

    def _play(self, slot: CareerSlot) -> None:
        slot.choose()
        _show_only(self.app, slot)

    def _ask_to_delete(self, slot: CareerSlot, career: Career | BadInput) -> None:
        what = "This career"
        if isinstance(career, Career):
            what = f"The career of {career.name}, with {money(career.worth)} and its stars,"
        text = f"{what} will be gone for good. Its hands and whatever it bought stay yours."
        confirm(self.app, "Delete this career?", text, "Delete", partial(self._delete, slot))

    def _delete(self, slot: CareerSlot) -> None:
        slot.delete()
        self.on_show()


def _record(career: Career) -> Node:
    facts = {
        "Bankroll": money(career.worth),
        "Rank": goals.career_rank(career).name,
        "Room": goals.current_stop(career).name,
        "Hands": f"{career.hands:,}",
        "Stakes from Mae": f"{career.times_staked:,}",
    }
    stars = Icon(emblems.star, 28), Label(f"{career.stars} of {road().stars}")
    rows = (
        Row(Text(name, colour=theme.MUTED), Label(fact, align="right", grow=1))
        for name, fact in facts.items()
    )
    name = Row(Heading(career.name, TextSize.TITLE, grow=1, width=0), *stars, gap=Gap.S)
    return Column(name, *rows, Node(height=0), gap=Gap.XS)


def _draw_traveller(career: Career, canvas: Canvas, box: Box) -> None:
    venue = venue_named(goals.current_stop(career).venue)
    draw_postcard(venue, canvas, box, fade=0.4)
    across = min(150, 0.8 * box.h)
    centre = box.centerx, box.bottom - across / 2 - Gap.XS
    canvas.blit(portrait(parts.your_face(career), canvas.px(across)), centre)
    if career.finished_in:
        canvas.blit(tokens.logo(canvas.px(0.5 * across)), (centre[0] + across / 2, centre[1] + 30))
