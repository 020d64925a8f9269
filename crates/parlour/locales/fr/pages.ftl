close = Fermer
save = Valider
retry = Réessayer
more = Voir plus
nav-label = Menu principal
nav-matches = Mes parties
nav-awaited =
    { $count ->
        [one] { $count } t’attend
       *[other] { $count } t’attendent
    }
nav-packs = Énigmes
nav-lobby = Salon
nav-rankings = Classements
nav-operator = Admin
nav-menu = Menu
nav-sign_in = Connexion
nav-account = { $name } : ton compte
nav-sound = Son
nav-language = Langue
nav-language-now = Langue : { $language }
quoted = « { $text } »
nav-rename = { $name } : changer de nom
name-title = Ton nom
name-label = Comment veux-tu qu’on t’appelle ?

home-title = Installe-toi.
home-lead = Choisis un jeu. Affronte l’ordinateur, ou envoie le lien à tes amis.
home-games = Jeux
home-code = Tu as un code de salle ?
home-join = Entrer
home-party = Animer une fête
home-party-lead =
    { $count ->
        [one] La Roue des énigmes pour toute une salle : un grand écran, et jusqu’à { $count } téléphone.
       *[other] La Roue des énigmes pour toute une salle : un grand écran, et jusqu’à { $count } téléphones.
    }
home-quiz = Donner un quiz
home-quiz-lead = Tout le monde répond à chaque énigme, en classe ou à la maison. Tu vois qui a trouvé quoi.
home-tournament = Organiser un tournoi
home-tournament-lead = Rencontres, classement et podium, pour un club ou une classe.
home-daily = Défi du jour
home-daily-lead = Le même pour tout le monde. Continue ta série !
home-classic = Version classique pour la classe
home-classic-download = Télécharger la version classique
home-api = API pour programmes
home-waiting =
    { $count ->
        [1] Une partie attend ton coup
       *[other] { $count } parties attendent ton coup
    }
home-invited =
    { $count ->
        [1] { $game } : une invitation à jouer avec { $names }
       *[other] Tu as { $count } invitations
    }

matches-title = Mes parties
matches-empty = Tu n’as pas encore de partie.
matches-pick = Choisir un jeu
matches-your_turn = À toi
matches-invited = On t’invite

lobby-title = Salon
lobby-lead = Voici les tables ouvertes. Prends place, ou propose la tienne. On voit les trois plus récentes de chaque joueur.
lobby-matches = Parties
lobby-post = Ouvrir une table
lobby-empty = Personne n’attend pour le moment. Ouvre une table, elle s’affichera ici.
lobby-free =
    { $count ->
        [1] Une place libre
        [one] { $count } place libre
       *[other] { $count } places libres
    }
lobby-mine = Tu es à cette table
lobby-all = Tous les jeux
lobby-game = Jeu

tournament-list = Tournois
tournament-format-round_robin = Toutes rondes
tournament-format-swiss = Suisse
tournament-format-knockout = Coupe
tournament-status-open = Inscriptions
tournament-status-playing = À la ronde { $round }
tournament-status-finished = Terminé
tournament-status-cancelled = Annulé
tournament-entrants =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
tournament-points =
    { $score ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-placed =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }re
       *[other] { $place }e
    } place, avec { $score ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-summons = Ta partie de tournoi a commencé. Va à ta table

missing-title = Il n’y a rien ici
missing-text = Le lien est peut-être incomplet, ou bien la partie, le quiz ou le tournoi a expiré.

problem-file_over_limit = Ce fichier dépasse la limite de { $mebibytes } Mio. Découpe-le en plusieurs morceaux.
problem-file_unreadable = Impossible de l’ouvrir. Choisis un fichier, pas un dossier.
problem-answer_in_pack = L’énigme { $number } a déjà cette réponse.
problem-no_room_to_bring = Ce profil invité n’a pas de place pour tous tes recueils et tes quiz : rien n’a changé. Commence par en exporter ou en supprimer.
problem-one_file = Dépose un seul fichier à la fois.
problem-no_puzzles = Il faut au moins une énigme dans un recueil.
problem-offline = Le serveur ne répond pas. Vérifie la connexion et réessaie.
problem-outbuzzed-other = Trop tard : { $name } a buzzé avant toi.
problem-outbuzzed-mate = Quelqu’un de ton équipe a buzzé avant toi.
problem-offer_gone = Cette proposition ne tient plus.
problem-no_name = Écris le nom du compte à inviter.
problem-script = Il y a eu un problème sur cette page. Recharge-la et, si cela ne suffit pas, essaie un navigateur plus récent.
problem-cookies_blocked = Ce navigateur bloque les cookies, et il en faut un à Parlour pour te reconnaître. Autorise-les pour ce site, puis réessaie.
problem-name_in_quiz = Quelqu’un d’autre porte ce nom dans ce quiz. Ajoute une initiale, par exemple.
