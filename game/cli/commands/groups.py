"""`brassbutton groups`: which group each starting hand is in."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_json, print_table

GroupsFile = Annotated[
    Path | None,
    typer.Option("--file", metavar="F", help="Read the groups from this file instead."),
]

app = typer.Typer()


@app.command(epilog=examples("groups", "groups AKs 72o Th9h", "groups --file my_groups.txt --json"))
def groups(
    hands: Annotated[
        list[str] | None,
        typer.Argument(metavar="[HAND]...", help="Such as QQ, AKs, 72o or Th9h; else all 169."),
    ] = None,
    file: GroupsFile = None,
    as_json: AsJson = False,
) -> None:
    """Show the group of starting hands; 0 is no group."""
    from game.cards.group_file import file_in_use, read_groups
    from game.cards.names import starting_hand_name
    from game.cards.starting import STARTING_HANDS, parse_starting_hands

    table = read_groups(file or file_in_use())
    asked = [hand for text in hands or () for hand in parse_starting_hands(text)]
    found = {hand: table.of(hand) for hand in asked or STARTING_HANDS}
    if as_json:
        print_json({"hands": found})
        return
    order = found if asked else sorted(found, key=lambda hand: (not found[hand], found[hand]))
    rows = [(hand, starting_hand_name(hand), found[hand]) for hand in order]
    print_table(["Hand", "Name", ">Group"], rows)
