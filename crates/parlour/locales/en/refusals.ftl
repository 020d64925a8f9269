### Every reason that the server gives for a refusal, as problem-REASON, problem-REASON-CASE or
### problem-REASON-CASE-OPTION.

## The server and the connection.

problem-internal = Something went wrong on the server.
problem-database_unavailable = The server is busy. Try again in a moment.
problem-database_damaged = The server's saved games are damaged. Tell whoever runs it.
problem-disk_full = The server cannot save anything just now. Tell whoever runs it.
problem-server_full = The server is full. Try again in a moment.
problem-crowded = The server is busy. Try again in a moment.
problem-contended = Too many people did that at once. Try again.
problem-too_often = That was too many tries in a row. Wait a minute, then try again.
problem-too_much_at_once = The server is still working on what you asked for. Wait a moment.
problem-too_many_connections = Too many Parlour pages are open. Close some, and try again.
problem-incomplete_body = The connection is too slow, or it broke off. Try again.
problem-body_too_large = That is too much to send at once. Try it in smaller parts.
problem-unknown_route = There is nothing here. Check the link.

## Only a page that is faulty or out of date can cause these.

problem-wrong_method = That did not work. Reload the page and try again.
problem-needs_websocket = Live updates cannot get through on this network.
problem-malformed_query = That did not work. Reload the page and try again.
problem-malformed_body = That did not work. Check what you typed, or reload the page.
problem-malformed_action = That did not work. Check what you typed, or reload the page.
problem-invalid_key = That did not work. Reload the page and try again.
problem-key_reused = That did not work. Reload the page and try again.
problem-too_many_boards = The puzzles could not be shown. Reload the page.

## Names and accounts.

problem-invalid_name-blank_name = Type a name first.
problem-invalid_name-long_name = A name has at most { $max } characters.
problem-invalid_name-control_in_name = That name has a hidden character in it. Type it again.
problem-invalid_name-dots = A name cannot be just dots.
problem-name_taken = That name is taken. Try another.
problem-name_fixed = An account keeps its name. You can change your screen name.
problem-no_token = You are signed out. Reload the page and sign in again.
problem-dead_token = You are signed out. Reload the page and sign in again.
problem-player_deleted = This player has been deleted. Reload the page to start afresh.
problem-foreign_origin = Parlour does not work from this address. Open its own link.
problem-wrong_credentials = The name or the password is wrong.
problem-wrong_password = That is not your password.
problem-needs_password = Type your password first.
problem-password_length = A password has { $min } to { $max } characters.
problem-banned = This player is banned from this server.
problem-no_sign_up = This server takes no new accounts. Ask whoever runs it.
problem-needs_account = This needs an account. Sign up first.
problem-guests_only = You have an account, so sign in with your password.
problem-unknown_player = No account has that name. To play a guest, send them a link.
problem-untranslated_language = Parlour does not speak that language yet.
problem-too_many_tokens = You have { $max } tokens, which is the limit. Revoke one first.
problem-unknown_token = That token is gone already.
problem-dead_link = This link has expired or has been used.

## The operator, and what they have ruled out.

problem-operator_only = Only whoever looks after this Parlour can do that.
problem-protected_operator = { $name } is an operator, so that cannot be done from this page.
problem-phones_fixed = That was settled when Parlour was started.
problem-sign_up_fixed = That was settled when Parlour was started.
problem-backup_failed = The backup could not be made. Check that the disk has room.
problem-invalid_class_list-columns = It is not clear which columns hold the names. Put Name above the right one, or paste only that.
problem-invalid_class_list-empty = There are no names in that.
problem-invalid_class_list-long = Give at most { $max } names at a time.
problem-rude_name = That name is not allowed here. If it is your real one, ask whoever runs this.
problem-name_held = Your name here is { $name }. Only whoever runs this server can change it.
problem-lobby_closed = This server has no lobby. Send a link or a room code instead.

## Mail.

