### Polish, model-written.
### The player is "ty", in lower case, with no gendered past tense or conditional about the reader or a name.
###
### game = gra
### match = partia
### table = stół
### seat = miejsce
### player = gracz (osoba when counted)
### team = drużyna
### guest = gość
### host = prowadzący
### operator = administrator (admin in tags and menus)
### name = imię (a person's), nazwa (an account's or a seat's)
### screen name = pseudonim
### party = impreza
### room code = kod pokoju
### big screen = duży ekran
### lobby = poczekalnia
### quiz = quiz
### attempt = podejście
### puzzle = zagadka (hasło is also a password)
### answer = hasło (the hidden words), odpowiedź (what a player gives)
### pack = zestaw
### clue = wskazówka
### hint = podpowiedź
### category = kategoria
### tile = kafelek
### wedge = pole koła
### spin = kręcić kołem, obrót
### call a letter = podać literę
### bank = bank
### toss-up = szybka runda
### buzz = zgłosić się ("Wiem!" on the button)
### bonus round = finał
### turn = kolejka ("Twoja kolej")
### move = ruch
### round = runda
### draw = remis
### tournament = turniej
### pairing = para (pojedynek for what the two play)
### board = plansza (a game's), tablica (a puzzle's), stolik (a tournament's)
### bye = wolny los
### forfeit = walkower
### standings = klasyfikacja
### tie-break = punktacja pomocnicza (standings), dogrywka (play)
### rating = ranking
### replay = powtórka
### rematch = rewanż
### API token = klucz API
### recovery link = link ratunkowy

language-name = Polski
language-direction = ltr
language-locale = pl

title-tic-tac-toe = Kółko i krzyżyk
title-four-in-a-row = Czwórki
title-gomoku = Gomoku
title-ultimate = Wielkie kółko i krzyżyk
title-wheel = Koło zagadek
title-solo-puzzle = Zagadka solo

player-guest = gość
player-as_guest = { $name } (gość)
player-bot = bot
player-as_bot = { $name } (bot)

stand_in-computer = Komputer
stand_in-team = Drużyna { $number }
stand_in-deleted = Usunięty gracz
stand_in-deleted-numbered = Usunięty gracz { $number }
stand_in-entrant =
    { $number ->
        [1] Komputer (poziom { $level })
       *[other] Komputer { $number } (poziom { $level })
    }

tie-buchholz_cut_1 = Buchholz bez 1
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Wynik bezpośredni
