import pytest


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("delays.deal_ms", "0", 0),
        ("SOUND.Muted", "On", True),
        ("display.deck", "Four-Colour", "four-colour"),
    ],
)
def test_set_then_reset(brassbutton, key, typed, value):
    shipped = brassbutton("settings", "--json").json
    section, name = key.lower().split(".")
    assert brassbutton("settings", "set", key, typed).code == 0
    assert brassbutton("settings", "--json").json[section][name] == value
    assert brassbutton("settings", "reset", "--json").json == shipped


def test_a_name_of_digits_stays_text(brassbutton):
    assert brassbutton("settings", "set", "name", "007", "--json").json["name"] == "007"


@pytest.mark.parametrize(
    ("key", "typed"),
    [("delays.deal_ms", "-5"), ("delays.deal_ms", "soon"), ("name", " "), ("felt", "pink")],
)
def test_a_bad_value_is_refused_by_its_key(brassbutton, home, key, typed):
    outcome = brassbutton("settings", "set", key, typed)
    assert outcome.code == 2
    assert key in outcome.err
    assert not (home / "settings.toml").exists()


def test_a_fault_in_the_file_is_told_beside_the_settings_in_force(brassbutton, home):
    (home / "settings.toml").write_text("[delays]\ndeal_ms = -1\npause_ms = 9\n")
    outcome = brassbutton("settings", "--json")
    assert outcome.json["delays"] == {"deal_ms": 70, "think_ms": 400, "pause_ms": 9}
    assert "settings.toml, delays.deal_ms" in outcome.err


def test_path(brassbutton, home):
    assert brassbutton("settings", "path").out.strip() == str(home / "settings.toml")
