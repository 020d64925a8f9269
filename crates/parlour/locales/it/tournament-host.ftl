organise-name = Nome del torneo
organise-name-usual = Torneo di { $game }
organise-game = Gioco
organise-format = Formula
organise-format-swiss = Pochi turni contro chi ha i tuoi stessi punti. Non ci sono eliminazioni.
organise-format-round_robin = Tutti contro tutti. Ideale in pochi, al massimo in { $round_robin_entrants }.
organise-format-knockout = Chi vince va avanti, chi perde è fuori, fino alla finale.
organise-untimed = Senza limite di tempo, chi non si presenta blocca il turno finché non intervieni tu.
organise-rounds = Numero di turni
organise-rounds-usual = In automatico
organise-rounds-hint = Puoi cambiarlo quando vedi chi c’è.
organise-length = Partite per incontro
organise-length-hint = Si comincia una volta per uno.
organise-advance = Il turno successivo parte
organise-advance-auto = Da solo, dopo { $time }
organise-advance-at_once = Da solo, subito
organise-advance-host = Al mio via
organise-seeding = Teste di serie
organise-seeding-rating = Per punteggio
organise-seeding-lot = A sorte
organise-openings = Aperture a caso
organise-openings-hint = Le partite iniziano con qualche mossa già fatta, più o meno alla pari. Non sono classificate.
organise-listed = Mostralo in bacheca
organise-listed-hint = Chi lo vede lì può iscriversi o guardare.
organise-mine = I miei tornei
organise-empty = Ancora nessuno. Qui trovi quelli che organizzi o a cui partecipi.
organise-keep = Metti al sicuro i tornei

direct-link = Link a questo torneo
direct-length =
    { $count ->
        [one] { $count } partita per incontro
       *[other] { $count } partite per incontro
    }
direct-called = La tua partita è iniziata: { $name }
direct-done = Tavoli conclusi: { $done } su { $count }
direct-round_over = Il turno { $round } di { $rounds } è finito
direct-due = Prossimo turno tra { $clock }
direct-cancelled = Questo torneo è stato annullato
direct-hold-too_few = Puoi iniziare appena ci sono due giocatori.
direct-hold-paused = In pausa. Nessuno può muovere e gli orologi sono fermi.
direct-hold-real =
    { $count ->
        [1] Devi inserire il risultato del tavolo { $boards }.
       *[other] Devi inserire i risultati dei tavoli { $boards }.
    }
direct-hold-real-many = Risultati che devi inserire: { $count }.
direct-hold-playing =
    { $count ->
        [1] Al tavolo { $boards } si gioca ancora.
       *[other] Ai tavoli { $boards } si gioca ancora.
    }
direct-hold-playing-many = Tavoli ancora in gioco: { $count }.

direct-start-ask-swiss =
    { $count ->
        [one] Vuoi iniziare con { $count } giocatore? Chi arriva dopo salta il primo turno.
       *[other] Vuoi iniziare con { $count } giocatori? Chi arriva dopo salta il primo turno.
    }
direct-start-ask-round_robin =
    { $count ->
        [one] Vuoi iniziare con { $count } giocatore? Chi arriva dopo ha bisogno del tuo permesso e fa aumentare i turni.
       *[other] Vuoi iniziare con { $count } giocatori? Chi arriva dopo ha bisogno del tuo permesso e fa aumentare i turni.
    }
direct-start-ask-knockout =
    { $count ->
        [one] Vuoi iniziare con { $count } giocatore? Si forma il tabellone, e chi arriva dopo può solo riempire un posto vuoto.
       *[other] Vuoi iniziare con { $count } giocatori? Si forma il tabellone, e chi arriva dopo può solo riempire un posto vuoto.
    }
direct-next = Inizia il turno { $round }
direct-stalled =
    { $count ->
        [1] Niente abbinamenti per il turno { $round } finché { $names } lo salta.
       *[other] Niente abbinamenti per il turno { $round } finché { $names } lo saltano.
    }
direct-stalled-in = Fai giocare { $name }
direct-last = Il torneo finisce con questo turno.
direct-last-undo = Anzi, continua
direct-running = Opzioni
direct-rounds =
    { $count ->
        [1] Un turno.
       *[other] { $count } turni.
    }
direct-rounds-change = Cambia i turni
direct-rounds-ask = Così non restano turni da giocare: il torneo finisce adesso, per sempre.
direct-advice = Consiglio per questo numero di giocatori: { $suggested }.
direct-advice-taken = Va bene per questo numero di giocatori.
direct-advance-auto = Ogni turno parte da solo, dopo una pausa di { $time }.
direct-advance-at_once = Ogni turno parte appena finisce il precedente.
direct-advance-host = Ogni turno aspetta il tuo via.
direct-advance-to_auto = Non aspettare
direct-advance-to_host = Aspettami
direct-door-locked = Chi arriva aspetta il tuo permesso.
direct-end-title = Vuoi terminare il torneo in anticipo?
direct-end-finish = Termina dopo questo turno
direct-end-between = La classifica dopo il turno { $round } diventa definitiva.
direct-end-void =
    { $count ->
        [1] Se termini ora, l’unico tavolo viene annullato. Il turno { $round } non ha ancora risultati, quindi non conta.
       *[other] Se termini ora, tutti e { $count } i tavoli vengono annullati. Il turno { $round } non ha ancora risultati, quindi non conta.
    }
direct-end-uneven = Se termini ora, il turno { $round } conta così com’è, e non è giusto per chi sta ancora giocando.
direct-end-done =
    { $count ->
        [1] Un tavolo ha finito e conta.
       *[other] { $count } tavoli hanno finito e contano.
    }
