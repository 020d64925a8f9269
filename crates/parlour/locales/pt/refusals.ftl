problem-internal = Algo deu errado no servidor.
problem-database_unavailable = O servidor está ocupado. Tente de novo daqui a pouco.
problem-database_damaged = As partidas salvas no servidor estão danificadas. Avise quem o administra.
problem-disk_full = O servidor não consegue salvar nada agora. Avise quem o administra.
problem-server_full = O servidor está cheio. Tente de novo daqui a pouco.
problem-crowded = O servidor está ocupado. Tente de novo daqui a pouco.
problem-contended = Muita gente fez isso ao mesmo tempo. Tente de novo.
problem-too_often = Foram muitas tentativas seguidas. Espere um minuto e tente de novo.
problem-too_much_at_once = O servidor ainda está cuidando do seu pedido. Espere um pouco.
problem-too_many_connections = Há páginas demais do Parlour abertas. Feche algumas e tente de novo.
problem-incomplete_body = A conexão está muito lenta ou caiu. Tente de novo.
problem-body_too_large = É muita coisa para enviar de uma vez. Tente em partes menores.
problem-unknown_route = Não há nada aqui. Confira o link.

problem-wrong_method = Não funcionou. Recarregue a página e tente de novo.
problem-needs_websocket = As atualizações ao vivo não passam nesta rede.
problem-malformed_query = Não funcionou. Recarregue a página e tente de novo.
problem-malformed_body = Não funcionou. Confira o que você escreveu ou recarregue a página.
problem-malformed_action = Não funcionou. Confira o que você escreveu ou recarregue a página.
problem-invalid_key = Não funcionou. Recarregue a página e tente de novo.
problem-key_reused = Não funcionou. Recarregue a página e tente de novo.
problem-too_many_boards = Não foi possível mostrar os enigmas. Recarregue a página.

problem-invalid_name-blank_name = Escreva um nome primeiro.
problem-invalid_name-long_name =
    { $max ->
        [1] Um nome tem no máximo { $max } caractere.
       *[other] Um nome tem no máximo { $max } caracteres.
    }
problem-invalid_name-control_in_name = Esse nome tem um caractere invisível. Escreva de novo.
problem-invalid_name-dots = Um nome não pode ter só pontos.
problem-name_taken = Esse nome já está em uso. Tente outro.
problem-name_fixed = O nome de uma conta não muda. Você pode mudar seu nome de exibição.
problem-no_token = Sua sessão terminou. Recarregue a página e entre de novo.
problem-dead_token = Sua sessão terminou. Recarregue a página e entre de novo.
problem-player_deleted = Este perfil foi apagado. Recarregue a página para recomeçar.
problem-foreign_origin = O Parlour não funciona neste endereço. Abra o link dele.
problem-wrong_credentials = O nome ou a senha não confere.
problem-wrong_password = Essa não é a sua senha.
problem-needs_password = Escreva sua senha primeiro.
problem-password_length =
    { $max ->
        [1] Uma senha tem de { $min } a { $max } caractere.
       *[other] Uma senha tem de { $min } a { $max } caracteres.
    }
problem-banned = Este perfil foi banido deste servidor.
problem-no_sign_up = Este servidor não aceita novas contas. Fale com quem o administra.
problem-needs_account = Para isso é preciso ter uma conta. Crie a sua primeiro.
problem-guests_only = Você tem uma conta, então entre com a sua senha.
problem-unknown_player = Nenhuma conta tem esse nome. Para jogar com visitantes, mande um link.
problem-untranslated_language = O Parlour ainda não fala esse idioma.
problem-too_many_tokens =
    { $max ->
        [1] Você chegou ao limite de { $max } chave. Revogue uma primeiro.
       *[other] Você chegou ao limite de { $max } chaves. Revogue uma primeiro.
    }
problem-unknown_token = Essa chave não existe mais.
problem-dead_link = Este link expirou ou já foi usado.

