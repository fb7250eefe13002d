"""Writing hands to a file of the user's choice, without destroying what is there."""

import os
from collections.abc import Sequence
from pathlib import Path

from game import paths
from game.files import BadInput, read_text, write_text
from game.formats.phh.reading import LARGEST_FILE, HandText, fields_in, read_hands
from game.formats.phh.writing import hands_as_phhs
from game.formats.sites.export import phh_as_pokerstars
from game.storage.database import FILE_NAME
from game.wording import counted

_SIGNS_OF_PEOPLE = {"_hero", "year"}  # a simulated hand is nobody's, and has no date


def check_replaceable(
    file: Path, *, keeping_only: Sequence[str] | None = None, force: bool = False
) -> None:
    """Refuse a file that is not hands, or that has a hand which is not among `keeping_only`.

    Without that, only hands that people played are too good to lose.
    `force` lets anything through but the database.
    """
    if not _holds_anything(file) or force:
        return
    advice = "choose another file" + ("" if keeping_only is None else ", or add --force")
    kept = {hand.strip() for hand in keeping_only or ()}
    try:
        others = [hand for hand in read_hands(file) if hand.text.strip() not in kept]
        keys = [hand.fields().keys() for hand in others]
        if not all(each >= {"variant", "actions"} for each in keys):
            raise BadInput("it has other things in it")
    except BadInput as fault:
        raise BadInput(f"is not a file of hands, so it was left alone; {advice}", file) from fault
    if keeping_only is None:
        if any(each & _SIGNS_OF_PEOPLE for each in keys):
            raise BadInput(f"has hands that people played, so it was left alone; {advice}", file)
    elif lost := _missing(others, kept):
        raise BadInput(f"has {counted(lost, 'hand')} that this export lacks; {advice}", file)


def write_hands(file: Path, hands: Sequence[str]) -> None:
    """With no hands, nothing is written."""
    if hands:
        write_text(file, "".join(hands_as_phhs(hands)))


def write_for_trackers(file: Path, hands: Sequence[str], *, force: bool = False) -> list[str]:
    """Those of the PHH hands that PokerStars-style text can tell. It gives what it wrote."""
    texts = list(filter(None, map(phh_as_pokerstars, hands)))
    if _holds_anything(file) and not force:
        there = {hand.strip() for hand in read_text(file, LARGEST_FILE).split("\n\n")} - {""}
        if there - {text.strip() for text in texts}:
            advice = "choose another file, or add --force"
            raise BadInput(f"holds something that this export lacks; {advice}", file)
    if texts:
        write_text(file, "".join(f"{text}\n\n\n" for text in texts))
    return texts


def _holds_anything(file: Path) -> bool:
    """It refuses a folder, and the database."""
    database = os.path.realpath(paths.user_folder() / FILE_NAME)
    if os.path.realpath(file) in (database, f"{database}-wal", f"{database}-shm"):
        raise BadInput("is the history itself; choose another file", file)
    if os.path.isdir(file):  # noqa: PTH112  these take a file out of reach as no file
        raise BadInput("cannot be written (it is a folder)", file)
    return os.path.isfile(file) and file.stat().st_size > 0  # noqa: PTH113


def _missing(hands: Sequence[HandText], texts: set[str]) -> int:
    """How many are not among the texts, however each is spaced or ordered."""
    known = {_content(text) for text in texts} if hands else set()
    return sum(_content(hand.text) not in known for hand in hands)


def _content(text: str) -> str:
    return repr(sorted(fields_in(text).items()))
