close = Fechar
save = Salvar
retry = Tentar de novo
more = Ver mais
nav-label = Principal
nav-matches = Partidas
nav-awaited = { $count } à sua espera
nav-packs = Enigmas
nav-lobby = Salão
nav-rankings = Melhores
nav-operator = Administrar
nav-menu = Menu
nav-sign_in = Entrar
nav-account = { $name }: sua conta
nav-sound = Som
nav-language = Idioma
nav-language-now = Idioma: { $language }
quoted = “{ $text }”
nav-rename = { $name }: mudar seu nome
name-title = Seu nome
name-label = Como os outros devem chamar você?

home-title = Puxe uma cadeira.
home-lead = Escolha um jogo. Enfrente o computador ou mande o link para alguém.
home-games = Jogos
home-code = Tem um código de sala?
home-join = Entrar
home-party = Dar uma festa
home-party-lead =
    { $count ->
        [1] Roleta de Palavras para a sala toda: um telão e até { $count } celular.
       *[other] Roleta de Palavras para a sala toda: um telão e até { $count } celulares.
    }
home-quiz = Criar um quiz
home-quiz-lead = Todos respondem a todos os enigmas, na aula ou em casa. Você vê quem acertou o quê.
home-tournament = Organizar um torneio
home-tournament-lead = Confrontos, classificação e pódio, para um clube ou uma turma.
home-daily = Enigma do dia
home-daily-lead = Igual para todos. Mantenha sua sequência.
home-classic = Versão em canvas para a aula
home-classic-download = Baixar a versão em canvas
home-api = API para programas
home-waiting =
    { $count ->
        [1] Uma partida espera sua jogada
       *[other] { $count } partidas esperam sua jogada
    }
home-invited =
    { $count ->
        [1] { $game }: convite de { $names }
       *[other] Você tem { $count } convites
    }

matches-title = Minhas partidas
matches-empty = Você ainda não tem partidas.
matches-pick = Escolher jogo
matches-your_turn = Sua vez
matches-invited = Convite para você

lobby-title = Salão
lobby-lead = Mesas abertas. Escolha uma ou anuncie a sua. Aparecem as três mais recentes de cada jogador.
lobby-matches = Partidas
lobby-post = Anunciar partida
lobby-empty = Ninguém está esperando agora. Anuncie uma partida, e ela aparece aqui.
lobby-free =
    { $count ->
        [1] Um lugar livre
       *[other] { $count } lugares livres
    }
lobby-mine = Você está nesta mesa
lobby-all = Todos os jogos
lobby-game = Jogo

tournament-list = Torneios
tournament-format-round_robin = Todos × todos
tournament-format-swiss = Suíço
tournament-format-knockout = Mata-mata
tournament-status-open = Inscrição aberta
tournament-status-playing = Na rodada { $round }
tournament-status-finished = Encerrado
tournament-status-cancelled = Cancelado
tournament-entrants =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
tournament-points =
    { $score ->
        [0.5] { $points } ponto
        [1] { $points } ponto
        [1.5] { $points } ponto
       *[other] { $points } pontos
    }
tournament-placed =
    { $score ->
        [0.5] { $place }º lugar, com { $points } ponto
        [1] { $place }º lugar, com { $points } ponto
        [1.5] { $place }º lugar, com { $points } ponto
       *[other] { $place }º lugar, com { $points } pontos
    }
tournament-summons = Sua partida do torneio começou. Vá para o seu tabuleiro

missing-title = Não há nada aqui
missing-text = O link pode estar incompleto, ou a partida, o quiz ou o torneio pode ter expirado.

problem-file_over_limit = Esse arquivo passa do limite de { $mebibytes } MiB. Divida-o em partes.
problem-file_unreadable = Não dá para abrir isso. Escolha um arquivo, não uma pasta.
problem-answer_in_pack = O enigma { $number } já tem esta resposta.
problem-no_room_to_bring = Esse perfil de visitante não tem espaço para todos os seus pacotes e quizzes, por isso nada mudou. Exporte ou apague alguns antes.
problem-one_file = Solte um arquivo de cada vez.
problem-no_puzzles = Um pacote precisa de pelo menos um enigma.
problem-offline = Não foi possível falar com o servidor. Verifique a conexão e tente de novo.
problem-outbuzzed-other = Tarde demais: { $name } buzinou antes.
problem-outbuzzed-mate = Alguém da sua equipe buzinou antes.
problem-offer_gone = Essa proposta não vale mais.
problem-no_name = Escreva o nome da conta do jogador.
problem-script = Algo deu errado nesta página. Recarregue e, se não resolver, tente um navegador mais novo.
problem-cookies_blocked = Este navegador bloqueia cookies, e o Parlour precisa de um para reconhecer você. Permita cookies neste site e tente de novo.
problem-name_in_quiz = Outra pessoa neste quiz já tem esse nome. Acrescente uma inicial, por exemplo.
