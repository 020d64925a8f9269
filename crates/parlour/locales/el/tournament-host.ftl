organise-name = Όνομα του τουρνουά
organise-name-usual = Τουρνουά: { $game }
organise-game = Παιχνίδι
organise-format = Σύστημα
organise-format-swiss = Λίγοι γύροι, με αντιπάλους που έχουν τους πόντους σου. Κανείς δεν αποκλείεται.
organise-format-round_robin = Όλοι παίζουν με όλους. Ιδανικό για λίγους, χωράει έως { $round_robin_entrants }.
organise-format-knockout = Κερδίζεις και προχωράς, χάνεις και φεύγεις, ως τον τελικό.
organise-untimed = Χωρίς όριο χρόνου, όποιος δεν έρθει καθυστερεί τον γύρο ώσπου να παρέμβεις.
organise-rounds = Αριθμός γύρων
organise-rounds-usual = Αυτόματα
organise-rounds-hint = Μπορείς να τον αλλάξεις όταν δεις ποιοι ήρθαν.
organise-length = Παρτίδες ανά ζευγάρι
organise-length-hint = Οι δύο παίκτες ξεκινούν εναλλάξ.
organise-advance = Ο επόμενος γύρος αρχίζει
organise-advance-auto = Αυτόματα, σε { $time }
organise-advance-at_once = Αυτόματα, αμέσως
organise-advance-host = Όταν το πω
organise-seeding = Αρχική σειρά
organise-seeding-rating = Βάσει αξιολόγησης
organise-seeding-lot = Με κλήρωση
organise-openings = Τυχαία ανοίγματα
organise-openings-hint = Οι παρτίδες αρχίζουν με λίγες κινήσεις παιγμένες, σχεδόν ισόπαλα. Δεν μετράνε στην αξιολόγηση.
organise-listed = Να φαίνεται στο σαλόνι
organise-listed-hint = Όποιος το δει εκεί μπορεί να μπει ή να παρακολουθήσει.
organise-mine = Τα τουρνουά μου
organise-empty = Κανένα ακόμα. Εδώ φυλάγονται όσα οργανώνεις ή παίζεις.
organise-keep = Φύλαξε τα τουρνουά σου

direct-link = Σύνδεσμος του τουρνουά
direct-length =
    { $count ->
        [one] { $count } παρτίδα ανά ζευγάρι
       *[other] { $count } παρτίδες ανά ζευγάρι
    }
direct-called = Η παρτίδα σου άρχισε: { $name }
direct-done = Ταμπλό που τελείωσαν: { $done } από { $count }
direct-round_over = Τελείωσε ο γύρος { $round } από { $rounds }
direct-due = Επόμενος γύρος σε { $clock }
direct-cancelled = Αυτό το τουρνουά ακυρώθηκε
direct-hold-too_few = Μπορείς να ξεκινήσεις μόλις γίνουν δύο.
direct-hold-paused = Σε παύση. Κανείς δεν μπορεί να παίξει και τα ρολόγια δεν τρέχουν.
direct-hold-real =
    { $count ->
        [1] Περιμένουμε να γράψεις το αποτέλεσμα του ταμπλό { $boards }.
       *[other] Περιμένουμε να γράψεις τα αποτελέσματα των ταμπλό { $boards }.
    }
direct-hold-real-many = Περιμένουμε να γράψεις { $count } αποτελέσματα.
direct-hold-playing =
    { $count ->
        [1] Το ταμπλό { $boards } παίζει ακόμα.
       *[other] Τα ταμπλό { $boards } παίζουν ακόμα.
    }
direct-hold-playing-many = { $count } ταμπλό παίζουν ακόμα.

direct-start-ask-swiss = Έναρξη με { $count } παίκτες; Όποιος έρθει αργότερα χάνει τον πρώτο γύρο.
direct-start-ask-round_robin = Έναρξη με { $count } παίκτες; Όποιος έρθει αργότερα θέλει την άδειά σου και προσθέτει γύρους.
direct-start-ask-knockout = Έναρξη με { $count } παίκτες; Θα γίνει η κλήρωση, και όποιος αργήσει θα μπορεί μόνο να καλύψει ένα κενό.
direct-next = Έναρξη γύρου { $round }
direct-stalled =
    { $count ->
        [1] Δεν βγαίνουν ζευγάρια για τον γύρο { $round } όσο μένει εκτός: { $names }.
       *[other] Δεν βγαίνουν ζευγάρια για τον γύρο { $round } όσο μένουν εκτός: { $names }.
    }
direct-stalled-in = Να παίξει: { $name }
direct-last = Το τουρνουά τελειώνει με αυτόν τον γύρο.
direct-last-undo = Τελικά συνεχίζουμε
direct-running = Ρυθμίσεις
direct-rounds =
    { $count ->
        [1] Ένας γύρος.
       *[other] { $count } γύροι.
    }
