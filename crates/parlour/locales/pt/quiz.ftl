pupil-loading = Procurando o quiz…
pupil-about-host =
    { $count ->
        [1] Um enigma, para todos jogarem ao mesmo tempo.
       *[other] { $count } enigmas, para todos jogarem ao mesmo tempo.
    }
pupil-about-own =
    { $count ->
        [1] Um enigma, no seu ritmo. Você tem uma tentativa.
       *[other] { $count } enigmas, no seu ritmo. Você tem uma tentativa.
    }
pupil-closes = Fecha em { $time }.
pupil-name-hint = Use o nome pelo qual o professor ou o anfitrião conhece você.
pupil-pick = Quem é você?
pupil-search = Procure seu nome
pupil-no_match = Não há nenhum nome livre assim.
pupil-taken = já entrou
pupil-closed = Este quiz fechou, e não dá mais para entrar.
pupil-locked = O anfitrião trancou este quiz. Peça para entrar.
pupil-full = Todos os nomes da lista já foram escolhidos. Se um deles é o seu, avise o anfitrião.
pupil-out = Você não está mais no quiz neste aparelho. O anfitrião removeu você ou passou sua tentativa para outro aparelho.
pupil-gone = Este quiz não existe mais
pupil-gone-text = O anfitrião apagou o quiz, ou ele expirou. As respostas e as notas foram junto.
pupil-host = É você quem organiza este quiz. Este endereço é para quem vai responder.

pupil-move-ask = Começou em outro aparelho?
pupil-move-hint = Peça um código de troca ao anfitrião. Suas notas vêm com você.
pupil-move-lead = Este link traz sua tentativa para este aparelho. Suas notas vêm com você.
pupil-move-code = Código de troca
pupil-move-go = Continuar aqui
pupil-move-no = Neste aparelho, não

pupil-ready = Atenção
pupil-lobby = O primeiro enigma aparece aqui quando o anfitrião começar.
pupil-late = Você entra no próximo enigma.
pupil-here =
    { $count ->
        [1] Você chegou antes de todos.
       *[other] Há { $count } pessoas aqui.
    }
pupil-points =
    { $count ->
        [1] { $figure } ponto
       *[other] { $figure } pontos
    }
pupil-hush = Psiu!
pupil-done = Seu painel fica escondido enquanto os outros jogam. A resposta vem a seguir.
pupil-done-count =
    { $done ->
        [1] { $done } de { $participants } já jogou
       *[other] { $done } de { $participants } já jogaram
    }
pupil-next = Esperando o anfitrião
pupil-place = { $place }º lugar para você!

pupil-cut_short = O quiz fechou antes de você jogar todos os enigmas.
pupil-practise = Treinar os que não acertei
pupil-practise-hint = O treino é só para você. Não muda nenhuma nota.
pupil-practise-again = Treinar de novo
pupil-practice-bar = Treino: não vale nota
pupil-practice-back = Voltar ao meu resultado
pupil-retry-allowed = O anfitrião deu a você uma nova tentativa.
pupil-retry = Começar nova tentativa
pupil-retry-ask = Começar uma nova tentativa? Ela substitui as notas que você tem agora.
pupil-retry-no = Manter as notas

daily-today = Hoje
daily-lead =
    { $count ->
        [1] { $count } enigma para { $day }, igual para todos. Você tem uma tentativa.
       *[other] { $count } enigmas para { $day }, iguais para todos. Você tem uma tentativa.
    }
daily-players =
    { $count ->
        [1] Uma pessoa já jogou hoje.
       *[other] { $count } pessoas já jogaram hoje.
    }
daily-streak =
    { $count ->
        [1] Primeiro dia da sua sequência
       *[other] { $count } dias seguidos
    }
daily-streak-none = Um dia com um enigma resolvido começa uma sequência.
daily-streak-best =
    { $count ->
        [1] Sua maior sequência: um dia
       *[other] Sua maior sequência: { $count } dias
    }
daily-spread = Pontos de hoje
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] Você terminou antes de todos.
       *[other] { $count } pessoas já terminaram.
    }
daily-next = Novos enigmas em { $clock }
daily-next-ready = Os enigmas do novo dia chegaram
daily-account = Com uma conta, sua sequência vale em todos os seus aparelhos.
daily-share = Copiar resultado
daily-share-text = Seu resultado, para compartilhar
daily-share-title = Enigma do dia do Parlour, { $day }
daily-share-by_hand = Seu resultado está selecionado. É só copiar.
