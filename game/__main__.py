"""The `brassbutton` command."""

import multiprocessing
import os
import sys

from game.frozen import close_splash, find_console


def main() -> None:
    # No sum here is large enough for numpy's threads, and starting them delays the menu.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    find_console()
    # A standalone program starts its workers by running itself again; they turn off here.
    multiprocessing.freeze_support()
    try:
        from game.cli.frame import run, with_wildcards_expanded

        close_splash()
        arguments = sys.argv[1:]
        sys.exit(run(with_wildcards_expanded(arguments) if sys.platform == "win32" else arguments))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
