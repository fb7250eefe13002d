"""The settings. Each holds, and is saved, as soon as it is changed."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from game.cards.card import UNKNOWN, parse_cards
from game.names import LONGEST_NAME, clean_name
from game.room.cast import AVATARS
from game.storage.cosmetics import CosmeticKind, owned
from game.storage.settings import (
    CUSTOM,
    LONGEST_DELAY_MS,
    PRESETS,
    Delays,
    choose_pace,
    defaults,
    flattened,
    pace_name,
    paces,
    step_pace,
)
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art.effects import Emphasis
from game.ui.art.portraits import portrait
from game.ui.art.props import draw_card
from game.ui.audio import Sound
from game.ui.dialogs import confirm
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, lerp, progress
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row
from game.ui.page import Page
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.keys import KeySettings
from game.ui.widgets.avatar_picker import AvatarPicker
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.choices import Choice, Slider, Switch
from game.ui.widgets.field import NUMERALS, TextField
from game.ui.widgets.labels import Heading, Label, Text
from game.ui.widgets.panels import Panel, popup
from game.ui.widgets.pictures import Drawing, Felt

DELAYS = {
    "delays.deal_ms": ("Dealing", "between cards dealt"),
    "delays.think_ms": ("Thinking", "from a turn to its action"),
    "delays.pause_ms": ("Pause", "from action to next turn"),
}
VOLUMES = {
    "sound.master": ("Master", Sound.CHIPS),
    "sound.music": ("Music", None),  # it is playing already
    "sound.effects": ("Effects", Sound.CHIPS),
    "sound.beeps": ("Beeps", Sound.OPEN_BEEP),
}
AUTO_DEAL = {"usual": "Ladder and career", "always": "Always", "never": "Never"}
AFTER_FOLD = {"watch": "Watch", "fast": "Play on at Fast", "skip": "Skip to the result"}
LOOKS = {
    "display.deck": ("Deck", {"two-colour": "Two colours", "four-colour": "Four colours"}),
    "display.text_size": ("Text", {"normal": "Normal", "large": "Large", "largest": "Largest"}),
}
PLATES = {"never": "Never", "ladder": "On the ladder", "always": "Always"}
TRAITS = {"words": "In words", "figures": "As Lv, g and s"}
COACH = {"off": "Off", "key": "When asked", "after": "After the hand"}
SIMULATIONS = (1_000, 10_000, 100_000, 1_000_000)
SAMPLE_EVERY = 0.2  # seconds between sounds while a volume slides

SEATS = (("rosa", "Bet $3"), ("tex", "Call $3"), ("you", "Raise to $6"))
YOUR_CARDS = parse_cards("Ad Kc")  # the two suits that a four-colour deck changes
REST = 1.4  # seconds before it deals again
LONGEST_SLIDE = 0.3


def bound(app: App, key: str) -> tuple[Any, Callable[[object], None]]:
    """A setting's value and its setter, as a widget takes them."""
    return attrgetter(key)(app.settings), lambda value: app.change_settings({key: value})


