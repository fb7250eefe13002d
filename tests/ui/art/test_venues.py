from itertools import combinations

import pygame
import pytest
from msgspec import structs

from game.files import BadInput
from game.jobs import Progress
from game.room.table_files import all_tables, check_table, load_table
from game.room.venues import venue_named, venue_of, venues
from game.ui.art.venue_motion import _loop, _part_of
from game.ui.art.venues import drawing_of, has_backdrop
from tests.ui.scenes.play.seated import Seated, wait_for

SMALL = (320, 180)


def test_every_shipped_table_names_a_venue_and_every_venue_has_a_table():
    assert {table.venue for table in all_tables()[0]} == set(venues())


@pytest.mark.parametrize(
    ("table", "usual"),
    [
        ("california", "cardroom"),
        ("razz", "riverboat"),
        ("tournament", "casino"),
        ("omaha", "roadhouse"),
    ],
)
@pytest.mark.parametrize("saved", ["", "pulled-down"])
def test_a_game_saved_without_a_venue_that_is_known_stands_in_the_usual_one(table, usual, saved):
    assert venue_of(structs.replace(load_table(table), venue=saved)).id == usual


def test_a_table_file_names_its_venue_in_any_case_and_an_unknown_one_is_refused(tmp_path):
    file, text = tmp_path / "mine.toml", 'game = "holdem"\nbetting = "no-limit"\nseats = 6\n'
    file.write_text(text + 'venue = " Penthouse"')
    assert venue_of(check_table(load_table(str(file)))) == venue_named("penthouse")
    file.write_text(text + 'venue = "saloon"')
    with pytest.raises(BadInput, match=r"mine.toml, venue: there is no venue 'saloon'.*kitchen"):
        load_table(str(file))


@pytest.mark.parametrize("venue", venues().values(), ids=list(venues()))
def test_each_motion_moves_and_keeps_within_a_box_of_its_own(venue):
    boxes = [pygame.Rect(motion.box) for motion in venue.motion]
    assert boxes and not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    for motion in venue.motion:
        whole = structs.replace(motion, box=(0, 0, 1280, 720), frames=min(motion.frames, 7))
        stamps = set(_loop(drawing_of(venue), whole, SMALL, Progress()).frames)
        first, *rest = (pygame.surfarray.array3d(each.image).astype(int) for each in stamps)
        change = sum(abs(each - first) > 6 for each in rest).sum(axis=2)
        assert change.any(), motion.groups
        box = _part_of(motion, SMALL).inflate(2, 2).clip((0, 0), SMALL)
        change[box.left : box.right, box.top : box.bottom] = 0
        assert not change.any(), motion.groups


def test_the_room_moves_while_you_think_but_not_out_of_focus_or_with_reduce_motion(ui):
    ui.app.is_live = True
    Seated(ui, "tournament")
    marquee = ui.app.canvas.surface.subsurface(506, 104, 268, 24)

    def moves():
        seen = set()
        for _ in range(6):
            ui.wait(0.2, 0.2)
            seen.add(pygame.image.tobytes(marquee, "RGB"))
        return len(seen) > 2

    wait_for(ui, moves)
    assert has_backdrop(venue_named("casino"), ui.app.canvas.size)
    ui.send(pygame.WINDOWFOCUSLOST)
    assert not moves()
    ui.send(pygame.WINDOWFOCUSGAINED)
    assert moves()
    ui.app.change_settings({"display.reduce_motion": True})
    assert not moves()
