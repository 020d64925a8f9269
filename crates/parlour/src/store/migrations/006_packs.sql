CREATE TABLE packs (
    id {key} PRIMARY KEY,
    -- Null for a pack that the operator added for everyone.
    owner_id {key} REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    size BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    shuffled BIGINT NOT NULL,
    -- How many puzzles matches have been dealt, which says where the next one starts.
    dealt BIGINT NOT NULL,
    share_token {key},
    version BIGINT NOT NULL
) {clustered};
CREATE INDEX packs_by_owner ON packs (owner_id, id);
CREATE UNIQUE INDEX packs_by_share_token ON packs (share_token) WHERE share_token IS NOT NULL;

-- A hundred puzzles to a row: a large pack is few statements, and a match reads little of it.
CREATE TABLE pack_parts (
    pack_id {key} NOT NULL REFERENCES packs ON DELETE CASCADE,
    part BIGINT NOT NULL,
    puzzles TEXT NOT NULL,
    PRIMARY KEY (pack_id, part)
);
