problem-internal = Qualcosa è andato storto sul server.
problem-database_unavailable = Il server è occupato. Riprova tra un attimo.
problem-database_damaged = Le partite salvate sul server sono danneggiate. Avvisa chi lo gestisce.
problem-disk_full = Il server per ora non riesce a salvare nulla. Avvisa chi lo gestisce.
problem-server_full = Il server è pieno. Riprova tra un attimo.
problem-crowded = Il server è occupato. Riprova tra un attimo.
problem-contended = Lo hanno fatto troppe persone insieme. Riprova.
problem-too_often = Troppi tentativi di fila. Aspetta un minuto e riprova.
problem-too_much_at_once = Il server sta ancora lavorando alla tua richiesta. Aspetta un attimo.
problem-too_many_connections = Ci sono troppe pagine di Parlour aperte. Chiudine qualcuna e riprova.
problem-incomplete_body = La connessione è troppo lenta o si è interrotta. Riprova.
problem-body_too_large = È troppo da inviare in una volta sola. Prova a dividerlo in parti.
problem-unknown_route = Qui non c’è niente. Controlla il link.

problem-wrong_method = Non ha funzionato. Ricarica la pagina e riprova.
problem-needs_websocket = Su questa rete non passano gli aggiornamenti in diretta.
problem-malformed_query = Non ha funzionato. Ricarica la pagina e riprova.
problem-malformed_body = Non ha funzionato. Controlla cosa hai scritto o ricarica la pagina.
problem-malformed_action = Non ha funzionato. Controlla cosa hai scritto o ricarica la pagina.
problem-invalid_key = Non ha funzionato. Ricarica la pagina e riprova.
problem-key_reused = Non ha funzionato. Ricarica la pagina e riprova.
problem-too_many_boards = Impossibile mostrare gli enigmi. Ricarica la pagina.

problem-invalid_name-blank_name = Prima scrivi un nome.
problem-invalid_name-long_name =
    { $max ->
        [one] Un nome ha al massimo { $max } carattere.
       *[other] Un nome ha al massimo { $max } caratteri.
    }
problem-invalid_name-control_in_name = In quel nome c’è un carattere nascosto. Riscrivilo.
problem-invalid_name-dots = Un nome non può essere fatto solo di punti.
problem-name_taken = Quel nome è già preso. Provane un altro.
problem-name_fixed = Il nome di un account non cambia. Puoi cambiare il soprannome.
problem-no_token = Il tuo accesso non è più attivo. Ricarica la pagina e accedi di nuovo.
problem-dead_token = Il tuo accesso non è più attivo. Ricarica la pagina e accedi di nuovo.
problem-player_deleted = Questo profilo è stato eliminato. Ricarica la pagina per ricominciare.
problem-foreign_origin = Parlour non funziona da questo indirizzo. Apri il suo link.
problem-wrong_credentials = Il nome o la password sono sbagliati.
problem-wrong_password = Questa non è la tua password.
problem-needs_password = Prima scrivi la tua password.
problem-password_length =
    { $max ->
        [one] Una password ha da { $min } a { $max } carattere.
       *[other] Una password ha da { $min } a { $max } caratteri.
    }
problem-banned = Questo profilo è stato espulso dal server.
problem-no_sign_up = Questo server non accetta nuovi account. Chiedi a chi lo gestisce.
problem-needs_account = Serve un account. Prima registrati.
problem-guests_only = Hai un account: accedi con la tua password.
problem-unknown_player = Nessun account ha quel nome. Per giocare con un ospite, manda un link.
problem-untranslated_language = Parlour non parla ancora quella lingua.
problem-too_many_tokens = Hai raggiunto il limite di chiavi ({ $max }). Prima revocane una.
problem-unknown_token = Quella chiave non esiste più.
problem-dead_link = Questo link è scaduto o è già stato usato.

