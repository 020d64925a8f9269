game-solo-puzzle = Só você e o painel. Resolva com poucas letras.
solo-sample = V_CÊ É C_PAZ
rules-solo-worth = Descubra as palavras escondidas e escreva-as para ganhar o que o enigma vale.
rules-solo-letters = Peça qualquer letra para ajudar. Se ela estiver lá, custa { $found }; se não estiver, custa { $absent }.
rules-solo-wrong = Uma resposta errada custa { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [1] Uma letra que não está lá, ou uma resposta errada, tira seu único coração. Se ficar sem nenhum, ou se passar, o enigma não dá pontos.
       *[other] Uma letra que não está lá, ou uma resposta errada, tira um dos seus { $count } corações. Se ficar sem nenhum, ou se passar, o enigma não dá pontos.
    }
rules-solo-strict = Os acentos contam: escreva todos direitinho.
solo-rounds = Quantos
solo-strict = Os acentos contam

solo-round = Enigma { $round } de { $rounds }
solo-tally = Acertos: { $solved } de { $rounds }
solo-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
solo-in_all =
    { $count ->
        [1] { $figure } ponto no total
       *[other] { $figure } pontos no total
    }
solo-worth = Vale
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] Resta um coração
       *[other] Restam { $count } corações
    }
solo-costs = Difícil? Uma letra custa { $found }, ou { $absent } se não estiver lá.
solo-full = Todas as casas viraram. Agora escreva a resposta.
solo-keyboard = Tecle uma letra para pedi-la. Tecle Enter para escrever a resposta.
solo-key-found = { $letter }, encontrada
solo-key-absent = { $letter }, não tem
solo-accents = Letras com acento
solo-answer-strict = Com acentos
solo-answer-tried = Você já tentou essa resposta.
solo-answer-wrong = Não é bem isso. Custou { $cost }.
solo-answer-wrong-strict = Não é bem isso. Custou { $cost }. Os acentos contam!
solo-answers = As respostas
solo-tried = Seus palpites errados: { $texts }

solo-do-letters = Pedir uma letra
solo-do-pass-ask = Passar este enigma? Ele não dá pontos, e você não pode voltar a ele.
solo-do-continue-round_over = Próximo enigma
solo-do-continue-over = Ver meu resultado

solo-mark-solved = Enigma { $round }: resolvido
solo-mark-failed = Enigma { $round }: não resolvido
solo-mark-passed = Enigma { $round }: pulado
solo-mark-unplayed = Enigma { $round }: não jogado
solo-verdict-solved = Acertou!
solo-verdict-flawless = Acertou, sem nenhum erro!
solo-verdict-failed = Sem corações
solo-verdict-late = Acabou o tempo
solo-verdict-stopped = Não resolvido
solo-verdict-passed = Você pulou
solo-verdict-unplayed = Este ficou para trás

solo-round_began = Enigma { $round }.
solo-called = { $count } × { $letter }. Custou { $cost }.
solo-called-none = Não tem { $letter }. Custou { $cost }.
solo-wrong_solve = Não é “{ $text }”. Custou { $cost }.
solo-wrong_solve-private = Resposta errada. Custou { $cost }.
solo-round_ended-solved =
    { $points ->
        [1] Resolvido, valendo { $points } ponto.
       *[other] Resolvido, valendo { $points } pontos.
    }
solo-round_ended-failed = Não resolvido.
solo-round_ended-passed = Pulado.
solo-round_ended-unplayed = Não jogado.
solo-answer_shown = A resposta: { $answer }