problem-operator_only = Só quem administra este Parlour pode fazer isso.
problem-protected_operator = { $name } faz parte da administração, por isso não dá para fazer isso nesta página.
problem-phones_fixed = Isso foi definido ao iniciar o Parlour.
problem-sign_up_fixed = Isso foi definido ao iniciar o Parlour.
problem-backup_failed = Não foi possível fazer a cópia de segurança. Veja se há espaço no disco.
problem-invalid_class_list-columns = Não está claro quais colunas têm os nomes. Escreva Nome no topo da coluna certa ou cole só ela.
problem-invalid_class_list-empty = Não há nomes aí.
problem-invalid_class_list-long =
    { $max ->
        [1] Envie no máximo { $max } nome de cada vez.
       *[other] Envie no máximo { $max } nomes de cada vez.
    }
problem-rude_name = Esse nome não é permitido aqui. Se for o seu nome verdadeiro, fale com quem administra o servidor.
problem-name_held = Seu nome aqui é { $name }. Só quem administra este servidor pode mudá-lo.
problem-lobby_closed = Este servidor não tem salão. Mande um link ou um código de sala.

problem-no_mail = Este servidor não envia e-mails. Fale com quem o administra.
problem-invalid_email = Um endereço de e-mail é assim: ana@example.org.
problem-needs_name_or_email = Escreva seu nome ou seu e-mail.
problem-nothing_to_confirm = Você não tem nenhum e-mail para confirmar.
problem-confirmation_sent = Cada endereço recebe uma confirmação por dia. Veja no lixo eletrônico ou tente de novo amanhã.

problem-unknown_game = Este servidor não tem esse jogo.
problem-seat_count-exact =
    { $needed ->
        [1] Este jogo é para { $needed } jogador.
       *[other] Este jogo é para { $needed } jogadores.
    }
problem-seat_count-range =
    { $max ->
        [1] Este jogo é para { $min } a { $max } jogador ou equipe.
       *[other] Este jogo é para { $min } a { $max } jogadores ou equipes.
    }
problem-seated_twice = Você só pode ocupar um lugar.
problem-already_seated = { $name } já está nesta mesa. Convide outra pessoa.
problem-invalid_clock-both = Escolha tempo por jogada ou relógio de xadrez, não os dois.
problem-invalid_clock-game = Este jogo não tem relógio de xadrez. Escolha um tempo por jogada.
problem-invalid_clock-range = O relógio não aceita esse tempo. Escolha outro.
problem-forfeit_needs_board = Os programas só jogam os jogos de tabuleiro.
problem-invalid_opening = Não dá para continuar desta posição. Tente uma anterior.
problem-invalid_opening-game = Este jogo sempre começa do início.
problem-invalid_option = Não dá para jogar uma partida com estas opções. Confira-as.
problem-invalid_option-range = Escolha um número de { $min } a { $max }.
problem-invalid_option-range-rows =
    { $max ->
        [1] Um tabuleiro tem de { $min } a { $max } linha.
       *[other] Um tabuleiro tem de { $min } a { $max } linhas.
    }
problem-invalid_option-range-cols =
    { $max ->
        [1] Um tabuleiro tem de { $min } a { $max } coluna.
       *[other] Um tabuleiro tem de { $min } a { $max } colunas.
    }
problem-invalid_option-range-line = Para vencer, é preciso fazer pelo menos { $min } em linha.
problem-invalid_option-range-rounds =
    { $max ->
        [1] Uma partida tem de { $min } a { $max } rodada.
       *[other] Uma partida tem de { $min } a { $max } rodadas.
    }
problem-invalid_option-range-vowel_price =
    { $max ->
        [1] Uma vogal pode custar de { $min } a { $max } ponto.
       *[other] Uma vogal pode custar de { $min } a { $max } pontos.
    }
problem-invalid_option-long_line = Neste tabuleiro só dá para fazer { $max } em linha. Escolha uma linha mais curta ou aumente o tabuleiro.
problem-invalid_option-wedge_count =
    { $max ->
        [1] Uma roleta tem de { $min } a { $max } fatia.
       *[other] Uma roleta tem de { $min } a { $max } fatias.
    }
