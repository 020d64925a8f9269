organise-name = Nome do torneio
organise-name-usual = Torneio de { $game }
organise-game = Jogo
organise-format = Formato
organise-format-swiss = Algumas rodadas contra quem tem os mesmos pontos. Ninguém é eliminado.
organise-format-round_robin = Todos jogam contra todos. É melhor com pouca gente e aceita até { $round_robin_entrants }.
organise-format-knockout = Quem vence avança, quem perde sai, até a final.
organise-untimed = Sem limite de tempo, quem não aparecer atrasa a rodada até você intervir.
organise-rounds = Número de rodadas
organise-rounds-usual = Automático
organise-rounds-hint = Você pode mudar depois de ver quem veio.
organise-length = Partidas por confronto
organise-length-hint = Os dois lados se revezam para começar.
organise-advance = A próxima rodada começa
organise-advance-auto = Sozinha, após { $time }
organise-advance-at_once = Sozinha, na hora
organise-advance-host = Quando eu disser
organise-seeding = Ordem inicial
organise-seeding-rating = Por índice
organise-seeding-lot = Por sorteio
organise-openings = Aberturas sorteadas
organise-openings-hint = As partidas começam equilibradas, com algumas jogadas já feitas. Não valem índice.
organise-listed = Mostrar no salão
organise-listed-hint = Quem o vir lá pode entrar ou assistir.
organise-mine = Meus torneios
organise-empty = Nenhum ainda. Os que você organizar ou jogar ficam aqui.
organise-keep = Não perca seus torneios

direct-link = Link deste torneio
direct-length =
    { $count ->
        [1] { $count } partida por confronto
       *[other] { $count } partidas por confronto
    }
direct-called = Sua partida começou: { $name }
direct-done = Tabuleiros concluídos: { $done } de { $count }
direct-round_over = A rodada { $round } de { $rounds } terminou
direct-due = Próxima rodada em { $clock }
direct-cancelled = Este torneio foi cancelado
direct-hold-too_few = Você pode começar quando houver dois jogadores.
direct-hold-paused = Em pausa. Ninguém pode jogar, e os relógios estão parados.
direct-hold-real =
    { $count ->
        [1] Falta você anotar o resultado do tabuleiro { $boards }.
       *[other] Falta você anotar os resultados dos tabuleiros { $boards }.
    }
direct-hold-real-many =
    { $count ->
        [1] Falta você anotar { $count } resultado.
       *[other] Falta você anotar { $count } resultados.
    }
direct-hold-playing =
    { $count ->
        [1] O tabuleiro { $boards } ainda está em jogo.
       *[other] Os tabuleiros { $boards } ainda estão em jogo.
    }
direct-hold-playing-many =
    { $count ->
        [1] { $count } tabuleiro ainda está em jogo.
       *[other] { $count } tabuleiros ainda estão em jogo.
    }

direct-start-ask-swiss =
    { $count ->
        [1] Começar com { $count } jogador? Quem chegar depois fica sem a primeira rodada.
       *[other] Começar com { $count } jogadores? Quem chegar depois fica sem a primeira rodada.
    }
direct-start-ask-round_robin =
    { $count ->
        [1] Começar com { $count } jogador? Quem chegar depois precisa da sua permissão e aumenta o número de rodadas.
       *[other] Começar com { $count } jogadores? Quem chegar depois precisa da sua permissão e aumenta o número de rodadas.
    }
direct-start-ask-knockout =
    { $count ->
        [1] Começar com { $count } jogador? As chaves são montadas agora, e quem chegar depois só pode ocupar uma vaga que sobrar.
       *[other] Começar com { $count } jogadores? As chaves são montadas agora, e quem chegar depois só pode ocupar uma vaga que sobrar.
    }
direct-next = Começar rodada { $round }
direct-stalled =
    { $count ->
        [1] Não dá para montar a rodada { $round } enquanto { $names } estiver de fora.
       *[other] Não dá para montar a rodada { $round } enquanto { $names } estiverem de fora.
    }
direct-stalled-in = Incluir { $name }
direct-last = O torneio termina com esta rodada.
direct-last-undo = Continuar o torneio
direct-running = Ajustes
direct-rounds =
    { $count ->
        [1] Uma rodada.
       *[other] { $count } rodadas.
    }
direct-rounds-change = Mudar rodadas
direct-rounds-ask = Assim não sobra nenhuma rodada, e o torneio termina agora, de vez.
direct-advice = Sugestão para este número de jogadores: { $suggested }.
direct-advice-taken = Está bom para este número de jogadores.
direct-advance-auto = Cada rodada começa sozinha, após um intervalo de { $time }.
direct-advance-at_once = Cada rodada começa assim que a anterior termina.
direct-advance-host = Cada rodada espera o seu sinal.
direct-advance-to_auto = Não esperar
direct-advance-to_host = Esperar por mim
direct-door-locked = Quem chega espera até você deixar entrar.
direct-end-title = Encerrar o torneio mais cedo?
direct-end-finish = Encerrar após esta rodada
direct-end-between = A classificação após a rodada { $round } fica definitiva.
direct-end-void =
    { $count ->
        [1] Se encerrar agora, o único tabuleiro é cancelado. A rodada { $round } ainda não tem resultado, por isso não conta.
       *[other] Se encerrar agora, todos os { $count } tabuleiros são cancelados. A rodada { $round } ainda não tem resultado, por isso não conta.
    }
direct-end-uneven = Se encerrar agora, a rodada { $round } conta como está, o que é injusto com quem ainda está jogando.
direct-end-done =
    { $count ->
        [1] Um tabuleiro terminou e conta.
       *[other] { $count } tabuleiros terminaram e contam.
    }
