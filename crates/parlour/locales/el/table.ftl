new-computer = Παίξε με υπολογιστή
new-level = Επίπεδο υπολογιστή
new-level-1 = Αρχάριος
new-level-2 = Εύκολος
new-level-3 = Μέτριος
new-level-4 = Δυνατός
new-level-5 = Άσος
new-level-beaten = νικήθηκε
new-alone = Παίξε
new-friend = Κάλεσε φίλους
new-local = Στην ίδια συσκευή
new-more = Άλλες επιλογές
new-second = Να ξεκινήσει ο αντίπαλος
new-players = Παίκτες
new-game = Ποιο παιχνίδι;
new-name = Ή κάλεσε παίκτη με το όνομά του
new-invite = Κάλεσε
new-aim-player = Πρόσκληση: { $name }
new-aim-listed = Άνοιξε στο σαλόνι
new-clock = Χρόνος ανά κίνηση
new-no_clock = Χωρίς όριο
new-total = Σκακιστικό ρολόι
new-no_total = Χωρίς

terms-rated = Με αξιολόγηση
terms-ratable = Αξιολόγηση μεταξύ λογαριασμών
terms-listed = Ανοιχτή στο σαλόνι
terms-clock = { $time } ανά κίνηση
terms-total = { $time } ανά παίκτη
terms-increment = { $time } + { $more } ανά κίνηση
terms-opening = Από έτοιμη θέση
terms-hosted = Πάρτι
terms-quiz = Κουίζ
terms-tournament = Τουρνουά, γύρος { $round }
terms-practice = Εξάσκηση
series-wins =
    { $count ->
        [one] { $count } νίκη
       *[other] { $count } νίκες
    }
series-draws =
    { $count ->
        [one] { $count } ισοπαλία ως τώρα
       *[other] { $count } ισοπαλίες ως τώρα
    }
countdown-label = Χρόνος που μένει

seat-list = Παίκτες
seat-open = Κενή θέση
seat-kept = Κρατημένη: { $name }
seat-number = Θέση { $number }
seat-left = { $name } (έφυγε)
seat-moved = { $name } (παλιά θέση)
seat-you = εσύ
seat-level = επίπεδο { $level }
seat-members =
    { $count ->
        [one] { $count } παίκτης
       *[other] { $count } παίκτες
    }
seat-leads = προηγείται
seat-to_act = έχει σειρά

status-loading = Ψάχνουμε το τραπέζι…
status-waiting = Περιμένουμε να μπει κάποιος
status-waiting_for = Σε αναμονή: { $names }
status-invited = Πρόσκληση για παιχνίδι: { $names }
status-seat_free = Υπάρχει κενή θέση
status-their_turn = Παίζει: { $name }
status-captains_turn = Παίζει: { $name } ({ $captain })
status-gathering = Περιμένουμε να ξεκινήσει ο διοργανωτής
status-between = Περιμένουμε τον διοργανωτή
status-thinking = Ο υπολογιστής σκέφτεται…
status-you_win = Κέρδισες!
status-wins = Κέρδισε: { $name }
status-wins-team = Νικήτρια ομάδα: { $name }
status-draw = Ισοπαλία
status-tie = Ισοπαλία: { $names }
status-tie-many = Ισοπαλία με { $count } νικητές
status-cancelled = Αυτή η παρτίδα ακυρώθηκε
status-called_off = Ο διοργανωτής σταμάτησε την παρτίδα
status-paused = Ο διοργανωτής έβαλε το τουρνουά σε παύση
status-by-resignation = { $result } (με εγκατάλειψη)
status-by-resignation-hosted = { $result } (δεν έμεινε άλλος στο παιχνίδι)
status-by-forfeit-illegal_move = { $result } (με μηδενισμό: το πρόγραμμα που έχασε έκανε αντικανονική κίνηση)
status-by-forfeit-crashed = { $result } (με μηδενισμό: το πρόγραμμα που έχασε έπαθε βλάβη)
status-by-forfeit-timeout = { $result } (με μηδενισμό: το πρόγραμμα που έχασε άργησε πολύ)
status-by-timeout = { $result } (από χρόνο)
status-by-abandoned = { $result } (η παρτίδα έμεινε στη μέση)
status-by-agreement = { $result } (με συμφωνία)
status-by-too_long = { $result } (η παρτίδα έφτασε το όριο διάρκειας)
status-declined = { $name }: αρνήθηκε την πρόσκληση
status-expired = Αυτή η παρτίδα έληξε πριν αρχίσει
status-tab = ● Σειρά σου · { $game }

