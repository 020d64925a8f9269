operator-title = Gestione
operator-lead = Prenditi cura di questo Parlour e di chi ci gioca.
operator-parts = Parti di questa pagina
operator-tab-now = Adesso
operator-tab-players = Giocatori
operator-tab-class = Nuova classe
operator-tab-settings = Opzioni
operator-tab-log = Registro
operator-closed = Questa pagina è per chi gestisce questo Parlour
operator-closed-laptop = Per gestirlo tu, avvia di nuovo Parlour sul suo computer: si apre un browser con questa pagina.
operator-closed-server = Se sei tu, accedi con l’account che ha i permessi di gestione.
operator-link-dead = Questo link è scaduto o è già stato usato
operator-cancel = Annulla

now-phones = Telefoni
now-phones-at = Inquadra il codice o vai su { $address }
now-phones-stop = Blocca i telefoni
now-phones-stop-ask = Vuoi scollegare tutti i telefoni? Le loro partite restano e il tempo continua a scorrere.
now-phones-help = Se un telefono non si collega
now-phones-help-1 = Collega il telefono allo stesso Wi-Fi di questo computer e spegni i dati mobili.
now-phones-help-2 = Autorizza Parlour nel firewall di questo computer. Su Windows, spunta sia le reti private sia quelle pubbliche.
now-phones-help-3 = Il Wi-Fi di scuole e alberghi, o quello per gli ospiti, spesso isola i dispositivi. Collega invece tutti all’hotspot di un telefono. Il codice si aggiorna da solo.
now-phones-fixed = Solo questo computer può aprire questo Parlour. Per far entrare i telefoni, avvialo senza comandi oppure con { $command }
now-here = Qui adesso
now-rooms = In corso
now-rooms-none = Nessuno sta giocando. Qui compaiono partite, quiz e tornei.
room-kind-match = Partita
room-kind-party = Festa
room-kind-quiz = Quiz
room-kind-tournament = Torneo
room-in_lobby = in bacheca
room-since = Apertura: { $time }
room-host = { $name } (organizza)
room-you = { $name } (tu)
room-others =
    { $count ->
        [1] e un’altra persona
       *[other] e altre { $count } persone
    }
room-unlist = Togli dalla bacheca
room-end = Termina
room-end-named = Termina { $name }
room-end-match = Vuoi terminare questa partita di { $name }? Non vince nessuno e non si potrà riprendere.
room-end-quiz = Vuoi terminare { $name }? Nessuno potrà più rispondere. Il resoconto resta all’organizzatore.
room-end-tournament = Vuoi terminare { $name }? Le partite in corso vengono annullate e la classifica diventa definitiva.

people-search = Cerca un giocatore o un ospite
people-none = Nessun nome contiene questo testo.
people-here = qui adesso
people-account = account
people-banned = espulsione
people-operator = gestione
people-you = tu
people-since = Prima visita: { $time }
people-screen_name = Soprannome: { $name }
people-name = Nuovo nome
people-name-hint = Non potrà riprendere quello di prima. Se torna come nuovo ospite, usa «Espelli».
people-name-hint-account = Da quel momento accede con il nuovo nome e non può usarne altri.
people-rename = Rinomina
people-renamed = Ora si chiama { $name }.
people-release = Lascia scegliere il nome
people-released = Può di nuovo scegliersi il nome.
people-ban = Espelli
people-ban-ask = Vuoi espellere { $name }? Perde l’accesso e abbandona le sue partite.
people-shut_out = Espulsione fatta. Il suo browser è bloccato, ma può usarne un altro: blocca la stanza perché non rientri.
people-unban = Riammetti
people-unbanned = Può tornare.
people-reset = Nuova password
people-reset-ask = Vuoi dare una nuova password a { $name }? Dovrà accedere di nuovo. I suoi programmi continuano a funzionare.
people-delete = Elimina
people-delete-ask = Vuoi eliminare per sempre { $name }, con i suoi enigmi, quiz e punteggi?

