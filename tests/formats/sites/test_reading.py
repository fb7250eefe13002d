import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import UNKNOWN, parse_cards
from game.files import BadInput
from game.formats.hand_files import HandFiles, hands_in_text
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.formats.phh.writing import as_document, fields_of
from game.formats.sites.terms import cents_in, game_in
from game.rules.setup import Blind
from tests.formats.sites import site_hands as sites
from tests.formats.sites.site_hands import BY_SITE, STARS, stacks, stars

THREE = {"Ann": 100, "Bo": 100, "Cy": 100}
BLINDS = "Ann: posts small blind $1; Bo: posts big blind $2;"
BOARD = "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [Js]; *** RIVER *** [2c 7d 9h Js] [4c];"
ACES_AND_KINGS = f"""{BLINDS} Cy: raises $98 to $100 and is all-in; Ann: folds
    Bo: calls $98 and is all-in; Cy: shows [As Ah]; Bo: shows [Ks Kh];"""


def read(text):
    """It must also come back whole from the PHH that is stored."""
    record = sites.read(text)
    stored = replay(fields_in(as_document(fields_of(record))))
    assert stored.discrepancy is None
    for part in ("setup", "moves", "hero", "scale", "source", "settlement"):
        assert getattr(stored.record, part) == getattr(record, part)
    return record


@pytest.mark.parametrize("site", BY_SITE)
def test_each_site_tells_the_same_hand(site):
    record = read(BY_SITE[site])
    button = 103.5 if site == "PokerNow" else 103.25
    assert list(stacks(record).values()) == [99.5, 97, button]
    assert record.hero == 2 and record.hand.cards_of(2) == parse_cards("AhTd")
    assert record.hand.board == parse_cards("2c7dTs")
    assert record.source.site == site.partition(",")[0] and not record.source.is_tournament
    assert record.source.time.replace(tzinfo=None) == datetime(2024, 3, 9, 21, 5, 7)
    currency = {"Winamax": "EUR", "iPoker": "GBP", "PokerNow": ""}.get(site, "USD")
    assert record.source.currency == currency


def test_a_time_keeps_its_zone():
    assert read(STARS).source.time == datetime(2024, 3, 10, 2, 5, 7, tzinfo=UTC)


@pytest.mark.parametrize("site", ["PokerStars", "888poker", "partypoker", "Winamax", "WPN, older"])
@pytest.mark.parametrize(
    "name", ["Cy: folds", "Cy (1) [x]", "Cy 2", "Seat 3", "Dealt to Cy", ".*@"]
)
def test_a_name_may_hold_anything(site, name):
    assert stacks(read(BY_SITE[site].replace("Ann", name))) == {name: 103.25, "Bo": 99.5, "Cy": 97}


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        *[("$1,234.5", 123450), ("1.234,50€", 123450), ("1 234,50 $", 123450), ("1,234", 123400)],
        *[("1\xa0234", 123400), ("1'234.05", 123405), ("₹1,00,000", 10**7), ("0,05 €", 5)],
    ],
)
def test_amounts_as_each_country_writes_them(text, cents):
    assert cents_in(text) == cents


@pytest.mark.parametrize("text", ["0.125", "1,23,4", "1.2.3", "", "-5", "9" * 30])
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(BadInput):
        cents_in(text)


@pytest.mark.parametrize(
    ("text", "game", "betting"),
    [
        ("HORSE (Razz Limit, $1/$2)", "razz", "fixed-limit"),
        ("Mixed NLH/PLO (Hold'em No Limit, $1/$2)", "holdem", "no-limit"),
        ("7 Card Stud Hi/Lo Limit", "stud8", "fixed-limit"),
        ("Pot Limit OmahaHL", "omaha8", "pot-limit"),
        ("OMAHA HiLo No Limit", "omaha8", "no-limit"),
        ("6+ Hold'em No Limit", "shortdeck", "no-limit"),
        ("Omaha PL €4/€8", "omaha", "pot-limit"),
        ("Tournament #7, Irish Study Draw Hold'em No Limit - Level1(10/20)", "holdem", "no-limit"),
        ("Holdem L $3/$6", "holdem", "fixed-limit"),
    ],
)
def test_games_by_their_many_names(text, game, betting):
    variant, found = game_in(text)
    assert (variant.key, found) == (game, betting)


