quizzes-lead = Όλοι απαντούν σε κάθε γρίφο κι εσύ βλέπεις ποιος βρήκε τι.
quizzes-make = Φτιάξε κουίζ
quizzes-paste = Επικόλλησε νέα λίστα
quizzes-pack-missing = Αυτό το πακέτο διαγράφηκε ή ανήκει σε άλλον. Διάλεξε άλλο.
quizzes-go-host = Ζωντανά τώρα
quizzes-go-host-hint = Όλοι μαζί, με μεγάλη οθόνη
quizzes-go-own = Βάλε για το σπίτι
quizzes-go-own-hint = Με σύνδεσμο, στον ρυθμό τους
quizzes-settings = Ρυθμίσεις και λίστα τάξης
quizzes-group-all = Κάθε κουίζ
quizzes-group-host = Ζωντανά
quizzes-group-own = Για το σπίτι
quizzes-group-people = Ποιοι συμμετέχουν
quizzes-name = Όνομα του κουίζ
quizzes-name-usual = Κουίζ: { $pack }
quizzes-count = Πόσοι γρίφοι
quizzes-count-usual = Αυτόματα
quizzes-shuffled = Τυχαία επιλογή γρίφων
quizzes-strict = Με σωστούς τόνους
quizzes-seconds = Δευτερόλεπτα ανά γρίφο
quizzes-closes_at = Ώρα λήξης
quizzes-own_order = Άλλη σειρά για κάθε μαθητή
quizzes-names = Λίστα τάξης, ένα όνομα ανά γραμμή
quizzes-names-hint = Οι μαθητές διαλέγουν από εδώ το όνομά τους κι εσύ βλέπεις ποιοι δεν άρχισαν. Τη διαβάζει όποιος έχει τον σύνδεσμο.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [1] Ένα όνομα: { $first }
       *[other] { $count } ονόματα: { $first }
    }
quizzes-names-many = { $count } ονόματα: { $first } …
quizzes-mine = Τα κουίζ μου
quizzes-empty = Δεν έχεις κουίζ ακόμα. Φτιάξε ένα παραπάνω και η αναφορά του θα φυλαχτεί εδώ.
quizzes-dates = Δημιουργία: { $made }. Φυλάγεται έως { $end }.

show-answer = Η απάντηση είναι…
show-share = { $part } από { $whole }
show-done = Έπαιξαν: { $figure }
show-solved = Το έλυσαν: { $figure }
show-finished = Τελείωσαν: { $figure }
show-gain = +{ $gain }
show-runners_up = Έπαιξαν επίσης πολύ καλά: { $names }
show-level = και { $count } ακόμα με σκορ { $points }
show-thanks = Ευχαριστούμε που παίξατε
show-own_pace = Μπες και παίξε με τον ρυθμό σου.
show-closed = Αυτό το κουίζ έκλεισε.
show-early = Δεν έχει μπει κανείς ακόμα. Να ξεκινήσει παρ' όλα αυτά ο πρώτος γρίφος και ο χρόνος του;
show-reveal = Δείξε τη λύση
show-next = Επόμενος γρίφος
show-podium = Δείξε τους νικητές
show-report = Άνοιξε την αναφορά
show-report-hint = Η αναφορά έχει τους βαθμούς όλων: κλείσε πρώτα τον προβολέα.

desk-stranger = Αυτή η σελίδα είναι για τον διοργανωτή του κουίζ
desk-stranger-text = Αν το κουίζ είναι δικό σου, άνοιξέ το στον φυλλομετρητή όπου το έφτιαξες, συνδέσου ή χρησιμοποίησε τον σύνδεσμο ανάκτησης.
desk-stranger-join = Πάρε μέρος στο κουίζ
desk-gone-text = Διαγράφηκε ή έληξε.
desk-made = Δημιουργία: { $date }
desk-private = Αυτή η σελίδα είναι για σένα. Στον προβολέα δείξε τη μεγάλη οθόνη.
desk-link = Σύνδεσμος του κουίζ
desk-pace-host = Ζωντανά
desk-pace-own = Για το σπίτι
desk-status-host-open = Δεν άρχισε
desk-status-host-playing = Σε εξέλιξη
desk-status-host-finished = Τελείωσε
desk-status-own-playing = Ανοιχτό
desk-status-own-finished = Κλειστό
desk-progress-nobody = Δεν έχει μπει κανείς ακόμα
desk-progress-unused = Δεν πήρε μέρος κανείς
desk-progress-own = Τελείωσαν: { $done } από { $count }
desk-progress-solving = Γρίφος { $round } από { $rounds }. Έπαιξαν: { $done } από { $count }
desk-progress-answer = Γρίφος { $round } από { $rounds }: φαίνεται η απάντηση
desk-progress-over =
    { $count ->
        [1] Πήρε μέρος ένα άτομο
       *[other] Πήραν μέρος { $count } άτομα
    }
