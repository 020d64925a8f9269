organise-name = Nom du tournoi
organise-name-usual = Tournoi de { $game }
organise-game = Jeu
organise-format = Formule
organise-format-swiss = Quelques rondes contre des adversaires au même score. Personne n’est éliminé.
organise-format-round_robin = Tout le monde affronte tout le monde. Idéal en petit groupe, jusqu’à { $round_robin_entrants }.
organise-format-knockout = Qui gagne continue, qui perd s’arrête, jusqu’à la finale.
organise-untimed = Sans limite de temps, une personne absente bloque la ronde jusqu’à ce que tu tranches.
organise-rounds = Nombre de rondes
organise-rounds-usual = Automatique
organise-rounds-hint = Tu pourras le changer quand tu verras qui est là.
organise-length = Parties par rencontre
organise-length-hint = Les deux adversaires commencent à tour de rôle.
organise-advance = La ronde suivante commence
organise-advance-auto = Toute seule, après { $time }
organise-advance-at_once = Toute seule, aussitôt
organise-advance-host = À mon signal
organise-seeding = Ordre initial
organise-seeding-rating = Par cote
organise-seeding-lot = Par tirage
organise-openings = Ouvertures au hasard
organise-openings-hint = Les parties commencent après quelques coups, à chances à peu près égales. Elles ne sont pas classées.
organise-listed = L’afficher dans le salon
organise-listed-hint = Toute personne qui l’y voit peut s’inscrire ou regarder.
organise-mine = Mes tournois
organise-empty = Aucun pour l’instant. Ceux que tu organises ou que tu joues sont gardés ici.
organise-keep = Mets tes tournois à l’abri

direct-link = Lien vers ce tournoi
direct-length =
    { $count ->
        [one] { $count } partie par rencontre
       *[other] { $count } parties par rencontre
    }
direct-called = Ta partie a commencé : { $name }
direct-done =
    { $done ->
        [one] { $done } table sur { $count } a fini
       *[other] { $done } tables sur { $count } ont fini
    }
direct-round_over = La ronde { $round } sur { $rounds } est terminée
direct-due = Ronde suivante dans { $clock }
direct-cancelled = Ce tournoi a été annulé
direct-hold-too_few = Tu pourras lancer le tournoi dès qu’il y aura deux joueurs.
direct-hold-paused = En pause. Personne ne peut jouer, et le temps est arrêté.
direct-hold-real =
    { $count ->
        [1] À toi de saisir le résultat de la table { $boards }.
       *[other] À toi de saisir les résultats des tables { $boards }.
    }
direct-hold-real-many =
    { $count ->
        [one] À toi de saisir { $count } résultat.
       *[other] À toi de saisir { $count } résultats.
    }
direct-hold-playing =
    { $count ->
        [1] La table { $boards } joue encore.
       *[other] Les tables { $boards } jouent encore.
    }
direct-hold-playing-many =
    { $count ->
        [one] { $count } table joue encore.
       *[other] { $count } tables jouent encore.
    }

direct-start-ask-swiss =
    { $count ->
        [one] Commencer avec { $count } joueur ? Les retardataires manqueront la première ronde.
       *[other] Commencer avec { $count } joueurs ? Les retardataires manqueront la première ronde.
    }
direct-start-ask-round_robin =
    { $count ->
        [one] Commencer avec { $count } joueur ? Les retardataires auront besoin de ton accord, et ajouteront des rondes.
       *[other] Commencer avec { $count } joueurs ? Les retardataires auront besoin de ton accord, et ajouteront des rondes.
    }
direct-start-ask-knockout =
    { $count ->
        [one] Commencer avec { $count } joueur ? Le tableau sera alors fixé, et les retardataires ne pourront qu’y combler un vide.
       *[other] Commencer avec { $count } joueurs ? Le tableau sera alors fixé, et les retardataires ne pourront qu’y combler un vide.
    }