@pytest.mark.parametrize("game", ["5 Card Omaha", "Badugi", "Triple Draw 2-7 Lowball", "PLO-5"])
def test_a_game_that_we_do_not_deal_is_named(game):
    with pytest.raises(BadInput, match=f"line 1: {game} is not a game that we deal"):
        read(STARS.replace("Hold'em", game))


def test_a_missed_small_blind_is_dead_and_a_late_big_blind_is_live():
    play = f"""{BLINDS} Di: posts small & big blinds $3; Cy: folds; Di: checks; Ed: folds
        Ann: folds; Bo: raises $6 to $8; Di: folds; Uncalled bet ($6) returned to Bo
        Bo collected $6 from pot; Total pot $6 | Rake $0"""
    record = read(stars(THREE | {"Di": 100, "Ed": 100}, play))
    assert stacks(record) == {"Ann": 99, "Bo": 104, "Cy": 100, "Di": 97, "Ed": 100}
    late = record.setup.players[3]
    assert (late.ante, late.blind, late.blind_kind) == (1, 2, Blind.LATE)


def test_a_straddle_acts_last():
    play = f"""{BLINDS} Cy: straddle $4; Di: folds; Ann: folds; Bo: folds
        Uncalled bet ($2) returned to Cy; Cy collected $5 from pot; Total pot $5 | Rake $0"""
    assert stacks(read(stars(THREE | {"Di": 100}, play)))["Cy"] == 103


def test_a_lone_small_blind_can_win_a_walk():
    text = sites.EIGHTS.partition("Cy posts")[0] + "Cy folds\nAnn folds\nBo collected [ $0.50 ]"
    assert set(stacks(read(text)).values()) == {100}


def test_running_it_twice_halves_the_pot():
    play = f"""{ACES_AND_KINGS} {BOARD.replace("* ", "* FIRST ").replace("FIRST [", "[")}
        *** SECOND FLOP *** [Kd 3d 8c]; *** SECOND TURN *** [Kd 3d 8c] [5h]
        *** SECOND RIVER *** [Kd 3d 8c 5h] [Qc]
        Cy collected $99 from pot; Bo collected $100 from pot; Total pot $201 | Rake $2"""
    record = read(stars(THREE, play))
    assert stacks(record) == {"Ann": 99, "Bo": 100, "Cy": 99}
    assert record.hand.earlier_boards == (parse_cards("2c7d9hJs4c"),)


@pytest.mark.parametrize(
    ("ending", "cy", "bo"),
    [
        ("Cy cashed out the hand for $160 | Cash Out Fee $2; Seat 3: Cy won ($199)", 160, 0),
        ("Cy collected $199 from pot; Bo cashed out the hand for $35", 199, 35),
        ("Cy: Pays Cashout Risk ($39); Cy collected $199 from pot", 160, 0),
        ("Bo: Receives Cashout ($35); Cy collected $199 from pot", 199, 35),
    ],
)
def test_a_cash_out_is_in_the_finishing_stack(ending, cy, bo):
    record = read(stars(THREE, f"{ACES_AND_KINGS} {BOARD} {ending}; Total pot $201 | Rake $2"))
    assert stacks(record) == {"Ann": 99, "Bo": bo, "Cy": cy}


def test_the_cap_ends_the_betting_and_the_rest_is_kept():
    play = f"""{BLINDS} Cy: raises $38 to $40 and has reached the $40 cap; Ann: folds
        Bo: calls $38 and has reached the cap; {BOARD} Cy: shows [As Ah]; Bo: shows [Ks Kh]
        Cy collected $80 from pot; Total pot $81 | Rake $1"""
    record = read(stars(THREE, play, "Hold'em No Limit ($1/$2 - $40 Cap -  USD)"))
    assert stacks(record) == {"Ann": 99, "Bo": 60, "Cy": 140}
    assert {player.stack for player in record.setup.players} == {40}


def test_each_pot_pays_the_rake_that_the_site_took_from_it():
    play = f"""{BLINDS} Cy: raises $18 to $20 and is all-in; Ann: raises $80 to $100 and is all-in
        Bo: calls $98 and is all-in; {BOARD} Cy: shows [As Ah]; Bo: shows [Ks Kh]; Ann: mucks hand
        Bo collected $156 from side pot; Cy collected $58 from main pot; Total pot $220 | Rake $6"""
    record = read(stars(THREE | {"Cy": 20}, play))
    assert record.hand.stacks == {0: 0, 1: 156, 2: 58} and record.setup.rake.by_pot == (2, 4)


