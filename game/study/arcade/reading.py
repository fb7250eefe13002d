"""Puzzles of reading the cards: showdowns, groups, outs and pot odds. Each has an exact answer."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

from game.cards.card import FULL_DECK, RANKS, Cards, rank_of, suit_of
from game.cards.draws import draws_of
from game.cards.group_file import shipped_groups
from game.cards.groups import NO_GROUP, kind_of
from game.cards.names import category_name, deciding_card, hand_name, starting_hand_name
from game.cards.ranking import Category, HandValue, Ranking, best_hand
from game.cards.starting import COMBOS_OF, STARTING_HANDS, StartingHand
from game.formats.record import HandRecord
from game.rules.moves import CheckOrCall, Deal, DealBoard, Fold, Move, RaiseTo, Show
from game.strategy.odds import Odds
from game.study.arcade.puzzle import Puzzle, PuzzleOption
from game.study.arcade.rules import PuzzleTopic
from game.study.plan import group_name
from game.study.spots.lines import BIG_BLIND, holding, new_line, then
from game.wording import counted

READING_TOPICS = (
    *(PuzzleTopic.SHOWDOWNS, PuzzleTopic.CLOSE_SHOWDOWNS),
    *(PuzzleTopic.OUTS, PuzzleTopic.POT_ODDS),
)
THEM, YOU = range(2)
UNSEEN = len(FULL_DECK) - 8  # on the turn, with both hands face up
CLEAR_PRICE = 0.05  # the least gap between your equity and what a call needs

_POT = 100  # by the turn: a round figure, so that the sum can be done in the head
_BETS = (10, 20, 25, 30, 50, 75, 100, 150)
_OUTS = ((4, 6), (7, 9), (7, 9), (10, 15))  # the kinds of draw, each as likely as the next
_OFFERED = 3


def reading_puzzle(topic: PuzzleTopic, seed: int) -> Puzzle:
    rng = Random(seed)
    if topic is PuzzleTopic.OUTS:
        puzzle = outs_puzzle(*_a_draw(rng), rng)
    elif topic is PuzzleTopic.POT_ODDS:
        puzzle = _a_price(rng)
    else:
        puzzle = showdown_puzzle(*_a_showdown(rng, is_close=topic is PuzzleTopic.CLOSE_SHOWDOWNS))
    return replace(puzzle, topic=topic, seed=seed)


# Showdowns


def showdown_puzzle(yours: Cards, theirs: Cards, board: Cards) -> Puzzle:
    ours, other = _value(yours, board), _value(theirs, board)
    lead = _lead(ours, other)
    if not lead:
        why = f"You both have {_named(ours)}, and the same five ranks play for each of you."
    elif decider := deciding_card(*(ours, other)[::lead]):
        why = f"You both have {_named(ours)}. {decider}"
    else:
        why = f"You have {_named(ours)}. They have {_named(other)}."
    checks = CheckOrCall(THEM), CheckOrCall(YOU)
    record = _heads_up(yours, theirs, board, 100, *checks, DealBoard(board[4:]), checks[0])
    return Puzzle(
        topic=PuzzleTopic.SHOWDOWNS,
        record=record,
        question="Who wins?",
        story="The best five cards of seven take the pot.",
        options=(
            PuzzleOption("You win", lead > 0),
            PuzzleOption("Split pot", lead == 0),
            PuzzleOption("They win", lead < 0),
        ),
        why=why,
        ending=then(record, checks[1], Show(THEM), Show(YOU)),
    )


def _a_showdown(rng: Random, *, is_close: bool) -> tuple[Cards, Cards, Cards]:
    """From a thinned deck, which makes more of the straights, flushes and kickers that fool."""
    (wanted,) = rng.choices((1, 0, -1), (5, 2, 5))
    least, widest = (Category.TWO_PAIR, 0) if is_close else (Category.PAIR, 3)
    while True:
        ranks, suits = rng.sample(range(13), rng.randint(8, 13)), rng.sample(range(4), 3)
        cards = tuple(
            rng.sample([c for c in FULL_DECK if rank_of(c) in ranks and suit_of(c) in suits], 9)
        )
        yours, theirs, board = cards[:2], cards[2:4], cards[4:]
        ours, other = _value(yours, board), _value(theirs, board)
        low, high = sorted((ours.category, other.category))
        if low >= least and high - low <= widest and _lead(ours, other) == wanted:
            return yours, theirs, board


def _value(hole: Cards, board: Cards) -> HandValue:
    value = best_hand(Ranking.HIGH, hole, board)
    assert value
    return value


def _lead(ours: HandValue, other: HandValue) -> int:
    return (ours.strength > other.strength) - (ours.strength < other.strength)


def _named(value: HandValue) -> str:
    name = hand_name(value).lower()
    is_counted = value.category in (Category.TWO_PAIR, Category.THREE_OF_A_KIND)
    is_bare = is_counted or value.category in (Category.HIGH_CARD, Category.FOUR_OF_A_KIND)
    return name if is_bare else f"a {name}"


def _heads_up(yours: Cards, theirs: Cards, board: Cards, behind: int, *moves: Move) -> HandRecord:
    """Played to the turn, where they have so many chips behind; and then on by the moves."""
    line, part = new_line([(_POT / 2 + behind) / BIG_BLIND, 100]), _POT // 4
    played = (
        *(Deal(THEM, theirs), Deal(YOU, yours), RaiseTo(YOU, part), CheckOrCall(THEM)),
        *(DealBoard(board[:3]), RaiseTo(THEM, part), CheckOrCall(YOU), DealBoard(board[3:4])),
    )
    return replace(line, moves=(*played, *moves), hero=YOU)


# Outs and pot odds


def outs_puzzle(yours: Cards, theirs: Cards, board: Cards, rng: Random) -> Puzzle:
    """The wrong counts are far enough off that one card overlooked does not cost a life."""
    outs, step = _rivers(yours, theirs, board)[1], rng.choice((3, 4))
    lowest = rng.choice([low for n in range(_OFFERED) if (low := len(outs) - n * step) > 0])
    counts = range(lowest, lowest + _OFFERED * step, step)
    return Puzzle(
        topic=PuzzleTopic.OUTS,
        record=_heads_up(yours, theirs, board, _POT, RaiseTo(THEM, _POT)),
        question="How many outs?",
        story="Count the river cards that win you the pot.",
        options=tuple(PuzzleOption(counted(n, "out"), n == len(outs)) for n in counts),
        why=_outs_in_words(yours, board, outs),
        outs=outs,
    )


def pot_odds_puzzle(yours: Cards, theirs: Cards, board: Cards, bet: int) -> Puzzle:
    """They are all in, so no later bet can make up for a bad price."""
    outs = _rivers(yours, theirs, board)[1]
    odds = Odds(_POT + bet, bet, len(outs) / UNSEEN)
    return Puzzle(
        topic=PuzzleTopic.POT_ODDS,
        record=_heads_up(yours, theirs, board, bet, RaiseTo(THEM, bet)),
        question="Is the price right?",
        story=f"They are all in: ${bet} to win ${_POT + bet}, with one card to come.",
        options=(
            PuzzleOption("Fold", odds.call_ev <= 0, play=Fold(YOU)),
            PuzzleOption(f"Call ${bet}", odds.call_ev >= 0, play=CheckOrCall(YOU)),
        ),
        why=f"{counted(len(outs), 'out')} in {UNSEEN} cards is {odds.equity:.0%}, "
        f"and ${bet} to win ${_POT + bet} needs {odds.needed:.0%}.",
        outs=outs,
    )


def _a_price(rng: Random) -> Puzzle:
    side = rng.choice((1, -1))
    while True:
        hands = _a_draw(rng)
        equity = len(_rivers(*hands)[1]) / UNSEEN
        gaps = {bet: side * (equity - Odds(_POT + bet, bet, equity).needed) for bet in _BETS}
        if clear := sorted(
            (bet for bet in _BETS if gaps[bet] >= CLEAR_PRICE), key=gaps.__getitem__
        ):
            return pot_odds_puzzle(*hands, rng.choice(clear[:2]))


def _a_draw(rng: Random) -> tuple[Cards, Cards, Cards]:
    """You are behind with a straight or flush draw, and no river splits the pot."""
    least, most = rng.choice(_OUTS)
    while True:
        cards = tuple(rng.sample(FULL_DECK, 8))
        yours, theirs, board = cards[:2], cards[2:4], cards[4:]
        if len(set(map(rank_of, board))) < len(board):
            continue
        ours = _value(yours, board)
        if draws_of(ours, yours, board, None).name:
            other = _value(theirs, board)
            if other.category > ours.category:
                rivers = _rivers(yours, theirs, board)
                if not rivers[0] and least <= len(rivers[1]) <= most:
                    return yours, theirs, board


def _rivers(yours: Cards, theirs: Cards, board: Cards) -> dict[int, Cards]:
    """The cards that win for you (1), that split the pot (0) and that lose (-1)."""
    rivers: dict[int, Cards] = dict.fromkeys((1, 0, -1), ())
    for card in reversed(FULL_DECK):
        if card not in yours + theirs + board:
            rivers[_lead(_value(yours, (*board, card)), _value(theirs, (*board, card)))] += (card,)
    return rivers


def _outs_in_words(yours: Cards, board: Cards, outs: Cards) -> str:
    made = Counter(_value(yours, (*board, card)).category for card in outs)
    parts = []
    for category in sorted(made, reverse=True):
        name = category_name(category).lower()
        parts.append(
            f"{made[category]} for {name if 'kind' in name or 'two' in name else f'a {name}'}"
        )
    return f"Only these beat their hand: {', '.join(parts)}."


# Groups


def group_puzzle(rng: Random) -> Puzzle:
    """No two groups on offer are neighbours, and each comes with examples to judge by."""
    groups = shipped_groups()
    order = (*groups.numbers, NO_GROUP)
    hands = {group: [h for h in STARTING_HANDS if groups.of(h) == group] for group in order}
    spreads = [
        [order[place] for place in places]
        for places in combinations(range(len(order)), _OFFERED)
        if all(b - a > 1 for a, b in pairwise(places))
    ]
    offered = rng.choice(spreads)
    right = rng.choice(offered)
    hand = rng.choice(hands[right])
    run = groups.run_of(hand).hands
    reach = f" So is its row from {run[0]} down to {run[-1]}." * (len(run) > 1)
    return Puzzle(
        topic=PuzzleTopic.GROUPS,
        record=holding(new_line([100] * 6), rng.choice(COMBOS_OF[hand])[::-1]),
        question="Which group?",
        story="Group 1 is the strongest. Find the hands most like yours.",
        options=tuple(
            PuzzleOption(group_name(g), g == right, _examples(hands[g], hand), digit=g)
            for g in offered
        ),
        why=f"{starting_hand_name(hand)} is in {group_name(right).lower()}.{reach}",
    )


def _examples(hands: list[StartingHand], asked: StartingHand) -> str:
    """The two that are most like the hand, so that it is plain which company it keeps."""

    def distance(hand: StartingHand) -> int:
        high, low = (abs(RANKS.index(hand[n]) - RANKS.index(asked[n])) for n in range(2))
        return 20 * (kind_of(hand) != kind_of(asked)) + 2 * high + low

    return ", ".join(sorted((hand for hand in hands if hand != asked), key=distance)[:2])