problem-invalid_option-wedge =
    { $max ->
        [1] Uma fatia é Perde tudo, Passa a vez ou vale até { $max } ponto.
       *[other] Uma fatia é Perde tudo, Passa a vez ou vale até { $max } pontos.
    }
problem-invalid_option-language = Ainda não dá para jogar enigmas nesse idioma.
problem-invalid_option-small_pack =
    { $needed ->
        [1] Esta partida precisa de { $needed } enigma, e o pacote só tem { $count }. Jogue menos rodadas ou adicione enigmas.
       *[other] Esta partida precisa de { $needed } enigmas, e o pacote só tem { $count }. Jogue menos rodadas ou adicione enigmas.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [1] Esta partida precisa de { $needed } enigma e só tem { $count }. Jogue menos rodadas ou adicione enigmas.
       *[other] Esta partida precisa de { $needed } enigmas e só tem { $count }. Jogue menos rodadas ou adicione enigmas.
    }
problem-invalid_option-puzzle = Um dos enigmas não pode ser jogado.
problem-invalid_option-no_built_in_pack = O Parlour não tem enigmas nesse idioma. Adicione os seus.
problem-invalid_option-unknown_pack = Esse pacote não está aqui. Escolha outro.
problem-invalid_option-foreign_pack = Esse pacote não é um dos seus. Escolha outro.
problem-invalid_option-pack_language = Esse pacote está em outro idioma.
problem-too_many_matches =
    { $max ->
        [1] Você chegou ao limite de { $max } partida em andamento. Termine uma primeiro.
       *[other] Você chegou ao limite de { $max } partidas em andamento. Termine uma primeiro.
    }
problem-too_many_computer_matches =
    { $max ->
        [1] Você tem { $max } partida entre computadores em andamento. Espere uma terminar ou cancele uma.
       *[other] Você tem { $max } partidas entre computadores em andamento. Espere uma terminar ou cancele uma.
    }
problem-too_many_invitations =
    { $max ->
        [1] Essa pessoa tem { $max } convite seu para responder. Espere ou cancele um.
       *[other] Essa pessoa tem { $max } convites seus para responder. Espere ou cancele um.
    }
problem-invitations_full = Essa pessoa tem convites demais. Mande um link para ela.

problem-unknown_match = Esta partida não está aqui. Confira o link.
problem-unknown_code = Esse código não está em uso. Confira as cinco letras.
problem-match_full = Outra pessoa ficou com o último lugar. Você pode assistir.
problem-seat_taken = Esse lugar não está mais livre.
problem-invalid_seat = Esse lugar não existe mais. Escolha outro.
problem-locked = O anfitrião trancou a sala.
problem-removed = O anfitrião removeu você.
problem-not_invited = Você não tem convite para esta partida.
problem-no_seat = Você está só assistindo a esta partida.
problem-not_your_seat = Esse lugar é de outra pessoa.
problem-last_in_seat = Seu lugar ficaria vazio. Para sair, desista da partida.
problem-players_only = Só quem está jogando pode fazer isso.
problem-joined_late = Você entrou no meio da partida, então quem decide é o resto da equipe.

problem-not_started = A partida ainda não começou.
problem-started = A partida já começou.
problem-not_your_turn = Não é a sua vez.
problem-team_mates_turn = É a vez de outra pessoa da sua equipe.
problem-held = O anfitrião pausou o jogo. Espere um pouco.
problem-stale_version = A partida acabou de avançar. Olhe de novo.
problem-no_timer = Nenhum relógio está correndo.
problem-too_many_steps = Esta partida ficou tão longa que agora só dá para fazer jogadas.
problem-match_over = A partida terminou.
problem-match_over-cancelled = A partida foi cancelada.
problem-not_over = A partida ainda não terminou.
problem-rated = Não dá para voltar uma jogada numa partida que vale índice.
problem-not_a_board_game = Neste jogo não dá para voltar uma jogada.
problem-nothing_to_take_back = Você não tem jogada para voltar.
problem-offer_declined = A resposta foi não. Você pode pedir de novo depois da sua próxima jogada.
problem-no_hints = As dicas são só para as suas partidas contra o computador.
problem-nothing_to_hint = Aqui o computador esperaria.
problem-unknown_position = O computador não analisou esta posição.
problem-position_in_play = Esta posição é de uma partida em andamento que vale índice ou é de torneio, por isso o computador ainda não pode ajudar.
problem-no_such_export = Este jogo não pode ser baixado nesse formato.
problem-review_pending = O computador ainda está analisando a partida. Tente de novo daqui a pouco.
problem-withdrawn = A revanche foi cancelada.
problem-player_gone = Alguém desta partida saiu de vez.
problem-pack_deleted = Estes enigmas vieram de um pacote que foi apagado. Comece uma nova partida com outros.
problem-private_pack = Os enigmas são do pacote de outra pessoa, e só ela pode pedir revanche.

