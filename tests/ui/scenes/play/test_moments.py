"""The all-in, the sizes of a win, stamps, title cards and ceremonies."""

from itertools import combinations

import pygame
import pytest

from game.players.player import Decision
from game.room.dealer import Dealer
from game.room.table import SeatConfig
from game.rules.variants import VARIANTS
from game.session.session import Session
from game.storage.settings import choose_pace
from game.ui.art.props import CARD_SHAPE
from game.ui.audio import Sound
from game.ui.drawing.box import Box
from game.ui.routes import Route
from game.ui.scenes.play.scene import TableScene
from game.ui.table.moments.stage_layout import stage_layout
from game.ui.table.state import TableState
from game.ui.table.timeline import sounds_of
from tests.ui.scenes.play.seated import wait_for
from tests.ui.table.dealt import moments
from tools.staged_hands import all_in

DRAW, SET, EIGHTS, FLUSH_COMES = "Ah Kh", "Qs Qd", "8c 8d", "Qh 9h 4c Js 7h"
FRAME = 0.2


class Called:
    """The table, just after the last call of a staged hand."""

    def __init__(self, ui, hand, pace="Fast", **settings):
        self.ui, self.heard, self.seen = ui, [], []
        ui.app.change_settings(
            choose_pace(ui.app.settings, pace) | {"play.coach": "off"} | settings
        )
        ui.app.audio.play = self.heard.append
        ui.app.open(Route.MENU)
        self.session = Session(ui.app.database, hand.game.room.table.name, hand.game)
        self.scene = ui.open(TableScene, self.session)
        self.session.act(hand.last_move)

    @property
    def moment(self):
        return self.ui.app.scene.report().get("moment")

    def watch_until(self, condition):
        for _ in range(200):
            if condition():
                return
            self.ui.wait(FRAME, FRAME)
            self.seen.append(self.moment)
        raise AssertionError(f"it never came to that: {self.seen}")

    def hurry(self):
        self.ui.wait(FRAME, FRAME)
        self.ui.press("Tab")
        self.watch_until(lambda: self.scene.report()["phase"] == "result")


def heads_up(*hands):
    return all_in("nolimit", hands, FLUSH_COMES, (200, 300), seats=2)


def test_the_last_card_waits_in_your_hand_while_the_chances_and_outs_stand(ui):
    game = Called(ui, all_in("nolimit", (DRAW, SET, EIGHTS), FLUSH_COMES, (200, 300, 50), seats=3))
    game.watch_until(lambda: game.moment == "peel")
    ui.send(pygame.MOUSEBUTTONDOWN, pos=(900, 520), button=1)
    ui.send(pygame.MOUSEMOTION, pos=(880, 490), rel=(0, 0), buttons=(1, 0, 0))
    wait_for(ui, lambda: "of the 42 cards left" in ui.text)
    ui.wait(2, 1)

    assert game.moment == "peel"
    assert {"10 outs", "24%, side 24%", "main $150 · side $300"} <= set(ui.text.splitlines())

    ui.send(pygame.MOUSEMOTION, pos=(500, 100), rel=(0, 0), buttons=(1, 0, 0))
    game.watch_until(lambda: "You win!" in ui.text)
    game.watch_until(lambda: game.moment == "huge win")
    assert game.heard.index(Sound.ALL_IN) < game.heard.index(Sound.WIN_HUGE)


@pytest.mark.parametrize("by", ["Tab", "a click"])
def test_an_all_in_can_be_hurried_to_the_same_result(ui, by):
    game = Called(ui, heads_up(DRAW, SET))
    game.watch_until(lambda: game.moment == "all-in")
    ui.press("Tab") if by == "Tab" else ui.click((30, 30))
    ui.wait(0.1)
    assert (game.moment, game.scene.report()["chips"]) == ("", 400)


def test_at_instant_there_is_only_the_result(ui):
    game = Called(ui, heads_up(SET, DRAW), "Instant")
    ui.wait(6, 2)
    assert (ui.scene, game.moment) == ("TableScene", "")
    assert Sound.ALL_IN not in game.heard and Sound.LOSS in game.heard


