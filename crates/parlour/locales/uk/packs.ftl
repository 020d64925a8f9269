packs-title = Твої загадки
packs-lead = Перетвори слова цього тижня на гру «Колесо загадок» або на вікторину.
packs-for_quiz-title = Список для вікторини
packs-for_quiz-lead = Підійдуть самі слова або слова з поясненнями. Список збережеться як набір.
packs-for_quiz-back = До вікторин
packs-mine = Мої набори
packs-server = На цьому сервері
packs-empty = У тебе ще немає наборів. Додай список, і він зберігатиметься тут.
packs-size =
    { $count ->
        [1] Одна загадка
        [one] { $count } загадка
        [few] { $count } загадки
        [many] { $count } загадок
       *[other] { $count } загадок
    }
packs-shown = зіграно: { $count }
packs-shared = За посиланням
packs-play = Грати
packs-play-named = Грати з набором «{ $name }»
packs-quiz = Нова вікторина
packs-quiz-named = Нова вікторина з набору «{ $name }»

source-drop = Перетягни файл сюди
source-sample = ТВ_Ї СЛ_ВА!
source-formats = Excel, Word, OpenDocument, CSV, текст, JSON, YAML, XML, скрипт або експорт з Anki, Quizlet чи Kahoot, до { $mebibytes } МіБ.
source-choose = Обрати файл
source-paste = Або встав чи введи список
source-example =
    Тварини:
    Білий ведмідь
    Морська видра

    Їжа:
    Вареники з вишнями
source-read = Прочитати список
source-reading = Читаємо…
source-pasted = Мої загадки

preview-title = Перевір свої загадки
preview-found =
    { $count ->
        [1] Знайдено одну загадку.
        [one] Знайдено { $count } загадку.
        [few] Знайдено { $count } загадки.
        [many] Знайдено { $count } загадок.
       *[other] Знайдено { $count } загадок.
    }
preview-skipped =
    { $count ->
        [1] Пропущено один рядок.
        [one] Пропущено { $count } рядок.
        [few] Пропущено { $count } рядки.
        [many] Пропущено { $count } рядків.
       *[other] Пропущено { $count } рядків.
    }
preview-none_skipped = Нічого не пропущено.
preview-warnings = Варто глянути
preview-save = Зберегти набір
preview-save-for_quiz = Взяти для вікторини
preview-other = Взяти інший список
preview-other-ask = Покинути цей список? Твої виправлення зникнуть.
preview-unsure = Це не дуже схоже на список загадок. Перевір табло і, якщо щось не так, зміни спосіб читання.

question-title = Який варіант правильний?
question-lead =
    { $count ->
        [1] Загадки виходять, лише якщо читати так. Потім це можна змінити.
        [one] Цей список можна прочитати { $count } способом. Потім можна передумати.
        [few] Цей список можна прочитати { $count } способами. Потім можна передумати.
        [many] Цей список можна прочитати { $count } способами. Потім можна передумати.
       *[other] Цей список можна прочитати { $count } способами. Потім можна передумати.
    }
question-neither = Жоден із цих
readings-title = Як можна прочитати цей список
readings-use = Обрати
readings-used = Обрано
readings-use-named = Обрати: { $summary }. { $sample }
readings-used-named = Обрано: { $summary }. { $sample }
readings-answer = Перша відповідь: { $text }
readings-category = Категорія: { $text }
readings-clue = Підказка: { $text }
readings-in_language =
    { $count ->
        [1] Одна загадка, мова — { $language }
        [one] { $count } загадка, мова — { $language }
        [few] { $count } загадки, мова — { $language }
        [many] { $count } загадок, мова — { $language }
       *[other] { $count } загадок, мова — { $language }
    }
language-both = { $name } ({ $own })

reading-title = Щось не так? Зміни спосіб читання
reading-answer = Стовпець відповідей
reading-category = Стовпець категорій
reading-clue = Стовпець підказок
reading-none = Немає
reading-column = { $number }: { $text }
reading-header = Шапка таблиці
reading-header-true = Є шапка
reading-header-false = Без шапки
reading-encoding = Кодування
reading-separator = Роздільник
reading-automatic = Автоматично
reading-reset = Визначити все заново
reading-layout = Загадка — це
layout-rows = Один рядок
layout-lines-2 = Два рядки
layout-lines-3 = Три рядки
layout-blocks = Блок рядків
layout-headings = Заголовок із текстом
layout-columns = Клітинка під категорією
layout-lists = Клітинка після категорії
layout-cells = Кожна клітинка
separator-comma = Кома
separator-semicolon = Крапка з комою
separator-tab = Табуляція
separator-pipe = Риска |
separator-other = Або свій роздільник
separator-none = Немає: рядок — це відповідь
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Західне (1252)
encoding-windows-1250 = Центральна Європа (1250)
encoding-windows-1251 = Кирилиця (1251)
encoding-windows-1253 = Грецьке (1253)
encoding-windows-1254 = Турецьке (1254)
encoding-windows-1255 = Іврит (1255)
encoding-windows-1256 = Арабське (1256)
encoding-windows-1257 = Балтійське (1257)
encoding-windows-1258 = Вʼєтнамське (1258)
encoding-macintosh = Західне (Mac)
encoding-iso-8859-2 = Центральна Європа (ISO)
encoding-iso-8859-7 = Грецьке (ISO)
encoding-koi8-r = Російське (KOI8-R)
encoding-koi8-u = Українське (KOI8-U)
encoding-ibm866 = Кирилиця (DOS)

