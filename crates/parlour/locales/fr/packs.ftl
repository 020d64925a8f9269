packs-title = Tes énigmes
packs-lead = Transforme les mots de la semaine en partie de Roue des énigmes, ou en quiz.
packs-for_quiz-title = Une liste pour ton quiz
packs-for_quiz-lead = Des mots seuls suffisent, ou des mots avec leur définition. La liste devient un recueil.
packs-for_quiz-back = Retour aux quiz
packs-mine = Mes recueils
packs-server = Sur ce serveur
packs-empty = Tu n’as pas encore de recueil. Apporte une liste, elle sera gardée ici.
packs-size =
    { $count ->
        [1] Une énigme
        [one] { $count } énigme
       *[other] { $count } énigmes
    }
packs-shown =
    { $count ->
        [one] { $count } jouée
       *[other] { $count } jouées
    }
packs-shared = Partagé
packs-play = Jouer
packs-play-named = Jouer avec { $name }
packs-quiz = Créer un quiz
packs-quiz-named = Créer un quiz avec { $name }

source-drop = Dépose un fichier ici
source-sample = T_S ÉN_GMES
source-formats = Excel, Word, OpenDocument, CSV, texte, JSON, YAML, XML, un script, ou un export d’Anki, de Quizlet ou de Kahoot, jusqu’à { $mebibytes } Mio.
source-choose = Choisir un fichier
source-paste = Ou colle ou écris une liste
source-example =
    Animaux :
    Ours polaire
    Loutre de mer

    Desserts :
    Tarte aux pommes
source-read = Lire la liste
source-reading = Lecture…
source-pasted = Mes énigmes

preview-title = Vérifie tes énigmes
preview-found =
    { $count ->
        [1] Une énigme trouvée.
        [one] { $count } énigme trouvée.
       *[other] { $count } énigmes trouvées.
    }
preview-skipped =
    { $count ->
        [1] Une ligne ignorée.
        [one] { $count } ligne ignorée.
       *[other] { $count } lignes ignorées.
    }
preview-none_skipped = Rien n’a été ignoré.
preview-warnings = À vérifier
preview-save = Enregistrer
preview-save-for_quiz = Utiliser pour le quiz
preview-other = Changer de liste
preview-other-ask = Quitter cette liste ? Tes corrections seront perdues.
preview-unsure = Cela ne ressemble pas trop à une liste d’énigmes. Vérifie les panneaux et, s’ils sont faux, change la façon de la lire.

question-title = Laquelle est la bonne ?
question-lead =
    { $count ->
        [1] C’est la seule lecture qui donne des énigmes. Tu pourras la changer plus tard.
       *[other] Cette liste peut se lire de { $count } façons. Tu pourras changer d’avis plus tard.
    }
question-neither = Aucune ne va
readings-title = Façons de lire cette liste
readings-use = Choisir
readings-used = Choisie
readings-use-named = Choisir : { $summary }. { $sample }
readings-used-named = Choisie : { $summary }. { $sample }
readings-answer = Première réponse : { $text }
readings-category = Thème : { $text }
readings-clue = Indice : { $text }
readings-in_language =
    { $count ->
        [1] Une énigme en { $language }
        [one] { $count } énigme en { $language }
       *[other] { $count } énigmes en { $language }
    }
language-both = { $name } ({ $own })

reading-title = Ce n’est pas ça ? Change la lecture
reading-answer = Colonne réponse
reading-category = Colonne thème
reading-clue = Colonne indice
reading-none = Aucune
reading-column = { $number } : { $text }
reading-header = En-tête
reading-header-true = Avec en-tête
reading-header-false = Sans en-tête
reading-encoding = Encodage
reading-separator = Séparateur
reading-automatic = Automatique
reading-reset = Tout détecter à nouveau
reading-layout = Une énigme est
layout-rows = Une ligne
layout-lines-2 = Deux lignes
layout-lines-3 = Trois lignes
layout-blocks = Un bloc de lignes
layout-headings = Un titre et son texte
layout-columns = Une cellule, sous son thème
layout-lists = Une cellule, après son thème
layout-cells = Chaque cellule
separator-comma = Virgule
separator-semicolon = Point-virgule
separator-tab = Tabulation
separator-pipe = Barre
separator-other = Ou couper les lignes à
separator-none = Aucun : une réponse par ligne
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Occidental (1252)
encoding-windows-1250 = Europe centrale (1250)
encoding-windows-1251 = Cyrillique (1251)
encoding-windows-1253 = Grec (1253)
encoding-windows-1254 = Turc (1254)
encoding-windows-1255 = Hébreu (1255)
encoding-windows-1256 = Arabe (1256)
encoding-windows-1257 = Balte (1257)
encoding-windows-1258 = Vietnamien (1258)
encoding-macintosh = Occidental (Mac)
encoding-iso-8859-2 = Europe centrale (ISO)
encoding-iso-8859-7 = Grec (ISO)
encoding-koi8-r = Russe (KOI8-R)
encoding-koi8-u = Ukrainien (KOI8-U)
encoding-ibm866 = Cyrillique (DOS)

