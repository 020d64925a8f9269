problem-internal = Algo ha fallado en el servidor.
problem-database_unavailable = El servidor está ocupado. Vuelve a intentarlo en un momento.
problem-database_damaged = Las partidas guardadas en el servidor están dañadas. Avisa a quien lo administra.
problem-disk_full = El servidor no puede guardar nada ahora. Avisa a quien lo administra.
problem-server_full = El servidor está lleno. Vuelve a intentarlo en un momento.
problem-crowded = El servidor está ocupado. Vuelve a intentarlo en un momento.
problem-contended = Demasiada gente ha hecho eso a la vez. Vuelve a intentarlo.
problem-too_often = Son demasiados intentos seguidos. Espera un minuto y prueba otra vez.
problem-too_much_at_once = El servidor sigue con lo que le has pedido. Espera un momento.
problem-too_many_connections = Hay demasiadas páginas de Parlour abiertas. Cierra algunas y vuelve a intentarlo.
problem-incomplete_body = La conexión es muy lenta o se ha cortado. Vuelve a intentarlo.
problem-body_too_large = Es demasiado para enviarlo de una vez. Prueba por partes.
problem-unknown_route = Aquí no hay nada. Revisa el enlace.

problem-wrong_method = No ha funcionado. Recarga la página y vuelve a intentarlo.
problem-needs_websocket = Esta red no deja pasar las actualizaciones en vivo.
problem-malformed_query = No ha funcionado. Recarga la página y vuelve a intentarlo.
problem-malformed_body = No ha funcionado. Revisa lo que has escrito o recarga la página.
problem-malformed_action = No ha funcionado. Revisa lo que has escrito o recarga la página.
problem-invalid_key = No ha funcionado. Recarga la página y vuelve a intentarlo.
problem-key_reused = No ha funcionado. Recarga la página y vuelve a intentarlo.
problem-too_many_boards = No se han podido mostrar los paneles. Recarga la página.

problem-invalid_name-blank_name = Escribe antes un nombre.
problem-invalid_name-long_name =
    { $max ->
        [one] Un nombre tiene como mucho { $max } carácter.
       *[other] Un nombre tiene como mucho { $max } caracteres.
    }
problem-invalid_name-control_in_name = Ese nombre lleva un carácter oculto. Escríbelo otra vez.
problem-invalid_name-dots = Un nombre no puede tener solo puntos.
problem-name_taken = Ese nombre ya está en uso. Prueba con otro.
problem-name_fixed = El nombre de una cuenta no cambia. Puedes cambiar tu apodo.
problem-no_token = Tu sesión se ha cerrado. Recarga la página y vuelve a entrar.
problem-dead_token = Tu sesión se ha cerrado. Recarga la página y vuelve a entrar.
problem-player_deleted = Este perfil se ha borrado. Recarga la página para empezar de cero.
problem-foreign_origin = Parlour no funciona desde esta dirección. Abre su propio enlace.
problem-wrong_credentials = El nombre o la contraseña no son correctos.
problem-wrong_password = Esa no es tu contraseña.
problem-needs_password = Escribe antes tu contraseña.
problem-password_length =
    { $max ->
        [one] Una contraseña tiene de { $min } a { $max } carácter.
       *[other] Una contraseña tiene de { $min } a { $max } caracteres.
    }
problem-banned = Este perfil está expulsado de este servidor.
problem-no_sign_up = Este servidor no admite cuentas nuevas. Pregunta a quien lo administra.
problem-needs_account = Para esto hace falta una cuenta. Crea una primero.
problem-guests_only = Tienes una cuenta, así que entra con tu contraseña.
problem-unknown_player = Ninguna cuenta tiene ese nombre. Para jugar con alguien sin cuenta, envíale un enlace.
problem-untranslated_language = Parlour aún no habla ese idioma.
problem-too_many_tokens =
    { $max ->
        [one] Tienes { $max } clave, que es el límite. Anula una primero.
       *[other] Tienes { $max } claves, que es el límite. Anula una primero.
    }
problem-unknown_token = Esa clave ya no existe.
problem-dead_link = Este enlace ha caducado o ya se ha usado.

