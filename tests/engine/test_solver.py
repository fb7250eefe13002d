import json
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

import game
from game.cards.card import parse_cards
from game.cards.range_reader import parse_range
from game.cards.starting import COMBOS
from game.engine.cardsets import COMBO_CARDS, COMBO_SETS, card_set, weight_met
from game.engine.solver.betting_tree import (
    ALL_IN,
    FOLD,
    RIVER_SIZES,
    BetSizes,
    NodeKind,
    TreeTooLarge,
)
from game.engine.solver.plain import PlainSolution, solve_plainly
from game.engine.solver.plain_tree import CHANCE, FOLDED, SHOWDOWN, Hands, PlainNode, grow
from game.engine.solver.plan import SolvePlan
from game.engine.solver.sampling import RiverSample, RunoutSample
from game.engine.solver.solution import (
    QUICK,
    Effort,
    Solution,
    solve,
)
from game.engine.solver.subgame import Subgame, combo_weights
from game.engine.values import hand_values
from game.files import BadInput
from game.jobs import Cancelled, Progress
from game.rules.setup import Betting, Stakes
from game.rules.variants import HOLDEM

RAISER, CALLER = "99+,AJs+,KQs,AQo+,76s,A5s", "QQ-55,AQs-A8s,KTs+,QJs,T9s,98s,KQo"
TWO_SIZES = BetSizes(bets=(0.33, 0.75), raises=(0.6, ALL_IN))


def spot(board, first=RAISER, second=CALLER, pot=100, stack=300, **more):
    ranges = tuple(combo_weights(parse_range(text)) for text in (first, second))
    return Subgame(parse_cards(board), ranges, pot, stack, **more)


def combo(text):
    return COMBOS.index(tuple(sorted(parse_cards(text))))


