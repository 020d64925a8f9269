packs-title = I tuoi enigmi
packs-lead = Trasforma le parole della settimana in una partita alla Ruota degli enigmi o in un quiz.
packs-for_quiz-title = Un elenco per il tuo quiz
packs-for_quiz-lead = Bastano le parole, con o senza significato. L’elenco viene salvato come raccolta.
packs-for_quiz-back = Torna ai quiz
packs-mine = Le mie raccolte
packs-server = Su questo server
packs-empty = Non hai ancora raccolte. Porta un elenco e lo ritrovi qui.
packs-size =
    { $count ->
        [1] Un enigma
       *[other] { $count } enigmi
    }
packs-shown =
    { $count ->
        [one] { $count } giocato
       *[other] { $count } giocati
    }
packs-shared = Condivisa
packs-play = Gioca
packs-play-named = Gioca con { $name }
packs-quiz = Crea un quiz
packs-quiz-named = Crea un quiz con { $name }

source-drop = Trascina qui un file
source-sample = T_NTE PAR_LE!
source-formats = Excel, Word, OpenDocument, CSV, testo, JSON, YAML, XML, un programma o un file esportato da Anki, Quizlet o Kahoot, fino a { $mebibytes } MiB.
source-choose = Scegli un file
source-paste = Oppure incolla o scrivi un elenco
source-example =
    Animali:
    Orso polare
    Stella marina

    Cibo:
    Torta di mele
source-read = Leggi l’elenco
source-reading = Lettura…
source-pasted = I miei enigmi

preview-title = Controlla gli enigmi
preview-found =
    { $count ->
        [1] Un enigma trovato.
       *[other] { $count } enigmi trovati.
    }
preview-skipped =
    { $count ->
        [1] Una riga saltata.
       *[other] { $count } righe saltate.
    }
preview-none_skipped = Nessuna riga saltata.
preview-warnings = Da controllare
preview-save = Salva raccolta
preview-save-for_quiz = Usa per il quiz
preview-other = Usa un altro elenco
preview-other-ask = Vuoi lasciare questo elenco? Perdi le tue correzioni.
preview-unsure = Non sembra proprio un elenco di enigmi. Controlla i tabelloni e, se sono sbagliati, cambia il modo di leggerlo.

question-title = Qual è quello giusto?
question-lead =
    { $count ->
        [1] È l’unico modo di ricavare enigmi dall’elenco. Puoi cambiare più tardi.
       *[other] Questo elenco si può leggere in { $count } modi. Puoi cambiare idea più tardi.
    }
question-neither = Nessuno di questi
readings-title = Modi di leggere l’elenco
readings-use = Usa questo
readings-used = In uso
readings-use-named = Usa questo: { $summary }. { $sample }
readings-used-named = In uso: { $summary }. { $sample }
readings-answer = Prima risposta: { $text }
readings-category = Categoria: { $text }
readings-clue = Indizio: { $text }
readings-in_language =
    { $count ->
        [1] Un enigma in { $language }
       *[other] { $count } enigmi in { $language }
    }
language-both = { $name } ({ $own })

reading-title = Non va? Cambia il modo di leggerlo
reading-answer = Colonna risposte
reading-category = Colonna categorie
reading-clue = Colonna indizi
reading-none = Nessuna
reading-column = { $number }: { $text }
reading-header = Intestazione
reading-header-true = Presente
reading-header-false = Assente
reading-encoding = Codifica
reading-separator = Separatore
reading-automatic = In automatico
reading-reset = Ricalcola tutto
reading-layout = Un enigma è
layout-rows = Una riga
layout-lines-2 = Due righe
layout-lines-3 = Tre righe
layout-blocks = Un blocco di righe
layout-headings = Un titolo e il suo testo
layout-columns = Una cella, sotto la categoria
layout-lists = Una cella, dopo la categoria
layout-cells = Ogni cella
separator-comma = Virgola
separator-semicolon = Punto e virgola
separator-tab = Tabulazione
separator-pipe = Barra verticale
separator-other = O dividi le righe con
separator-none = Nessuno: una risposta per riga
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Occidentale (1252)
encoding-windows-1250 = Europa centrale (1250)
encoding-windows-1251 = Cirillico (1251)
encoding-windows-1253 = Greco (1253)
encoding-windows-1254 = Turco (1254)
encoding-windows-1255 = Ebraico (1255)
encoding-windows-1256 = Arabo (1256)
encoding-windows-1257 = Baltico (1257)
encoding-windows-1258 = Vietnamita (1258)
encoding-macintosh = Occidentale (Mac)
encoding-iso-8859-2 = Europa centrale (ISO)
encoding-iso-8859-7 = Greco (ISO)
encoding-koi8-r = Russo (KOI8-R)
encoding-koi8-u = Ucraino (KOI8-U)
encoding-ibm866 = Cirillico (DOS)

