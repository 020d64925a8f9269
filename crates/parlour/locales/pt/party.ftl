plan-step-1 = Abra a sala.
plan-step-2 = Ponha o telão num projetor ou numa TV.
plan-step-3 = Todos escaneiam o código, e você toca em Começar.
plan-who = Quem joga?
plan-style-team = Equipes
plan-style-team-hint =
    { $people ->
        [1] até { $people } celular
       *[other] até { $people } celulares
    }
plan-style-open = Individual
plan-style-open-hint = um celular por lugar
plan-style-local = Sem celular
plan-style-local-hint = você joga por eles
plan-kind = Lugar { $number }
plan-kind-team = Equipe
plan-kind-open = Um celular
plan-kind-local = Sem celular
plan-kind-computer = Computador
plan-name = Nome do lugar { $number }
plan-remove = Remover o lugar { $number }
plan-add = Novo lugar
plan-player = Jogador { $number }
plan-team-0 = Equipe Vermelha
plan-team-1 = Equipe Azul
plan-team-2 = Equipe Verde
plan-team-3 = Equipe Roxa
plan-team-4 = Equipe Dourada
plan-team-5 = Equipe Turquesa
plan-team-6 = Equipe Rosa
plan-team-7 = Equipe Cinza
plan-open = Abrir a sala
plan-back = Voltar para { $name }

party-welcome = Entre na festa
party-team = Sua equipe
party-any_team = Tanto faz
party-join = Entrar
party-joined = Você entrou!
party-in = Você entrou! Olhe para o telão.
party-full = Todos os lugares estão ocupados. Você pode assistir.
party-paused = Em pausa
party-untimed = Sem limite de tempo
party-locked = O anfitrião trancou a sala.
party-removed = O anfitrião removeu você.
party-leave-fold = Precisa ir?
party-leave = Sair
party-leave-ask = Sair desta festa? Outra pessoa pode ficar com o seu lugar e os pontos dele.
party-leave-no = Ficar
party-stay = Fique aqui para participar se o anfitrião começar outra partida.
party-podium = Pódio
party-champions = Parabéns, { $names }!
party-champions-many = Parabéns a todos!

screen-welcome = Boas-vindas, { $name }!
screen-awaiting = Escaneie o código, e seu nome aparece aqui.
screen-more = e mais { $count }
screen-leaders = Na liderança
screen-lead-taken = { $name } assume a liderança!
screen-lead-held = { $name } está na liderança
screen-lead-shared = Que disputa apertada!
screen-champions =
    { $count ->
        [1] { $names } venceu!
       *[other] { $names } dividem a vitória!
    }
screen-champions-many =
    { $count ->
        [1] { $count } jogador fica com o primeiro lugar!
       *[other] { $count } jogadores dividem o primeiro lugar!
    }
screen-scan = Escaneie ou abra { $address } e digite { $code }
screen-full = Tela cheia
screen-touch = Clique para ouvir

host-controls = Controles do anfitrião
host-page = Página do anfitrião
host-open = A sala está aberta
host-joined =
    { $count ->
        [1] Uma pessoa entrou
       *[other] { $count } pessoas entraram
    }
host-screen = Abrir o telão
host-screen-hint = Arraste-o para o projetor. Ele nunca mostra a resposta.
host-share = Como entrar
host-start = Começar
host-ready = Todos os lugares têm jogador.
host-short = Comece quando todos tiverem entrado. Você joga pelos lugares que ficarem vazios.
host-resume = Retomar
host-play_again = Jogar de novo
host-cue-toss_up = As casas estão virando. Se alguém gritar que sabe, buzine por essa pessoa.
host-cue-listen = Ouça { $name } e diga se a resposta está certa.
host-cue-phones = Esperando { $name } jogar pelo celular. Você também pode fazer a jogada daqui.
host-cue-play = Pergunte a { $name } o que fazer e faça a jogada abaixo do painel.
host-cue-wait = Nada a fazer agora.
host-answer = Ver a resposta
host-accept_solve = Certo
host-reject_solve = Errado
host-mend = O jogo
host-undo = Desfazer
host-pause = Pausar
host-skip_turn = Pular a vez
host-final_spin = Giro final
host-replace_puzzle = Trocar enigma
host-replace_puzzle-ask =
    { $points ->
        [1] Trocar o enigma? O ponto ganho nele até agora se perde.
       *[other] Trocar o enigma? Os { $points } pontos ganhos nele até agora se perdem.
    }
host-give_up = Revelar a todos
host-give_up-ask =
    { $points ->
        [1] Revelar a resposta? Ninguém guarda no cofre o ponto ganho nela até agora.
       *[other] Revelar a resposta? Ninguém guarda no cofre os { $points } pontos ganhos nela até agora.
    }
host-end = Encerrar antes
host-end-now = Encerrar já
host-end-ask = Encerrar agora? Vence quem tiver mais no cofre, e não dá para desfazer.
host-room = A sala
host-invite = Convidar mais
host-lock = Trancar a sala
host-unlock = Destrancar a sala
host-locked = Trancado
host-rotate = Membros se revezam
host-cancel = Cancelar a festa
host-cancel-ask = Cancelar a festa? Ninguém vence, e o código deixa de funcionar.
host-add = Comandar pelo celular
host-add-caution = Quem escanear este código vê as respostas. Ele vale uma vez só, por dez minutos.
host-add-show = Mostrar o código
host-add-qr = Código QR para comandar a festa pelo celular
host-add-link = Link para outro anfitrião
host-accept-title = Comandar deste aparelho?
host-accept-text = Ele terá as respostas e todos os controles.
host-accept = Comandar daqui
host-edit = Editar
host-name = Nome
host-seat = Joga por
host-open_seat = Dê um nome a este lugar e jogue por alguém que está sem celular.
host-banked = Cofre
host-round_score = Nesta rodada
host-deed-solved = Resolveu o enigma
host-deed-remove = Remover da festa
host-deed-retire = Tirar do jogo
host-deed-retire-ask = Tirar { $name } do jogo? Não joga mais e fica em último lugar.
host-deed-delete = Apagar este lugar
host-deed-delete-ask = Apagar { $name }? Seus jogadores vão para os outros lugares, se houver espaço.
host-keep = Agora não
host-about = { $deed }: { $name }
host-wrong = Respostas erradas ({ $count })
host-wrong-now = { $name }, neste enigma
host-wrong-earlier = { $name }, em { $answer }
host-departed = Fora da festa
host-someone = Alguém
host-left = pode entrar com a sala aberta
host-barred = não pode entrar
host-bar = Barrar
host-bar-ask = Barrar { $name }? Só entra de novo quando você deixar.
host-remove-ask = Remover e barrar { $name }? Você pode deixar voltar depois.
host-readmit = Deixar voltar
host-devices = Anfitriões
host-device-this = este aparelho
host-device-first = abriu a sala
host-device-added = entrou por link
host-revoke_host = Remover
host-revoke_host-ask = Tirar { $name } do comando? Esse aparelho perde as respostas e os controles.
host-revoked = Este aparelho não comanda mais a festa
host-revoked-join = Ir para a festa
