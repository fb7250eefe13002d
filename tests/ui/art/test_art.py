import re

import pygame
import pytest

from game.cards.card import FULL_DECK, UNKNOWN, parse_cards
from game.jobs import Job
from game.room.cast import FACES
from game.ui.art import cards, chips, furniture, portraits
from game.ui.art.effects import Emphasis, shadowed
from game.ui.art.expressions import ANGRY, THINKING, Expression
from game.ui.drawing.sprite_cache import blank


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("four_colour", [False, True])
def test_every_card_can_be_told_from_the_rest_by_its_left_edge(compact, four_colour):
    faces = [
        cards.card(card, 54, compact=compact, four_colour=four_colour, shadow=False)
        for card in (*FULL_DECK, UNKNOWN)
    ]
    assert {face.size for face in faces} == {(54, 76)}
    assert len({pixels(face.subsurface(0, 0, 22, 76)) for face in faces}) == 53


def test_the_four_colour_deck_changes_only_clubs_and_diamonds():
    changed = [
        pixels(cards.card(card, 80)) != pixels(cards.card(card, 80, four_colour=True))
        for card in parse_cards("Kc Kd Kh Ks")
    ]
    assert changed == [True, True, False, False]


@pytest.mark.parametrize("emphasis", Emphasis)
def test_a_shadow_or_glow_leaves_the_card_in_the_middle(emphasis):
    picture = cards.card(0, 104, emphasis=emphasis)
    body = picture.get_bounding_rect(min_alpha=240)
    assert pygame.Vector2(body.center).distance_to(picture.get_rect().center) <= 1


def test_a_pile_adds_up_and_never_rests_on_one_big_chip():
    assert chips.change_for(137) == [(25, 5), (5, 2), (1, 2)]


def test_a_huge_pile_still_fits_beside_a_seat():
    assert chips.pile(987_654_321, 40).width <= 4.2 * 40
    assert chips.pile(987_654_321, 40).height <= 2.2 * 40


def test_a_name_that_means_nothing_is_given_the_first_avatar():
    assert pixels(portraits.portrait("../logo", 60)) == pixels(portraits.portrait("you-1", 60))


def test_a_table_has_felt_inside_a_walnut_rail_and_may_run_off_the_screen():
    screen = pygame.Surface((320, 180))
    furniture.draw_wall(screen)
    furniture.draw_table(screen, pygame.Rect(-40, 40, 400, 300), 80, "blue", rail=20)
    rail, felt = screen.get_at((160, 49)), screen.get_at((160, 170))
    assert rail.r > rail.g > rail.b
    assert felt.b > felt.g > felt.r


def test_a_sprite_can_be_drawn_while_a_worker_makes_another_from_it():
    shared, screen = blank((900, 900)), blank((1, 1))
    job = Job(lambda _progress: [shadowed(shared, 20) for _ in range(4)])
    while not job.done:
        screen.blit(shared)
    job.result()


@pytest.mark.parametrize("name", ["tex", "sal+you-5+120"])
def test_a_blink_changes_the_eyes_and_leaves_the_rest_of_the_face_and_its_ring(name):
    rest = portraits.portrait(name, 100)
    blink = portraits.portrait(name, 100, expression=Expression(eyes="shut"))

    changed = pygame.mask.from_threshold(blink, 0, (1, 1, 1, 255), rest)
    changed.invert()
    first, *others = changed.get_bounding_rects()
    assert (
        pygame.Rect(0, 0, 50, 36)
        .move_to(center=rest.get_rect().center)
        .contains(first.unionall(others))
    )


def test_every_drawing_has_every_group_that_an_expression_may_name():
    groups = [
        set(re.findall(r'(?m)^<g id="(.+?)"', file.read_text())) for file in FACES.glob("*.svg")
    ]

    assert all(each == groups[0] for each in groups)
    assert groups[0] >= ANGRY.groups | THINKING.groups