problem-operator_only = Eso solo puede hacerlo quien administra este Parlour.
problem-protected_operator = { $name } administra este Parlour, así que eso no se puede hacer desde esta página.
problem-phones_fixed = Eso se fijó al iniciar Parlour.
problem-sign_up_fixed = Eso se fijó al iniciar Parlour.
problem-backup_failed = No se ha podido hacer la copia de seguridad. Comprueba que haya espacio en el disco.
problem-invalid_class_list-columns = No está claro qué columnas tienen los nombres. Escribe «Nombre» encima de la correcta o pega solo esa.
problem-invalid_class_list-empty = Ahí no hay ningún nombre.
problem-invalid_class_list-long =
    { $max ->
        [one] Pon como mucho { $max } nombre cada vez.
       *[other] Pon como mucho { $max } nombres cada vez.
    }
problem-rude_name = Ese nombre no se permite aquí. Si de verdad es el tuyo, habla con quien administra este servidor.
problem-name_held = Aquí te llamas { $name }. Solo puede cambiarlo quien administra este servidor.
problem-lobby_closed = Este servidor no tiene salón. Envía un enlace o un código de sala.

problem-no_mail = Este servidor no envía correos. Pregunta a quien lo administra.
problem-invalid_email = Una dirección de correo se escribe así: ana@example.org.
problem-needs_name_or_email = Escribe tu nombre o tu correo.
problem-nothing_to_confirm = No tienes ningún correo por confirmar.
problem-confirmation_sent = Cada dirección recibe una confirmación al día. Mira en el correo no deseado o vuelve a intentarlo mañana.

problem-unknown_game = Este servidor no tiene ese juego.
problem-seat_count-exact =
    { $needed ->
        [one] Este juego es para { $needed } jugador.
       *[other] Este juego es para { $needed } jugadores.
    }
problem-seat_count-range =
    { $max ->
        [one] Este juego admite de { $min } a { $max } jugador o equipo.
       *[other] Este juego admite de { $min } a { $max } jugadores o equipos.
    }
problem-seated_twice = Solo puedes ocupar un asiento.
problem-already_seated = { $name } ya está en esta mesa. Invita a otra persona.
problem-invalid_clock-both = Elige tiempo por jugada o reloj de ajedrez, no las dos cosas.
problem-invalid_clock-game = Este juego no tiene reloj de ajedrez. Elige un tiempo por jugada.
problem-invalid_clock-range = No se puede poner ese tiempo en el reloj. Elige otro.
problem-forfeit_needs_board = Los programas solo juegan a los juegos de tablero.
problem-invalid_opening = No se puede seguir desde esta posición. Prueba con una anterior.
problem-invalid_opening-game = Este juego siempre empieza desde el principio.
problem-invalid_option = No se puede jugar una partida con estas opciones. Revísalas.
problem-invalid_option-range = Elige un número de { $min } a { $max }.
problem-invalid_option-range-rows =
    { $max ->
        [one] Un tablero tiene de { $min } a { $max } fila.
       *[other] Un tablero tiene de { $min } a { $max } filas.
    }
problem-invalid_option-range-cols =
    { $max ->
        [one] Un tablero tiene de { $min } a { $max } columna.
       *[other] Un tablero tiene de { $min } a { $max } columnas.
    }
problem-invalid_option-range-line = Para ganar hay que hacer al menos { $min } en raya.
problem-invalid_option-range-rounds =
    { $max ->
        [one] Una partida tiene de { $min } a { $max } ronda.
       *[other] Una partida tiene de { $min } a { $max } rondas.
    }
problem-invalid_option-range-vowel_price =
    { $max ->
        [one] Una vocal puede costar de { $min } a { $max } punto.
       *[other] Una vocal puede costar de { $min } a { $max } puntos.
    }
problem-invalid_option-long_line = En este tablero solo hay sitio para { $max } en raya. Pide menos en raya o agranda el tablero.
problem-invalid_option-wedge_count =
    { $max ->
        [one] Una ruleta tiene de { $min } a { $max } gajo.
       *[other] Una ruleta tiene de { $min } a { $max } gajos.
    }
