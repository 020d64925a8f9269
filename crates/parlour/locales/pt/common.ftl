### Portuguese (Brazilian), model-written. Glossary:
### game = jogo; match = partida; table = mesa; seat = lugar; player = jogador; guest = visitante
### host = anfitrião (of the reader or a name: organiza, comanda); operator = administração, quem administra
### party = festa; team = equipe; room code = código da sala; big screen = telão; lobby = salão
### quiz = quiz; homework = tarefa; marks = notas; puzzle = enigma; pack = pacote; clue = pista; hint = dica
### category = categoria; tile, square = casa; puzzle board = painel; wheel = roleta; wedge = fatia
### spin = girar, giro; call a letter = pedir; solve = resolver; give a puzzle up = largar; resign = desistir
### bank = cofre, guardar no cofre; toss-up = rodada relâmpago; buzz = buzinar; bonus round = rodada bônus
### turn = vez; move = jogada; round = rodada; draw = empate; tie-break = desempate
### tournament = torneio; knockout = mata-mata; bracket = chaves; pairing = confronto; board = tabuleiro
### bye = folga; rest = descanso; forfeit = W.O. (the mark F: falta); standings = classificação; rankings = os melhores
### rating = índice; replay = reprise (button: Rever); rematch = revanche; share = compartilhar
### scan = escanear; sheet = aba; a passed puzzle = pulado (“passou” reads as a pass mark)
### phone = celular; device = aparelho; screen name = nome de exibição; API token = chave de API; bot = robô
### The player is “você”, and nothing agrees in gender with the reader or with a name.
### CLDR's [one] takes 0, so plurals select on [1]. “na” comes before a cell, so cell-… must be feminine.

language-name = Português
language-direction = ltr
language-locale = pt

title-tic-tac-toe = Jogo da velha
title-four-in-a-row = Quatro em linha
title-gomoku = Gomoku
title-ultimate = Super jogo da velha
title-wheel = Roleta de Palavras
title-solo-puzzle = Enigma Solo

player-guest = visitante
player-as_guest = { $name } (visitante)
player-bot = robô
player-as_bot = { $name } (robô)

stand_in-computer = Computador
stand_in-team = Equipe { $number }
stand_in-deleted = Perfil apagado
stand_in-deleted-numbered = Perfil apagado { $number }
stand_in-entrant =
    { $number ->
        [1] Computador (nível { $level })
       *[other] Computador { $number } (nível { $level })
    }

tie-buchholz_cut_1 = Buchholz corte 1
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Confronto direto
