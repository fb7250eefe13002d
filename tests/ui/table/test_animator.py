import pygame
import pytest

from game.room.venues import venue_named
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.dirty_rects import DirtyRects
from game.ui.table.layout import FeltPoint, between_bars
from game.ui.table.seating import seat_layout
from game.ui.table.sprites.animator import Animator
from game.ui.table.sprites.looks import CardLook, Pile
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.sprites.sprite import Entrance, Sprite, Tween
from game.ui.table.view import TableView
from tests.ui.scenes.play.seated import raises
from tests.ui.table.dealt import moments, played

DEALER, SEAT = FeltPoint(600, 200), FeltPoint(100, 400)
FACE, BACK = CardLook(51, 80), CardLook(52, 80)
CARD = Sprite(FACE, SEAT, entrance=Entrance.DEAL, origin=DEALER, face=51, back=BACK)


def test_a_card_slides_from_the_dealer_face_down_and_then_turns_over():
    tween = Tween(CARD, None, began=0, seconds=1, travels=True)
    poses = [tween.pose(now) for now in (0, 0.7, 1)]
    assert [(pose.at, pose.look) for pose in poses] == [(DEALER, BACK), (SEAT, BACK), (SEAT, FACE)]


def test_with_reduced_motion_it_fades_in_where_it_lies():
    pose = Tween(CARD, None, began=0, seconds=1, travels=False).pose(0.3)
    assert (pose.at, pose.look, pose.angle) == (SEAT, FACE, 0)
    assert 0 < pose.opacity < 1


def test_with_reduced_motion_passing_chips_never_cover_the_plate_that_they_go_to():
    animator, chips = Animator(), Sprite(Pile(25, 28), SEAT, entrance=Entrance.PASS, origin=DEALER)
    animator.arrange({"chips": chips}, now=0, seconds=1, travel=False)
    assert animator.stamps(Canvas(pygame.Surface((640, 360))), 0.1) == []


@pytest.mark.parametrize("travel", [True, False])
def test_motion_leaves_no_trace(travel):
    def drawn(states, seconds):
        view, canvas = TableView(), Canvas(pygame.Surface((640, 360)))
        layout = seat_layout(states[0].variant, 3, 0, between_bars(Box(0, 0, 1280, 720)))
        view.paint(canvas, layout, "green", venue_named("kitchen"))
        dirty_rects = DirtyRects(canvas.surface, canvas.surface.copy())

        def frame(now):
            with canvas.recording() as marks:
                view.draw(canvas, now)
            dirty_rects.show(marks)

        for step, state in enumerate(states):
            view.show(Scenery(state=state, layout=layout), step / 10, seconds, travel)
            frame(step / 10 + 0.05)
        frame(99)
        return pygame.image.tobytes(canvas.surface, "RGB")

    states = list(moments(*played("california", raises, seats=3)))
    assert drawn(states, 0.4) == drawn(states[-1:], 0)
