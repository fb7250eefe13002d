"""Following the advice is never graded a mistake, and does not lose money."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, product

from game.cards.group_file import shipped_groups
from game.jobs import Progress
from game.players.house import HousePlayer
from game.players.lineup import HintFollower
from game.players.temperament import Temperament
from game.room.simulation import Match, simulate
from game.room.table_files import load_table
from game.room.tally import PlayerStats
from game.rules.moves import PlayerAction
from game.rules.variants import HOLDEM
from game.strategy.decision_point import DecisionPoint
from game.study.advisor.at_table import TableTurn
from game.study.advisor.form import AdvisorForm, Tab
from game.study.coach.explanation import sharpening
from game.study.coach.grading import judge
from game.study.coach.wording import play_name
from tools.matches.matches import SEED, endless_deals, heading, judged, kept, result, row

SESSIONS = 10  # at each table, of so many decisions
DECISIONS = {
    "nolimit": 40,
    "california": 60,
    **dict.fromkeys(("omaha", "omaha8", "shortdeck", "stud", "razz"), 20),
}
MATCHES = {"nolimit": 10, "california": 6}  # of 50 decks each, played from every seat
DECKS = 50
_RIVALS = [HousePlayer(Temperament(level)) for level in (3, 1, 5, 2, 4)]


def following(_jobs: int) -> Iterator[str]:
    yield "## Following the advice\n"
    yield "A player follows the hint against house players of every level, in short sessions."
    yield "The coach grades both the hint's first answer and its last. At Hold’em the advisor"
    yield "is asked too, on each of its tabs in turn, and must lead with the same play.\n"
    yield heading("table", "decisions", "after the first round", "flagged", "advisor differs")
    totals: dict[str, Counter[str]] = {table: Counter() for table in DECISIONS}
    for seed, table in product(range(SEED, SEED + SESSIONS), DECISIONS):
        totals[table] += kept(f"following {table} {seed}", partial(_followed, table, seed))
    for table, found in totals.items():
        faults = (judged(str(found[key]), not found[key]) for key in ("flagged", "differs"))
        yield row(f"`{table}`", SESSIONS * DECISIONS[table], found["later"], *faults)


def against_level_three(jobs: int) -> Iterator[str]:
    yield "## The hint against level 3\n"
    yield "One seat always takes the hint's first and quickest answer, and level 3 has all the"
    yield "others. Big blinds per hundred hands, with the 95% margin, on duplicate deals with"
    yield f"all-ins adjusted. Its reads start afresh every {DECKS} hands. It must not be behind.\n"
    yield heading("table", "seats", "hands", "bb/100")
    for name, matches in MATCHES.items():
        table, total = load_table(name), PlayerStats()
        players = ("hint", *["level3"] * (table.seats - 1))
        match = Match(
            table=table,
            hands=DECKS * table.seats,
            seed=SEED,
            players=players,
            duplicate=True,
            adjusted=True,
        )
        for seed in range(SEED, SEED + matches):
            total += kept(f"hint {name} {seed}", partial(_played, replace(match, seed=seed), jobs))
        yield row(
            f"`{name}`", table.seats, f"{total.hands:,}", judged(result(total), total.bb100 >= 0)
        )


def _played(match: Match, jobs: int) -> PlayerStats:
    return simulate(match, jobs).tallies["hint"]


def _followed(table: str, seed: int) -> Counter[str]:
    found: Counter[str] = Counter()
    for number, decision in enumerate(islice(hints_decisions(table, seed), DECISIONS[table])):
        plays = [analysis.best.action for analysis in sharpening(decision, Progress())]
        found["later"] += decision.view.street > 0
        found["flagged"] += any(judge(decision, play).is_flagged for play in set(plays))
        found["differs"] += not _advisor_agrees(decision, plays, number)
    return found


def _advisor_agrees(decision: DecisionPoint, plays: list[PlayerAction], number: int) -> bool:
    view = decision.view
    if view.setup.variant != HOLDEM:
        return True
    tabs = [Tab.CALL, Tab.RAISE, Tab.BLUFF, *[Tab.OPEN] * (not view.street)]
    turn = TableTurn(decision, {player.seat: "Someone" for player in view.players})
    form = replace(AdvisorForm.at_table(turn), tab=tabs[number % len(tabs)])
    leads = [advice.headline for advice in form.answers(shipped_groups(), Progress())]
    return leads == [f"{play_name(view, play)}." for play in plays]


def hints_decisions(name: str, seed: int) -> Iterator[DecisionPoint]:
    """Without end, of a player in seat 0 who follows the quickest hint."""
    for dealer in endless_deals(load_table(name), seed):
        while options := dealer.hand.options:
            decision = dealer.decision_point(options.seat)
            if options.seat:
                dealer.act(_RIVALS[options.seat % len(_RIVALS)].decide(decision))
            else:
                yield decision
                dealer.act(HintFollower().decide(decision))
