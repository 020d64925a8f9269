tournament-loading = Ψάχνουμε το τουρνουά…
tournament-gone = Αυτό το τουρνουά δεν υπάρχει πια
tournament-gone-text = Ίσως ο σύνδεσμος είναι κομμένος ή το τουρνουά έχει λήξει.
tournament-round = Γύρος { $round } από { $rounds }
tournament-paused = Σε παύση
tournament-last_round = Είναι ο τελευταίος γύρος
tournament-standings = Βαθμολογία
tournament-cross_table = Πίνακας αγώνων
tournament-ending-completed = Παίχτηκαν όλοι οι γύροι.
tournament-ending-no_pairing = Έληξε πρόωρα, γιατί δεν έβγαιναν άλλα ζευγάρια χωρίς να ξαναπαίξουν δύο παίκτες μεταξύ τους.
tournament-ending-too_few = Έληξε πρόωρα, γιατί έμειναν λιγότεροι από δύο παίκτες.
tournament-ending-host = Ο διοργανωτής το σταμάτησε πρόωρα.
tournament-ending-operator = Ο διαχειριστής το σταμάτησε πρόωρα.
tournament-ending-idle = Έληξε, γιατί δεν γινόταν τίποτα για πολύ καιρό.
tournament-entrant-waiting = περιμένει να μπει
tournament-entrant-left = αποχώρησε
tournament-entrant-absent = απόσυρση: έλειψε δύο γύρους
tournament-entrant-removed = απόσυρση από τον διοργανωτή

entrant-about-round_robin = Όλοι παίζουν με όλους.
entrant-about-swiss = Όλοι παίζουν σε κάθε γύρο, με αντίπαλο που έχει περίπου τους ίδιους πόντους. Κανείς δεν αποκλείεται.
entrant-about-knockout = Ο νικητής κάθε ζευγαριού προχωρά, ώσπου να μείνει ένας.
entrant-join-ask = Ζήτα να μπεις
entrant-join-again = Μπες ξανά
entrant-join-back = Ζήτα να ξαναμπείς
entrant-join-late = Έχει αρχίσει, αλλά προλαβαίνεις να μπεις.
entrant-join-late-next = Έχει αρχίσει, αλλά προλαβαίνεις να μπεις. Θα παίξεις από τον επόμενο γύρο.
entrant-join-locked = Τώρα ο διοργανωτής αποφασίζει ποιος μπαίνει. Στο μεταξύ μπορείς να παρακολουθείς.
entrant-join-host = Εσύ το διοργανώνεις. Μπορείς και να παίξεις.
entrant-no_room = Το τουρνουά γέμισε και δεν μπαίνει κανείς άλλος.
entrant-no_room-knockout = Το νοκ άουτ άρχισε και δεν έμεινε θέση, οπότε δεν μπαίνει κανείς άλλος.
entrant-namesake = Το όνομα «{ $wanted }» υπάρχει ήδη εδώ, οπότε θα λέγεσαι «{ $name }». Αν το «{ $wanted }» είσαι εσύ από άλλη συσκευή, πες το στον διοργανωτή, για να μην περιμένει κανείς την παλιά.
entrant-watching = Παρακολουθείς
entrant-rename = Αλλαγή ονόματος
entrant-here =
    { $count ->
        [1] Είναι εδώ ένας παίκτης
       *[other] Είναι εδώ { $count } παίκτες
    }
entrant-bracket = Δες το δέντρο
entrant-screen = Μεγάλη οθόνη
entrant-place =
    Είσαι στη θέση { $place } από { $count }, με { $score ->
        [0.5] { $points } πόντο.
        [one] { $points } πόντο.
       *[other] { $points } πόντους.
    }
entrant-place-shared =
    Μοιράζεσαι τη θέση { $place } από { $count }, με { $score ->
        [0.5] { $points } πόντο.
        [one] { $points } πόντο.
       *[other] { $points } πόντους.
    }
entrant-finished = Τερμάτισες στη θέση { $place } από { $count }
entrant-finished-shared = Μοιράστηκες τη θέση { $place } από { $count }
entrant-champion = Κέρδισες το τουρνουά!
entrant-scored =
    { $score ->
        [0.5] Πήρες { $points } πόντο.
        [one] Πήρες { $points } πόντο.
       *[other] Πήρες { $points } πόντους.
    }
entrant-over = Το τουρνουά τελείωσε
entrant-cancelled = Το τουρνουά ακυρώθηκε

entrant-in-text = Άφησε τη σελίδα ανοιχτή. Το ταμπλό σου θα φανεί εδώ μόλις ξεκινήσει ο διοργανωτής.
entrant-waiting = Περιμένουμε να σε βάλει ο διοργανωτής
entrant-waiting-text = Άφησε τη σελίδα ανοιχτή. Θα αλλάξει μόλις σε βάλει.
entrant-left = Αποχώρησες από το τουρνουά
entrant-absent = Βγήκες από το τουρνουά
entrant-absent-text = Έλειψες δύο γύρους. Τα αποτελέσματά σου μένουν, και ο διοργανωτής μπορεί να σε ξαναβάλει.
entrant-back_in = Μπήκες ξανά!
entrant-removed = Ο διοργανωτής σε έβγαλε
entrant-removed-text = Μπορείς ακόμα να παρακολουθείς. Αν έγινε λάθος, πες το στον διοργανωτή.
entrant-unpaired = Δεν έχεις παρτίδα σε αυτόν τον γύρο
entrant-unpaired-next = Παίζεις από τον επόμενο γύρο.
entrant-bye-swiss = Έχεις ρεπό
entrant-bye-swiss-text = Ο αριθμός των παικτών είναι μονός. Το ρεπό σου μετράει ως νίκη.
entrant-bye-round_robin = Σε αυτόν τον γύρο κάνεις διάλειμμα
entrant-bye-round_robin-text = Όλοι κάνουν διάλειμμα με τη σειρά. Το διάλειμμα δεν δίνει πόντους.
entrant-bye-knockout = Έχεις ρεπό
entrant-bye-knockout-text = Περνάς κατευθείαν στον επόμενο γύρο.
entrant-real_board = Παίζεις σε αληθινό ταμπλό. Αντίπαλος: { $name }
entrant-real_board-text = Μετά πες το αποτέλεσμα στον διοργανωτή.
entrant-real_board-length =
    { $count ->
        [one] Παίξτε { $count } παρτίδα.
       *[other] Παίξτε { $count } παρτίδες, ξεκινώντας εναλλάξ.
    }
