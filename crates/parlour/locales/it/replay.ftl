replay-moves = Mosse
replay-start = L’inizio
replay-first = Prima mossa
replay-back = Indietro
replay-forward = Avanti
replay-last = Ultima mossa
replay-play = Scorri le mosse
replay-pause = Pausa

replay-title = Moviola: { $game }
replay-match = Torna alla partita
replay-opening = L’apertura
replay-tournament = Torna al torneo
replay-cross_table = Tabella incontri
replay-download-sgf = Scarica in SGF
replay-download-txt = Scarica le colonne

replay-review-waiting = Cerco gli errori…
replay-review-flawless = Nessuno ha fatto errori.
replay-review-none = Nessun errore dimostrabile.
replay-review-some =
    { $count ->
        [1] Un errore dimostrato.
       *[other] { $count } errori dimostrati.
    }
replay-review-doubts =
    { $count ->
        [1] Il computer ha dei dubbi su una mossa.
       *[other] Il computer ha dei dubbi su { $count } mosse.
    }
replay-review-slips =
    { $count ->
        [1] Una svista ha affrettato la sconfitta.
       *[other] { $count } sviste hanno affrettato la sconfitta.
    }
replay-review-failed = Il computer non è riuscito a cercare gli errori.
replay-mistake = Prossimo errore
replay-turning_point = La svolta

graph-label = Probabilità durante la partita
graph-key = Più si sale, meglio è per { $name }.
graph-at = Mossa { $number }. { $outlook }
graph-at-start = L’inizio. { $outlook }

lesson-proved = Certezza
lesson-opinion = Parere
lesson-mistake = Errore
lesson-doubt = Dubbia
lesson-slip = Svista
lesson-threw-loss = Questa mossa ha reso facile la vittoria all’avversario.
lesson-threw-win = Questa mossa ha buttato via la vittoria.
lesson-threw-draw = Questa mossa ha buttato via il pareggio.
lesson-threw-opinion = Secondo il computer è stato un errore.
lesson-better-win = Era meglio giocare in { $cell }, che porta alla vittoria.
lesson-better-loss = Era meglio giocare in { $cell }, per resistere più a lungo.
lesson-better-draw = Era meglio giocare in { $cell }, per salvare il pareggio.
lesson-better-open = Il computer giocherebbe in { $cell }.
lesson-show-better = Mostra la mossa migliore
lesson-show-win = Mostra come si vince
lesson-show-punishment = Mostra come vince { $name }
lesson-show-draw = Mostra il gioco migliore
lesson-show-opinion = Mostra un seguito possibile

outlook-waiting = Il computer non ha ancora esaminato questa posizione.
outlook-taken_back = Questa mossa è stata ritirata, quindi non viene giudicata.
outlook-won = { $name } ha vinto.
outlook-drawn = È finita in pareggio.
outlook-win = { $name } può vincere, qualunque cosa faccia { $other }.
outlook-draw = Giocando al meglio è pareggio.
outlook-ahead = Secondo il computer { $name } è in vantaggio, con circa { $percent } probabilità su 100.
outlook-even = Secondo il computer le probabilità sono più o meno pari.

reason-missed_win = Qui è sfuggita una vittoria in una mossa.
reason-missed_win-how = { $name } poteva vincere subito in { $cell }.
reason-missed_block = Questa mossa non ha bloccato una fila.
reason-missed_block-how = { $other } stava per vincere in { $cell }, e ora può farlo.
reason-gave_support = Questa mossa fa da gradino per una casella vincente.
reason-gave_support-how = { $other } può far cadere una pedina sopra questa e vincere.
reason-allowed_win = Così l’avversario può vincere in una mossa.
reason-allowed_win-how = { $other } può vincere subito in { $cell }.
reason-allowed_fork = Questa mossa ha lasciato all’avversario due modi per vincere.
reason-allowed_fork-how = { $other } può giocare in { $cell } e poi vincere in { $one } o in { $two }.
reason-allowed_fork-stacked = { $other } può giocare in { $cell }. Allora { $name } deve bloccare in { $one }, e { $other } vince giocandoci sopra.
reason-missed_fork = Qui si potevano creare due modi per vincere.
reason-missed_fork-how = Dopo una mossa in { $cell }, { $name } poteva vincere in { $one } o in { $two }.
reason-missed_fork-stacked = Dopo una mossa in { $cell }, { $other } doveva bloccare in { $one }, e { $name } avrebbe vinto giocandoci sopra.
reason-allowed_threats = Con questa mossa si cade in trappola.
reason-allowed_threats-how = { $other } può cominciare in { $cell }. { $name } deve continuare a bloccare, finché { $other } non ottiene due modi per vincere.
reason-missed_threats = Qui si poteva tendere una trappola.
reason-missed_threats-how = Dopo una mossa in { $cell }, { $other } deve continuare a bloccare, finché { $name } non ottiene due modi per vincere.
reason-spoiled_threat = Questa mossa ha regalato una casella vincente.
reason-spoiled_threat-how = La casella sopra questa pedina completerebbe una fila per { $name }. Ora può occuparla { $other }.
reason-allowed_forced_win = Questa mossa ha dato all’avversario una vittoria sicura.
reason-allowed_forced_win-how = { $other } può cominciare in { $cell } e vincere, qualunque cosa faccia { $name }.
reason-missed_forced_win = Qui è sfuggita una vittoria sicura.
reason-missed_forced_win-how = Dopo una mossa in { $cell }, { $name } poteva vincere, qualunque cosa facesse { $other }.
reason-ending-two_ways =
    { $turns ->
        [one] Giocando al meglio, { $winner } ottiene due modi per vincere e vince in { $turns } turno.
       *[other] Giocando al meglio, { $winner } ottiene due modi per vincere e vince in { $turns } turni.
    }
reason-ending-no_safe_move =
    { $turns ->
        [one] Giocando al meglio, { $loser } resta senza mosse sicure e { $winner } vince in { $turns } turno.
       *[other] Giocando al meglio, { $loser } resta senza mosse sicure e { $winner } vince in { $turns } turni.
    }

line-start = E se…
line-better = E se invece { $name } gioca in { $cell }?
line-first = E se { $name } gioca in { $cell }?
line-next = Poi { $name } gioca in { $cell }.
line-won = Così si vince.
line-drawn = Così è pareggio.
line-progress = Passo { $at } di { $count }. Queste mosse sono del computer, non della partita.
line-leave = Torna alle mosse vere

replay-branch = Continua da qui
branch-start = Inizia
branch-before = Prima dell’errore
branch-before-opinion = Prima della mossa
branch-after = Dopo
branch-side = La tua parte
branch-as = Gioca come { $name }
