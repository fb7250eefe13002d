"""`brassbutton solve`: the best play on a river between two ranges."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_json, print_table, progress_bar

if TYPE_CHECKING:
    from game.study.solved_river import Play, SolvedRiver

MOST_CHIPS = 10**9
_PLAYERS = ("First", "Second")

app = typer.Typer()


@app.command(
    epilog=examples(
        "solve AA,33 KK --board Qs9h7d4c2s --pot 100 --stack 100 --hands",
        "solve 25% 40% --board Ks7h2d9c4s --pot 60 --stack 200 --limit 12",
    )
)
def solve(
    first: Annotated[str, typer.Argument(metavar="RANGE", help="The player who acts first.")],
    second: Annotated[str, typer.Argument(metavar="RANGE", help="The player who acts last.")],
    board: Annotated[str, typer.Option(metavar="CARDS", help="All five shared cards.")],
    pot: Annotated[
        int, typer.Option(metavar="P", min=1, max=MOST_CHIPS, help="The chips in the middle.")
    ],
    stack: Annotated[
        int, typer.Option(metavar="S", min=0, max=MOST_CHIPS, help="The shorter stack.")
    ],
    limit: Annotated[
        int | None,
        typer.Option(metavar="BET", min=1, max=MOST_CHIPS, help="Fixed limit, with this bet."),
    ] = None,
    hands: Annotated[bool, typer.Option("--hands", help="Show each combo's play too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Solve a Hold'em river for two players. It gives each one's play, and what each wins."""
    from game.cards.card import parse_cards
    from game.cards.range_reader import parse_range
    from game.engine.river import River
    from game.jobs import Progress
    from game.rules.setup import Betting
    from game.study.solved_river import solve_river

    river = River(pot, stack, Betting.FIXED_LIMIT, limit) if limit else River(pot, stack)
    ranges = parse_range(first), parse_range(second)
    with progress_bar("Solving") as advance_to:
        solved = solve_river(*ranges, parse_cards(board), river, Progress(advance_to))
    if as_json:
        print_json(asdict(solved))
        return
    _print_summary(solved)
    for play in solved.strategy if hands else ():
        _print_hands(play)


def _print_summary(solved: "SolvedRiver") -> None:
    rows = [
        [
            _PLAYERS[play.player],
            ", ".join(play.after) or "-",
            f"{play.reached:.1%}",
            ", ".join(
                f"{name} {share:.0%}" for name, share in play.actions.items() if share >= 0.005
            ),
        ]
        for play in solved.strategy
    ]
    print_table(["Player", "After", ">Comes up", "Plays"], rows)
    print(f"\nThe first player wins {solved.ev[0]:.1%} of the pot, the second {solved.ev[1]:.1%}.")
    print(f"Exploitable by {solved.exploitability:.2%}, after {solved.iterations} iterations.")


def _print_hands(play: "Play") -> None:
    print()
    print_table(
        ["Hand", *(f">{name.capitalize()}" for name in play.actions)],
        [[hand, *(f"{share:.0%}" for share in shares)] for hand, shares in play.hands.items()],
        f"{_PLAYERS[play.player]} player, after {', '.join(play.after) or 'the river is dealt'}",
    )
