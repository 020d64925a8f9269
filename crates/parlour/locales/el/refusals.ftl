problem-internal = Κάτι πήγε στραβά στον διακομιστή.
problem-database_unavailable = Ο διακομιστής έχει πολλή δουλειά. Δοκίμασε ξανά σε λίγο.
problem-database_damaged = Τα αποθηκευμένα παιχνίδια του διακομιστή έχουν βλάβη. Πες το στον διαχειριστή.
problem-disk_full = Ο διακομιστής δεν μπορεί να αποθηκεύσει τίποτα τώρα. Πες το στον διαχειριστή.
problem-server_full = Ο διακομιστής είναι γεμάτος. Δοκίμασε ξανά σε λίγο.
problem-crowded = Ο διακομιστής έχει πολλή δουλειά. Δοκίμασε ξανά σε λίγο.
problem-contended = Το έκαναν πάρα πολλοί μαζί. Δοκίμασε ξανά.
problem-too_often = Πάρα πολλές προσπάθειες στη σειρά. Περίμενε ένα λεπτό και δοκίμασε ξανά.
problem-too_much_at_once = Ο διακομιστής ετοιμάζει ακόμα αυτό που ζήτησες. Περίμενε λίγο.
problem-too_many_connections = Είναι ανοιχτές πάρα πολλές σελίδες του Parlour. Κλείσε μερικές και δοκίμασε ξανά.
problem-incomplete_body = Η σύνδεση είναι πολύ αργή ή κόπηκε. Δοκίμασε ξανά.
problem-body_too_large = Είναι πάρα πολλά για να σταλούν μαζί. Στείλε τα σε μικρότερα μέρη.
problem-unknown_route = Δεν υπάρχει τίποτα εδώ. Έλεγξε τον σύνδεσμο.

problem-wrong_method = Δεν πέτυχε. Ανανέωσε τη σελίδα και δοκίμασε ξανά.
problem-needs_websocket = Οι ζωντανές ενημερώσεις δεν περνούν από αυτό το δίκτυο.
problem-malformed_query = Δεν πέτυχε. Ανανέωσε τη σελίδα και δοκίμασε ξανά.
problem-malformed_body = Δεν πέτυχε. Έλεγξε τι έγραψες ή ανανέωσε τη σελίδα.
problem-malformed_action = Δεν πέτυχε. Έλεγξε τι έγραψες ή ανανέωσε τη σελίδα.
problem-invalid_key = Δεν πέτυχε. Ανανέωσε τη σελίδα και δοκίμασε ξανά.
problem-key_reused = Δεν πέτυχε. Ανανέωσε τη σελίδα και δοκίμασε ξανά.
problem-too_many_boards = Οι γρίφοι δεν μπόρεσαν να εμφανιστούν. Ανανέωσε τη σελίδα.

problem-invalid_name-blank_name = Γράψε πρώτα ένα όνομα.
problem-invalid_name-long_name = Ένα όνομα έχει το πολύ { $max } χαρακτήρες.
problem-invalid_name-control_in_name = Το όνομα έχει έναν κρυφό χαρακτήρα. Γράψε το ξανά.
problem-invalid_name-dots = Ένα όνομα δεν μπορεί να έχει μόνο τελείες.
problem-name_taken = Αυτό το όνομα είναι πιασμένο. Δοκίμασε άλλο.
problem-name_fixed = Το όνομα του λογαριασμού δεν αλλάζει. Μπορείς να αλλάξεις το ψευδώνυμό σου.
problem-no_token = Έχεις αποσυνδεθεί. Ανανέωσε τη σελίδα και συνδέσου ξανά.
problem-dead_token = Έχεις αποσυνδεθεί. Ανανέωσε τη σελίδα και συνδέσου ξανά.
problem-player_deleted = Αυτός ο παίκτης έχει διαγραφεί. Ανανέωσε τη σελίδα για μια νέα αρχή.
problem-foreign_origin = Το Parlour δεν δουλεύει από αυτή τη διεύθυνση. Άνοιξε τον δικό του σύνδεσμο.
problem-wrong_credentials = Λάθος όνομα ή κωδικός.
problem-wrong_password = Δεν είναι αυτός ο κωδικός σου.
problem-needs_password = Γράψε πρώτα τον κωδικό σου.
problem-password_length = Ο κωδικός έχει από { $min } έως { $max } χαρακτήρες.
problem-banned = Αυτός ο παίκτης έχει αποκλειστεί από τον διακομιστή.
problem-no_sign_up = Αυτός ο διακομιστής δεν δέχεται νέους λογαριασμούς. Ρώτα τον διαχειριστή.
problem-needs_account = Για αυτό χρειάζεσαι λογαριασμό. Κάνε πρώτα εγγραφή.
problem-guests_only = Έχεις λογαριασμό, οπότε συνδέσου με τον κωδικό σου.
problem-unknown_player = Δεν υπάρχει λογαριασμός με αυτό το όνομα. Για να παίξεις με επισκέπτη, στείλε σύνδεσμο.
problem-untranslated_language = Το Parlour δεν μιλά ακόμα αυτή τη γλώσσα.
problem-too_many_tokens = Έφτασες το όριο κλειδιών ({ $max }). Ανακάλεσε πρώτα ένα.
problem-unknown_token = Αυτό το κλειδί δεν υπάρχει πια.
problem-dead_link = Αυτός ο σύνδεσμος έληξε ή έχει χρησιμοποιηθεί.

