operator-title = Διαχείριση
operator-lead = Φρόντισε αυτό το Parlour και τον κόσμο του.
operator-parts = Ενότητες της σελίδας
operator-tab-now = Τώρα
operator-tab-players = Παίκτες
operator-tab-class = Νέα τάξη
operator-tab-settings = Ρυθμίσεις
operator-tab-log = Ιστορικό
operator-closed = Αυτή η σελίδα είναι για τον διαχειριστή του Parlour
operator-closed-laptop = Για να πάρεις τη διαχείριση, ξεκίνα ξανά το Parlour στον υπολογιστή του. Θα ανοίξει φυλλομετρητής με αυτή τη σελίδα.
operator-closed-server = Αν είσαι εσύ, συνδέσου με τον λογαριασμό που έχει τη διαχείριση.
operator-link-dead = Αυτός ο σύνδεσμος έληξε ή έχει χρησιμοποιηθεί
operator-cancel = Άκυρο

now-phones = Κινητά
now-phones-at = Σκάναρε τον κωδικό ή μπες στο { $address }
now-phones-stop = Να μην μπαίνουν κινητά
now-phones-stop-ask = Να αποσυνδεθούν όλα τα κινητά; Οι παρτίδες τους μένουν και τα ρολόγια τους συνεχίζουν να τρέχουν.
now-phones-help = Αν δεν ανοίγει σε κάποιο κινητό
now-phones-help-1 = Σύνδεσε το κινητό στο ίδιο Wi-Fi με αυτόν τον υπολογιστή και κλείσε τα δεδομένα κινητής.
now-phones-help-2 = Επίτρεψε το Parlour στο τείχος προστασίας του υπολογιστή. Στα Windows, επίλεξε και τα ιδιωτικά και τα δημόσια δίκτυα.
now-phones-help-3 = Το Wi-Fi σχολείων, ξενοδοχείων και επισκεπτών συχνά απομονώνει τις συσκευές. Σύνδεσέ τους όλους στο σημείο πρόσβασης ενός κινητού. Ο κωδικός αλλάζει μόνος του.
now-phones-fixed = Αυτό το Parlour ανοίγει μόνο σε αυτόν τον υπολογιστή. Για να μπαίνουν κινητά, ξεκίνα το χωρίς εντολή ή με { $command }
now-here = Τώρα εδώ
now-rooms = Παίζονται τώρα
now-rooms-none = Δεν παίζεται τίποτα. Εδώ εμφανίζονται παρτίδες, κουίζ και τουρνουά.
room-kind-match = Παρτίδα
room-kind-party = Πάρτι
room-kind-quiz = Κουίζ
room-kind-tournament = Τουρνουά
room-in_lobby = στο σαλόνι
room-since = Άνοιξε: { $time }
room-host = { $name } (διοργανώνει)
room-you = { $name } (εσύ)
room-others = και { $count } ακόμα
room-unlist = Αφαίρεση από το σαλόνι
room-end = Λήξη
room-end-named = Λήξη: { $name }
room-end-match = Να λήξει η παρτίδα «{ $name }»; Δεν θα κερδίσει κανείς και δεν θα μπορεί να συνεχιστεί.
room-end-quiz = Να λήξει το κουίζ «{ $name }»; Κανείς δεν θα μπορεί πια να απαντήσει. Ο διοργανωτής κρατά την αναφορά.
room-end-tournament = Να λήξει το τουρνουά «{ $name }»; Όσες παρτίδες παίζονται ακυρώνονται και η βαθμολογία γίνεται τελική.

people-search = Βρες παίκτη ή επισκέπτη
people-none = Κανένα όνομα δεν το περιέχει.
people-here = τώρα εδώ
people-account = λογαριασμός
people-banned = αποκλείστηκε
people-operator = διαχείριση
people-you = εσύ
people-since = Πρώτη επίσκεψη: { $time }
people-screen_name = Ψευδώνυμο: { $name }
people-name = Νέο όνομα
people-name-hint = Δεν θα μπορεί να το ξαναλλάξει. Αν γυρίσει ως νέος επισκέπτης, κάνε αποκλεισμό.
people-name-hint-account = Θα συνδέεται με το νέο όνομα και δεν θα μπορεί να έχει άλλο.
people-rename = Αλλαγή
people-renamed = Νέο όνομα: { $name }.
people-release = Να διαλέγει πάλι όνομα
people-released = Μπορεί πάλι να διαλέγει όνομα.
people-ban = Απόκλεισε
people-ban-ask = { $name }: να αποκλειστεί; Θα αποσυνδεθεί και θα εγκαταλείψει όσες παρτίδες παίζει.
people-shut_out = Αποκλείστηκε. Δεν μπαίνει από τον ίδιο φυλλομετρητή, αλλά μπορεί από άλλον: κλείδωσε το δωμάτιο για να μείνει έξω.
people-unban = Να ξαναμπεί
people-unbanned = Μπορεί να ξαναμπεί.
people-reset = Νέος κωδικός
people-reset-ask = { $name }: να πάρει νέο κωδικό; Θα αποσυνδεθεί. Τα προγράμματα του λογαριασμού θα συνεχίσουν να δουλεύουν.
people-delete = Διαγραφή
people-delete-ask = { $name }: να διαγραφεί οριστικά, μαζί με γρίφους, κουίζ και αξιολογήσεις;