def test_a_bluff_may_be_bet_and_mucked_unseen():
    checked = BOARD.replace("; ***", "; Bo: checks; Cy: checks; ***")
    play = f"""{BLINDS} Cy: calls $2; Ann: folds; Bo: checks; {checked} Bo: Bet & Muck $2
        Cy: calls $2; Bo: Bet & Muck folds; Cy: shows [As Ah]; Cy collected $9 from pot
        Total pot $9 | Rake $0"""
    assert stacks(read(stars(THREE, play))) == {"Ann": 99, "Bo": 96, "Cy": 105}


def test_partypoker_may_write_a_call_without_brackets():
    assert read(sites.PARTY.replace("calls [$2]", "calls $2")) == read(sites.PARTY)


def test_money_from_the_house_is_in_the_pot():
    play = f"""Cash Drop to Pot : total $20; {BLINDS} Cy: folds; Ann: folds
        Uncalled bet ($1) returned to Bo; Bo collected $22 from pot; Total pot $22 | Rake $0"""
    assert stacks(read(stars(THREE, play)))["Bo"] == 121


def test_a_tournament_counts_chips_and_not_bounties():
    play = f"""Ann: posts the ante 5; Bo: posts the ante 3 and is all-in; Cy: posts the ante 5
        Ann: posts small blind 10; Cy: calls 20; Ann: folds; Uncalled bet (10) returned to Cy
        {BOARD} Bo: shows [Ks Kh]; Cy: shows [As Ah]; Cy collected 24 from side pot
        Cy collected 9 from main pot; Cy wins the $5 bounty for eliminating Bo
        Bo finished the tournament in 3rd place and received $12.; Total pot 33 | Rake 0"""
    game = "Tournament #7, $5+$5+$1 USD Hold'em No Limit - Level II (10/20)"
    record = read(stars(THREE | {"Bo": 3}, play, game).replace("chips)", "chips, $5 bounty)"))
    assert stacks(record) == {"Ann": 85, "Bo": 0, "Cy": 118}
    assert record.source.is_tournament and not record.source.currency


def test_a_blind_posted_short_may_be_written_only_as_all_in():
    text = sites.IGNITION.partition("Dealer  [ME] : Raises")[0].replace(
        "Big blind $1", "All-in $0.75"
    )
    text = text.replace("Big Blind ($100", "Big Blind ($0.75") + (
        "Dealer : Folds\nSmall Blind : Folds\nBig Blind : Hand result $1.25\nTotal Pot($1.25)"
    )
    assert stacks(read(text)) == {"Small Blind": 99.5, "Big Blind": 1.25, "Dealer": 100}


def test_older_wpn_also_writes_a_short_blind_as_all_in():
    text = sites.OLD_WPN.partition("Player Ann raises")[0].replace("Cy (100)", "Cy (0.75)")
    text = text.replace("has big blind (1)", "allin (0.75)").replace("card:", "a card:") + (
        "Player Ann folds\nPlayer Bo folds\nUncalled bet (0.25) returned to Cy\nPot: 1. Rake 0\n"
        "*Player Cy mucks (does not show cards). Bets: 0.50. Collects: 1. Wins: 0.50."
    )
    record = read(text)
    assert stacks(record) == {"Bo": 99.5, "Cy": 1.25, "Ann": 100} and record.hero == 2


def test_wpn_may_leave_the_whole_big_blind_in_the_pot_of_a_walk():
    walk = "Ann folds\nBo folds\nTotal pot $1.50\nSeat 4: Cy did not show and won $1.50"
    assert stacks(read(sites.WPN.partition("Ann raises")[0] + walk))["Cy"] == 100.5


@pytest.mark.parametrize("post", ["dead $1.50", "$1.50"])
def test_wpn_may_keep_a_dead_blind_but_no_more(post):
    text = sites.WPN.replace("Dealt to", f"Ann posts {post}\nDealt to")
    assert stacks(read(text)) == {"Bo": 99.5, "Cy": 97, "Ann": 102.75}
    assert stacks(read(text.replace("$6.25", "$6.75")))["Ann"] == 103.25
    with pytest.raises(BadInput, match=r"it pays 6 and takes 0\.25 from a pot of 7"):
        read(text.replace("$6.25", "$6.00"))


