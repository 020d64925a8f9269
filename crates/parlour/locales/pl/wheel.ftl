game-wheel = Kręć kołem, podawaj litery, odgadnij hasło.
wheel-sample = DZ_EŃ D_BRY
rules-wheel-toss_up = W szybkiej rundzie kafelki odsłaniają się same. Gdy znasz hasło, zgłoś się i je podaj.
rules-wheel-spin = Zakręć kołem i podaj spółgłoskę. Za każdy odsłonięty kafelek dostajesz punkty z pola koła i grasz dalej.
rules-wheel-spin-letters = Zakręć kołem i podaj literę. Za każdy odsłonięty kafelek dostajesz punkty z pola koła i grasz dalej.
rules-wheel-vowel = Samogłoska kosztuje { $price }. Płacisz punktami z tej rundy.
rules-wheel-miss = Litera, której nie ma w haśle lub która już była, kończy twoją kolejkę. Zła odpowiedź też.
rules-wheel-bankrupt = Bankrut zabiera ci punkty z tej rundy, ale nigdy z banku.
rules-wheel-solve = Odgadnij hasło, a twoje punkty trafią do banku. Wygrywa ten, kto ma w nim najwięcej.
rules-wheel-bonus = W finale osoba z najlepszym wynikiem wybiera kilka liter i zgaduje, aż skończy się czas.
wheel-pack = Zagadki
wheel-packs-mine = Moje zestawy
wheel-packs-server = Na tym serwerze
wheel-packs-built_in = Wbudowane
wheel-import = Dodaj własne zagadki
wheel-shuffled = Losowo
wheel-rounds = Rundy
wheel-rounds-limited =
    { $count ->
        [1] Zagadek w tym zestawie wystarczy na jedną rundę.
        [few] Zagadek w tym zestawie wystarczy na { $count } rundy.
        [many] Zagadek w tym zestawie wystarczy na { $count } rund.
       *[other] Zagadek w tym zestawie wystarczy na { $count } rund.
    }
wheel-show_used = Pokazuj podane już litery
wheel-party = Jak w teleturnieju: najpierw szybka runda, na koniec finał
wheel-with_toss_up = Zacznij szybką rundą
wheel-with_bonus = Zakończ finałem
wheel-segment-toss_up = Szybka runda
wheel-segment-tie_break = Dogrywka
wheel-segment-bonus = Finał
wheel-segment-round = Runda { $round } z { $rounds }
wheel-board = Hasło: { $words }
wheel-board-empty = Na tablicy nie ma jeszcze hasła
wheel-blank = puste
wheel-bankrupt = Bankrut
wheel-lose_turn = Strata ruchu
wheel-bank = bank: { $points }
wheel-out = rezygnacja
wheel-taken_out = poza grą
wheel-banked = razem
wheel-is_locked_out = pauzuje
wheel-given = Na start: { $letters }
wheel-picks = Wybrane: { $letters }
wheel-final_value = Każda spółgłoska jest warta { $points }.
wheel-final_value-letters = Każda litera jest warta { $points }.
wheel-used = Podane: { $letters }

wheel-do-spin = Kręć
wheel-do-buy = Kup samogłoskę ({ $price })
wheel-do-free = Darmowa samogłoska
wheel-do-solve = Zgaduj
wheel-do-buzz = Wiem!
wheel-do-buzz_for = { $name } wie!
wheel-do-pass = Pas
wheel-do-continue-round = Nowa runda
wheel-do-continue-tie_break = Czas na dogrywkę
wheel-do-continue-bonus = Czas na finał
wheel-do-continue-null = Pokaż zwycięzców
wheel-do-give_up = Odpuść
wheel-do-give_up-ask = Odpuścić tę zagadkę? Jeśli inni się zgodzą, zdobyte w niej punkty nie trafią do niczyjego banku.
wheel-do-agree = Tak, odpuśćmy
wheel-do-play_on = Nie, gramy dalej
wheel-do-back = Wróć
wheel-consonants = Spółgłoski
wheel-consonants-letters = Litery
wheel-letters = Litery
wheel-vowels = Samogłoski
wheel-answer = Twoja odpowiedź
wheel-answer-kept = Teraz nie możesz odpowiadać. To, co wpiszesz, nie zniknie.
wheel-submit = To moja odpowiedź