problem-invalid_option-wedge =
    { $max ->
        [one] Un gajo es «Quiebra», «Pierde turno» o hasta { $max } punto.
       *[other] Un gajo es «Quiebra», «Pierde turno» o hasta { $max } puntos.
    }
problem-invalid_option-language = Aún no se pueden jugar paneles en ese idioma.
problem-invalid_option-small_pack =
    { $needed ->
        [one] Esta partida necesita { $needed } panel y el paquete solo tiene { $count }. Juega menos rondas o añade paneles.
       *[other] Esta partida necesita { $needed } paneles y el paquete solo tiene { $count }. Juega menos rondas o añade paneles.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [one] Esta partida necesita { $needed } panel y solo tiene { $count }. Juega menos rondas o añade paneles.
       *[other] Esta partida necesita { $needed } paneles y solo tiene { $count }. Juega menos rondas o añade paneles.
    }
problem-invalid_option-puzzle = Uno de los paneles no se puede jugar.
problem-invalid_option-no_built_in_pack = Parlour no tiene paneles en ese idioma. Añade los tuyos.
problem-invalid_option-unknown_pack = Ese paquete no está aquí. Elige otro.
problem-invalid_option-foreign_pack = Ese paquete no es de los tuyos. Elige otro.
problem-invalid_option-pack_language = Ese paquete está en otro idioma.
problem-too_many_matches =
    { $max ->
        [one] Tienes { $max } partida en curso, que es el límite. Acaba una primero.
       *[other] Tienes { $max } partidas en curso, que es el límite. Acaba una primero.
    }
problem-too_many_computer_matches =
    { $max ->
        [one] Tienes { $max } partida entre máquinas en curso. Espera a que acabe alguna o cancela una.
       *[other] Tienes { $max } partidas entre máquinas en curso. Espera a que acabe alguna o cancela una.
    }
problem-too_many_invitations =
    { $max ->
        [one] Esa persona tiene { $max } invitación tuya sin responder. Espera a que responda o cancela una.
       *[other] Esa persona tiene { $max } invitaciones tuyas sin responder. Espera a que responda o cancela una.
    }
problem-invitations_full = Esa persona tiene demasiadas invitaciones. Mejor envíale un enlace.

problem-unknown_match = Esta partida no está aquí. Revisa el enlace.
problem-unknown_code = Ahora no hay nada con ese código. Revisa las cinco letras.
problem-match_full = Otra persona ha ocupado el último asiento. Puedes mirar.
problem-seat_taken = Ese asiento ya no está libre.
problem-invalid_seat = Ese asiento ya no existe. Elige otro.
problem-locked = El anfitrión ha bloqueado la sala.
problem-removed = El anfitrión te ha sacado de la sala.
problem-not_invited = No tienes invitación para esta partida.
problem-no_seat = En esta partida solo estás mirando.
problem-not_your_seat = Ese asiento es de otra persona.
problem-last_in_seat = No quedaría nadie en tu asiento. Si quieres irte, ríndete.
problem-players_only = Esto solo pueden hacerlo quienes juegan.
problem-joined_late = Te has unido con la partida empezada, así que esto lo decide el resto de tu equipo.

problem-not_started = La partida aún no ha empezado.
problem-started = La partida ya ha empezado.
problem-not_your_turn = No te toca a ti.
problem-team_mates_turn = Le toca a otra persona de tu equipo.
problem-held = El anfitrión ha pausado la partida. Espera a que la reanude.
problem-stale_version = La partida acaba de avanzar. Mira otra vez.
problem-no_timer = No hay ningún reloj en marcha.
problem-too_many_steps = Esta partida ha durado tanto que ya solo se pueden hacer jugadas.
problem-match_over = La partida ha terminado.
problem-match_over-cancelled = La partida se ha cancelado.
problem-not_over = La partida aún no ha terminado.
problem-rated = En una partida puntuable no se puede deshacer una jugada.
problem-not_a_board_game = En este juego no se puede deshacer una jugada.
problem-nothing_to_take_back = No tienes ninguna jugada que deshacer.
problem-offer_declined = Te han dicho que no. Puedes volver a pedirlo tras tu próxima jugada.
problem-no_hints = La ayuda es solo para tus partidas contra la máquina.
problem-nothing_to_hint = Aquí la máquina esperaría.
problem-unknown_position = La máquina no ha analizado esta posición.
problem-position_in_play = Esta posición es de una partida puntuable o de torneo que sigue en juego, así que la máquina aún no puede ayudarte.
problem-no_such_export = Este juego no se puede descargar en ese formato.
problem-review_pending = La máquina sigue analizando la partida. Vuelve a intentarlo en un rato.
problem-withdrawn = La revancha se ha cancelado.
problem-player_gone = Alguien de esta partida ya no está en Parlour.
problem-pack_deleted = Estos paneles eran de un paquete que se ha borrado. Empieza una partida nueva con otros.
problem-private_pack = Los paneles son del paquete de otra persona, así que solo ella puede pedir la revancha.

