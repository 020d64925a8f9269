-- How often a player has been dealt each puzzle, so that none comes again before the others.
CREATE TABLE met (
    player_id {key} NOT NULL REFERENCES players ON DELETE CASCADE,
    game {key} NOT NULL,
    item {key} NOT NULL,
    times BIGINT NOT NULL,
    PRIMARY KEY (player_id, game, item)
) {clustered};
