"""Choosing one of the bots."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from game.files import BadInput
from game.players.bots import bot_files
from game.ppl.bot import Bot, BrokenBot
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.pending import Pending
from game.ui.scene import Scene
from game.ui.widgets.button import Button, close_link
from game.ui.widgets.listing import Browsing, Column, Listing
from game.ui.widgets.widget import Widget
from game.wording import counted


@dataclass(frozen=True, slots=True)
class Use:
    """A button. The last that suits the chosen bot is the default."""

    label: str
    action: Callable[[str], object]
    key: str = ""
    suits: Callable[[Bot], bool] | None = lambda bot: True  # None: it needs no bot


class BotPicker(Scene):
    overlay = True
    first_focus = "Bots"

    def __init__(self, app: App, title: str, chosen: str, uses: Sequence[Use]) -> None:
        super().__init__(app)
        self._title, self._uses = title, uses
        self._files = bot_files.bot_files()
        first = min(self._files, key=str.lower, default=None)
        self._at = Browsing(chosen if chosen in self._files else first)
        self._read: tuple[str | None, Bot | None, str] = None, None, ""
        self._reading: Pending[tuple[Bot | None, str]] = Pending(self._take)  # a large one

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, "Which bot?", "", [Use("Seat it", lambda _name: None)])

    def _layout(self) -> list[Box]:
        inside = self.area.centred(680, 500)
        return [inside.inset(-26), *inside.rows(36, None, 46, 44, 52, gap=12)]

    def paint(self, canvas: Canvas) -> None:
        panel, head, _, _, note, _ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading(self._title, head, 26)
        drop, folder = note.rows(None, None)
        canvas.text(
            "To add a bot, drop its file on this window, or save it in", drop, 15, theme.MUTED
        )
        canvas.text(str(bot_files.own_folder()), folder, 15, theme.MUTED)

    def draw(self, canvas: Canvas) -> None:
        bot, verdict = self._chosen()
        colour = theme.GOOD if bot else theme.MUTED if self._reading.is_working else theme.BAD
        canvas.paragraph(verdict, self._layout()[3], 16, colour)

    def widgets(self) -> Iterable[Widget]:
        _, head, listing, _, _, row = self._layout()
        self._files = bot_files.bot_files()  # one may have been dropped
        columns = [Column("Bot", str, str.lower), Column("From", self._source, self._source, 130)]
        yield Listing(listing, "Bots", list(self._files), columns, self._at)
        bot, _ = self._chosen()
        able = [use for use in self._uses if use.suits is None or (bot and use.suits(bot))]
        for use, box in zip(self._uses, row.grid(3, gap=14)[-len(self._uses) :], strict=True):
            default = use is (able or self._uses)[-1]
            act = partial(self._use, use)
            yield Button(
                box, use.label, act, key=use.key, default=default, enabled=use in able, size=18
            )
        yield close_link(head, self.back)

    def on_show(self) -> None:
        self._read = None, None, ""

    def update(self, seconds: float) -> bool:
        return self._reading.update()

    def _take(self, outcome: tuple[Bot | None, str]) -> None:
        self._read = self._read[0], *outcome

    def _source(self, name: str) -> str:
        return "Your folder" if self._files[name].parent == bot_files.own_folder() else "Shipped"

    def _chosen(self) -> tuple[Bot | None, str]:
        """The bot, if it can play, and a word on it."""
        if (name := self._at.chosen) and name != self._read[0]:
            self._reading.cancel()
            if name in self._files and bot_files.is_slow_to_load(self._files[name]):
                self._read = name, None, "Reading it…"
                self._reading.start(lambda _progress: _try_out(name))
            else:
                self._read = name, *_try_out(name)
        return self._read[1:]

    def _use(self, use: Use) -> None:
        self.app.pop()
        use.action(self._at.chosen or "")


def _try_out(name: str) -> tuple[Bot | None, str]:
    try:
        bot = bot_files.load_named(name)
    except BadInput as error:
        where = f"Line {error.line}: " if isinstance(error, BrokenBot) else "It "
        return None, where + error.cause
    return bot, _summary(bot)


def _summary(bot: Bot) -> str:
    rules = counted(len(bot.rules), "rule")
    if not bot.warnings:
        return f"Ready to play, with {rules}."
    first = bot.warnings[0]
    return f"Ready to play, with {rules}. A warning at line {first.line}: {first.cause}"
