### Puzzle Wheel.

game-wheel = Spin, call letters, solve the puzzle.
# A picture of a puzzle that anyone can guess: two words of up to six capitals, with _ for a gap.
wheel-sample = G_OD L_CK
rules-wheel-toss_up = In a toss-up the tiles turn by themselves. Buzz when you know the answer, and then give it.
rules-wheel-spin = Spin, and call a consonant. You score the wedge for each tile that it turns, and go again.
# A -letters form is for alphabets in which no vowels are sold.
rules-wheel-spin-letters = Spin, and call a letter. You score the wedge for each tile that it turns, and go again.
rules-wheel-vowel = A vowel costs { $price } from your score in this round.
rules-wheel-miss = A letter that is not there, or was called before, ends your turn. So does a wrong answer.
rules-wheel-bankrupt = Bankrupt takes your score in this round, but never your bank.
rules-wheel-solve = Solve the puzzle to bank your score. The highest bank wins.
rules-wheel-bonus = In the bonus round the leader picks a few letters, and then guesses until time runs out.
wheel-pack = Puzzles
wheel-packs-mine = My packs
wheel-packs-server = On this server
wheel-packs-built_in = Built in
wheel-import = Bring your own puzzles
wheel-shuffled = Shuffled
wheel-rounds = Rounds
wheel-rounds-limited =
    { $count ->
        [1] This pack has puzzles for one round.
       *[other] This pack has puzzles for { $count } rounds.
    }
wheel-show_used = Show the letters already called
wheel-party = Party rules: a toss-up first, a bonus round last
wheel-with_toss_up = Open with a toss-up
wheel-with_bonus = Close with a bonus round
wheel-segment-toss_up = Toss-up
wheel-segment-tie_break = Tie-break
wheel-segment-bonus = Bonus round
wheel-segment-round = Round { $round } of { $rounds }
wheel-board = Puzzle: { $words }
wheel-board-empty = The puzzle is not on the board yet
# A hidden tile, for screen readers.
wheel-blank = blank
# This and the next are painted on a wedge, which holds about 12 letters.
wheel-bankrupt = Bankrupt
wheel-lose_turn = Lose a turn
wheel-bank = bank { $points }
wheel-out = resigned
wheel-taken_out = out of the game
wheel-banked = total
wheel-is_locked_out = locked out
wheel-given = Given: { $letters }
wheel-picks = Picked: { $letters }
wheel-final_value = Every consonant is worth { $points }.
wheel-final_value-letters = Every letter is worth { $points }.
wheel-used = Called: { $letters }

wheel-do-spin = Spin
wheel-do-buy = Buy a vowel ({ $price })
wheel-do-free = Take a free vowel
wheel-do-solve = Solve
wheel-do-buzz = Buzz!
wheel-do-buzz_for = Buzz for { $name }
wheel-do-pass = Pass
wheel-do-continue-round = Next round
wheel-do-continue-tie_break = On to the tie-break
wheel-do-continue-bonus = On to the bonus round
# After the last round.
wheel-do-continue-null = Show the winners
wheel-do-give_up = Give up
wheel-do-give_up-ask = Give this puzzle up? If the others agree, nobody banks the points won on it so far.
wheel-do-agree = Yes, give it up
wheel-do-play_on = No, play on
wheel-do-back = Back
wheel-consonants = Consonants
wheel-consonants-letters = Letters
wheel-letters = Letters
wheel-vowels = Vowels
wheel-answer = Your answer
wheel-answer-kept = You cannot answer just now. What you type is kept.
wheel-submit = That's my answer

