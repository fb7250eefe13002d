"""What is on the all-in's stage at one moment."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.cards.card import UNKNOWN, Card
from game.cards.names import category_name, short_name
from game.cards.ranking import Category
from game.rules.events import Pot
from game.rules.setup import Seat
from game.study.outs import Out
from game.ui.art import expressions, showbiz
from game.ui.art.effects import Emphasis
from game.ui.art.expressions import Expression
from game.ui.drawing.theme import Tone
from game.ui.table import words
from game.ui.table.layout import FeltPoint
from game.ui.table.moments import signs
from game.ui.table.moments.odds import RaceOdds
from game.ui.table.moments.peel import GROWTH
from game.ui.table.moments.stage_layout import Corner, StageLayout
from game.ui.table.sprites.looks import CardLook
from game.ui.table.sprites.scenery import Layer, Scenery
from game.ui.table.sprites.signs import Slot
from game.ui.table.sprites.sprite import Entrance, RunningSum, Sprite, Sprites
from game.ui.table.state import TableState
from game.wording import counted

_MOST_GROUPS = 3
_WITH_AN_ARTICLE = (
    *(Category.PAIR, Category.STRAIGHT, Category.FLUSH),
    *(Category.FULL_HOUSE, Category.STRAIGHT_FLUSH),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Tableau:
    scenery: Scenery
    layout: StageLayout
    stage_set: signs.StageSet
    seats: tuple[Seat, ...]  # a person first
    pots: tuple[Pot, ...]
    odds: RaceOdds
    brought: frozenset[Hashable]  # the keys of the cards that were on the table already
    last_card: Hashable = None  # the key of the one that is peeled, once that has begun
    is_peeling: bool = False

    @property
    def state(self) -> TableState:
        return self.scenery.state

    def card_place(self, state: TableState, key: Hashable) -> Sprite:
        """Where a card that this later state has will lie."""
        return dict(_cards(replace(self, scenery=replace(self.scenery, dealt=state))))[key]


def cards_of(state: TableState) -> dict[Hashable, Card]:
    """Those in play, by their sprites' keys."""
    held = {
        (seat, index): card
        for seat, player in state.live.items()
        for index, card in enumerate(player.cards)
    }
    return held | {("board", index): card for index, card in enumerate(state.board)}


def lifted(card: Sprite) -> FeltPoint:
    """Where the last card is while it is peeled: larger, and clear of its neighbour."""
    assert isinstance(card.look, CardLook)
    return card.at.moved((GROWTH - 1) * card.look.width)


def stage_sprites(tableau: Tableau, centre: FeltPoint) -> Sprites:
    yield "set", Sprite(tableau.stage_set, centre, Layer.FELT - 1)
    yield from _heading(tableau)
    for seat, corner in zip(tableau.seats, tableau.layout.corners, strict=True):
        yield from _contender(tableau, seat, corner)
    for key, card in _cards(tableau):
        if key != tableau.last_card:
            yield key, card
        elif not tableau.is_peeling:  # it is face up already, and has only to be laid down
            yield key, replace(card, entrance=Entrance.ZOOM, origin=lifted(card), start_zoom=GROWTH)
    yield from _bar(tableau)
    yield from _outs(tableau)
    yield "hurry", Sprite(signs.HurryHint(), FeltPoint(2 * centre.x - 62, 2 * centre.y - 24))
    if tableau.is_peeling:
        street = tableau.state.variant.streets[-1]
        prompt = signs.PeelPrompt(f"The {street.name if street.board else 'last card'}…")
        yield "prompt", Sprite(prompt, tableau.layout.prompt, Layer.LABELS)


def _heading(tableau: Tableau) -> Sprites:
    layout, amounts = tableau.layout, [pot.amount for pot in tableau.pots]
    text, is_ours = _verdict(tableau) if tableau.odds.is_final else ("All in!", True)
    metal = showbiz.GILT if is_ours else showbiz.SILVER
    title = signs.Headline(text, layout.title_size, 330 if layout.chips else 560, metal)
    yield title, Sprite(title, layout.title, Layer.BANNER, Entrance.ZOOM, start_zoom=1.5)
    currency = tableau.state.currency
    pots = words.pots_in_brief(amounts, currency) if len(amounts) > 1 else ""
    yield (
        "pot",
        Sprite(
            signs.PotFigure(words.money(sum(amounts), currency), pots), layout.pot, Layer.LABELS
        ),
    )
    if layout.chips:
        yield "chips", Sprite(signs.Heap(sum(amounts)), layout.chips, Layer.BETS)


