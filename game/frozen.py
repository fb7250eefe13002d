"""What only the standalone program has to do."""

import os
import sys
from contextlib import suppress


def find_console() -> None:
    """A Windows program without a console has no streams: borrow its caller's, or print to none."""
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        import ctypes

        parent_process = -1
        device = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(parent_process) else os.devnull
        console = open(device, "w", encoding="utf-8", errors="replace")  # noqa: PTH123, SIM115
        sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


def close_splash() -> None:
    """Take down the picture that the one-file program shows while it unpacks."""
    if "_PYI_SPLASH_IPC" in os.environ:
        with suppress(ImportError, OSError):
            import pyi_splash

            pyi_splash.close()
