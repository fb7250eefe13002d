"""The settings: the shipped defaults, and over them what the user's file changes."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import tomli_w

from game import paths
from game.files import KB, BadInput, checked, is_there, read_text, read_toml, toml_data, write_text
from game.names import LONGEST_NAME, clean_name
from game.storage.keys import FREE_KEYS, WHICH_ARE_FREE, TableKeys, key_clash

VERSION = 1
LARGEST_FILE = 256 * KB
LONGEST_DELAY_MS = 3000
LONGEST_COUNTDOWN = 30
_SWITCH_WORDS = {"on": "true", "yes": "true", "off": "false", "no": "false"}

Milliseconds = Annotated[int, msgspec.Meta(ge=0, le=LONGEST_DELAY_MS)]
Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Delays(msgspec.Struct, frozen=True):
    deal_ms: Milliseconds
    think_ms: Milliseconds
    pause_ms: Milliseconds


class PlaySettings(msgspec.Struct, frozen=True):
    after_fold: Literal["watch", "fast", "skip"]
    auto_deal: Literal["usual", "always", "never"]
    win_chance: bool
    win_chance_ranges: bool
    simulations: Annotated[int, msgspec.Meta(ge=100, le=1_000_000)]
    table_talk: bool
    coach: Literal["off", "key", "after"]
    temperaments: Literal["never", "ladder", "always"]
    traits: Literal["words", "figures"]
    tells: bool


class SoundSettings(msgspec.Struct, frozen=True):
    master: Volume
    music: Volume
    effects: Volume
    beeps: Volume
    muted: bool


class Display(msgspec.Struct, frozen=True):
    deck: Literal["two-colour", "four-colour"]
    text_size: Literal["normal", "large", "largest"]
    full_screen: bool
    reduce_motion: bool
    avatar: Literal["you-1", "you-2", "you-3", "you-4", "you-5", "you-6", "you-7", "you-8", "you-9"]
    card_back: Literal[
        "red", "navy", "emerald", "sunset", "plum", "onyx", "gold",
        "gingham", "denim", "tahoe", "neon",
    ]  # fmt: skip
    felt: Literal[
        "table", "moss", "copper", "slate", "lagoon", "wine", "midnight",
        "sand", "rose", "pine", "charcoal",
    ]  # fmt: skip
    chip_set: Literal["house", "ivory", "neon", "jewel"]


class TrainerSettings(msgspec.Struct, frozen=True):
    seconds: Annotated[int, msgspec.Meta(ge=0, le=LONGEST_COUNTDOWN)]


class Settings(msgspec.Struct, frozen=True):
    name: str
    delays: Delays
    custom_delays: Delays
    play: PlaySettings
    sound: SoundSettings
    display: Display
    trainer: TrainerSettings
    keys: TableKeys


def by_key(nested: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value under its dotted key, such as `delays.deal_ms`."""
    for name, value in nested.items():
        if isinstance(value, dict) and not prefix:
            yield from by_key(value, f"{name}.")
        else:
            yield prefix + name, value


