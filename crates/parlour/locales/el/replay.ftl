replay-moves = Κινήσεις
replay-start = Η αρχή
replay-first = Πρώτη κίνηση
replay-back = Πίσω
replay-forward = Μπροστά
replay-last = Τελευταία κίνηση
replay-play = Παίξε τις κινήσεις
replay-pause = Παύση

replay-title = Επανάληψη: { $game }
replay-match = Πίσω στην παρτίδα
replay-opening = Το άνοιγμα
replay-tournament = Πίσω στο τουρνουά
replay-cross_table = Πίνακας αγώνων
replay-download-sgf = Λήψη ως SGF
replay-download-txt = Λήψη των στηλών

replay-review-waiting = Ψάχνουμε για λάθη…
replay-review-flawless = Κανείς δεν έκανε λάθος.
replay-review-none = Δεν αποδείχτηκε κανένα λάθος.
replay-review-some =
    { $count ->
        [1] Αποδείχτηκε ένα λάθος.
       *[other] Αποδείχτηκαν { $count } λάθη.
    }
replay-review-doubts =
    { $count ->
        [1] Ο υπολογιστής αμφιβάλλει για μία κίνηση.
       *[other] Ο υπολογιστής αμφιβάλλει για { $count } κινήσεις.
    }
replay-review-slips =
    { $count ->
        [1] Μία αβλεψία έφερε την ήττα πιο γρήγορα.
       *[other] { $count } αβλεψίες έφεραν την ήττα πιο γρήγορα.
    }
replay-review-failed = Ο υπολογιστής δεν μπόρεσε να ψάξει για λάθη.
replay-mistake = Επόμενο λάθος
replay-turning_point = Κρίσιμη στιγμή

graph-label = Οι πιθανότητες μέσα στην παρτίδα
graph-key = Όσο πιο ψηλά, τόσο καλύτερα για την πλευρά «{ $name }».
graph-at = Κίνηση { $number }. { $outlook }
graph-at-start = Η αρχή. { $outlook }

lesson-proved = Σίγουρο
lesson-opinion = Γνώμη
lesson-mistake = Λάθος
lesson-doubt = Αμφίβολη
lesson-slip = Αβλεψία
lesson-threw-loss = Αυτό έκανε εύκολη τη νίκη για την άλλη πλευρά.
lesson-threw-win = Εδώ χάθηκε μια νίκη.
lesson-threw-draw = Εδώ χάθηκε μια ισοπαλία.
lesson-threw-opinion = Ο υπολογιστής πιστεύει ότι αυτό ήταν λάθος.
lesson-better-win = Καλύτερη κίνηση: { $cell }, που οδηγεί σε νίκη.
lesson-better-loss = Καλύτερη κίνηση: { $cell }, που αντέχει περισσότερο.
lesson-better-draw = Καλύτερη κίνηση: { $cell }, που κρατά την ισοπαλία.
lesson-better-open = Ο υπολογιστής θα έπαιζε { $cell }.
lesson-show-better = Δείξε την καλύτερη κίνηση
lesson-show-win = Δείξε τον δρόμο της νίκης
lesson-show-punishment = { $name }: δες πώς κερδίζει
lesson-show-draw = Δείξε το σωστό παιχνίδι
lesson-show-opinion = Δείξε μια πιθανή συνέχεια

outlook-waiting = Ο υπολογιστής δεν έχει εξετάσει ακόμα αυτή τη θέση.
outlook-taken_back = Αυτή η κίνηση πάρθηκε πίσω, οπότε δεν κρίνεται.
outlook-won = Κέρδισε: { $name }.
outlook-drawn = Έληξε με ισοπαλία.
outlook-win = Η πλευρά «{ $name }» μπορεί να κερδίσει, ό,τι κι αν κάνει η πλευρά «{ $other }».
outlook-draw = Με σωστό παιχνίδι βγαίνει ισοπαλία.
outlook-ahead = Ο υπολογιστής βλέπει μπροστά την πλευρά «{ $name }», με πιθανότητες περίπου { $percent } στις 100.
outlook-even = Ο υπολογιστής βλέπει τις πιθανότητες σχεδόν μοιρασμένες.