class SettingsScene(Page):
    title = "Settings"
    subtitle = "Changes hold at once, and are saved as you make them"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.preview = PacePreview(app.settings.delays, self.now)
        self._sampled = -SAMPLE_EVERY
        yours = owned(app.database)
        self._avatars = sorted(item.style for item in yours if item.kind is CosmeticKind.AVATAR)

    def update(self, seconds: float) -> bool:
        if self.preview.delays != self.app.settings.delays:
            self.preview = PacePreview(self.app.settings.delays, self.now)
        return self.preview.moment(self.now) != self.preview.moment(self.now - seconds)

    def body(self) -> Node:
        name = self.app.settings.name
        field = TextField("Your name", name, on_commit=self._rename, limit=LONGEST_NAME, grow=1)
        diameter = 44 * len(AVATARS) / len(self._avatars)
        face = AvatarPicker(*bound(self.app, "display.avatar"), diameter, self._avatars)
        you = Panel(Row(field, face, gap=Gap.S))
        rest = Column(you, self._sound(), self._display(), gap=Gap.L, grow=5)
        return Row(self._pace(), rest, gap=Gap.L, wrap=True)

    def links(self) -> Iterable[Node]:
        yield Link("Keys", lambda: self.app.push(KeySettings(self.app)), action=Action.KEY_SETTINGS)
        yield Link("Restore defaults", self._ask_to_restore, action=Action.RESTORE)

    def shortcuts(self) -> Shortcuts:
        app = self.app
        return {
            Action.SLOWER: lambda: app.change_settings(step_pace(app.settings, faster=False)),
            Action.FASTER: lambda: app.change_settings(step_pace(app.settings, faster=True)),
        }

    def _pace(self) -> Node:
        app, names = self.app, {name: name for name in (*PRESETS, CUSTOM)}
        more = Button(
            "Coach, win chance and talk",
            lambda: app.push(TableSettings(app)),
            action=Action.TABLE_SETTINGS,
            size=TextSize.SMALL,
        )
        return Panel(
            Row(Heading("Pace", grow=1), more),
            Choice("Pace", names, pace_name(app.settings.delays), self._choose_pace),
            Grid(*self._delays(), across=3, weights=(0, 1, 0)),
            Felt(Drawing(partial(self.preview.draw, self.now)), height=170, grow=1),
            Label("Once no human is left in the hand"),
            Choice("After folding", AFTER_FOLD, *bound(app, "play.after_fold")),
            Row(
                Label("Auto-deal"),
                Choice("Auto-deal", AUTO_DEAL, *bound(app, "play.auto_deal"), grow=1),
            ),
            grow=8,
        )

    def _delays(self) -> Iterator[Node]:
        for key, (label, meaning) in DELAYS.items():
            delay, change = bound(self.app, key)
            yield Column(Label(label), Text(meaning, TextSize.SMALL, theme.MUTED), gap=0)
            yield Slider(label, delay, change, high=LONGEST_DELAY_MS, step=5, curve=2.5)
            yield TextField(
                f"{label} in ms",
                str(delay),
                on_commit=partial(self._type_delay, change),
                allowed=NUMERALS,
                limit=5,
                suffix="ms",
            )

    def _sound(self) -> Node:
        cells: list[Node] = []
        for key, (label, _) in VOLUMES.items():
            volume, _ = bound(self.app, key)
            figure = Text(f"{volume}%", TextSize.SMALL, theme.MUTED, align="right", width=48)
            slider = Slider(label, volume, partial(self._set_volume, key), step=5)
            cells += Label(label), slider, figure
        mute = Switch("Mute", *bound(self.app, "sound.muted"), action=Action.MUTE)
        return Panel(
            Heading("Sound"), Grid(*cells, across=3, weights=(0, 1, 0), grow=1), mute, grow=1
        )

    def _display(self) -> Node:
        app, cells = self.app, list[Node]()
        for key, (label, options) in LOOKS.items():
            cells += Label(label), Choice(label, options, *bound(app, key))
        return Panel(
            Heading("Display"),
            Grid(*cells, across=2, weights=(0, 1), grow=1),
            Switch(
                "Full screen",
                app.window.is_full_screen,
                lambda _wanted: app.toggle_full_screen(),
                action=Action.FULL_SCREEN,
            ),
            Switch("Reduce motion", *bound(app, "display.reduce_motion")),
            grow=1,
        )

    def _choose_pace(self, name: str) -> None:
        if name in paces(self.app.settings):
            self.app.change_settings(choose_pace(self.app.settings, name))
        else:
            self.app.toast("Move a slider or type a delay, and it is kept as Custom.")

    def _type_delay(self, change: Callable[[int], None], text: str) -> None:
        if text and int(text) <= LONGEST_DELAY_MS:
            change(int(text))
        else:
            self.app.toast(f"A delay is from 0 to {LONGEST_DELAY_MS} ms.")

    def _rename(self, text: str) -> None:
        self.app.change_settings({"name": clean_name(text) or defaults().name})

    def _set_volume(self, key: str, volume: int) -> None:
        self.app.change_settings({key: volume})
        if (sample := VOLUMES[key][1]) and self.now - self._sampled >= SAMPLE_EVERY:
            self._sampled = self.now
            self.app.audio.play(sample)

    def _ask_to_restore(self) -> None:
        text = "Every setting goes back to how it was shipped. Your games and history stay."
        restore = partial(self.app.change_settings, flattened(defaults()))
        confirm(self.app, "Restore the defaults?", text, "Restore", restore)


