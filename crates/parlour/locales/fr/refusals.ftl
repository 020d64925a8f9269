problem-internal = Il y a eu un problème sur le serveur.
problem-database_unavailable = Le serveur est occupé. Réessaie dans un instant.
problem-database_damaged = Les parties enregistrées sur le serveur sont abîmées. Préviens l’admin.
problem-disk_full = Le serveur ne peut rien enregistrer pour le moment. Préviens l’admin.
problem-server_full = Le serveur est plein. Réessaie dans un instant.
problem-crowded = Le serveur est occupé. Réessaie dans un instant.
problem-contended = Trop de monde a fait cela en même temps. Réessaie.
problem-too_often = Cela fait trop d’essais de suite. Attends une minute, puis réessaie.
problem-too_much_at_once = Le serveur s’occupe encore de ta demande. Attends un instant.
problem-too_many_connections = Trop de pages Parlour sont ouvertes. Fermes-en quelques-unes et réessaie.
problem-incomplete_body = La connexion est trop lente, ou elle a été coupée. Réessaie.
problem-body_too_large = C’est trop gros pour un seul envoi. Essaie en plusieurs morceaux.
problem-unknown_route = Il n’y a rien ici. Vérifie le lien.

problem-wrong_method = Ça n’a pas marché. Recharge la page et réessaie.
problem-needs_websocket = Les mises à jour en direct ne passent pas sur ce réseau.
problem-malformed_query = Ça n’a pas marché. Recharge la page et réessaie.
problem-malformed_body = Ça n’a pas marché. Vérifie ce que tu as écrit, ou recharge la page.
problem-malformed_action = Ça n’a pas marché. Vérifie ce que tu as écrit, ou recharge la page.
problem-invalid_key = Ça n’a pas marché. Recharge la page et réessaie.
problem-key_reused = Ça n’a pas marché. Recharge la page et réessaie.
problem-too_many_boards = Impossible d’afficher les énigmes. Recharge la page.

problem-invalid_name-blank_name = Écris d’abord un nom.
problem-invalid_name-long_name =
    { $max ->
        [one] Un nom a au plus { $max } caractère.
       *[other] Un nom a au plus { $max } caractères.
    }
problem-invalid_name-control_in_name = Ce nom contient un caractère caché. Écris-le de nouveau.
problem-invalid_name-dots = Un nom ne peut pas contenir uniquement des points.
problem-name_taken = Ce nom est déjà pris. Essaies-en un autre.
problem-name_fixed = Un compte garde son nom. Tu peux changer de pseudo.
problem-no_token = Ta session est fermée. Recharge la page et reconnecte-toi.
problem-dead_token = Ta session est fermée. Recharge la page et reconnecte-toi.
problem-player_deleted = Ce profil a été supprimé. Recharge la page pour repartir de zéro.
problem-foreign_origin = Parlour ne marche pas depuis cette adresse. Ouvre son propre lien.
problem-wrong_credentials = Le nom ou le mot de passe est incorrect.
problem-wrong_password = Ce n’est pas ton mot de passe.
problem-needs_password = Écris d’abord ton mot de passe.
problem-password_length =
    { $max ->
        [one] Un mot de passe a de { $min } à { $max } caractère.
       *[other] Un mot de passe a de { $min } à { $max } caractères.
    }
problem-banned = Ce profil est banni de ce serveur.
problem-no_sign_up = Ce serveur n’accepte pas de nouveaux comptes. Demande à l’admin.
problem-needs_account = Il faut un compte pour cela. Inscris-toi d’abord.
problem-guests_only = Tu as un compte : connecte-toi avec ton mot de passe.
problem-unknown_player = Aucun compte ne porte ce nom. Pour jouer avec quelqu’un en mode invité, envoie-lui un lien.
problem-untranslated_language = Parlour ne parle pas encore cette langue.
problem-too_many_tokens =
    { $max ->
        [one] Tu as { $max } jeton, c’est le maximum. Désactives-en un d’abord.
       *[other] Tu as { $max } jetons, c’est le maximum. Désactives-en un d’abord.
    }
problem-unknown_token = Ce jeton n’existe déjà plus.
problem-dead_link = Ce lien a expiré ou a déjà servi.

