"""What every kind of game must answer, and the answers that most of them share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from msgspec import structs

from game.cards.ranking import HandValue, best_hand
from game.names import clean_name
from game.players.temperament import Temperament
from game.room import cashier, seating
from game.room.cast import YOUR_PORTRAIT, Regular, regular_named
from game.room.events import ChipsBought, Ending, PlayerArrived, PlayerInfo, RoomEvent
from game.room.promotions import run_promotions
from game.room.state import Room, SeatedPlayer
from game.room.strangers import person_named
from game.room.table import SeatConfig, Table, TableStakes
from game.rules.events import PotAwarded
from game.rules.hand import Hand
from game.rules.setup import Chips, Seat
from game.rules.totals import seat_totals


class ModeStatus:
    """How a game is going, in codes and figures. Each mode has its own, and the window words it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StandingsRow:
    name: str
    portrait: str
    human: bool
    is_you: bool
    chips: Chips
    bought: Chips
    discount: int  # dollars saved at the morning's prices; no part of `net`
    prize: int
    net: int | None  # None while their chips are not yet money
    best_hand: HandValue | None
    biggest_pot: Chips


class GameMode(ABC):
    """A mode keeps nothing itself. What it must remember is in the room, and is saved with it."""

    allows_rebuys = False
    chips_are_money = True  # so there can be a rake and promotions, and results are in dollars
    deals_by_itself = False
    plays_to_a_finish = False  # even with every human out
    sets_levels = False  # of the opponents, who then wear them on their plates

    # Stakes and prizes

    def stakes(self, room: Room) -> TableStakes:
        """For the hand now due."""
        return room.table.stakes

    def hands_per_level(self, table: Table) -> int | None:
        """None where the stakes never rise."""
        return None

    def prize_shares(self, table: Table) -> tuple[int, ...]:
        """Percentages of the entries, from first place down."""
        return ()

    # Sitting down

    def open(self, room: Room, your_name: str, buy_in: Chips | None) -> None:
        """Fill the seats of an empty room."""
        (you, yours), *others = seating.first_seats(room.table).items()
        name = clean_name(yours.name) or your_name
        room.chairs[you] = SeatedPlayer(name=name, portrait=YOUR_PORTRAIT, human=True)
        self.sell_chips(room, you, self.humans_chips(room.table, buy_in))
        for seat, config in others:
            self.seat_newcomer(room, seat, config, buy_in)

    def seat_newcomer(
        self, room: Room, seat: Seat, config: SeatConfig | None = None, buy_in: Chips | None = None
    ) -> PlayerArrived:
        """Put a regular or a stranger in the chair, in place of whoever is there."""
        config = config or SeatConfig(seat + 1)
        rng = room.rng("newcomer", seat).generator()
        person, temperament = self._newcomer(room, config, rng)
        chips = (
            self.humans_chips(room.table, buy_in) if config.human else self.house_chips(room, rng)
        )
        room.chairs[seat] = SeatedPlayer(
            name=clean_name(config.name) or person.name,
            portrait=person.face,
            human=config.human,
            temperament=temperament,
            bot=config.bot,
            sat_down_at=room.hands_played,
        )
        self.sell_chips(room, seat, chips)
        return PlayerArrived(PlayerInfo.of(seat, room[seat]))

    def _newcomer(self, room: Room, config: SeatConfig, rng: Random) -> tuple[Regular, Temperament]:
        if name := clean_name(config.name):
            return person_named(name), config.temperament or self.temperament_for(room, name, rng)
        if config.temperament:
            return seating.stranger_for(room, config.temperament, rng), config.temperament
        wanted, company = self.draw_temperament(room, rng), room.table.house.temperaments
        if self.sets_levels or company in ("random", "alike"):
            person = seating.someone_for(room, wanted, rng)
        elif company == "usual":
            person = seating.any_regular(room, rng)
        else:
            person = seating.regular_in_the_style(room, wanted, rng)
        return person, (company == "usual" and person.temperament) or wanted

    def seat_replacement(self, room: Room, seat: Seat) -> PlayerArrived:
        """A replacement plays as the seat was set to, under a name of its own."""
        config = room.table.seat_configs.get(seat, SeatConfig(seat + 1))
        return self.seat_newcomer(room, seat, structs.replace(config, name="", human=False))

    def replace_opponent(self, room: Room, seat: Seat) -> list[RoomEvent]:
        return [seating.cash_out(room, seat), self.seat_replacement(room, seat)]

    def humans_chips(self, table: Table, wanted: Chips | None) -> Chips:
        return wanted or table.buy_in.default

    def house_chips(self, room: Room, rng: Random) -> Chips:
        return room.table.buy_in.house

    def temperament_for(self, room: Room, name: str, rng: Random) -> Temperament:
        regular = regular_named(name) if room.table.house.temperaments == "usual" else None
        return (regular and regular.temperament) or self.draw_temperament(room, rng)

    def draw_temperament(self, room: Room, rng: Random) -> Temperament:
        """What the table calls for next."""
        return seating.draw_temperament(room.table.house, rng)

    # Buying chips

    def sell_chips(self, room: Room, seat: Seat, chips: Chips) -> ChipsBought:
        return cashier.sell_chips(room, seat, chips)

    def short_humans(self, room: Room) -> list[Seat]:
        """Those who must buy chips or leave before the next deal."""
        return []

    def give_up(self, room: Room, seat: Seat) -> list[RoomEvent]:
        """A human leaves for good. The game is over when the last of them has gone."""
        if room.humans == [seat]:
            return [seating.end_game(room, Ending.OUT_OF_CHIPS)]
        return [seating.vacate(room, seat)]

    # Between hands

    def after_hand(self, room: Room, hand: Hand) -> Iterator[RoomEvent]:
        """What follows a settled hand in a real game, and never in a simulation."""
        final_hands = _final_hands(room, hand)
        for seat, totals in seat_totals(hand.events).items():
            _keep_bests(room[seat], totals.won, final_hands.get(seat))
        if self.chips_are_money:
            awards = [event for event in hand.events if isinstance(event, PotAwarded)]
            yield from run_promotions(room, awards, final_hands)
        yield from self.move_on(room, {each.seat: each.stack for each in hand.setup.players})

    @abstractmethod
    def move_on(self, room: Room, began_with: Mapping[Seat, Chips]) -> Iterator[RoomEvent]:
        """Who leaves, who comes, and whether the game is over, given the stacks before the hand."""

    # Changes under a game in progress

    def fixed_terms(self, table: Table) -> tuple[object, ...]:
        """What cannot change without a restart."""
        return ()

    def table_changed(self, room: Room, old: Table) -> None:  # noqa: B027
        """The room has a new table, between hands."""

    def referee(self, room: Room) -> None:  # noqa: B027
        """Called after every step of a game, to note anything that bears on its record."""

    # Results

    @abstractmethod
    def status(self, room: Room) -> ModeStatus: ...

    def standings(self, room: Room) -> list[StandingsRow]:
        """The leader first."""
        everyone = sorted([*room.seated.values(), *room.gone], key=lambda player: -player.net)
        return [standings_row(room, player, player.net) for player in everyone]

    def high_score(self, room: Room) -> Chips | None:
        """What this game offers for its table's record, if anything."""
        return None


