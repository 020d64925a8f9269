new-computer = Contra o computador
new-level = Nível do computador
new-level-1 = Iniciante
new-level-2 = Fácil
new-level-3 = Médio
new-level-4 = Difícil
new-level-5 = Mestre
new-level-beaten = vencido
new-alone = Jogar
new-friend = Convidar alguém
new-local = No mesmo aparelho
new-more = Mais opções
new-second = Deixar o outro lado começar
new-players = Jogadores
new-game = Qual jogo?
new-name = Ou convide alguém pelo nome
new-invite = Convidar
new-aim-player = Convidar { $name }
new-aim-listed = Anunciar no salão
new-clock = Tempo por jogada
new-no_clock = Sem limite
new-total = Relógio de xadrez
new-no_total = Nenhum

terms-rated = Vale índice
terms-ratable = Vale índice entre contas
terms-listed = Anunciada no salão
terms-clock = { $time } por jogada
terms-total = { $time } para cada
terms-increment = { $time } + { $more } por jogada
terms-opening = De uma posição definida
terms-hosted = Festa
terms-quiz = Quiz
terms-tournament = Torneio, rodada { $round }
terms-practice = Treino
series-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
series-draws =
    { $count ->
        [1] { $count } empate até agora
       *[other] { $count } empates até agora
    }
countdown-label = Tempo restante

seat-list = Jogadores
seat-open = Lugar livre
seat-kept = Reservado para { $name }
seat-number = Lugar { $number }
seat-left = { $name } (saiu)
seat-moved = { $name } (lugar antigo)
seat-you = você
seat-level = nível { $level }
seat-members =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
seat-leads = na liderança
seat-to_act = joga agora

status-loading = Procurando a mesa…
status-waiting = Esperando alguém entrar
status-waiting_for = Esperando { $names }
status-invited = Convite de { $names } para jogar
status-seat_free = Há um lugar livre
status-their_turn = Vez de { $name }
status-captains_turn = Vez de { $name }: é com { $captain }
status-gathering = Esperando o anfitrião começar
status-between = Esperando o anfitrião
status-thinking = O computador está pensando…
status-you_win = Você venceu!
status-wins = { $name } venceu
status-wins-team = Vitória: { $name }
status-draw = Empate
status-tie = Empate entre { $names }
status-tie-many = Empate entre { $count } no primeiro lugar
status-cancelled = Esta partida foi cancelada
status-called_off = O anfitrião parou esta partida
status-paused = O anfitrião pausou o torneio
status-by-resignation = { $result } (por desistência)
status-by-resignation-hosted = { $result } (não restou mais ninguém)
status-by-forfeit-illegal_move = { $result } (por W.O.: o programa que perdeu fez uma jogada ilegal)
status-by-forfeit-crashed = { $result } (por W.O.: o programa que perdeu falhou)
status-by-forfeit-timeout = { $result } (por W.O.: o programa que perdeu demorou demais)
status-by-timeout = { $result } (por tempo)
status-by-abandoned = { $result } (a partida foi abandonada)
status-by-agreement = { $result } (por acordo)
status-by-too_long = { $result } (a partida chegou ao limite de duração)
status-declined = { $name } recusou o convite
status-expired = Esta partida expirou antes de começar
status-tab = ● Sua vez · { $game }

notice-joined = { $name } entrou.
notice-joined-team = { $name } tem mais uma pessoa.
notice-paused = Os relógios estão em pausa.
notice-resumed = Os relógios voltaram a correr.
notice-started = A partida começou.
notice-resigned = { $name } desistiu.
notice-resigned-hosted = { $name } está fora do jogo.
notice-forfeited-illegal_move = { $name } perdeu por W.O.: o programa fez uma jogada ilegal.
notice-forfeited-crashed = { $name } perdeu por W.O.: o programa falhou.
notice-forfeited-timeout = { $name } perdeu por W.O.: o programa demorou demais.
notice-cancelled = A partida foi cancelada.
notice-timed_out = { $name } ficou sem tempo.
notice-abandoned = { $name } abandonou a partida.
notice-declined = { $name } recusou.
notice-cancel_offered = { $name } propõe cancelar a partida.
notice-draw_offered = { $name } propõe empate.
notice-take_back_offered = { $name } pede para voltar uma jogada.
notice-offer_declined-take_back = { $name } não aceitou voltar a jogada.
notice-offer_declined-draw = { $name } recusou o empate.
notice-offer_declined-cancel = { $name } não aceitou cancelar.
notice-offer_withdrawn-take_back = { $name } retirou o pedido de voltar a jogada.
notice-offer_withdrawn-draw = { $name } retirou a proposta de empate.
notice-offer_withdrawn-cancel = { $name } retirou a proposta de cancelar.
notice-taken_back = Uma jogada foi desfeita.
notice-undone = O anfitrião voltou um passo.
notice-draw_agreed = O empate foi aceito.
notice-stopped = A partida foi interrompida.
notice-expired = O tempo para entrar acabou.
notice-rematch = Há uma proposta de revanche.
notice-unlisted = Quem administra este servidor tirou a partida do salão.
notice-rematch_withdrawn = A proposta de revanche foi retirada.