problem-no_mail = This server sends no mail. Ask whoever runs it.
problem-invalid_email = A mail address looks like ada@example.org.
problem-needs_name_or_email = Type your name or your mail address.
problem-nothing_to_confirm = You have no mail address that needs confirming.
problem-confirmation_sent = An address gets one confirmation a day. Look in your spam folder, or try again tomorrow.

## Making a match.

problem-unknown_game = This server does not have that game.
problem-seat_count-exact = This game is for { $needed } players.
problem-seat_count-range = This game is for { $min } to { $max } players or teams.
problem-seated_twice = You can take only one seat.
problem-already_seated = { $name } is at this table already. Invite someone else.
problem-invalid_clock-both = Choose a time per move or a chess clock, not both.
problem-invalid_clock-game = This game has no chess clock. Choose a time per move.
problem-invalid_clock-range = The clock cannot be set to that time. Choose another.
problem-forfeit_needs_board = Programs play only the board games.
problem-invalid_opening = Play cannot go on from this position. Try an earlier one.
problem-invalid_opening-game = This game always starts from the beginning.
problem-invalid_option = A match cannot be played with these choices. Check them.
problem-invalid_option-range = Choose a number from { $min } to { $max }.
problem-invalid_option-range-rows = A board has { $min } to { $max } rows.
problem-invalid_option-range-cols = A board has { $min } to { $max } columns.
problem-invalid_option-range-line = It takes at least { $min } in a row to win.
problem-invalid_option-range-rounds = A match has { $min } to { $max } rounds.
problem-invalid_option-range-vowel_price = A vowel can cost { $min } to { $max } points.
problem-invalid_option-long_line = Only { $max } in a row fit on this board. Ask for fewer in a row, or make the board bigger.
problem-invalid_option-wedge_count = A wheel has { $min } to { $max } wedges.
problem-invalid_option-wedge = A wedge is Bankrupt, Lose a Turn or up to { $max } points.
problem-invalid_option-language = Puzzles cannot be played in that language yet.
problem-invalid_option-small_pack = This match needs { $needed } puzzles, and the pack has only { $count }. Play fewer rounds, or add puzzles.
problem-invalid_option-few_puzzles = This match needs { $needed } puzzles, and it has only { $count }. Play fewer rounds, or add puzzles.
problem-invalid_option-puzzle = One of the puzzles cannot be played.
problem-invalid_option-no_built_in_pack = Parlour has no puzzles in that language. Add yours.
problem-invalid_option-unknown_pack = That pack is not here. Choose another.
problem-invalid_option-foreign_pack = That pack is not among yours. Choose another.
problem-invalid_option-pack_language = That pack is in another language.
problem-too_many_matches = You have { $max } matches going, which is the limit. End one first.
problem-too_many_computer_matches = You have { $max } matches between computers going. Wait for one to end, or cancel one.
problem-too_many_invitations = That player has { $max } invitations from you to answer. Wait for them, or cancel one.
problem-invitations_full = That player has too many invitations. Send them a link instead.

## Finding a match, and a seat in it.

problem-unknown_match = This match is not here. Check the link.
problem-unknown_code = Nothing has that code now. Check the five letters.
problem-match_full = Someone else took the last seat. You can watch.
problem-seat_taken = That seat is not free any more.
problem-invalid_seat = That seat is gone. Choose another.
problem-locked = The host has locked the room.
problem-removed = The host has removed you.
problem-not_invited = You have no invitation to this match.
problem-no_seat = You are only watching this match.
problem-not_your_seat = That seat is someone else's.
problem-last_in_seat = Nobody would be left in your seat. Resign instead.
problem-players_only = Only those who are playing can do this.
problem-joined_late = You joined during play, so your team-mates decide this.

## Play in any game.