problem-operator_only = C’est réservé à l’admin de ce Parlour.
problem-protected_operator = { $name } est admin : c’est donc impossible depuis cette page.
problem-phones_fixed = Cela a été fixé au lancement de Parlour.
problem-sign_up_fixed = Cela a été fixé au lancement de Parlour.
problem-backup_failed = La sauvegarde a échoué. Vérifie qu’il reste de la place sur le disque.
problem-invalid_class_list-columns = On ne voit pas bien quelles colonnes contiennent les noms. Écris « Nom » au-dessus de la bonne, ou ne colle que celle-là.
problem-invalid_class_list-empty = Il n’y a aucun nom là-dedans.
problem-invalid_class_list-long =
    { $max ->
        [one] Donne au plus { $max } nom à la fois.
       *[other] Donne au plus { $max } noms à la fois.
    }
problem-rude_name = Ce nom n’est pas permis ici. Si c’est ton vrai nom, demande à l’admin.
problem-name_held = Ici, tu t’appelles { $name }. Pour changer ce nom, il faut passer par l’admin du serveur.
problem-lobby_closed = Ce serveur n’a pas de salon. Envoie plutôt un lien ou un code de salle.

problem-no_mail = Ce serveur n’envoie pas d’e-mails. Demande à l’admin.
problem-invalid_email = Une adresse e-mail ressemble à ada@example.org.
problem-needs_name_or_email = Écris ton nom ou ton adresse e-mail.
problem-nothing_to_confirm = Tu n’as aucune adresse e-mail à confirmer.
problem-confirmation_sent = Une adresse ne reçoit qu’une confirmation par jour. Regarde dans ton courrier indésirable, ou réessaie demain.

problem-unknown_game = Ce serveur n’a pas ce jeu.
problem-seat_count-exact =
    { $needed ->
        [one] Ce jeu se joue à { $needed } joueur.
       *[other] Ce jeu se joue à { $needed } joueurs.
    }
problem-seat_count-range =
    { $max ->
        [one] Ce jeu se joue de { $min } à { $max } joueur ou équipe.
       *[other] Ce jeu se joue de { $min } à { $max } joueurs ou équipes.
    }
problem-seated_twice = Tu ne peux prendre qu’une place.
problem-already_seated = { $name } est déjà à cette table. Invite quelqu’un d’autre.
problem-invalid_clock-both = Choisis un temps par coup ou une pendule, pas les deux.
problem-invalid_clock-game = Ce jeu n’a pas de pendule. Choisis un temps par coup.
problem-invalid_clock-range = Cette durée n’est pas possible. Choisis-en une autre.
problem-forfeit_needs_board = Les programmes ne jouent qu’aux jeux de plateau.
problem-invalid_opening = On ne peut pas continuer depuis cette position. Essaie une position précédente.
problem-invalid_opening-game = Ce jeu commence toujours au début.
problem-invalid_option = On ne peut pas jouer avec ces choix. Vérifie-les.
problem-invalid_option-range = Choisis un nombre de { $min } à { $max }.
problem-invalid_option-range-rows =
    { $max ->
        [one] Un plateau a de { $min } à { $max } ligne.
       *[other] Un plateau a de { $min } à { $max } lignes.
    }
problem-invalid_option-range-cols =
    { $max ->
        [one] Un plateau a de { $min } à { $max } colonne.
       *[other] Un plateau a de { $min } à { $max } colonnes.
    }
problem-invalid_option-range-line = Il faut en aligner au moins { $min } pour gagner.
problem-invalid_option-range-rounds =
    { $max ->
        [one] Une partie a de { $min } à { $max } manche.
       *[other] Une partie a de { $min } à { $max } manches.
    }
problem-invalid_option-range-vowel_price =
    { $max ->
        [one] Une voyelle peut coûter de { $min } à { $max } point.
       *[other] Une voyelle peut coûter de { $min } à { $max } points.
    }
problem-invalid_option-long_line = On ne peut en aligner que { $max } sur ce plateau. Demandes-en moins, ou agrandis le plateau.
problem-invalid_option-wedge_count =
    { $max ->
        [one] Une roue a de { $min } à { $max } secteur.
       *[other] Une roue a de { $min } à { $max } secteurs.
    }