notice-joined = Μπήκε: { $name }.
notice-joined-team = { $name }: μπήκε νέο μέλος.
notice-paused = Τα ρολόγια σταμάτησαν.
notice-resumed = Τα ρολόγια τρέχουν ξανά.
notice-started = Η παρτίδα άρχισε.
notice-resigned = { $name }: εγκατέλειψε.
notice-resigned-hosted = { $name }: βγήκε από το παιχνίδι.
notice-forfeited-illegal_move = { $name }: μηδενίστηκε, γιατί το πρόγραμμα έκανε αντικανονική κίνηση.
notice-forfeited-crashed = { $name }: μηδενίστηκε, γιατί το πρόγραμμα έπαθε βλάβη.
notice-forfeited-timeout = { $name }: μηδενίστηκε, γιατί το πρόγραμμα άργησε πολύ.
notice-cancelled = Η παρτίδα ακυρώθηκε.
notice-timed_out = { $name }: τέλος χρόνου.
notice-abandoned = { $name }: άφησε την παρτίδα στη μέση.
notice-declined = { $name }: αρνήθηκε.
notice-cancel_offered = { $name }: προτείνει να ακυρωθεί η παρτίδα.
notice-draw_offered = { $name }: προτείνει ισοπαλία.
notice-take_back_offered = { $name }: ζητά να πάρει πίσω μια κίνηση.
notice-offer_declined-take_back = { $name }: δεν δέχτηκε να παρθεί πίσω η κίνηση.
notice-offer_declined-draw = { $name }: αρνήθηκε την ισοπαλία.
notice-offer_declined-cancel = { $name }: αρνήθηκε την ακύρωση.
notice-offer_withdrawn-take_back = { $name }: δεν ζητά πια να πάρει πίσω κίνηση.
notice-offer_withdrawn-draw = { $name }: απέσυρε την πρόταση για ισοπαλία.
notice-offer_withdrawn-cancel = { $name }: απέσυρε την πρόταση για ακύρωση.
notice-taken_back = Μια κίνηση πάρθηκε πίσω.
notice-undone = Ο διοργανωτής γύρισε ένα βήμα πίσω.
notice-draw_agreed = Συμφωνήθηκε ισοπαλία.
notice-stopped = Η παρτίδα σταμάτησε.
notice-expired = Ο χρόνος για συμμετοχή τελείωσε.
notice-rematch = Υπάρχει πρόταση για ρεβάνς.
notice-unlisted = Ο διαχειριστής έβγαλε την παρτίδα από το σαλόνι.
notice-rematch_withdrawn = Η πρόταση για ρεβάνς δεν ισχύει πια.

offer-withdraw = Απόσυρση
offer-take_back-make = Κίνηση πίσω
offer-take_back-mine = Ζήτησες να πάρεις πίσω την κίνησή σου.
offer-take_back-theirs = { $names }: αίτημα να παρθεί πίσω μια κίνηση.
offer-take_back-accept = Εντάξει
offer-draw-make = Πρόταση ισοπαλίας
offer-draw-make-ask = Προτείνεις ισοπαλία; Αν συμφωνήσουν όλοι, η παρτίδα τελειώνει.
offer-draw-mine = Πρότεινες ισοπαλία.
offer-draw-theirs = { $names }: πρόταση για ισοπαλία.
offer-draw-accept = Δέχομαι ισοπαλία
offer-draw-accept-ask = Δέχεσαι την ισοπαλία; Αν συμφωνήσουν όλοι, η παρτίδα τελειώνει.
offer-cancel-make = Πρόταση ακύρωσης
offer-cancel-make-ask = Προτείνεις ακύρωση; Αν δεν συμφωνήσουν όλοι, η παρτίδα συνεχίζεται.
offer-cancel-mine = Πρότεινες ακύρωση.
offer-cancel-theirs = { $names }: πρόταση για ακύρωση.
offer-cancel-accept = Δέχομαι ακύρωση
offer-cancel-accept-ask = Δέχεσαι την ακύρωση; Δεν κερδίζει κανείς και δεν αλλάζει καμία αξιολόγηση.

