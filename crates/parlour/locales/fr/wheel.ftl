game-wheel = Tourne la roue, propose des lettres, trouve l’énigme.
wheel-sample = B_NNE CH_NCE
rules-wheel-toss_up = Dans une énigme rapide, les cases se retournent toutes seules. Buzze dès que tu as la réponse, puis donne-la.
rules-wheel-spin = Tourne la roue et propose une consonne. Tu marques la valeur du secteur pour chaque case retournée, et tu rejoues.
rules-wheel-spin-letters = Tourne la roue et propose une lettre. Tu marques la valeur du secteur pour chaque case retournée, et tu rejoues.
rules-wheel-vowel = Une voyelle coûte { $price }, à retirer de ton score de la manche.
rules-wheel-miss = Une lettre absente ou déjà proposée met fin à ton tour. Une réponse fausse aussi.
rules-wheel-bankrupt = La Banqueroute te prend ton score de la manche, mais jamais ta cagnotte.
rules-wheel-solve = Trouve l’énigme pour mettre ton score dans ta cagnotte. La plus grosse cagnotte gagne.
rules-wheel-bonus = Dans la manche bonus, la personne en tête choisit quelques lettres, puis tente des réponses jusqu’à la fin du chrono.
wheel-pack = Énigmes
wheel-packs-mine = Mes recueils
wheel-packs-server = Sur ce serveur
wheel-packs-built_in = Inclus
wheel-import = Apporter mes énigmes
wheel-shuffled = Au hasard
wheel-rounds = Manches
wheel-rounds-limited =
    { $count ->
        [1] Ce recueil a des énigmes pour une manche.
        [one] Ce recueil a des énigmes pour { $count } manche.
       *[other] Ce recueil a des énigmes pour { $count } manches.
    }
wheel-show_used = Afficher les lettres déjà proposées
wheel-party = Règles de fête : énigme rapide au début, manche bonus à la fin
wheel-with_toss_up = Énigme rapide au début
wheel-with_bonus = Manche bonus à la fin
wheel-segment-toss_up = Énigme rapide
wheel-segment-tie_break = Départage
wheel-segment-bonus = Manche bonus
wheel-segment-round = Manche { $round } sur { $rounds }
wheel-board = Énigme : { $words }
wheel-board-empty = L’énigme n’est pas encore sur le panneau
wheel-blank = case cachée
wheel-bankrupt = Banqueroute
wheel-lose_turn = Tour perdu
wheel-bank = cagnotte { $points }
wheel-out = abandon
wheel-taken_out = hors jeu
wheel-banked = total
wheel-is_locked_out = sur la touche
wheel-given = Offertes : { $letters }
wheel-picks = Choisies : { $letters }
wheel-final_value = Chaque consonne vaut { $points }.
wheel-final_value-letters = Chaque lettre vaut { $points }.
wheel-used = Proposées : { $letters }

wheel-do-spin = Tourner
wheel-do-buy = Acheter une voyelle ({ $price })
wheel-do-free = Voyelle gratuite
wheel-do-solve = Répondre
wheel-do-buzz = Buzze !
wheel-do-buzz_for = Buzzer pour { $name }
wheel-do-pass = Passer
wheel-do-continue-round = Manche suivante
wheel-do-continue-tie_break = Place au départage
wheel-do-continue-bonus = Place à la manche bonus
wheel-do-continue-null = Voir qui a gagné
wheel-do-give_up = Renoncer
wheel-do-give_up-ask = Renoncer à cette énigme ? Si les autres sont d’accord, les points déjà gagnés dessus n’iront dans aucune cagnotte.
wheel-do-agree = Oui, on renonce
wheel-do-play_on = Non, on continue
wheel-do-back = Retour
wheel-consonants = Consonnes
wheel-consonants-letters = Lettres
wheel-letters = Lettres
wheel-vowels = Voyelles
wheel-answer = Ta réponse
wheel-answer-kept = Tu ne peux pas répondre pour l’instant. Ce que tu écris est gardé.
wheel-submit = C’est ma réponse

