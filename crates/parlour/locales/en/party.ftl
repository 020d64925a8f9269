### A party: the host's pages, the big screen and the phones.

plan-step-1 = Open the room.
plan-step-2 = Put the big screen on a projector or TV.
plan-step-3 = Everyone scans its code, and you press Start.
plan-who = Who plays?
plan-style-team = Teams
plan-style-team-hint = up to { $people } phones
plan-style-open = Singles
plan-style-open-hint = one phone a seat
plan-style-local = No phones
plan-style-local-hint = you tap for them
plan-kind = Seat { $number }
plan-kind-team = Team
plan-kind-open = One phone
plan-kind-local = No phone
plan-kind-computer = Computer
plan-name = Name of seat { $number }
plan-remove = Remove seat { $number }
plan-add = Add a seat
plan-player = Player { $number }
# The teams are named after the colours of their seats.
plan-team-0 = Red team
plan-team-1 = Blue team
plan-team-2 = Green team
plan-team-3 = Purple team
plan-team-4 = Gold team
plan-team-5 = Teal team
plan-team-6 = Pink team
plan-team-7 = Grey team
plan-open = Open the room
plan-back = Back to { $name }

party-welcome = Join the party
party-team = Your team
party-any_team = Any team
party-join = Join
party-joined = You're in!
party-in = You're in! Watch the big screen.
party-full = Every seat is taken. You can watch.
party-paused = Paused
party-untimed = No time limit
party-locked = The host has locked the room.
party-removed = The host has removed you.
party-leave-fold = Have to go?
party-leave = Leave
party-leave-ask = Leave this party? Someone else may take your place and its score.
party-leave-no = Stay
party-stay = Stay here, and you are in if the host plays again.
party-podium = Podium
party-champions = Well played, { $names }!
party-champions-many = Well played, all of you!

screen-welcome = Welcome, { $name }!
screen-awaiting = Scan the code, and your name appears here.
screen-more = and { $count } more
screen-leaders = In the lead
screen-lead-taken = { $name } takes the lead!
screen-lead-held = { $name } is in the lead
screen-lead-shared = It's neck and neck!
screen-champions =
    { $count ->
        [1] { $names } wins!
       *[other] { $names } share the win!
    }
screen-champions-many = { $count } players share first place!
# The address and the code are each shown large, on a line of their own.
screen-scan = Scan, or go to { $address } and type { $code }
screen-full = Full screen
screen-touch = Click for sound

host-controls = Host's controls
host-page = Host's page
host-open = The room is open
host-joined =
    { $count ->
        [1] One has joined
       *[other] { $count } have joined
    }
host-screen = Open the big screen
host-screen-hint = Drag it to the projector. It never shows the answer.
host-share = How to join
host-start = Start
host-ready = Every seat has a player.
host-short = Start when everyone is in. You play for any seat that stays empty.
host-resume = Resume
host-play_again = Play again
host-cue-toss_up = The tiles are turning. If someone calls out, buzz for them.
host-cue-listen = Listen to { $name }, and say whether it is right.
host-cue-phones = Waiting for { $name } to play by phone. You can also play for them.
host-cue-play = Ask { $name } what to do, and play it under the board.
host-cue-wait = Nothing to do just now.
host-answer = Show the answer
# The host's verdict on a spoken answer.
host-accept_solve = Right
host-reject_solve = Wrong
# A heading over the buttons that put a game right.
host-mend = The game
host-undo = Undo
host-pause = Pause
host-skip_turn = Skip turn
host-final_spin = Final spin
host-replace_puzzle = Replace puzzle
host-replace_puzzle-ask = Replace the puzzle? The { $points } points won on it so far are lost.
host-give_up = Reveal to all
host-give_up-ask = Reveal the answer? Nobody banks the { $points } points won on it so far.
host-end = End early
host-end-now = End now
host-end-ask = End now? The highest bank wins, and this cannot be undone.
host-room = The room
host-invite = Invite more
host-lock = Lock the room
host-unlock = Unlock the room
host-locked = Locked
host-rotate = Members take turns
host-cancel = Cancel the party
host-cancel-ask = Cancel the party? Nobody wins, and the code stops working.
host-add = Host from a phone
host-add-caution = Whoever scans this sees the answers. It works once, within ten minutes.
host-add-show = Show the code
host-add-qr = QR code that makes a phone a host
host-add-link = Link for another host
host-accept-title = Host from this device?
host-accept-text = It will have the answers and all of the controls.
host-accept = Host from here
host-edit = Edit
host-name = Name
host-seat = Plays for
host-open_seat = Give this seat a name, and you play it for someone without a phone.
host-banked = Bank
host-round_score = This round
host-deed-solved = They solved it
host-deed-remove = Remove from the party
host-deed-retire = Take this seat out
host-deed-retire-ask = Take { $name } out? They get no more turns, and come last.
host-deed-delete = Delete this seat
host-deed-delete-ask = Delete { $name }? Its players go to the other seats, if those have room.
# The “no” of a question.
host-keep = Not now
# For screen readers: a button's label, and whom it is about.
host-about = { $deed }: { $name }
host-wrong = Wrong solves ({ $count })
host-wrong-now = { $name }, for this puzzle
host-wrong-earlier = { $name }, for { $answer }
host-departed = Gone from the party
host-someone = Someone
host-left = may join while the room is open
host-barred = kept out
host-bar = Keep out
host-bar-ask = Keep { $name } out? They cannot join until you let them back in.
host-remove-ask = Remove { $name }, and keep them out? You can let them back in later.
host-readmit = Let back in
host-devices = Hosts
host-device-this = this device
host-device-first = opened the room
host-device-added = added by link
host-revoke_host = Remove
host-revoke_host-ask = Remove { $name } as a host? That device loses the answers and the controls.
host-revoked = This device is no longer a host
host-revoked-join = Go to the party
