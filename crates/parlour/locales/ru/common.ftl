### The player is «ты», with no gendered past tense or adjective about the reader or a name. Ё is always written.
### game = игра
### match = партия
### table = стол
### seat = место
### player = игрок
### guest = гость
### host = ведущий
### operator = администратор
### account = аккаунт
### API token = ключ API
### lobby = игровой зал, зал
### party = шоу
### room code = код комнаты
### big screen = большой экран
### quiz = викторина
### marks = результаты
### points = очки
### puzzle = загадка
### solve = отгадать
### pack = набор
### clue = подсказка
### hint (in a board game) = совет
### category = тема
### tile = плитка
### wheel = барабан
### wedge = сектор
### spin = крутить барабан, вращение
### bank = банк
### toss-up = блиц
### buzz = нажать на кнопку («Знаю!»)
### bonus round = суперигра
### turn = ход
### move = ход
### round = раунд (in a match), тур (in a tournament)
### draw = ничья
### tournament = турнир
### pairing = пара (who plays whom), встреча (their matches)
### board = поле (of a game), табло (of a puzzle), доска (in a tournament)
### bye = свободный тур
### forfeit = техническое поражение, неявка
### tie-break = решающий блиц (at the wheel), дополнительный показатель (in a tournament)
### standings = таблица
### cross table = шахматка
### rating = рейтинг
### rankings = список лидеров
### replay = запись
### rematch = реванш

language-name = Русский
language-direction = ltr
language-locale = ru

title-tic-tac-toe = Крестики-нолики
title-four-in-a-row = Четыре в ряд
title-gomoku = Гомоку
title-ultimate = Большие крестики-нолики
title-wheel = Барабан загадок
title-solo-puzzle = Отгадайка

player-guest = гость
player-as_guest = { $name } (гость)
player-bot = бот
player-as_bot = { $name } (бот)

stand_in-computer = Компьютер
stand_in-team = Команда { $number }
stand_in-deleted = Удалённый игрок
stand_in-deleted-numbered = Удалённый игрок { $number }
stand_in-entrant =
    { $number ->
        [1] Компьютер (уровень { $level })
       *[other] Компьютер { $number } (уровень { $level })
    }

tie-buchholz_cut_1 = Усечённый Бухгольц
tie-buchholz = Бухгольц
tie-sonneborn_berger = Бергер
tie-direct = Личная встреча
