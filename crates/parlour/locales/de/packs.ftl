packs-title = Deine Rätsel
packs-lead = Mach aus den Lernwörtern der Woche eine Partie Rätselrad oder ein Quiz.
packs-for_quiz-title = Eine Liste für dein Quiz
packs-for_quiz-lead = Wörter allein reichen, oder Wörter mit ihrer Bedeutung. Die Liste wird als Paket gespeichert.
packs-for_quiz-back = Zu den Quizzen
packs-mine = Meine Pakete
packs-server = Auf diesem Server
packs-empty = Du hast noch keine Pakete. Bring eine Liste mit, dann wird sie hier gespeichert.
packs-size =
    { $count ->
        [1] Ein Rätsel
       *[other] { $count } Rätsel
    }
packs-shown = { $count } gespielt
packs-shared = Geteilt
packs-play = Spielen
packs-play-named = Spielen: { $name }
packs-quiz = Quiz erstellen
packs-quiz-named = Quiz erstellen: { $name }

source-drop = Zieh eine Datei hierher
source-sample = DE_NE WÖ_TER!
source-formats = Excel, Word, OpenDocument, CSV, Text, JSON, YAML, XML, ein Skript oder ein Export aus Anki, Quizlet oder Kahoot, bis { $mebibytes } MiB.
source-choose = Datei wählen
source-paste = Oder Liste einfügen oder eintippen
source-example =
    Tiere:
    Eisbär
    Roter Panda

    Essen:
    Apfelkuchen
source-read = Liste einlesen
source-reading = Wird gelesen …
source-pasted = Meine Rätsel

preview-title = Prüfe deine Rätsel
preview-found =
    { $count ->
        [1] Ein Rätsel gefunden.
       *[other] { $count } Rätsel gefunden.
    }
preview-skipped =
    { $count ->
        [1] Eine Zeile ausgelassen.
       *[other] { $count } Zeilen ausgelassen.
    }
preview-none_skipped = Nichts wurde ausgelassen.
preview-warnings = Bitte prüfen
preview-save = Paket speichern
preview-save-for_quiz = Fürs Quiz nehmen
preview-other = Andere Liste nehmen
preview-other-ask = Diese Liste verlassen? Deine Korrekturen gehen verloren.
preview-unsure = Das sieht nicht recht nach einer Rätselliste aus. Prüfe die Rätselwände. Sind sie falsch, ändere, wie die Liste gelesen wird.

question-title = Was ist richtig?
question-lead =
    { $count ->
        [1] Nur so gelesen ergibt die Liste Rätsel. Du kannst das später ändern.
       *[other] Diese Liste lässt sich auf { $count } Arten lesen. Du kannst dich später umentscheiden.
    }
question-neither = Nichts davon
readings-title = So lässt sich die Liste lesen
readings-use = So lesen
readings-used = Gewählt
readings-use-named = So lesen: { $summary }. { $sample }
readings-used-named = Gewählt: { $summary }. { $sample }
readings-answer = Erste Lösung: { $text }
readings-category = Kategorie: { $text }
readings-clue = Hinweis: { $text }
readings-in_language =
    { $count ->
        [1] Ein Rätsel auf { $language }
       *[other] { $count } Rätsel auf { $language }
    }
language-both = { $name } ({ $own })

reading-title = Stimmt nicht? Anders einlesen
reading-answer = Spalte: Lösung
reading-category = Spalte: Kategorie
reading-clue = Spalte: Hinweis
reading-none = Keine
reading-column = { $number }: { $text }
reading-header = Kopfzeile
reading-header-true = Mit Kopfzeile
reading-header-false = Ohne Kopfzeile
reading-encoding = Kodierung
reading-separator = Trennzeichen
reading-automatic = Automatisch
reading-reset = Alles neu erkennen
reading-layout = Ein Rätsel ist
layout-rows = Eine Zeile
layout-lines-2 = Zwei Zeilen
layout-lines-3 = Drei Zeilen
layout-blocks = Ein Absatz
layout-headings = Eine Überschrift mit Text
layout-columns = Eine Zelle unter der Kategorie
layout-lists = Eine Zelle nach der Kategorie
layout-cells = Jede Zelle
separator-comma = Komma
separator-semicolon = Semikolon
separator-tab = Tabulator
separator-pipe = Senkrechter Strich
separator-other = Oder trennen bei
separator-none = Keins: eine Lösung pro Zeile
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Westlich (1252)
encoding-windows-1250 = Mitteleuropäisch (1250)
encoding-windows-1251 = Kyrillisch (1251)
encoding-windows-1253 = Griechisch (1253)
encoding-windows-1254 = Türkisch (1254)
encoding-windows-1255 = Hebräisch (1255)
encoding-windows-1256 = Arabisch (1256)
encoding-windows-1257 = Baltisch (1257)
encoding-windows-1258 = Vietnamesisch (1258)
encoding-macintosh = Westlich (Mac)
encoding-iso-8859-2 = Mitteleuropäisch (ISO)
encoding-iso-8859-7 = Griechisch (ISO)
encoding-koi8-r = Russisch (KOI8-R)
encoding-koi8-u = Ukrainisch (KOI8-U)
encoding-ibm866 = Kyrillisch (DOS)