direct-next = Lancer la ronde { $round }
direct-stalled =
    { $count ->
        [1] Impossible de former les rencontres : { $names } saute la ronde { $round }.
       *[other] Impossible de former les rencontres : { $names } sautent la ronde { $round }.
    }
direct-stalled-in = Faire jouer { $name }
direct-last = Le tournoi se termine avec cette ronde.
direct-last-undo = Finalement, continuer
direct-running = Réglages
direct-rounds =
    { $count ->
        [1] Une ronde.
        [one] { $count } ronde.
       *[other] { $count } rondes.
    }
direct-rounds-change = Changer le nombre
direct-rounds-ask = Il ne resterait aucune ronde à jouer : le tournoi se termine donc maintenant, pour de bon.
direct-advice = Conseil pour ce nombre de joueurs : { $suggested }.
direct-advice-taken = Cela convient à ce nombre de joueurs.
direct-advance-auto = Chaque ronde commence toute seule, après { $time } de pause.
direct-advance-at_once = Chaque ronde commence dès la fin de la précédente.
direct-advance-host = Chaque ronde attend ton signal.
direct-advance-to_auto = Sans attendre
direct-advance-to_host = M’attendre
direct-door-locked = Les nouveaux attendent que tu les fasses entrer.
direct-end-title = Finir le tournoi plus tôt ?
direct-end-finish = Finir après cette ronde
direct-end-between = Le classement après la ronde { $round } devient définitif.
direct-end-void =
    { $count ->
        [1] Si tu arrêtes maintenant, la seule rencontre est annulée. La ronde { $round } n’a pas encore de résultat : elle ne compte pas du tout.
       *[other] Si tu arrêtes maintenant, les { $count } rencontres sont annulées. La ronde { $round } n’a pas encore de résultat : elle ne compte pas du tout.
    }
direct-end-uneven = Si tu arrêtes maintenant, la ronde { $round } compte telle quelle, ce qui est injuste pour les personnes qui jouent encore.
direct-end-done =
    { $count ->
        [1] Une rencontre est terminée et compte.
       *[other] { $count } rencontres sont terminées et comptent.
    }
direct-end-begun =
    { $count ->
        [1] Une rencontre est interrompue : seules ses parties terminées comptent.
       *[other] { $count } rencontres sont interrompues : seules leurs parties terminées comptent.
    }
direct-end-off =
    { $count ->
        [1] Une rencontre est annulée et ne rapporte rien.
       *[other] { $count } rencontres sont annulées et ne rapportent rien.
    }
direct-end-final = L’arrêt est définitif.
direct-cancel = Annuler le tournoi
direct-cancel-ask = Annuler le tournoi ? Son code ne marchera plus, et les personnes inscrites devront en rejoindre un autre.

direct-boards = Tables
direct-round-current = { $name } (en cours)
direct-round-back = Retour à la ronde en cours
direct-round-choice = Ronde à afficher
direct-find-board = Chercher une table par nom
direct-find-entrant = Chercher un nom
direct-not_found = Personne ne porte ce nom.
direct-all = Tout voir ({ $count })
direct-fewer = Voir moins
direct-pairing = { $first } contre { $second }
direct-own_board = Jouer
direct-unmoved = { $name } doit jouer, et n’a encore joué aucun coup.
direct-stand_in =
    { $count ->
        [1] Un ordinateur ne peut pas s’asseoir devant un vrai plateau. Ouvre une partie ici et laisse jouer { $name }, ou recopie les coups. Saisis ensuite le résultat.
       *[other] Un ordinateur ne peut pas s’asseoir devant un vrai plateau. Ouvre { $count } parties ici, en alternant qui commence. Laisse jouer { $name }, ou recopie les coups. Saisis ensuite le résultat.
    }
direct-stand_in-open =
    { $count ->
        [1] Ouvrir la partie dans un onglet
       *[other] Ouvrir une partie : { $name } commence
    }
direct-result-enter = Saisir le score
direct-result-decide = Trancher
direct-result-correct = Corriger
direct-result-stands = { $place } : le score est de { $score }. Tout changement est noté.
direct-result-won =
    { $count ->
        [1] { $name } a gagné
       *[other] { $name } a gagné { $more }–{ $less }
    }
