"""Reading and writing people's files, and the one error for bad input."""

import codecs
import errno
import io
import logging
import os
import re
import shutil
import time
import tomllib
import unicodedata
from collections.abc import Callable, Container
from contextlib import suppress
from enum import EnumType
from pathlib import Path
from typing import IO, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

import msgspec

KB = 1024
MB = 1024 * KB
_RETRIES, _RETRY_SECONDS = 10, 0.05

T = TypeVar("T")

# What the decoder cannot read, each format's own reader reports, with the line.
logging.getLogger("bs4.dammit").disabled = True

DEEPEST_KEY = 32
_TOO_DEEP = f"is nested deeper than the limit of {DEEPEST_KEY}"
_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_TOO_DEEP_A_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_KEY_PART})[ \t]*+){{{DEEPEST_KEY}}}")
_TOO_DEEP_A_VALUE = re.compile(rf"(?:[\[{{][^\[\]{{}}]*+){{{DEEPEST_KEY}}}")
_TOO_LONG_A_NUMBER = re.compile(r"[\d_]{18}")
_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")

_PLAIN_TYPES = {
    "`int | null`": "a whole number",
    "`int`": "a whole number",
    "`decimal`": "a number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a section",
    "Object contains unknown field": "there is no key called",
    "Object missing required field": "it needs the key",
    "Invalid enum value": "there is no such choice as",
    "Expected": "expected",
    " >= ": " of at least ",
    " <= ": " of at most ",
    "`": "'",
}


class BadInput(Exception):
    """Something a person typed or saved cannot be used. Its text is fit to show them."""

    def __init__(
        self,
        cause: str,
        file: Path | str | None = None,
        line: int | None = None,
        key: str | None = None,
    ) -> None:
        super().__init__(cause, file, line, key)
        self.cause, self.file, self.line, self.key = cause, file, line, key

    def within(self, file: Path, line: int | None = None, key: str | None = None) -> "BadInput":
        """The same fault, placed by whoever knows where the text came from."""
        return BadInput(self.cause, file, line or self.line, key or self.key)

    def __str__(self) -> str:
        place = [self.file, self.line and f"line {self.line}", self.key]
        where = ", ".join(str(part) for part in place if part)
        return f"{where}: {self.cause}" if where else self.cause


def is_there(path: Path) -> bool:
    """A file that is out of reach counts as there, so that reading it gives the reason."""
    try:
        return path.exists()
    except OSError:
        return True


def files_in(folder: Path) -> list[Path]:
    """By name, without the hidden ones. A folder that is missing or out of reach has none."""
    try:
        return sorted(folder.glob("[!.]*"))
    except OSError:
        return []


def read_text(path: Path, limit: int) -> str:
    """The file's text with plain line ends, whichever way it was saved."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror})", path) from error
    if len(data) > limit:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        raise BadInput(f"is larger than the limit of {size}", path)
    return re.sub(r"\r\n?", "\n", decoded(data)[0])


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the encoding that it was in."""
    from bs4.dammit import UnicodeDammit  # slow to import, and not every start reads a file

    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    return found.unicode_markup or "", found.original_encoding or "utf-8"


def text_stream(stream: IO[bytes]) -> IO[str]:
    """`read_text`, for a file that is too large to hold."""
    from bs4.dammit import EncodingDetector

    buffered = io.BufferedReader(stream)  # type: ignore[type-var]
    start = buffered.peek(4)[:4]
    rest, encoding = EncodingDetector.strip_byte_order_mark(start)
    buffered.read(len(start) - len(rest))
    return io.TextIOWrapper(buffered, encoding or "utf-8", "replace" if encoding else _AS_WINDOWS)