offer-withdraw = Retirar
offer-take_back-make = Voltar jogada
offer-take_back-mine = Você pediu para voltar sua jogada.
offer-take_back-theirs = Pedido de { $names }: voltar uma jogada.
offer-take_back-accept = Permitir
offer-draw-make = Propor empate
offer-draw-make-ask = Propor empate? A partida termina se todos aceitarem.
offer-draw-mine = Você propôs empate.
offer-draw-theirs = Proposta de { $names }: empate.
offer-draw-accept = Aceitar empate
offer-draw-accept-ask = Aceitar o empate? A partida termina se todos aceitarem.
offer-cancel-make = Propor cancelamento
offer-cancel-make-ask = Propor o cancelamento? A partida continua, a menos que todos aceitem.
offer-cancel-mine = Você propôs cancelar a partida.
offer-cancel-theirs = Proposta de { $names }: cancelar a partida.
offer-cancel-accept = Aceitar cancelamento
offer-cancel-accept-ask = Aceitar o cancelamento? Ninguém vence, e nenhum índice muda.

match-join = Sentar à mesa
match-leave = Sair da equipe
match-watching = Você está assistindo.
match-rules = Como jogar
match-share = Compartilhar
match-resign = Desistir
match-resign-ask = Desistir? Você perde esta partida.
match-cancel = Cancelar partida
match-cancel-ask = Cancelar esta partida? Ninguém vence.
match-cancel-ask-open = Cancelar esta partida? O link deixa de funcionar.
match-resign-solo = Parar aqui
match-resign-solo-ask = Parar aqui? Você fica com seus pontos, e os outros enigmas não são jogados.
match-ways_out = Quer parar?
match-accept = Aceitar
match-decline = Recusar
match-sign_in = É sua partida? Entre
match-bot_awaited = O { $command } só vem se foi iniciado com { $option }.
match-keep-playing = Seguir jogando
match-keep-open = Esperar mais
match-beaten = Você venceu o nível { $level }!
match-beaten-all = Você venceu o nível mais alto!
match-next_level = Tentar o próximo nível
match-rematch = Revanche
match-rematch-solo = Jogar de novo
match-rematch-accept = Aceitar a revanche
match-rematch-open = Ir para a revanche
match-repeats = Os enigmas novos acabaram, então alguns se repetem.
match-replay = Rever
match-review = Rever e analisar
match-other = Outros jogos
match-tournament = Voltar ao torneio
match-lost = A conexão caiu. Reconectando…

share-title = Convide alguém
share-watch = Chame para assistir
share-link = Link desta partida
share-copy = Copiar link
share-copied = Copiado.
share-copy_by_hand = O link está selecionado. É só copiar.
share-code = Código da sala
share-qr = Código QR do link
share-address = Se não abrir nos celulares, tente
share-machine = Este link só funciona neste computador. Quem administra o Parlour pode deixar outros entrarem.
share-machine-far = Este link só funciona no computador que executa o Parlour.
share-closed = Por enquanto, os links do Parlour só funcionam neste computador.
share-let_phones = Permitir celulares
share-firewall = Se o firewall perguntar sobre o Parlour, escolha Permitir.
share-no_network = Este computador não está em nenhuma rede. Conecte-o a um Wi-Fi, e o link se atualiza.
share-network = Funciona na mesma rede, mas não em outras casas.
share-direct = Funciona na mesma rede e também fora dela, se nenhum firewall impedir.
share-public = Qualquer pessoa com este link pode abri-lo, de onde houver acesso a este site.
share-no_devices = Nenhum celular se conectou ainda.
share-devices =
    { $count ->
        [1] Um aparelho se conectou.
       *[other] { $count } aparelhos se conectaram.
    }