skipped-title = Lignes ignorées
skipped-row = Ligne { $row }
skipped-sheet_row = { $sheet }, ligne { $row }
skipped-correct = Réparer
skipped-correct-named = Réparer : { $place }
skipped-layout-title = Titres et lignes vides
skipped-layout =
    { $count ->
        [1] Ignoré : un titre ou une ligne vide
       *[other] Ignorés : { $count } titres ou lignes vides
    }
skipped-use = Ajouter
skipped-use-named = Ajouter comme énigme : { $place }
skipped-added = Ajoutée

pager-range = { $first }–{ $last } sur { $count }
pager-previous = Page précédente
pager-next = Page suivante
pager-onward = Voir la suite
pager-page = Page
pager-label = Pages : { $list }

puzzles-title = Énigmes
puzzles-find = Chercher une énigme
puzzles-add = Nouvelle énigme
puzzles-empty = Il n’y a pas d’énigme ici. Ajoutes-en une.
puzzles-not_found = Aucune énigme ne contient ces mots.
puzzles-edit = Modifier l’énigme { $number }
puzzles-earlier = Monter l’énigme { $number }
puzzles-later = Descendre l’énigme { $number }
puzzles-remove = Retirer l’énigme { $number }
puzzles-placed = { $answer } : numéro { $number }.
puzzles-removed = Énigme retirée : { $answer }.
puzzles-undo = Remettre
puzzle-answer = Réponse
puzzle-category = Thème
puzzle-clue = Indice (facultatif)
puzzle-number = Place dans le recueil
puzzle-done = Fini

pack-name = Nom du recueil
pack-language = Langue
pack-order = Ordre de jeu
pack-order-false = Dans l’ordre
pack-order-true = Au hasard
pack-next = Prochaine partie : énigme
pack-all = Tous mes recueils
pack-alone = Jouer en solo
pack-export = Export CSV
pack-share = Partager
pack-delete = Supprimer
pack-delete-ask = Supprimer { $name } ? C’est définitif.
pack-keep = Le garder
pack-missing = Ce recueil est introuvable
pack-missing-text = Il a été supprimé, ou il est à quelqu’un d’autre. S’il est à toi, connecte-toi ou ouvre ton lien de secours.

unsaved-note = Tes modifications ne sont pas enregistrées.
unsaved-save = Tout enregistrer
unsaved-saved = Enregistré.
unsaved-first = Enregistrer d’abord tes modifications ?
unsaved-discard = Ne pas garder
unsaved-discard-ask = Ne pas garder tes modifications ?
unsaved-stay = Continuer à modifier
unsaved-merged = Enregistré, avec les modifications faites ailleurs.
unsaved-gone = Ce recueil ne fait plus partie des tiens. Faire de ta version un nouveau recueil ?
unsaved-anew = Créer un nouveau recueil
unsaved-saved_anew = Enregistré comme nouveau recueil.

sharing-title = Partager ce recueil
sharing-lead = Avec le lien, tout le monde peut en prendre une copie, réponses comprises. Personne ne peut modifier ton recueil.
sharing-homework = Ce lien montre les réponses : il n’est pas pour les élèves.
sharing-homework-quiz = Pour donner un devoir, crée un quiz.
sharing-start = Créer un lien
sharing-link = Lien vers ce recueil
sharing-stop = Ne plus partager
sharing-stopped = Le lien ne marche plus. Les copies déjà prises restent à leurs propriétaires.
shared-lead =
    { $count ->
        [1] Une énigme en { $language }, pour la Roue des énigmes. Ta copie est à toi : joue avec et modifie-la.
       *[other] { $count } énigmes en { $language }, pour la Roue des énigmes. Ta copie est à toi : joue avec et modifie-la.
    }
shared-copy = Faire une copie
shared-missing = Ce lien ne marche plus
shared-missing-text = Le lien est peut-être incomplet, ou le recueil n’est plus partagé.
