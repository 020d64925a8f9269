new-computer = Sfida il computer
new-level = Livello del computer
new-level-1 = Novellino
new-level-2 = Facile
new-level-3 = Medio
new-level-4 = Tosto
new-level-5 = Maestro
new-level-beaten = battuto
new-alone = Gioca
new-friend = Invita un amico
new-local = Su un solo dispositivo
new-more = Altre opzioni
new-second = Fai iniziare l’avversario
new-players = Giocatori
new-game = Quale gioco?
new-name = O invita qualcuno per nome
new-invite = Invita
new-aim-player = Invita { $name }
new-aim-listed = Pubblica in bacheca
new-clock = Tempo per mossa
new-no_clock = Illimitato
new-total = Orologio da scacchi
new-no_total = No

terms-rated = Classificata
terms-ratable = Classificata tra account
terms-listed = Pubblicata in bacheca
terms-clock = { $time } a mossa
terms-total = { $time } a testa
terms-increment = { $time } + { $more } a mossa
terms-opening = Da una posizione data
terms-hosted = Festa
terms-quiz = Quiz
terms-tournament = Torneo, turno { $round }
terms-practice = Allenamento
series-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
series-draws =
    { $count ->
        [one] { $count } pareggio finora
       *[other] { $count } pareggi finora
    }
countdown-label = Tempo rimasto

seat-list = Giocatori
seat-open = Posto libero
seat-kept = Posto per { $name }
seat-number = Posto { $number }
seat-left = { $name } (non c’è più)
seat-moved = { $name } (vecchio posto)
seat-you = tu
seat-level = livello { $level }
seat-members =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
seat-leads = in testa
seat-to_act = di turno

status-loading = Cerco il tavolo…
status-waiting = In attesa che entri qualcuno
status-waiting_for = In attesa di { $names }
status-invited = Ti va di giocare con { $names }?
status-seat_free = C’è un posto libero
status-their_turn = Tocca a { $name }
status-captains_turn = Tocca a { $name }: gioca { $captain }
status-gathering = In attesa del via dell’organizzatore
status-between = In attesa dell’organizzatore
status-thinking = Il computer sta pensando…
status-you_win = Hai vinto!
status-wins = Vince { $name }
status-wins-team = Squadra vincente: { $name }
status-draw = Pareggio
status-tie = Pari merito tra { $names }
status-tie-many = Vincono in { $count } a pari merito
status-cancelled = Questa partita è stata annullata
status-called_off = L’organizzatore ha fermato questa partita
status-paused = L’organizzatore ha messo in pausa il torneo
status-by-resignation = { $result } (per abbandono)
status-by-resignation-hosted = { $result } (nessun altro è in gioco)
status-by-forfeit-illegal_move = { $result } (a tavolino: il programma sconfitto ha fatto una mossa irregolare)
status-by-forfeit-crashed = { $result } (a tavolino: il programma sconfitto si è bloccato)
status-by-forfeit-timeout = { $result } (a tavolino: il programma sconfitto ci ha messo troppo)
status-by-timeout = { $result } (per il tempo)
status-by-abandoned = { $result } (partita lasciata a metà)
status-by-agreement = { $result } (per accordo)
status-by-too_long = { $result } (la partita ha raggiunto la durata massima)
status-declined = { $name } ha rifiutato l’invito
status-expired = Questa partita è scaduta prima di iniziare
status-tab = ● Tocca a te · { $game }

notice-joined = Arriva { $name }.
notice-joined-team = { $name } ha una persona in più.
notice-paused = Gli orologi sono in pausa.
notice-resumed = Gli orologi ripartono.
notice-started = La partita è iniziata.
notice-resigned = { $name } ha abbandonato.
notice-resigned-hosted = { $name } è fuori gioco.
notice-forfeited-illegal_move = { $name } perde a tavolino: il programma ha fatto una mossa irregolare.
notice-forfeited-crashed = { $name } perde a tavolino: il programma si è bloccato.
notice-forfeited-timeout = { $name } perde a tavolino: il programma ci ha messo troppo.
notice-cancelled = La partita è stata annullata.
notice-timed_out = { $name } ha finito il tempo.
notice-abandoned = { $name } ha lasciato la partita a metà.
notice-declined = { $name } ha rifiutato.
notice-cancel_offered = { $name } propone di annullare la partita.
notice-draw_offered = { $name } propone il pareggio.
notice-take_back_offered = { $name } chiede di ritirare una mossa.
notice-offer_declined-take_back = { $name } ha detto no al ritiro della mossa.
notice-offer_declined-draw = { $name } ha rifiutato il pareggio.
notice-offer_declined-cancel = { $name } non vuole annullare la partita.
notice-offer_withdrawn-take_back = { $name } non chiede più di ritirare la mossa.
notice-offer_withdrawn-draw = { $name } ha ritirato la proposta di pareggio.
notice-offer_withdrawn-cancel = { $name } ha ritirato la proposta di annullare.
notice-taken_back = Una mossa è stata ritirata.
notice-undone = L’organizzatore ha annullato l’ultima azione.
notice-draw_agreed = Pareggio accettato.
notice-stopped = La partita è stata fermata.
notice-expired = Il tempo per entrare è scaduto.
notice-rematch = C’è una proposta di rivincita.
notice-unlisted = Chi gestisce il server ha tolto la partita dalla bacheca.
notice-rematch_withdrawn = La proposta di rivincita non vale più.

