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

-- What a list of hands shows and filters by. The bulk is kept apart, so that this is quick to scan.
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    stored_at REAL NOT NULL,
    origin TEXT NOT NULL,
    fingerprint BLOB NOT NULL,  -- of its PHH, however that is spaced
    table_name TEXT NOT NULL DEFAULT '',  -- like the next three, only for origin 'played'
    game_id INTEGER,
    number INTEGER,
    is_shared INTEGER NOT NULL DEFAULT 0,  -- several people were at the table
    title TEXT NOT NULL,
    cards TEXT NOT NULL,
    board TEXT NOT NULL,
    starting_hand TEXT NOT NULL,
    position TEXT NOT NULL,
    pot NUMERIC NOT NULL,
    pot_in_blinds REAL NOT NULL,
    net INTEGER,
    outcome TEXT NOT NULL,
    starred INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX hands_by_fingerprint ON hands (fingerprint);
CREATE INDEX hands_by_table ON hands (table_name);
CREATE INDEX hands_by_game ON hands (game_id);

CREATE TABLE hand_records (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    phh TEXT NOT NULL,
    salt TEXT NOT NULL,
    play BLOB  -- the room as the hand began, the deck and every decision: JSON, through zlib
);

CREATE TABLE hand_seats (
    hand INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    net NUMERIC NOT NULL,
    big_blinds REAL NOT NULL,
    entered INTEGER NOT NULL,
    raised_first_round INTEGER NOT NULL,
    later_raises INTEGER NOT NULL,
    later_calls INTEGER NOT NULL,
    saw_flop INTEGER NOT NULL,
    showed_down INTEGER NOT NULL,
    PRIMARY KEY (hand, seat)
) WITHOUT ROWID;

CREATE TABLE ladder_records (
    table_name TEXT PRIMARY KEY,
    big_blinds REAL NOT NULL
);

-- Your seat in each hand that counts, with all that the statistics need, so that they join nothing.
CREATE TABLE your_hands (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    is_cash INTEGER NOT NULL,
    net INTEGER NOT NULL,
    luck REAL,  -- null until an all-in's equity has been worked out
    big_blinds REAL NOT NULL,
    entered INTEGER NOT NULL,
    raised_first_round INTEGER NOT NULL,
    later_raises INTEGER NOT NULL,
    later_calls INTEGER NOT NULL,
    saw_flop INTEGER NOT NULL,
    showed_down INTEGER NOT NULL,
    rake REAL NOT NULL,
    plan_asked INTEGER NOT NULL,
    plan_kept INTEGER NOT NULL,
    game TEXT NOT NULL,
    betting TEXT NOT NULL,
    players INTEGER NOT NULL,
    position TEXT NOT NULL,
    starting_hand TEXT NOT NULL,
    first_cards TEXT NOT NULL
);
CREATE INDEX your_hands_by_game ON your_hands (game, betting, players, is_cash, table_name);
CREATE INDEX your_hands_awaiting_luck ON your_hands (hand) WHERE luck IS NULL;

