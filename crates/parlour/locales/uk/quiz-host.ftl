quizzes-lead = Кожен розгадує всі загадки, а ти бачиш, кому що вдалося.
quizzes-make = Нова вікторина
quizzes-paste = Вставити новий список
quizzes-pack-missing = Цей набір видалено, або він чужий. Обери інший.
quizzes-go-host = Грати наживо
quizzes-go-host-hint = Усі разом, із великим екраном
quizzes-go-own = Задати додому
quizzes-go-own-hint = За посиланням, у своєму темпі
quizzes-settings = Параметри та список класу
quizzes-group-all = Загальні
quizzes-group-host = Наживо
quizzes-group-own = Удома
quizzes-group-people = Хто бере участь
quizzes-name = Назва вікторини
quizzes-name-usual = Вікторина: { $pack }
quizzes-count = Скільки загадок
quizzes-count-usual = Автоматично
quizzes-shuffled = Обирати загадки навмання
quizzes-strict = Враховувати знаки над літерами
quizzes-seconds = Секунд на загадку
quizzes-closes_at = Час закриття
quizzes-own_order = Кожному учневі — свій порядок
quizzes-names = Список класу, по одному імені в рядку
quizzes-names-hint = Учні обирають у ньому своє імʼя, а ти бачиш, хто ще не почав. Прочитати його може кожен, хто має посилання.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [1] Одне імʼя: { $first }
        [one] { $count } імʼя: { $first }
        [few] { $count } імені: { $first }
        [many] { $count } імен: { $first }
       *[other] { $count } імен: { $first }
    }
quizzes-names-many =
    { $count ->
        [one] { $count } імʼя: { $first } …
        [few] { $count } імені: { $first } …
        [many] { $count } імен: { $first } …
       *[other] { $count } імен: { $first } …
    }
quizzes-mine = Мої вікторини
quizzes-empty = У тебе ще немає вікторин. Створи першу вище, і її звіт зберігатиметься тут.
quizzes-dates = Створено { $made }, зберігається до { $end }

show-answer = Правильна відповідь…
show-share = { $part } із { $whole }
show-done = Готово: { $figure }
show-solved = Розгадали: { $figure }
show-finished = Завершили: { $figure }
show-gain = +{ $gain }
show-runners_up = Також молодці: { $names }
show-level =
    { $points ->
        [one] і ще { $count } з результатом { $points } бал
        [few] і ще { $count } з результатом { $points } бали
        [many] і ще { $count } з результатом { $points } балів
       *[other] і ще { $count } з результатом { $points } балів
    }
show-thanks = Дякуємо за гру
show-own_pace = Приєднуйся та грай у своєму темпі.
show-closed = Цю вікторину закрито.
show-early = Ще ніхто не приєднався. Усе одно почати першу загадку й відлік часу?
show-reveal = Відкрити відповідь
show-next = Нова загадка
show-podium = Показати переможців
show-report = Відкрити звіт
show-report-hint = У звіті оцінки всіх учнів: спершу вимкни проєктор.

desk-stranger = Ця сторінка — для ведучого вікторини
desk-stranger-text = Якщо вікторина твоя, відкрий її в браузері, де її створено, увійди або скористайся запасним посиланням.
desk-stranger-join = Взяти участь у вікторині
desk-gone-text = Її видалено, або минув термін її зберігання.
desk-made = Створено { $date }
desk-private = Ця сторінка для тебе. На проєктор виводь великий екран.
desk-link = Посилання на вікторину
desk-pace-host = Наживо
desk-pace-own = Удома
desk-status-host-open = Не почато
desk-status-host-playing = Триває
desk-status-host-finished = Завершено
desk-status-own-playing = Відкрито
desk-status-own-finished = Закрито
desk-progress-nobody = Ще ніхто не приєднався
desk-progress-unused = Учасників не було
desk-progress-own = Завершили: { $done } із { $count }
desk-progress-solving = Загадка { $round } із { $rounds }. Закінчили: { $done } із { $count }
desk-progress-answer = Загадка { $round } із { $rounds }: на екрані відповідь
desk-progress-over =
    { $count ->
        [1] Один учасник
        [one] { $count } учасник
        [few] { $count } учасники
        [many] { $count } учасників
       *[other] { $count } учасників
    }
