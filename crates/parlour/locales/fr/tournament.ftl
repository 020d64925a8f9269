tournament-loading = Recherche du tournoi…
tournament-gone = Ce tournoi n’existe plus
tournament-gone-text = Le lien est peut-être incomplet, ou le tournoi a expiré.
tournament-round = Ronde { $round } sur { $rounds }
tournament-paused = En pause
tournament-last_round = C’est la dernière ronde
tournament-standings = Classement
tournament-cross_table = Grille des scores
tournament-ending-completed = Toutes les rondes ont été jouées.
tournament-ending-no_pairing = Il s’est terminé plus tôt : une ronde de plus aurait opposé deux fois les mêmes joueurs.
tournament-ending-too_few = Il s’est terminé plus tôt : il restait moins de deux joueurs.
tournament-ending-host = L’hôte l’a arrêté plus tôt.
tournament-ending-operator = L’admin du serveur l’a arrêté plus tôt.
tournament-ending-idle = Il s’est terminé, car il ne s’y passait plus rien depuis longtemps.
tournament-entrant-waiting = attend pour entrer
tournament-entrant-left = n’est plus là
tournament-entrant-absent = retrait : deux rondes manquées
tournament-entrant-removed = retrait par l’hôte

entrant-about-round_robin = Tout le monde affronte tout le monde.
entrant-about-swiss = Tout le monde joue à chaque ronde, contre quelqu’un qui a un score proche. Personne n’est éliminé.
entrant-about-knockout = Qui gagne sa rencontre continue, jusqu’à ce qu’il ne reste qu’une personne.
entrant-join-ask = Demander à jouer
entrant-join-again = Se réinscrire
entrant-join-back = Demander à revenir
entrant-join-late = Il a commencé, mais tu peux encore t’inscrire.
entrant-join-late-next = Il a commencé, mais tu peux encore t’inscrire. Tu joueras dès la ronde suivante.
entrant-join-locked = C’est maintenant l’hôte qui décide qui entre. En attendant, tu peux regarder.
entrant-join-host = Tu es l’hôte. Tu peux aussi jouer.
entrant-no_room = Le tournoi est complet : plus personne ne peut s’inscrire.
entrant-no_room-knockout = La coupe a commencé et n’a plus de place : plus personne ne peut s’inscrire.
entrant-namesake = Quelqu’un s’appelle déjà { $wanted } ici, alors tu es { $name }. Si { $wanted }, c’est toi sur un nouvel appareil, dis-le à l’hôte, pour que personne n’attende l’ancien.
entrant-watching = Tu regardes le tournoi
entrant-rename = Changer de nom
entrant-here =
    { $count ->
        [1] Une personne est là
        [one] { $count } personne est là
       *[other] { $count } personnes sont là
    }
entrant-bracket = Voir le tableau
entrant-screen = Grand écran
entrant-place =
    Tu es à la { NUMBER($place, type: "ordinal") ->
        [one] { $place }re
       *[other] { $place }e
    } place sur { $count }, avec { $score ->
        [one] { $points } point.
       *[other] { $points } points.
    }
entrant-place-shared =
    Tu partages la { NUMBER($place, type: "ordinal") ->
        [one] { $place }re
       *[other] { $place }e
    } place sur { $count }, avec { $score ->
        [one] { $points } point.
       *[other] { $points } points.
    }
entrant-finished =
    { NUMBER($place, type: "ordinal") ->
        [one] Tu finis à la { $place }re place sur { $count }
       *[other] Tu finis à la { $place }e place sur { $count }
    }
entrant-finished-shared =
    { NUMBER($place, type: "ordinal") ->
        [one] Tu finis à la { $place }re place ex æquo sur { $count }
       *[other] Tu finis à la { $place }e place ex æquo sur { $count }
    }
entrant-champion = Tu as gagné le tournoi !
entrant-scored =
    { $score ->
        [one] Tu as marqué { $points } point.
       *[other] Tu as marqué { $points } points.
    }
entrant-over = Le tournoi est terminé
entrant-cancelled = Le tournoi a été annulé

