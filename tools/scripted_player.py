"""Someone who plays in the real window, for the tests, the benchmarks and the screenshots."""

from tools.driver import GameWindow, Report

TABLE = "TableScene"


class ScriptedPlayer:
    """They use the keyboard alone, or the mouse alone."""

    def __init__(self, game: GameWindow, *, by_mouse: bool = False, table: str = TABLE) -> None:
        """`table` is the class of the table's scene."""
        self.game, self._by_mouse, self._table = game, by_mouse, table

    def choose(self, label: str, key: str) -> None:
        """Use the control whose label starts so, by a click or by its key."""
        game = self.game
        game.wait_until(lambda: game.find(label), f"a control called {label!r}")
        if self._by_mouse:
            game.click(label)
        else:
            game.press(key)

    def sit_down(self) -> None:
        """From a new user's menu, or from the buy-in."""
        if self.game.scene == "Menu":
            self.choose("Quick play", "p")
            self.choose("Deal me in", "Return")
        self.choose("Sit down", "Return")

    def wait_for_table(self) -> Report:
        """Wait until the table wants something: an action, or the word to deal."""
        game = self.game

        def is_waiting() -> bool:
            state = game.state
            return game.scene == self._table and state["phase"] != "playing" and state["ready"]

        game.wait_until(is_waiting, "the table waited for its player")
        return game.state

    def call(self) -> None:
        self.choose("Check" if self.game.find("Check") else "Call", "c")

    def fold(self) -> None:
        """Or check, when that is free."""
        if self.game.find("Check"):
            self.call()
        else:
            self.choose("Fold", "f")

    def finish_hand(self, *, calling: bool = True) -> Report:
        while (state := self.wait_for_table())["phase"] == "your_turn":
            if calling:
                self.call()
            else:
                self.fold()
        return state

    def deal(self) -> None:
        """Go on from a result, taking the offer of more chips if it is made."""
        if self.game.find("End the game"):
            self.choose("Buy 40", "Return")
            self.wait_for_table()
        self.choose("Deal", "d")
