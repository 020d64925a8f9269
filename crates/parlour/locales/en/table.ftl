### Making, joining and playing a match of any game.

new-computer = Play the computer
new-level = Computer's level
new-level-1 = Beginner
new-level-2 = Easy
# Of middling strength.
new-level-3 = Fair
new-level-4 = Tough
new-level-5 = Master
new-level-beaten = beaten
new-alone = Play
new-friend = Invite a friend
new-local = Share this device
new-more = More choices
new-second = Let the other side start
new-players = Players
new-game = Which game?
new-name = Or invite a player by name
new-invite = Invite
new-aim-player = Invite { $name }
new-aim-listed = Post in the lobby
new-clock = Time per move
new-no_clock = No limit
new-total = Chess clock
new-no_total = None

terms-rated = Rated
terms-ratable = Rated between accounts
terms-listed = Posted in the lobby
# $time is a length of time in the nominative, such as “1 minute”, here and elsewhere.
terms-clock = { $time } per move
terms-total = { $time } each
terms-increment = { $time } + { $more } a move
terms-opening = From a set position
# This and terms-quiz are also spelt out in tiles, so keep them to one short word.
terms-hosted = Party
terms-quiz = Quiz
terms-tournament = Tournament, round { $round }
terms-practice = Practice
series-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
series-draws =
    { $count ->
        [one] { $count } draw so far
       *[other] { $count } draws so far
    }
countdown-label = Time left

seat-list = Players
seat-open = Open seat
seat-kept = Kept for { $name }
seat-number = Seat { $number }
seat-left = { $name } (left)
seat-moved = { $name } (old seat)
seat-you = you
seat-level = level { $level }
seat-members =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
seat-leads = in the lead
seat-to_act = to play

status-loading = Finding the table…
status-waiting = Waiting for someone to join
status-waiting_for = Waiting for { $names }
status-invited = { $names } would like to play
status-seat_free = A seat is free
status-their_turn = { $name } to play
# $name is a team, and $captain the member who plays for it now.
status-captains_turn = { $name } to play: over to { $captain }
status-gathering = Waiting for the host to start
status-between = Waiting for the host
status-thinking = The computer is thinking…
status-you_win = You win!
status-wins = { $name } wins
status-wins-team = The winners: { $name }
status-draw = A draw
status-tie = A tie between { $names }
status-tie-many = A tie between { $count } winners
status-cancelled = This match was cancelled
status-called_off = The host has stopped this match
status-paused = The host has paused the tournament
# $result is a whole line, such as status-wins.
status-by-resignation = { $result } (by resignation)
status-by-resignation-hosted = { $result } (the last one in the game)
status-by-forfeit-illegal_move = { $result } (by forfeit: the losing program made an illegal move)
status-by-forfeit-crashed = { $result } (by forfeit: the losing program crashed)
status-by-forfeit-timeout = { $result } (by forfeit: the losing program took too long)
status-by-timeout = { $result } (on time)
status-by-abandoned = { $result } (the match was abandoned)
status-by-agreement = { $result } (by agreement)
status-by-too_long = { $result } (the match reached its greatest length)
status-declined = { $name } declined the invitation
status-expired = This match expired before it could start
status-tab = ● Your turn · { $game }

