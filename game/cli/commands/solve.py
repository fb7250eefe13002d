"""`brassbutton solve`: the best play after the flop between two ranges."""

from dataclasses import asdict, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_json, print_table, progress_bar
from game.files import BadInput

if TYPE_CHECKING:
    from game.engine.solver.betting_tree import BetSizes
    from game.engine.solver.solution import Effort
    from game.rules.setup import Stakes
    from game.study.solved_street import SolvedDecision, SolvedStreet

MOST_CHIPS = 10**9
RIVER_TARGET, EARLIER_TARGET = 0.001, 0.005
_PLAYERS = ("First", "Second")
_STREETS = {3: "flop", 4: "turn", 5: "river"}

app = typer.Typer()


class FlopEffort(StrEnum):
    QUICK = "quick"
    CAREFUL = "careful"
    THOROUGH = "thorough"


@app.command(
    epilog=examples(
        "solve AA,33 KK --board Qs9h7d4c2s --pot 100 --stack 100 --hands",
        "solve 25% 40% --board Ks7h2d9c --pot 60 --stack 200 --bets 0.33,0.75 --raises 0.6,allin",
        "solve 25% 40% --board Ks7h2d --pot 60 --stack 200 --limit 6 --effort quick",
    )
)
def solve(
    first: Annotated[str, typer.Argument(metavar="RANGE", help="The player who acts first.")],
    second: Annotated[str, typer.Argument(metavar="RANGE", help="The player who acts last.")],
    board: Annotated[str, typer.Option(metavar="CARDS", help="Three, four or five shared cards.")],
    pot: Annotated[
        int, typer.Option(metavar="P", min=1, max=MOST_CHIPS, help="The chips in the middle.")
    ],
    stack: Annotated[
        int, typer.Option(metavar="S", min=0, max=MOST_CHIPS, help="The shorter stack.")
    ],
    bets: Annotated[
        str | None, typer.Option(metavar="SIZES", help="Shares of the pot, or allin.")
    ] = None,
    raises: Annotated[
        str | None,
        typer.Option(metavar="SIZES", help="A street's first raise; later ones are all in."),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(metavar="BET", min=1, max=MOST_CHIPS, help="Fixed limit, with this bet."),
    ] = None,
    pot_limit: Annotated[bool, typer.Option("--pot-limit", help="Pot limit.")] = False,
    target: Annotated[
        float | None,
        typer.Option(metavar="SHARE", help="Stop once exploitable by this share of the pot."),
    ] = None,
    effort: Annotated[
        FlopEffort | None,
        typer.Option(case_sensitive=False, help="Solve a flop on a sample of its run-outs."),
    ] = None,
    threads: Annotated[
        int | None, typer.Option(metavar="N", help="Cores to use; all by default.")
    ] = None,
    memory: Annotated[
        int | None, typer.Option(metavar="MB", min=1, help="Refuse a tree that needs more.")
    ] = None,
    hands: Annotated[bool, typer.Option("--hands", help="Show each combo's play too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Solve a Hold'em flop, turn or river for two players: each one's play, and what each wins."""
    from game.cards.card import parse_cards
    from game.cards.range_reader import parse_range
    from game.engine.solver.subgame import Subgame, combo_weights
    from game.jobs import Progress
    from game.study.solved_street import solve_street

    ranges = combo_weights(parse_range(first)), combo_weights(parse_range(second))
    subgame = Subgame(parse_cards(board), ranges, pot, stack)
    street = _STREETS[len(subgame.board)]
    if limit and (pot_limit or bets is not None or raises is not None):
        raise BadInput("fixed limit has one size; leave out --bets, --raises and --pot-limit")
    sizes = _sizes(street, bets, raises)
    subgame = replace(subgame, stakes=_stakes(street, limit, pot_limit), sizes=(sizes,))
    aim = _effort(street, effort, target)
    with progress_bar("Solving") as advance_to:
        most_bytes, progress = memory and memory * 10**6, Progress(advance_to)
        solved = solve_street(
            subgame, aim, threads=threads, most_bytes=most_bytes, progress=progress
        )
    if as_json:
        print_json(asdict(solved))
        return
    _print_summary(solved)
    if aim.sample:
        print("Both figures hold for the sampled run-outs only.")
    for decision in solved.strategy if hands else ():
        _print_hands(decision, street)


def _sizes(street: str, bets: str | None, raises: str | None) -> "BetSizes":
    from game.engine.solver.betting_tree import RIVER_SIZES, BetSizes
    from game.study.solved_street import pot_shares

    usual = RIVER_SIZES if street == "river" else BetSizes()
    return BetSizes(
        usual.bets if bets is None else pot_shares(bets, "--bets"),
        usual.raises if raises is None else pot_shares(raises, "--raises"),
    )


def _stakes(street: str, limit: int | None, pot_limit: bool) -> "Stakes":
    from game.rules.setup import Betting, Stakes

    if limit:
        big_bet = 2 * limit if street == "flop" else limit
        return Stakes(betting=Betting.FIXED_LIMIT, small_bet=limit, big_bet=big_bet)
    betting = Betting.POT_LIMIT if pot_limit else Betting.NO_LIMIT
    return Stakes(betting=betting, small_bet=1, big_bet=1)


def _effort(street: str, grade: FlopEffort | None, target: float | None) -> "Effort":
    from game.engine.solver.solution import CAREFUL, QUICK, THOROUGH, Effort

    if target is not None and not 0 <= target <= 1:
        raise BadInput("it is a share of the pot from 0 to 1, like 0.005", key="--target")
    if grade and street != "flop":
        raise BadInput(f"only a flop is sampled; a {street} is solved in full", key="--effort")
    if grade:
        effort = dict(zip(FlopEffort, (QUICK, CAREFUL, THOROUGH), strict=True))[grade]
        return effort if target is None else Effort(target=target, sample=effort.sample)
    usual = RIVER_TARGET if street == "river" else EARLIER_TARGET
    return Effort(target=usual if target is None else target)


def _print_summary(solved: "SolvedStreet") -> None:
    rows = [
        [
            _PLAYERS[decision.player],
            ", ".join(decision.after) or "-",
            f"{decision.reached:.1%}",
            ", ".join(
                f"{name} {share:.0%}" for name, share in decision.actions.items() if share >= 0.005
            ),
        ]
        for decision in solved.strategy
    ]
    print_table(["Player", "After", ">Comes up", "Plays"], rows)
    print(f"\nThe first player wins {solved.ev[0]:.1%} of the pot, the second {solved.ev[1]:.1%}.")
    print(f"Exploitable by {solved.exploitability:.2%}, after {solved.iterations} iterations.")


def _print_hands(decision: "SolvedDecision", street: str) -> None:
    after = ", ".join(decision.after) or f"the {street} is dealt"
    rows = [
        [hand, *(f"{share:.0%} ({ev:,.1f})" for share, ev in zip(shares, evs, strict=True))]
        for (hand, shares), evs in zip(decision.hands.items(), decision.evs.values(), strict=True)
    ]
    print()
    print_table(
        ["Hand", *(f">{name.capitalize()} (EV)" for name in decision.actions)],
        rows,
        f"{_PLAYERS[decision.player]} player, after {after}",
    )
