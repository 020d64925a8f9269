packs-title = Οι γρίφοι σου
packs-lead = Κάνε τις λέξεις της εβδομάδας Τροχό των Γρίφων ή κουίζ.
packs-for_quiz-title = Μια λίστα για το κουίζ σου
packs-for_quiz-lead = Αρκούν σκέτες λέξεις, ή λέξεις με τη σημασία τους. Η λίστα φυλάγεται ως πακέτο.
packs-for_quiz-back = Πίσω στα κουίζ
packs-mine = Τα πακέτα μου
packs-server = Στον διακομιστή
packs-empty = Δεν έχεις πακέτα ακόμα. Φέρε μια λίστα και θα φυλαχτεί εδώ.
packs-size =
    { $count ->
        [1] Ένας γρίφος
       *[other] { $count } γρίφοι
    }
packs-shown =
    { $count ->
        [one] παίχτηκε { $count }
       *[other] παίχτηκαν { $count }
    }
packs-shared = Κοινό
packs-play = Παίξε
packs-play-named = Παίξε: { $name }
packs-quiz = Φτιάξε κουίζ
packs-quiz-named = Φτιάξε κουίζ από το πακέτο «{ $name }»

source-drop = Σύρε εδώ ένα αρχείο
source-sample = Κ_ΛΩΣ ΗΡ_ΕΣ!
source-formats = Excel, Word, OpenDocument, CSV, κείμενο, JSON, YAML, XML, κώδικας ή εξαγωγή από Anki, Quizlet ή Kahoot, έως { $mebibytes } MiB.
source-choose = Διάλεξε αρχείο
source-paste = Ή επικόλλησε ή γράψε μια λίστα
source-example =
    Ζώα:
    Πολική αρκούδα
    Θαλάσσια χελώνα

    Φαγητά:
    Χωριάτικη σαλάτα
source-read = Διάβασε τη λίστα
source-reading = Ανάγνωση…
source-pasted = Οι γρίφοι μου

preview-title = Έλεγξε τους γρίφους σου
preview-found =
    { $count ->
        [1] Βρέθηκε ένας γρίφος.
       *[other] Βρέθηκαν { $count } γρίφοι.
    }
preview-skipped =
    { $count ->
        [1] Παραλείφθηκε μία γραμμή.
       *[other] Παραλείφθηκαν { $count } γραμμές.
    }
preview-none_skipped = Δεν παραλείφθηκε τίποτα.
preview-warnings = Ρίξε μια ματιά
preview-save = Αποθήκευση
preview-save-for_quiz = Βάλε την στο κουίζ
preview-other = Άλλη λίστα
preview-other-ask = Να αφήσεις αυτή τη λίστα; Οι διορθώσεις σου θα χαθούν.
preview-unsure = Αυτό δεν πολυμοιάζει με λίστα γρίφων. Έλεγξε τους πίνακες και, αν είναι λάθος, άλλαξε τον τρόπο ανάγνωσης.

question-title = Ποιο είναι το σωστό;
question-lead =
    { $count ->
        [1] Μόνο αυτή η ανάγνωση δίνει γρίφους. Μπορείς να την αλλάξεις αργότερα.
       *[other] Η λίστα διαβάζεται με { $count } τρόπους. Μπορείς να αλλάξεις γνώμη αργότερα.
    }
question-neither = Κανένα από αυτά
readings-title = Τρόποι ανάγνωσης της λίστας
readings-use = Επιλογή
readings-used = Σε χρήση
readings-use-named = Επιλογή: { $summary }. { $sample }
readings-used-named = Σε χρήση: { $summary }. { $sample }
readings-answer = Πρώτη απάντηση: { $text }
readings-category = Κατηγορία: { $text }
readings-clue = Βοήθεια: { $text }
readings-in_language =
    { $count ->
        [1] Ένας γρίφος, γλώσσα: { $language }
       *[other] { $count } γρίφοι, γλώσσα: { $language }
    }
language-both = { $name } ({ $own })

reading-title = Λάθος; Άλλαξε τον τρόπο ανάγνωσης
reading-answer = Στήλη απάντησης
reading-category = Στήλη κατηγορίας
reading-clue = Στήλη βοήθειας
reading-none = Καμία
reading-column = { $number }: { $text }
reading-header = Κεφαλίδα
reading-header-true = Με κεφαλίδα
reading-header-false = Χωρίς κεφαλίδα
reading-encoding = Κωδικοποίηση
reading-separator = Διαχωριστικό
reading-automatic = Αυτόματα
reading-reset = Όλα αυτόματα ξανά
reading-layout = Γρίφος είναι
layout-rows = Μία γραμμή
layout-lines-2 = Δύο γραμμές
layout-lines-3 = Τρεις γραμμές
layout-blocks = Μια ομάδα γραμμών
layout-headings = Επικεφαλίδα και κείμενο
layout-columns = Κελί κάτω από την κατηγορία του
layout-lists = Κελί μετά την κατηγορία του
layout-cells = Κάθε κελί
separator-comma = Κόμμα
separator-semicolon = Ερωτηματικό (;)
separator-tab = Στηλοθέτης
separator-pipe = Κάθετη (|)
separator-other = Ή χώρισε με
separator-none = Κανένα: μία απάντηση ανά γραμμή
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Δυτική (1252)
encoding-windows-1250 = Κεντρικής Ευρώπης (1250)
encoding-windows-1251 = Κυριλλική (1251)
encoding-windows-1253 = Ελληνική (1253)
encoding-windows-1254 = Τουρκική (1254)
encoding-windows-1255 = Εβραϊκή (1255)
encoding-windows-1256 = Αραβική (1256)
encoding-windows-1257 = Βαλτική (1257)
encoding-windows-1258 = Βιετναμική (1258)
encoding-macintosh = Δυτική (Mac)
encoding-iso-8859-2 = Κεντρικής Ευρώπης (ISO)
encoding-iso-8859-7 = Ελληνική (ISO)
encoding-koi8-r = Ρωσική (KOI8-R)
encoding-koi8-u = Ουκρανική (KOI8-U)
encoding-ibm866 = Κυριλλική (DOS)

