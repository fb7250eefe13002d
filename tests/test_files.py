"""Every kind of file that people type or save, put through the same ordeals."""

import os
import sys
from collections.abc import Callable
from contextlib import closing, nullcontext
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import paths
from game.cards.group_file import read_groups, shipped_groups, write_groups
from game.cards.range_file import kept_ranges
from game.cards.range_writer import range_text
from game.files import KB, MB, BadInput, write_text
from game.players.bots.bot_files import load_bot
from game.public import read_phh
from game.room.cast import read_cast
from game.room.table_files import load_table
from game.session.session import Session
from game.storage.database import Database
from game.storage.games import saved_tables
from game.storage.settings import SettingsFile


class Kind(NamedTuple):
    name: str
    clean: str
    read: Callable
    limit: int


def shipped(name):
    return (paths.CONFIG / name).read_text(encoding="utf-8")


def read_settings(_):
    file = SettingsFile()
    for problem in file.problems:
        raise problem
    return file.values


def read_ranges(_):
    return {name: range_text(held) for name, held in kept_ranges().items()}


def read_bot(path):
    bot = load_bot(path).playable()
    return bot.dialect, list(bot.roles), [rule.text.split() for rule in bot.rules]


def read_hands(path):
    return [(verdict.stacks, verdict.error) for verdict in read_phh(path)]