problem-operator_only = Αυτό μπορεί να το κάνει μόνο ο διαχειριστής του Parlour.
problem-protected_operator = { $name }: ανήκει στους διαχειριστές, οπότε αυτό δεν γίνεται από εδώ.
problem-phones_fixed = Αυτό ορίστηκε όταν ξεκίνησε το Parlour.
problem-sign_up_fixed = Αυτό ορίστηκε όταν ξεκίνησε το Parlour.
problem-backup_failed = Το αντίγραφο ασφαλείας δεν έγινε. Δες αν ο δίσκος έχει χώρο.
problem-invalid_class_list-columns = Δεν είναι σαφές ποιες στήλες έχουν τα ονόματα. Γράψε «Όνομα» πάνω από τη σωστή ή επικόλλησε μόνο αυτήν.
problem-invalid_class_list-empty = Δεν υπάρχουν ονόματα εκεί μέσα.
problem-invalid_class_list-long = Δώσε το πολύ { $max } ονόματα κάθε φορά.
problem-rude_name = Αυτό το όνομα δεν επιτρέπεται εδώ. Αν είναι το αληθινό σου, μίλα με τον διαχειριστή.
problem-name_held = Το όνομά σου εδώ είναι «{ $name }». Μόνο ο διαχειριστής μπορεί να το αλλάξει.
problem-lobby_closed = Αυτός ο διακομιστής δεν έχει σαλόνι. Στείλε σύνδεσμο ή κωδικό δωματίου.

problem-no_mail = Αυτός ο διακομιστής δεν στέλνει μέιλ. Ρώτα τον διαχειριστή.
problem-invalid_email = Μια διεύθυνση μέιλ είναι κάπως έτσι: maria@example.org.
problem-needs_name_or_email = Γράψε το όνομα ή το μέιλ σου.
problem-nothing_to_confirm = Δεν έχεις διεύθυνση μέιλ που να θέλει επιβεβαίωση.
problem-confirmation_sent = Κάθε διεύθυνση παίρνει μία επιβεβαίωση τη μέρα. Κοίτα στα ανεπιθύμητα ή δοκίμασε ξανά αύριο.

problem-unknown_game = Αυτός ο διακομιστής δεν έχει αυτό το παιχνίδι.
problem-seat_count-exact =
    { $needed ->
        [one] Αυτό το παιχνίδι είναι για { $needed } παίκτη.
       *[other] Αυτό το παιχνίδι είναι για { $needed } παίκτες.
    }
