"""Loading and running OpenPPL bots, and the shipped bots' results. The large bots are made up here
from a mix of card, betting and stack tests, with all their rules on one street so that a decision
may meet every one. Each shipped bot plays 3,000 duplicate hands against every player with one idea,
and must beat each by more than the 95% margin. The match that comes closest is shown.
"""

import random
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mean

from game.files import read_text
from game.players.bots.player import BotPlayer
from game.players.player import Decision
from game.players.probes import PROBES
from game.ppl.bot import LARGEST_FILE, Bot, compile_bot
from game.room.dealer import Dealer
from game.room.modes import open_room
from game.room.simulation import Match, simulate
from game.room.table_files import load_table
from game.rules.moves import CheckOrCall
from game.strategy.decision_point import DecisionPoint
from tools.figure import Figure, best_seconds

RULES = 2000
HANDS = 3000
SHIPPED = {"guide_limit": "california", "tight_aggressive": "nolimit", "short_stack": "nolimit"}

_MADE = ["HaveTopPair", "HaveSet", "HaveTwoPair", "HaveFlushDraw", "HaveStraightDraw", "HaveTrips"]
_BOARDS = ["FlushPossible", "PairOnBoard", "StraightPossible", "InTheBlinds", "BotIsLastRaiser"]
_ACTIONS = ["Call", "RaisePot", "RaiseBy 70%", "RaiseTo (3 + Calls)", "Fold"]


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (_written(Path(folder), rules) for rules in (RULES, 10 * RULES))
        seconds = best_seconds(lambda: _load(small), repeats=3)
        size = f"{small.stat().st_size // 1000} KB"
        yield Figure(f"Loading {RULES:,} rules ({size})", seconds, "s", at_most=1)
        ratio = best_seconds(lambda: _load(large), repeats=2) / seconds
        yield Figure("Loading ten times as many, against that", ratio, "times", at_most=15)
        yield from _deciding(BotPlayer(_load(small)))
    for bot, table in SHIPPED.items():
        yield _closest_win(bot, table)


def _written(folder: Path, rules: int) -> Path:
    rng = random.Random(1)
    lines = ["##f$preflop##\nWHEN Others Call FORCE", "##f$rules##"]
    for _ in range(rules):
        tests = [
            f"({rng.choice(_MADE)} OR hand${''.join(rng.sample('AKQJT98765432', 2))})",
            f"board${''.join(rng.sample('AKQJT98765432', 2))}",
            f"NOT {rng.choice(_BOARDS)}",
            rng.choice([f"Raises = {rng.randrange(1, 4)}", f"StackSize < {rng.randrange(20)}"]),
        ]
        rng.shuffle(tests)
        lines.append(f"WHEN {' AND '.join(tests)} {rng.choice(_ACTIONS)} FORCE")
    lines += [f"##f${street}##\nf$rules" for street in ("flop", "turn", "river")]
    file = folder / f"{rules}.ohf"
    file.write_text("\n".join(lines))
    return file


def _load(file: Path) -> Bot:
    return compile_bot(read_text(file, LARGEST_FILE), file).playable()


def _deciding(player: BotPlayer) -> Iterator[Figure]:
    turns = list(_turns_after_the_flop(player))
    decisions = [player.decide(turn) for turn in turns]
    seconds = mean(best_seconds(partial(player.decide, turn), repeats=3) for turn in turns)
    assert not any(each.trace and each.trace.warnings for each in decisions)
    unanswered = sum(not (each.trace and each.trace.fired) for each in decisions) / len(turns)
    yield Figure("The mean decision after the flop", 1000 * seconds, "ms", at_most=2)
    yield Figure("… of those, how many try every rule", 100 * unanswered, "%")


def _turns_after_the_flop(player: BotPlayer) -> Iterator[DecisionPoint]:
    """Everyone calls down, whatever the bot would do."""
    for seed in range(20):
        dealer = Dealer(open_room(load_table("nolimit"), seed, your_name="You"))
        while options := dealer.hand.options:
            turn = dealer.decision_point(options.seat)
            if turn.view.street:
                yield turn
            dealer.act(Decision(CheckOrCall(options.seat), player.decide(turn).memory))


def _closest_win(bot: str, table: str) -> Figure:
    wins = (_win_rate(bot, table, probe) for probe in PROBES)
    return min(wins, key=lambda win: win.value - (win.at_least or 0))


def _win_rate(bot: str, table: str, probe: str) -> Figure:
    match = Match(
        table=load_table(table), hands=HANDS, seed=1, players=(bot, probe), duplicate=True
    )
    tally = simulate(match).tallies[bot]
    name = f"`{bot}` against `{probe}` at `{table}`"
    return Figure(name, tally.bb100, "bb/100", at_least=tally.margin)
