"""One run. It is handed its puzzles and told how much time has passed, so it needs no window."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import ceil, prod

from game.rng import Rng
from game.study.arcade.puzzle import Puzzle, PuzzleOption
from game.study.arcade.rules import PERKS_OFFERED, ArcadeRound, ArcadeRules, Perk
from game.study.medals import Medal


class RunPhase(StrEnum):
    DEALING = "dealing"
    ASKING = "asking"
    ANSWERED = "answered"
    PICKING = "picking"  # a perk, between rounds
    OVER = "over"


@dataclass(frozen=True, slots=True)
class PuzzleReply:
    puzzle: Puzzle
    given: PuzzleOption | None  # None when the time ran out, or the hand was passed
    seconds: float
    points: int = 0
    speed_bonus: int = 0  # the part of the points that speed earned
    is_passed: bool = False

    @property
    def is_right(self) -> bool:
        return self.given is not None and self.given.is_right

    @property
    def why(self) -> str:
        return (self.given and self.given.why_not) or self.puzzle.why

    @property
    def is_missed(self) -> bool:
        return not (self.is_right or self.is_passed)


class ArcadeRun:
    def __init__(self, rules: ArcadeRules, seed: int) -> None:
        self.rules, self.seed = rules, seed
        self.phase = RunPhase.DEALING
        self.round_number = self.hand_number = 0  # both from 0
        self.lives = self.most_lives = rules.lives
        self.score = self.combo = self.best_combo = self.bosses_beaten = 0
        self.flawless_bonus = self.life_bonus = 0  # as last paid
        self.shields = self.hints = self.passes = 0
        self.time_bank = 0.0
        self.perks: list[Perk] = []
        self.replies: list[PuzzleReply] = []
        self.puzzle: Puzzle | None = None
        self.struck_out: PuzzleOption | None = None
        self.was_paused = False  # during the hand that is being asked
        self._thought = 0.0

    # Where it stands

    @property
    def round(self) -> ArcadeRound:
        return self.rules.rounds[self.round_number]

    @property
    def is_boss_hand(self) -> bool:
        return self.hand_number == self.round.hands

    @property
    def this_round(self) -> list[PuzzleReply]:
        earlier = self.rules.rounds[: self.round_number]
        return self.replies[sum(each.hands + 1 for each in earlier) :]

    @property
    def is_cleared(self) -> bool:
        is_last = self.round_number == len(self.rules.rounds) - 1
        return is_last and self.lives > 0 and len(self.this_round) > self.round.hands

    @property
    def is_finished(self) -> bool:
        """From the moment of its last answer."""
        return self.is_cleared or not self.lives

    @property
    def medal(self) -> Medal:
        return Medal.earned(self.score, self.rules.medals)

    @property
    def clock(self) -> float:
        """The seconds allowed for this hand. They shrink through the round."""
        first, last = self.round.seconds
        seconds = first + (last - first) * self.hand_number / max(1, self.round.hands - 1)
        if self.is_boss_hand:
            seconds = first + self.rules.boss_seconds
        return (seconds + sum(p.seconds for p in self.perks)) * self._times(lambda p: p.clock)

    @property
    def seconds_left(self) -> float:
        return max(0, self.clock - self._thought)

    @property
    def combo_step(self) -> int:
        return ceil(self.rules.combo_step / self._times(lambda perk: perk.combo_speed))

    @property
    def top_multiplier(self) -> int:
        return self.rules.top_multiplier + sum(perk.top_multiplier for perk in self.perks)

    @property
    def multiplier(self) -> int:
        return min(self.top_multiplier, 1 + self.combo // self.combo_step)

    @property
    def shows_price(self) -> bool:
        return any(perk.shows_price for perk in self.perks)

    # A hand

    def ask(self, puzzle: Puzzle) -> None:
        assert self.phase is RunPhase.DEALING
        self.puzzle, self.phase = puzzle, RunPhase.ASKING
        self._thought, self.struck_out, self.was_paused = 0, None, False

    def tick(self, seconds: float) -> PuzzleReply | None:
        """Let time pass. A hand that runs out, and empties the time bank, gives its miss."""
        if self.phase is not RunPhase.ASKING:
            return None
        overdrawn = seconds - self.seconds_left
        self._thought += seconds
        if overdrawn < 0:
            return None
        self.time_bank = max(0, self.time_bank - overdrawn)
        return None if self.time_bank else self._miss(None)

    def answer(self, given: PuzzleOption) -> PuzzleReply:
        assert self.phase is RunPhase.ASKING and self.puzzle
        if not given.is_right:
            return self._miss(given)
        points, bonus = (0, 0) if self.was_paused else self._worth()
        self.score += points + bonus
        self.combo += not self.was_paused
        self.best_combo = max(self.best_combo, self.combo)
        if self.is_boss_hand:
            self.bosses_beaten += 1
            if any(perk.boss_heals for perk in self.perks) and not self.was_paused:
                self.lives = min(self.most_lives, self.lives + 1)
        return self._close(PuzzleReply(self.puzzle, given, self._thought, points + bonus, bonus))

    def pause(self) -> None:
        """A hand once seen can be thought over, so it scores nothing and ends the combo."""
        if self.phase is RunPhase.ASKING:
            self.was_paused, self.combo = True, 0

    @property
    def may_hint(self) -> bool:
        return self.phase is RunPhase.ASKING and self.hints > 0 and self.struck_out is None

    def hint(self) -> None:
        assert self.may_hint and self.puzzle
        wrong = [option for option in self.puzzle.options if not option.is_right]
        self.struck_out = Rng(self.seed).child("hint", len(self.replies)).generator().choice(wrong)
        self.hints -= 1

    @property
    def may_pass(self) -> bool:
        return self.phase is RunPhase.ASKING and self.passes > 0 and not self.is_boss_hand

    def pass_hand(self) -> PuzzleReply:
        assert self.may_pass and self.puzzle
        self.passes -= 1
        return self._close(PuzzleReply(self.puzzle, None, self._thought, is_passed=True))

    def carry_on(self) -> None:
        assert self.phase is RunPhase.ANSWERED
        if self.is_finished:
            self.phase = RunPhase.OVER
        elif self.is_boss_hand:
            self.phase = RunPhase.PICKING
        else:
            self.phase, self.hand_number = RunPhase.DEALING, self.hand_number + 1

    # Between rounds

    @property
    def perks_on_offer(self) -> list[Perk]:
        rng, perks = Rng(self.seed).child("perks", self.round_number).generator(), self.rules.perks
        shuffled = rng.sample(perks, len(perks))
        return [perk for perk in shuffled if perk not in self.perks][:PERKS_OFFERED]

    def pick(self, perk: Perk) -> None:
        assert self.phase is RunPhase.PICKING
        self.perks.append(perk)
        self.lives += perk.lives
        self.most_lives = max(self.most_lives, self.lives)
        self.shields += perk.shields
        self.hints += perk.hints
        self.passes += perk.passes
        self.time_bank += perk.time_bank
        self.phase, self.round_number, self.hand_number = RunPhase.DEALING, self.round_number + 1, 0

    # Scoring

    def _times(self, factor: Callable[[Perk], float]) -> float:
        return prod(map(factor, self.perks))

    def _worth(self) -> tuple[int, int]:
        """The points for a right answer now, and the bonus for its speed."""
        points = self.round.points * self.multiplier * self._times(lambda perk: perk.points)
        if self.is_boss_hand:
            points *= self.rules.boss_points * self._times(lambda perk: perk.boss_points)
        share = self.rules.speed_bonus * self._times(lambda perk: perk.speed_bonus)
        return round(points), round(points * share * self.seconds_left / self.clock)

    def _miss(self, given: PuzzleOption | None) -> PuzzleReply:
        assert self.puzzle
        self.lives -= 1
        if self.shields and self.combo:
            self.shields -= 1
        else:
            self.combo = 0
        return self._close(PuzzleReply(self.puzzle, given, self._thought))

    def _close(self, reply: PuzzleReply) -> PuzzleReply:
        self.replies.append(reply)
        self.phase, rules = RunPhase.ANSWERED, self.rules
        if self.is_boss_hand:
            is_flawless = all(each.points or each.is_passed for each in self.this_round)
            bonus = rules.flawless_bonus * self.round.points * is_flawless
            self.flawless_bonus = round(bonus * self._times(lambda perk: perk.flawless_bonus))
            self.score += self.flawless_bonus
        if self.is_cleared:
            each_life = rules.life_bonus * self._times(lambda perk: perk.life_bonus)
            self.life_bonus = round(self.lives * each_life)
            self.score += self.life_bonus
        return reply