problem-seat_count-range = Αυτό το παιχνίδι είναι για { $min } έως { $max } παίκτες ή ομάδες.
problem-seated_twice = Μπορείς να πάρεις μόνο μία θέση.
problem-already_seated = { $name }: κάθεται ήδη σε αυτό το τραπέζι. Κάλεσε κάποιον άλλον.
problem-invalid_clock-both = Διάλεξε χρόνο ανά κίνηση ή σκακιστικό ρολόι, όχι και τα δύο.
problem-invalid_clock-game = Αυτό το παιχνίδι δεν έχει σκακιστικό ρολόι. Διάλεξε χρόνο ανά κίνηση.
problem-invalid_clock-range = Το ρολόι δεν δέχεται αυτόν τον χρόνο. Διάλεξε άλλον.
problem-forfeit_needs_board = Τα προγράμματα παίζουν μόνο τα παιχνίδια με ταμπλό.
problem-invalid_opening = Το παιχνίδι δεν συνεχίζεται από αυτή τη θέση. Δοκίμασε μια προηγούμενη.
problem-invalid_opening-game = Αυτό το παιχνίδι ξεκινά πάντα από την αρχή.
problem-invalid_option = Δεν γίνεται παρτίδα με αυτές τις επιλογές. Έλεγξέ τες.
problem-invalid_option-range = Διάλεξε έναν αριθμό από { $min } έως { $max }.
problem-invalid_option-range-rows = Το ταμπλό έχει από { $min } έως { $max } γραμμές.
problem-invalid_option-range-cols = Το ταμπλό έχει από { $min } έως { $max } στήλες.
problem-invalid_option-range-line = Για τη νίκη χρειάζονται τουλάχιστον { $min } στη σειρά.
problem-invalid_option-range-rounds = Μια παρτίδα έχει από { $min } έως { $max } γύρους.
problem-invalid_option-range-vowel_price = Ένα φωνήεν μπορεί να κοστίζει από { $min } έως { $max } πόντους.
problem-invalid_option-long_line = Σε αυτό το ταμπλό χωράνε μόνο { $max } στη σειρά. Ζήτα λιγότερα ή μεγάλωσε το ταμπλό.
problem-invalid_option-wedge_count = Ο τροχός έχει από { $min } έως { $max } φέτες.
problem-invalid_option-wedge = Μια φέτα γράφει «Χρεοκοπία», «Χάνεις σειρά» ή έως { $max } πόντους.
problem-invalid_option-language = Δεν παίζονται ακόμα γρίφοι σε αυτή τη γλώσσα.
problem-invalid_option-small_pack =
    { $needed ->
        [one] Η παρτίδα θέλει { $needed } γρίφο και το πακέτο έχει { $count }. Πρόσθεσε γρίφους.
       *[other] Η παρτίδα θέλει { $needed } γρίφους και το πακέτο έχει μόνο { $count }. Παίξε λιγότερους γύρους ή πρόσθεσε γρίφους.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [one] Η παρτίδα θέλει { $needed } γρίφο και έχει { $count }. Πρόσθεσε γρίφους.
       *[other] Η παρτίδα θέλει { $needed } γρίφους και έχει μόνο { $count }. Παίξε λιγότερους γύρους ή πρόσθεσε γρίφους.
    }
problem-invalid_option-puzzle = Ένας από τους γρίφους δεν μπορεί να παιχτεί.
problem-invalid_option-no_built_in_pack = Το Parlour δεν έχει γρίφους σε αυτή τη γλώσσα. Πρόσθεσε τους δικούς σου.
problem-invalid_option-unknown_pack = Αυτό το πακέτο δεν είναι εδώ. Διάλεξε άλλο.
problem-invalid_option-foreign_pack = Αυτό το πακέτο δεν είναι δικό σου. Διάλεξε άλλο.
problem-invalid_option-pack_language = Αυτό το πακέτο είναι σε άλλη γλώσσα.
problem-too_many_matches = Έφτασες το όριο ανοιχτών παρτίδων ({ $max }). Τελείωσε πρώτα μία.
problem-too_many_computer_matches = Έφτασες το όριο παρτίδων μεταξύ υπολογιστών ({ $max }). Περίμενε να τελειώσει μία ή ακύρωσέ την.
problem-too_many_invitations = Αυτός ο παίκτης δεν έχει απαντήσει στις προσκλήσεις σου ({ $max }). Περίμενε ή ακύρωσε μία.
problem-invitations_full = Αυτός ο παίκτης έχει πάρα πολλές προσκλήσεις. Στείλε καλύτερα σύνδεσμο.

problem-unknown_match = Αυτή η παρτίδα δεν είναι εδώ. Έλεγξε τον σύνδεσμο.
problem-unknown_code = Αυτός ο κωδικός δεν οδηγεί πουθενά τώρα. Έλεγξε τα πέντε λατινικά γράμματα.
problem-match_full = Κάποιος άλλος πήρε την τελευταία θέση. Μπορείς να παρακολουθείς.
problem-seat_taken = Αυτή η θέση δεν είναι πια ελεύθερη.
problem-invalid_seat = Αυτή η θέση δεν υπάρχει πια. Διάλεξε άλλη.
problem-locked = Ο διοργανωτής κλείδωσε το δωμάτιο.
problem-removed = Ο διοργανωτής σε έβγαλε από το δωμάτιο.
problem-not_invited = Δεν έχεις πρόσκληση για αυτή την παρτίδα.
problem-no_seat = Αυτή την παρτίδα μόνο την παρακολουθείς.
problem-not_your_seat = Αυτή η θέση είναι άλλου.
problem-last_in_seat = Δεν θα έμενε κανείς στη θέση σου. Πάτα «Εγκατάλειψη».
problem-players_only = Αυτό μπορούν να το κάνουν μόνο όσοι παίζουν.
problem-joined_late = Μπήκες στη μέση του παιχνιδιού, οπότε αποφασίζει η υπόλοιπη ομάδα σου.

