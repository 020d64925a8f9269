pupil-loading = Cerco il quiz…
pupil-about-host =
    { $count ->
        [1] Un enigma, da giocare tutti insieme.
       *[other] { $count } enigmi, da giocare tutti insieme.
    }
pupil-about-own =
    { $count ->
        [1] Un enigma, al tuo ritmo. Hai un solo tentativo.
       *[other] { $count } enigmi, al tuo ritmo. Hai un solo tentativo.
    }
pupil-closes = Scadenza: { $time }.
pupil-name-hint = Usa il nome con cui ti conosce l’insegnante o chi organizza.
pupil-pick = Tu chi sei?
pupil-search = Cerca il tuo nome
pupil-no_match = Nessun nome libero corrisponde.
pupil-taken = c’è già
pupil-closed = Questo quiz è chiuso, non si può più entrare.
pupil-locked = L’organizzatore ha bloccato questo quiz. Chiedi di farti entrare.
pupil-full = Tutti i nomi dell’elenco sono già presi. Se uno è il tuo, dillo all’organizzatore.
pupil-out = Qui non sei più nel quiz. L’organizzatore ha rimosso il tuo nome o lo ha spostato su un altro dispositivo.
pupil-gone = Questo quiz non c’è più
pupil-gone-text = L’organizzatore lo ha eliminato, oppure è scaduto. Sono spariti anche risposte e voti.
pupil-host = Questo quiz lo organizzi tu. Questo indirizzo è per chi partecipa.

pupil-move-ask = Hai iniziato su un altro dispositivo?
pupil-move-hint = Chiedi all’organizzatore un codice di cambio. I tuoi voti ti seguono.
pupil-move-lead = Questo link sposta il tuo tentativo su questo dispositivo. I tuoi voti ti seguono.
pupil-move-code = Codice di cambio
pupil-move-go = Continua qui
pupil-move-no = No, non qui

pupil-ready = Eccoci
pupil-lobby = Il primo enigma compare qui quando l’organizzatore dà il via.
pupil-late = Giochi dal prossimo enigma.
pupil-here =
    { $count ->
        [1] Per ora ci sei solo tu.
       *[other] Ci sono { $count } persone.
    }
pupil-points =
    { $count ->
        [one] { $figure } punto
       *[other] { $figure } punti
    }
pupil-hush = Ssst!
pupil-done = Il tuo tabellone resta nascosto mentre giocano gli altri. Poi arriva la risposta.
pupil-done-count =
    { $done ->
        [one] { $done } su { $participants } ha finito
       *[other] { $done } su { $participants } hanno finito
    }
pupil-next = In attesa dell’organizzatore
pupil-place = Sei in { $place }ª posizione!

pupil-cut_short = Il quiz si è chiuso prima che tu giocassi tutti gli enigmi.
pupil-practise = Allenati su quelli mancati
pupil-practise-hint = L’allenamento è solo per te. Non cambia nessun voto.
pupil-practise-again = Allenati ancora
pupil-practice-bar = Allenamento: niente voti
pupil-practice-back = Torna al risultato
pupil-retry-allowed = L’organizzatore ti ha concesso un nuovo tentativo.
pupil-retry = Nuovo tentativo
pupil-retry-ask = Vuoi iniziare un nuovo tentativo? Prende il posto dei voti che hai adesso.
pupil-retry-no = Tieni i miei voti

daily-today = Oggi
daily-lead =
    { $count ->
        [one] { $day }: { $count } enigma, uguale per tutti. Hai un solo tentativo.
       *[other] { $day }: { $count } enigmi, uguali per tutti. Hai un solo tentativo.
    }
daily-players =
    { $count ->
        [1] Oggi ci ha provato una persona.
       *[other] Oggi ci hanno provato { $count } persone.
    }
daily-streak =
    { $count ->
        [1] Primo giorno della tua serie
       *[other] { $count } giorni di fila
    }
daily-streak-none = Basta un enigma risolto in un giorno per iniziare una serie.
daily-streak-best =
    { $count ->
        [1] La tua serie più lunga: un giorno
       *[other] La tua serie più lunga: { $count } giorni
    }
daily-spread = I punti di oggi
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] Hai finito prima di tutti.
       *[other] Hanno finito { $count } persone.
    }
daily-next = Nuovi enigmi tra { $clock }
daily-next-ready = Sono pronti gli enigmi del nuovo giorno
daily-account = Con un account ritrovi la tua serie su tutti i tuoi dispositivi.
daily-share = Copia il risultato
daily-share-text = Il tuo risultato, da condividere
daily-share-title = Enigma del giorno di Parlour, { $day }
daily-share-by_hand = Il tuo risultato è selezionato. Copialo da lì.
