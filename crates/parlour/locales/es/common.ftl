### The player is "tú", with no gendered word for the reader or a name, no "vosotros" and no "coger".
###
### game = juego
### match = partida
### table = mesa
### seat = asiento
### player = jugador
### guest = visitante
### host = anfitrión (of the reader or a name, a verb: organizar, dirigir)
### operator = administrador, quien administra (the page: Gestión)
### computer = máquina (the opponent), ordenador (the device)
### phone = móvil
### party = fiesta
### lobby = salón
### room code = código de sala
### big screen = pantalla grande
### quiz = reto
### marks = notas
### puzzle = panel
### pack = paquete
### clue = pista
### hint = ayuda
### category = categoría
### tile = casilla
### wedge = gajo
### spin = girar, giro
### bank = banco
### toss-up = prueba de velocidad (as a tag: Velocidad)
### buzz = pulsar
### bonus round = panel final
### turn = turno
### move = jugada
### take back = deshacer (una jugada)
### round = ronda
### draw = empate
### tournament = torneo
### pairing = cruce
### board = tablero
### bye = ronda libre
### forfeit = falta
### standings = clasificación
### rankings = Los mejores
### rating = puntuación (rated = puntuable; a score = puntos)
### replay = repetición
### rematch = revancha
### screen name = apodo
### API token = clave de API
### recovery link = enlace de rescate

language-name = Español
language-direction = ltr
language-locale = es

title-tic-tac-toe = Tres en raya
title-four-in-a-row = Cuatro en raya
title-gomoku = Gomoku
title-ultimate = Súper tres en raya
title-wheel = Ruleta de letras
title-solo-puzzle = Panel solitario

player-guest = visitante
player-as_guest = { $name } (visitante)
player-bot = robot
player-as_bot = { $name } (robot)

stand_in-computer = Máquina
stand_in-team = Equipo { $number }
stand_in-deleted = Perfil borrado
stand_in-deleted-numbered = Perfil borrado { $number }
stand_in-entrant =
    { $number ->
        [1] Máquina (nivel { $level })
       *[other] Máquina { $number } (nivel { $level })
    }

tie-buchholz_cut_1 = Buchholz menos 1
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Encuentro directo
