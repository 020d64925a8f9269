game-tic-tac-toe = Drei in einer Reihe. Dauert nur eine Minute.
game-four-in-a-row = Wirf Steine ein und bilde eine Viererreihe.
game-gomoku = Fünf in einer Reihe auf einem großen Brett.
game-ultimate = Neun Bretter in einem. Dein Zug bestimmt das nächste.
rules-tic-tac-toe-1 = Markiert abwechselnd ein freies Feld.
rules-tic-tac-toe-2 = Drei in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
rules-four-in-a-row-1 = Werft abwechselnd einen Stein ein. Er fällt auf das unterste freie Feld.
rules-four-in-a-row-2 = Vier in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
rules-gomoku-turns = Setzt abwechselnd einen Stein dorthin, wo sich zwei Linien kreuzen. Schwarz beginnt.
rules-gomoku-exact = Genau { $line } in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
rules-gomoku-or_more = { $line } oder mehr in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
rules-ultimate-1 = Mit drei in einer Reihe gewinnst du ein kleines Brett. Drei kleine Bretter in einer Reihe gewinnen die Partie.
rules-ultimate-2 = Dein Feld bestimmt das nächste kleine Brett: Ein Feld oben links schickt die Gegenseite auf das Brett oben links.
rules-ultimate-3 = Ist dieses Brett gewonnen oder voll, darf sie auf jedem offenen spielen.
gomoku-rows = Zeilen
gomoku-cols = Spalten
gomoku-line = Länge der Reihe
gomoku-exact = Längere Reihen zählen nicht
ultimate-anywhere = Du bist dran: Wähle ein offenes Brett
ultimate-anywhere-named = { $name } ist dran: Wähle ein offenes Brett
ultimate-prompt =
    { $board ->
        [top-left] Du bist dran: Spiel im Brett oben links
        [top] Du bist dran: Spiel im oberen Brett
        [top-right] Du bist dran: Spiel im Brett oben rechts
        [left] Du bist dran: Spiel im linken Brett
        [middle] Du bist dran: Spiel im mittleren Brett
        [right] Du bist dran: Spiel im rechten Brett
        [bottom-left] Du bist dran: Spiel im Brett unten links
        [bottom] Du bist dran: Spiel im unteren Brett
       *[bottom-right] Du bist dran: Spiel im Brett unten rechts
    }
ultimate-prompt-named =
    { $board ->
        [top-left] { $name } ist dran: Spiel im Brett oben links
        [top] { $name } ist dran: Spiel im oberen Brett
        [top-right] { $name } ist dran: Spiel im Brett oben rechts
        [left] { $name } ist dran: Spiel im linken Brett
        [middle] { $name } ist dran: Spiel im mittleren Brett
        [right] { $name } ist dran: Spiel im rechten Brett
        [bottom-left] { $name } ist dran: Spiel im Brett unten links
        [bottom] { $name } ist dran: Spiel im unteren Brett
       *[bottom-right] { $name } ist dran: Spiel im Brett unten rechts
    }
grid-prompt-column = Du bist dran: Wähle eine Spalte
grid-prompt-column-named = { $name } ist dran: Wähle eine Spalte
grid-prompt-line = Du bist dran: Schaff { $line } in einer Reihe
grid-prompt-line-named = { $name } ist dran: Schaff { $line } in einer Reihe
grid-prompt-exact = Du bist dran: Schaff genau { $line } in einer Reihe
grid-prompt-exact-named = { $name } ist dran: Schaff genau { $line } in einer Reihe
grid-hint = Tipp
grid-hint-cell = Versuch es mit { $cell }.
grid-board = Brett
grid-cell = Zeile { $row }, Spalte { $col }, { $mark }
grid-cell-named = Zeile { $row }, Spalte { $col }, { $name }, { $mark }
grid-empty = leer
grid-prompt = Du bist dran: Wähle ein Feld
grid-prompt-named = { $name } ist dran: Wähle ein Feld
grid-confirm = Tippe noch einmal, um hier zu setzen.
grid-placed = { $name } hat { $cell } gespielt.
grid-won = { $name } hat eine Reihe geschafft.
grid-drawn = Es ist kein Zug mehr möglich.

cell-square = Feld { $number }
cell-column = Spalte { $number }
cell-stone-X = Schwarz
cell-stone-O = Weiß
labels-coordinates = Koordinaten
labels-numbers = Zugnummern
