### What all of a tournament's pages say, and an entrant's own page.

tournament-loading = Finding the tournament…
tournament-gone = This tournament is gone
tournament-gone-text = The link may be cut short, or the tournament may have expired.
tournament-round = Round { $round } of { $rounds }
tournament-paused = Paused
tournament-last_round = This is the last round
tournament-standings = Standings
tournament-cross_table = Cross table
tournament-ending-completed = Every round has been played.
tournament-ending-no_pairing = It ended early, since no more rounds could be paired without two players meeting again.
tournament-ending-too_few = It ended early, since fewer than two players were left.
tournament-ending-host = The host ended it early.
tournament-ending-operator = Whoever runs this server ended it early.
tournament-ending-idle = It ended because nothing had happened in it for a long time.
tournament-entrant-waiting = waiting to be let in
tournament-entrant-left = left
tournament-entrant-absent = withdrawn: missed two rounds
tournament-entrant-removed = withdrawn by the host

entrant-about-round_robin = Everyone plays everyone.
entrant-about-swiss = Everyone plays in every round, against someone with about the same score. Nobody is knocked out.
entrant-about-knockout = The winner of each pairing goes on, until one is left.
entrant-join-ask = Ask to join
entrant-join-again = Join again
entrant-join-back = Ask to come back
entrant-join-late = It has begun, but you can still join.
entrant-join-late-next = It has begun, but you can still join. You play from the next round.
entrant-join-locked = The host decides who joins now. You can watch meanwhile.
entrant-join-host = You are the host. You can play too.
entrant-no_room = The tournament is full, so nobody else can join.
entrant-no_room-knockout = The knockout has begun and has no place left, so nobody else can join.
entrant-namesake = There is already a { $wanted } here, so you are { $name }. If you are that { $wanted } on a new device, tell the host, so that nobody waits for the old one.
entrant-watching = You are watching
entrant-rename = Change my name
entrant-here =
    { $count ->
        [1] One player is here
       *[other] { $count } players are here
    }
entrant-bracket = See the bracket
entrant-screen = Big screen
entrant-place =
    You are { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    } of { $count }, with { $score ->
        [0.5] { $points } point.
        [one] { $points } point.
       *[other] { $points } points.
    }
entrant-place-shared =
    You are joint { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    } of { $count }, with { $score ->
        [0.5] { $points } point.
        [one] { $points } point.
       *[other] { $points } points.
    }
entrant-finished =
    { NUMBER($place, type: "ordinal") ->
        [one] You finished { $place }st of { $count }
        [two] You finished { $place }nd of { $count }
        [few] You finished { $place }rd of { $count }
       *[other] You finished { $place }th of { $count }
    }
entrant-finished-shared =
    { NUMBER($place, type: "ordinal") ->
        [one] You finished joint { $place }st of { $count }
        [two] You finished joint { $place }nd of { $count }
        [few] You finished joint { $place }rd of { $count }
       *[other] You finished joint { $place }th of { $count }
    }
entrant-champion = You won the tournament!
entrant-scored =
    { $score ->
        [0.5] You scored { $points } point.
        [one] You scored { $points } point.
       *[other] You scored { $points } points.
    }
entrant-over = The tournament is over
entrant-cancelled = The tournament was called off

entrant-in-text = Keep this page open. Your board appears here when the host starts.
entrant-waiting = Waiting for the host to let you in
entrant-waiting-text = Keep this page open. It changes as soon as they do.
entrant-left = You have left the tournament
entrant-absent = You have been withdrawn
entrant-absent-text = You missed two rounds. Your results stay, and the host can let you back.
entrant-back_in = You are back in!
entrant-removed = The host has taken you out
entrant-removed-text = You can still watch. If it is a mistake, tell the host.
entrant-unpaired = You have no match in this round
entrant-unpaired-next = You play from the next round.
entrant-bye-swiss = You have a bye
entrant-bye-swiss-text = There is an odd number of players. Your bye counts as a win.
entrant-bye-round_robin = You rest this round
entrant-bye-round_robin-text = Everyone rests in turn. A rest scores nothing.
entrant-bye-knockout = You have a bye
entrant-bye-knockout-text = You go straight on to the next round.
entrant-real_board = Play { $name } on a real board
entrant-real_board-text = Afterwards, tell the host the result.
entrant-real_board-length = Play { $count } matches, and take turns to start.
entrant-real_board-first = It is board { $board }, and you move first.
entrant-real_board-second = It is board { $board }, and { $name } moves first.
entrant-playing = You are playing { $name }
entrant-playing-text = Your next match appears here in a moment.
entrant-won = You beat { $name }
entrant-drew = You drew with { $name }
entrant-lost = You lost to { $name }
entrant-won-by_lot = You win by lot
entrant-lost-by_lot = { $name } wins by lot
entrant-by_lot = You and { $name } were still level after the extra matches, so a lot was drawn.
entrant-extra = It was level, so two extra matches decide who wins. If it is still level then, a lot is drawn.
entrant-won-absent = { $name } did not play, so you win
entrant-missed = You did not play this round
entrant-entered = The host entered this result.
entrant-corrected = The host has corrected this result.
entrant-through =
    { $stage ->
        [final] You are through to the final.
        [semi] You are through to the semi-finals.
        [quarter] You are through to the quarter-finals.
       *[other] You are through to round { $round }.
    }
entrant-out = You are out of the knockout
entrant-out-text = You are out of the knockout, but you can stay and watch.
entrant-out-when =
    { $stage ->
        [final] You lost in the final.
        [semi] You lost in the semi-finals.
        [quarter] You lost in the quarter-finals.
       *[other] You lost in round { $round }.
    }
entrant-out-later = You can stay and watch.
entrant-sits_out = The host has you sitting out the next round.
entrant-score = The score: { $own }–{ $other }

entrant-next-paused = The host has paused the tournament. No clock is running.
# $round is a title such as watch-round or watch-round-final, and $clock a countdown.
entrant-next-at = { $round } in { $clock }
entrant-next-host =
    { $stage ->
        [final] Waiting for the host to begin the final.
        [semi] Waiting for the host to begin the semi-finals.
        [quarter] Waiting for the host to begin the quarter-finals.
       *[other] Waiting for the host to begin round { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] One board is still playing.
       *[other] { $count } boards are still playing.
    }
entrant-next-stay = Your board appears here by itself, even if you are watching another.

# $round is a title such as watch-round.
entrant-begins = { $round }: you play { $name }.
entrant-match = Match { $number } of { $length }
entrant-so_far-ahead = You lead { $own }–{ $other }
entrant-so_far-level = Level at { $own }–{ $other }
entrant-so_far-behind = You are behind, { $own }–{ $other }
# $result is a whole line, such as status-wins.
entrant-last = Your last match: { $result }
entrant-next_match = The next match begins in a moment.
entrant-back = Back to the standings

entrant-leave-ask-early = Leave the tournament? Your name comes off the list.
entrant-leave-ask-waiting = Leave the tournament? The host is no longer asked to let you in.
entrant-leave-ask-between = Leave the tournament? You play no more rounds. Your results so far stay.
entrant-leave-ask-playing = Leave the tournament? You lose what is left to play against { $name }, and play no more rounds.
entrant-leave-ask-knockout = Leave the tournament? You give up your place in the knockout.
