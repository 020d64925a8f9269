new-computer = Contre l’ordinateur
new-level = Niveau de l’ordinateur
new-level-1 = Débutant
new-level-2 = Facile
new-level-3 = Moyen
new-level-4 = Fort
new-level-5 = Maître
new-level-beaten = battu
new-alone = Jouer
new-friend = Inviter quelqu’un
new-local = Sur le même appareil
new-more = Plus de choix
new-second = Laisser l’adversaire commencer
new-players = Joueurs
new-game = Quel jeu ?
new-name = Ou invite quelqu’un par son nom
new-invite = Inviter
new-aim-player = Inviter { $name }
new-aim-listed = Proposer au salon
new-clock = Temps par coup
new-no_clock = Illimité
new-total = Pendule
new-no_total = Sans

terms-rated = Classée
terms-ratable = Classée entre comptes
terms-listed = Proposée au salon
terms-clock = { $time } par coup
terms-total = { $time } par camp
terms-increment = { $time } + { $more } par coup
terms-opening = Position imposée
terms-hosted = Fête
terms-quiz = Quiz
terms-tournament = Tournoi, ronde { $round }
terms-practice = Entraînement
series-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
series-draws =
    { $count ->
        [one] { $count } nulle jusqu’ici
       *[other] { $count } nulles jusqu’ici
    }
countdown-label = Temps restant

seat-list = Joueurs
seat-open = Place libre
seat-kept = Place pour { $name }
seat-number = Place { $number }
seat-left = { $name } (n’est plus là)
seat-moved = { $name } (ancienne place)
seat-you = toi
seat-level = niveau { $level }
seat-members =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
seat-leads = en tête
seat-to_act = doit jouer

status-loading = Recherche de la table…
status-waiting = On attend quelqu’un pour jouer
status-waiting_for = On attend { $names }
status-invited = Envie de jouer avec { $names } ?
status-seat_free = Une place est libre
status-their_turn = { $name } doit jouer
status-captains_turn = { $name } doit jouer : à toi, { $captain }
status-gathering = On attend le signal de l’hôte
status-between = On attend l’hôte
status-thinking = L’ordinateur réfléchit…
status-you_win = Tu as gagné !
status-wins = { $name } gagne
status-wins-team = Victoire : { $name }
status-draw = Partie nulle
status-tie = Égalité entre { $names }
status-tie-many =
    { $count ->
        [one] Égalité entre { $count } gagnant
       *[other] Égalité entre { $count } gagnants
    }
status-cancelled = Cette partie a été annulée
status-called_off = L’hôte a arrêté cette partie
status-paused = L’hôte a mis le tournoi en pause
status-by-resignation = { $result } (par abandon)
status-by-resignation-hosted = { $result } (plus personne d’autre en jeu)
status-by-forfeit-illegal_move = { $result } (par forfait : le programme perdant a joué un coup interdit)
status-by-forfeit-crashed = { $result } (par forfait : le programme perdant a planté)
status-by-forfeit-timeout = { $result } (par forfait : le programme perdant a été trop lent)
status-by-timeout = { $result } (au temps)
status-by-abandoned = { $result } (pour inactivité)
status-by-agreement = { $result } (d’un commun accord)
status-by-too_long = { $result } (la partie a atteint sa longueur maximale)
status-declined = { $name } a refusé l’invitation
status-expired = Cette partie a expiré avant de commencer
status-tab = ● À toi · { $game }

notice-joined = { $name } arrive.
notice-joined-team = Quelqu’un a rejoint { $name }.
notice-paused = Le temps est arrêté.
notice-resumed = Le temps repart.
notice-started = La partie a commencé.
notice-resigned = { $name } a abandonné.
notice-resigned-hosted = { $name } est hors jeu.
notice-forfeited-illegal_move = { $name } perd par forfait : le programme a joué un coup interdit.
notice-forfeited-crashed = { $name } perd par forfait : le programme a planté.
notice-forfeited-timeout = { $name } perd par forfait : le programme a été trop lent.
notice-cancelled = La partie a été annulée.
notice-timed_out = Temps écoulé pour { $name }.
notice-abandoned = { $name } a cessé de jouer.
notice-declined = { $name } a refusé.
notice-cancel_offered = { $name } propose d’annuler la partie.
notice-draw_offered = { $name } propose la nulle.
notice-take_back_offered = { $name } demande à reprendre un coup.
notice-offer_declined-take_back = { $name } a refusé la reprise du coup.
notice-offer_declined-draw = { $name } a refusé la nulle.
notice-offer_declined-cancel = { $name } a refusé d’annuler.
notice-offer_withdrawn-take_back = { $name } ne demande plus à reprendre un coup.
notice-offer_withdrawn-draw = { $name } ne propose plus la nulle.
notice-offer_withdrawn-cancel = { $name } ne propose plus d’annuler.
notice-taken_back = Un coup a été repris.
notice-undone = L’hôte a fait un retour en arrière.
notice-draw_agreed = La nulle est acceptée.
notice-stopped = La partie a été arrêtée.
notice-expired = Le temps pour rejoindre la partie est écoulé.
notice-rematch = Une revanche est proposée.
notice-unlisted = L’admin du serveur a retiré la partie du salon.
notice-rematch_withdrawn = La revanche n’est plus proposée.