problem-not_started = Η παρτίδα δεν άρχισε ακόμα.
problem-started = Η παρτίδα έχει ήδη αρχίσει.
problem-not_your_turn = Δεν είναι η σειρά σου.
problem-team_mates_turn = Παίζει άλλο μέλος της ομάδας σου.
problem-held = Ο διοργανωτής έκανε παύση. Περίμενε λίγο.
problem-stale_version = Η παρτίδα μόλις προχώρησε. Ρίξε άλλη μια ματιά.
problem-no_timer = Δεν τρέχει κανένα ρολόι.
problem-too_many_steps = Η παρτίδα κράτησε τόσο πολύ, που πια γίνονται μόνο κινήσεις.
problem-match_over = Η παρτίδα τελείωσε.
problem-match_over-cancelled = Η παρτίδα ακυρώθηκε.
problem-not_over = Η παρτίδα δεν τελείωσε ακόμα.
problem-rated = Σε παρτίδα με αξιολόγηση δεν παίρνεις πίσω κίνηση.
problem-not_a_board_game = Σε αυτό το παιχνίδι δεν παίρνεις πίσω κίνηση.
problem-nothing_to_take_back = Δεν έχεις κίνηση να πάρεις πίσω.
problem-offer_declined = Η απάντηση ήταν όχι. Μπορείς να ξαναρωτήσεις μετά την επόμενη κίνησή σου.
problem-no_hints = Συμβουλές έχεις μόνο στις δικές σου παρτίδες με τον υπολογιστή.
problem-nothing_to_hint = Ο υπολογιστής εδώ θα περίμενε.
problem-unknown_position = Ο υπολογιστής δεν έχει εξετάσει αυτή τη θέση.
problem-position_in_play = Αυτή η θέση είναι από παρτίδα τουρνουά ή με αξιολόγηση που παίζεται ακόμα, οπότε ο υπολογιστής δεν μπορεί να βοηθήσει προς το παρόν.
problem-no_such_export = Αυτό το παιχνίδι δεν κατεβαίνει σε αυτή τη μορφή.
problem-review_pending = Ο υπολογιστής εξετάζει ακόμα την παρτίδα. Δοκίμασε ξανά σε λίγο.
problem-withdrawn = Η ρεβάνς ακυρώθηκε.
problem-player_gone = Ένας παίκτης αυτής της παρτίδας έφυγε οριστικά.
problem-pack_deleted = Οι γρίφοι ήταν από πακέτο που διαγράφηκε. Ξεκίνα νέα παρτίδα με άλλους γρίφους.
problem-private_pack = Οι γρίφοι είναι από προσωπικό πακέτο, οπότε ρεβάνς μπορεί να ζητήσει μόνο ο κάτοχός του.

problem-cell_taken = Αυτό το τετράγωνο είναι πιασμένο.
problem-column_full = Αυτή η στήλη είναι γεμάτη.
problem-off_board = Αυτό είναι έξω από το ταμπλό.
problem-wrong_board = Παίξε στο φωτισμένο μικρό ταμπλό.
problem-board_closed = Αυτό το μικρό ταμπλό τελείωσε.

