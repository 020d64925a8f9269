replay-moves = מהלכים
replay-start = ההתחלה
replay-first = מהלך ראשון
replay-back = אחורה
replay-forward = קדימה
replay-last = מהלך אחרון
replay-play = הרצת המהלכים
replay-pause = השהיה

replay-title = שחזור: { $game }
replay-match = חזרה למשחק
replay-opening = הפתיחה
replay-tournament = חזרה לטורניר
replay-cross_table = טבלת מפגשים
replay-download-sgf = הורדה בתור SGF
replay-download-txt = הורדת העמודות

replay-review-waiting = מחפשים טעויות…
replay-review-flawless = אף אחד לא טעה.
replay-review-none = לא הוכחה שום טעות.
replay-review-some =
    { $count ->
        [1] נמצאה טעות מוכחת אחת.
        [two] נמצאו שתי טעויות מוכחות.
       *[other] נמצאו { $count } טעויות מוכחות.
    }
replay-review-doubts =
    { $count ->
        [one] למחשב יש ספק לגבי מהלך אחד.
        [two] למחשב יש ספק לגבי שני מהלכים.
       *[other] למחשב יש ספק לגבי { $count } מהלכים.
    }
replay-review-slips =
    { $count ->
        [1] מעידה אחת קירבה את ההפסד.
        [two] שתי מעידות קירבו את ההפסד.
       *[other] { $count } מעידות קירבו את ההפסד.
    }
replay-review-failed = המחשב לא הצליח לחפש טעויות.
replay-mistake = הטעות הבאה
replay-turning_point = נקודת המפנה

graph-label = הסיכויים לאורך המשחק
graph-key = ככל שהקו גבוה יותר, המצב של { $name } טוב יותר.
graph-at = מהלך { $number }. { $outlook }
graph-at-start = ההתחלה. { $outlook }

lesson-proved = מוכח
lesson-opinion = הערכה
lesson-mistake = טעות
lesson-doubt = מפוקפק
lesson-slip = מעידה
lesson-threw-loss = המהלך הזה הקל על הצד השני לנצח.
lesson-threw-win = כאן הלך לאיבוד ניצחון.
lesson-threw-draw = כאן הלך לאיבוד תיקו.
lesson-threw-opinion = המחשב חושב שזו הייתה טעות.
lesson-better-win = היה עדיף לבחור את { $cell }: זה מוביל לניצחון.
lesson-better-loss = היה עדיף לבחור את { $cell }: כך מחזיקים מעמד יותר זמן.
lesson-better-draw = היה עדיף לבחור את { $cell }: זה שומר על התיקו.
lesson-better-open = המחשב היה בוחר את { $cell }.
lesson-show-better = הצגת המהלך העדיף
lesson-show-win = הצגת הדרך לניצחון
lesson-show-punishment = הדרך של { $name } לניצחון
lesson-show-draw = המהלכים הכי טובים
lesson-show-opinion = הצגת המשך אפשרי

outlook-waiting = המחשב עוד לא בדק את העמדה הזאת.
outlook-taken_back = המהלך הזה הוחזר, ולכן הוא לא נבדק.
outlook-won = ניצחון של { $name }.
outlook-drawn = המשחק הסתיים בתיקו.
outlook-win = הניצחון בידיים של { $name }, מול כל מהלך של { $other }.
outlook-draw = אם שני הצדדים משחקים הכי טוב, זה תיקו.
outlook-ahead = המחשב חושב שהיתרון אצל { $name }, עם סיכוי של בערך { $percent } מתוך 100.
outlook-even = המחשב חושב שהסיכויים בערך שווים.

