watch-round = Runda { $round }
watch-round-short = R{ $round }
watch-round-quarter = Ćwierćfinały
watch-round-semi = Półfinały
watch-round-final = Finał
watch-place = { $round }, stolik { $board }
watch-pairings = Kto z kim gra
watch-board = Stolik { $board }
watch-board-playing = gra trwa
watch-board-real_board = przy planszy
watch-board-stopped = nie dokończono
watch-bye-swiss = ma wolny los
watch-bye-knockout = ma wolny los
watch-bye-round_robin = pauzuje
watch-match_of = partia { $number } z { $length }
watch-forfeited-illegal_move = walkower: niedozwolony ruch
watch-forfeited-crashed = walkower: awaria
watch-forfeited-timeout = walkower: koniec czasu
watch-forfeit =
    { $count ->
        [1] walkowerem
       *[other] nikt nie zagrał
    }
watch-extra = dogrywka po remisie
watch-by_lot = przez losowanie
watch-corrected = poprawiono
watch-entered = wpis prowadzącego
watch-winner = (wygrywa)

watch-way-live = Oglądaj
watch-way-replay = Powtórka
watch-way-matches = Partie
watch-way-label = { $way }: stolik { $board }
watch-loading = Szukam partii…
watch-match = Partia { $number }
watch-match-extra = Dogrywka { $number }
watch-matches-hint = Wybierz partię, aby ją obejrzeć. Pierwsza liczba to punkty, które ma { $name }.

watch-column-place = M-ce
watch-column-name = Gracz
watch-column-points = Punkty
watch-column-record = Wygr., rem., por.
watch-column-reach = Etap
watch-reach-in = W grze
watch-reach-out =
    { $stage ->
        [final] Porażka w finale
        [semi] Porażka w półfinale
        [quarter] Porażka w ćwierćfinale
       *[other] Porażka w rundzie { $round }
    }
watch-reach-champion = Zwycięstwo
watch-reach-unbeaten = W grze do końca
watch-record-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
        [many] { $count } wygranych
       *[other] { $count } wygranych
    }
watch-record-draws =
    { $count ->
        [one] { $count } remis
        [few] { $count } remisy
        [many] { $count } remisów
       *[other] { $count } remisów
    }
watch-record-losses =
    { $count ->
        [one] { $count } porażka
        [few] { $count } porażki
        [many] { $count } porażek
       *[other] { $count } porażek
    }
watch-record-byes =
    { $count ->
        [one] { $count } wolny los
        [few] { $count } wolne losy
        [many] { $count } wolnych losów
       *[other] { $count } wolnych losów
    }
watch-kind-computer = poziom { $level }
watch-kind-real_board = przy planszy
watch-sits_out = opuści rundę
watch-ties =
    { $count ->
        [1] Punktacja pomocnicza: { $first }
        [2] Punktacja pomocnicza: { $first }, potem { $second }
       *[other] Punktacja pomocnicza: { $first }, potem { $second }, potem { $third }
    }
watch-tie-own = Ty masz { $value }.
tie-buchholz_cut_1-means = { $term }: punkty wszystkich twoich przeciwników bez jednej rundy: opuszczonej przez ciebie, a jeśli takiej nie ma, najsłabszej.
tie-buchholz-means = { $term }: punkty wszystkich twoich przeciwników.
tie-sonneborn_berger-means = { $term }: punkty każdego przeciwnika pomnożone przez twoje punkty z gry z nim.
tie-direct-means = { $term }: twoje punkty z gier z tymi, którzy mają tyle samo co ty, o ile każdy z was grał już z każdym.
watch-counting = Jak ustala się miejsca
watch-counting-swiss-1 = Wygrana (+) to 1 punkt, remis (=) to ½, a porażka (−) to 0. Przy równej liczbie punktów decydują kolejno te kryteria, a gdy żadne nie rozstrzyga, miejsce jest wspólne.
watch-counting-swiss-2 = Wolny los liczy się jak wygrana. Kto się nie stawi, przegrywa walkowerem, a jego przeciwnik wygrywa. Po dwóch nieobecnościach gracz zostaje wycofany. Za opuszczoną rundę nie ma punktów.
watch-counting-swiss-3 = W punktacji pomocniczej twoja nierozegrana runda liczy się jak gra z kimś, kto ma tyle punktów co ty, a rundy opuszczone przez przeciwnika na końcu turnieju liczą mu się jako remisy.
watch-counting-round_robin-1 = Wygrana (+) to 1 punkt, remis (=) to ½, a porażka (−) to 0. Przy równej liczbie punktów decydują kolejno te kryteria, a gdy żadne nie rozstrzyga, miejsce jest wspólne.
watch-counting-round_robin-2 = Przy nieparzystej liczbie graczy każdy pauzuje w jednej rundzie, bez punktów. Kto się nie stawi, przegrywa walkowerem, a partia liczy się jak rozegrana. Po dwóch nieobecnościach gracz zostaje wycofany.
watch-counting-knockout-1 = Im dalej zajdziesz, tym wyższe masz miejsce, bez względu na wyniki. Odpadający w tej samej rundzie dzielą miejsce.
watch-counting-knockout-2 = Przy remisie para gra dwie partie dogrywki, a potem decyduje losowanie. Wolny los daje awans, ale nie punkty. Kto się nie stawi, przegrywa walkowerem.