CREATE TABLE trophies (
    trophy TEXT PRIMARY KEY,
    won_at REAL NOT NULL,
    announced INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE drill_answers (
    day TEXT NOT NULL,  -- the player's own date, like every day below
    mode TEXT NOT NULL,
    hand TEXT NOT NULL,
    expected TEXT NOT NULL,
    given TEXT,  -- null when the time ran out
    is_right INTEGER NOT NULL,
    seconds REAL NOT NULL,
    counts INTEGER NOT NULL
);
CREATE INDEX drill_answers_by_day ON drill_answers (day);

CREATE TABLE drill_memory (
    hand TEXT NOT NULL,
    in_group INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    seen TEXT NOT NULL,
    due TEXT NOT NULL,
    PRIMARY KEY (hand, in_group)
) WITHOUT ROWID;

CREATE TABLE drill_scores (
    mode TEXT NOT NULL,
    groups TEXT NOT NULL,  -- the group of each of the 169 hands, in the grid's order
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    median_seconds REAL NOT NULL
);

-- The hands that the coach has gone over. Costs are in big blinds.
CREATE TABLE reviews (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    decisions INTEGER NOT NULL,
    cost REAL NOT NULL
);

CREATE TABLE mistakes (
    hand INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    decision INTEGER NOT NULL,
    cost REAL NOT NULL,
    source TEXT NOT NULL,
    habit TEXT NOT NULL,
    correction TEXT NOT NULL,
    cards TEXT NOT NULL,
    rating INTEGER,  -- like the rest, null until it has been drilled
    stability REAL,
    difficulty REAL,
    seen TEXT,
    due TEXT,
    PRIMARY KEY (hand, decision)
) WITHOUT ROWID;
"""

_SECOND = """
-- Version 1 knew a table file from outside `tables/` by its name alone. See `games.py`.
CREATE TABLE earlier_table_names (
    name TEXT PRIMARY KEY,
    taken_by TEXT  -- the name that the file would have today; null until one is played
);
INSERT INTO earlier_table_names (name)
    SELECT table_name FROM games UNION SELECT table_name FROM ladder_records
    UNION SELECT table_name FROM hands WHERE table_name != '';

UPDATE hands SET origin = 'watched', position = '' WHERE origin = 'played' AND net IS NULL;

-- Codes, where version 1 kept English. A hand's outcome is worded from its record.
ALTER TABLE hands DROP COLUMN outcome;
CREATE TEMPORARY TABLE position_codes (words TEXT, code TEXT);
INSERT INTO position_codes VALUES ('Early', 'EP'), ('Middle', 'MP'), ('Cutoff', 'CO'),
    ('Button', 'BTN'), ('Small blind', 'SB'), ('Big blind', 'BB');
UPDATE hands SET position = ifnull((SELECT code FROM position_codes WHERE words = position), '');
UPDATE your_hands
    SET position = ifnull((SELECT code FROM position_codes WHERE words = position), '');
DROP TABLE position_codes;
ALTER TABLE hand_seats RENAME COLUMN entered TO vpip;
ALTER TABLE your_hands RENAME COLUMN entered TO vpip;

-- For the tracker's statistics: JSON, and null until the hand has been replayed to count them.
ALTER TABLE hand_seats ADD COLUMN chances TEXT;

-- A review by an earlier coach is done again. A mistake that then proves to be none is cleared,
-- and keeps its drill's history.
ALTER TABLE reviews ADD COLUMN coach INTEGER NOT NULL DEFAULT 1;
ALTER TABLE mistakes ADD COLUMN cleared INTEGER NOT NULL DEFAULT 0;

-- 'On the flop you called $9; folding was better' becomes 1, 'call 9' and 'fold'.
ALTER TABLE mistakes ADD COLUMN street INTEGER NOT NULL DEFAULT 0;
ALTER TABLE mistakes ADD COLUMN played TEXT NOT NULL DEFAULT 'fold';
ALTER TABLE mistakes ADD COLUMN better TEXT NOT NULL DEFAULT 'fold';
CREATE TEMPORARY TABLE play_codes (code TEXT, done TEXT, doing TEXT);
INSERT INTO play_codes VALUES ('check', 'checked', 'checking'), ('call', 'called', 'calling'),
    ('bet', 'bet', 'betting'), ('raise', 'raised', 'raising'), ('allin', 'went', 'going');
UPDATE mistakes SET correction = replace(correction, ',', ''),
    street = (correction LIKE 'On the flop%') + 2 * (correction LIKE 'On the turn%')
        + 3 * (correction LIKE 'On the river%');
UPDATE mistakes SET played = code || iif(code = 'check', '',
        ' ' || CAST(substr(correction, instr(correction, '$') + 1) AS INTEGER))
    FROM play_codes WHERE correction LIKE '% you ' || done || '%';
UPDATE mistakes SET correction = substr(correction, instr(correction, '; ') + 2);
UPDATE mistakes SET better = code || iif(code = 'check', '',
        ' ' || CAST(substr(correction, instr(correction, '$') + 1) AS INTEGER))
    FROM play_codes WHERE correction LIKE doing || '%';
UPDATE mistakes SET source = 'estimate' WHERE source = 'chart';
ALTER TABLE mistakes DROP COLUMN correction;
DROP TABLE play_codes;

-- The spot trainer. Costs are in big blinds.
CREATE TABLE spot_answers (
    day TEXT NOT NULL,
    set_key TEXT NOT NULL,
    street INTEGER NOT NULL,
    is_facing INTEGER NOT NULL,  -- there was a bet to call
    kind TEXT NOT NULL,  -- of hand
    cards TEXT NOT NULL,
    given TEXT,  -- null when the time ran out
    is_missed INTEGER NOT NULL,
    cost REAL NOT NULL
);

CREATE TABLE spot_misses (
    id INTEGER PRIMARY KEY,
    phh TEXT NOT NULL,  -- the hand, up to the decision
    prizes TEXT NOT NULL,  -- JSON
    rating INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    seen TEXT NOT NULL,
    due TEXT NOT NULL
);

CREATE TABLE spot_sets (
    set_key TEXT NOT NULL,
    day TEXT NOT NULL,
    ev_lost REAL NOT NULL
);

-- What was bought to be equipped. What a trophy unlocks follows from `trophies`.
CREATE TABLE cosmetics (
    item TEXT PRIMARY KEY,
    unlocked_at REAL NOT NULL
);

CREATE TABLE careers (
    slot INTEGER PRIMARY KEY,
    played_at REAL NOT NULL,
    career BLOB NOT NULL,  -- JSON, with a version of its own
    game BLOB  -- JSON, like a row of `games`; null between nights
);

-- Each hand that was imported since version 1. For a site's, the PHH is our own telling of it.
CREATE TABLE imported_hands (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    site TEXT NOT NULL,  -- empty for a hand that came as PHH
    played_at REAL,
    currency TEXT NOT NULL,  -- empty for chips
    is_tournament INTEGER NOT NULL,
    game TEXT NOT NULL,
    betting TEXT NOT NULL,
    big_blind REAL NOT NULL,  -- in its own units, like `hands.pot` and `hand_seats.net`
    imported_at REAL NOT NULL,  -- `hands.stored_at` is when it was played, if it says
    hero INTEGER,  -- your seat: by the name that you chose, or else by the cards dealt
    is_stale INTEGER NOT NULL DEFAULT 0  -- you have chosen another name since that was found
);
CREATE INDEX imported_hands_stale ON imported_hands (hand) WHERE is_stale;
CREATE INDEX hands_by_origin ON hands (origin);

CREATE TABLE your_names (
    site TEXT PRIMARY KEY,
    name TEXT NOT NULL
);

-- Null in a hand of version 1, until it has been replayed to count them.
ALTER TABLE your_hands ADD COLUMN chances TEXT;
CREATE INDEX your_hands_awaiting_chances ON your_hands (hand) WHERE chances IS NULL;

-- `your_hands` for imported hands, which no trophy or career reads. Sums are in the site's units.
CREATE TABLE your_imports (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    table_name TEXT NOT NULL,  -- the account: a site, a currency, and whether it is a tournament
    imported_at REAL NOT NULL,
    played_at REAL NOT NULL,
    big_blind REAL NOT NULL,
    pot_in_blinds REAL NOT NULL,  -- while you were in it
    can_practise INTEGER NOT NULL,
    net REAL NOT NULL,
    luck REAL,
    big_blinds REAL NOT NULL,
    vpip INTEGER NOT NULL,
    raised_first_round INTEGER NOT NULL,
    later_raises INTEGER NOT NULL,
    later_calls INTEGER NOT NULL,
    saw_flop INTEGER NOT NULL,
    showed_down INTEGER NOT NULL,
    rake REAL NOT NULL,
    game TEXT NOT NULL,
    betting TEXT NOT NULL,
    players INTEGER NOT NULL,
    position TEXT NOT NULL,
    starting_hand TEXT NOT NULL,
    first_cards TEXT NOT NULL,
    chances TEXT NOT NULL
);
CREATE INDEX your_imports_by_account ON your_imports (table_name, imported_at);
CREATE INDEX your_imports_by_game ON your_imports (game, betting, players, table_name, imported_at);
CREATE INDEX your_imports_by_import ON your_imports (imported_at);
CREATE INDEX your_imports_by_time ON your_imports
    (played_at, table_name, imported_at, big_blind, net, luck);
CREATE INDEX your_imports_by_pot ON your_imports (pot_in_blinds);
CREATE INDEX your_imports_awaiting_luck ON your_imports (hand) WHERE luck IS NULL;

-- The kind of spot, empty until the hand is reviewed again; and how the plays' chips are written.
ALTER TABLE mistakes ADD COLUMN situation TEXT NOT NULL DEFAULT '';
ALTER TABLE mistakes ADD COLUMN sign TEXT NOT NULL DEFAULT '$';
ALTER TABLE mistakes ADD COLUMN scale INTEGER NOT NULL DEFAULT 1;

-- The arcade. A run's row is brought up to date with each of its answers.
CREATE TABLE arcade_runs (
    id TEXT PRIMARY KEY,
    day TEXT NOT NULL,
    is_daily INTEGER NOT NULL,
    is_ranked INTEGER NOT NULL,
    is_finished INTEGER NOT NULL,
    is_cleared INTEGER NOT NULL,
    score INTEGER NOT NULL,
    round INTEGER NOT NULL,
    initials TEXT NOT NULL
);

CREATE TABLE arcade_answers (
    run TEXT,  -- null in the trainer's card reading
    day TEXT NOT NULL,
    topic TEXT NOT NULL,
    cards TEXT NOT NULL,
    given TEXT,  -- null when the time ran out
    is_right INTEGER NOT NULL,
    seconds REAL NOT NULL,
    points INTEGER NOT NULL
);

CREATE TABLE reading_misses (
    topic TEXT NOT NULL,
    seed INTEGER NOT NULL,  -- which deals it again
    rating INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    seen TEXT NOT NULL,
    due TEXT NOT NULL,
    PRIMARY KEY (topic, seed)
) WITHOUT ROWID;

-- What `pot` and `net` are in: a code such as EUR, empty for chips, or null for our own dollars.
ALTER TABLE hands ADD COLUMN currency TEXT;
"""

STEPS = (_FIRST, _SECOND)