problem-cell_taken = Essa casa está ocupada.
problem-column_full = Essa coluna está cheia.
problem-off_board = Isso fica fora do tabuleiro.
problem-wrong_board = Jogue no tabuleiro pequeno que está aceso.
problem-board_closed = Esse tabuleiro pequeno já terminou.

problem-wrong_phase-waiting = A partida ainda não começou.
problem-wrong_phase-choosing = Agora não dá. Para pedir uma consoante, gire primeiro.
problem-wrong_phase-calling = A roleta parou. Peça uma consoante primeiro.
problem-wrong_phase-giving_up = Primeiro, todos precisam dizer se querem largar este enigma.
problem-wrong_phase-toss_up = É uma rodada relâmpago. Buzine primeiro.
problem-wrong_phase-buzzed = Alguém buzinou e precisa responder primeiro.
problem-wrong_phase-final_letter = Peça uma letra primeiro.
problem-wrong_phase-final_solve = Agora é hora de resolver ou passar.
problem-wrong_phase-bonus_choosing = Primeiro é preciso escolher as letras da rodada bônus.
problem-wrong_phase-bonus_solving = Agora é hora de resolver o enigma bônus.
problem-wrong_phase-round_over = Esta rodada terminou.
problem-wrong_phase-over = A partida terminou.
problem-not_your_turn-buzzed = Sua equipe já buzinou.
problem-already_out = Esse lugar já está fora da partida.
problem-already_offered = Os outros querem continuar. Você pode pedir de novo na sua próxima vez.
problem-no_consonants_left = Não adianta girar: as consoantes acabaram.
problem-no_vowels_left = Não há mais vogais para comprar.
problem-no_vowels_sold = Neste idioma não se compram vogais.
problem-cannot_pay = Uma vogal custa { $price }, e você tem menos que isso nesta rodada.
problem-not_a_letter = Isso não é uma letra do alfabeto deste enigma.
problem-not_a_consonant = { $letter } é vogal. Depois de girar, peça uma consoante.
problem-not_a_consonant-bonus = Você já tem sua vogal. Escolha uma consoante.
problem-not_a_vowel = { $letter } é consoante. Gire para pedi-la.
problem-not_a_vowel-bonus = Você já tem suas consoantes. Escolha uma vogal.
problem-already_given = Você já tem a letra { $letter }. Escolha outra.
problem-empty_solve = Escreva a resposta primeiro.
problem-solve_too_long = Isso é mais longo que qualquer resposta.

problem-host_only = Só o anfitrião pode fazer isso.
problem-first_host_only = Só o primeiro anfitrião pode remover outro.
problem-first_host = O primeiro anfitrião não pode ser removido.
problem-malformed_action-blank_name = Escreva um nome primeiro.
problem-malformed_action-long_name =
    { $max ->
        [1] Um nome tem no máximo { $max } caractere.
       *[other] Um nome tem no máximo { $max } caracteres.
    }
problem-malformed_action-control_in_name = Esse nome tem um caractere invisível. Escreva de novo.
problem-malformed_action-score = Os pontos devem ser um número inteiro de 0 a { $max }.
problem-needs_player_or_seat = Escolha de quem é o nome a mudar.
problem-cannot_rename = O nome deste lugar não pode ser mudado.
problem-not_seated = Essa pessoa saiu da partida.
problem-invalid_seat_kind = Não dá para adicionar esse tipo de lugar.
problem-seat_count-fixed =
    { $needed ->
        [1] Este jogo é para exatamente { $needed } jogador ou equipe.
       *[other] Este jogo é para exatamente { $needed } jogadores ou equipes.
    }