def _verdict(tableau: Tableau) -> tuple[str, bool]:
    """And whether a person has won something."""
    seats, odds = tableau.state.seats, tableau.odds
    winners = [seat for seat, share in odds.main.items() if share]
    paid = [seat for shares in odds.shares for seat, share in shares.items() if share]
    is_ours = any(seats[seat].is_human for seat in paid)
    if is_ours and not any(seats[seat].is_human for seat in winners):
        return "A side pot!", True
    if len(winners) > 1:
        return "Split pot", is_ours
    return words.does(seats[winners[0]].name, "win") + "!" * is_ours, is_ours


def _has_won(odds: RaceOdds, seat: Seat) -> bool:
    return odds.is_final and any(shares.get(seat) for shares in odds.shares)


def _on_the_table(tableau: Tableau, point: FeltPoint) -> FeltPoint:
    zoom = tableau.scenery.layout.zoom
    return FeltPoint(point.x * zoom, point.y * zoom)


def _contender(tableau: Tableau, seat: Seat, corner: Corner) -> Sprites:
    held, odds = tableau.state.seats[seat], tableau.odds
    emphasis = Emphasis.LIT if _has_won(odds, seat) else Emphasis.PLAIN
    face = signs.BigFace(held.portrait, corner.diameter, emphasis, _expression(odds, seat))
    chair = _on_the_table(tableau, tableau.scenery.layout.places[seat].portrait)
    grows = Sprite(face, corner.face, Layer.PORTRAITS, Entrance.ZOOM, chair, linger=1.5)
    yield ("face", seat), grows
    tab = signs.NameTab(held.name, Tone.BRASS if held.is_human else Tone.RED, corner.diameter)
    below = corner.face.moved(0, 0.5 * corner.diameter)
    yield ("name", seat), Sprite(tab, below, Layer.PLATES, Entrance.LAND, linger=1.5)
    is_one_of_many = len(tableau.seats) > 2 and seat in odds.main and not odds.is_final
    chance = words.percent(odds.main[seat]) if is_one_of_many else ""
    if (side := odds.of_side_pot(seat)) is not None and chance:
        chance += f", side {words.percent(side)}"
    line = signs.HandWords(chance, _hand_in_words(tableau.state, seat), corner.words_width)
    yield ("words", seat, line), Sprite(line, corner.words, Layer.LABELS)


def _expression(odds: RaceOdds, seat: Seat) -> Expression:
    """It follows the chances, which the whole table can see."""
    if odds.is_final:
        return expressions.DELIGHTED if _has_won(odds, seat) else expressions.GUTTED
    if seat not in odds.main:
        return expressions.REST
    is_favourite = odds.main[seat] == max(odds.main.values())
    return expressions.CONFIDENT if is_favourite else expressions.NERVOUS


def _hand_in_words(state: TableState, seat: Seat) -> str:
    high, _ = words.hand_so_far(state, seat)
    made, *lows = state.values(seat) or (None,)
    if made and (draw := state.draws(seat).name):
        high = draw
        if made.category > Category.HIGH_CARD:
            short = draw.lower().replace("gutshot straight draw", "gutshot")
            high = f"{words.brief_name(made)}, {short}"
    elif made and len(made.cards) == 5:
        high = words.brief_name(made)
    return f"{high} · {short_name(lows[0])} low" if lows and lows[0] else high


