watch-round = Ronda { $round }
watch-round-short = R{ $round }
watch-round-quarter = Cuartos de final
watch-round-semi = Semifinales
watch-round-final = Final
watch-place = { $round }, tablero { $board }
watch-pairings = Quién contra quién
watch-board = Tablero { $board }
watch-board-playing = en juego
watch-board-real_board = en un tablero real
watch-board-stopped = sin terminar
watch-bye-swiss = ronda libre
watch-bye-knockout = ronda libre
watch-bye-round_robin = descansa
watch-match_of = partida { $number } de { $length }
watch-forfeited-illegal_move = falta: jugada ilegal
watch-forfeited-crashed = falta: dejó de funcionar
watch-forfeited-timeout = falta: tardó demasiado
watch-forfeit =
    { $count ->
        [1] por falta
       *[other] no jugó nadie
    }
watch-extra = partidas extra tras un empate
watch-by_lot = por sorteo
watch-corrected = corregido
watch-entered = anotado por el anfitrión
watch-winner = (ganó)

watch-way-live = Mirar
watch-way-replay = Repetición
watch-way-matches = Partidas
watch-way-label = { $way }: tablero { $board }
watch-loading = Buscando las partidas…
watch-match = Partida { $number }
watch-match-extra = Partida extra { $number }
watch-matches-hint = Elige una partida para ver cómo se jugó. Los puntos de { $name } van primero.

watch-column-place = Puesto
watch-column-name = Nombre
watch-column-points = Puntos
watch-column-record = Gan., emp., perd.
watch-column-reach = Avance
watch-reach-in = En juego
watch-reach-out =
    { $stage ->
        [final] Perdió en la final
        [semi] Perdió en semifinales
        [quarter] Perdió en cuartos de final
       *[other] Perdió en la ronda { $round }
    }
watch-reach-champion = Ganó el torneo
watch-reach-unbeaten = En juego al acabar
watch-record-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
watch-record-draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
watch-record-losses =
    { $count ->
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
watch-record-byes =
    { $count ->
        [one] { $count } ronda libre
       *[other] { $count } rondas libres
    }
watch-kind-computer = nivel { $level }
watch-kind-real_board = tablero real
watch-sits_out = se salta la próxima
watch-ties =
    { $count ->
        [1] Desempate: { $first }
        [2] Desempates: { $first } y luego { $second }
       *[other] Desempates: { $first }, luego { $second } y luego { $third }
    }
watch-tie-own = El tuyo es { $value }.
tie-buchholz_cut_1-means = { $term }: los puntos de todos tus rivales, menos una ronda: una que no jugaste o, si no, la más baja.
tie-buchholz-means = { $term }: los puntos de todos tus rivales.
tie-sonneborn_berger-means = { $term }: los puntos de cada rival, multiplicados por los que le ganaste.
tie-direct-means = { $term }: los puntos que ganaste a quienes empatan contigo, si ya se han jugado todos los cruces de ese grupo.
watch-counting = Cómo se deciden los puestos
watch-counting-swiss-1 = Una victoria (+) vale 1 punto; un empate (=), ½; y una derrota (−), 0. A igualdad de puntos deciden estos desempates, por orden; si ninguno decide, se comparte el puesto.
watch-counting-swiss-2 = Una ronda libre vale como una victoria. Quien no se presenta pierde por falta, y gana su rival. Quien falta a dos rondas queda fuera del torneo. Saltarse una ronda no da puntos.
watch-counting-swiss-3 = En los desempates, una ronda que no jugaste cuenta como jugada contra alguien con tus mismos puntos, y las últimas rondas que no jugó tu rival le cuentan como empates.
watch-counting-round_robin-1 = Una victoria (+) vale 1 punto; un empate (=), ½; y una derrota (−), 0. A igualdad de puntos deciden estos desempates, por orden; si ninguno decide, se comparte el puesto.
watch-counting-round_robin-2 = Si el número de jugadores es impar, cada cual descansa una ronda, que no da puntos. Quien no se presenta pierde por falta, y cuenta como si se hubiera jugado. Quien falta a dos rondas queda fuera del torneo.
watch-counting-knockout-1 = Cuanto más lejos llegues, mejor será tu puesto, sean cuales sean los resultados. Quienes caen en la misma ronda comparten puesto.
watch-counting-knockout-2 = Si un cruce acaba en empate, se juegan dos partidas extra y, después, se decide por sorteo. Quien tiene ronda libre pasa a la siguiente, sin sumar puntos. Quien no se presenta pierde por falta.

watch-title = Resultados: { $name }
watch-back = Volver al torneo
watch-own-page = Volver a tu página
watch-own-match = Tu partida ha empezado
watch-results = Ver resultados
watch-print = Imprimir
watch-csv-standings = Clasificación (CSV)
watch-csv-pairings = Cruces (CSV)
watch-unstarted = Los resultados aparecerán aquí cuando empiece la primera ronda.
watch-bracket = Cuadro
watch-cell = Ronda { $round }, { $name } contra { $other }
watch-cell-alone = Ronda { $round }, { $name }
watch-cell-missed = Ronda { $round }, { $name }, sin partida
watch-mark-bye = libre
watch-mark-forfeit = F
watch-key-swiss = Cada ronda muestra el número de cada rival y los puntos que se le ganaron.
watch-key-round_robin = Cada fila muestra los puntos ganados a cada rival, según su número.
watch-key-knockout = Cada cruce lleva a sus repeticiones.
watch-key-1 = Cada resultado lleva a su repetición.
watch-key-2 = × jugó primero, ○ jugó después, F falta, * corregido, … en juego, – sin jugar.
watch-corrections = Correcciones
watch-correction = { $name } contra { $other }: el anfitrión cambió { $from } por { $to }.

watch-wall = Tableros de esta ronda
watch-lead-none = ¿Quién se pondrá en cabeza?
watch-level =
    { $score ->
        [0.5] y { $count } más con { $points } punto
        [one] y { $count } más con { $points } punto
       *[other] y { $count } más con { $points } puntos
    }
watch-section = Parte { $section } de { $sections }
watch-next = Luego: { $round }
watch-in_play =
    { $count ->
        [1] Un tablero sigue en juego.
       *[other] Hay { $count } de { $all } tableros en juego.
    }
watch-in_play-all =
    { $count ->
        [1] El único tablero está en juego.
       *[other] Los { $count } tableros están en juego.
    }
watch-in_play-both = Los dos tableros están en juego.
watch-rests-swiss = { $names } tiene ronda libre.
watch-rests-round_robin =
    { $count ->
        [1] { $names } descansa esta ronda.
       *[other] { $names } descansan esta ronda.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } tiene ronda libre.
       *[other] { $names } tienen ronda libre.
    }
watch-rests-many =
    { $count ->
        [one] { $count } jugador tiene ronda libre.
       *[other] { $count } jugadores tienen ronda libre.
    }
watch-lot-news = { $name } empató con { $other } y ganó por sorteo.
watch-lot-many =
    { $count ->
        [one] { $count } cruce empatado se decidió por sorteo.
       *[other] { $count } cruces empatados se decidieron por sorteo.
    }
watch-crowded =
    { $count ->
        [1] Alguien más comparte el puesto { $place }.
       *[other] { $count } más comparten el puesto { $place }.
    }
watch-by_tie_break = A igualdad de puntos, han decidido los desempates.
watch-no_results = Acabó antes de que nadie sumara puntos