wheel-prompt-spin-buy-solve = À toi : tourne, achète une voyelle ou réponds
wheel-prompt-spin-buy-solve-named = { $name }, à toi : tourne, achète une voyelle ou réponds
wheel-prompt-spin-solve = À toi : tourne ou réponds
wheel-prompt-spin-solve-named = { $name }, à toi : tourne ou réponds
wheel-prompt-buy-solve = À toi : achète une voyelle ou réponds
wheel-prompt-buy-solve-named = { $name }, à toi : achète une voyelle ou réponds
wheel-prompt-solve = À toi : réponds
wheel-prompt-solve-named = { $name }, à toi : réponds
wheel-prompt-calling = À toi : propose une consonne pour { $points }
wheel-prompt-calling-named = { $name }, à toi : propose une consonne pour { $points }
wheel-prompt-calling-letters = À toi : propose une lettre pour { $points }
wheel-prompt-calling-letters-named = { $name }, à toi : propose une lettre pour { $points }
wheel-prompt-giving_up = À toi : on renonce à cette énigme ?
wheel-prompt-giving_up-named = { $name }, à toi : on renonce à cette énigme ?
wheel-prompt-buzzed = À toi : donne la réponse
wheel-prompt-buzzed-named = { $name }, à toi : donne la réponse
wheel-prompt-final_letter = À toi : propose la lettre de ton choix
wheel-prompt-final_letter-named = { $name }, à toi : propose la lettre de ton choix
wheel-prompt-final_solve = À toi : réponds ou passe
wheel-prompt-final_solve-named = { $name }, à toi : réponds ou passe
wheel-prompt-bonus_choosing =
    { $count ->
        [1] À toi : choisis encore une consonne
       *[other] À toi : choisis { $count } consonnes
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] { $name }, à toi : choisis encore une consonne
       *[other] { $name }, à toi : choisis { $count } consonnes
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] À toi : choisis encore une lettre
       *[other] À toi : choisis { $count } lettres
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] { $name }, à toi : choisis encore une lettre
       *[other] { $name }, à toi : choisis { $count } lettres
    }
wheel-prompt-bonus_vowel = À toi : choisis une voyelle
wheel-prompt-bonus_vowel-named = { $name }, à toi : choisis une voyelle
wheel-prompt-bonus_solving = À toi : essaie encore !
wheel-prompt-bonus_solving-named = { $name }, à toi : essaie encore !
wheel-over-round = La manche { $round } est terminée
wheel-over-toss_up = L’énigme rapide est terminée
wheel-over-tie_break = Le départage est terminé
wheel-over-bonus = La manche bonus est terminée
wheel-now-toss_up = Buzze dès que tu sais !
wheel-now-out = Tu es hors jeu. Tu peux regarder.
wheel-now-locked_out = Tu es sur la touche pour cette énigme
wheel-now-buzzed = { $name } a buzzé en premier
wheel-now-bonus_choosing = { $name } choisit les lettres
wheel-now-bonus_solving = { $name } contre la montre

wheel-round_began = Manche { $round }. { $name } commence.
wheel-spun = { $name } tombe sur { $wedge }.
wheel-called = { $name } trouve { $count } × { $letter }, pour { $points }.
wheel-called-none = { $name } propose la lettre { $letter }. Il n’y en a pas.
wheel-called-repeat = { $name } propose la lettre { $letter }, déjà jouée.
wheel-bought = { $name } achète la lettre { $letter } et en trouve { $count }.
wheel-bought-none = { $name } achète la lettre { $letter }. Il n’y en a pas.
wheel-bought-repeat = { $name } achète la lettre { $letter }, déjà jouée.
wheel-went_bankrupt = Ça coûte { $lost }.
wheel-no_vowels_left = Il ne reste plus de voyelles.
wheel-no_consonants_left = Il ne reste plus de consonnes.
wheel-no_consonants_left-letters = Il ne reste plus de lettres.
wheel-wrong_solve = { $name } donne une réponse fausse.
wheel-timed_out = Temps écoulé pour { $name }.
wheel-solved = { $name } trouve et met { $points } dans sa cagnotte : { $answer }
wheel-give_up_offered = { $name } propose de renoncer à cette énigme.
wheel-give_up_agreed = { $name } est d’accord.
wheel-give_up_declined = { $name } veut continuer.
wheel-toss_up_began = Énigme rapide. Les cases se retournent une à une.
wheel-buzzed = { $name } a buzzé.
wheel-locked_out = { $name } est sur la touche.
wheel-final_spin = Dernier lancer : { $points }.
wheel-bonus_began = { $name } joue la manche bonus.
wheel-picked = { $name } choisit la lettre { $letter }.
wheel-picks_shown =
    { $count ->
        [1] Les lettres choisies retournent une case.
       *[other] Les lettres choisies retournent { $count } cases.
    }
wheel-picks_shown-none = Les lettres choisies ne retournent aucune case.
wheel-turn_skipped = { $name } passe son tour.
wheel-puzzle_replaced = Voici une autre énigme.
wheel-round_scores_cleared = Les scores de cette manche repartent de zéro.
wheel-score_set = L’hôte a corrigé le score pour { $name }.
wheel-undone = L’hôte a fait un retour en arrière.
wheel-given_up = C’était : { $answer }