class-title = Λογαριασμοί για μια τάξη
class-lead = Κάθε όνομα παίρνει λογαριασμό και μια κάρτα με τον κωδικό του, για να την τυπώσεις και να την κόψεις.
class-paste = Επικόλλησε ή γράψε τα ονόματα, ένα σε κάθε γραμμή, ή σύρε εδώ ένα αρχείο
class-read = Έλεγχος ονομάτων
class-choose = Διάλεξε αρχείο
class-status-numbered = με αριθμό, γιατί το όνομα υπάρχει δύο φορές
class-status-taken = έχει ήδη λογαριασμό: αν είναι άλλο άτομο, πρόσθεσε ένα αρχικό
class-status-too_long = πολύ μεγάλο: μίκρυνέ το στη λίστα
class-status-unusable = δεν γίνεται όνομα: διόρθωσέ το στη λίστα
class-status-left_out = δεν θεωρήθηκε όνομα
class-make =
    { $count ->
        [1] Φτιάξε 1 λογαριασμό
       *[other] Φτιάξε { $count } λογαριασμούς
    }
class-none = Δεν υπάρχει νέο όνομα εδώ. Αν χάθηκε μια κάρτα, βρες τον παίκτη και δώσε νέο κωδικό.
class-making =
    { $count ->
        [one] Ως τώρα έγινε { $count } λογαριασμός.
       *[other] Ως τώρα έγιναν { $count } λογαριασμοί.
    }
class-taken = Αυτά τα ονόματα μόλις πιάστηκαν, οπότε δεν έχουν κάρτα: { $names }.

cards-title =
    { $count ->
        [one] { $count } κάρτα
       *[other] { $count } κάρτες
    }
cards-once =
    { $count ->
        [1] Τύπωσέ την ή αντίγραψέ την τώρα. Ο κωδικός δεν θα εμφανιστεί ξανά.
       *[other] Τύπωσέ τες τώρα. Οι κωδικοί δεν θα εμφανιστούν ξανά.
    }
cards-no_address = Τα κινητά δεν μπορούν ακόμα να μπουν, γι' αυτό οι κάρτες δεν έχουν διεύθυνση.
cards-print = Εκτύπωση
cards-done = Τέλος
cards-done-ask = Να κλείσουν οι κάρτες χωρίς εκτύπωση; Οι κωδικοί δεν θα εμφανιστούν ξανά.
cards-discard = Κλείσε τες
cards-go = Μπες στο { $address } και πάτα «Σύνδεση».
cards-go-any = Άνοιξε το Parlour και πάτα «Σύνδεση».

settings-title = Διακόπτες
switch-sign_up = Όλοι μπορούν να φτιάξουν λογαριασμό
switch-sign_up-hint = Αν το κλείσεις, οι επισκέπτες συνεχίζουν να παίζουν κι εσύ μπορείς να προσθέσεις τάξη.
switch-lobby = Δημόσιο σαλόνι
switch-lobby-hint = Αν το κλείσεις, οι παίκτες συναντιούνται μόνο με σύνδεσμο, κωδικό ή πρόσκληση.
switch-name_filter = Όχι άσεμνα ονόματα
switch-name_filter-hint = Κόβει τα ολοφάνερα, από εδώ και πέρα. Αν κόψει ένα αληθινό όνομα, μπορείς να το δώσεις εσύ.
switch-phones = Να μπαίνουν κινητά
switch-fixed = Αυτό ορίστηκε όταν ξεκίνησε το Parlour.
switch-saved = Αποθηκεύτηκε.
backup-title = Αντίγραφα ασφαλείας
backup-last = Τελευταίο ημερήσιο αντίγραφο: { $time }.
backup-none = Δεν έχει γίνει ακόμα ημερήσιο αντίγραφο.
backup-off = Αυτός ο διακομιστής δεν κρατά ημερήσιο αντίγραφο.
backup-kept =
    { $most ->
        [1] Το τελευταίο φυλάγεται στον φάκελο { $folder }
       *[other] Τα τελευταία { $most } φυλάγονται στον φάκελο { $folder }
    }
backup-failed = Η τελευταία προσπάθεια απέτυχε: { $failure }
backup-download = Λήψη αντιγράφου
backup-private = Έχει τις παρτίδες, τους βαθμούς και τα μέιλ όλων, γι' αυτό μην το μοιράζεσαι.

log-empty = Δεν έχει γίνει τίποτα ακόμα. Ό,τι κάνει ένας διαχειριστής φαίνεται εδώ για έναν χρόνο.
log-shell = { $name } (από τερματικό)
log-shell-unnamed = Κάποιος από τερματικό
log-use_link = { $who }: ξεκίνησε το Parlour και πήρε τη διαχείριση σε εκείνον τον φυλλομετρητή
log-promote = { $who }: έδωσε τη διαχείριση στον λογαριασμό «{ $name }»
log-demote = { $who }: αφαίρεσε τη διαχείριση από τον λογαριασμό «{ $name }»
log-add_account = { $who }: έφτιαξε τον λογαριασμό «{ $name }»
log-rename = { $who }: άλλαξε το όνομα «{ $name }» σε «{ $new_name }»
log-release_name = { $who }: επέτρεψε ξανά την επιλογή ονόματος ({ $name })
log-ban = { $who }: έκανε αποκλεισμό ({ $name })
log-unban = { $who }: ακύρωσε αποκλεισμό ({ $name })
log-delete = { $who }: έκανε διαγραφή ({ $name })
log-reset_password = { $who }: έδωσε νέο κωδικό στον λογαριασμό «{ $name }»
log-end_match = { $who }: σταμάτησε μια παρτίδα «{ $name }»
log-end_quiz = { $who }: σταμάτησε το κουίζ «{ $name }»
log-end_tournament = { $who }: σταμάτησε το τουρνουά «{ $name }»
log-unlist = { $who }: έβγαλε μια παρτίδα «{ $name }» από το σαλόνι
log-switch_on = { $who }: ενεργοποίησε το «{ $switch }»
log-switch_off = { $who }: απενεργοποίησε το «{ $switch }»
log-download_backup = { $who }: κατέβασε αντίγραφο ασφαλείας
