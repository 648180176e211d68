-- Every write of version 1 reads one of the two columns that are renamed here. So
-- a replica of that version that is still running can no longer write.
ALTER TABLE places RENAME unlisted TO unlisted_since;
ALTER TABLE receipts RENAME request TO request_id;

-- From this version on, each write begins by calling this, so no later upgrade needs such a rename.
CREATE FUNCTION require_schema(known integer) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM schema_versions WHERE version > known) THEN
        RAISE 'the schema is now newer than this program''s version %: upgrade mastermind', known;
    END IF;
END $$;

-- New fields of the records. A null reads as Go's zero value.
ALTER TABLE places
    ADD seasons jsonb,
    ADD quiet   boolean,
    ADD coops   jsonb,
    ADD swept   timestamptz;
ALTER TABLE players
    ADD recorded      bigint,
    ADD removed_after bigint;
ALTER TABLE games
    ADD number     bigint,
    ADD season     integer,
    ADD size       jsonb,
    ADD rule       text,
    ADD nudged     integer[],
    ADD riddle     jsonb,
    ADD codes_left integer;
ALTER TABLE puzzles
    ADD season  integer,
    ADD settled boolean,
    ADD post    jsonb,
    ADD coop    jsonb,
    ADD errands jsonb;

-- A player's stats become one row, which one statement reads or writes.
ALTER TABLE streaks RENAME TO stats;
ALTER INDEX streaks_pkey RENAME TO stats_pkey;
ALTER TABLE stats
    ADD tallies jsonb,
    ADD evil    jsonb,
    ADD rivals  jsonb;
UPDATE stats s SET
    tallies = (SELECT jsonb_object_agg(category, jsonb_build_object('games', games, 'best_points', best_points, 'wins_in', wins_in))
        FROM tallies t WHERE (t.place, t.user_id) = (s.place, s.user_id)),
    rivals = (SELECT jsonb_object_agg(rival, jsonb_build_object('wins', wins, 'losses', losses, 'draws', draws))
        FROM rivalries r WHERE (r.place, r.user_id) = (s.place, s.user_id));
DROP TABLE tallies, rivalries, rank_blocks;

-- These indexes let a write find its few rows without reading the rest of the place.
ALTER TABLE attempts
    ADD wins_in integer NOT NULL GENERATED ALWAYS AS (CASE outcome WHEN 'won' THEN coalesce(cardinality(guesses), 0) ELSE 0 END) STORED;
CREATE INDEX attempts_in_order ON attempts (outcome, place, puzzle, wins_in, ended NULLS FIRST, user_id);
CREATE INDEX attempts_by_user ON attempts (user_id, place, puzzle);
CREATE INDEX puzzles_by_creator ON puzzles (creator, place);
CREATE INDEX puzzles_by_opponent ON puzzles (opponent, place);
CREATE INDEX games_open ON games (place, user_id) WHERE ended IS NULL;
CREATE INDEX standings_of_days ON standings (place, category, span, user_id) WHERE by_wins IS NULL;

-- How many attempts at a puzzle fared alike. The triggers below keep it exact.
CREATE TABLE attempt_counts (
    place    text COLLATE "C",
    puzzle   text COLLATE "C",
    outcome  text,
    wins_in  integer,
    attempts integer NOT NULL,
    PRIMARY KEY (place, puzzle, outcome, wins_in)
);
INSERT INTO attempt_counts SELECT place, puzzle, outcome, wins_in, count(*) FROM attempts GROUP BY 1, 2, 3, 4;

CREATE FUNCTION count_attempts() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    gone record;
BEGIN
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO attempt_counts AS c SELECT place, puzzle, outcome, wins_in, count(*) FROM added GROUP BY 1, 2, 3, 4
            ON CONFLICT (place, puzzle, outcome, wins_in) DO UPDATE SET attempts = c.attempts + excluded.attempts;
    END IF;
    IF TG_OP <> 'INSERT' THEN
        FOR gone IN SELECT place, puzzle, outcome, wins_in, count(*) FROM removed GROUP BY 1, 2, 3, 4 LOOP
            DELETE FROM attempt_counts
                WHERE (place, puzzle, outcome, wins_in, attempts) = (gone.place, gone.puzzle, gone.outcome, gone.wins_in, gone.count);
            UPDATE attempt_counts SET attempts = attempts - gone.count
                WHERE (place, puzzle, outcome, wins_in) = (gone.place, gone.puzzle, gone.outcome, gone.wins_in);
        END LOOP;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER count_inserts AFTER INSERT ON attempts
    REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION count_attempts();
CREATE TRIGGER count_updates AFTER UPDATE ON attempts
    REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION count_attempts();
CREATE TRIGGER count_deletes AFTER DELETE ON attempts
    REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION count_attempts();
