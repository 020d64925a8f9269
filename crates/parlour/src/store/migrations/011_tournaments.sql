CREATE TABLE tournaments (
    id {key} PRIMARY KEY,
    host_id {key} REFERENCES players ON DELETE SET NULL,
    code {key},
    version BIGINT NOT NULL,
    terms TEXT NOT NULL,
    progress TEXT NOT NULL,
    -- These four repeat what the rest says, so that a list reads nothing else.
    live BIGINT NOT NULL,
    in_lobby BIGINT NOT NULL,
    round BIGINT NOT NULL,
    entrants BIGINT NOT NULL,
    -- When it next needs the server, on the play clock.
    due_at BIGINT,
    created_at BIGINT NOT NULL
) {clustered};
CREATE INDEX tournaments_by_host ON tournaments (host_id, id);
CREATE UNIQUE INDEX tournaments_by_code ON tournaments (code) WHERE code IS NOT NULL;
CREATE INDEX tournaments_in_lobby ON tournaments (id) WHERE in_lobby = 1;
CREATE INDEX tournaments_by_due_at ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE tournament_entrants (
    tournament_id {key} NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    player_id {key} REFERENCES players ON DELETE SET NULL,
    entry TEXT NOT NULL,
    -- Set once it has finished, for the player's profile. Points are in halves.
    place BIGINT,
    halves BIGINT,
    PRIMARY KEY (tournament_id, id)
) {clustered};
CREATE INDEX tournament_entrants_by_player ON tournament_entrants (player_id, tournament_id);

-- Rounds, boards and a pairing's matches are all numbered from 0.
CREATE TABLE tournament_rounds (
    tournament_id {key} NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round BIGINT NOT NULL,
    pairings TEXT NOT NULL,
    PRIMARY KEY (tournament_id, round)
);

-- A match's last step writes its own row here, and never the tournament's.
CREATE TABLE tournament_matches (
    tournament_id {key} NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round BIGINT NOT NULL,
    board BIGINT NOT NULL,
    number BIGINT NOT NULL,
    match_id {key} REFERENCES matches ON DELETE SET NULL,
    -- The side of the pairing that has the first seat.
    starter BIGINT NOT NULL,
    finish TEXT,
    -- 1 from the match's end until the tournament has counted it.
    uncounted BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, round, board, number)
) {clustered};
CREATE INDEX tournament_matches_by_match ON tournament_matches (match_id);
CREATE INDEX tournament_matches_uncounted ON tournament_matches (tournament_id) WHERE uncounted = 1;

-- 1 for a tournament's match, which counts against nobody's limit.
ALTER TABLE participants ADD COLUMN exempt BIGINT NOT NULL DEFAULT 0;
