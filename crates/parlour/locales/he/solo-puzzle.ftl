game-solo-puzzle = רק אתם והלוח. פתרו עם כמה שפחות אותיות.
solo-sample = כ_ הכ_וד ל_ם
rules-solo-worth = גלו את המילים הנסתרות והקלידו אותן, ושווי החידה ייכנס לקופה שלכם.
rules-solo-letters = לעזרה, בחרו אות כלשהי. אות שנמצאת בחידה עולה { $found }, ואות שלא נמצאת עולה { $absent }.
rules-solo-wrong = תשובה שגויה עולה { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [one] יש לכם לב אחד. על אות שלא נמצאת או על תשובה שגויה יורד לב. אם הלבבות נגמרים, או אם מדלגים, לא מקבלים נקודות על החידה.
        [two] יש לכם שני לבבות. על אות שלא נמצאת או על תשובה שגויה יורד לב. אם הלבבות נגמרים, או אם מדלגים, לא מקבלים נקודות על החידה.
       *[other] יש לכם { $count } לבבות. על אות שלא נמצאת או על תשובה שגויה יורד לב. אם הלבבות נגמרים, או אם מדלגים, לא מקבלים נקודות על החידה.
    }
rules-solo-strict = הסימנים שעל האותיות חשובים: הקלידו אותם בדיוק כפי שהם כתובים.
solo-rounds = כמה חידות
solo-strict = חובה לדייק בסימנים שעל האותיות

solo-round = חידה { $round } מתוך { $rounds }
solo-tally = פתרתם { $solved } מתוך { $rounds }
solo-points =
    { $count ->
        [one] נקודה אחת
        [two] שתי נקודות
       *[other] { $count } נקודות
    }
solo-in_all =
    { $count ->
        [1] { $figure } נקודה בסך הכול
       *[other] { $figure } נקודות בסך הכול
    }
solo-worth = שווי
solo-gain = ‎+{ $points }
solo-hearts =
    { $count ->
        [1] נשאר לב אחד
        [two] נשארו שני לבבות
       *[other] נשארו { $count } לבבות
    }
solo-costs = נתקעתם? אות עולה { $found }, או { $absent } אם היא לא נמצאת.
solo-full = כל האריחים גלויים. עכשיו הקלידו את התשובה.
solo-keyboard = הקלידו אות כדי לבחור אותה. לחצו על Enter כדי להקליד את התשובה.
solo-key-found = { $letter }, נמצאת
solo-key-absent = { $letter }, לא נמצאת
solo-accents = אותיות עם סימנים
solo-answer-strict = כולל הסימנים
solo-answer-tried = כבר ניסיתם את התשובה הזאת.
solo-answer-wrong = לא בדיוק. זה עולה { $cost }.
solo-answer-wrong-strict = לא בדיוק. זה עולה { $cost }. הסימנים שעל האותיות חשובים!
solo-answers = התשובות
solo-tried = הניסיונות השגויים שלכם: { $texts }

solo-do-letters = חזרה לבחירת אות
solo-do-pass-ask = לדלג על החידה? לא תקבלו עליה נקודות, ולא תוכלו לחזור אליה.
solo-do-continue-round_over = החידה הבאה
solo-do-continue-over = לתוצאה שלי

solo-mark-solved = חידה { $round }: נפתרה
solo-mark-failed = חידה { $round }: לא נפתרה
solo-mark-passed = חידה { $round }: דילוג
solo-mark-unplayed = חידה { $round }: לא שוחקה
solo-verdict-solved = פתרתם!
solo-verdict-flawless = פתרתם, בלי אף טעות!
solo-verdict-failed = נגמרו הלבבות
solo-verdict-late = נגמר הזמן
solo-verdict-stopped = לא נפתרה
solo-verdict-passed = דילגתם
solo-verdict-unplayed = החידה הזאת כבר עברה

solo-round_began = חידה { $round }.
solo-called =
    { $count ->
        [one] האות { $letter } מופיעה פעם אחת. זה עולה { $cost }.
        [two] האות { $letter } מופיעה פעמיים. זה עולה { $cost }.
       *[other] האות { $letter } מופיעה { $count } פעמים. זה עולה { $cost }.
    }
solo-called-none = האות { $letter } לא נמצאת. זה עולה { $cost }.
solo-wrong_solve = התשובה היא לא "{ $text }". זה עולה { $cost }.
solo-wrong_solve-private = תשובה שגויה. זה עולה { $cost }.
solo-round_ended-solved =
    { $points ->
        [one] החידה נפתרה: נקודה אחת.
        [two] החידה נפתרה: שתי נקודות.
       *[other] החידה נפתרה: { $points } נקודות.
    }
solo-round_ended-failed = החידה לא נפתרה.
solo-round_ended-passed = דילוג על החידה.
solo-round_ended-unplayed = החידה לא שוחקה.
solo-answer_shown = התשובה: { $answer }