wheel-prompt-spin-buy-solve = Twoja kolej: kręć, kup samogłoskę lub zgaduj
wheel-prompt-spin-buy-solve-named = Gra { $name }: kręć, kup samogłoskę lub zgaduj
wheel-prompt-spin-solve = Twoja kolej: kręć lub zgaduj
wheel-prompt-spin-solve-named = Gra { $name }: kręć lub zgaduj
wheel-prompt-buy-solve = Twoja kolej: kup samogłoskę lub zgaduj
wheel-prompt-buy-solve-named = Gra { $name }: kup samogłoskę lub zgaduj
wheel-prompt-solve = Twoja kolej: zgaduj
wheel-prompt-solve-named = Gra { $name }: zgaduj
wheel-prompt-calling = Twoja kolej: podaj spółgłoskę za { $points }
wheel-prompt-calling-named = Gra { $name }: podaj spółgłoskę za { $points }
wheel-prompt-calling-letters = Twoja kolej: podaj literę za { $points }
wheel-prompt-calling-letters-named = Gra { $name }: podaj literę za { $points }
wheel-prompt-giving_up = Twoja kolej: odpuszczamy tę zagadkę?
wheel-prompt-giving_up-named = Gra { $name }: odpuszczamy tę zagadkę?
wheel-prompt-buzzed = Twoja kolej: podaj hasło
wheel-prompt-buzzed-named = Gra { $name }: podaj hasło
wheel-prompt-final_letter = Twoja kolej: podaj dowolną literę
wheel-prompt-final_letter-named = Gra { $name }: podaj dowolną literę
wheel-prompt-final_solve = Twoja kolej: zgaduj lub pasuj
wheel-prompt-final_solve-named = Gra { $name }: zgaduj lub pasuj
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Twoja kolej: wybierz jeszcze jedną spółgłoskę
        [few] Twoja kolej: wybierz { $count } spółgłoski
        [many] Twoja kolej: wybierz { $count } spółgłosek
       *[other] Twoja kolej: wybierz { $count } spółgłosek
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] Gra { $name }: wybierz jeszcze jedną spółgłoskę
        [few] Gra { $name }: wybierz { $count } spółgłoski
        [many] Gra { $name }: wybierz { $count } spółgłosek
       *[other] Gra { $name }: wybierz { $count } spółgłosek
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Twoja kolej: wybierz jeszcze jedną literę
        [few] Twoja kolej: wybierz { $count } litery
        [many] Twoja kolej: wybierz { $count } liter
       *[other] Twoja kolej: wybierz { $count } liter
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] Gra { $name }: wybierz jeszcze jedną literę
        [few] Gra { $name }: wybierz { $count } litery
        [many] Gra { $name }: wybierz { $count } liter
       *[other] Gra { $name }: wybierz { $count } liter
    }
wheel-prompt-bonus_vowel = Twoja kolej: wybierz samogłoskę
wheel-prompt-bonus_vowel-named = Gra { $name }: wybierz samogłoskę
wheel-prompt-bonus_solving = Twoja kolej: próbuj do skutku!
wheel-prompt-bonus_solving-named = Gra { $name }: próbuj do skutku!
wheel-over-round = Koniec rundy { $round }
wheel-over-toss_up = Koniec szybkiej rundy
wheel-over-tie_break = Koniec dogrywki
wheel-over-bonus = Koniec finału
wheel-now-toss_up = Znasz hasło? Zgłoś się!
wheel-now-out = Jesteś poza grą. Możesz oglądać.
wheel-now-locked_out = W tej zagadce już nie grasz
wheel-now-buzzed = Najszybciej zgłasza się { $name }
wheel-now-bonus_choosing = { $name } wybiera litery
wheel-now-bonus_solving = { $name } ściga się z czasem

wheel-round_began = Runda { $round }. Zaczyna { $name }.
wheel-spun = { $name } kręci. Wypada: { $wedge }.
wheel-called = { $name } odsłania { $count } × { $letter } i zdobywa { $points }.
wheel-called-none = { $name } podaje { $letter }. Nie ma takiej litery.
wheel-called-repeat = { $name } podaje { $letter }. Ta litera już była.
wheel-bought = { $name } kupuje { $letter }. Trafienia: { $count }.
wheel-bought-none = { $name } kupuje { $letter }. Nie ma takiej litery.
wheel-bought-repeat = { $name } kupuje { $letter }. Ta litera już była.
wheel-went_bankrupt = Strata: { $lost }.
wheel-no_vowels_left = Nie ma już samogłosek.
wheel-no_consonants_left = Nie ma już spółgłosek.
wheel-no_consonants_left-letters = Nie ma już liter.
wheel-wrong_solve = { $name } podaje złą odpowiedź.
wheel-timed_out = { $name }: koniec czasu.
wheel-solved = { $name } odgaduje hasło i odkłada do banku { $points }: { $answer }
wheel-give_up_offered = { $name } chce odpuścić tę zagadkę.
wheel-give_up_agreed = { $name } się zgadza.
wheel-give_up_declined = { $name } chce grać dalej.
wheel-toss_up_began = Szybka runda. Kafelki odsłaniają się jeden po drugim.
wheel-buzzed = { $name } się zgłasza.
wheel-locked_out = { $name } pauzuje do końca tej zagadki.
wheel-final_spin = Ostatni obrót koła: { $points }.
wheel-bonus_began = W finale gra { $name }.
wheel-picked = { $name } wybiera { $letter }.
wheel-picks_shown =
    { $count ->
        [1] Wybrane litery odsłaniają jeden kafelek.
        [few] Wybrane litery odsłaniają { $count } kafelki.
        [many] Wybrane litery odsłaniają { $count } kafelków.
       *[other] Wybrane litery odsłaniają { $count } kafelków.
    }
wheel-picks_shown-none = Wybrane litery niczego nie odsłaniają.
wheel-turn_skipped = { $name } traci kolejkę.
wheel-puzzle_replaced = Oto inna zagadka.
wheel-round_scores_cleared = Punkty w tej rundzie liczymy od nowa.
wheel-score_set = { $name }: wynik poprawiony przez prowadzącego.
wheel-undone = Prowadzący cofa ostatni krok.
wheel-given_up = Hasło brzmiało: { $answer }
