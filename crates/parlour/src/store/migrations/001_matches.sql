-- Times are milliseconds since 1970 in UTC. Flags are 0 or 1.

CREATE TABLE players (
    id {key} PRIMARY KEY,
    kind {key} NOT NULL,
    name TEXT NOT NULL,
    -- The name folded in Rust, since the databases fold differently. Null for a guest.
    name_key {key},
    screen_name TEXT,
    -- An argon2 PHC string.
    password TEXT,
    banned BIGINT NOT NULL DEFAULT 0,
    -- To within a day.
    seen_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL
) {clustered};
CREATE INDEX guests_by_seen_at ON players (seen_at) WHERE kind = 'guest';
CREATE UNIQUE INDEX players_by_name ON players (name_key, kind) WHERE name_key IS NOT NULL;

CREATE TABLE tokens (
    -- SHA-256. A token is 256 random bits, so a slow hash would add nothing.
    hash {key} PRIMARY KEY,
    player_id {key} NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Only a token made for a program has an id and a label.
    id {key},
    label TEXT,
    -- To within a day.
    used_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL
) {clustered};
CREATE INDEX sessions_by_used_at ON tokens (used_at) WHERE id IS NULL;
CREATE INDEX tokens_by_player ON tokens (player_id);

-- The latest version of each match.
CREATE TABLE matches (
    id {key} PRIMARY KEY,
    game {key} NOT NULL,
    version BIGINT NOT NULL,
    stage {key} NOT NULL,
    code {key},
    seating TEXT NOT NULL,
    in_lobby BIGINT NOT NULL,
    -- Bit n is set while seat n may act, or has an invitation to answer.
    awaited BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    -- These two are on the play clock: the time less `heartbeat.downtime`.
    turn_began BIGINT NOT NULL,
    due_at BIGINT,
    created_at BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX matches_by_code ON matches (code) WHERE code IS NOT NULL;
CREATE INDEX matches_in_lobby ON matches (id) WHERE in_lobby = 1;
CREATE INDEX matches_by_due_at ON matches (due_at) WHERE due_at IS NOT NULL;

-- What never changes, apart from `matches` so that a move does not rewrite it.
CREATE TABLE setups (
    match_id {key} PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    options TEXT NOT NULL,
    opening TEXT NOT NULL
);

-- One row for each version, from 1. Never edited.
CREATE TABLE steps (
    match_id {key} NOT NULL REFERENCES matches ON DELETE CASCADE,
    version BIGINT NOT NULL,
    at BIGINT NOT NULL,
    changes TEXT,
    events TEXT,
    PRIMARY KEY (match_id, version)
) {clustered};

-- Whose list a match is in. A move does not touch it.
CREATE TABLE participants (
    match_id {key} NOT NULL REFERENCES matches ON DELETE CASCADE,
    player_id {key} NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Bit n is set if the player plays seat n, or it is kept for them.
    seats BIGINT NOT NULL,
    live BIGINT NOT NULL,
    PRIMARY KEY (match_id, player_id)
) {clustered};
CREATE INDEX participants_by_player ON participants (player_id, live, match_id);

-- Idempotency keys that had an effect.
CREATE TABLE receipts (
    player_id {key} NOT NULL REFERENCES players ON DELETE CASCADE,
    request_key {key} NOT NULL,
    fingerprint TEXT NOT NULL,
    subject_id {key} NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player_id, request_key)
) {clustered};
CREATE INDEX receipts_by_age ON receipts (at);

-- One row: when a server last ran, and for how long in all none did.
CREATE TABLE heartbeat (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);
