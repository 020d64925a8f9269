letter-confirmation-subject = Επιβεβαίωσε τη διεύθυνσή σου για το Parlour
letter-confirmation =
    Κάποιος έδωσε αυτή τη διεύθυνση σε έναν διακομιστή Parlour, για να μαθαίνει πότε είναι η σειρά του.
    Αν ήσουν εσύ, επιβεβαίωσέ την μέσα σε μία εβδομάδα:

    { $link }

    Αν όχι, αγνόησε αυτό το μέιλ. Σε διεύθυνση χωρίς επιβεβαίωση δεν στέλνεται τίποτε άλλο.

letter-reset-subject = Νέος κωδικός για το Parlour
letter-reset =
    Διάλεξε νέο κωδικό για τον λογαριασμό «{ $name }» μέσα σε μία ώρα:

    { $link }

    Αν δεν το ζήτησες εσύ, αγνόησε αυτό το μέιλ. Ο κωδικός σου μένει όπως είναι.

letter-match = { $game } ({ $names })

letter-invitation-subject = Πρόσκληση: { $match }
letter-invitation =
    { $name }: έχεις πρόσκληση για την παρτίδα «{ $match }».

    Απάντησε ναι ή όχι εδώ:
    { $link }

letter-turn-subject = Σειρά σου: { $match }
letter-turn = { $name }: είναι η σειρά σου στην παρτίδα «{ $match }».
letter-turn-round = Γύρος { $round } από { $rounds }: { $category }
letter-turn-runs_on = (η λέξη συνεχίζεται)
letter-turn-deadline = Ο χρόνος σου τελειώνει: { $time }.

letter-reminder-subject = Υπενθύμιση: οι παρτίδες σου στο Parlour
letter-reminder = { $name }: αυτές οι παρτίδες σου συνεχίζονται.
letter-reminder-own_turn = { $match } – σειρά σου
letter-reminder-their_turn = { $match } – σειρά του αντιπάλου
letter-reminder-more = Υπάρχουν κι άλλες εδώ: { $link }

letter-unsubscribe = Για να σταματήσουν αυτά τα μέιλ: { $link }
