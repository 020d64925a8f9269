quizzes-lead = Todos respondem a todos os enigmas, e você vê quem acertou o quê.
quizzes-make = Criar um quiz
quizzes-paste = Colar nova lista
quizzes-pack-missing = Esse pacote foi apagado ou é de outra pessoa. Escolha outro.
quizzes-go-host = Jogar ao vivo
quizzes-go-host-hint = Todos juntos, com telão
quizzes-go-own = Passar como tarefa
quizzes-go-own-hint = Um link, cada um no seu ritmo
quizzes-settings = Ajustes e lista da turma
quizzes-group-all = Qualquer quiz
quizzes-group-host = Ao vivo
quizzes-group-own = Tarefa
quizzes-group-people = Quem participa
quizzes-name = Nome do quiz
quizzes-name-usual = Quiz: { $pack }
quizzes-count = Quantos enigmas
quizzes-count-usual = Automático
quizzes-shuffled = Sortear os enigmas
quizzes-strict = Os acentos contam
quizzes-seconds = Segundos por enigma
quizzes-closes_at = Prazo
quizzes-own_order = Uma ordem para cada aluno
quizzes-names = Lista da turma, um nome por linha
quizzes-names-hint = Os alunos escolhem o nome na lista, e você vê quem não começou. Qualquer pessoa com o link pode ler a lista.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [1] Um nome: { $first }
       *[other] { $count } nomes: { $first }
    }
quizzes-names-many =
    { $count ->
        [1] { $count } nome: { $first }…
       *[other] { $count } nomes: { $first }…
    }
quizzes-mine = Meus quizzes
quizzes-empty = Você ainda não tem quizzes. Crie um acima, e o relatório fica guardado aqui.
quizzes-dates = Criado em { $made }. Guardado até { $end }.

show-answer = A resposta é…
show-share = { $part } de { $whole }
show-done = Já jogaram: { $figure }
show-solved = Acertaram: { $figure }
show-finished = Terminaram: { $figure }
show-gain = +{ $gain }
show-runners_up = Parabéns também a { $names }
show-level =
    { $points ->
        [1] e mais { $count } com { $points } ponto
       *[other] e mais { $count } com { $points } pontos
    }
show-thanks = Foi ótimo jogar com vocês
show-own_pace = Entre e jogue no seu ritmo.
show-closed = Este quiz está fechado.
show-early = Ninguém entrou ainda. Começar o primeiro enigma e o relógio mesmo assim?
show-reveal = Ver resposta
show-next = Próximo enigma
show-podium = Ver os vencedores
show-report = Abrir o relatório
show-report-hint = O relatório tem as notas de todos: desligue o projetor antes.

desk-stranger = Esta página é para o anfitrião do quiz
desk-stranger-text = Se o quiz é seu, abra-o no navegador em que foi criado, entre na sua conta ou use seu link de recuperação.
desk-stranger-join = Participar do quiz
desk-gone-text = Ele foi apagado ou expirou.
desk-made = Criado em { $date }
desk-private = Esta página é só para você. Para projetar, use o telão.
desk-link = Link deste quiz
desk-pace-host = Ao vivo
desk-pace-own = Tarefa
desk-status-host-open = Não começou
desk-status-host-playing = Em andamento
desk-status-host-finished = Encerrado
desk-status-own-playing = Aberto
desk-status-own-finished = Fechado
desk-progress-nobody = Ninguém entrou ainda
desk-progress-unused = Ninguém participou
desk-progress-own =
    { $done ->
        [1] { $done } de { $count } terminou
       *[other] { $done } de { $count } terminaram
    }
desk-progress-solving =
    { $done ->
        [1] Enigma { $round } de { $rounds }: { $done } de { $count } já jogou
       *[other] Enigma { $round } de { $rounds }: { $done } de { $count } já jogaram
    }
desk-progress-answer = Enigma { $round } de { $rounds }: a resposta está à mostra
desk-progress-over =
    { $count ->
        [1] Uma pessoa participou
       *[other] { $count } pessoas participaram
    }
