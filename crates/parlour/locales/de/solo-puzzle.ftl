game-solo-puzzle = Nur du und die Rätselwand. Löse mit wenigen Buchstaben.
solo-sample = D_ KA_NST D_S
rules-solo-worth = Errate die verdeckten Wörter und tipp sie ein, um dir die Punkte des Rätsels zu sichern.
rules-solo-letters = Nenne Buchstaben als Hilfe. Einer, der vorkommt, kostet { $found }, einer, der nicht vorkommt, { $absent }.
rules-solo-wrong = Eine falsche Antwort kostet { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [1] Ein falscher Buchstabe oder eine falsche Antwort kostet dein einziges Herz. Ist es weg oder passt du, bringt das Rätsel keine Punkte.
       *[other] Ein falscher Buchstabe oder eine falsche Antwort kostet eines deiner { $count } Herzen. Sind alle weg oder passt du, bringt das Rätsel keine Punkte.
    }
rules-solo-strict = Umlaute und Akzente zählen: Tipp sie so, wie man sie schreibt.
solo-rounds = Wie viele
solo-strict = Umlaute und Akzente zählen

solo-round = Rätsel { $round } von { $rounds }
solo-tally = { $solved } von { $rounds } gelöst
solo-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
solo-in_all =
    { $count ->
        [one] { $figure } Punkt gesamt
       *[other] { $figure } Punkte gesamt
    }
solo-worth = Wert
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] Noch ein Herz
       *[other] Noch { $count } Herzen
    }
solo-costs = Keine Idee? Ein Buchstabe kostet { $found }, oder { $absent }, wenn er nicht vorkommt.
solo-full = Alle Kacheln sind aufgedeckt. Tipp jetzt die Lösung ein.
solo-keyboard = Tipp einen Buchstaben, um ihn zu nennen. Drück die Eingabetaste, um zu lösen.
solo-key-found = { $letter }, gefunden
solo-key-absent = { $letter }, kommt nicht vor
solo-accents = Umlaute und Akzente
solo-answer-strict = Mit Umlaut, Akzent
solo-answer-tried = Diese Antwort hast du schon versucht.
solo-answer-wrong = Nicht ganz. Das kostet { $cost }.
solo-answer-wrong-strict = Nicht ganz. Das kostet { $cost }. Umlaute und Akzente zählen!
solo-answers = Die Lösungen
solo-tried = Deine Fehlversuche: { $texts }

solo-do-letters = Lieber Buchstaben nennen
solo-do-pass-ask = Bei diesem Rätsel passen? Es bringt keine Punkte, und du kannst nicht mehr zurück.
solo-do-continue-round_over = Nächstes Rätsel
solo-do-continue-over = Mein Ergebnis

solo-mark-solved = Rätsel { $round }: gelöst
solo-mark-failed = Rätsel { $round }: nicht gelöst
solo-mark-passed = Rätsel { $round }: gepasst
solo-mark-unplayed = Rätsel { $round }: nicht gespielt
solo-verdict-solved = Gelöst!
solo-verdict-flawless = Gelöst, ohne Fehler!
solo-verdict-failed = Keine Herzen mehr
solo-verdict-late = Die Zeit ist um
solo-verdict-stopped = Nicht gelöst
solo-verdict-passed = Gepasst
solo-verdict-unplayed = Das lief ohne dich

solo-round_began = Rätsel { $round }.
solo-called = { $count } × { $letter }. Das kostet { $cost }.
solo-called-none = Es gibt kein { $letter }. Das kostet { $cost }.
solo-wrong_solve = „{ $text }“ ist es nicht. Das kostet { $cost }.
solo-wrong_solve-private = Eine falsche Antwort. Das kostet { $cost }.
solo-round_ended-solved = Gelöst! Punkte: { $points }.
solo-round_ended-failed = Nicht gelöst.
solo-round_ended-passed = Gepasst.
solo-round_ended-unplayed = Nicht gespielt.
solo-answer_shown = Die Lösung: { $answer }