problem-invalid_option-wedge =
    { $max ->
        [one] Un secteur, c’est Banqueroute, Tour perdu ou jusqu’à { $max } point.
       *[other] Un secteur, c’est Banqueroute, Tour perdu ou jusqu’à { $max } points.
    }
problem-invalid_option-language = On ne peut pas encore jouer d’énigmes dans cette langue.
problem-invalid_option-small_pack =
    { $needed ->
        [one] Il faut { $needed } énigme pour cette partie, et le recueil n’en a que { $count }. Joue moins de manches, ou ajoute des énigmes.
       *[other] Il faut { $needed } énigmes pour cette partie, et le recueil n’en a que { $count }. Joue moins de manches, ou ajoute des énigmes.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [one] Il faut { $needed } énigme pour cette partie, et elle n’en a que { $count }. Joue moins de manches, ou ajoute des énigmes.
       *[other] Il faut { $needed } énigmes pour cette partie, et elle n’en a que { $count }. Joue moins de manches, ou ajoute des énigmes.
    }
problem-invalid_option-puzzle = Une des énigmes n’est pas jouable.
problem-invalid_option-no_built_in_pack = Parlour n’a pas d’énigmes dans cette langue. Ajoute les tiennes.
problem-invalid_option-unknown_pack = Ce recueil est introuvable. Choisis-en un autre.
problem-invalid_option-foreign_pack = Ce recueil n’est pas à toi. Choisis-en un autre.
problem-invalid_option-pack_language = Ce recueil est dans une autre langue.
problem-too_many_matches =
    { $max ->
        [one] Tu as { $max } partie en cours, c’est le maximum. Termines-en une d’abord.
       *[other] Tu as { $max } parties en cours, c’est le maximum. Termines-en une d’abord.
    }
problem-too_many_computer_matches =
    { $max ->
        [one] Tu as { $max } partie entre ordinateurs en cours. Attends que l’une se termine, ou annules-en une.
       *[other] Tu as { $max } parties entre ordinateurs en cours. Attends que l’une se termine, ou annules-en une.
    }
problem-too_many_invitations =
    { $max ->
        [one] Cette personne a déjà { $max } invitation de ta part. Attends sa réponse, ou annules-en une.
       *[other] Cette personne a déjà { $max } invitations de ta part. Attends sa réponse, ou annules-en une.
    }
problem-invitations_full = Cette personne a trop d’invitations. Envoie-lui plutôt un lien.

problem-unknown_match = Cette partie est introuvable. Vérifie le lien.
problem-unknown_code = Ce code ne mène à rien pour le moment. Vérifie les cinq lettres.
problem-match_full = Quelqu’un a pris la dernière place. Tu peux regarder.
problem-seat_taken = Cette place n’est plus libre.
problem-invalid_seat = Cette place n’existe plus. Choisis-en une autre.
problem-locked = L’hôte a verrouillé la salle.
problem-removed = L’hôte t’a fait sortir.
problem-not_invited = Tu n’as pas d’invitation pour cette partie.
problem-no_seat = Tu ne fais que regarder cette partie.
problem-not_your_seat = Cette place est à quelqu’un d’autre.
problem-last_in_seat = Il ne resterait personne à ta place. Abandonne plutôt.
problem-players_only = Il faut jouer dans la partie pour faire cela.
problem-joined_late = Tu as rejoint la partie en cours : c’est au reste de ton équipe de décider.