problem-wrong_phase-waiting = Η παρτίδα δεν άρχισε ακόμα.
problem-wrong_phase-choosing = Αυτό δεν γίνεται τώρα. Σύμφωνο λες αφού γυρίσεις τον τροχό.
problem-wrong_phase-calling = Ο τροχός σταμάτησε. Πες πρώτα ένα σύμφωνο.
problem-wrong_phase-giving_up = Πρώτα πρέπει να πουν όλοι αν αφήνουν αυτόν τον γρίφο.
problem-wrong_phase-toss_up = Είναι γρήγορος γρίφος. Χτύπα πρώτα το κουδούνι.
problem-wrong_phase-buzzed = Κάποιος χτύπησε το κουδούνι και πρέπει πρώτα να απαντήσει.
problem-wrong_phase-final_letter = Πες πρώτα ένα γράμμα.
problem-wrong_phase-final_solve = Τώρα λύσε τον γρίφο ή πες πάσο.
problem-wrong_phase-bonus_choosing = Πρέπει πρώτα να διαλεχτούν τα γράμματα για το μπόνους.
problem-wrong_phase-bonus_solving = Τώρα είναι η ώρα για τη λύση του γρίφου μπόνους.
problem-wrong_phase-round_over = Αυτός ο γύρος τελείωσε.
problem-wrong_phase-over = Η παρτίδα τελείωσε.
problem-not_your_turn-buzzed = Η ομάδα σου χτύπησε ήδη το κουδούνι.
problem-already_out = Αυτή η θέση έχει ήδη βγει από την παρτίδα.
problem-already_offered = Οι άλλοι θέλουν να συνεχίσουν. Ρώτα ξανά στην επόμενη σειρά σου.
problem-no_consonants_left = Δεν έμειναν σύμφωνα για να γυρίσεις τον τροχό.
problem-no_vowels_left = Δεν έμειναν φωνήεντα για αγορά.
problem-no_vowels_sold = Σε αυτή τη γλώσσα δεν αγοράζονται φωνήεντα.
problem-cannot_pay = Το φωνήεν κοστίζει { $price } και σε αυτόν τον γύρο έχεις λιγότερα.
problem-not_a_letter = Αυτό το γράμμα δεν είναι στο αλφάβητο του γρίφου.
problem-not_a_consonant = Το { $letter } είναι φωνήεν. Μετά το γύρισμα λες σύμφωνο.
problem-not_a_consonant-bonus = Το φωνήεν σου το έχεις. Διάλεξε σύμφωνο.
problem-not_a_vowel = Το { $letter } είναι σύμφωνο. Γύρνα τον τροχό για να το πεις.
problem-not_a_vowel-bonus = Τα σύμφωνά σου τα έχεις. Διάλεξε φωνήεν.
problem-already_given = Έχεις ήδη το { $letter }. Διάλεξε άλλο.
problem-empty_solve = Γράψε πρώτα την απάντηση.
problem-solve_too_long = Καμία απάντηση δεν είναι τόσο μεγάλη.

problem-host_only = Αυτό μπορεί να το κάνει μόνο ο διοργανωτής.
problem-first_host_only = Μόνο ο πρώτος διοργανωτής μπορεί να αφαιρέσει διοργανωτή.
problem-first_host = Ο πρώτος διοργανωτής δεν αφαιρείται.
problem-malformed_action-blank_name = Γράψε πρώτα ένα όνομα.
problem-malformed_action-long_name = Ένα όνομα έχει το πολύ { $max } χαρακτήρες.
problem-malformed_action-control_in_name = Το όνομα έχει έναν κρυφό χαρακτήρα. Γράψε το ξανά.
problem-malformed_action-score = Το σκορ είναι ακέραιος αριθμός από 0 έως { $max }.
problem-needs_player_or_seat = Διάλεξε ποιο όνομα θα αλλάξει.
problem-cannot_rename = Το όνομα αυτής της θέσης δεν αλλάζει.
problem-not_seated = Αυτός ο παίκτης έφυγε από την παρτίδα.
problem-invalid_seat_kind = Δεν μπορεί να προστεθεί τέτοια θέση.
problem-seat_count-fixed =
    { $needed ->
        [one] Αυτό το παιχνίδι είναι μόνο για { $needed } παίκτη ή ομάδα.
       *[other] Αυτό το παιχνίδι είναι για ακριβώς { $needed } παίκτες ή ομάδες.
    }
problem-seat_count-limit = Αυτό το παιχνίδι είναι για { $min } έως { $max } παίκτες ή ομάδες.
problem-no_such_seat = Αυτή η θέση έχει βγει από την παρτίδα.
problem-nothing_to_undo = Δεν υπάρχει κάτι για αναίρεση.
problem-no_spare = Δεν έμεινε εφεδρικός γρίφος.
problem-no_points = Αυτός ο τροχός δεν έχει φέτες με πόντους.
problem-no_round_in_play = Δεν παίζεται γύρος τώρα, οπότε αλλάζει μόνο το ταμείο.

