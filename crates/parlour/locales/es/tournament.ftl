tournament-loading = Buscando el torneo…
tournament-gone = Este torneo ya no existe
tournament-gone-text = Puede que el enlace esté incompleto o que el torneo haya caducado.
tournament-round = Ronda { $round } de { $rounds }
tournament-paused = En pausa
tournament-last_round = Esta es la última ronda
tournament-standings = Clasificación
tournament-cross_table = Tabla cruzada
tournament-ending-completed = Se han jugado todas las rondas.
tournament-ending-no_pairing = Acabó antes de tiempo porque no se podían hacer más rondas sin repetir algún cruce.
tournament-ending-too_few = Acabó antes de tiempo porque quedaban menos de dos jugadores.
tournament-ending-host = El anfitrión le puso fin antes de tiempo.
tournament-ending-operator = Quien administra este servidor le puso fin antes de tiempo.
tournament-ending-idle = Acabó porque llevaba mucho tiempo sin actividad.
tournament-entrant-waiting = espera para entrar
tournament-entrant-left = se fue
tournament-entrant-absent = baja: faltó a dos rondas
tournament-entrant-removed = baja decidida por el anfitrión

entrant-about-round_robin = Todos juegan contra todos.
entrant-about-swiss = Todos juegan en cada ronda, contra alguien con puntos parecidos. No se elimina a nadie.
entrant-about-knockout = Quien gana cada cruce sigue adelante, hasta que solo queda una persona.
entrant-join-ask = Pedir entrar
entrant-join-again = Unirme otra vez
entrant-join-back = Pedir volver
entrant-join-late = Ya ha empezado, pero aún puedes unirte.
entrant-join-late-next = Ya ha empezado, pero aún puedes unirte. Jugarás desde la próxima ronda.
entrant-join-locked = Ahora el anfitrión decide quién se une. Mientras tanto, puedes mirar.
entrant-join-host = Tú organizas el torneo. También puedes jugar.
entrant-no_room = El torneo está lleno, así que no puede unirse nadie más.
entrant-no_room-knockout = La eliminatoria ha empezado y no queda sitio, así que no puede unirse nadie más.
entrant-namesake = Aquí ya hay alguien que se llama { $wanted }, así que tú eres { $name }. Si { $wanted } eres tú en otro dispositivo, avisa al anfitrión para que nadie espere al anterior.
entrant-watching = Estás mirando
entrant-rename = Cambiar mi nombre
entrant-here =
    { $count ->
        [1] Hay un jugador
       *[other] Hay { $count } jugadores
    }
entrant-bracket = Ver el cuadro
entrant-screen = Pantalla grande
entrant-place =
    { $score ->
        [0.5] Estás en el puesto { $place } de { $count }, con { $points } punto.
        [one] Estás en el puesto { $place } de { $count }, con { $points } punto.
       *[other] Estás en el puesto { $place } de { $count }, con { $points } puntos.
    }
entrant-place-shared =
    { $score ->
        [0.5] Compartes el puesto { $place } de { $count }, con { $points } punto.
        [one] Compartes el puesto { $place } de { $count }, con { $points } punto.
       *[other] Compartes el puesto { $place } de { $count }, con { $points } puntos.
    }
entrant-finished = Has quedado en el puesto { $place } de { $count }
entrant-finished-shared = Terminas compartiendo el puesto { $place } de { $count }
entrant-champion = ¡Has ganado el torneo!
entrant-scored =
    { $score ->
        [0.5] Has conseguido { $points } punto.
        [one] Has conseguido { $points } punto.
       *[other] Has conseguido { $points } puntos.
    }
entrant-over = El torneo ha terminado
entrant-cancelled = El torneo se ha cancelado

