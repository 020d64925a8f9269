-- The boards of the Groovlet dialect's sessions. An empty board has no row.
CREATE TABLE sandboxes (
    -- SHA-256 of the session's id.
    hash {key} PRIMARY KEY,
    board TEXT NOT NULL,
    used_at BIGINT NOT NULL
) {clustered};
CREATE INDEX sandboxes_by_age ON sandboxes (used_at);
