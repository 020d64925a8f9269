### Mail, which is plain text. Keep each link on a line of its own or at a line's end.

letter-confirmation-subject = Confirm your address for Parlour
letter-confirmation =
    Someone gave this address to a Parlour server, to hear when it is their turn.
    If that was you, confirm it within a week:

    { $link }

    If it was not, ignore this mail. Nothing else is sent to an unconfirmed address.

letter-reset-subject = Reset your Parlour password
letter-reset =
    Choose a new password for { $name } within an hour:

    { $link }

    If you did not ask for this, ignore this mail. Your password stays as it is.

# The title of a match, which is $match below. $names are the other players.
letter-match = { $game } with { $names }

letter-invitation-subject = Invitation: { $match }
letter-invitation =
    { $name }, you are invited to play { $match }.

    Accept or decline here:
    { $link }

letter-turn-subject = Your turn: { $match }
letter-turn = { $name }, it is your turn in { $match }.
letter-turn-round = Round { $round } of { $rounds }: { $category }
# After a row of the puzzle whose last word goes on in the next.
letter-turn-runs_on = (the word continues)
# $time is format-moment, which begins with a weekday in the nominative.
letter-turn-deadline = Your time runs out on { $time }.

letter-reminder-subject = Reminder: your Parlour matches in progress
letter-reminder = { $name }, these matches are in progress:
letter-reminder-own_turn = { $match } (your turn)
letter-reminder-their_turn = { $match } (their turn)
letter-reminder-more = There are more at { $link }

letter-unsubscribe = To stop these mails: { $link }
