letter-confirmation-subject = Confirme ton adresse pour Parlour
letter-confirmation =
    Quelqu’un a donné cette adresse à un serveur Parlour, pour savoir quand vient son tour.
    Si c’est toi, confirme-la d’ici une semaine :

    { $link }

    Sinon, ignore cet e-mail. Rien d’autre n’est envoyé à une adresse non confirmée.

letter-reset-subject = Change ton mot de passe Parlour
letter-reset =
    Choisis un nouveau mot de passe pour { $name } d’ici une heure :

    { $link }

    Si tu n’as rien demandé, ignore cet e-mail. Ton mot de passe reste le même.

letter-match = { $game } avec { $names }

letter-invitation-subject = Invitation : { $match }
letter-invitation =
    { $name }, on t’invite à une partie : { $match }.

    Accepte ou refuse ici :
    { $link }

letter-turn-subject = À toi de jouer : { $match }
letter-turn = { $name }, c’est à toi de jouer : { $match }.
letter-turn-round = Manche { $round } sur { $rounds } : { $category }
letter-turn-runs_on = (le mot continue)
letter-turn-deadline = Tu as jusqu’au { $time } pour jouer.

letter-reminder-subject = Rappel : tes parties en cours sur Parlour
letter-reminder = { $name }, ces parties sont en cours :
letter-reminder-own_turn = { $match } (à toi)
letter-reminder-their_turn = { $match } (à l’adversaire)
letter-reminder-more = Il y en a d’autres ici : { $link }

letter-unsubscribe = Pour ne plus recevoir ces e-mails : { $link }
