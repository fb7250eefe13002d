"""Finding bots' files: the user's own, and the shipped ones."""

from functools import lru_cache
from os.path import isfile
from pathlib import Path

from game import paths
from game.files import read_text
from game.ppl.bot import LARGEST_FILE, Bot, compile_bot

ENDINGS = (".ohf", ".oppl", ".txt", ".ppl")


def own_folder() -> Path:
    return paths.user_folder() / "bots"


def bot_files() -> dict[str, Path]:
    """Every bot's file by its name. The user's own replace the shipped ones."""
    found = (*sorted((paths.CONFIG / "bots").glob("*")), *sorted(own_folder().glob("[!.]*")))
    return {path.name: path for path in found if path.suffix.lower() in ENDINGS}


def find_bot(name_or_file: str) -> Path | None:
    """A file, or a bot's name with or without its ending. None if it is neither."""
    path, name = Path(name_or_file), name_or_file.lower()
    known = (
        each for each in bot_files().values() if name in (each.name.lower(), each.stem.lower())
    )
    if isfile(path):  # noqa: PTH113  it takes a name too long for a file as no file
        return path
    return next(known, path if path.suffix or len(path.parts) > 1 else None)


def load_bot(file: Path) -> Bot:
    """The bot as its file stands now. It is compiled again only when the text has changed."""
    return _compiled(read_text(file, LARGEST_FILE), file)


_compiled = lru_cache(maxsize=16)(compile_bot)
