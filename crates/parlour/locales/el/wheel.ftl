game-wheel = Γύρνα τον τροχό, πες γράμματα, λύσε τον γρίφο.
wheel-sample = Κ_ΛΗ Τ_ΧΗ
rules-wheel-toss_up = Στον γρήγορο γρίφο τα κουτάκια ανοίγουν μόνα τους. Μόλις βρεις την απάντηση, χτύπα το κουδούνι και πες την.
rules-wheel-spin = Γύρνα τον τροχό και πες ένα σύμφωνο. Για κάθε κουτάκι που ανοίγει παίρνεις τους πόντους της φέτας, και ξαναπαίζεις.
rules-wheel-spin-letters = Γύρνα τον τροχό και πες ένα γράμμα. Για κάθε κουτάκι που ανοίγει παίρνεις τους πόντους της φέτας, και ξαναπαίζεις.
rules-wheel-vowel = Ένα φωνήεν κοστίζει { $price } από τους πόντους σου σε αυτόν τον γύρο.
rules-wheel-miss = Αν το γράμμα δεν υπάρχει ή έχει ξαναειπωθεί, χάνεις τη σειρά σου. Το ίδιο και με λάθος απάντηση.
rules-wheel-bankrupt = Η Χρεοκοπία σού παίρνει τους πόντους του γύρου, αλλά ποτέ το ταμείο σου.
rules-wheel-solve = Λύσε τον γρίφο για να μπουν οι πόντοι σου στο ταμείο. Κερδίζει το μεγαλύτερο ταμείο.
rules-wheel-bonus = Στον γύρο μπόνους, όποιος προηγείται διαλέγει μερικά γράμματα και μετά μαντεύει ώσπου να τελειώσει ο χρόνος.
wheel-pack = Γρίφοι
wheel-packs-mine = Τα πακέτα μου
wheel-packs-server = Στον διακομιστή
wheel-packs-built_in = Έτοιμα
wheel-import = Φέρε δικούς σου γρίφους
wheel-shuffled = Ανακατεμένα
wheel-rounds = Γύροι
wheel-rounds-limited =
    { $count ->
        [1] Αυτό το πακέτο έχει γρίφους για έναν γύρο.
       *[other] Αυτό το πακέτο έχει γρίφους για { $count } γύρους.
    }
wheel-show_used = Δείξε τα γράμματα που ειπώθηκαν
wheel-party = Κανόνες πάρτι: γρήγορος γρίφος στην αρχή, μπόνους στο τέλος
wheel-with_toss_up = Αρχή με γρήγορο γρίφο
wheel-with_bonus = Τέλος με γύρο μπόνους
wheel-segment-toss_up = Γρήγορος γρίφος
wheel-segment-tie_break = Μπαράζ
wheel-segment-bonus = Γύρος μπόνους
wheel-segment-round = Γύρος { $round } από { $rounds }
wheel-board = Γρίφος: { $words }
wheel-board-empty = Ο γρίφος δεν είναι ακόμα στον πίνακα
wheel-blank = κενό
wheel-bankrupt = Χρεοκοπία
wheel-lose_turn = Χάνεις σειρά
wheel-bank = ταμείο { $points }
wheel-out = εγκατέλειψε
wheel-taken_out = εκτός παιχνιδιού
wheel-banked = σύνολο
wheel-is_locked_out = εκτός γρίφου
wheel-given = Δίνονται: { $letters }
wheel-picks = Επιλογές: { $letters }
wheel-final_value = Κάθε σύμφωνο αξίζει { $points }.
wheel-final_value-letters = Κάθε γράμμα αξίζει { $points }.
wheel-used = Ειπώθηκαν: { $letters }

wheel-do-spin = Γύρνα
wheel-do-buy = Αγόρασε φωνήεν ({ $price })
wheel-do-free = Πάρε δωρεάν φωνήεν
wheel-do-solve = Λύσε
wheel-do-buzz = Χτύπα!
wheel-do-buzz_for = Κουδούνι: { $name }
wheel-do-pass = Πάσο
wheel-do-continue-round = Επόμενος γύρος
wheel-do-continue-tie_break = Πάμε στο μπαράζ
wheel-do-continue-bonus = Πάμε στον γύρο μπόνους
wheel-do-continue-null = Δείξε τους νικητές
wheel-do-give_up = Τον αφήνω
wheel-do-give_up-ask = Αφήνεις αυτόν τον γρίφο; Αν συμφωνήσουν οι άλλοι, οι πόντοι που κερδήθηκαν σε αυτόν δεν θα μπουν σε κανένα ταμείο.
wheel-do-agree = Ναι, τον αφήνουμε
wheel-do-play_on = Όχι, παίζουμε
wheel-do-back = Πίσω
wheel-consonants = Σύμφωνα
wheel-consonants-letters = Γράμματα
wheel-letters = Γράμματα
wheel-vowels = Φωνήεντα
wheel-answer = Η απάντησή σου
wheel-answer-kept = Δεν μπορείς να απαντήσεις τώρα. Ό,τι γράφεις δεν χάνεται.
wheel-submit = Αυτό απαντώ

