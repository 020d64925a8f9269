warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Alguns caracteres não podem ser lidos como { $encoding }.
warning-guessed_encoding = Codificação provável: { $encoding }. Confira as letras com acento.
warning-mixed_encoding = A codificação é mista: UTF-8 e, ao que parece, { $encoding } nas outras linhas.
warning-restored_letters = O arquivo tinha sido salvo com a codificação errada. As letras foram recuperadas.
warning-guessed_language = Idioma provável: { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Separador provável: uma tabulação.
        [dash] Separador provável: um traço.
        [brackets] Separador provável: parênteses.
        [spaces] Separador provável: vários espaços.
        [space] Separador provável: um espaço.
       *[other] Separador provável: “{ $separator }”.
    }
warning-guessed_column-answer = As respostas parecem estar na coluna { $number } ({ $sample }).
warning-guessed_column-category = As categorias parecem estar na coluna { $number } ({ $sample }).
warning-guessed_column-clue = As pistas parecem estar na coluna { $number } ({ $sample }).
warning-unused_column = Nada foi aproveitado da coluna { $number } ({ $sample }).
warning-far_columns = Nada foi aproveitado depois da coluna { $max }.
warning-unfit_choice = Uma das suas escolhas não serve para esta lista e foi ignorada.
warning-guessed_header = A linha { $row } ({ $text }) foi lida como cabeçalho.
warning-extra_cells = A linha { $row } tem mais células que as outras. Confira o enigma dela.
warning-category_twice = A linha { $row } tem a categoria duas vezes. Confira o enigma dela.
warning-filled_down = Uma linha sem categoria recebe a da linha de cima.
warning-unlike_rows =
    { $count ->
        [1] { $count } linha ficou de fora por ser diferente do resto do arquivo.
       *[other] { $count } linhas ficaram de fora por serem diferentes do resto do arquivo.
    }
warning-hidden_rows =
    { $count ->
        [1] { $count } linha oculta da aba “{ $sheet }” ficou de fora: { $names }
       *[other] { $count } linhas ocultas da aba “{ $sheet }” ficaram de fora: { $names }
    }
warning-hidden_columns =
    { $count ->
        [1] { $count } coluna oculta da aba “{ $sheet }” ficou de fora: { $names }
       *[other] { $count } colunas ocultas da aba “{ $sheet }” ficaram de fora: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [1] { $count } aba oculta ficou de fora: { $names }
       *[other] { $count } abas ocultas ficaram de fora: { $names }
    }
warning-all_sheets_hidden = Todas as abas com conteúdo estão ocultas: mostre uma para que seja lida.
warning-unread_key = A chave “{ $key }” não foi lida como enigmas.
warning-unread_variable = A variável “{ $key }” do programa não foi lida como enigmas.
warning-parallel_lists = Listas do mesmo tamanho são lidas como colunas de uma só tabela.
warning-columns_as_lists = Cada coluna é lida como uma lista de respostas, com a categoria no topo.
warning-rows_as_lists = Cada linha é lida como uma lista de respostas, com a categoria no início.
warning-every_cell = Cada célula é lida como uma resposta.
warning-side_by_side =
    { $count ->
        [1] Cada coluna é lida como uma tabela à parte.
       *[other] Cada grupo de { $count } colunas é lido como uma tabela à parte.
    }
warning-stanzas =
    { $count ->
        [1] Cada linha é lida como um enigma.
       *[other] Cada grupo de { $count } linhas é lido como um enigma.
    }
warning-blocks = O que fica entre duas linhas vazias é lido como um enigma.
warning-headings_as_answers = Cada título é lido como uma resposta, e o que vem abaixo, como a pista.
warning-riddles = Cada bloco de linhas é lido como uma resposta e sua pista.
warning-questions = Cada pergunta é lida com as linhas abaixo dela.
warning-numbered_answers = Cada pergunta é lida com a resposta do mesmo número.
warning-html = As células são lidas como HTML, e as marcações ficam de fora.
warning-word_notes = A classe gramatical e a pronúncia depois de uma palavra, como (n.), ficam de fora.
warning-more = Há mais avisos do que cabem na lista.

skip-no_answer = a resposta está vazia: não tem letras
skip-no_letters = a resposta não tem letras do alfabeto do idioma
skip-long_answer =
    { $max ->
        [1] a resposta é longa demais: mais de { $max } casa
       *[other] a resposta é longa demais: mais de { $max } casas
    }
skip-long_category =
    { $max ->
        [1] a categoria é longa demais: mais de { $max } caractere
       *[other] a categoria é longa demais: mais de { $max } caracteres
    }
skip-long_clue =
    { $max ->
        [1] a pista é longa demais: mais de { $max } caractere
       *[other] a pista é longa demais: mais de { $max } caracteres
    }
skip-control = tem um caractere de controle
skip-garbled = há uma letra ilegível: tente outra codificação
skip-repeat = repete a linha { $row }
skip-repeat_of_sheet = repete a linha { $row } de { $sheet }
skip-title = um título acima da lista
skip-title_above_header = um título acima do cabeçalho
skip-header_again = o cabeçalho de novo
skip-heading = um título
skip-category_heading = um título, lido como categoria das linhas abaixo
skip-index_letter = uma letra usada como título
skip-empty_category = uma categoria sem respostas
skip-no_heading = sem título acima
skip-unplayable_heading = abaixo de um título que não é resposta
skip-no_riddle = uma linha sem adivinha
skip-divider = uma linha divisória
skip-comment = um comentário
skip-remark = uma observação entre os itens de uma lista
skip-blank_to_fill = uma linha para preencher
skip-around_table = texto em volta de uma tabela
skip-notes_sheet = numa aba de anotações
skip-unlike = diferente dos enigmas do resto do arquivo
