quizzes-lead = Todos responden a todos los paneles, y tú ves quién acierta qué.
quizzes-make = Crear un reto
quizzes-paste = Pegar otra lista
quizzes-pack-missing = Ese paquete se ha borrado o es de otra persona. Elige otro.
quizzes-go-host = Jugar ya en vivo
quizzes-go-host-hint = Todos a la vez, con pantalla grande
quizzes-go-own = Mandar de tarea
quizzes-go-own-hint = Un enlace, cada cual a su ritmo
quizzes-settings = Ajustes y lista de clase
quizzes-group-all = En general
quizzes-group-host = En vivo
quizzes-group-own = Tarea
quizzes-group-people = Quién participa
quizzes-name = Nombre del reto
quizzes-name-usual = Reto: { $pack }
quizzes-count = Cuántos paneles
quizzes-count-usual = Automático
quizzes-shuffled = Elegir los paneles al azar
quizzes-strict = Las tildes cuentan
quizzes-seconds = Segundos por panel
quizzes-closes_at = Hora de cierre
quizzes-own_order = Un orden distinto para cada alumno
quizzes-names = Lista de clase, un nombre por línea
quizzes-names-hint = Los alumnos eligen en ella su nombre y tú ves quién no ha empezado. Cualquiera que tenga el enlace puede leerla.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [1] Un nombre: { $first }
       *[other] { $count } nombres: { $first }
    }
quizzes-names-many =
    { $count ->
        [one] { $count } nombre: { $first }…
       *[other] { $count } nombres: { $first }…
    }
quizzes-mine = Mis retos
quizzes-empty = Aún no tienes retos. Crea uno arriba y su informe se guardará aquí.
quizzes-dates = Creado el { $made }. Se guarda hasta el { $end }.

show-answer = La respuesta es…
show-share = { $part } de { $whole }
show-done = Ya están: { $figure }
show-solved = Aciertos: { $figure }
show-finished = Han terminado: { $figure }
show-gain = +{ $gain }
show-runners_up = Un aplauso también para { $names }
show-level =
    { $points ->
        [one] y { $count } más con { $points } punto
       *[other] y { $count } más con { $points } puntos
    }
show-thanks = Gracias por jugar
show-own_pace = Únete y ve a tu ritmo.
show-closed = Este reto está cerrado.
show-early = Aún no se ha unido nadie. ¿Empezar igualmente el primer panel y su reloj?
show-reveal = Ver respuesta
show-next = Siguiente panel
show-podium = Ver quién gana
show-report = Abrir el informe
show-report-hint = El informe tiene las notas de todos: apaga antes el proyector.

desk-stranger = Esta página es para el anfitrión del reto
desk-stranger-text = Si el reto es tuyo, ábrelo en el navegador donde lo creaste, entra en tu cuenta o usa tu enlace de rescate.
desk-stranger-join = Participar en el reto
desk-gone-text = Se ha borrado o ha caducado.
desk-made = Creado el { $date }
desk-private = Esta página es para ti. La que se proyecta es la pantalla grande.
desk-link = Enlace a este reto
desk-pace-host = En vivo
desk-pace-own = Tarea
desk-status-host-open = Sin empezar
desk-status-host-playing = En marcha
desk-status-host-finished = Terminado
desk-status-own-playing = Abierto
desk-status-own-finished = Cerrado
desk-progress-nobody = Aún no se ha unido nadie
desk-progress-unused = No participó nadie
desk-progress-own =
    { $done ->
        [one] Ha terminado { $done } de { $count }
       *[other] Han terminado { $done } de { $count }
    }
desk-progress-solving =
    { $done ->
        [one] Panel { $round } de { $rounds }: ha terminado { $done } de { $count }
       *[other] Panel { $round } de { $rounds }: han terminado { $done } de { $count }
    }
desk-progress-answer = Panel { $round } de { $rounds }: se muestra la respuesta
desk-progress-over =
    { $count ->
        [1] Participó una persona
       *[other] Participaron { $count }
    }
