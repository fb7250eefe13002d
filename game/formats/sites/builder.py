"""A transcript becomes a `HandRecord`, if our rules reach the payouts in its own text."""

from collections.abc import Sequence

from game.files import BadInput
from game.formats.record import HandRecord, HandSource, Settlement
from game.formats.sites.ledger import SiteLedger
from game.formats.sites.payouts import as_raked, differences, odd_chips_in_doubt
from game.formats.sites.play import KnownCards, Reenactment
from game.formats.sites.pokernow import POKERNOW, nicknames
from game.formats.sites.seating import BETS, Lineup, name_short_posts
from game.formats.sites.terms import currency_in, time_in, written
from game.formats.sites.transcript import Deed, Transcript
from game.names import printable
from game.rules.hand import Hand
from game.rules.setup import Betting, Blind, HandSetup, PlayerSetup, Rake, Seat, Stakes
from game.rules.view import TableFacts

_LONGEST_FACT = 80


def build(transcript: Transcript) -> HandRecord:
    name_short_posts(transcript)
    lineup = Lineup(transcript)
    ledger, cards = SiteLedger(transcript, lineup), KnownCards(transcript, lineup.variant)
    names = list(lineup.by_name)
    unit = _cents_a_chip(transcript, lineup, ledger)
    setup = _setup(transcript, lineup, ledger, unit)
    hand = Reenactment(transcript, setup, ledger, cards, unit).play()
    won = {names.index(name): cents // unit for name, cents in ledger.won.items()}
    hand = as_raked(hand, won)
    settlement = Settlement(
        over_the_cap={
            seat: over
            for seat, each in enumerate(lineup.players)
            if (over := each.stack // unit - setup.players[seat].stack)
        },
        odd_chips=differences(hand, won),
        cash_outs={names.index(name): cents // unit for name, cents in ledger.cash_outs.items()},
    )
    _check(hand, settlement, ledger, unit)
    record = HandRecord(
        setup=hand.setup,
        moves=tuple(hand.moves),
        names=dict(enumerate(_fit_to_show(transcript, names))),
        facts=TableFacts(chairs=len(names)),
        hero=_hero(transcript, cards, names),
        scale=100 // unit,
        source=_source(transcript, cards),
        settlement=settlement,
    )
    return record.played_as(hand)


def _cents_a_chip(transcript: Transcript, lineup: Lineup, ledger: SiteLedger) -> int:
    """The rules count whole chips, so a hand with cents in it is played in cents."""
    amounts = [told.said.amount for told in transcript.told]
    amounts += [each for player in lineup.players for each in (player.stack, player.blind)]
    amounts += [lineup.small_bet, lineup.big_bet, ledger.cap]
    return 1 if any(amount % 100 for amount in amounts) else 100


def _setup(transcript: Transcript, lineup: Lineup, ledger: SiteLedger, unit: int) -> HandSetup:
    if not lineup.small_bet:
        raise BadInput("it does not say what the stakes are")
    is_trimmed, ante = lineup.antes_are_equal, max(player.ante for player in lineup.players)
    players = tuple(
        PlayerSetup(
            seat=seat,
            stack=min(each.stack, ledger.cap or each.stack) // unit,
            ante=(ante if is_trimmed else each.ante + each.dead) // unit,
            blind=each.blind // unit,
            blind_kind=each.kind if each.blind else None,
        )
        for seat, each in enumerate(lineup.players)
    )
    stakes = Stakes(
        betting=lineup.betting,
        small_bet=lineup.small_bet // unit,
        big_bet=max(lineup.small_bet, lineup.big_bet) // unit,
        bring_in=_bring_in(transcript, lineup, unit),
        open_pair_doubles=True,  # rooms differ, and a history does not say
    )
    lacks_small_blind = all(player.kind is not Blind.SMALL for player in lineup.players)
    counts_it = lacks_small_blind and lineup.betting is Betting.POT_LIMIT
    return HandSetup(
        variant=lineup.variant,
        stakes=stakes,
        players=players,
        rake=Rake(drop=ledger.rake // unit),
        antes_trimmed=is_trimmed,
        dead_small_blind=lineup.big_blind // unit // 2 * counts_it,
        dead_money=ledger.dead_money // unit,
        runs=1 + max(told.said.run for told in transcript.told),
    )


def _bring_in(transcript: Transcript, lineup: Lineup, unit: int) -> int:
    """If the low card completed at once, the text does not tell, and any amount will do."""
    if not lineup.variant.has_up_cards:
        return 0
    bets = [(name, said) for _, name, said in transcript.told if said.deed in BETS]
    size = lineup.small_bet // 2
    if bets and bets[0][1].deed is Deed.BRING_IN:
        (name, posted), *others = bets
        size, player = posted.amount, lineup.by_name[name]
        if size + player.ante >= player.stack and others and others[0][1].deed is Deed.CALL:
            size = max(size, others[0][1].amount)  # it was short, and the first call shows its size
    if not 0 < size // unit < lineup.small_bet // unit:
        raise BadInput("its bring-in must be less than the small bet")
    return size // unit


def _check(hand: Hand, settlement: Settlement, ledger: SiteLedger, unit: int) -> None:
    """Each stack by the rules must be that by the text's own arithmetic."""
    stacks = hand.stacks
    for player, (name, put_in) in zip(hand.setup.players, ledger.put_in.items(), strict=True):
        won, odd = ledger.won.get(name, 0), settlement.odd_chips.get(player.seat, 0)
        if odd and abs(odd) > odd_chips_in_doubt(hand, player.seat):
            ours = written(won - odd * unit)
            raise BadInput(f"it pays {name} {written(won)}, but the rules pay {ours}")
        if (stacks[player.seat] + odd - player.stack) * unit != won - put_in:
            raise BadInput(f"{name} puts in {written(put_in)}, which the rules do not allow")


def _hero(transcript: Transcript, cards: KnownCards, names: Sequence[str]) -> Seat | None:
    """Whoever the text names, or the one player whose cards it gives at the deal."""
    seen = [name for name in cards.seen_from_the_start() if name in names]
    hero = transcript.heading.get("hero")
    if hero is None and transcript.books.deals_only_to_hero:
        hero = seen[0] if len(seen) == 1 else "Hero"
    return names.index(hero) if hero in seen else None


def _fit_to_show(transcript: Transcript, names: Sequence[str]) -> list[str]:
    plain = nicknames(names) if transcript.books is POKERNOW.books else names
    return [printable(name)[:_LONGEST_FACT] for name in plain]


def _source(transcript: Transcript, cards: KnownCards) -> HandSource:
    heading = transcript.heading
    is_tournament = "tournament" in heading
    currency = currency_in(f"{heading['game']} {heading.get('high', '')}")
    return HandSource(
        site=transcript.books.site,
        hand_id=printable(heading.get("id", ""))[:_LONGEST_FACT],
        table=printable(heading.get("table", "")).strip()[:_LONGEST_FACT],
        time=time_in(heading.get("time", "")),
        currency="" if is_tournament else currency or transcript.books.currency,
        is_tournament=is_tournament,
        unclaimed_cards=cards.dealt[""].get(0, ()),
    )
