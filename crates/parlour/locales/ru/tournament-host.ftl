organise-name = Название турнира
organise-name-usual = { $game }: турнир
organise-game = Игра
organise-format = Система
organise-format-swiss = Несколько туров с теми, у кого столько же очков. Никто не выбывает.
organise-format-round_robin = Каждый играет с каждым. Хорошо, когда игроков немного. Максимум — { $round_robin_entrants }.
organise-format-knockout = Победа — идёшь дальше, поражение — выбываешь. И так до финала.
organise-untimed = Без таймера тот, кто не пришёл, задержит весь тур, пока ты не вмешаешься.
organise-rounds = Число туров
organise-rounds-usual = Авто
organise-rounds-hint = Его можно изменить, когда увидишь, кто пришёл.
organise-length = Партий в каждой встрече
organise-length-hint = Соперники начинают по очереди.
organise-advance = Следующий тур начинается
organise-advance-auto = Сам, перерыв — { $time }
organise-advance-at_once = Сам, сразу
organise-advance-host = Когда скажу
organise-seeding = Посев
organise-seeding-rating = По рейтингу
organise-seeding-lot = По жребию
organise-openings = Случайные дебюты
organise-openings-hint = Первые ходы уже сделаны, шансы примерно равны. Такие партии не идут в рейтинг.
organise-listed = Показать в зале
organise-listed-hint = Любой, кто увидит там турнир, сможет играть или смотреть.
organise-mine = Мои турниры
organise-empty = Пока пусто. Здесь будут турниры, которые ты ведёшь или в которых играешь.
organise-keep = Не потеряй свои турниры

direct-link = Ссылка на турнир
direct-length =
    { $count ->
        [one] { $count } партия во встрече
        [few] { $count } партии во встрече
        [many] { $count } партий во встрече
       *[other] { $count } партии во встрече
    }
direct-called = Твоя партия началась: { $name }
direct-done = Сыграно досок: { $done } из { $count }
direct-round_over = Тур { $round } из { $rounds } окончен
direct-due = Следующий тур через { $clock }
direct-cancelled = Турнир отменён
direct-hold-too_few = Начать можно, когда будет хотя бы двое.
direct-hold-paused = Пауза. Ходить нельзя, часы стоят.
direct-hold-real =
    { $count ->
        [1] Осталось ввести результат с доски { $boards }.
       *[other] Осталось ввести результаты с досок { $boards }.
    }
direct-hold-real-many =
    { $count ->
        [one] Осталось ввести { $count } результат.
        [few] Осталось ввести { $count } результата.
        [many] Осталось ввести { $count } результатов.
       *[other] Осталось ввести { $count } результата.
    }
direct-hold-playing =
    { $count ->
        [1] На доске { $boards } ещё играют.
       *[other] На досках { $boards } ещё играют.
    }
direct-hold-playing-many =
    { $count ->
        [one] Ещё играют на { $count } доске.
        [few] Ещё играют на { $count } досках.
        [many] Ещё играют на { $count } досках.
       *[other] Ещё играют на { $count } досках.
    }

direct-start-ask-swiss =
    { $count ->
        [one] Начать с { $count } игроком? Опоздавшие пропустят первый тур.
        [few] Начать с { $count } игроками? Опоздавшие пропустят первый тур.
        [many] Начать с { $count } игроками? Опоздавшие пропустят первый тур.
       *[other] Начать с { $count } игроками? Опоздавшие пропустят первый тур.
    }
direct-start-ask-round_robin =
    { $count ->
        [one] Начать с { $count } игроком? Опоздавших придётся пускать вручную, и туров станет больше.
        [few] Начать с { $count } игроками? Опоздавших придётся пускать вручную, и туров станет больше.
        [many] Начать с { $count } игроками? Опоздавших придётся пускать вручную, и туров станет больше.
       *[other] Начать с { $count } игроками? Опоздавших придётся пускать вручную, и туров станет больше.
    }
direct-start-ask-knockout =
    { $count ->
        [one] Начать с { $count } игроком? Сетка будет составлена, и опоздавшие смогут занять в ней только пустые места.
        [few] Начать с { $count } игроками? Сетка будет составлена, и опоздавшие смогут занять в ней только пустые места.
        [many] Начать с { $count } игроками? Сетка будет составлена, и опоздавшие смогут занять в ней только пустые места.
       *[other] Начать с { $count } игроками? Сетка будет составлена, и опоздавшие смогут занять в ней только пустые места.
    }