SETTINGS = shipped("defaults.toml").replace('"You"', '"Zoë"')
CAST = """version = 1
[[cast]]
name = "Zoë"
portrait = "mae"
temperament = { level = 3, gamma = 0.5, style = "tight1" }
wins = ["Voilà."]
"""
RANGES = 'version = 1\n[[range]]\nname = "Zoë"\nhands = "TT+, AQs+, KhQh:0.5"\n'
BOT = "##f$preflop##\n// Zoë\nWHEN hand$AA RaiseMax FORCE\nWHEN Others Fold FORCE\n"
HAND = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
actions = ["d dh p1 AhKh", "d dh p2 7c2d", "p2 f"]
players = ["Zoë", "Al"]
"""
KINDS = [
    Kind("settings.toml", SETTINGS, read_settings, 256 * KB),
    Kind("cash.toml", shipped("tables/california.toml"), lambda p: load_table(str(p)), 64 * KB),
    Kind("event.toml", shipped("tables/tournament.toml"), lambda p: load_table(str(p)), 64 * KB),
    Kind("cast.toml", CAST, read_cast, 256 * KB),
    Kind("he_table.txt", shipped("he_table.txt"), read_groups, 64 * KB),
    Kind("ranges.toml", RANGES, read_ranges, 8 * MB),
    Kind("bot.ohf", BOT, read_bot, 8 * MB),
    Kind("hand.phh", HAND, read_hands, 256 * MB),
]
TOML_KINDS = [kind for kind in KINDS if kind.name.endswith((".toml", ".phh"))]
each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)

SAVED_AS = {
    "with a byte order mark": lambda text: text.encode("utf-8-sig"),
    "by Notepad as Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "by an old Notepad": lambda text: text.replace("\n", "\r\n").encode("windows-1252"),
    "on an old Mac": lambda text: text.replace("\n", "\r").encode(),
    "loosely": lambda text: ("\n" + text.replace("\n", " \t\n\n").rstrip()).encode(),
}
ODD_VALUES = ["-1", "0", "9" * 30, "1e999", "nan", '""', '"\\u0000"', "true", "1993-01-01", "[]"]
ODD_VALUES += ["{}", "[[]]", "[{}]", "{ a = 1 }", "[" * 2000, "9" * 5000]


@each_kind
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_alike_however_it_was_saved(home, kind, way):
    path = home / kind.name
    path.write_text(kind.clean, encoding="utf-8")
    clean = kind.read(path)
    path.write_bytes(SAVED_AS[way](kind.clean))
    assert kind.read(path) == clean


@each_kind
def test_a_file_past_its_limit_is_refused_unread(home, kind):
    path = home / kind.name
    with path.open("wb") as file:
        file.truncate(kind.limit + 1)
    with pytest.raises(BadInput, match=f"{kind.name}: is larger than the limit of"):
        kind.read(path)


@pytest.mark.parametrize("kind", TOML_KINDS, ids=lambda kind: kind.name)
@pytest.mark.parametrize("part", ["a.", '"a b" . '])
def test_a_key_of_endless_parts_is_refused(home, kind, part):
    path = home / kind.name
    path.write_text(f"{part * 2000}z = 1\n{kind.clean}", encoding="utf-8")
    try:
        said = kind.read(path)  # a bad hand is a verdict, so that it spoils no other
    except BadInput as refusal:
        said = refusal
    assert "deeper than the limit of 32" in str(said)


def test_keys_that_are_too_deep_only_when_added_up_are_refused(home):
    (home / "deep.toml").write_text(("a." * 20 + "a = {") * 20 + "}" * 20)
    with pytest.raises(BadInput, match="deeper than the limit of 32"):
        load_table(str(home / "deep.toml"))


@pytest.mark.parametrize("folder", [".", ""])
def test_a_folder_is_refused_as_a_file_to_write(home, monkeypatch, brassbutton, folder):
    monkeypatch.chdir(home)
    outcome = brassbutton("history", "export", folder)
    assert outcome.code == 2
    assert "cannot be written" in outcome.err


def test_a_file_that_is_a_link_stays_one(home):
    (home / "link.toml").symlink_to(home / "kept.toml")
    write_text(home / "link.toml", "version = 1")
    assert (home / "kept.toml").read_text() == "version = 1"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_written_to_and_not_replaced(home):
    os.mkfifo(home / "pipe")
    with os.fdopen(os.open(home / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as far_end:
        write_text(home / "pipe", "[1]")
        assert far_end.read() == "[1]"


def read_or_refused_by_name(kind, path):
    try:
        kind.read(path)
    except BadInput as refusal:
        assert kind.name in str(refusal)


@each_kind
@given(
    at=st.floats(0, 1),
    cut=st.integers(0, 12),
    junk=st.binary(max_size=6) | st.text().map(str.encode),
)
def test_a_mangled_file_is_read_or_refused_by_name(home, kind, at, cut, junk):
    data = kind.clean.encode()
    start = int(at * len(data))
    (home / kind.name).write_bytes(data[:start] + junk + data[start + cut :])
    read_or_refused_by_name(kind, home / kind.name)


@pytest.mark.parametrize("kind", TOML_KINDS, ids=lambda kind: kind.name)
@given(data=st.data())
def test_any_value_under_any_key_is_read_or_refused_by_name(home, kind, data):
    line = data.draw(st.sampled_from([line for line in kind.clean.splitlines() if " = " in line]))
    odd = f"{line.partition(' = ')[0]} = {data.draw(st.sampled_from(ODD_VALUES))}"
    (home / kind.name).write_text(kind.clean.replace(line, odd), encoding="utf-8")
    read_or_refused_by_name(kind, home / kind.name)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("seats\N{NO-BREAK SPACE}= 6", r"line 2, column 6\), at a no-break space"),
        ("game = “stud”", r"line 2, column 8\), at a left double quotation mark"),
        ("seats = [6,", "line 2, where it ends"),
        ("seats = " + "9" * 5000, r"too large a number \(at line 2\)"),
        ("seats = " + "[" * 5000, r"limit of 32 \(at line 2\)"),
        ("seats = " + "[" * 40 + "]" * 40, "seats: is nested deeper"),
        ("a." * 40 + "a = 1", r"limit of 32 \(at line 2\)"),
        ('betting = "high"', "betting: expected one of .*no-limit"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_refusal_points_at_the_fault(home, line, complaint):
    (home / "mine.toml").write_text(f"version = 1\n{line}\n", encoding="utf-8")
    with pytest.raises(BadInput, match=complaint):
        load_table(str(home / "mine.toml"))


def test_a_replaced_file_keeps_its_permissions_and_a_read_only_one_is_not_replaced(home):
    path = home / "mine.txt"
    path.touch(0o600)
    mode = path.stat().st_mode
    write_text(path, "first")
    assert path.stat().st_mode == mode
    path.chmod(0o400)
    if os.access(path, os.W_OK):
        pytest.skip("permissions do not bind this user")
    with pytest.raises(BadInput, match="cannot be written"):
        write_text(path, "second")
    assert path.read_text() == "first"


@pytest.mark.parametrize(
    "text", ["Brass Button starting-hand groups, format 2", "Group 1 pairs: A"]
)
def test_groups_that_are_newer_or_mistyped_are_not_written_over(home, text):
    (home / "he_table.txt").write_text(text)
    with pytest.raises(BadInput, match=r"he_table\.txt"):
        write_groups(home / "he_table.txt", shipped_groups())
    assert (home / "he_table.txt").read_text() == text


def test_the_history_is_not_exported_over_itself(home, brassbutton):
    assert "the history itself" in brassbutton("history", "export", home / "room.sqlite3").err


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always text")
def test_a_table_whose_file_has_a_garbled_name_can_be_played(home):
    path = home / os.fsdecode(b"caf\xe9.toml")
    path.write_text(shipped("tables/stud.toml"), encoding="utf-8")
    with closing(Database()) as database:
        Session.start(database, load_table(str(path))).close()
        assert [name[:5] for name in saved_tables(database)] == ["caf?-"]


def test_a_refusal_cannot_steer_the_terminal(home, brassbutton):
    (home / "mine.toml").write_text('"\\u001b[2J" = 1')
    complaint = brassbutton("simulate", home / "mine.toml", "--hands", 1).err
    assert "[2j" in complaint and "\033" not in complaint


@pytest.mark.parametrize(("refusals", "kept"), [(3, "new"), (99, "old")])
def test_saving_waits_a_little_for_a_scanner_to_let_go(tmp_path, monkeypatch, refusals, kept):
    file, replace, answers = tmp_path / "mine.toml", os.replace, [False] * refusals
    file.write_text("old")

    def held_open(*names):
        if answers and not answers.pop():
            raise PermissionError(13, "Access is denied")
        replace(*names)

    monkeypatch.setattr(os, "replace", held_open)
    monkeypatch.setattr("time.sleep", lambda _seconds: None)
    with pytest.raises(BadInput) if kept == "old" else nullcontext():
        write_text(file, "new")
    assert file.read_text() == kept and not list(tmp_path.glob("*.tmp"))