direct-end-begun =
    { $count ->
        [1] Um tabuleiro é interrompido, e só contam as partidas dele que já terminaram.
       *[other] { $count } tabuleiros são interrompidos, e só contam as partidas deles que já terminaram.
    }
direct-end-off =
    { $count ->
        [1] Um tabuleiro é cancelado e não dá pontos.
       *[other] { $count } tabuleiros são cancelados e não dão pontos.
    }
direct-end-final = Depois de encerrar, não dá para desfazer.
direct-cancel = Cancelar o torneio
direct-cancel-ask = Cancelar o torneio? O código deixa de funcionar, e quem já se inscreveu teria de entrar em outro.

direct-boards = Tabuleiros
direct-round-current = { $name } (agora)
direct-round-back = Voltar à rodada atual
direct-round-choice = Rodada a mostrar
direct-find-board = Procurar tabuleiro por nome
direct-find-entrant = Procurar jogador
direct-not_found = Ninguém tem esse nome.
direct-all = Ver todos ({ $count })
direct-fewer = Ver menos
direct-pairing = { $first } contra { $second }
direct-own_board = Jogar
direct-unmoved = É a vez de { $name }, que ainda não jogou.
direct-stand_in =
    { $count ->
        [1] Um computador não joga num tabuleiro real. Abra uma partida aqui e deixe { $name } jogá-la, ou copie as jogadas de um lado para o outro. Depois anote o resultado.
       *[other] Um computador não joga num tabuleiro real. Abra { $count } partidas aqui, alternando quem começa. Deixe { $name } jogá-las, ou copie as jogadas de um lado para o outro. Depois anote o resultado.
    }
direct-stand_in-open =
    { $count ->
        [1] Abrir a partida em nova aba
       *[other] Abrir partida: { $name } começa
    }
direct-result-enter = Anotar resultado
direct-result-decide = Intervir
direct-result-correct = Corrigir
direct-result-stands = { $place }: o resultado é { $score }. Qualquer mudança fica anotada.
direct-result-won =
    { $count ->
        [1] { $name } venceu
       *[other] { $name } venceu por { $more }–{ $less }
    }
direct-result-draw =
    { $count ->
        [1] Empate
       *[other] Empate em { $more }–{ $less }
    }
direct-result-score =
    { $count ->
        [1] Resultado de { $count } partida
       *[other] Resultado de { $count } partidas
    }
direct-result-no_extra = Ou, se não houve partidas extras
direct-result-sure = Definir resultado
direct-result-ask-playing = Ainda estão jogando. Definir o resultado mesmo assim? A partida é cancelada, e não dá para retomá-la.
direct-result-ask-ended = Este tabuleiro acabou de receber um resultado. Trocar pelo seu?
direct-result-ask-knockout = Mudar quem avança? Se quem tinha vencido já começou uma partida da próxima rodada, ela é cancelada.
direct-absent = Não apareceu
direct-absent-both = Ninguém veio
direct-absent-ask = { $name } não apareceu? Então perde, e a partida é cancelada. Quem falta a duas rodadas sai do torneio.
direct-corrections = Últimas correções

direct-entrants = Jogadores
direct-empty = Envie o código ou o link. Os nomes aparecem aqui à medida que chegam.
direct-note-you = você
direct-note-computer = computador, nível { $level }
direct-note-real_board = tabuleiro real
direct-note-sits_out = de fora
direct-add = Incluir
direct-add-mixed = Um computador não joga num tabuleiro real. Se os dois se enfrentarem, você abre uma partida para eles neste aparelho e anota o resultado.
direct-add-done = Pronto
direct-added = { $name } entrou. Quem mais?
direct-bot = Inscrever programa
direct-bot-text = Execute isto onde o programa está, com o comando dele depois dos dois traços.
direct-add_computer = Incluir computador
direct-add_person = Incluir pessoa
direct-add_person-hint = Para quem está sem celular. A pessoa joga num tabuleiro real, e você anota os resultados.
direct-play = Jogar também
direct-play-hint = Esta página avisa quando a sua partida começar.
direct-sit_out = Tirar da próxima rodada
direct-sit_out-swiss = A pessoa não pontua nessa rodada e volta a jogar na seguinte.
direct-sit_out-round_robin = Esse confronto é jogado numa rodada extra.
direct-sit_in = Incluir na próxima rodada
direct-admit = Readmitir
direct-remove = Retirar
direct-remove-early = Remover
direct-remove-ask-playing = Retirar { $name }? Perde o confronto que está jogando. Você pode readmitir a pessoa nas rodadas seguintes.
direct-remove-ask-swiss = Retirar { $name }? Os resultados ficam, e a pessoa não joga nenhuma rodada até ser readmitida.
direct-remove-ask-round_robin = Retirar { $name }? Os resultados ficam, e a pessoa perde todos os outros confrontos até ser readmitida.
direct-remove-ask-knockout = Retirar { $name }? O outro lado avança.
direct-door = Na porta
direct-waiting =
    { $count ->
        [1] Alguém espera para entrar
       *[other] { $count } pessoas esperam para entrar
    }
direct-late-swiss = Quem chega depois joga a partir da próxima rodada, sem pontos pelas que já passaram.
direct-late-round_robin = Quem chega depois joga contra todos, o que aumenta o número de rodadas.
direct-late-knockout = Quem chega depois só pode ocupar a vaga de uma folga, durante a primeira rodada.
direct-returning = pede para voltar
direct-admit-all = Aceitar todos
direct-outside-admit = Aceitar
direct-outside-remove = Recusar
direct-kept_out = Fora do torneio ({ $count })