entrant-in-text = Garde cette page ouverte. Ton plateau s’affiche ici dès que l’hôte lance le tournoi.
entrant-waiting = On attend que l’hôte te fasse entrer
entrant-waiting-text = Garde cette page ouverte. Elle changera dès que ce sera fait.
entrant-left = Tu as quitté le tournoi
entrant-absent = Tu n’es plus dans le tournoi
entrant-absent-text = Tu as manqué deux rondes. Tes résultats restent, et l’hôte peut te faire revenir.
entrant-back_in = Te revoilà dans le tournoi !
entrant-removed = L’hôte a retiré ton nom du tournoi
entrant-removed-text = Tu peux toujours regarder. Si c’est une erreur, dis-le à l’hôte.
entrant-unpaired = Tu n’as pas de partie dans cette ronde
entrant-unpaired-next = Tu joueras dès la ronde suivante.
entrant-bye-swiss = Tu as une exemption
entrant-bye-swiss-text = Les joueurs sont en nombre impair. Tu ne joues pas cette ronde, et elle compte comme une victoire.
entrant-bye-round_robin = Tu te reposes pendant cette ronde
entrant-bye-round_robin-text = Tout le monde se repose à tour de rôle. Un repos ne rapporte rien.
entrant-bye-knockout = Tu as une exemption
entrant-bye-knockout-text = Tu passes directement à la ronde suivante.
entrant-real_board = Affronte { $name } sur un vrai plateau
entrant-real_board-text = Ensuite, donne le résultat à l’hôte.
entrant-real_board-length =
    { $count ->
        [one] Jouez { $count } partie, en commençant à tour de rôle.
       *[other] Jouez { $count } parties, en commençant à tour de rôle.
    }
entrant-real_board-first = C’est à la table { $board }, et tu commences.
entrant-real_board-second = C’est à la table { $board }, et { $name } commence.
entrant-playing = Tu affrontes { $name }
entrant-playing-text = Ta prochaine partie s’affiche ici dans un instant.
entrant-won = Tu as battu { $name }
entrant-drew = Égalité avec { $name }
entrant-lost = Tu as perdu contre { $name }
entrant-won-by_lot = Tu gagnes au tirage au sort
entrant-lost-by_lot = { $name } gagne au tirage au sort
entrant-by_lot = { $name } et toi étiez encore à égalité après les parties de départage : on a donc tiré au sort.
entrant-extra = Égalité : deux parties de départage vont décider qui gagne. Si l’égalité persiste, on tire au sort.
entrant-won-absent = { $name } n’a pas joué, alors tu gagnes
entrant-missed = Tu n’as pas joué cette ronde
entrant-entered = L’hôte a saisi ce résultat.
entrant-corrected = L’hôte a corrigé ce résultat.
entrant-through =
    { $stage ->
        [final] Tu passes en finale.
        [semi] Tu passes en demi-finale.
        [quarter] Tu passes en quart de finale.
       *[other] Tu passes à la ronde { $round }.
    }
entrant-out = La coupe s’arrête là pour toi
entrant-out-text = La coupe s’arrête là pour toi, mais tu peux rester regarder.
entrant-out-when =
    { $stage ->
        [final] Tu as perdu en finale.
        [semi] Tu as perdu en demi-finale.
        [quarter] Tu as perdu en quart de finale.
       *[other] Tu as perdu à la ronde { $round }.
    }
entrant-out-later = Tu peux rester regarder.
entrant-sits_out = Tu ne joues pas la ronde suivante : l’hôte l’a décidé.
entrant-score = Le score : { $own }–{ $other }

entrant-next-paused = L’hôte a mis le tournoi en pause. Le temps est arrêté.
entrant-next-at = { $round } dans { $clock }
entrant-next-host =
    { $stage ->
        [final] On attend que l’hôte lance la finale.
        [semi] On attend que l’hôte lance les demi-finales.
        [quarter] On attend que l’hôte lance les quarts de finale.
       *[other] On attend que l’hôte lance la ronde { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] Une table joue encore.
       *[other] { $count } tables jouent encore.
    }
entrant-next-stay = Ton plateau s’affiche ici tout seul, même si tu en regardes un autre.

entrant-begins = { $round } : tu affrontes { $name }.
entrant-match = Partie { $number } sur { $length }
entrant-so_far-ahead = Tu mènes { $own }–{ $other }
entrant-so_far-level = Égalité { $own }–{ $other }
entrant-so_far-behind = Pour l’instant, tu perds { $own }–{ $other }
entrant-last = Ta dernière partie : { $result }
entrant-next_match = La partie suivante commence dans un instant.
entrant-back = Retour au classement

entrant-leave-ask-early = Quitter le tournoi ? Ton nom sera retiré de la liste.
entrant-leave-ask-waiting = Quitter le tournoi ? Ta demande à l’hôte sera retirée.
entrant-leave-ask-between = Quitter le tournoi ? Tu ne joueras plus aucune ronde. Tes résultats restent.
entrant-leave-ask-playing = Quitter le tournoi ? Tu perds ce qu’il reste à jouer contre { $name }, et tu ne joueras plus aucune ronde.
entrant-leave-ask-knockout = Quitter le tournoi ? Tu renonces à ta place dans la coupe.