def _as_windows(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("windows-1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS := "as-windows-1252", _as_windows)


def read_toml(path: Path, limit: int, newest: int | None = None) -> dict[str, Any]:
    """The file's keys, in lower case, and their values. Its version may be at most `newest`."""
    return toml_data(read_text(path, limit), path, newest)


def toml_data(text: str, path: Path, newest: int | None = None) -> dict[str, Any]:
    """The same, for a file's text that has been read already."""
    try:
        data: dict[str, Any] = _with_lower_keys(parse_toml(text))
    except BadInput as fault:
        raise fault.within(path) from fault
    if newest:
        require_version(data.get("version", 1), newest, path)
    return data


def parse_toml(text: str, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    # tomllib takes minutes and gigabytes over a key such as `a.a.a` with thousands of parts.
    if _TOO_DEEP_A_KEY.search(text):
        raise BadInput(_TOO_DEEP + _at_first(_TOO_DEEP_A_KEY, text))
    try:
        return tomllib.loads(text, parse_float=parse_float)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"is not valid TOML: {_explained(str(error), text)}") from error
    except (ValueError, ArithmeticError) as error:
        raise BadInput("has too large a number" + _at_first(_TOO_LONG_A_NUMBER, text)) from error
    except RecursionError as error:
        raise BadInput(_TOO_DEEP + _at_first(_TOO_DEEP_A_VALUE, text)) from error


def _at_first(pattern: re.Pattern[str], text: str) -> str:
    """The line, in the words that tomllib uses."""
    found = pattern.search(text)
    line = found and text.count("\n", 0, found.start()) + 1
    return f" (at line {line})" if line else ""


def _explained(complaint: str, text: str) -> str:
    """A no-break space or a curly quote looks right, so it is named."""
    lines = text.split("\n")
    if place := _PLACE.search(complaint):
        sign = lines[int(place[1]) - 1][int(place[2]) - 1 :][:1]
        name = "" if sign.isascii() else unicodedata.name(sign, "").lower()
        return f"{complaint}, at a {name}" if name else complaint
    last = len(lines) - text.endswith("\n")
    return complaint.replace("at end of document", f"at line {last}, where it ends")


def _with_lower_keys(value: Any, depth: int = 0, under: str = "") -> Any:
    if depth > DEEPEST_KEY:
        raise BadInput(_TOO_DEEP, key=under)
    if isinstance(value, list):
        return [_with_lower_keys(item, depth + 1, under) for item in value]
    if not isinstance(value, dict):
        return value
    lowered = {}
    for key, item in value.items():
        if key.lower() in lowered:
            raise BadInput("is given twice", key=key)
        lowered[key.lower()] = _with_lower_keys(item, depth + 1, under or key)
    return lowered


def plain_choices(typed: Any, keys: Container[str], key: str = "") -> Any:
    """Under those keys, at any depth, `"Pots  Won"` means `"pots won"`."""
    if isinstance(typed, dict):
        return {name: plain_choices(value, keys, name) for name, value in typed.items()}
    if isinstance(typed, list):
        return [plain_choices(each, keys, key) for each in typed]
    return " ".join(typed.lower().split()) if key in keys and isinstance(typed, str) else typed


def require_version(version: object, newest: int, path: Path) -> None:
    """Refuse a file from a later release."""
    if type(version) is not int or version < 1:
        raise BadInput("expected a whole number from 1", path, key="version")
    if version > newest:
        raise BadInput("the file was written by a newer Brass Button", path, key="version")


def checked(data: object, shape: type[T], file: Path | str | None, key: str = "") -> T:
    """The data as a typed structure, or an error that names the key."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        cause, _, inner = str(error).partition(" - at `$")
        for term, plain in _PLAIN_TYPES.items():
            cause = cause.replace(term, plain)
        inner = inner.rstrip("`")
        if choices := _choices(shape, inner):
            cause = f"expected one of {', '.join(choices)}"
        raise BadInput(cause, file, key=(key + inner).lstrip(".")) from error


def _choices(shape: Any, dotted_key: str) -> list[str]:
    for name in dotted_key.split(".")[1:]:
        shape = get_type_hints(shape).get(name) if isinstance(shape, type) else None
    if isinstance(shape, EnumType):
        return [str(choice.value) for choice in shape.__members__.values()]  # type: ignore[var-annotated]
    return [*map(str, get_args(shape))] if get_origin(shape) is Literal else []


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="backslashreplace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all, so that a crash cannot leave half of it."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise BadInput(f"cannot be written ({error.strerror})", path) from error


def _replace(file: Path, data: bytes) -> None:
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as written:
            written.write(data)
            written.flush()
            os.fsync(written.fileno())  # or a power cut could leave an empty file under the name
        if file.exists() and not os.access(file, os.W_OK):  # renaming would get round that
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with suppress(FileNotFoundError):
            shutil.copymode(file, draft)
        move_over(draft, file)
    finally:
        draft.unlink(missing_ok=True)


def move_over(draft: Path, file: Path) -> None:
    """Windows refuses while a scanner or a sync tool has either open, so wait for it a little."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            draft.replace(file)
            return
        time.sleep(_RETRY_SECONDS)
    draft.replace(file)
