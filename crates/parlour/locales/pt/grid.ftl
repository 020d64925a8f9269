game-tic-tac-toe = Três em linha. Leva só um minuto.
game-four-in-a-row = Solte as fichas e alinhe quatro.
game-gomoku = Cinco em linha num tabuleiro grande.
game-ultimate = Nove tabuleiros em um. Sua jogada escolhe o próximo.
rules-tic-tac-toe-1 = Na sua vez, marque uma casa livre.
rules-tic-tac-toe-2 = Vence quem fizer três em linha: na horizontal, na vertical ou na diagonal.
rules-four-in-a-row-1 = Na sua vez, solte uma ficha. Ela cai até a casa livre mais baixa.
rules-four-in-a-row-2 = Vence quem fizer quatro em linha: na horizontal, na vertical ou na diagonal.
rules-gomoku-turns = Na sua vez, ponha uma pedra onde duas linhas se cruzam. As pretas começam.
rules-gomoku-exact = Vence quem fizer exatamente { $line } em linha: na horizontal, na vertical ou na diagonal.
rules-gomoku-or_more = Vence quem fizer { $line } ou mais em linha: na horizontal, na vertical ou na diagonal.
rules-ultimate-1 = Ganhe um tabuleiro pequeno com três em linha. Três tabuleiros pequenos em linha vencem a partida.
rules-ultimate-2 = Sua casa escolhe o próximo tabuleiro pequeno: a casa de cima à esquerda manda o outro lado para o tabuleiro de cima à esquerda.
rules-ultimate-3 = Se esse tabuleiro já estiver ganho ou cheio, vale jogar em qualquer um que esteja aberto.
gomoku-rows = Linhas
gomoku-cols = Colunas
gomoku-line = Em linha para vencer
gomoku-exact = Linha mais longa não conta
ultimate-anywhere = Sua vez: jogue em qualquer tabuleiro aberto
ultimate-anywhere-named = Vez de { $name }: jogue em qualquer tabuleiro aberto
ultimate-prompt =
    { $board ->
        [top-left] Sua vez: jogue no tabuleiro de cima à esquerda
        [top] Sua vez: jogue no tabuleiro de cima
        [top-right] Sua vez: jogue no tabuleiro de cima à direita
        [left] Sua vez: jogue no tabuleiro da esquerda
        [middle] Sua vez: jogue no tabuleiro do meio
        [right] Sua vez: jogue no tabuleiro da direita
        [bottom-left] Sua vez: jogue no tabuleiro de baixo à esquerda
        [bottom] Sua vez: jogue no tabuleiro de baixo
       *[bottom-right] Sua vez: jogue no tabuleiro de baixo à direita
    }
ultimate-prompt-named =
    { $board ->
        [top-left] Vez de { $name }: jogue no tabuleiro de cima à esquerda
        [top] Vez de { $name }: jogue no tabuleiro de cima
        [top-right] Vez de { $name }: jogue no tabuleiro de cima à direita
        [left] Vez de { $name }: jogue no tabuleiro da esquerda
        [middle] Vez de { $name }: jogue no tabuleiro do meio
        [right] Vez de { $name }: jogue no tabuleiro da direita
        [bottom-left] Vez de { $name }: jogue no tabuleiro de baixo à esquerda
        [bottom] Vez de { $name }: jogue no tabuleiro de baixo
       *[bottom-right] Vez de { $name }: jogue no tabuleiro de baixo à direita
    }
grid-prompt-column = Sua vez: escolha uma coluna
grid-prompt-column-named = Vez de { $name }: escolha uma coluna
grid-prompt-line = Sua vez: faça { $line } em linha
grid-prompt-line-named = Vez de { $name }: faça { $line } em linha
grid-prompt-exact = Sua vez: faça exatamente { $line } em linha
grid-prompt-exact-named = Vez de { $name }: faça exatamente { $line } em linha
grid-hint = Dica
grid-hint-cell = Que tal { $cell }?
grid-board = Tabuleiro
grid-cell = Linha { $row }, coluna { $col }, { $mark }
grid-cell-named = Linha { $row }, coluna { $col }, { $name }, { $mark }
grid-empty = vazia
grid-prompt = Sua vez: escolha uma casa
grid-prompt-named = Vez de { $name }: escolha uma casa
grid-confirm = Toque de novo para jogar aqui.
grid-placed = { $name } jogou na { $cell }.
grid-won = { $name } fez uma linha.
grid-drawn = Não há mais jogadas.

cell-square = casa { $number }
cell-column = coluna { $number }
cell-stone-X = preta
cell-stone-O = branca
labels-coordinates = Coordenadas
labels-numbers = Nº das jogadas
