watch-round = Rodada { $round }
watch-round-short = R{ $round }
watch-round-quarter = Quartas de final
watch-round-semi = Semifinais
watch-round-final = Final
watch-place = { $round }, tabuleiro { $board }
watch-pairings = Quem enfrenta quem
watch-board = Tabuleiro { $board }
watch-board-playing = em jogo
watch-board-real_board = em tabuleiro real
watch-board-stopped = não terminou
watch-bye-swiss = tem folga
watch-bye-knockout = tem folga
watch-bye-round_robin = descansa
watch-match_of = partida { $number } de { $length }
watch-forfeited-illegal_move = W.O.: jogada ilegal
watch-forfeited-crashed = W.O.: programa falhou
watch-forfeited-timeout = W.O.: demorou demais
watch-forfeit =
    { $count ->
        [1] por W.O.
       *[other] ninguém jogou
    }
watch-extra = partidas extras após empate
watch-by_lot = decidido por sorteio
watch-corrected = corrigido
watch-entered = anotado pelo anfitrião
watch-winner = (venceu)

watch-way-live = Assistir
watch-way-replay = Rever
watch-way-matches = Partidas
watch-way-label = { $way }: tabuleiro { $board }
watch-loading = Procurando as partidas…
watch-match = Partida { $number }
watch-match-extra = Partida extra { $number }
watch-matches-hint = Escolha uma partida para ver. Os pontos de { $name } vêm primeiro.

watch-column-place = Pos.
watch-column-name = Nome
watch-column-points = Pontos
watch-column-record = Vit., emp., der.
watch-column-reach = Até onde
watch-reach-in = Na disputa
watch-reach-out =
    { $stage ->
        [final] Perdeu na final
        [semi] Perdeu nas semifinais
        [quarter] Perdeu nas quartas de final
       *[other] Perdeu na rodada { $round }
    }
watch-reach-champion = 1º lugar
watch-reach-unbeaten = Na disputa até o fim
watch-record-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
watch-record-draws =
    { $count ->
        [1] { $count } empate
       *[other] { $count } empates
    }
watch-record-losses =
    { $count ->
        [1] { $count } derrota
       *[other] { $count } derrotas
    }
watch-record-byes =
    { $count ->
        [1] { $count } folga
       *[other] { $count } folgas
    }
watch-kind-computer = nível { $level }
watch-kind-real_board = tabuleiro real
watch-sits_out = fora da próxima
watch-ties =
    { $count ->
        [1] Desempate: { $first }
        [2] Desempates: { $first }, depois { $second }
       *[other] Desempates: { $first }, depois { $second }, depois { $third }
    }
watch-tie-own = O seu é { $value }.
tie-buchholz_cut_1-means = { $term }: os pontos de todos os seus adversários, menos uma rodada: uma que você não jogou ou, se não houver, a de menor valor.
tie-buchholz-means = { $term }: os pontos de todos os seus adversários.
tie-sonneborn_berger-means = { $term }: os pontos de cada adversário, vezes os pontos que você fez contra ele.
tie-direct-means = { $term }: os pontos que você fez contra quem tem a mesma pontuação que você, se todos já se enfrentaram.
watch-counting = Como se decidem as posições
watch-counting-swiss-1 = A vitória (+) vale 1 ponto, o empate (=) vale ½ e a derrota (−) vale 0. Com pontos iguais, decidem estes critérios, nesta ordem. Se nenhum decidir, a posição é dividida.
watch-counting-swiss-2 = Uma folga vale uma vitória. Quem não aparece perde por W.O., e o adversário vence. Quem falta a duas rodadas sai do torneio. Ficar de fora de uma rodada não dá pontos.
watch-counting-swiss-3 = Nos desempates, uma rodada que você não jogou conta como se fosse contra alguém com os mesmos pontos que você, e as rodadas que um adversário deixou de jogar no fim contam como empates para ele.
watch-counting-round_robin-1 = A vitória (+) vale 1 ponto, o empate (=) vale ½ e a derrota (−) vale 0. Com pontos iguais, decidem estes critérios, nesta ordem. Se nenhum decidir, a posição é dividida.
watch-counting-round_robin-2 = Com número ímpar de jogadores, cada um descansa uma rodada, que não dá pontos. Quem não aparece perde por W.O., e isso conta como confronto jogado. Quem falta a duas rodadas sai do torneio.
watch-counting-knockout-1 = Quanto mais longe você chegar, melhor a sua posição, sejam quais forem os pontos. Quem sai na mesma rodada divide a posição.
watch-counting-knockout-2 = Um confronto empatado tem duas partidas extras e, depois, é decidido por sorteio. Uma folga leva à rodada seguinte e não dá pontos. Quem não aparece perde por W.O.

