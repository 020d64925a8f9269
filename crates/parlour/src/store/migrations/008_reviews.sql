-- The creator of a listed match, so that the lobby can show only a few of each player's.
ALTER TABLE matches ADD COLUMN listed_by {key};
-- A stored table begins with {"creator":" and then the id.
UPDATE matches SET listed_by = SUBSTR(seating, 13, 26)
WHERE due_at IS NOT NULL AND seating LIKE '%"listed":true%';
CREATE INDEX matches_in_lobby_by_creator ON matches (listed_by, id) WHERE in_lobby = 1;

-- The mistakes in a match that is over, as JSON.
CREATE TABLE reviews (
    match_id {key} PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    -- A review that was made by an earlier method is made again.
    method BIGINT NOT NULL,
    mistakes TEXT NOT NULL
) {clustered};

-- Whether the player had turned mail off when their last address was removed.
ALTER TABLE players ADD COLUMN unsubscribed BIGINT NOT NULL DEFAULT 0;
