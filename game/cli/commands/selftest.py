"""`brassbutton selftest`"""

from collections import Counter

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_json, print_table, progress_bar
from game.names import printable

app = typer.Typer()


@app.command(epilog=examples("selftest", "selftest --json"))
def selftest(as_json: AsJson = False) -> None:
    """Check that this copy is whole.

    It loads every asset and table, runs every kernel, plays a hand at each table and draws each
    scene off screen. Your own files are neither read nor changed.
    """
    from game.cli.selftest_checks import run_checks

    with progress_bar("Checking") as advance_to:
        results = run_checks(advance_to)
    faults = [result for result in results if result.error]
    if as_json:
        print_json({"faults": len(faults), "checks": [result._asdict() for result in results]})
    else:
        checked, failed = (Counter(each.kind for each in group) for group in (results, faults))
        rows = [(kind, count, failed[kind]) for kind, count in checked.items()]
        print_table(["What", ">Checked", ">Faults"], rows)
        for fault in faults:
            print(printable(f"{fault.name}: {fault.error}"))
        print("This copy is not whole." if faults else "Everything works.")
    raise typer.Exit(1 if faults else 0)
