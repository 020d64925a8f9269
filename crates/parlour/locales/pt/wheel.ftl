game-wheel = Gire, peça letras e resolva o enigma.
wheel-sample = B_A S_RTE
rules-wheel-toss_up = Na rodada relâmpago, as casas viram sozinhas. Buzine quando souber e depois dê a resposta.
rules-wheel-spin = Gire a roleta e peça uma consoante. Você ganha o valor da fatia para cada casa revelada e joga de novo.
rules-wheel-spin-letters = Gire a roleta e peça uma letra. Você ganha o valor da fatia para cada casa revelada e joga de novo.
rules-wheel-vowel = Uma vogal custa { $price } dos seus pontos nesta rodada.
rules-wheel-miss = Se a letra não estiver lá ou já tiver sido pedida, sua vez acaba. Se errar a resposta, também.
rules-wheel-bankrupt = A fatia “Perde tudo” leva seus pontos desta rodada, mas nunca os do cofre.
rules-wheel-solve = Resolva o enigma para guardar seus pontos no cofre. Vence quem tiver mais no cofre.
rules-wheel-bonus = Na rodada bônus, quem lidera escolhe algumas letras e dá palpites até o tempo acabar.
wheel-pack = Enigmas
wheel-packs-mine = Meus pacotes
wheel-packs-server = Neste servidor
wheel-packs-built_in = Do Parlour
wheel-import = Traga seus enigmas
wheel-shuffled = Embaralhados
wheel-rounds = Rodadas
wheel-rounds-limited =
    { $count ->
        [1] Este pacote tem enigmas para uma rodada.
       *[other] Este pacote tem enigmas para { $count } rodadas.
    }
wheel-show_used = Mostrar as letras já pedidas
wheel-party = Regras de festa: rodada relâmpago no início, bônus no fim
wheel-with_toss_up = Abrir com rodada relâmpago
wheel-with_bonus = Fechar com rodada bônus
wheel-segment-toss_up = Relâmpago
wheel-segment-tie_break = Desempate
wheel-segment-bonus = Rodada bônus
wheel-segment-round = Rodada { $round } de { $rounds }
wheel-board = Enigma: { $words }
wheel-board-empty = O enigma ainda não está no painel
wheel-blank = em branco
wheel-bankrupt = Perde tudo
wheel-lose_turn = Passa a vez
wheel-bank = cofre { $points }
wheel-out = desistiu
wheel-taken_out = fora do jogo
wheel-banked = total
wheel-is_locked_out = fora da rodada
wheel-given = De brinde: { $letters }
wheel-picks = Escolhidas: { $letters }
wheel-final_value = Cada consoante vale { $points }.
wheel-final_value-letters = Cada letra vale { $points }.
wheel-used = Pedidas: { $letters }

wheel-do-spin = Girar
wheel-do-buy = Comprar vogal ({ $price })
wheel-do-free = Pedir vogal grátis
wheel-do-solve = Resolver
wheel-do-buzz = Buzinar!
wheel-do-buzz_for = Buzinar por { $name }
wheel-do-pass = Passar
wheel-do-continue-round = Próxima rodada
wheel-do-continue-tie_break = Ir para o desempate
wheel-do-continue-bonus = Ir para a rodada bônus
wheel-do-continue-null = Ver os vencedores
wheel-do-give_up = Largar enigma
wheel-do-give_up-ask = Largar este enigma? Se os outros aceitarem, ninguém guarda no cofre os pontos ganhos nele até agora.
wheel-do-agree = Sim, largar
wheel-do-play_on = Não, continuar
wheel-do-back = Voltar
wheel-consonants = Consoantes
wheel-consonants-letters = Letras
wheel-letters = Letras
wheel-vowels = Vogais
wheel-answer = Sua resposta
wheel-answer-kept = Você não pode responder agora. O que escrever fica guardado.
wheel-submit = É a minha resposta

