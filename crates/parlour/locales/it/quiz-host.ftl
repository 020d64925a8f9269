quizzes-lead = Tutti rispondono a ogni enigma e tu vedi chi ha indovinato cosa.
quizzes-make = Crea un quiz
quizzes-paste = Incolla nuovo elenco
quizzes-pack-missing = Quella raccolta è stata eliminata o è di qualcun altro. Scegline un’altra.
quizzes-go-host = Gioca in diretta
quizzes-go-host-hint = Tutti insieme, con il maxischermo
quizzes-go-own = Dai come compito
quizzes-go-own-hint = Un link, ognuno al suo ritmo
quizzes-settings = Opzioni ed elenco della classe
quizzes-group-all = Ogni quiz
quizzes-group-host = In diretta
quizzes-group-own = Compito
quizzes-group-people = Chi partecipa
quizzes-name = Nome del quiz
quizzes-name-usual = Quiz: { $pack }
quizzes-count = Quanti enigmi
quizzes-count-usual = In automatico
quizzes-shuffled = Scegli gli enigmi a caso
quizzes-strict = Gli accenti contano
quizzes-seconds = Secondi per ogni enigma
quizzes-closes_at = Scadenza
quizzes-own_order = Un ordine diverso per ogni alunno
quizzes-names = Elenco della classe, un nome per riga
quizzes-names-hint = Gli alunni scelgono lì il proprio nome e tu vedi chi non ha iniziato. Può leggerlo chiunque abbia il link.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [1] Un nome: { $first }
       *[other] { $count } nomi: { $first }
    }
quizzes-names-many = { $count } nomi: { $first }…
quizzes-mine = I miei quiz
quizzes-empty = Non hai ancora quiz. Creane uno qui sopra e qui troverai il resoconto.
quizzes-dates = Creato: { $made }. Conservato fino al giorno { $end }.

show-answer = La risposta è…
show-share = { $part } su { $whole }
show-done = Hanno finito: { $figure }
show-solved = Hanno indovinato: { $figure }
show-finished = Hanno finito: { $figure }
show-gain = +{ $gain }
show-runners_up = Complimenti anche a: { $names }
show-level =
    { $points ->
        [one] e ancora { $count } con { $points } punto
       *[other] e ancora { $count } con { $points } punti
    }
show-thanks = Grazie per aver giocato
show-own_pace = Entra e vai al tuo ritmo.
show-closed = Questo quiz è chiuso.
show-early = Non c’è ancora nessuno. Vuoi far partire lo stesso il primo enigma e il suo tempo?
show-reveal = Mostra risposta
show-next = Prossimo enigma
show-podium = Mostra chi vince
show-report = Apri il resoconto
show-report-hint = Nel resoconto ci sono i voti di tutti: prima spegni il proiettore.

desk-stranger = Questa pagina è per chi organizza il quiz
desk-stranger-text = Se il quiz è tuo, aprilo nel browser in cui l’hai creato, accedi o usa il tuo link di recupero.
desk-stranger-join = Partecipa al quiz
desk-gone-text = È stato eliminato o è scaduto.
desk-made = Creato: { $date }
desk-private = Questa pagina è per te. Quello da proiettare è il maxischermo.
desk-link = Link a questo quiz
desk-pace-host = In diretta
desk-pace-own = Compito
desk-status-host-open = Non iniziato
desk-status-host-playing = In corso
desk-status-host-finished = Concluso
desk-status-own-playing = Aperto
desk-status-own-finished = Chiuso
desk-progress-nobody = Non c’è ancora nessuno
desk-progress-unused = Non ha partecipato nessuno
desk-progress-own =
    { $done ->
        [one] { $done } su { $count } ha finito
       *[other] { $done } su { $count } hanno finito
    }
desk-progress-solving =
    { $done ->
        [one] Enigma { $round } di { $rounds }: { $done } su { $count } ha finito
       *[other] Enigma { $round } di { $rounds }: { $done } su { $count } hanno finito
    }
desk-progress-answer = Enigma { $round } di { $rounds }: la risposta è sullo schermo
desk-progress-over =
    { $count ->
        [1] Ha partecipato una persona
       *[other] Hanno partecipato in { $count }
    }
