quizzes-lead = Каждый отгадывает все загадки, а ты видишь, у кого что получилось.
quizzes-make = Новая викторина
quizzes-paste = Вставить новый список
quizzes-pack-missing = Этот набор удалён, или он чужой. Выбери другой.
quizzes-go-host = Провести сейчас
quizzes-go-host-hint = Все вместе, с большим экраном
quizzes-go-own = Задать на дом
quizzes-go-own-hint = По ссылке, в своём темпе
quizzes-settings = Настройки и список класса
quizzes-group-all = Общие
quizzes-group-host = Вживую
quizzes-group-own = На дом
quizzes-group-people = Кто участвует
quizzes-name = Название викторины
quizzes-name-usual = Викторина: { $pack }
quizzes-count = Сколько загадок
quizzes-count-usual = Авто
quizzes-shuffled = Выбрать загадки случайно
quizzes-strict = Учитывать знаки над буквами
quizzes-seconds = Секунд на загадку
quizzes-closes_at = Срок сдачи
quizzes-own_order = У каждого ученика свой порядок
quizzes-names = Список класса, по одному имени в строке
quizzes-names-hint = Ученики выбирают из него своё имя, а ты видишь, кто ещё не начал. Список виден всем, у кого есть ссылка.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [one] { $count } имя: { $first }
        [few] { $count } имени: { $first }
        [many] { $count } имён: { $first }
       *[other] { $count } имени: { $first }
    }
quizzes-names-many =
    { $count ->
        [one] { $count } имя: { $first }…
        [few] { $count } имени: { $first }…
        [many] { $count } имён: { $first }…
       *[other] { $count } имени: { $first }…
    }
quizzes-mine = Мои викторины
quizzes-empty = Викторин пока нет. Создай первую выше, и её отчёт сохранится здесь.
quizzes-dates = Создана { $made }, хранится до { $end }

show-answer = Правильный ответ…
show-share = { $part } из { $whole }
show-done = Готово: { $figure }
show-solved = Отгадали: { $figure }
show-finished = Закончили: { $figure }
show-gain = +{ $gain }
show-runners_up = Тоже молодцы: { $names }
show-level =
    { $points ->
        [one] и ещё { $count } с результатом { $points } очко
        [few] и ещё { $count } с результатом { $points } очка
        [many] и ещё { $count } с результатом { $points } очков
       *[other] и ещё { $count } с результатом { $points } очка
    }
show-thanks = Спасибо за игру!
show-own_pace = Заходи и отгадывай в своём темпе.
show-closed = Викторина закрыта.
show-early = Пока никого нет. Всё равно открыть первую загадку и запустить время?
show-reveal = Открыть ответ
show-next = Новая загадка
show-podium = К победителям
show-report = Открыть отчёт
show-report-hint = В отчёте результаты всех учеников: сначала выключи проектор.

desk-stranger = Эта страница — для ведущего викторины
desk-stranger-text = Если викторина твоя, открой её в браузере, где она создана, войди в аккаунт или открой запасную ссылку.
desk-stranger-join = Участвовать в викторине
desk-gone-text = Её удалили, или вышел срок хранения.
desk-made = Создана { $date }
desk-private = Эта страница — для тебя. На проектор выводи большой экран.
desk-link = Ссылка на викторину
desk-pace-host = Вживую
desk-pace-own = На дом
desk-status-host-open = Не начата
desk-status-host-playing = Идёт
desk-status-host-finished = Завершена
desk-status-own-playing = Открыта
desk-status-own-finished = Закрыта
desk-progress-nobody = Пока никого нет
desk-progress-unused = Участников не было
desk-progress-own = Закончили: { $done } из { $count }
desk-progress-solving = Загадка { $round } из { $rounds }. Готово: { $done } из { $count }
desk-progress-answer = Загадка { $round } из { $rounds }: показан ответ
desk-progress-over =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
        [many] { $count } участников
       *[other] { $count } участника
    }
