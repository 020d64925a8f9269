game-tic-tac-toe = Junta tres en línea. Se juega en un minuto.
game-four-in-a-row = Deja caer fichas y alinea cuatro.
game-gomoku = Cinco en raya en un tablero grande.
game-ultimate = Nueve tableros en uno. Tu jugada decide el de tu rival.
rules-tic-tac-toe-1 = Por turnos, cada cual marca una casilla libre.
rules-tic-tac-toe-2 = Gana quien hace tres en raya: en horizontal, en vertical o en diagonal.
rules-four-in-a-row-1 = Por turnos, cada cual suelta una ficha, que cae al hueco libre más bajo.
rules-four-in-a-row-2 = Gana quien hace cuatro en raya: en horizontal, en vertical o en diagonal.
rules-gomoku-turns = Por turnos, cada cual pone una piedra donde se cruzan dos líneas. Empiezan las negras.
rules-gomoku-exact = Gana quien hace justo { $line } en raya: en horizontal, en vertical o en diagonal.
rules-gomoku-or_more = Gana quien hace { $line } o más en raya: en horizontal, en vertical o en diagonal.
rules-ultimate-1 = Haz tres en raya para ganar un tablero pequeño. Con tres tableros pequeños en raya ganas la partida.
rules-ultimate-2 = Tu casilla decide el siguiente tablero pequeño: la de arriba a la izquierda manda a tu rival al tablero de arriba a la izquierda.
rules-ultimate-3 = Si ese tablero ya está ganado o lleno, puede jugar en cualquiera que siga abierto.
gomoku-rows = Filas
gomoku-cols = Columnas
gomoku-line = En raya para ganar
gomoku-exact = Una línea más larga no vale
ultimate-anywhere = Te toca: juega en cualquier tablero abierto
ultimate-anywhere-named = Turno de { $name }: juega en cualquier tablero abierto
ultimate-prompt =
    { $board ->
        [top-left] Te toca: juega en el tablero de arriba a la izquierda
        [top] Te toca: juega en el tablero de arriba
        [top-right] Te toca: juega en el tablero de arriba a la derecha
        [left] Te toca: juega en el tablero de la izquierda
        [middle] Te toca: juega en el tablero del centro
        [right] Te toca: juega en el tablero de la derecha
        [bottom-left] Te toca: juega en el tablero de abajo a la izquierda
        [bottom] Te toca: juega en el tablero de abajo
       *[bottom-right] Te toca: juega en el tablero de abajo a la derecha
    }
ultimate-prompt-named =
    { $board ->
        [top-left] Turno de { $name }: juega en el tablero de arriba a la izquierda
        [top] Turno de { $name }: juega en el tablero de arriba
        [top-right] Turno de { $name }: juega en el tablero de arriba a la derecha
        [left] Turno de { $name }: juega en el tablero de la izquierda
        [middle] Turno de { $name }: juega en el tablero del centro
        [right] Turno de { $name }: juega en el tablero de la derecha
        [bottom-left] Turno de { $name }: juega en el tablero de abajo a la izquierda
        [bottom] Turno de { $name }: juega en el tablero de abajo
       *[bottom-right] Turno de { $name }: juega en el tablero de abajo a la derecha
    }
grid-prompt-column = Te toca: elige una columna
grid-prompt-column-named = Turno de { $name }: elige una columna
grid-prompt-line = Te toca: haz { $line } en raya
grid-prompt-line-named = Turno de { $name }: haz { $line } en raya
grid-prompt-exact = Te toca: haz justo { $line } en raya
grid-prompt-exact-named = Turno de { $name }: haz justo { $line } en raya
grid-hint = Ayuda
grid-hint-cell = Prueba en { $cell }.
grid-board = Tablero
grid-cell = Fila { $row }, columna { $col }, { $mark }
grid-cell-named = Fila { $row }, columna { $col }, { $name }, { $mark }
grid-empty = vacía
grid-prompt = Te toca: elige una casilla
grid-prompt-named = Turno de { $name }: elige una casilla
grid-confirm = Toca otra vez para jugar aquí.
grid-placed = { $name } ha jugado en { $cell }.
grid-won = { $name } ha hecho una línea.
grid-drawn = No quedan jugadas.

cell-square = la casilla { $number }
cell-column = la columna { $number }
cell-stone-X = negra
cell-stone-O = blanca
labels-coordinates = Coordenadas
labels-numbers = Numerar jugadas