wheel-prompt-spin-buy-solve = Σειρά σου: γύρνα, αγόρασε φωνήεν ή λύσε
wheel-prompt-spin-buy-solve-named = { $name }: γύρνα, αγόρασε φωνήεν ή λύσε
wheel-prompt-spin-solve = Σειρά σου: γύρνα ή λύσε
wheel-prompt-spin-solve-named = { $name }: γύρνα ή λύσε
wheel-prompt-buy-solve = Σειρά σου: αγόρασε φωνήεν ή λύσε
wheel-prompt-buy-solve-named = { $name }: αγόρασε φωνήεν ή λύσε
wheel-prompt-solve = Σειρά σου: λύσε τον γρίφο
wheel-prompt-solve-named = { $name }: λύσε τον γρίφο
wheel-prompt-calling = Σειρά σου: πες σύμφωνο για { $points }
wheel-prompt-calling-named = { $name }: πες σύμφωνο για { $points }
wheel-prompt-calling-letters = Σειρά σου: πες γράμμα για { $points }
wheel-prompt-calling-letters-named = { $name }: πες γράμμα για { $points }
wheel-prompt-giving_up = Σειρά σου: αφήνουμε αυτόν τον γρίφο;
wheel-prompt-giving_up-named = { $name }: αφήνουμε αυτόν τον γρίφο;
wheel-prompt-buzzed = Σειρά σου: δώσε την απάντηση
wheel-prompt-buzzed-named = { $name }: δώσε την απάντηση
wheel-prompt-final_letter = Σειρά σου: πες όποιο γράμμα θες
wheel-prompt-final_letter-named = { $name }: πες όποιο γράμμα θες
wheel-prompt-final_solve = Σειρά σου: λύσε ή πες πάσο
wheel-prompt-final_solve-named = { $name }: λύσε ή πες πάσο
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Σειρά σου: διάλεξε ένα σύμφωνο ακόμα
       *[other] Σειρά σου: διάλεξε { $count } σύμφωνα
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] { $name }: διάλεξε ένα σύμφωνο ακόμα
       *[other] { $name }: διάλεξε { $count } σύμφωνα
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Σειρά σου: διάλεξε ένα γράμμα ακόμα
       *[other] Σειρά σου: διάλεξε { $count } γράμματα
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] { $name }: διάλεξε ένα γράμμα ακόμα
       *[other] { $name }: διάλεξε { $count } γράμματα
    }
wheel-prompt-bonus_vowel = Σειρά σου: διάλεξε φωνήεν
wheel-prompt-bonus_vowel-named = { $name }: διάλεξε φωνήεν
wheel-prompt-bonus_solving = Σειρά σου: συνέχισε να μαντεύεις!
wheel-prompt-bonus_solving-named = { $name }: συνέχισε να μαντεύεις!
wheel-over-round = Ο γύρος { $round } τελείωσε
wheel-over-toss_up = Ο γρήγορος γρίφος τελείωσε
wheel-over-tie_break = Το μπαράζ τελείωσε
wheel-over-bonus = Ο γύρος μπόνους τελείωσε
wheel-now-toss_up = Το βρήκες; Χτύπα το κουδούνι!
wheel-now-out = Βγήκες από το παιχνίδι. Μπορείς να παρακολουθείς.
wheel-now-locked_out = Σε αυτόν τον γρίφο μένεις εκτός
wheel-now-buzzed = Πρόλαβε το κουδούνι: { $name }
wheel-now-bonus_choosing = Διαλέγει γράμματα: { $name }
wheel-now-bonus_solving = Κόντρα στον χρόνο: { $name }

wheel-round_began = Γύρος { $round }. Ξεκινά: { $name }.
wheel-spun = { $name }: έφερε «{ $wedge }».
wheel-called = { $name }: βρήκε { $count } × { $letter } και παίρνει { $points }.
wheel-called-none = { $name }: είπε { $letter }. Δεν υπάρχει.
wheel-called-repeat = { $name }: είπε ξανά { $letter }.
wheel-bought = { $name }: αγόρασε { $letter } και βρήκε { $count }.
wheel-bought-none = { $name }: αγόρασε { $letter }. Δεν υπάρχει.
wheel-bought-repeat = { $name }: αγόρασε ξανά { $letter }.
wheel-went_bankrupt = Αυτό κοστίζει { $lost }.
wheel-no_vowels_left = Δεν έμειναν φωνήεντα.
wheel-no_consonants_left = Δεν έμειναν σύμφωνα.
wheel-no_consonants_left-letters = Δεν έμειναν γράμματα.
wheel-wrong_solve = { $name }: λάθος απάντηση.
wheel-timed_out = { $name }: τέλος χρόνου.
wheel-solved = { $name }: το έλυσε και βάζει { $points } στο ταμείο! { $answer }
wheel-give_up_offered = { $name }: προτείνει να αφήσουμε αυτόν τον γρίφο.
wheel-give_up_agreed = { $name }: συμφωνεί.
wheel-give_up_declined = { $name }: θέλει να συνεχίσει.
wheel-toss_up_began = Γρήγορος γρίφος. Τα κουτάκια ανοίγουν ένα ένα.
wheel-buzzed = { $name }: χτύπησε το κουδούνι.
wheel-locked_out = { $name }: μένει εκτός σε αυτόν τον γρίφο.
wheel-final_spin = Το τελικό γύρισμα: { $points }.
wheel-bonus_began = Στον γύρο μπόνους παίζει: { $name }.
wheel-picked = { $name }: επέλεξε το { $letter }.
wheel-picks_shown =
    { $count ->
        [1] Οι επιλογές ανοίγουν ένα κουτάκι.
       *[other] Οι επιλογές ανοίγουν { $count } κουτάκια.
    }
wheel-picks_shown-none = Οι επιλογές δεν ανοίγουν κανένα κουτάκι.
wheel-turn_skipped = { $name }: χάνει σειρά.
wheel-puzzle_replaced = Να ένας άλλος γρίφος.
wheel-round_scores_cleared = Οι πόντοι του γύρου αρχίζουν από το μηδέν.
wheel-score_set = { $name }: ο διοργανωτής διόρθωσε το σκορ.
wheel-undone = Ο διοργανωτής γύρισε ένα βήμα πίσω.
wheel-given_up = Η λύση ήταν: { $answer }
