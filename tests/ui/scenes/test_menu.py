import pytest

from game import paths
from game.files import BadInput
from game.room.table_files import load_table
from game.session.session import Session
from game.storage.games import saved_tables
from game.ui.scenes.menu import Menu
from tests.career.careers import started


def suspend(ui, table):
    Session.start(ui.app.database, load_table(table), buy_in=94, seed=1).close()


def test_a_first_start_offers_the_career_or_a_lesson_and_writes_nothing(ui, home):
    ui.open(Menu)
    assert {"Start", "Quick play", "School", "Teach me"} <= set(ui.labels)
    assert {"$200", "Rookie", "0 of 18"} <= set(ui.text.splitlines())
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("keys", [["1"], ["D"], ["P", "Enter"], ["P", "1"]])
def test_california_is_two_presses_away_at_most(ui, keys):
    ui.open(Menu)
    ui.press("Esc", *keys)
    assert (ui.scene, ui.app.scene.table.name) == ("BuyInScene", "california")


@pytest.mark.parametrize(
    ("key", "name"), [("1", "tournament-easy"), ("Enter", "tournament"), ("3", "tournament-hard")]
)
def test_the_tournaments_share_a_card(ui, key, name):
    ui.open(Menu)
    ui.press("P", "6")
    assert ui.labels == ["Close", "Easy", "Normal", "Hard"]
    ui.press(key)
    assert ui.app.scene.table.name == name


def test_with_a_career_the_menu_shows_it_and_a_saved_game_has_a_key(ui):
    with started(ui.app.database).changing() as (career, _):
        career.bankroll = 1234
    suspend(ui, "razz")
    ui.open(Menu)
    assert "$1,234" in ui.text and "Continue" in ui.labels
    ui.press("R")
    assert ui.app.scene.session.room.table.name == "razz"


def test_a_saved_game_comes_first_until_there_is_a_career(ui):
    suspend(ui, "california")
    ui.open(Menu)
    assert "California $3/$6 · $94 in chips" in ui.text
    ui.press("Enter")
    assert ui.app.scene.session.room[0].bought == 94


def test_starting_anew_asks_first_and_loses_nothing_before_the_buy_in(ui):
    suspend(ui, "razz")
    ui.open(Menu)
    ui.press("9")
    assert ui.labels == ["Close", "Resume", "New game"]
    ui.press("N", "Enter")
    assert ui.scene == "Menu"
    ui.press("N", "Y")
    assert ui.app.scene.table.name == "razz"
    assert saved_tables(ui.app.database) == ["razz"]


def test_your_own_table_has_a_card_and_a_broken_one_is_reported_once(ui, home):
    (home / "tables").mkdir()
    (home / "tables/den.toml").write_text('game = "razz"\nbetting = "limit"\nseats = 3\n')
    (home / "tables/bad.toml").write_text('game = "razz"\nbetting = "limit"\nseats = 9\n')
    ui.open(Menu)
    assert "bad.toml, seats" in ui.text
    ui.press("Enter", "P")
    ui.click("Den")
    assert ui.app.scene.table.seats == 3


def test_the_arrows_reach_tables_that_are_out_of_sight(ui, home):
    (home / "tables").mkdir()
    for name in "den", "loft":
        (home / f"tables/{name}.toml").write_text('game = "razz"\nbetting = "limit"\nseats = 3\n')
    ui.open(Menu)
    ui.press("P")
    assert "Loft" not in ui.labels
    ui.press("Down", "Down", "Down")
    ui.click("Loft")
    assert ui.app.scene.table.name == "loft"


def test_a_fault_in_a_shipped_file_is_not_blamed_on_the_player(ui, monkeypatch):
    fault = BadInput("there is no portrait 'mae'", paths.CONFIG / "cast.toml")
    monkeypatch.setattr("game.ui.scenes.menu.cast_faults", lambda: [fault])
    ui.open(Menu)
    assert "Part of the game is missing" in ui.text and "yours" not in ui.text