problem-unknown_pack = Αυτό το πακέτο δεν είναι εδώ. Ίσως διαγράφηκε.
problem-not_shared = Αυτό το πακέτο δεν είναι πια κοινό.
problem-pack_changed = Αυτό το πακέτο μόλις άλλαξε από αλλού. Δοκίμασε ξανά.
problem-quota = Δεν χωράνε άλλοι γρίφοι σου. Διάγραψε πρώτα ένα πακέτο.
problem-invalid_pack-name = Δώσε στο πακέτο όνομα με { $min } έως { $max } χαρακτήρες.
problem-invalid_pack-size = Ένα πακέτο έχει από { $min } έως { $max } γρίφους.
problem-invalid_pack-next = Ο τελευταίος γρίφος έχει αριθμό { $max }. Ξεκίνα από αυτόν ή πιο πριν.
problem-unknown_language = Δεν παίζονται ακόμα γρίφοι σε αυτή τη γλώσσα.
problem-invalid_puzzle-no_letters = Ο γρίφος { $number } δεν έχει γράμματα της γλώσσας του πακέτου.
problem-invalid_puzzle-long_answer = Ο γρίφος { $number } έχει απάντηση με πάνω από { $max } κουτάκια.
problem-invalid_puzzle-long_category = Ο γρίφος { $number } έχει κατηγορία με πάνω από { $max } χαρακτήρες.
problem-invalid_puzzle-long_clue = Ο γρίφος { $number } έχει βοήθεια με πάνω από { $max } χαρακτήρες.
problem-invalid_puzzle-control = Ο γρίφος { $number } έχει έναν κρυφό χαρακτήρα. Γράψε τον γρίφο ξανά.
problem-unplayable-no_letters = Η απάντηση δεν έχει γράμματα της γλώσσας του πακέτου.
problem-unplayable-long_answer = Η απάντηση είναι πολύ μεγάλη. Ο πίνακας χωράει { $max } κουτάκια.
problem-unplayable-long_category = Μια κατηγορία έχει το πολύ { $max } χαρακτήρες.
problem-unplayable-long_clue = Μια βοήθεια έχει το πολύ { $max } χαρακτήρες.
problem-unplayable-control = Έχει μέσα έναν κρυφό χαρακτήρα. Γράψε το ξανά.

problem-file_too_large = Το αρχείο είναι πολύ μεγάλο. Χώρισέ το σε μέρη.
problem-file_too_large-puzzles = Ένα πακέτο χωράει το πολύ { $max } γρίφους. Χώρισε τη λίστα σε μέρη.
problem-file_too_large-cells = Το αρχείο έχει πάρα πολλά μέσα. Αντίγραψε μόνο τους γρίφους και επικόλλησέ τους.
problem-file_too_large-depth = Το αρχείο δεν μοιάζει με λίστα γρίφων.
problem-unsupported_file = Τέτοιο αρχείο δεν διαβάζεται. Χρησιμοποίησε υπολογιστικό φύλλο, έγγραφο Word ή αρχείο κειμένου, ή επικόλλησε τη λίστα.
problem-unsupported_file-pdf = Τα PDF δεν διαβάζονται. Αντίγραψε τη λίστα και επικόλλησέ την εδώ.
problem-unsupported_file-word = Αυτό το έγγραφο Word είναι παλιού τύπου. Αποθήκευσέ το ως docx, ή αντίγραψε τη λίστα και επικόλλησέ την εδώ.
problem-unsupported_file-markup = Οι ιστοσελίδες και τα σχέδια δεν διαβάζονται. Αντίγραψε τη λίστα και επικόλλησέ την εδώ.
problem-unsupported_file-program = Αυτό το πρόγραμμα δεν έχει λίστα λέξεων. Επικόλλησε μόνο τη λίστα.
problem-unsupported_file-picture = Οι εικόνες δεν διαβάζονται. Χρησιμοποίησε υπολογιστικό φύλλο ή αρχείο κειμένου, ή γράψε τη λίστα.
problem-damaged_file-workbook = Το αρχείο είναι χαλασμένο ή έχει κωδικό. Αποθήκευσέ το ξανά χωρίς κωδικό ή επικόλλησε τη λίστα.
problem-damaged_file-json = Το αρχείο είναι χαλασμένο ή μισό. Δοκίμασε να επικολλήσεις μόνο τη λίστα.
problem-unplayable_script =
    { $script ->
        [Chinese] Οι απαντήσεις είναι σε κινεζική γραφή, που στο Parlour δεν παίζεται γράμμα γράμμα.
        [Japanese] Οι απαντήσεις είναι σε ιαπωνική γραφή, που στο Parlour δεν παίζεται γράμμα γράμμα.
        [Korean] Οι απαντήσεις είναι σε κορεατική γραφή, που στο Parlour δεν παίζεται γράμμα γράμμα.
        [Thai] Οι απαντήσεις είναι σε ταϊλανδική γραφή, που στο Parlour δεν παίζεται γράμμα γράμμα.
        [Devanagari] Οι απαντήσεις είναι σε γραφή ντεβανάγκαρι, που στο Parlour δεν παίζεται γράμμα γράμμα.
       *[other] Οι απαντήσεις είναι σε μια γραφή που στο Parlour δεν παίζεται γράμμα γράμμα.
    }
