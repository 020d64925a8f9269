rankings-title = Classements
rankings-game = Jeu
rankings-order = Tri
rankings-order-rating = Par cote
rankings-order-record = Par résultats
rankings-about-rating = { $game }, par cote. Battre plus fort que soi rapporte davantage.
rankings-about-record = { $game }, par part de victoires, puis part de nulles, puis plus petit nombre de coups.
rankings-rank = Rang
rankings-player = Joueur
rankings-rating = Cote
rankings-games = Jouées
rankings-wins = Vict.
rankings-draws = Nulles
rankings-losses = Déf.
rankings-win_share = Vict.
rankings-draw_share = Nulles
rankings-average_moves = Coups moy.
rankings-empty = Le classement est encore vide. Termine une partie entre comptes pour l’inaugurer.
rankings-find = Trouver un adversaire
rankings-key =
    { $count ->
        [1] Une cote suivie de « ? » est provisoire : elle reste freinée pendant la première partie.
       *[other] Une cote suivie de « ? » est provisoire : elle reste freinée pendant les { $count } premières parties.
    }
rating-provisional = provisoire

profile-since = Joue depuis le { $date }
profile-invite = Inviter à jouer
profile-unknown = Aucun compte ne porte ce nom
profile-unknown-text = Il n’y a pas de page de profil en mode invité, ni pour un compte supprimé.
profile-unrated = Pas encore de cote. Les parties entre comptes sont classées.
profile-results = Résultats
profile-empty = Aucune partie terminée pour l’instant.
profile-against = { $game } contre { $names }
profile-no_account = sans compte
profile-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
profile-rating = cote { $rating }
profile-not_rated = non classée
profile-replay = Revoir
profile-replay-named = Revoir : { $game }, { $date }
result-win = Victoire
result-draw = Partie nulle
result-loss = Défaite
result-by-resignation = par abandon
result-by-forfeit = par forfait
result-by-timeout = au temps
result-by-abandoned = pour inactivité
result-by-agreement = d’un commun accord
result-by-too_long = longueur maximale atteinte

chart-summary =
    { $count ->
        [1] De { $first } à { $last } en une partie.
       *[other] De { $first } à { $last } en { $count } parties. Au plus haut : { $high }, au plus bas : { $low }.
    }
