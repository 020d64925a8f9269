warning-on_sheet = { $sheet } : { $warning }
warning-unreadable_characters = Certains caractères sont illisibles en { $encoding }.
warning-guessed_encoding = Encodage supposé : { $encoding }. Vérifie les lettres accentuées.
warning-mixed_encoding = L’encodage est mélangé : UTF-8, et sans doute { $encoding } pour les autres lignes.
warning-restored_letters = Le fichier avait été enregistré avec le mauvais encodage. Ses lettres sont réparées.
warning-guessed_language = Langue supposée : { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Séparateur supposé : une tabulation.
        [dash] Séparateur supposé : un tiret.
        [brackets] Séparateur supposé : des parenthèses.
        [spaces] Séparateur supposé : plusieurs espaces.
        [space] Séparateur supposé : un espace.
       *[other] Séparateur supposé : « { $separator } ».
    }
warning-guessed_column-answer = Les réponses semblent être dans la colonne { $number } ({ $sample }).
warning-guessed_column-category = Les thèmes semblent être dans la colonne { $number } ({ $sample }).
warning-guessed_column-clue = Les indices semblent être dans la colonne { $number } ({ $sample }).
warning-unused_column = La colonne { $number } ({ $sample }) n’est pas utilisée.
warning-far_columns = Rien n’est lu au-delà de la colonne { $max }.
warning-unfit_choice = Un de tes choix ne convient pas à cette liste : il est ignoré.
warning-guessed_header = La ligne { $row } ({ $text }) est lue comme un en-tête.
warning-extra_cells = La ligne { $row } a plus de cellules que les autres. Vérifie son énigme.
warning-category_twice = La ligne { $row } contient deux fois son thème. Vérifie son énigme.
warning-filled_down = Une ligne sans thème reçoit celui du dessus.
warning-unlike_rows =
    { $count ->
        [one] { $count } ligne est ignorée, car elle ne ressemble pas au reste du fichier.
       *[other] { $count } lignes sont ignorées, car elles ne ressemblent pas au reste du fichier.
    }
warning-hidden_rows =
    { $count ->
        [one] { $count } ligne masquée de la feuille « { $sheet } » est ignorée : { $names }
       *[other] { $count } lignes masquées de la feuille « { $sheet } » sont ignorées : { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] { $count } colonne masquée de la feuille « { $sheet } » est ignorée : { $names }
       *[other] { $count } colonnes masquées de la feuille « { $sheet } » sont ignorées : { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] { $count } feuille masquée est ignorée : { $names }
       *[other] { $count } feuilles masquées sont ignorées : { $names }
    }
warning-all_sheets_hidden = Toutes les feuilles remplies sont masquées : affiches-en une pour qu’elle soit lue.
warning-unread_key = La clé « { $key } » n’est pas lue comme une liste d’énigmes.
warning-unread_variable = Dans le script, « { $key } » n’est pas lu comme une liste d’énigmes.
warning-parallel_lists = Les listes de même longueur sont lues comme les colonnes d’un même tableau.
warning-columns_as_lists = Chaque colonne est lue comme une liste de réponses, avec son thème en haut.
warning-rows_as_lists = Chaque ligne est lue comme une liste de réponses, avec son thème au début.
warning-every_cell = Chaque cellule est lue comme une réponse.
warning-side_by_side =
    { $count ->
        [one] Chaque groupe de { $count } colonne est lu comme un tableau à part.
       *[other] Chaque groupe de { $count } colonnes est lu comme un tableau à part.
    }
warning-stanzas =
    { $count ->
        [one] Chaque groupe de { $count } ligne est lu comme une énigme.
       *[other] Chaque groupe de { $count } lignes est lu comme une énigme.
    }
warning-blocks = Le texte entre deux lignes vides est lu comme une énigme.
warning-headings_as_answers = Chaque titre est lu comme une réponse, et le texte en dessous comme son indice.
warning-riddles = Chaque bloc de lignes est lu comme une réponse et son indice.
warning-questions = Chaque question est lue avec les lignes qui la suivent.
warning-numbered_answers = Chaque question est lue avec la réponse qui porte son numéro.
warning-html = Les cellules sont lues comme du HTML, sans les balises.
warning-word_notes = La nature et la prononciation notées après un mot, comme (n.), sont ignorées.
warning-more = Il y a trop d’avertissements pour tous les afficher.

skip-no_answer = la réponse est vide : aucune lettre
skip-no_letters = la réponse n’a aucune lettre de l’alphabet de cette langue
skip-long_answer =
    { $max ->
        [one] la réponse est trop longue : plus de { $max } case
       *[other] la réponse est trop longue : plus de { $max } cases
    }
skip-long_category =
    { $max ->
        [one] le thème est trop long : plus de { $max } caractère
       *[other] le thème est trop long : plus de { $max } caractères
    }
skip-long_clue =
    { $max ->
        [one] l’indice est trop long : plus de { $max } caractère
       *[other] l’indice est trop long : plus de { $max } caractères
    }
skip-control = elle contient un caractère de contrôle
skip-garbled = une lettre est illisible : essaie un autre encodage
skip-repeat = un doublon de la ligne { $row }
skip-repeat_of_sheet = un doublon de la ligne { $row } de la feuille { $sheet }
skip-title = un titre au-dessus de la liste
skip-title_above_header = un titre au-dessus de l’en-tête
skip-header_again = l’en-tête répété
skip-heading = un titre
skip-category_heading = un titre, lu comme le thème des lignes suivantes
skip-index_letter = une lettre servant de titre
skip-empty_category = un thème sans réponses
skip-no_heading = sous aucun titre
skip-unplayable_heading = sous un titre qui n’est pas une réponse
skip-no_riddle = une ligne sans devinette
skip-divider = une ligne de séparation
skip-comment = un commentaire
skip-remark = une remarque au milieu d’une liste
skip-blank_to_fill = une ligne à compléter
skip-around_table = du texte autour d’un tableau
skip-notes_sheet = sur une feuille de remarques
skip-unlike = ne ressemble pas aux autres énigmes du fichier