problem-not_started = La partie n’a pas encore commencé.
problem-started = La partie a déjà commencé.
problem-not_your_turn = Ce n’est pas ton tour.
problem-team_mates_turn = C’est à quelqu’un d’autre de ton équipe de jouer.
problem-held = L’hôte a mis le jeu en pause. Attends la reprise.
problem-stale_version = La partie vient d’avancer. Regarde de nouveau.
problem-no_timer = Aucun chrono ne tourne.
problem-too_many_steps = Cette partie dure depuis si longtemps qu’on ne peut plus que jouer des coups.
problem-match_over = La partie est terminée.
problem-match_over-cancelled = La partie a été annulée.
problem-not_over = La partie n’est pas encore terminée.
problem-rated = On ne peut pas reprendre un coup dans une partie classée.
problem-not_a_board_game = On ne peut pas reprendre un coup dans ce jeu.
problem-nothing_to_take_back = Tu n’as aucun coup à reprendre.
problem-offer_declined = C’est non. Tu pourras redemander après ton prochain coup.
problem-no_hints = L’aide est réservée à tes propres parties contre l’ordinateur.
problem-nothing_to_hint = Ici, l’ordinateur attendrait.
problem-unknown_position = L’ordinateur n’a pas étudié cette position.
problem-position_in_play = Cette position vient d’une partie classée ou de tournoi encore en cours : l’ordinateur ne peut pas encore t’aider.
problem-no_such_export = Ce jeu ne se télécharge pas dans ce format.
problem-review_pending = L’ordinateur étudie encore la partie. Réessaie bientôt.
problem-withdrawn = La revanche a été annulée.
problem-player_gone = Un des joueurs de cette partie a quitté Parlour pour de bon.
problem-pack_deleted = Ces énigmes venaient d’un recueil qui a été supprimé. Lance une nouvelle partie avec d’autres.
problem-private_pack = Ces énigmes viennent du recueil d’une autre personne : elle seule peut demander une revanche.

problem-cell_taken = Cette case est prise.
problem-column_full = Cette colonne est pleine.
problem-off_board = C’est en dehors du plateau.
problem-wrong_board = Joue dans la petite grille éclairée.
problem-board_closed = Cette petite grille est terminée.

problem-wrong_phase-waiting = La partie n’a pas encore commencé.
problem-wrong_phase-choosing = Pas maintenant. Pour proposer une consonne, tourne d’abord la roue.
problem-wrong_phase-calling = La roue s’est arrêtée. Propose d’abord une consonne.
problem-wrong_phase-giving_up = Tout le monde doit d’abord dire si on renonce à cette énigme.
problem-wrong_phase-toss_up = C’est une énigme rapide. Buzze d’abord.
problem-wrong_phase-buzzed = Quelqu’un a buzzé et doit d’abord répondre.
problem-wrong_phase-final_letter = Propose d’abord une lettre.
problem-wrong_phase-final_solve = Maintenant, il faut répondre ou passer.
problem-wrong_phase-bonus_choosing = Il faut d’abord choisir les lettres de la manche bonus.
problem-wrong_phase-bonus_solving = Maintenant, il faut trouver l’énigme bonus.
problem-wrong_phase-round_over = Cette manche est terminée.
problem-wrong_phase-over = La partie est terminée.
problem-not_your_turn-buzzed = Ton équipe a déjà buzzé.
problem-already_out = Cette place est déjà hors jeu.
problem-already_offered = Les autres veulent continuer. Tu pourras redemander au prochain tour.
problem-no_consonants_left = Il ne reste plus de consonnes : inutile de tourner.
problem-no_vowels_left = Il ne reste plus de voyelles à acheter.
problem-no_vowels_sold = On n’achète pas de voyelles dans cette langue.
problem-cannot_pay = Une voyelle coûte { $price }, et tu n’as pas assez dans cette manche.
problem-not_a_letter = Ce n’est pas une lettre de l’alphabet de cette énigme.
problem-not_a_consonant = { $letter } est une voyelle. Après avoir tourné, propose une consonne.
problem-not_a_consonant-bonus = Tu as déjà ta voyelle. Choisis une consonne.
problem-not_a_vowel = { $letter } est une consonne. Tourne la roue pour la proposer.
problem-not_a_vowel-bonus = Tu as déjà tes consonnes. Choisis une voyelle.
problem-already_given = Tu as déjà la lettre { $letter }. Choisis-en une autre.
problem-empty_solve = Écris d’abord la réponse.
problem-solve_too_long = Aucune réponse n’est aussi longue.

problem-host_only = C’est réservé à l’hôte.
problem-first_host_only = Pour retirer un hôte, il faut être l’hôte d’origine.
problem-first_host = L’hôte d’origine garde son rôle.
problem-malformed_action-blank_name = Écris d’abord un nom.
problem-malformed_action-long_name =
    { $max ->
        [one] Un nom a au plus { $max } caractère.
       *[other] Un nom a au plus { $max } caractères.
    }
