organise-name = Nombre del torneo
organise-name-usual = Torneo de { $game }
organise-game = Juego
organise-format = Formato
organise-format-swiss = Unas rondas contra rivales con tus mismos puntos. No se elimina a nadie.
organise-format-round_robin = Todos contra todos. Ideal para pocos; admite hasta { $round_robin_entrants }.
organise-format-knockout = Si ganas, sigues; si pierdes, quedas fuera. Así hasta la final.
organise-untimed = Sin límite de tiempo, quien no se presenta frena la ronda hasta que tú intervengas.
organise-rounds = Número de rondas
organise-rounds-usual = Automático
organise-rounds-hint = Puedes cambiarlo cuando veas quién ha venido.
organise-length = Partidas por cruce
organise-length-hint = Los dos rivales se turnan para empezar.
organise-advance = La próxima ronda empieza
organise-advance-auto = Sola, tras { $time }
organise-advance-at_once = Sola, al momento
organise-advance-host = Cuando yo diga
organise-seeding = Orden inicial
organise-seeding-rating = Puntuación
organise-seeding-lot = Sorteo
organise-openings = Aperturas al azar
organise-openings-hint = Las partidas empiezan con unas jugadas ya hechas, más o menos igualadas. No son puntuables.
organise-listed = Mostrarlo en el salón
organise-listed-hint = Cualquiera que lo vea allí puede unirse o mirar.
organise-mine = Mis torneos
organise-empty = Aún no hay ninguno. Aquí se guardan los que organices o juegues.
organise-keep = No pierdas tus torneos

direct-link = Enlace a este torneo
direct-length =
    { $count ->
        [one] { $count } partida por cruce
       *[other] { $count } partidas por cruce
    }
direct-called = Tu partida ha empezado: { $name }
direct-done = Tableros terminados: { $done } de { $count }
direct-round_over = Fin de la ronda { $round } de { $rounds }
direct-due = Próxima ronda en { $clock }
direct-cancelled = Este torneo se ha cancelado
direct-hold-too_few = Podrás empezar cuando haya dos.
direct-hold-paused = En pausa. Nadie puede jugar y los relojes están parados.
direct-hold-real =
    { $count ->
        [1] Falta que anotes el resultado del tablero { $boards }.
       *[other] Falta que anotes los resultados de los tableros { $boards }.
    }
direct-hold-real-many =
    { $count ->
        [one] Falta que anotes { $count } resultado.
       *[other] Falta que anotes { $count } resultados.
    }
direct-hold-playing =
    { $count ->
        [1] El tablero { $boards } sigue en juego.
       *[other] Los tableros { $boards } siguen en juego.
    }
direct-hold-playing-many =
    { $count ->
        [one] { $count } tablero sigue en juego.
       *[other] { $count } tableros siguen en juego.
    }

direct-start-ask-swiss =
    { $count ->
        [one] ¿Empezar con { $count } jugador? Quien llegue después se pierde la primera ronda.
       *[other] ¿Empezar con { $count } jugadores? Quien llegue después se pierde la primera ronda.
    }
direct-start-ask-round_robin =
    { $count ->
        [one] ¿Empezar con { $count } jugador? Tendrás que admitir a quien llegue después, y habrá más rondas.
       *[other] ¿Empezar con { $count } jugadores? Tendrás que admitir a quien llegue después, y habrá más rondas.
    }
direct-start-ask-knockout =
    { $count ->
        [one] ¿Empezar con { $count } jugador? Se hará el cuadro, y quien llegue después solo podrá ocupar un hueco libre.
       *[other] ¿Empezar con { $count } jugadores? Se hará el cuadro, y quien llegue después solo podrá ocupar un hueco libre.
    }
direct-next = Empezar ronda { $round }
direct-stalled =
    { $count ->
        [1] No se pueden hacer los cruces de la ronda { $round } mientras { $names } se la salte.
       *[other] No se pueden hacer los cruces de la ronda { $round } mientras { $names } se la salten.
    }
direct-stalled-in = Incluir a { $name }
direct-last = El torneo acaba con esta ronda.
direct-last-undo = Mejor seguir jugando
direct-running = Ajustes
direct-rounds =
    { $count ->
        [1] Una ronda.
       *[other] { $count } rondas.
    }
direct-rounds-change = Cambiar rondas
direct-rounds-ask = Así no queda ninguna ronda por jugar, y el torneo acaba ya, sin vuelta atrás.
direct-advice = Recomendado para este número de jugadores: { $suggested }.
direct-advice-taken = Va bien para este número de jugadores.
direct-advance-auto = Cada ronda empieza sola, tras una pausa de { $time }.
direct-advance-at_once = Cada ronda empieza en cuanto acaba la anterior.
direct-advance-host = Cada ronda espera tu señal.
direct-advance-to_auto = No esperar
direct-advance-to_host = Esperar mi señal
direct-door-locked = Quien llegue ahora espera a que le des paso.
direct-end-title = ¿Acabar el torneo antes de tiempo?
direct-end-finish = Acabar tras esta ronda
direct-end-between = La clasificación tras la ronda { $round } pasa a ser definitiva.
direct-end-void =
    { $count ->
        [1] Si acabas ya, se cancela el único tablero. La ronda { $round } aún no tiene resultados, así que no cuenta.
       *[other] Si acabas ya, se cancelan los { $count } tableros. La ronda { $round } aún no tiene resultados, así que no cuenta.
    }
direct-end-uneven = Si acabas ya, la ronda { $round } cuenta tal como está, y eso es injusto para quienes siguen jugando.
direct-end-done =
    { $count ->
        [1] Un tablero ha terminado y cuenta.
       *[other] { $count } tableros han terminado y cuentan.
    }
