"""The sites that write hands as lines of text. `dialect.py` explains the patterns."""

from game.formats.sites.dialect import SiteDialect
from game.formats.sites.transcript import Bookkeeping, Deed

_ALL_IN = r"(?: and is all[ -]in| and has reached the (?:{sum} )?(?P<cap>cap))?"
_WHY = r"(?: *\([a-z ]+\))?"  # such as (timed out)
_BUTTON = r"Seat #?(?P<button>\d{1,4}) is the button"
_STARRED_STREET = (
    r"\*\*\* (?:(?P<run>first|second|third) )?{street}(?: (?P<nth>[123]))? \*\*\*:? ?{cards}?.*"
)
_DEALING = r"\*\* Dealing {street} \*\*[ :]*{cards}?"
_BEFORE_A_NAME = r"Dealt to |Seat \d+: |Uncalled bet \([^)]*\) returned to "
_RETURNED = r"Uncalled bet \({amount}\) returned to @"
_SUMMARY = r"Seat \d+: @"
_PLACE = r"(?: \([a-z ]+\))*"
_FEES = ("Total pot", r"\| [a-z ]+ {amount}")

_STARS_LINES: dict[Deed, str | list[str]] = {
    Deed.ANTE: "@: posts (?:the )?ante {amount}" + _ALL_IN,
    Deed.SMALL_BLIND: "@: posts small blind {amount}" + _ALL_IN,
    Deed.BIG_BLIND: "@: posts big blind {amount}" + _ALL_IN,
    Deed.BOTH_BLINDS: "@: posts small (?:&|and) big blinds {amount}" + _ALL_IN,
    Deed.DEAD_BLIND: "@: posts (?:missed|dead) blind {amount}" + _ALL_IN,
    Deed.BUTTON_BLIND: "@: posts button blind {amount}" + _ALL_IN,
    Deed.STRADDLE: "@: (?:posts )?(?:second )?straddles? {amount}" + _ALL_IN,
    Deed.BRING_IN: "@: brings[ -]in(?: for)? {amount}" + _ALL_IN,
    Deed.FOLD: r"@: folds(?: \[[^]]*\])?" + _WHY,
    Deed.CHECK: "@: checks" + _WHY,
    Deed.CALL: "@: calls {amount}" + _ALL_IN,
    Deed.BET: "@: (?:bets|Bet & Muck) {amount}" + _ALL_IN,
    Deed.RAISE_TO: "@: (?:raises(?: {sum})?|completes(?: it)?) to {amount}" + _ALL_IN,
    Deed.STREET: _STARRED_STREET,
    Deed.DEALT: "Dealt to @ ?{cards}?",
    Deed.SHOW: ["@: (?:shows|folds) {cards}.*", _SUMMARY + _PLACE + " showed {cards}.*"],
    Deed.MUCK: ["@: (?:mucks hand|Bet & Muck folds)", _SUMMARY + _PLACE + " mucked(?: {cards})?"],
    Deed.BOARD: "Board {cards}",
    Deed.DEAD_MONEY: "Cash Drop to Pot ?: total {amount}",
    Deed.RETURNED: _RETURNED,
    Deed.COLLECTED: r"@:? collected {amount} from (?:the )?(?:main |side )?pot(?:[ -]\d+)?",
    Deed.CASHED_OUT: r"@:? cashed out the hand for {amount}(?: \| Cash Out Fee {sum})?",
    Deed.INSURANCE_PAID: r"@: Receives (?:Cashout|All-in Insurance[a-z ]*) \({amount}\)",
    Deed.INSURANCE_COST: r"@: Pays (?:Cashout Risk|All-in Insurance[a-z ]*) \({amount}\)",
    Deed.TOTAL_POT: "Total pot {amount}(?: .*)?",
    Deed.CANCELLED: "Hand cancell?ed.*",
}


