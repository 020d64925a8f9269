replay-moves = Coups
replay-start = Le début
replay-first = Premier coup
replay-back = Reculer
replay-forward = Avancer
replay-last = Dernier coup
replay-play = Dérouler les coups
replay-pause = Pause

replay-title = Revoir : { $game }
replay-match = Retour à la partie
replay-opening = L’ouverture
replay-tournament = Retour au tournoi
replay-cross_table = Grille des scores
replay-download-sgf = Télécharger en SGF
replay-download-txt = Télécharger les colonnes

replay-review-waiting = Recherche des erreurs…
replay-review-flawless = Personne n’a fait d’erreur.
replay-review-none = Aucune erreur n’a pu être prouvée.
replay-review-some =
    { $count ->
        [1] Une erreur prouvée.
       *[other] { $count } erreurs prouvées.
    }
replay-review-doubts =
    { $count ->
        [1] L’ordinateur trouve un coup douteux.
       *[other] L’ordinateur trouve { $count } coups douteux.
    }
replay-review-slips =
    { $count ->
        [1] Un faux pas a accéléré la défaite.
       *[other] { $count } faux pas ont accéléré la défaite.
    }
replay-review-failed = L’ordinateur n’a pas pu chercher les erreurs.
replay-mistake = Erreur suivante
replay-turning_point = Le tournant

graph-label = Les chances au fil de la partie
graph-key = Plus c’est haut, mieux c’est pour { $name }.
graph-at = Coup { $number }. { $outlook }
graph-at-start = Le début. { $outlook }

lesson-proved = Prouvé
lesson-opinion = Avis
lesson-mistake = Erreur
lesson-doubt = Douteux
lesson-slip = Faux pas
lesson-threw-loss = Ce coup a facilité la victoire de l’adversaire.
lesson-threw-win = Ce coup a gâché une victoire.
lesson-threw-draw = Ce coup a laissé filer la nulle.
lesson-threw-opinion = L’ordinateur pense que c’était une erreur.
lesson-better-win = Mieux valait jouer { $cell }, qui mène à la victoire.
lesson-better-loss = Mieux valait jouer { $cell }, pour tenir plus longtemps.
lesson-better-draw = Mieux valait jouer { $cell }, pour garder la nulle.
lesson-better-open = L’ordinateur jouerait { $cell }.
lesson-show-better = Voir le meilleur coup
lesson-show-win = Voir la suite gagnante
lesson-show-punishment = Voir comment { $name } gagne
lesson-show-draw = Voir le meilleur jeu
lesson-show-opinion = Voir une suite possible

outlook-waiting = L’ordinateur n’a pas encore étudié cette position.
outlook-taken_back = Ce coup a été repris : il n’est pas jugé.
outlook-won = { $name } a gagné.
outlook-drawn = La partie est nulle.
outlook-win = { $name } peut gagner, quoi que fasse { $other }.
outlook-draw = En jouant au mieux, la partie est nulle.
outlook-ahead =
    { $percent ->
        [one] D’après l’ordinateur, { $name } a l’avantage, avec environ { $percent } chance sur 100.
       *[other] D’après l’ordinateur, { $name } a l’avantage, avec environ { $percent } chances sur 100.
    }
outlook-even = D’après l’ordinateur, les chances sont à peu près égales.

reason-missed_win = Il y avait une victoire en un coup.
reason-missed_win-how = { $name } pouvait gagner tout de suite en jouant { $cell }.
reason-missed_block = Il fallait bloquer une ligne.
reason-missed_block-how = { $other } menaçait de gagner en jouant { $cell }, et peut maintenant le faire.
reason-gave_support = Ce coup sert de marche vers une case gagnante.
reason-gave_support-how = { $other } peut lâcher un pion sur celui-ci, et gagner.
reason-allowed_win = Ce coup laisse l’adversaire gagner en un coup.
reason-allowed_win-how = { $other } peut gagner tout de suite en jouant { $cell }.
reason-allowed_fork = Ce coup laisse à l’adversaire deux façons de gagner.
reason-allowed_fork-how = { $other } peut jouer { $cell }, puis gagner en jouant { $one } ou { $two }.
reason-allowed_fork-stacked = { $other } peut jouer { $cell }. { $name } doit alors bloquer { $one }, et { $other } gagne juste au-dessus.
reason-missed_fork = Il y avait moyen de créer deux façons de gagner.
reason-missed_fork-how = Après avoir joué { $cell }, { $name } pouvait gagner en jouant { $one } ou { $two }.
reason-missed_fork-stacked = En jouant { $cell }, { $name } forçait { $other } à bloquer { $one }, et gagnait juste au-dessus.
reason-allowed_threats = Ce coup tombe dans un piège.
reason-allowed_threats-how = { $other } peut commencer par jouer { $cell }. { $name } doit bloquer sans arrêt, et { $other } finit par avoir deux façons de gagner.
reason-missed_threats = Il y avait un piège à tendre.
reason-missed_threats-how = Si on joue { $cell }, { $other } doit bloquer sans arrêt, et { $name } finit par avoir deux façons de gagner.
reason-spoiled_threat = Ce coup fait cadeau d’une case gagnante.
reason-spoiled_threat-how = La case au-dessus de ce pion donnait une ligne à { $name }. Maintenant, { $other } peut la prendre.
reason-allowed_forced_win = Ce coup offre une victoire assurée à l’adversaire.
reason-allowed_forced_win-how = { $other } peut commencer par jouer { $cell }, et gagner quoi que fasse { $name }.
reason-missed_forced_win = Ce coup laisse filer une victoire assurée.
reason-missed_forced_win-how = En jouant { $cell }, { $name } pouvait gagner quoi que fasse { $other }.
reason-ending-two_ways =
    { $turns ->
        [one] En jouant au mieux, { $winner } obtient deux façons de gagner, et gagne en { $turns } tour.
       *[other] En jouant au mieux, { $winner } obtient deux façons de gagner, et gagne en { $turns } tours.
    }
reason-ending-no_safe_move =
    { $turns ->
        [one] Même en jouant au mieux, { $loser } finit par manquer de coups sûrs, et { $winner } gagne en { $turns } tour.
       *[other] Même en jouant au mieux, { $loser } finit par manquer de coups sûrs, et { $winner } gagne en { $turns } tours.
    }

line-start = Et si…
line-better = Et si { $name } jouait plutôt { $cell } ?
line-first = Et si { $name } jouait { $cell } ?
line-next = Puis { $name } joue { $cell }.
line-won = Et c’est gagné.
line-drawn = Et la partie est nulle.
line-progress = Étape { $at } sur { $count }. Ces coups sont ceux de l’ordinateur, pas ceux de la partie.
line-leave = Retour aux vrais coups

replay-branch = Rejouer à partir d’ici
branch-start = Départ
branch-before = Avant l’erreur
branch-before-opinion = Avant ce coup
branch-after = Après
branch-side = Ton camp
branch-as = Jouer pour { $name }
