### The operator's page.

operator-title = Operator
operator-lead = Look after this Parlour and its people.
operator-parts = Parts of this page
operator-tab-now = Now
operator-tab-players = Players
operator-tab-class = Add a class
operator-tab-settings = Settings
operator-tab-log = Log
operator-closed = This page is for whoever looks after this Parlour
operator-closed-laptop = To be the operator, start Parlour again on its computer. It opens a browser that has this page.
operator-closed-server = If that is you, sign in with the account that was made an operator.
operator-link-dead = This link has expired or has been used
operator-cancel = Cancel

now-phones = Phones
now-phones-at = Scan the code, or go to { $address }
now-phones-stop = Stop phones joining
now-phones-stop-ask = Cut off every phone? Their matches are kept, and their clocks run on.
now-phones-help = If a phone cannot open it
now-phones-help-1 = Put the phone on the same Wi-Fi as this computer, and off mobile data.
now-phones-help-2 = Let Parlour through this computer's firewall. On Windows, tick both private and public networks.
now-phones-help-3 = School, hotel and guest Wi-Fi often keeps devices apart. Put everyone on a phone's hotspot instead. The code follows by itself.
now-phones-fixed = Only this computer can open this Parlour. To let phones join, start it with no command, or with { $command }
now-here = Here now
now-rooms = Being played
now-rooms-none = Nothing is being played. Matches, quizzes and tournaments show here.
room-kind-match = Match
room-kind-party = Party
room-kind-quiz = Quiz
room-kind-tournament = Tournament
room-in_lobby = in the lobby
room-since = Opened { $time }
room-host = { $name } (host)
room-you = { $name } (you)
room-others = and { $count } more
room-unlist = Take out of the lobby
room-end = End
room-end-named = End { $name }
room-end-match = End this match of { $name }? Nobody wins, and it cannot be taken up again.
room-end-quiz = End { $name }? Nobody can answer any more. Its host keeps the report.
room-end-tournament = End { $name }? Matches in play are cancelled, and the standings are final.

people-search = Find a player or a guest
people-none = Nobody has that in their name.
people-here = here now
people-account = account
people-banned = banned
people-operator = operator
people-you = you
people-since = First seen { $time }
people-screen_name = Screen name: { $name }
people-name = New name
people-name-hint = They cannot change it back. If they come back as a new guest, ban them.
people-name-hint-account = They then sign in with the new name, and cannot go by another.
people-rename = Rename
people-renamed = Renamed to { $name }.
people-release = Let them choose names again
people-released = They can choose their own names again.
people-ban = Ban
people-ban-ask = Ban { $name }? They are signed out, and resign their matches.
people-shut_out = Banned. Their browser is shut out, but another one is not: lock the room to keep them away.
people-unban = Let back in
people-unbanned = They can come back.
people-reset = New password
people-reset-ask = Give { $name } a new password? They are signed out. Their programs go on working.
people-delete = Delete
people-delete-ask = Delete { $name } for good, with their puzzles, quizzes and ratings?

class-title = Accounts for a class
class-lead = Each name gets an account, and a card with its password to print and cut out.
class-paste = Paste or type the names, one a line, or drop a file here
class-read = Check the names
class-choose = Choose a file
class-status-numbered = numbered, since the name comes twice
class-status-taken = has an account already: if this is someone else, add an initial
class-status-too_long = too long: shorten it above
class-status-unusable = cannot be a name: mend it above
class-status-left_out = not taken for a name
class-make =
    { $count ->
        [1] Make 1 account
       *[other] Make { $count } accounts
    }
class-none = There is no new name here. For a lost card, find the player and give a new password.
class-making =
    { $count ->
        [one] { $count } account is made so far.
       *[other] { $count } accounts are made so far.
    }
class-taken = Someone has just taken { $names }, so there is no card.

cards-title =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
cards-once =
    { $count ->
        [1] Print it or write it down now. The password is not shown again.
       *[other] Print them now. The passwords are not shown again.
    }
cards-no_address = Phones cannot join yet, so the cards have no address on them.
cards-print = Print
cards-done = Done
cards-done-ask = Put the cards away unprinted? The passwords cannot be shown again.
cards-discard = Put them away
cards-go = Go to { $address } and press Sign in.
cards-go-any = Open Parlour and press Sign in.

settings-title = Switches
switch-sign_up = Anyone can create an account
switch-sign_up-hint = When it is off, guests still play, and you can still add a class.
switch-lobby = The public lobby
switch-lobby-hint = When it is off, people meet only by a link, a code or an invitation.
switch-name_filter = Refuse rude names
switch-name_filter-hint = It stops the obvious ones, from now on. If it refuses a real name, you can give that name yourself.
switch-phones = Let phones join
switch-fixed = This was settled when Parlour was started.
switch-saved = Saved.
backup-title = Backups
backup-last = The daily backup was last made on { $time }.
backup-none = No daily backup has been made yet.
backup-off = This server makes no daily backup.
backup-kept = The last { $most } are kept in { $folder }
backup-failed = The last try failed: { $failure }
backup-download = Download a backup
backup-private = It holds everyone's matches, marks and mail addresses, so keep it private.

log-empty = Nothing has been done yet. Whatever an operator does shows here for a year.
log-shell = { $name } (in a shell)
log-shell-unnamed = Someone in a shell
# $who is an operator's name, here and below.
log-use_link = { $who } started Parlour, and became its operator in that browser
log-promote = { $who } made { $name } an operator
log-demote = { $who } took the operator's page from { $name }
log-add_account = { $who } made an account for { $name }
log-rename = { $who } renamed { $name } to { $new_name }
log-release_name = { $who } let { $name } choose names again
log-ban = { $who } banned { $name }
log-unban = { $who } let { $name } back in
log-delete = { $who } deleted { $name }
log-reset_password = { $who } gave { $name } a new password
log-end_match = { $who } ended a match of { $name }
log-end_quiz = { $who } ended the quiz { $name }
log-end_tournament = { $who } ended the tournament { $name }
log-unlist = { $who } took a match of { $name } out of the lobby
log-switch_on = { $who } turned on “{ $switch }”
log-switch_off = { $who } turned off “{ $switch }”
log-download_backup = { $who } downloaded a backup
