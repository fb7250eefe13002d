"""One hand as each site would write it, and helpers to read such text.

Ann has the button and raises to 3. Bo folds his small blind, and Cy calls, then folds to a bet of
4 on the flop. Each began with 100, and the house takes 0.25 of the 6.50, except at PokerNow.
"""

import csv
import io

from game.formats.hand_files import hands_in_text

STARS = """\
PokerStars Hand #11:  Hold'em No Limit ($0.50/$1.00 USD) - 2024/03/09 21:05:07 ET
Table 'Elm' 6-max Seat #1 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bo ($100 in chips)
Seat 4: Cy ($100 in chips)
Seat 5: Di ($40 in chips) is sitting out
Bo: posts small blind $0.50
Cy: posts big blind $1
*** HOLE CARDS ***
Dealt to Ann [Ah Td]
Ann: raises $2 to $3
Bo: folds
Cy: calls $2
*** FLOP *** [2c 7d Ts]
Cy: checks
Ann: bets $4
Cy said, "Ann collected $90 from pot"
Cy: folds
Uncalled bet ($4) returned to Ann
Ann collected $6.25 from pot
*** SUMMARY ***
Total pot $6.50 | Rake $0.25
Board [2c 7d Ts]
Seat 1: Ann (button) collected ($6.25)
"""

GG = (
    STARS.replace("PokerStars Hand #", "Poker Hand #HD")
    .replace(" ET", "")
    .replace("Dealt to Ann", "Dealt to Bo \nDealt to Ann")
    .replace("Rake $0.25", "Rake $0.20 | Jackpot $0.05 | Bingo $0")
)

_BRACKETED = """\
Seat 1 is the button
Seat 4: Cy ( $100 )
Seat 1: Ann ( $100 )
Seat 2: Bo ( $100 )
Bo posts small blind [$0.50]
Cy posts big blind [$1]
** Dealing down cards **
Dealt to Ann [ Ah, Td ]
Ann raises [$3]
Bo folds
Cy calls [$2]
** Dealing Flop ** [ 2c, 7d, Ts ]
Cy checks
Ann bets [$4]
Cy folds
"""
EIGHTS = f"""\
***** 888poker Hand History for Game 11 *****
$0.50/$1 Blinds No Limit Holdem - *** 09 03 2024 21:05:07
Table Elm 6 Max (Real Money)
{_BRACKETED}** Summary **
Ann collected [ $6.25 ]
"""
PARTY = f"""\
***** Hand History for Game 11 *****
$100 USD NL Texas Hold'em - Saturday, March 09, 21:05:07 EST 2024
Table Elm (Real Money)
{_BRACKETED}Ann wins $10.25 USD
"""

WINAMAX = """\
Winamax Poker - CashGame - HandId: #1-1-11 - Holdem no limit (0.50€/1€) - 2024/03/09 21:05:07 UTC
Table: 'Elm' 5-max (real money) Seat #1 is the button
Seat 1: Ann (100€)
Seat 2: Bo (100€)
Seat 4: Cy (100€)
Bo posts small blind 0.50€
Cy posts big blind 1€
Dealt to Ann [Ah Td]
Ann raises 2€ to 3€
Bo folds
Cy calls 2€
*** FLOP *** [2c 7d Ts]
Cy checks
Ann bets 4€
Cy folds
Ann collected 10.25€ from pot
Total pot 10.25€ | Rake 0.25€
"""

WPN = """\
Hand #11 - Holdem(No Limit) - $0.50/$1.00 - 2024/03/09 21:05:07 UTC
Elm 6-max Seat #1 is the button
Seat 1: Ann ($100.00)
Seat 2: Bo ($100.00)
Seat 4: Cy ($100.00)
Bo posts the small blind $0.50
Cy posts the big blind $1.00
Dealt to Ann [Ah Td]
Ann raises $3.00 to $3.00
Bo folds
Cy calls $2.00
*** FLOP *** [2c 7d Ts]
Cy checks
Ann bets $4.00
Cy folds
Uncalled bet ($4.00) returned to Ann
Total pot $6.25 | Rake $0.20 | JP Fee $0.05
Seat 1: Ann did not show and won $6.25
"""

OLD_WPN = """\
Game started at: 2024/3/9 21:5:7
Game ID: 11 0.50/1 Elm (JP) (Hold'em)
Seat 1 is the button
Seat 1: Ann (100).
Seat 2: Bo (100).
Seat 4: Cy (100).
Player Bo has small blind (0.50)
Player Cy has big blind (1)
Player Ann received card: [Ah]
Player Ann received card: [10d]
Player Ann raises (3)
Player Bo folds
Player Cy calls (2)
*** FLOP ***: [2c 7d 10s]
Player Cy checks
Player Ann bets (4)
Player Cy folds
Uncalled bet (4) returned to Ann
Pot: 6.25. Rake 0.20
*Player Ann mucks (does not show cards). Bets: 3. Collects: 6.25. Wins: 3.25.
"""