wheel-prompt-spin-buy-solve = Sua vez: gire, compre uma vogal ou resolva
wheel-prompt-spin-buy-solve-named = Vez de { $name }: gire, compre uma vogal ou resolva
wheel-prompt-spin-solve = Sua vez: gire ou resolva
wheel-prompt-spin-solve-named = Vez de { $name }: gire ou resolva
wheel-prompt-buy-solve = Sua vez: compre uma vogal ou resolva
wheel-prompt-buy-solve-named = Vez de { $name }: compre uma vogal ou resolva
wheel-prompt-solve = Sua vez: resolva
wheel-prompt-solve-named = Vez de { $name }: resolva
wheel-prompt-calling = Sua vez: peça uma consoante, valendo { $points }
wheel-prompt-calling-named = Vez de { $name }: peça uma consoante, valendo { $points }
wheel-prompt-calling-letters = Sua vez: peça uma letra, valendo { $points }
wheel-prompt-calling-letters-named = Vez de { $name }: peça uma letra, valendo { $points }
wheel-prompt-giving_up = Sua vez: largar este enigma?
wheel-prompt-giving_up-named = Vez de { $name }: largar este enigma?
wheel-prompt-buzzed = Sua vez: dê a resposta
wheel-prompt-buzzed-named = Vez de { $name }: dê a resposta
wheel-prompt-final_letter = Sua vez: peça qualquer letra
wheel-prompt-final_letter-named = Vez de { $name }: peça qualquer letra
wheel-prompt-final_solve = Sua vez: resolva ou passe
wheel-prompt-final_solve-named = Vez de { $name }: resolva ou passe
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Sua vez: escolha mais uma consoante
       *[other] Sua vez: escolha { $count } consoantes
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] Vez de { $name }: escolha mais uma consoante
       *[other] Vez de { $name }: escolha { $count } consoantes
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Sua vez: escolha mais uma letra
       *[other] Sua vez: escolha { $count } letras
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] Vez de { $name }: escolha mais uma letra
       *[other] Vez de { $name }: escolha { $count } letras
    }
wheel-prompt-bonus_vowel = Sua vez: escolha uma vogal
wheel-prompt-bonus_vowel-named = Vez de { $name }: escolha uma vogal
wheel-prompt-bonus_solving = Sua vez: continue tentando!
wheel-prompt-bonus_solving-named = Vez de { $name }: continue tentando!
wheel-over-round = Fim da rodada { $round }
wheel-over-toss_up = Fim da rodada relâmpago
wheel-over-tie_break = Fim do desempate
wheel-over-bonus = Fim da rodada bônus
wheel-now-toss_up = Buzine quando souber!
wheel-now-out = Você está fora do jogo, mas pode assistir.
wheel-now-locked_out = Você está fora desta rodada
wheel-now-buzzed = { $name } buzinou primeiro
wheel-now-bonus_choosing = { $name } escolhe as letras
wheel-now-bonus_solving = { $name } contra o relógio

wheel-round_began = Rodada { $round }. { $name } começa.
wheel-spun = { $name } girou: { $wedge }.
wheel-called = { $name } encontrou { $count } × { $letter } e ganhou { $points }.
wheel-called-none = { $name } pediu { $letter }. Não tem.
wheel-called-repeat = { $name } pediu { $letter } de novo.
wheel-bought = { $name } comprou { $letter } e encontrou { $count }.
wheel-bought-none = { $name } comprou { $letter }. Não tem.
wheel-bought-repeat = { $name } comprou { $letter } de novo.
wheel-went_bankrupt = Isso custou { $lost }.
wheel-no_vowels_left = Não há mais vogais.
wheel-no_consonants_left = Não há mais consoantes.
wheel-no_consonants_left-letters = Não há mais letras.
wheel-wrong_solve = { $name } errou a resposta.
wheel-timed_out = { $name } ficou sem tempo.
wheel-solved = { $name } resolveu e guarda { $points } no cofre: { $answer }
wheel-give_up_offered = { $name } quer largar este enigma.
wheel-give_up_agreed = { $name } aceita.
wheel-give_up_declined = { $name } quer continuar.
wheel-toss_up_began = Rodada relâmpago. As casas viram uma a uma.
wheel-buzzed = { $name } buzinou.
wheel-locked_out = { $name } está fora desta rodada.
wheel-final_spin = Giro final: { $points }.
wheel-bonus_began = { $name } joga a rodada bônus.
wheel-picked = { $name } escolheu { $letter }.
wheel-picks_shown =
    { $count ->
        [1] As letras escolhidas revelam uma casa.
       *[other] As letras escolhidas revelam { $count } casas.
    }
wheel-picks_shown-none = As letras escolhidas não revelam nenhuma casa.
wheel-turn_skipped = { $name } perde a vez.
wheel-puzzle_replaced = Aqui vai outro enigma.
wheel-round_scores_cleared = Os pontos desta rodada voltam a zero.
wheel-score_set = O anfitrião corrigiu os pontos de { $name }.
wheel-undone = O anfitrião voltou um passo.
wheel-given_up = Era: { $answer }
