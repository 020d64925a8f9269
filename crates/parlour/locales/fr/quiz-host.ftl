quizzes-lead = Tout le monde répond à chaque énigme, et tu vois qui a trouvé quoi.
quizzes-make = Créer un quiz
quizzes-paste = Coller une liste
quizzes-pack-missing = Ce recueil a été supprimé, ou il est à quelqu’un d’autre. Choisis-en un autre.
quizzes-go-host = Jouer en direct
quizzes-go-host-hint = Ensemble, avec un grand écran
quizzes-go-own = Donner en devoir
quizzes-go-own-hint = Un lien, chacun à son rythme
quizzes-settings = Réglages et liste de classe
quizzes-group-all = Tous les quiz
quizzes-group-host = En direct
quizzes-group-own = Devoir
quizzes-group-people = Qui participe
quizzes-name = Nom du quiz
quizzes-name-usual = Quiz : { $pack }
quizzes-count = Nombre d’énigmes
quizzes-count-usual = Automatique
quizzes-shuffled = Tirer les énigmes au hasard
quizzes-strict = Les accents comptent
quizzes-seconds = Secondes par énigme
quizzes-closes_at = Date limite
quizzes-own_order = Un ordre différent par élève
quizzes-names = Liste de classe, un nom par ligne
quizzes-names-hint = Les élèves y choisissent leur nom, et tu vois qui n’a pas commencé. Toute personne qui a le lien peut la lire.
quizzes-names-refused = { $name } : { $reason }
quizzes-names-few =
    { $count ->
        [1] Un nom : { $first }
       *[other] { $count } noms : { $first }
    }
quizzes-names-many =
    { $count ->
        [one] { $count } nom : { $first }…
       *[other] { $count } noms : { $first }…
    }
quizzes-mine = Mes quiz
quizzes-empty = Tu n’as pas encore de quiz. Crées-en un ci-dessus, son bilan sera gardé ici.
quizzes-dates = Créé le { $made }. Gardé jusqu’au { $end }.

show-answer = La réponse est…
show-share = { $part } sur { $whole }
show-done = Fini : { $figure }
show-solved = Trouvé : { $figure }
show-finished = Terminé : { $figure }
show-gain = +{ $gain }
show-runners_up = Bravo aussi à { $names }
show-level =
    { $points ->
        [one] et { $count } de plus à { $points } point
       *[other] et { $count } de plus à { $points } points
    }
show-thanks = Merci d’avoir joué
show-own_pace = Rejoins le quiz et avance à ton rythme.
show-closed = Ce quiz est fermé.
show-early = Personne n’est encore là. Lancer quand même la première énigme et son chrono ?
show-reveal = Dévoiler
show-next = Énigme suivante
show-podium = Voir le podium
show-report = Ouvrir le bilan
show-report-hint = Le bilan contient les notes de tout le monde : éteins d’abord le projecteur.

desk-stranger = Cette page est réservée à l’hôte du quiz
desk-stranger-text = Si ce quiz est à toi, ouvre-le dans le navigateur qui l’a créé, connecte-toi ou utilise ton lien de secours.
desk-stranger-join = Participer au quiz
desk-gone-text = Il a été supprimé, ou il a expiré.
desk-made = Créé le { $date }
desk-private = Cette page est pour toi. C’est le grand écran qu’il faut projeter.
desk-link = Lien vers ce quiz
desk-pace-host = En direct
desk-pace-own = Devoir
desk-status-host-open = Pas commencé
desk-status-host-playing = En cours
desk-status-host-finished = Terminé
desk-status-own-playing = Ouvert
desk-status-own-finished = Fermé
desk-progress-nobody = Personne n’est encore là
desk-progress-unused = Personne n’a participé
desk-progress-own =
    { $done ->
        [one] { $done } sur { $count } a terminé
       *[other] { $done } sur { $count } ont terminé
    }
desk-progress-solving =
    { $done ->
        [one] Énigme { $round } sur { $rounds } : { $done } sur { $count } a fini
       *[other] Énigme { $round } sur { $rounds } : { $done } sur { $count } ont fini
    }
desk-progress-answer = Énigme { $round } sur { $rounds } : la réponse est affichée
desk-progress-over =
    { $count ->
        [1] Une personne a participé
        [one] { $count } personne a participé
       *[other] { $count } personnes ont participé
    }
