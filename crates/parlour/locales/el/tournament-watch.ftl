watch-round = Γύρος { $round }
watch-round-short = Γ{ $round }
watch-round-quarter = Προημιτελικά
watch-round-semi = Ημιτελικά
watch-round-final = Τελικός
watch-place = { $round }, ταμπλό { $board }
watch-pairings = Ποιος με ποιον
watch-board = Ταμπλό { $board }
watch-board-playing = παίζεται
watch-board-real_board = σε αληθινό ταμπλό
watch-board-stopped = δεν τελείωσε
watch-bye-swiss = έχει ρεπό
watch-bye-knockout = έχει ρεπό
watch-bye-round_robin = κάνει διάλειμμα
watch-match_of = παρτίδα { $number } από { $length }
watch-forfeited-illegal_move = μηδενισμός: αντικανονική κίνηση
watch-forfeited-crashed = μηδενισμός: βλάβη
watch-forfeited-timeout = μηδενισμός: άργησε πολύ
watch-forfeit =
    { $count ->
        [1] με μηδενισμό
       *[other] δεν έπαιξε κανείς
    }
watch-extra = επιπλέον παρτίδες λόγω ισοπαλίας
watch-by_lot = με κλήρωση
watch-corrected = διορθώθηκε
watch-entered = το έγραψε ο διοργανωτής
watch-winner = (κέρδισε)

watch-way-live = Δες
watch-way-replay = Επανάληψη
watch-way-matches = Παρτίδες
watch-way-label = { $way }: ταμπλό { $board }
watch-loading = Ψάχνουμε τις παρτίδες…
watch-match = Παρτίδα { $number }
watch-match-extra = Επιπλέον παρτίδα { $number }
watch-matches-hint = Διάλεξε μια παρτίδα για να τη δεις. Πρώτα γράφονται οι πόντοι της πλευράς «{ $name }».

watch-column-place = Θέση
watch-column-name = Όνομα
watch-column-points = Πόντοι
watch-column-record = Νίκες, ισοπ., ήττες
watch-column-reach = Πορεία
watch-reach-in = Συνεχίζει
watch-reach-out =
    { $stage ->
        [final] Έχασε στον τελικό
        [semi] Έχασε στα ημιτελικά
        [quarter] Έχασε στα προημιτελικά
       *[other] Έχασε στον γύρο { $round }
    }
watch-reach-champion = Πρώτη θέση
watch-reach-unbeaten = Έμεινε ως το τέλος
watch-record-wins =
    { $count ->
        [one] { $count } νίκη
       *[other] { $count } νίκες
    }
watch-record-draws =
    { $count ->
        [one] { $count } ισοπαλία
       *[other] { $count } ισοπαλίες
    }
watch-record-losses =
    { $count ->
        [one] { $count } ήττα
       *[other] { $count } ήττες
    }
watch-record-byes =
    { $count ->
        [one] { $count } ρεπό
       *[other] { $count } ρεπό
    }
watch-kind-computer = επίπεδο { $level }
watch-kind-real_board = αληθινό ταμπλό
watch-sits_out = εκτός στον επόμενο
watch-ties =
    { $count ->
        [1] Κριτήριο ισοβαθμίας: { $first }
        [2] Κριτήρια ισοβαθμίας: { $first }, μετά { $second }
       *[other] Κριτήρια ισοβαθμίας: { $first }, μετά { $second }, μετά { $third }
    }
watch-tie-own = Εσύ έχεις { $value }.
tie-buchholz_cut_1-means = { $term }: οι πόντοι όλων των αντιπάλων σου, εκτός από έναν γύρο: έναν που δεν έπαιξες ή, αλλιώς, τον χαμηλότερο.
tie-buchholz-means = { $term }: οι πόντοι όλων των αντιπάλων σου.
tie-sonneborn_berger-means = { $term }: οι πόντοι κάθε αντιπάλου επί τους πόντους που του πήρες.
tie-direct-means = { $term }: οι πόντοι που πήρες από όσους ισοβαθμούν μαζί σου, αν έχετε παίξει όλοι μεταξύ σας.
watch-counting = Πώς βγαίνουν οι θέσεις
watch-counting-swiss-1 = Η νίκη (+) δίνει 1 πόντο, η ισοπαλία (=) ½ και η ήττα (−) 0. Στην ισοβαθμία μετράνε αυτά τα κριτήρια με τη σειρά, και αν δεν βγει διαφορά, η θέση μοιράζεται.
watch-counting-swiss-2 = Το ρεπό αξίζει όσο μια νίκη. Όποιος δεν έρθει μηδενίζεται, και κερδίζει ο αντίπαλός του. Όποιος λείψει δύο γύρους αποσύρεται. Ο γύρος που μένεις εκτός δεν δίνει πόντους.
watch-counting-swiss-3 = Στα κριτήρια ισοβαθμίας, ο γύρος που δεν έπαιξες μετράει σαν να είχες αντίπαλο με τους δικούς σου πόντους, και οι γύροι που ένας αντίπαλος δεν έπαιξε στο τέλος μετράνε ως ισοπαλίες του.
watch-counting-round_robin-1 = Η νίκη (+) δίνει 1 πόντο, η ισοπαλία (=) ½ και η ήττα (−) 0. Στην ισοβαθμία μετράνε αυτά τα κριτήρια με τη σειρά, και αν δεν βγει διαφορά, η θέση μοιράζεται.
watch-counting-round_robin-2 = Με μονό αριθμό παικτών, ο καθένας κάνει διάλειμμα για έναν γύρο, χωρίς πόντους. Όποιος δεν έρθει μηδενίζεται, και αυτό μετράει σαν να παίχτηκε η παρτίδα. Όποιος λείψει δύο γύρους αποσύρεται.
watch-counting-knockout-1 = Όσο πιο μακριά φτάνεις, τόσο πιο ψηλή η θέση σου, όποια κι αν είναι τα σκορ. Όσοι αποκλείονται στον ίδιο γύρο μοιράζονται μία θέση.
watch-counting-knockout-2 = Το ισόπαλο ζευγάρι παίζει δύο επιπλέον παρτίδες και μετά γίνεται κλήρωση. Το ρεπό οδηγεί στον επόμενο γύρο, χωρίς πόντους. Όποιος δεν έρθει μηδενίζεται.

