replay-moves = Jogadas
replay-start = Início
replay-first = Primeira jogada
replay-back = Voltar
replay-forward = Avançar
replay-last = Última jogada
replay-play = Reproduzir jogadas
replay-pause = Pausar

replay-title = Reprise: { $game }
replay-match = Voltar à partida
replay-opening = Abertura
replay-tournament = Voltar ao torneio
replay-cross_table = Tabela cruzada
replay-download-sgf = Baixar em SGF
replay-download-txt = Baixar as colunas

replay-review-waiting = Procurando erros…
replay-review-flawless = Ninguém errou.
replay-review-none = Não foi possível provar nenhum erro.
replay-review-some =
    { $count ->
        [1] Um erro provado.
       *[other] { $count } erros provados.
    }
replay-review-doubts =
    { $count ->
        [1] O computador acha uma jogada duvidosa.
       *[other] O computador acha { $count } jogadas duvidosas.
    }
replay-review-slips =
    { $count ->
        [1] Um deslize apressou a derrota.
       *[other] { $count } deslizes apressaram a derrota.
    }
replay-review-failed = O computador não conseguiu procurar erros.
replay-mistake = Próximo erro
replay-turning_point = Momento decisivo

graph-label = Chances ao longo da partida
graph-key = Quanto mais alto, melhor para { $name }.
graph-at = Jogada { $number }. { $outlook }
graph-at-start = Início. { $outlook }

lesson-proved = Provado
lesson-opinion = Opinião
lesson-mistake = Erro
lesson-doubt = Duvidosa
lesson-slip = Deslize
lesson-threw-loss = Esta jogada facilitou a vitória do outro lado.
lesson-threw-win = Esta jogada desperdiçou uma vitória.
lesson-threw-draw = Esta jogada desperdiçou um empate.
lesson-threw-opinion = O computador acha que foi um erro.
lesson-better-win = Era melhor jogar na { $cell }, que leva à vitória.
lesson-better-loss = Era melhor jogar na { $cell }, para resistir mais tempo.
lesson-better-draw = Era melhor jogar na { $cell }, que segura o empate.
lesson-better-open = O computador jogaria na { $cell }.
lesson-show-better = Ver a melhor jogada
lesson-show-win = Ver o caminho da vitória
lesson-show-punishment = Ver como { $name } vence
lesson-show-draw = Ver a melhor sequência
lesson-show-opinion = Ver o que poderia vir

outlook-waiting = O computador ainda não analisou esta posição.
outlook-taken_back = Esta jogada foi desfeita, por isso não é avaliada.
outlook-won = { $name } venceu.
outlook-drawn = Terminou em empate.
outlook-win = { $name } pode vencer, não importa o que { $other } faça.
outlook-draw = Com as melhores jogadas, dá empate.
outlook-ahead = O computador acha que { $name } está na frente, com cerca de { $percent }% de chance.
outlook-even = O computador acha que as chances são parecidas.

reason-missed_win = Deixou escapar a vitória em uma jogada.
reason-missed_win-how = { $name } podia ter vencido na hora, na { $cell }.
reason-missed_block = Não bloqueou uma linha.
reason-missed_block-how = { $other } estava prestes a vencer na { $cell }, e agora pode.
reason-gave_support = Serviu de degrau para uma casa vencedora.
reason-gave_support-how = { $other } pode soltar uma ficha em cima desta e vencer.
reason-allowed_win = Deixou o outro lado vencer em uma jogada.
reason-allowed_win-how = { $other } pode vencer na hora, na { $cell }.
reason-allowed_fork = Deu ao outro lado duas maneiras de vencer.
reason-allowed_fork-how = { $other } pode jogar na { $cell } e depois vencer na { $one } ou na { $two }.
reason-allowed_fork-stacked = { $other } pode jogar na { $cell }. Então { $name } tem de bloquear na { $one }, e { $other } vence logo acima.
reason-missed_fork = Perdeu a chance de criar duas maneiras de vencer.
reason-missed_fork-how = Depois de jogar na { $cell }, { $name } podia ter vencido na { $one } ou na { $two }.
reason-missed_fork-stacked = Com uma jogada na { $cell }, { $other } teria de bloquear na { $one }, e { $name } venceria logo acima.
reason-allowed_threats = Caiu numa armadilha.
reason-allowed_threats-how = { $other } pode começar na { $cell }. { $name } tem de bloquear sem parar, até { $other } ter duas maneiras de vencer.
reason-missed_threats = Perdeu a chance de montar uma armadilha.
reason-missed_threats-how = Com uma jogada na { $cell }, { $other } tem de bloquear sem parar, até { $name } ter duas maneiras de vencer.
reason-spoiled_threat = Entregou uma casa vencedora.
reason-spoiled_threat-how = A casa em cima desta ficha daria uma linha a { $name }. Agora { $other } pode ocupá-la.
reason-allowed_forced_win = Deu ao outro lado uma vitória certa.
reason-allowed_forced_win-how = { $other } pode começar na { $cell } e vencer, não importa o que { $name } faça.
reason-missed_forced_win = Deixou escapar uma vitória certa.
reason-missed_forced_win-how = Jogando na { $cell }, { $name } podia vencer, não importa o que { $other } fizesse.
reason-ending-two_ways =
    { $turns ->
        [1] Com as melhores jogadas, { $winner } consegue duas maneiras de vencer e vence em { $turns } jogada.
       *[other] Com as melhores jogadas, { $winner } consegue duas maneiras de vencer e vence em { $turns } jogadas.
    }
reason-ending-no_safe_move =
    { $turns ->
        [1] Com as melhores jogadas, { $loser } fica sem jogadas seguras, e { $winner } vence em { $turns } jogada.
       *[other] Com as melhores jogadas, { $loser } fica sem jogadas seguras, e { $winner } vence em { $turns } jogadas.
    }

line-start = E se…
line-better = E se, em vez disso, { $name } jogar na { $cell }?
line-first = E se { $name } jogar na { $cell }?
line-next = Depois, { $name } joga na { $cell }.
line-won = Isso dá a vitória.
line-drawn = Isso dá empate.
line-progress = Passo { $at } de { $count }. Estas jogadas são do computador, não da partida.
line-leave = Voltar às jogadas reais

replay-branch = Jogar a partir daqui
branch-start = Começar
branch-before = Antes do erro
branch-before-opinion = Antes desta jogada
branch-after = Depois
branch-side = Seu lado
branch-as = Jogar como { $name }
