"""`brassbutton history`"""

import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_json, progress_bar
from game.cli.tallies import print_tallies, tally_entries
from game.names import printable
from game.wording import counted

if TYPE_CHECKING:
    from game.study.history.player_stats import StatsInUnits

app = typer.Typer(
    name="history",
    help="The hands that you have played.",
    epilog=examples("history stats", "history export my.phhs", "history import famous.phhs"),
    no_args_is_help=True,
)


@app.command(epilog=examples("history export my.phhs", "history export my.txt --pokerstars"))
def export(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file, whatever it holds.")
    ] = False,
    pokerstars: Annotated[
        bool, typer.Option("--pokerstars", help="Write Hold'em and Omaha as text for trackers.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write the stored hands, oldest first, as PHH with all cards."""
    from game.formats.phh.writing import warning_for_other_readers
    from game.storage.database import Database
    from game.storage.exports import check_replaceable, write_for_trackers, write_hands
    from game.storage.hands import count_held_back, stored_phh

    with closing(Database()) as database:
        hands, waiting = stored_phh(database), count_held_back(database)
    if pokerstars:
        stored, hands = len(hands), write_for_trackers(file, hands, force=force)
        left_out = (
            f"Left out {counted(stored - len(hands), 'hand')}: unfinished, or of other games."
        )
        warning = left_out * (len(hands) < stored)
    else:
        check_replaceable(file, keeping_only=hands, force=force)
        write_hands(file, hands)
        warning = warning_for_other_readers(hands)
    if warning:
        print(warning, file=sys.stderr)
    if as_json:
        print_json({"hands": len(hands), "waiting": waiting, "file": str(file)})
        return
    if hands:
        print(f"Wrote {counted(len(hands), 'hand')} to {printable(str(file))}")
    else:
        print("There are no hands to export, so nothing was written.")
    if waiting:
        print(f"{counted(waiting, 'hand')} must wait until the friends' game is over.")


@app.command(epilog=examples("history recover"))
def recover(as_json: AsJson = False) -> None:
    """Mend a damaged history: restore the latest backup, and rescue every readable hand."""
    from game.session.saving import recover_history
    from game.storage.database import Database

    with closing(Database(forgiving=True)) as database:
        database.check()
        if database.fault and not database.is_damaged:
            raise database.fault
        done = recover_history(database) if database.is_damaged else None
    if as_json:
        restored, rescued = (done.restored, done.rescued) if done else (0, 0)
        print_json({"damaged": bool(done), "restored": restored, "rescued": rescued})
    else:
        print(printable(done.summary) if done else "The history is sound. Nothing was changed.")


@app.command("import", epilog=examples("history import famous.phhs", "history import HandHistory"))
def import_(
    files: Annotated[list[Path], typer.Argument(help="Files, folders or zips: PHH, or a site's.")],
    as_json: AsJson = False,
) -> None:
    """Store hands from poker sites or PHH files, each once. Exits with 1 if any is refused."""
    from game.jobs import Progress
    from game.storage.database import Database
    from game.study.history.importing import import_files

    with closing(Database()) as database, progress_bar("Importing") as advance:
        outcome = import_files(database, files, Progress(advance))
    for line in (*outcome.faults, *outcome.notes):
        print(printable(line), file=sys.stderr)
    if as_json:
        counts = {"added": outcome.added, "skipped": outcome.skipped}
        print_json(counts | {"refused": len(outcome.faults), "errors": outcome.faults})
    else:
        print(outcome.summary)
    if outcome.faults:
        raise typer.Exit(1)


@app.command(epilog=examples("history stats", "history stats --imported --json"))
def stats(
    imported: Annotated[
        bool, typer.Option("--imported", help="Count the imported hands, and not your own.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Everyone's results in the hands that you have played. Practice does not count."""
    from game.jobs import Progress
    from game.storage.database import Database
    from game.storage.hand_list import HandFilter, HandHistory
    from game.storage.hands import Origin
    from game.study.history.player_stats import imported_stats, played_stats, your_imported_stats

    origin = Origin.IMPORTED if imported else Origin.PLAYED
    with closing(Database()) as database, progress_bar("Counting") as advance:
        hands = HandHistory(database).count(HandFilter(origin=origin))
        everyone = (imported_stats if imported else played_stats)(database, Progress(advance))
        yours = your_imported_stats(database) if imported else {}
    if as_json:
        by_account = {"you": _entries(yours)} if imported else {}
        print_json({"hands": hands, "players": _entries(everyone)} | by_account)
    elif everyone:
        _print_stats(everyone, f"{counted(hands, 'hand')} {origin}")
        if yours:
            print()
            _print_stats(yours, "You, by account")
    else:
        print(f"No hands have been {origin} yet.")


def _entries(stats: Mapping[str, "StatsInUnits"]) -> list[dict[str, object]]:
    entries = tally_entries({name: each.tally for name, each in stats.items()})
    pairs = zip(entries, stats.values(), strict=True)
    return [entry | {"unit": each.unit, "nets": each.nets} for entry, each in pairs]


def _print_stats(stats: Mapping[str, "StatsInUnits"], title: str) -> None:
    units = {name: each.unit + _left_out(each) for name, each in stats.items()}
    print_tallies({name: each.tally for name, each in stats.items()}, title, units)


def _left_out(stats: "StatsInUnits") -> str:
    """The results in other units, unless `net` has them all in big blinds."""
    from game.study.history.player_stats import BIG_BLINDS

    nets = {} if stats.unit == BIG_BLINDS else stats.nets
    return "".join(f", {net:+,} {unit}" for unit, net in nets.items() if net and unit != stats.unit)
