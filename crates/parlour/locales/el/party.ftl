plan-step-1 = Άνοιξε το δωμάτιο.
plan-step-2 = Δείξε τη μεγάλη οθόνη σε προβολέα ή τηλεόραση.
plan-step-3 = Όλοι σκανάρουν τον κωδικό της κι εσύ πατάς «Έναρξη».
plan-who = Ποιοι παίζουν;
plan-style-team = Ομάδες
plan-style-team-hint = έως { $people } κινητά
plan-style-open = Ατομικά
plan-style-open-hint = ένα κινητό ανά θέση
plan-style-local = Χωρίς κινητά
plan-style-local-hint = πατάς εσύ για όλους
plan-kind = Θέση { $number }
plan-kind-team = Ομάδα
plan-kind-open = Ένα κινητό
plan-kind-local = Χωρίς κινητό
plan-kind-computer = Υπολογιστής
plan-name = Όνομα θέσης { $number }
plan-remove = Αφαίρεση θέσης { $number }
plan-add = Νέα θέση
plan-player = Παίκτης { $number }
plan-team-0 = Κόκκινη ομάδα
plan-team-1 = Μπλε ομάδα
plan-team-2 = Πράσινη ομάδα
plan-team-3 = Μοβ ομάδα
plan-team-4 = Χρυσή ομάδα
plan-team-5 = Τιρκουάζ ομάδα
plan-team-6 = Ροζ ομάδα
plan-team-7 = Γκρι ομάδα
plan-open = Άνοιξε το δωμάτιο
plan-back = Πίσω: { $name }

party-welcome = Μπες στο πάρτι
party-team = Η ομάδα σου
party-any_team = Όποια να 'ναι
party-join = Μπες
party-joined = Μπήκες!
party-in = Μπήκες! Κοίτα τη μεγάλη οθόνη.
party-full = Όλες οι θέσεις είναι πιασμένες. Μπορείς να παρακολουθείς.
party-paused = Σε παύση
party-untimed = Χωρίς όριο χρόνου
party-locked = Ο διοργανωτής κλείδωσε το δωμάτιο.
party-removed = Ο διοργανωτής σε έβγαλε από το πάρτι.
party-leave = Φύγε
party-leave-ask = Θες να φύγεις από το πάρτι; Κάποιος άλλος μπορεί να πάρει τη θέση σου και τους πόντους της.
party-leave-no = Μένω
party-stay = Μείνε εδώ και, αν ο διοργανωτής ξεκινήσει νέα παρτίδα, θα παίξεις κι εσύ.
party-podium = Βάθρο
party-champions = { $names }: μπράβο!
party-champions-many = Μπράβο σε όλους σας!

screen-welcome = { $name }: καλώς ήρθες!
screen-joined =
    { $count ->
        [1] { $game }: μπήκε ένα άτομο
       *[other] { $game }: μπήκαν { $count } άτομα
    }
screen-awaiting = Σκάναρε τον κωδικό και το όνομά σου θα φανεί εδώ.
screen-more = και { $count } ακόμα
screen-leaders = Στην κορυφή
screen-lead-taken = Περνάει μπροστά: { $name }!
screen-lead-held = Προηγείται: { $name }
screen-lead-shared = Μάχη στήθος με στήθος!
screen-champions =
    { $count ->
        [1] Κέρδισε: { $names }!
       *[other] Μοιράζονται τη νίκη: { $names }!
    }
screen-champions-many = { $count } παίκτες μοιράζονται την πρώτη θέση!
screen-scan = Σκάναρε ή μπες στο { $address } και γράψε { $code }
screen-full = Πλήρης οθόνη
screen-touch = Πάτα για ήχο

host-controls = Κουμπιά διοργανωτή
host-page = Σελίδα διοργανωτή
host-open = Το δωμάτιο άνοιξε
host-joined =
    { $count ->
        [1] Μπήκε ένα άτομο
       *[other] Μπήκαν { $count } άτομα
    }
