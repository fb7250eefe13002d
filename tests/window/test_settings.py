import tomllib


def test_settings_typed_in_the_real_window_are_saved_beside_a_bad_value(launch, home):
    file = home / "settings.toml"
    file.write_text("[delays]\ndeal_ms = 9000\n")
    game = launch()
    game.wait_for("Dialog")
    assert "delays.deal_ms" in game.text
    game.press("Return", "s")
    game.resize(1600, 1000)
    game.click("Your name")
    game.press("ctrl+a")
    game.write("Mr <b>")
    game.press("Tab")
    game.wait_until(lambda: "name" in file.read_text())
    assert tomllib.loads(file.read_text()) == {
        "version": 1,
        "name": "Mr <b>",
        "delays": {"deal_ms": 9000},
    }
