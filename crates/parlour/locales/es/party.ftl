plan-step-1 = Abre la sala.
plan-step-2 = Pon la pantalla grande en un proyector o en la tele.
plan-step-3 = Todos escanean el código y tú pulsas «Empezar».
plan-who = ¿Quién juega?
plan-style-team = Equipos
plan-style-team-hint =
    { $people ->
        [one] hasta { $people } móvil
       *[other] hasta { $people } móviles
    }
plan-style-open = Individual
plan-style-open-hint = un móvil por asiento
plan-style-local = Sin móviles
plan-style-local-hint = tú pulsas por todos
plan-kind = Asiento { $number }
plan-kind-team = Equipo
plan-kind-open = Un móvil
plan-kind-local = Sin móvil
plan-kind-computer = Máquina
plan-name = Nombre del asiento { $number }
plan-remove = Quitar el asiento { $number }
plan-add = Otro asiento
plan-player = Jugador { $number }
plan-team-0 = Equipo rojo
plan-team-1 = Equipo azul
plan-team-2 = Equipo verde
plan-team-3 = Equipo morado
plan-team-4 = Equipo dorado
plan-team-5 = Equipo turquesa
plan-team-6 = Equipo rosa
plan-team-7 = Equipo gris
plan-open = Abrir la sala
plan-back = Volver a { $name }

party-welcome = Únete a la fiesta
party-team = Tu equipo
party-any_team = Cualquiera
party-join = Unirme
party-joined = ¡Estás dentro!
party-in = ¡Ya estás dentro! Mira la pantalla grande.
party-full = No quedan asientos. Puedes mirar.
party-paused = En pausa
party-untimed = Sin reloj
party-locked = El anfitrión ha bloqueado la sala.
party-removed = El anfitrión te ha sacado de la sala.
party-leave-fold = ¿Te vas ya?
party-leave = Salir
party-leave-ask = ¿Salir de la fiesta? Otra persona podrá quedarse con tu asiento y sus puntos.
party-leave-no = Me quedo
party-stay = Quédate aquí y jugarás si el anfitrión empieza otra partida.
party-podium = Podio
party-champions = ¡Bien jugado, { $names }!
party-champions-many = ¡Un aplauso para todos!

screen-welcome = ¡Hola, { $name }!
screen-awaiting = Escanea el código y tu nombre aparecerá aquí.
screen-more = y { $count } más
screen-leaders = En cabeza
screen-lead-taken = ¡{ $name } se pone en cabeza!
screen-lead-held = { $name } va en cabeza
screen-lead-shared = ¡Qué igualado está!
screen-champions =
    { $count ->
        [1] ¡Gana { $names }!
       *[other] ¡{ $names } comparten la victoria!
    }
screen-champions-many =
    { $count ->
        [one] ¡{ $count } jugador ocupa el primer puesto!
       *[other] ¡{ $count } jugadores comparten el primer puesto!
    }
screen-scan = Escanea, o ve a { $address } y escribe { $code }
screen-full = Pantalla completa
screen-touch = Activar el sonido

host-controls = Mandos del anfitrión
host-page = Pág. del anfitrión
host-open = La sala está abierta
host-joined =
    { $count ->
        [1] Se ha unido una persona
       *[other] Se han unido { $count }
    }
host-screen = Abrir la pantalla grande
host-screen-hint = Arrástrala al proyector. Nunca muestra la respuesta.
host-share = Cómo unirse
host-start = Empezar
host-ready = Todos los asientos están ocupados.
host-short = Empieza cuando estén todos. Tú juegas por los asientos que queden vacíos.
host-resume = Seguir
host-play_again = Otra partida
host-cue-toss_up = Las casillas se van destapando. Si alguien dice que lo sabe, pulsa en su nombre.
host-cue-listen = Escucha a { $name } y di si ha acertado.
host-cue-phones = Esperando a que { $name } juegue con el móvil. También puedes jugar en su nombre.
host-cue-play = Pregunta a { $name } qué quiere hacer y márcalo debajo del panel.
host-cue-wait = Ahora no hay nada que hacer.
host-answer = Ver la respuesta
host-accept_solve = Bien
host-reject_solve = Mal
host-mend = La partida
host-undo = Deshacer
host-pause = Pausar
host-skip_turn = Saltar turno
host-final_spin = Último giro
host-replace_puzzle = Cambiar panel
host-replace_puzzle-ask =
    { $points ->
        [one] ¿Cambiar el panel? Se pierde lo ganado en él hasta ahora: { $points } punto.
       *[other] ¿Cambiar el panel? Se pierde lo ganado en él hasta ahora: { $points } puntos.
    }
host-give_up = Destapar panel
host-give_up-ask =
    { $points ->
        [one] ¿Destapar la respuesta? Nadie se lleva al banco lo ganado en este panel: { $points } punto.
       *[other] ¿Destapar la respuesta? Nadie se lleva al banco lo ganado en este panel: { $points } puntos.
    }
host-end = Acabar antes
host-end-now = Acabar ya
host-end-ask = ¿Acabar ya? Gana quien tenga más en el banco, y no se puede deshacer.
host-room = La sala
host-invite = Invitar a más
host-lock = Bloquear la sala
host-unlock = Desbloquear la sala
host-locked = Bloqueado
host-rotate = Los miembros se turnan
host-cancel = Cancelar la fiesta
host-cancel-ask = ¿Cancelar la fiesta? No gana nadie y el código deja de funcionar.
host-add = Dirigir con un móvil
host-add-caution = Quien escanee esto verá las respuestas. Vale una sola vez y caduca en diez minutos.
host-add-show = Ver el código
host-add-qr = Código QR que convierte un móvil en anfitrión
host-add-link = Enlace para otro anfitrión
host-accept-title = ¿Dirigir desde este dispositivo?
host-accept-text = Tendrá las respuestas y todos los mandos.
host-accept = Dirigir desde aquí
host-edit = Editar
host-name = Nombre
host-seat = Juega con
host-open_seat = Pon nombre a este asiento y juega tú por alguien que no tenga móvil.
host-banked = Banco
host-round_score = Esta ronda
host-deed-solved = Lo ha resuelto
host-deed-remove = Sacar de la fiesta
host-deed-retire = Retirar este asiento
host-deed-retire-ask = ¿Retirar a { $name }? No tendrá más turnos y quedará en el último puesto.
host-deed-delete = Borrar este asiento
host-deed-delete-ask = ¿Borrar el asiento { $name }? Sus jugadores pasan a los demás asientos, si hay sitio.
host-keep = Ahora no
host-about = { $deed }: { $name }
host-wrong = Fallos ({ $count })
host-wrong-now = { $name }, en este panel
host-wrong-earlier = { $name }, en «{ $answer }»
host-departed = Fuera de la fiesta
host-someone = Alguien
host-left = puede unirse mientras la sala esté abierta
host-barred = sin acceso
host-bar = Vetar
host-bar-ask = ¿Vetar a { $name }? No podrá unirse hasta que se lo permitas.
host-remove-ask = ¿Sacar a { $name } y vetar su entrada? Más tarde puedes permitir que vuelva.
host-readmit = Readmitir
host-devices = Anfitriones
host-device-this = este dispositivo
host-device-first = abrió la sala
host-device-added = entró con enlace
host-revoke_host = Quitar
host-revoke_host-ask = ¿Quitar a { $name } de los anfitriones? Ese dispositivo se queda sin las respuestas y sin los mandos.
host-revoked = Este dispositivo ya no es anfitrión
host-revoked-join = Ir a la fiesta
