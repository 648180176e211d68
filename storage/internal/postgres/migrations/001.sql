-- IDs collate by bytes, as the data file's keys do.

CREATE TABLE places (
    place           text COLLATE "C" PRIMARY KEY,
    dm              boolean NOT NULL,
    zone            text NOT NULL,
    daily_mode      text NOT NULL,
    default_mode    text NOT NULL,
    language        text NOT NULL,
    server_language text NOT NULL,
    recap_channel   text NOT NULL,
    recap_problem   text NOT NULL,
    day             integer NOT NULL,
    day_not_before  timestamptz,
    day_moved       timestamptz,
    streak          jsonb NOT NULL,
    resets          jsonb,
    last_used       timestamptz,
    unlisted        timestamptz
);

CREATE TABLE players (
    place         text COLLATE "C",
    user_id       text COLLATE "C",
    name          text NOT NULL,
    open_games    jsonb,
    current_game  bigint NOT NULL,
    finished_game bigint NOT NULL,
    newest_id     bigint NOT NULL,
    removed       timestamptz,
    crack         jsonb NOT NULL,
    PRIMARY KEY (place, user_id)
);
CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE games (
    place   text COLLATE "C",
    user_id text COLLATE "C",
    id      bigint,
    mode    text NOT NULL,
    secret  text NOT NULL,
    guesses text[],
    hinted  integer[],
    gave_up boolean NOT NULL,
    puzzle  text NOT NULL,
    kind    text NOT NULL,
    day     integer NOT NULL,
    public  boolean NOT NULL,
    ended   timestamptz,
    shared  timestamptz,
    PRIMARY KEY (place, user_id, id)
);

CREATE TABLE streaks (
    place   text COLLATE "C",
    user_id text COLLATE "C",
    streak  jsonb NOT NULL,
    PRIMARY KEY (place, user_id)
);

CREATE TABLE tallies (
    place       text COLLATE "C",
    user_id     text COLLATE "C",
    category    text COLLATE "C",
    games       integer NOT NULL,
    best_points integer NOT NULL,
    wins_in     integer[],
    PRIMARY KEY (place, user_id, category)
);

CREATE TABLE rivalries (
    place   text COLLATE "C",
    user_id text COLLATE "C",
    rival   text COLLATE "C",
    wins    integer NOT NULL,
    losses  integer NOT NULL,
    draws   integer NOT NULL,
    PRIMARY KEY (place, user_id, rival)
);

-- The by_ columns sort the best first, and are null where the standing is not listed in that order.
CREATE TABLE standings (
    place      text COLLATE "C",
    user_id    text COLLATE "C",
    category   text COLLATE "C",
    span       text COLLATE "C",
    games      integer NOT NULL,
    wins       integer NOT NULL,
    points     bigint NOT NULL,
    reached    timestamptz NOT NULL,
    streak     jsonb NOT NULL,
    day        integer NOT NULL,
    by_average bytea,
    by_wins    bytea,
    by_points  bytea,
    by_streak  bytea,
    PRIMARY KEY (place, user_id, category, span)
);
CREATE INDEX standings_by_average ON standings (place, category, span, by_average, user_id) WHERE by_average IS NOT NULL;
CREATE INDEX standings_by_wins ON standings (place, category, span, by_wins, user_id) WHERE by_wins IS NOT NULL;
CREATE INDEX standings_by_points ON standings (place, category, span, by_points, user_id) WHERE by_points IS NOT NULL;
CREATE INDEX standings_by_streak ON standings (place, category, span, by_streak, user_id) WHERE by_streak IS NOT NULL;

-- How many standings of a large leaderboard have a by_ column from low up to high.
-- Emptying this table loses nothing: reading a leaderboard fills it again.
CREATE TABLE rank_blocks (
    place     text COLLATE "C",
    category  text COLLATE "C",
    span      text COLLATE "C",
    sorted_by text COLLATE "C",
    low       bytea,
    high      bytea,
    size      integer NOT NULL,
    cut_size  integer NOT NULL,
    PRIMARY KEY (place, category, span, sorted_by, low)
);

CREATE TABLE puzzles (
    place     text COLLATE "C",
    id        text COLLATE "C",
    kind      text NOT NULL,
    day       integer NOT NULL,
    mode      text NOT NULL,
    secret    text NOT NULL,
    creator   text NOT NULL,
    opponent  text NOT NULL,
    invited   boolean NOT NULL,
    rematch   text NOT NULL,
    closes    timestamptz,
    closed    boolean NOT NULL,
    due       timestamptz,
    forgotten integer NOT NULL,
    bar_key   text NOT NULL,
    barred    text[],
    PRIMARY KEY (place, id)
);
CREATE INDEX puzzles_by_due ON puzzles (due);

CREATE TABLE attempts (
    place   text COLLATE "C",
    puzzle  text COLLATE "C",
    user_id text COLLATE "C",
    game    bigint NOT NULL,
    outcome text NOT NULL,
    guesses text[],
    ended   timestamptz,
    PRIMARY KEY (place, puzzle, user_id)
);

CREATE TABLE receipts (
    request text COLLATE "C" PRIMARY KEY,
    expires timestamptz NOT NULL
);
CREATE INDEX receipts_by_expiry ON receipts (expires);