problem-cell_taken = Esa casilla está ocupada.
problem-column_full = Esa columna está llena.
problem-off_board = Eso está fuera del tablero.
problem-wrong_board = Juega en el tablero pequeño que está iluminado.
problem-board_closed = Ese tablero pequeño ya está terminado.

problem-wrong_phase-waiting = La partida aún no ha empezado.
problem-wrong_phase-choosing = Ahora no se puede. Para decir una consonante, antes hay que girar.
problem-wrong_phase-calling = La ruleta se ha parado. Di primero una consonante.
problem-wrong_phase-giving_up = Antes, todos tienen que decir si dejan este panel.
problem-wrong_phase-toss_up = Es una prueba de velocidad. Pulsa primero.
problem-wrong_phase-buzzed = Alguien ha pulsado y tiene que responder primero.
problem-wrong_phase-final_letter = Di primero una letra.
problem-wrong_phase-final_solve = Ahora toca resolver o pasar.
problem-wrong_phase-bonus_choosing = Antes hay que elegir las letras del panel final.
problem-wrong_phase-bonus_solving = Ahora toca resolver el panel final.
problem-wrong_phase-round_over = Esta ronda ha terminado.
problem-wrong_phase-over = La partida ha terminado.
problem-not_your_turn-buzzed = Tu equipo ya ha pulsado.
problem-already_out = Ese asiento ya está fuera de la partida.
problem-already_offered = Los demás quieren seguir. Puedes volver a pedirlo en el próximo turno.
problem-no_consonants_left = No quedan consonantes, así que ya no se puede girar.
problem-no_vowels_left = No quedan vocales que comprar.
problem-no_vowels_sold = En este idioma no se venden vocales.
problem-cannot_pay = Una vocal cuesta { $price }, y en esta ronda tienes menos.
problem-not_a_letter = Esa letra no es del alfabeto de este panel.
problem-not_a_consonant = La { $letter } es una vocal. Después de girar, di una consonante.
problem-not_a_consonant-bonus = Ya tienes tu vocal. Elige una consonante.
problem-not_a_vowel = La { $letter } es una consonante. Gira para decirla.
problem-not_a_vowel-bonus = Ya tienes tus consonantes. Elige una vocal.
problem-already_given = Ya tienes la { $letter }. Elige otra.
problem-empty_solve = Escribe antes la respuesta.
problem-solve_too_long = Eso es más largo que cualquier respuesta.

problem-host_only = Esto solo puede hacerlo el anfitrión.
problem-first_host_only = Solo el primer anfitrión puede quitar a otro.
problem-first_host = El primer anfitrión no puede dejar de serlo.
problem-malformed_action-blank_name = Escribe antes un nombre.
problem-malformed_action-long_name =
    { $max ->
        [one] Un nombre tiene como mucho { $max } carácter.
       *[other] Un nombre tiene como mucho { $max } caracteres.
    }
problem-malformed_action-control_in_name = Ese nombre lleva un carácter oculto. Escríbelo otra vez.
problem-malformed_action-score = Los puntos deben ser un número entero de 0 a { $max }.
problem-needs_player_or_seat = Elige a quién cambiarle el nombre.
problem-cannot_rename = El nombre de este asiento no se puede cambiar.
problem-not_seated = Esa persona ha salido de la partida.
problem-invalid_seat_kind = No se puede añadir un asiento de ese tipo.
problem-seat_count-fixed =
    { $needed ->
        [one] Este juego es para exactamente { $needed } jugador o equipo.
       *[other] Este juego es para exactamente { $needed } jugadores o equipos.
    }
