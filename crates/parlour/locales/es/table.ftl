new-computer = Contra la máquina
new-level = Nivel de la máquina
new-level-1 = Inicial
new-level-2 = Fácil
new-level-3 = Medio
new-level-4 = Difícil
new-level-5 = Maestro
new-level-beaten = superado
new-alone = Jugar
new-friend = Invitar a alguien
new-local = En este dispositivo
new-more = Más opciones
new-second = Que empiece mi rival
new-players = Jugadores
new-game = ¿Qué juego?
new-name = O invita a alguien por su nombre
new-invite = Invitar
new-aim-player = Invitar a { $name }
new-aim-listed = Publicar en el salón
new-clock = Tiempo por jugada
new-no_clock = Sin límite
new-total = Reloj de ajedrez
new-no_total = No

terms-rated = Puntuable
terms-ratable = Puntuable entre cuentas
terms-listed = Publicada en el salón
terms-clock = { $time } por jugada
terms-total = { $time } por jugador
terms-increment = { $time } + { $more } por jugada
terms-opening = Desde una posición dada
terms-hosted = Fiesta
terms-quiz = Reto
terms-tournament = Torneo, ronda { $round }
terms-practice = Práctica
series-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
series-draws =
    { $count ->
        [one] { $count } empate por ahora
       *[other] { $count } empates por ahora
    }
countdown-label = Tiempo

seat-list = Jugadores
seat-open = Asiento libre
seat-kept = Reservado para { $name }
seat-number = Asiento { $number }
seat-left = { $name } (se fue)
seat-moved = { $name } (asiento anterior)
seat-you = tú
seat-level = nivel { $level }
seat-members =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
seat-leads = en cabeza
seat-to_act = le toca

status-loading = Buscando la mesa…
status-waiting = Esperando a que se una alguien
status-waiting_for = Esperando a { $names }
status-invited = Tienes una invitación de { $names }
status-seat_free = Hay un asiento libre
status-their_turn = Turno de { $name }
status-captains_turn = Turno de { $name }: juega { $captain }
status-gathering = Esperando a que el anfitrión empiece
status-between = Esperando al anfitrión
status-thinking = La máquina está pensando…
status-you_win = ¡Has ganado!
status-wins = Gana { $name }
status-wins-team = Victoria para { $name }
status-draw = Empate
status-tie = Empate entre { $names }
status-tie-many = Empate entre { $count } en el primer puesto
status-cancelled = Esta partida se ha cancelado
status-called_off = El anfitrión ha parado esta partida
status-paused = El anfitrión ha pausado el torneo
status-by-resignation = { $result } (por rendición)
status-by-resignation-hosted = { $result } (no queda nadie más en juego)
status-by-forfeit-illegal_move = { $result } (por falta: el programa que pierde hizo una jugada ilegal)
status-by-forfeit-crashed = { $result } (por falta: el programa que pierde dejó de funcionar)
status-by-forfeit-timeout = { $result } (por falta: el programa que pierde tardó demasiado)
status-by-timeout = { $result } (por tiempo)
status-by-abandoned = { $result } (por inactividad)
status-by-agreement = { $result } (por acuerdo)
status-by-too_long = { $result } (la partida llegó a su duración máxima)
status-declined = { $name } ha rechazado la invitación
status-expired = Esta partida caducó antes de empezar
status-tab = ● Te toca · { $game }

notice-joined = { $name } se ha unido.
notice-joined-team = Alguien se ha unido a { $name }.
notice-paused = Los relojes están en pausa.
notice-resumed = Los relojes vuelven a correr.
notice-started = La partida ha empezado.
notice-resigned = { $name } se ha rendido.
notice-resigned-hosted = { $name } queda fuera de la partida.
notice-forfeited-illegal_move = { $name } pierde por falta: el programa hizo una jugada ilegal.
notice-forfeited-crashed = { $name } pierde por falta: el programa dejó de funcionar.
notice-forfeited-timeout = { $name } pierde por falta: el programa tardó demasiado.
notice-cancelled = La partida se ha cancelado.
notice-timed_out = { $name } se ha quedado sin tiempo.
notice-abandoned = { $name } ha dejado de jugar.
notice-declined = { $name } ha dicho que no.
notice-cancel_offered = { $name } propone cancelar la partida.
notice-draw_offered = { $name } propone un empate.
notice-take_back_offered = { $name } pide deshacer una jugada.
notice-offer_declined-take_back = { $name } no acepta deshacer la jugada.
notice-offer_declined-draw = { $name } no acepta el empate.
notice-offer_declined-cancel = { $name } no acepta cancelar.
notice-offer_withdrawn-take_back = { $name } ya no pide deshacer la jugada.
notice-offer_withdrawn-draw = { $name } ya no propone un empate.
notice-offer_withdrawn-cancel = { $name } ya no propone cancelar.
notice-taken_back = Se ha deshecho una jugada.
notice-undone = El anfitrión ha deshecho un paso.
notice-draw_agreed = Se ha acordado un empate.
notice-stopped = La partida se ha detenido.
notice-expired = Se ha acabado el tiempo para unirse.
notice-rematch = Hay una propuesta de revancha.
notice-unlisted = Quien administra este servidor ha quitado la partida del salón.
notice-rematch_withdrawn = Ya no hay propuesta de revancha.

