close = Chiudi
save = Salva
retry = Riprova
more = Mostra altro
nav-label = Principale
nav-matches = Partite
nav-awaited =
    { $count ->
        [one] { $count } ti aspetta
       *[other] { $count } ti aspettano
    }
nav-packs = Enigmi
nav-lobby = Bacheca
nav-rankings = Classifiche
nav-operator = Gestione
nav-menu = Menu
nav-sign_in = Accedi
nav-account = { $name }: il tuo account
nav-sound = Suoni
nav-language = Lingua
nav-language-now = Lingua: { $language }
quoted = «{ $text }»
nav-rename = { $name }: cambia il tuo nome
name-title = Il tuo nome
name-label = Come vuoi farti chiamare?

home-title = Siediti con noi.
home-lead = Scegli un gioco. Sfida il computer o manda il link a un amico.
home-games = Giochi
home-code = Hai un codice stanza?
home-join = Entra
home-party = Dai una festa
home-party-lead =
    { $count ->
        [one] La Ruota degli enigmi tutti insieme: un maxischermo e fino a { $count } telefono.
       *[other] La Ruota degli enigmi tutti insieme: un maxischermo e fino a { $count } telefoni.
    }
home-quiz = Prepara un quiz
home-quiz-lead = Tutti rispondono a ogni enigma, in classe o a casa. Tu vedi chi ha indovinato cosa.
home-tournament = Organizza un torneo
home-tournament-lead = Abbinamenti, classifica e podio, per un circolo o una classe.
home-daily = Enigma del giorno
home-daily-lead = Uguale per tutti. Non interrompere la serie!
home-classic = Versione canvas per la classe
home-classic-download = Scarica la versione canvas
home-api = API per programmi
home-waiting =
    { $count ->
        [1] Una partita aspetta la tua mossa
       *[other] { $count } partite aspettano la tua mossa
    }
home-invited =
    { $count ->
        [1] { $game }: un invito da { $names }
       *[other] Hai { $count } inviti
    }

matches-title = Le mie partite
matches-empty = Non hai ancora partite.
matches-pick = Scegli un gioco
matches-your_turn = Tocca a te
matches-invited = Hai un invito

lobby-title = Bacheca
lobby-lead = Tavoli aperti: prendi posto o pubblica il tuo. Di ogni giocatore si vedono gli ultimi tre.
lobby-matches = Partite
lobby-post = Pubblica partita
lobby-empty = Per ora non aspetta nessuno. Pubblica una partita e comparirà qui.
lobby-free =
    { $count ->
        [1] Un posto libero
       *[other] { $count } posti liberi
    }
lobby-mine = Sei a questo tavolo
lobby-all = Tutti i giochi
lobby-game = Gioco

tournament-list = Tornei
tournament-format-round_robin = All’italiana
tournament-format-swiss = Svizzero
tournament-format-knockout = Eliminazione
tournament-status-open = Iscrizioni aperte
tournament-status-playing = Al turno { $round }
tournament-status-finished = Concluso
tournament-status-cancelled = Annullato
tournament-entrants =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
tournament-points =
    { $score ->
        [0.5] { $points } punto
        [one] { $points } punto
       *[other] { $points } punti
    }
tournament-placed =
    { $score ->
        [0.5] { $place }º posto, con { $points } punto
        [one] { $place }º posto, con { $points } punto
       *[other] { $place }º posto, con { $points } punti
    }
tournament-summons = La tua partita di torneo è iniziata. Vai al tuo tavolo

missing-title = Qui non c’è niente
missing-text = Forse il link è incompleto, oppure la partita, il quiz o il torneo sono scaduti.

problem-file_over_limit = Il file supera il limite di { $mebibytes } MiB. Dividilo in più parti.
problem-file_unreadable = Non si apre. Scegli un file, non una cartella.
problem-answer_in_pack = L’enigma { $number } ha già questa risposta.
problem-no_room_to_bring = Quell’ospite non ha spazio per tutte le tue raccolte e i tuoi quiz, quindi non è cambiato nulla. Prima esporta o elimina qualcosa.
problem-one_file = Trascina un file alla volta.
problem-no_puzzles = In una raccolta serve almeno un enigma.
problem-offline = Il server non risponde. Controlla la connessione e riprova.
problem-outbuzzed-other = Troppo tardi: { $name } ha fatto prima.
problem-outbuzzed-mate = Qualcuno della tua squadra ha fatto prima.
problem-offer_gone = Quella proposta non vale più.
problem-no_name = Scrivi il nome dell’account del giocatore.
problem-script = Qualcosa è andato storto in questa pagina. Ricaricala e, se non basta, prova un browser più recente.
problem-cookies_blocked = Questo browser blocca i cookie, ma a Parlour ne serve uno per riconoscerti. Consenti i cookie per questo sito e riprova.
problem-name_in_quiz = In questo quiz c’è già qualcuno con quel nome. Aggiungi un’iniziale, per esempio.