def _like_pokerstars(site: str, opening: str) -> SiteDialect:
    return SiteDialect(
        Bookkeeping(site=site, states_pot=True, states_all_fees=True),
        opening=opening,
        heading=[
            r"^[^#]*#(?P<id>\w+): *(?:\{[^}]*\} *)?(?P<game>.*?) - (?P<time>\d{4}/\d.*)",
            r"^[^#]*#\w+:.*Tournament #(?P<tournament>\w+)",
            r"^[^#]*#\w+:.*(?:\(|, ){stakes}(?=[ )(,])",
            r" - (?P<cap>{sum}) Cap\b",
            r"^Table '(?P<table>.*)'",
            _BUTTON,
        ],
        seat=r"Seat (?P<seat>\d{1,4}): (?P<name>.+) \({stack} in chips(?:, [^)]*)?\).*",
        lines=_STARS_LINES,
        repeated={Deed.WON: (_SUMMARY, r"(?:won|collected) \({amount}\)"), Deed.FEE: _FEES},
        before_name=_BEFORE_A_NAME,
        small_talk=r' said, "|joins the table|finished the tournament|wins the tournament'
        r"|for (?:eliminating|splitting)|bounty|re-?buys|add-on|wins an? .*(?:entry|ticket)"
        r"|was removed|seconds|is (?:dis)?connected|leaves the table",
    )


POKERSTARS = _like_pokerstars(
    "PokerStars", r"(?:PokerStars|PPPoker)(?: [A-Za-z]+){0,3} (?:Hand|Game) #"
)
GGPOKER = _like_pokerstars("GGPoker", r"(?:GG ?)?Poker Hand #")

_IN_BRACKETS = r" +[\[(] ?{amount} ?[])]\.?"
_PARTY_SEAT = r"Seat (?P<seat>\d{1,4}): (?P<name>.+) \( ?{stack} ?\)"
_PARTY_LINES: dict[Deed, str | list[str]] = {
    Deed.ANTE: "@ posts ante" + _IN_BRACKETS,
    Deed.SMALL_BLIND: "@ posts small blind" + _IN_BRACKETS,
    Deed.BIG_BLIND: "@ posts big blind" + _IN_BRACKETS,
    Deed.BOTH_BLINDS: [
        r"@ posts (?:big blind \+ dead|dead blind)" + _IN_BRACKETS,
        r"@ posts dead blind \[ ?{amount} ?\+ ?{more} ?\]",
    ],
    Deed.BUTTON_BLIND: "@ posts button blind" + _IN_BRACKETS,
    Deed.STRADDLE: "@ (?:posts straddle|straddles)" + _IN_BRACKETS,
    Deed.BRING_IN: "@ (?:posts )?brings?[ -]in" + _IN_BRACKETS,
    Deed.FOLD: r"@ folds\.?",
    Deed.CHECK: r"@ checks\.?",
    Deed.CALL: ["@ calls" + _IN_BRACKETS, "@ calls {amount}"],
    Deed.BET: "@ (?:bets|raises|completes|is all-in)" + _IN_BRACKETS,
    Deed.RAISE_TO: "@ raises {sum} to {amount}",
    Deed.LEAVE: r"@ has left the table\.?",
    Deed.STREET: _DEALING,
    Deed.DEALT: ["Dealt to @ {cards}", r"\*\* Dealing down cards \*\*"],
    Deed.SHOW: "@ shows {cards}.*",
    Deed.MUCK: "@ (?:mucks|doesn't show|does not show) {cards}.*",
}

EIGHT_EIGHT_EIGHT = SiteDialect(
    Bookkeeping(site="888poker", uncalled_is_won=None),
    opening=r"\*{5} [\w. ]{3,30} Hand History for Game ",
    heading=[
        r"Hand History for Game (?P<id>\d+)",
        r"^{stakes} Blinds (?P<game>.*?) - \*\*\* (?P<time>.*)",
        r"^Tournament #(?P<tournament>\d+)",
        r"^(?:Tournament .* - )?Table (?P<table>.*?)(?: \d+ Max)? \((?:Real|Practice|Play)",
        _BUTTON,
    ],
    seat=_PARTY_SEAT,
    lines=_PARTY_LINES | {Deed.COLLECTED: "@ collected" + _IN_BRACKETS},
    small_talk="^@:",
)

