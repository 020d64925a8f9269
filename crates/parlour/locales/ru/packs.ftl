packs-title = Твои загадки
packs-lead = Преврати слова этой недели в «Барабан загадок» или в викторину.
packs-for_quiz-title = Список для викторины
packs-for_quiz-lead = Подойдут просто слова или слова со значениями. Список сохранится как набор.
packs-for_quiz-back = К викторинам
packs-mine = Мои наборы
packs-server = На этом сервере
packs-empty = Наборов пока нет. Добавь список, и он сохранится здесь.
packs-size =
    { $count ->
        [one] { $count } загадка
        [few] { $count } загадки
        [many] { $count } загадок
       *[other] { $count } загадки
    }
packs-shown = сыграно: { $count }
packs-shared = По ссылке
packs-play = Играть
packs-play-named = Играть с набором «{ $name }»
packs-quiz = Новая викторина
packs-quiz-named = Новая викторина из набора «{ $name }»

source-drop = Перетащи файл сюда
source-sample = ТВ_И СЛ_ВА!
source-formats = Excel, Word, OpenDocument, CSV, текст, JSON, YAML, XML, код программы или файл из Anki, Quizlet или Kahoot, до { $mebibytes } МиБ.
source-choose = Выбрать файл
source-paste = Или вставь либо введи список
source-example =
    Животные:
    Белый медведь
    Морской котик

    Еда:
    Яблочный пирог
source-read = Прочитать список
source-reading = Читаем…
source-pasted = Мои загадки

preview-title = Проверь загадки
preview-found =
    { $count ->
        [one] Найдена { $count } загадка.
        [few] Найдены { $count } загадки.
        [many] Найдено { $count } загадок.
       *[other] Найдены { $count } загадки.
    }
preview-skipped =
    { $count ->
        [one] Пропущена { $count } строка.
        [few] Пропущены { $count } строки.
        [many] Пропущено { $count } строк.
       *[other] Пропущены { $count } строки.
    }
preview-none_skipped = Ничего не пропущено.
preview-warnings = Стоит взглянуть
preview-save = Сохранить набор
preview-save-for_quiz = Взять в викторину
preview-other = Взять другой список
preview-other-ask = Закрыть этот список? Твои исправления пропадут.
preview-unsure = Это не очень похоже на список загадок. Посмотри на табло и, если что-то не так, выбери другой способ чтения.

question-title = Какой вариант верный?
question-lead =
    { $count ->
        [1] Загадки получаются только при таком чтении. Потом его можно изменить.
        [one] Этот список можно прочитать { $count } способом. Потом можно передумать.
        [few] Этот список можно прочитать { $count } способами. Потом можно передумать.
        [many] Этот список можно прочитать { $count } способами. Потом можно передумать.
       *[other] Этот список можно прочитать { $count } способами. Потом можно передумать.
    }
question-neither = Ни один
readings-title = Как можно прочитать список
readings-use = Выбрать
readings-used = Выбрано
readings-use-named = Выбрать: { $summary }. { $sample }
readings-used-named = Выбрано: { $summary }. { $sample }
readings-answer = Первый ответ: { $text }
readings-category = Тема: { $text }
readings-clue = Подсказка: { $text }
readings-in_language =
    { $count ->
        [one] { $count } загадка, язык: { $language }
        [few] { $count } загадки, язык: { $language }
        [many] { $count } загадок, язык: { $language }
       *[other] { $count } загадки, язык: { $language }
    }
language-both = { $name } ({ $own })

reading-title = Что-то не так? Измени способ чтения
reading-answer = Столбец ответов
reading-category = Столбец тем
reading-clue = Столбец подсказок
reading-none = Нет
reading-column = { $number }: { $text }
reading-header = Шапка таблицы
reading-header-true = Есть шапка
reading-header-false = Без шапки
reading-encoding = Кодировка
reading-separator = Разделитель
reading-automatic = Авто
reading-reset = Определить всё заново
reading-layout = Загадка — это
layout-rows = Одна строка
layout-lines-2 = Две строки
layout-lines-3 = Три строки
layout-blocks = Блок строк
layout-headings = Заголовок и текст под ним
layout-columns = Ячейка под своей темой
layout-lists = Ячейка после своей темы
layout-cells = Каждая ячейка
separator-comma = Запятая
separator-semicolon = Точка с запятой
separator-tab = Табуляция
separator-pipe = Черта (|)
separator-other = Или свой разделитель
separator-none = Нет: вся строка — ответ
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Западная (1252)
encoding-windows-1250 = Центральная Европа (1250)
encoding-windows-1251 = Кириллица (1251)
encoding-windows-1253 = Греческая (1253)
encoding-windows-1254 = Турецкая (1254)
encoding-windows-1255 = Иврит (1255)
encoding-windows-1256 = Арабская (1256)
encoding-windows-1257 = Балтийская (1257)
encoding-windows-1258 = Вьетнамская (1258)
encoding-macintosh = Западная (Mac)
encoding-iso-8859-2 = Центральная Европа (ISO)
encoding-iso-8859-7 = Греческая (ISO)
encoding-koi8-r = Русская (KOI8-R)
encoding-koi8-u = Украинская (KOI8-U)
encoding-ibm866 = Кириллица (DOS)