desk-closes = Fecha em { $time }
desk-closing = Definir prazo
desk-closing-hint = No fuso horário deste aparelho. Quem ainda estiver jogando nessa hora tem de parar.
desk-closing-never = Sem prazo
desk-reopen = Reabrir
desk-reopen-hint = Assim, quem não começou pode fazer o quiz. Deixe em branco para ficar sem prazo.
desk-locked-hint = Ninguém mais pode entrar. Quem já entrou continua jogando.
desk-end-host-ask = Encerrar o quiz agora? Os enigmas que faltam não serão jogados, e não dá para desfazer.
desk-end-own = Fechar agora
desk-end-own-ask = Fechar o quiz agora? Quem ainda estiver jogando tem de parar e precisa de uma nova tentativa para terminar.
desk-expires = Este quiz será apagado em { $date }, com os nomes, as respostas e as notas.
desk-delete = Apagar quiz
desk-delete-ask =
    { $count ->
        [1] Apagar este quiz? O nome, as respostas e as notas de um aluno se perdem para sempre.
       *[other] Apagar este quiz? Os nomes, as respostas e as notas de { $count } alunos se perdem para sempre.
    }
desk-delete-ask-unused = Apagar este quiz? O link e o código deixam de funcionar.

person-add = Incluir nome
person-unlist = Tirar da lista
person-allow_retry = Permitir nova tentativa
person-allow_retry-hint = As notas ficam até a pessoa recomeçar, e então são substituídas.
person-may_retry = Uma nova tentativa foi permitida. Estas notas ficam até ela começar.
person-move = Trocar de aparelho
person-move-hint = A pessoa continua de onde parou, com as mesmas notas.
person-move-lead = Entregue isto só a { $name }: quem usar fica com a tentativa. Vale uma vez só.
person-move-code = Código de troca
person-move-link = Link para o novo aparelho
person-remove = Remover
person-remove-ask-joined = Remover { $name }? As respostas e as notas se perdem. A pessoa pode entrar de novo, a menos que você tranque o quiz.
person-remove-ask-listed = Remover { $name }? As respostas e as notas se perdem, e o nome pode ser escolhido de novo.

report-title = Relatório
report-empty = Envie o link ou o código. Os nomes aparecem aqui à medida que chegam.
report-uncover = Mostrar respostas e notas
report-register = Toque num nome para mudá-lo ou removê-lo.
report-totals-started = Começaram: { $figure }
report-totals-finished = Terminaram: { $figure }
report-totals-mean =
    { $count ->
        [1] { $figure } ponto em média
       *[other] { $figure } pontos em média
    }
report-absent = Falta começar: { $names }
report-absent-more = Falta começar: { $names } e mais { $count }
report-revise =
    { $count ->
        [1] Novo quiz com o mais difícil
       *[other] Novo quiz com os { $count } mais difíceis
    }
report-revision = { $name }: os mais difíceis
report-print = Imprimir
report-csv = CSV
report-xlsx = Excel
report-hardest = Difíceis primeiro
report-number = Nº { $number }
report-outcome =
    { $solved ->
        [1] { $solved } de { $played } acertou. Média: { $points }
       *[other] { $solved } de { $played } acertaram. Média: { $points }
    }
report-outcome-none = Ninguém jogou este
report-pupils =
    { $count ->
        [1] { $count } aluno
       *[other] { $count } alunos
    }
report-more_mistakes = Há mais { $count } na tabela.
report-grid = Quem acertou o quê
report-grid-hint = Os enigmas mais difíceis vêm primeiro. Toque num nome para mudá-lo, removê-lo, permitir nova tentativa ou trocar de aparelho.
report-rows = Alunos
report-columns = Enigmas
report-find = Procurar aluno
report-not_found = Ninguém tem esse nome.
report-pupil = Aluno
report-total = Total
report-failed = Errou
report-passed = Pulou
report-not_started = Não começou
report-playing = jogando
report-unfinished = não terminou
report-attempt = tentativa { $attempt }
report-solved_by = Acertos
report-mean = Média de pontos
