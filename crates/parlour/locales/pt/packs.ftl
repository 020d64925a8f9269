packs-title = Seus enigmas
packs-lead = Transforme a lista de palavras da semana numa Roleta de Palavras ou num quiz.
packs-for_quiz-title = Uma lista para o seu quiz
packs-for_quiz-lead = Podem ser só palavras, ou palavras com seus significados. A lista fica guardada como pacote.
packs-for_quiz-back = Voltar aos quizzes
packs-mine = Meus pacotes
packs-server = Neste servidor
packs-empty = Você ainda não tem pacotes. Traga uma lista, e ela fica guardada aqui.
packs-size =
    { $count ->
        [1] Um enigma
       *[other] { $count } enigmas
    }
packs-shown =
    { $count ->
        [1] { $count } já jogado
       *[other] { $count } já jogados
    }
packs-shared = Compartilhado
packs-play = Jogar
packs-play-named = Jogar { $name }
packs-quiz = Criar quiz
packs-quiz-named = Criar quiz com { $name }

source-drop = Solte um arquivo aqui
source-sample = S_AS PAL_VRAS
source-formats = Excel, Word, OpenDocument, CSV, texto, JSON, YAML, XML, um programa ou uma exportação do Anki, Quizlet ou Kahoot, até { $mebibytes } MiB.
source-choose = Escolher arquivo
source-paste = Ou cole ou escreva uma lista
source-example =
    Animais:
    Urso polar
    Tartaruga marinha

    Comida:
    Pão de queijo
source-read = Ler a lista
source-reading = Lendo…
source-pasted = Meus enigmas

preview-title = Confira seus enigmas
preview-found =
    { $count ->
        [1] Um enigma encontrado.
       *[other] { $count } enigmas encontrados.
    }
preview-skipped =
    { $count ->
        [1] Uma linha ignorada.
       *[other] { $count } linhas ignoradas.
    }
preview-none_skipped = Nada foi ignorado.
preview-warnings = Vale conferir
preview-save = Salvar pacote
preview-save-for_quiz = Usar no quiz
preview-other = Usar outra lista
preview-other-ask = Sair desta lista? Suas correções se perdem.
preview-unsure = Isto não parece bem uma lista de enigmas. Confira os painéis e, se estiverem errados, mude o modo de leitura.

question-title = Qual está certa?
question-lead =
    { $count ->
        [1] Esta é a única leitura que dá enigmas. Você pode mudá-la depois.
       *[other] Esta lista pode ser lida de { $count } maneiras. Você pode mudar de ideia depois.
    }
question-neither = Nenhuma delas
readings-title = Maneiras de ler esta lista
readings-use = Usar esta
readings-used = Em uso
readings-use-named = Usar esta: { $summary }. { $sample }
readings-used-named = Em uso: { $summary }. { $sample }
readings-answer = Primeira resposta: { $text }
readings-category = Categoria: { $text }
readings-clue = Pista: { $text }
readings-in_language =
    { $count ->
        [1] Um enigma em { $language }
       *[other] { $count } enigmas em { $language }
    }
language-both = { $name } ({ $own })

reading-title = Não está certo? Mude a leitura
reading-answer = Coluna da resposta
reading-category = Coluna da categoria
reading-clue = Coluna da pista
reading-none = Nenhuma
reading-column = { $number }: { $text }
reading-header = Cabeçalho
reading-header-true = Com cabeçalho
reading-header-false = Sem cabeçalho
reading-encoding = Codificação
reading-separator = Separador
reading-automatic = Automático
reading-reset = Analisar tudo de novo
reading-layout = Um enigma é
layout-rows = Uma linha
layout-lines-2 = Duas linhas
layout-lines-3 = Três linhas
layout-blocks = Um bloco de linhas
layout-headings = Um título e seu texto
layout-columns = Uma célula, sob a categoria
layout-lists = Uma célula, após a categoria
layout-cells = Cada célula
separator-comma = Vírgula
separator-semicolon = Ponto e vírgula
separator-tab = Tabulação
separator-pipe = Barra vertical
separator-other = Ou dividir linhas em
separator-none = Nenhum: uma resposta por linha
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Ocidental (1252)
encoding-windows-1250 = Europa Central (1250)
encoding-windows-1251 = Cirílico (1251)
encoding-windows-1253 = Grego (1253)
encoding-windows-1254 = Turco (1254)
encoding-windows-1255 = Hebraico (1255)
encoding-windows-1256 = Árabe (1256)
encoding-windows-1257 = Báltico (1257)
encoding-windows-1258 = Vietnamita (1258)
encoding-macintosh = Ocidental (Mac)
encoding-iso-8859-2 = Europa Central (ISO)
encoding-iso-8859-7 = Grego (ISO)
encoding-koi8-r = Russo (KOI8-R)
encoding-koi8-u = Ucraniano (KOI8-U)
encoding-ibm866 = Cirílico (DOS)