problem-seat_count-limit =
    { $max ->
        [one] Este juego admite de { $min } a { $max } jugador o equipo.
       *[other] Este juego admite de { $min } a { $max } jugadores o equipos.
    }
problem-no_such_seat = Ese asiento está fuera de la partida.
problem-nothing_to_undo = No hay nada que deshacer.
problem-no_spare = No quedan paneles de repuesto.
problem-no_points = Esta ruleta no tiene gajos con puntos.
problem-no_round_in_play = No hay ninguna ronda en juego, así que solo se puede cambiar el banco.

problem-unknown_pack = Este paquete no está aquí. Puede que se haya borrado.
problem-not_shared = Este paquete ya no se comparte.
problem-pack_changed = Este paquete se acaba de cambiar en otro sitio. Vuelve a intentarlo.
problem-quota = No te queda espacio para más paneles. Borra antes un paquete.
problem-invalid_pack-name =
    { $max ->
        [one] Ponle al paquete un nombre de { $min } a { $max } carácter.
       *[other] Ponle al paquete un nombre de { $min } a { $max } caracteres.
    }
problem-invalid_pack-size =
    { $max ->
        [one] Un paquete tiene de { $min } a { $max } panel.
       *[other] Un paquete tiene de { $min } a { $max } paneles.
    }
problem-invalid_pack-next = El último panel es el número { $max }. Empieza por ese o por uno anterior.
problem-unknown_language = Aún no se pueden jugar paneles en ese idioma.
problem-invalid_puzzle-no_letters = El panel { $number } no tiene letras del idioma del paquete.
problem-invalid_puzzle-long_answer =
    { $max ->
        [one] El panel { $number } tiene una respuesta de más de { $max } casilla.
       *[other] El panel { $number } tiene una respuesta de más de { $max } casillas.
    }
problem-invalid_puzzle-long_category =
    { $max ->
        [one] El panel { $number } tiene una categoría de más de { $max } carácter.
       *[other] El panel { $number } tiene una categoría de más de { $max } caracteres.
    }
problem-invalid_puzzle-long_clue =
    { $max ->
        [one] El panel { $number } tiene una pista de más de { $max } carácter.
       *[other] El panel { $number } tiene una pista de más de { $max } caracteres.
    }
problem-invalid_puzzle-control = El panel { $number } lleva un carácter oculto. Escríbelo otra vez.
problem-unplayable-no_letters = La respuesta no tiene letras del idioma del paquete.
problem-unplayable-long_answer =
    { $max ->
        [one] La respuesta es demasiado larga. El panel tiene { $max } casilla.
       *[other] La respuesta es demasiado larga. El panel tiene { $max } casillas.
    }
problem-unplayable-long_category =
    { $max ->
        [one] Una categoría tiene como mucho { $max } carácter.
       *[other] Una categoría tiene como mucho { $max } caracteres.
    }
problem-unplayable-long_clue =
    { $max ->
        [one] Una pista tiene como mucho { $max } carácter.
       *[other] Una pista tiene como mucho { $max } caracteres.
    }
problem-unplayable-control = Lleva un carácter oculto. Escríbelo otra vez.

problem-file_too_large = Ese archivo es demasiado grande. Divídelo en partes.
problem-file_too_large-puzzles =
    { $max ->
        [one] Un paquete tiene como mucho { $max } panel. Divide la lista en partes.
       *[other] Un paquete tiene como mucho { $max } paneles. Divide la lista en partes.
    }
