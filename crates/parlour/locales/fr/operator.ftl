operator-title = Admin
operator-lead = Prends soin de ce Parlour et de ses joueurs.
operator-parts = Rubriques de la page
operator-tab-now = En cours
operator-tab-players = Joueurs
operator-tab-class = Créer une classe
operator-tab-settings = Réglages
operator-tab-log = Journal
operator-closed = Cette page est réservée à l’admin de ce Parlour
operator-closed-laptop = Pour devenir admin, relance Parlour sur son ordinateur. Il ouvre un navigateur qui a accès à cette page.
operator-closed-server = Si c’est toi, connecte-toi avec le compte qui a le rôle d’admin.
operator-link-dead = Ce lien a expiré ou a déjà servi
operator-cancel = Annuler

now-phones = Téléphones
now-phones-at = Scanne le code, ou va sur { $address }
now-phones-stop = Bloquer les téléphones
now-phones-stop-ask = Couper tous les téléphones ? Leurs parties sont gardées, et leur temps continue de s’écouler.
now-phones-help = Si un téléphone n’arrive pas à l’ouvrir
now-phones-help-1 = Mets le téléphone sur le même Wi-Fi que cet ordinateur, et coupe ses données mobiles.
now-phones-help-2 = Autorise Parlour dans le pare-feu de cet ordinateur. Sous Windows, coche les réseaux privés et publics.
now-phones-help-3 = Le Wi-Fi des écoles, des hôtels et des visiteurs isole souvent les appareils. Mets plutôt tout le monde sur le partage de connexion d’un téléphone. Le code se met à jour tout seul.
now-phones-fixed = Seul cet ordinateur peut ouvrir ce Parlour. Pour accepter les téléphones, lance-le sans commande, ou avec { $command }
now-here = En ligne
now-rooms = Jeux en cours
now-rooms-none = Rien ne se joue. Les parties, les quiz et les tournois s’affichent ici.
room-kind-match = Partie
room-kind-party = Fête
room-kind-quiz = Quiz
room-kind-tournament = Tournoi
room-in_lobby = dans le salon
room-since = Depuis le { $time }
room-host = { $name } (hôte)
room-you = { $name } (toi)
room-others =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
room-unlist = Retirer du salon
room-end = Arrêter
room-end-named = Arrêter { $name }
room-end-match = Arrêter cette partie ({ $name }) ? Personne ne gagne, et elle ne pourra pas reprendre.
room-end-quiz = Arrêter { $name } ? Plus personne ne pourra répondre. Son hôte garde le bilan.
room-end-tournament = Arrêter { $name } ? Les parties en cours sont annulées, et le classement devient définitif.

people-search = Chercher un compte ou un profil invité
people-none = Aucun nom ne contient cela.
people-here = en ligne
people-account = compte
people-banned = accès bloqué
people-operator = admin
people-you = toi
people-since = Première visite le { $time }
people-screen_name = Pseudo : { $name }
people-name = Nouveau nom
people-name-hint = Cette personne ne pourra pas le changer. Si elle revient avec un autre profil invité, bannis-la.
people-name-hint-account = Cette personne se connectera avec ce nouveau nom, et ne pourra pas en prendre d’autre.
people-rename = Renommer
people-renamed = Nouveau nom : { $name }.
people-release = Lui rendre le choix du nom
people-released = Cette personne peut de nouveau choisir son nom.
people-ban = Bannir
people-ban-ask = Bannir { $name } ? Cette personne est déconnectée et abandonne ses parties.
people-shut_out = Accès bloqué pour son navigateur, mais pas pour un autre : verrouille la salle pour l’empêcher de revenir.
people-unban = Laisser revenir
people-unbanned = Cette personne peut revenir.
people-reset = Nouveau mot de passe
people-reset-ask = Donner un nouveau mot de passe à { $name } ? Cette personne est déconnectée. Ses programmes continuent de marcher.
people-delete = Supprimer
people-delete-ask = Supprimer { $name } pour de bon, avec ses énigmes, ses quiz et ses cotes ?

