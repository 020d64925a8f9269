pupil-loading = מחפשים את החידון…
pupil-about-host =
    { $count ->
        [one] חידה אחת, וכולם משחקים יחד.
        [two] שתי חידות, וכולם משחקים יחד.
       *[other] { $count } חידות, וכולם משחקים יחד.
    }
pupil-about-own =
    { $count ->
        [one] חידה אחת, בקצב שלכם. יש לכם ניסיון אחד.
        [two] שתי חידות, בקצב שלכם. יש לכם ניסיון אחד.
       *[other] { $count } חידות, בקצב שלכם. יש לכם ניסיון אחד.
    }
pupil-closes = החידון פתוח עד { $time }.
pupil-name-hint = כתבו שם שהמורה או המנחה יזהו.
pupil-pick = מה השם שלכם?
pupil-search = חפשו את השם שלכם
pupil-no_match = אין שם פנוי כזה.
pupil-taken = תפוס
pupil-closed = החידון נסגר, וכבר אי אפשר להצטרף אליו.
pupil-locked = החידון נעול. בקשו מהמנחה להכניס אתכם.
pupil-full = כל השמות ברשימה כבר תפוסים. אם אחד מהם שלכם, ספרו למנחה.
pupil-out = אתם כבר לא בחידון במכשיר הזה. הוצאתם ממנו או הועברתם למכשיר אחר על ידי המנחה.
pupil-gone = החידון כבר לא קיים
pupil-gone-text = הוא נמחק על ידי המנחה, או שפג תוקפו. התשובות והציונים נמחקו איתו.
pupil-host = אתם המנחים של החידון. הכתובת הזאת מיועדת למשתתפים.

pupil-move-ask = התחלתם במכשיר אחר?
pupil-move-hint = בקשו מהמנחה קוד העברה. הציונים יעברו איתכם.
pupil-move-lead = הקישור מעביר את הניסיון שלכם למכשיר הזה. הציונים יעברו איתכם.
pupil-move-code = קוד העברה
pupil-move-go = להמשיך כאן
pupil-move-no = לא במכשיר הזה

pupil-ready = מוכנים
pupil-lobby = החידה הראשונה תופיע כאן כשהחידון יתחיל.
pupil-late = תצטרפו בחידה הבאה.
pupil-here =
    { $count ->
        [1] אתם הראשונים כאן.
        [two] יש כאן שני משתתפים.
       *[other] יש כאן { $count } משתתפים.
    }
pupil-points =
    { $count ->
        [1] { $figure } נקודה
       *[other] { $figure } נקודות
    }
pupil-hush = ששש!
pupil-done = הלוח שלכם מוסתר בזמן שהאחרים משחקים. עוד מעט תופיע התשובה.
pupil-done-count = ענו: { $done } מתוך { $participants }
pupil-next = מחכים למנחה
pupil-place = אתם במקום { $place }!

pupil-cut_short = החידון נסגר לפני שהספקתם את כל החידות.
pupil-practise = לתרגל את מה שפספסתי
pupil-practise-hint = התרגול הוא רק בשבילכם, ולא משנה שום ציון.
pupil-practise-again = לתרגל שוב
pupil-practice-bar = תרגול: בלי ציונים
pupil-practice-back = חזרה לתוצאה שלי
pupil-retry-allowed = קיבלתם מהמנחה ניסיון חדש.
pupil-retry = התחלת ניסיון חדש
pupil-retry-ask = להתחיל ניסיון חדש? הוא יחליף את הציונים שיש לכם עכשיו.
pupil-retry-no = להשאיר את הציונים

daily-today = היום
daily-lead =
    { $count ->
        [one] { $day }: חידה אחת, אותו דבר לכולם. יש לכם ניסיון אחד.
        [two] { $day }: שתי חידות, אותו דבר לכולם. יש לכם ניסיון אחד.
       *[other] { $day }: { $count } חידות, אותו דבר לכולם. יש לכם ניסיון אחד.
    }
daily-players =
    { $count ->
        [1] משתתף אחד כבר ניסה היום.
        [two] שני משתתפים כבר ניסו היום.
       *[other] { $count } משתתפים כבר ניסו היום.
    }
daily-streak =
    { $count ->
        [1] היום הראשון ברצף שלכם
        [two] יומיים ברצף
       *[other] { $count } ימים ברצף
    }
daily-streak-none = פותרים חידה אחת ביום, והרצף מתחיל.
daily-streak-best =
    { $count ->
        [one] הרצף הכי ארוך שלכם: יום אחד
        [two] הרצף הכי ארוך שלכם: יומיים
       *[other] הרצף הכי ארוך שלכם: { $count } ימים
    }
daily-spread = התוצאות של היום
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] סיימתם ראשונים.
        [two] שני משתתפים סיימו.
       *[other] { $count } משתתפים סיימו.
    }
daily-next = חידות חדשות בעוד { $clock }
daily-next-ready = החידות של היום החדש מוכנות
daily-account = עם חשבון, הרצף נשמר בכל המכשירים שלכם.
daily-share = העתקת התוצאה שלי
daily-share-text = התוצאה שלכם, לשיתוף
daily-share-title = החידה היומית של Parlour לתאריך { $day }
daily-share-by_hand = התוצאה מסומנת. העתיקו אותה משם.