desk-closes = Scadenza: { $time }
desk-closing = Fissa la scadenza
desk-closing-hint = Nel fuso orario di questo dispositivo. Chi a quell’ora non ha finito deve fermarsi.
desk-closing-never = Nessuna scadenza
desk-reopen = Riapri
desk-reopen-hint = Così può farlo chi non ha iniziato. Lascia vuoto per non avere scadenze.
desk-locked-hint = Non può entrare nessun altro. Chi c’è già continua a giocare.
desk-end-host-ask = Vuoi terminare il quiz adesso? Gli enigmi rimasti non si giocano, e non si torna indietro.
desk-end-own = Chiudi ora
desk-end-own-ask = Vuoi chiudere il quiz adesso? Chi non ha finito deve fermarsi, e per finire avrà bisogno di un nuovo tentativo.
desk-expires = Questo quiz sarà eliminato il giorno { $date }, con nomi, risposte e voti.
desk-delete = Elimina quiz
desk-delete-ask =
    { $count ->
        [1] Vuoi eliminare questo quiz? Nome, risposte e voti di un alunno vanno persi per sempre.
       *[other] Vuoi eliminare questo quiz? Nomi, risposte e voti di { $count } alunni vanno persi per sempre.
    }
desk-delete-ask-unused = Vuoi eliminare questo quiz? Link e codice smettono di funzionare.

person-add = Aggiungi nome
person-unlist = Togli dall’elenco
person-allow_retry = Concedi nuovo tentativo
person-allow_retry-hint = I suoi voti restano finché non ricomincia, poi vengono sostituiti.
person-may_retry = Ha un nuovo tentativo. Questi voti restano finché non lo inizia.
person-move = Cambia dispositivo
person-move-hint = Riprende da dov’era, con gli stessi voti.
person-move-lead = Dallo solo a { $name }: chi lo usa si prende il tentativo. Funziona una volta sola.
person-move-code = Codice di cambio
person-move-link = Link per il nuovo dispositivo
person-remove = Rimuovi
person-remove-ask-joined = Vuoi rimuovere { $name }? Le sue risposte e i suoi voti vanno persi. Può rientrare, se non blocchi il quiz.
person-remove-ask-listed = Vuoi rimuovere { $name }? Le sue risposte e i suoi voti vanno persi, e il nome torna libero.

report-title = Resoconto
report-empty = Condividi il link o il codice. I nomi compaiono qui man mano.
report-uncover = Mostra risposte e voti
report-register = Tocca un nome per cambiarlo o rimuoverlo.
report-totals-started = Hanno iniziato: { $figure }
report-totals-finished = Hanno finito: { $figure }
report-totals-mean =
    { $count ->
        [one] { $figure } punto in media
       *[other] { $figure } punti in media
    }
report-absent = Chi non ha iniziato: { $names }
report-absent-more =
    { $count ->
        [1] Chi non ha iniziato: { $names } e un’altra persona
       *[other] Chi non ha iniziato: { $names } e altre { $count } persone
    }
report-revise =
    { $count ->
        [1] Nuovo quiz con l’enigma più difficile
       *[other] Nuovo quiz con { $count } tra i più difficili
    }
report-revision = { $name }: i più difficili
report-print = Stampa
report-csv = CSV
report-xlsx = Excel
report-hardest = Dal più difficile
report-number = N. { $number }
report-outcome = Risolto da { $solved } su { $played }. Media: { $points }
report-outcome-none = Non l’ha giocato nessuno
report-pupils =
    { $count ->
        [one] { $count } alunno
       *[other] { $count } alunni
    }
report-more_mistakes = Nella tabella ne trovi ancora { $count }.
report-grid = Chi ha risolto cosa
report-grid-hint = Prima gli enigmi più difficili. Tocca un nome per cambiarlo o rimuoverlo, concedere un nuovo tentativo o cambiare dispositivo.
report-rows = Alunni
report-columns = Enigmi
report-find = Cerca un alunno
report-not_found = Nessuno ha questo nome.
report-pupil = Nome
report-total = Totale
report-failed = Mancato
report-passed = Saltato
report-not_started = Da iniziare
report-playing = in gioco
report-unfinished = da finire
report-attempt = tentativo { $attempt }
report-solved_by = Risolto da
report-mean = Media punti