direct-next = Начать тур { $round }
direct-stalled =
    { $count ->
        [1] Не составить пары на тур { $round }, пока его пропускает { $names }.
       *[other] Не составить пары на тур { $round }, пока его пропускают { $names }.
    }
direct-stalled-in = Вернуть: { $name }
direct-last = Турнир закончится вместе с этим туром.
direct-last-undo = Всё же играть дальше
direct-running = Настройки
direct-rounds =
    { $count ->
        [one] { $count } тур.
        [few] { $count } тура.
        [many] { $count } туров.
       *[other] { $count } тура.
    }
direct-rounds-change = Число туров
direct-rounds-ask = Тогда туров не останется, и турнир закончится сейчас, насовсем.
direct-advice = Для стольких игроков советуем: { $suggested }.
direct-advice-taken = В самый раз для стольких игроков.
direct-advance-auto = Каждый тур начинается сам. Перерыв — { $time }.
direct-advance-at_once = Каждый тур начинается сразу после предыдущего.
direct-advance-host = Каждый тур ждёт твоей команды.
direct-advance-to_auto = Не ждать
direct-advance-to_host = Ждать меня
direct-door-locked = Новые игроки ждут, пока ты их пустишь.
direct-end-title = Завершить турнир досрочно?
direct-end-finish = Доиграть тур и завершить
direct-end-between = Таблица после тура { $round } станет итоговой.
direct-end-void =
    { $count ->
        [1] Если завершить сейчас, игра на единственной доске отменится. В туре { $round } ещё нет результатов, поэтому он не будет засчитан.
       *[other] Если завершить сейчас, игра отменится на всех досках ({ $count }). В туре { $round } ещё нет результатов, поэтому он не будет засчитан.
    }
direct-end-uneven = Если завершить сейчас, тур { $round } засчитается как есть, а это нечестно для тех, кто ещё играет.
direct-end-done =
    { $count ->
        [one] На { $count } доске игра окончена и идёт в зачёт.
        [few] На { $count } досках игра окончена и идёт в зачёт.
        [many] На { $count } досках игра окончена и идёт в зачёт.
       *[other] На { $count } досках игра окончена и идёт в зачёт.
    }
direct-end-begun =
    { $count ->
        [one] На { $count } доске игра прервётся, и в зачёт пойдут только законченные партии.
        [few] На { $count } досках игра прервётся, и в зачёт пойдут только законченные партии.
        [many] На { $count } досках игра прервётся, и в зачёт пойдут только законченные партии.
       *[other] На { $count } досках игра прервётся, и в зачёт пойдут только законченные партии.
    }
direct-end-off =
    { $count ->
        [one] На { $count } доске игра отменится и не принесёт очков.
        [few] На { $count } досках игра отменится и не принесёт очков.
        [many] На { $count } досках игра отменится и не принесёт очков.
       *[other] На { $count } досках игра отменится и не принесёт очков.
    }
direct-end-final = Завершение нельзя отменить.
direct-cancel = Отменить турнир
direct-cancel-ask = Отменить турнир? Его код перестанет работать, и всем придётся записываться на новый.

direct-boards = Доски
direct-round-current = { $name } (сейчас)
direct-round-back = Назад к текущему туру
direct-round-choice = Показать тур
direct-find-board = Найти доску игрока
direct-find-entrant = Найти игрока
direct-not_found = Такого имени нет.
direct-all = Показать все ({ $count })
direct-fewer = Свернуть
direct-pairing = { $first } — { $second }
direct-own_board = Играть
direct-unmoved = Ходит { $name }, но хода пока нет.
direct-stand_in =
    { $count ->
        [1] Компьютер не может сесть за настоящую доску. Открой партию здесь: пусть { $name } сыграет её, или переноси ходы вручную. Потом введи результат.
        [one] Компьютер не может сесть за настоящую доску. Открой здесь { $count } партию, чередуя первый ход. Пусть { $name } сыграет их, или переноси ходы вручную. Потом введи результат.
        [few] Компьютер не может сесть за настоящую доску. Открой здесь { $count } партии, чередуя первый ход. Пусть { $name } сыграет их, или переноси ходы вручную. Потом введи результат.
        [many] Компьютер не может сесть за настоящую доску. Открой здесь { $count } партий, чередуя первый ход. Пусть { $name } сыграет их, или переноси ходы вручную. Потом введи результат.
       *[other] Компьютер не может сесть за настоящую доску. Открой здесь { $count } партии, чередуя первый ход. Пусть { $name } сыграет их, или переноси ходы вручную. Потом введи результат.
    }