desk-closes = Срок сдачи: { $time }
desk-closing = Назначить срок
desk-closing-hint = По часовому поясу этого устройства. Кто не успеет, не сможет продолжить.
desk-closing-never = Без срока
desk-reopen = Открыть снова
desk-reopen-hint = Тогда её смогут пройти те, кто ещё не начал. Оставь поле пустым, и срока не будет.
desk-locked-hint = Новые участники зайти не смогут. Кто уже здесь, играет дальше.
desk-end-host-ask = Завершить викторину сейчас? Оставшиеся загадки не будут сыграны. Это нельзя отменить.
desk-end-own = Закрыть сейчас
desk-end-own-ask = Закрыть викторину сейчас? У тех, кто ещё отгадывает, игра прервётся, и, чтобы закончить, им понадобится новая попытка.
desk-expires = { $date } викторина будет удалена вместе с именами, ответами и результатами.
desk-delete = Удалить викторину
desk-delete-ask =
    { $count ->
        [1] Удалить викторину? Имя, ответы и результаты одного ученика пропадут навсегда.
        [one] Удалить викторину? Имена, ответы и результаты { $count } ученика пропадут навсегда.
        [few] Удалить викторину? Имена, ответы и результаты { $count } учеников пропадут навсегда.
        [many] Удалить викторину? Имена, ответы и результаты { $count } учеников пропадут навсегда.
       *[other] Удалить викторину? Имена, ответы и результаты { $count } учеников пропадут навсегда.
    }
desk-delete-ask-unused = Удалить викторину? Её ссылка и код перестанут работать.

person-add = Добавить имя
person-unlist = Убрать из списка
person-allow_retry = Дать новую попытку
person-allow_retry-hint = Результаты сохранятся до начала новой попытки, а потом их заменят новые.
person-may_retry = Новая попытка разрешена. До её начала эти результаты сохранятся.
person-move = На другое устройство
person-move-hint = Ученик продолжит с того же места и с теми же результатами.
person-move-lead = Пусть это увидит только { $name }: кто введёт код, тот и продолжит попытку. Код сработает один раз.
person-move-code = Код переноса
person-move-link = Ссылка для нового устройства
person-remove = Убрать
person-remove-ask-joined = Убрать участника «{ $name }»? Его ответы и результаты пропадут. Он сможет зайти снова, если не закрыть вход.
person-remove-ask-listed = Убрать участника «{ $name }»? Его ответы и результаты пропадут, а имя снова можно будет выбрать.

report-title = Отчёт
report-empty = Поделись ссылкой или кодом. Имена участников будут появляться здесь.
report-uncover = Показать ответы и результаты
report-register = Нажми на имя, чтобы изменить или убрать его.
report-totals-started = Начали: { $figure }
report-totals-finished = Закончили: { $figure }
report-totals-mean =
    { $count ->
        [one] { $figure } очко в среднем
        [few] { $figure } очка в среднем
        [many] { $figure } очков в среднем
       *[other] { $figure } очка в среднем
    }
report-absent = Не начали: { $names }
report-absent-more = Не начали: { $names } и ещё { $count }
report-revise =
    { $count ->
        [1] Викторина из самой трудной
        [one] Викторина из { $count } самой трудной
        [few] Викторина из { $count } самых трудных
        [many] Викторина из { $count } самых трудных
       *[other] Викторина из { $count } самых трудных
    }
report-revision = { $name }: самое трудное
report-print = Печать
report-csv = CSV
report-xlsx = Excel
report-hardest = Сначала трудные
report-number = № { $number }
report-outcome = Отгадали: { $solved } из { $played }. В среднем: { $points }
report-outcome-none = Её никто не отгадывал
report-pupils =
    { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
        [many] { $count } учеников
       *[other] { $count } ученика
    }
report-more_mistakes = В таблице ещё { $count }.
report-grid = У кого что получилось
report-grid-hint = Самые трудные загадки идут первыми. Нажми на имя, чтобы изменить или убрать его, дать новую попытку или перенести её на другое устройство.
report-rows = Ученики
report-columns = Загадки
report-find = Найти ученика
report-not_found = Такого имени нет.
report-pupil = Ученик
report-total = Итого
report-failed = Мимо
report-passed = Пропуск
report-not_started = Не начато
report-playing = играет
report-unfinished = не закончено
report-attempt = попытка { $attempt }
report-solved_by = Отгадали
report-mean = Очки в среднем
