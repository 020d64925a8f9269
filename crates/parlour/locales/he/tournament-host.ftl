organise-name = שם הטורניר
organise-name-usual = טורניר { $game }
organise-game = משחק
organise-format = שיטה
organise-format-swiss = כמה סבבים, מול יריבים עם ניקוד כמו שלכם. אף אחד לא מודח.
organise-format-round_robin =
    { $round_robin_entrants ->
        [one] כולם משחקים נגד כולם. מתאים לקבוצה קטנה, ואפשר עד שחקן אחד.
        [two] כולם משחקים נגד כולם. מתאים לקבוצה קטנה, ואפשר עד שני שחקנים.
       *[other] כולם משחקים נגד כולם. מתאים לקבוצה קטנה, ואפשר עד { $round_robin_entrants } שחקנים.
    }
organise-format-knockout = המנצחים ממשיכים והמפסידים יוצאים, עד הגמר.
organise-untimed = בלי הגבלת זמן, מי שלא מגיע מעכב את הסבב עד שתתערבו.
organise-rounds = מספר הסבבים
organise-rounds-usual = אוטומטי
organise-rounds-hint = אפשר לשנות אחרי שתראו מי הגיע.
organise-length = משחקים בכל מפגש
organise-length-hint = שני הצדדים פותחים לסירוגין.
organise-advance = הסבב הבא מתחיל
organise-advance-auto = מעצמו, אחרי { $time }
organise-advance-at_once = מעצמו, מיד
organise-advance-host = כשאחליט
organise-seeding = סדר התחלתי
organise-seeding-rating = לפי מד כושר
organise-seeding-lot = בהגרלה
organise-openings = פתיחות אקראיות
organise-openings-hint = המשחקים מתחילים אחרי כמה מהלכים, בעמדה מאוזנת בערך. הם לא מדורגים.
organise-listed = להציג בלובי
organise-listed-hint = כל מי שיראה אותו שם יוכל להצטרף או לצפות.
organise-mine = הטורנירים שלי
organise-empty = עוד אין. טורנירים שתארגנו או שתשחקו בהם יישמרו כאן.
organise-keep = שמרו על הטורנירים שלכם

direct-link = קישור לטורניר
direct-length =
    { $count ->
        [one] משחק אחד במפגש
        [two] שני משחקים במפגש
       *[other] { $count } משחקים במפגש
    }
direct-called = המשחק שלכם התחיל: { $name }
direct-done = לוחות שהסתיימו: { $done } מתוך { $count }
direct-round_over = סבב { $round } מתוך { $rounds } הסתיים
direct-due = הסבב הבא בעוד { $clock }
direct-cancelled = הטורניר בוטל
direct-hold-too_few = אפשר להתחיל כשיש שניים.
direct-hold-paused = הפסקה. אי אפשר לעשות מהלכים, והשעונים עומדים.
direct-hold-real =
    { $count ->
        [1] מחכים שתזינו את התוצאה של לוח { $boards }.
       *[other] מחכים שתזינו את התוצאות של לוחות { $boards }.
    }
direct-hold-real-many =
    { $count ->
        [one] מחכים שתזינו תוצאה אחת.
        [two] מחכים שתזינו שתי תוצאות.
       *[other] מחכים שתזינו { $count } תוצאות.
    }
direct-hold-playing =
    { $count ->
        [1] בלוח { $boards } עדיין משחקים.
       *[other] בלוחות { $boards } עדיין משחקים.
    }
direct-hold-playing-many =
    { $count ->
        [one] עדיין משחקים בלוח אחד.
        [two] עדיין משחקים בשני לוחות.
       *[other] עדיין משחקים ב-{ $count } לוחות.
    }

direct-start-ask-swiss =
    { $count ->
        [one] להתחיל עם שחקן אחד? מי שיגיעו אחר כך יחמיצו את הסבב הראשון.
        [two] להתחיל עם שני שחקנים? מי שיגיעו אחר כך יחמיצו את הסבב הראשון.
       *[other] להתחיל עם { $count } שחקנים? מי שיגיעו אחר כך יחמיצו את הסבב הראשון.
    }
direct-start-ask-round_robin =
    { $count ->
        [one] להתחיל עם שחקן אחד? מי שיגיעו אחר כך יצטרכו אישור להיכנס, ויתווספו סבבים.
        [two] להתחיל עם שני שחקנים? מי שיגיעו אחר כך יצטרכו אישור להיכנס, ויתווספו סבבים.
       *[other] להתחיל עם { $count } שחקנים? מי שיגיעו אחר כך יצטרכו אישור להיכנס, ויתווספו סבבים.
    }