problem-seat_count-limit =
    { $max ->
        [1] Este jogo é para { $min } a { $max } jogador ou equipe.
       *[other] Este jogo é para { $min } a { $max } jogadores ou equipes.
    }
problem-no_such_seat = Esse lugar está fora da partida.
problem-nothing_to_undo = Não há nada para desfazer.
problem-no_spare = Não sobrou nenhum enigma de reserva.
problem-no_points = Esta roleta não tem fatias com pontos.
problem-no_round_in_play = Nenhuma rodada está em andamento, então só dá para mudar o cofre.

problem-unknown_pack = Este pacote não está aqui. Talvez tenha sido apagado.
problem-not_shared = O link deste pacote foi desativado.
problem-pack_changed = Este pacote acabou de ser alterado em outro lugar. Tente de novo.
problem-quota = Não há espaço para mais enigmas seus. Apague um pacote primeiro.
problem-invalid_pack-name =
    { $max ->
        [1] Dê ao pacote um nome de { $min } a { $max } caractere.
       *[other] Dê ao pacote um nome de { $min } a { $max } caracteres.
    }
problem-invalid_pack-size =
    { $max ->
        [1] Um pacote tem de { $min } a { $max } enigma.
       *[other] Um pacote tem de { $min } a { $max } enigmas.
    }
problem-invalid_pack-next = O último enigma é o número { $max }. Comece nele ou antes.
problem-unknown_language = Ainda não dá para jogar enigmas nesse idioma.
problem-invalid_puzzle-no_letters = O enigma { $number } não tem letras do idioma do pacote.
problem-invalid_puzzle-long_answer =
    { $max ->
        [1] A resposta do enigma { $number } tem mais de { $max } casa.
       *[other] A resposta do enigma { $number } tem mais de { $max } casas.
    }
problem-invalid_puzzle-long_category =
    { $max ->
        [1] A categoria do enigma { $number } tem mais de { $max } caractere.
       *[other] A categoria do enigma { $number } tem mais de { $max } caracteres.
    }
problem-invalid_puzzle-long_clue =
    { $max ->
        [1] A pista do enigma { $number } tem mais de { $max } caractere.
       *[other] A pista do enigma { $number } tem mais de { $max } caracteres.
    }
problem-invalid_puzzle-control = O enigma { $number } tem um caractere invisível. Escreva de novo.
problem-unplayable-no_letters = A resposta não tem letras do idioma do pacote.
problem-unplayable-long_answer =
    { $max ->
        [1] A resposta é longa demais. O painel tem { $max } casa.
       *[other] A resposta é longa demais. O painel tem { $max } casas.
    }
problem-unplayable-long_category =
    { $max ->
        [1] Uma categoria tem no máximo { $max } caractere.
       *[other] Uma categoria tem no máximo { $max } caracteres.
    }
problem-unplayable-long_clue =
    { $max ->
        [1] Uma pista tem no máximo { $max } caractere.
       *[other] Uma pista tem no máximo { $max } caracteres.
    }
problem-unplayable-control = Há um caractere invisível aí. Escreva de novo.

problem-file_too_large = Esse arquivo é grande demais. Divida-o em partes.
problem-file_too_large-puzzles =
    { $max ->
        [1] Um pacote tem no máximo { $max } enigma. Divida a lista em partes.
       *[other] Um pacote tem no máximo { $max } enigmas. Divida a lista em partes.
    }
