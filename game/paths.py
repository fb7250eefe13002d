"""Where the shipped files and the user's files are."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "brassbutton"

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a standalone program carries the data inside the package; a checkout, beside it.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
CONFIG = _DATA / "config"
SHIPPED_KERNELS = _DATA / "kernels"  # only in the standalone program
INVENTORY = _DATA / "inventory.txt" if _PACKAGE.parent != _DATA else None  # made by a build


def user_folder() -> Path:
    """The folder of settings, tables and history. It may not exist yet."""
    if home := os.environ.get("BRASSBUTTON_HOME"):
        return Path(home).expanduser()
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def cache_folder() -> Path:
    """The folder of whatever can be made again, such as compiled kernels."""
    return platformdirs.user_cache_path(APP_NAME, appauthor=False)