entrant-real_board-first = Είσαι στο ταμπλό { $board } και ξεκινάς εσύ.
entrant-real_board-second = Είσαι στο ταμπλό { $board }. Ξεκινά: { $name }.
entrant-playing = Αντίπαλός σου: { $name }
entrant-playing-text = Η επόμενη παρτίδα σου θα φανεί εδώ σε λίγο.
entrant-won = Κέρδισες! Αντίπαλος: { $name }
entrant-drew = Ισοπαλία. Αντίπαλος: { $name }
entrant-lost = Έχασες. Αντίπαλος: { $name }
entrant-won-by_lot = Κέρδισες στην κλήρωση
entrant-lost-by_lot = Κέρδισε στην κλήρωση: { $name }
entrant-by_lot = Εσύ και η άλλη πλευρά ({ $name }) είχατε ισοπαλία ακόμα και μετά τις επιπλέον παρτίδες, οπότε έγινε κλήρωση.
entrant-extra = Ήρθε ισοπαλία, οπότε η νίκη κρίνεται σε δύο επιπλέον παρτίδες. Αν μείνει ισοπαλία, γίνεται κλήρωση.
entrant-won-absent = { $name }: δεν έπαιξε, οπότε κερδίζεις
entrant-missed = Δεν έπαιξες σε αυτόν τον γύρο
entrant-entered = Αυτό το αποτέλεσμα το έγραψε ο διοργανωτής.
entrant-corrected = Ο διοργανωτής διόρθωσε αυτό το αποτέλεσμα.
entrant-through =
    { $stage ->
        [final] Πέρασες στον τελικό.
        [semi] Πέρασες στα ημιτελικά.
        [quarter] Πέρασες στα προημιτελικά.
       *[other] Πέρασες στον γύρο { $round }.
    }
entrant-out = Αποκλείστηκες από το νοκ άουτ
entrant-out-text = Αποκλείστηκες από το νοκ άουτ, αλλά μπορείς να μείνεις και να παρακολουθείς.
entrant-out-when =
    { $stage ->
        [final] Έχασες στον τελικό.
        [semi] Έχασες στα ημιτελικά.
        [quarter] Έχασες στα προημιτελικά.
       *[other] Έχασες στον γύρο { $round }.
    }
entrant-out-later = Μπορείς να μείνεις και να παρακολουθείς.
entrant-sits_out = Ο διοργανωτής σε αφήνει εκτός στον επόμενο γύρο.
entrant-score = Το σκορ: { $own }–{ $other }

entrant-next-paused = Ο διοργανωτής έβαλε το τουρνουά σε παύση. Τα ρολόγια δεν τρέχουν.
entrant-next-at = { $round } σε { $clock }
entrant-next-host =
    { $stage ->
        [final] Περιμένουμε τον διοργανωτή να ξεκινήσει τον τελικό.
        [semi] Περιμένουμε τον διοργανωτή να ξεκινήσει τα ημιτελικά.
        [quarter] Περιμένουμε τον διοργανωτή να ξεκινήσει τα προημιτελικά.
       *[other] Περιμένουμε τον διοργανωτή να ξεκινήσει τον γύρο { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] Ένα ταμπλό παίζει ακόμα.
       *[other] { $count } ταμπλό παίζουν ακόμα.
    }
entrant-next-stay = Το ταμπλό σου θα φανεί εδώ μόνο του, ακόμα κι αν παρακολουθείς άλλο.

entrant-begins = { $round }. Αντίπαλός σου: { $name }.
entrant-match = Παρτίδα { $number } από { $length }
entrant-so_far-ahead = Προηγείσαι { $own }–{ $other }
entrant-so_far-level = Ισοπαλία { $own }–{ $other }
entrant-so_far-behind = Είσαι πίσω, { $own }–{ $other }
entrant-last = Η τελευταία σου παρτίδα – { $result }
entrant-next_match = Η επόμενη παρτίδα αρχίζει σε λίγο.
entrant-back = Πίσω στη βαθμολογία

entrant-leave-ask-early = Φεύγεις από το τουρνουά; Το όνομά σου θα βγει από τη λίστα.
entrant-leave-ask-waiting = Φεύγεις από το τουρνουά; Το αίτημά σου προς τον διοργανωτή θα ακυρωθεί.
entrant-leave-ask-between = Φεύγεις από το τουρνουά; Δεν θα παίξεις άλλους γύρους. Τα αποτελέσματά σου ως τώρα μένουν.
entrant-leave-ask-playing = Φεύγεις από το τουρνουά; Θα χάσεις ό,τι μένει από αυτή την αναμέτρηση (αντίπαλος: { $name }) και δεν θα παίξεις άλλους γύρους.
entrant-leave-ask-knockout = Φεύγεις από το τουρνουά; Θα χάσεις τη θέση σου στο νοκ άουτ.
