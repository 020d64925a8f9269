game-tic-tac-toe = Τρία στη σειρά. Παίζεται σε ένα λεπτό.
game-four-in-a-row = Ρίξε πούλια και κάνε τετράδα.
game-gomoku = Πέντε στη σειρά σε μεγάλο ταμπλό.
game-ultimate = Εννιά ταμπλό σε ένα. Εσύ ορίζεις πού παίζει ο αντίπαλος.
rules-tic-tac-toe-1 = Σημαδεύετε με τη σειρά ένα άδειο τετράγωνο.
rules-tic-tac-toe-2 = Κερδίζεις με τρία στη σειρά: οριζόντια, κάθετα ή διαγώνια.
rules-four-in-a-row-1 = Ρίχνετε με τη σειρά ένα πούλι. Πέφτει στην πιο χαμηλή άδεια θέση.
rules-four-in-a-row-2 = Κερδίζεις με τέσσερα στη σειρά: οριζόντια, κάθετα ή διαγώνια.
rules-gomoku-turns = Βάζετε με τη σειρά ένα πούλι εκεί που διασταυρώνονται δύο γραμμές. Ξεκινούν τα μαύρα.
rules-gomoku-exact = Κερδίζεις με ακριβώς { $line } στη σειρά: οριζόντια, κάθετα ή διαγώνια.
rules-gomoku-or_more = Κερδίζεις με { $line } ή περισσότερα στη σειρά: οριζόντια, κάθετα ή διαγώνια.
rules-ultimate-1 = Με τρία στη σειρά κερδίζεις ένα μικρό ταμπλό. Με τρία μικρά ταμπλό στη σειρά κερδίζεις την παρτίδα.
rules-ultimate-2 = Το τετράγωνό σου ορίζει το επόμενο μικρό ταμπλό: αν παίξεις πάνω αριστερά, στέλνεις τον αντίπαλο στο πάνω αριστερό ταμπλό.
rules-ultimate-3 = Αν εκείνο έχει κερδηθεί ή γεμίσει, παίζει σε όποιο ανοιχτό θέλει.
gomoku-rows = Γραμμές
gomoku-cols = Στήλες
gomoku-line = Πόσα στη σειρά
gomoku-exact = Μεγαλύτερη σειρά δεν μετράει
ultimate-anywhere = Σειρά σου: παίξε σε όποιο ανοιχτό ταμπλό θες
ultimate-anywhere-named = { $name }: παίξε σε όποιο ανοιχτό ταμπλό θες
ultimate-prompt =
    { $board ->
        [top-left] Σειρά σου: παίξε στο πάνω αριστερό ταμπλό
        [top] Σειρά σου: παίξε στο πάνω ταμπλό
        [top-right] Σειρά σου: παίξε στο πάνω δεξί ταμπλό
        [left] Σειρά σου: παίξε στο αριστερό ταμπλό
        [middle] Σειρά σου: παίξε στο μεσαίο ταμπλό
        [right] Σειρά σου: παίξε στο δεξί ταμπλό
        [bottom-left] Σειρά σου: παίξε στο κάτω αριστερό ταμπλό
        [bottom] Σειρά σου: παίξε στο κάτω ταμπλό
       *[bottom-right] Σειρά σου: παίξε στο κάτω δεξί ταμπλό
    }
ultimate-prompt-named =
    { $board ->
        [top-left] { $name }: παίξε στο πάνω αριστερό ταμπλό
        [top] { $name }: παίξε στο πάνω ταμπλό
        [top-right] { $name }: παίξε στο πάνω δεξί ταμπλό
        [left] { $name }: παίξε στο αριστερό ταμπλό
        [middle] { $name }: παίξε στο μεσαίο ταμπλό
        [right] { $name }: παίξε στο δεξί ταμπλό
        [bottom-left] { $name }: παίξε στο κάτω αριστερό ταμπλό
        [bottom] { $name }: παίξε στο κάτω ταμπλό
       *[bottom-right] { $name }: παίξε στο κάτω δεξί ταμπλό
    }
grid-prompt-column = Σειρά σου: διάλεξε στήλη
grid-prompt-column-named = { $name }: διάλεξε στήλη
grid-prompt-line = Σειρά σου: κάνε { $line } στη σειρά
grid-prompt-line-named = { $name }: κάνε { $line } στη σειρά
grid-prompt-exact = Σειρά σου: κάνε ακριβώς { $line } στη σειρά
grid-prompt-exact-named = { $name }: κάνε ακριβώς { $line } στη σειρά
grid-hint = Συμβουλή
grid-hint-cell = Δοκίμασε: { $cell }.
grid-board = Ταμπλό
grid-cell = Γραμμή { $row }, στήλη { $col }, { $mark }
grid-cell-named = Γραμμή { $row }, στήλη { $col }, { $name }, { $mark }
grid-empty = άδειο
grid-prompt = Σειρά σου: διάλεξε τετράγωνο
grid-prompt-named = { $name }: διάλεξε τετράγωνο
grid-confirm = Πάτα ξανά για να παίξεις εδώ.
grid-placed = { $name }: έπαιξε { $cell }.
grid-won = { $name }: συμπλήρωσε γραμμή.
grid-drawn = Δεν έμεινε άλλη κίνηση.

cell-square = τετράγωνο { $number }
cell-column = στήλη { $number }
cell-stone-X = μαύρο
cell-stone-O = άσπρο
labels-coordinates = Συντεταγμένες
labels-numbers = Αριθμοί κινήσεων
