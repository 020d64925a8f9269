### Model-written French.
### The player is "tu". No participle or adjective agrees with the reader or a name, and no name follows
### "de" or "que", which would elide. Places are "1re place", never "1er".
### game = jeu
### match = partie
### table = table
### seat = place
### player = joueur (personne, for one in particular)
### guest = mode invité, profil invité
### host = hôte (to host = animer)
### operator = admin
### party = fête
### room, room code = salle, code de salle
### lobby = salon
### big screen = grand écran
### quiz = quiz (report = bilan, marks = notes, attempt = essai)
### puzzle = énigme (daily puzzle = défi du jour)
### pack = recueil
### clue = indice (hint = aide)
### category = thème
### tile, square = case
### wedge = secteur
### spin = tourner, un lancer
### call a letter = proposer une lettre
### solve = répondre (to try), trouver (to succeed)
### bank = cagnotte
### toss-up = énigme rapide
### buzz = buzzer
### bonus round = manche bonus
### turn = tour
### move = coup
### round = manche (wheel), ronde (tournament)
### draw = nulle, partie nulle
### resign = abandonner (to give a puzzle up = renoncer)
### tournament = tournoi (Swiss = suisse, round robin = toutes rondes, knockout = coupe)
### pairing = rencontre
### board = plateau (game), grille (small board), panneau (puzzle), table (tournament)
### bye = exemption
### forfeit = forfait
### tie-break = départage (extra match = partie de départage)
### standings = classement
### rating = cote (rated = classée)
### replay = revoir
### rematch = revanche

language-name = Français
language-direction = ltr
language-locale = fr

title-tic-tac-toe = Morpion
title-four-in-a-row = Quatre en ligne
title-gomoku = Gomoku
title-ultimate = Super morpion
title-wheel = Roue des énigmes
title-solo-puzzle = Énigme solo

player-guest = mode invité
player-as_guest = { $name } (mode invité)
player-bot = robot
player-as_bot = { $name } (robot)

stand_in-computer = Ordinateur
stand_in-team = Équipe { $number }
stand_in-deleted = Profil supprimé
stand_in-deleted-numbered = Profil supprimé { $number }
stand_in-entrant =
    { $number ->
        [1] Ordinateur (niveau { $level })
       *[other] Ordinateur { $number } (niveau { $level })
    }

tie-buchholz_cut_1 = Buchholz tronqué
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Résultat direct
