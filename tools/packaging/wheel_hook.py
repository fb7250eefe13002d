"""Has hatch put the inventory into a wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class InventoryHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # hatch loads this file by its path, so its neighbour cannot be imported by name.
        inventory = runpy.run_path(str(Path(__file__).with_name("inventory.py")))
        written = inventory["write_inventory"](Path(self.root))
        build_data["force_include"][str(written)] = "game/_data/inventory.txt"