PARTYPOKER = SiteDialect(
    Bookkeeping(site="partypoker", uncalled_is_won=True, late_small_blind_is_live=True),
    opening=r"\*{5} Hand History [Ff]or Game ",
    heading=[
        r"Hand History for Game (?P<id>\w+)",
        r"^(?P<game>.*?) +- +(?P<time>(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? .*)",
        r"(?:^|Blinds(?:-Antes)? ?\(){stakes}",
        r"(?:Trny: ?|Tournament #)(?P<tournament>\d+)",
        r"^Table +(?P<table>.*?) +\((?:Real|Play)",
        _BUTTON,
    ],
    seat=_PARTY_SEAT,
    lines=_PARTY_LINES
    | {
        # Something must follow the figure, or it may have been cut short.
        Deed.COLLECTED: [
            r"@ wins +{amount}(?:(?<=[a-z])\.?| +from the .*| with .*)",
            r"@ wins (?:Lo|Hi) \({amount}\).*",
        ],
        Deed.WON: "@ balance {sum}, bet {sum}, collected {amount},.*",
        Deed.STAKED: "@ balance {sum}, bet {amount},.*",
        Deed.SHOW: ["@ shows {cards}.*", r"@ balance [^[]*(?P<cards>\[[^]]*\]).*"],
    },
    small_talk=r"^@:|for low|time ?bank|seconds|finished in|bounty|has been (?:re|dis)connected"
    r"|balance|has joined|moved from|re-?buy|add-?on",
)

WINAMAX = SiteDialect(
    Bookkeeping(
        site="Winamax",
        currency="EUR",
        uncalled_is_won=True,
        states_pot=True,
        pot_is_after_fees=True,
        states_all_fees=True,
    ),
    opening="Winamax Poker - ",
    heading=[
        r"HandId: #(?P<id>[\d-]+) - (?P<game>[^(]*)\((?:{sum}/)??{stakes}\) - (?P<time>.*)",
        r"^Winamax Poker - (?P<tournament>Tournament)",
        r"^Table: '(?P<table>.*)'",
        _BUTTON,
    ],
    seat=r"Seat (?P<seat>\d{1,4}): (?P<name>.+) \({stack}(?:, [^)]*)?\)",
    lines={
        Deed.ANTE: "@ posts ante {amount}" + _ALL_IN,
        Deed.SMALL_BLIND: "@ posts small blind {amount}" + _ALL_IN,
        Deed.BIG_BLIND: "@ posts big blind {amount}" + _ALL_IN,
        Deed.DEAD_BLIND: "@ posts small blind {amount} out of position" + _ALL_IN,
        Deed.LATE_BLIND: "@ posts big blind {amount} out of position" + _ALL_IN,
        Deed.STRADDLE: "@ (?:posts straddle|straddles) {amount}" + _ALL_IN,
        Deed.BRING_IN: "@ brings in(?: for)? {amount}" + _ALL_IN,
        Deed.FOLD: "@ folds",
        Deed.CHECK: "@ checks",
        Deed.CALL: "@ calls {amount}" + _ALL_IN,
        Deed.BET: "@ bets {amount}" + _ALL_IN,
        Deed.RAISE_TO: "@ raises(?: {sum})? to {amount}" + _ALL_IN,
        Deed.STREET: _STARRED_STREET,
        Deed.DEALT: "Dealt to @ {cards}",
        Deed.SHOW: ["@ shows {cards}.*", _SUMMARY + _PLACE + " showed {cards}.*"],
        Deed.MUCK: _SUMMARY + _PLACE + " mucked(?: {cards})?",
        Deed.BOARD: "Board: {cards}",
        Deed.RETURNED: _RETURNED,
        Deed.DEAD_MONEY: "Escape to Pot ?: total {amount}",
        Deed.COLLECTED: r"@ collected {amount} from (?:main |side )?pot(?: \d+)?",
        Deed.TOTAL_POT: "Total pot {amount}(?: .*)?",
    },
    repeated={Deed.WON: (_SUMMARY, " won {amount}"), Deed.FEE: _FEES},
    before_name=_BEFORE_A_NAME,
    small_talk="^@:|bounty",
)