watch-title = Resultados: { $name }
watch-back = Voltar ao torneio
watch-own-page = Voltar à sua página
watch-own-match = Sua partida começou
watch-results = Resultados
watch-print = Imprimir
watch-csv-standings = Classificação (CSV)
watch-csv-pairings = Confrontos (CSV)
watch-unstarted = Os resultados aparecem aqui quando a primeira rodada começar.
watch-bracket = Chaves
watch-cell = Rodada { $round }, { $name } contra { $other }
watch-cell-alone = Rodada { $round }, { $name }
watch-cell-missed = Rodada { $round }, { $name }, sem partida
watch-mark-bye = folga
watch-mark-forfeit = F
watch-key-swiss = Cada rodada mostra o número do adversário e os pontos feitos contra ele.
watch-key-round_robin = Cada linha mostra os pontos feitos contra cada adversário, pelo número dele.
watch-key-knockout = Cada confronto leva às suas reprises.
watch-key-1 = Cada resultado leva à sua reprise.
watch-key-2 = × começou, ○ jogou depois, F falta (W.O.), * corrigido, … em jogo, – não jogado.
watch-corrections = Correções
watch-correction = { $name } contra { $other }: o anfitrião mudou de { $from } para { $to }.

watch-wall = Tabuleiros desta rodada
watch-lead-none = Quem vai assumir a liderança?
watch-level =
    { $score ->
        [0.5] e mais { $count } com { $points } ponto
        [1] e mais { $count } com { $points } ponto
        [1.5] e mais { $count } com { $points } ponto
       *[other] e mais { $count } com { $points } pontos
    }
watch-section = Parte { $section } de { $sections }
watch-next = A seguir: { $round }
watch-in_play =
    { $count ->
        [1] Um tabuleiro ainda está em jogo.
       *[other] { $count } de { $all } tabuleiros estão em jogo.
    }
watch-in_play-all =
    { $count ->
        [1] O único tabuleiro está em jogo.
       *[other] Todos os { $count } tabuleiros estão em jogo.
    }
watch-in_play-both = Os dois tabuleiros estão em jogo.
watch-rests-swiss = Folga para { $names }.
watch-rests-round_robin =
    { $count ->
        [1] { $names } descansa nesta rodada.
       *[other] { $names } descansam nesta rodada.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } tem folga.
       *[other] { $names } têm folga.
    }
watch-rests-many =
    { $count ->
        [1] { $count } jogador tem folga.
       *[other] { $count } jogadores têm folga.
    }
watch-lot-news = { $name } e { $other } empataram, e { $name } venceu no sorteio.
watch-lot-many =
    { $count ->
        [1] { $count } confronto empatado foi decidido por sorteio.
       *[other] { $count } confrontos empatados foram decididos por sorteio.
    }
watch-crowded =
    { $count ->
        [1] Mais uma pessoa divide o { $place }º lugar.
       *[other] Mais { $count } pessoas dividem o { $place }º lugar.
    }
watch-by_tie_break = Entre quem tinha os mesmos pontos, valeram os critérios de desempate.
watch-no_results = Terminou antes de alguém pontuar