direct-end-begun =
    { $count ->
        [1] Un tavolo viene interrotto: contano solo le sue partite concluse.
       *[other] { $count } tavoli vengono interrotti: contano solo le loro partite concluse.
    }
direct-end-off =
    { $count ->
        [1] Un tavolo viene annullato e non dà punti.
       *[other] { $count } tavoli vengono annullati e non danno punti.
    }
direct-end-final = Dopo non si torna indietro.
direct-cancel = Annulla il torneo
direct-cancel-ask = Vuoi annullare il torneo? Il codice smette di funzionare, e chi c’è già dovrebbe iscriversi a uno nuovo.

direct-boards = Tavoli
direct-round-current = { $name } (ora)
direct-round-back = Torna al turno in corso
direct-round-choice = Turno da mostrare
direct-find-board = Cerca il tavolo per nome
direct-find-entrant = Cerca giocatore
direct-not_found = Nessuno ha questo nome.
direct-all = Mostra tutti ({ $count })
direct-fewer = Mostra meno
direct-pairing = { $first } – { $second }
direct-own_board = Gioca
direct-unmoved = Tocca a { $name }, che non ha ancora mosso.
direct-stand_in =
    { $count ->
        [1] Un computer non può giocare dal vivo. Apri qui una partita e falla giocare a { $name }, oppure ricopia le mosse. Poi inserisci il risultato.
       *[other] Un computer non può giocare dal vivo. Apri qui { $count } partite, alternando chi comincia. Falle giocare a { $name }, oppure ricopia le mosse. Poi inserisci il risultato.
    }
direct-stand_in-open =
    { $count ->
        [1] Apri la partita in nuova scheda
       *[other] Apri partita: inizia { $name }
    }
direct-result-enter = Segna risultato
direct-result-decide = Intervieni
direct-result-correct = Correggi
direct-result-stands = { $place }: il risultato è { $score }. Ogni modifica viene registrata.
direct-result-won =
    { $count ->
        [1] Vince { $name }
       *[other] Vince { $name } { $more }–{ $less }
    }
direct-result-draw =
    { $count ->
        [1] Pareggio
       *[other] Pareggio { $more }–{ $less }
    }
direct-result-score =
    { $count ->
        [one] Risultato su { $count } partita
       *[other] Risultato su { $count } partite
    }
direct-result-no_extra = Oppure, se non sono servite partite di spareggio
direct-result-sure = Fissa il risultato
direct-result-ask-playing = Stanno ancora giocando. Vuoi fissare lo stesso il risultato? La loro partita viene annullata e non si potrà riprendere.
direct-result-ask-ended = Questo tavolo ha appena avuto un risultato. Vuoi sostituirlo con il tuo?
direct-result-ask-knockout = Vuoi cambiare chi passa il turno? Se chi aveva vinto ha già iniziato una partita del turno dopo, quella viene annullata.
direct-absent = Assente
direct-absent-both = Entrambi assenti
direct-absent-ask = { $name } è assente? Perde, e la partita viene annullata. Dopo due turni di assenza si esce dal torneo.
direct-corrections = Ultime correzioni

direct-entrants = Giocatori
direct-empty = Condividi il codice o il link. I nomi compaiono qui man mano.
direct-note-you = tu
direct-note-computer = computer, livello { $level }
direct-note-real_board = dal vivo
direct-note-sits_out = salta turno
direct-add = Aggiungi
direct-add-mixed = Un computer non può giocare dal vivo. Se i due si incontrano, apri tu una partita per loro su questo dispositivo e inserisci il risultato.
direct-add-done = Fatto
direct-added = { $name } è nel torneo. Chi altro?
direct-bot = Iscrivi programma
direct-bot-text = Esegui questo dove si trova il programma, con il suo comando dopo i due trattini.
direct-add_computer = Aggiungi computer
direct-add_person = Aggiungi persona
direct-add_person-hint = Per chi non ha il telefono. Gioca dal vivo, su una griglia vera, e tu inserisci i risultati.
direct-play = Gioca anche tu
direct-play-hint = Questa pagina ti avvisa quando inizia la tua partita.
direct-sit_out = Fai saltare il prossimo turno
direct-sit_out-swiss = In quel turno non prende punti, poi torna negli abbinamenti.
direct-sit_out-round_robin = Quell’incontro si recupera in un turno in più.
direct-sit_in = Fai giocare il prossimo turno
direct-admit = Fai rientrare
direct-remove = Ritira
direct-remove-early = Rimuovi
direct-remove-ask-playing = Vuoi ritirare { $name }? Perde l’incontro che sta giocando. Con il tuo permesso potrà rientrare nei turni successivi.
direct-remove-ask-swiss = Vuoi ritirare { $name }? I suoi risultati restano, e salta ogni turno finché non permetti il rientro.
direct-remove-ask-round_robin = Vuoi ritirare { $name }? I suoi risultati restano, e perde tutti gli altri incontri finché non permetti il rientro.
direct-remove-ask-knockout = Vuoi ritirare { $name }? Il suo avversario passa il turno.
direct-door = Alla porta
direct-waiting =
    { $count ->
        [1] Qualcuno aspetta di entrare
       *[other] In { $count } aspettano di entrare
    }
direct-late-swiss = Chi arriva tardi gioca dal turno successivo, senza punti per quelli saltati.
direct-late-round_robin = Chi arriva tardi gioca contro tutti, e i turni aumentano.
direct-late-knockout = Chi arriva tardi può solo sfidare chi ha un turno libero, durante il primo turno.
direct-returning = chiede di rientrare
direct-admit-all = Ammetti tutti
direct-outside-admit = Ammetti
direct-outside-remove = Respingi
direct-kept_out = Fuori dal torneo ({ $count })
