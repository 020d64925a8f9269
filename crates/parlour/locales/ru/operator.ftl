operator-title = Администратор
operator-lead = Присматривай за этим Parlour и его игроками.
operator-parts = Разделы страницы
operator-tab-now = Сейчас
operator-tab-players = Игроки
operator-tab-class = Новый класс
operator-tab-settings = Настройки
operator-tab-log = Журнал
operator-closed = Эта страница — для администратора Parlour
operator-closed-laptop = Чтобы стать администратором, снова запусти Parlour на его компьютере. Откроется браузер с этой страницей.
operator-closed-server = Если это ты, войди в аккаунт с правами администратора.
operator-link-dead = Ссылка устарела или уже использована
operator-cancel = Отмена

now-phones = Телефоны
now-phones-at = Отсканируй код или открой { $address }
now-phones-stop = Не пускать телефоны
now-phones-stop-ask = Отключить все телефоны? Их партии сохранятся, а часы продолжат идти.
now-phones-help = Если на телефоне не открывается
now-phones-help-1 = Подключи телефон к тому же Wi-Fi, что и этот компьютер, и выключи мобильный интернет.
now-phones-help-2 = Разреши Parlour в брандмауэре этого компьютера. В Windows отметь и частные, и общедоступные сети.
now-phones-help-3 = В школьных, гостиничных и гостевых сетях Wi-Fi устройства часто не видят друг друга. Тогда подключи всех к точке доступа на телефоне. Код обновится сам.
now-phones-fixed = Этот Parlour открывается только на этом компьютере. Чтобы пустить телефоны, запусти его без команды или так: { $command }
now-here = Сейчас здесь
now-rooms = Сейчас играют
now-rooms-none = Сейчас никто не играет. Здесь появятся партии, викторины и турниры.
room-kind-match = Партия
room-kind-party = Шоу
room-kind-quiz = Викторина
room-kind-tournament = Турнир
room-in_lobby = в зале
room-since = Открыто { $time }
room-host = { $name } (ведущий)
room-you = { $name } (ты)
room-others = и ещё { $count }
room-unlist = Убрать из зала
room-end = Завершить
room-end-named = Завершить: { $name }
room-end-match = Завершить эту партию в игре «{ $name }»? Никто не победит, и продолжить её будет нельзя.
room-end-quiz = Завершить викторину «{ $name }»? Отвечать больше будет нельзя. Отчёт останется у ведущего.
room-end-tournament = Завершить турнир «{ $name }»? Начатые партии отменятся, а таблица станет итоговой.

people-search = Найти игрока или гостя
people-none = Таких имён нет.
people-here = сейчас здесь
people-account = аккаунт
people-banned = блокировка
people-operator = администратор
people-you = ты
people-since = Первый визит: { $time }
people-screen_name = Псевдоним: { $name }
people-name = Новое имя
people-name-hint = Вернуть прежнее имя игрок не сможет. Если он придёт как новый гость, заблокируй его.
people-name-hint-account = Игрок будет входить под новым именем и не сможет взять другое.
people-rename = Сменить имя
people-renamed = Новое имя: { $name }.
people-release = Снова разрешить менять имя
people-released = Игрок снова может выбирать себе имя.
people-ban = Блокировать
people-ban-ask = Заблокировать игрока «{ $name }»? Его сеанс завершится, а начатые партии будут сданы.
people-shut_out = Игрок заблокирован, но только в своём браузере. Чтобы он не зашёл из другого, закрой вход в комнату.
people-unban = Разблокировать
people-unbanned = Игрок может вернуться.
people-reset = Новый пароль
people-reset-ask = Выдать игроку «{ $name }» новый пароль? Ему придётся войти заново. Его программы продолжат работать.
people-delete = Удалить
people-delete-ask = Удалить игрока «{ $name }» навсегда, вместе с загадками, викторинами и рейтингами?