desk-closes = Se cierra el { $time }
desk-closing = Fijar hora de cierre
desk-closing-hint = En la zona horaria de este dispositivo. Quien siga jugando a esa hora tendrá que parar.
desk-closing-never = Sin hora de cierre
desk-reopen = Reabrir
desk-reopen-hint = Así podrán hacerlo quienes no hayan empezado. Déjalo vacío si no quieres hora de cierre.
desk-locked-hint = No puede unirse nadie más. Quienes ya están dentro siguen jugando.
desk-end-host-ask = ¿Acabar el reto ya? Los paneles que quedan no se juegan, y no se puede deshacer.
desk-end-own = Cerrar ya
desk-end-own-ask = ¿Cerrar el reto ya? Quien siga jugando tendrá que parar y necesitará otro intento para terminar.
desk-expires = Este reto se borrará el { $date }, con sus nombres, respuestas y notas.
desk-delete = Borrar reto
desk-delete-ask =
    { $count ->
        [1] ¿Borrar este reto? Se pierden para siempre el nombre, las respuestas y las notas de un alumno.
       *[other] ¿Borrar este reto? Se pierden para siempre los nombres, las respuestas y las notas de { $count } alumnos.
    }
desk-delete-ask-unused = ¿Borrar este reto? Su enlace y su código dejan de funcionar.

person-add = Añadir nombre
person-unlist = Quitar de la lista
person-allow_retry = Permitir otro intento
person-allow_retry-hint = Sus notas se mantienen hasta que vuelva a empezar, y entonces se sustituyen.
person-may_retry = Tiene otro intento. Estas notas se mantienen hasta que lo empiece.
person-move = Pasar a otro dispositivo
person-move-hint = Sigue por donde iba, con las mismas notas.
person-move-lead = Dáselo solo a { $name }: quien lo use se queda con su intento. Vale una sola vez.
person-move-code = Código de cambio
person-move-link = Enlace para el otro dispositivo
person-remove = Quitar
person-remove-ask-joined = ¿Quitar a { $name }? Se pierden sus respuestas y sus notas. Podrá volver a unirse si no bloqueas el reto.
person-remove-ask-listed = ¿Quitar a { $name }? Se pierden sus respuestas y sus notas, y el nombre se podrá elegir otra vez.

report-title = Informe
report-empty = Comparte el enlace o el código. Los nombres irán apareciendo aquí.
report-uncover = Ver respuestas y notas
report-register = Toca un nombre para cambiarlo o quitarlo.
report-totals-started = Han empezado: { $figure }
report-totals-finished = Han terminado: { $figure }
report-totals-mean =
    { $count ->
        [one] { $figure } punto de media
       *[other] { $figure } puntos de media
    }
report-absent = Sin empezar: { $names }
report-absent-more = Sin empezar: { $names } y { $count } más
report-revise =
    { $count ->
        [1] Otro reto con el más difícil
       *[other] Otro reto con los { $count } más difíciles
    }
report-revision = { $name }: lo más difícil
report-print = Imprimir
report-csv = CSV
report-xlsx = Excel
report-hardest = Los más difíciles primero
report-number = N.º { $number }
report-outcome =
    { $solved ->
        [one] Lo ha resuelto { $solved } de { $played }. Media: { $points }
       *[other] Lo han resuelto { $solved } de { $played }. Media: { $points }
    }
report-outcome-none = Nadie lo ha jugado
report-pupils =
    { $count ->
        [one] { $count } alumno
       *[other] { $count } alumnos
    }
report-more_mistakes = En la tabla hay { $count } más.
report-grid = Quién acertó qué
report-grid-hint = Primero van los paneles más difíciles. Toca un nombre para cambiarlo, quitarlo, permitir otro intento o pasarlo a otro dispositivo.
report-rows = Alumnos
report-columns = Paneles
report-find = Buscar alumno
report-not_found = Nadie tiene ese nombre.
report-pupil = Alumno
report-total = Total
report-failed = Fallado
report-passed = Saltado
report-not_started = Sin empezar
report-playing = jugando
report-unfinished = sin terminar
report-attempt = intento { $attempt }
report-solved_by = Resuelto por
report-mean = Media de puntos
