rankings-title = Рейтинги
rankings-game = Гра
rankings-order = Порядок
rankings-order-rating = За рейтингом
rankings-order-record = За перемогами
rankings-about-rating = { $game }: за рейтингом. Перемога над сильнішим гравцем важить більше.
rankings-about-record = { $game }: за часткою перемог, далі за часткою нічиїх, далі за меншою кількістю ходів.
rankings-rank = Місце
rankings-player = Гравець
rankings-rating = Рейтинг
rankings-games = Партії
rankings-wins = Вигр.
rankings-draws = Нічиї
rankings-losses = Прогр.
rankings-win_share = Вигр.
rankings-draw_share = Нічиї
rankings-average_moves = Сер. ходів
rankings-empty = У рейтингу ще нікого немає. Зіграй партію між акаунтами, і твоє імʼя зʼявиться тут першим.
rankings-find = Знайти суперника
rankings-key =
    { $count ->
        [one] Рейтинг зі знаком «?» попередній: його занижено, доки гравець не зіграє { $count } партію.
        [few] Рейтинг зі знаком «?» попередній: його занижено, доки гравець не зіграє { $count } партії.
        [many] Рейтинг зі знаком «?» попередній: його занижено, доки гравець не зіграє { $count } партій.
       *[other] Рейтинг зі знаком «?» попередній: його занижено, доки гравець не зіграє { $count } партій.
    }
rating-provisional = попередній

profile-since = Грає з { $date }
profile-invite = Запросити на партію
profile-unknown = Акаунта з таким імʼям немає
profile-unknown-text = Гості не мають профілю, а профіль видаленого акаунта зникає.
profile-unrated = Рейтингу ще немає. Його дають за партії між акаунтами.
profile-results = Результати
profile-empty = Завершених партій іще немає.
profile-against = { $game }, по той бік столу — { $names }
profile-no_account = без акаунта
profile-moves =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
        [many] { $count } ходів
       *[other] { $count } ходів
    }
profile-rating = рейтинг { $rating }
profile-not_rated = без рейтингу
profile-replay = Повтор
profile-replay-named = Повтор: { $game }, { $date }
result-win = Перемога
result-draw = Нічия
result-loss = Поразка
result-by-resignation = партію здано
result-by-forfeit = технічний результат
result-by-timeout = за часом
result-by-abandoned = партію покинуто
result-by-agreement = за згодою
result-by-too_long = зупинено як задовгу

chart-summary =
    { $count ->
        [1] Від { $first } до { $last } за одну партію.
        [one] Від { $first } до { $last } за { $count } партію. Найвищий — { $high }, найнижчий — { $low }.
        [few] Від { $first } до { $last } за { $count } партії. Найвищий — { $high }, найнижчий — { $low }.
        [many] Від { $first } до { $last } за { $count } партій. Найвищий — { $high }, найнижчий — { $low }.
       *[other] Від { $first } до { $last } за { $count } партій. Найвищий — { $high }, найнижчий — { $low }.
    }
