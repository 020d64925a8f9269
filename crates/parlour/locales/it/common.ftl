### The player is "tu", with no participle or adjective that agrees with the reader or a name.
###
### game = gioco
### match = partita
### table = tavolo
### seat = posto
### player = giocatore (as a default name: concorrente)
### guest = ospite
### host = organizzatore (of the reader or a name, the verb organizzare; the page and controls: regia)
### operator = amministratore, chi gestisce (the page and the role: gestione)
### party = festa
### lobby = bacheca
### room code = codice stanza
### big screen = maxischermo
### quiz = quiz
### marks = voti
### report = resoconto
### puzzle = enigma
### pack = raccolta
### clue = indizio
### hint = aiuto
### category = categoria
### tile = casella
### wedge = spicchio
### spin = girare, giro
### bank = cassa, incassare
### toss-up = sfida lampo
### buzz = prenotarsi
### bonus round = manche finale
### turn = turno ("Tocca a te")
### move = mossa
### take back = ritirare la mossa
### resign = abbandonare
### round = manche (the wheel), turno (a tournament)
### draw = pareggio
### tournament = torneo
### pairing = incontro (the list of them: abbinamenti)
### board = griglia (a board game), tabellone (a puzzle), tavolo (a tournament); on a real board = dal vivo
### bracket = tabellone
### bye = turno libero
### forfeit = a tavolino (the mark F: forfait)
### tie-break = spareggio (in standings: criterio di spareggio)
### standings = classifica
### place = posizione
### score = punti
### rating = punteggio (a rated match: classificata)
### replay = moviola
### rematch = rivincita
### token = chiave

language-name = Italiano
language-direction = ltr
language-locale = it

title-tic-tac-toe = Tris
title-four-in-a-row = Quattro in fila
title-gomoku = Gomoku
title-ultimate = Super tris
title-wheel = Ruota degli enigmi
title-solo-puzzle = Enigmi in solitaria

player-guest = ospite
player-as_guest = { $name } (ospite)
player-bot = bot
player-as_bot = { $name } (bot)

stand_in-computer = Computer
stand_in-team = Squadra { $number }
stand_in-deleted = Profilo eliminato
stand_in-deleted-numbered = Profilo eliminato { $number }
stand_in-entrant =
    { $number ->
        [1] Computer (livello { $level })
       *[other] Computer { $number } (livello { $level })
    }

tie-buchholz_cut_1 = Buchholz tagliato
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Scontro diretto
