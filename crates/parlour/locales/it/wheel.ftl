game-wheel = Gira, chiama le lettere, risolvi l’enigma.
wheel-sample = BU_N GI_CO
rules-wheel-toss_up = Nella sfida lampo le caselle si girano da sole. Quando sai la soluzione, prenotati e rispondi.
rules-wheel-spin = Gira la ruota e chiama una consonante. Vinci i punti dello spicchio per ogni casella che scopri, e tocca ancora a te.
rules-wheel-spin-letters = Gira la ruota e chiama una lettera. Vinci i punti dello spicchio per ogni casella che scopri, e tocca ancora a te.
rules-wheel-vowel = Una vocale costa { $price } e si paga con i punti di questa manche.
rules-wheel-miss = Se la lettera non c’è o è già stata chiamata, passi la mano. Lo stesso se sbagli la risposta.
rules-wheel-bankrupt = La Bancarotta ti toglie i punti di questa manche, ma mai quelli in cassa.
rules-wheel-solve = Risolvi l’enigma per incassare i tuoi punti. Vince chi ne ha di più in cassa.
rules-wheel-bonus = Nella manche finale chi è in testa sceglie qualche lettera e poi prova a indovinare finché c’è tempo.
wheel-pack = Enigmi
wheel-packs-mine = Le mie raccolte
wheel-packs-server = Su questo server
wheel-packs-built_in = Di Parlour
wheel-import = Porta i tuoi enigmi
wheel-shuffled = A caso
wheel-rounds = Manche
wheel-rounds-limited =
    { $count ->
        [1] Questa raccolta ha enigmi per una manche.
       *[other] Questa raccolta ha enigmi per { $count } manche.
    }
wheel-show_used = Mostra le lettere già chiamate
wheel-party = Regole da festa: sfida lampo in apertura, manche finale in chiusura
wheel-with_toss_up = Apri con la sfida lampo
wheel-with_bonus = Chiudi con la manche finale
wheel-segment-toss_up = Sfida lampo
wheel-segment-tie_break = Spareggio
wheel-segment-bonus = Manche finale
wheel-segment-round = Manche { $round } di { $rounds }
wheel-board = Enigma: { $words }
wheel-board-empty = L’enigma non è ancora sul tabellone
wheel-blank = coperta
wheel-bankrupt = Bancarotta
wheel-lose_turn = Passamano
wheel-bank = cassa { $points }
wheel-out = abbandono
wheel-taken_out = fuori gioco
wheel-banked = totale
wheel-is_locked_out = in panchina
wheel-given = In regalo: { $letters }
wheel-picks = Scelte: { $letters }
wheel-final_value = Ogni consonante vale { $points }.
wheel-final_value-letters = Ogni lettera vale { $points }.
wheel-used = Chiamate: { $letters }

wheel-do-spin = Gira
wheel-do-buy = Compra vocale ({ $price })
wheel-do-free = Prendi vocale gratis
wheel-do-solve = Risolvi
wheel-do-buzz = Prenotati!
wheel-do-buzz_for = Prenota per { $name }
wheel-do-pass = Passa
wheel-do-continue-round = Nuova manche
wheel-do-continue-tie_break = Vai allo spareggio
wheel-do-continue-bonus = Vai alla manche finale
wheel-do-continue-null = Mostra chi vince
wheel-do-give_up = Rinuncia
wheel-do-give_up-ask = Vuoi rinunciare? Se gli altri sono d’accordo, nessuno incassa i punti vinti finora con questo enigma.
wheel-do-agree = Sì, rinuncio
wheel-do-play_on = No, continuo
wheel-do-back = Indietro
wheel-consonants = Consonanti
wheel-consonants-letters = Lettere
wheel-letters = Lettere
wheel-vowels = Vocali
wheel-answer = La tua risposta
wheel-answer-kept = Adesso non puoi rispondere. Quello che scrivi resta qui.
wheel-submit = Do la soluzione

