### Making and running a tournament.

organise-name = Name of the tournament
organise-name-usual = { $game } tournament
organise-game = Game
organise-format = Format
organise-format-swiss = A few rounds against others on your score. Nobody is knocked out.
organise-format-round_robin = Everyone plays everyone. Best for a few, and takes up to { $round_robin_entrants }.
organise-format-knockout = Win and go on, lose and you are out, until the final.
organise-untimed = With no time limit, someone who does not turn up holds the round up until you step in.
organise-rounds = Number of rounds
organise-rounds-usual = Automatic
organise-rounds-hint = You can change it once you see who has come.
organise-length = Matches in each pairing
organise-length-hint = The two take turns to move first.
organise-advance = The next round starts
organise-advance-auto = By itself, after { $time }
organise-advance-at_once = By itself, at once
organise-advance-host = When I say
organise-seeding = Seeding
organise-seeding-rating = By rating
organise-seeding-lot = By lot
organise-openings = Random openings
organise-openings-hint = Matches start a few moves in, about level. They are not rated.
organise-listed = Show it in the lobby
organise-listed-hint = Anyone who sees it there can join or watch.
organise-mine = My tournaments
organise-empty = None yet. Those that you run or play in are kept here.
organise-keep = Keep your tournaments safe

direct-link = Link to this tournament
direct-length = { $count } matches a pairing
direct-called = Your match is on: { $name }
direct-done = { $done } of { $count } boards done
direct-round_over = Round { $round } of { $rounds } is over
direct-due = Next round in { $clock }
direct-cancelled = This tournament was cancelled
direct-hold-too_few = You can start once there are two.
direct-hold-paused = Paused. Nobody can move, and no clock is running.
direct-hold-real =
    { $count ->
        [1] Waiting for you to enter the result of board { $boards }.
       *[other] Waiting for you to enter the results of boards { $boards }.
    }
direct-hold-real-many = Waiting for you to enter { $count } results.
direct-hold-playing =
    { $count ->
        [1] Board { $boards } is still playing.
       *[other] Boards { $boards } are still playing.
    }
direct-hold-playing-many = { $count } boards are still playing.

direct-start-ask-swiss = Start with { $count } players? Anyone who comes later misses the first round.
direct-start-ask-round_robin = Start with { $count } players? Anyone who comes later must be let in, and adds rounds.
direct-start-ask-knockout = Start with { $count } players? The draw is then made, and a latecomer can only fill a gap in it.
direct-next = Start round { $round }
direct-stalled =
    { $count ->
        [1] Round { $round } cannot be paired while { $names } sits out.
       *[other] Round { $round } cannot be paired while { $names } sit out.
    }
direct-stalled-in = Bring { $name } in
direct-last = The tournament ends when this round does.
direct-last-undo = Play on after all
direct-running = Settings
direct-rounds =
    { $count ->
        [1] One round.
       *[other] { $count } rounds.
    }
direct-rounds-change = Change rounds
direct-rounds-ask = That leaves no round to play, so the tournament ends now, for good.
direct-advice = Suggested for this many players: { $suggested }.
direct-advice-taken = That suits this many players.
direct-advance-auto = Each round starts by itself, after a break of { $time }.
direct-advance-at_once = Each round starts as soon as the last is over.
direct-advance-host = Each round waits for your word.
direct-advance-to_auto = Don't wait
direct-advance-to_host = Wait for me
direct-door-locked = Newcomers wait until you let them in.
direct-end-title = End the tournament early?
direct-end-finish = Finish this round, then end
direct-end-between = The standings after round { $round } become final.
direct-end-void =
    { $count ->
        [1] If you end now, the one board is called off. Round { $round } has no result yet, so it does not count at all.
       *[other] If you end now, all { $count } boards are called off. Round { $round } has no result yet, so it does not count at all.
    }
direct-end-uneven = If you end now, round { $round } counts as it stands, which is unfair to those still playing.
direct-end-done =
    { $count ->
        [1] One board is finished and counts.
       *[other] { $count } boards are finished and count.
    }
direct-end-begun =
    { $count ->
        [1] One board is cut short, and only its finished matches count.
       *[other] { $count } boards are cut short, and only their finished matches count.
    }
direct-end-off =
    { $count ->
        [1] One board is called off and scores nothing.
       *[other] { $count } boards are called off and score nothing.
    }
