pupil-loading = Ищем викторину…
pupil-about-host =
    { $count ->
        [one] { $count } загадка, играем все вместе.
        [few] { $count } загадки, играем все вместе.
        [many] { $count } загадок, играем все вместе.
       *[other] { $count } загадки, играем все вместе.
    }
pupil-about-own =
    { $count ->
        [one] { $count } загадка, в своём темпе. У тебя одна попытка.
        [few] { $count } загадки, в своём темпе. У тебя одна попытка.
        [many] { $count } загадок, в своём темпе. У тебя одна попытка.
       *[other] { $count } загадки, в своём темпе. У тебя одна попытка.
    }
pupil-closes = Срок сдачи: { $time }.
pupil-name-hint = Назовись так, чтобы учитель или ведущий тебя узнал.
pupil-pick = Кто из них ты?
pupil-search = Найди своё имя
pupil-no_match = Такого свободного имени нет.
pupil-taken = занято
pupil-join = Участвовать
pupil-closed = Викторина закрыта, зайти в неё больше нельзя.
pupil-locked = Вход в викторину закрыт. Попроси ведущего пустить тебя.
pupil-full = Все имена в списке заняты. Если среди них есть твоё, скажи ведущему.
pupil-out = Здесь ты больше не участвуешь: тебя убрали из викторины или перенесли на другое устройство.
pupil-gone = Этой викторины больше нет
pupil-gone-text = Её удалили, или вышел срок хранения. Ответы и результаты пропали вместе с ней.
pupil-host = Ты ведёшь эту викторину. А этот адрес — для участников.

pupil-move-ask = Уже играешь на другом устройстве?
pupil-move-hint = Попроси у ведущего код переноса. Твои результаты сохранятся.
pupil-move-lead = Эта ссылка перенесёт твою попытку на это устройство. Твои результаты сохранятся.
pupil-move-code = Код переноса
pupil-move-go = Продолжить здесь
pupil-move-no = Не на этом устройстве

pupil-in = Ты в игре!
pupil-ready = Скоро
pupil-lobby = Когда ведущий начнёт, здесь появится первая загадка.
pupil-late = Ты вступишь в игру со следующей загадки.
pupil-here =
    { $count ->
        [1] Пока здесь только ты.
        [one] Здесь { $count } человек.
        [few] Здесь { $count } человека.
        [many] Здесь { $count } человек.
       *[other] Здесь { $count } человека.
    }
pupil-points =
    { $count ->
        [one] { $figure } очко
        [few] { $figure } очка
        [many] { $figure } очков
       *[other] { $figure } очка
    }
pupil-hush = Тсс!
pupil-done = Твоё табло скрыто, пока играют остальные. Скоро будет ответ.
pupil-done-count = Готово: { $done } из { $participants }
pupil-next = Ждём ведущего
pupil-place = Ты на { $place }-м месте!

pupil-cut_short = Викторина закрылась раньше, чем у тебя кончились загадки.
pupil-practise = Повторить неотгаданное
pupil-practise-hint = Тренировка — только для тебя. На результат она не влияет.
pupil-practise-again = Повторить ещё раз
pupil-practice-bar = Тренировка: не в зачёт
pupil-practice-back = К моему результату
pupil-retry-allowed = Ведущий даёт тебе новую попытку.
pupil-retry = Начать новую попытку
pupil-retry-ask = Начать новую попытку? Она заменит твой нынешний результат.
pupil-retry-no = Оставить как есть

daily-today = Сегодня
daily-lead =
    { $count ->
        [one] { $count } загадка на { $day }, у всех одни и те же. У тебя одна попытка.
        [few] { $count } загадки на { $day }, у всех одни и те же. У тебя одна попытка.
        [many] { $count } загадок на { $day }, у всех одни и те же. У тебя одна попытка.
       *[other] { $count } загадки на { $day }, у всех одни и те же. У тебя одна попытка.
    }
daily-players =
    { $count ->
        [one] Сегодня уже { $count } участник.
        [few] Сегодня уже { $count } участника.
        [many] Сегодня уже { $count } участников.
       *[other] Сегодня уже { $count } участника.
    }
daily-streak =
    { $count ->
        [1] Первый день серии
        [one] { $count } день подряд
        [few] { $count } дня подряд
        [many] { $count } дней подряд
       *[other] { $count } дня подряд
    }
daily-streak-none = Отгадай за день хотя бы одну загадку, и начнётся серия.
daily-streak-best =
    { $count ->
        [one] Твоя лучшая серия: { $count } день
        [few] Твоя лучшая серия: { $count } дня
        [many] Твоя лучшая серия: { $count } дней
       *[other] Твоя лучшая серия: { $count } дня
    }
daily-spread = Результаты дня
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] Ты на финише раньше всех.
        [one] На финише уже { $count } человек.
        [few] На финише уже { $count } человека.
        [many] На финише уже { $count } человек.
       *[other] На финише уже { $count } человека.
    }
daily-next = Новые загадки через { $clock }
daily-next-ready = Загадки нового дня готовы
daily-account = С аккаунтом твоя серия сохранится на всех устройствах.
daily-share = Копировать итог
daily-share-text = Твой результат: поделись им
daily-share-title = Загадка дня в Parlour, { $day }
daily-share-by_hand = Результат выделен. Скопируй его.
