rankings-title = Лидеры
rankings-game = Игра
rankings-order = Порядок
rankings-order-rating = По рейтингу
rankings-order-record = По победам
rankings-about-rating = { $game }, по рейтингу. Победа над сильным соперником даёт больше.
rankings-about-record = { $game }: по доле побед, затем по доле ничьих, затем — у кого меньше ходов.
rankings-rank = Место
rankings-player = Игрок
rankings-rating = Рейтинг
rankings-games = Партии
rankings-wins = Поб.
rankings-draws = Ничьи
rankings-losses = Пор.
rankings-win_share = Поб.
rankings-draw_share = Ничьи
rankings-average_moves = Ходов в ср.
rankings-empty = В списке пока никого нет. Доиграй партию между аккаунтами, и твоё имя появится здесь первым.
rankings-find = Найти соперника
rankings-key =
    { $count ->
        [one] Рейтинг со знаком «?» — предварительный: он занижен, пока не сыграна { $count } партия.
        [few] Рейтинг со знаком «?» — предварительный: он занижен, пока не сыграны { $count } партии.
        [many] Рейтинг со знаком «?» — предварительный: он занижен, пока не сыграно { $count } партий.
       *[other] Рейтинг со знаком «?» — предварительный: он занижен, пока не сыграны { $count } партии.
    }
rating-provisional = предварительный

profile-since = Играет с { $date }
profile-invite = Позвать играть
profile-unknown = Аккаунта с таким именем нет
profile-unknown-text = У гостей и удалённых аккаунтов профиля нет.
profile-unrated = Рейтинга пока нет. Его дают за партии между аккаунтами.
profile-results = Результаты
profile-empty = Законченных партий пока нет.
profile-against = { $game }, против: { $names }
profile-no_account = без аккаунта
profile-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } хода
    }
profile-rating = рейтинг { $rating }
profile-not_rated = без рейтинга
profile-replay = Запись
profile-replay-named = Запись: { $game }, { $date }
result-win = Победа
result-draw = Ничья
result-loss = Поражение
result-by-resignation = партия сдана
result-by-forfeit = технический результат
result-by-timeout = по времени
result-by-abandoned = партия брошена
result-by-agreement = по соглашению
result-by-too_long = партия слишком затянулась

chart-summary =
    { $count ->
        [1] От { $first } до { $last } за одну партию.
        [one] От { $first } до { $last } за { $count } партию. Максимум — { $high }, минимум — { $low }.
        [few] От { $first } до { $last } за { $count } партии. Максимум — { $high }, минимум — { $low }.
        [many] От { $first } до { $last } за { $count } партий. Максимум — { $high }, минимум — { $low }.
       *[other] От { $first } до { $last } за { $count } партии. Максимум — { $high }, минимум — { $low }.
    }
