tournament-loading = Cerco il torneo…
tournament-gone = Questo torneo non c’è più
tournament-gone-text = Forse il link è incompleto, oppure il torneo è scaduto.
tournament-round = Turno { $round } di { $rounds }
tournament-paused = In pausa
tournament-last_round = Questo è l’ultimo turno
tournament-standings = Classifica
tournament-cross_table = Tabella incontri
tournament-ending-completed = Si sono giocati tutti i turni.
tournament-ending-no_pairing = È finito in anticipo, perché non si potevano abbinare altri turni senza ripetere un incontro.
tournament-ending-too_few = È finito in anticipo, perché restavano meno di due giocatori.
tournament-ending-host = L’organizzatore lo ha terminato in anticipo.
tournament-ending-operator = Chi gestisce il server lo ha terminato in anticipo.
tournament-ending-idle = È finito perché non succedeva niente da molto tempo.
tournament-entrant-waiting = aspetta di entrare
tournament-entrant-left = ritiro
tournament-entrant-absent = ritiro: due turni di assenza
tournament-entrant-removed = ritiro deciso dall’organizzatore

entrant-about-round_robin = Tutti contro tutti.
entrant-about-swiss = Tutti giocano a ogni turno, contro chi ha più o meno gli stessi punti. Non ci sono eliminazioni.
entrant-about-knockout = Chi vince l’incontro va avanti, fino alla finale.
entrant-join-ask = Chiedi di entrare
entrant-join-again = Rientra
entrant-join-back = Chiedi di rientrare
entrant-join-late = È già iniziato, ma puoi ancora iscriverti.
entrant-join-late-next = È già iniziato, ma puoi ancora iscriverti. Giochi dal prossimo turno.
entrant-join-locked = Ora decide l’organizzatore chi entra. Intanto puoi guardare.
entrant-join-host = Lo organizzi tu. Puoi anche giocare.
entrant-no_room = Il torneo è al completo: non può iscriversi nessun altro.
entrant-no_room-knockout = Il torneo è iniziato e nel tabellone non c’è più posto: non può iscriversi nessun altro.
entrant-namesake = Qui c’è già { $wanted }, quindi tu sei { $name }. Se { $wanted } sei tu su un nuovo dispositivo, dillo all’organizzatore, così nessuno aspetta quello vecchio.
entrant-watching = Stai guardando
entrant-rename = Cambia nome
entrant-here =
    { $count ->
        [1] C’è un giocatore
       *[other] Ci sono { $count } giocatori
    }
entrant-bracket = Vedi il tabellone
entrant-screen = Maxischermo
entrant-place =
    { $score ->
        [0.5] Sei in { $place }ª posizione su { $count }, con { $points } punto.
        [one] Sei in { $place }ª posizione su { $count }, con { $points } punto.
       *[other] Sei in { $place }ª posizione su { $count }, con { $points } punti.
    }
entrant-place-shared =
    { $score ->
        [0.5] Sei in { $place }ª posizione su { $count }, a pari merito, con { $points } punto.
        [one] Sei in { $place }ª posizione su { $count }, a pari merito, con { $points } punto.
       *[other] Sei in { $place }ª posizione su { $count }, a pari merito, con { $points } punti.
    }
entrant-finished = Hai chiuso in { $place }ª posizione su { $count }
entrant-finished-shared = Hai chiuso in { $place }ª posizione su { $count }, a pari merito
entrant-champion = Hai vinto il torneo!
entrant-scored =
    { $score ->
        [0.5] Hai fatto { $points } punto.
        [one] Hai fatto { $points } punto.
       *[other] Hai fatto { $points } punti.
    }
entrant-over = Il torneo è finito
entrant-cancelled = Il torneo è stato annullato