skipped-title = Ausgelassene Zeilen
skipped-row = Zeile { $row }
skipped-sheet_row = { $sheet }, Zeile { $row }
skipped-correct = Beheben
skipped-correct-named = Beheben: { $place }
skipped-layout-title = Überschriften und Leerzeilen
skipped-layout =
    { $count ->
        [1] Eine Überschrift oder Leerzeile weggelassen
       *[other] { $count } Überschriften oder Leerzeilen weggelassen
    }
skipped-use = Aufnehmen
skipped-use-named = { $place } als Rätsel aufnehmen
skipped-added = Im Paket

pager-range = { $first }–{ $last } von { $count }
pager-previous = Vorige Seite
pager-next = Nächste Seite
pager-onward = Die nächsten zeigen
pager-page = Seite
pager-label = Seiten: { $list }

puzzles-title = Rätsel
puzzles-find = Rätsel suchen
puzzles-add = Neues Rätsel
puzzles-empty = Hier gibt es keine Rätsel. Füge eines hinzu.
puzzles-not_found = Kein Rätsel enthält diese Wörter.
puzzles-edit = Rätsel { $number } bearbeiten
puzzles-earlier = Rätsel { $number } nach vorn
puzzles-later = Rätsel { $number } nach hinten
puzzles-remove = Rätsel { $number } entfernen
puzzles-placed = „{ $answer }“ ist Nummer { $number }.
puzzles-removed = „{ $answer }“ entfernt.
puzzles-undo = Rückgängig
puzzle-answer = Lösung
puzzle-category = Kategorie
puzzle-clue = Hinweis (optional)
puzzle-number = Nummer im Paket
puzzle-done = Fertig

pack-name = Name des Pakets
pack-language = Sprache
pack-order = Reihenfolge
pack-order-false = Der Reihe nach
pack-order-true = Gemischt
pack-next = Nächste Partie beginnt bei
pack-all = Alle Pakete
pack-alone = Allein spielen
pack-export = CSV-Export
pack-share = Teilen
pack-delete = Löschen
pack-delete-ask = „{ $name }“ löschen? Das lässt sich nicht rückgängig machen.
pack-keep = Behalten
pack-missing = Dieses Paket ist nicht da
pack-missing-text = Es wurde gelöscht oder gehört jemand anderem. Wenn es deins ist, melde dich an oder öffne deinen Rettungslink.

unsaved-note = Deine Änderungen sind noch nicht gespeichert.
unsaved-save = Jetzt speichern
unsaved-saved = Gespeichert.
unsaved-first = Erst deine Änderungen speichern?
unsaved-discard = Verwerfen
unsaved-discard-ask = Deine Änderungen verwerfen?
unsaved-stay = Weitermachen
unsaved-merged = Gespeichert, zusammen mit den Änderungen von anderswo.
unsaved-gone = Dieses Paket gehört nicht mehr zu deinen. Deine Fassung als neues Paket speichern?
unsaved-anew = Als neues Paket speichern
unsaved-saved_anew = Als neues Paket gespeichert.

sharing-title = Dieses Paket teilen
sharing-lead = Alle mit dem Link können sich eine Kopie holen, samt Lösungen. Dein Paket können sie nicht ändern.
sharing-homework = Dieser Link zeigt die Lösungen, er ist also nichts für Schüler.
sharing-homework-quiz = Für Hausaufgaben erstelle ein Quiz.
sharing-start = Link erstellen
sharing-link = Link zu diesem Paket
sharing-stop = Teilen beenden
sharing-stopped = Der Link gilt nicht mehr. Wer schon eine Kopie hat, behält sie.
shared-lead =
    { $count ->
        [1] Ein Rätsel auf { $language }, fürs Rätselrad. Deine Kopie kannst du spielen und bearbeiten.
       *[other] { $count } Rätsel auf { $language }, fürs Rätselrad. Deine Kopie kannst du spielen und bearbeiten.
    }
shared-copy = Kopie holen
shared-missing = Dieser Link gilt nicht mehr
shared-missing-text = Vielleicht ist der Link unvollständig, oder das Paket wird nicht mehr geteilt.
