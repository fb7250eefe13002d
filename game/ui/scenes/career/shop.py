"""The shop: things to look at, none of which changes a card."""

from collections.abc import Iterator
from functools import partial

from game.career import bankroll
from game.career.road import road
from game.career.slots import CareerSlot
from game.storage.cosmetics import Cosmetic, CosmeticKind, owned
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art.cosmetics import draw_cosmetic
from game.ui.audio import Sound
from game.ui.dialogs import Answer, Dialog
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Grid, Node
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.career import parts
from game.ui.scenes.doors import door
from game.ui.scenes.doors.door import Door
from game.ui.table.words import money

_GROUNDS = dict(zip(CosmeticKind, (door.GREEN, door.PLUM, door.TEAL, door.AMBER), strict=True))


class Shop(Page):
    title = "The shop"

    def __init__(self, app: App, slot: CareerSlot) -> None:
        super().__init__(app)
        self._slot, self._prices = slot, bankroll.price_list()
        self._career = slot.load()

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, parts.sample_slot(app))

    def on_show(self) -> None:
        self._owned = owned(self.app.database)
        spare = money(bankroll.spending_money(self._career))
        self.subtitle = f"{spare} to spare above Mae’s stake · For looks only"

    def links(self) -> Iterator[Node]:
        yield parts.figures_pill(self._career)

    def body(self) -> Node:
        return Grid(*map(self._shelf, self._prices), across=3 if self.is_upright else 5)

    def _shelf(self, item: Cosmetic) -> Node:
        price, is_yours = money(self._prices[item]), item in self._owned
        gift = next((stop.name for stop in road().stops if stop.gift == item.id), "")
        about = f"Or three stars: {gift}" if gift else ""
        short = bankroll.why_no_sale(self._career, item)
        if is_yours:
            about = "Equipped" if item.is_equipped(self.app.settings.display) else "Equip it"
        return Door(
            item.name.capitalize(),
            partial(self._equip if is_yours else self._offer, item),
            picture=partial(_draw_item, item),
            ground=theme.TRACK if short and not is_yours else _GROUNDS[item.kind],
            tag="Yours" if is_yours else price,
            detail=about or ("Save up for it" if short else "Buy it"),
            size=TextSize.BODY,
        )

    def _offer(self, item: Cosmetic) -> None:
        if refusal := bankroll.why_no_sale(self._career, item):
            self.app.toast(f"{refusal}.")
            return
        price = self._prices[item]
        text = (
            f"That leaves {money(self._career.worth - price)} in your bankroll. "
            "It is yours at every table, in the career or not."
        )
        buy = Answer(f"Buy for {money(price)}", partial(self._buy, item), default=True)
        answers = buy, Answer("Not now", None, Action.BACK)
        self.app.push(Dialog(self.app, f"{item.name.capitalize()}?", text, *answers))

    def _buy(self, item: Cosmetic) -> None:
        self._slot.buy(item)
        self._career = self._slot.load()
        self.on_show()
        self.app.audio.play(Sound.PURCHASE)
        self._equip(item)

    def _equip(self, item: Cosmetic) -> None:
        parts.equip(self.app, self._slot, item)


def _draw_item(item: Cosmetic, canvas: Canvas, box: Box) -> None:
    draw_cosmetic(item, canvas, box.inset(Gap.S))
