letter-confirmation-subject = Подтверди свой адрес для Parlour
letter-confirmation =
    Кто-то указал этот адрес на сервере Parlour, чтобы узнавать о своём ходе.
    Если это ты, подтверди адрес в течение недели:

    { $link }

    Если нет, просто не обращай внимания на это письмо. На неподтверждённый адрес больше ничего не придёт.

letter-reset-subject = Новый пароль для Parlour
letter-reset =
    В течение часа придумай новый пароль для аккаунта «{ $name }»:

    { $link }

    Если новый пароль тебе не нужен, не обращай внимания на это письмо. Пароль останется прежним.

letter-match = { $game } (с тобой в игре: { $names })

letter-invitation-subject = Приглашение: { $match }
letter-invitation =
    { $name }, тебя приглашают сыграть: { $match }.

    Согласиться или отказаться можно здесь:
    { $link }

letter-turn-subject = Твой ход: { $match }
letter-turn = { $name }, твой ход: { $match }.
letter-turn-round = Раунд { $round } из { $rounds }: { $category }
letter-turn-runs_on = (слово продолжается)
letter-turn-deadline = Крайний срок хода: { $time }.

letter-reminder-subject = Напоминание: твои начатые партии в Parlour
letter-reminder = { $name }, эти партии ещё идут:
letter-reminder-own_turn = { $match } — твой ход
letter-reminder-their_turn = { $match } — ход соперника
letter-reminder-more = Остальные — здесь: { $link }

letter-unsubscribe = Отключить эти письма: { $link }