direct-end-begun =
    { $count ->
        [1] Un tablero queda a medias, y solo cuentan sus partidas terminadas.
       *[other] { $count } tableros quedan a medias, y solo cuentan sus partidas terminadas.
    }
direct-end-off =
    { $count ->
        [1] Un tablero se cancela y no da puntos.
       *[other] { $count } tableros se cancelan y no dan puntos.
    }
direct-end-final = Acabar no tiene vuelta atrás.
direct-cancel = Cancelar el torneo
direct-cancel-ask = ¿Cancelar el torneo? Su código deja de funcionar, y quienes se han inscrito tendrían que unirse a otro.

direct-boards = Tableros
direct-round-current = { $name } (ahora)
direct-round-back = Volver a la ronda actual
direct-round-choice = Ver la ronda
direct-find-board = Buscar tablero por nombre
direct-find-entrant = Buscar jugador
direct-not_found = Nadie tiene ese nombre.
direct-all = Ver todo ({ $count })
direct-fewer = Ver menos
direct-pairing = { $first } contra { $second }
direct-own_board = Jugar
direct-unmoved = Le toca a { $name }, que aún no ha jugado.
direct-stand_in =
    { $count ->
        [1] La máquina no puede sentarse ante un tablero real. Abre aquí una partida y deja que la juegue { $name }, o ve copiando las jugadas. Luego anota el resultado.
       *[other] La máquina no puede sentarse ante un tablero real. Abre aquí { $count } partidas, alternando quién empieza. Deja que las juegue { $name }, o ve copiando las jugadas. Luego anota el resultado.
    }
direct-stand_in-open =
    { $count ->
        [1] Abrir la partida en otra pestaña
       *[other] Abrir partida: empieza { $name }
    }
direct-result-enter = Anotar resultado
direct-result-decide = Decidir
direct-result-correct = Corregir
direct-result-stands = { $place }: el resultado es { $score }. Si lo cambias, quedará registrado.
direct-result-won =
    { $count ->
        [1] Ganó { $name }
       *[other] Ganó { $name } por { $more }–{ $less }
    }
direct-result-draw =
    { $count ->
        [1] Empate
       *[other] Empate { $more }–{ $less }
    }
direct-result-score =
    { $count ->
        [one] Resultado tras { $count } partida
       *[other] Resultado tras { $count } partidas
    }
direct-result-no_extra = O, si no hicieron falta partidas extra
direct-result-sure = Fijar el resultado
direct-result-ask-playing = Siguen jugando. ¿Fijar el resultado igualmente? Su partida se cancela y no se podrá retomar.
direct-result-ask-ended = Este tablero acaba de recibir un resultado. ¿Cambiarlo por el tuyo?
direct-result-ask-knockout = ¿Cambiar quién pasa? Si quien había ganado ya ha empezado una partida en la siguiente ronda, se cancela.
direct-absent = No se presentó
direct-absent-both = No vino nadie
direct-absent-ask = ¿{ $name } no se ha presentado? Pierde, y la partida se cancela. Quien falta a dos rondas queda fuera del torneo.
direct-corrections = Últimas correcciones

direct-entrants = Jugadores
direct-empty = Comparte el código o el enlace. Los nombres irán apareciendo aquí.
direct-note-you = tú
direct-note-computer = máquina, nivel { $level }
direct-note-real_board = tablero real
direct-note-sits_out = no juega
direct-add = Añadir
direct-add-mixed = La máquina no puede sentarse ante un tablero real. Si les toca enfrentarse, ábreles una partida en este dispositivo y anota el resultado.
direct-add-done = Listo
direct-added = { $name } ya está dentro. ¿Quién más?
direct-bot = Inscribir programa
direct-bot-text = Ejecuta esto donde esté el programa, con su propio comando después de los dos guiones.
direct-add_computer = Añadir máquina
direct-add_person = Añadir persona
direct-add_person-hint = Para quien no tiene móvil. Juega en un tablero real y tú anotas los resultados.
direct-play = Yo también
direct-play-hint = Esta página te avisa cuando empieza tu partida.
direct-sit_out = Saltarse la próxima ronda
direct-sit_out-swiss = No suma puntos en ella y vuelve a tener cruce en la siguiente.
direct-sit_out-round_robin = Ese cruce se juega en una ronda extra.
direct-sit_in = No saltarse la próxima ronda
direct-admit = Reincorporar
direct-remove = Retirar
direct-remove-early = Quitar
direct-remove-ask-playing = ¿Retirar a { $name }? Pierde el cruce que está jugando. Puedes permitir que vuelva en rondas posteriores.
direct-remove-ask-swiss = ¿Retirar a { $name }? Sus resultados se mantienen, y no juega ninguna ronda hasta que le permitas volver.
direct-remove-ask-round_robin = ¿Retirar a { $name }? Sus resultados se mantienen, y pierde todos los demás cruces hasta que le permitas volver.
direct-remove-ask-knockout = ¿Retirar a { $name }? Su rival pasa de ronda.
direct-door = En la puerta
direct-waiting =
    { $count ->
        [1] Alguien espera para entrar
       *[other] { $count } esperan para entrar
    }
direct-late-swiss = Quien llega tarde juega desde la próxima ronda, sin puntos por las que se ha perdido.
direct-late-round_robin = Quien llega tarde juega contra todos, y eso añade rondas.
direct-late-knockout = Quien llega tarde solo puede jugar contra alguien que tenga ronda libre, y solo en la primera ronda.
direct-returning = pide volver
direct-admit-all = Admitir a todos
direct-outside-admit = Admitir
direct-outside-remove = No admitir
direct-kept_out = No participan ({ $count })
