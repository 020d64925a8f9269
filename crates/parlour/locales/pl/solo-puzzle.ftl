game-solo-puzzle = Tylko ty i tablica. Odgadnij hasło, odkrywając jak najmniej liter.
solo-sample = D_SZ R_DĘ
rules-solo-worth = Odgadnij ukryte hasło i wpisz je, a dostaniesz tyle punktów, ile warta jest zagadka.
rules-solo-letters = Do pomocy możesz podać dowolną literę. Trafiona kosztuje { $found }, a nietrafiona { $absent }.
rules-solo-wrong = Zła odpowiedź kosztuje { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [one] Masz { $count } serduszko. Nietrafiona litera lub zła odpowiedź zabiera jedno. Gdy stracisz wszystkie albo spasujesz, nie dostaniesz punktów za zagadkę.
        [few] Masz { $count } serduszka. Nietrafiona litera lub zła odpowiedź zabiera jedno. Gdy stracisz wszystkie albo spasujesz, nie dostaniesz punktów za zagadkę.
        [many] Masz { $count } serduszek. Nietrafiona litera lub zła odpowiedź zabiera jedno. Gdy stracisz wszystkie albo spasujesz, nie dostaniesz punktów za zagadkę.
       *[other] Masz { $count } serduszek. Nietrafiona litera lub zła odpowiedź zabiera jedno. Gdy stracisz wszystkie albo spasujesz, nie dostaniesz punktów za zagadkę.
    }
rules-solo-strict = Ogonki i kreski się liczą: wpisuj je tam, gdzie trzeba.
solo-rounds = Ile zagadek
solo-strict = Ogonki i kreski się liczą

solo-round = Zagadka { $round } z { $rounds }
solo-tally = Rozwiązane: { $solved } z { $rounds }
solo-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktu
    }
solo-in_all =
    { $count ->
        [one] { $figure } punkt łącznie
        [few] { $figure } punkty łącznie
        [many] { $figure } punktów łącznie
       *[other] { $figure } punktu łącznie
    }
solo-worth = Stawka
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] Zostało jedno serduszko
        [few] Zostały { $count } serduszka
        [many] Zostało { $count } serduszek
       *[other] Zostało { $count } serduszek
    }
solo-costs = Nie wiesz? Litera kosztuje { $found }, a nietrafiona { $absent }.
solo-full = Wszystkie kafelki odsłonięte. Teraz wpisz odpowiedź.
solo-keyboard = Naciśnij literę, aby ją podać. Naciśnij Enter, aby wpisać odpowiedź.
solo-key-found = { $letter }, jest
solo-key-absent = { $letter }, nie ma
solo-accents = Litery ze znaczkami
solo-answer-strict = Z ogonkami
solo-answer-tried = Ta odpowiedź już była.
solo-answer-wrong = To nie to. Tracisz { $cost }.
solo-answer-wrong-strict = To nie to. Tracisz { $cost }. Ogonki i kreski się liczą!
solo-answers = Rozwiązania
solo-tried = Twoje nieudane próby: { $texts }

solo-do-letters = Wolę podać literę
solo-do-pass-ask = Pasujesz? Nie dostaniesz punktów i nie wrócisz do tej zagadki.
solo-do-continue-round_over = Nowa zagadka
solo-do-continue-over = Zobacz wynik

solo-mark-solved = Zagadka { $round }: rozwiązana
solo-mark-failed = Zagadka { $round }: nierozwiązana
solo-mark-passed = Zagadka { $round }: pominięta
solo-mark-unplayed = Zagadka { $round }: nierozegrana
solo-verdict-solved = Zgadza się!
solo-verdict-flawless = Zgadza się, i to bez pudła!
solo-verdict-failed = Koniec serduszek
solo-verdict-late = Koniec czasu
solo-verdict-stopped = Nierozwiązana
solo-verdict-passed = Pominięta
solo-verdict-unplayed = Ta zagadka cię ominęła

solo-round_began = Zagadka { $round }.
solo-called = { $count } × { $letter }. Koszt: { $cost }.
solo-called-none = Nie ma litery { $letter }. Koszt: { $cost }.
solo-wrong_solve = To nie „{ $text }”. Koszt: { $cost }.
solo-wrong_solve-private = Zła odpowiedź. Koszt: { $cost }.
solo-round_ended-solved = Rozwiązana za { $points } pkt.
solo-round_ended-failed = Nierozwiązana.
solo-round_ended-passed = Pominięta.
solo-round_ended-unplayed = Nierozegrana.
solo-answer_shown = Hasło: { $answer }