wheel-prompt-spin-buy-solve = Tocca a te: gira, compra una vocale o risolvi
wheel-prompt-spin-buy-solve-named = Tocca a { $name }: gira, compra una vocale o risolvi
wheel-prompt-spin-solve = Tocca a te: gira o risolvi
wheel-prompt-spin-solve-named = Tocca a { $name }: gira o risolvi
wheel-prompt-buy-solve = Tocca a te: compra una vocale o risolvi
wheel-prompt-buy-solve-named = Tocca a { $name }: compra una vocale o risolvi
wheel-prompt-solve = Tocca a te: risolvi
wheel-prompt-solve-named = Tocca a { $name }: risolvi
wheel-prompt-calling = Tocca a te: chiama una consonante per { $points }
wheel-prompt-calling-named = Tocca a { $name }: chiama una consonante per { $points }
wheel-prompt-calling-letters = Tocca a te: chiama una lettera per { $points }
wheel-prompt-calling-letters-named = Tocca a { $name }: chiama una lettera per { $points }
wheel-prompt-giving_up = Tocca a te: rinunci a questo enigma?
wheel-prompt-giving_up-named = Tocca a { $name }: rinunci a questo enigma?
wheel-prompt-buzzed = Tocca a te: dai la risposta
wheel-prompt-buzzed-named = Tocca a { $name }: dai la risposta
wheel-prompt-final_letter = Tocca a te: chiama una lettera qualsiasi
wheel-prompt-final_letter-named = Tocca a { $name }: chiama una lettera qualsiasi
wheel-prompt-final_solve = Tocca a te: risolvi o passa
wheel-prompt-final_solve-named = Tocca a { $name }: risolvi o passa
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Tocca a te: scegli ancora una consonante
       *[other] Tocca a te: scegli { $count } consonanti
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] Tocca a { $name }: scegli ancora una consonante
       *[other] Tocca a { $name }: scegli { $count } consonanti
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Tocca a te: scegli ancora una lettera
       *[other] Tocca a te: scegli { $count } lettere
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] Tocca a { $name }: scegli ancora una lettera
       *[other] Tocca a { $name }: scegli { $count } lettere
    }
wheel-prompt-bonus_vowel = Tocca a te: scegli una vocale
wheel-prompt-bonus_vowel-named = Tocca a { $name }: scegli una vocale
wheel-prompt-bonus_solving = Tocca a te: continua a provare!
wheel-prompt-bonus_solving-named = Tocca a { $name }: continua a provare!
wheel-over-round = La manche { $round } è finita
wheel-over-toss_up = La sfida lampo è finita
wheel-over-tie_break = Lo spareggio è finito
wheel-over-bonus = La manche finale è conclusa
wheel-now-toss_up = Se la sai, prenotati!
wheel-now-out = Sei fuori gioco. Puoi guardare.
wheel-now-locked_out = Per questo enigma resti in panchina
wheel-now-buzzed = { $name } si prenota prima di tutti
wheel-now-bonus_choosing = { $name } sceglie le lettere
wheel-now-bonus_solving = { $name } contro il tempo

wheel-round_began = Manche { $round }. Comincia { $name }.
wheel-spun = { $name } gira la ruota: { $wedge }.
wheel-called = { $name } trova { $count } × { $letter } e vince { $points }.
wheel-called-none = { $name } chiama la { $letter }. Non c’è.
wheel-called-repeat = { $name } chiama la { $letter }, già uscita.
wheel-bought = { $name } compra la { $letter } e ne trova { $count }.
wheel-bought-none = { $name } compra la { $letter }. Non c’è.
wheel-bought-repeat = { $name } compra la { $letter }, già uscita.
wheel-went_bankrupt = Punti persi: { $lost }.
wheel-no_vowels_left = Le vocali sono finite.
wheel-no_consonants_left = Le consonanti sono finite.
wheel-no_consonants_left-letters = Le lettere sono finite.
wheel-wrong_solve = { $name } sbaglia la risposta.
wheel-timed_out = { $name } ha finito il tempo.
wheel-solved = { $name } risolve e incassa { $points }: { $answer }
wheel-give_up_offered = { $name } propone di rinunciare a questo enigma.
wheel-give_up_agreed = { $name } è d’accordo.
wheel-give_up_declined = { $name } vuole continuare.
wheel-toss_up_began = Sfida lampo! Le caselle si girano una alla volta.
wheel-buzzed = { $name } si prenota.
wheel-locked_out = { $name } va in panchina.
wheel-final_spin = Ultimo giro: { $points }.
wheel-bonus_began = { $name } gioca la manche finale.
wheel-picked = { $name } sceglie la { $letter }.
wheel-picks_shown =
    { $count ->
        [1] Le lettere scelte scoprono una casella.
       *[other] Le lettere scelte scoprono { $count } caselle.
    }
wheel-picks_shown-none = Le lettere scelte non scoprono nessuna casella.
wheel-turn_skipped = { $name } salta un turno.
wheel-puzzle_replaced = Ecco un altro enigma.
wheel-round_scores_cleared = I punti di questa manche ripartono da zero.
wheel-score_set = L’organizzatore ha corretto i punti di { $name }.
wheel-undone = L’organizzatore ha annullato l’ultima azione.
wheel-given_up = Era: { $answer }