entrant-in-text = Tieni aperta questa pagina. Il tuo tavolo compare qui quando l’organizzatore dà il via.
entrant-waiting = Aspetta che l’organizzatore ti faccia entrare
entrant-waiting-text = Tieni aperta questa pagina: cambia appena puoi entrare.
entrant-left = Hai lasciato il torneo
entrant-absent = Non sei più nel torneo
entrant-absent-text = Hai fatto due turni di assenza. I tuoi risultati restano, e l’organizzatore può farti rientrare.
entrant-back_in = Sei di nuovo in gara!
entrant-removed = Sei fuori per decisione dell’organizzatore
entrant-removed-text = Puoi comunque guardare. Se è un errore, dillo all’organizzatore.
entrant-unpaired = In questo turno non hai partite
entrant-unpaired-next = Giochi dal prossimo turno.
entrant-bye-swiss = Hai un turno libero
entrant-bye-swiss-text = I giocatori sono dispari. Il tuo turno libero vale come una vittoria.
entrant-bye-round_robin = In questo turno riposi
entrant-bye-round_robin-text = Prima o poi riposano tutti. Il riposo non dà punti.
entrant-bye-knockout = Hai un turno libero
entrant-bye-knockout-text = Passi direttamente al prossimo turno.
entrant-real_board = Gioca dal vivo contro { $name }
entrant-real_board-text = Alla fine, di’ il risultato all’organizzatore.
entrant-real_board-length =
    { $count ->
        [one] Giocate { $count } partita, cominciando una volta per uno.
       *[other] Giocate { $count } partite, cominciando una volta per uno.
    }
entrant-real_board-first = Sei al tavolo { $board } e cominci tu.
entrant-real_board-second = Sei al tavolo { $board } e comincia { $name }.
entrant-playing = Giochi contro { $name }
entrant-playing-text = La tua prossima partita compare qui tra un attimo.
entrant-won = Hai battuto { $name }
entrant-drew = Hai pareggiato con { $name }
entrant-lost = Hai perso contro { $name }
entrant-won-by_lot = Vinci al sorteggio
entrant-lost-by_lot = { $name } vince al sorteggio
entrant-by_lot = Tu e { $name } eravate ancora in parità dopo le partite di spareggio, quindi si è tirato a sorte.
entrant-extra = Siete in parità: decidono due partite di spareggio. Se la parità resta, si tira a sorte.
entrant-won-absent = { $name } non ha giocato, quindi vinci tu
entrant-missed = Non hai giocato questo turno
entrant-entered = L’organizzatore ha inserito questo risultato.
entrant-corrected = L’organizzatore ha corretto questo risultato.
entrant-through =
    { $stage ->
        [final] Sei in finale.
        [semi] Sei in semifinale.
        [quarter] Sei ai quarti di finale.
       *[other] Passi al turno { $round }.
    }
entrant-out = Il tuo torneo finisce qui
entrant-out-text = Il tuo torneo finisce qui, ma puoi restare a guardare.
entrant-out-when =
    { $stage ->
        [final] Hai perso in finale.
        [semi] Hai perso in semifinale.
        [quarter] Hai perso ai quarti di finale.
       *[other] Hai perso al turno { $round }.
    }
entrant-out-later = Puoi restare a guardare.
entrant-sits_out = L’organizzatore ti fa saltare il prossimo turno.
entrant-score = Risultato: { $own }–{ $other }

entrant-next-paused = L’organizzatore ha messo in pausa il torneo. Gli orologi sono fermi.
entrant-next-at = { $round } tra { $clock }
entrant-next-host =
    { $stage ->
        [final] In attesa che l’organizzatore dia il via alla finale.
        [semi] In attesa che l’organizzatore dia il via alle semifinali.
        [quarter] In attesa che l’organizzatore dia il via ai quarti di finale.
       *[other] In attesa che l’organizzatore dia il via al turno { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] Si gioca ancora a un tavolo.
       *[other] Si gioca ancora a { $count } tavoli.
    }
entrant-next-stay = Il tuo tavolo compare qui da solo, anche se ne stai guardando un altro.

entrant-begins = { $round }: giochi contro { $name }.
entrant-match = Partita { $number } di { $length }
entrant-so_far-ahead = Sei in vantaggio { $own }–{ $other }
entrant-so_far-level = Parità: { $own }–{ $other }
entrant-so_far-behind = Sei in svantaggio { $own }–{ $other }
entrant-last = La tua ultima partita: { $result }
entrant-next_match = La prossima partita inizia tra un attimo.
entrant-back = Torna alla classifica

entrant-leave-ask-early = Vuoi lasciare il torneo? Il tuo nome viene tolto dall’elenco.
entrant-leave-ask-waiting = Vuoi lasciare il torneo? La tua richiesta di entrare viene ritirata.
entrant-leave-ask-between = Vuoi lasciare il torneo? Non giochi altri turni. I risultati ottenuti finora restano.
entrant-leave-ask-playing = Vuoi lasciare il torneo? Perdi le partite che restano contro { $name } e non giochi altri turni.
entrant-leave-ask-knockout = Vuoi lasciare il torneo? Rinunci al tuo posto nel tabellone.