problem-malformed_action-control_in_name = Ce nom contient un caractère caché. Écris-le de nouveau.
problem-malformed_action-score = Un score est un nombre entier de 0 à { $max }.
problem-needs_player_or_seat = Choisis qui doit changer de nom.
problem-cannot_rename = Le nom de cette place ne peut pas être changé.
problem-not_seated = Cette personne a quitté la partie.
problem-invalid_seat_kind = On ne peut pas ajouter ce type de place.
problem-seat_count-fixed =
    { $needed ->
        [one] Ce jeu se joue à exactement { $needed } joueur ou équipe.
       *[other] Ce jeu se joue à exactement { $needed } joueurs ou équipes.
    }
problem-seat_count-limit =
    { $max ->
        [one] Ce jeu se joue de { $min } à { $max } joueur ou équipe.
       *[other] Ce jeu se joue de { $min } à { $max } joueurs ou équipes.
    }
problem-no_such_seat = Cette place est hors jeu.
problem-nothing_to_undo = Il n’y a rien à défaire.
problem-no_spare = Il ne reste plus d’énigme de rechange.
problem-no_points = Cette roue n’a pas de points à gagner.
problem-no_round_in_play = Aucune manche n’est en cours : seule la cagnotte peut être modifiée.

problem-unknown_pack = Ce recueil est introuvable. Il a peut-être été supprimé.
problem-not_shared = Ce recueil n’est plus partagé.
problem-pack_changed = Ce recueil vient d’être modifié ailleurs. Réessaie.
problem-quota = Il n’y a plus de place pour tes énigmes. Supprime d’abord un recueil.
problem-invalid_pack-name =
    { $max ->
        [one] Donne au recueil un nom de { $min } à { $max } caractère.
       *[other] Donne au recueil un nom de { $min } à { $max } caractères.
    }
problem-invalid_pack-size =
    { $max ->
        [one] Un recueil a de { $min } à { $max } énigme.
       *[other] Un recueil a de { $min } à { $max } énigmes.
    }
problem-invalid_pack-next = La dernière énigme porte le numéro { $max }. Commence à celle-là ou avant.
problem-unknown_language = On ne peut pas encore jouer d’énigmes dans cette langue.
problem-invalid_puzzle-no_letters = L’énigme { $number } n’a aucune lettre de la langue du recueil.
problem-invalid_puzzle-long_answer =
    { $max ->
        [one] La réponse de l’énigme { $number } dépasse { $max } case.
       *[other] La réponse de l’énigme { $number } dépasse { $max } cases.
    }
problem-invalid_puzzle-long_category =
    { $max ->
        [one] Le thème de l’énigme { $number } dépasse { $max } caractère.
       *[other] Le thème de l’énigme { $number } dépasse { $max } caractères.
    }
problem-invalid_puzzle-long_clue =
    { $max ->
        [one] L’indice de l’énigme { $number } dépasse { $max } caractère.
       *[other] L’indice de l’énigme { $number } dépasse { $max } caractères.
    }
problem-invalid_puzzle-control = L’énigme { $number } contient un caractère caché. Écris-la de nouveau.
problem-unplayable-no_letters = La réponse n’a aucune lettre de la langue du recueil.
problem-unplayable-long_answer =
    { $max ->
        [one] La réponse est trop longue. Le panneau a { $max } case.
       *[other] La réponse est trop longue. Le panneau a { $max } cases.
    }
problem-unplayable-long_category =
    { $max ->
        [one] Un thème a au plus { $max } caractère.
       *[other] Un thème a au plus { $max } caractères.
    }
problem-unplayable-long_clue =
    { $max ->
        [one] Un indice a au plus { $max } caractère.
       *[other] Un indice a au plus { $max } caractères.
    }
problem-unplayable-control = Ce texte contient un caractère caché. Écris-le de nouveau.

problem-file_too_large = Ce fichier est trop gros. Découpe-le en plusieurs morceaux.
problem-file_too_large-puzzles =
    { $max ->
        [one] Un recueil contient au plus { $max } énigme. Découpe la liste en plusieurs morceaux.
       *[other] Un recueil contient au plus { $max } énigmes. Découpe la liste en plusieurs morceaux.
    }