reason-missed_win = כאן הוחמץ ניצחון במהלך אחד.
reason-missed_win-how = בחירה של { $cell } הייתה מביאה מיד לניצחון של { $name }.
reason-missed_block = המהלך הזה לא חסם רצף.
reason-missed_block-how = האיום של { $other } היה לנצח בעזרת { $cell }, ועכשיו זה אפשרי.
reason-gave_support = המהלך הזה בנה מדרגה למקום מנצח.
reason-gave_support-how = דיסקית של { $other } מעל הדיסקית הזאת תנצח במשחק.
reason-allowed_win = המהלך הזה מאפשר לצד השני לנצח במהלך אחד.
reason-allowed_win-how = בחירה של { $cell } תביא מיד לניצחון של { $other }.
reason-allowed_fork = המהלך הזה השאיר שתי דרכים לניצחון.
reason-allowed_fork-how = אם המהלך של { $other } יהיה { $cell }, ייפתחו שתי דרכים לנצח: { $one } או { $two }.
reason-allowed_fork-stacked = אם המהלך של { $other } יהיה { $cell }, יהיה על { $name } לחסום את { $one }, ודיסקית של { $other } מעל החסימה תנצח.
reason-missed_fork = כאן הוחמצה הזדמנות ליצור שתי דרכים לניצחון.
reason-missed_fork-how = אחרי { $cell }, היו נפתחות בפני { $name } שתי דרכים לנצח: { $one } או { $two }.
reason-missed_fork-stacked = אחרי { $cell }, היה על { $other } לחסום את { $one }, ודיסקית של { $name } מעל החסימה הייתה מנצחת.
reason-allowed_threats = המהלך הזה נכנס ישר למלכודת.
reason-allowed_threats-how = אם המהלך של { $other } יהיה { $cell }, יהיה על { $name } לחסום שוב ושוב, עד שייפתחו בפני { $other } שתי דרכים לניצחון.
reason-missed_threats = כאן הוחמצה הזדמנות לטמון מלכודת.
reason-missed_threats-how = אחרי { $cell }, על { $other } לחסום שוב ושוב, עד שייפתחו בפני { $name } שתי דרכים לניצחון.
reason-spoiled_threat = המהלך הזה ויתר על מקום מנצח.
reason-spoiled_threat-how = המקום שמעל הדיסקית הזאת היה משלים רצף של { $name }. עכשיו דיסקית של { $other } יכולה לתפוס אותו.
reason-allowed_forced_win = המהלך הזה נתן לצד השני דרך בטוחה לניצחון.
reason-allowed_forced_win-how = אם המהלך של { $other } יהיה { $cell }, שום מהלך של { $name } כבר לא ימנע את הניצחון.
reason-missed_forced_win = כאן חמק ניצחון בטוח.
reason-missed_forced_win-how = אחרי { $cell }, הניצחון היה בידיים של { $name }, מול כל מהלך של { $other }.
reason-ending-two_ways =
    { $turns ->
        [one] אם משחקים הכי טוב, נפתחות בפני { $winner } שתי דרכים לנצח, והניצחון מגיע בתוך תור אחד.
        [two] אם משחקים הכי טוב, נפתחות בפני { $winner } שתי דרכים לנצח, והניצחון מגיע בתוך שני תורות.
       *[other] אם משחקים הכי טוב, נפתחות בפני { $winner } שתי דרכים לנצח, והניצחון מגיע בתוך { $turns } תורות.
    }
reason-ending-no_safe_move =
    { $turns ->
        [one] אם משחקים הכי טוב, המהלכים הבטוחים של { $loser } נגמרים, והניצחון של { $winner } מגיע בתוך תור אחד.
        [two] אם משחקים הכי טוב, המהלכים הבטוחים של { $loser } נגמרים, והניצחון של { $winner } מגיע בתוך שני תורות.
       *[other] אם משחקים הכי טוב, המהלכים הבטוחים של { $loser } נגמרים, והניצחון של { $winner } מגיע בתוך { $turns } תורות.
    }

line-start = ומה אם…
line-better = ואם במקום זה המהלך של { $name } הוא { $cell }?
line-first = ואם המהלך של { $name } הוא { $cell }?
line-next = ואז המהלך של { $name }: { $cell }.
line-won = וזה ניצחון.
line-drawn = וזה תיקו.
line-progress = צעד { $at } מתוך { $count }. אלה מהלכים של המחשב, לא מהמשחק עצמו.
line-leave = חזרה למהלכים האמיתיים

replay-branch = להמשיך לשחק מכאן
branch-start = התחלה
branch-before = לפני הטעות
branch-before-opinion = לפני המהלך הזה
branch-after = אחרי המהלך
branch-side = הצד שלכם
branch-as = לשחק בתור { $name }
