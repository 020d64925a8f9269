-- Whether a program plays for this player.
ALTER TABLE players ADD COLUMN bot BIGINT NOT NULL DEFAULT 0;
