"""Programs rely on these commands, flags and JSON keys. Add to the lists; never take from them."""

import re
from pathlib import Path

import pytest
import typer

from game.cli.app import app

SPOT = "--pot --bet --board --range --from --json"
FLAGS = {
    "": "--version",
    "play": "--resume --peek --summer --seed",
    "tables": "--json",
    "settings": "--json",
    "settings set": "--json",
    "settings path": "--json",
    "settings reset": "--json",
    "career": "--progress --seed --json",
    "arcade": "--progress --seed --json",
    "train": "--file --seed --progress --json",
    "history": "",
    "history export": "--force --pokerstars --json",
    "history recover": "--json",
    "history import": "--json",
    "history stats": "--imported --json",
    "replay": "--json",
    "simulate": "--hands --players --duplicate --adjusted --summer --phh --jobs --seed --json",
    "groups": "--file --json",
    "rankings": "--opponents --json",
    "equity": "--board --dead --game --wraparound --exact --trials --threads --seed --json",
    "advise": "",
    "advise open": "--position --limpers --raises --from --seats --tournament --json",
    "advise call": SPOT,
    "advise raise": f"{SPOT} --size",
    "advise bluff": f"{SPOT} --size --folds --perceived",
    "solve": "--board --pot --stack --bets --raises --limit --pot-limit --target --effort"
    " --threads --memory --hands --json",
    "hint": "--prizes --json",
    "review": "--player --prizes --jobs --json",
    "bot": "",
    "bot check": "--json",
    "bot ask": "--seed --json",
    "selftest": "--json",
}

TURN = "9h8h --board Jh7h2c3s --pot 100 --range QQ+"
ADVICE = "verdict reason working assumes source"
CHANCES = f"{ADVICE} hand against equity win tie combos ev"
PLAYERS = {
    "players": "name net bb100 margin vpip pfr af wtsd three_bet fold_to_three_bet steal"
    " fold_to_steal cbet fold_to_cbet check_raise wsd open_limp donk_bet turn_check_raise"
    " fold_to_turn_bet river_bluff small_flop_bet river_overbet"
}
FAULT = "line message text"
KEYS = {  # for each command line, the keys at each path into what it prints
    "tables": {"": "tables", "tables": "name game betting seats"},
    "settings": {
        "": "name delays custom_delays play sound display trainer keys",
        "delays": "deal_ms think_ms pause_ms",
    },
    "settings path": {"": "path"},
    "train --progress": {"": "answers right"},
    "history import folded.phh": {"": "added skipped refused errors"},
    "history export all.phhs": {"": "waiting hands file"},
    "history stats --imported": {
        "": "hands players you",
        "players": f"{PLAYERS['players']} unit nets",
    },
    "replay folded.phh": {"": "hands", "hands": "file number players stacks error"},
    "simulate nolimit --hands 1 --players short_stack,caller": {
        "": "hands decks seconds rake players bots",
        **PLAYERS,
        "bots": "name rules never_fired warnings",
        "bots rules": "line section text fired",
    },
    "groups AKs": {"": "hands", "hands": "AKs"},
    "rankings": {"": "opponents hands", "hands": "hand equity"},
    "equity AsAh2s3h random --game omaha8 --trials 10": {
        "": "players exact trials margin seconds",
        "players": "hand equity win tie scoop high low",
    },
    "advise open AA --position EP": {"": f"{ADVICE} size"},
    f"advise call {TURN}": {"": f"{CHANCES} needed later_winnings"},
    f"advise raise {TURN}": {"": f"{CHANCES} ahead max_value_bet size"},
    f"advise bluff {TURN} --size 50": {
        "": f"{CHANCES} called_equity "
        "break_even folds folds_needed fold_equity total_equity perceived_equity"
        " suggested_folds"
    },
    "solve AA KK --board Qs9h7d4c2s --pot 10 --stack 10": {
        "": "ev exploitability iterations seconds strategy",
        "strategy": "after player reached actions hands evs",
    },
    "bot check faulty.ohf": {
        "": "bots",
        "bots": "file dialect rules errors warnings",
        "bots errors": FAULT,
        "bots warnings": FAULT,
    },
    "hint dealt.phh": {
        "": "action to reason source equity choices",
        "choices": "action to frequency ev",
    },
    "review folded.phh": {
        "": "decisions errors",
        "decisions": "file number step player street action to best grade cost source reason",
        "decisions best": "action to",
    },
    "bot ask short_stack dealt.phh": {"": "action to line beep warnings"},
}

HAND = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
actions = ["d dh p1 AhKh", "d dh p2 7c2d", {}]
"""


def flags_by_command(command, path=""):
    yield path, {name for each in command.params for name in each.opts if name.startswith("--")}
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags_by_command(inner, f"{path} {name}".strip())


def test_the_commands_and_their_flags():
    promised = {command: set(flags.split()) for command, flags in FLAGS.items()}
    assert dict(flags_by_command(typer.main.get_command(app))) == promised


@pytest.mark.parametrize("line", KEYS)
def test_the_json_keys(brassbutton, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    Path("dealt.phh").write_text(HAND.format(""))
    Path("folded.phh").write_text(HAND.format('"p2 f"'))
    Path("faulty.ohf").write_text("##f$preflop##\nWHEN nothing fold FORCE")
    brassbutton("history", "import", "folded.phh")

    printed = brassbutton(*line.split(), "--json").json

    for path, keys in KEYS[line].items():
        part = printed
        for key in path.split():
            part = part[key][0] if isinstance(part[key], list) else part[key]
        assert set(part) == set(keys.split()), path


def test_the_manual_names_every_flag_and_key():
    pages = (Path(__file__).parents[2] / "docs").glob("*.md")
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    named = set(re.findall(r'--[a-z-]+|(?<=[`".])\w+(?=[`".])', manual))
    promised = [*FLAGS.values(), *(keys for paths in KEYS.values() for keys in paths.values())]
    assert set(" ".join(promised).split()) - named == set()
