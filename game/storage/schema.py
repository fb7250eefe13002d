"""The tables of `room.sqlite3`.

The file's `user_version` counts the steps applied to it. A released step never changes: to alter
a table, or the JSON kept in one, add a step.
"""

_FIRST = """
CREATE TABLE games (
    table_name TEXT PRIMARY KEY,
    saved_at REAL NOT NULL,
    game BLOB NOT NULL  -- JSON
);

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    played_at REAL NOT NULL,
    table_name TEXT NOT NULL,
    origin TEXT NOT NULL,
    phh TEXT NOT NULL,
    deck TEXT,
    room BLOB  -- as the hand began: JSON, compressed with zlib
);

CREATE TABLE hand_seats (
    hand INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_you INTEGER NOT NULL,
    net INTEGER NOT NULL,
    put_in INTEGER NOT NULL,
    won INTEGER NOT NULL,
    entered INTEGER NOT NULL,
    raised_first_round INTEGER NOT NULL,
    later_raises INTEGER NOT NULL,
    later_calls INTEGER NOT NULL,
    saw_flop INTEGER NOT NULL,
    folded INTEGER NOT NULL,
    showed_down INTEGER NOT NULL,
    PRIMARY KEY (hand, seat)
) WITHOUT ROWID;
"""

STEPS = (_FIRST,)
