"""The manual leads somewhere, and its commands are real ones."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parent.parent
INDEX = ROOT / "docs" / "README.md"
PAGES = [ROOT / "README.md", *sorted(INDEX.parent.glob("*.md"))]


def found_in(page, pattern):
    return re.findall(pattern, page.read_text(encoding="utf-8"), re.MULTILINE)


def links_in(page):
    for name, anchor in found_in(page, r"\]\((?!https:)([^)#]*)#?([^)]*)\)"):
        yield (page.parent / name if name else page), anchor


def anchors_in(page):
    titles = found_in(page, r"^#+ (.*)")
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_every_link_leads_to_a_page_and_a_heading():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    assert {target for target, _ in links_in(INDEX)} == set(PAGES[1:]) - {INDEX}


def test_its_examples_use_commands_and_options_that_exist(brassbutton):
    examples = [line for page in PAGES for line in found_in(page, r"^(?:\$ | +)?brassbutton (.*)")]
    assert examples
    for example in examples:
        answer = brassbutton(*shlex.split(example, comments=True), "--help")
        assert answer.code == 0, (example, answer.err)
