letter-confirmation-subject = Confirme seu endereço no Parlour
letter-confirmation =
    Alguém informou este endereço a um servidor do Parlour, para saber quando é a sua vez de jogar.
    Se foi você, confirme em até uma semana:

    { $link }

    Se não foi, ignore este e-mail. Nada mais é enviado a um endereço não confirmado.

letter-reset-subject = Redefina sua senha do Parlour
letter-reset =
    Escolha uma nova senha para { $name } em até uma hora:

    { $link }

    Se você não pediu isto, ignore este e-mail. Sua senha continua a mesma.

letter-match = { $game } com { $names }

letter-invitation-subject = Convite: { $match }
letter-invitation =
    { $name }, você tem um convite para jogar { $match }.

    Aceite ou recuse aqui:
    { $link }

letter-turn-subject = Sua vez: { $match }
letter-turn = { $name }, é a sua vez na partida de { $match }.
letter-turn-round = Rodada { $round } de { $rounds }: { $category }
letter-turn-runs_on = (a palavra continua)
letter-turn-deadline = Você tem até { $time } para jogar.

letter-reminder-subject = Lembrete: suas partidas em andamento no Parlour
letter-reminder = { $name }, estas partidas estão em andamento:
letter-reminder-own_turn = { $match } (sua vez)
letter-reminder-their_turn = { $match } (vez do outro lado)
letter-reminder-more = Há mais em { $link }

letter-unsubscribe = Para não receber mais estes e-mails: { $link }
