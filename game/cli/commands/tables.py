"""`brassbutton tables`"""

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_fault, print_json, print_table

app = typer.Typer()


@app.command(epilog=examples("tables", "tables --json"))
def tables(as_json: AsJson = False) -> None:
    """List the tables: the shipped ones and your own."""
    from game.room.table_files import all_tables

    found, faults = all_tables()
    if as_json:
        entries = [
            {"name": t.name, "game": t.game, "betting": t.betting.value, "seats": t.seats}
            for t in found
        ]
        print_json({"tables": entries})
    else:
        rows = [(t.name, t.variant.name, t.betting.value, t.stakes_text, t.seats) for t in found]
        print_table(["Table", "Game", "Betting", "Stakes", ">Seats"], rows)
    if faults:
        *earlier, last = faults
        for fault in earlier:
            print_fault(fault)
        raise last