direct-end-final = Ending cannot be undone.
direct-cancel = Cancel the tournament
direct-cancel-ask = Cancel the tournament? Its code stops working, and those who are in would have to join a new one.

direct-boards = Boards
# $name is a round, such as watch-round.
direct-round-current = { $name } (now)
direct-round-back = Back to the current round
direct-round-choice = Round to show
direct-find-board = Find someone's board
direct-find-entrant = Find a player
direct-not_found = Nobody has that name.
direct-all = Show all { $count }
direct-fewer = Show fewer
# Two names that play each other.
direct-pairing = { $first } v { $second }
direct-own_board = Play
direct-unmoved = { $name } is to move, and has not moved yet.
direct-stand_in =
    { $count ->
        [1] A computer cannot sit at a real board. Open a match here and let { $name } play it, or copy the moves across. Then enter the result.
       *[other] A computer cannot sit at a real board. Open { $count } matches here, taking turns to move first. Let { $name } play them, or copy the moves across. Then enter the result.
    }
direct-stand_in-open =
    { $count ->
        [1] Open the match in a new tab
       *[other] Open a match: { $name } first
    }
direct-result-enter = Enter result
# A button with which the host decides a match that is still being played.
direct-result-decide = Step in
# A button: to correct a result.
direct-result-correct = Correct
# $place is watch-place.
direct-result-stands = { $place }: it stands at { $score }. A change goes on record.
direct-result-won =
    { $count ->
        [1] { $name } won
       *[other] { $name } won { $more }–{ $less }
    }
direct-result-draw =
    { $count ->
        [1] A draw
       *[other] Level at { $more }–{ $less }
    }
direct-result-score = Score over { $count } matches
direct-result-no_extra = Or, if no extra matches were needed
direct-result-sure = Set the result
direct-result-ask-playing = They are still playing. Set the result anyway? Their match is called off, and cannot be taken up again.
direct-result-ask-ended = This board got a result a moment ago. Replace it with yours?
direct-result-ask-knockout = Change who goes through? A match that the old winner has begun in the next round is called off.
direct-absent = Did not turn up
direct-absent-both = Neither came
direct-absent-ask = { $name } did not turn up? They lose, and the match is called off. Two missed rounds withdraw a player.
direct-corrections = Latest corrections

direct-entrants = Players
direct-empty = Share the code or the link. Names appear here as they come.
direct-note-you = you
direct-note-computer = computer, level { $level }
direct-note-real_board = real board
direct-note-sits_out = sits out
direct-add = Add
direct-add-mixed = A computer cannot sit at a real board. If the two meet, you open a match for them on this device, and enter the result.
direct-add-done = Done
direct-added = { $name } is in. Who is next?
direct-bot = Enter a program
direct-bot-text = Run this where the program is, with its own command after the two dashes.
direct-add_computer = Add a computer
direct-add_person = Add a person
direct-add_person-hint = For someone with no phone. They play on a real board, and you enter the results.
direct-play = Play too
direct-play-hint = This page tells you when your match begins.
direct-sit_out = Sit out the next round
direct-sit_out-swiss = They score nothing in it, and are paired again after it.
direct-sit_out-round_robin = That pairing is played in an extra round.
direct-sit_in = Play the next round after all
direct-admit = Bring back
direct-remove = Withdraw
direct-remove-early = Remove
direct-remove-ask-playing = Withdraw { $name }? They lose the pairing that they are playing. You can bring them back for later rounds.
direct-remove-ask-swiss = Withdraw { $name }? Their results stay, and they miss every round until you bring them back.
direct-remove-ask-round_robin = Withdraw { $name }? Their results stay, and they lose every other pairing until you bring them back.
direct-remove-ask-knockout = Withdraw { $name }? Their opponent goes through.
direct-door = At the door
direct-waiting =
    { $count ->
        [1] Someone is waiting to be let in
       *[other] { $count } are waiting to be let in
    }
direct-late-swiss = A latecomer plays from the next round, with no points for those missed.
direct-late-round_robin = A latecomer plays everyone, which adds rounds.
direct-late-knockout = A latecomer can only take the place of a bye, during the first round.
direct-returning = asks to come back
direct-admit-all = Let all in
direct-outside-admit = Let in
direct-outside-remove = Turn away
direct-kept_out = Not taking part ({ $count })
