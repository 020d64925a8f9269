field-name = Nome
field-password = Password
field-present_password = Password attuale
field-new_password = Nuova password
password-hint =
    { $count ->
        [one] Almeno { $count } carattere.
       *[other] Almeno { $count } caratteri.
    }

enter-in = Accedi
enter-in-lead = Che bello riaverti al tavolo!
enter-closed = Questo server non accetta nuovi account. Gioca come ospite o chiedi a chi lo gestisce.
enter-in-leaves = Hai delle partite come ospite. Se accedi a un account, le perdi per sempre. Per tenerle, crea invece un account.
enter-in-leaves-operator = Questo browser ha i permessi di gestione. Se accedi, li perdi insieme a tutto ciò che stai organizzando. Per provare la tessera di un alunno, usa una finestra privata.
enter-in-leaves-packs = Hai delle raccolte di enigmi come ospite. Se accedi a un account, le perdi. Per tenerle, crea invece un account oppure esportale prima.
enter-in-leaves-quizzes = Hai dei quiz come ospite. Se accedi a un account, li perdi insieme ai loro resoconti. Per tenerli, crea invece un account.
enter-up = Crea un account
enter-up-lead = Gioca da qualsiasi dispositivo, fatti invitare per nome e conquista il tuo punteggio.
enter-up-keeps = Le partite che hai come ospite restano tue.
enter-up-keeps-packs = Le tue raccolte di enigmi restano tue.
enter-up-keeps-quizzes = I tuoi quiz e i loro resoconti restano tuoi.
enter-up-name = Gli altri lo usano per invitarti. Poi non si può cambiare.
enter-up-email = Email (facoltativa)
enter-up-email-hint = Per sapere quando tocca a te e per reimpostare la password. Non la vede nessun altro.
enter-up-screen_name = Soprannome (facoltativo)
enter-up-submit = Registrati
enter-to-in = Torna all’accesso
enter-to-up = Prima volta? Crea un account
enter-to-forgot = Password dimenticata?
enter-forgot = Password dimenticata?
enter-forgot-lead = Se il tuo account ha un indirizzo confermato, ricevi per email un link per rientrare.
enter-forgot-who = Nome o email
enter-forgot-submit = Invia il link
enter-forgot-sent = Se l’account ha un indirizzo confermato, il link è in arrivo. Vale per un’ora.
enter-forgot-otherwise = Se non hai un indirizzo confermato, chiedi a chi gestisce il server di reimpostarla.
enter-forgot-operator = Chiedi a chi gestisce il server di reimpostarla: può darti una nuova password.
enter-done = Ciao, { $name }
enter-done-confirm = Per ricevere messaggi all’indirizzo { $email }, apri il link nell’email di conferma.
enter-continue = Continua

account-title = Il tuo account
account-lead = Hai fatto l’accesso come { $name }.
account-guest = Stai giocando come ospite, solo in questo browser.
account-profile = Il tuo profilo
account-sign_out = Disconnetti
account-saved = Salvato.
account-screen_name = Soprannome
account-screen_name-hint = Compare accanto al tuo nome nel profilo e nelle classifiche.
account-screen_name-save = Salva soprannome
account-bot = Etichetta «bot»
account-bot-text = Un programma ha giocato con questo nome, perciò accanto al nome tutti vedono questa etichetta.
account-bot-remove = Togli l’etichetta
account-bot-removed = Etichetta tolta. Ricompare se un programma gioca di nuovo per te.
account-public = Cosa vedono gli altri
account-password = Password
account-password-save = Cambia password
account-password-saved = Password cambiata. Gli altri tuoi dispositivi sono disconnessi.
account-password-revoke = Revoca anche le mie chiavi API, nel caso qualcuno conoscesse la password
account-password-saved-revoked = Password cambiata. Gli altri tuoi dispositivi sono disconnessi e le tue chiavi API sono revocate.

mail-title = Email
mail-address = Indirizzo email
mail-address-hint = Non lo vede nessun altro. Lascialo vuoto per non ricevere email.
mail-password = La tua password, per cambiare indirizzo
mail-save = Salva indirizzo
mail-none = Aggiungi un indirizzo per sapere quando tocca a te e per reimpostare la password se la perdi.
mail-confirmed = L’indirizzo { $email } è confermato.
mail-unconfirmed = L’indirizzo { $email } non è ancora confermato. Non riceve altro finché non apri il link nell’email di conferma. Se lo usavi già in passato, il link ricevuto allora funziona di nuovo.
mail-waiting = Per questo account non è ancora partita nessuna conferma all’indirizzo { $email }. Ogni indirizzo ne riceve una al giorno. Invio previsto: { $time }.
mail-unsent = L’indirizzo { $email } non è confermato e non ha conferme ancora valide. Controlla che sia scritto bene.
mail-send = Chiedi una conferma
mail-resend = Invia di nuovo la conferma
mail-resent = È in arrivo.
mail-subscribe = Avvisami di turni e inviti e mandami un promemoria al giorno
mail-subscribed = Queste email sono attive.
mail-unsubscribed = Queste email sono disattivate.
mail-unused = Questo server non invia email, ma conserva ancora l’indirizzo { $email }.
mail-remove = Rimuovi l’indirizzo
mail-removed = Indirizzo rimosso.

