### Taking a quiz, and the daily puzzle.

pupil-loading = Finding the quiz…
pupil-about-host =
    { $count ->
        [1] One puzzle, played all together.
       *[other] { $count } puzzles, played all together.
    }
pupil-about-own =
    { $count ->
        [1] One puzzle, at your own pace. You have one attempt.
       *[other] { $count } puzzles, at your own pace. You have one attempt.
    }
pupil-closes = It closes on { $time }.
pupil-name-hint = Use the name that your teacher or host knows you by.
pupil-pick = Which one is you?
pupil-search = Find your name
pupil-no_match = No free name matches that.
# Beside a name that someone has picked.
pupil-taken = joined
pupil-closed = This quiz has closed, so it cannot be joined any more.
pupil-locked = The host has locked this quiz. Ask them to let you in.
pupil-full = Every name on the list has been taken. If one of them is yours, tell the host.
pupil-out = You are no longer in this quiz here. The host has taken you out, or moved you to another device.
pupil-gone = This quiz is gone
pupil-gone-text = The host has deleted it, or it has expired. Its answers and marks went with it.
pupil-host = You are the host of this quiz. This address is the one for those who take it.

pupil-move-ask = Started on another device?
pupil-move-hint = Ask the host for a move code. Your marks come with you.
pupil-move-lead = This link moves your attempt to this device. Your marks come with you.
pupil-move-code = Move code
pupil-move-go = Carry on here
pupil-move-no = Not on this device

# Spelt out in tiles: one word of up to seven letters.
pupil-ready = Ready
pupil-lobby = The first puzzle appears here when the host starts.
pupil-late = You join in at the next puzzle.
pupil-here =
    { $count ->
        [1] You are the first here.
       *[other] { $count } people are here.
    }
pupil-points =
    { $count ->
        [one] { $figure } point
       *[other] { $figure } points
    }
# Spelt out in tiles: one word of up to seven letters.
pupil-hush = Shh!
pupil-done = Your board is hidden while the others play. The answer comes next.
pupil-done-count = { $done } of { $participants } done
pupil-next = Waiting for the host
pupil-place =
    { NUMBER($place, type: "ordinal") ->
        [one] You are { $place }st!
        [two] You are { $place }nd!
        [few] You are { $place }rd!
       *[other] You are { $place }th!
    }

pupil-cut_short = The quiz closed before you had played every puzzle.
pupil-practise = Practise the ones I missed
pupil-practise-hint = Practice is just for you. It changes no mark.
pupil-practise-again = Practise again
pupil-practice-bar = Practice: no marks
pupil-practice-back = Back to my result
pupil-retry-allowed = The host has allowed you a new attempt.
pupil-retry = Start a new attempt
pupil-retry-ask = Start a new attempt? It takes the place of the marks that you have now.
pupil-retry-no = Keep my marks

# Spelt out in tiles: one word of up to seven letters.
daily-today = Today
daily-lead = { $count } puzzles for { $day }, the same for everyone. You have one go.
daily-players =
    { $count ->
        [1] One person has had a go today.
       *[other] { $count } people have had a go today.
    }
daily-streak =
    { $count ->
        [1] Day one of your streak
       *[other] { $count } days in a row
    }
daily-streak-none = A day with one puzzle solved starts a streak.
daily-streak-best =
    { $count ->
        [1] Your longest streak: one day
       *[other] Your longest streak: { $count } days
    }
daily-spread = Today's scores
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] You are the first to finish.
       *[other] { $count } people have finished.
    }
# $clock is a running countdown, here and elsewhere.
daily-next = New puzzles in { $clock }
daily-next-ready = A new day's puzzles are ready
daily-account = An account keeps your streak on all of your devices.
daily-share = Copy my result
daily-share-text = Your result, to share
daily-share-title = Parlour daily puzzle, { $day }
daily-share-by_hand = Your result is selected. Copy it from there.