problem-damaged_file-syntax = Το αρχείο έχει λάθος κοντά στη γραμμή { $line }. Διόρθωσέ το ή επικόλλησε μόνο τη λίστα.
problem-invalid_hint = Το αρχείο δεν διαβάζεται με αυτή την επιλογή. Δοκίμασε άλλη.
problem-invalid_hint-column = Το αρχείο δεν έχει τέτοια στήλη. Διάλεξε άλλη.

problem-already_called = Έχεις ήδη πει το { $letter }. Δεν σου κόστισε τίποτα.
problem-wrong_phase-puzzle_open = Λύσε πρώτα αυτόν τον γρίφο ή πες πάσο.
problem-wrong_phase-puzzle_over = Αυτός ο γρίφος τελείωσε.
problem-no_opponent = Δεν υπάρχει αντίπαλος για ισοπαλία.

problem-unknown_quiz = Αυτό το κουίζ δεν υπάρχει πια. Διαγράφηκε ή έληξε.
problem-part_of_quiz = Αυτό δεν γίνεται σε κουίζ.
problem-socket_only_sends = Δεν πέτυχε. Ανανέωσε τη σελίδα και δοκίμασε ξανά.
problem-invalid_quiz-name = Δώσε στο κουίζ όνομα με έως { $max } χαρακτήρες.
problem-invalid_quiz-source = Διάλεξε πακέτο ή επικόλλησε μια λίστα.
problem-invalid_quiz-size = Ένα κουίζ έχει το πολύ { $max } γρίφους. Διάλεξε πόσους θα βάλεις.
problem-invalid_quiz-range = Δώσε έναν αριθμό από { $min } έως { $max }.
problem-invalid_quiz-language = Αυτό το πακέτο είναι σε άλλη γλώσσα.
problem-invalid_quiz-own_pace = Αυτό είναι μόνο για κουίζ που ο καθένας κάνει με τον ρυθμό του.
problem-invalid_quiz-host_pace = Αυτό είναι μόνο για ζωντανό κουίζ.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [one] Διάλεξε ώρα λήξης μέσα σε { $days } μέρα.
       *[other] Διάλεξε ώρα λήξης μέσα σε { $days } μέρες.
    }
problem-invalid_quiz-long_list = Η λίστα μπορεί να έχει το πολύ { $max } ονόματα.
problem-invalid_quiz-listed_twice = Το όνομα «{ $name }» είναι δύο φορές στη λίστα. Ξεχώρισέ τα, για παράδειγμα με ένα αρχικό.
problem-empty_pack = Δεν υπάρχουν γρίφοι. Ένα κουίζ χρειάζεται τουλάχιστον έναν.
problem-past_closing_time = Αυτή η ώρα λήξης έχει περάσει. Διάλεξε μια επόμενη.
problem-too_many_quizzes = Έχεις { $max } κουίζ. Διάγραψε πρώτα ένα.
problem-quiz_closed = Αυτό το κουίζ έκλεισε.
problem-quiz_full = Αυτό το κουίζ γέμισε: έχει { $max } άτομα.
problem-name_taken-quiz = Το όνομα «{ $name }» υπάρχει ήδη σε αυτό το κουίζ. Αν είσαι εσύ, ζήτα κωδικό από τον διοργανωτή.
problem-name_not_listed = Το όνομα «{ $name }» δεν είναι στη λίστα του κουίζ. Διάλεξε το όνομά σου από εκεί.
problem-wrong_move_code = Αυτός ο κωδικός δεν ισχύει. Έλεγξέ τον ή ζήτα νέο από τον διοργανωτή.
problem-already_in_quiz = Αυτή η συσκευή είναι ήδη στο κουίζ, με το όνομα «{ $name }». Ρώτα τον διοργανωτή.
problem-no_daily = Δεν υπάρχει γρίφος της μέρας σε αυτή τη γλώσσα. Διάλεξε άλλη.
problem-unknown_participant = Αυτό το άτομο δεν είναι πια στο κουίζ.
problem-no_attempt = { $name }: δεν έχει αρχίσει.
problem-has_attempt = { $name }: έχει αρχίσει. Αφαίρεσε πρώτα την προσπάθεια.
problem-no_list = Αυτό το κουίζ δεν έχει λίστα τάξης, οπότε ο καθένας γράφει το όνομά του.
problem-not_started-quiz = Το κουίζ δεν άρχισε ακόμα.
problem-early_practice = Θα μπορείς να κάνεις εξάσκηση μόλις τελειώσεις το κουίζ.
problem-nothing_to_practise = Τα βρήκες όλα, οπότε δεν έμεινε κάτι για εξάσκηση.