offer-withdraw = Retirar
offer-take_back-make = Deshacer jugada
offer-take_back-mine = Has pedido deshacer tu jugada.
offer-take_back-theirs = Petición de { $names }: deshacer una jugada.
offer-take_back-accept = Permitir
offer-draw-make = Proponer empate
offer-draw-make-ask = ¿Proponer un empate? La partida termina si todos aceptan.
offer-draw-mine = Has propuesto un empate.
offer-draw-theirs = Propuesta de { $names }: empate.
offer-draw-accept = Aceptar el empate
offer-draw-accept-ask = ¿Aceptar el empate? La partida termina si todos aceptan.
offer-cancel-make = Proponer cancelar
offer-cancel-make-ask = ¿Proponer cancelar? La partida sigue a menos que todos acepten.
offer-cancel-mine = Has propuesto cancelar.
offer-cancel-theirs = Propuesta de { $names }: cancelar la partida.
offer-cancel-accept = Sí, cancelar
offer-cancel-accept-ask = ¿Aceptas cancelar? No gana nadie y no cambia ninguna puntuación.

match-join = Sentarme
match-leave = Salir del equipo
match-watching = Estás mirando.
match-rules = Cómo se juega
match-share = Compartir
match-resign = Rendirme
match-resign-ask = ¿Te rindes? Perderás esta partida.
match-cancel = Cancelar partida
match-cancel-ask = ¿Cancelar esta partida? No gana nadie.
match-cancel-ask-open = ¿Cancelar esta partida? Su enlace deja de funcionar.
match-resign-solo = Parar aquí
match-resign-solo-ask = ¿Parar aquí? Conservas tus puntos y los demás paneles se quedan sin jugar.
match-ways_out = ¿Quieres parar?
match-accept = Aceptar
match-decline = Rechazar
match-sign_in = ¿Es tu partida? Entra
match-bot_awaited = { $command } solo viene si se inició con { $option }.
match-keep-playing = Seguir jugando
match-keep-open = Seguir esperando
match-beaten = ¡Has superado el nivel { $level }!
match-beaten-all = ¡Has superado el nivel más alto!
match-next_level = Ir al siguiente nivel
match-rematch = Revancha
match-rematch-solo = Otra partida
match-rematch-accept = Aceptar la revancha
match-rematch-open = Ir a la revancha
match-repeats = Se han acabado los paneles nuevos, así que algunos se repiten.
match-replay = Repetición
match-review = Repetición y análisis
match-other = Otros juegos
match-tournament = Volver al torneo
match-lost = Sin conexión. Reconectando…

share-title = Invitar a alguien
share-watch = Invitar a mirar
share-link = Enlace a esta partida
share-copy = Copiar enlace
share-copied = Copiado.
share-copy_by_hand = El enlace está seleccionado. Cópialo desde ahí.
share-code = Código de sala
share-qr = Código QR del enlace
share-address = Si los móviles no pueden abrirlo, prueba con
share-machine = Este enlace solo funciona en este ordenador. Quien administra Parlour puede dejar entrar a otros.
share-machine-far = Este enlace solo funciona en el ordenador donde se ejecuta Parlour.
share-closed = Por ahora, los enlaces de Parlour solo funcionan en este ordenador.
share-let_phones = Admitir móviles
share-firewall = Si luego el cortafuegos pregunta por Parlour, elige «Permitir».
share-no_network = Este ordenador no está en ninguna red. Conéctalo a un wifi y el enlace se actualizará.
share-network = Funciona en la misma red, pero no desde otras casas.
share-direct = Funciona en la misma red, y fuera de ella si no lo impide un cortafuegos.
share-public = Cualquiera que tenga este enlace puede abrirlo, desde donde se pueda acceder a este sitio.
share-no_devices = Aún no se ha conectado ningún móvil.
share-devices =
    { $count ->
        [1] Se ha conectado un dispositivo.
       *[other] Se han conectado { $count } dispositivos.
    }
