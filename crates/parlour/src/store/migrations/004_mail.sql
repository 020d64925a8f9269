CREATE TABLE mailboxes (
    player_id {key} PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    address TEXT NOT NULL,
    address_key {key} NOT NULL,
    confirmed BIGINT NOT NULL,
    subscribed BIGINT NOT NULL,
    -- In the clear, since every mail repeats it. All that it can do is to stop mail.
    unsubscribe_token {key} NOT NULL,
    -- The day of the last reminder, as YYYY-MM-DD, or empty.
    reminded_on {key} NOT NULL
) {clustered};
CREATE INDEX mailboxes_by_address ON mailboxes (address_key);
CREATE UNIQUE INDEX mailboxes_by_token ON mailboxes (unsubscribe_token);

-- Mail to be sent. It is written only then, so no text and no secret waits here.
CREATE TABLE outbox (
    -- A later letter on the same topic replaces this one.
    topic {key} PRIMARY KEY,
    player_id {key} NOT NULL REFERENCES players ON DELETE CASCADE,
    letter TEXT NOT NULL,
    -- Tells this letter from the one that replaces it.
    stamp {key} NOT NULL,
    attempts BIGINT NOT NULL,
    -- Moved on while a node is sending, which is its lease.
    due_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL
) {clustered};
CREATE INDEX outbox_by_due_at ON outbox (due_at);
CREATE INDEX outbox_by_player ON outbox (player_id);

-- The last day's mail, for the caps.
CREATE TABLE sent_mail (
    stamp {key} PRIMARY KEY,
    -- SHA-256 of the address's key, since the row outlives a deleted account.
    recipient {key} NOT NULL,
    kind {key} NOT NULL,
    at BIGINT NOT NULL
) {clustered};
CREATE INDEX sent_mail_by_recipient ON sent_mail (recipient);

-- Links that confirm an address or reset a password.
CREATE TABLE links (
    hash {key} PRIMARY KEY,
    player_id {key} NOT NULL REFERENCES players ON DELETE CASCADE,
    kind {key} NOT NULL,
    expires_at BIGINT NOT NULL
) {clustered};
CREATE INDEX links_by_player ON links (player_id);

-- Who has a match open, on any node. Kept only for players with a mailbox.
CREATE TABLE watchers (
    match_id {key} NOT NULL,
    player_id {key} NOT NULL,
    connection BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, player_id, connection)
) {clustered};
