operator-title = Адміністратор
operator-lead = Дбай про цей Parlour і його гравців.
operator-parts = Розділи цієї сторінки
operator-tab-now = Зараз
operator-tab-players = Гравці
operator-tab-class = Додати клас
operator-tab-settings = Параметри
operator-tab-log = Журнал
operator-closed = Ця сторінка — для того, хто дбає про цей Parlour
operator-closed-laptop = Щоб стати адміністратором, запусти Parlour ще раз на його компʼютері. Відкриється браузер із цією сторінкою.
operator-closed-server = Якщо це ти, увійди в акаунт із правами адміністратора.
operator-link-dead = Це посилання застаріло або його вже використано
operator-cancel = Скасувати

now-phones = Телефони
now-phones-at = Відскануй код або відкрий { $address }
now-phones-stop = Не пускати телефони
now-phones-stop-ask = Відʼєднати всі телефони? Їхні партії збережуться, а годинники йтимуть далі.
now-phones-help = Якщо на телефоні не відкривається
now-phones-help-1 = Підʼєднай телефон до того самого Wi-Fi, що й цей компʼютер, і вимкни мобільний інтернет.
now-phones-help-2 = Дозволь Parlour у брандмауері цього компʼютера. У Windows познач і приватні, і загальнодоступні мережі.
now-phones-help-3 = У шкільних, готельних і гостьових мережах Wi-Fi пристрої часто не бачать один одного. Підʼєднай усіх до точки доступу на телефоні. Код оновиться сам.
now-phones-fixed = Цей Parlour відкривається лише на цьому компʼютері. Щоб пускати телефони, запусти його без команди або так: { $command }
now-here = Зараз тут
now-rooms = Зараз грають
now-rooms-none = Зараз ніхто не грає. Тут зʼявляються партії, вікторини й турніри.
room-kind-match = Партія
room-kind-party = Вечірка
room-kind-quiz = Вікторина
room-kind-tournament = Турнір
room-in_lobby = у залі
room-since = Відкрито { $time }
room-host = { $name } (ведучий)
room-you = { $name } (ти)
room-others = і ще { $count }
room-unlist = Прибрати із зали
room-end = Завершити
room-end-named = Завершити: { $name }
room-end-match = Завершити цю партію гри «{ $name }»? Ніхто не виграє, і продовжити її буде неможливо.
room-end-quiz = Завершити вікторину «{ $name }»? Більше ніхто не зможе відповідати. Звіт залишиться у ведучого.
room-end-tournament = Завершити турнір «{ $name }»? Незавершені партії буде скасовано, а таблиця стане остаточною.

people-search = Знайти гравця або гостя
people-none = Такого немає в жодному імені.
people-here = зараз тут
people-account = акаунт
people-banned = заблоковано
people-operator = адміністратор
people-you = ти
people-since = Уперше тут: { $time }
people-screen_name = Псевдонім: { $name }
people-name = Нове імʼя
people-name-hint = Гравець не зможе повернути старе. Якщо прийде як новий гість, заблокуй його.
people-name-hint-account = Гравець входитиме з новим імʼям і не зможе назватися інакше.
people-rename = Змінити імʼя
people-renamed = Нове імʼя: { $name }.
people-release = Дозволити обирати імʼя
people-released = Гравець знову може обирати собі імʼя.
people-ban = Блокувати
people-ban-ask = { $name }: заблокувати? Сеанс гравця буде завершено, а його партії — здано.
people-shut_out = Заблоковано. Із цього браузера вже не зайти, а з іншого можна: зачини вхід до кімнати, щоб не впустити гравця.
people-unban = Розблокувати
people-unbanned = Гравець може повернутися.
people-reset = Новий пароль
people-reset-ask = { $name }: видати новий пароль? Гравцеві треба буде ввійти знову. Його програми працюватимуть далі.
people-delete = Видалити
people-delete-ask = { $name }: видалити назавжди разом із загадками, вікторинами й рейтингами?