direct-stand_in-open =
    { $count ->
        [1] Открыть партию в новой вкладке
       *[other] Открыть партию: начинает { $name }
    }
direct-result-enter = Ввести счёт
direct-result-decide = Рассудить
direct-result-correct = Исправить
direct-result-stands = { $place }: сейчас счёт { $score }. Исправление будет записано.
direct-result-won =
    { $count ->
        [1] Побеждает { $name }
       *[other] Побеждает { $name }, { $more }:{ $less }
    }
direct-result-draw =
    { $count ->
        [1] Ничья
       *[other] Ничья, { $more }:{ $less }
    }
direct-result-score =
    { $count ->
        [one] Счёт за { $count } партию
        [few] Счёт за { $count } партии
        [many] Счёт за { $count } партий
       *[other] Счёт за { $count } партии
    }
direct-result-no_extra = Или, если обошлось без дополнительных партий
direct-result-sure = Записать результат
direct-result-ask-playing = Они ещё играют. Всё равно записать результат? Партия отменится, и продолжить её будет нельзя.
direct-result-ask-ended = На этой доске только что появился результат. Заменить его твоим?
direct-result-ask-knockout = Изменить, кто проходит дальше? Если прежний победитель уже играет в следующем туре, эта партия отменится.
direct-absent = Неявка
direct-absent-both = Неявка обоих
direct-absent-ask = Засчитать неявку? { $name } проиграет, а партия отменится. За две неявки игрока снимают с турнира.
direct-corrections = Последние исправления

direct-entrants = Игроки
direct-empty = Поделись кодом или ссылкой. Имена игроков будут появляться здесь.
direct-note-you = ты
direct-note-computer = компьютер, уровень { $level }
direct-note-real_board = за доской
direct-note-sits_out = пропускает
direct-add = Добавить
direct-add-mixed = Компьютер не может сесть за настоящую доску. Если эти двое встретятся, открой для них партию на этом устройстве и введи результат.
direct-add-done = Готово
direct-added = { $name } в турнире. Кто следующий?
direct-bot = Заявить программу
direct-bot-text = Запусти это там, где находится программа, дописав её команду после двух дефисов.
direct-add_computer = Добавить компьютер
direct-add_person = Добавить игрока
direct-add_person-hint = Для тех, у кого нет телефона. Они играют за настоящей доской, а ты вводишь результаты.
direct-play = Тоже играть
direct-play-hint = Эта страница сообщит, когда начнётся твоя партия.
direct-sit_out = Пропустить следующий тур
direct-sit_out-swiss = За этот тур игрок не получит очков, а потом снова будет играть.
direct-sit_out-round_robin = Эту встречу сыграют в дополнительном туре.
direct-sit_in = Всё же играть следующий тур
direct-admit = Вернуть
direct-remove = Снять
direct-remove-early = Убрать
direct-remove-ask-playing = Снять с турнира? { $name } проиграет текущую встречу. На следующие туры игрока можно будет вернуть.
direct-remove-ask-swiss = Снять с турнира? Результаты сохранятся, но { $name } будет пропускать туры, пока ты не вернёшь игрока.
direct-remove-ask-round_robin = Снять с турнира? Результаты сохранятся, но { $name } будет проигрывать остальные встречи, пока ты не вернёшь игрока.
direct-remove-ask-knockout = Снять с турнира? { $name } выбывает, а соперник проходит дальше.
direct-door = У входа
direct-waiting =
    { $count ->
        [1] Кто-то ждёт у входа
        [one] У входа ждёт { $count } игрок
        [few] У входа ждут { $count } игрока
        [many] У входа ждут { $count } игроков
       *[other] У входа ждут { $count } игрока
    }
direct-late-swiss = Опоздавшие играют со следующего тура и не получают очков за пропущенные.
direct-late-round_robin = Опоздавшие играют со всеми, поэтому туров станет больше.
direct-late-knockout = Опоздавшие могут только занять пустое место в сетке, пока идёт первый тур.
direct-returning = хочет вернуться
direct-admit-all = Пустить всех
direct-outside-admit = Пустить
direct-outside-remove = Отказать
direct-kept_out = Не участвуют ({ $count })
