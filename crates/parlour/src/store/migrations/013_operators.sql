-- Whether every session of this player is an operator's.
ALTER TABLE players ADD COLUMN operator BIGINT NOT NULL DEFAULT 0;
-- Whether an operator chose the name, so that the player cannot take another.
ALTER TABLE players ADD COLUMN name_held BIGINT NOT NULL DEFAULT 0;
-- Whether this one session is an operator's, by the link of a start with no arguments.
ALTER TABLE tokens ADD COLUMN operator BIGINT NOT NULL DEFAULT 0;

-- A switch that has never been moved has no row.
CREATE TABLE switches (
    name {key} PRIMARY KEY,
    is_on BIGINT NOT NULL
) {clustered};

-- What operators have done. It refers to no other table, since it outlives what it tells of.
CREATE TABLE audit_log (
    id {key} PRIMARY KEY,
    at BIGINT NOT NULL,
    entry TEXT NOT NULL
) {clustered};