reason-missed_win = Εδώ χάθηκε νίκη σε μία κίνηση.
reason-missed_win-how = Η πλευρά «{ $name }» μπορούσε να κερδίσει αμέσως παίζοντας { $cell }.
reason-missed_block = Αυτή η κίνηση δεν έκοψε μια γραμμή.
reason-missed_block-how = Η πλευρά «{ $other }» απειλούσε να κερδίσει παίζοντας { $cell }, και τώρα μπορεί.
reason-gave_support = Αυτή η κίνηση έγινε σκαλοπάτι για μια νικηφόρα θέση.
reason-gave_support-how = Η πλευρά «{ $other }» μπορεί να ρίξει πούλι πάνω σε αυτό και να κερδίσει.
reason-allowed_win = Αυτή η κίνηση άφησε την άλλη πλευρά να κερδίσει αμέσως.
reason-allowed_win-how = Η πλευρά «{ $other }» κερδίζει αμέσως παίζοντας { $cell }.
reason-allowed_fork = Αυτή η κίνηση επέτρεψε διπλή απειλή.
reason-allowed_fork-how = Η πλευρά «{ $other }» μπορεί να παίξει { $cell } και μετά να κερδίσει με { $one } ή με { $two }.
reason-allowed_fork-stacked = Η πλευρά «{ $other }» μπορεί να παίξει { $cell }. Τότε η πλευρά «{ $name }» πρέπει να κόψει παίζοντας { $one }, και η πλευρά «{ $other }» κερδίζει από πάνω.
reason-missed_fork = Εδώ χάθηκε μια διπλή απειλή.
reason-missed_fork-how = Παίζοντας { $cell }, η πλευρά «{ $name }» θα κέρδιζε μετά με { $one } ή με { $two }.
reason-missed_fork-stacked = Μετά από { $cell }, η πλευρά «{ $other }» θα έπρεπε να κόψει παίζοντας { $one }, και η πλευρά «{ $name }» θα κέρδιζε από πάνω.
reason-allowed_threats = Αυτή η κίνηση οδήγησε σε παγίδα.
reason-allowed_threats-how = Η πλευρά «{ $other }» μπορεί να αρχίσει με { $cell }. Η πλευρά «{ $name }» πρέπει συνέχεια να κόβει, ώσπου η πλευρά «{ $other }» να έχει διπλή απειλή.
reason-missed_threats = Εδώ χάθηκε η ευκαιρία για παγίδα.
reason-missed_threats-how = Μετά από { $cell }, η πλευρά «{ $other }» πρέπει συνέχεια να κόβει, ώσπου η πλευρά «{ $name }» να έχει διπλή απειλή.
reason-spoiled_threat = Αυτή η κίνηση χάρισε μια νικηφόρα θέση.
reason-spoiled_threat-how = Η θέση πάνω από αυτό το πούλι θα συμπλήρωνε γραμμή για την πλευρά «{ $name }». Τώρα μπορεί να την πιάσει η πλευρά «{ $other }».
reason-allowed_forced_win = Αυτή η κίνηση έδωσε σίγουρη νίκη στην άλλη πλευρά.
reason-allowed_forced_win-how = Η πλευρά «{ $other }» μπορεί να αρχίσει με { $cell } και να κερδίσει, ό,τι κι αν κάνει η πλευρά «{ $name }».
reason-missed_forced_win = Εδώ ξέφυγε μια σίγουρη νίκη.
reason-missed_forced_win-how = Παίζοντας { $cell }, η πλευρά «{ $name }» θα κέρδιζε, ό,τι κι αν έκανε η πλευρά «{ $other }».
reason-ending-two_ways =
    { $turns ->
        [one] Με σωστό παιχνίδι, η πλευρά «{ $winner }» φτιάχνει διπλή απειλή και κερδίζει σε { $turns } κίνηση.
       *[other] Με σωστό παιχνίδι, η πλευρά «{ $winner }» φτιάχνει διπλή απειλή και κερδίζει σε { $turns } κινήσεις.
    }
reason-ending-no_safe_move =
    { $turns ->
        [one] Με σωστό παιχνίδι, η πλευρά «{ $loser }» ξεμένει από ασφαλείς κινήσεις και η πλευρά «{ $winner }» κερδίζει σε { $turns } κίνηση.
       *[other] Με σωστό παιχνίδι, η πλευρά «{ $loser }» ξεμένει από ασφαλείς κινήσεις και η πλευρά «{ $winner }» κερδίζει σε { $turns } κινήσεις.
    }

line-start = Κι αν…
line-better = { $name }: κι αν είχε παίξει { $cell };
line-first = { $name }: κι αν παίξει { $cell };
line-next = { $name }: μετά παίζει { $cell }.
line-won = Και κερδίζει.
line-drawn = Και βγαίνει ισοπαλία.
line-progress = Βήμα { $at } από { $count }. Αυτές οι κινήσεις είναι του υπολογιστή, όχι της παρτίδας.
line-leave = Πίσω στις αληθινές κινήσεις

replay-branch = Συνέχισε από εδώ
branch-start = Έναρξη
branch-before = Πριν από το λάθος
branch-before-opinion = Πριν από την κίνηση
branch-after = Μετά
branch-side = Η πλευρά σου
branch-as = Παίξε ως { $name }