skipped-title = Righe saltate
skipped-row = Riga { $row }
skipped-sheet_row = { $sheet }, riga { $row }
skipped-correct = Correggi
skipped-correct-named = Correggi: { $place }
skipped-layout-title = Titoli e righe vuote
skipped-layout =
    { $count ->
        [1] Escluso un titolo o una riga vuota
       *[other] Esclusi { $count } tra titoli e righe vuote
    }
skipped-use = Aggiungi
skipped-use-named = Aggiungi come enigma: { $place }
skipped-added = Aggiunta

pager-range = { $first }–{ $last } di { $count }
pager-previous = Pagina precedente
pager-next = Pagina successiva
pager-onward = Mostra i successivi
pager-page = Pagina
pager-label = Pagine: { $list }

puzzles-title = Enigmi
puzzles-find = Cerca un enigma
puzzles-add = Aggiungi enigma
puzzles-empty = Qui non ci sono enigmi. Aggiungine uno.
puzzles-not_found = Nessun enigma contiene queste parole.
puzzles-edit = Modifica l’enigma { $number }
puzzles-earlier = Anticipa l’enigma { $number }
puzzles-later = Posticipa l’enigma { $number }
puzzles-remove = Rimuovi l’enigma { $number }
puzzles-placed = { $answer } è al numero { $number }.
puzzles-removed = Hai rimosso { $answer }.
puzzles-undo = Ripristina
puzzle-answer = Risposta
puzzle-category = Categoria
puzzle-clue = Indizio (facoltativo)
puzzle-number = Numero nella raccolta
puzzle-done = Fatto

pack-name = Nome della raccolta
pack-language = Lingua
pack-order = Ordine di gioco
pack-order-false = In ordine
pack-order-true = A caso
pack-next = Prossima partita dal n.
pack-all = Tutte le raccolte
pack-alone = In solitaria
pack-export = Esporta CSV
pack-share = Condividi
pack-delete = Elimina
pack-delete-ask = Vuoi eliminare { $name }? Non si torna indietro.
pack-keep = Tienila
pack-missing = Questa raccolta non c’è
pack-missing-text = È stata eliminata o è di qualcun altro. Se è tua, accedi o apri il tuo link di recupero.

unsaved-note = Hai modifiche non salvate.
unsaved-save = Salva modifiche
unsaved-saved = Salvato.
unsaved-first = Vuoi prima salvare le modifiche?
unsaved-discard = Scarta
unsaved-discard-ask = Vuoi scartare le modifiche?
unsaved-stay = Modifica ancora
unsaved-merged = Salvato, insieme alle modifiche fatte altrove.
unsaved-gone = Questa raccolta non è più tra le tue. Vuoi salvare la tua versione come nuova raccolta?
unsaved-anew = Salva come nuova
unsaved-saved_anew = Salvata come nuova raccolta.

sharing-title = Condividi la raccolta
sharing-lead = Chi ha il link può farsene una copia, risposte comprese, ma non può modificare la tua raccolta.
sharing-homework = Questo link mostra le risposte, quindi non è per gli alunni.
sharing-homework-quiz = Per assegnare un compito, crea un quiz.
sharing-start = Crea un link
sharing-link = Link a questa raccolta
sharing-stop = Non condividere
sharing-stopped = Il link non funziona più. Le copie già fatte restano a chi le ha.
shared-lead =
    { $count ->
        [1] Un enigma in { $language }, per la Ruota degli enigmi. La copia è tua: puoi giocarci e modificarla.
       *[other] { $count } enigmi in { $language }, per la Ruota degli enigmi. La copia è tua: puoi giocarci e modificarla.
    }
shared-copy = Fai una copia
shared-missing = Questo link non funziona più
shared-missing-text = Forse il link è incompleto, oppure la raccolta non è più condivisa.
