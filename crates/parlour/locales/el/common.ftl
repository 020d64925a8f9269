### Address: informal «εσύ», monotonic. No article before a name: use a colon, brackets or «η πλευρά «…»».
### game = παιχνίδι
### match = παρτίδα
### table = τραπέζι
### seat = θέση
### player = παίκτης
### guest = επισκέπτης (of the reader: χωρίς λογαριασμό)
### host = διοργανωτής
### operator = διαχειριστής
### party = πάρτι
### room code = κωδικός δωματίου
### big screen = μεγάλη οθόνη
### quiz = κουίζ
### puzzle = γρίφος
### pack = πακέτο
### clue = βοήθεια
### hint = συμβουλή
### category = κατηγορία
### tile = κουτάκι
### wedge = φέτα
### spin = γυρίζω, γύρισμα
### bank = ταμείο
### toss-up = γρήγορος γρίφος
### buzz = χτυπάω το κουδούνι
### bonus round = γύρος μπόνους
### turn = σειρά
### move = κίνηση
### round = γύρος
### draw = ισοπαλία (by lot: κλήρωση)
### tournament = τουρνουά
### pairing = ζευγάρι (the contest that it plays: αναμέτρηση)
### board = ταμπλό (of a puzzle: πίνακας)
### bye = ρεπό
### forfeit = μηδενισμός
### resign = εγκαταλείπω
### standings = βαθμολογία
### rankings = κατάταξη
### rating = αξιολόγηση
### points = πόντοι
### marks = βαθμοί
### replay = επανάληψη
### rematch = ρεβάνς
### lobby = σαλόνι
### bot = ρομπότ
### token = κλειδί
### mail = μέιλ
### server = διακομιστής
### browser = φυλλομετρητής

language-name = Ελληνικά
language-direction = ltr
language-locale = el

title-tic-tac-toe = Τρίλιζα
title-four-in-a-row = Τέσσερα στη σειρά
title-gomoku = Γκομόκου
title-ultimate = Σούπερ τρίλιζα
title-wheel = Τροχός των Γρίφων
title-solo-puzzle = Σόλο Γρίφος

player-guest = επισκέπτης
player-as_guest = { $name } (επισκέπτης)
player-bot = ρομπότ
player-as_bot = { $name } (ρομπότ)

stand_in-computer = Υπολογιστής
stand_in-team = Ομάδα { $number }
stand_in-deleted = Πρώην παίκτης
stand_in-deleted-numbered = Πρώην παίκτης { $number }
stand_in-entrant =
    { $number ->
        [1] Υπολογιστής (επίπεδο { $level })
       *[other] Υπολογιστής { $number } (επίπεδο { $level })
    }

tie-buchholz_cut_1 = Buchholz μείον 1
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Μεταξύ τους σκορ
