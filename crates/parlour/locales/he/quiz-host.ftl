quizzes-lead = כולם עונים על כל החידות, ואתם רואים מי פתר מה.
quizzes-make = יצירת חידון
quizzes-paste = הדבקת רשימה חדשה
quizzes-pack-missing = החבילה נמחקה, או שהיא של מישהו אחר. בחרו אחרת.
quizzes-go-host = חידון חי עכשיו
quizzes-go-host-hint = כולם יחד, עם מסך גדול
quizzes-go-own = לתת כשיעורי בית
quizzes-go-own-hint = קישור, וכל אחד בקצב שלו
quizzes-settings = הגדרות ורשימת הכיתה
quizzes-group-all = בכל חידון
quizzes-group-host = חידון חי
quizzes-group-own = שיעורי בית
quizzes-group-people = מי משתתף
quizzes-name = שם החידון
quizzes-name-usual = חידון: { $pack }
quizzes-count = כמה חידות
quizzes-count-usual = אוטומטי
quizzes-shuffled = לבחור חידות באקראי
quizzes-strict = חובה לדייק בסימנים שעל האותיות
quizzes-seconds = שניות לכל חידה
quizzes-closes_at = מועד הסגירה
quizzes-own_order = סדר שונה לכל תלמיד
quizzes-names = רשימת הכיתה, שם אחד בכל שורה
quizzes-names-hint = התלמידים בוחרים ממנה את שמם, ואתם רואים מי עוד לא התחיל. כל מי שהקישור אצלו יכול לקרוא אותה.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [one] שם אחד: { $first }
        [two] שני שמות: { $first }
       *[other] { $count } שמות: { $first }
    }
quizzes-names-many =
    { $count ->
        [one] שם אחד: { $first } …
        [two] שני שמות: { $first } …
       *[other] { $count } שמות: { $first } …
    }
quizzes-mine = החידונים שלי
quizzes-empty = עוד אין לכם חידונים. צרו אחד למעלה, והדוח שלו יישמר כאן.
quizzes-dates = נוצר בתאריך { $made }. נשמר עד { $end }.

show-answer = והתשובה היא…
show-share = { $part } מתוך { $whole }
show-done = ענו: { $figure }
show-solved = פתרו: { $figure }
show-finished = סיימו: { $figure }
show-gain = ‎+{ $gain }
show-runners_up = כל הכבוד גם לכם: { $names }
show-level =
    { $points ->
        [one] ועוד { $count } עם נקודה אחת
        [two] ועוד { $count } עם שתי נקודות
       *[other] ועוד { $count } עם { $points } נקודות
    }
show-thanks = תודה ששיחקתם
show-own_pace = הצטרפו, והתקדמו בקצב שלכם.
show-closed = החידון סגור.
show-early = אף אחד עוד לא הצטרף. להתחיל בכל זאת את החידה הראשונה ולהפעיל את השעון?
show-reveal = הצגת התשובה
show-next = החידה הבאה
show-podium = הצגת המנצחים
show-report = פתיחת הדוח
show-report-hint = בדוח מופיעים הציונים של כולם: כבו קודם את המקרן.

desk-stranger = הדף הזה מיועד למנחה של החידון
desk-stranger-text = אם החידון שלכם, פתחו אותו בדפדפן שבו נוצר, היכנסו לחשבון או השתמשו בקישור ההצלה.
desk-stranger-join = להשתתף בחידון
desk-gone-text = הוא נמחק, או שפג תוקפו.
desk-made = נוצר בתאריך { $date }
desk-private = הדף הזה רק בשבילכם. במקרן מציגים את המסך הגדול.
desk-link = קישור לחידון
desk-pace-host = חי
desk-pace-own = שיעורי בית
desk-status-host-open = עוד לא התחיל
desk-status-host-playing = בעיצומו
desk-status-host-finished = הסתיים
desk-status-own-playing = פתוח
desk-status-own-finished = סגור
desk-progress-nobody = אף אחד עוד לא הצטרף
desk-progress-unused = אף אחד לא השתתף
desk-progress-own = סיימו: { $done } מתוך { $count }
desk-progress-solving = חידה { $round } מתוך { $rounds }. ענו: { $done } מתוך { $count }
desk-progress-answer = חידה { $round } מתוך { $rounds }: התשובה מוצגת
desk-progress-over =
    { $count ->
        [one] משתתף אחד
        [two] שני משתתפים
       *[other] { $count } משתתפים
    }
