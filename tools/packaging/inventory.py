"""The list of files that a wheel or a standalone program carries.

It is taken from the source, so `brassbutton selftest` notices whatever a build leaves out.
"""

from pathlib import Path

SHIPPED_FOLDERS = {"game": "game", "assets": "game/_data/assets", "config": "game/_data/config"}


def write_inventory(root: Path) -> Path:
    """List each source file by where it belongs in a built program."""
    places = [
        f"{place}/{path.relative_to(root / folder).as_posix()}\n"
        for folder, place in SHIPPED_FOLDERS.items()
        for path in sorted((root / folder).rglob("[!.]*.*"))
        if path.is_file() and path.suffix != ".pyc"
    ]
    inventory = root / "build" / "inventory.txt"
    inventory.parent.mkdir(exist_ok=True)
    inventory.write_text("".join(places), encoding="utf-8")
    return inventory