tokens-title = Chiavi API
tokens-lead = Con una chiave, un programma può giocare a tuo nome.
tokens-label = A cosa serve?
tokens-make = Crea una chiave
tokens-secret = La tua nuova chiave
tokens-once = Copiala adesso: non la rivedrai più.
tokens-copy = Copia
tokens-copy_by_hand = La chiave è selezionata. Copiala da lì.
tokens-made = creata: { $date }
tokens-revoke = Revoca
tokens-revoke-named = Revoca { $label }
tokens-revoke-ask = Vuoi revocare { $label }? I programmi che usano questa chiave smettono di funzionare.
tokens-keep = Tienila

data-title = I tuoi dati
data-lead = In un solo file trovi il tuo profilo, i tuoi enigmi, i tuoi risultati e ogni mossa delle tue partite.
data-download = Scarica i miei dati
data-delete = Elimina l’account
data-delete-guest = Elimina i miei dati
data-delete-warning = Non si torna indietro. Abbandoni le partite in corso, perdi le raccolte di enigmi, perdi i quiz con tutti i loro voti ed esci dalle classifiche. Ai tuoi avversari restano le partite giocate, senza il tuo nome.
data-delete-confirm = Elimina per sempre

reset-title = Scegli una nuova password
reset-lead = Così disconnetti gli altri tuoi dispositivi e revochi le tue chiavi API.
reset-submit = Salva e accedi
reset-done = Hai cambiato la password
reset-done-text = Hai fatto l’accesso come { $name }.
reset-again = Chiedi un nuovo link
confirm-title = Conferma il tuo indirizzo
confirm-lead = Così Parlour può dirti quando tocca a te e aiutarti se perdi la password.
confirm-submit = Conferma
confirm-done = Il tuo indirizzo è confermato
confirm-done-text = Puoi disattivare le email dalla pagina del tuo account.
unsubscribe-title = Basta email da Parlour?
unsubscribe-lead = Non riceverai più email su turni e inviti, né il promemoria giornaliero.
unsubscribe-submit = Disattiva
unsubscribe-done = Email disattivate
unsubscribe-done-text = Puoi riattivare le email dalla pagina del tuo account.

keep-title = Metti al sicuro le raccolte
keep-title-quizzes = Metti al sicuro i quiz
keep-lead = Sei ospite, quindi solo un cookie in questo browser sa che ti appartengono.
recovery-title = Link di recupero
recovery-lead = Porta raccolte, quiz e partite in qualsiasi browser.
recovery-make = Crea link di recupero
recovery-link = Il tuo link di recupero
recovery-secret = Tienilo in un posto segreto: chi lo apre diventa te.
recovery-replace-ask = Hai già un link di recupero. Se ne crei un altro, il vecchio smette di funzionare.
recovery-replace = Crea un nuovo link
recovery-keep = Tieni il vecchio
recover-title = Recupera le tue raccolte
recover-lead = Questo link ti fa accedere come l’ospite che lo ha creato.
recover-replaces = Qui stai giocando come { $name }. Se il link è di un altro ospite, disconnette { $name }.
recover-leaves = Qui stai giocando come { $name }. Se il link è di un altro ospite, disconnette { $name } e ti fa perdere quelle partite.
recover-bring =
    { $count ->
        [1] Porta anche la raccolta che ho qui
       *[other] Porta anche le { $count } raccolte che ho qui
    }
recover-bring-quizzes = Porta anche i quiz e le eventuali raccolte che ho qui
recover-bring-hint = Chiunque abbia questo link può aprire ciò che porti.
recover-leave-ask =
    { $count ->
        [1] Vuoi lasciare qui la tua raccolta? Potrai ritrovarla solo con un link di recupero creato prima qui.
       *[other] Vuoi lasciare qui { $count } raccolte? Potrai ritrovarle solo con un link di recupero creato prima qui.
    }
recover-leave-ask-quizzes = Vuoi lasciare qui i tuoi quiz, i loro resoconti e le eventuali raccolte? Potrai ritrovarli solo con un link di recupero creato prima qui.
recover-leave = Lascia qui
recover-stay = Torna indietro
recover-submit = Continua come quell’ospite
