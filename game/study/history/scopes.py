"""The sets of your hands that can be summed up: tables played here, and accounts elsewhere."""

from dataclasses import dataclass

from game.storage.database import Database
from game.storage.games import running_games
from game.storage.hand_list import tables_played
from game.storage.heroes import SiteAccount, accounts, import_times
from game.storage.results import YourHands
from game.study.history.past import sign_for
from game.wording import DOLLARS, Currency, signed_figure

CENTS = 100


@dataclass(frozen=True, slots=True)
class Scope:
    """Play money and imported hands are never in the same one."""

    title: str
    table: str | None = None
    is_imported: bool = False
    since: float = 0
    currency: Currency | None = DOLLARS  # None where sums can be added only in big blinds

    def hands(self, database: Database) -> YourHands:
        return YourHands(
            database,
            self.table,
            running_games(database),
            is_imported=self.is_imported,
            since=self.since,
            in_blinds=self.currency is None,
        )

    def written(self, amount: float) -> str:
        """A sum of its hands: `$12.50`, or `31 bb`."""
        if self.currency is None:
            return f"{signed_figure(amount).removeprefix('+')} bb"
        return self.currency.written(amount * self.currency.scale)

    def signed(self, amount: float) -> str:
        is_a_gain = amount > 0 and self.written(amount) != self.written(0)
        return "+" * is_a_gain + self.written(amount)


EVERY_CASH_TABLE = Scope("Every cash table")


def played_scopes(database: Database) -> list[Scope]:
    """After every cash table together, the one last played comes first."""
    tables = tables_played(database).items()
    return [EVERY_CASH_TABLE, *(Scope(title, name) for name, title in tables)]


def imported_scopes(database: Database) -> list[Scope]:
    """Your latest import comes first, then all of them, and then each account."""
    if not (times := import_times(database)):
        return []
    (first, latest), each = times, [*map(account_scope, accounts(database))]

    def together(title: str, since: float) -> Scope:
        among = [*map(account_scope, accounts(database, since))] if since else each
        currencies = {scope.currency for scope in among}
        return Scope(title, None, True, since, currencies.pop() if len(currencies) == 1 else None)

    scopes = [together("Your latest import", latest)] if latest > first else []
    return [*scopes, *([together("Every imported hand", 0)] if len(each) > 1 else []), *each]


def account_scope(account: SiteAccount) -> Scope:
    """A tournament's chips are worth less at every level, so they are counted in big blinds."""
    sign = "" if account.is_tournament else sign_for(account.currency)
    kind = "tournaments" if account.is_tournament else sign or account.currency or "chips"
    title = account.site or "Imported PHH"
    if account.site or account.currency or account.is_tournament:
        title += f" · {kind}"
    return Scope(title, account.key, True, currency=Currency(sign, CENTS) if sign else None)