problem-not_started = The match has not started yet.
problem-started = The match has started already.
problem-not_your_turn = It is not your turn.
problem-team_mates_turn = It is a team-mate's turn.
problem-held = The host has paused play. Wait for them.
problem-stale_version = The match had just moved on. Have another look.
problem-no_timer = No clock is running.
problem-too_many_steps = This match has gone on so long that only moves can still be made.
problem-match_over = The match is over.
problem-match_over-cancelled = The match was cancelled.
problem-not_over = The match is not over yet.
problem-rated = A move cannot be taken back in a rated match.
problem-not_a_board_game = A move cannot be taken back in this game.
problem-nothing_to_take_back = You have no move to take back.
problem-offer_declined = They said no. You can ask again after your next move.
problem-no_hints = Hints are only for your own matches against the computer.
problem-nothing_to_hint = The computer would wait here.
problem-unknown_position = The computer has not looked at this position.
problem-position_in_play = This position is from a rated or tournament match that is still being played, so the computer cannot help with it yet.
problem-no_such_export = This game cannot be downloaded in that form.
problem-review_pending = The computer is still looking through the match. Try again soon.
problem-withdrawn = The rematch was called off.
problem-player_gone = A player of this match has left for good.
problem-pack_deleted = These puzzles came from a pack that has been deleted. Start a new match with others.
problem-private_pack = Its puzzles are from someone's own pack, so only they can ask for a rematch.

## Boards.

problem-cell_taken = That square is taken.
problem-column_full = That column is full.
problem-off_board = That is off the board.
problem-wrong_board = Play in the small board that is lit.
problem-board_closed = That small board is finished.

## The wheel.

problem-wrong_phase-waiting = The match has not started yet.
problem-wrong_phase-choosing = That cannot be done now. A consonant comes after a spin.
problem-wrong_phase-calling = The wheel has stopped. Call a consonant first.
problem-wrong_phase-giving_up = First, everyone must say whether to give this puzzle up.
problem-wrong_phase-toss_up = This is a toss-up. Buzz first.
problem-wrong_phase-buzzed = Someone has buzzed, and must answer first.
problem-wrong_phase-final_letter = Call a letter first.
problem-wrong_phase-final_solve = Now it is time to solve or pass.
problem-wrong_phase-bonus_choosing = The letters for the bonus must be picked first.
problem-wrong_phase-bonus_solving = Now it is time to solve the bonus puzzle.
problem-wrong_phase-round_over = This round is over.
problem-wrong_phase-over = The match is over.
problem-not_your_turn-buzzed = Your team has buzzed already.
problem-already_out = That seat is out of the match already.
problem-already_offered = The others want to play on. You can ask again next turn.
problem-no_consonants_left = No consonants are left to spin for.
problem-no_vowels_left = No vowels are left to buy.
problem-no_vowels_sold = No vowels are sold in this language.
problem-cannot_pay = A vowel costs { $price }, and you have less than that in this round.
problem-not_a_letter = That is not a letter of this puzzle's alphabet.
problem-not_a_consonant = { $letter } is a vowel. After a spin, call a consonant.
problem-not_a_consonant-bonus = You have your vowel. Pick a consonant.
problem-not_a_vowel = { $letter } is a consonant. Spin to call it.
problem-not_a_vowel-bonus = You have your consonants. Pick a vowel.
problem-already_given = You have { $letter } already. Pick another.
problem-empty_solve = Type the answer first.
problem-solve_too_long = That is longer than any answer.

## Hosting.

problem-host_only = Only the host can do this.
problem-first_host_only = Only the first host can remove a host.
problem-first_host = The first host stays a host.
problem-malformed_action-blank_name = Type a name first.
problem-malformed_action-long_name = A name has at most { $max } characters.
problem-malformed_action-control_in_name = That name has a hidden character in it. Type it again.
problem-malformed_action-score = A score is a whole number from 0 to { $max }.
problem-needs_player_or_seat = Choose whose name to change.
problem-cannot_rename = This seat's name cannot be changed.
problem-not_seated = That player has left the match.
problem-invalid_seat_kind = That kind of seat cannot be added.
problem-seat_count-fixed = This game is for exactly { $needed } players or teams.
problem-seat_count-limit = This game is for { $min } to { $max } players or teams.
problem-no_such_seat = That seat is out of the match.
problem-nothing_to_undo = There is nothing to undo.
problem-no_spare = No spare puzzle is left.
problem-no_points = This wheel has no points to spin for.
problem-no_round_in_play = No round is being played, so only the bank can be changed.

