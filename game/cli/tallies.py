"""Players' results, printed the same way by every command that has some."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.cli.output import print_table

if TYPE_CHECKING:
    from game.room.tally import PlayerStats

_KEYS = ("net", "bb100", "margin", "vpip", "pfr", "af", "wtsd")
_TRACKER_COLUMNS = {
    "three_bet": "3-bet",
    "fold_to_three_bet": "Fold to it",
    "steal": "Steal",
    "fold_to_steal": "Fold to it",
    "cbet": "C-bet",
    "fold_to_cbet": "Fold to it",
    "check_raise": "Check-raise",
    "wsd": "WSD",
}


def tally_entries(tallies: Mapping[str, "PlayerStats"]) -> list[dict[str, object]]:
    return [
        {"name": name, **{key: getattr(tally, key) for key in _KEYS}, **tally.rates}
        for name, tally in tallies.items()
    ]


def print_tallies(
    tallies: Mapping[str, "PlayerStats"], title: str, units: Mapping[str, str] | None = None
) -> None:
    """`units` says what each player's net is in."""
    rows = [
        (
            name,
            f"{round(tally.net, 2):+,}" + (f" {units[name]}" if units else ""),
            f"{tally.bb100:+.1f}",
            f"±{tally.margin:.1f}" if tally.hands > 1 else "",
            f"{tally.vpip:.0%}",
            f"{tally.pfr:.0%}",
            f"{tally.af:.1f}",
            f"{tally.wtsd:.0%}",
        )
        for name, tally in tallies.items()
    ]
    columns = ["Player", ">Net", ">bb/100", ">95%", ">VPIP", ">PFR", ">AF", ">WTSD"]
    print_table(columns, rows, title)
    print()
    print_table(
        ["Player", *(f">{heading}" for heading in _TRACKER_COLUMNS.values())],
        [
            (name, *(_percent(tally.rates[key]) for key in _TRACKER_COLUMNS))
            for name, tally in tallies.items()
        ],
    )


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