match-join = Πάρε θέση
match-leave = Φύγε από την ομάδα
match-watching = Παρακολουθείς.
match-rules = Πώς παίζεται
match-share = Μοιράσου
match-resign = Εγκατάλειψη
match-resign-ask = Εγκαταλείπεις; Θα χάσεις αυτή την παρτίδα.
match-cancel = Ακύρωση παρτίδας
match-cancel-ask = Να ακυρωθεί η παρτίδα; Δεν θα κερδίσει κανείς.
match-cancel-ask-open = Να ακυρωθεί η παρτίδα; Ο σύνδεσμός της θα πάψει να ισχύει.
match-resign-solo = Σταμάτα εδώ
match-resign-solo-ask = Σταματάς εδώ; Κρατάς τους πόντους σου και οι άλλοι γρίφοι δεν θα παιχτούν.
match-ways_out = Σταματάς;
match-accept = Δέχομαι
match-decline = Αρνούμαι
match-sign_in = Παίζεις εδώ; Συνδέσου
match-bot_awaited = Το { $command } έρχεται μόνο αν ξεκίνησε με { $option }.
match-keep-playing = Συνεχίζω
match-keep-open = Περιμένω κι άλλο
match-beaten = Νίκησες το επίπεδο { $level }!
match-beaten-all = Νίκησες το πιο δύσκολο επίπεδο!
match-next_level = Στο επόμενο επίπεδο
match-rematch = Ρεβάνς
match-rematch-solo = Παίξε ξανά
match-rematch-accept = Δέχομαι τη ρεβάνς
match-rematch-open = Πήγαινε στη ρεβάνς
match-repeats = Οι καινούργιοι γρίφοι τελείωσαν, οπότε κάποιοι ξαναπαίζονται.
match-replay = Επανάληψη
match-review = Επανάληψη και ανάλυση
match-other = Άλλα παιχνίδια
match-tournament = Πίσω στο τουρνουά
match-lost = Η σύνδεση χάθηκε. Επανασύνδεση…

share-title = Κάλεσε φίλους
share-watch = Κάλεσε θεατές
share-link = Σύνδεσμος της παρτίδας
share-copy = Αντιγραφή
share-copied = Αντιγράφηκε.
share-copy_by_hand = Ο σύνδεσμος είναι επιλεγμένος. Αντίγραψέ τον από εκεί.
share-code = Κωδικός δωματίου
share-qr = Κωδικός QR του συνδέσμου
share-address = Αν δεν ανοίγει στα κινητά, δοκίμασε
share-machine = Ο σύνδεσμος δουλεύει μόνο σε αυτόν τον υπολογιστή. Ο διαχειριστής του Parlour μπορεί να αφήσει κι άλλους να μπουν.
share-machine-far = Ο σύνδεσμος δουλεύει μόνο στον υπολογιστή όπου τρέχει το Parlour.
share-closed = Για την ώρα, οι σύνδεσμοι του Parlour δουλεύουν μόνο σε αυτόν τον υπολογιστή.
share-let_phones = Να μπαίνουν κινητά
share-firewall = Αν μετά το τείχος προστασίας ρωτήσει για το Parlour, διάλεξε «Να επιτρέπεται».
share-no_network = Αυτός ο υπολογιστής δεν είναι σε δίκτυο. Συνδέσου σε ένα Wi-Fi και ο σύνδεσμος θα ενημερωθεί.
share-network = Δουλεύει στο ίδιο δίκτυο, αλλά όχι από άλλα σπίτια.
share-direct = Δουλεύει στο ίδιο δίκτυο, και έξω από αυτό αν δεν το εμποδίζει τείχος προστασίας.
share-public = Όποιος έχει τον σύνδεσμο μπορεί να τον ανοίξει, από όπου ανοίγει αυτή η σελίδα.
share-no_devices = Δεν έχει συνδεθεί κανένα κινητό ακόμα.
share-devices =
    { $count ->
        [1] Συνδέθηκε μία συσκευή.
       *[other] Συνδέθηκαν { $count } συσκευές.
    }
