### CLDR's patterns for the dates and lists in mail. The pages take theirs from the browser.

format-list-middle = { $start }, { $next }
format-list-end = { $start } και { $next }
format-moment = { $weekday } { $day } { $month } στις { $hour }:{ $minute } { $zone }
# From Monday.
format-weekday =
    { $number ->
        [1] Δευτέρα
        [2] Τρίτη
        [3] Τετάρτη
        [4] Πέμπτη
        [5] Παρασκευή
        [6] Σάββατο
       *[7] Κυριακή
    }
format-month =
    { $number ->
        [1] Ιανουαρίου
        [2] Φεβρουαρίου
        [3] Μαρτίου
        [4] Απριλίου
        [5] Μαΐου
        [6] Ιουνίου
        [7] Ιουλίου
        [8] Αυγούστου
        [9] Σεπτεμβρίου
        [10] Οκτωβρίου
        [11] Νοεμβρίου
       *[12] Δεκεμβρίου
    }