class-title = Des comptes pour une classe
class-lead = Chaque nom reçoit un compte, et une carte avec son mot de passe, à imprimer et à découper.
class-paste = Colle ou écris les noms, un par ligne, ou dépose un fichier ici
class-read = Vérifier les noms
class-choose = Choisir un fichier
class-status-numbered = nom en double, donc numéroté
class-status-taken = a déjà un compte : si c’est quelqu’un d’autre, ajoute une initiale
class-status-too_long = nom trop long : raccourcis-le ci-dessus
class-status-unusable = ne peut pas être un nom : corrige-le ci-dessus
class-status-left_out = ne semble pas être un nom
class-make =
    { $count ->
        [one] Créer { $count } compte
       *[other] Créer { $count } comptes
    }
class-none = Il n’y a aucun nouveau nom. Pour une carte perdue, cherche l’élève et donne-lui un nouveau mot de passe.
class-making =
    { $count ->
        [one] { $count } compte créé pour l’instant.
       *[other] { $count } comptes créés pour l’instant.
    }
class-taken = Pas de carte pour { $names } : quelqu’un vient de prendre le même nom.

cards-title =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
cards-once =
    { $count ->
        [1] Imprime-la ou recopie-la maintenant. Le mot de passe ne sera plus affiché.
       *[other] Imprime-les maintenant. Les mots de passe ne seront plus affichés.
    }
cards-no_address = Les téléphones ne peuvent pas encore se connecter : les cartes n’ont donc pas d’adresse.
cards-print = Imprimer
cards-done = Fini
cards-done-ask = Ranger les cartes sans les imprimer ? Les mots de passe ne pourront plus être affichés.
cards-discard = Les ranger
cards-go = Va sur { $address } et appuie sur « Connexion ».
cards-go-any = Ouvre Parlour et appuie sur « Connexion ».

settings-title = Options
switch-sign_up = Tout le monde peut créer un compte
switch-sign_up-hint = Sinon, on peut toujours jouer en mode invité, et tu peux toujours créer une classe.
switch-lobby = Le salon public
switch-lobby-hint = Sans lui, on ne se retrouve que par un lien, un code ou une invitation.
switch-name_filter = Refuser les noms grossiers
switch-name_filter-hint = Les plus évidents sont refusés à partir de maintenant. Si un vrai nom est refusé, tu peux l’attribuer toi-même.
switch-phones = Accepter les téléphones
switch-fixed = Cela a été fixé au lancement de Parlour.
switch-saved = Enregistré.
backup-title = Sauvegardes
backup-last = La dernière sauvegarde quotidienne date du { $time }.
backup-none = Il n’y a pas encore de sauvegarde quotidienne.
backup-off = Ce serveur ne fait pas de sauvegarde quotidienne.
backup-kept =
    { $most ->
        [1] La dernière est gardée dans { $folder }
       *[other] Les { $most } dernières sont gardées dans { $folder }
    }
backup-failed = Le dernier essai a échoué : { $failure }
backup-download = Télécharger une sauvegarde
backup-private = Elle contient les parties, les notes et les adresses e-mail de tout le monde : garde-la pour toi.

log-empty = Rien pour l’instant. Tout ce que font les admins reste affiché ici pendant un an.
log-shell = { $name } (dans un terminal)
log-shell-unnamed = Quelqu’un dans un terminal
log-use_link = { $who } a lancé Parlour et a pris le rôle d’admin dans ce navigateur
log-promote = { $who } a donné le rôle d’admin à { $name }
log-demote = { $who } a retiré le rôle d’admin à { $name }
log-add_account = { $who } a créé un compte pour { $name }
log-rename = { $who } a renommé { $name } en { $new_name }
log-release_name = { $who } a rendu à { $name } le choix de son nom
log-ban = { $who } a banni { $name }
log-unban = { $who } a laissé revenir { $name }
log-delete = { $who } a supprimé { $name }
log-reset_password = { $who } a donné un nouveau mot de passe à { $name }
log-end_match = { $who } a arrêté une partie ({ $name })
log-end_quiz = { $who } a arrêté le quiz { $name }
log-end_tournament = { $who } a arrêté le tournoi { $name }
log-unlist = { $who } a retiré une partie ({ $name }) du salon
log-switch_on = { $who } a activé « { $switch } »
log-switch_off = { $who } a désactivé « { $switch } »
log-download_backup = { $who } a téléchargé une sauvegarde