def _cards(tableau: Tableau) -> Sprites:
    state, layout = tableau.scenery.dealt or tableau.state, tableau.layout
    playing = set(_winning_cards(tableau))

    def lying(key: Hashable, look: CardLook, at: FeltPoint, slot: int, came: FeltPoint) -> Sprites:
        if playing:
            look = replace(look, emphasis=Emphasis.LIT if look.card in playing else Emphasis.DIM)
        back = None if look.card == UNKNOWN else CardLook(UNKNOWN, look.width)
        card = Sprite(look, at, Layer.CARDS + slot, face=look.card, back=back, linger=1.5)
        if key in tableau.brought:
            yield key, replace(card, entrance=Entrance.ZOOM, origin=_on_the_table(tableau, came))
        else:
            yield key, replace(card, entrance=Entrance.DEAL, origin=layout.pot)

    table = tableau.scenery.layout
    for seat, corner in zip(tableau.seats, layout.corners, strict=True):
        for index, card in enumerate(state.seats[seat].cards):
            angle = 5 - 10 * index if corner.is_fanned else 0
            is_covered = card != UNKNOWN and (corner.card_width < 60 or not corner.is_fanned)
            look = CardLook(card, corner.card_width, angle=angle, compact=is_covered)
            yield from lying(
                (seat, index), look, corner.cards[index], index, table.places[seat].cards
            )
    streets = [street.name for street in state.variant.streets for _ in range(street.board)]
    count, width = max(len(streets), len(state.board)), layout.board_card_width
    for index, street in enumerate(streets):
        yield ("slot", index), Sprite(Slot(street, width), layout.board_card(index, count))
    for index, card in enumerate(state.board):
        at = layout.board_card(index, count)
        yield from lying(("board", index), CardLook(card, width), at, 0, table.board)


def _winning_cards(tableau: Tableau) -> Iterator[Card]:
    for seat in tableau.seats:
        if _has_won(tableau.odds, seat):
            for value in filter(None, tableau.state.values(seat)):
                yield from value.cards


def _bar(tableau: Tableau) -> Sprites:
    layout, state, (ours, *others) = tableau.layout, tableau.state, tableau.seats
    meaning = "of the pot" if len(state.variant.rankings) > 1 else "to win"
    meaning = "main pot" if len(tableau.odds.shares) > 1 else meaning
    share, ends = tableau.odds.main.get(ours), (meaning, "the rest" if others[1:] else meaning)
    plate = signs.BarPlate(layout.width, *(("", "") if share is None else ends))
    yield "bar", Sprite(plate, layout.bar, Layer.PLATES)
    if share is None:
        yield "no chances", Sprite(signs.TugOfWar(layout.width, None), layout.bar, Layer.FIGURES)
        return
    thousandths = min(max(round(1000 * share), share > 0), 1000 - (share < 1))
    figure = RunningSum(thousandths, partial(signs.TugOfWar, layout.width), steps=30)
    yield "chances", Sprite(figure.look, layout.bar, Layer.FIGURES, figure=figure, linger=1.2)


def _outs(tableau: Tableau) -> Sprites:
    outs, layout = tableau.odds.outs, tableau.layout
    if outs is None:
        return
    by_result: defaultdict[str, list[Card]] = defaultdict(list)
    for out in outs.cards:
        by_result[_what_it_makes(out)].append(out.card)
    groups = sorted(by_result.items(), key=lambda group: -len(group[1]))
    most = _MOST_GROUPS if layout.outs_width > 1000 else _MOST_GROUPS - 1
    if len(groups) > most:
        rest = sorted(card for _, cards in groups[most - 1 :] for card in cards)
        groups[most - 1 :] = [("others", rest)]
    laid_out = tuple(signs.OutsGroup(f"{len(c)} for {what}", tuple(c)) for what, c in groups)
    count, note = len(outs.cards), f"of the {outs.unseen} cards left"
    if count:
        legend = counted(count, "out") if outs.are_own else f"{count} to dodge"
    else:
        legend, note = "No outs" if outs.are_own else "Safe", "on the next card"
    tray = signs.OutsTray(legend, note, laid_out, layout.outs_width)
    yield tray, Sprite(tray, layout.outs, Layer.LABELS, Entrance.WALK, layout.outs.moved(0, 60))


def _what_it_makes(out: Out) -> str:
    if out.only_ties:
        return "a split"
    if out.makes.ranking.is_low:
        return "the low"
    if out.makes.category is Category.HIGH_CARD:
        return "a high card"
    return (
        "a " * (out.makes.category in _WITH_AN_ARTICLE) + category_name(out.makes.category).lower()
    )