problem-file_too_large-cells = Esse arquivo tem coisas demais. Copie só os enigmas e cole aqui.
problem-file_too_large-depth = Esse arquivo não parece uma lista de enigmas.
problem-unsupported_file = Não dá para ler esse tipo de arquivo. Use uma planilha, um documento do Word ou um arquivo de texto, ou cole a lista.
problem-unsupported_file-pdf = Não dá para ler um PDF. Copie a lista dele e cole aqui.
problem-unsupported_file-word = Esse documento do Word é do tipo antigo. Salve como docx ou copie a lista e cole aqui.
problem-unsupported_file-markup = Não dá para ler uma página da internet ou um desenho. Copie a lista de lá e cole aqui.
problem-unsupported_file-program = Esse programa não tem lista de palavras. Cole só a lista.
problem-unsupported_file-picture = Não dá para ler uma imagem. Use uma planilha ou um arquivo de texto, ou escreva a lista.
problem-damaged_file-workbook = Esse arquivo está danificado ou tem senha. Salve de novo sem senha ou cole a lista.
problem-damaged_file-json = Esse arquivo está danificado ou incompleto. Tente colar só a lista.
problem-unplayable_script =
    { $script ->
        [Chinese] As respostas estão em escrita chinesa, que o Parlour não consegue usar letra por letra.
        [Japanese] As respostas estão em escrita japonesa, que o Parlour não consegue usar letra por letra.
        [Korean] As respostas estão em escrita coreana, que o Parlour não consegue usar letra por letra.
        [Thai] As respostas estão em escrita tailandesa, que o Parlour não consegue usar letra por letra.
        [Devanagari] As respostas estão em escrita devanágari, que o Parlour não consegue usar letra por letra.
       *[other] As respostas estão numa escrita que o Parlour não consegue usar letra por letra.
    }
problem-damaged_file-syntax = Esse arquivo tem um erro perto da linha { $line }. Corrija-o ou cole só a lista.
problem-invalid_hint = Não dá para ler o arquivo com essa opção. Tente outra.
problem-invalid_hint-column = O arquivo não tem essa coluna. Escolha outra.

problem-already_called = Você já pediu a letra { $letter }. Desta vez não custou nada.
problem-wrong_phase-puzzle_open = Primeiro resolva este enigma ou passe.
problem-wrong_phase-puzzle_over = Este enigma terminou.
problem-no_opponent = Não há com quem empatar.

problem-unknown_quiz = Este quiz não existe mais. Ele foi apagado ou expirou.
problem-part_of_quiz = Não dá para fazer isso num quiz.
problem-socket_only_sends = Não funcionou. Recarregue a página e tente de novo.
problem-invalid_quiz-name =
    { $max ->
        [1] Dê ao quiz um nome de até { $max } caractere.
       *[other] Dê ao quiz um nome de até { $max } caracteres.
    }
problem-invalid_quiz-source = Escolha um pacote ou cole uma lista.
problem-invalid_quiz-size =
    { $max ->
        [1] Um quiz tem no máximo { $max } enigma. Escolha quantos usar.
       *[other] Um quiz tem no máximo { $max } enigmas. Escolha quantos usar.
    }
problem-invalid_quiz-range = Escreva um número de { $min } a { $max }.
problem-invalid_quiz-language = Este pacote está em outro idioma.
problem-invalid_quiz-own_pace = Isso só vale para um quiz que cada um faz no seu ritmo.
problem-invalid_quiz-host_pace = Isso só vale para um quiz ao vivo.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [1] Escolha um prazo de até { $days } dia.
       *[other] Escolha um prazo de até { $days } dias.
    }
problem-invalid_quiz-long_list =
    { $max ->
        [1] A lista pode ter no máximo { $max } nome.
       *[other] A lista pode ter no máximo { $max } nomes.
    }
problem-invalid_quiz-listed_twice = { $name } está duas vezes na lista. Diferencie os nomes, com uma inicial, por exemplo.
problem-empty_pack = Não há enigmas para usar. Um quiz precisa de pelo menos um.
problem-past_closing_time = Esse prazo já passou. Escolha um mais tarde.
problem-too_many_quizzes =
    { $max ->
        [1] Você já tem { $max } quiz. Apague um primeiro.
       *[other] Você já tem { $max } quizzes. Apague um primeiro.
    }
problem-quiz_closed = Este quiz fechou.
problem-quiz_full =
    { $max ->
        [1] Este quiz está cheio: tem { $max } pessoa.
       *[other] Este quiz está cheio: tem { $max } pessoas.
    }
