"""The screens that one part of the program opens in another: `app.open(Route.GUIDE)`.

A route is imported when it is first taken, so the menu is up sooner, and screens can lead to
each other without importing each other. This table also serves preloading and the self-test.
"""

from collections.abc import Callable
from enum import Enum
from importlib import import_module
from typing import Any


class Route(Enum):
    """Each names a scene's class, or a function that takes the app and may give a scene.

    They are in the order in which they are preloaded.
    """

    MENU = "scenes.menu:Menu"
    MESSAGE = "dialogs:Dialog"

    CAREER = "scenes.career.start:open_career"
    CAREERS = "scenes.career.start:Careers"
    QUICK_PLAY = "scenes.doors.quick_play:QuickPlay"
    SCHOOL = "scenes.doors.school:School"

    BUY_IN = "scenes.cashier.buy_in:BuyInScene"
    LADDER_START = "scenes.cashier.ladder:LadderStart"
    CASHIER = "scenes.cashier.purchase:Cashier"
    STANDINGS = "scenes.cashier.standings:Standings"

    TABLE = "scenes.play.scene:TableScene"

    HELP = "scenes.help:Help"
    SETTINGS = "scenes.settings:SettingsScene"

    LESSONS = "scenes.guide.lesson:LessonScene"

    GUIDE = "scenes.guide.book:Guide"

    TRAINER = "scenes.trainer.start:TrainerScene"
    RANGE_DRILL = "scenes.trainer.drill:drill_range"

    SPOTS = "scenes.spots.start:SpotTrainer"
    DRILL_SET = "scenes.spots.drill:drill_set"
    DRILL_TOPICS = "scenes.spots.drill:drill_topics"
    DRILL_LINE = "scenes.spots.drill:drill_line"
    STRATEGY = "scenes.strategy.scene:StrategyScene"
    STRATEGY_AT = "scenes.strategy.scene:open_at"

    ARCADE = "scenes.arcade.lobby:ArcadeLobby"
    CARD_READING = "scenes.arcade.reading:CardReading"

    ADVISOR = "scenes.advisor.scene:AdvisorScene"
    RANGES = "scenes.advisor.library:RangeLibrary"

    MISTAKES = "scenes.coach.mistakes:MistakesScene"
    COACH_TALK = "scenes.coach.talk:talk_over"

    TABLE_SETUP = "scenes.setup.scene:SetupFromMenu"
    SETUP_AT_TABLE = "scenes.setup.scene:SetupAtTable"

    HISTORY = "scenes.history.scene:HistoryScene"
    STATISTICS = "scenes.history.statistics:StatisticsScene"
    LEAKS = "scenes.history.leaks:LeaksScene"
    TROPHIES = "scenes.history.trophies:TrophyScene"
    REPLAY = "scenes.replay.scene:replay_stored"
    IMPORT_HANDS = "scenes.history.importing:import_paths"
    CHOOSE_HAND_FILES = "scenes.history.choosing_files:ChooseHandFiles"
    WHO_ARE_YOU = "scenes.history.who:WhoAreYou"
    COPY_HAND = "scenes.replay.copying:offer_stored_copy"

    ADD_BOT = "scenes.bots.loading:take_file"

    QUIT_UNSAVED = "scenes.unsaved:QuitQuestion"
    RECOVERY = "scenes.unsaved:RecoveryOffer"

    def load(self) -> Callable[..., Any]:
        module, name = self.value.split(":")
        opener: Callable[..., Any] = getattr(import_module(f"game.ui.{module}"), name)
        return opener


def preload() -> None:
    """Import every route while the menu is being read. For a worker."""
    for route in Route:
        route.load()
