"""How the drills are presented: their names and buttons, and the words for their answers."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from game.cards.card import parse_cards
from game.strategy.spot import ActionKind
from game.study.drills.drill import Mode
from game.study.drills.questions import Question
from game.study.plan import group_name
from game.ui.actions import Action
from game.ui.art.furniture import FELTS
from game.ui.art.props import draw_cards
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Finish, Gap, TextSize, Tone
from game.ui.layout import Ruler
from game.ui.widgets.buttons import Button, raised
from game.ui.widgets.widget import focus_ring

_EMBLEM = (70, 54)


@dataclass(frozen=True, slots=True)
class DrillLook:
    name: str
    about: str
    action: Action | None
    felt: str
    emblem: str  # the cards on its button


MODES = {
    Mode.DECK: DrillLook("Deck drill", "A whole deck, two at a time", None, "green", "KsAh"),
    Mode.PATH: DrillLook("The path", "Two groups at a time", Action.GROUP_PATH, "copper", "QsQh"),
    Mode.SPRINT: DrillLook(
        "Sprint", "As many as you can in 60 seconds", Action.SPRINT, "red", "AsAh"
    ),
    Mode.WEAK_SPOTS: DrillLook(
        "Weak spots", "The hands that need you most", Action.WEAK_SPOTS, "purple", "7c2d"
    ),
    Mode.DAILY: DrillLook(
        "Daily deck", "Today’s deck, the same for everyone", Action.DAILY_DECK, "blue", "JdTd"
    ),
    Mode.POSITION: DrillLook(
        "Position drill", "Fold, call or raise by the plan", Action.POSITION_DRILL, "teal", "9s8s"
    ),
    Mode.RANGE: DrillLook("Range drill", "Raise or fold by a range", None, "teal", "AdJc"),
}
READING = DrillLook("Card reading", "Showdowns, outs, odds", Action.CARD_READING, "slate", "8h7h")
MISTAKES = DrillLook("Mistakes", "From your own play", Action.MISTAKE_DRILLS, "green", "Kc9d")


@dataclass(eq=False)
class DrillButton(Button):
    """In the colour of its drill's felt, or in brass if it is the default."""

    _: KW_ONLY
    look: DrillLook

    def content_height(self, ruler: Ruler, width: float) -> float:
        return _EMBLEM[1] + 2 * Gap.M

    def draw(self, canvas: Canvas) -> None:
        felt = FELTS[self.look.felt]
        finish = Finish(felt, theme.mix(felt, theme.BLACK, 0.38), theme.CREAM, theme.CREAM)
        if self.default:
            finish = Tone.BRASS.value
            canvas.glow(self.box, radius=14, blur=16, opacity=0.55)
        face = raised(canvas, self.box, finish, self.state, 14)
        if self.state.focused:
            focus_ring(canvas, self.box, 14)
        emblem, words = face.inset(Gap.M, 0).columns(_EMBLEM[0], None, gap=Gap.L)
        draw_cards(canvas, parse_cards(self.look.emblem), emblem.centred(*_EMBLEM), fan=10)
        self._draw_with_detail(canvas, words, finish)


def drill_button(look: DrillLook, start: Callable[[], object], detail: str = "") -> DrillButton:
    return DrillButton(
        look.name,
        start,
        action=look.action,
        default=look.action is None,
        detail=detail or look.about,
        size=TextSize.HEADING,
        look=look,
        width=0,
        grow=1,
    )


def play_name(play: str, question: Question) -> str:
    if question.situation is None:
        return play.capitalize()
    spot = question.situation.spot
    if play == ActionKind.CALL and spot.free:
        return "Check"
    return "Re-raise" if play == ActionKind.RAISE and spot.raised else play.capitalize()


def right_answer_name(question: Question) -> str:
    if question.asks_for_a_play:
        return play_name(question.right[0], question)
    return group_name(question.group)