class TableSettings(Scene):
    """What a table shows besides the game."""

    overlay = True

    def view(self) -> Node:
        app = self.app
        counts = sorted({*SIMULATIONS, app.settings.play.simulations})
        simulations = {count: f"{count:,}" for count in counts}
        choices = Grid(
            Label("The coach speaks"),
            Choice("Coach", COACH, *bound(app, "play.coach"), action=Action.SET_COACH),
            Label("Opponents’ traits show"),
            Choice(
                "Name plates", PLATES, *bound(app, "play.temperaments"), action=Action.SET_PLATES
            ),
            Label("They are told"),
            Choice("Traits", TRAITS, *bound(app, "play.traits")),
            Label("Simulations"),
            Choice(
                "Simulations",
                simulations,
                *bound(app, "play.simulations"),
                action=Action.SET_SIMULATIONS,
            ),
            across=2,
            weights=(0, 1),
            gap=Gap.L,
        )
        chance = Switch(
            "Your win chance",
            *bound(app, "play.win_chance"),
            action=Action.WIN_CHANCE,
            detail="Worked out from the cards that you can see",
        )
        ranges = Switch(
            "Against read ranges",
            *bound(app, "play.win_chance_ranges"),
            action=Action.WIN_CHANCE_RANGES,
            detail="The win chance heeds the betting, where it would take unseen cards as random",
        )
        talk = Switch(
            "Table talk",
            *bound(app, "play.table_talk"),
            action=Action.SET_TALK,
            detail="Now and then a regular has a word to say",
        )
        tells = Switch(
            "Tells",
            *bound(app, "play.tells"),
            detail="Gestures hint at cards. Always in the career, never in a climb for the record",
        )
        return popup(
            "At the table", choices, chance, ranges, talk, tells, close=self.back, width=760
        )


class PacePreview:
    """A small endless hand that shows the three delays as they are being set."""

    def __init__(self, delays: Delays, start: float) -> None:
        self.delays, self.start = delays, start
        self.deal, self.think = delays.deal_ms / 1000, delays.think_ms / 1000
        self.turn = self.think + delays.pause_ms / 1000
        self.slide = min(LONGEST_SLIDE, 4 * self.deal)
        self.dealt = (2 * len(SEATS) - 1) * self.deal + self.slide
        self.length = self.dealt + len(SEATS) * self.turn + REST

    def moment(self, now: float) -> tuple[float, ...]:
        """All that the picture depends on: how far each card has slid, then each seat's stage."""
        time = (now - self.start) % self.length
        slides = [progress(time, card * self.deal, self.slide) for card in range(2 * len(SEATS))]
        turns = [time - self.dealt - seat * self.turn for seat in range(len(SEATS))]
        return (*slides, *((waited >= 0) + (waited >= self.think) for waited in turns))

    def draw(self, now: float, canvas: Canvas, felt: Box) -> None:
        moment, reduce_motion = self.moment(now), canvas.display.reduce_motion
        for seat, cell in enumerate(felt.grid(len(SEATS))):
            name, action = SEATS[seat]
            stage = moment[2 * len(SEATS) + seat]
            x, y = cell.centerx, cell.centery - 14
            emphasis = Emphasis.LIT if stage == 1 else Emphasis.PLAIN
            canvas.blit(portrait(name, canvas.px(62), emphasis), (x - 50, y))
            for round_, card in enumerate(YOUR_CARDS if name == "you" else (UNKNOWN, UNKNOWN)):
                if share := moment[round_ * len(SEATS) + seat]:
                    way = 1 if reduce_motion else ease_out(share)
                    at = lerp(felt.centerx, x + 14 + 38 * round_, way), lerp(felt.y + 20, y, way)
                    draw_card(canvas, card, at, 50, opacity=share if reduce_motion else 1)
            if stage == 2:
                bubble = Box.around((x, y + 60), 116, 28)
                canvas.plate(bubble, theme.CREAM, 10)
                canvas.text(action, bubble, TextSize.SMALL, theme.INK, Face.BOLD, "centre")