skipped-title = Linhas ignoradas
skipped-row = Linha { $row }
skipped-sheet_row = { $sheet }, linha { $row }
skipped-correct = Corrigir
skipped-correct-named = Corrigir { $place }
skipped-layout-title = Títulos e linhas vazias
skipped-layout =
    { $count ->
        [1] Um título ou linha vazia ficou de fora
       *[other] { $count } títulos ou linhas vazias ficaram de fora
    }
skipped-use = Incluir
skipped-use-named = Incluir { $place } como enigma
skipped-added = Incluída

pager-range = { $first }–{ $last } de { $count }
pager-previous = Página anterior
pager-next = Próxima página
pager-onward = Ver os seguintes
pager-page = Página
pager-label = Páginas: { $list }

puzzles-title = Enigmas
puzzles-find = Procurar enigma
puzzles-add = Novo enigma
puzzles-empty = Não há enigmas aqui. Adicione um.
puzzles-not_found = Nenhum enigma tem essas palavras.
puzzles-edit = Editar o enigma { $number }
puzzles-earlier = Mover o enigma { $number } para antes
puzzles-later = Mover o enigma { $number } para depois
puzzles-remove = Remover o enigma { $number }
puzzles-placed = { $answer } agora é o número { $number }.
puzzles-removed = Enigma removido: { $answer }.
puzzles-undo = Desfazer
puzzle-answer = Resposta
puzzle-category = Categoria
puzzle-clue = Pista (opcional)
puzzle-number = Posição no pacote
puzzle-done = Pronto

pack-name = Nome do pacote
pack-language = Idioma
pack-order = Ordem de jogo
pack-order-false = Em ordem
pack-order-true = Aleatória
pack-next = Próxima partida começa no nº
pack-all = Meus pacotes
pack-alone = Jogar solo
pack-export = Exportar CSV
pack-share = Compartilhar
pack-delete = Apagar
pack-delete-ask = Apagar { $name }? Não dá para desfazer.
pack-keep = Manter
pack-missing = Este pacote não está aqui
pack-missing-text = Ele foi apagado ou é de outra pessoa. Se for seu, entre na sua conta ou abra seu link de recuperação.

unsaved-note = Há alterações não salvas.
unsaved-save = Salvar alterações
unsaved-saved = Salvo.
unsaved-first = Salvar as alterações antes?
unsaved-discard = Descartar
unsaved-discard-ask = Descartar suas alterações?
unsaved-stay = Voltar a editar
unsaved-merged = Salvo, junto com as alterações feitas em outro lugar.
unsaved-gone = Este pacote não está mais entre os seus. Salvar sua versão como um novo pacote?
unsaved-anew = Salvar como novo pacote
unsaved-saved_anew = Salvo como novo pacote.

sharing-title = Compartilhar este pacote
sharing-lead = Quem tiver o link pode fazer uma cópia, com as respostas, mas não pode alterar seu pacote.
sharing-homework = Este link mostra as respostas, por isso não é para os alunos.
sharing-homework-quiz = Para passar tarefa de casa, crie um quiz.
sharing-start = Criar link
sharing-link = Link deste pacote
sharing-stop = Desativar link
sharing-stopped = O link não funciona mais. As cópias já feitas ficam com seus donos.
shared-lead =
    { $count ->
        [1] Um enigma em { $language }, para a Roleta de Palavras. A cópia é sua, para jogar e editar.
       *[other] { $count } enigmas em { $language }, para a Roleta de Palavras. A cópia é sua, para jogar e editar.
    }
shared-copy = Fazer uma cópia
shared-missing = Este link não funciona mais
shared-missing-text = O link pode estar incompleto ou ter sido desativado por quem criou o pacote.
