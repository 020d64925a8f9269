game-tic-tac-toe = שלושה בשורה. משחק של דקה.
game-four-in-a-row = מפילים דיסקיות ומסדרים ארבע בשורה.
game-gomoku = חמש בשורה על לוח גדול.
game-ultimate = תשעה לוחות באחד. המהלך שלכם קובע איפה היריב ישחק.
rules-tic-tac-toe-1 = כל אחד בתורו מסמן משבצת פנויה.
rules-tic-tac-toe-2 = מנצחים עם שלושה בשורה: לרוחב, לאורך או באלכסון.
rules-four-in-a-row-1 = כל אחד בתורו מפיל דיסקית. היא נופלת למקום הפנוי הנמוך ביותר.
rules-four-in-a-row-2 = מנצחים עם ארבע בשורה: לרוחב, לאורך או באלכסון.
rules-gomoku-turns = כל אחד בתורו מניח אבן בנקודה שבה שני קווים נפגשים. השחור מתחיל.
rules-gomoku-exact = מנצחים עם { $line } בשורה בדיוק: לרוחב, לאורך או באלכסון.
rules-gomoku-or_more = מנצחים עם { $line } בשורה או יותר: לרוחב, לאורך או באלכסון.
rules-ultimate-1 = שלושה בשורה כובשים לוח קטן. שלושה לוחות קטנים בשורה מנצחים במשחק.
rules-ultimate-2 = המשבצת שלכם קובעת את הלוח הקטן הבא: המשבצת השמאלית העליונה שולחת את היריב ללוח השמאלי העליון.
rules-ultimate-3 = אם הלוח הזה כבר נכבש או התמלא, מותר לשחק בכל לוח פתוח.
gomoku-rows = שורות
gomoku-cols = עמודות
gomoku-line = כמה בשורה לניצחון
gomoku-exact = רצף ארוך יותר לא נחשב
ultimate-anywhere = תורכם: שחקו באחד הלוחות הפתוחים
ultimate-anywhere-named = התור של { $name }: שחקו באחד הלוחות הפתוחים
ultimate-prompt =
    { $board ->
        [top-left] תורכם: שחקו בלוח השמאלי העליון
        [top] תורכם: שחקו בלוח העליון
        [top-right] תורכם: שחקו בלוח הימני העליון
        [left] תורכם: שחקו בלוח השמאלי
        [middle] תורכם: שחקו בלוח האמצעי
        [right] תורכם: שחקו בלוח הימני
        [bottom-left] תורכם: שחקו בלוח השמאלי התחתון
        [bottom] תורכם: שחקו בלוח התחתון
       *[bottom-right] תורכם: שחקו בלוח הימני התחתון
    }
ultimate-prompt-named =
    { $board ->
        [top-left] התור של { $name }: שחקו בלוח השמאלי העליון
        [top] התור של { $name }: שחקו בלוח העליון
        [top-right] התור של { $name }: שחקו בלוח הימני העליון
        [left] התור של { $name }: שחקו בלוח השמאלי
        [middle] התור של { $name }: שחקו בלוח האמצעי
        [right] התור של { $name }: שחקו בלוח הימני
        [bottom-left] התור של { $name }: שחקו בלוח השמאלי התחתון
        [bottom] התור של { $name }: שחקו בלוח התחתון
       *[bottom-right] התור של { $name }: שחקו בלוח הימני התחתון
    }
grid-prompt-column = תורכם: בחרו עמודה
grid-prompt-column-named = התור של { $name }: בחרו עמודה
grid-prompt-line = תורכם: סדרו { $line } בשורה
grid-prompt-line-named = התור של { $name }: סדרו { $line } בשורה
grid-prompt-exact = תורכם: סדרו בדיוק { $line } בשורה
grid-prompt-exact-named = התור של { $name }: סדרו בדיוק { $line } בשורה
grid-hint = עצה
grid-hint-cell = נסו את { $cell }.
grid-board = לוח
grid-cell = שורה { $row }, עמודה { $col }, { $mark }
grid-cell-named = שורה { $row }, עמודה { $col }, { $name }, { $mark }
grid-empty = ריק
grid-prompt = תורכם: בחרו משבצת
grid-prompt-named = התור של { $name }: בחרו משבצת
grid-confirm = לחצו שוב כדי לשחק כאן.
grid-placed = המהלך של { $name }: { $cell }.
grid-won = רצף מנצח של { $name }.
grid-drawn = לא נשארו מהלכים.

cell-square = משבצת { $number }
cell-column = עמודה { $number }
cell-stone-X = שחור
cell-stone-O = לבן
labels-coordinates = אותיות ומספרים
labels-numbers = מספרי המהלכים
