rankings-title = Os melhores
rankings-game = Jogo
rankings-order = Ordem
rankings-order-rating = Por índice
rankings-order-record = Por vitórias
rankings-about-rating = { $game }, por índice de força. Vencer alguém mais forte vale mais.
rankings-about-record = { $game }, pela proporção de vitórias, depois pela de empates, depois por menos jogadas.
rankings-rank = Pos.
rankings-player = Jogador
rankings-rating = Índice
rankings-games = Partidas
rankings-wins = Vit.
rankings-draws = Emp.
rankings-losses = Der.
rankings-win_share = Vit.
rankings-draw_share = Emp.
rankings-average_moves = Méd. jogadas
rankings-empty = Ainda não há ninguém na lista. Termine uma partida entre contas para estreá-la.
rankings-find = Procurar adversário
rankings-key =
    { $count ->
        [1] Um índice com ? é provisório: ele fica mais baixo na primeira partida.
       *[other] Um índice com ? é provisório: ele fica mais baixo nas primeiras { $count } partidas.
    }
rating-provisional = provisório

profile-since = Joga desde { $date }
profile-invite = Convidar para jogar
profile-unknown = Nenhuma conta tem este nome
profile-unknown-text = Visitantes não têm página de perfil, e uma conta apagada também não.
profile-unrated = Ainda sem índice. As partidas entre contas valem índice.
profile-results = Resultados
profile-empty = Nenhuma partida terminou ainda.
profile-against = { $game } contra { $names }
profile-no_account = sem conta
profile-moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
profile-rating = índice { $rating }
profile-not_rated = amistosa
profile-replay = Rever
profile-replay-named = Rever a partida de { $game }, { $date }
result-win = Vitória
result-draw = Empate
result-loss = Derrota
result-by-resignation = por desistência
result-by-forfeit = por W.O.
result-by-timeout = por tempo
result-by-abandoned = por abandono
result-by-agreement = por acordo
result-by-too_long = por limite de duração

chart-summary =
    { $count ->
        [1] De { $first } a { $last } em uma partida.
       *[other] De { $first } a { $last } em { $count } partidas. Máximo de { $high }, mínimo de { $low }.
    }