## Packs.

problem-unknown_pack = This pack is not here. It may have been deleted.
problem-not_shared = This pack is no longer shared.
problem-pack_changed = This pack has just been changed somewhere else. Try again.
problem-quota = There is no room for more of your puzzles. Delete a pack first.
problem-invalid_pack-name = Give the pack a name of { $min } to { $max } characters.
problem-invalid_pack-size = A pack has { $min } to { $max } puzzles.
problem-invalid_pack-next = The last puzzle is number { $max }. Start at that one or before it.
problem-unknown_language = Puzzles cannot be played in that language yet.
problem-invalid_puzzle-no_letters = Puzzle { $number } has no letters of the pack's language.
problem-invalid_puzzle-long_answer = Puzzle { $number } has an answer of over { $max } tiles.
problem-invalid_puzzle-long_category = Puzzle { $number } has a category of over { $max } characters.
problem-invalid_puzzle-long_clue = Puzzle { $number } has a clue of over { $max } characters.
problem-invalid_puzzle-control = Puzzle { $number } has a hidden character in it. Type it again.
problem-unplayable-no_letters = The answer has no letters of the pack's language.
problem-unplayable-long_answer = The answer is too long. The board holds { $max } tiles.
problem-unplayable-long_category = A category has at most { $max } characters.
problem-unplayable-long_clue = A clue has at most { $max } characters.
problem-unplayable-control = There is a hidden character in it. Type it again.

## Puzzle files.

problem-file_too_large = That file is too large. Split it into parts.
problem-file_too_large-puzzles = A pack holds { $max } puzzles at most. Split the list into parts.
problem-file_too_large-cells = That file holds too much. Copy just the puzzles and paste them.
problem-file_too_large-depth = That file does not look like a list of puzzles.
problem-unsupported_file = That kind of file cannot be read. Use a spreadsheet, a Word document or a text file, or paste the list.
problem-unsupported_file-pdf = A PDF cannot be read. Copy the list from it and paste it here.
problem-unsupported_file-word = That Word document is of the old kind. Save it as docx, or copy the list and paste it here.
problem-unsupported_file-markup = A web page or a drawing cannot be read. Copy the list from it and paste it here.
problem-unsupported_file-program = That program has no list of words. Paste just the list.
problem-unsupported_file-picture = A picture cannot be read. Use a spreadsheet or a text file, or type the list.
problem-damaged_file-workbook = That file is damaged or has a password. Save it again without one, or paste the list.
problem-damaged_file-json = That file is damaged or unfinished. Try pasting just the list.
problem-unplayable_script =
    { $script ->
        [Chinese] The answers are in Chinese writing, which Parlour cannot play letter by letter.
        [Japanese] The answers are in Japanese writing, which Parlour cannot play letter by letter.
        [Korean] The answers are in Korean writing, which Parlour cannot play letter by letter.
        [Thai] The answers are in Thai writing, which Parlour cannot play letter by letter.
        [Devanagari] The answers are in Devanagari writing, which Parlour cannot play letter by letter.
       *[other] The answers are in a writing that Parlour cannot play letter by letter.
    }
problem-damaged_file-syntax = That file has a mistake near line { $line }. Correct it, or paste just the list.
problem-invalid_hint = The file cannot be read with that choice. Try another.
problem-invalid_hint-column = The file has no such column. Choose another.

## Solo Puzzle.

problem-already_called = You have called { $letter } already. That cost nothing.
problem-wrong_phase-puzzle_open = Solve this puzzle or pass first.
problem-wrong_phase-puzzle_over = This puzzle is over.
problem-no_opponent = There is nobody to draw with.

## Quizzes.

