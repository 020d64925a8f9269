tournament-loading = Procurando o torneio…
tournament-gone = Este torneio não existe mais
tournament-gone-text = O link pode estar incompleto, ou o torneio pode ter expirado.
tournament-round = Rodada { $round } de { $rounds }
tournament-paused = Em pausa
tournament-last_round = Esta é a última rodada
tournament-standings = Classificação
tournament-cross_table = Tabela cruzada
tournament-ending-completed = Todas as rodadas foram jogadas.
tournament-ending-no_pairing = Terminou mais cedo, pois não dava para montar outra rodada sem repetir um confronto.
tournament-ending-too_few = Terminou mais cedo, pois restaram menos de dois jogadores.
tournament-ending-host = O anfitrião o encerrou mais cedo.
tournament-ending-operator = Quem administra este servidor o encerrou mais cedo.
tournament-ending-idle = Terminou porque ficou muito tempo parado.
tournament-entrant-waiting = esperando para entrar
tournament-entrant-left = saiu
tournament-entrant-absent = fora: faltou a duas rodadas
tournament-entrant-removed = fora: decisão do anfitrião

entrant-about-round_robin = Todos jogam contra todos.
entrant-about-swiss = Todos jogam todas as rodadas, contra alguém com mais ou menos os mesmos pontos. Ninguém é eliminado.
entrant-about-knockout = Quem vence cada confronto avança, até restar só um.
entrant-join-ask = Pedir para entrar
entrant-join-again = Entrar de novo
entrant-join-back = Pedir para voltar
entrant-join-late = Já começou, mas você ainda pode entrar.
entrant-join-late-next = Já começou, mas você ainda pode entrar. Você joga a partir da próxima rodada.
entrant-join-locked = Agora é o anfitrião que decide quem entra. Enquanto isso, você pode assistir.
entrant-join-host = É você quem organiza, e também pode jogar.
entrant-no_room = O torneio está cheio, e ninguém mais pode entrar.
entrant-no_room-knockout = O mata-mata já começou e não tem vagas, então ninguém mais pode entrar.
entrant-namesake = Já há alguém aqui com o nome { $wanted }, por isso você é { $name }. Se { $wanted } é você em outro aparelho, avise o anfitrião, para ninguém ficar esperando o aparelho antigo.
entrant-watching = Você está assistindo
entrant-rename = Mudar meu nome
entrant-here =
    { $count ->
        [1] Há uma pessoa aqui
       *[other] Há { $count } pessoas aqui
    }
entrant-bracket = Ver as chaves
entrant-screen = Telão
entrant-place =
    { $score ->
        [0.5] Você está em { $place }º lugar entre { $count }, com { $points } ponto.
        [1] Você está em { $place }º lugar entre { $count }, com { $points } ponto.
        [1.5] Você está em { $place }º lugar entre { $count }, com { $points } ponto.
       *[other] Você está em { $place }º lugar entre { $count }, com { $points } pontos.
    }
entrant-place-shared =
    { $score ->
        [0.5] Você divide o { $place }º lugar entre { $count }, com { $points } ponto.
        [1] Você divide o { $place }º lugar entre { $count }, com { $points } ponto.
        [1.5] Você divide o { $place }º lugar entre { $count }, com { $points } ponto.
       *[other] Você divide o { $place }º lugar entre { $count }, com { $points } pontos.
    }
entrant-finished = Você ficou em { $place }º lugar entre { $count }
entrant-finished-shared = Você dividiu o { $place }º lugar entre { $count }
entrant-champion = Você venceu o torneio!
entrant-scored =
    { $score ->
        [0.5] Você fez { $points } ponto.
        [1] Você fez { $points } ponto.
        [1.5] Você fez { $points } ponto.
       *[other] Você fez { $points } pontos.
    }
entrant-over = O torneio terminou
entrant-cancelled = O torneio foi cancelado