class-title = Аккаунты для класса
class-lead = На каждое имя — аккаунт и карточка с паролем: её можно распечатать и вырезать.
class-paste = Вставь или введи имена, по одному в строке, или перетащи сюда файл
class-read = Проверить имена
class-choose = Выбрать файл
class-status-numbered = с номером, потому что имя повторяется
class-status-taken = такой аккаунт уже есть: если это другой человек, добавь первую букву фамилии
class-status-too_long = слишком длинное: сократи его выше
class-status-unusable = не годится для имени: исправь выше
class-status-left_out = не похоже на имя
class-make =
    { $count ->
        [one] Создать { $count } аккаунт
        [few] Создать { $count } аккаунта
        [many] Создать { $count } аккаунтов
       *[other] Создать { $count } аккаунта
    }
class-none = Новых имён здесь нет. Если карточка потерялась, найди игрока и выдай новый пароль.
class-making = Уже создано аккаунтов: { $count }.
class-taken = Эти имена только что заняли, поэтому карточек для них нет: { $names }.

cards-title =
    { $count ->
        [one] { $count } карточка
        [few] { $count } карточки
        [many] { $count } карточек
       *[other] { $count } карточки
    }
cards-once =
    { $count ->
        [1] Распечатай или перепиши её сейчас: пароль больше не появится.
       *[other] Распечатай их сейчас: пароли больше не появятся.
    }
cards-no_address = Телефоны пока не могут подключиться, поэтому на карточках нет адреса.
cards-print = Печать
cards-done = Готово
cards-done-ask = Убрать карточки, не распечатав? Показать пароли снова будет нельзя.
cards-discard = Убрать их
cards-go = Открой { $address } и нажми «Войти».
cards-go-any = Открой Parlour и нажми «Войти».

settings-title = Параметры
switch-sign_up = Любой может создать аккаунт
switch-sign_up-hint = Если выключить, гости всё равно смогут играть, а ты — добавлять классы.
switch-lobby = Общий игровой зал
switch-lobby-hint = Если выключить, встретиться можно будет только по ссылке, коду или приглашению.
switch-name_filter = Запрещать грубые имена
switch-name_filter-hint = Не пропускает новые имена, если они явно грубые. Если под запрет попадёт настоящее имя, ты сможешь дать его вручную.
switch-phones = Пускать телефоны
switch-fixed = Это задано при запуске Parlour.
switch-saved = Сохранено.
backup-title = Резервные копии
backup-last = Последняя ежедневная копия: { $time }.
backup-none = Ежедневных копий пока нет.
backup-off = Этот сервер не делает ежедневных копий.
backup-kept = Последние копии ({ $most }) хранятся в папке { $folder }
backup-failed = Последняя попытка не удалась: { $failure }
backup-download = Скачать копию
backup-private = В ней партии, результаты и почтовые адреса всех игроков, поэтому никому её не давай.

log-empty = Пока пусто. Все действия администраторов видны здесь в течение года.
log-shell = { $name } (в терминале)
log-shell-unnamed = Кто-то в терминале
log-use_link = { $who } запускает Parlour и получает права администратора в том браузере
log-promote = { $who } назначает администратора: { $name }
log-demote = { $who } отзывает права администратора: { $name }
log-add_account = { $who } создаёт аккаунт: { $name }
log-rename = { $who } меняет имя «{ $name }» на «{ $new_name }»
log-release_name = { $who } снова разрешает игроку «{ $name }» менять имя
log-ban = { $who } блокирует игрока «{ $name }»
log-unban = { $who } снимает блокировку с игрока «{ $name }»
log-delete = { $who } удаляет игрока «{ $name }»
log-reset_password = { $who } выдаёт игроку «{ $name }» новый пароль
log-end_match = { $who } завершает партию в игре «{ $name }»
log-end_quiz = { $who } завершает викторину «{ $name }»
log-end_tournament = { $who } завершает турнир «{ $name }»
log-unlist = { $who } убирает из зала партию в игре «{ $name }»
log-switch_on = { $who } включает «{ $switch }»
log-switch_off = { $who } выключает «{ $switch }»
log-download_backup = { $who } скачивает резервную копию