skipped-title = Пропущенные строки
skipped-row = Строка { $row }
skipped-sheet_row = { $sheet }, строка { $row }
skipped-correct = Исправить
skipped-correct-named = Исправить: { $place }
skipped-layout-title = Заголовки и пустые строки
skipped-layout =
    { $count ->
        [1] Пропущен один заголовок или пустая строка
       *[other] Пропущено заголовков и пустых строк: { $count }
    }
skipped-use = Добавить
skipped-use-named = Добавить как загадку: { $place }
skipped-added = Добавлено

pager-range = { $first }–{ $last } из { $count }
pager-previous = Предыдущая страница
pager-next = Следующая страница
pager-onward = Показать следующие
pager-page = Страница
pager-label = Страницы: { $list }

puzzles-title = Загадки
puzzles-find = Найти загадку
puzzles-add = Добавить загадку
puzzles-empty = Здесь нет загадок. Добавь первую.
puzzles-not_found = Загадок с такими словами нет.
puzzles-edit = Изменить загадку { $number }
puzzles-earlier = Поднять загадку { $number }
puzzles-later = Опустить загадку { $number }
puzzles-remove = Убрать загадку { $number }
puzzles-placed = { $answer } — теперь номер { $number }.
puzzles-removed = Убрано: { $answer }.
puzzles-undo = Вернуть
puzzle-answer = Ответ
puzzle-category = Тема
puzzle-clue = Подсказка (если нужна)
puzzle-number = Номер в наборе
puzzle-done = Готово

pack-name = Название набора
pack-language = Язык
pack-order = Порядок загадок
pack-order-false = По порядку
pack-order-true = Вразброс
pack-next = Новую партию начать с №
pack-all = Все мои наборы
pack-alone = В одиночку
pack-export = Скачать CSV
pack-share = Поделиться
pack-delete = Удалить
pack-delete-ask = Удалить набор «{ $name }»? Это нельзя отменить.
pack-keep = Оставить
pack-missing = Такого набора здесь нет
pack-missing-text = Он удалён, или он чужой. Если он твой, войди в аккаунт или открой запасную ссылку.

unsaved-note = Изменения не сохранены.
unsaved-save = Сохранить всё
unsaved-saved = Сохранено.
unsaved-first = Сначала сохранить изменения?
unsaved-discard = Сбросить
unsaved-discard-ask = Сбросить изменения?
unsaved-stay = Править дальше
unsaved-merged = Сохранено вместе с изменениями, сделанными в другом месте.
unsaved-gone = Этого набора больше нет среди твоих. Сохранить твой вариант как новый набор?
unsaved-anew = Сохранить как новый
unsaved-saved_anew = Сохранено как новый набор.

sharing-title = Поделиться набором
sharing-lead = По ссылке любой сможет взять копию вместе с ответами. Изменить твой набор никто не сможет.
sharing-homework = По этой ссылке видны ответы, так что она не для учеников.
sharing-homework-quiz = Чтобы задать на дом, создай викторину.
sharing-start = Создать ссылку
sharing-link = Ссылка на этот набор
sharing-stop = Закрыть доступ
sharing-stopped = Ссылка больше не работает. Уже взятые копии останутся у своих владельцев.
shared-lead =
    { $count ->
        [one] { $count } загадка для игры «Барабан загадок», язык: { $language }. Копия будет твоей: играй и меняй её как хочешь.
        [few] { $count } загадки для игры «Барабан загадок», язык: { $language }. Копия будет твоей: играй и меняй её как хочешь.
        [many] { $count } загадок для игры «Барабан загадок», язык: { $language }. Копия будет твоей: играй и меняй её как хочешь.
       *[other] { $count } загадки для игры «Барабан загадок», язык: { $language }. Копия будет твоей: играй и меняй её как хочешь.
    }
shared-copy = Взять копию
shared-missing = Эта ссылка больше не работает
shared-missing-text = Возможно, ссылка обрезана или владелец набора закрыл доступ.
