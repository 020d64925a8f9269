close = Cerrar
save = Guardar
retry = Reintentar
more = Ver más
nav-label = Principal
nav-matches = Mis partidas
nav-awaited =
    { $count ->
        [one] { $count } te espera
       *[other] { $count } te esperan
    }
nav-packs = Paneles
nav-lobby = Salón
nav-rankings = Los mejores
nav-operator = Gestión
nav-menu = Menú
nav-sign_in = Entrar
nav-account = { $name }: tu cuenta
nav-sound = Sonido
nav-language = Idioma
nav-language-now = Idioma: { $language }
quoted = «{ $text }»
nav-rename = { $name }: cambia tu nombre
name-title = Tu nombre
name-label = ¿Cómo quieres que te llamen?

home-title = Siéntate a jugar.
home-lead = Elige un juego. Juega contra la máquina o envía el enlace a quien quieras.
home-games = Juegos
home-code = ¿Tienes código de sala?
home-join = Unirme
home-party = Da una fiesta
home-party-lead =
    { $count ->
        [one] La Ruleta de letras para toda la sala: una pantalla grande y hasta { $count } móvil.
       *[other] La Ruleta de letras para toda la sala: una pantalla grande y hasta { $count } móviles.
    }
home-quiz = Pon un reto
home-quiz-lead = Todos responden a todos los paneles, en clase o en casa. Tú ves quién acierta qué.
home-tournament = Organiza un torneo
home-tournament-lead = Cruces, clasificación y podio, para un club o una clase.
home-daily = Panel del día
home-daily-lead = El mismo para todo el mundo. Mantén tu racha.
home-classic = Versión clásica para el aula
home-classic-download = Descargar la versión clásica
home-api = API para programas
home-waiting =
    { $count ->
        [1] Una partida espera tu jugada
       *[other] { $count } partidas esperan tu jugada
    }
home-invited =
    { $count ->
        [1] { $game }: una invitación de { $names }
       *[other] Tienes { $count } invitaciones
    }

matches-title = Mis partidas
matches-empty = Aún no tienes partidas.
matches-pick = Elige un juego
matches-your_turn = Te toca
matches-invited = Te han invitado

lobby-title = Salón
lobby-lead = Mesas abiertas. Siéntate en una o publica la tuya. Se ven las tres últimas de cada jugador.
lobby-matches = Partidas
lobby-post = Publicar partida
lobby-empty = Ahora no hay nadie esperando. Publica una partida y aparecerá aquí.
lobby-free =
    { $count ->
        [1] Un asiento libre
       *[other] { $count } asientos libres
    }
lobby-mine = Estás en esta mesa
lobby-all = Todos
lobby-game = Juego

tournament-list = Torneos
tournament-format-round_robin = Liga
tournament-format-swiss = Suizo
tournament-format-knockout = Eliminatoria
tournament-status-open = Puedes unirte
tournament-status-playing = En la ronda { $round }
tournament-status-finished = Terminado
tournament-status-cancelled = Cancelado
tournament-entrants =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
tournament-points =
    { $score ->
        [0.5] { $points } punto
        [one] { $points } punto
       *[other] { $points } puntos
    }
tournament-placed =
    { $score ->
        [0.5] Puesto { $place }, con { $points } punto
        [one] Puesto { $place }, con { $points } punto
       *[other] Puesto { $place }, con { $points } puntos
    }
tournament-summons = Tu partida del torneo ha empezado. Ve a tu tablero

missing-title = Aquí no hay nada
missing-text = Puede que el enlace esté incompleto o que su partida, reto o torneo haya caducado.

problem-file_over_limit = Ese archivo supera el límite de { $mebibytes } MiB. Divídelo en partes.
problem-file_unreadable = Eso no se puede abrir. Elige un archivo, no una carpeta.
problem-answer_in_pack = El panel { $number } ya tiene esta respuesta.
problem-no_room_to_bring = En ese perfil de visitante no caben todos tus paquetes y retos, así que no ha cambiado nada. Exporta o borra algunos antes.
problem-one_file = Suelta los archivos de uno en uno.
problem-no_puzzles = Un paquete necesita al menos un panel.
problem-offline = No se puede conectar con el servidor. Revisa la conexión y vuelve a intentarlo.
problem-outbuzzed-other = Tarde: { $name } ha pulsado antes.
problem-outbuzzed-mate = Alguien de tu equipo ha pulsado antes.
problem-offer_gone = Esa propuesta ya no sigue en pie.
problem-no_name = Escribe el nombre de la cuenta de esa persona.
problem-script = Algo ha fallado en esta página. Recárgala y, si no se arregla, prueba con un navegador más nuevo.
problem-cookies_blocked = Este navegador bloquea las cookies, y Parlour necesita una para reconocerte. Permite las cookies de este sitio y vuelve a intentarlo.
problem-name_in_quiz = Otra persona de este reto tiene ese nombre. Añade una inicial, por ejemplo.