def standings_row(
    room: Room, player: SeatedPlayer, net: int | None, prize: int = 0
) -> StandingsRow:
    return StandingsRow(
        name=player.name,
        portrait=player.portrait,
        human=player.human,
        is_you=player.is_you,
        chips=player.stack,
        bought=player.bought,
        discount=player.discount,
        prize=prize,
        net=net,
        best_hand=best_hand(room.table.variant.rankings[0], player.best_hand),
        biggest_pot=player.biggest_pot,
    )


def _final_hands(room: Room, hand: Hand) -> dict[Seat, HandValue]:
    """The five-card hands that count for prizes and personal bests."""
    variant = hand.setup.variant
    alone = len(room.humans) < 2  # among friends, a prize must not name a hand that nobody saw
    values = {
        seat: variant.value(variant.rankings[0], hand.cards_of(seat), hand.board)
        for seat, totals in seat_totals(hand.events).items()
        if totals.showed_down or (alone and not totals.folded)
    }
    return {seat: value for seat, value in values.items() if value and len(value.cards) == 5}


def _keep_bests(player: SeatedPlayer, won: Chips, hand: HandValue | None) -> None:
    player.biggest_pot = max(player.biggest_pot, won)
    if hand and player.human:
        best = best_hand(hand.ranking, player.best_hand)
        if best is None or hand.strength > best.strength:
            player.best_hand = hand.cards
