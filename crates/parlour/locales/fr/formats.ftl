### CLDR's patterns for the dates and lists in mail. The pages take theirs from the browser.

format-list-middle = { $start }, { $next }
format-list-end = { $start } et { $next }
format-moment = { $weekday } { $day } { $month } à { $hour }:{ $minute } { $zone }
# From Monday.
format-weekday =
    { $number ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
format-month =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
