"""Telling what kind of file this is, from what it holds."""

import re
from enum import StrEnum

from game.ppl.faults import Faults
from game.ppl.legacy import CUSTOM, legacy_sections
from game.ppl.sections import HEADER, Section, headed_sections, without_comments

_WEB_PAGE = re.compile(r"\s*<(!doctype|html|head|body|\?xml|!--)", re.IGNORECASE)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_OH_SCRIPT = {"f$raise", "f$rais", "f$betsize", "f$swag", "f$allin", "f$alli"}


class Dialect(StrEnum):
    OPENPPL = "openppl"
    LEGACY = "legacy"
    OH_SCRIPT = "oh-script"
    UNKNOWN = "unknown"


def read_sections(text: str, faults: Faults) -> tuple[Dialect, list[Section]]:
    """A file that is refused whole has an error, and no sections."""
    if _WEB_PAGE.match(text):
        faults.error(1, "this is a saved web page, not a bot", "save the bot's plain text instead")
        return Dialect.UNKNOWN, []
    if any(header[1] for header in HEADER.finditer(text)):
        sections = headed_sections(text, faults)
        if call := _oh_script_call(sections):
            cause = "this is a pure OH-script bot, a kind that is not supported"
            faults.error(call.line, cause, "write its decisions in f$preflop to f$river")
            return Dialect.OH_SCRIPT, []
        return Dialect.OPENPPL, sections
    if custom := CUSTOM.search(text):
        return Dialect.LEGACY, legacy_sections(text, custom.end(), faults)
    if not without_comments(text, 1, faults).strip():
        return Dialect.OPENPPL, []
    if _BINARY.search(text):
        faults.error(1, "this is an encrypted profile, or not text", "use the bot's plain text")
    else:
        cause = "there is no ##section## and no line 'custom': this is no bot, or an encrypted one"
        faults.error(1, cause, "put ##f$preflop## on a line above the rules")
    return Dialect.UNKNOWN, []


def _oh_script_call(sections: list[Section]) -> Section | None:
    """Its `f$call`, unless that is only a helper which the bot's own rules use."""
    named = {section.name.lower(): section for section in sections}
    call = named.get("f$call")
    if call is None or not call.body.strip():
        return None
    is_used = any(re.search(r"f\$call\b", each.body, re.IGNORECASE) for each in sections)
    return None if is_used and _OH_SCRIPT.isdisjoint(named) else call