problem-operator_only = Può farlo solo chi gestisce questo Parlour.
problem-protected_operator = { $name } ha i permessi di gestione, quindi da questa pagina non si può fare.
problem-phones_fixed = È stato deciso all’avvio di Parlour.
problem-sign_up_fixed = È stato deciso all’avvio di Parlour.
problem-backup_failed = La copia di sicurezza non è riuscita. Controlla che ci sia spazio sul disco.
problem-invalid_class_list-columns = Non è chiaro in quali colonne siano i nomi. Scrivi «Nome» sopra quella giusta o incolla solo quella.
problem-invalid_class_list-empty = Lì non c’è nessun nome.
problem-invalid_class_list-long =
    { $max ->
        [one] Inserisci al massimo { $max } nome alla volta.
       *[other] Inserisci al massimo { $max } nomi alla volta.
    }
problem-rude_name = Quel nome qui non è ammesso. Se è il tuo vero nome, chiedi a chi gestisce il server.
problem-name_held = Qui ti chiami { $name }. Solo chi gestisce il server può cambiarti il nome.
problem-lobby_closed = Questo server non ha una bacheca. Manda un link o un codice stanza.

problem-no_mail = Questo server non invia email. Chiedi a chi lo gestisce.
problem-invalid_email = Un indirizzo email è fatto così: ada@example.org.
problem-needs_name_or_email = Scrivi il tuo nome o il tuo indirizzo email.
problem-nothing_to_confirm = Non hai indirizzi email da confermare.
problem-confirmation_sent = Ogni indirizzo riceve una sola conferma al giorno. Guarda nella posta indesiderata o riprova domani.

problem-unknown_game = Su questo server quel gioco non c’è.
problem-seat_count-exact =
    { $needed ->
        [one] Questo gioco è per { $needed } giocatore.
       *[other] Questo gioco è per { $needed } giocatori.
    }
problem-seat_count-range = Numero di giocatori o squadre per questo gioco: da { $min } a { $max }.
problem-seated_twice = Puoi occupare un solo posto.
problem-already_seated = { $name } è già a questo tavolo. Invita qualcun altro.
problem-invalid_clock-both = Scegli il tempo per mossa o l’orologio da scacchi, non entrambi.
problem-invalid_clock-game = Questo gioco non ha l’orologio da scacchi. Scegli un tempo per mossa.
problem-invalid_clock-range = L’orologio non si può regolare su quel tempo. Scegline un altro.
problem-forfeit_needs_board = I programmi giocano solo ai giochi su griglia.
problem-invalid_opening = Da questa posizione non si può continuare. Provane una precedente.
problem-invalid_opening-game = Questo gioco parte sempre dall’inizio.
problem-invalid_option = Con queste scelte non si può giocare. Controllale.
problem-invalid_option-range = Scegli un numero da { $min } a { $max }.
problem-invalid_option-range-rows =
    { $max ->
        [one] Una griglia ha da { $min } a { $max } riga.
       *[other] Una griglia ha da { $min } a { $max } righe.
    }
problem-invalid_option-range-cols =
    { $max ->
        [one] Una griglia ha da { $min } a { $max } colonna.
       *[other] Una griglia ha da { $min } a { $max } colonne.
    }
problem-invalid_option-range-line = Per vincere bisogna metterne almeno { $min } in fila.
problem-invalid_option-range-rounds = Una partita ha da { $min } a { $max } manche.
problem-invalid_option-range-vowel_price =
    { $max ->
        [one] Una vocale può costare da { $min } a { $max } punto.
       *[other] Una vocale può costare da { $min } a { $max } punti.
    }
problem-invalid_option-long_line = Su questa griglia una fila arriva al massimo a { $max }. Accorcia la fila o ingrandisci la griglia.
problem-invalid_option-wedge_count =
    { $max ->
        [one] Una ruota ha da { $min } a { $max } spicchio.
       *[other] Una ruota ha da { $min } a { $max } spicchi.
    }
problem-invalid_option-wedge =
    { $max ->
        [one] Uno spicchio è Bancarotta, Passamano o vale fino a { $max } punto.
       *[other] Uno spicchio è Bancarotta, Passamano o vale fino a { $max } punti.
    }
