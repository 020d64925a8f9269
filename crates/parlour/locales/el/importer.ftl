warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Κάποιοι χαρακτήρες δεν διαβάζονται ως { $encoding }.
warning-guessed_encoding = Η κωδικοποίηση είναι μάλλον { $encoding }. Έλεγξε τα γράμματα και τους τόνους.
warning-mixed_encoding = Η κωδικοποίηση είναι μικτή: UTF-8, και μάλλον { $encoding } στις άλλες γραμμές.
warning-restored_letters = Το αρχείο είχε αποθηκευτεί με λάθος κωδικοποίηση. Τα γράμματά του διορθώθηκαν.
warning-guessed_language = Πιθανή γλώσσα: { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Πιθανό διαχωριστικό: στηλοθέτης.
        [dash] Πιθανό διαχωριστικό: παύλα.
        [brackets] Πιθανό διαχωριστικό: παρενθέσεις.
        [spaces] Πιθανό διαχωριστικό: πολλά κενά.
        [space] Πιθανό διαχωριστικό: ένα κενό.
       *[other] Πιθανό διαχωριστικό: «{ $separator }».
    }
warning-guessed_column-answer = Οι απαντήσεις είναι μάλλον στη στήλη { $number } ({ $sample }).
warning-guessed_column-category = Οι κατηγορίες είναι μάλλον στη στήλη { $number } ({ $sample }).
warning-guessed_column-clue = Οι βοήθειες είναι μάλλον στη στήλη { $number } ({ $sample }).
warning-unused_column = Η στήλη { $number } ({ $sample }) δεν χρησιμοποιείται.
warning-far_columns = Δεν χρησιμοποιείται τίποτα μετά τη στήλη { $max }.
warning-unfit_choice = Μία από τις επιλογές σου δεν ταιριάζει σε αυτή τη λίστα και αγνοήθηκε.
warning-guessed_header = Η γραμμή { $row } ({ $text }) θεωρείται κεφαλίδα.
warning-extra_cells = Η γραμμή { $row } έχει περισσότερα κελιά από τις άλλες. Έλεγξε τον γρίφο της.
warning-category_twice = Η γραμμή { $row } έχει την κατηγορία της δύο φορές. Έλεγξε τον γρίφο της.
warning-filled_down = Όποια γραμμή δεν έχει κατηγορία παίρνει την από πάνω.
warning-unlike_rows =
    { $count ->
        [one] { $count } γραμμή παραλείπεται, γιατί δεν μοιάζει με το υπόλοιπο αρχείο.
       *[other] { $count } γραμμές παραλείπονται, γιατί δεν μοιάζουν με το υπόλοιπο αρχείο.
    }
warning-hidden_rows =
    { $count ->
        [one] Παραλείπεται { $count } κρυφή γραμμή του φύλλου «{ $sheet }»: { $names }
       *[other] Παραλείπονται { $count } κρυφές γραμμές του φύλλου «{ $sheet }»: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] Παραλείπεται { $count } κρυφή στήλη του φύλλου «{ $sheet }»: { $names }
       *[other] Παραλείπονται { $count } κρυφές στήλες του φύλλου «{ $sheet }»: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] Παραλείπεται { $count } κρυφό φύλλο: { $names }
       *[other] Παραλείπονται { $count } κρυφά φύλλα: { $names }
    }
warning-all_sheets_hidden = Όλα τα φύλλα με περιεχόμενο είναι κρυφά: εμφάνισε ένα για να διαβαστεί.
warning-unread_key = Το πεδίο «{ $key }» δεν διαβάζεται ως λίστα γρίφων.
warning-unread_variable = Το «{ $key }» του προγράμματος δεν διαβάζεται ως λίστα γρίφων.
warning-parallel_lists = Οι λίστες με το ίδιο μήκος διαβάζονται ως στήλες ενός πίνακα.
warning-columns_as_lists = Κάθε στήλη διαβάζεται ως λίστα απαντήσεων, με την κατηγορία της στην κορυφή.
warning-rows_as_lists = Κάθε γραμμή διαβάζεται ως λίστα απαντήσεων, με την κατηγορία της στην αρχή.
warning-every_cell = Κάθε κελί διαβάζεται ως απάντηση.
warning-side_by_side = Οι στήλες διαβάζονται ανά { $count } ως ξεχωριστός πίνακας.
warning-stanzas = Οι γραμμές διαβάζονται ανά { $count } ως ένας γρίφος.
warning-blocks = Οι γραμμές ανάμεσα σε δύο κενές διαβάζονται ως ένας γρίφος.
warning-headings_as_answers = Κάθε επικεφαλίδα διαβάζεται ως απάντηση, και ό,τι έχει από κάτω ως βοήθεια.
warning-riddles = Κάθε ομάδα γραμμών διαβάζεται ως μια απάντηση με τη βοήθειά της.
warning-questions = Κάθε ερώτηση διαβάζεται μαζί με τις γραμμές από κάτω της.
warning-numbered_answers = Κάθε ερώτηση διαβάζεται με την απάντηση που έχει τον ίδιο αριθμό.
warning-html = Τα κελιά διαβάζονται ως HTML, χωρίς τις ετικέτες.
warning-word_notes = Τα μέρη του λόγου και η προφορά μετά από μια λέξη, όπως το (n.), παραλείπονται.
warning-more = Υπάρχουν κι άλλες προειδοποιήσεις, που δεν χωράνε εδώ.

skip-no_answer = η απάντηση είναι κενή: δεν έχει γράμματα
skip-no_letters = η απάντηση δεν έχει γράμματα από το αλφάβητο της γλώσσας
skip-long_answer = πολύ μεγάλη απάντηση: πάνω από { $max } κουτάκια
skip-long_category = πολύ μεγάλη κατηγορία: πάνω από { $max } χαρακτήρες
skip-long_clue = πολύ μεγάλη βοήθεια: πάνω από { $max } χαρακτήρες
skip-control = περιέχει χαρακτήρα ελέγχου
skip-garbled = ένα γράμμα είναι αλλοιωμένο: δοκίμασε άλλη κωδικοποίηση
skip-repeat = ίδια με τη γραμμή { $row }
skip-repeat_of_sheet = ίδια με τη γραμμή { $row } του φύλλου «{ $sheet }»
skip-title = τίτλος πάνω από τη λίστα
skip-title_above_header = τίτλος πάνω από την κεφαλίδα
skip-header_again = ξανά η κεφαλίδα
skip-heading = επικεφαλίδα
skip-category_heading = επικεφαλίδα, που γίνεται κατηγορία για τις γραμμές από κάτω
skip-index_letter = γράμμα ευρετηρίου
skip-empty_category = κατηγορία χωρίς απαντήσεις
skip-no_heading = χωρίς επικεφαλίδα από πάνω
skip-unplayable_heading = κάτω από επικεφαλίδα που δεν είναι απάντηση
skip-no_riddle = γραμμή χωρίς αίνιγμα
skip-divider = διαχωριστική γραμμή
skip-comment = σχόλιο
skip-remark = παρατήρηση ανάμεσα στα στοιχεία μιας λίστας
skip-blank_to_fill = γραμμή για συμπλήρωση
skip-around_table = κείμενο γύρω από πίνακα
skip-notes_sheet = σε φύλλο σημειώσεων
skip-unlike = δεν μοιάζει με τους άλλους γρίφους του αρχείου
