from game.ppl.symbols.table import SUBJECTS, SYMBOLS
from tools.make_symbol_page import PAGE, page


def test_the_manuals_list_of_symbols_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run python -m tools.make_symbol_page"


def test_no_symbol_is_declared_twice():
    assert sum(len(entry.names) for each in SUBJECTS.values() for entry in each) == len(SYMBOLS)