problem-invalid_option-language = In quella lingua non si può ancora giocare con gli enigmi.
problem-invalid_option-small_pack =
    { $needed ->
        [one] Questa partita richiede { $needed } enigma, ma la raccolta ne ha solo { $count }. Gioca meno manche o aggiungi enigmi.
       *[other] Questa partita richiede { $needed } enigmi, ma la raccolta ne ha solo { $count }. Gioca meno manche o aggiungi enigmi.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [one] Questa partita richiede { $needed } enigma, ma ne ha solo { $count }. Gioca meno manche o aggiungi enigmi.
       *[other] Questa partita richiede { $needed } enigmi, ma ne ha solo { $count }. Gioca meno manche o aggiungi enigmi.
    }
problem-invalid_option-puzzle = Uno degli enigmi non si può giocare.
problem-invalid_option-no_built_in_pack = Parlour non ha enigmi in quella lingua. Aggiungi i tuoi.
problem-invalid_option-unknown_pack = Quella raccolta non c’è. Scegline un’altra.
problem-invalid_option-foreign_pack = Quella raccolta non è tra le tue. Scegline un’altra.
problem-invalid_option-pack_language = Quella raccolta è in un’altra lingua.
problem-too_many_matches = Hai raggiunto il limite di partite in corso ({ $max }). Prima finiscine una.
problem-too_many_computer_matches =
    { $max ->
        [one] Hai in corso { $max } partita tra computer. Aspetta che ne finisca una o annullane una.
       *[other] Hai in corso { $max } partite tra computer. Aspetta che ne finisca una o annullane una.
    }
problem-too_many_invitations =
    { $max ->
        [one] Quel giocatore deve ancora rispondere a { $max } tuo invito. Aspetta o annullane uno.
       *[other] Quel giocatore deve ancora rispondere a { $max } tuoi inviti. Aspetta o annullane uno.
    }
problem-invitations_full = Quel giocatore ha troppi inviti. Manda piuttosto un link.

problem-unknown_match = Questa partita non c’è. Controlla il link.
problem-unknown_code = Questo codice ora non apre niente. Controlla le cinque lettere.
problem-match_full = Qualcun altro ha preso l’ultimo posto. Puoi guardare.
problem-seat_taken = Quel posto non è più libero.
problem-invalid_seat = Quel posto non c’è più. Scegline un altro.
problem-locked = L’organizzatore ha bloccato la stanza.
problem-removed = Sei fuori per decisione dell’organizzatore.
problem-not_invited = Non hai un invito per questa partita.
problem-no_seat = Questa partita la stai solo guardando.
problem-not_your_seat = Quel posto è di qualcun altro.
problem-last_in_seat = Al tuo posto non resterebbe nessuno. Piuttosto abbandona la partita.
problem-players_only = Può farlo solo chi sta giocando.
problem-joined_late = Hai preso posto a partita iniziata, quindi decide il resto della squadra.

problem-not_started = La partita non è ancora iniziata.
problem-started = La partita è già iniziata.
problem-not_your_turn = Non tocca a te.
problem-team_mates_turn = Tocca a qualcun altro della tua squadra.
problem-held = L’organizzatore ha messo in pausa il gioco. Aspetta che riparta.
problem-stale_version = La partita è appena andata avanti. Dai un’altra occhiata.
problem-no_timer = Nessun orologio è in funzione.
problem-too_many_steps = Questa partita dura da così tanto che ormai si possono solo fare mosse.
problem-match_over = La partita è finita.
problem-match_over-cancelled = La partita è stata annullata.
problem-not_over = La partita non è ancora finita.
problem-rated = In una partita classificata non si può ritirare una mossa.
problem-not_a_board_game = In questo gioco non si può ritirare una mossa.
problem-nothing_to_take_back = Non hai mosse da ritirare.
problem-offer_declined = La risposta è no. Puoi chiedere di nuovo dopo la prossima mossa.
problem-no_hints = Gli aiuti valgono solo nelle tue partite contro il computer.
problem-nothing_to_hint = Qui il computer aspetterebbe.
problem-unknown_position = Il computer non ha esaminato questa posizione.
problem-position_in_play = Questa posizione viene da una partita classificata o di torneo ancora in corso, quindi per ora il computer non può aiutarti.
problem-no_such_export = Questo gioco non si può scaricare in quel formato.
problem-review_pending = Il computer sta ancora esaminando la partita. Riprova tra poco.
problem-withdrawn = La rivincita è stata annullata.
problem-player_gone = Un giocatore di questa partita ha lasciato Parlour per sempre.
problem-pack_deleted = Questi enigmi venivano da una raccolta che è stata eliminata. Inizia una nuova partita con altri enigmi.
problem-private_pack = Gli enigmi vengono da una raccolta personale: solo chi la possiede può chiedere la rivincita.

