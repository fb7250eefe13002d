"""iPoker's XML: a session's facts, and then a `<game>` for each hand."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.cards.card import Cards
from game.files import MB, BadInput
from game.formats.phh.reading import LARGEST_HAND
from game.formats.sites.dialect import MOST_SEATS
from game.formats.sites.terms import AMOUNT, cards_in, cents_in, currency_in
from game.formats.sites.transcript import Bookkeeping, Deed, Seated, Statement, Told, Transcript

SESSION = re.compile(r"<session[\s>]")

# Each piece is parsed alone, so no entity can be declared for it.
_PIECE = re.compile(r"<session[\s>]|<game[\s>]|<!DOCTYPE|<!ENTITY")
_LONGEST_TAG = len("<!DOCTYPE")
_STAKES = re.compile(rf"(?P<low>{AMOUNT})/(?P<high>{AMOUNT})")
_DEEDS = {
    "0": Deed.FOLD,
    "1": Deed.SMALL_BLIND,
    "2": Deed.BIG_BLIND,
    "3": Deed.CALL,
    "4": Deed.CHECK,
    "5": Deed.BET,
    "6": Deed.BET,
    "7": Deed.BET,  # all in
    "8": Deed.LEAVE,  # both are ways of sitting out, perhaps after paying the ante
    "9": Deed.LEAVE,
    "15": Deed.ANTE,
    "16": Deed.BRING_IN,
    "23": Deed.RAISE_TO,
}
_STREETS = {"flop": 1, "turn": 2, "river": 3, "fourth street": 1, "fifth street": 2}
_STREETS |= {"sixth street": 3, "seventh street": 4}


def games_in_sessions(chunks: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    """Each game's line, its text, and the text that its session begins with."""
    session = ""
    for line, piece in _pieces(chunks):
        if piece.startswith("<!"):
            raise BadInput("declares XML entities or a document type, as no site does", line=line)
        if SESSION.match(piece):
            session = piece
        elif piece.startswith("<game"):
            yield line, piece, session


def _pieces(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    line, rest = 1, ""
    for chunk in chunks:
        start, searched, rest = 0, max(1, len(rest) - _LONGEST_TAG), rest + chunk
        for tag in _PIECE.finditer(rest, searched):
            yield line, rest[start : tag.start()]
            line, start = line + rest.count("\n", start, tag.start()), tag.start()
        rest = rest[start:]
        if len(rest) > LARGEST_HAND:
            limit = f"the limit of {LARGEST_HAND // MB} MB"
            raise BadInput(f"one hand is larger than {limit}", line=line)
    yield line, rest


def read_game(text: str, session: str, line: int) -> Transcript:
    general = _element(session[max(0, session.find("<general")) :], "general")
    game = _element(text, "game")
    facts = {each.tag: (each.text or "").strip() for each in general}
    returns_bets = facts.get("uncalled_bet_enabled", "").lower() == "true"
    books = Bookkeeping(site="iPoker", uncalled_is_won=not returns_bets, deals_only_to_hero=False)
    transcript = Transcript(books)
    kind = facts.get("gametype", "")[:200]
    stakes = _STAKES.search(kind)
    a_stack = next((each.get("chips", "") for each in game.iter("player")), "")
    heading = {
        "id": game.get("gamecode"),
        "game": f"{kind} {facts.get('tablecurrency', '')[:3] or currency_in(a_stack)}",
        "time": (game.findtext("general/startdate") or "")[:100],
        "table": facts.get("tablename"),
        "tournament": facts.get("tournamentcode") or facts.get("tournamentname"),
        "hero": facts.get("nickname"),
        "low": stakes["low"] if stakes else game.findtext("general/smallblind"),
        "high": stakes["high"] if stakes else game.findtext("general/bigblind"),
    }
    transcript.heading = {key: value for key, value in heading.items() if value}
    told = [*_players(game, transcript), *_play(game)]
    transcript.told = [Told(line, player, said) for player, said in told]
    return transcript


def _element(text: str, tag: str) -> Element:
    """A file that was copied in mid-session may lack its last closing tags."""
    end = f"</{tag}>"
    try:
        return fromstring(text.partition(end)[0].partition("</session>")[0] + end)
    except ParseError as error:
        raise BadInput(f"its <{tag}> is not valid XML ({str(error).partition(':')[0]})") from error


def _players(game: Element, transcript: Transcript) -> Iterator[tuple[str, Statement]]:
    players = game.findall("general/players/player")
    if len(players) > MOST_SEATS:
        raise BadInput(f"it has more than {MOST_SEATS} seats")
    sums = Counter[str]()
    for action in game.iter("action"):
        sums[action.get("player", "")] += cents_in(action.get("sum") or "0")
    for player in players:
        name = player.get("name", "")
        if not name or name in transcript.seats:
            raise BadInput("each player needs a name of their own")
        transcript.seats[name] = Seated(_number(player, "seat"), cents_in(player.get("chips", "")))
        if player.get("dealer") == "1":
            transcript.heading["dealer"] = name
        yield name, Statement(Deed.COLLECTED, cents_in(player.get("win") or "0"))
        # Some versions add up a player's `sum`s as they stand, though a raise's is its total.
        if (bet := cents_in(player.get("bet") or "0")) and bet != sums[name]:
            yield name, Statement(Deed.STAKED, bet)


def _play(game: Element) -> Iterator[tuple[str, Statement]]:
    """A round lists its actions player by player, and numbers them in the order of play."""
    for each in sorted(game.findall("round"), key=lambda each: _number(each, "no")):
        dealt = [
            (c.get("player", ""), c.get("type", "").lower(), c.text) for c in each.iter("cards")
        ]
        for _, kind, _ in dealt[:1]:
            if kind in _STREETS:
                board = next((_cards(text) for player, _, text in dealt if not player), ())
                yield "", Statement(Deed.STREET, cards=board, street=_STREETS[kind])
        for player, _, text in dealt:
            if player and (text or "").strip():
                yield player, Statement(Deed.DEALT, cards=_cards(text))
        for action in sorted(each.iter("action"), key=lambda action: _number(action, "no")):
            kind, amount = action.get("type", ""), cents_in(action.get("sum") or "0")
            if kind in _DEEDS:
                yield action.get("player", ""), Statement(_DEEDS[kind], amount)
            elif amount:
                raise BadInput(f"an action of type '{kind[:10]}' is not understood")


def _number(element: Element, key: str) -> int:
    text = element.get(key, "")
    if not re.fullmatch("[0-9]{1,6}", text):
        raise BadInput(f"a <{element.tag}> needs a number as its '{key}'")
    return int(text)


def _cards(text: str | None) -> Cards:
    """The suit comes first, and an unseen card is an X."""
    words = [word for word in (text or "").upper().split()[:20] if word != "X"]
    return cards_in(" ".join(word[1:] + word[0] for word in words))
