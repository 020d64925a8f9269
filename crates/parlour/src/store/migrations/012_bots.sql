-- Whether a program plays for this player.
ALTER TABLE players ADD COLUMN bot BIGINT NOT NULL DEFAULT 0;

-- Whether the match ended because a program failed.
ALTER TABLE scores ADD COLUMN forfeit BIGINT NOT NULL DEFAULT 0;