problem-cell_taken = Quella casella è occupata.
problem-column_full = Quella colonna è piena.
problem-off_board = Lì sei fuori dalla griglia.
problem-wrong_board = Gioca nella griglia piccola illuminata.
problem-board_closed = Quella griglia piccola è già chiusa.

problem-wrong_phase-waiting = La partita non è ancora iniziata.
problem-wrong_phase-choosing = Adesso non si può. Per chiamare una consonante, prima gira la ruota.
problem-wrong_phase-calling = La ruota si è fermata. Prima chiama una consonante.
problem-wrong_phase-giving_up = Prima tutti devono dire se rinunciano a questo enigma.
problem-wrong_phase-toss_up = È una sfida lampo. Prima prenotati.
problem-wrong_phase-buzzed = Prima deve rispondere chi ha prenotato.
problem-wrong_phase-final_letter = Prima chiama una lettera.
problem-wrong_phase-final_solve = Adesso bisogna risolvere o passare.
problem-wrong_phase-bonus_choosing = Prima vanno scelte le lettere della manche finale.
problem-wrong_phase-bonus_solving = Adesso bisogna risolvere l’enigma finale.
problem-wrong_phase-round_over = Questa manche è finita.
problem-wrong_phase-over = La partita è finita.
problem-not_your_turn-buzzed = La tua squadra si è già prenotata.
problem-already_out = Quel posto è già fuori gioco.
problem-already_offered = Gli altri vogliono continuare. Puoi chiedere di nuovo al prossimo turno.
problem-no_consonants_left = Le consonanti sono finite: non serve girare.
problem-no_vowels_left = Non ci sono più vocali da comprare.
problem-no_vowels_sold = In questa lingua le vocali non si comprano.
problem-cannot_pay = Una vocale costa { $price } e in questa manche non hai abbastanza punti.
problem-not_a_letter = Non è una lettera dell’alfabeto di questo enigma.
problem-not_a_consonant = La { $letter } è una vocale. Dopo il giro si chiama una consonante.
problem-not_a_consonant-bonus = La vocale ce l’hai già. Scegli una consonante.
problem-not_a_vowel = La { $letter } è una consonante. Gira la ruota per chiamarla.
problem-not_a_vowel-bonus = Le consonanti le hai già. Scegli una vocale.
problem-already_given = Hai già la { $letter }. Scegline un’altra.
problem-empty_solve = Prima scrivi la risposta.
problem-solve_too_long = Nessuna risposta è così lunga.

problem-host_only = Può farlo solo l’organizzatore.
problem-first_host_only = Solo il primo organizzatore può rimuoverne un altro.
problem-first_host = Il primo organizzatore non si può rimuovere.
problem-malformed_action-blank_name = Prima scrivi un nome.
problem-malformed_action-long_name =
    { $max ->
        [one] Un nome ha al massimo { $max } carattere.
       *[other] Un nome ha al massimo { $max } caratteri.
    }
problem-malformed_action-control_in_name = In quel nome c’è un carattere nascosto. Riscrivilo.
problem-malformed_action-score = I punti devono essere un numero intero da 0 a { $max }.
problem-needs_player_or_seat = Scegli a chi cambiare il nome.
problem-cannot_rename = Il nome di questo posto non si può cambiare.
problem-not_seated = Quel giocatore ha lasciato la partita.
problem-invalid_seat_kind = Non si può aggiungere un posto di quel tipo.
problem-seat_count-fixed = Numero di giocatori o squadre per questo gioco: esattamente { $needed }.
problem-seat_count-limit = Numero di giocatori o squadre per questo gioco: da { $min } a { $max }.
problem-no_such_seat = Quel posto è fuori gioco.
problem-nothing_to_undo = Non ci sono azioni da annullare.
problem-no_spare = Gli enigmi di riserva sono finiti.
problem-no_points = Su questa ruota non ci sono punti da vincere.
problem-no_round_in_play = Non c’è una manche in corso, quindi si può cambiare solo la cassa.