problem-file_too_large-cells = Ese archivo tiene demasiadas cosas. Copia solo los paneles y pégalos.
problem-file_too_large-depth = Ese archivo no parece una lista de paneles.
problem-unsupported_file = No se puede leer ese tipo de archivo. Usa una hoja de cálculo, un documento de Word o un archivo de texto, o pega la lista.
problem-unsupported_file-pdf = No se puede leer un PDF. Copia la lista y pégala aquí.
problem-unsupported_file-word = Ese documento de Word es de los antiguos. Guárdalo como docx, o copia la lista y pégala aquí.
problem-unsupported_file-markup = No se puede leer una página web ni un dibujo. Copia la lista y pégala aquí.
problem-unsupported_file-program = Ese programa no tiene ninguna lista de palabras. Pega solo la lista.
problem-unsupported_file-picture = No se puede leer una imagen. Usa una hoja de cálculo o un archivo de texto, o escribe la lista.
problem-damaged_file-workbook = Ese archivo está dañado o tiene contraseña. Guárdalo otra vez sin ella o pega la lista.
problem-damaged_file-json = Ese archivo está dañado o incompleto. Prueba a pegar solo la lista.
problem-unplayable_script =
    { $script ->
        [Chinese] Las respuestas están en escritura china, y Parlour no puede jugarlas letra a letra.
        [Japanese] Las respuestas están en escritura japonesa, y Parlour no puede jugarlas letra a letra.
        [Korean] Las respuestas están en escritura coreana, y Parlour no puede jugarlas letra a letra.
        [Thai] Las respuestas están en escritura tailandesa, y Parlour no puede jugarlas letra a letra.
        [Devanagari] Las respuestas están en escritura devanagari, y Parlour no puede jugarlas letra a letra.
       *[other] Las respuestas están en una escritura con la que Parlour no puede jugar letra a letra.
    }
problem-damaged_file-syntax = Ese archivo tiene un error cerca de la línea { $line }. Corrígelo o pega solo la lista.
problem-invalid_hint = El archivo no se puede leer con esa opción. Prueba con otra.
problem-invalid_hint-column = El archivo no tiene esa columna. Elige otra.

problem-already_called = Ya has dicho la { $letter }. No te ha costado nada.
problem-wrong_phase-puzzle_open = Primero resuelve este panel o pasa.
problem-wrong_phase-puzzle_over = Este panel ha terminado.
problem-no_opponent = No hay nadie con quien empatar.

problem-unknown_quiz = Este reto ya no existe. Se ha borrado o ha caducado.
problem-part_of_quiz = Eso no se puede hacer en un reto.
problem-socket_only_sends = No ha funcionado. Recarga la página y vuelve a intentarlo.
problem-invalid_quiz-name =
    { $max ->
        [one] Ponle al reto un nombre de hasta { $max } carácter.
       *[other] Ponle al reto un nombre de hasta { $max } caracteres.
    }
problem-invalid_quiz-source = Elige un paquete o pega una lista.
problem-invalid_quiz-size =
    { $max ->
        [one] Un reto tiene como mucho { $max } panel. Elige cuántos poner.
       *[other] Un reto tiene como mucho { $max } paneles. Elige cuántos poner.
    }
problem-invalid_quiz-range = Escribe un número de { $min } a { $max }.
problem-invalid_quiz-language = Este paquete está en otro idioma.
problem-invalid_quiz-own_pace = Eso es solo para los retos que cada cual hace a su ritmo.
problem-invalid_quiz-host_pace = Eso es solo para los retos en vivo.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [one] Elige una hora de cierre para dentro de { $days } día como mucho.
       *[other] Elige una hora de cierre para dentro de { $days } días como mucho.
    }
problem-invalid_quiz-long_list =
    { $max ->
        [one] La lista puede tener como mucho { $max } nombre.
       *[other] La lista puede tener como mucho { $max } nombres.
    }
problem-invalid_quiz-listed_twice = { $name } aparece dos veces en la lista. Distingue los nombres, por ejemplo con una inicial.
problem-empty_pack = No hay paneles que poner. Un reto necesita al menos uno.
problem-past_closing_time = Esa hora de cierre ya ha pasado. Elige una posterior.
problem-too_many_quizzes =
    { $max ->
        [one] Tienes { $max } reto. Borra uno primero.
       *[other] Tienes { $max } retos. Borra uno primero.
    }
problem-quiz_closed = Este reto se ha cerrado.
problem-quiz_full =
    { $max ->
        [one] Este reto está lleno: tiene { $max } persona.
       *[other] Este reto está lleno: tiene { $max } personas.
    }
