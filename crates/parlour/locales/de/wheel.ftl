game-wheel = Drehen, Buchstaben nennen, Rätsel lösen.
wheel-sample = V_EL GL_CK
rules-wheel-toss_up = In der Schnellrunde drehen sich die Kacheln von selbst um. Drück, sobald du die Lösung weißt, und antworte dann.
rules-wheel-spin = Dreh das Rad und nenne einen Konsonanten. Für jede aufgedeckte Kachel bekommst du die Punkte des Radfelds, und du bleibst dran.
rules-wheel-spin-letters = Dreh das Rad und nenne einen Buchstaben. Für jede aufgedeckte Kachel bekommst du die Punkte des Radfelds, und du bleibst dran.
rules-wheel-vowel = Ein Vokal kostet { $price } von deinen Punkten aus dieser Runde.
rules-wheel-miss = Kommt ein Buchstabe nicht vor oder wurde er schon genannt, ist dein Zug vorbei. Bei einer falschen Antwort auch.
rules-wheel-bankrupt = Bei „Bankrott“ verlierst du die Punkte dieser Runde, aber nie die im Tresor.
rules-wheel-solve = Löse das Rätsel, um deine Punkte im Tresor zu sichern. Wer dort am meisten hat, gewinnt.
rules-wheel-bonus = Wer vorn liegt, wählt in der Bonusrunde ein paar Buchstaben und rät dann, bis die Zeit um ist.
wheel-pack = Rätsel
wheel-packs-mine = Meine Pakete
wheel-packs-server = Auf diesem Server
wheel-packs-built_in = Von Parlour
wheel-import = Eigene Rätsel mitbringen
wheel-shuffled = Gemischt
wheel-rounds = Runden
wheel-rounds-limited =
    { $count ->
        [1] Dieses Paket reicht für eine Runde.
       *[other] Dieses Paket reicht für { $count } Runden.
    }
wheel-show_used = Schon genannte Buchstaben zeigen
wheel-party = Partyregeln: erst Schnellrunde, zuletzt Bonusrunde
wheel-with_toss_up = Mit Schnellrunde beginnen
wheel-with_bonus = Mit Bonusrunde enden
wheel-segment-toss_up = Schnellrunde
wheel-segment-tie_break = Stechen
wheel-segment-bonus = Bonusrunde
wheel-segment-round = Runde { $round } von { $rounds }
wheel-board = Rätsel: { $words }
wheel-board-empty = Das Rätsel steht noch nicht an der Wand
wheel-blank = Lücke
wheel-bankrupt = Bankrott
wheel-lose_turn = Aussetzen
wheel-bank = Tresor { $points }
wheel-out = aufgegeben
wheel-taken_out = aus dem Spiel
wheel-banked = gesamt
wheel-is_locked_out = gesperrt
wheel-given = Vorgegeben: { $letters }
wheel-picks = Gewählt: { $letters }
wheel-final_value = Jeder Konsonant bringt { $points }.
wheel-final_value-letters = Jeder Buchstabe bringt { $points }.
wheel-used = Genannt: { $letters }

wheel-do-spin = Drehen
wheel-do-buy = Vokal kaufen ({ $price })
wheel-do-free = Gratis-Vokal nehmen
wheel-do-solve = Lösen
wheel-do-buzz = Drück!
wheel-do-buzz_for = Für { $name } drücken
wheel-do-pass = Passen
wheel-do-continue-round = Nächste Runde
wheel-do-continue-tie_break = Weiter zum Stechen
wheel-do-continue-bonus = Weiter zur Bonusrunde
wheel-do-continue-null = Zur Siegerehrung
wheel-do-give_up = Aufdecken
wheel-do-give_up-ask = Dieses Rätsel aufgeben und aufdecken? Wenn die anderen zustimmen, kommen die bisher erspielten Punkte in keinen Tresor.
wheel-do-agree = Ja, aufdecken
wheel-do-play_on = Nein, weiter
wheel-do-back = Zurück
wheel-consonants = Konsonanten
wheel-consonants-letters = Buchstaben
wheel-letters = Buchstaben
wheel-vowels = Vokale
wheel-answer = Deine Antwort
wheel-answer-kept = Du kannst gerade nicht antworten. Was du tippst, bleibt stehen.
wheel-submit = Antwort abgeben