direct-result-draw =
    { $count ->
        [1] Partie nulle
       *[other] Égalité { $more }–{ $less }
    }
direct-result-score =
    { $count ->
        [one] Score sur { $count } partie
       *[other] Score sur { $count } parties
    }
direct-result-no_extra = Ou, s’il n’a pas fallu de parties de départage
direct-result-sure = Valider le résultat
direct-result-ask-playing = La partie est encore en cours. Valider quand même le résultat ? Elle sera annulée et ne pourra pas reprendre.
direct-result-ask-ended = Cette table vient d’avoir un résultat. Le remplacer par le tien ?
direct-result-ask-knockout = Changer qui se qualifie ? Si la personne qualifiée jusqu’ici a commencé sa partie de la ronde suivante, celle-ci est annulée.
direct-absent = Absence
direct-absent-both = Double absence
direct-absent-ask = { $name } n’est pas là ? C’est une défaite, et la partie est annulée. Deux rondes manquées font sortir du tournoi.
direct-corrections = Dernières corrections

direct-entrants = Joueurs
direct-empty = Partage le code ou le lien. Les noms s’affichent ici au fur et à mesure.
direct-note-you = toi
direct-note-computer = ordinateur, niveau { $level }
direct-note-real_board = vrai plateau
direct-note-sits_out = saute la ronde
direct-add = Ajouter
direct-add-mixed = Un ordinateur ne peut pas s’asseoir devant un vrai plateau. Si les deux se rencontrent, tu leur ouvres une partie sur cet appareil, puis tu saisis le résultat.
direct-add-done = Fini
direct-added = { $name } participe. À qui le tour ?
direct-bot = Inscrire un programme
direct-bot-text = Lance ceci là où se trouve le programme, avec sa propre commande après les deux tirets.
direct-add_computer = Ajouter un ordinateur
direct-add_person = Ajouter quelqu’un
direct-add_person-hint = Pour une personne sans téléphone. Elle joue sur un vrai plateau, et tu saisis les résultats.
direct-play = Jouer aussi
direct-play-hint = Cette page te prévient quand ta partie commence.
direct-sit_out = Sauter la ronde suivante
direct-sit_out-swiss = Cette personne n’y marque rien, et rejoue à la ronde d’après.
direct-sit_out-round_robin = Cette rencontre se jouera dans une ronde en plus.
direct-sit_in = Jouer finalement la ronde suivante
direct-admit = Faire revenir
direct-remove = Retirer du tournoi
direct-remove-early = Retirer
direct-remove-ask-playing = Retirer { $name } du tournoi ? Sa rencontre en cours est perdue. Tu pourras lui rendre sa place pour les rondes suivantes.
direct-remove-ask-swiss = Retirer { $name } du tournoi ? Ses résultats restent, mais cette personne manque toutes les rondes jusqu’à ce que tu la fasses revenir.
direct-remove-ask-round_robin = Retirer { $name } du tournoi ? Ses résultats restent, mais cette personne perd toutes ses autres rencontres jusqu’à ce que tu la fasses revenir.
direct-remove-ask-knockout = Retirer { $name } du tournoi ? Son adversaire se qualifie.
direct-door = À la porte
direct-waiting =
    { $count ->
        [1] Quelqu’un attend pour entrer
       *[other] { $count } personnes attendent pour entrer
    }
direct-late-swiss = Les retardataires jouent dès la ronde suivante, sans points pour les rondes manquées.
direct-late-round_robin = Les retardataires affrontent tout le monde, ce qui ajoute des rondes.
direct-late-knockout = Les retardataires ne peuvent que prendre la place d’une exemption, pendant la première ronde.
direct-returning = demande à revenir
direct-admit-all = Tous les admettre
direct-outside-admit = Admettre
direct-outside-remove = Ne pas admettre
direct-kept_out = Hors tournoi ({ $count })