entrant-in-text = Deja esta página abierta. Tu tablero aparecerá aquí cuando el anfitrión empiece.
entrant-waiting = Esperando a que el anfitrión te admita
entrant-waiting-text = Deja esta página abierta. Cambiará en cuanto lo haga.
entrant-left = Has dejado el torneo
entrant-absent = Te han retirado del torneo
entrant-absent-text = Has faltado a dos rondas. Tus resultados se mantienen y el anfitrión puede dejarte volver.
entrant-back_in = ¡Vuelves a estar dentro!
entrant-removed = El anfitrión te ha retirado
entrant-removed-text = Aún puedes mirar. Si es un error, avisa al anfitrión.
entrant-unpaired = No tienes partida en esta ronda
entrant-unpaired-next = Jugarás desde la próxima ronda.
entrant-bye-swiss = Tienes ronda libre
entrant-bye-swiss-text = El número de jugadores es impar. Esta ronda no juegas, y te cuenta como victoria.
entrant-bye-round_robin = Descansas esta ronda
entrant-bye-round_robin-text = Todos descansan por turnos. El descanso no da puntos.
entrant-bye-knockout = Tienes ronda libre
entrant-bye-knockout-text = Vas directamente a la siguiente ronda.
entrant-real_board = Juega contra { $name } en un tablero real
entrant-real_board-text = Después, dile el resultado al anfitrión.
entrant-real_board-length =
    { $count ->
        [one] Juega { $count } partida, alternando quién empieza.
       *[other] Juega { $count } partidas, alternando quién empieza.
    }
entrant-real_board-first = Es el tablero { $board } y empiezas tú.
entrant-real_board-second = Es el tablero { $board } y empieza { $name }.
entrant-playing = Juegas contra { $name }
entrant-playing-text = Tu próxima partida aparecerá aquí enseguida.
entrant-won = Has ganado a { $name }
entrant-drew = Has empatado con { $name }
entrant-lost = Has perdido contra { $name }
entrant-won-by_lot = Ganas por sorteo
entrant-lost-by_lot = { $name } gana por sorteo
entrant-by_lot = El empate con { $name } seguía tras las partidas extra, así que se ha hecho un sorteo.
entrant-extra = Hay empate, así que dos partidas extra deciden quién gana. Si sigue el empate, se hace un sorteo.
entrant-won-absent = { $name } no ha jugado, así que ganas tú
entrant-missed = No has jugado esta ronda
entrant-entered = El anfitrión ha anotado este resultado.
entrant-corrected = El anfitrión ha corregido este resultado.
entrant-through =
    { $stage ->
        [final] Pasas a la final.
        [semi] Pasas a semifinales.
        [quarter] Pasas a cuartos de final.
       *[other] Pasas a la ronda { $round }.
    }
entrant-out = Quedas fuera de la eliminatoria
entrant-out-text = Estás fuera de la eliminatoria, pero puedes quedarte a mirar.
entrant-out-when =
    { $stage ->
        [final] Has perdido en la final.
        [semi] Has perdido en semifinales.
        [quarter] Has perdido en cuartos de final.
       *[other] Has perdido en la ronda { $round }.
    }
entrant-out-later = Puedes quedarte a mirar.
entrant-sits_out = Te saltas la próxima ronda: lo ha decidido el anfitrión.
entrant-score = Resultado: { $own }–{ $other }

entrant-next-paused = El anfitrión ha pausado el torneo. Los relojes están parados.
entrant-next-at = { $round } en { $clock }
entrant-next-host =
    { $stage ->
        [final] Esperando a que el anfitrión empiece la final.
        [semi] Esperando a que el anfitrión empiece las semifinales.
        [quarter] Esperando a que el anfitrión empiece los cuartos de final.
       *[other] Esperando a que el anfitrión empiece la ronda { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] Un tablero sigue en juego.
       *[other] { $count } tableros siguen en juego.
    }
entrant-next-stay = Tu tablero aparecerá aquí por sí solo, aunque estés mirando otro.

entrant-begins = { $round }: juegas contra { $name }.
entrant-match = Partida { $number } de { $length }
entrant-so_far-ahead = Vas ganando { $own }–{ $other }
entrant-so_far-level = Empate { $own }–{ $other }
entrant-so_far-behind = Vas perdiendo { $own }–{ $other }
entrant-last = Tu última partida: { $result }
entrant-next_match = La próxima partida empieza enseguida.
entrant-back = Volver a la clasificación

entrant-leave-ask-early = ¿Dejar el torneo? Tu nombre se quita de la lista.
entrant-leave-ask-waiting = ¿Dejar el torneo? Se retira tu petición para entrar.
entrant-leave-ask-between = ¿Dejar el torneo? No jugarás más rondas. Tus resultados se mantienen.
entrant-leave-ask-playing = ¿Dejar el torneo? Pierdes lo que te queda por jugar contra { $name } y no jugarás más rondas.
entrant-leave-ask-knockout = ¿Dejar el torneo? Renuncias a tu sitio en la eliminatoria.
