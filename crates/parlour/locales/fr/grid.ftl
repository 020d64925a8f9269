game-tic-tac-toe = Trois à aligner. Une minute suffit.
game-four-in-a-row = Lâche tes pions et alignes-en quatre.
game-gomoku = Cinq à aligner sur un grand plateau.
game-ultimate = Neuf grilles en une. Ton coup choisit la suivante.
rules-tic-tac-toe-1 = À tour de rôle, marquez une case libre.
rules-tic-tac-toe-2 = Pour gagner, alignes-en trois : en ligne, en colonne ou en diagonale.
rules-four-in-a-row-1 = À tour de rôle, lâchez un pion. Il tombe dans la case libre la plus basse.
rules-four-in-a-row-2 = Pour gagner, alignes-en quatre : en ligne, en colonne ou en diagonale.
rules-gomoku-turns = À tour de rôle, posez une pierre là où deux lignes se croisent. Les noirs commencent.
rules-gomoku-exact = Pour gagner, alignes-en exactement { $line } : en ligne, en colonne ou en diagonale.
rules-gomoku-or_more = Pour gagner, alignes-en { $line } ou plus : en ligne, en colonne ou en diagonale.
rules-ultimate-1 = Aligne trois cases pour gagner une petite grille. Aligne trois petites grilles pour gagner la partie.
rules-ultimate-2 = Ta case choisit la prochaine petite grille : une case en haut à gauche envoie l’adversaire dans la grille en haut à gauche.
rules-ultimate-3 = Si cette grille est gagnée ou pleine, l’adversaire joue dans la grille ouverte de son choix.
gomoku-rows = Lignes
gomoku-cols = Colonnes
gomoku-line = Pierres à aligner
gomoku-exact = Une ligne plus longue ne compte pas
ultimate-anywhere = À toi : joue dans la grille ouverte de ton choix
ultimate-anywhere-named = { $name }, à toi : joue dans la grille ouverte de ton choix
ultimate-prompt =
    { $board ->
        [top-left] À toi : joue dans la grille en haut à gauche
        [top] À toi : joue dans la grille du haut
        [top-right] À toi : joue dans la grille en haut à droite
        [left] À toi : joue dans la grille de gauche
        [middle] À toi : joue dans la grille du milieu
        [right] À toi : joue dans la grille de droite
        [bottom-left] À toi : joue dans la grille en bas à gauche
        [bottom] À toi : joue dans la grille du bas
       *[bottom-right] À toi : joue dans la grille en bas à droite
    }
ultimate-prompt-named =
    { $board ->
        [top-left] { $name }, à toi : joue dans la grille en haut à gauche
        [top] { $name }, à toi : joue dans la grille du haut
        [top-right] { $name }, à toi : joue dans la grille en haut à droite
        [left] { $name }, à toi : joue dans la grille de gauche
        [middle] { $name }, à toi : joue dans la grille du milieu
        [right] { $name }, à toi : joue dans la grille de droite
        [bottom-left] { $name }, à toi : joue dans la grille en bas à gauche
        [bottom] { $name }, à toi : joue dans la grille du bas
       *[bottom-right] { $name }, à toi : joue dans la grille en bas à droite
    }
grid-prompt-column = À toi : choisis une colonne
grid-prompt-column-named = { $name }, à toi : choisis une colonne
grid-prompt-line = À toi : fais une ligne de { $line }
grid-prompt-line-named = { $name }, à toi : fais une ligne de { $line }
grid-prompt-exact = À toi : fais une ligne d’exactement { $line }
grid-prompt-exact-named = { $name }, à toi : fais une ligne d’exactement { $line }
grid-hint = Aide
grid-hint-cell = Essaie de jouer { $cell }.
grid-board = Plateau
grid-cell = Ligne { $row }, colonne { $col }, { $mark }
grid-cell-named = Ligne { $row }, colonne { $col }, { $name }, { $mark }
grid-empty = vide
grid-prompt = À toi : choisis une case
grid-prompt-named = { $name }, à toi : choisis une case
grid-confirm = Touche encore pour jouer ici.
grid-placed = { $name } a joué { $cell }.
grid-won = { $name } a fait une ligne.
grid-drawn = Il ne reste aucun coup à jouer.

cell-square = la case { $number }
cell-column = la colonne { $number }
cell-stone-X = noir
cell-stone-O = blanc
labels-coordinates = Coordonnées
labels-numbers = Numéros des coups
