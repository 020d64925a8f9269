game-tic-tac-toe = Tre in fila. Basta un minuto.
game-four-in-a-row = Fai cadere le pedine e allineane quattro.
game-gomoku = Cinque in fila su una grande griglia.
game-ultimate = Nove griglie in una. La tua mossa decide dove si gioca.
rules-tic-tac-toe-1 = A turno si segna una casella libera.
rules-tic-tac-toe-2 = Vince chi ne mette tre in fila: in orizzontale, in verticale o in diagonale.
rules-four-in-a-row-1 = A turno si fa cadere una pedina, che scende nella casella libera più in basso.
rules-four-in-a-row-2 = Vince chi ne mette quattro in fila: in orizzontale, in verticale o in diagonale.
rules-gomoku-turns = A turno si mette una pietra dove due linee si incrociano. Comincia il nero.
rules-gomoku-exact = Vince chi ne mette esattamente { $line } in fila: in orizzontale, in verticale o in diagonale.
rules-gomoku-or_more = Vince chi ne mette { $line } o più in fila: in orizzontale, in verticale o in diagonale.
rules-ultimate-1 = Con un tris conquisti una griglia piccola. Con tre griglie piccole in fila vinci la partita.
rules-ultimate-2 = La tua casella decide la prossima griglia: se giochi in alto a sinistra, mandi l’avversario nella griglia in alto a sinistra.
rules-ultimate-3 = Se quella griglia è già vinta o piena, può giocare in una qualsiasi ancora aperta.
gomoku-rows = Righe
gomoku-cols = Colonne
gomoku-line = In fila per vincere
gomoku-exact = Una fila più lunga non vale
ultimate-anywhere = Tocca a te: gioca in una griglia aperta a scelta
ultimate-anywhere-named = Tocca a { $name }: gioca in una griglia aperta a scelta
ultimate-prompt =
    { $board ->
        [top-left] Tocca a te: gioca nella griglia in alto a sinistra
        [top] Tocca a te: gioca nella griglia in alto
        [top-right] Tocca a te: gioca nella griglia in alto a destra
        [left] Tocca a te: gioca nella griglia a sinistra
        [middle] Tocca a te: gioca nella griglia al centro
        [right] Tocca a te: gioca nella griglia a destra
        [bottom-left] Tocca a te: gioca nella griglia in basso a sinistra
        [bottom] Tocca a te: gioca nella griglia in basso
       *[bottom-right] Tocca a te: gioca nella griglia in basso a destra
    }
ultimate-prompt-named =
    { $board ->
        [top-left] Tocca a { $name }: gioca nella griglia in alto a sinistra
        [top] Tocca a { $name }: gioca nella griglia in alto
        [top-right] Tocca a { $name }: gioca nella griglia in alto a destra
        [left] Tocca a { $name }: gioca nella griglia a sinistra
        [middle] Tocca a { $name }: gioca nella griglia al centro
        [right] Tocca a { $name }: gioca nella griglia a destra
        [bottom-left] Tocca a { $name }: gioca nella griglia in basso a sinistra
        [bottom] Tocca a { $name }: gioca nella griglia in basso
       *[bottom-right] Tocca a { $name }: gioca nella griglia in basso a destra
    }
grid-prompt-column = Tocca a te: scegli una colonna
grid-prompt-column-named = Tocca a { $name }: scegli una colonna
grid-prompt-line = Tocca a te: mettine { $line } in fila
grid-prompt-line-named = Tocca a { $name }: mettine { $line } in fila
grid-prompt-exact = Tocca a te: mettine esattamente { $line } in fila
grid-prompt-exact-named = Tocca a { $name }: mettine esattamente { $line } in fila
grid-hint = Aiuto
grid-hint-cell = Prova in { $cell }.
grid-board = Griglia
grid-cell = Riga { $row }, colonna { $col }, { $mark }
grid-cell-named = Riga { $row }, colonna { $col }, { $name }, { $mark }
grid-empty = vuota
grid-prompt = Tocca a te: scegli una casella
grid-prompt-named = Tocca a { $name }: scegli una casella
grid-confirm = Tocca di nuovo per giocare qui.
grid-placed = { $name } ha giocato in { $cell }.
grid-won = { $name } ha completato una fila.
grid-drawn = Non ci sono più mosse.

cell-square = casella { $number }
cell-column = colonna { $number }
cell-stone-X = nero
cell-stone-O = bianco
labels-coordinates = Coordinate
labels-numbers = Numeri mosse