offer-withdraw = Ritira
offer-take_back-make = Ritira mossa
offer-take_back-mine = Hai chiesto di ritirare la tua mossa.
offer-take_back-theirs = Richiesta da { $names }: ritirare una mossa.
offer-take_back-accept = Consenti
offer-draw-make = Proponi pareggio
offer-draw-make-ask = Vuoi proporre il pareggio? Se tutti accettano, la partita finisce.
offer-draw-mine = Hai proposto il pareggio.
offer-draw-theirs = Proposta di pareggio da { $names }.
offer-draw-accept = Accetta il pareggio
offer-draw-accept-ask = Accetti il pareggio? Se tutti accettano, la partita finisce.
offer-cancel-make = Proponi di annullare
offer-cancel-make-ask = Vuoi proporre di annullare? La partita continua, a meno che tutti accettino.
offer-cancel-mine = Hai proposto di annullare la partita.
offer-cancel-theirs = Proposta da { $names }: annullare la partita.
offer-cancel-accept = Accetta di annullare
offer-cancel-accept-ask = Accetti di annullare? Non vince nessuno e i punteggi non cambiano.

match-join = Prendi posto
match-leave = Lascia la squadra
match-watching = Stai guardando.
match-rules = Come si gioca
match-share = Condividi
match-resign = Abbandona
match-resign-ask = Vuoi abbandonare? Perdi questa partita.
match-cancel = Annulla partita
match-cancel-ask = Vuoi annullare questa partita? Non vince nessuno.
match-cancel-ask-open = Vuoi annullare questa partita? Il suo link smette di funzionare.
match-resign-solo = Fermati qui
match-resign-solo-ask = Vuoi fermarti qui? Tieni i tuoi punti e gli altri enigmi non si giocano.
match-ways_out = Vuoi smettere?
match-accept = Accetta
match-decline = Rifiuta
match-sign_in = È la tua partita? Accedi
match-bot_awaited = { $command } arriva solo se è stato avviato con { $option }.
match-keep-playing = Continua il gioco
match-keep-open = Aspetta ancora
match-beaten = Hai battuto il livello { $level }!
match-beaten-all = Hai battuto il livello più alto!
match-next_level = Prova il livello dopo
match-rematch = Rivincita
match-rematch-solo = Gioca ancora
match-rematch-accept = Accetta la rivincita
match-rematch-open = Vai alla rivincita
match-repeats = Gli enigmi nuovi sono finiti, quindi alcuni si ripetono.
match-replay = Moviola
match-review = Moviola e analisi
match-other = Altri giochi
match-tournament = Torna al torneo
match-lost = Connessione persa. Mi ricollego…

share-title = Invita un amico
share-watch = Invita a guardare
share-link = Link a questa partita
share-copy = Copia link
share-copied = Copiato.
share-copy_by_hand = Il link è selezionato. Copialo da lì.
share-code = Codice stanza
share-qr = Codice QR del link
share-address = Se i telefoni non lo aprono, prova
share-machine = Questo link funziona solo su questo computer. Chi gestisce Parlour può far entrare gli altri.
share-machine-far = Questo link funziona solo sul computer su cui gira Parlour.
share-closed = Per ora i link di Parlour funzionano solo su questo computer.
share-let_phones = Ammetti i telefoni
share-firewall = Se poi il firewall chiede cosa fare con Parlour, scegli «Consenti».
share-no_network = Questo computer non è in rete. Collegati a un Wi-Fi e il link si aggiornerà.
share-network = Funziona sulla stessa rete, ma non da altre case.
share-direct = Funziona sulla stessa rete, e anche fuori se un firewall non lo impedisce.
share-public = Chiunque abbia questo link può aprirlo, ovunque il sito sia raggiungibile.
share-no_devices = Nessun telefono si è ancora collegato.
share-devices =
    { $count ->
        [1] Si è collegato un dispositivo.
       *[other] Si sono collegati { $count } dispositivi.
    }
