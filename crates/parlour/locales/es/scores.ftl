rankings-title = Los mejores
rankings-game = Juego
rankings-order = Orden
rankings-order-rating = Puntuación
rankings-order-record = Historial
rankings-about-rating = { $game }, por puntuación. Ganar a alguien más fuerte cuenta más.
rankings-about-record = { $game }, por porcentaje de victorias, luego de empates y luego por menos jugadas.
rankings-rank = Pos.
rankings-player = Jugador
rankings-rating = Punt.
rankings-games = Part.
rankings-wins = Gan.
rankings-draws = Emp.
rankings-losses = Perd.
rankings-win_share = Gan.
rankings-draw_share = Emp.
rankings-average_moves = Media jug.
rankings-empty = Aún no hay nadie en la lista. Termina una partida entre cuentas para estrenarla.
rankings-find = Buscar rival
rankings-key =
    { $count ->
        [1] Una puntuación con «?» es provisional: se mantiene más baja durante la primera partida.
       *[other] Una puntuación con «?» es provisional: se mantiene más baja durante las primeras { $count } partidas.
    }
rating-provisional = provisional

profile-since = Juega desde el { $date }
profile-invite = Invitar a jugar
profile-unknown = Ninguna cuenta tiene este nombre
profile-unknown-text = Los visitantes no tienen página de perfil, y las cuentas borradas tampoco.
profile-unrated = Aún sin puntuación. Las partidas entre cuentas son puntuables.
profile-results = Resultados
profile-empty = Aún no hay partidas terminadas.
profile-against = { $game } contra { $names }
profile-no_account = sin cuenta
profile-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
profile-rating = puntuación { $rating }
profile-not_rated = no puntuable
profile-replay = Repetición
profile-replay-named = Repetición de { $game }, { $date }
result-win = Ganó
result-draw = Empató
result-loss = Perdió
result-by-resignation = por rendición
result-by-forfeit = por falta
result-by-timeout = por tiempo
result-by-abandoned = por inactividad
result-by-agreement = por acuerdo
result-by-too_long = por límite de duración

chart-summary =
    { $count ->
        [1] De { $first } a { $last } en una partida.
       *[other] De { $first } a { $last } en { $count } partidas. Máximo: { $high }; mínimo: { $low }.
    }
