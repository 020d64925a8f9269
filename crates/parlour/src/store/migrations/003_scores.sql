-- A row for each seat of each finished match.
CREATE TABLE scores (
    match_id {key} NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    -- A seat has a player, or else the name of the computer or of someone at a shared device.
    player_id {key} REFERENCES players ON DELETE CASCADE,
    name TEXT,
    -- 1 for the first seat of a match made through the Endpoints dialect, which lists them all.
    is_named BIGINT NOT NULL,
    game {key} NOT NULL,
    place BIGINT NOT NULL,
    reason TEXT NOT NULL,
    moves BIGINT NOT NULL,
    -- The player's rating afterwards. Null if the match was not rated.
    rating BIGINT,
    at BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
) {clustered};
CREATE INDEX scores_by_player ON scores (player_id, at, match_id) WHERE player_id IS NOT NULL;
CREATE INDEX scores_of_named ON scores (match_id) WHERE is_named = 1;

-- The sum of each player's rated scores in each game.
CREATE TABLE standings (
    player_id {key} NOT NULL REFERENCES players ON DELETE CASCADE,
    game {key} NOT NULL,
    -- The player's kind. Each has rankings of its own.
    kind {key} NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    -- Weng-Lin's mean and deviation, in millionths.
    skill BIGINT NOT NULL,
    doubt BIGINT NOT NULL,
    -- They sort the best first, and end in the player's id.
    rating_key {key} NOT NULL,
    record_key {key} NOT NULL,
    PRIMARY KEY (player_id, game)
) {clustered};
CREATE INDEX standings_by_rating ON standings (game, kind, rating_key);
CREATE INDEX standings_by_record ON standings (game, kind, record_key);
