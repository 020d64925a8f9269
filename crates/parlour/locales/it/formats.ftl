### CLDR's patterns for the dates and lists in mail. The pages take theirs from the browser.

format-list-middle = { $start }, { $next }
format-list-end = { $start } e { $next }
format-moment = { $weekday } { $day } { $month } alle ore { $hour }:{ $minute } { $zone }
# From Monday.
format-weekday =
    { $number ->
        [1] lunedì
        [2] martedì
        [3] mercoledì
        [4] giovedì
        [5] venerdì
        [6] sabato
       *[7] domenica
    }
format-month =
    { $number ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    }