problem-unknown_pack = Questa raccolta non c’è. Forse è stata eliminata.
problem-not_shared = Questa raccolta non è più condivisa.
problem-pack_changed = Questa raccolta è appena stata modificata altrove. Riprova.
problem-quota = Non c’è più spazio per i tuoi enigmi. Prima elimina una raccolta.
problem-invalid_pack-name =
    { $max ->
        [one] Dai alla raccolta un nome lungo da { $min } a { $max } carattere.
       *[other] Dai alla raccolta un nome lungo da { $min } a { $max } caratteri.
    }
problem-invalid_pack-size =
    { $max ->
        [one] Una raccolta ha da { $min } a { $max } enigma.
       *[other] Una raccolta ha da { $min } a { $max } enigmi.
    }
problem-invalid_pack-next = L’ultimo enigma è il numero { $max }. Parti da quello o da uno precedente.
problem-unknown_language = In quella lingua non si può ancora giocare con gli enigmi.
problem-invalid_puzzle-no_letters = L’enigma { $number } non ha lettere della lingua della raccolta.
problem-invalid_puzzle-long_answer =
    { $max ->
        [one] L’enigma { $number } ha una risposta di oltre { $max } casella.
       *[other] L’enigma { $number } ha una risposta di oltre { $max } caselle.
    }
problem-invalid_puzzle-long_category =
    { $max ->
        [one] L’enigma { $number } ha una categoria di oltre { $max } carattere.
       *[other] L’enigma { $number } ha una categoria di oltre { $max } caratteri.
    }
problem-invalid_puzzle-long_clue =
    { $max ->
        [one] L’enigma { $number } ha un indizio di oltre { $max } carattere.
       *[other] L’enigma { $number } ha un indizio di oltre { $max } caratteri.
    }
problem-invalid_puzzle-control = Nell’enigma { $number } c’è un carattere nascosto. Riscrivilo.
problem-unplayable-no_letters = La risposta non ha lettere della lingua della raccolta.
problem-unplayable-long_answer =
    { $max ->
        [one] La risposta è troppo lunga. Il tabellone ha { $max } casella.
       *[other] La risposta è troppo lunga. Il tabellone ha { $max } caselle.
    }
problem-unplayable-long_category =
    { $max ->
        [one] Una categoria ha al massimo { $max } carattere.
       *[other] Una categoria ha al massimo { $max } caratteri.
    }
problem-unplayable-long_clue =
    { $max ->
        [one] Un indizio ha al massimo { $max } carattere.
       *[other] Un indizio ha al massimo { $max } caratteri.
    }
problem-unplayable-control = C’è un carattere nascosto. Riscrivi il testo.

problem-file_too_large = Il file è troppo grande. Dividilo in più parti.
problem-file_too_large-puzzles =
    { $max ->
        [one] Una raccolta contiene al massimo { $max } enigma. Dividi l’elenco in più parti.
       *[other] Una raccolta contiene al massimo { $max } enigmi. Dividi l’elenco in più parti.
    }
