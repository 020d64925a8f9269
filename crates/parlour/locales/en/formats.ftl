### CLDR's patterns for the dates and lists in mail. The pages take theirs from the browser.

format-list-middle = { $start }, { $next }
format-list-end = { $start } and { $next }
format-moment = { $weekday } { $day } { $month } at { $hour }:{ $minute } { $zone }
# From Monday.
format-weekday =
    { $number ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
format-month =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