desk-closes = Закриття: { $time }
desk-closing = Задати час закриття
desk-closing-hint = За часовим поясом цього пристрою. Усіх, хто тоді ще розгадуватиме, буде зупинено.
desk-closing-never = Без часу закриття
desk-reopen = Відкрити знову
desk-reopen-hint = Тоді її зможуть пройти ті, хто ще не починав. Щоб не задавати час закриття, залиш поле порожнім.
desk-locked-hint = Нові учасники приєднатися не можуть. Хто вже тут, грає далі.
desk-end-host-ask = Завершити вікторину зараз? Решту загадок не буде зіграно. Скасувати це не можна.
desk-end-own = Закрити зараз
desk-end-own-ask = Закрити вікторину зараз? Усіх, хто ще розгадує, буде зупинено, і щоб закінчити, їм знадобиться нова спроба.
desk-expires = Цю вікторину буде видалено { $date } разом з іменами, відповідями й оцінками.
desk-delete = Видалити вікторину
desk-delete-ask =
    { $count ->
        [1] Видалити цю вікторину? Імʼя, відповіді й оцінки одного учня зникнуть назавжди.
        [one] Видалити цю вікторину? Імена, відповіді й оцінки { $count } учня зникнуть назавжди.
        [few] Видалити цю вікторину? Імена, відповіді й оцінки { $count } учнів зникнуть назавжди.
        [many] Видалити цю вікторину? Імена, відповіді й оцінки { $count } учнів зникнуть назавжди.
       *[other] Видалити цю вікторину? Імена, відповіді й оцінки { $count } учнів зникнуть назавжди.
    }
desk-delete-ask-unused = Видалити цю вікторину? Її посилання та код перестануть діяти.

person-add = Додати імʼя
person-unlist = Прибрати зі списку
person-allow_retry = Дозволити нову спробу
person-allow_retry-hint = Оцінки залишаться до початку нової спроби, а тоді їх буде замінено.
person-may_retry = Нову спробу дозволено. Ці оцінки залишаться до її початку.
person-move = На інший пристрій
person-move-hint = Учень продовжить із того самого місця й із тими самими оцінками.
person-move-lead = Це має отримати лише { $name }: хто цим скористається, той і продовжить спробу. Діє один раз.
person-move-code = Код переходу
person-move-link = Посилання для нового пристрою
person-remove = Вилучити
person-remove-ask-joined = { $name }: вилучити? Відповіді й оцінки зникнуть. Учень зможе приєднатися знову, якщо ти не зачиниш вхід.
person-remove-ask-listed = { $name }: вилучити? Відповіді й оцінки зникнуть, а це імʼя знову можна буде обрати.

report-title = Звіт
report-empty = Поділися посиланням або кодом. Тут зʼявлятимуться імена учасників.
report-uncover = Показати відповіді й оцінки
report-register = Торкнися імені, щоб змінити або вилучити його.
report-totals-started = Почали: { $figure }
report-totals-finished = Завершили: { $figure }
report-totals-mean =
    { $count ->
        [one] { $figure } бал у середньому
        [few] { $figure } бали в середньому
        [many] { $figure } балів у середньому
       *[other] { $figure } бала в середньому
    }
report-absent = Ще не почали: { $names }
report-absent-more = Ще не почали: { $names } і ще { $count }
report-revise =
    { $count ->
        [1] Нова вікторина з найважчої загадки
       *[other] Нова вікторина з найважчих ({ $count })
    }
report-revision = { $name }: найважче
report-print = Друк
report-csv = CSV
report-xlsx = Excel
report-hardest = Спершу найважчі
report-number = № { $number }
report-outcome = Розгадали: { $solved } із { $played }. Середній бал: { $points }
report-outcome-none = Її ніхто не розгадував
report-pupils =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учнів
    }
report-more_mistakes = У таблиці є ще { $count }.
report-grid = Кому що вдалося
report-grid-hint = Найважчі загадки — на початку. Торкнися імені, щоб змінити чи вилучити його, дозволити нову спробу або перенести її на інший пристрій.
report-rows = Учні
report-columns = Загадки
report-find = Знайти учня
report-not_found = Нікого з таким імʼям немає.
report-pupil = Учень
report-total = Разом
report-failed = Невдача
report-passed = Пропущено
report-not_started = Не почато
report-playing = грає
report-unfinished = не завершено
report-attempt = спроба { $attempt }
report-solved_by = Розгадали
report-mean = Середній бал