WPN = SiteDialect(
    Bookkeeping(
        site="WPN",
        currency="USD",
        uncalled_is_won=None,
        states_pot=True,
        pot_is_after_fees=True,
        states_all_fees=True,
        may_keep_dead_blinds=True,
    ),
    opening=r"(?:Game )?Hand #\d+ - ",
    heading=[
        r"Hand #(?P<id>\d+) - (?:.*Tournament #(?P<tournament>\d+) - )?(?P<game>[^()]*\([^)]*\))",
        r"Hand #\d+ - .*(?: - |\(){stakes}.*- (?P<time>\d{4}/.*)",
        r"^(?:Table ')?(?P<table>.*?)'? \d+-max",
        _BUTTON,
    ],
    seat=r"Seat (?P<seat>\d{1,4}): (?P<name>.+) \({stack}\)(?: is sitting out)?",
    lines={
        Deed.ANTE: "@ posts (?:the )?ante {amount}" + _ALL_IN,
        Deed.SMALL_BLIND: "@ posts the small blind {amount}" + _ALL_IN,
        Deed.BIG_BLIND: "@ posts the big blind {amount}" + _ALL_IN,
        Deed.BOTH_BLINDS: "@ posts dead {amount}" + _ALL_IN,
        Deed.LATE_BLIND: "@ posts {amount}" + _ALL_IN,
        Deed.STRADDLE: "@ (?:posts (?:the )?straddle|straddles?) {amount}" + _ALL_IN,
        Deed.BRING_IN: "@ brings in(?: for)? {amount}" + _ALL_IN,
        Deed.FOLD: "@ folds",
        Deed.CHECK: "@ checks",
        Deed.CALL: "@ calls {amount}" + _ALL_IN,
        Deed.BET: ["@ bets {amount}" + _ALL_IN, "@ (?P<cap>caps) {amount}"],
        Deed.RAISE_TO: "@ raises {sum} to {amount}" + _ALL_IN,
        Deed.STREET: _STARRED_STREET,
        Deed.DEALT: "Dealt to @ {cards}",
        Deed.SHOW: ["@ shows {cards}.*", _SUMMARY + _PLACE + " showed {cards}.*"],
        Deed.MUCK: "@ mucks(?: hand)?",
        Deed.BOARD: "Board {cards}",
        Deed.RETURNED: _RETURNED,
        Deed.COLLECTED: r"@ collected {amount} from (?:main |side )?pot(?:[ -]\d+)?",
        Deed.TOTAL_POT: "Total pot {amount}(?: .*)?",
    },
    repeated={Deed.WON: (_SUMMARY, " won {amount}"), Deed.FEE: _FEES},
    before_name=_BEFORE_A_NAME,
    small_talk="^@:|bounty|finished",
)

WPN_BEFORE_2019 = SiteDialect(
    # Its jackpot drop is written nowhere.
    Bookkeeping(site="WPN", currency="USD", states_pot=True, pot_is_after_fees=True),
    opening="Game started at: ",
    heading=[
        "^Game started at: (?P<time>.*)",
        r"^Game ID: (?P<id>\d+) (?P<low>[\d.,]+)/(?P<high>[\d.,]+) "
        r"(?P<table>.*)\((?P<game>[^(]*)\)",
        r"^Game ID: .*(?P<tournament>, Table \d+)",
        _BUTTON,
    ],
    seat=r"Seat (?P<seat>\d{1,4}): (?P<name>.+) \({stack}\)\.",
    lines={
        Deed.ANTE: r"Player @ (?:posts )?ante \({amount}\)",
        Deed.SMALL_BLIND: r"Player @ has small blind \({amount}\)",
        Deed.BIG_BLIND: r"Player @ has big blind \({amount}\)",
        Deed.DEAD_BLIND: r"Player @ posts \({amount}\) as a dead bet",
        Deed.LATE_BLIND: r"Player @ posts \({amount}\)",
        Deed.STRADDLE: r"Player @ straddles? \({amount}\)",
        Deed.BRING_IN: r"Player @ bring ?in \({amount}\)",
        Deed.FOLD: "Player @ folds",
        Deed.CHECK: "Player @ checks",
        Deed.CALL: r"Player @ calls \({amount}\)",
        Deed.BET: r"Player @ (?:bets|raises|allin|(?P<cap>caps)) \({amount}\)",
        Deed.STREET: _STARRED_STREET,
        Deed.DEALT: r"Player @ received (?:a )?card(?:\.|: {cards})",
        Deed.SHOW: r"\*?Player @ shows: .*{cards}\. ?Bets: .*",
        Deed.MUCK: r"\*?Player @ mucks \(does not show: {cards}\).*",
        Deed.BOARD: "Board: {cards}",
        Deed.RETURNED: _RETURNED,
        Deed.COLLECTED: r"\*?Player @ .*Collects: {amount}\. (?:Wins|Loses): .*",
        Deed.STAKED: r"\*?Player @ .*Bets: {amount}\. Collects: .*",
        Deed.TOTAL_POT: r"Pot: {amount}\. Rake.*",
    },
    before_name=r"\*?Player |Uncalled bet \([^)]*\) returned to ",
    small_talk="^@:",
)

