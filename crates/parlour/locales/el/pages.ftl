close = Κλείσιμο
save = Αποθήκευση
retry = Δοκίμασε ξανά
more = Περισσότερα
nav-label = Κύριο μενού
nav-matches = Παρτίδες
nav-awaited =
    { $count ->
        [one] { $count } σε περιμένει
       *[other] { $count } σε περιμένουν
    }
nav-packs = Γρίφοι
nav-lobby = Σαλόνι
nav-rankings = Κατάταξη
nav-operator = Διαχείριση
nav-menu = Μενού
nav-sign_in = Σύνδεση
nav-account = { $name }: ο λογαριασμός σου
nav-sound = Ήχος
nav-language = Γλώσσα
nav-language-now = Γλώσσα: { $language }
quoted = «{ $text }»
nav-rename = { $name }: άλλαξε το όνομά σου
name-title = Το όνομά σου
name-label = Πώς να σε λένε οι άλλοι;

home-title = Έλα στην παρέα.
home-lead = Διάλεξε παιχνίδι. Παίξε με τον υπολογιστή ή στείλε τον σύνδεσμο σε φίλους.
home-games = Παιχνίδια
home-code = Έχεις κωδικό δωματίου;
home-join = Μπες
home-party = Κάνε πάρτι
home-party-lead = Τροχός των Γρίφων για όλη την παρέα: μία μεγάλη οθόνη και έως { $count } κινητά.
home-quiz = Βάλε κουίζ
home-quiz-lead = Όλοι απαντούν σε κάθε γρίφο, στην τάξη ή στο σπίτι. Εσύ βλέπεις ποιος βρήκε τι.
home-tournament = Οργάνωσε τουρνουά
home-tournament-lead = Ζευγάρια, βαθμολογία και βάθρο, για όμιλο ή τάξη.
home-daily = Γρίφος της μέρας
home-daily-lead = Ο ίδιος για όλους. Κράτα το σερί σου.
home-classic = Κλασική έκδοση για την τάξη
home-classic-download = Κατέβασε την κλασική έκδοση
home-api = API για προγράμματα
home-waiting =
    { $count ->
        [1] Μία παρτίδα περιμένει την κίνησή σου
       *[other] { $count } παρτίδες περιμένουν την κίνησή σου
    }
home-invited =
    { $count ->
        [1] { $game }: έχεις πρόσκληση ({ $names })
       *[other] Έχεις { $count } προσκλήσεις
    }

matches-title = Οι παρτίδες μου
matches-empty = Δεν έχεις παρτίδες ακόμα.
matches-pick = Διάλεξε παιχνίδι
matches-your_turn = Σειρά σου
matches-invited = Έχεις πρόσκληση

lobby-title = Σαλόνι
lobby-lead = Ανοιχτά τραπέζια. Κάθισε σε ένα ή άνοιξε το δικό σου. Φαίνονται τα τρία πιο νέα κάθε παίκτη.
lobby-matches = Παρτίδες
lobby-post = Άνοιξε παρτίδα
lobby-empty = Κανείς δεν περιμένει τώρα. Άνοιξε μια παρτίδα και θα φανεί εδώ.
lobby-free =
    { $count ->
        [1] Μία κενή θέση
       *[other] { $count } κενές θέσεις
    }
lobby-mine = Κάθεσαι σε αυτό το τραπέζι
lobby-all = Όλα
lobby-game = Παιχνίδι

tournament-list = Τουρνουά
tournament-format-round_robin = Όλοι με όλους
tournament-format-swiss = Ελβετικό
tournament-format-knockout = Νοκ άουτ
tournament-status-open = Δέχεται παίκτες
tournament-status-playing = Στον γύρο { $round }
tournament-status-finished = Τελείωσε
tournament-status-cancelled = Ακυρώθηκε
tournament-entrants =
    { $count ->
        [one] { $count } παίκτης
       *[other] { $count } παίκτες
    }
tournament-points =
    { $score ->
        [0.5] { $points } πόντος
        [one] { $points } πόντος
       *[other] { $points } πόντοι
    }
tournament-placed =
    { $score ->
        [0.5] { $place }η θέση, με { $points } πόντο
        [one] { $place }η θέση, με { $points } πόντο
       *[other] { $place }η θέση, με { $points } πόντους
    }
tournament-summons = Η παρτίδα σου στο τουρνουά άρχισε. Πήγαινε στο ταμπλό σου

missing-title = Δεν υπάρχει τίποτα εδώ
missing-text = Ίσως ο σύνδεσμος είναι κομμένος, ή η παρτίδα, το κουίζ ή το τουρνουά του έχει λήξει.

problem-file_over_limit = Το αρχείο ξεπερνά το όριο των { $mebibytes } MiB. Χώρισέ το σε μέρη.
problem-file_unreadable = Αυτό δεν ανοίγει. Διάλεξε αρχείο, όχι φάκελο.
problem-answer_in_pack = Ο γρίφος { $number } έχει ήδη αυτή την απάντηση.
problem-no_room_to_bring = Εκείνος ο επισκέπτης δεν έχει χώρο για όλα τα πακέτα και τα κουίζ σου, οπότε δεν άλλαξε τίποτα. Κάνε πρώτα εξαγωγή ή διαγραφή σε μερικά.
problem-one_file = Σύρε ένα αρχείο κάθε φορά.
problem-no_puzzles = Ένα πακέτο χρειάζεται τουλάχιστον έναν γρίφο.
problem-offline = Ο διακομιστής δεν απαντά. Έλεγξε τη σύνδεση και δοκίμασε ξανά.
problem-outbuzzed-other = Πολύ αργά! Σε πρόλαβε: { $name }.
problem-outbuzzed-mate = Σε πρόλαβε κάποιος από την ομάδα σου.
problem-offer_gone = Αυτή η πρόταση δεν ισχύει πια.
problem-no_name = Γράψε το όνομα του λογαριασμού του παίκτη.
problem-script = Κάτι πήγε στραβά σε αυτή τη σελίδα. Ανανέωσέ την και, αν δεν φτιάξει, δοκίμασε νεότερο φυλλομετρητή.
problem-cookies_blocked = Ο φυλλομετρητής μπλοκάρει τα κούκις, και το Parlour χρειάζεται ένα για να σε αναγνωρίζει. Επίτρεψέ τα για αυτή τη σελίδα και δοκίμασε ξανά.
problem-name_in_quiz = Κάποιος άλλος στο κουίζ έχει αυτό το όνομα. Πρόσθεσε, για παράδειγμα, ένα αρχικό.