class-title = Акаунти для класу
class-lead = Для кожного імені буде акаунт і картка з паролем, яку можна надрукувати й вирізати.
class-paste = Встав або введи імена, по одному в рядку, чи перетягни сюди файл
class-read = Перевірити імена
class-choose = Обрати файл
class-status-numbered = з номером, бо імʼя повторюється
class-status-taken = акаунт уже є: якщо це хтось інший, додай ініціал
class-status-too_long = задовге: скороти його вище
class-status-unusable = не може бути імʼям: виправ його вище
class-status-left_out = не схоже на імʼя
class-make =
    { $count ->
        [1] Створити 1 акаунт
        [one] Створити { $count } акаунт
        [few] Створити { $count } акаунти
        [many] Створити { $count } акаунтів
       *[other] Створити { $count } акаунтів
    }
class-none = Нових імен тут немає. Якщо картка загубилася, знайди гравця й видай новий пароль.
class-making =
    { $count ->
        [one] Уже створено { $count } акаунт.
        [few] Уже створено { $count } акаунти.
        [many] Уже створено { $count } акаунтів.
       *[other] Уже створено { $count } акаунтів.
    }
class-taken = Хтось щойно зайняв ці імена, тож карток для них немає: { $names }.

cards-title =
    { $count ->
        [one] { $count } картка
        [few] { $count } картки
        [many] { $count } карток
       *[other] { $count } карток
    }
cards-once =
    { $count ->
        [1] Надрукуй або перепиши її зараз. Удруге пароль не буде показано.
       *[other] Надрукуй їх зараз. Удруге паролі не буде показано.
    }
cards-no_address = Телефони ще не можуть приєднуватися, тому на картках немає адреси.
cards-print = Друк
cards-done = Готово
cards-done-ask = Прибрати ненадруковані картки? Показати паролі вдруге неможливо.
cards-discard = Прибрати картки
cards-go = Відкрий { $address } і натисни «Увійти».
cards-go-any = Відкрий Parlour і натисни «Увійти».

settings-title = Перемикачі
switch-sign_up = Будь-хто може створити акаунт
switch-sign_up-hint = Якщо вимкнути, гості все одно гратимуть, а ти зможеш додавати класи.
switch-lobby = Загальна зала
switch-lobby-hint = Якщо вимкнути, зустрітися можна буде лише за посиланням, кодом чи запрошенням.
switch-name_filter = Не приймати грубих імен
switch-name_filter-hint = Відтепер відсіюватиме відверто грубі. Якщо не пропустить справжнє імʼя, ти можеш дати його власноруч.
switch-phones = Пускати телефони
switch-fixed = Це задано під час запуску Parlour.
switch-saved = Збережено.
backup-title = Резервні копії
backup-last = Остання щоденна копія: { $time }.
backup-none = Щоденних копій ще немає.
backup-off = Цей сервер не робить щоденних копій.
backup-kept = Останні копії ({ $most }) зберігаються в папці { $folder }
backup-failed = Остання спроба не вдалася: { $failure }
backup-download = Завантажити копію
backup-private = У ній партії, оцінки й адреси пошти всіх гравців, тож нікому її не показуй.

log-empty = Поки що порожньо. Усі дії адміністратора видно тут протягом року.
log-shell = { $name } (у терміналі)
log-shell-unnamed = Хтось у терміналі
log-use_link = { $who } запускає Parlour і стає адміністратором у тому браузері
log-promote = { $who } надає права адміністратора: { $name }
log-demote = { $who } забирає права адміністратора: { $name }
log-add_account = { $who } створює акаунт: { $name }
log-rename = { $who } змінює імʼя «{ $name }» на «{ $new_name }»
log-release_name = { $who } знову дозволяє гравцеві обирати імʼя: { $name }
log-ban = { $who } блокує гравця: { $name }
log-unban = { $who } розблоковує гравця: { $name }
log-delete = { $who } видаляє гравця: { $name }
log-reset_password = { $who } видає гравцеві новий пароль: { $name }
log-end_match = { $who } завершує партію гри «{ $name }»
log-end_quiz = { $who } завершує вікторину «{ $name }»
log-end_tournament = { $who } завершує турнір «{ $name }»
log-unlist = { $who } прибирає із зали партію гри «{ $name }»
log-switch_on = { $who } вмикає «{ $switch }»
log-switch_off = { $who } вимикає «{ $switch }»
log-download_backup = { $who } завантажує резервну копію
