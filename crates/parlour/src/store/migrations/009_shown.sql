-- What a pack has shown takes the place of its cursor. `rotations::adopt_cursors` fills these in.
-- How many puzzles have been shown in this pass.
ALTER TABLE packs RENAME COLUMN dealt TO shown;
-- The place, from 0, at which a match that plays in order begins.
ALTER TABLE packs ADD COLUMN first_due BIGINT NOT NULL DEFAULT 0;
-- Rises when the puzzles are replaced, and so their places change.
ALTER TABLE packs ADD COLUMN edition BIGINT NOT NULL DEFAULT 1;
-- Rises with every write of `history`, so that two matches cannot both take one puzzle.
ALTER TABLE packs ADD COLUMN history_version BIGINT NOT NULL DEFAULT 0;
-- The places of the puzzles that have been shown, the most recent last, as in `0-97,104,98`.
ALTER TABLE packs ADD COLUMN history TEXT NOT NULL DEFAULT '';
