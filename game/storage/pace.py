"""The pace presets, and the setting changes that move between them."""

import msgspec

from game.storage.settings import Delays, Settings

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
