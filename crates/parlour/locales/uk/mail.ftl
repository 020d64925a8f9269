letter-confirmation-subject = Підтвердь свою адресу для Parlour
letter-confirmation =
    Хтось указав цю адресу на сервері Parlour, щоб дізнаватися про свій хід.
    Якщо це ти, підтвердь її протягом тижня:

    { $link }

    Якщо ні, не зважай на цей лист. На непідтверджену адресу ми більше нічого не надсилаємо.

letter-reset-subject = Відновлення пароля в Parlour
letter-reset =
    Протягом години задай новий пароль для акаунта «{ $name }»:

    { $link }

    Якщо це не твій запит, не зважай на цей лист. Твій пароль не зміниться.

letter-match = { $game } (з тобою: { $names })

letter-invitation-subject = Запрошення: { $match }
letter-invitation =
    { $name }, тебе запрошують зіграти: { $match }.

    Прийняти або відхилити запрошення можна тут:
    { $link }

letter-turn-subject = Твій хід: { $match }
letter-turn = { $name }, зараз твій хід у партії: { $match }.
letter-turn-round = Раунд { $round } із { $rounds }: { $category }
letter-turn-runs_on = (слово продовжується)
letter-turn-deadline = Кінцевий термін для ходу: { $time }.

letter-reminder-subject = Нагадування: твої незавершені партії в Parlour
letter-reminder = { $name }, ці партії ще тривають:
letter-reminder-own_turn = { $match } — твій хід
letter-reminder-their_turn = { $match } — хід суперника
letter-reminder-more = Решта партій тут: { $link }

letter-unsubscribe = Відписатися від цих листів: { $link }
