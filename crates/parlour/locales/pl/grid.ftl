game-tic-tac-toe = Trzy w linii. Gra na minutkę.
game-four-in-a-row = Wrzucaj krążki i ułóż cztery w linii.
game-gomoku = Pięć w linii na dużej planszy.
game-ultimate = Dziewięć plansz w jednej. Twój ruch wskazuje następną.
rules-tic-tac-toe-1 = Na zmianę zaznaczajcie wolne pola.
rules-tic-tac-toe-2 = Wygrywają trzy w linii: poziomo, pionowo lub na ukos.
rules-four-in-a-row-1 = Na zmianę wrzucajcie krążki. Każdy spada na najniższe wolne pole.
rules-four-in-a-row-2 = Wygrywają cztery w linii: poziomo, pionowo lub na ukos.
rules-gomoku-turns = Na zmianę kładźcie kamienie na przecięciach linii. Zaczynają czarne.
rules-gomoku-exact = Aby wygrać, ułóż dokładnie { $line } w linii: poziomo, pionowo lub na ukos.
rules-gomoku-or_more = Aby wygrać, ułóż co najmniej { $line } w linii: poziomo, pionowo lub na ukos.
rules-ultimate-1 = Trzy w linii zdobywają małą planszę. Trzy małe plansze w linii wygrywają partię.
rules-ultimate-2 = Twoje pole wskazuje następną małą planszę: lewe górne pole odsyła przeciwnika na lewą górną planszę.
rules-ultimate-3 = Jeśli ta plansza jest zdobyta lub pełna, można grać na dowolnej otwartej.
gomoku-rows = Wiersze
gomoku-cols = Kolumny
gomoku-line = Ile w linii wygrywa
gomoku-exact = Dłuższa linia się nie liczy
ultimate-anywhere = Twoja kolej: wybierz dowolną otwartą planszę
ultimate-anywhere-named = Gra { $name }: wybierz dowolną otwartą planszę
ultimate-prompt =
    { $board ->
        [top-left] Twoja kolej: lewa górna plansza
        [top] Twoja kolej: górna plansza
        [top-right] Twoja kolej: prawa górna plansza
        [left] Twoja kolej: lewa plansza
        [middle] Twoja kolej: środkowa plansza
        [right] Twoja kolej: prawa plansza
        [bottom-left] Twoja kolej: lewa dolna plansza
        [bottom] Twoja kolej: dolna plansza
       *[bottom-right] Twoja kolej: prawa dolna plansza
    }
ultimate-prompt-named =
    { $board ->
        [top-left] Gra { $name }: lewa górna plansza
        [top] Gra { $name }: górna plansza
        [top-right] Gra { $name }: prawa górna plansza
        [left] Gra { $name }: lewa plansza
        [middle] Gra { $name }: środkowa plansza
        [right] Gra { $name }: prawa plansza
        [bottom-left] Gra { $name }: lewa dolna plansza
        [bottom] Gra { $name }: dolna plansza
       *[bottom-right] Gra { $name }: prawa dolna plansza
    }
grid-prompt-column = Twoja kolej: wybierz kolumnę
grid-prompt-column-named = Gra { $name }: wybierz kolumnę
grid-prompt-line = Twoja kolej: ułóż { $line } w linii
grid-prompt-line-named = Gra { $name }: ułóż { $line } w linii
grid-prompt-exact = Twoja kolej: ułóż dokładnie { $line } w linii
grid-prompt-exact-named = Gra { $name }: ułóż dokładnie { $line } w linii
grid-hint = Podpowiedź
grid-hint-cell = Podpowiedź: { $cell }.
grid-board = Plansza
grid-cell = Wiersz { $row }, kolumna { $col }, { $mark }
grid-cell-named = Wiersz { $row }, kolumna { $col }, { $name }, { $mark }
grid-empty = puste
grid-prompt = Twoja kolej: wybierz pole
grid-prompt-named = Gra { $name }: wybierz pole
grid-confirm = Dotknij jeszcze raz, aby tu zagrać.
grid-placed = { $name }: { $cell }.
grid-won = { $name } ma linię.
grid-drawn = Nie ma już ruchów.

cell-square = pole { $number }
cell-column = kolumna { $number }
cell-stone-X = czarny
cell-stone-O = biały
labels-coordinates = Współrzędne
labels-numbers = Numery ruchów
