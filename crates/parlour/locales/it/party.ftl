plan-step-1 = Apri la stanza.
plan-step-2 = Mostra il maxischermo su un proiettore o in TV.
plan-step-3 = Tutti inquadrano il codice e tu premi «Inizia».
plan-who = Chi gioca?
plan-style-team = Squadre
plan-style-team-hint =
    { $people ->
        [one] fino a { $people } telefono
       *[other] fino a { $people } telefoni
    }
plan-style-open = Singoli
plan-style-open-hint = un telefono a testa
plan-style-local = Senza telefoni
plan-style-local-hint = premi tu per loro
plan-kind = Posto { $number }
plan-kind-team = Squadra
plan-kind-open = Un telefono
plan-kind-local = Senza telefono
plan-kind-computer = Computer
plan-name = Nome del posto { $number }
plan-remove = Rimuovi il posto { $number }
plan-add = Aggiungi posto
plan-player = Concorrente { $number }
plan-team-0 = Squadra rossa
plan-team-1 = Squadra blu
plan-team-2 = Squadra verde
plan-team-3 = Squadra viola
plan-team-4 = Squadra oro
plan-team-5 = Squadra turchese
plan-team-6 = Squadra rosa
plan-team-7 = Squadra grigia
plan-open = Apri la stanza
plan-back = Torna a { $name }

party-welcome = Unisciti alla festa
party-team = La tua squadra
party-any_team = Qualsiasi
party-join = Entra
party-joined = Ci sei!
party-in = Ci sei! Guarda il maxischermo.
party-full = I posti sono tutti occupati. Puoi guardare.
party-paused = In pausa
party-untimed = Tempo illimitato
party-locked = L’organizzatore ha bloccato la stanza.
party-removed = Sei fuori per decisione dell’organizzatore.
party-leave-fold = Devi andare?
party-leave = Esci
party-leave-ask = Vuoi lasciare la festa? Qualcun altro potrebbe prendere il tuo posto e i tuoi punti.
party-leave-no = Resta
party-stay = Resta qui: se l’organizzatore fa un’altra partita, ci sei anche tu.
party-podium = Podio
party-champions = Complimenti, { $names }!
party-champions-many = Complimenti a tutti!

screen-welcome = Ciao, { $name }!
screen-awaiting = Inquadra il codice e il tuo nome comparirà qui.
screen-more =
    { $count ->
        [1] e un’altra persona
       *[other] e altre { $count } persone
    }
screen-leaders = In testa
screen-lead-taken = { $name } passa in testa!
screen-lead-held = { $name } è in testa
screen-lead-shared = È un testa a testa!
screen-champions =
    { $count ->
        [1] Vince { $names }!
       *[other] { $names } vincono a pari merito!
    }
screen-champions-many = Vincono in { $count } a pari merito!
screen-scan = Inquadra, oppure vai su { $address } e scrivi { $code }
screen-full = Schermo intero
screen-touch = Clicca per i suoni

host-controls = Comandi di regia
host-page = Pagina di regia
host-open = La stanza è aperta
host-joined =
    { $count ->
        [1] Un partecipante
       *[other] { $count } partecipanti
    }
host-screen = Apri il maxischermo
host-screen-hint = Trascinalo sul proiettore. Non mostra mai la risposta.
host-share = Come entrare
host-start = Inizia
host-ready = Ogni posto ha un giocatore.
host-short = Inizia quando ci sono tutti. Per i posti che restano vuoti giochi tu.
host-resume = Riprendi
host-play_again = Gioca ancora
host-cue-toss_up = Le caselle si stanno girando. Se qualcuno si fa avanti, prenota al posto suo.
host-cue-listen = Ascolta { $name } e di’ se la risposta è giusta.
host-cue-phones = Si aspetta che { $name } giochi dal telefono. Puoi anche giocare tu al posto suo.
host-cue-play = Chiedi a { $name } cosa vuole fare e giocalo sotto il tabellone.
host-cue-wait = Per ora non c’è niente da fare.
host-answer = Mostra la risposta
host-accept_solve = Giusto
host-reject_solve = Sbagliato
host-mend = Il gioco
host-undo = Annulla azione
host-pause = Pausa
host-skip_turn = Salta turno
host-final_spin = Ultimo giro
host-replace_puzzle = Cambia enigma
host-replace_puzzle-ask = Vuoi un altro enigma? I punti vinti finora con questo enigma ({ $points }) vanno persi.
host-give_up = Svela a tutti
host-give_up-ask = Vuoi svelare la risposta? Nessuno incassa i punti vinti finora con questo enigma ({ $points }).
host-end = Termina prima
host-end-now = Termina ora
host-end-ask = Vuoi terminare adesso? Vince chi ha più punti in cassa, e non si torna indietro.
host-room = La stanza
host-invite = Invita altri
host-lock = Blocca la stanza
host-unlock = Sblocca la stanza
host-locked = Bloccato
host-rotate = A turno nella squadra
host-cancel = Annulla la festa
host-cancel-ask = Vuoi annullare la festa? Non vince nessuno e il codice smette di funzionare.
host-add = Regia dal telefono
host-add-caution = Chi lo inquadra vede le risposte. Funziona una volta sola, entro dieci minuti.
host-add-show = Mostra il codice
host-add-qr = Codice QR che dà la regia a un telefono
host-add-link = Link per un altro organizzatore
host-accept-title = Vuoi la regia su questo dispositivo?
host-accept-text = Avrà le risposte e tutti i comandi.
host-accept = Dirigi da qui
host-edit = Modifica
host-name = Nome
host-seat = Gioca per
host-open_seat = Dai un nome a questo posto e giochi tu per chi non ha il telefono.
host-banked = Cassa
host-round_score = Questa manche
host-deed-solved = Ha indovinato
host-deed-remove = Rimuovi dalla festa
host-deed-retire = Metti fuori gioco
host-deed-retire-ask = Vuoi mettere fuori gioco { $name }? Non avrà altri turni e finirà in ultima posizione.
host-deed-delete = Elimina questo posto
host-deed-delete-ask = Vuoi eliminare { $name }? I suoi giocatori passano agli altri posti, se c’è spazio.
host-keep = Non ora
host-about = { $deed }: { $name }
host-wrong = Risposte errate ({ $count })
host-wrong-now = { $name }, per questo enigma
host-wrong-earlier = { $name }, per { $answer }
host-departed = Non più alla festa
host-someone = Qualcuno
host-left = può entrare finché la stanza è aperta
host-barred = non può entrare
host-bar = Escludi
host-bar-ask = Vuoi escludere { $name }? Non potrà entrare finché non lo permetti tu.
host-remove-ask = Vuoi rimuovere ed escludere { $name }? Potrai cambiare idea più tardi.
host-readmit = Riammetti
host-devices = In regia
host-device-this = questo dispositivo
host-device-first = ha aperto la stanza
host-device-added = tramite link
host-revoke_host = Rimuovi
host-revoke_host-ask = Vuoi togliere la regia a { $name }? Quel dispositivo perde le risposte e i comandi.
host-revoked = Questo dispositivo non ha più la regia
host-revoked-join = Vai alla festa