problem-unknown_quiz = This quiz is gone. It was deleted, or it has expired.
problem-part_of_quiz = That cannot be done in a quiz.
problem-socket_only_sends = That did not work. Reload the page and try again.
problem-invalid_quiz-name = Give the quiz a name of up to { $max } characters.
problem-invalid_quiz-source = Choose a pack, or paste a list.
problem-invalid_quiz-size = A quiz has at most { $max } puzzles. Choose how many to set.
problem-invalid_quiz-range = Give a number from { $min } to { $max }.
problem-invalid_quiz-language = This pack is in another language.
problem-invalid_quiz-own_pace = That is only for a quiz that people do at their own pace.
problem-invalid_quiz-host_pace = That is only for a live quiz.
problem-invalid_quiz-far_closing_time = Choose a closing time within { $days } days.
problem-invalid_quiz-long_list = The list can have at most { $max } names.
problem-invalid_quiz-listed_twice = { $name } is on the list twice. Tell them apart, with an initial for example.
problem-empty_pack = There are no puzzles to set. A quiz needs at least one.
problem-past_closing_time = That closing time has passed already. Choose a later one.
problem-too_many_quizzes = You have { $max } quizzes. Delete one first.
problem-quiz_closed = This quiz has closed.
problem-quiz_full = This quiz is full: it has { $max } people.
problem-name_taken-quiz = Someone in this quiz is called { $name } already. If that is you, ask the host for a code.
problem-name_not_listed = { $name } is not on this quiz's list. Pick your name from it.
problem-wrong_move_code = That code does not work. Check it, or ask the host for a new one.
problem-already_in_quiz = This device is in the quiz already, as { $name }. Ask the host.
problem-no_daily = There is no daily puzzle in that language. Choose another.
problem-unknown_participant = That person is no longer in the quiz.
problem-no_attempt = { $name } has not started.
problem-has_attempt = { $name } has started. Remove their attempt first.
problem-no_list = This quiz has no class list, so people type their own names.
problem-not_started-quiz = The quiz has not started yet.
problem-early_practice = You can practise once you have finished the quiz.
problem-nothing_to_practise = You missed nothing, so there is nothing to practise.

## Tournaments.

problem-unknown_tournament = There is no such tournament.
problem-part_of_tournament = That cannot be done in a tournament.
problem-invalid_tournament-name = Give the tournament a name of up to { $max } characters.
problem-invalid_tournament-game = Choose a board game for two.
problem-invalid_tournament-range = Give a number from { $min } to { $max }.
problem-invalid_tournament-rounds = Only a Swiss has a choice of rounds.
problem-invalid_tournament-openings = This board has no level openings. Play without random ones.
problem-too_many_tournaments = You are hosting { $max } tournaments. End one first.
problem-tournament_over = This tournament is over.
problem-tournament_full = This tournament is full: it has { $max } players.
problem-too_many_waiting = Too many people are waiting to join. Ask the host.
problem-bracket_closed = This knockout has no place left for a latecomer.
problem-removed-tournament = The host has taken you out of this tournament.
problem-not_entered = You are not in this tournament.
problem-unknown_entrant = That player is no longer in the tournament.
problem-name_taken-tournament = Someone in this tournament is called { $name } already.
problem-entrant_out = { $name } is not playing now.
problem-too_few_entrants = It takes at least { $min } players.
problem-not_started-tournament = The tournament has not started yet.
problem-started-tournament = The tournament has started already.
problem-tournament_paused = The tournament is paused.
problem-round_unfinished = Round { $round } is still being played.
problem-too_many_sit_out = Too many are sitting out to pair a round. Bring someone back in.
problem-no_sitting_out = Nobody can sit out a round of a knockout.
problem-unknown_board = That board has no result to give.
problem-nothing_to_forfeit = { $name } has no match in play.
problem-invalid_points = The points must add up to { $total }, in wholes and halves.
problem-forfeit_with_points = Whoever did not turn up has no points.
problem-needs_winner = Play has moved on, so this pairing needs a winner.
problem-bracket_moved_on = { $name } has a result in a later round, so the winner must stand.
problem-too_many_corrections = A result can be corrected at most { $max } times.
