"""Measure Brass Button against its targets. Exits with 1 if one is missed."""

import argparse
import importlib
import os
import platform
import re
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED_DATA = ROOT.parent / "shared" / "data"  # other people's, so it lies beside the project
PAGE = ROOT / "docs" / "figures.md"
SUBJECTS = sorted(path.stem for path in (ROOT / "tools" / "benchmarks").glob("[a-z]*.py"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", help=f"any of {', '.join(SUBJECTS)}; all by default")
    parser.add_argument("--write", action="store_true", help="put the results in docs/figures.md")
    options = parser.parse_args()
    if unknown := set(options.subjects) - set(SUBJECTS):
        parser.error(f"there is no subject called {unknown.pop()}")

    all_hold = True
    for subject in options.subjects or SUBJECTS:
        section, holds = measure(subject)
        all_hold &= holds
        if options.write:
            write_section(PAGE, section)
    return 0 if all_hold else 1


def measure(subject: str) -> tuple[str, bool]:
    """Print a subject's figures as they come. Give them as Markdown, and whether all hold."""
    module = importlib.import_module(f"tools.benchmarks.{subject}")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    python = f"Python {platform.python_version()}"
    lines = [
        f"## {subject.replace('_', ' ').capitalize()}\n",
        f"{(module.__doc__ or '').strip()}\n",
        f"`python3 tools/run.py bench {subject}` on {machine}, {python}:\n",
        "| figure | measured | target |\n| --- | --- | --- |",
    ]
    print("", *lines, sep="\n", flush=True)
    holds = True
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["BRASSBUTTON_HOME"] = home
        for figure in module.figures():
            print(figure.row, flush=True)
            lines.append(figure.row)
            holds &= figure.holds
    return "\n".join(lines), holds


def write_section(page: Path, section: str) -> None:
    """In place of the one under the same heading, or at the page's end."""
    parts = re.split(r"^(?=## )", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    by_heading = {part.partition("\n")[0]: part.strip() for part in [*parts, section]}
    page.write_text("\n\n".join(by_heading.values()) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    sys.path[0] = str(ROOT)  # so that it also runs by its path
    sys.exit(main())
