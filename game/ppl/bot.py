"""A bot's file, read and compiled once."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from game.files import MB, BadInput
from game.memory import collector_paused
from game.ppl.compiler import Compiler, calls_of, check_for_loops
from game.ppl.dialects import Dialect, read_sections
from game.ppl.faults import Fault, Faults, excerpt
from game.ppl.machine import Function, Rule
from game.ppl.names import Names
from game.ppl.roles import NEVER_RUN, STREET_ROLES, Role
from game.ppl.sections import Section
from game.ppl.syntax import too_deep

LARGEST_FILE = 8 * MB


@dataclass(frozen=True, slots=True, eq=False)
class Bot:
    """One with errors is only a report on its file, and must not play."""

    file: Path
    text: str
    dialect: Dialect
    roles: Mapping[Role, Function]
    rules: list[Rule]
    errors: list[Fault]
    warnings: list[Fault]

    @property
    def only_prefolds(self) -> bool:
        decides = (self.roles[role].code for role in STREET_ROLES if role in self.roles)
        return Role.PREFOLD in self.roles and not any(len(code) > 2 for code in decides)

    def playable(self) -> "Bot":
        if self.errors:
            raise BrokenBot(self.file, self.errors)
        return self


class BrokenBot(BadInput):
    """Its text lists every error, each over the line at fault."""

    def __init__(self, file: Path, errors: list[Fault]) -> None:
        super().__init__(errors[0].message, file, errors[0].line)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(
            f"{self.file}, line {error.line}: {error.message}\n    {error.text}"
            for error in self.errors
        )


def compile_bot(text: str, file: Path) -> Bot:
    # Joined files keep their byte-order marks, and text from a web page its unbreakable spaces.
    text = text.replace("\ufeff", "").replace("\xa0", " ")
    faults = Faults(text)
    with collector_paused():
        dialect, sections = read_sections(text, faults)
        if any(too_deep(section, faults) for section in sections):
            sections = []
        names = Names(sections, faults, legacy=dialect is Dialect.LEGACY)
        compiler = Compiler(names, faults)
        for section in sections:
            if not section.is_list:
                names.functions[section.name].code = compiler.compile(section)
            if section.name.lower() in NEVER_RUN:
                faults.warn(section.line, f"{section.name} is for casino software, and never runs")
        check_for_loops(names.functions.values(), faults)
        _warn_of_misspelled_streets(sections, names, faults)
    if not faults.errors and names.roles.keys().isdisjoint([*STREET_ROLES, Role.PREFOLD]):
        faults.warn(1, "this bot can only check or fold", "give it a section ##f$preflop##")
    errors, warnings = sorted(faults.errors), sorted(faults.warnings)
    return Bot(file, text, dialect, names.roles, compiler.rules, errors, warnings)


def _warn_of_misspelled_streets(sections: list[Section], names: Names, faults: Faults) -> None:
    """`##f$flpo##` is a legal function, and leaves a bot that quietly gives up every flop."""
    if missing := [role for role in STREET_ROLES if role not in names.roles]:
        used = {called for each in names.functions.values() for called, _ in calls_of(each)}
        idle = {each.name for each in {*names.functions.values()} - used - {*names.roles.values()}}
        for section in (each for each in sections if each.name in idle):
            if near := get_close_matches(section.name.lower().removeprefix("f$"), missing, 1, 0.75):
                fix = f"did you mean f${near[0]}?"
                faults.warn(section.line, f"nothing uses {excerpt(section.name)}", fix)