def test_a_limit_big_bet_may_be_a_cent_over_two_blinds():
    heading = sites.EIGHTS.replace("$0.50/$1 Blinds No", "$0.06/$0.12 Blinds Fix")
    text = heading.partition("Bo posts")[0] + (
        "Bo posts small blind [$0.06]\nCy posts big blind [$0.12]\nAnn calls [$0.12]\nBo folds\n"
        "Cy checks\n** Dealing flop ** [ 2c, 7d, Ts ]\nCy checks\nAnn checks\n"
        "** Dealing turn ** [ 3c ]\nCy bets [$0.25]\nAnn folds\nCy collected [ $0.30 ]"
    )
    stakes = read(text).setup.stakes
    assert (stakes.small_bet, stakes.big_bet) == (12, 25)


def test_a_tournament_may_be_named_only_below_the_seats():
    text = sites.PARTY.replace("Bo posts", "Trny: 7 Level: 1\nBo posts").replace("10.25", "10.50")
    source = read(text).source
    assert source.is_tournament and not source.currency


def test_a_player_may_pay_the_ante_and_then_sit_out():
    seat = '<player seat="3" name="Di" chips="£100" win="£0" bet="£0.10"/></players>'
    sits_out = '<action no="0" player="Di" type="15" sum="£0.10"/>'
    sits_out += '<action no="1" player="Di" type="9" sum="£0"/></round>'
    text = sites.IPOKER.replace("</players>", seat).replace("</round>", sits_out, 1)
    assert stacks(read(text)) == {"Bo": 99.5, "Di": 99.9, "Cy": 97, "Ann": 103.25}


def test_a_whole_game_needs_no_closing_tag():
    assert read(sites.IPOKER.partition("</game>")[0]) == read(sites.IPOKER)
    with pytest.raises(BadInput):
        read(sites.IPOKER.partition('<round no="2">')[0])


def test_a_player_who_leaves_the_table_has_folded():
    text = sites.PARTY.replace("Bo folds\n", "").replace(
        "Ann raises", "Bo has left the table.\nAnn raises"
    )
    assert read(text).moves == read(sites.PARTY).moves


def test_stud_from_the_bring_in_to_the_river():
    play = """Ann: posts the ante $1; Bo: posts the ante $1; *** 3rd STREET ***
        Dealt to Ann [Ah Ad 2c]; Dealt to Bo [Kc]; Ann: brings in for $2; Bo: raises $3 to $5
        Ann: calls $3; *** 4th STREET ***; Dealt to Ann [Ah Ad 2c] [5d]; Dealt to Bo [Kc] [9d]
        Bo: checks; Ann: checks; *** 5th STREET ***; Dealt to Ann [Ah Ad 2c 5d] [7s]
        Dealt to Bo [Kc 9d] [3h]; Bo: bets $10; Ann: calls $10; *** 6th STREET ***
        Dealt to Ann [Ah Ad 2c 5d 7s] [Jc]; Dealt to Bo [Kc 9d 3h] [4s]; Bo: checks; Ann: checks
        *** RIVER ***; Dealt to Ann [Ah Ad 2c 5d 7s Jc] [8h]; Bo: checks; Ann: checks
        Bo: shows [Kd Qs Kc 9d 3h 4s 6c]; Ann: shows [Ah Ad 2c 5d 7s Jc 8h]
        Ann collected $31 from pot; Total pot $32 | Rake $1"""
    record = read(stars({"Ann": 100, "Bo": 100}, play, "7 Card Stud Limit ($5/$10 USD)"))
    assert stacks(record) == {"Ann": 115, "Bo": 84} and record.hero == 0


def test_short_deck_has_antes_and_a_button_blind():
    play = """Ann: posts the ante $2; Bo: posts the ante $2; Cy: posts the ante $2
        Cy: posts button blind $2; Ann: raises $8 to $10; Bo: folds; Cy: folds
        Uncalled bet ($8) returned to Ann; Ann collected $10 from pot; Total pot $10 | Rake $0"""
    record = read(stars(THREE, play, "ShortDeck No Limit ($2)"))
    assert stacks(record)["Ann"] == 106 and record.setup.big_blind == 2