host-screen = Άνοιξε τη μεγάλη οθόνη
host-screen-hint = Σύρε την στον προβολέα. Δεν δείχνει ποτέ την απάντηση.
host-share = Πώς θα μπουν
host-start = Έναρξη
host-ready = Κάθε θέση έχει παίκτη.
host-short = Ξεκίνα όταν μπουν όλοι. Για όποια θέση μείνει κενή, παίζεις εσύ.
host-resume = Συνέχεια
host-play_again = Παίξτε ξανά
host-cue-toss_up = Τα κουτάκια ανοίγουν. Αν κάποιος φωνάξει, χτύπα εσύ το κουδούνι του.
host-cue-listen = Απαντά: { $name }. Άκου και πες αν είναι σωστό.
host-cue-phones = Παίζει από κινητό: { $name }. Μπορείς να κάνεις κι εσύ την κίνηση.
host-cue-play = Παίζει: { $name }. Ρώτα τι θέλει να κάνει και παίξε την κίνηση κάτω από τον πίνακα.
host-cue-wait = Τίποτα για την ώρα.
host-answer = Δείξε την απάντηση
host-accept_solve = Σωστό
host-reject_solve = Λάθος
host-mend = Το παιχνίδι
host-undo = Αναίρεση
host-clocks-pause = Παύση
host-clocks-resume = Τέλος παύσης
host-skip_turn = Χάνει σειρά
host-final_spin = Τελικό γύρισμα
host-replace_puzzle = Αλλαγή γρίφου
host-replace_puzzle-ask = Να αλλάξει ο γρίφος; Οι πόντοι που κερδήθηκαν ως τώρα σε αυτόν ({ $points }) θα χαθούν.
host-give_up = Δείξε σε όλους
host-give_up-ask = Να φανερωθεί η απάντηση; Οι πόντοι που κερδήθηκαν ως τώρα ({ $points }) δεν θα μπουν σε κανένα ταμείο.
host-end = Πρόωρη λήξη
host-end-now = Λήξη τώρα
host-end-ask = Να λήξει τώρα; Κερδίζει το μεγαλύτερο ταμείο, και αυτό δεν αναιρείται.
host-room = Το δωμάτιο
host-invite = Κάλεσε άλλους
host-lock = Κλείδωμα δωματίου
host-unlock = Ξεκλείδωμα δωματίου
host-locked = Κλειδωμένο
host-rotate = Τα μέλη με τη σειρά
host-cancel = Ακύρωση πάρτι
host-cancel-ask = Να ακυρωθεί το πάρτι; Δεν θα κερδίσει κανείς και ο κωδικός θα πάψει να ισχύει.
host-add = Διοργάνωση από κινητό
host-add-caution = Όποιος το σκανάρει βλέπει τις απαντήσεις. Ισχύει μία φορά, για δέκα λεπτά.
host-add-show = Δείξε τον κωδικό
host-add-qr = Κωδικός QR για διοργάνωση από κινητό
host-add-link = Σύνδεσμος για άλλον διοργανωτή
host-accept-title = Διοργάνωση από αυτή τη συσκευή;
host-accept-text = Θα έχει τις απαντήσεις και όλα τα κουμπιά.
host-accept = Διοργάνωση από εδώ
host-edit = Αλλαγή
host-name = Όνομα
host-seat = Παίζει για
host-open_seat = Δώσε όνομα στη θέση και θα παίζεις εσύ για κάποιον χωρίς κινητό.
host-banked = Ταμείο
host-round_score = Αυτός ο γύρος
host-deed-solved = Το έλυσε
host-deed-remove = Αφαίρεση από το πάρτι
host-deed-retire = Θέση εκτός παιχνιδιού
host-deed-retire-ask = { $name }: να βγει από το παιχνίδι; Δεν θα ξαναπαίξει και θα πάρει την τελευταία θέση.
host-deed-delete = Διαγραφή θέσης
host-deed-delete-ask = Να διαγραφεί η θέση «{ $name }»; Οι παίκτες της θα πάνε στις άλλες, αν χωράνε.
host-keep = Όχι τώρα
host-about = { $deed }: { $name }
host-wrong = Λάθος λύσεις ({ $count })
host-wrong-now = { $name }, σε αυτόν τον γρίφο
host-wrong-earlier = { $name }, στον γρίφο «{ $answer }»
host-departed = Έφυγαν από το πάρτι
host-someone = Κάποιος
host-left = μπορεί να μπει όσο το δωμάτιο είναι ανοιχτό
host-barred = μένει έξω
host-bar = Κράτα έξω
host-bar-ask = { $name }: να μείνει έξω; Δεν θα μπορεί να μπει ώσπου να το επιτρέψεις.
host-remove-ask = { $name }: να βγει και να μείνει έξω; Μπορείς αργότερα να επιτρέψεις να ξαναμπεί.
host-readmit = Να ξαναμπεί
host-devices = Διοργανωτές
host-device-this = αυτή η συσκευή
host-device-first = άνοιξε το δωμάτιο
host-device-added = μπήκε με σύνδεσμο
host-revoke_host = Αφαίρεση
host-revoke_host-ask = { $name }: να βγει από τους διοργανωτές; Η συσκευή θα χάσει τις απαντήσεις και τα κουμπιά.
host-revoked = Αυτή η συσκευή δεν διοργανώνει πια
host-revoked-join = Πήγαινε στο πάρτι
