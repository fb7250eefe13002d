import pytest

from game.cards.ranking import Ranking, best_hand
from game.cards.starting import ranked_hands
from game.room.table_files import all_tables, load_table
from game.study.guide import chapters
from game.study.house_rules import house_rules
from game.ui.scene import Scene
from game.ui.scenes.guide.book import Guide
from game.ui.scenes.guide.illustrations import examples
from game.ui.scenes.guide.lesson import LessonScene
from game.ui.scenes.guide.ranking import RankingScene
from game.ui.scenes.help import Help


@pytest.mark.parametrize("ranking", Ranking)
def test_each_example_hand_beats_the_next(ranking):
    strengths = [best_hand(ranking, example.cards, ()).strength for example in examples(ranking)]
    assert strengths == sorted(set(strengths), reverse=True)


def test_every_page_of_the_guide_shows_whole_in_the_largest_text(ui):
    ui.app.change_settings({"display.text_size": "largest"})
    ui.open(Guide)
    for page in [page for chapter in chapters() for page in chapter.pages]:
        assert page.title in ui.text
        assert "…" not in ui.text
        ui.press("Enter")


def test_help_at_every_table_opens_on_hand_ranks_and_has_its_rules(ui):
    ui.open(Scene)
    for table in all_tables()[0]:
        ui.open(Help, {}, table)
        assert ("The wheel" if table.name == "razz" else "2P") in ui.text
        ui.click("Rules")
        assert "The showdown" in ui.text
        assert "…" not in ui.text
        ui.press("F1")


def test_the_rules_page_tells_the_stakes_of_the_table():
    text = " ".join(words for _, words in house_rules(load_table("stud")))
    assert "The bring-in is $1." in text
    assert "$2, and $4 from fifth street on" in text
    assert "10% of each pot, up to $3" in text


def test_the_ranking_sorts_and_follows_the_grid(ui):
    ui.open(RankingScene)
    ui.press("1")
    ui.click("Pots won")
    assert "Three-two offsuit" in ui.text
    ui.click("JTs")
    assert f"It wins {dict(ranked_hands(1))['JTs']:.1%}" in ui.text
    assert ui.text.count("Jack-ten suited") == 2  # the heading, and its row scrolled into view


def test_enter_alone_goes_through_the_lessons(ui):
    ui.app.change_settings({f"delays.{name}_ms": 0 for name in ("deal", "think", "pause")})
    ui.open(Scene)
    lesson = ui.open(LessonScene)
    while not lesson.step.ask:
        ui.press("Enter")
    ui.press("F")
    assert lesson.step.ask == "raise"
    for _ in range(18):
        assert "…" not in ui.text
        ui.press("Enter")
    assert ui.labels == ["Close", "Deal me in", "Trainer", "Guide"]


def test_a_lessons_correction_goes_once_it_is_followed(ui):
    ui.app.change_settings({f"delays.{name}_ms": 0 for name in ("deal", "think", "pause")})
    lesson = ui.open(LessonScene)
    while lesson.step.ask != "raise":
        ui.press("Enter")
    ui.press("F")
    assert "try it our way" in ui.text
    ui.press("Enter", "Enter")
    assert "try it our way" not in ui.text