skipped-title = Έμειναν έξω
skipped-row = Γραμμή { $row }
skipped-sheet_row = { $sheet }, γραμμή { $row }
skipped-correct = Διόρθωση
skipped-correct-named = Διόρθωση: { $place }
skipped-layout-title = Επικεφαλίδες και κενές γραμμές
skipped-layout =
    { $count ->
        [1] Έμεινε έξω μία επικεφαλίδα ή κενή γραμμή
       *[other] Έμειναν έξω { $count } επικεφαλίδες ή κενές γραμμές
    }
skipped-use = Προσθήκη
skipped-use-named = Προσθήκη στους γρίφους: { $place }
skipped-added = Μπήκε

pager-range = { $first }–{ $last } από { $count }
pager-previous = Προηγούμενη σελίδα
pager-next = Επόμενη σελίδα
pager-onward = Δείξε τα επόμενα
pager-page = Σελίδα
pager-label = Σελίδες: { $list }

puzzles-title = Γρίφοι
puzzles-find = Βρες γρίφο
puzzles-add = Νέος γρίφος
puzzles-empty = Δεν υπάρχουν γρίφοι εδώ. Πρόσθεσε έναν.
puzzles-not_found = Κανένας γρίφος δεν έχει αυτές τις λέξεις.
puzzles-edit = Αλλαγή γρίφου { $number }
puzzles-earlier = Μετακίνηση γρίφου { $number } πιο πάνω
puzzles-later = Μετακίνηση γρίφου { $number } πιο κάτω
puzzles-remove = Αφαίρεση γρίφου { $number }
puzzles-placed = Ο γρίφος «{ $answer }» είναι στη θέση { $number }.
puzzles-removed = Αφαιρέθηκε: { $answer }.
puzzles-undo = Αναίρεση
puzzle-answer = Απάντηση
puzzle-category = Κατηγορία
puzzle-clue = Βοήθεια (αν θέλεις)
puzzle-number = Θέση στο πακέτο
puzzle-done = Τέλος

pack-name = Όνομα πακέτου
pack-language = Γλώσσα
pack-order = Σειρά γρίφων
pack-order-false = Με τη σειρά
pack-order-true = Ανακατεμένα
pack-next = Η νέα παρτίδα αρχίζει από
pack-all = Τα πακέτα μου
pack-alone = Παίξε σόλο
pack-export = Εξαγωγή CSV
pack-share = Μοιράσου
pack-delete = Διαγραφή
pack-delete-ask = Να διαγραφεί το πακέτο «{ $name }»; Αυτό δεν αναιρείται.
pack-keep = Κράτα το
pack-missing = Αυτό το πακέτο δεν είναι εδώ
pack-missing-text = Διαγράφηκε ή ανήκει σε άλλον. Αν είναι δικό σου, συνδέσου ή άνοιξε τον σύνδεσμο ανάκτησης.

unsaved-note = Έχεις αλλαγές που δεν αποθηκεύτηκαν.
unsaved-save = Αποθήκευση
unsaved-saved = Αποθηκεύτηκε.
unsaved-first = Να αποθηκευτούν πρώτα οι αλλαγές σου;
unsaved-discard = Απόρριψη
unsaved-discard-ask = Να απορριφθούν οι αλλαγές σου;
unsaved-stay = Συνέχεια αλλαγών
unsaved-merged = Αποθηκεύτηκε, μαζί με τις αλλαγές που έγιναν αλλού.
unsaved-gone = Αυτό το πακέτο δεν είναι πια στα δικά σου. Να αποθηκευτεί η εκδοχή σου ως νέο πακέτο;
unsaved-anew = Αποθήκευση ως νέο
unsaved-saved_anew = Αποθηκεύτηκε ως νέο πακέτο.

sharing-title = Μοιράσου το πακέτο
sharing-lead = Όποιος έχει τον σύνδεσμο μπορεί να πάρει αντίγραφο, μαζί με τις απαντήσεις. Δεν μπορεί να αλλάξει το δικό σου πακέτο.
sharing-homework = Ο σύνδεσμος δείχνει τις απαντήσεις, άρα δεν είναι για μαθητές.
sharing-homework-quiz = Για εργασία στο σπίτι, φτιάξε κουίζ.
sharing-start = Φτιάξε σύνδεσμο
sharing-link = Σύνδεσμος του πακέτου
sharing-stop = Ακύρωση συνδέσμου
sharing-stopped = Ο σύνδεσμος δεν ισχύει πια. Όσοι πήραν αντίγραφο το κρατούν.
shared-lead =
    { $count ->
        [1] Ένας γρίφος για τον Τροχό των Γρίφων. Γλώσσα: { $language }. Το αντίγραφό σου το παίζεις και το αλλάζεις όπως θες.
       *[other] { $count } γρίφοι για τον Τροχό των Γρίφων. Γλώσσα: { $language }. Το αντίγραφό σου το παίζεις και το αλλάζεις όπως θες.
    }
shared-copy = Πάρε αντίγραφο
shared-missing = Αυτός ο σύνδεσμος δεν ισχύει πια
shared-missing-text = Ίσως ο σύνδεσμος είναι κομμένος ή το πακέτο δεν είναι πια κοινό.
