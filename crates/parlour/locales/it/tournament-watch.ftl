watch-round = Turno { $round }
watch-round-short = T{ $round }
watch-round-quarter = Quarti di finale
watch-round-semi = Semifinali
watch-round-final = Finale
watch-place = { $round }, tavolo { $board }
watch-pairings = Chi sfida chi
watch-board = Tavolo { $board }
watch-board-playing = in corso
watch-board-real_board = dal vivo
watch-board-stopped = non concluso
watch-bye-swiss = turno libero
watch-bye-knockout = turno libero
watch-bye-round_robin = riposa
watch-match_of = partita { $number } di { $length }
watch-forfeited-illegal_move = a tavolino: mossa irregolare
watch-forfeited-crashed = a tavolino: programma bloccato
watch-forfeited-timeout = a tavolino: tempo scaduto
watch-forfeit =
    { $count ->
        [1] a tavolino
       *[other] nessuno ha giocato
    }
watch-extra = partite di spareggio
watch-by_lot = deciso a sorte
watch-corrected = corretto
watch-entered = inserito dall’organizzatore
watch-winner = (ha vinto)

watch-way-live = Guarda
watch-way-replay = Moviola
watch-way-matches = Partite
watch-way-label = { $way }: tavolo { $board }
watch-loading = Cerco le partite…
watch-match = Partita { $number }
watch-match-extra = Spareggio { $number }
watch-matches-hint = Scegli una partita per vederla. I primi punti indicati sono di { $name }.

watch-column-place = Pos.
watch-column-name = Nome
watch-column-points = Punti
watch-column-record = Vinte, pari, perse
watch-column-reach = Fin dove
watch-reach-in = In gara
watch-reach-out =
    { $stage ->
        [final] Ha perso in finale
        [semi] Ha perso in semifinale
        [quarter] Ha perso ai quarti
       *[other] Ha perso al turno { $round }
    }
watch-reach-champion = Ha vinto
watch-reach-unbeaten = In gara fino alla fine
watch-record-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
watch-record-draws =
    { $count ->
        [one] { $count } pareggio
       *[other] { $count } pareggi
    }
watch-record-losses =
    { $count ->
        [one] { $count } sconfitta
       *[other] { $count } sconfitte
    }
watch-record-byes =
    { $count ->
        [one] { $count } turno libero
       *[other] { $count } turni liberi
    }
watch-kind-computer = livello { $level }
watch-kind-real_board = dal vivo
watch-sits_out = salta il prossimo
watch-ties =
    { $count ->
        [1] Criterio di spareggio: { $first }
        [2] Criteri di spareggio: { $first }, poi { $second }
       *[other] Criteri di spareggio: { $first }, poi { $second }, poi { $third }
    }
watch-tie-own = Il tuo è { $value }.
tie-buchholz_cut_1-means = { $term }: i punti di tutti i tuoi avversari, meno un turno: uno che hai saltato, altrimenti il più basso.
tie-buchholz-means = { $term }: i punti di tutti i tuoi avversari.
tie-sonneborn_berger-means = { $term }: i punti di ogni avversario, moltiplicati per quelli che hai fatto in quell’incontro.
tie-direct-means = { $term }: i punti che hai fatto contro chi è a pari punti con te, una volta giocati tutti gli incontri tra voi.
watch-counting = Come si decide la classifica
watch-counting-swiss-1 = La vittoria (+) vale 1 punto, il pareggio (=) ½ e la sconfitta (−) 0. A pari punti decidono questi criteri, nell’ordine. Se non bastano, è pari merito.
watch-counting-swiss-2 = Un turno libero vale una vittoria. Chi non si presenta perde a tavolino, e vince l’avversario. Dopo due turni di assenza si esce dal torneo. Un turno saltato non dà punti.
watch-counting-swiss-3 = Nei criteri di spareggio, un turno che non hai giocato conta come un turno contro qualcuno con i tuoi stessi punti, e gli ultimi turni saltati da un avversario contano come suoi pareggi.
watch-counting-round_robin-1 = La vittoria (+) vale 1 punto, il pareggio (=) ½ e la sconfitta (−) 0. A pari punti decidono questi criteri, nell’ordine. Se non bastano, è pari merito.
watch-counting-round_robin-2 = Se i giocatori sono dispari, ognuno riposa per un turno, senza prendere punti. Chi non si presenta perde a tavolino, e l’incontro conta come giocato. Dopo due turni di assenza si esce dal torneo.
watch-counting-knockout-1 = Più vai avanti, più sali in classifica, qualunque siano i punti. Chi esce nello stesso turno è a pari merito.
watch-counting-knockout-2 = In caso di parità si giocano due partite di spareggio, poi decide il sorteggio. Un turno libero porta al turno successivo e non dà punti. Chi non si presenta perde a tavolino.

watch-title = Risultati: { $name }
watch-back = Torna al torneo
watch-own-page = Torna alla tua pagina
watch-own-match = La tua partita è iniziata
watch-results = Tutti i risultati
watch-print = Stampa
watch-csv-standings = Classifica (CSV)
watch-csv-pairings = Abbinamenti (CSV)
watch-unstarted = I risultati compaiono qui quando inizia il primo turno.
watch-bracket = Tabellone
watch-cell = Turno { $round }, { $name } contro { $other }
watch-cell-alone = Turno { $round }, { $name }
watch-cell-missed = Turno { $round }, { $name }, nessuna partita
watch-mark-bye = lib.
watch-mark-forfeit = F
watch-key-swiss = Ogni turno mostra il numero dell’avversario e i punti fatti in quell’incontro.
watch-key-round_robin = Ogni riga mostra i punti fatti contro ogni avversario, indicato dal suo numero.
watch-key-knockout = Ogni incontro porta alla moviola delle sue partite.
watch-key-1 = Ogni risultato porta alla sua moviola.
watch-key-2 = × ha cominciato, ○ ha mosso dopo, F forfait (a tavolino), * corretto, … in corso, – non giocato.
watch-corrections = Correzioni
watch-correction = { $name } contro { $other }: l’organizzatore ha cambiato { $from } in { $to }.

watch-wall = I tavoli di questo turno
watch-lead-none = Chi passerà in testa?
watch-level =
    { $score ->
        [0.5] e ancora { $count } con { $points } punto
        [one] e ancora { $count } con { $points } punto
       *[other] e ancora { $count } con { $points } punti
    }
watch-section = Parte { $section } di { $sections }
watch-next = A seguire: { $round }
watch-in_play =
    { $count ->
        [1] Si gioca ancora a un tavolo.
       *[other] Si gioca a { $count } tavoli su { $all }.
    }
watch-in_play-all = Si gioca a tutti i tavoli ({ $count }).
watch-in_play-both = Si gioca a entrambi i tavoli.
watch-rests-swiss = Turno libero per { $names }.
watch-rests-round_robin =
    { $count ->
        [1] In questo turno riposa { $names }.
       *[other] In questo turno riposano { $names }.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } ha un turno libero.
       *[other] { $names } hanno un turno libero.
    }
watch-rests-many = Giocatori con un turno libero: { $count }.
watch-lot-news = Parità tra { $name } e { $other }: { $name } ha vinto al sorteggio.
watch-lot-many = Incontri in parità decisi a sorte: { $count }.
watch-crowded =
    { $count ->
        [1] Un’altra persona è in { $place }ª posizione.
       *[other] Altre { $count } persone sono in { $place }ª posizione.
    }
watch-by_tie_break = A pari punti hanno deciso i criteri di spareggio.
watch-no_results = È finito prima che qualcuno facesse punti