wheel-prompt-spin-buy-solve = Du bist dran: drehen, Vokal kaufen oder lösen
wheel-prompt-spin-buy-solve-named = { $name } ist dran: drehen, Vokal kaufen oder lösen
wheel-prompt-spin-solve = Du bist dran: drehen oder lösen
wheel-prompt-spin-solve-named = { $name } ist dran: drehen oder lösen
wheel-prompt-buy-solve = Du bist dran: Vokal kaufen oder lösen
wheel-prompt-buy-solve-named = { $name } ist dran: Vokal kaufen oder lösen
wheel-prompt-solve = Du bist dran: lösen
wheel-prompt-solve-named = { $name } ist dran: lösen
wheel-prompt-calling = Du bist dran: Nenne einen Konsonanten für { $points }
wheel-prompt-calling-named = { $name } ist dran: Nenne einen Konsonanten für { $points }
wheel-prompt-calling-letters = Du bist dran: Nenne einen Buchstaben für { $points }
wheel-prompt-calling-letters-named = { $name } ist dran: Nenne einen Buchstaben für { $points }
wheel-prompt-giving_up = Du bist dran: Rätsel aufgeben und aufdecken?
wheel-prompt-giving_up-named = { $name } ist dran: Rätsel aufgeben und aufdecken?
wheel-prompt-buzzed = Du bist dran: Gib die Antwort
wheel-prompt-buzzed-named = { $name } ist dran: Gib die Antwort
wheel-prompt-final_letter = Du bist dran: Nenne irgendeinen Buchstaben
wheel-prompt-final_letter-named = { $name } ist dran: Nenne irgendeinen Buchstaben
wheel-prompt-final_solve = Du bist dran: lösen oder passen
wheel-prompt-final_solve-named = { $name } ist dran: lösen oder passen
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Du bist dran: Wähle noch einen Konsonanten
       *[other] Du bist dran: Wähle { $count } Konsonanten
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] { $name } ist dran: Wähle noch einen Konsonanten
       *[other] { $name } ist dran: Wähle { $count } Konsonanten
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Du bist dran: Wähle noch einen Buchstaben
       *[other] Du bist dran: Wähle { $count } Buchstaben
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] { $name } ist dran: Wähle noch einen Buchstaben
       *[other] { $name } ist dran: Wähle { $count } Buchstaben
    }
wheel-prompt-bonus_vowel = Du bist dran: Wähle einen Vokal
wheel-prompt-bonus_vowel-named = { $name } ist dran: Wähle einen Vokal
wheel-prompt-bonus_solving = Du bist dran: Rate weiter!
wheel-prompt-bonus_solving-named = { $name } ist dran: Rate weiter!
wheel-over-round = Runde { $round } ist vorbei
wheel-over-toss_up = Die Schnellrunde ist vorbei
wheel-over-tie_break = Das Stechen ist vorbei
wheel-over-bonus = Die Bonusrunde ist vorbei
wheel-now-toss_up = Drück, sobald du es weißt!
wheel-now-out = Du bist aus dem Spiel. Du kannst zuschauen.
wheel-now-locked_out = Bei diesem Rätsel bist du raus
wheel-now-buzzed = { $name } hat zuerst gedrückt
wheel-now-bonus_choosing = { $name } wählt die Buchstaben
wheel-now-bonus_solving = { $name } gegen die Uhr

wheel-round_began = Runde { $round }. { $name } beginnt.
wheel-spun = { $name } hat gedreht: { $wedge }.
wheel-called = { $name } findet { $count } × { $letter } und bekommt { $points }.
wheel-called-none = { $name } nennt { $letter }. Das kommt nicht vor.
wheel-called-repeat = { $name } nennt { $letter } noch einmal.
wheel-bought = { $name } kauft ein { $letter } und findet es { $count }-mal.
wheel-bought-none = { $name } kauft ein { $letter }. Das kommt nicht vor.
wheel-bought-repeat = { $name } kauft noch einmal ein { $letter }.
wheel-went_bankrupt = Das kostet { $lost }.
wheel-no_vowels_left = Es gibt keine Vokale mehr.
wheel-no_consonants_left = Es gibt keine Konsonanten mehr.
wheel-no_consonants_left-letters = Es gibt keine Buchstaben mehr.
wheel-wrong_solve = { $name } hat falsch geantwortet.
wheel-timed_out = { $name } hat die Zeit überschritten.
wheel-solved = { $name } löst und sichert sich { $points }: { $answer }
wheel-give_up_offered = { $name } möchte dieses Rätsel aufgeben und aufdecken.
wheel-give_up_agreed = { $name } stimmt zu.
wheel-give_up_declined = { $name } will weiterspielen.
wheel-toss_up_began = Schnellrunde! Die Kacheln drehen sich nacheinander um.
wheel-buzzed = { $name } hat gedrückt.
wheel-locked_out = { $name } ist für dieses Rätsel gesperrt.
wheel-final_spin = Der letzte Dreh: { $points }.
wheel-bonus_began = { $name } spielt die Bonusrunde.
wheel-picked = { $name } wählt { $letter }.
wheel-picks_shown =
    { $count ->
        [1] Die Auswahl deckt eine Kachel auf.
       *[other] Die Auswahl deckt { $count } Kacheln auf.
    }
wheel-picks_shown-none = Die Auswahl deckt keine Kachel auf.
wheel-turn_skipped = { $name } setzt aus.
wheel-puzzle_replaced = Hier kommt ein anderes Rätsel.
wheel-round_scores_cleared = Die Punkte dieser Runde beginnen wieder bei null.
wheel-score_set = Die Spielleitung hat die Punkte von { $name } korrigiert.
wheel-undone = Die Spielleitung hat einen Schritt rückgängig gemacht.
wheel-given_up = Gesucht war: { $answer }