def test_a_friend_who_is_all_in_has_the_stage_too(ui):
    friends = SeatConfig(1, "Ann", human=True), SeatConfig(2, "Bob", human=True)
    hand = all_in("nolimit", (SET, DRAW), FLUSH_COMES, (900, 40), seats=3, players=friends)
    game = Called(ui, hand, **{"display.reduce_motion": True})
    game.watch_until(lambda: "Bob wins!" in ui.text)
    assert "peel" in game.seen


@pytest.mark.parametrize("window", [(1280, 720), (800, 1400)])
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_however_many_are_all_in_no_hand_covers_another_or_the_bar(variant, window):
    for hands in range(2, variant.max_seats + 1):
        layout = stage_layout(variant, hands, window)
        boxes = [Box.around(layout.bar, layout.width, 60)]
        for corner in layout.corners:
            size = corner.card_width, corner.card_width * CARD_SHAPE
            face = Box.around(corner.face, corner.diameter, corner.diameter)
            boxes.append(face.unionall([Box.around(at, *size) for at in corner.cards]))
            assert corner.card_width >= 34
        assert all(map(Box((0, 0), window).contains, boxes))
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("hands", "board", "stacks", "sound"),
    [
        ((DRAW, SET), FLUSH_COMES, (200, 5), Sound.WIN),
        ((DRAW, SET), FLUSH_COMES, (200, 60), Sound.WIN_BIG),
        ((DRAW, SET), FLUSH_COMES, (200, 200), Sound.WIN_HUGE),
        ((DRAW, SET), "Qh Jh Th 2c 3d", (200, 5), Sound.WIN_RARE),
        ((DRAW, SET), "9h 9s 9c 9d 3d", (200, 5), Sound.WIN),  # the board's four are nobody's feat
        ((DRAW, "Ad Kd"), "2c 5s 9c Js 3c", (200, 200), Sound.WIN),  # a split gains nothing
        ((SET, DRAW), FLUSH_COMES, (200, 200), Sound.LOSS),
        ((SET, DRAW), FLUSH_COMES, (200, 5), None),
    ],
)
def test_a_result_sounds_as_large_as_it_is(hands, board, stacks, sound):
    game, last_move = all_in("nolimit", hands, board, stacks, seats=2)
    dealer = Dealer.after(game.room, game.deck, [*game.decisions, Decision(last_move, {})])
    states = moments(TableState(variant=game.room.table.variant, chairs=2), dealer.events)
    (paid,) = (sounds for state in states if Sound.POT in (sounds := sounds_of(state)))
    assert paid[1:] == ((sound,) if sound else ())


@pytest.mark.parametrize(("seats", "title"), [(5, "The bubble"), (4, "Heads-up!")])
def test_knockouts_are_stamped_and_the_next_hand_opens_with_the_news(ui, seats, title):
    game = Called(
        ui, all_in("tournament", (DRAW, SET, EIGHTS), FLUSH_COMES, (50,) * 3, seats=seats)
    )
    game.hurry()
    assert ui.text.count("Knockout") == 2
    ui.wait(0.3, 0.3)
    ui.press("D")
    game.watch_until(lambda: game.moment == "title card")
    assert title in ui.text and not game.scene.report()["cards"]


def test_a_champion_sees_the_prize_count_up_equips_a_trophy_and_plays_again(ui):
    game = Called(ui, all_in("tournament", (DRAW, SET, EIGHTS), FLUSH_COMES, (50,) * 3, seats=3))
    game.hurry()
    game.watch_until(lambda: ui.scene == "Ceremony")
    assert "Champion!" in ui.text and "$98" not in ui.text
    ui.press("Enter")  # the first only hurries
    assert "$98" in ui.text
    ui.press("1")
    assert ui.app.settings.display.card_back == "onyx" and "Equipped" in ui.text
    ui.press("Enter")
    room = ui.app.scene.session.room
    assert (len(ui.app.scenes), len(room.seated), room.hands_played) == (2, 3, 0)


def test_a_bust_shows_your_best_and_enter_deals_you_straight_back_in(ui):
    game = Called(ui, heads_up(SET, DRAW))
    game.hurry()
    game.watch_until(lambda: ui.scene == "Ceremony")
    assert "Three queens" in ui.text and game.heard[-1] is Sound.BUST
    ui.press("Tab", "Enter")
    assert ui.scene == "TableScene" and game.session.hand
