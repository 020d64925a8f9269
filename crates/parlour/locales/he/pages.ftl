close = סגירה
save = שמירה
retry = לנסות שוב
more = להציג עוד
nav-label = ראשי
nav-matches = המשחקים שלי
nav-awaited = { $count } בהמתנה לכם
nav-packs = חידות
nav-lobby = לובי
nav-rankings = דירוג
nav-operator = ניהול
nav-menu = תפריט
nav-sign_in = כניסה
nav-account = { $name }: החשבון שלכם
nav-sound = צלילים
nav-language = שפה
nav-language-now = שפה: { $language }
quoted = "{ $text }"
nav-rename = { $name }: שינוי השם
name-title = השם שלכם
name-label = איך לקרוא לכם?

home-title = בואו, שבו איתנו.
home-lead = בחרו משחק. שחקו נגד המחשב, או שלחו קישור לחברים.
home-games = משחקים
home-code = יש לכם קוד חדר?
home-join = הצטרפות
home-party = עורכים מסיבה
home-party-lead =
    { $count ->
        [one] גלגל החידות לחדר שלם: מסך גדול אחד, ועד טלפון אחד.
        [two] גלגל החידות לחדר שלם: מסך גדול אחד, ועד שני טלפונים.
       *[other] גלגל החידות לחדר שלם: מסך גדול אחד, ועד { $count } טלפונים.
    }
home-quiz = מכינים חידון
home-quiz-lead = כולם עונים על כל החידות, בכיתה או בבית, ואתם רואים מי פתר מה.
home-tournament = מארגנים טורניר
home-tournament-lead = שיבוץ יריבים, טבלה ודוכן מנצחים, לחוג או לכיתה.
home-daily = החידה היומית
home-daily-lead = אותה חידה לכולם. שמרו על הרצף.
home-classic = גרסת לוח הציור לכיתה
home-classic-download = הורדת גרסת לוח הציור
home-api = ממשק API לתוכנות
home-waiting =
    { $count ->
        [1] משחק אחד מחכה למהלך שלכם
        [two] שני משחקים מחכים למהלך שלכם
       *[other] { $count } משחקים מחכים למהלך שלכם
    }
home-invited =
    { $count ->
        [1] { $game }: הזמנה מאת { $names }
        [two] יש לכם שתי הזמנות
       *[other] יש לכם { $count } הזמנות
    }

matches-title = המשחקים שלי
matches-empty = עוד אין לכם משחקים.
matches-pick = בחירת משחק
matches-your_turn = תורכם
matches-invited = הוזמנתם

lobby-title = לובי
lobby-lead = שולחנות פתוחים. שבו ליד אחד מהם, או פרסמו משחק משלכם. מוצגים שלושת האחרונים של כל שחקן.
lobby-matches = משחקים
lobby-post = פרסום משחק
lobby-empty = אף אחד לא מחכה כרגע. פרסמו משחק, והוא יופיע כאן.
lobby-free =
    { $count ->
        [1] כיסא אחד פנוי
        [two] שני כיסאות פנויים
       *[other] { $count } כיסאות פנויים
    }
lobby-mine = אתם בשולחן הזה
lobby-all = כל המשחקים
lobby-game = משחק

tournament-list = טורנירים
tournament-format-round_robin = ליגה
tournament-format-swiss = שווייצרי
tournament-format-knockout = נוקאאוט
tournament-status-open = ההרשמה פתוחה
tournament-status-playing = בסבב { $round }
tournament-status-finished = הסתיים
tournament-status-cancelled = בוטל
tournament-entrants =
    { $count ->
        [one] שחקן אחד
        [two] שני שחקנים
       *[other] { $count } שחקנים
    }
tournament-points =
    { $score ->
        [0.5] חצי נקודה
        [one] נקודה אחת
        [two] שתי נקודות
       *[other] { $points } נקודות
    }
tournament-placed =
    { $score ->
        [0.5] מקום { $place }, עם חצי נקודה
        [one] מקום { $place }, עם נקודה אחת
        [two] מקום { $place }, עם שתי נקודות
       *[other] מקום { $place }, עם { $points } נקודות
    }
tournament-summons = המשחק שלכם בטורניר התחיל. עברו ללוח שלכם

missing-title = אין כאן כלום
missing-text = אולי הקישור נקטע, ואולי פג התוקף של המשחק, החידון או הטורניר.

problem-file_over_limit = אפשר להעלות עד { $mebibytes } מגה-בייט, והקובץ גדול יותר. פצלו אותו לחלקים.
problem-file_unreadable = אי אפשר לפתוח את זה. בחרו קובץ, לא תיקייה.
problem-answer_in_pack = זו כבר התשובה של חידה { $number }.
problem-no_room_to_bring = לאורח הזה אין מקום לכל החבילות והחידונים שלכם, ולכן שום דבר לא השתנה. ייצאו או מחקו קודם חלק מהם.
problem-one_file = גררו קובץ אחד בכל פעם.
problem-no_puzzles = בחבילה צריכה להיות לפחות חידה אחת.
problem-offline = אין קשר עם השרת. בדקו את החיבור ונסו שוב.
problem-outbuzzed-other = מאוחר מדי: הלחיצה של { $name } הייתה ראשונה.
problem-outbuzzed-mate = מישהו מהקבוצה שלכם הקדים אתכם.
problem-offer_gone = ההצעה כבר לא בתוקף.
problem-no_name = הקלידו את שם החשבון של השחקן.
problem-script = משהו השתבש בדף. רעננו אותו, ואם זה לא עוזר, נסו דפדפן חדש יותר.
problem-cookies_blocked = הדפדפן חוסם עוגיות, ובלי עוגייה Parlour לא יכול לזהות אתכם. אפשרו עוגיות באתר הזה ונסו שוב.
problem-name_in_quiz = השם הזה כבר תפוס בחידון. אפשר להוסיף, למשל, אות משם המשפחה.