desk-closes = Κλείνει: { $time }
desk-closing = Όρισε ώρα λήξης
desk-closing-hint = Στη ζώνη ώρας αυτής της συσκευής. Όποιος παίζει ακόμα τότε σταματά.
desk-closing-never = Χωρίς ώρα λήξης
desk-reopen = Άνοιξε ξανά
desk-reopen-hint = Θα μπορούν να το κάνουν όσοι δεν άρχισαν. Άφησέ το κενό αν δεν θέλεις ώρα λήξης.
desk-locked-hint = Δεν μπαίνει κανείς άλλος. Όσοι μπήκαν συνεχίζουν.
desk-end-host-ask = Να λήξει τώρα το κουίζ; Οι υπόλοιποι γρίφοι δεν θα παιχτούν, και αυτό δεν αναιρείται.
desk-end-own = Κλείσε τώρα
desk-end-own-ask = Να κλείσει τώρα το κουίζ; Όποιος παίζει ακόμα θα σταματήσει και θα χρειαστεί νέα προσπάθεια για να τελειώσει.
desk-expires = Αυτό το κουίζ θα διαγραφεί μαζί με τα ονόματα, τις απαντήσεις και τους βαθμούς του: { $date }.
desk-delete = Διαγραφή κουίζ
desk-delete-ask =
    { $count ->
        [1] Να διαγραφεί το κουίζ; Το όνομα, οι απαντήσεις και οι βαθμοί ενός μαθητή θα χαθούν οριστικά.
       *[other] Να διαγραφεί το κουίζ; Τα ονόματα, οι απαντήσεις και οι βαθμοί { $count } μαθητών θα χαθούν οριστικά.
    }
desk-delete-ask-unused = Να διαγραφεί το κουίζ; Ο σύνδεσμος και ο κωδικός του θα πάψουν να ισχύουν.

person-add = Νέο όνομα
person-unlist = Αφαίρεση από τη λίστα
person-allow_retry = Δώσε νέα προσπάθεια
person-allow_retry-hint = Οι βαθμοί μένουν ώσπου να ξαναρχίσει, και τότε αντικαθίστανται.
person-may_retry = Επιτρέπεται νέα προσπάθεια. Αυτοί οι βαθμοί μένουν ώσπου να την αρχίσει.
person-move = Μεταφορά σε νέα συσκευή
person-move-hint = Συνεχίζει από εκεί που έμεινε, με τους ίδιους βαθμούς.
person-move-lead = Μόνο για ένα άτομο: { $name }. Όποιος το χρησιμοποιήσει συνεχίζει αυτή την προσπάθεια. Ισχύει μία φορά.
person-move-code = Κωδικός μεταφοράς
person-move-link = Σύνδεσμος για τη νέα συσκευή
person-remove = Αφαίρεση
person-remove-ask-joined = { $name }: να αφαιρεθεί; Οι απαντήσεις και οι βαθμοί θα χαθούν. Θα μπορεί να ξαναμπεί, εκτός αν κλειδώσεις το κουίζ.
person-remove-ask-listed = { $name }: να αφαιρεθεί; Οι απαντήσεις και οι βαθμοί θα χαθούν, και το όνομα θα είναι πάλι ελεύθερο.

report-title = Αναφορά
report-empty = Μοιράσου τον σύνδεσμο ή τον κωδικό. Όσοι μπαίνουν θα φαίνονται εδώ.
report-uncover = Δείξε απαντήσεις και βαθμούς
report-register = Πάτα ένα όνομα για μετονομασία ή αφαίρεση.
report-totals-started = Άρχισαν: { $figure }
report-totals-finished = Τελείωσαν: { $figure }
report-totals-mean =
    { $count ->
        [one] { $figure } πόντος κατά μέσο όρο
       *[other] { $figure } πόντοι κατά μέσο όρο
    }
report-absent = Δεν άρχισαν: { $names }
report-absent-more = Δεν άρχισαν: { $names } και { $count } ακόμα
report-revise =
    { $count ->
        [1] Νέο κουίζ με τον πιο δύσκολο
       *[other] Νέο κουίζ με τους { $count } πιο δύσκολους
    }
report-revision = { $name }: τα δύσκολα
report-print = Εκτύπωση
report-csv = CSV
report-xlsx = Excel
report-hardest = Πρώτα οι δύσκολοι
report-number = Αρ. { $number }
report-outcome = Το έλυσαν: { $solved } από { $played }. Μέσος όρος: { $points }
report-outcome-none = Δεν τον έπαιξε κανείς
report-pupils =
    { $count ->
        [one] { $count } μαθητής
       *[other] { $count } μαθητές
    }
report-more_mistakes = Ο πίνακας έχει { $count } ακόμα.
report-grid = Ποιος βρήκε τι
report-grid-hint = Πρώτα είναι οι πιο δύσκολοι γρίφοι. Πάτα ένα όνομα για μετονομασία, αφαίρεση, νέα προσπάθεια ή μεταφορά σε νέα συσκευή.
report-rows = Μαθητές
report-columns = Γρίφοι
report-find = Βρες μαθητή
report-not_found = Κανείς δεν έχει αυτό το όνομα.
report-pupil = Όνομα
report-total = Σύνολο
report-failed = Άλυτος
report-passed = Πάσο
report-not_started = Δεν άρχισε
report-playing = παίζει
report-unfinished = δεν τελείωσε
report-attempt = { $attempt }η προσπάθεια
report-solved_by = Το έλυσαν
report-mean = Μέσος όρος
