### CLDR's patterns for the dates and lists in mail. The pages take theirs from the browser.

format-list-middle = { $start }, { $next }
format-list-end = { $start } ו-{ $next }
format-moment = { $weekday }, { $day } ב{ $month } בשעה { $hour }:{ $minute } { $zone }
# From Monday.
format-weekday =
    { $number ->
        [1] יום שני
        [2] יום שלישי
        [3] יום רביעי
        [4] יום חמישי
        [5] יום שישי
        [6] יום שבת
       *[7] יום ראשון
    }
format-month =
    { $number ->
        [1] ינואר
        [2] פברואר
        [3] מרץ
        [4] אפריל
        [5] מאי
        [6] יוני
        [7] יולי
        [8] אוגוסט
        [9] ספטמבר
        [10] אוקטובר
        [11] נובמבר
       *[12] דצמבר
    }