problem-file_too_large-cells = In quel file ci sono troppe cose. Copia solo gli enigmi e incollali.
problem-file_too_large-depth = Quel file non sembra un elenco di enigmi.
problem-unsupported_file = Quel tipo di file non si può leggere. Usa un foglio di calcolo, un documento Word o un file di testo, oppure incolla l’elenco.
problem-unsupported_file-pdf = Un PDF non si può leggere. Copia l’elenco da lì e incollalo qui.
problem-unsupported_file-word = Quel documento Word è del vecchio tipo. Salvalo come docx, oppure copia l’elenco e incollalo qui.
problem-unsupported_file-markup = Una pagina web o un disegno non si possono leggere. Copia l’elenco da lì e incollalo qui.
problem-unsupported_file-program = In quel programma non c’è un elenco di parole. Incolla solo l’elenco.
problem-unsupported_file-picture = Un’immagine non si può leggere. Usa un foglio di calcolo o un file di testo, oppure scrivi l’elenco.
problem-damaged_file-workbook = Il file è danneggiato o ha una password. Salvalo di nuovo senza, oppure incolla l’elenco.
problem-damaged_file-json = Il file è danneggiato o incompleto. Prova a incollare solo l’elenco.
problem-unplayable_script =
    { $script ->
        [Chinese] Le risposte sono in scrittura cinese, che su Parlour non si può giocare lettera per lettera.
        [Japanese] Le risposte sono in scrittura giapponese, che su Parlour non si può giocare lettera per lettera.
        [Korean] Le risposte sono in scrittura coreana, che su Parlour non si può giocare lettera per lettera.
        [Thai] Le risposte sono in scrittura thailandese, che su Parlour non si può giocare lettera per lettera.
        [Devanagari] Le risposte sono in scrittura devanagari, che su Parlour non si può giocare lettera per lettera.
       *[other] Le risposte sono in una scrittura che su Parlour non si può giocare lettera per lettera.
    }
problem-damaged_file-syntax = Nel file c’è un errore vicino alla riga { $line }. Correggilo o incolla solo l’elenco.
problem-invalid_hint = Con quella scelta il file non si legge. Provane un’altra.
problem-invalid_hint-column = Nel file quella colonna non c’è. Scegline un’altra.

problem-already_called = Hai già chiamato la { $letter }. Non ti costa niente.
problem-wrong_phase-puzzle_open = Prima risolvi questo enigma o passa.
problem-wrong_phase-puzzle_over = Questo enigma è finito.
problem-no_opponent = Non c’è nessuno con cui pareggiare.

problem-unknown_quiz = Questo quiz non c’è più. È stato eliminato o è scaduto.
problem-part_of_quiz = In un quiz non si può fare.
problem-socket_only_sends = Non ha funzionato. Ricarica la pagina e riprova.
problem-invalid_quiz-name =
    { $max ->
        [one] Dai al quiz un nome lungo al massimo { $max } carattere.
       *[other] Dai al quiz un nome lungo al massimo { $max } caratteri.
    }
problem-invalid_quiz-source = Scegli una raccolta o incolla un elenco.
problem-invalid_quiz-size =
    { $max ->
        [one] Un quiz ha al massimo { $max } enigma. Scegli quanti assegnarne.
       *[other] Un quiz ha al massimo { $max } enigmi. Scegli quanti assegnarne.
    }
problem-invalid_quiz-range = Inserisci un numero da { $min } a { $max }.
problem-invalid_quiz-language = Questa raccolta è in un’altra lingua.
problem-invalid_quiz-own_pace = Vale solo per i quiz che ognuno fa al suo ritmo.
problem-invalid_quiz-host_pace = Vale solo per i quiz in diretta.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [one] Scegli una scadenza entro { $days } giorno.
       *[other] Scegli una scadenza entro { $days } giorni.
    }
problem-invalid_quiz-long_list =
    { $max ->
        [one] L’elenco può avere al massimo { $max } nome.
       *[other] L’elenco può avere al massimo { $max } nomi.
    }
problem-invalid_quiz-listed_twice = { $name } compare due volte nell’elenco. Distingui i due nomi, per esempio con un’iniziale.
problem-empty_pack = Non ci sono enigmi da assegnare. In un quiz ne serve almeno uno.
problem-past_closing_time = Quella scadenza è già passata. Scegline una più avanti.
problem-too_many_quizzes = Hai già { $max } quiz. Prima eliminane uno.
problem-quiz_closed = Questo quiz è chiuso.
problem-quiz_full =
    { $max ->
        [one] Questo quiz è al completo: ha { $max } partecipante.
       *[other] Questo quiz è al completo: ha { $max } partecipanti.
    }
