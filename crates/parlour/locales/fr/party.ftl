plan-step-1 = Ouvre la salle.
plan-step-2 = Affiche le grand écran sur un projecteur ou une télé.
plan-step-3 = Tout le monde scanne le code, et tu appuies sur « Lancer ».
plan-who = Qui joue ?
plan-style-team = Équipes
plan-style-team-hint =
    { $people ->
        [one] jusqu’à { $people } téléphone
       *[other] jusqu’à { $people } téléphones
    }
plan-style-open = Individuel
plan-style-open-hint = un téléphone par place
plan-style-local = Sans téléphone
plan-style-local-hint = tu joues pour eux
plan-kind = Place { $number }
plan-kind-team = Équipe
plan-kind-open = Un téléphone
plan-kind-local = Pas de tél.
plan-kind-computer = Ordinateur
plan-name = Nom de la place { $number }
plan-remove = Retirer la place { $number }
plan-add = Ajouter une place
plan-player = Joueur { $number }
plan-team-0 = Équipe rouge
plan-team-1 = Équipe bleue
plan-team-2 = Équipe verte
plan-team-3 = Équipe violette
plan-team-4 = Équipe dorée
plan-team-5 = Équipe turquoise
plan-team-6 = Équipe rose
plan-team-7 = Équipe grise
plan-open = Ouvrir la salle
plan-back = Retour : { $name }

party-welcome = Rejoins la fête
party-team = Ton équipe
party-any_team = Peu importe
party-join = Entrer
party-joined = Ça y est !
party-in = Ça y est ! Regarde le grand écran.
party-full = Toutes les places sont prises. Tu peux regarder.
party-paused = En pause
party-untimed = Temps illimité
party-locked = L’hôte a verrouillé la salle.
party-removed = L’hôte t’a fait sortir.
party-leave-fold = Tu dois partir ?
party-leave = Partir
party-leave-ask = Quitter la fête ? Quelqu’un d’autre pourra prendre ta place et son score.
party-leave-no = Rester
party-stay = Reste ici : si l’hôte relance une partie, tu joueras aussi.
party-podium = Podium
party-champions = Bravo, { $names } !
party-champions-many = Bravo à tout le monde !

screen-welcome = Bienvenue, { $name } !
screen-awaiting = Scanne le code, et ton nom s’affiche ici.
screen-more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
screen-leaders = En tête
screen-lead-taken = { $name } prend la tête !
screen-lead-held = { $name } est en tête
screen-lead-shared = C’est au coude à coude !
screen-champions =
    { $count ->
        [1] { $names } gagne !
       *[other] { $names } se partagent la victoire !
    }
screen-champions-many =
    { $count ->
        [one] { $count } joueur à la première place !
       *[other] { $count } joueurs à la première place !
    }
screen-scan = Scanne, ou va sur { $address } et tape { $code }
screen-full = Plein écran
screen-touch = Clique pour le son

host-controls = Commandes de l’hôte
host-page = Page de l’hôte
host-open = La salle est ouverte
host-joined =
    { $count ->
        [1] Une personne est là
        [one] { $count } personne est là
       *[other] { $count } personnes sont là
    }
host-screen = Ouvrir le grand écran
host-screen-hint = Fais-le glisser vers le projecteur. Il ne montre jamais la réponse.
host-share = Pour participer
host-start = Lancer
host-ready = Toutes les places sont occupées.
host-short = Lance la partie quand tout le monde est là. Tu joues pour les places restées vides.
host-resume = Poursuivre
host-play_again = Rejouer
host-cue-toss_up = Les cases se retournent. Si quelqu’un veut répondre, buzze à sa place.
host-cue-listen = Écoute { $name }, et dis si c’est juste.
host-cue-phones = { $name } doit jouer sur son téléphone. Tu peux aussi jouer à sa place.
host-cue-play = Demande son choix à { $name }, et joue-le sous le panneau.
host-cue-wait = Rien à faire pour le moment.
host-answer = Voir la réponse
host-accept_solve = Juste
host-reject_solve = Faux
host-mend = La partie
host-undo = Défaire
host-pause = Pause
host-skip_turn = Sauter le tour
host-final_spin = Dernier lancer
host-replace_puzzle = Changer d’énigme
host-replace_puzzle-ask =
    { $points ->
        [one] Changer d’énigme ? Cela efface { $points } point déjà gagné sur celle-ci.
       *[other] Changer d’énigme ? Cela efface { $points } points déjà gagnés sur celle-ci.
    }
host-give_up = Tout dévoiler
host-give_up-ask =
    { $points ->
        [one] Dévoiler la réponse ? { $points } point déjà gagné sur cette énigme n’ira dans aucune cagnotte.
       *[other] Dévoiler la réponse ? { $points } points déjà gagnés sur cette énigme n’iront dans aucune cagnotte.
    }
host-end = Finir plus tôt
host-end-now = Finir maintenant
host-end-ask = Finir maintenant ? La plus grosse cagnotte gagne, et c’est définitif.
host-room = La salle
host-invite = Inviter du monde
host-lock = Verrouiller la salle
host-unlock = Déverrouiller la salle
host-locked = Verrouillé
host-rotate = Équipiers à tour de rôle
host-cancel = Annuler la fête
host-cancel-ask = Annuler la fête ? Personne ne gagne, et le code ne marchera plus.
host-add = Animer sur téléphone
host-add-caution = La personne qui scanne ce code voit les réponses. Il ne sert qu’une fois, dans les dix minutes.
host-add-show = Afficher le code
host-add-qr = Code QR pour animer depuis un téléphone
host-add-link = Lien pour un hôte de plus
host-accept-title = Animer depuis cet appareil ?
host-accept-text = Il aura les réponses et toutes les commandes.
host-accept = Animer d’ici
host-edit = Modifier
host-name = Nom
host-seat = Joue pour
host-open_seat = Donne un nom à cette place, et tu y joueras pour quelqu’un qui n’a pas de téléphone.
host-banked = Cagnotte
host-round_score = Cette manche
host-deed-solved = A trouvé l’énigme
host-deed-remove = Retirer de la fête
host-deed-retire = Mettre hors jeu
host-deed-retire-ask = Mettre { $name } hors jeu ? Cette place ne joue plus et finit dernière.
host-deed-delete = Supprimer la place
host-deed-delete-ask = Supprimer { $name } ? Ses joueurs rejoignent les autres places, si elles ne sont pas pleines.
host-keep = Plus tard
host-about = { $deed } : { $name }
host-wrong = Réponses fausses ({ $count })
host-wrong-now = { $name }, pour cette énigme
host-wrong-earlier = { $name }, pour { $answer }
host-departed = Ont quitté la fête
host-someone = Quelqu’un
host-left = peut revenir tant que la salle est ouverte
host-barred = accès bloqué
host-bar = Bloquer
host-bar-ask = Bloquer { $name } ? Cette personne ne pourra pas revenir sans ton accord.
host-remove-ask = Retirer et bloquer { $name } ? Tu pourras lui rendre l’accès plus tard.
host-readmit = Laisser revenir
host-devices = Hôtes
host-device-this = cet appareil
host-device-first = a ouvert la salle
host-device-added = via un lien
host-revoke_host = Retirer
host-revoke_host-ask = Retirer le rôle d’hôte à { $name } ? Cet appareil perd les réponses et les commandes.
host-revoked = Cet appareil n’a plus le rôle d’hôte
host-revoked-join = Aller à la fête