IGNITION = """\
Ignition Hand #11 TBL#5 HOLDEM No Limit - 2024-03-09 21:05:07
Seat 9: Dealer [ME] ($100 in chips)
Seat 3: Small Blind ($100 in chips)
Seat 1: Big Blind ($100 in chips)
Small Blind : Small Blind $0.50
Big Blind : Big blind $1
Dealer  [ME] : Card dealt to a spot [Ah Td]
Small Blind : Card dealt to a spot [3c 8h]
Dealer  [ME] : Raises $3 to $3
Small Blind : Folds (timeout)
Big Blind : Calls $2
*** FLOP *** [2c 7d Ts]
Big Blind : Checks
Dealer  [ME] : Bets $4
Big Blind : Folds
Dealer  [ME] : Return uncalled portion of bet $4
Dealer  [ME] : Hand result $6.25
Total Pot($6.50)
"""

IPOKER = """\
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="1">
<general><gametype>Holdem NL £0.50/£1</gametype><nickname>Ann</nickname></general>
<game gamecode="11">
<general><startdate>2024-03-09 21:05:07</startdate><players>
<player seat="1" name="Ann" chips="£100" dealer="1" win="£10.25" bet="£7"/>
<player seat="2" name="Bo" chips="£100" dealer="0" win="£0" bet="£0.50"/>
<player seat="4" name="Cy" chips="£100" dealer="0" win="£0" bet="£3"/>
</players></general>
<round no="0">
<action no="2" player="Cy" type="2" sum="£1"/><action no="1" player="Bo" type="1" sum="£0.50"/>
</round>
<round no="1">
<cards type="Pocket" player="Bo">X X</cards><action no="4" player="Bo" type="0" sum="£0"/>
<cards type="Pocket" player="Ann">HA D10</cards><action no="3" player="Ann" type="23" sum="£3"/>
<action no="5" player="Cy" type="3" sum="£2"/>
</round>
<round no="2"><cards type="Flop" player="">C2 D7 S10</cards>
<action no="6" player="Cy" type="4" sum="£0"/><action no="8" player="Cy" type="0" sum="£0"/>
<action no="7" player="Ann" type="5" sum="£4"/>
</round>
</game>
</session>
"""


def pokernow_log(text):
    """From its sentences in the order of play, with the players' ids left out."""
    for name in ("Ann", "Bo", "Cy"):
        text = text.replace(name, f'"{name} @ x{name.lower()}"')
    rows = [(line, "2024-03-09T21:05:07.000Z", n) for n, line in enumerate(text.splitlines())]
    log = io.StringIO()
    csv.writer(log, lineterminator="\n").writerows([("entry", "at", "order"), *reversed(rows)])
    return log.getvalue()


POKERNOW_SENTENCES = """\
-- starting hand #11 (id: k2)  No Limit Texas Hold'em (dealer: Ann) --
Player stacks: #1 Ann (100.00) | #2 Bo (100.00) | #4 Cy (100.00)
Your hand is A♥, 10♦
Bo posts a small blind of 0.50
Cy posts a big blind of 1.00
Ann raises to 3.00
Bo folds
Cy calls 3.00
Flop:  [2♣, 7♦, 10♠]
Cy checks
Ann bets 4.00
Cy folds
Uncalled bet of 4.00 returned to Ann
Ann collected 6.50 from pot
-- ending hand #11 --
Ann shows a A♥.
"""
POKERNOW = pokernow_log(POKERNOW_SENTENCES)

BY_SITE = {
    "PokerStars": STARS,
    "GGPoker": GG,
    "888poker": EIGHTS,
    "partypoker": PARTY,
    "Winamax": WINAMAX,
    "WPN": WPN,
    "WPN, older": OLD_WPN,
    "Ignition": IGNITION,
    "iPoker": IPOKER,
    "PokerNow": POKERNOW,
}


def read(text):
    (hand,) = hands_in_text(text)
    return hand.record()


def stacks(record):
    """By name, in the site's own units."""
    return {record.names[s]: chips / record.scale for s, chips in record.finishing_stacks.items()}


def stars(seats, play, game="Hold'em No Limit ($1/$2)"):
    """The last of the seats has the button. The lines of the play are parted by semicolons."""
    lines = [
        f"PokerStars Hand #12: {game} - 2024/03/09 21:05:07 ET",
        f"Table 'Elm' 9-max Seat #{len(seats)} is the button",
        *(f"Seat {n}: {who} (${had} in chips)" for n, (who, had) in enumerate(seats.items(), 1)),
        *(line.strip() for line in play.replace("\n", ";").split(";")),
    ]
    return "\n".join(lines) + "\n"


ACES_FOLDED = """\
PokerStars Hand #20:  Hold'em No Limit (€0.10/€0.25 EUR) - 2024/03/09 21:09:00 ET
Table 'Elm' 6-max Seat #4 is the button
Seat 1: Ann (€25 in chips)
Seat 2: Bo (€25 in chips)
Seat 3: Cy (€25 in chips)
Seat 4: <b>Di</b> (€25 in chips)
Seat 5: Ed (€25 in chips)
Seat 6: Flo (€25 in chips)
Ed: posts small blind €0.10
Flo: posts big blind €0.25
*** HOLE CARDS ***
Dealt to Ann [Ah Ad]
Ann: folds
Bo: raises €24.75 to €25 and is all-in
Cy: folds
<b>Di</b>: folds
Ed: folds
Flo: folds
Uncalled bet (€24.75) returned to Bo
Bo collected €0.60 from pot
*** SUMMARY ***
Total pot €0.60 | Rake €0
"""