direct-rounds-change = Αλλαγή γύρων
direct-rounds-ask = Έτσι δεν μένει άλλος γύρος, οπότε το τουρνουά τελειώνει τώρα, οριστικά.
direct-advice = Πρόταση για τόσους παίκτες: { $suggested }.
direct-advice-taken = Ταιριάζει για τόσους παίκτες.
direct-advance-auto = Κάθε γύρος αρχίζει αυτόματα, μετά από διάλειμμα ({ $time }).
direct-advance-at_once = Κάθε γύρος αρχίζει μόλις τελειώσει ο προηγούμενος.
direct-advance-host = Κάθε γύρος περιμένει το σύνθημά σου.
direct-advance-to_auto = Χωρίς αναμονή
direct-advance-to_host = Όταν το πω
direct-door-locked = Οι νέοι παίκτες περιμένουν ώσπου να τους βάλεις.
direct-end-title = Να λήξει πρόωρα το τουρνουά;
direct-end-finish = Λήξη μετά από αυτόν τον γύρο
direct-end-between = Η βαθμολογία μετά τον γύρο { $round } γίνεται τελική.
direct-end-void =
    { $count ->
        [1] Αν λήξει τώρα, το μοναδικό ταμπλό ακυρώνεται. Ο γύρος { $round } δεν έχει ακόμα αποτέλεσμα, οπότε δεν μετράει καθόλου.
       *[other] Αν λήξει τώρα, ακυρώνονται και τα { $count } ταμπλό. Ο γύρος { $round } δεν έχει ακόμα αποτέλεσμα, οπότε δεν μετράει καθόλου.
    }
direct-end-uneven = Αν λήξει τώρα, ο γύρος { $round } μετράει όπως είναι, και αυτό αδικεί όσους παίζουν ακόμα.
direct-end-done =
    { $count ->
        [1] Ένα ταμπλό τελείωσε και μετράει.
       *[other] { $count } ταμπλό τελείωσαν και μετράνε.
    }
direct-end-begun =
    { $count ->
        [1] Ένα ταμπλό διακόπτεται, και μετράνε μόνο όσες παρτίδες του τελείωσαν.
       *[other] { $count } ταμπλό διακόπτονται, και μετράνε μόνο όσες παρτίδες τους τελείωσαν.
    }
direct-end-off =
    { $count ->
        [1] Ένα ταμπλό ακυρώνεται και δεν δίνει πόντους.
       *[other] { $count } ταμπλό ακυρώνονται και δεν δίνουν πόντους.
    }
direct-end-final = Η λήξη δεν αναιρείται.
direct-cancel = Ακύρωση του τουρνουά
direct-cancel-ask = Να ακυρωθεί το τουρνουά; Ο κωδικός του θα πάψει να ισχύει, και όσοι δήλωσαν συμμετοχή θα πρέπει να μπουν σε νέο.

direct-boards = Ταμπλό
direct-round-current = { $name } (τώρα)
direct-round-back = Πίσω στον τωρινό γύρο
direct-round-choice = Προβολή γύρου
direct-find-board = Βρες το ταμπλό ενός παίκτη
direct-find-entrant = Βρες παίκτη
direct-not_found = Κανείς δεν έχει αυτό το όνομα.
direct-all = Δείξε όλα ({ $count })
direct-fewer = Λιγότερα
direct-pairing = { $first } – { $second }
direct-own_board = Παίξε
direct-unmoved = { $name }: έχει σειρά και δεν έπαιξε ακόμα.
direct-stand_in =
    { $count ->
        [1] Ο υπολογιστής δεν κάθεται σε αληθινό ταμπλό. Άνοιξε εδώ μια παρτίδα για να την παίξει το άλλο άτομο ({ $name }), ή μετάφερε εσύ τις κινήσεις. Μετά γράψε το αποτέλεσμα.
       *[other] Ο υπολογιστής δεν κάθεται σε αληθινό ταμπλό. Άνοιξε εδώ { $count } παρτίδες, με την πρώτη κίνηση εναλλάξ, για να τις παίξει το άλλο άτομο ({ $name }), ή μετάφερε εσύ τις κινήσεις. Μετά γράψε το αποτέλεσμα.
    }
direct-stand_in-open =
    { $count ->
        [1] Άνοιξε την παρτίδα σε νέα καρτέλα
       *[other] Άνοιξε παρτίδα (ξεκινά: { $name })
    }
direct-result-enter = Αποτέλεσμα
direct-result-decide = Παρέμβαση
direct-result-correct = Διόρθωση
direct-result-stands = { $place }: το σκορ είναι { $score }. Κάθε αλλαγή καταγράφεται.
direct-result-won =
    { $count ->
        [1] Κέρδισε: { $name }
       *[other] Κέρδισε { $more }–{ $less }: { $name }
    }
