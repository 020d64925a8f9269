field-name = Nom
field-password = Mot de passe
field-present_password = Mot de passe actuel
field-new_password = Nouveau mot de passe
password-hint =
    { $count ->
        [one] Au moins { $count } caractère.
       *[other] Au moins { $count } caractères.
    }

enter-in = Se connecter
enter-in-lead = Quel plaisir de te revoir !
enter-closed = Ce serveur n’accepte pas de nouveaux comptes. Joue en mode invité, ou demande à l’admin.
enter-in-leaves = Tu as des parties en mode invité. Si tu te connectes à un compte, tu les perds pour de bon. Pour les garder, crée plutôt un compte.
enter-in-leaves-operator = Ce navigateur est celui de l’admin. En te connectant, tu perds ce rôle et tout ce que tu animes. Pour essayer la carte d’un élève, ouvre une fenêtre privée.
enter-in-leaves-packs = Tu as des recueils d’énigmes en mode invité. Si tu te connectes à un compte, ils ne te suivent pas. Pour les garder, crée plutôt un compte, ou exporte-les d’abord.
enter-in-leaves-quizzes = Tu as des quiz en mode invité. Si tu te connectes à un compte, ils ne te suivent pas, et leurs bilans non plus. Pour les garder, crée plutôt un compte.
enter-up = Créer un compte
enter-up-lead = Joue sur tous tes appareils, reçois des invitations à ton nom et obtiens une cote.
enter-up-keeps = Tu gardes tes parties du mode invité.
enter-up-keeps-packs = Tu gardes tes recueils d’énigmes.
enter-up-keeps-quizzes = Tu gardes tes quiz et leurs bilans.
enter-up-name = Il sert aux autres pour t’inviter. Tu ne pourras plus le changer.
enter-up-email = Adresse e-mail (facultative)
enter-up-email-hint = Pour savoir quand c’est ton tour, et en cas de mot de passe oublié. Personne d’autre ne la voit.
enter-up-screen_name = Pseudo (facultatif)
enter-up-submit = S’inscrire
enter-to-in = Retour à la connexion
enter-to-up = Première visite ? Crée un compte
enter-to-forgot = Mot de passe oublié ?
enter-forgot = Mot de passe oublié ?
enter-forgot-lead = Si ton compte a une adresse confirmée, un lien par e-mail te permet d’y revenir.
enter-forgot-who = Nom ou adresse e-mail
enter-forgot-submit = Envoyer le lien
enter-forgot-sent = Si ce compte a une adresse confirmée, un lien est en route. Il est valable une heure.
enter-forgot-otherwise = Sans adresse confirmée, demande un nouveau mot de passe à l’admin du serveur.
enter-forgot-operator = Adresse-toi à l’admin du serveur, qui peut te donner un nouveau mot de passe.
enter-done = Bienvenue, { $name }
enter-done-confirm = Pour recevoir des e-mails à l’adresse { $email }, ouvre le lien de l’e-mail de confirmation.
enter-continue = Continuer

account-title = Ton compte
account-lead = Tu utilises le compte { $name }.
account-guest = Tu joues en mode invité, dans ce navigateur seulement.
account-profile = Ton profil
account-sign_out = Déconnexion
account-saved = Enregistré.
account-screen_name = Pseudo
account-screen_name-hint = Il s’affiche à côté de ton nom, sur ton profil et dans les classements.
account-screen_name-save = Enregistrer le pseudo
account-bot = Mention « robot »
account-bot-text = Un programme a joué sous ce nom : tout le monde voit donc cette mention à côté.
account-bot-remove = Retirer la mention
account-bot-removed = La mention est retirée. Elle reviendra si un programme rejoue pour toi.
account-public = Ce que voient les autres
account-password = Mot de passe
account-password-save = Changer de mot de passe
account-password-saved = C’est changé. Tes autres appareils sont déconnectés.
account-password-revoke = Désactiver aussi mes jetons d’API, au cas où quelqu’un d’autre connaîtrait le mot de passe
account-password-saved-revoked = C’est changé. Tes autres appareils sont déconnectés et tes jetons d’API désactivés.

mail-title = E-mail
mail-address = Adresse e-mail
mail-address-hint = Personne d’autre ne la voit. Laisse vide pour ne recevoir aucun e-mail.
mail-password = Ton mot de passe, pour changer d’adresse
mail-save = Enregistrer l’adresse
mail-none = Ajoute une adresse pour savoir quand c’est ton tour, et en cas de mot de passe oublié.
mail-confirmed = L’adresse { $email } est confirmée.
mail-unconfirmed = L’adresse { $email } n’est pas encore confirmée. Elle ne recevra rien d’autre tant que tu n’auras pas ouvert le lien de l’e-mail de confirmation. Si tu as déjà utilisé cette adresse, le lien reçu à l’époque marche de nouveau.
mail-waiting = Aucune confirmation n’est encore partie à l’adresse { $email } pour ce compte. Une adresse n’en reçoit qu’une par jour : la tienne partira le { $time }.
mail-unsent = L’adresse { $email } n’est pas confirmée, et n’a aucune confirmation encore valable. Vérifie qu’elle est bien écrite.
mail-send = Demander une confirmation
mail-resend = Renvoyer la confirmation
mail-resent = Elle est en route.
mail-subscribe = Me prévenir quand c’est mon tour ou qu’on m’invite, et m’envoyer un rappel par jour
mail-subscribed = Ces e-mails sont activés.
mail-unsubscribed = Ces e-mails sont désactivés.
mail-unused = Ce serveur n’envoie pas d’e-mails, mais il garde encore l’adresse { $email }.
mail-remove = Retirer l’adresse
mail-removed = L’adresse est retirée.