# Each prompt has a -named form, for a device that several players share.
wheel-prompt-spin-buy-solve = Your turn: spin, buy a vowel or solve
wheel-prompt-spin-buy-solve-named = { $name } to play: spin, buy a vowel or solve
wheel-prompt-spin-solve = Your turn: spin or solve
wheel-prompt-spin-solve-named = { $name } to play: spin or solve
wheel-prompt-buy-solve = Your turn: buy a vowel or solve
wheel-prompt-buy-solve-named = { $name } to play: buy a vowel or solve
wheel-prompt-solve = Your turn: solve
wheel-prompt-solve-named = { $name } to play: solve
wheel-prompt-calling = Your turn: call a consonant for { $points }
wheel-prompt-calling-named = { $name } to play: call a consonant for { $points }
wheel-prompt-calling-letters = Your turn: call a letter for { $points }
wheel-prompt-calling-letters-named = { $name } to play: call a letter for { $points }
wheel-prompt-giving_up = Your turn: give this puzzle up?
wheel-prompt-giving_up-named = { $name } to play: give this puzzle up?
wheel-prompt-buzzed = Your turn: give the answer
wheel-prompt-buzzed-named = { $name } to play: give the answer
wheel-prompt-final_letter = Your turn: call any letter
wheel-prompt-final_letter-named = { $name } to play: call any letter
wheel-prompt-final_solve = Your turn: solve or pass
wheel-prompt-final_solve-named = { $name } to play: solve or pass
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Your turn: pick one more consonant
       *[other] Your turn: pick { $count } consonants
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] { $name } to play: pick one more consonant
       *[other] { $name } to play: pick { $count } consonants
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Your turn: pick one more letter
       *[other] Your turn: pick { $count } letters
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] { $name } to play: pick one more letter
       *[other] { $name } to play: pick { $count } letters
    }
wheel-prompt-bonus_vowel = Your turn: pick a vowel
wheel-prompt-bonus_vowel-named = { $name } to play: pick a vowel
wheel-prompt-bonus_solving = Your turn: keep trying!
wheel-prompt-bonus_solving-named = { $name } to play: keep trying!
wheel-over-round = Round { $round } is over
wheel-over-toss_up = The toss-up is over
wheel-over-tie_break = The tie-break is over
wheel-over-bonus = The bonus round is over
wheel-now-toss_up = Buzz when you know it!
wheel-now-out = You are out of the game. You can watch.
wheel-now-locked_out = You are out of this one
wheel-now-buzzed = { $name } buzzed first
wheel-now-bonus_choosing = { $name } picks the letters
wheel-now-bonus_solving = { $name } against the clock

wheel-round_began = Round { $round }. { $name } starts.
# $wedge is a number, wheel-bankrupt or wheel-lose_turn.
wheel-spun = { $name } spun { $wedge }.
wheel-called = { $name } found { $count } × { $letter }, for { $points }.
wheel-called-none = { $name } called { $letter }. There is none.
wheel-called-repeat = { $name } called { $letter } again.
wheel-bought = { $name } bought { $letter } and found { $count }.
wheel-bought-none = { $name } bought { $letter }. There is none.
wheel-bought-repeat = { $name } bought { $letter } again.
wheel-went_bankrupt = That costs { $lost }.
wheel-no_vowels_left = No vowels are left.
wheel-no_consonants_left = No consonants are left.
wheel-no_consonants_left-letters = No letters are left.
wheel-wrong_solve = { $name } gave a wrong answer.
wheel-timed_out = { $name } ran out of time.
wheel-solved = { $name } solved it and banks { $points }: { $answer }
wheel-give_up_offered = { $name } would give this puzzle up.
wheel-give_up_agreed = { $name } agrees.
wheel-give_up_declined = { $name } wants to play on.
wheel-toss_up_began = A toss-up. The tiles turn one by one.
wheel-buzzed = { $name } buzzed.
wheel-locked_out = { $name } is locked out.
wheel-final_spin = The final spin: { $points }.
wheel-bonus_began = { $name } plays the bonus round.
wheel-picked = { $name } picked { $letter }.
wheel-picks_shown =
    { $count ->
        [1] The picks turn one tile.
       *[other] The picks turn { $count } tiles.
    }
wheel-picks_shown-none = The picks turn no tile.
wheel-turn_skipped = { $name } misses a turn.
wheel-puzzle_replaced = Here is another puzzle.
wheel-round_scores_cleared = This round's scores start again.
wheel-score_set = The host corrected the score of { $name }.
wheel-undone = The host took a step back.
wheel-given_up = It was: { $answer }
