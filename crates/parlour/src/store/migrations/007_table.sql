-- The version at which the game last moved. A request made for an earlier one is stale.
ALTER TABLE matches ADD COLUMN moved_in BIGINT NOT NULL DEFAULT 0;
-- Bit n is set once seat n has made an action.
ALTER TABLE matches ADD COLUMN acted BIGINT NOT NULL DEFAULT 0;
-- Neither matters in a match with nothing more due. Who had acted was not recorded, but two moves
-- bound every seat.
UPDATE matches SET
    moved_in = COALESCE(
        (SELECT MAX(s.version) FROM steps s WHERE s.match_id = matches.id AND s.events IS NOT NULL),
        version),
    acted = CASE WHEN moves >= 2 THEN 255 ELSE moves END
WHERE due_at IS NOT NULL;

-- With a total clock, the milliseconds that each seat had when the game last moved, as JSON.
ALTER TABLE steps ADD COLUMN time_left TEXT;

-- 1 while the player has an invitation to answer, and has agreed to nothing.
ALTER TABLE participants ADD COLUMN invited BIGINT NOT NULL DEFAULT 0;
UPDATE participants SET invited = 1
WHERE match_id IN (SELECT id FROM matches WHERE due_at IS NOT NULL)
  AND EXISTS (
    SELECT 1 FROM matches m WHERE m.id = participants.match_id
      AND m.seating LIKE '%"kind":"invited","player":"' || participants.player_id || '"%');

-- The game's state at every 64th version, so that a replay need not begin at the first.
CREATE TABLE snapshots (
    match_id {key} NOT NULL REFERENCES matches ON DELETE CASCADE,
    version BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (match_id, version)
);
