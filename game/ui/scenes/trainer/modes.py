"""How each drill is presented, and the button that starts it."""

from dataclasses import KW_ONLY, dataclass

from game.cards.card import parse_cards
from game.study.drills.drill import Mode
from game.ui.art.furniture import FELTS
from game.ui.art.props import draw_cards
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.key_caps import draw_key_cap
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Finish, Tone
from game.ui.widgets.button import Button, raised
from game.ui.widgets.widget import State, focus_ring


@dataclass(frozen=True, slots=True)
class Billing:
    name: str
    about: str
    key: str
    felt: str
    emblem: str  # the cards on its button


MODES = {
    Mode.DECK: Billing("Deck drill", "A whole deck, two at a time", "", "green", "KsAh"),
    Mode.SPRINT: Billing("Sprint", "As many as you can in 60 seconds", "S", "red", "AsAh"),
    Mode.WEAK_SPOTS: Billing("Weak spots", "The hands that need you most", "W", "purple", "7c2d"),
    Mode.DAILY: Billing("Daily deck", "Today’s deck, the same for everyone", "D", "blue", "JdTd"),
    Mode.POSITION: Billing(
        "Position drill", "Fold, call or raise by the plan", "P", "teal", "9s8s"
    ),
    Mode.RANGE: Billing("Range drill", "Raise or fold by a range", "", "teal", "AdJc"),
}
MISTAKES = Billing("Mistakes", "From your own play", "K", "green", "Kc9d")


@dataclass
class ModeButton(Button):
    """In the colour of its drill's felt, or in brass if it is the default."""

    _: KW_ONLY
    billing: Billing

    def draw(self, canvas: Canvas, state: State) -> None:
        felt = FELTS[self.billing.felt]
        finish = Finish(felt, theme.mix(felt, theme.BLACK, 0.38), theme.CREAM, theme.CREAM)
        if self.default:
            finish = Tone.BRASS.value
            canvas.glow(self.box, radius=14, blur=16, opacity=0.55)
        face = raised(canvas, self.box, finish, state, 14)
        if state.focused:
            focus_ring(canvas, self.box, 14)
        inside = face.inset(14, 0).centred(face.w - 28, 72)
        emblem, words = inside.columns(78, None, gap=14)
        cards = emblem.centred(emblem.w, 62)
        draw_cards(canvas, parse_cards(self.billing.emblem), cards, fan=10)
        title, detail = words.rows(None, 26)
        cap = draw_key_cap(canvas, self.shown_key, title.midright, "right", finish.text)
        canvas.heading(self.label, title.columns(None, cap.w + 8)[0], 23, finish.text)
        canvas.text(self.detail, detail, 15, finish.detail, Face.BOLD)
