"""`brassbutton review`"""

import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import AsJson, Prizes, examples, prizes_in
from game.cli.output import play_text, print_json, print_table, progress_bar
from game.names import printable
from game.wording import counted

if TYPE_CHECKING:
    from game.study.coach.recorded import GradedDecision

app = typer.Typer()


@app.command(epilog=examples("review my.phhs --player Ann", "review one.phh --prizes 65,35 --json"))
def review(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Files, folders or zips of hands.")
    ],
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Grade only them.")] = None,
    prizes: Prizes = None,
    jobs: Annotated[int, typer.Option(min=1, max=61, metavar="N", help="Processes to use.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Grade each decision of the players whose cards are known. Exit 1 if a hand is illegal."""
    from game.jobs import Progress
    from game.study.coach.recorded import review_files

    with progress_bar("Reviewing") as advance_to:
        found = review_files(files, player, prizes_in(prizes), jobs, Progress(advance_to))
    if as_json:
        print_json({"decisions": list(map(asdict, found.decisions)), "errors": found.errors})
    else:
        _print_decisions(found.decisions)
    for error in found.errors:
        print(printable(error), file=sys.stderr)
    if found.errors:
        raise typer.Exit(1)


def _print_decisions(decisions: "list[GradedDecision]") -> None:
    if not decisions:
        print("There is no decision to grade: it takes a player whose cards are given.")
        return
    rows = [
        (
            *(each.file, each.number, each.step, each.player, play_text(each.action, each.to)),
            *(each.grade, f"{each.cost:.2f}" if each.cost else ""),
            play_text(each.best.action, each.best.to) if each.best else "",
            f"{each.reason} ({each.source})" if each.source else each.reason,
        )
        for each in decisions
    ]
    print_table(["File", ">Hand", ">Step", "Player", "Play", "Grade", ">Cost", "Best", "Why"], rows)
    grades = Counter(each.grade for each in decisions).most_common()
    totals = ", ".join(f"{grade} {count:,}" for grade, count in grades)
    print(f"\n{counted(len(decisions), 'decision')}: {totals}. Costs are in big blinds.")
