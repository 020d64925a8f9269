game-solo-puzzle = Solo tu e il tabellone. Risolvilo con poche lettere.
solo-sample = PR_VA ANC_E TU
rules-solo-worth = Indovina le parole nascoste e scrivile per incassare i punti dell’enigma.
rules-solo-letters = Per aiutarti, chiama una lettera qualsiasi. Se c’è costa { $found }, se non c’è costa { $absent }.
rules-solo-wrong = Una risposta sbagliata costa { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [one] Hai { $count } cuore: una lettera che non c’è o una risposta sbagliata te ne toglie uno. Se li finisci, o se passi, l’enigma non dà punti.
       *[other] Hai { $count } cuori: una lettera che non c’è o una risposta sbagliata te ne toglie uno. Se li finisci, o se passi, l’enigma non dà punti.
    }
rules-solo-strict = Gli accenti contano: scrivili dove servono.
solo-rounds = Quanti
solo-strict = Gli accenti contano

solo-round = Enigma { $round } di { $rounds }
solo-tally = Risolti: { $solved } su { $rounds }
solo-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
solo-in_all =
    { $count ->
        [one] { $figure } punto in tutto
       *[other] { $figure } punti in tutto
    }
solo-worth = Vale
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] Resta un cuore
       *[other] Restano { $count } cuori
    }
solo-costs = Serve aiuto? Una lettera costa { $found }, o { $absent } se non c’è.
solo-full = Le caselle sono tutte girate. Ora scrivi la risposta.
solo-keyboard = Premi una lettera per chiamarla. Premi Invio per scrivere la risposta.
solo-key-found = { $letter }, trovata
solo-key-absent = { $letter }, non c’è
solo-accents = Lettere accentate
solo-answer-strict = Con gli accenti
solo-answer-tried = Hai già provato questa risposta.
solo-answer-wrong = Non proprio. Ti costa { $cost }.
solo-answer-wrong-strict = Non proprio. Ti costa { $cost }. Gli accenti contano!
solo-answers = Le risposte
solo-tried = Le tue risposte errate: { $texts }

solo-do-letters = Chiama una lettera
solo-do-pass-ask = Vuoi saltare questo enigma? Non dà punti e non potrai tornarci.
solo-do-continue-round_over = Prossimo enigma
solo-do-continue-over = Vedi il risultato

solo-mark-solved = Enigma { $round }: risolto
solo-mark-failed = Enigma { $round }: non risolto
solo-mark-passed = Enigma { $round }: saltato
solo-mark-unplayed = Enigma { $round }: non giocato
solo-verdict-solved = Risolto!
solo-verdict-flawless = Risolto senza errori!
solo-verdict-failed = Cuori finiti
solo-verdict-late = Tempo scaduto
solo-verdict-stopped = Non risolto
solo-verdict-passed = Saltato
solo-verdict-unplayed = Questo è già passato

solo-round_began = Enigma { $round }.
solo-called = { $count } × { $letter }. Costa { $cost }.
solo-called-none = La { $letter } non c’è. Costa { $cost }.
solo-wrong_solve = Non è «{ $text }». Costa { $cost }.
solo-wrong_solve-private = Risposta sbagliata. Costa { $cost }.
solo-round_ended-solved =
    { $points ->
        [one] Risolto: { $points } punto.
       *[other] Risolto: { $points } punti.
    }
solo-round_ended-failed = Non risolto.
solo-round_ended-passed = Saltato.
solo-round_ended-unplayed = Non giocato.
solo-answer_shown = La risposta: { $answer }