watch-title = Αποτελέσματα: { $name }
watch-back = Πίσω στο τουρνουά
watch-own-page = Πίσω στη σελίδα σου
watch-own-match = Η παρτίδα σου άρχισε
watch-results = Αποτελέσματα
watch-print = Εκτύπωση
watch-csv-standings = Βαθμολογία (CSV)
watch-csv-pairings = Ζευγάρια (CSV)
watch-unstarted = Τα αποτελέσματα θα φανούν εδώ μόλις αρχίσει ο πρώτος γύρος.
watch-bracket = Δέντρο
watch-cell = Γύρος { $round }, { $name } – { $other }
watch-cell-alone = Γύρος { $round }, { $name }
watch-cell-missed = Γύρος { $round }, { $name }, χωρίς παρτίδα
watch-mark-bye = ρεπό
watch-mark-forfeit = Μ
watch-key-swiss = Κάθε γύρος δείχνει τον αριθμό του αντιπάλου και τους πόντους που κερδήθηκαν από αυτόν.
watch-key-round_robin = Κάθε γραμμή δείχνει τους πόντους που κερδήθηκαν από κάθε αντίπαλο, κάτω από τον αριθμό του.
watch-key-knockout = Πάτα ένα ζευγάρι για τις επαναλήψεις του.
watch-key-1 = Πάτα ένα αποτέλεσμα για την επανάληψη.
watch-key-2 = × πρώτη κίνηση, ○ δεύτερη κίνηση, Μ μηδενισμός, * διορθώθηκε, … παίζεται, – δεν παίχτηκε.
watch-corrections = Διορθώσεις
watch-correction = { $name } – { $other }: ο διοργανωτής άλλαξε το { $from } σε { $to }.

watch-wall = Τα ταμπλό του γύρου
watch-lead-none = Ποιος θα περάσει μπροστά;
watch-level =
    { $score ->
        [0.5] και { $count } ακόμα με { $points } πόντο
        [one] και { $count } ακόμα με { $points } πόντο
       *[other] και { $count } ακόμα με { $points } πόντους
    }
watch-section = Μέρος { $section } από { $sections }
watch-next = Μετά: { $round }
watch-in_play =
    { $count ->
        [1] Ένα ταμπλό παίζει ακόμα.
       *[other] Παίζουν { $count } από τα { $all } ταμπλό.
    }
watch-in_play-all = Παίζουν και τα { $count } ταμπλό.
watch-in_play-both = Παίζουν και τα δύο ταμπλό.
watch-rests-swiss = Έχει ρεπό: { $names }.
watch-rests-round_robin =
    { $count ->
        [1] Σε αυτόν τον γύρο κάνει διάλειμμα: { $names }.
       *[other] Σε αυτόν τον γύρο κάνουν διάλειμμα: { $names }.
    }
watch-rests-knockout =
    { $count ->
        [1] Έχει ρεπό: { $names }.
       *[other] Έχουν ρεπό: { $names }.
    }
watch-rests-many = { $count } παίκτες έχουν ρεπό.
watch-lot-news = { $name } – { $other }: ισοπαλία. Κέρδισε στην κλήρωση: { $name }.
watch-lot-many = { $count } ισόπαλα ζευγάρια κρίθηκαν με κλήρωση.
watch-crowded =
    { $count ->
        [1] Ένα άτομο ακόμα είναι στη θέση { $place }.
       *[other] { $count } ακόμα είναι στη θέση { $place }.
    }
watch-by_tie_break = Όσους είχαν ίδιους πόντους τους χώρισαν τα κριτήρια ισοβαθμίας.
watch-no_results = Τελείωσε πριν πάρει κανείς πόντους
