### CLDR's patterns for the dates and lists in mail. The pages take theirs from the browser.

format-list-middle = { $start }, { $next }
format-list-end = { $start } і { $next }
format-moment = { $weekday }, { $day } { $month } о { $hour }:{ $minute } { $zone }
# From Monday.
format-weekday =
    { $number ->
        [1] понеділок
        [2] вівторок
        [3] середа
        [4] четвер
        [5] пʼятниця
        [6] субота
       *[7] неділя
    }
format-month =
    { $number ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    }