_SAYS = r"@(?: +\[ME\])? *: "
_LATE = r" ?(?:\([a-z ]+\))? ?"  # such as (timeout)
IGNITION = SiteDialect(
    Bookkeeping(
        site="Ignition",
        currency="USD",
        uncalled_is_won=True,
        states_pot=True,
        deals_only_to_hero=False,
        seats_are_in_order=True,
    ),
    opening=r"(?:Ignition|Bovada|Bodog(?:\.\w+| UK| Canada|88)?) Hand #",
    heading=[
        r"Hand #(?P<id>\w+):? (?P<game>.*) - (?P<time>\d{4}-.*)",
        r"Tournament #(?P<tournament>\d+).*\({stakes}\)",
        r"(?:TBL|ID)#(?P<table>\d+)",
    ],
    seat=r"Seat (?P<seat>\d{1,6}): (?P<name>(?P<dealer>Dealer)|.+?)(?P<hero> +\[ME\])?"
    r" \({stack} in chips\)",
    lines={
        Deed.ANTE: _SAYS + "Ante chip {amount}",
        Deed.SMALL_BLIND: _SAYS + "(?:Ante/)?Small blind {amount}",
        Deed.BIG_BLIND: _SAYS + "Big blind(?:/Bring in)? {amount}",
        Deed.BOTH_BLINDS: _SAYS + "Posts dead chip {amount}",
        Deed.LATE_BLIND: _SAYS + "Posts chip {amount}",
        Deed.BRING_IN: _SAYS + "Bring[_ ]in(?: chip)?" + _LATE + "{amount}",
        Deed.FOLD: _SAYS + r"Folds?\b(?!\(Blind Disconnected).*",
        Deed.CHECK: _SAYS + "Checks?" + _LATE,
        Deed.CALL: _SAYS + "Calls?" + _LATE + "{amount}",
        Deed.BET: _SAYS + "(?:(?:Double )?Bets?|Raises|All-in)" + _LATE + "{amount}",
        Deed.RAISE_TO: _SAYS + r"(?:Raises|All-in)(?:\([a-z -]+\))? {sum} to {amount}",
        Deed.STREET: _STARRED_STREET,
        Deed.DEALT: _SAYS + "Card dealt to a spot {cards}",
        Deed.MUCK: _SAYS + "Mucks.*",
        Deed.BOARD: "Board {cards}",
        Deed.RETURNED: _SAYS + "Return uncalled (?:portion of bet|blind) {amount}",
        Deed.COLLECTED: _SAYS + "Hand result(?:-Side pot)? {amount}",
        Deed.TOTAL_POT: r"Total Pot ?\({amount}\).*",
    },
    before_name=r"Seat\+\d+: ",
    small_talk="Set dealer|Showdown|Does not show|Ranking|Prize|Bounty|deposit|Rebuy|Add-?on",
)

DIALECTS = (
    POKERSTARS,
    GGPOKER,
    EIGHT_EIGHT_EIGHT,
    PARTYPOKER,
    WINAMAX,
    WPN,
    WPN_BEFORE_2019,
    IGNITION,
)
