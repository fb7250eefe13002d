"""What a person can ask for by a key, and the one table that binds keys to it.

Scenes and widgets answer to actions and never to keys. Key caps and the F1 page are made from
this table. A key may stand for several actions, as long as no screen offers two of them at once.

A gamepad's buttons stand for keys (`PAD_KEYS`), so whatever answers to Enter, Esc, Tab and the
arrows answers to a pad too. The most used actions have a button of their own as well.
"""

# ruff: noqa: PIE796 (bindings that read alike are still distinct)

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum

from game.ui.gamepad import Glyph, Pad, PadMake


class Binding:
    """With no words of its own, an action goes by the label of the widget that offers it."""

    def __init__(
        self, words: str, *keys: str, unlisted: Iterable[str] = (), pad: Pad | None = None
    ) -> None:
        self.words = words
        self.keys = keys  # the first is shown on a button, and all of them on the F1 page
        self.unlisted = tuple(unlisted)  # these work too
        self.pad = pad


class Action(Enum):
    # Everywhere
    HELP = Binding("Help", "F1")
    BACK = Binding("Go back, or pause a game", "Esc")
    CONFIRM = Binding("The marked default", "Enter")
    NEXT_CONTROL = Binding("In a form, the next control", "Tab")
    PREVIOUS_CONTROL = Binding("In a form, the control before", "Shift+Tab")
    PRESS = Binding("Press the marked control", "Space", pad=Pad.A)
    MUTE = Binding("Sound off or on", "M")
    FULL_SCREEN = Binding("Full screen", "F11", unlisted=["Alt+Enter", "Ctrl+Cmd+F"])

    # Within a control
    UP = Binding("", "Up")
    DOWN = Binding("", "Down")
    LEFT = Binding("", "Left")
    RIGHT = Binding("", "Right")
    PAGE_UP = Binding("", "PgUp")
    PAGE_DOWN = Binding("", "PgDn")
    FIRST = Binding("", "Home")
    LAST = Binding("", "End")
    ERASE = Binding("", "Backspace")
    DECIMAL_POINT = Binding("", ".", unlisted=",")

    # One of a numbered few; see `numbered`
    PICK_0 = Binding("", "0")
    PICK_1 = Binding("", "1")
    PICK_2 = Binding("", "2")
    PICK_3 = Binding("", "3")
    PICK_4 = Binding("", "4")
    PICK_5 = Binding("", "5")
    PICK_6 = Binding("", "6")
    PICK_7 = Binding("", "7")
    PICK_8 = Binding("", "8")
    PICK_9 = Binding("", "9")

    # On several screens
    YES = Binding("", "Y", pad=Pad.X)
    CLEAR = Binding("", "X")
    COPY = Binding("", "C")
    SAVE = Binding("", "S")
    RESTORE = Binding("", "R")
    NEW_GAME = Binding("", "N")
    QUIT = Binding("", "Q")
    SLOWER = Binding("A slower or a faster pace", "-")
    FASTER = Binding("A slower or a faster pace", "+")
    ADVISOR = Binding("", "A")
    GUIDE = Binding("", "G")
    HISTORY = Binding("", "H")
    LESSONS = Binding("", "L")
    SETTINGS = Binding("", "S")
    TRAINER = Binding("", "T")

    # The menu
    CAREER = Binding("The career", "C")
    QUICK_PLAY = Binding("", "P", pad=Pad.X)
    SCHOOL = Binding("", "K", pad=Pad.Y)
    PLAY = Binding("", "Enter", unlisted="PD")
    DEAL_ME_IN = Binding("A seat at California", "D")
    RESUME = Binding("", "Enter", unlisted="R")
    RESUME_SAVED = Binding("Resume your saved game", "R")
    YOUR_FIGURES = Binding("", "I")
    TROPHY_SHELF = Binding("", "Y")
    SET_UP_TABLE = Binding("", "U")

    # The career
    CAREER_TABLE = Binding("Another of the room’s tables, or its boss", "T")
    ROOM_LESSON = Binding("The room’s scripted hand again", "L")
    NOTEBOOK = Binding("", "N", pad=Pad.Y)
    SHOP = Binding("", "B", pad=Pad.X)
    CAREERS = Binding("", "C")
    END_NIGHT = Binding("", "E")
    KEEP_SEAT = Binding("", "K")

    # Help
    ON_TO_THE_GUIDE = Binding("", "G", pad=Pad.Y)
    NEXT_SHEET = Binding("The next page", "Tab", unlisted=["Right", "PgDn"])
    PREVIOUS_SHEET = Binding("The page before", "Shift+Tab", unlisted=["Left", "PgUp"])

    # Settings
    KEY_SETTINGS = Binding("", "K", pad=Pad.Y)
    TABLE_SETTINGS = Binding("", "A", pad=Pad.X)
    SET_COACH = Binding("When the coach speaks", "K")
    SET_SIMULATIONS = Binding("", "S")
    SET_TALK = Binding("", "T")
    SET_PLATES = Binding("", "P")
    WIN_CHANCE = Binding("Show or hide your win chance", "W")
    WIN_CHANCE_RANGES = Binding("Win chance: read ranges or random cards", "G")

    # At the table
    FOLD = Binding("Fold", "F", pad=Pad.LT)
    CHECK_OR_CALL = Binding("Check or call", "C", pad=Pad.X)
    PASS = Binding("Pass (check)", "P")
    BET = Binding("Bet", "B")
    RAISE = Binding("Bet or raise", "R", pad=Pad.RT)
    MULTIPLIER = Binding("Size by the multiplier", "X")
    HURRY = Binding("Hurry what is playing out", "Tab")
    LOOK_AT_CARDS = Binding("Show or hide your cards", "Space", pad=Pad.LEFT_CLICK)
    HINT = Binding("A hint, or the coach’s advice", "H")
    COACH = Binding("The coach on your decisions", "K")
    REPLAY_HAND = Binding("Replay the last hand", "V")
    OPPONENT_RECORD = Binding("Each opponent’s record in turn", "I")
    WHOLE_LOG = Binding("The whole hand’s log", "L")
    AUTOPILOT = Binding("Autopilot, or take over from it", "O")
    STUDY = Binding("The study tools", "T", pad=Pad.Y)
    AUTO_DEAL = Binding("Deal by itself, or wait for you", "U")
    HOLD_FOR_TOTALS = Binding("Hold to see your total bought", "Ctrl")
    HOLD_TO_PEEK = Binding("Hold the right one to peek", "Shift", pad=Pad.RIGHT_CLICK)

    # Between hands
    DEAL = Binding("Deal the next hand", "D", "Y")
    LEAVE = Binding("Leave between hands", "N", "Q")
    BUY_CHIPS = Binding("Buy chips between hands", "B", pad=Pad.X)
    REBUY = Binding("Buy chips between hands", "B", unlisted="DY")
    PLAY_AGAIN = Binding("", "P", pad=Pad.X)
    GIVE_UP = Binding("", "E")
    WATCH = Binding("", "W", unlisted="DY")
    SKIP_TO_END = Binding("", "S")
    SAME_DECK = Binding("Play it again with the same deck", "D", unlisted="Y")
    SHUFFLE_UNSEEN = Binding("Play it with the unseen cards shuffled", "S")

    # Paused
    CHANGE_TABLE = Binding("", "T")
    PAUSE_HELP = Binding("", "F1", unlisted="H")
    PAUSE_LEAVE = Binding("", "L")

    # Sitting down, and table setup
    PEEK = Binding("", "P")
    SUMMER = Binding("", "S")
    LADDER_KIND = Binding("A fixed or a float table", "T")
    SEATS = Binding("The number of players", "N")
    BUYER = Binding("Who is buying", "W")
    PICK_TABLE = Binding("Choose another table", "T")
    SAVE_SEATING = Binding("", "W")
    SHIPPED = Binding("", "B")
    RESTART = Binding("", "R")

    # Bots
    PREFOLD_ONLY = Binding("", "F")
    REPLACE_BOT = Binding("", "R")

    # The coach
    EARLIER_VERDICT = Binding("An earlier or a later decision", "Left")
    LATER_VERDICT = Binding("An earlier or a later decision", "Right")
    CLOSE_COACH = Binding("Go on", "H", "K")

    # The advisor
    ASK_OPEN = Binding("Ask about an open, call, raise or bluff", "O")
    ASK_CALL = Binding("Ask about an open, call, raise or bluff", "C")
    ASK_RAISE = Binding("Ask about an open, call, raise or bluff", "R")
    ASK_BLUFF = Binding("Ask about an open, call, raise or bluff", "B")
    CALCULATOR = Binding("The equity calculator", "E")
    TYPE_HAND = Binding("Type your hand", "H")
    TYPE_BOARD = Binding("Type the flop and the rest", "F")
    PICK_CARDS = Binding("Pick cards from the deck", "P", pad=Pad.Y)
    PAINT_RANGE = Binding("Paint a player’s range", "T", pad=Pad.X)
    DONE_PAINTING = Binding("", "D", pad=Pad.X)
    TYPE_RANGE = Binding("Type or paste a range", "T")
    PASTE_RANGE = Binding("Type or paste a range", "Ctrl+V")
    GRID_VIEW = Binding("Change what the grid shows", "G")
    RANGE_LIBRARY = Binding("Named ranges: use, keep or drill one", "L")
    ADD_PLAYER = Binding("", "+")
    NEXT_VARIANT = Binding("Another game", "G")
    NAME_RANGE = Binding("Name the range on your grid", "N")
    USE_RANGE = Binding("", "U")
    DRILL_THIS_RANGE = Binding("", "D")
    DELETE_RANGE = Binding("", "X")

    # The guide
    NEXT_PAGE = Binding("The next page", "Enter", "Right", "PgDn")
    PREVIOUS_PAGE = Binding("The page before", "PgUp", "Left")
    ALL_HANDS = Binding("All 169 starting hands, ranked", "A")

    # The trainer
    SPRINT = Binding("", "S")
    WEAK_SPOTS = Binding("", "W")
    DAILY_DECK = Binding("", "D")
    POSITION_DRILL = Binding("", "P")
    MISTAKE_DRILLS = Binding("", "K")
    RANGE_DRILLS = Binding("", "N")
    GROUP_PATH = Binding("", "T")
    CARD_READING = Binding("", "C")
    LEARN_GROUPS = Binding("", "L")
    PROGRESS = Binding("", "R")
    OWN_GROUPS = Binding("", "Y")
    LESS_TIME = Binding("A shorter or longer countdown", "-")
    MORE_TIME = Binding("A shorter or longer countdown", "+")
    SHOW_GROUPS = Binding("Open or shut the groups", "G", pad=Pad.Y)
    PREVIOUS_GROUP = Binding("Page through the groups", "PgUp")
    NEXT_GROUP = Binding("Page through the groups", "PgDn")
    AFTER_MISS = Binding("Move on after a miss", "Enter", "Space")
    PAINT = Binding("Paint; hold it to paint as you move", "Space", pad=Pad.A)
    UNDO_STROKE = Binding("", "U", "Ctrl+Z", pad=Pad.X)
    DISCARD_PAINTING = Binding("", "D")
    LEAVE_TRAINER = Binding("", "B")

    # Spots, and the strategy screen
    SPOTS = Binding("", "O")
    STRATEGY = Binding("See it on the strategy screen", "E")
    NEXT_SPOT = Binding("The next spot", "Enter", "Space")
    MISSED_SPOTS = Binding("", "D")
    SPOT_STREET = Binding("The street", "T")
    SPOT_STORY = Binding("What has happened", "W")
    SPOT_SEAT = Binding("Your seat", "S")
    SPOT_DEPTH = Binding("How deep the stacks are", "B")
    DRILL_SPOT = Binding("", "T")
    DRILL_CHAPTER = Binding("", "D")
    OTHER_BOOK = Binding("Limit or no-limit", "N")
    EARLIER_ACTION = Binding("Back or on along the line", "PgUp", "Backspace")
    LATER_ACTION = Binding("Back or on along the line", "PgDn")
    OTHER_SIZE = Binding("Bet or raise another size", "R")
    LESS_CHIPS = Binding("A chip less or more", "-")
    MORE_CHIPS = Binding("A chip less or more", "+")
    SET_BOARD = Binding("Choose the board", "B")
    SET_STACKS = Binding("Seats, stacks and prizes", "S")
    SET_RANGES = Binding("Your own ranges and sizes", "O")
    RANDOM_CARDS = Binding("", "R")
    COPY_RANGE = Binding("Copy a range as text", "P", "Ctrl+C")
    BY_KIND = Binding("Combos, or kinds of hand", "K")
    STOP_SOLVING = Binding("Stop solving, or go on", "X")

    # The arcade
    ARCADE = Binding("", "X")
    DAILY_RUN = Binding("", "D")
    STRIKE_OUT = Binding("Strike out a wrong answer", "H", pad=Pad.Y)
    PASS_HAND = Binding("Pass this hand", "P")

    # History
    STATISTICS = Binding("", "S")
    TROPHIES = Binding("", "T")
    WATCH_HAND = Binding("", "Enter", "V")
    STAR = Binding("", "F", pad=Pad.X)
    DELETE_HAND = Binding("", "D", "Delete")
    DELETE_LISTED = Binding("", "X")
    FILTER_BY_HAND = Binding("Filter by starting hand", "H")
    STARRED_ONLY = Binding("", "O")
    CLEAR_FILTERS = Binding("", "R")
    TODAY = Binding("", "T")
    WHICH_TABLE = Binding("Another table’s hands", "B")
    USE_PRIZE = Binding("Equip it, or put it away", "Enter")
    EQUIP = Binding("Equip what a new trophy unlocks", "Ctrl+E")
    AS_TEXT = Binding("", "T")
    AS_PHH = Binding("", "P")
    FOR_TRACKER = Binding("", "R")
    LEAKS = Binding("", "L")
    IMPORT_HANDS = Binding("", "I")
    WHO_ARE_YOU = Binding("", "W")
    BY_THE_CARDS = Binding("", "X")
    WHICH_GAME = Binding("Another kind of game", "G")
    DRILL_HANDS = Binding("", "D")
    NEW_SPOTS = Binding("", "N")
    PARENT_FOLDER = Binding("", "Backspace")
    HOME_FOLDER = Binding("", "H")
    TYPE_PATH = Binding("Type or paste a path", "T")

    # The replayer
    PLAY_OR_PAUSE = Binding("Play or pause", "Space", pad=Pad.X)
    STEP_BACK = Binding("A step back or on", "Left")
    STEP_ON = Binding("A step back or on", "Right")
    YOUR_LAST_DECISION = Binding("Your last or next decision", "Up")
    YOUR_NEXT_DECISION = Binding("Your last or next decision", "Down")
    TO_THE_DEAL = Binding("The deal, or the result", "Home")
    TO_THE_RESULT = Binding("The deal, or the result", "End")
    ALL_CARDS = Binding("All cards, with each hand’s equity", "A")
    PLAY_ON = Binding("Play on from your decision", "P")
    CHECK_DECK = Binding("Check the deck", "D")
    CLOSE_REPLAY = Binding("", "V")

    @property
    def keys(self) -> tuple[str, ...]:
        """All that stand for it on the keyboard, as the user has chosen them."""
        return keymap.chosen(self.value.keys + self.value.unlisted)

    @property
    def buttons(self) -> tuple[Pad, ...]:
        """All that stand for it on a gamepad."""
        keys = self.value.keys + self.value.unlisted
        by_key = (button for key in keys for button in PAD_KEYS if PAD_KEYS[button] == key)
        return tuple(dict.fromkeys(filter(None, (self.value.pad, *by_key))))

    @property
    def caps(self) -> tuple[str, ...]:
        """What is shown of it, for the device in use. On a gamepad there may be nothing."""
        if keymap.pad:
            return tuple(Glyph(button, keymap.pad) for button in self.buttons)
        return keymap.chosen(self.value.keys)

    @property
    def key(self) -> str:
        """Its name in a sentence, which is a key's where the gamepad has no button for it."""
        return (self.caps or self.keys)[0]

    def key_or(self, words: str) -> str:
        """The same, but with these words where the gamepad has no button for it."""
        return next(iter(self.caps), words)


