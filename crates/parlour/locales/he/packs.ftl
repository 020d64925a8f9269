packs-title = החידות שלכם
packs-lead = הפכו את רשימת המילים של השבוע למשחק של גלגל החידות, או לחידון.
packs-for_quiz-title = רשימה לחידון שלכם
packs-for_quiz-lead = אפשר רק מילים, או מילים עם הפירוש שלהן. הרשימה נשמרת כחבילה.
packs-for_quiz-back = חזרה לחידונים
packs-mine = החבילות שלי
packs-server = בשרת הזה
packs-empty = עוד אין לכם חבילות. הביאו רשימה, והיא תישמר כאן.
packs-size =
    { $count ->
        [one] חידה אחת
        [two] שתי חידות
       *[other] { $count } חידות
    }
packs-shown = הוצגו: { $count }
packs-shared = משותפת
packs-play = לשחק
packs-play-named = לשחק עם החבילה { $name }
packs-quiz = יצירת חידון
packs-quiz-named = יצירת חידון מהחבילה { $name }

source-drop = גררו לכאן קובץ
source-sample = המי_ים ש_כם!
source-formats = קובצי Excel או Word, קובצי OpenDocument או CSV, טקסט, JSON או YAML או XML, קוד, או ייצוא מתוך Anki או Quizlet או Kahoot, עד { $mebibytes } מגה-בייט.
source-choose = בחירת קובץ
source-paste = או הדביקו או הקלידו רשימה
source-example =
    חיות:
    דוב קוטב
    צב ים

    אוכל:
    עוגת תפוחים
source-read = קריאת הרשימה
source-reading = קוראים…
source-pasted = החידות שלי

preview-title = בדקו את החידות
preview-found =
    { $count ->
        [1] נמצאה חידה אחת.
        [two] נמצאו שתי חידות.
       *[other] נמצאו { $count } חידות.
    }
preview-skipped =
    { $count ->
        [one] דילגנו על שורה אחת.
        [two] דילגנו על שתי שורות.
       *[other] דילגנו על { $count } שורות.
    }
preview-none_skipped = לא דילגנו על כלום.
preview-warnings = כדאי לבדוק
preview-save = שמירת חבילה
preview-save-for_quiz = לקחת לחידון
preview-other = רשימה אחרת
preview-other-ask = לעזוב את הרשימה? התיקונים שלכם יאבדו.
preview-unsure = זה לא כל כך נראה כמו רשימת חידות. בדקו את הלוחות, ואם הם שגויים, שנו את אופן הקריאה.

question-title = איזו אפשרות נכונה?
question-lead =
    { $count ->
        [1] רק בדרך הזאת יוצאות חידות. אפשר לשנות אחר כך.
        [two] אפשר לקרוא את הרשימה בשתי דרכים. מותר להתחרט אחר כך.
       *[other] אפשר לקרוא את הרשימה ב-{ $count } דרכים. מותר להתחרט אחר כך.
    }
question-neither = אף אחת מאלה
readings-title = דרכים לקרוא את הרשימה
readings-use = בחירה
readings-used = בשימוש
readings-use-named = בחירה: { $summary }. { $sample }
readings-used-named = בשימוש: { $summary }. { $sample }
readings-answer = תשובה ראשונה: { $text }
readings-category = נושא: { $text }
readings-clue = רמז: { $text }
readings-in_language =
    { $count ->
        [one] חידה אחת, שפה: { $language }
        [two] שתי חידות, שפה: { $language }
       *[other] { $count } חידות, שפה: { $language }
    }
language-both = { $name } ({ $own })

reading-title = לא נכון? שנו את אופן הקריאה
reading-answer = עמודת התשובות
reading-category = עמודת הנושאים
reading-clue = עמודת הרמזים
reading-none = אין
reading-column = { $number }: { $text }
reading-header = שורת כותרות
reading-header-true = יש כותרות
reading-header-false = אין כותרות
reading-encoding = קידוד
reading-separator = מפריד
reading-automatic = אוטומטי
reading-reset = לזהות הכול מחדש
reading-layout = כל חידה היא
layout-rows = שורה אחת
layout-lines-2 = שתי שורות
layout-lines-3 = שלוש שורות
layout-blocks = קבוצת שורות
layout-headings = כותרת והטקסט שלה
layout-columns = תא, מתחת לנושא שלו
layout-lists = תא, אחרי הנושא שלו
layout-cells = תא בודד
separator-comma = פסיק
separator-semicolon = נקודה ופסיק
separator-tab = טאב
separator-pipe = קו אנכי
separator-other = או לפצל שורות לפי
separator-none = אין: כל שורה היא תשובה
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = מערב אירופי (1252)
encoding-windows-1250 = מרכז אירופי (1250)
encoding-windows-1251 = קירילי (1251)
encoding-windows-1253 = יווני (1253)
encoding-windows-1254 = טורקי (1254)
encoding-windows-1255 = עברי (1255)
encoding-windows-1256 = ערבי (1256)
encoding-windows-1257 = בלטי (1257)
encoding-windows-1258 = וייטנאמי (1258)
encoding-macintosh = מערב אירופי (Mac)
encoding-iso-8859-2 = מרכז אירופי (ISO)
encoding-iso-8859-7 = יווני (ISO)
encoding-koi8-r = רוסי (KOI8-R)
encoding-koi8-u = אוקראיני (KOI8-U)
encoding-ibm866 = קירילי (DOS)

