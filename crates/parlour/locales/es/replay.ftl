replay-moves = Jugadas
replay-start = El inicio
replay-first = Primera jugada
replay-back = Atrás
replay-forward = Adelante
replay-last = Última jugada
replay-play = Ver las jugadas
replay-pause = Pausar

replay-title = Repetición: { $game }
replay-match = Volver a la partida
replay-opening = La apertura
replay-tournament = Volver al torneo
replay-cross_table = Tabla cruzada
replay-download-sgf = Descargar en SGF
replay-download-txt = Descargar las columnas

replay-review-waiting = Buscando errores…
replay-review-flawless = Nadie cometió errores.
replay-review-none = No se ha podido demostrar ningún error.
replay-review-some =
    { $count ->
        [1] Un error demostrado.
       *[other] { $count } errores demostrados.
    }
replay-review-doubts =
    { $count ->
        [1] La máquina duda de una jugada.
       *[other] La máquina duda de { $count } jugadas.
    }
replay-review-slips =
    { $count ->
        [1] Un despiste adelantó la derrota.
       *[other] { $count } despistes adelantaron la derrota.
    }
replay-review-failed = La máquina no ha podido buscar errores.
replay-mistake = Siguiente error
replay-turning_point = Momento clave

graph-label = Posibilidades durante la partida
graph-key = Cuanto más alto, mejor para { $name }.
graph-at = Jugada { $number }. { $outlook }
graph-at-start = El inicio. { $outlook }

lesson-proved = Seguro
lesson-opinion = Opinión
lesson-mistake = Error
lesson-doubt = Dudosa
lesson-slip = Despiste
lesson-threw-loss = Esta jugada le puso fácil la victoria al rival.
lesson-threw-win = Esta jugada echó a perder una victoria.
lesson-threw-draw = Esta jugada echó a perder un empate.
lesson-threw-opinion = La máquina cree que esto fue un error.
lesson-better-win = Era mejor { $cell }, que lleva a la victoria.
lesson-better-loss = Era mejor { $cell }, que resiste más.
lesson-better-draw = Era mejor { $cell }, que mantiene el empate.
lesson-better-open = La máquina jugaría en { $cell }.
lesson-show-better = Ver la mejor jugada
lesson-show-win = Ver cómo se gana
lesson-show-punishment = Ver cómo gana { $name }
lesson-show-draw = Ver el mejor juego
lesson-show-opinion = Ver qué podría pasar

outlook-waiting = La máquina aún no ha analizado esta posición.
outlook-taken_back = Esta jugada se deshizo, así que no se valora.
outlook-won = { $name } ha ganado.
outlook-drawn = Acabó en empate.
outlook-win = { $name } puede ganar, haga lo que haga { $other }.
outlook-draw = Con el mejor juego, es empate.
outlook-ahead = La máquina cree que { $name } lleva ventaja: ganaría más o menos { $percent } de cada 100 veces.
outlook-even = La máquina cree que la partida está igualada.

reason-missed_win = Aquí se escapó una victoria en una jugada.
reason-missed_win-how = { $name } podía haber ganado al momento con { $cell }.
reason-missed_block = Aquí faltó tapar una línea.
reason-missed_block-how = { $other } estaba a punto de ganar con { $cell }, y ahora puede hacerlo.
reason-gave_support = Esta ficha sirve de escalón hacia un hueco ganador.
reason-gave_support-how = { $other } puede soltar una ficha encima de esta y ganar.
reason-allowed_win = Esto permitió al rival ganar en una jugada.
reason-allowed_win-how = { $other } puede ganar al momento con { $cell }.
reason-allowed_fork = Esto dejó abiertas dos formas de ganar.
reason-allowed_fork-how = { $other } puede jugar en { $cell } y luego ganar con { $one } o con { $two }.
reason-allowed_fork-stacked = { $other } puede jugar en { $cell }. Entonces { $name } tiene que tapar { $one }, y { $other } gana justo encima.
reason-missed_fork = Aquí se escapó la ocasión de crear dos formas de ganar.
reason-missed_fork-how = Tras jugar en { $cell }, { $name } podía haber ganado con { $one } o con { $two }.
reason-missed_fork-stacked = Tras { $cell }, { $other } tiene que tapar { $one }, y { $name } habría ganado justo encima.
reason-allowed_threats = Esta jugada cayó en una trampa.
reason-allowed_threats-how = { $other } puede empezar con { $cell }. { $name } tiene que tapar una y otra vez, hasta que { $other } tenga dos formas de ganar.
reason-missed_threats = Aquí se escapó la ocasión de tender una trampa.
reason-missed_threats-how = Tras { $cell }, { $other } tiene que tapar una y otra vez, hasta que { $name } tenga dos formas de ganar.
reason-spoiled_threat = Esta jugada regaló un hueco ganador.
reason-spoiled_threat-how = El hueco que hay encima de esta ficha le daría una línea a { $name }. Ahora { $other } puede ocuparlo.
reason-allowed_forced_win = Esto le dio al rival una forma segura de ganar.
reason-allowed_forced_win-how = { $other } puede empezar con { $cell } y ganar, haga lo que haga { $name }.
reason-missed_forced_win = Aquí se escapó una victoria segura.
reason-missed_forced_win-how = Tras jugar en { $cell }, { $name } podía ganar, hiciera lo que hiciera { $other }.
reason-ending-two_ways =
    { $turns ->
        [one] Con el mejor juego, { $winner } consigue dos formas de ganar y gana en { $turns } turno.
       *[other] Con el mejor juego, { $winner } consigue dos formas de ganar y gana en { $turns } turnos.
    }
reason-ending-no_safe_move =
    { $turns ->
        [one] Con el mejor juego, { $loser } se queda sin jugadas seguras, y { $winner } gana en { $turns } turno.
       *[other] Con el mejor juego, { $loser } se queda sin jugadas seguras, y { $winner } gana en { $turns } turnos.
    }

line-start = ¿Y si…?
line-better = ¿Y si, en cambio, { $name } juega en { $cell }?
line-first = ¿Y si { $name } juega en { $cell }?
line-next = Luego { $name } juega en { $cell }.
line-won = Así gana.
line-drawn = Es un empate.
line-progress = Paso { $at } de { $count }. Estas jugadas son de la máquina, no de la partida.
line-leave = Volver a las jugadas reales

replay-branch = Jugar desde aquí
branch-start = Empezar
branch-before = Antes del error
branch-before-opinion = Antes de esta jugada
branch-after = Después
branch-side = Tu bando
branch-as = Jugar como { $name }