def test_a_log_that_never_says_who_you_are_can_be_claimed():
    record = read(sites.pokernow_log(sites.POKERNOW_SENTENCES.replace("Ann shows a A♥.", "")))
    assert record.hero is None and record.hand.cards_of(2) == (UNKNOWN, UNKNOWN)
    assert record.claimed_by(2).hand.cards_of(2) == parse_cards("AhTd")


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ("Cy: calls $2\n", "", "line 1: it returns 4 to Ann, whose uncalled bet is 6"),
        ("Bo: folds\n", "", "line 12: Cy acts out of turn, with Bo to act"),
        ("Rake $0.25", "Rake $0.20", "line 1: it pays 6.25 and takes 0.20 from a pot of 6.50"),
        ("pot $6.50", "pot $7.50", "its pot adds up to 6.50, not 7.50"),
        ("[2c 7d Ts]\nCy", "[2c 7d Td]\nCy", "line 14: Td has been dealt already"),
        ("Cy: checks", "Cy: tips $1", "line 15: 'Cy: tips .1' is not understood"),
        ("Bo: folds", "Eve: folds", "line 12: Eve plays, but has no seat"),
        ("Ann: bets $4", "Ann: bets $400", "line 16: Ann bets more than their stack"),
        ("Cy: checks", "x" * 1001, "line 15: a line is longer than the limit"),
    ],
)
def test_a_hand_that_does_not_add_up_is_refused_with_its_line(good, bad, fault):
    with pytest.raises(BadInput, match=fault):
        read(STARS.replace(good, bad))


def test_paying_the_worse_hand_is_refused():
    play = f"{ACES_AND_KINGS} {BOARD} Bo collected $199 from pot; Total pot $201 | Rake $2"
    with pytest.raises(BadInput, match="it pays Bo 199, but the rules pay 0"):
        read(stars(THREE, play))


def test_a_hand_without_its_first_line_is_refused_alone():
    first, headless, last = hands_in_text(STARS + STARS.replace("PokerStars", "Pok") + STARS)
    assert first.record() == last.record()
    with pytest.raises(BadInput, match="line 27: its first line is not that of any site"):
        headless.record()


@pytest.mark.parametrize("site", BY_SITE)
def test_a_lost_line_never_changes_the_result(site):
    lines, whole = BY_SITE[site].splitlines(), stacks(sites.read(BY_SITE[site]))
    for lost in range(1, len(lines)):
        for hand in hands_in_text("\n".join(lines[:lost] + lines[lost + 1 :])):
            try:
                assert stacks(hand.record()) == whole
            except BadInput as fault:
                assert fault.line


@given(
    st.sampled_from(list(BY_SITE.values())), st.data(), st.text("$0159., \n[]:AZ<\0", max_size=4)
)
def test_a_damaged_hand_is_refused_or_can_be_stored(text, data, junk):
    at = data.draw(st.integers(0, len(text)))
    try:
        read_whole = [hand.fields() for hand in hands_in_text(text[:at] + junk + text[at + 2 :])]
    except BadInput:
        return
    assert all(replay(fields_in(as_document(each))).discrepancy is None for each in read_whole)


def test_real_hands_are_refused_only_where_their_text_is_at_fault(shared_data):
    at_fault = "InValid|Cancelled|MultiplePosts|HMExport|Limit6|Anonomous|Flash|ipoker.*PostingDead"
    at_fault += "|stars.*(WithSittingOut|River|Utc|FiveCard|PPPoker)|UncalledBet"
    files = [f for f in (shared_data / "sites").glob("*/*") if f.stat().st_size in range(9, 9000)]
    sound = [file for file in files if not re.search(f"LICENSES|IdTest|{at_fault}", str(file))]
    assert all(text.record().hand.is_over for _, text in HandFiles(sound)) and len(sound) > 190


@pytest.mark.parametrize("site", [site for site in BY_SITE if site not in ("iPoker", "PokerNow")])
def test_a_hand_copied_from_a_web_page_reads_like_a_clean_one(site):
    assert read(BY_SITE[site].replace(" ", "\xa0")) == read(BY_SITE[site])
