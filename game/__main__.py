"""The `brassbutton` command."""

import multiprocessing
import sys


def main() -> None:
    # A standalone program starts its workers by running itself again; they turn off here.
    multiprocessing.freeze_support()
    try:
        from game.cli.app import run

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
