### Bringing, editing and sharing puzzles.

packs-title = Your puzzles
packs-lead = Turn this week's word list into a game of Puzzle Wheel, or a quiz.
packs-for_quiz-title = A list for your quiz
packs-for_quiz-lead = Words alone will do, or words with their meanings. It is kept as a pack.
packs-for_quiz-back = Back to quizzes
packs-mine = My packs
packs-server = On this server
packs-empty = You have no packs yet. Bring a list, and it is kept here.
packs-size =
    { $count ->
        [1] One puzzle
       *[other] { $count } puzzles
    }
# How many of the pack's puzzles have been played.
packs-shown = { $count } shown
packs-shared = Shared
packs-play = Play
packs-play-named = Play { $name }
packs-quiz = Make a quiz
packs-quiz-named = Make a quiz of { $name }

source-drop = Drop a file here
# As wheel-sample, with words of up to eight capitals.
source-sample = YO_R W_RDS!
source-formats = Excel, Word, OpenDocument, CSV, text, JSON, YAML, XML, a script, or an export from Anki, Quizlet or Kahoot, up to { $mebibytes } MiB.
source-choose = Choose a file
source-paste = Or paste or type a list
# The placeholder of the box for a list. Use words that suit the language.
source-example =
    Animals:
    Polar bear
    Sea otter

    Food:
    Apple pie
source-read = Read the list
source-reading = Reading…
source-pasted = My puzzles

preview-title = Check your puzzles
preview-found =
    { $count ->
        [1] One puzzle found.
       *[other] { $count } puzzles found.
    }
preview-skipped =
    { $count ->
        [1] One row skipped.
       *[other] { $count } rows skipped.
    }
preview-none_skipped = Nothing was skipped.
preview-warnings = Worth a look
preview-save = Save pack
preview-save-for_quiz = Use for the quiz
preview-other = Use another list
preview-other-ask = Leave this list? Your corrections are lost.
preview-unsure = This does not look much like a list of puzzles. Check the boards, and change how it is read if they are wrong.

question-title = Which one is right?
question-lead =
    { $count ->
        [1] This is the only reading that gives puzzles. You can change it later.
       *[other] This list can be read in { $count } ways. You can change your mind later.
    }
question-neither = None of these
readings-title = Ways to read this list
readings-use = Use this
readings-used = In use
readings-use-named = Use this: { $summary }. { $sample }
readings-used-named = In use: { $summary }. { $sample }
readings-answer = First answer: { $text }
readings-category = Category: { $text }
readings-clue = Clue: { $text }
# $language is a name in the nominative, here and elsewhere.
readings-in_language =
    { $count ->
        [1] One puzzle in { $language }
       *[other] { $count } puzzles in { $language }
    }
language-both = { $name } ({ $own })

reading-title = Not right? Change how it is read
reading-answer = Answer column
reading-category = Category column
reading-clue = Clue column
reading-none = None
reading-column = { $number }: { $text }
reading-header = Header row
reading-header-true = Has a header
reading-header-false = No header
reading-encoding = Encoding
reading-separator = Separator
reading-automatic = Automatic
reading-reset = Work it all out again
# A label for a menu of the layout-… messages.
reading-layout = A puzzle is
layout-rows = A line or a row
layout-lines-2 = Two lines
layout-lines-3 = Three lines
layout-blocks = A block of lines
layout-headings = A heading and its text
layout-columns = A cell, under its category
layout-lists = A cell, after its category
layout-cells = Every cell
separator-comma = Comma
separator-semicolon = Semicolon
separator-tab = Tab
separator-pipe = Pipe
separator-other = Or split rows at
separator-none = None: a line is an answer
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Western (1252)
encoding-windows-1250 = Central European (1250)
encoding-windows-1251 = Cyrillic (1251)
encoding-windows-1253 = Greek (1253)
encoding-windows-1254 = Turkish (1254)
encoding-windows-1255 = Hebrew (1255)
encoding-windows-1256 = Arabic (1256)
encoding-windows-1257 = Baltic (1257)
encoding-windows-1258 = Vietnamese (1258)
encoding-macintosh = Western (Mac)
encoding-iso-8859-2 = Central European (ISO)
encoding-iso-8859-7 = Greek (ISO)
encoding-koi8-r = Russian (KOI8-R)
encoding-koi8-u = Ukrainian (KOI8-U)
encoding-ibm866 = Cyrillic (DOS)

skipped-title = Skipped rows
skipped-row = Row { $row }
skipped-sheet_row = { $sheet }, row { $row }
skipped-correct = Fix
skipped-correct-named = Fix { $place }
skipped-layout-title = Headings and empty rows
skipped-layout =
    { $count ->
        [1] One heading or empty row left out
       *[other] { $count } headings or empty rows left out
    }
skipped-use = Add
skipped-use-named = Add { $place } as a puzzle
skipped-added = Added

pager-range = { $first }–{ $last } of { $count }
pager-previous = Previous page
pager-next = Next page
pager-onward = Show the next ones
pager-page = Page
pager-label = Pages: { $list }

puzzles-title = Puzzles
puzzles-find = Find a puzzle
puzzles-add = Add a puzzle
puzzles-empty = There are no puzzles here. Add one.
puzzles-not_found = No puzzle has those words.
puzzles-edit = Edit puzzle { $number }
puzzles-earlier = Move puzzle { $number } earlier
puzzles-later = Move puzzle { $number } later
puzzles-remove = Remove puzzle { $number }
puzzles-placed = { $answer } is number { $number }.
puzzles-removed = Removed { $answer }.
puzzles-undo = Undo
puzzle-answer = Answer
puzzle-category = Category
puzzle-clue = Clue (optional)
puzzle-number = Place in the pack
puzzle-done = Done

pack-name = Name of the pack
pack-language = Language
pack-order = Order of play
pack-order-false = In order
pack-order-true = Shuffled
# A label for the number of a puzzle.
pack-next = Next match starts at
pack-all = All my packs
pack-alone = Play alone
pack-export = Export CSV
pack-share = Share
pack-delete = Delete
pack-delete-ask = Delete { $name }? This cannot be undone.
pack-keep = Keep it
pack-missing = This pack is not here
pack-missing-text = It was deleted, or it is someone else's. If it is yours, sign in or open your recovery link.

unsaved-note = You have unsaved changes.
unsaved-save = Save changes
unsaved-saved = Saved.
unsaved-first = Save your changes first?
unsaved-discard = Discard
unsaved-discard-ask = Discard your changes?
unsaved-stay = Keep editing
unsaved-merged = Saved, together with the changes made elsewhere.
unsaved-gone = This pack is no longer among yours. Save your version as a new pack?
unsaved-anew = Save as a new pack
unsaved-saved_anew = Saved as a new pack.

sharing-title = Share this pack
sharing-lead = Anyone with the link can take a copy, answers included. They cannot change your pack.
sharing-homework = This link shows the answers, so it is not for pupils.
sharing-homework-quiz = To set homework, make a quiz.
sharing-start = Make a link
sharing-link = Link to this pack
sharing-stop = Stop sharing
sharing-stopped = The link no longer works. Copies already taken stay with their owners.
shared-lead =
    { $count ->
        [1] One puzzle in { $language }, for Puzzle Wheel. Your copy is yours to play and edit.
       *[other] { $count } puzzles in { $language }, for Puzzle Wheel. Your copy is yours to play and edit.
    }
shared-copy = Take a copy
shared-missing = This link no longer works
shared-missing-text = The link may be cut short, or the pack's owner has stopped sharing it.