entrant-in-text = Deixe esta página aberta. Seu tabuleiro aparece aqui quando o anfitrião começar.
entrant-waiting = Esperando o anfitrião deixar você entrar
entrant-waiting-text = Deixe esta página aberta. Ela muda assim que isso acontecer.
entrant-left = Você saiu do torneio
entrant-absent = Você ficou fora do torneio
entrant-absent-text = Você faltou a duas rodadas. Seus resultados ficam, e o anfitrião pode deixar você voltar.
entrant-back_in = Você está de volta!
entrant-removed = O anfitrião retirou você
entrant-removed-text = Você ainda pode assistir. Se foi engano, avise o anfitrião.
entrant-unpaired = Você não tem partida nesta rodada
entrant-unpaired-next = Você joga a partir da próxima rodada.
entrant-bye-swiss = Você tem folga
entrant-bye-swiss-text = O número de jogadores é ímpar. Sua folga vale uma vitória.
entrant-bye-round_robin = Você descansa nesta rodada
entrant-bye-round_robin-text = Todos descansam, um de cada vez. O descanso não dá pontos.
entrant-bye-knockout = Você tem folga
entrant-bye-knockout-text = Você passa direto para a próxima rodada.
entrant-real_board = Enfrente { $name } num tabuleiro real
entrant-real_board-text = Depois, diga o resultado ao anfitrião.
entrant-real_board-length =
    { $count ->
        [1] Joguem { $count } partida, alternando quem começa.
       *[other] Joguem { $count } partidas, alternando quem começa.
    }
entrant-real_board-first = É o tabuleiro { $board }, e você começa.
entrant-real_board-second = É o tabuleiro { $board }, e { $name } começa.
entrant-playing = Você está jogando contra { $name }
entrant-playing-text = Sua próxima partida aparece aqui num instante.
entrant-won = Você venceu { $name }
entrant-drew = Você empatou com { $name }
entrant-lost = Você perdeu para { $name }
entrant-won-by_lot = Você venceu no sorteio
entrant-lost-by_lot = { $name } venceu no sorteio
entrant-by_lot = O empate entre você e { $name } continuou após as partidas extras, por isso houve sorteio.
entrant-extra = Deu empate, então duas partidas extras decidem quem vence. Se o empate continuar, haverá sorteio.
entrant-won-absent = { $name } não jogou, então você venceu
entrant-missed = Você não jogou esta rodada
entrant-entered = O anfitrião anotou este resultado.
entrant-corrected = O anfitrião corrigiu este resultado.
entrant-through =
    { $stage ->
        [final] Você passou para a final.
        [semi] Você passou para as semifinais.
        [quarter] Você passou para as quartas de final.
       *[other] Você passou para a rodada { $round }.
    }
entrant-out = Você está fora do mata-mata
entrant-out-text = Você está fora do mata-mata, mas pode ficar para assistir.
entrant-out-when =
    { $stage ->
        [final] Você perdeu na final.
        [semi] Você perdeu nas semifinais.
        [quarter] Você perdeu nas quartas de final.
       *[other] Você perdeu na rodada { $round }.
    }
entrant-out-later = Você pode ficar para assistir.
entrant-sits_out = O anfitrião deixou você de fora da próxima rodada.
entrant-score = Resultado: { $own }–{ $other }

entrant-next-paused = O anfitrião pausou o torneio. Os relógios estão parados.
entrant-next-at = { $round } em { $clock }
entrant-next-host =
    { $stage ->
        [final] Esperando o anfitrião começar a final.
        [semi] Esperando o anfitrião começar as semifinais.
        [quarter] Esperando o anfitrião começar as quartas de final.
       *[other] Esperando o anfitrião começar a rodada { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] Um tabuleiro ainda está em jogo.
       *[other] { $count } tabuleiros ainda estão em jogo.
    }
entrant-next-stay = Seu tabuleiro aparece aqui sozinho, mesmo que você esteja assistindo a outro.

entrant-begins = { $round }: você enfrenta { $name }.
entrant-match = Partida { $number } de { $length }
entrant-so_far-ahead = Você está na frente: { $own }–{ $other }
entrant-so_far-level = Empate em { $own }–{ $other }
entrant-so_far-behind = Você está atrás: { $own }–{ $other }
entrant-last = Sua última partida: { $result }
entrant-next_match = A próxima partida começa num instante.
entrant-back = Voltar à classificação

entrant-leave-ask-early = Sair do torneio? Seu nome sai da lista.
entrant-leave-ask-waiting = Sair do torneio? Seu pedido para entrar é retirado.
entrant-leave-ask-between = Sair do torneio? Você não joga mais nenhuma rodada. Seus resultados até agora ficam.
entrant-leave-ask-playing = Sair do torneio? Você perde o que falta jogar contra { $name } e não joga mais nenhuma rodada.
entrant-leave-ask-knockout = Sair do torneio? Você perde sua vaga no mata-mata.