direct-start-ask-knockout =
    { $count ->
        [one] להתחיל עם שחקן אחד? עץ המשחקים ייקבע עכשיו, ומאחרים יוכלו רק למלא בו מקום פנוי.
        [two] להתחיל עם שני שחקנים? עץ המשחקים ייקבע עכשיו, ומאחרים יוכלו רק למלא בו מקום פנוי.
       *[other] להתחיל עם { $count } שחקנים? עץ המשחקים ייקבע עכשיו, ומאחרים יוכלו רק למלא בו מקום פנוי.
    }
direct-next = התחלת סבב { $round }
direct-stalled =
    { $count ->
        [1] אי אפשר לשבץ את סבב { $round } כל עוד { $names } בצד.
       *[other] אי אפשר לשבץ את סבב { $round } כל עוד { $names } בצד.
    }
direct-stalled-in = להחזיר את { $name }
direct-last = הטורניר יסתיים בסוף הסבב הזה.
direct-last-undo = להמשיך בכל זאת
direct-running = הגדרות
direct-rounds =
    { $count ->
        [one] סבב אחד.
        [two] שני סבבים.
       *[other] { $count } סבבים.
    }
direct-rounds-change = שינוי מספר הסבבים
direct-rounds-ask = כך לא יישאר אף סבב, והטורניר יסתיים עכשיו, סופית.
direct-advice = ההמלצה למספר כזה של שחקנים: { $suggested }.
direct-advice-taken = זה מתאים למספר השחקנים.
direct-advance-auto = כל סבב מתחיל מעצמו, אחרי הפסקה של { $time }.
direct-advance-at_once = כל סבב מתחיל מיד כשהקודם מסתיים.
direct-advance-host = כל סבב מחכה לאישור שלכם.
direct-advance-to_auto = לא לחכות
direct-advance-to_host = לחכות לי
direct-door-locked = מצטרפים חדשים מחכים עד שתכניסו אותם.
direct-end-title = לסיים את הטורניר מוקדם?
direct-end-finish = להשלים את הסבב ולסיים
direct-end-between = הטבלה שאחרי סבב { $round } תהיה סופית.
direct-end-void =
    { $count ->
        [1] אם תסיימו עכשיו, הלוח היחיד יבוטל. בסבב { $round } עוד אין תוצאות, ולכן הוא לא ייחשב בכלל.
       *[other] אם תסיימו עכשיו, כל הלוחות ({ $count }) יבוטלו. בסבב { $round } עוד אין תוצאות, ולכן הוא לא ייחשב בכלל.
    }
direct-end-uneven = אם תסיימו עכשיו, סבב { $round } ייחשב כמו שהוא, וזה לא הוגן כלפי מי שעוד משחקים.
direct-end-done =
    { $count ->
        [1] לוח אחד הסתיים, והוא ייחשב.
        [two] שני לוחות הסתיימו, והם ייחשבו.
       *[other] { $count } לוחות הסתיימו, והם ייחשבו.
    }
direct-end-begun =
    { $count ->
        [1] לוח אחד ייעצר באמצע, ורק המשחקים שהסתיימו בו ייחשבו.
        [two] שני לוחות ייעצרו באמצע, ורק המשחקים שהסתיימו בהם ייחשבו.
       *[other] { $count } לוחות ייעצרו באמצע, ורק המשחקים שהסתיימו בהם ייחשבו.
    }
direct-end-off =
    { $count ->
        [1] לוח אחד יבוטל, בלי נקודות.
        [two] שני לוחות יבוטלו, בלי נקודות.
       *[other] { $count } לוחות יבוטלו, בלי נקודות.
    }
direct-end-final = אחרי הסיום אין דרך חזרה.
direct-cancel = ביטול הטורניר
direct-cancel-ask = לבטל את הטורניר? הקוד שלו יפסיק לעבוד, ומי שנרשמו יצטרכו להצטרף לטורניר חדש.

direct-boards = לוחות
direct-round-current = { $name } (עכשיו)
direct-round-back = חזרה לסבב הנוכחי
direct-round-choice = איזה סבב להציג
direct-find-board = חיפוש לוח לפי שם
direct-find-entrant = חיפוש לפי שם
direct-not_found = אין כאן שם כזה.
direct-all = הצגת הכול ({ $count })
direct-fewer = להציג פחות
direct-pairing = { $first } נגד { $second }
direct-own_board = לשחק
direct-unmoved = התור של { $name }, ועוד לא היה מהלך.
direct-stand_in =
    { $count ->
        [1] מחשב לא יכול לשבת מול לוח אמיתי. פתחו כאן משחק בשביל { $name }, או העתיקו את המהלכים מלוח ללוח. אחר כך הזינו את התוצאה.
        [two] מחשב לא יכול לשבת מול לוח אמיתי. פתחו כאן שני משחקים בשביל { $name }, כשהמהלך הראשון מתחלף בין הצדדים. אפשר לשחק כאן, או להעתיק את המהלכים מלוח ללוח. אחר כך הזינו את התוצאה.
       *[other] מחשב לא יכול לשבת מול לוח אמיתי. פתחו כאן { $count } משחקים בשביל { $name }, כשהמהלך הראשון מתחלף בין הצדדים. אפשר לשחק כאן, או להעתיק את המהלכים מלוח ללוח. אחר כך הזינו את התוצאה.
    }