problem-name_taken-quiz = In questo quiz qualcuno si chiama già { $name }. Se sei tu, chiedi un codice all’organizzatore.
problem-name_not_listed = { $name } non è nell’elenco di questo quiz. Scegli il tuo nome da lì.
problem-wrong_move_code = Quel codice non funziona. Controllalo o chiedine uno nuovo all’organizzatore.
problem-already_in_quiz = Questo dispositivo è già nel quiz, come { $name }. Chiedi all’organizzatore.
problem-no_daily = In quella lingua l’enigma del giorno non c’è. Scegline un’altra.
problem-unknown_participant = Quella persona non è più nel quiz.
problem-no_attempt = { $name } non ha iniziato.
problem-has_attempt = { $name } ha già iniziato. Prima rimuovi il suo tentativo.
problem-no_list = Questo quiz non ha l’elenco della classe, quindi ognuno scrive il proprio nome.
problem-not_started-quiz = Il quiz non è ancora iniziato.
problem-early_practice = Potrai allenarti dopo aver finito il quiz.
problem-nothing_to_practise = Hai risolto tutto: non c’è niente su cui allenarsi.

problem-unknown_tournament = Quel torneo non esiste.
problem-part_of_tournament = In un torneo non si può fare.
problem-invalid_tournament-name =
    { $max ->
        [one] Dai al torneo un nome lungo al massimo { $max } carattere.
       *[other] Dai al torneo un nome lungo al massimo { $max } caratteri.
    }
problem-invalid_tournament-game = Scegli un gioco su griglia per due.
problem-invalid_tournament-range = Inserisci un numero da { $min } a { $max }.
problem-invalid_tournament-rounds = Il numero di turni si sceglie solo nel torneo svizzero.
problem-invalid_tournament-openings = Questa griglia non ha aperture equilibrate. Gioca senza aperture a caso.
problem-too_many_tournaments =
    { $max ->
        [one] Stai organizzando già { $max } torneo. Prima terminane uno.
       *[other] Stai organizzando già { $max } tornei. Prima terminane uno.
    }
problem-tournament_over = Questo torneo è finito.
problem-tournament_full =
    { $max ->
        [one] Questo torneo è al completo: ha { $max } giocatore.
       *[other] Questo torneo è al completo: ha { $max } giocatori.
    }
problem-too_many_waiting = Troppe persone aspettano di entrare. Chiedi all’organizzatore.
problem-bracket_closed = Nel tabellone non c’è più posto per chi arriva tardi.
problem-removed-tournament = Sei fuori da questo torneo per decisione dell’organizzatore.
problem-not_entered = Non partecipi a questo torneo.
problem-unknown_entrant = Quel giocatore non è più nel torneo.
problem-name_taken-tournament = In questo torneo qualcuno si chiama già { $name }.
problem-entrant_out = { $name } ora non sta giocando.
problem-too_few_entrants =
    { $min ->
        [one] Serve almeno { $min } giocatore.
       *[other] Servono almeno { $min } giocatori.
    }
problem-not_started-tournament = Il torneo non è ancora iniziato.
problem-started-tournament = Il torneo è già iniziato.
problem-tournament_paused = Il torneo è in pausa.
problem-round_unfinished = Il turno { $round } è ancora in corso.
problem-too_many_sit_out = In troppi saltano il turno per poter fare gli abbinamenti. Fai rientrare qualcuno.
problem-no_sitting_out = Nell’eliminazione diretta nessuno può saltare un turno.
problem-unknown_board = Per quel tavolo non c’è un risultato da inserire.
problem-nothing_to_forfeit = { $name } non ha partite in corso.
problem-invalid_points = La somma deve fare { $total }, con punti interi o mezzi punti.
problem-forfeit_with_points = Chi non si presenta non prende punti.
problem-needs_winner = Il torneo è andato avanti, quindi in questo incontro qualcuno deve vincere.
problem-bracket_moved_on = { $name } ha già un risultato in un turno successivo, quindi non si può cambiare chi ha vinto.
problem-too_many_corrections =
    { $max ->
        [one] Un risultato si può correggere al massimo { $max } volta.
       *[other] Un risultato si può correggere al massimo { $max } volte.
    }