problem-name_taken-quiz = Alguém neste quiz já se chama { $name }. Se for você, peça um código ao anfitrião.
problem-name_not_listed = { $name } não está na lista deste quiz. Escolha seu nome na lista.
problem-wrong_move_code = Esse código não funciona. Confira ou peça outro ao anfitrião.
problem-already_in_quiz = Este aparelho já está no quiz, como { $name }. Fale com o anfitrião.
problem-no_daily = Não há enigma do dia nesse idioma. Escolha outro.
problem-unknown_participant = Essa pessoa não está mais no quiz.
problem-no_attempt = { $name } não começou.
problem-has_attempt = { $name } já começou. Remova a tentativa primeiro.
problem-no_list = Este quiz não tem lista da turma, então cada pessoa escreve o próprio nome.
problem-not_started-quiz = O quiz ainda não começou.
problem-early_practice = Você pode treinar depois de terminar o quiz.
problem-nothing_to_practise = Você acertou tudo, então não há nada para treinar.

problem-unknown_tournament = Esse torneio não existe.
problem-part_of_tournament = Não dá para fazer isso num torneio.
problem-invalid_tournament-name =
    { $max ->
        [1] Dê ao torneio um nome de até { $max } caractere.
       *[other] Dê ao torneio um nome de até { $max } caracteres.
    }
problem-invalid_tournament-game = Escolha um jogo de tabuleiro para dois.
problem-invalid_tournament-range = Escreva um número de { $min } a { $max }.
problem-invalid_tournament-rounds = Só no sistema suíço dá para escolher o número de rodadas.
problem-invalid_tournament-openings = Este tabuleiro não tem aberturas equilibradas. Jogue sem aberturas sorteadas.
problem-too_many_tournaments =
    { $max ->
        [1] Você já organiza { $max } torneio. Encerre um primeiro.
       *[other] Você já organiza { $max } torneios. Encerre um primeiro.
    }
problem-tournament_over = Este torneio terminou.
problem-tournament_full =
    { $max ->
        [1] Este torneio está cheio: tem { $max } jogador.
       *[other] Este torneio está cheio: tem { $max } jogadores.
    }
problem-too_many_waiting = Há gente demais esperando para entrar. Fale com o anfitrião.
problem-bracket_closed = Este mata-mata não tem mais vaga para quem chega depois.
problem-removed-tournament = O anfitrião retirou você deste torneio.
problem-not_entered = Você não está neste torneio.
problem-unknown_entrant = Essa pessoa não está mais no torneio.
problem-name_taken-tournament = Alguém neste torneio já se chama { $name }.
problem-entrant_out = { $name } não está jogando agora.
problem-too_few_entrants =
    { $min ->
        [1] É preciso ter pelo menos { $min } jogador.
       *[other] É preciso ter pelo menos { $min } jogadores.
    }
problem-not_started-tournament = O torneio ainda não começou.
problem-started-tournament = O torneio já começou.
problem-tournament_paused = O torneio está em pausa.
problem-round_unfinished = A rodada { $round } ainda está em andamento.
problem-too_many_sit_out = Há gente demais de fora para montar uma rodada. Traga alguém de volta.
problem-no_sitting_out = No mata-mata, ninguém pode ficar de fora de uma rodada.
problem-unknown_board = Esse tabuleiro não tem resultado para anotar.
problem-nothing_to_forfeit = { $name } não tem partida em andamento.
problem-invalid_points = Os pontos devem somar { $total }, em inteiros e meios.
problem-forfeit_with_points = Quem faltou não ganha pontos.
problem-needs_winner = O torneio já avançou, então este confronto precisa de um vencedor.
problem-bracket_moved_on = { $name } tem resultado numa rodada seguinte, então não dá para mudar quem venceu.
problem-too_many_corrections =
    { $max ->
        [1] Um resultado pode ser corrigido no máximo { $max } vez.
       *[other] Um resultado pode ser corrigido no máximo { $max } vezes.
    }