class-title = Account per una classe
class-lead = Ogni nome riceve un account e una tessera con la password, da stampare e ritagliare.
class-paste = Incolla o scrivi i nomi, uno per riga, o trascina qui un file
class-read = Controlla i nomi
class-choose = Scegli un file
class-status-numbered = con un numero, perché il nome compare due volte
class-status-taken = ha già un account: se è un’altra persona, aggiungi un’iniziale
class-status-too_long = nome troppo lungo: accorcialo qui sopra
class-status-unusable = non può essere un nome: correggilo qui sopra
class-status-left_out = non sembra un nome
class-make =
    { $count ->
        [1] Crea 1 account
       *[other] Crea { $count } account
    }
class-none = Qui non c’è nessun nome nuovo. Per una tessera smarrita, cerca il giocatore e assegna una nuova password.
class-making =
    { $count ->
        [one] Finora { $count } account creato.
       *[other] Finora { $count } account creati.
    }
class-taken = Niente tessera per { $names }: qualcuno ha appena scelto lo stesso nome.

cards-title =
    { $count ->
        [one] { $count } tessera
       *[other] { $count } tessere
    }
cards-once =
    { $count ->
        [1] Stampala o ricopiala adesso: la password non verrà più mostrata.
       *[other] Stampale adesso: le password non verranno più mostrate.
    }
cards-no_address = I telefoni non possono ancora entrare, quindi sulle tessere non c’è l’indirizzo.
cards-print = Stampa
cards-done = Fatto
cards-done-ask = Vuoi mettere via le tessere senza stamparle? Le password non si potranno più vedere.
cards-discard = Mettile via
cards-go = Vai su { $address } e premi «Accedi».
cards-go-any = Apri Parlour e premi «Accedi».

settings-title = Opzioni
switch-sign_up = Chiunque può creare un account
switch-sign_up-hint = Se disattivi l’opzione, gli ospiti giocano lo stesso e tu puoi sempre aggiungere una classe.
switch-lobby = Bacheca pubblica
switch-lobby-hint = Se disattivi l’opzione, ci si incontra solo con un link, un codice o un invito.
switch-name_filter = Rifiuta nomi volgari
switch-name_filter-hint = Ferma quelli più evidenti, d’ora in poi. Se rifiuta un nome vero, puoi assegnarlo tu.
switch-phones = Ammetti i telefoni
switch-fixed = È stato deciso all’avvio di Parlour.
switch-saved = Salvato.
backup-title = Copie di sicurezza
backup-last = Ultima copia giornaliera: { $time }.
backup-none = Non c’è ancora nessuna copia giornaliera.
backup-off = Questo server non fa copie giornaliere.
backup-kept =
    { $most ->
        [1] L’ultima è conservata in { $folder }
       *[other] Le ultime { $most } sono conservate in { $folder }
    }
backup-failed = L’ultimo tentativo non è riuscito: { $failure }
backup-download = Scarica una copia
backup-private = Contiene partite, voti e indirizzi email di tutti: tienila riservata.

log-empty = Ancora nessuna azione. Tutto ciò che fa un amministratore resta qui per un anno.
log-shell = { $name } (da terminale)
log-shell-unnamed = Qualcuno da terminale
log-use_link = { $who } ha avviato Parlour e ne ha preso la gestione in quel browser
log-promote = { $who } ha dato a { $name } i permessi di gestione
log-demote = { $who } ha tolto a { $name } i permessi di gestione
log-add_account = { $who } ha creato un account per { $name }
log-rename = { $who } ha rinominato { $name } in { $new_name }
log-release_name = { $who } ha permesso a { $name } di scegliersi di nuovo il nome
log-ban = { $who } ha espulso { $name }
log-unban = { $who } ha riammesso { $name }
log-delete = { $who } ha eliminato { $name }
log-reset_password = { $who } ha dato una nuova password a { $name }
log-end_match = { $who } ha terminato una partita di { $name }
log-end_quiz = { $who } ha terminato il quiz { $name }
log-end_tournament = { $who } ha terminato il torneo { $name }
log-unlist = { $who } ha tolto dalla bacheca una partita di { $name }
log-switch_on = { $who } ha attivato «{ $switch }»
log-switch_off = { $who } ha disattivato «{ $switch }»
log-download_backup = { $who } ha scaricato una copia di sicurezza