problem-file_too_large-cells = Ce fichier contient trop de choses. Copie seulement les énigmes et colle-les.
problem-file_too_large-depth = Ce fichier ne ressemble pas à une liste d’énigmes.
problem-unsupported_file = Impossible de lire ce type de fichier. Utilise un tableur, un document Word ou un fichier texte, ou colle la liste.
problem-unsupported_file-pdf = Impossible de lire un PDF. Copie sa liste et colle-la ici.
problem-unsupported_file-word = Ce document Word est d’un ancien format. Enregistre-le en docx, ou copie la liste et colle-la ici.
problem-unsupported_file-markup = Impossible de lire une page web ou un dessin. Copie sa liste et colle-la ici.
problem-unsupported_file-program = Ce programme ne contient pas de liste de mots. Colle seulement la liste.
problem-unsupported_file-picture = Impossible de lire une image. Utilise un tableur ou un fichier texte, ou écris la liste.
problem-damaged_file-workbook = Ce fichier est abîmé ou protégé. Enregistre-le de nouveau sans mot de passe, ou colle la liste.
problem-damaged_file-json = Ce fichier est abîmé ou incomplet. Essaie de coller seulement la liste.
problem-unplayable_script =
    { $script ->
        [Chinese] Les réponses sont en écriture chinoise, que Parlour ne sait pas jouer lettre par lettre.
        [Japanese] Les réponses sont en écriture japonaise, que Parlour ne sait pas jouer lettre par lettre.
        [Korean] Les réponses sont en écriture coréenne, que Parlour ne sait pas jouer lettre par lettre.
        [Thai] Les réponses sont en écriture thaïe, que Parlour ne sait pas jouer lettre par lettre.
        [Devanagari] Les réponses sont en écriture devanagari, que Parlour ne sait pas jouer lettre par lettre.
       *[other] Les réponses sont dans une écriture que Parlour ne sait pas jouer lettre par lettre.
    }
problem-damaged_file-syntax = Ce fichier a une erreur vers la ligne { $line }. Corrige-la, ou colle seulement la liste.
problem-invalid_hint = Impossible de lire le fichier avec ce choix. Essaies-en un autre.
problem-invalid_hint-column = Le fichier n’a pas cette colonne. Choisis-en une autre.

problem-already_called = Tu as déjà proposé la lettre { $letter }. Cela ne te coûte rien.
problem-wrong_phase-puzzle_open = Trouve d’abord cette énigme, ou passe.
problem-wrong_phase-puzzle_over = Cette énigme est terminée.
problem-no_opponent = Il n’y a personne à qui proposer la nulle.

problem-unknown_quiz = Ce quiz n’existe plus. Il a été supprimé, ou il a expiré.
problem-part_of_quiz = C’est impossible dans un quiz.
problem-socket_only_sends = Ça n’a pas marché. Recharge la page et réessaie.
problem-invalid_quiz-name =
    { $max ->
        [one] Donne au quiz un nom de { $max } caractère au plus.
       *[other] Donne au quiz un nom de { $max } caractères au plus.
    }
problem-invalid_quiz-source = Choisis un recueil, ou colle une liste.
problem-invalid_quiz-size =
    { $max ->
        [one] Un quiz a au plus { $max } énigme. Choisis combien en donner.
       *[other] Un quiz a au plus { $max } énigmes. Choisis combien en donner.
    }
problem-invalid_quiz-range = Donne un nombre de { $min } à { $max }.
problem-invalid_quiz-language = Ce recueil est dans une autre langue.
problem-invalid_quiz-own_pace = C’est seulement pour un quiz où chacun va à son rythme.
problem-invalid_quiz-host_pace = C’est seulement pour un quiz en direct.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [one] Choisis une date limite d’ici { $days } jour.
       *[other] Choisis une date limite d’ici { $days } jours.
    }
problem-invalid_quiz-long_list =
    { $max ->
        [one] La liste peut avoir au plus { $max } nom.
       *[other] La liste peut avoir au plus { $max } noms.
    }
problem-invalid_quiz-listed_twice = { $name } est deux fois dans la liste. Distingue-les, avec une initiale par exemple.
problem-empty_pack = Il n’y a aucune énigme à donner. Il en faut au moins une pour un quiz.
problem-past_closing_time = Cette date limite est déjà passée. Choisis une date à venir.
problem-too_many_quizzes = Tu as { $max } quiz. Supprimes-en un d’abord.
problem-quiz_closed = Ce quiz est fermé.
problem-quiz_full =
    { $max ->
        [one] Ce quiz est complet : il compte { $max } personne.
       *[other] Ce quiz est complet : il compte { $max } personnes.
    }
