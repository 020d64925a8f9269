watch-round = Ronde { $round }
watch-round-short = R{ $round }
watch-round-quarter = Quarts de finale
watch-round-semi = Demi-finales
watch-round-final = Finale
watch-place = { $round }, table { $board }
watch-pairings = Qui affronte qui
watch-board = Table { $board }
watch-board-playing = en cours
watch-board-real_board = sur un vrai plateau
watch-board-stopped = non terminée
watch-bye-swiss = exemption
watch-bye-knockout = exemption
watch-bye-round_robin = au repos
watch-match_of = partie { $number } sur { $length }
watch-forfeited-illegal_move = forfait : coup interdit
watch-forfeited-crashed = forfait : plantage
watch-forfeited-timeout = forfait : temps dépassé
watch-forfeit =
    { $count ->
        [1] par forfait
       *[other] double forfait
    }
watch-extra = parties de départage
watch-by_lot = par tirage au sort
watch-corrected = corrigé
watch-entered = saisi par l’hôte
watch-winner = (a gagné)

watch-way-live = Voir
watch-way-replay = Revoir
watch-way-matches = Parties
watch-way-label = { $way } : table { $board }
watch-loading = Recherche des parties…
watch-match = Partie { $number }
watch-match-extra = Partie de départage { $number }
watch-matches-hint = Choisis une partie pour la revoir. Les points marqués par { $name } sont indiqués en premier.

watch-column-place = Place
watch-column-name = Nom
watch-column-points = Points
watch-column-record = Vict., nulles, déf.
watch-column-reach = Parcours
watch-reach-in = En course
watch-reach-out =
    { $stage ->
        [final] Défaite en finale
        [semi] Défaite en demi-finale
        [quarter] Défaite en quart de finale
       *[other] Défaite à la ronde { $round }
    }
watch-reach-champion = 1re place
watch-reach-unbeaten = En course à la fin
watch-record-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
watch-record-draws =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
watch-record-losses =
    { $count ->
        [one] { $count } défaite
       *[other] { $count } défaites
    }
watch-record-byes =
    { $count ->
        [one] { $count } exemption
       *[other] { $count } exemptions
    }
watch-kind-computer = niveau { $level }
watch-kind-real_board = vrai plateau
watch-sits_out = saute la suivante
watch-ties =
    { $count ->
        [1] Départage : { $first }
        [2] Départages : { $first }, puis { $second }
       *[other] Départages : { $first }, puis { $second }, puis { $third }
    }
watch-tie-own = Le tien : { $value }.
tie-buchholz_cut_1-means = { $term } : les points de tous tes adversaires, moins une ronde (une que tu as manquée, ou sinon la plus faible).
tie-buchholz-means = { $term } : les points de tous tes adversaires.
tie-sonneborn_berger-means = { $term } : les points de chaque adversaire, multipliés par ceux que tu lui as pris.
tie-direct-means = { $term } : les points que tu as pris aux joueurs à égalité avec toi, une fois toutes vos rencontres jouées.
watch-counting = Comment se fait le classement
watch-counting-swiss-1 = Une victoire (+) vaut 1 point, une nulle (=) ½ et une défaite (−) 0. À égalité de points, ces départages décident, dans l’ordre. Si aucun ne suffit, la place est partagée.
watch-counting-swiss-2 = Une exemption vaut une victoire. Une personne absente perd par forfait, et son adversaire gagne. Deux rondes manquées font sortir du tournoi. Une ronde sautée ne rapporte rien.
watch-counting-swiss-3 = Dans les départages, une ronde que tu n’as pas jouée compte comme une ronde contre quelqu’un qui a autant de points que toi, et les rondes qu’un adversaire a manquées à la fin lui sont comptées comme des nulles.
watch-counting-round_robin-1 = Une victoire (+) vaut 1 point, une nulle (=) ½ et une défaite (−) 0. À égalité de points, ces départages décident, dans l’ordre. Si aucun ne suffit, la place est partagée.
watch-counting-round_robin-2 = En nombre impair, chacun a une ronde de repos, qui ne rapporte rien. Une personne absente perd par forfait, et cela compte comme une partie jouée. Deux rondes manquées font sortir du tournoi.
watch-counting-knockout-1 = Plus tu vas loin, meilleure est ta place, quels que soient les scores. Les personnes qui sortent à la même ronde partagent la même place.
watch-counting-knockout-2 = En cas d’égalité, on joue deux parties de départage, puis on tire au sort. Une exemption mène à la ronde suivante et ne rapporte rien. Une personne absente perd par forfait.

watch-title = Résultats : { $name }
watch-back = Retour au tournoi
watch-own-page = Retour à ta page
watch-own-match = Ta partie a commencé
watch-results = Tous les résultats
watch-print = Imprimer
watch-csv-standings = Classement (CSV)
watch-csv-pairings = Rencontres (CSV)
watch-unstarted = Les résultats s’affichent ici dès le début de la première ronde.
watch-bracket = Tableau
watch-cell = Ronde { $round }, { $name } contre { $other }
watch-cell-alone = Ronde { $round }, { $name }
watch-cell-missed = Ronde { $round }, { $name }, pas de partie
watch-mark-bye = exe.
watch-mark-forfeit = F
watch-key-swiss = Chaque ronde indique le numéro de l’adversaire et les points qui lui ont été pris.
watch-key-round_robin = Chaque ligne indique les points pris à chaque adversaire, selon son numéro.
watch-key-knockout = Choisis une rencontre pour revoir ses parties.
watch-key-1 = Choisis un résultat pour revoir la partie.
watch-key-2 = × a joué en premier, ○ a joué en second, F forfait, * corrigé, … en cours, – non joué.
watch-corrections = Corrections
watch-correction = { $name } contre { $other } : l’hôte a remplacé { $from } par { $to }.

watch-wall = Les tables de cette ronde
watch-lead-none = Qui va prendre la tête ?
watch-level =
    { $score ->
        [one] et { $count } de plus à { $points } point
       *[other] et { $count } de plus à { $points } points
    }
watch-section = Page { $section } sur { $sections }
watch-next = À suivre : { $round }
watch-in_play =
    { $count ->
        [1] Une table joue encore.
       *[other] { $count } tables sur { $all } jouent encore.
    }
watch-in_play-all =
    { $count ->
        [1] La table est en train de jouer.
       *[other] Les { $count } tables sont en train de jouer.
    }
watch-in_play-both = Les deux tables sont en train de jouer.
watch-rests-swiss = Exemption pour { $names }.
watch-rests-round_robin =
    { $count ->
        [1] { $names } se repose pendant cette ronde.
       *[other] { $names } se reposent pendant cette ronde.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } a une exemption.
       *[other] { $names } ont une exemption.
    }
watch-rests-many =
    { $count ->
        [one] { $count } joueur a une exemption.
       *[other] { $count } joueurs ont une exemption.
    }
watch-lot-news = { $name } et { $other } étaient à égalité, et { $name } a gagné au tirage au sort.
watch-lot-many =
    { $count ->
        [one] { $count } rencontre à égalité s’est jouée au tirage au sort.
       *[other] { $count } rencontres à égalité se sont jouées au tirage au sort.
    }
watch-crowded =
    { $count ->
        [1] Une autre personne partage la place nº { $place }.
       *[other] { $count } autres personnes partagent la place nº { $place }.
    }
watch-by_tie_break = À égalité de points, les départages ont décidé.
watch-no_results = Le tournoi s’est terminé avant le premier point