desk-closes = Jusqu’au { $time }
desk-closing = Fixer la date limite
desk-closing-hint = À l’heure de cet appareil. Les élèves encore au travail devront alors s’arrêter.
desk-closing-never = Pas de date limite
desk-reopen = Rouvrir
desk-reopen-hint = Les élèves qui n’ont pas commencé pourront le faire. Laisse vide pour ne pas fixer de date limite.
desk-locked-hint = Plus personne ne peut entrer. Les élèves déjà là continuent.
desk-end-host-ask = Finir le quiz maintenant ? Les énigmes restantes ne seront pas jouées, et c’est définitif.
desk-end-own = Fermer le quiz
desk-end-own-ask = Fermer le quiz maintenant ? Les élèves encore au travail devront s’arrêter, et il leur faudra un nouvel essai pour terminer.
desk-expires = Ce quiz sera supprimé le { $date }, avec ses noms, ses réponses et ses notes.
desk-delete = Supprimer le quiz
desk-delete-ask =
    { $count ->
        [1] Supprimer ce quiz ? Le nom, les réponses et les notes d’un élève seront perdus pour de bon.
       *[other] Supprimer ce quiz ? Les noms, les réponses et les notes de { $count } élèves seront perdus pour de bon.
    }
desk-delete-ask-unused = Supprimer ce quiz ? Son lien et son code ne marcheront plus.

person-add = Ajouter un nom
person-unlist = Retirer de la liste
person-allow_retry = Accorder un nouvel essai
person-allow_retry-hint = Ses notes restent jusqu’au début du nouvel essai, puis elles sont remplacées.
person-may_retry = Un nouvel essai est accordé. Ces notes restent tant qu’il n’a pas commencé.
person-move = Changer d’appareil
person-move-hint = L’élève reprend au même endroit, avec les mêmes notes.
person-move-lead = Ne donne ceci qu’à { $name } : la personne qui s’en sert reprend son essai. Cela ne marche qu’une fois.
person-move-code = Code de reprise
person-move-link = Lien pour le nouvel appareil
person-remove = Retirer
person-remove-ask-joined = Retirer { $name } ? Ses réponses et ses notes seront perdues. L’élève pourra revenir, sauf si tu verrouilles le quiz.
person-remove-ask-listed = Retirer { $name } ? Ses réponses et ses notes seront perdues, et ce nom pourra de nouveau être choisi.

report-title = Bilan
report-empty = Partage le lien ou le code. Les noms s’affichent ici au fur et à mesure.
report-uncover = Voir les réponses et les notes
report-register = Touche un nom pour le changer ou le retirer.
report-totals-started = Commencé : { $figure }
report-totals-finished = Terminé : { $figure }
report-totals-mean =
    { $count ->
        [one] { $figure } point en moyenne
       *[other] { $figure } points en moyenne
    }
report-absent = Pas commencé : { $names }
report-absent-more =
    { $count ->
        [one] Pas commencé : { $names } et { $count } autre
       *[other] Pas commencé : { $names } et { $count } autres
    }
report-revise =
    { $count ->
        [1] Nouveau quiz avec la plus dure
       *[other] Nouveau quiz avec les { $count } plus dures
    }
report-revision = { $name } : les plus dures
report-print = Imprimer
report-csv = CSV
report-xlsx = Excel
report-hardest = Les plus dures d’abord
report-number = Nº { $number }
report-outcome =
    { $solved ->
        [one] { $solved } sur { $played } a trouvé. Moyenne : { $points }
       *[other] { $solved } sur { $played } ont trouvé. Moyenne : { $points }
    }
report-outcome-none = Personne ne l’a jouée
report-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
report-more_mistakes = Il y en a { $count } de plus dans la grille.
report-grid = Qui a trouvé quoi
report-grid-hint = Les énigmes les plus dures sont au début. Touche un nom pour le changer, le retirer, accorder un nouvel essai ou changer d’appareil.
report-rows = Élèves
report-columns = Énigmes
report-find = Chercher un élève
report-not_found = Personne ne porte ce nom.
report-pupil = Élève
report-total = Total
report-failed = Ratée
report-passed = Passée
report-not_started = Pas commencé
report-playing = en cours
report-unfinished = pas terminé
report-attempt = essai { $attempt }
report-solved_by = Trouvée par
report-mean = Points en moyenne