offer-withdraw = Changer d’avis
offer-take_back-make = Reprendre le coup
offer-take_back-mine = Tu as demandé à reprendre ton coup.
offer-take_back-theirs = Reprise d’un coup demandée par { $names }.
offer-take_back-accept = Autoriser
offer-draw-make = Proposer la nulle
offer-draw-make-ask = Proposer la nulle ? La partie se termine si tout le monde est d’accord.
offer-draw-mine = Tu as proposé la nulle.
offer-draw-theirs = Partie nulle proposée par { $names }.
offer-draw-accept = Accepter la nulle
offer-draw-accept-ask = Accepter la nulle ? La partie se termine si tout le monde est d’accord.
offer-cancel-make = Proposer d’annuler
offer-cancel-make-ask = Proposer d’annuler ? La partie continue, sauf si tout le monde est d’accord.
offer-cancel-mine = Tu as proposé d’annuler.
offer-cancel-theirs = Annulation proposée par { $names }.
offer-cancel-accept = Accepter d’annuler
offer-cancel-accept-ask = Accepter d’annuler ? Personne ne gagne, et aucune cote ne change.

match-join = Prendre place
match-leave = Quitter l’équipe
match-watching = Tu regardes la partie.
match-rules = Règles du jeu
match-share = Partager
match-resign = Abandonner
match-resign-ask = Abandonner ? Tu perds cette partie.
match-cancel = Annuler la partie
match-cancel-ask = Annuler cette partie ? Personne ne gagne.
match-cancel-ask-open = Annuler cette partie ? Son lien ne marchera plus.
match-resign-solo = Arrêter ici
match-resign-solo-ask = Arrêter ici ? Tu gardes tes points, et les autres énigmes ne seront pas jouées.
match-ways_out = Envie d’arrêter ?
match-accept = Accepter
match-decline = Refuser
match-sign_in = Ta partie ? Connecte-toi
match-bot_awaited = { $command } ne vient que s’il a été lancé avec { $option }.
match-keep-playing = Continuer à jouer
match-keep-open = Attendre encore
match-beaten = Tu as battu le niveau { $level } !
match-beaten-all = Tu as battu le plus haut niveau !
match-next_level = Tenter le niveau suivant
match-rematch = Revanche
match-rematch-solo = Rejouer
match-rematch-accept = Accepter la revanche
match-rematch-open = Aller à la revanche
match-repeats = Il n’y a plus de nouvelles énigmes : certaines vont revenir.
match-replay = Revoir
match-review = Revoir et analyser
match-other = Autres jeux
match-tournament = Retour au tournoi
match-lost = Connexion perdue. Reconnexion…

share-title = Inviter quelqu’un
share-watch = Inviter à regarder
share-link = Lien vers cette partie
share-copy = Copier le lien
share-copied = Copié.
share-copy_by_hand = Le lien est sélectionné. Il ne reste qu’à le copier.
share-code = Code de salle
share-qr = Code QR du lien
share-address = Si les téléphones n’arrivent pas à l’ouvrir, essaie
share-machine = Ce lien ne marche que sur cet ordinateur. L’admin de Parlour peut l’ouvrir aux autres.
share-machine-far = Ce lien ne marche que sur l’ordinateur où tourne Parlour.
share-closed = Pour l’instant, les liens de Parlour ne marchent que sur cet ordinateur.
share-let_phones = Accepter les téléphones
share-firewall = Si le pare-feu pose ensuite une question sur Parlour, choisis « Autoriser ».
share-no_network = Cet ordinateur n’est sur aucun réseau. Connecte-le à un Wi-Fi, et le lien suivra.
share-network = Il marche sur le même réseau, mais pas depuis une autre maison.
share-direct = Il marche sur le même réseau, et au-delà si aucun pare-feu ne l’empêche.
share-public = Toute personne qui a ce lien peut l’ouvrir, partout où ce site est accessible.
share-no_devices = Aucun téléphone ne s’est encore connecté.
share-devices =
    { $count ->
        [1] Un appareil s’est connecté.
       *[other] { $count } appareils se sont connectés.
    }