problem-name_taken-quiz = Quelqu’un s’appelle déjà { $name } dans ce quiz. Si c’est toi, demande un code à l’hôte.
problem-name_not_listed = { $name } n’est pas dans la liste de ce quiz. Choisis ton nom dans la liste.
problem-wrong_move_code = Ce code ne marche pas. Vérifie-le, ou demandes-en un autre à l’hôte.
problem-already_in_quiz = Cet appareil est déjà dans le quiz, sous le nom { $name }. Demande à l’hôte.
problem-no_daily = Il n’y a pas de défi du jour dans cette langue. Choisis-en une autre.
problem-unknown_participant = Cette personne n’est plus dans le quiz.
problem-no_attempt = { $name } n’a pas commencé.
problem-has_attempt = { $name } a commencé. Retire d’abord son essai.
problem-no_list = Ce quiz n’a pas de liste de classe : chaque élève écrit son nom.
problem-not_started-quiz = Le quiz n’a pas encore commencé.
problem-early_practice = Tu pourras t’entraîner quand tu auras fini le quiz.
problem-nothing_to_practise = Tu n’as rien raté : pas besoin de t’entraîner.

problem-unknown_tournament = Ce tournoi n’existe pas.
problem-part_of_tournament = C’est impossible dans un tournoi.
problem-invalid_tournament-name =
    { $max ->
        [one] Donne au tournoi un nom de { $max } caractère au plus.
       *[other] Donne au tournoi un nom de { $max } caractères au plus.
    }
problem-invalid_tournament-game = Choisis un jeu de plateau à deux.
problem-invalid_tournament-range = Donne un nombre de { $min } à { $max }.
problem-invalid_tournament-rounds = On ne choisit le nombre de rondes que dans un tournoi suisse.
problem-invalid_tournament-openings = Ce plateau n’a pas d’ouvertures équilibrées. Joue sans ouvertures au hasard.
problem-too_many_tournaments =
    { $max ->
        [one] Tu organises { $max } tournoi. Termines-en un d’abord.
       *[other] Tu organises { $max } tournois. Termines-en un d’abord.
    }
problem-tournament_over = Ce tournoi est terminé.
problem-tournament_full =
    { $max ->
        [one] Ce tournoi est complet : il compte { $max } joueur.
       *[other] Ce tournoi est complet : il compte { $max } joueurs.
    }
problem-too_many_waiting = Trop de monde attend pour entrer. Demande à l’hôte.
problem-bracket_closed = Cette coupe n’a plus de place pour les retardataires.
problem-removed-tournament = L’hôte a retiré ton nom de ce tournoi.
problem-not_entered = Tu ne participes pas à ce tournoi.
problem-unknown_entrant = Cette personne n’est plus dans le tournoi.
problem-name_taken-tournament = Quelqu’un s’appelle déjà { $name } dans ce tournoi.
problem-entrant_out = { $name } ne joue pas en ce moment.
problem-too_few_entrants =
    { $min ->
        [one] Il faut au moins { $min } joueur.
       *[other] Il faut au moins { $min } joueurs.
    }
problem-not_started-tournament = Le tournoi n’a pas encore commencé.
problem-started-tournament = Le tournoi a déjà commencé.
problem-tournament_paused = Le tournoi est en pause.
problem-round_unfinished = La ronde { $round } est encore en cours.
problem-too_many_sit_out = Trop de joueurs sautent cette ronde pour former les rencontres. Fais revenir quelqu’un.
problem-no_sitting_out = Personne ne peut sauter une ronde dans une coupe.
problem-unknown_board = Cette table n’a pas de résultat à donner.
problem-nothing_to_forfeit = { $name } n’a pas de partie en cours.
problem-invalid_points = Le total doit faire { $total }, en points et demi-points.
problem-forfeit_with_points = Une personne absente ne marque pas de points.
problem-needs_winner = Le tournoi a avancé : il faut un vainqueur à cette rencontre.
problem-bracket_moved_on = { $name } a un résultat dans une ronde suivante : on ne peut plus changer qui a gagné.
problem-too_many_corrections = Un résultat peut être corrigé { $max } fois au plus.
