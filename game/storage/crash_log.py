"""What is kept and said when the program meets an error that it did not expect."""

import os
import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.files import BadInput, write_text
from game.paths import user_folder

CRASHED = 70
"""The exit code. 1 and 2 already mean faults found and bad input."""


def report_crash(error: Exception) -> str:
    """Write the details to a log. Print plain words about it on standard error, and give them."""
    log = _write_log(error)
    where = f"The details are in this file:\n{log}" if log else "No log could be written."
    message = f"Brass Button met an error and had to stop. What was saved is safe. {where}"
    print(message, file=sys.stderr)
    return message


def _write_log(error: Exception) -> Path | None:
    name = f"brassbutton-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.log"
    details = (
        f"Brass Button {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
        f"Arguments: {sys.argv[1:]}\n\n{''.join(traceback.format_exception(error))}"
    )
    for folder in (lambda: user_folder() / "logs", tempfile.gettempdir):
        with suppress(BadInput, OSError):
            log = Path(folder(), name)
            write_text(log, details)
            return log
    return None