skipped-title = שורות שהושמטו
skipped-row = שורה { $row }
skipped-sheet_row = { $sheet }, שורה { $row }
skipped-correct = תיקון
skipped-correct-named = תיקון: { $place }
skipped-layout-title = כותרות ושורות ריקות
skipped-layout =
    { $count ->
        [1] הושמטה כותרת או שורה ריקה אחת
        [two] הושמטו שתי כותרות או שורות ריקות
       *[other] הושמטו { $count } כותרות או שורות ריקות
    }
skipped-use = הוספה
skipped-use-named = הוספה כחידה: { $place }
skipped-added = נוספה

pager-range = { $first }–{ $last } מתוך { $count }
pager-previous = העמוד הקודם
pager-next = העמוד הבא
pager-onward = הצגת ההמשך
pager-page = עמוד
pager-label = עמודים: { $list }

puzzles-title = חידות
puzzles-find = חיפוש חידה
puzzles-add = הוספת חידה
puzzles-empty = אין כאן חידות. הוסיפו אחת.
puzzles-not_found = אין חידה עם המילים האלה.
puzzles-edit = עריכת חידה { $number }
puzzles-earlier = הזזת חידה { $number } למקום מוקדם יותר
puzzles-later = הזזת חידה { $number } למקום מאוחר יותר
puzzles-remove = הסרת חידה { $number }
puzzles-placed = החידה { $answer } עכשיו במקום { $number }.
puzzles-removed = החידה { $answer } הוסרה.
puzzles-undo = החזרה
puzzle-answer = תשובה
puzzle-category = נושא
puzzle-clue = רמז (לא חובה)
puzzle-number = מקום בחבילה
puzzle-done = סיום

pack-name = שם החבילה
pack-language = שפה
pack-order = סדר החידות
pack-order-false = לפי הסדר
pack-order-true = בערבוב
pack-next = המשחק הבא יתחיל בחידה
pack-all = כל החבילות שלי
pack-alone = לשחק לבד
pack-export = ייצוא CSV
pack-share = שיתוף
pack-delete = מחיקה
pack-delete-ask = למחוק את { $name }? אין דרך חזרה.
pack-keep = להשאיר
pack-missing = החבילה לא כאן
pack-missing-text = היא נמחקה, או שהיא של מישהו אחר. אם היא שלכם, היכנסו לחשבון או פתחו את קישור ההצלה.

unsaved-note = יש שינויים שלא נשמרו.
unsaved-save = שמירת השינויים
unsaved-saved = נשמר.
unsaved-first = לשמור קודם את השינויים?
unsaved-discard = לא לשמור
unsaved-discard-ask = לוותר על השינויים?
unsaved-stay = המשך עריכה
unsaved-merged = נשמר, יחד עם השינויים שנעשו במקום אחר.
unsaved-gone = החבילה הזאת כבר לא בין החבילות שלכם. לשמור את הגרסה שלכם כחבילה חדשה?
unsaved-anew = שמירה כחבילה חדשה
unsaved-saved_anew = נשמר כחבילה חדשה.

sharing-title = שיתוף החבילה
sharing-lead = עם הקישור אפשר לקחת עותק, כולל התשובות. אי אפשר לשנות דרכו את החבילה שלכם.
sharing-homework = הקישור הזה מראה את התשובות, ולכן הוא לא לתלמידים.
sharing-homework-quiz = לשיעורי בית, צרו חידון.
sharing-start = יצירת קישור
sharing-link = קישור לחבילה
sharing-stop = הפסקת השיתוף
sharing-stopped = הקישור כבר לא עובד. עותקים שכבר נלקחו נשארים אצל בעליהם.
shared-lead =
    { $count ->
        [one] חידה אחת לגלגל החידות. השפה: { $language }. העותק יהיה שלכם, למשחק ולעריכה.
        [two] שתי חידות לגלגל החידות. השפה: { $language }. העותק יהיה שלכם, למשחק ולעריכה.
       *[other] { $count } חידות לגלגל החידות. השפה: { $language }. העותק יהיה שלכם, למשחק ולעריכה.
    }
shared-copy = לקחת עותק
shared-missing = הקישור כבר לא עובד
shared-missing-text = אולי הקישור נקטע, ואולי השיתוף של החבילה הופסק.