skipped-title = Пропущені рядки
skipped-row = Рядок { $row }
skipped-sheet_row = { $sheet }, рядок { $row }
skipped-correct = Виправити
skipped-correct-named = Виправити: { $place }
skipped-layout-title = Заголовки й порожні рядки
skipped-layout =
    { $count ->
        [1] Пропущено один заголовок або порожній рядок
       *[other] Пропущено заголовків і порожніх рядків: { $count }
    }
skipped-use = Додати
skipped-use-named = Додати як загадку: { $place }
skipped-added = Додано

pager-range = { $first }–{ $last } із { $count }
pager-previous = Попередня сторінка
pager-next = Наступна сторінка
pager-onward = Показати наступні
pager-page = Сторінка
pager-label = Сторінки: { $list }

puzzles-title = Загадки
puzzles-find = Знайти загадку
puzzles-add = Додати загадку
puzzles-empty = Тут немає загадок. Додай першу.
puzzles-not_found = Загадок із такими словами немає.
puzzles-edit = Змінити загадку { $number }
puzzles-earlier = Перемістити загадку { $number } вище
puzzles-later = Перемістити загадку { $number } нижче
puzzles-remove = Вилучити загадку { $number }
puzzles-placed = «{ $answer }» тепер під номером { $number }.
puzzles-removed = Вилучено: { $answer }.
puzzles-undo = Повернути
puzzle-answer = Відповідь
puzzle-category = Категорія
puzzle-clue = Підказка (за бажанням)
puzzle-number = Номер у наборі
puzzle-done = Готово

pack-name = Назва набору
pack-language = Мова
pack-order = Порядок загадок
pack-order-false = По порядку
pack-order-true = Упереміш
pack-next = Наступна партія — з номера
pack-all = Усі мої набори
pack-alone = Грати соло
pack-export = Експорт у CSV
pack-share = Поділитися
pack-delete = Видалити
pack-delete-ask = Видалити набір «{ $name }»? Повернути його буде неможливо.
pack-keep = Залишити
pack-missing = Цього набору тут немає
pack-missing-text = Його видалено, або він чужий. Якщо він твій, увійди чи відкрий своє запасне посилання.

unsaved-note = Є незбережені зміни.
unsaved-save = Зберегти зміни
unsaved-saved = Збережено.
unsaved-first = Спершу зберегти зміни?
unsaved-discard = Відкинути
unsaved-discard-ask = Відкинути зміни?
unsaved-stay = Редагувати далі
unsaved-merged = Збережено разом зі змінами, зробленими деінде.
unsaved-gone = Цього набору вже немає серед твоїх. Зберегти твою версію як новий набір?
unsaved-anew = Зберегти як новий
unsaved-saved_anew = Збережено як новий набір.

sharing-title = Поділитися набором
sharing-lead = Кожен, хто має посилання, може взяти копію разом із відповідями. Змінити твій набір ніхто не зможе.
sharing-homework = За цим посиланням видно відповіді, тож воно не для учнів.
sharing-homework-quiz = Щоб дати домашнє завдання, створи вікторину.
sharing-start = Створити посилання
sharing-link = Посилання на цей набір
sharing-stop = Закрити доступ
sharing-stopped = Посилання більше не діє. Уже взяті копії залишаються у власників.
shared-lead =
    { $count ->
        [1] Одна загадка для «Колеса загадок», мова — { $language }. Копія буде твоя: грай і змінюй її як хочеш.
        [one] { $count } загадка для «Колеса загадок», мова — { $language }. Копія буде твоя: грай і змінюй її як хочеш.
        [few] { $count } загадки для «Колеса загадок», мова — { $language }. Копія буде твоя: грай і змінюй її як хочеш.
        [many] { $count } загадок для «Колеса загадок», мова — { $language }. Копія буде твоя: грай і змінюй її як хочеш.
       *[other] { $count } загадок для «Колеса загадок», мова — { $language }. Копія буде твоя: грай і змінюй її як хочеш.
    }
shared-copy = Взяти копію
shared-missing = Це посилання більше не діє
shared-missing-text = Можливо, посилання неповне або власник закрив доступ до набору.