direct-result-draw =
    { $count ->
        [1] Ισοπαλία
       *[other] Ισοπαλία { $more }–{ $less }
    }
direct-result-score =
    { $count ->
        [one] Σκορ σε { $count } παρτίδα
       *[other] Σκορ σε { $count } παρτίδες
    }
direct-result-no_extra = Ή, αν δεν χρειάστηκαν επιπλέον παρτίδες
direct-result-sure = Όρισε αποτέλεσμα
direct-result-ask-playing = Παίζουν ακόμα. Να οριστεί παρ' όλα αυτά το αποτέλεσμα; Η παρτίδα τους θα ακυρωθεί και δεν θα μπορεί να συνεχιστεί.
direct-result-ask-ended = Αυτό το ταμπλό μόλις έβγαλε αποτέλεσμα. Να αντικατασταθεί με το δικό σου;
direct-result-ask-knockout = Να αλλάξει ποιος προκρίνεται; Αν ο προηγούμενος νικητής άρχισε παρτίδα στον επόμενο γύρο, αυτή θα ακυρωθεί.
direct-absent = Δεν ήρθε
direct-absent-both = Δεν ήρθε κανείς
direct-absent-ask = { $name }: δεν ήρθε; Χάνει, και η παρτίδα ακυρώνεται. Όποιος λείψει δύο γύρους αποσύρεται.
direct-corrections = Τελευταίες διορθώσεις

direct-entrants = Παίκτες
direct-empty = Μοιράσου τον κωδικό ή τον σύνδεσμο. Όσοι μπαίνουν θα φαίνονται εδώ.
direct-note-you = εσύ
direct-note-computer = υπολογιστής, επίπεδο { $level }
direct-note-real_board = αληθινό ταμπλό
direct-note-sits_out = μένει εκτός
direct-add = Προσθήκη
direct-add-mixed = Ο υπολογιστής δεν κάθεται σε αληθινό ταμπλό. Αν βρεθούν αντίπαλοι, τους ανοίγεις παρτίδα σε αυτή τη συσκευή και γράφεις το αποτέλεσμα.
direct-add-done = Τέλος
direct-added = Μπήκε: { $name }. Ποιος έχει σειρά;
direct-bot = Βάλε πρόγραμμα
direct-bot-text = Τρέξε αυτό εκεί που βρίσκεται το πρόγραμμα, με τη δική του εντολή μετά τις δύο παύλες.
direct-add_computer = Βάλε υπολογιστή
direct-add_person = Βάλε άτομο
direct-add_person-hint = Για όποιον δεν έχει κινητό. Παίζει σε αληθινό ταμπλό κι εσύ γράφεις τα αποτελέσματα.
direct-play = Παίξε κι εσύ
direct-play-hint = Αυτή η σελίδα θα σου πει πότε αρχίζει η παρτίδα σου.
direct-sit_out = Εκτός στον επόμενο γύρο
direct-sit_out-swiss = Δεν παίρνει πόντους σε αυτόν, και μετά ξαναμπαίνει στα ζευγάρια.
direct-sit_out-round_robin = Αυτό το ζευγάρι θα παίξει σε επιπλέον γύρο.
direct-sit_in = Τελικά παίζει στον επόμενο γύρο
direct-admit = Επαναφορά
direct-remove = Απόσυρση
direct-remove-early = Αφαίρεση
direct-remove-ask-playing = { $name }: να αποσυρθεί; Χάνει την αναμέτρηση που παίζει τώρα. Μπορείς να κάνεις επαναφορά για τους επόμενους γύρους.
direct-remove-ask-swiss = { $name }: να αποσυρθεί; Τα αποτελέσματα μένουν, αλλά δεν παίζει άλλον γύρο ώσπου να κάνεις επαναφορά.
direct-remove-ask-round_robin = { $name }: να αποσυρθεί; Τα αποτελέσματα μένουν, αλλά χάνει κάθε άλλη αναμέτρηση ώσπου να κάνεις επαναφορά.
direct-remove-ask-knockout = { $name }: να αποσυρθεί; Προκρίνεται η άλλη πλευρά.
direct-door = Στην πόρτα
direct-waiting =
    { $count ->
        [1] Κάποιος περιμένει να μπει
       *[other] { $count } περιμένουν να μπουν
    }
direct-late-swiss = Όποιος άργησε παίζει από τον επόμενο γύρο, χωρίς πόντους για όσους έχασε.
direct-late-round_robin = Όποιος άργησε παίζει με όλους, οπότε προστίθενται γύροι.
direct-late-knockout = Όποιος άργησε μπαίνει μόνο στη θέση ενός ρεπό, όσο διαρκεί ο πρώτος γύρος.
direct-returning = ζητά να ξαναμπεί
direct-admit-all = Να μπουν όλοι
direct-outside-admit = Να μπει
direct-outside-remove = Να μην μπει
direct-kept_out = Δεν συμμετέχουν ({ $count })
