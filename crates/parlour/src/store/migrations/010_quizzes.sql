CREATE TABLE quizzes (
    id {key} PRIMARY KEY,
    -- Null for a daily puzzle, and once the quiz is being deleted.
    host_id {key} REFERENCES players ON DELETE SET NULL,
    code {key},
    -- For a daily puzzle, its language and day, as in `en 2030-01-31`.
    daily {key},
    version BIGINT NOT NULL,
    run TEXT NOT NULL,
    -- The last number that a participant was given.
    issued BIGINT NOT NULL,
    -- When it next needs the server: on the play clock, and on the wall clock.
    due_at BIGINT,
    closes_at BIGINT,
    created_at BIGINT NOT NULL,
    -- From then on it counts as gone, and is deleted a few matches at a time.
    expires_at BIGINT NOT NULL
) {clustered};
CREATE INDEX quizzes_by_host ON quizzes (host_id, id) WHERE host_id IS NOT NULL;
CREATE UNIQUE INDEX quizzes_by_code ON quizzes (code) WHERE code IS NOT NULL;
CREATE UNIQUE INDEX quizzes_by_day ON quizzes (daily) WHERE daily IS NOT NULL;
CREATE INDEX quizzes_by_due_at ON quizzes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX quizzes_by_closes_at ON quizzes (closes_at) WHERE closes_at IS NOT NULL;
CREATE INDEX quizzes_by_expires_at ON quizzes (expires_at);

-- What never changes, apart from `quizzes` so that a move does not read it.
CREATE TABLE quiz_terms (
    quiz_id {key} PRIMARY KEY REFERENCES quizzes ON DELETE CASCADE,
    terms TEXT NOT NULL
);

-- A move writes its own participant's row, and never the quiz's.
CREATE TABLE quiz_participants (
    quiz_id {key} NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- The name folded in Rust. Null where names need not differ.
    name_key {key},
    listed BIGINT NOT NULL,
    player_id {key} REFERENCES players ON DELETE SET NULL,
    match_id {key} REFERENCES matches ON DELETE SET NULL,
    practice_id {key} REFERENCES matches ON DELETE SET NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    may_retry BIGINT NOT NULL DEFAULT 0,
    move_code TEXT,
    move_until BIGINT,
    marked BIGINT NOT NULL DEFAULT 0,
    played BIGINT NOT NULL DEFAULT 0,
    points BIGINT NOT NULL DEFAULT 0,
    last_points BIGINT NOT NULL DEFAULT 0,
    finished BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (quiz_id, number)
) {clustered};
CREATE UNIQUE INDEX quiz_participants_by_name ON quiz_participants (quiz_id, name_key)
    WHERE name_key IS NOT NULL;
CREATE UNIQUE INDEX quiz_participants_by_player ON quiz_participants (player_id, quiz_id);
CREATE INDEX quiz_participants_by_match ON quiz_participants (match_id);
CREATE INDEX quiz_participants_by_practice ON quiz_participants (practice_id);

-- How each puzzle went for each participant, so that a report replays no match.
CREATE TABLE quiz_marks (
    quiz_id {key} NOT NULL,
    number BIGINT NOT NULL,
    -- The puzzle's place in the quiz, from 0.
    place BIGINT NOT NULL,
    mark TEXT NOT NULL,
    wrong_solves TEXT NOT NULL,
    PRIMARY KEY (quiz_id, number, place),
    FOREIGN KEY (quiz_id, number) REFERENCES quiz_participants ON DELETE CASCADE
) {clustered};

-- Days in a row on which the player solved some of the daily puzzle.
CREATE TABLE streaks (
    player_id {key} PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    last_day {key} NOT NULL,
    days BIGINT NOT NULL,
    best BIGINT NOT NULL
) {clustered};
