### Model-written German. The player is addressed as “du”, a group as “ihr”.
###
### game = Spiel
### match = Partie
### table = Tisch
### seat = Platz
### player = Spieler
### guest = Gast
### account = Konto
### host = Spielleitung (on a button: Leitung)
### operator, whoever runs the server = Verwaltung
### party = Party
### room code = Raumcode
### big screen = Leinwand
### quiz = Quiz, Quizze
### marks = Ergebnisse
### puzzle = Rätsel
### pack = Paket
### answer (of a puzzle) = Lösung; (that someone gives) = Antwort
### clue = Hinweis
### hint = Tipp
### category = Kategorie
### tile = Kachel
### wedge = Radfeld
### spin = drehen, Dreh
### call (a letter) = nennen
### pass = passen
### bank = Tresor; to bank = sichern
### toss-up = Schnellrunde
### buzz = drücken
### bonus round = Bonusrunde
### turn = dran sein
### move = Zug
### round = Runde
### draw = Remis (as the headline of a result: Unentschieden)
### tournament = Turnier
### check-in = Einlass
### pairing = Paarung
### board = Brett; (of a puzzle) = Rätselwand
### bye = Freilos
### forfeit = kampflos; (by a program) = Disqualifikation
### tie-break (in a tournament) = Feinwertung; (on the wheel) = Stechen
### standings = Tabelle
### rankings = Rangliste
### rating = Wertung
### replay = Rückblick
### rematch = Revanche
### token = Schlüssel

language-name = Deutsch
language-direction = ltr
language-locale = de

title-tic-tac-toe = Tic-Tac-Toe
title-four-in-a-row = Vier in einer Reihe
title-gomoku = Gomoku
title-ultimate = Super-Tic-Tac-Toe
title-wheel = Rätselrad
title-solo-puzzle = Solo-Rätsel

player-guest = Gast
player-as_guest = { $name } (Gast)
player-bot = Bot
player-as_bot = { $name } (Bot)

stand_in-computer = Computer
stand_in-team = Team { $number }
stand_in-deleted = Spieler (gelöscht)
stand_in-deleted-numbered = Spieler { $number } (gelöscht)
stand_in-entrant =
    { $number ->
        [1] Computer (Stufe { $level })
       *[other] Computer { $number } (Stufe { $level })
    }

tie-buchholz_cut_1 = Buchholz (1 gestrichen)
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Direkter Vergleich