problem-unknown_tournament = Δεν υπάρχει τέτοιο τουρνουά.
problem-part_of_tournament = Αυτό δεν γίνεται σε τουρνουά.
problem-invalid_tournament-name = Δώσε στο τουρνουά όνομα με έως { $max } χαρακτήρες.
problem-invalid_tournament-game = Διάλεξε παιχνίδι με ταμπλό για δύο.
problem-invalid_tournament-range = Δώσε έναν αριθμό από { $min } έως { $max }.
problem-invalid_tournament-rounds = Μόνο στο ελβετικό σύστημα διαλέγεις πόσοι γύροι θα γίνουν.
problem-invalid_tournament-openings = Αυτό το ταμπλό δεν έχει ισορροπημένα ανοίγματα. Παίξε χωρίς τυχαία ανοίγματα.
problem-too_many_tournaments = Διοργανώνεις { $max } τουρνουά. Τελείωσε πρώτα ένα.
problem-tournament_over = Αυτό το τουρνουά τελείωσε.
problem-tournament_full = Αυτό το τουρνουά γέμισε: έχει { $max } παίκτες.
problem-too_many_waiting = Περιμένουν πάρα πολλοί για να μπουν. Ρώτα τον διοργανωτή.
problem-bracket_closed = Σε αυτό το νοκ άουτ δεν έμεινε θέση για όποιον άργησε.
problem-removed-tournament = Ο διοργανωτής σε έβγαλε από αυτό το τουρνουά.
problem-not_entered = Δεν συμμετέχεις σε αυτό το τουρνουά.
problem-unknown_entrant = Αυτός ο παίκτης δεν είναι πια στο τουρνουά.
problem-name_taken-tournament = Το όνομα «{ $name }» υπάρχει ήδη σε αυτό το τουρνουά.
problem-entrant_out = { $name }: δεν παίζει τώρα.
problem-too_few_entrants = Χρειάζονται τουλάχιστον { $min } παίκτες.
problem-not_started-tournament = Το τουρνουά δεν άρχισε ακόμα.
problem-started-tournament = Το τουρνουά έχει ήδη αρχίσει.
problem-tournament_paused = Το τουρνουά είναι σε παύση.
problem-round_unfinished = Ο γύρος { $round } παίζεται ακόμα.
problem-too_many_sit_out = Μένουν εκτός πάρα πολλοί και δεν βγαίνουν ζευγάρια. Φέρε κάποιον πίσω.
problem-no_sitting_out = Στο νοκ άουτ κανείς δεν μπορεί να μείνει εκτός για έναν γύρο.
problem-unknown_board = Σε αυτό το ταμπλό δεν μπαίνει αποτέλεσμα.
problem-nothing_to_forfeit = { $name }: δεν παίζει καμία παρτίδα τώρα.
problem-invalid_points = Οι πόντοι, ολόκληροι ή μισοί, πρέπει να έχουν άθροισμα { $total }.
problem-forfeit_with_points = Όποιος δεν ήρθε δεν παίρνει πόντους.
problem-needs_winner = Το τουρνουά προχώρησε, οπότε αυτό το ζευγάρι χρειάζεται νικητή.
problem-bracket_moved_on = { $name }: έχει αποτέλεσμα σε επόμενο γύρο, οπότε ο νικητής δεν αλλάζει.
problem-too_many_corrections =
    { $max ->
        [one] Ένα αποτέλεσμα διορθώνεται το πολύ { $max } φορά.
       *[other] Ένα αποτέλεσμα διορθώνεται το πολύ { $max } φορές.
    }
