"""The settings. Each holds, and is saved, as soon as it is changed."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from game.names import LONGEST_NAME, clean_name
from game.storage import pace
from game.storage.settings import LONGEST_DELAY_MS, defaults, flattened
from game.ui.app import App
from game.ui.art.props import draw_felt
from game.ui.audio import Sound
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.page import Page, link_box
from game.ui.scenes.dialog import confirm
from game.ui.scenes.settings.pace_preview import PacePreview
from game.ui.scenes.settings.table_extras import TableSettings
from game.ui.widgets.button import Button, Link
from game.ui.widgets.choice import Choice
from game.ui.widgets.field import DIGITS, TextField
from game.ui.widgets.slider import Slider
from game.ui.widgets.switch import Switch
from game.ui.widgets.widget import Widget

DELAYS = {
    "delays.deal_ms": ("Dealing", "between cards dealt"),
    "delays.think_ms": ("Thinking", "from a turn to its action"),
    "delays.pause_ms": ("Pause", "from action to next turn"),
}
VOLUMES = {
    "sound.master": ("Master", Sound.CHIPS),
    "sound.effects": ("Effects", Sound.CHIPS),
    "sound.beeps": ("Beeps", Sound.OPEN_BEEP),
}
AFTER_FOLD = {"watch": "Watch", "fast": "Play on at Fast", "skip": "Skip to the result"}
LOOKS = {
    "display.deck": ("Deck", {"two-colour": "Two colours", "four-colour": "Four colours"}),
    "display.text_size": ("Text", {"normal": "Normal", "large": "Large", "largest": "Largest"}),
}
SAMPLE_EVERY = 0.2  # seconds between sounds while a volume slides


class Layout:
    def __init__(self, body: Box) -> None:
        self.pace, right = body.centred(body.w, min(body.h, 1320 if body.is_tall else 660)).pair(
            470, 640, gap=16
        )
        self.you, self.sound, self.display = right.rows(82, 252, None, gap=16)
        heights = 30, 40, 50, 50, 50, None, 22, 40
        rows = self.pace.inset(24, 18).rows(*heights, gap=12)
        self.pace_head, self.presets, *self.delays, felt, self.fold_head, self.after_fold = rows
        self.felt = felt.inset(0, 10)
        self.name = self.you.inset(24, 20)
        self.sound_head, *self.volumes, self.mute = self.sound.inset(24, 16).grid(1, 5, gap=6)
        self.display_head, *rows = self.display.inset(24, 16).grid(1, 5, gap=10)
        *self.looks, self.full_screen, self.reduce_motion = rows


def _delay_parts(row: Box) -> list[Box]:
    return row.columns(184, None, 104, gap=14)


def _labelled(row: Box) -> list[Box]:
    return row.columns(84, None, gap=10)


class SettingsScene(Page):
    title = "Settings"
    subtitle = "Changes hold at once, and are saved as you make them"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.preview = PacePreview(app.settings.delays, self.now)
        self._sampled = -SAMPLE_EVERY

    def update(self, seconds: float) -> bool:
        if self.preview.delays != self.app.settings.delays:
            self.preview = PacePreview(self.app.settings.delays, self.now)
        return self.preview.moment(self.now) != self.preview.moment(self.now - seconds)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        at = Layout(self.body)
        for panel in (at.pace, at.you, at.sound, at.display):
            canvas.panel(panel)
        heads = {"Pace": at.pace_head, "Sound": at.sound_head, "Display": at.display_head}
        for title, box in (heads | {"Your name": at.name}).items():
            canvas.heading(title, box, 21)
        for (name, meaning), row in zip(DELAYS.values(), at.delays, strict=True):
            above, below = _delay_parts(row)[0].inset(0, 3).grid(1, 2)
            canvas.text(name, above, face=Face.BOLD)
            canvas.text(meaning, below, 14, theme.MUTED)
        names = [name for name, _ in (*VOLUMES.values(), *LOOKS.values())]
        for name, row in zip(names, at.volumes + at.looks, strict=True):
            canvas.text(name, _labelled(row)[0], face=Face.BOLD)
        draw_felt(canvas, at.felt, 60)
        canvas.text("Once no human is left in the hand", at.fold_head, face=Face.BOLD)

    def draw(self, canvas: Canvas) -> None:
        at = Layout(self.body)
        self.preview.draw(canvas, at.felt, self.now, self.app.settings.display.reduce_motion)
        for key, row in zip(VOLUMES, at.volumes, strict=True):
            canvas.text(f"{self._value(key)}%", row, 15, theme.MUTED, align="right")

    def widgets(self) -> Iterable[Widget]:
        at = Layout(self.body)
        yield from self._pace_widgets(at)
        name, box = self.app.settings.name, at.name.columns(140, None)[1]
        yield TextField(box, "Your name", name, on_commit=self._rename, limit=LONGEST_NAME)
        for (key, (label, _)), row in zip(VOLUMES.items(), at.volumes, strict=True):
            track = _labelled(row)[1].columns(None, 54)[0]
            yield Slider(track, label, self._value(key), partial(self._set_volume, key), step=5)
        yield Switch(at.mute, "Mute", *self._bound("sound.muted"), key="M")
        for (key, (label, options)), row in zip(LOOKS.items(), at.looks, strict=True):
            yield Choice(_labelled(row)[1], label, options, *self._bound(key))
        yield Switch(at.full_screen, "Full screen", *self._bound("display.full_screen"), key="F11")
        yield Switch(at.reduce_motion, "Reduce motion", *self._bound("display.reduce_motion"))
        more = at.pace_head.columns(None, 340)[1].inset(0, -2)
        label = "Coach, win chance and talk"
        yield Button(more, label, lambda: self.app.push(TableSettings(self.app)), key="A", size=16)
        yield Link(link_box(self.area, 2, 170), "Restore defaults", self._ask_to_restore, key="R")
        yield from super().widgets()

    def _pace_widgets(self, at: Layout) -> Iterator[Widget]:
        settings = self.app.settings
        names = {name: name for name in (*pace.PRESETS, pace.CUSTOM)}
        yield Choice(at.presets, "Pace", names, pace.pace_name(settings.delays), self._choose_pace)
        for (key, (label, _)), row in zip(DELAYS.items(), at.delays, strict=True):
            _, track, field = _delay_parts(row.inset(0, 6))
            yield Slider(track, label, *self._bound(key), high=LONGEST_DELAY_MS, step=5, curve=2.5)
            yield TextField(
                field,
                f"{label} in ms",
                str(self._value(key)),
                on_commit=partial(self._type_delay, key),
                allowed=DIGITS,
                limit=5,
                suffix="ms",
            )
        yield Choice(at.after_fold, "After folding", AFTER_FOLD, *self._bound("play.after_fold"))

    def on_key(self, key: str) -> bool:
        if key in ("-", "+"):
            self.app.change_settings(pace.step_pace(self.app.settings, faster=key == "+"))
        return key in ("-", "+")

    def help_keys(self) -> list[tuple[str, str]]:
        return [
            ("Up Down", "Move between settings"),
            ("Left Right", "Change a choice or a slider"),
            ("- +", "A slower or faster pace"),
            ("A", "Win chance, table talk and name plates"),
            ("R", "Restore the defaults"),
        ]

    def _value(self, key: str) -> Any:
        return attrgetter(key)(self.app.settings)

    def _set(self, key: str, value: object) -> None:
        self.app.change_settings({key: value})

    def _bound(self, key: str) -> tuple[Any, Callable[[object], None]]:
        """A setting's value and its setter, as a widget takes them."""
        return self._value(key), partial(self._set, key)

    def _choose_pace(self, name: str) -> None:
        if name in pace.paces(self.app.settings):
            self.app.change_settings(pace.choose_pace(self.app.settings, name))
        else:
            self.app.toast("Move a slider or type a delay, and it is kept as Custom.")

    def _type_delay(self, key: str, text: str) -> None:
        if text and int(text) <= LONGEST_DELAY_MS:
            self._set(key, int(text))
        else:
            self.app.toast(f"A delay is from 0 to {LONGEST_DELAY_MS} ms.")

    def _rename(self, text: str) -> None:
        self._set("name", clean_name(text) or defaults().name)

    def _set_volume(self, key: str, volume: int) -> None:
        self._set(key, volume)
        if self.now - self._sampled >= SAMPLE_EVERY:
            self._sampled = self.now
            self.app.audio.play(VOLUMES[key][1])

    def _ask_to_restore(self) -> None:
        text = "Every setting goes back to how it was shipped. Your games and history stay."
        restore = partial(self.app.change_settings, flattened(defaults()))
        confirm(self.app, "Restore the defaults?", text, "Restore", restore)
