game-solo-puzzle = Toi face au panneau. Trouve avec peu de lettres.
solo-sample = TU P_UX G_GNER
rules-solo-worth = Devine les mots cachés, et écris-les pour gagner ce que vaut l’énigme.
rules-solo-letters = Pour t’aider, propose une lettre. Elle coûte { $found } si elle y est, et { $absent } si elle n’y est pas.
rules-solo-wrong = Une réponse fausse coûte { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [one] Tu as { $count } cœur : une lettre absente ou une réponse fausse t’en enlève un. Si tu n’en as plus, ou si tu passes, l’énigme ne rapporte rien.
       *[other] Tu as { $count } cœurs : une lettre absente ou une réponse fausse t’en enlève un. Si tu n’en as plus, ou si tu passes, l’énigme ne rapporte rien.
    }
rules-solo-strict = Les accents comptent : écris-les comme il faut.
solo-rounds = Combien
solo-strict = Les accents comptent

solo-round = Énigme { $round } sur { $rounds }
solo-tally =
    { $solved ->
        [one] { $solved } trouvée sur { $rounds }
       *[other] { $solved } trouvées sur { $rounds }
    }
solo-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
solo-in_all =
    { $count ->
        [one] { $figure } point en tout
       *[other] { $figure } points en tout
    }
solo-worth = Valeur
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] Il reste un cœur
        [one] Il reste { $count } cœur
       *[other] Il reste { $count } cœurs
    }
solo-costs = Tu bloques ? Une lettre coûte { $found }, ou { $absent } si elle n’y est pas.
solo-full = Toutes les cases sont retournées. Écris la réponse.
solo-keyboard = Tape une lettre pour la proposer. Appuie sur Entrée pour écrire la réponse.
solo-key-found = { $letter }, trouvée
solo-key-absent = { $letter }, absente
solo-accents = Lettres accentuées
solo-answer-strict = Avec les accents
solo-answer-tried = Tu as déjà essayé cette réponse.
solo-answer-wrong = Pas tout à fait. Ça coûte { $cost }.
solo-answer-wrong-strict = Pas tout à fait. Ça coûte { $cost }. Les accents comptent !
solo-answers = Les réponses
solo-tried = Tes réponses fausses : { $texts }

solo-do-letters = Proposer une lettre
solo-do-pass-ask = Passer cette énigme ? Elle ne rapporte rien, et tu ne pourras pas y revenir.
solo-do-continue-round_over = Énigme suivante
solo-do-continue-over = Voir mon résultat

solo-mark-solved = Énigme { $round } : trouvée
solo-mark-failed = Énigme { $round } : non trouvée
solo-mark-passed = Énigme { $round } : passée
solo-mark-unplayed = Énigme { $round } : non jouée
solo-verdict-solved = Trouvé !
solo-verdict-flawless = Trouvé, et sans faute !
solo-verdict-failed = Tu n’as plus de cœurs
solo-verdict-late = Temps écoulé
solo-verdict-stopped = Pas trouvé
solo-verdict-passed = Énigme passée
solo-verdict-unplayed = Celle-ci a filé sans toi

solo-round_began = Énigme { $round }.
solo-called = { $count } × { $letter }. Ça coûte { $cost }.
solo-called-none = Il n’y a aucun { $letter }. Ça coûte { $cost }.
solo-wrong_solve = Ce n’est pas « { $text } ». Ça coûte { $cost }.
solo-wrong_solve-private = Réponse fausse. Ça coûte { $cost }.
solo-round_ended-solved =
    { $points ->
        [one] Trouvé, pour { $points } point.
       *[other] Trouvé, pour { $points } points.
    }
solo-round_ended-failed = Pas trouvé.
solo-round_ended-passed = Énigme passée.
solo-round_ended-unplayed = Énigme non jouée.
solo-answer_shown = La réponse : { $answer }
