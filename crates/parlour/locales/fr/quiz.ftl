pupil-loading = Recherche du quiz…
pupil-about-host =
    { $count ->
        [1] Une énigme, à jouer ensemble.
       *[other] { $count } énigmes, à jouer ensemble.
    }
pupil-about-own =
    { $count ->
        [1] Une énigme, à ton rythme. Tu as un seul essai.
       *[other] { $count } énigmes, à ton rythme. Tu as un seul essai.
    }
pupil-closes = Il ferme le { $time }.
pupil-name-hint = Mets le nom sous lequel ton prof ou l’hôte te connaît.
pupil-pick = Qui es-tu ?
pupil-search = Cherche ton nom
pupil-no_match = Aucun nom libre ne correspond.
pupil-taken = déjà là
pupil-closed = Ce quiz est fermé : on ne peut plus le rejoindre.
pupil-locked = L’hôte a verrouillé ce quiz. Demande-lui de te laisser entrer.
pupil-full = Tous les noms de la liste sont pris. Si l’un d’eux est le tien, dis-le à l’hôte.
pupil-out = Tu n’es plus dans ce quiz ici. L’hôte a retiré ton nom, ou a déplacé ton essai sur un autre appareil.
pupil-gone = Ce quiz n’existe plus
pupil-gone-text = L’hôte l’a supprimé, ou il a expiré. Ses réponses et ses notes ont disparu avec lui.
pupil-host = Tu es l’hôte de ce quiz. Cette adresse est celle des participants.

pupil-move-ask = Tu as commencé sur un autre appareil ?
pupil-move-hint = Demande un code de reprise à l’hôte. Tes notes te suivent.
pupil-move-lead = Ce lien déplace ton essai sur cet appareil. Tes notes te suivent.
pupil-move-code = Code de reprise
pupil-move-go = Continuer ici
pupil-move-no = Pas sur cet appareil

pupil-ready = Bientôt
pupil-lobby = La première énigme s’affiche ici dès que l’hôte lance le quiz.
pupil-late = Tu joueras à partir de la prochaine énigme.
pupil-here =
    { $count ->
        [1] Il n’y a que toi pour l’instant.
       *[other] { $count } personnes sont là.
    }
pupil-points =
    { $count ->
        [one] { $figure } point
       *[other] { $figure } points
    }
pupil-hush = Chut
pupil-done = Ton panneau est caché pendant que les autres jouent. La réponse arrive bientôt.
pupil-done-count =
    { $done ->
        [one] { $done } sur { $participants } a fini
       *[other] { $done } sur { $participants } ont fini
    }
pupil-next = On attend l’hôte
pupil-place =
    { NUMBER($place, type: "ordinal") ->
        [one] Tu es à la { $place }re place !
       *[other] Tu es à la { $place }e place !
    }

pupil-cut_short = Le quiz a fermé avant que tu aies joué toutes les énigmes.
pupil-practise = M’entraîner sur mes erreurs
pupil-practise-hint = L’entraînement est juste pour toi. Il ne change aucune note.
pupil-practise-again = M’entraîner encore
pupil-practice-bar = Entraînement non noté
pupil-practice-back = Retour à mon résultat
pupil-retry-allowed = L’hôte t’accorde un nouvel essai.
pupil-retry = Faire un nouvel essai
pupil-retry-ask = Faire un nouvel essai ? Il remplacera tes notes actuelles.
pupil-retry-no = Garder mes notes

daily-today = Défi
daily-lead =
    { $count ->
        [one] { $count } énigme pour le { $day }, la même pour tout le monde. Tu as un seul essai.
       *[other] { $count } énigmes pour le { $day }, les mêmes pour tout le monde. Tu as un seul essai.
    }
daily-players =
    { $count ->
        [1] Une personne a tenté sa chance aujourd’hui.
        [one] { $count } personne a tenté sa chance aujourd’hui.
       *[other] { $count } personnes ont tenté leur chance aujourd’hui.
    }
daily-streak =
    { $count ->
        [1] Premier jour de ta série
       *[other] { $count } jours de suite
    }
daily-streak-none = Trouve une énigme dans la journée pour commencer une série.
daily-streak-best =
    { $count ->
        [1] Ta plus longue série : un jour
        [one] Ta plus longue série : { $count } jour
       *[other] Ta plus longue série : { $count } jours
    }
daily-spread = Scores du jour
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] Personne n’a fini avant toi.
        [one] { $count } personne a fini.
       *[other] { $count } personnes ont fini.
    }
daily-next = Nouvelles énigmes dans { $clock }
daily-next-ready = Les énigmes du jour sont arrivées
daily-account = Avec un compte, ta série te suit sur tous tes appareils.
daily-share = Copier mon résultat
daily-share-text = Ton résultat, à partager
daily-share-title = Défi du jour Parlour, { $day }
daily-share-by_hand = Ton résultat est sélectionné. Il ne reste qu’à le copier.