direct-stand_in-open =
    { $count ->
        [1] פתיחת המשחק בכרטיסייה חדשה
       *[other] משחק עם מהלך ראשון של { $name }
    }
direct-result-enter = הזנת תוצאה
direct-result-decide = התערבות
direct-result-correct = תיקון
direct-result-stands = { $place }: התוצאה כרגע { $score }. כל שינוי נרשם.
direct-result-won =
    { $count ->
        [1] ניצחון של { $name }
       *[other] ניצחון של { $name } בתוצאה { $more }–{ $less }
    }
direct-result-draw =
    { $count ->
        [1] תיקו
       *[other] שוויון { $more }–{ $less }
    }
direct-result-score =
    { $count ->
        [one] התוצאה במשחק אחד
        [two] התוצאה בשני משחקים
       *[other] התוצאה ב-{ $count } משחקים
    }
direct-result-no_extra = או, אם לא היה צורך במשחקים נוספים
direct-result-sure = קביעת התוצאה
direct-result-ask-playing = הם עדיין משחקים. לקבוע את התוצאה בכל זאת? המשחק שלהם יבוטל, ואי אפשר יהיה להמשיך אותו.
direct-result-ask-ended = בלוח הזה נקבעה תוצאה לפני רגע. להחליף אותה בשלכם?
direct-result-ask-knockout = לשנות מי עולה? אם מי שעלו קודם כבר התחילו לשחק בסבב הבא, המשחק ההוא יבוטל.
direct-absent = היעדרות
direct-absent-both = אף אחד לא הגיע
direct-absent-ask = לרשום היעדרות של { $name }? זה נחשב הפסד, והמשחק יבוטל. מי שמחמיצים שני סבבים יוצאים מהטורניר.
direct-corrections = תיקונים אחרונים

direct-entrants = שחקנים
direct-empty = שתפו את הקוד או את הקישור. השמות של המצטרפים יופיעו כאן.
direct-note-you = אני
direct-note-computer = מחשב, רמה { $level }
direct-note-real_board = לוח אמיתי
direct-note-sits_out = בצד
direct-add = הוספה
direct-add-mixed = מחשב לא יכול לשבת מול לוח אמיתי. אם השניים ייפגשו, תפתחו להם משחק במכשיר הזה ותזינו את התוצאה.
direct-add-done = סיום
direct-added = { $name } בפנים. מי עוד?
direct-bot = רישום תוכנה
direct-bot-text = הריצו את זה במחשב שבו נמצאת התוכנה, עם הפקודה שלה אחרי שני המקפים.
direct-add_computer = הוספת מחשב
direct-add_person = הוספת שחקן
direct-add_person-hint = למי שאין להם טלפון. הם משחקים על לוח אמיתי, ואתם מזינים את התוצאות.
direct-play = גם אני במשחק
direct-play-hint = הדף הזה יודיע לכם כשהמשחק שלכם יתחיל.
direct-sit_out = לשבת בצד בסבב הבא
direct-sit_out-swiss = לא מקבלים בו נקודות, וחוזרים לשיבוץ אחריו.
direct-sit_out-round_robin = המפגש הזה יתקיים בסבב נוסף.
direct-sit_in = לשחק בכל זאת בסבב הבא
direct-admit = החזרה
direct-remove = הוצאה
direct-remove-early = הסרה
direct-remove-ask-playing = להוציא את { $name }? המפגש הנוכחי יירשם כהפסד. תוכלו להחזיר את { $name } בסבבים הבאים.
direct-remove-ask-swiss = להוציא את { $name }? התוצאות יישמרו, אבל לא יהיה שיבוץ באף סבב עד ההחזרה לטורניר.
direct-remove-ask-round_robin = להוציא את { $name }? התוצאות יישמרו, וכל מפגש נוסף יירשם כהפסד עד ההחזרה לטורניר.
direct-remove-ask-knockout = להוציא את { $name }? הצד השני יעלה לסבב הבא.
direct-door = בכניסה
direct-waiting =
    { $count ->
        [1] מישהו מחכה להיכנס
        [two] שני שחקנים מחכים להיכנס
       *[other] { $count } שחקנים מחכים להיכנס
    }
direct-late-swiss = מאחרים משחקים מהסבב הבא, בלי נקודות על הסבבים שהחמיצו.
direct-late-round_robin = מאחרים משחקים נגד כולם, וזה מוסיף סבבים.
direct-late-knockout = מאחרים יכולים להיכנס רק במקום פטור, ורק במהלך הסבב הראשון.
direct-returning = רוצה לחזור
direct-admit-all = להכניס את כולם
direct-outside-admit = להכניס
direct-outside-remove = לסרב
direct-kept_out = לא משתתפים ({ $count })
