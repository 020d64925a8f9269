### CLDR's patterns for the dates and lists in mail. The pages take theirs from the browser.

format-list-middle = { $start }, { $next }
format-list-end = { $start } und { $next }
format-moment = { $weekday }, { $day }. { $month } um { $hour }:{ $minute } { $zone }
# From Monday.
format-weekday =
    { $number ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
format-month =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