def random_spot(seed, cards):
    """Odd seeds hold whole starting hands on two suits, so that the other two are equivalent."""
    rng = np.random.default_rng(seed)
    deck = [card for card in range(52) if seed % 2 == 0 or card % 4 < 1 + seed % 4 // 2]
    board = tuple(rng.choice(deck, cards, replace=False).tolist())
    if seed % 2:
        hands = rng.choice(["AA", "TT", "55", "AKs", "QJs", "87s", "A4s", "K9o"], (2, 3))
        texts = [",".join(f"{hand}:{rng.uniform(0.1, 1):.2f}" for hand in set_) for set_ in hands]
        ranges = tuple(combo_weights(parse_range(text)) for text in texts)
    else:
        shared = rng.random(1326) < 6 / 1326
        ranges = tuple(rng.random(1326) * (shared | (rng.random(1326) < 0.01)) for _ in range(2))
    stakes = Stakes(betting=list(Betting)[seed % 3], small_bet=10, big_bet=20)
    sizes = {
        5: BetSizes(tuple(rng.uniform(0.2, 1.5, 4)), (0.5, ALL_IN)),
        4: BetSizes(tuple(rng.uniform(0.2, 1.5, 2)), most_bets=2),
        3: BetSizes((1.0,), most_bets=1),
    }[cards]
    stack = int(rng.integers(30, 400)) if cards > 3 else 10
    return Subgame(board, ranges, int(rng.integers(20, 120)), stack, stakes=stakes, sizes=(sizes,))


class Oracle:
    """The same game for the plain kernel: every card is dealt, and a line has cards in it."""

    def __init__(self, subgame):
        self.combos = np.flatnonzero(subgame.weights.any(axis=0))
        self.ranges, self.pot = subgame.weights[:, self.combos], subgame.pot
        self.at, boards = {(): (subgame.betting.grow(), (), ())}, {}

        def node_after(line):
            node, actions, dealt = self.at[line]
            board = boards.setdefault(subgame.board + dealt, len(boards))
            stake = subgame.pot / 2 + node.earlier
            if node.kind is NodeKind.FOLDED:
                lost = stake + node.bets[node.player]
                return PlainNode(FOLDED, stake=lost if node.player else -lost, board=board)
            if node.kind is NodeKind.SHOWDOWN:
                return PlainNode(SHOWDOWN, stake=stake + node.bets[0], board=board)
            if node.kind is NodeKind.DEAL:
                stub = tuple(card for card in range(52) if card not in subgame.board + dealt)
                for card in stub:
                    self.at[*line, card] = node.next_street, actions, (*dealt, card)
                return PlainNode(CHANCE, stub, 1 / (len(stub) - 4), board)
            for action, child in node.children.items():
                self.at[*line, action] = child, (*actions, action), dealt
            return PlainNode(node.player, tuple(node.children), board=board)

        self.tree = grow(node_after)
        strengths = np.array([self._strengths(board) for board in boards])
        self.hands = Hands.of(COMBO_CARDS[self.combos], strengths)
        self.decisions = [line for line, (node, *_) in self.at.items() if node.children]

    def _strengths(self, board):
        if len(board) < 5:
            return (COMBO_SETS[self.combos] & card_set(board) == 0).astype(np.int64)
        return hand_values(HOLDEM, COMBO_SETS[self.combos], card_set(board))[0]

    def playing(self, frequencies_at):
        strategy = np.ones((len(self.tree.places), len(self.combos)), np.float32)
        for line in self.decisions:
            strategy[self.tree.rows(line)] = frequencies_at(*self.at[line])
        return PlainSolution(self.tree, self.hands, self.ranges.astype(np.float32), strategy, 0)


@pytest.mark.parametrize(("cards", "seed"), [(5, n) for n in range(6)] + [(4, n) for n in range(4)])
def test_the_plain_kernel_finds_the_same_values_in_a_random_game(cards, seed):
    subgame = random_spot(seed, cards)
    solution, oracle = solve(subgame, Effort(25)), Oracle(subgame)
    plain = oracle.playing(lambda _, *at: solution.strategy_at(*at).frequencies[:, oracle.combos])

    assert solution.exploitability == pytest.approx(plain.exploitability / subgame.pot, abs=1e-4)
    compared = 0
    for line in oracle.decisions[:: 1 + len(oracle.decisions) // 40]:
        node, *at = oracle.at[line]
        here = solution.strategy_at(*at)
        met = weight_met(here.ranges[1 - node.player])
        held = ((here.ranges[node.player] > 1e-6) & (met > 0.05 * met.max() + 1e-6))[oracle.combos]
        put_in = subgame.pot / 2 + node.earlier + node.bets[node.player]
        expected = plain.step_values(line, node.player) + put_in
        assert here.evs[:, oracle.combos[held]] == pytest.approx(expected[:, held], abs=0.05)
        compared += held.sum()
    assert compared > 20


@pytest.mark.parametrize(("cards", "seed"), [(5, 6), (5, 7), (4, 8), (4, 9)])
def test_the_plain_kernel_solves_a_random_game_to_the_same_value(cards, seed):
    subgame = random_spot(seed, cards)
    oracle = Oracle(subgame)
    plain = solve_plainly(oracle.tree, oracle.hands, oracle.ranges, within=0.001 * subgame.pot)
    solution = solve(subgame, Effort(target=0.0002))
    assert solution.exploitability <= 0.0002
    assert solution.ev[0] == pytest.approx(0.5 + plain.value(0) / subgame.pot, abs=0.001)


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_the_plain_kernel_agrees_on_the_best_reply_to_random_play_on_a_flop(seed):
    subgame = random_spot(seed, 3)
    plain = Oracle(subgame).playing(lambda node, *_: 1 / len(node.children))
    expected = plain.exploitability / subgame.pot
    assert Solution(subgame).exploitability == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("board", ["Jd8d4d", "Jd8d4c", "8d8h4c", "8d8h8c", "Jd8d4d2d", "Jd8hJh8d"])
def test_with_no_chips_behind_each_range_wins_its_exact_equity(board):
    exact = game.equity([RAISER, CALLER], board, exact=True).players[0].equity
    assert solve(spot(board, stack=0), Effort(1)).ev[0] == pytest.approx(exact, abs=1e-5)


def test_a_rough_solve_gives_no_share_that_is_proven_wrong():
    subgame = random_spot(59, 5)  # after 15 iterations, the first player wins 129% from the second
    rough, true_share = solve(subgame, Effort(15)), solve(subgame, Effort(500)).ev[0]
    least, most = rough.ev_bounds
    assert 0 <= least <= true_share <= most <= 1
    assert least < rough.ev[0] < most


def test_equivalent_suits_save_memory_and_change_no_value():
    even = spot("Jd8d4d2d")
    uneven = replace(even, ranges=(even.ranges[0] * np.linspace(1, 1.001, 1326), even.ranges[1]))
    assert (
        SolvePlan(even, Effort().sample, None).bytes
        < 0.7 * SolvePlan(uneven, Effort().sample, None).bytes
    )
    first, second = (solve(each, Effort(target=0.0003)).ev[0] for each in (even, uneven))
    assert first == pytest.approx(second, abs=0.0006)


def test_the_reference_rivers_and_turns(shared_data):
    reference = json.loads((shared_data / "solver-reference.json").read_text(encoding="utf-8"))
    trees = {"simple": BetSizes(), "river_command": RIVER_SIZES}
    for each in reference["spots"] + reference["other_trees"]:
        if len(each["board"]) > 6 and each["tree"] in trees:
            chips, sizes = (each["pot"], each["stack"]), (trees[each["tree"]],)
            subgame = spot(each["board"], *each["ranges"], *chips, sizes=sizes)
            solution = solve(subgame, Effort(target=0.0005))
            assert solution.ev == pytest.approx(each["ev"], abs=0.0005), each["name"]


@pytest.mark.parametrize("board", ["Ks7h2d", "Ks7s2d9c"])
def test_threads_change_no_result(board):
    subgame = spot(board, "30%", "40%", sizes=(TWO_SIZES, BetSizes()))
    effort = Effort(6, sample=RunoutSample(8, 2))
    one, three = (solve(subgame, effort, threads=threads) for threads in (1, 3))
    assert one.ev == three.ev
    assert np.array_equal(one.strategy_at((0,)).evs, three.strategy_at((0,)).evs)


def test_improving_in_steps_equals_solving_at_once():
    whole, stepped = solve(spot("Ks7h2d9c"), Effort(30)), solve(spot("Ks7h2d9c"), Effort(10))
    rough = stepped.exploitability
    stepped.strategy_at((0, 0), parse_cards("2c"))
    stepped.improve(20)
    assert stepped.exploitability == whole.exploitability < rough


def test_the_nuts_win_the_pot_and_the_bet_by_calling():
    solution = solve(spot("Ks7h2d9c4s", "KK,QJs", "KK,AA", played=(60,)), Effort(100))
    facing = solution.strategy_at((60,))
    assert (facing.player, facing.pot, facing.bets) == (1, 160, (60, 0))
    assert facing.evs[:2, combo("KdKh")] == pytest.approx([0, 160], abs=0.01)
    assert facing.frequencies[:, combo("AdAh")].sum() == pytest.approx(1)
    assert not facing.frequencies[:, combo("QdQh")].any()


def test_a_size_really_bet_takes_the_place_of_the_nearest():
    solution = Solution(spot("Ks7h2d9c", sizes=(TWO_SIZES,), played=(0, 80, 900)))
    assert solution.actions_at(()) == (0, 33, 75)
    assert solution.actions_at((0,)) == (0, 33, 80)
    assert solution.actions_at((0, 80, 900)) == (FOLD, 300)


def test_every_hand_takes_the_real_action_a_little_so_that_the_reply_is_trained():
    subgame = spot("Ks7h2d9c4s", "QJs,AA,88", "KK,TT,65s", played=(200,), least_frequency=0.04)
    solution = solve(subgame, Effort(300))
    opening, reply = solution.strategy_at(), solution.strategy_at((200,))
    overbets = opening.frequencies[opening.actions.index(200), opening.deals > 0]
    assert overbets.min() == pytest.approx(0.02, abs=0.001)
    assert reply.frequencies[0, combo("KdKh")] < 0.001


def test_play_that_is_held_stays_and_is_exploited():
    always = {(): {100: np.ones(1326)}}
    subgame = spot("Qs9h7d4c2s", "QQ,33", "KK", stack=100, held=always)
    solution = solve(subgame, Effort(target=0.0001))
    assert solution.strategy_at().range_frequencies == pytest.approx([0, 1])
    assert solution.strategy_at((100,)).range_frequencies == pytest.approx([0, 1], abs=0.001)
    assert solution.ev[0] == pytest.approx((3 * 2 - 6) / 9, abs=0.001)  # 3 sets and 6 bluffs


def test_a_start_in_mid_street_takes_the_ranges_as_they_are_then():
    subgame = spot("Qs9h7d4c2s", "KK", "QQ,33", played=(0, 300), start=2)
    facing = solve(subgame, Effort(50)).strategy_at((0, 300))
    assert facing.ranges[1].sum() == pytest.approx(9)
    assert facing.evs[1, combo("KdKh")] == pytest.approx(2 / 3 * 700 - 300, abs=0.01)


def test_the_ranges_after_a_street_are_those_that_played_it():
    solution, river = solve(spot("Ks7s2d9d"), Effort(40)), parse_cards("Ah")
    bet, call = solution.strategy_at(), solution.strategy_at((75,))
    expected = np.array([bet.ranges[0] * bet.frequencies[1], call.ranges[1] * call.frequencies[1]])
    assert solution.ranges_at((75, 75)) == pytest.approx(expected, abs=1e-5)
    expected[:, COMBO_SETS & card_set(river) != 0] = 0
    assert solution.ranges_at((75, 75), river) == pytest.approx(expected, abs=1e-5)
    assert solution.strategy_at((75, 75), river).ranges == pytest.approx(expected, abs=1e-5)


def test_each_street_has_its_own_sizes_and_limit_bets_double_on_the_turn():
    sized = Solution(spot("Ks7h2d9c", sizes=(BetSizes((0.5,)), BetSizes((1.0,)))))
    assert (sized.actions_at(()), sized.actions_at((50, 50))) == ((0, 50), (0, 200))
    stakes = Stakes(betting=Betting.FIXED_LIMIT, small_bet=3, big_bet=6, raise_cap=2)
    limit = Solution(spot("Ks7h2d", stakes=stakes), RunoutSample(1, 1))
    assert limit.actions_at((3, 6, 9)) == (FOLD, 9)
    assert limit.actions_at((3, 3, 6)) == (FOLD, 6, 12)


def test_a_bet_that_would_leave_little_behind_goes_all_in():
    sizes = BetSizes(bets=(0.5, 1.0), committed=0.75)
    solution = Solution(spot("Ks7h2d9c4s", stack=110, sizes=(sizes,)))
    assert solution.actions_at(()) == (0, 50, 110)


def test_pot_limit_caps_every_size_and_no_raise_is_under_the_least():
    stakes = Stakes(betting=Betting.POT_LIMIT, small_bet=10, big_bet=10)
    sizes = BetSizes(bets=(0.01, ALL_IN), raises=(0.01, ALL_IN))
    solution = Solution(spot("Ks7h2d9c4s", stack=5000, stakes=stakes, sizes=(sizes,)))
    assert solution.actions_at(()) == (0, 10, 100)
    assert solution.actions_at((100,)) == (FOLD, 100, 200, 400)


def test_a_sample_of_every_runout_is_the_whole_flop():
    subgame = spot("Ks7s2d", "AA,76s", "KQs,77", stack=60)
    sampled, whole = (solve(subgame, Effort(3, sample=s)) for s in (RunoutSample(49, 48), None))
    assert sampled.ev == pytest.approx(whole.ev, abs=1e-6)


def test_a_sample_is_cut_down_to_its_budget_rivers_first():
    sample = RunoutSample(49, 8, table_bytes=4900)
    cuts = [sample.fitted(*sizes) for sizes in ((1, 1), (20, 20), (100, 50), (1000, 1000))]
    assert [(cut.turns, cut.rivers) for cut in cuts] == [(49, 8), (49, 4), (24, 2), (10, 2)]


def test_a_small_sample_leaves_each_hand_near_its_true_equity():
    subgame = spot("Th9h5c", stack=0)
    whole, *sampled = (
        solve(subgame, Effort(1, sample=sample)).strategy_at()
        for sample in (None, *(RunoutSample(16, 2, seed=seed) for seed in range(3)))
    )
    errors = [np.abs(each.evs - whole.evs)[0, whole.deals > 0].mean() for each in sampled]
    assert max(errors) < 1.5  # of 100; 32 run-outs drawn at random are out by about 4
    assert len(set(errors)) == 3


def test_a_quick_flop_answers_only_for_the_flop():
    solution = solve(spot("Ks7h2d"), QUICK)
    assert solution.strategy_at((75,)).frequencies[0, combo("7c7d")] < 0.001
    with pytest.raises(ValueError, match="only for its first street"):
        solution.strategy_at((0, 0), parse_cards("3c"))


@pytest.mark.parametrize("stack", [0, 300])
def test_the_memory_worked_out_beforehand_covers_what_is_taken(stack):
    subgame = spot("Ks7h2d", stack=stack)
    solve(spot("Ks7h2d9c4s"), Effort(1))
    tracemalloc.start()
    solve(subgame, Effort(1), threads=2)
    taken = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert taken <= SolvePlan(subgame, Effort().sample, 2).bytes <= 2 * taken


def test_a_tree_that_will_not_fit_is_refused_with_what_to_cut():
    with pytest.raises(TreeTooLarge, match="room for 100 MB; use one bet size, or raise only all"):
        solve(spot("Ks7h2d", sizes=(TWO_SIZES,)), Effort(), most_bytes=10**8)
    many = BetSizes(*[(0.1, 0.2, 0.3, 0.5, 0.7, 1.0)] * 3)
    with pytest.raises(TreeTooLarge, match="fewer bet and raise sizes"):
        solve(spot("Ks7h2d", stack=10**6, sizes=(many,)), QUICK)


def test_progress_rises_to_one_and_a_solve_can_be_cancelled():
    seen = []
    solve(spot("Ks7h2d9c"), Effort(target=0.005), progress=Progress(seen.append))
    assert seen == sorted(seen) and len(set(seen)) > 10 and seen[-1] == 1
    progress = Progress(lambda fraction: fraction > 0 and progress.cancel())
    with pytest.raises(Cancelled):
        solve(spot("Ks7h2d"), Effort(), threads=2, progress=progress)


def test_asking_from_the_progress_report_changes_no_result():
    subgame, seen = spot("Ks7h2d9c", "30%", "40%", sizes=(TWO_SIZES,)), []
    watched = Solution(subgame)
    watched.improve(5, progress=Progress(lambda _: seen.append(watched.exploitability)))
    assert seen[0] > seen[-1] == solve(subgame, Effort(5)).exploitability


def test_a_cancelled_solve_can_go_on():
    solution, progress = Solution(spot("Ks7h2d9c", "30%", "40%", sizes=(TWO_SIZES,))), Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        solution.improve(10, progress=progress)
    solution.improve(60, target=0.05)
    assert solution.exploitability <= 0.05


@pytest.mark.parametrize(
    "change",
    [
        {"board": (0, 0, 1)},
        {"board": (0, 1, 52)},
        {"pot": 0},
        {"stack": -1},
        {"ranges": (np.ones(169), np.ones(169))},
        {"ranges": (np.full(1326, np.nan), np.ones(1326))},
        {"ranges": (-np.ones(1326), np.ones(1326))},
        {"played": (50, 20)},
        {"played": (0, 0, 50)},
        {"played": (FOLD,)},
        {"start": 1},
        {"least_frequency": 2},
        {"held": {(): {0: np.ones(1326), 75: np.ones(1326)}}},
        {"held": {(): {301: np.ones(1326)}}},
        {"held": {(13,): {FOLD: np.ones(1326)}}},
    ],
)
def test_a_subgame_that_makes_no_sense_never_reaches_the_kernel(change):
    with pytest.raises((BadInput, ValueError)):
        Solution(replace(spot("Ks7h2d9c"), **change))


@pytest.mark.parametrize(
    ("line", "dealt"), [((13,), ""), ((75, FOLD), ""), ((0, 0), ""), ((0, 0), "Ks"), ((), "3c")]
)
def test_a_question_off_the_tree_is_refused(line, dealt):
    with pytest.raises(ValueError, match=r"line|nobody"):
        Solution(spot("Ks7h2d9c")).strategy_at(line, parse_cards(dealt))


def test_a_quarter_of_the_rivers_leaves_each_hand_near_its_true_equity():
    subgame = spot("Th9h5c2d", stack=0)
    whole, sampled = (
        solve(subgame, Effort(1, sample=sample)).strategy_at() for sample in (None, RiverSample(12))
    )
    assert 0 < np.abs(sampled.evs - whole.evs)[0, whole.deals > 0].mean() < 2.5  # of 100
