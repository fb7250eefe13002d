"""The `brassbutton` command."""

import multiprocessing
import sys

from game.frozen import close_splash, find_console


def main() -> None:
    find_console()
    # A standalone program starts its workers by running itself again; they turn off here.
    multiprocessing.freeze_support()
    try:
        from game.cli.app import run

        close_splash()
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