problem-name_taken-quiz = En este reto ya hay alguien que se llama { $name }. Si eres tú, pide un código al anfitrión.
problem-name_not_listed = { $name } no está en la lista de este reto. Elige tu nombre en ella.
problem-wrong_move_code = Ese código no funciona. Revísalo o pide otro al anfitrión.
problem-already_in_quiz = Este dispositivo ya está en el reto, como { $name }. Pregunta al anfitrión.
problem-no_daily = No hay panel del día en ese idioma. Elige otro.
problem-unknown_participant = Esa persona ya no está en el reto.
problem-no_attempt = { $name } no ha empezado.
problem-has_attempt = { $name } ya ha empezado. Quita antes su intento.
problem-no_list = Este reto no tiene lista de clase, así que cada cual escribe su nombre.
problem-not_started-quiz = El reto aún no ha empezado.
problem-early_practice = Podrás practicar cuando termines el reto.
problem-nothing_to_practise = No has fallado nada, así que no hay nada que practicar.

problem-unknown_tournament = Ese torneo no existe.
problem-part_of_tournament = Eso no se puede hacer en un torneo.
problem-invalid_tournament-name =
    { $max ->
        [one] Ponle al torneo un nombre de hasta { $max } carácter.
       *[other] Ponle al torneo un nombre de hasta { $max } caracteres.
    }
problem-invalid_tournament-game = Elige un juego de tablero para dos.
problem-invalid_tournament-range = Escribe un número de { $min } a { $max }.
problem-invalid_tournament-rounds = Solo en un torneo suizo se elige el número de rondas.
problem-invalid_tournament-openings = Este tablero no tiene aperturas igualadas. Juega sin aperturas al azar.
problem-too_many_tournaments =
    { $max ->
        [one] Estás organizando { $max } torneo. Acaba uno primero.
       *[other] Estás organizando { $max } torneos. Acaba uno primero.
    }
problem-tournament_over = Este torneo ha terminado.
problem-tournament_full =
    { $max ->
        [one] Este torneo está lleno: tiene { $max } jugador.
       *[other] Este torneo está lleno: tiene { $max } jugadores.
    }
problem-too_many_waiting = Hay demasiada gente esperando para unirse. Pregunta al anfitrión.
problem-bracket_closed = En esta eliminatoria no queda sitio para quien llega tarde.
problem-removed-tournament = El anfitrión te ha retirado de este torneo.
problem-not_entered = No estás en este torneo.
problem-unknown_entrant = Esa persona ya no está en el torneo.
problem-name_taken-tournament = En este torneo ya hay alguien que se llama { $name }.
problem-entrant_out = { $name } no está jugando ahora.
problem-too_few_entrants =
    { $min ->
        [one] Hace falta al menos { $min } jugador.
       *[other] Hacen falta al menos { $min } jugadores.
    }
problem-not_started-tournament = El torneo aún no ha empezado.
problem-started-tournament = El torneo ya ha empezado.
problem-tournament_paused = El torneo está en pausa.
problem-round_unfinished = La ronda { $round } sigue en juego.
problem-too_many_sit_out = Demasiada gente se salta la ronda y no se pueden hacer los cruces. Reincorpora a alguien.
problem-no_sitting_out = En una eliminatoria nadie puede saltarse una ronda.
problem-unknown_board = En ese tablero no hay ningún resultado que anotar.
problem-nothing_to_forfeit = { $name } no tiene ninguna partida en juego.
problem-invalid_points = Los puntos deben sumar { $total }, en enteros y medios.
problem-forfeit_with_points = Quien no se ha presentado no tiene puntos.
problem-needs_winner = El torneo ha avanzado, así que alguien tiene que ganar este cruce.
problem-bracket_moved_on = { $name } ya tiene un resultado en una ronda posterior, así que no se puede cambiar quién ganó.
problem-too_many_corrections =
    { $max ->
        [one] Un resultado se puede corregir como mucho { $max } vez.
       *[other] Un resultado se puede corregir como mucho { $max } veces.
    }
