"""Play the matches that prove the computer players. Exits with 1 if a claim does not hold."""

import argparse
import os
import sys
import tempfile

from tools.bench import write_section
from tools.matches import (
    arcade,
    careers,
    coach,
    experts,
    exploits,
    hints,
    knockouts,
    pro,
    ranges,
    regulars,
    strength,
    styles,
    usual,
)
from tools.matches.matches import MISSED, PAGE

SECTIONS = {
    "textbook": coach.textbook,
    "experts": coach.experts,
    "blunders": coach.blunders,
    "ranges": ranges.honesty,
    "estimates": ranges.estimates,
    "usual": usual.beside_experts,
    "ladder": strength.ladder,
    "games": strength.games,
    "probes": strength.probes,
    "exploits": exploits.exploits,
    "tracker": experts.experts,
    "styles": styles.styles,
    "beginners": styles.beginners,
    "knockouts": knockouts.knockouts,
    "following": hints.following,
    "hint": hints.against_level_three,
    "tells": regulars.reliability,
    "talk": regulars.talk,
    "pro": pro.proof,
    "arcade": arcade.ranking,
    "careers": careers.careers,
    "real-careers": careers.real_careers,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.matches", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all by default")
    parser.add_argument("--jobs", type=int, default=1, help="processes; the results are the same")
    parser.add_argument("--write", action="store_true", help="put the results in docs/results.md")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section called {unknown.pop()}")

    all_hold = True
    with tempfile.TemporaryDirectory() as home:
        os.environ["BRASSBUTTON_HOME"] = home  # so that only the shipped tables are found
        for name in options.sections or SECTIONS:
            lines = []
            for line in SECTIONS[name](options.jobs):
                print(line, flush=True)
                lines.append(line)
            section = "\n".join([*lines, f"\n`python -m tools.matches {name}` makes this section."])
            all_hold &= MISSED not in section
            if options.write:
                write_section(PAGE, section)
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