@cache
def defaults() -> Settings:
    text = (paths.CONFIG / "defaults.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Settings)


def flattened(settings: Settings) -> dict[str, Any]:
    return dict(by_key(msgspec.to_builtins(settings)))


def with_value(settings: Settings, key: str, value: object, file: Path | None = None) -> Settings:
    """The settings with one key changed, or an error that names the key."""
    if key not in flattened(settings):
        raise BadInput("there is no such setting", file, key=key)
    if isinstance(value, str):
        value = clean_name(value) if key == "name" else value.strip().lower()
    if key == "name" and value == "":
        raise BadInput(f"expected a name of 1 to {LONGEST_NAME} characters", file, key=key)
    if key.startswith("keys.") and str(value) not in FREE_KEYS:
        raise BadInput(f"expected {WHICH_ARE_FREE}", file, key=key)
    nested = msgspec.to_builtins(settings)
    section, _, name = key.rpartition(".")
    (nested[section] if section else nested)[name] = value
    return checked(nested, Settings, file)


def value_from_text(key: str, text: str) -> object:
    """A value typed on the command line, as the kind that the key takes if it reads as one."""
    kind = type(flattened(defaults()).get(key, ""))
    spelled = _SWITCH_WORDS.get(text.lower(), text) if kind is bool else text
    try:
        return text if kind is str else msgspec.convert(spelled, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return text


def _nested(values: Mapping[str, Any], shipped: Mapping[str, Any]) -> dict[str, Any]:
    """A new file's contents: the values that differ from the shipped ones."""
    nested: dict[str, Any] = {"version": VERSION}
    for key, value in values.items():
        if value != shipped[key]:
            section, _, name = key.rpartition(".")
            (nested.setdefault(section, {}) if section else nested)[name] = value
    return nested


# Pace: the presets, and the changes that move between them.

CUSTOM = "Custom"
PRESETS = {
    "Relaxed": Delays(deal_ms=140, think_ms=900, pause_ms=500),
    "Normal": Delays(deal_ms=70, think_ms=400, pause_ms=200),
    "Fast": Delays(deal_ms=35, think_ms=150, pause_ms=80),
    "Instant": Delays(deal_ms=0, think_ms=0, pause_ms=0),
}


def pace_name(delays: Delays) -> str:
    return next((name for name, preset in PRESETS.items() if preset == delays), CUSTOM)


def paces(settings: Settings) -> dict[str, Delays]:
    """The presets, and Custom once the user has tuned delays by hand."""
    for delays in (settings.delays, settings.custom_delays):
        if pace_name(delays) == CUSTOM:
            return PRESETS | {CUSTOM: delays}
    return PRESETS


def choose_pace(settings: Settings, name: str) -> dict[str, int]:
    """The changes that put the named pace in force without losing hand-tuned delays."""
    offered = paces(settings)
    sections = {"delays": offered[name], "custom_delays": offered.get(CUSTOM)}
    return {
        f"{section}.{key}": value
        for section, delays in sections.items()
        if delays is not None
        for key, value in msgspec.structs.asdict(delays).items()
    }


def step_pace(settings: Settings, *, faster: bool) -> dict[str, int]:
    """The changes for the next pace in order of speed. At either end, the pace stays."""
    offered = paces(settings)
    names = sorted(offered, key=lambda name: sum(msgspec.structs.astuple(offered[name])))
    place = names.index(pace_name(settings.delays)) + (-1 if faster else 1)
    return choose_pace(settings, names[min(max(place, 0), len(names) - 1)])


class SettingsFile:
    """The settings in force, and what was wrong in the file. Loading never writes."""

    def __init__(self) -> None:
        self.path = paths.user_folder() / "settings.toml"
        self.values = defaults()
        self.problems: list[BadInput] = []
        try:
            typed = self._read()
        except BadInput as problem:
            self.problems.append(problem)
            return
        typed.pop("version", None)
        for key, value in by_key(typed):
            try:
                self.values = with_value(self.values, key, value, self.path)
            except BadInput as problem:
                self.problems.append(problem)
        if clash := key_clash(self.values.keys, defaults().keys, self.path):
            self.problems.append(clash)
            self.values = msgspec.structs.replace(self.values, keys=defaults().keys)

    def apply(self, changes: Mapping[str, object]) -> None:
        """Put the changes in force for this run, all of them or none."""
        values = self.values
        for key, value in changes.items():
            values = with_value(values, key, value)
        if clash := key_clash(values.keys, defaults().keys):
            raise clash
        self.values = values

    def save(self, changes: Mapping[str, object]) -> None:
        """Apply the changes and write them. All else in the file stays as it is."""
        from game import editing  # tomlkit is slow to import, and most starts change nothing

        self.apply(changes)
        now, shipped = flattened(self.values), flattened(defaults())

        def put(document: editing.TomlSection, dotted_key: str) -> None:
            section, _, name = dotted_key.rpartition(".")
            heading = editing.key_in(document, section)
            table = document.get(heading, {}) if section else document
            if not isinstance(table, dict):
                raise BadInput("expected a section", self.path, key=section)
            key, value = editing.key_in(table, name), now[dotted_key]
            if value != shipped[dotted_key] or editing.has_comment(table, key):
                change = {section: {name: value}} if section else {name: value}
                editing.apply_changes(document, {}, change)
            elif key in table:
                del table[key]
                if section and not table and not editing.has_comment(document, heading):
                    document.pop(heading, None)

        def edit(document: editing.TomlSection) -> None:
            editing.stamp_version(document, VERSION)
            for key in changes:
                put(document, key)

        if is_there(self.path):
            text = read_text(self.path, LARGEST_FILE)
            toml_data(text, self.path, VERSION)  # one that is damaged, or newer, is left alone
            editing.rewrite_text(self.path, editing.edited_toml(text, edit, self.path))
        else:
            write_text(self.path, tomli_w.dumps(_nested({k: now[k] for k in changes}, shipped)))

    def reset(self) -> None:
        self.save(flattened(defaults()))

    def _read(self) -> dict[str, Any]:
        return read_toml(self.path, LARGEST_FILE, VERSION) if is_there(self.path) else {}