notice-joined = { $name } joined.
notice-joined-team = Someone joined { $name }.
notice-paused = The clocks are paused.
notice-resumed = The clocks run again.
notice-started = The match has started.
notice-resigned = { $name } resigned.
notice-resigned-hosted = { $name } is out of the game.
notice-forfeited-illegal_move = { $name } forfeited: the program made an illegal move.
notice-forfeited-crashed = { $name } forfeited: the program crashed.
notice-forfeited-timeout = { $name } forfeited: the program took too long.
notice-cancelled = The match was cancelled.
notice-timed_out = { $name } ran out of time.
notice-abandoned = { $name } abandoned the match.
notice-declined = { $name } declined.
notice-cancel_offered = { $name } offers to cancel the match.
notice-draw_offered = { $name } offers a draw.
notice-take_back_offered = { $name } asks to take a move back.
notice-offer_declined-take_back = { $name } declined the take-back.
notice-offer_declined-draw = { $name } declined the draw.
notice-offer_declined-cancel = { $name } declined to cancel.
notice-offer_withdrawn-take_back = { $name } no longer asks for a take-back.
notice-offer_withdrawn-draw = { $name } withdrew the offer of a draw.
notice-offer_withdrawn-cancel = { $name } withdrew the offer to cancel.
notice-taken_back = A move was taken back.
notice-undone = The host took a step back.
notice-draw_agreed = A draw was agreed.
notice-stopped = The match was stopped.
notice-expired = The time to join ran out.
notice-rematch = A rematch is on offer.
notice-unlisted = Whoever runs this server took the match out of the lobby.
notice-rematch_withdrawn = The rematch is no longer on offer.

offer-withdraw = Withdraw
offer-take_back-make = Take back
offer-take_back-mine = You have asked to take your move back.
offer-take_back-theirs = { $names } asked to take a move back.
offer-take_back-accept = Allow it
offer-draw-make = Offer a draw
offer-draw-make-ask = Offer a draw? The match ends if everyone agrees.
offer-draw-mine = You have offered a draw.
offer-draw-theirs = { $names } offered a draw.
offer-draw-accept = Agree to a draw
offer-draw-accept-ask = Agree to a draw? The match ends if everyone agrees.
offer-cancel-make = Offer to cancel
offer-cancel-make-ask = Offer to cancel? The match goes on unless everyone agrees.
offer-cancel-mine = You have offered to cancel.
offer-cancel-theirs = { $names } offered to cancel.
offer-cancel-accept = Agree to cancel
offer-cancel-accept-ask = Agree to cancel? Nobody wins, and no rating changes.

match-join = Take a seat
match-leave = Leave the team
# Said to a spectator.
match-watching = You are watching.
match-rules = How to play
match-share = Share
match-resign = Resign
match-resign-ask = Resign? You lose this match.
match-cancel = Cancel match
match-cancel-ask = Cancel this match? Nobody wins.
match-cancel-ask-open = Cancel this match? Its link stops working.
match-resign-solo = Stop here
match-resign-solo-ask = Stop here? You keep your points, and the other puzzles go unplayed.
match-ways_out = Want to stop?
match-accept = Accept
match-decline = Decline
match-sign_in = Your match? Sign in
match-bot_awaited = { $command } comes only if it was started with { $option }.
match-keep-playing = Keep playing
match-keep-open = Keep waiting
match-beaten = You beat level { $level }!
match-beaten-all = You beat the highest level!
match-next_level = Try the next level
match-rematch = Rematch
match-rematch-solo = Play again
match-rematch-accept = Accept the rematch
match-rematch-open = Go to the rematch
match-repeats = The new puzzles have run out, so some come again.
match-replay = Replay
match-review = Replay and review
match-other = Other games
match-tournament = Back to the tournament
match-lost = Connection lost. Reconnecting…

share-title = Invite a friend
share-watch = Let others watch
share-link = Link to this match
share-copy = Copy link
share-copied = Copied.
share-copy_by_hand = The link is selected. Copy it from there.
share-code = Room code
share-qr = QR code of the link
share-address = If phones cannot open it, try
share-machine = This link works only on this computer. Whoever runs Parlour can let others in.
share-machine-far = This link works only on the computer that runs Parlour.
share-closed = So far, Parlour's links work only on this computer.
share-let_phones = Let phones join
share-firewall = If the firewall then asks about Parlour, choose Allow.
share-no_network = This computer is on no network. Join a Wi-Fi, and the link will follow.
share-network = It works on the same network, but not from other homes.
share-direct = It works on the same network, and beyond it unless a firewall stops that.
share-public = Anyone with this link can open it, wherever this site can be reached.
share-no_devices = No phone has got through yet.
share-devices =
    { $count ->
        [1] One device has got through.
       *[other] { $count } devices have got through.
    }
