import io
import zipfile
from dataclasses import replace

import pytest

from game.files import MB, BadInput
from game.formats.hand_files import HandFiles, looks_like_hands
from game.jobs import Cancelled, Progress, streamed
from game.study.history import importing
from game.study.history.past import PastHand
from game.wording import Currency
from tests.formats.sites.site_hands import BY_SITE, IPOKER, POKERNOW, STARS, WINAMAX, read


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / "hands" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize("text", [WINAMAX, IPOKER])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "windows-1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r", " \r\r\n"])
def test_a_file_reads_however_it_was_saved(save, text, encoding, end):
    text = text.replace("Ann", "Zoë")
    (found,) = HandFiles([save("a", f"\n{text}".replace("\n", end).encode(encoding))])
    assert found.text.record() == read(text)


def test_a_folder_with_archives_imports_once(save, brassbutton, database):
    *loose, inner, deeper = BY_SITE.values()
    for number, text in enumerate(loose):
        save(f"{number}/night.TXT", text)
    save("more.zip", zipped({"a/b.xml": inner, "c.zip": zipped({"d.csv": deeper}), "e.png": "x"}))
    folder = save("notes.txt", "Fold more.").parent
    first, second = (brassbutton("history", "import", folder, "--json") for _ in range(2))
    assert (first.code, first.json["added"], second.json["added"]) == (
        0,
        9,
        0,
    )  # WPN tells it twice
    assert "notes.txt: holds no hand" in first.err
    rows = database.read("SELECT * FROM imported_hands ORDER BY hand")
    assert rows[0][1:8] == ("PokerStars", 1710036307, "USD", 0, "holdem", "no-limit", 1)
    assert rows[0]["hero"] == 2
    told, stored = read(STARS), PastHand.load(database, rows[0]["hand"]).record
    assert stored == replace(told, setup=replace(told.setup, currency=Currency("$", 100)))


def test_an_exported_import_adds_nothing(save, brassbutton, tmp_path):
    brassbutton("history", "import", save("a.txt", STARS))
    brassbutton("history", "export", tmp_path / "all.phhs")
    assert brassbutton("history", "import", tmp_path / "all.phhs", "--json").json["skipped"] == 1


def test_a_bad_hand_or_file_spoils_no_other(save, brassbutton):
    save("broken.zip", b"PK\3\4")
    file = save("a.txt", STARS.replace("Bo: folds\n", "") + STARS)
    outcome = brassbutton("history", "import", file.parent, "--json")
    hand, archive = outcome.json["errors"]
    assert (outcome.code, outcome.json["added"]) == (1, 1)
    assert hand == f"{file}, line 12: hand 1, Cy acts out of turn, with Bo to act"
    assert "broken.zip: cannot be unpacked" in archive


def test_replay_gives_names_and_stacks_in_the_sites_units(save, brassbutton):
    (hand,) = brassbutton("replay", save("a.txt", STARS).parent, "--json").json["hands"]
    assert (hand["players"], hand["stacks"]) == (["Bo", "Cy", "Ann"], [99.5, 97, 103.25])


def test_review_gives_a_logs_cards_to_the_player_who_is_named(save, brassbutton):
    folds = POKERNOW.replace("shows a A♥.", "leaves")
    decisions = brassbutton("review", save("a.csv", folds), "--player", "bo", "--json").json
    (fold,) = decisions["decisions"]
    assert (fold["player"], fold["action"], fold["step"]) == ("Bo", "fold", 4)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("bomb.zip", zipped({"a.txt": bytes(4 * MB)}), "more than the limit of 500 times"),
        ("bits.zip", zipped({f"{n}.txt": bytes(MB) for n in range(3)}), "limit of 500 times"),
        ("deep.zip", zipped({"a.zip": zipped({"b.zip": zipped({"c.txt": STARS})})}), "of 2 arch"),
        ("a.xml", IPOKER.replace("<session", '<!DOCTYPE s [<!ENTITY a "b">]><session'), "entities"),
        ("a.xml", IPOKER.replace("<round", "<a>" * MB, 1), "larger than the limit of 1 MB"),
        ("/".join("d" * 22) + "/a.txt", STARS, "deeper than the limit of 20 folders"),
        ("empty.txt", "", "holds no hand"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_what_is_past_a_limit_is_refused(save, tmp_path, name, content, cause):
    save(name, content)
    with pytest.raises(BadInput, match=cause):
        list(HandFiles([tmp_path / "hands"]))


def test_cancelling_keeps_what_is_stored_and_the_rest_follows(save, database, monkeypatch):
    monkeypatch.setattr(importing, "_BATCH", 2)
    file = save("a.txt", "".join(STARS.replace("#11", f"#{n}") for n in range(5)))
    progress = Progress(lambda _: database.read("SELECT 1 FROM hands") and progress.cancel())
    with pytest.raises(Cancelled):
        importing.import_files(database, [file], progress)
    again = importing.import_files(database, [file], Progress())
    assert (again.skipped, again.added) == (2, 3)


def test_other_processes_keep_the_order():
    assert list(streamed(abs, iter(range(0, -9, -1)), workers=2, alone=2)) == list(range(9))


def test_a_dropped_file_is_known_by_its_text(save):
    assert all(looks_like_hands(save("a.txt", text)) for text in BY_SITE.values())
    assert not looks_like_hands(save("bot.txt", "##f$preflop##\nWHEN Others Fold FORCE\n"))