tokens-title = Jetons d’API
tokens-lead = Un jeton permet à un programme de jouer en ton nom.
tokens-label = À quoi sert-il ?
tokens-make = Créer un jeton
tokens-secret = Ton nouveau jeton
tokens-once = Copie-le maintenant. Il ne sera plus affiché.
tokens-copy = Copier
tokens-copy_by_hand = Le jeton est sélectionné. Il ne reste qu’à le copier.
tokens-made = créé le { $date }
tokens-revoke = Désactiver
tokens-revoke-named = Désactiver { $label }
tokens-revoke-ask = Désactiver { $label } ? Un programme qui utilise ce jeton ne marchera plus.
tokens-keep = Le garder

data-title = Tes données
data-lead = Un seul fichier contient ton profil, tes énigmes, tes résultats et tous les coups de tes parties.
data-download = Télécharger mes données
data-delete = Supprimer mon compte
data-delete-guest = Effacer mes données
data-delete-warning = C’est définitif. Tu abandonnes tes parties en cours, tu perds tes recueils d’énigmes, tes quiz et toutes leurs notes, et tu quittes les classements. Tes adversaires gardent leur historique, sans ton nom.
data-delete-confirm = Supprimer pour de bon

reset-title = Choisis un nouveau mot de passe
reset-lead = Cela déconnecte tes autres appareils et désactive tes jetons d’API.
reset-submit = Valider et se connecter
reset-done = Ton mot de passe est changé
reset-done-text = Tu utilises le compte { $name }.
reset-again = Demander un autre lien
confirm-title = Confirme ton adresse
confirm-lead = Parlour pourra te dire quand c’est ton tour, et t’aider si tu oublies ton mot de passe.
confirm-submit = Confirmer
confirm-done = Ton adresse est confirmée
confirm-done-text = Tu peux désactiver les e-mails sur la page de ton compte.
unsubscribe-title = Arrêter les e-mails de Parlour ?
unsubscribe-lead = Tu ne recevras plus d’e-mails pour tes tours et tes invitations, ni de rappel quotidien.
unsubscribe-submit = Se désabonner
unsubscribe-done = Tu ne recevras plus ces e-mails
unsubscribe-done-text = Tu peux réactiver les e-mails sur la page de ton compte.

keep-title = Mets tes recueils à l’abri
keep-title-quizzes = Mets tes quiz à l’abri
keep-lead = Tu es en mode invité : seul un cookie de ce navigateur sait qu’ils sont à toi.
recovery-title = Lien de secours
recovery-lead = Il te rend tes recueils, tes quiz et tes parties dans n’importe quel navigateur.
recovery-make = Créer un lien de secours
recovery-link = Ton lien de secours
recovery-secret = Garde-le secret : la personne qui l’ouvre prend ta place.
recovery-replace-ask = Tu as déjà un lien de secours. Si tu en crées un autre, l’ancien ne marchera plus.
recovery-replace = Créer un autre lien
recovery-keep = Garder l’ancien
recover-title = Retrouve tes recueils
recover-lead = Ce lien te connecte au profil invité qui l’a créé.
recover-replaces = Ici, tu joues sous le nom { $name }. Si le lien vient d’un autre profil invité, il déconnecte { $name }.
recover-leaves = Ici, tu joues sous le nom { $name }. Si le lien vient d’un autre profil invité, il déconnecte { $name }, et ses parties ne te suivent pas.
recover-bring =
    { $count ->
        [1] Emporter le recueil que j’ai ici
       *[other] Emporter les { $count } recueils que j’ai ici
    }
recover-bring-quizzes = Emporter les quiz et les recueils que j’ai ici
recover-bring-hint = Toute personne qui a ce lien peut ouvrir ce que tu emportes.
recover-leave-ask =
    { $count ->
        [1] Laisser ton recueil ? Seul un lien de secours créé ici à l’avance permet de le retrouver.
       *[other] Laisser { $count } recueils ? Seul un lien de secours créé ici à l’avance permet de les retrouver.
    }
recover-leave-ask-quizzes = Laisser tes quiz, leurs bilans et tes recueils ? Seul un lien de secours créé ici à l’avance permet de les retrouver.
recover-leave = Laisser
recover-stay = Revenir
recover-submit = Continuer avec ce profil