PAD_KEYS = {
    Pad.A: "Enter",
    Pad.B: "Esc",
    Pad.MENU: "Esc",
    Pad.VIEW: "F1",
    Pad.LB: "Shift+Tab",
    Pad.RB: "Tab",
    Pad.UP: "Up",
    Pad.DOWN: "Down",
    Pad.LEFT: "Left",
    Pad.RIGHT: "Right",
    Pad.STICK_UP: "PgUp",
    Pad.STICK_DOWN: "PgDn",
    Pad.STICK_LEFT: "-",
    Pad.STICK_RIGHT: "+",
}


@dataclass(slots=True)
class Keymap:
    """What is in force, which the app keeps up to date."""

    pad: PadMake | None = None  # while a gamepad is the device last used
    moved: Mapping[str, str] = field(default_factory=dict)  # from a shipped key to the user's

    def chosen(self, keys: tuple[str, ...]) -> tuple[str, ...]:
        """All of a key's actions move together, so no choice can make two clash on any screen.

        One whose key has been taken goes to a key that was left free, or loses it if it has others.
        """
        came_from = {new: old for old, new in self.moved.items()}
        first, *others = keys
        if first in self.moved:
            first = self.moved[first]
        else:
            while first in came_from:
                first = came_from[first]
        kept = (key for key in others if key in self.moved or key not in came_from)
        return first, *(self.moved.get(key, key) for key in kept)


keymap = Keymap()

DIGITS = tuple(Action[f"PICK_{digit}"] for digit in range(10))
ARROWS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
EVERYWHERE = (
    *(Action.HELP, Action.BACK, Action.NEXT_CONTROL),
    *(Action.PRESS, Action.MUTE, Action.FULL_SCREEN),
)


def numbered(number: int) -> Action | None:
    """The action of a list's first, second or later entry, for as long as the digits last."""
    return DIGITS[number] if number < len(DIGITS) else None
