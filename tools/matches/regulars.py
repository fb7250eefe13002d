"""The regulars at the table: whether their tells are as true as is said, and how often they talk.

`python -m tools.matches.regulars` fits config/tells.toml, on other deals than the proof's.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import mean

from msgspec import structs

from game.paths import CONFIG
from game.players.lineup import player_with
from game.room import tells
from game.room.cast import Tell, cast
from game.room.dealer import Dealer
from game.room.events import Event
from game.room.modes import mode_of, open_room
from game.room.state import Room
from game.room.table import House, Table
from game.room.table_files import load_table
from game.room.talk import Conversation
from tools.matches.matches import MISSED, SEED, heading, judged, row

FITTING_SEED = 31415
GAMES = "nolimit", "shortdeck", "omaha", "omaha8", "stud", "stud8", "razz"
HANDS_TO_FIT = 600
HANDS_FOR_TELLS = 700  # at each game and reliability
RELIABILITIES = 0.8, 0.65
TOLERANCE = 0.05  # beyond chance: a tight player's flops are better than the table's
EVENING = 120  # hands


def reliability(_jobs: int) -> Iterator[str]:
    seen: Counter[tuple[object, float, bool]] = Counter()
    for name in GAMES:
        for room, events in _flops(load_table(name), SEED, HANDS_FOR_TELLS):
            for said in RELIABILITIES:
                table = structs.replace(room.table, house=House("usual", tells=said))
                for each in tells.tells_in(structs.replace(room, table=table), events):
                    seen.update([((each.name, each.tell), said, each.is_true)])
                    seen.update([(name, said, each.is_true)])
    yield "## Tells\n"
    yield f"{HANDS_FOR_TELLS:,} hands of each game among the regulars. Each cell is the share of"
    yield "the times that a tell showed in which it was true, with its 95% margin. It must be"
    yield f"within {TOLERANCE:.0%} of what the table sets, beyond that margin. Of the single"
    yield "tells, the least reliable is listed, and any other that misses.\n"
    yield heading("tell", *(f"set to {said:.0%}" for said in RELIABILITIES))
    labels: dict[tuple[str, Tell] | str, str] = {
        (who.name, tell): f"{who.name} {tell.words}" for who in cast() for tell in who.tells
    }
    worst = min(labels, key=lambda key: _reliability(seen, key))
    for key, label in ({name: f"All, at `{name}`" for name in GAMES} | labels).items():
        counts = ((seen[key, said, True], seen[key, said, False], said) for said in RELIABILITIES)
        line = row(label, *(_share_true(*each) for each in counts))
        if key in GAMES or key == worst or MISSED in line:
            yield line


def _reliability(seen: Counter[tuple[object, float, bool]], key: object) -> float:
    true, false = (sum(seen[key, said, was] for said in RELIABILITIES) for was in (True, False))
    return true / (true + false)


def talk(_jobs: int) -> Iterator[str]:
    yield "## Table talk\n"
    yield f"An evening of {EVENING} hands at each shipped table, with the house playing your seat."
    yield "A game that ends is begun again. Someone should speak every two or three hands.\n"
    yield heading("table", "hands to a remark", "longest silence", "lines said twice")
    for file in sorted((CONFIG / "tables").glob("*.toml")):
        conversation, said = Conversation(set()), {}
        for number, (room, events) in enumerate(islice(_hands(load_table(file.stem)), EVENING)):
            if remark := conversation.after_hand(events, room.rng("talk", "remark")):
                said[number] = remark.line
        gap, repeats = EVENING / len(said), len(said) - len(set(said.values()))
        silence = max(b - a - 1 for a, b in zip([-1, *said], [*said, EVENING], strict=True))
        cells = judged(f"{gap:.1f}", 2 <= gap <= 3), silence, judged(str(repeats), not repeats)
        yield row(f"`{file.stem}`", *cells)


def fit() -> None:
    lines = [
        "# The share of the regulars' hands that are strong as tells show, in each game.",
        "# Made by `python -m tools.matches.regulars`.",
    ]
    for table in map(load_table, GAMES):
        hands = _flops(table, FITTING_SEED, HANDS_TO_FIT)
        strong = [held.is_strong for _, events in hands for _, held in tells.holdings(events)]
        lines.append(f"{table.variant.key} = {mean(strong):.2f}")
    tells.STRONG_SHARES.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")


def _share_true(true: int, false: int, said: float) -> str:
    share, margin = true / (true + false), 1.96 * sqrt(said * (1 - said) / (true + false))
    return judged(f"{share:.0%} ± {100 * margin:.0f}", abs(share - said) <= margin + TOLERANCE)


def _flops(table: Table, seed: int, hands: int) -> Iterator[tuple[Room, list[Event]]]:
    """Each among other regulars, and played only as far as tells show."""
    table = structs.replace(table.as_cash_game(), house=House("usual"), players=())
    for number in range(hands):
        room = open_room(table, seed + number * 2**32, your_name="You")
        yield room, _played(room, until_street=tells.TELL_STREET).events


def _hands(table: Table) -> Iterator[tuple[Room, list[Event]]]:
    mode, seed = mode_of(table), SEED
    while True:
        room = open_room(table, seed := seed + 1, your_name="You")
        while room.humans and not (room.is_over or mode.short_humans(room)):
            dealer = _played(room, until_street=len(table.variant.streets))
            events = dealer.events
            dealer.settle()
            yield room, [*events, *mode.after_hand(room, dealer.hand)]


def _played(room: Room, until_street: int) -> Dealer:
    dealer = Dealer(room)
    while (options := dealer.hand.options) and dealer.hand.street < until_street:
        player = player_with(room[options.seat].temperament)
        dealer.act(player.decide(dealer.decision_point(options.seat)))
    return dealer


if __name__ == "__main__":
    fit()
