rankings-title = Κατάταξη
rankings-game = Παιχνίδι
rankings-order = Σειρά
rankings-order-rating = Αξιολόγηση
rankings-order-record = Επιδόσεις
rankings-about-rating = { $game }, με βάση την αξιολόγηση. Η νίκη με πιο δυνατό αντίπαλο μετράει περισσότερο.
rankings-about-record = { $game }, με βάση το ποσοστό νικών, μετά το ποσοστό ισοπαλιών και μετά τις λιγότερες κινήσεις.
rankings-rank = Θέση
rankings-player = Παίκτης
rankings-rating = Αξιολ.
rankings-games = Παρτίδες
rankings-wins = Νίκες
rankings-draws = Ισοπ.
rankings-losses = Ήττες
rankings-win_share = Νίκες
rankings-draw_share = Ισοπ.
rankings-average_moves = Μ.Ο. κινήσεων
rankings-empty = Η κατάταξη είναι ακόμα άδεια. Τελείωσε μια παρτίδα μεταξύ λογαριασμών και κάνε την αρχή.
rankings-find = Βρες αντίπαλο
rankings-key =
    { $count ->
        [1] Η αξιολόγηση με ? είναι προσωρινή: μένει χαμηλά στην πρώτη παρτίδα.
       *[other] Η αξιολόγηση με ? είναι προσωρινή: μένει χαμηλά στις πρώτες { $count } παρτίδες.
    }
rating-provisional = προσωρινή

profile-since = Παίζει από { $date }
profile-invite = Κάλεσε σε παρτίδα
profile-unknown = Δεν υπάρχει λογαριασμός με αυτό το όνομα
profile-unknown-text = Οι επισκέπτες δεν έχουν προφίλ, ούτε οι λογαριασμοί που διαγράφηκαν.
profile-unrated = Χωρίς αξιολόγηση ακόμα. Μετράνε οι παρτίδες μεταξύ λογαριασμών.
profile-results = Αποτελέσματα
profile-empty = Δεν έχει τελειώσει καμία παρτίδα ακόμα.
profile-against = { $game }, απέναντι: { $names }
profile-no_account = χωρίς λογαριασμό
profile-moves =
    { $count ->
        [one] { $count } κίνηση
       *[other] { $count } κινήσεις
    }
profile-rating = αξιολόγηση { $rating }
profile-not_rated = χωρίς αξιολόγηση
profile-replay = Επανάληψη
profile-replay-named = Επανάληψη: { $game }, { $date }
result-win = Νίκη
result-draw = Ισοπαλία
result-loss = Ήττα
result-by-resignation = με εγκατάλειψη
result-by-forfeit = με μηδενισμό
result-by-timeout = από χρόνο
result-by-abandoned = έμεινε στη μέση
result-by-agreement = με συμφωνία
result-by-too_long = σταμάτησε στο όριο διάρκειας

chart-summary =
    { $count ->
        [1] Από { $first } σε { $last }, σε μία παρτίδα.
       *[other] Από { $first } σε { $last }, σε { $count } παρτίδες. Υψηλότερη { $high }, χαμηλότερη { $low }.
    }