watch-title = Wyniki: { $name }
watch-back = Wróć do turnieju
watch-own-page = Wróć na swoją stronę
watch-own-match = Trwa twoja partia
watch-results = Pełne wyniki
watch-print = Drukuj
watch-csv-standings = Klasyfikacja (CSV)
watch-csv-pairings = Pary (CSV)
watch-unstarted = Wyniki pojawią się tutaj, gdy zacznie się pierwsza runda.
watch-bracket = Drabinka
watch-cell = Runda { $round }, { $name } kontra { $other }
watch-cell-alone = Runda { $round }, { $name }
watch-cell-missed = Runda { $round }, { $name }, bez partii
watch-mark-bye = wolny
watch-mark-forfeit = W
watch-key-swiss = Przy każdej rundzie widać numer przeciwnika i punkty zdobyte w grze z nim.
watch-key-round_robin = W każdym wierszu widać punkty zdobyte z kolejnymi przeciwnikami, według ich numerów.
watch-key-knockout = Wybierz parę, aby zobaczyć powtórki.
watch-key-1 = Wybierz wynik, aby zobaczyć powtórkę.
watch-key-2 = × pierwszy ruch, ○ drugi ruch, W walkower, * poprawiono, … gra trwa, – nie rozegrano.
watch-corrections = Poprawki
watch-correction = { $name } kontra { $other }: prowadzący zmienił { $from } na { $to }.

watch-wall = Stoliki w tej rundzie
watch-lead-none = Kto wyjdzie na prowadzenie?
watch-level =
    { $score ->
        [one] i jeszcze { $count } z wynikiem { $points } punkt
        [few] i jeszcze { $count } z wynikiem { $points } punkty
        [many] i jeszcze { $count } z wynikiem { $points } punktów
       *[other] i jeszcze { $count } z wynikiem { $points } punktu
    }
watch-section = Część { $section } z { $sections }
watch-next = Dalej: { $round }
watch-in_play =
    { $count ->
        [1] Gra trwa jeszcze przy jednym stoliku.
       *[other] Gra trwa przy { $count } z { $all } stolików.
    }
watch-in_play-all = Gra trwa przy wszystkich { $count } stolikach.
watch-in_play-both = Gra trwa przy obu stolikach.
watch-rests-swiss = Wolny los: { $names }.
watch-rests-round_robin =
    { $count ->
        [1] W tej rundzie pauzuje { $names }.
       *[other] W tej rundzie pauzują { $names }.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } ma wolny los.
       *[other] { $names } mają wolny los.
    }
watch-rests-many =
    { $count ->
        [one] { $count } osoba ma wolny los.
        [few] { $count } osoby mają wolny los.
        [many] { $count } osób ma wolny los.
       *[other] { $count } osób ma wolny los.
    }
watch-lot-news = { $name } i { $other } remisują, a losowanie wygrywa { $name }.
watch-lot-many =
    { $count ->
        [one] Losowanie rozstrzygnęło { $count } remis.
        [few] Losowanie rozstrzygnęło { $count } remisy.
        [many] Losowanie rozstrzygnęło { $count } remisów.
       *[other] Losowanie rozstrzygnęło { $count } remisów.
    }
watch-crowded =
    { $count ->
        [1] Na { $place }. miejscu jest jeszcze jedna osoba.
        [few] Na { $place }. miejscu są jeszcze { $count } osoby.
        [many] Na { $place }. miejscu jest jeszcze { $count } osób.
       *[other] Na { $place }. miejscu jest jeszcze { $count } osób.
    }
watch-by_tie_break = Przy równej liczbie punktów zdecydowała punktacja pomocnicza.
watch-no_results = Turniej skończył się, zanim ktokolwiek zdobył punkty
