"""The guide's chapters and each game's rules, as they are written in `config/guide`."""

from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from game.files import MB, checked, read_toml
from game.paths import CONFIG
from game.rules.variants import SHORTDECK_WRAPAROUND, Variant

FOLDER = CONFIG / "guide"
STRATEGY_FILE = FOLDER / "strategy.toml"

GuidePoint: TypeAlias = tuple[str, str]  # a heading and its text


class GuideFigure(Struct, frozen=True, forbid_unknown_fields=True):
    """Things that lie side by side on the felt, over one caption."""

    caption: str
    portrait: str = ""
    marker: Literal["", "button", "small_blind", "big_blind"] = ""
    cards: str = ""
    dim: str = ""  # those of the cards that do not play
    chips: int = 0


class GuidePage(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    lead: str = ""
    chart: Literal["", "hand-ranks", "groups", "plan"] = ""
    figures: tuple[GuideFigure, ...] = ()
    ranges: tuple[tuple[str, str], ...] = ()  # a caption, and the name of one of the charts
    points: tuple[GuidePoint, ...] = ()


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    pages: tuple[GuidePage, ...]
    drill: str = ""  # the set of spots that it ends in


class RangeChart(Struct, frozen=True, forbid_unknown_fields=True):
    """The hands that take each kind of action, as ranges are written."""

    raises: str
    calls: str
    folds: str
    small_bets: str  # on a flop that nobody has bet; `raises` then has only the larger sizes


class GuideStrategy(Struct, frozen=True, forbid_unknown_fields=True):
    """What the no-limit chapters quote, for each spot by its name."""

    figures: dict[str, dict[str, float]]
    charts: dict[str, RangeChart]


@cache
def chapters() -> tuple[Chapter, ...]:
    path = FOLDER / "chapters.toml"
    return tuple(checked(read_toml(path, MB), dict[str, list[Chapter]], path)["chapters"])


@cache
def quoted_strategy() -> GuideStrategy:
    return checked(read_toml(STRATEGY_FILE, MB), GuideStrategy, STRATEGY_FILE)


@cache
def no_limit_chapters() -> tuple[Chapter, ...]:
    """A field such as `{button[raises]:.0%}` is filled in from the strategy's figures."""
    path = FOLDER / "nolimit.toml"
    written = checked(read_toml(path, MB), dict[str, list[Chapter]], path)["chapters"]
    return tuple(structs.replace(each, pages=tuple(map(_filled, each.pages))) for each in written)


def _filled(page: GuidePage) -> GuidePage:
    def fill(text: str) -> str:
        return text.format_map(quoted_strategy().figures)

    return structs.replace(
        page,
        lead=fill(page.lead),
        figures=tuple(structs.replace(each, caption=fill(each.caption)) for each in page.figures),
        ranges=tuple((fill(caption), name) for caption, name in page.ranges),
        points=tuple((heading, fill(text)) for heading, text in page.points),
    )


@cache
def rules_page(variant: Variant) -> GuidePage:
    path = FOLDER / "rules.toml"
    page = checked(read_toml(path, MB)[variant.key], GuidePage, path, variant.key)
    if variant == SHORTDECK_WRAPAROUND:
        wrapped = GuideFigure("Here straights wrap right round", cards="Ks Ah 6c 7d 8s")
        return structs.replace(page, figures=(*page.figures, wrapped))
    return page
