### Signing in, and the account page.

field-name = Name
field-password = Password
field-present_password = Current password
field-new_password = New password
password-hint = At least { $count } characters.

enter-in = Sign in
enter-in-lead = Welcome back to the table.
enter-closed = This server takes no new accounts. Play as a guest, or ask whoever runs it.
enter-in-leaves = You have matches as a guest. Signing in to an account leaves them behind, with no way back. To keep them, create an account instead.
enter-in-leaves-operator = This browser is the operator's. Signing in gives that up, with whatever you are hosting. To try a pupil's card, use a private window.
enter-in-leaves-packs = You have puzzle packs as a guest. Signing in to an account leaves them behind. To keep them, create an account instead, or export them first.
enter-in-leaves-quizzes = You have quizzes as a guest. Signing in to an account leaves them and their reports behind. To keep them, create an account instead.
enter-up = Create an account
enter-up-lead = Play from any device, be invited by name, and earn a rating.
enter-up-keeps = The matches that you have as a guest stay yours.
enter-up-keeps-packs = Your puzzle packs stay yours.
enter-up-keeps-quizzes = Your quizzes and their reports stay yours.
enter-up-name = Others invite you by it. It cannot be changed later.
enter-up-email = Mail address (optional)
enter-up-email-hint = To hear when it is your turn, and to reset your password. Nobody else sees it.
enter-up-screen_name = Screen name (optional)
enter-up-submit = Sign up
enter-to-in = Back to signing in
enter-to-up = New here? Create an account
enter-to-forgot = Forgot your password?
enter-forgot = Forgot your password?
enter-forgot-lead = If your account has a confirmed address, a link by mail lets you back in.
enter-forgot-who = Name or mail address
enter-forgot-submit = Send the link
enter-forgot-sent = If that account has a confirmed address, a link is on its way. It works for an hour.
enter-forgot-otherwise = With no confirmed address, ask whoever runs this server to reset it.
enter-forgot-operator = Ask whoever runs this server to reset it. They can give you a new password.
enter-done = Welcome, { $name }
enter-done-confirm = To get mail at { $email }, open the link in the confirmation mail.
enter-continue = Continue

account-title = Your account
account-lead = Signed in as { $name }.
account-guest = You are playing as a guest, in this browser only.
account-profile = Your profile
account-sign_out = Sign out
account-saved = Saved.
account-screen_name = Screen name
account-screen_name-hint = Shown beside your name on your profile and in the rankings.
account-screen_name-save = Save screen name
account-bot = Marked as a bot
account-bot-text = A program has played under this name, so everyone sees this mark beside it.
account-bot-remove = Take the mark off
account-bot-removed = The mark is off. It comes back if a program plays for you again.
account-public = What others see
account-password = Password
account-password-save = Change password
account-password-saved = Changed. Your other devices are signed out.
account-password-revoke = Revoke my API tokens too, in case someone else knew the password
account-password-saved-revoked = Changed. Your other devices are signed out, and your API tokens are revoked.

mail-title = Mail
mail-address = Mail address
mail-address-hint = Nobody else sees it. Leave it empty for no mail at all.
mail-password = Your password, to change the address
mail-save = Save address
mail-none = Add an address to hear when it is your turn, and to reset a lost password.
mail-confirmed = { $email } is confirmed.
mail-unconfirmed = { $email } is not confirmed yet. It gets nothing else until you open the link in its confirmation mail. If you had this address before, the link that it got then works again.
mail-waiting = No confirmation has gone to { $email } for this account yet. An address gets one a day, and yours will be sent on { $time }.
mail-unsent = { $email } is not confirmed, and has no confirmation that still works. Check that it is spelt right.
mail-send = Ask for a confirmation
mail-resend = Send the confirmation again
mail-resent = It is on its way.
mail-subscribe = Tell me of my turns and invitations, and send a daily reminder
mail-subscribed = These mails are on.
mail-unsubscribed = These mails are off.
mail-unused = This server sends no mail, but still holds { $email }.
mail-remove = Remove the address
mail-removed = The address is removed.

tokens-title = API tokens
tokens-lead = A token lets a program play as you.
tokens-label = What is it for?
tokens-make = Make a token
tokens-secret = Your new token
tokens-once = Copy it now. It is not shown again.
tokens-copy = Copy
tokens-copy_by_hand = The token is selected. Copy it from there.
tokens-made = made { $date }
tokens-revoke = Revoke
tokens-revoke-named = Revoke { $label }
tokens-revoke-ask = Revoke { $label }? A program that uses it stops working.
tokens-keep = Keep it

data-title = Your data
data-lead = One file holds your profile, your puzzles, your results and every move of your matches.
data-download = Download my data
data-delete = Delete my account
data-delete-guest = Delete my data
data-delete-warning = This cannot be undone. You resign your matches in progress, lose your puzzle packs, lose your quizzes with all their marks, and leave the rankings. Your opponents keep their history, without your name.
data-delete-confirm = Delete for good

reset-title = Choose a new password
reset-lead = This signs out your other devices and revokes your API tokens.
reset-submit = Save and sign in
reset-done = Your password is changed
reset-done-text = You are signed in as { $name }.
reset-again = Ask for a new link
confirm-title = Confirm your address
confirm-lead = Parlour can then tell you when it is your turn, and help with a lost password.
confirm-submit = Confirm
confirm-done = Your address is confirmed
confirm-done-text = You can turn the mail off on your account page.
unsubscribe-title = Stop Parlour's mail?
unsubscribe-lead = You will get no mail about turns or invitations, and no daily reminder.
unsubscribe-submit = Unsubscribe
unsubscribe-done = You are unsubscribed
unsubscribe-done-text = You can turn the mail back on from your account page.

keep-title = Keep your packs safe
keep-title-quizzes = Keep your quizzes safe
keep-lead = You are a guest, so only a cookie in this browser knows that they are yours.
recovery-title = Recovery link
recovery-lead = It brings your packs, quizzes and matches to any browser.
recovery-make = Get a recovery link
recovery-link = Your recovery link
recovery-secret = Keep it somewhere private: whoever opens it becomes you.
recovery-replace-ask = You have a recovery link already. A new one stops it from working.
recovery-replace = Make a new link
recovery-keep = Keep the old one
recover-title = Get your packs back
recover-lead = This link signs you in as the guest who made it.
recover-replaces = You are playing as { $name } here. If the link is another guest's, it signs { $name } out.
recover-leaves = You are playing as { $name } here. If the link is another guest's, it signs { $name } out and leaves those matches behind.
recover-bring =
    { $count ->
        [1] Bring along the pack that I have here
       *[other] Bring along the { $count } packs that I have here
    }
recover-bring-quizzes = Bring along the quizzes and any packs that I have here
recover-bring-hint = Anyone who has this link can open what you bring.
recover-leave-ask =
    { $count ->
        [1] Leave your pack behind? Only a recovery link made here beforehand leads back to it.
       *[other] Leave { $count } packs behind? Only a recovery link made here beforehand leads back to them.
    }
recover-leave-ask-quizzes = Leave your quizzes, their reports and any packs behind? Only a recovery link made here beforehand leads back to them.
recover-leave = Leave behind
recover-stay = Go back
recover-submit = Continue as that guest