desk-closes = סגירה: { $time }
desk-closing = קביעת מועד סגירה
desk-closing-hint = לפי אזור הזמן של המכשיר הזה. מי שעוד באמצע ייעצר אז.
desk-closing-never = בלי מועד סגירה
desk-reopen = פתיחה מחדש
desk-reopen-hint = מי שעוד לא התחילו יוכלו להשתתף. השאירו ריק אם אין מועד סגירה.
desk-locked-hint = כבר אי אפשר להצטרף. מי שכבר הצטרפו ממשיכים לשחק.
desk-end-host-ask = לסיים את החידון עכשיו? החידות שנשארו לא יוצגו, ואין דרך חזרה.
desk-end-own = לסגור עכשיו
desk-end-own-ask = לסגור את החידון עכשיו? מי שעוד באמצע ייעצרו, ויצטרכו ניסיון חדש כדי לסיים.
desk-expires = החידון יימחק בתאריך { $date }, עם השמות, התשובות והציונים.
desk-delete = מחיקת החידון
desk-delete-ask =
    { $count ->
        [1] למחוק את החידון? השם, התשובות והציונים של תלמיד אחד יאבדו לתמיד.
        [two] למחוק את החידון? השמות, התשובות והציונים של שני תלמידים יאבדו לתמיד.
       *[other] למחוק את החידון? השמות, התשובות והציונים של { $count } תלמידים יאבדו לתמיד.
    }
desk-delete-ask-unused = למחוק את החידון? הקישור והקוד שלו יפסיקו לעבוד.

person-add = הוספת שם
person-unlist = הסרה מהרשימה
person-allow_retry = לאפשר ניסיון חדש
person-allow_retry-hint = הציונים נשמרים עד שהניסיון החדש מתחיל, ואז מוחלפים.
person-may_retry = אושר ניסיון חדש. הציונים האלה נשמרים עד שהוא יתחיל.
person-move = העברה למכשיר חדש
person-move-hint = ממשיכים מאותה נקודה, עם אותם ציונים.
person-move-lead = מסרו את זה רק לידי { $name }: כל מי שישתמש בזה יקבל את הניסיון לידיו. זה עובד פעם אחת.
person-move-code = קוד העברה
person-move-link = קישור למכשיר החדש
person-remove = הסרה
person-remove-ask-joined = להסיר את { $name }? התשובות והציונים יאבדו. אפשר יהיה להצטרף שוב, אלא אם תנעלו את החידון.
person-remove-ask-listed = להסיר את { $name }? התשובות והציונים יאבדו, ואפשר יהיה לבחור שוב את השם.

report-title = דוח
report-empty = שתפו את הקישור או את הקוד. השמות של המצטרפים יופיעו כאן.
report-uncover = הצגת תשובות וציונים
report-register = לחצו על שם כדי לשנות או להסיר אותו.
report-totals-started = התחילו: { $figure }
report-totals-finished = סיימו: { $figure }
report-totals-mean =
    { $count ->
        [1] { $figure } נקודה בממוצע
       *[other] { $figure } נקודות בממוצע
    }
report-absent = עוד לא התחילו: { $names }
report-absent-more = עוד לא התחילו: { $names } ועוד { $count }
report-revise =
    { $count ->
        [1] חידון חדש מהחידה הכי קשה
        [two] חידון חדש משתי החידות הכי קשות
       *[other] חידון חדש מ-{ $count } החידות הכי קשות
    }
report-revision = { $name }: הכי קשות
report-print = הדפסה
report-csv = CSV
report-xlsx = Excel
report-hardest = מהקשה לקלה
report-number = מס׳ { $number }
report-outcome = פתרו: { $solved } מתוך { $played }. ממוצע: { $points }
report-outcome-none = אף אחד עוד לא ניסה אותה
report-pupils =
    { $count ->
        [one] תלמיד אחד
        [two] שני תלמידים
       *[other] { $count } תלמידים
    }
report-more_mistakes = בטבלה יש עוד { $count }.
report-grid = מי פתר מה
report-grid-hint = החידות הקשות מופיעות ראשונות. לחצו על שם כדי לשנות או להסיר אותו, לאפשר ניסיון חדש או להעביר למכשיר חדש.
report-rows = תלמידים
report-columns = חידות
report-find = חיפוש לפי שם
report-not_found = אין כאן שם כזה.
report-pupil = שם
report-total = סה״כ
report-failed = לא נפתרה
report-passed = דילוג
report-not_started = לפני התחלה
report-playing = באמצע
report-unfinished = לא הושלם
report-attempt = ניסיון { $attempt }
report-solved_by = פתרו
report-mean = ממוצע נקודות
