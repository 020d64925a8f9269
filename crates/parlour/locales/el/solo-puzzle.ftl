game-solo-puzzle = Μόνο εσύ κι ο πίνακας. Λύσε τον γρίφο με λίγα γράμματα.
solo-sample = Π_ΜΕ Γ_ΡΑ
rules-solo-worth = Βρες τις κρυμμένες λέξεις και γράψε τες, για να κερδίσεις όσο αξίζει ο γρίφος.
rules-solo-letters = Αν δυσκολεύεσαι, πες ένα γράμμα. Αν υπάρχει, κοστίζει { $found }. Αν όχι, κοστίζει { $absent }.
rules-solo-wrong = Η λάθος απάντηση κοστίζει { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [1] Ένα γράμμα που δεν υπάρχει ή μια λάθος απάντηση σού παίρνει τη μοναδική σου καρδιά. Αν τη χάσεις ή πεις πάσο, ο γρίφος δεν δίνει πόντους.
       *[other] Ένα γράμμα που δεν υπάρχει ή μια λάθος απάντηση σού παίρνει μία από τις { $count } καρδιές σου. Αν τελειώσουν ή πεις πάσο, ο γρίφος δεν δίνει πόντους.
    }
rules-solo-strict = Οι τόνοι μετράνε: βάλε τους σωστά.
solo-rounds = Πόσοι
solo-strict = Με σωστούς τόνους

solo-round = Γρίφος { $round } από { $rounds }
solo-tally = Λύσεις: { $solved } από { $rounds }
solo-points =
    { $count ->
        [one] { $count } πόντος
       *[other] { $count } πόντοι
    }
solo-in_all =
    { $count ->
        [one] { $figure } πόντος συνολικά
       *[other] { $figure } πόντοι συνολικά
    }
solo-worth = Αξίζει
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] Μένει μία καρδιά
       *[other] Μένουν { $count } καρδιές
    }
solo-costs = Κόλλησες; Ένα γράμμα κοστίζει { $found }, ή { $absent } αν δεν υπάρχει.
solo-full = Άνοιξαν όλα τα κουτάκια. Γράψε τώρα την απάντηση.
solo-keyboard = Πάτα ένα γράμμα για να το πεις. Πάτα Enter για να γράψεις την απάντηση.
solo-key-found = { $letter }, υπάρχει
solo-key-absent = { $letter }, δεν υπάρχει
solo-accents = Γράμματα με τόνο
solo-answer-strict = Με τόνους
solo-answer-tried = Έχεις ήδη δοκιμάσει αυτή την απάντηση.
solo-answer-wrong = Όχι ακριβώς. Κοστίζει { $cost }.
solo-answer-wrong-strict = Όχι ακριβώς. Κοστίζει { $cost }. Οι τόνοι μετράνε!
solo-answers = Οι απαντήσεις
solo-tried = Οι λάθος απαντήσεις σου: { $texts }

solo-do-letters = Πες καλύτερα γράμμα
solo-do-pass-ask = Πας πάσο σε αυτόν τον γρίφο; Δεν θα πάρεις πόντους και δεν θα μπορείς να γυρίσεις σε αυτόν.
solo-do-continue-round_over = Επόμενος γρίφος
solo-do-continue-over = Δες το αποτέλεσμα

solo-mark-solved = Γρίφος { $round }: λύθηκε
solo-mark-failed = Γρίφος { $round }: δεν λύθηκε
solo-mark-passed = Γρίφος { $round }: πάσο
solo-mark-unplayed = Γρίφος { $round }: δεν παίχτηκε
solo-verdict-solved = Το βρήκες!
solo-verdict-flawless = Το βρήκες χωρίς λάθος!
solo-verdict-failed = Τέλος οι καρδιές
solo-verdict-late = Τέλος χρόνου
solo-verdict-stopped = Δεν λύθηκε
solo-verdict-passed = Πάσο
solo-verdict-unplayed = Αυτός σου ξέφυγε

solo-round_began = Γρίφος { $round }.
solo-called = { $count } × { $letter }. Κοστίζει { $cost }.
solo-called-none = Δεν υπάρχει { $letter }. Κοστίζει { $cost }.
solo-wrong_solve = Δεν είναι «{ $text }». Κοστίζει { $cost }.
solo-wrong_solve-private = Λάθος απάντηση. Κοστίζει { $cost }.
solo-round_ended-solved = Λύθηκε. Πόντοι: { $points }.
solo-round_ended-failed = Δεν λύθηκε.
solo-round_ended-passed = Πάσο.
solo-round_ended-unplayed = Δεν παίχτηκε.
solo-answer_shown = Η απάντηση: { $answer }
