operator-title = ניהול
operator-lead = כאן דואגים לאתר ולמי שמשחקים בו.
operator-parts = חלקי הדף
operator-tab-now = עכשיו
operator-tab-players = שחקנים
operator-tab-class = הוספת כיתה
operator-tab-settings = הגדרות
operator-tab-log = יומן
operator-closed = הדף הזה מיועד להנהלת האתר
operator-closed-laptop = כדי לנהל את האתר, הפעילו שוב את Parlour במחשב שלו. ייפתח דפדפן עם הדף הזה.
operator-closed-server = אם אלה אתם, היכנסו לחשבון שקיבל הרשאת ניהול.
operator-link-dead = תוקף הקישור פג, או שכבר השתמשו בו
operator-cancel = ביטול

now-phones = טלפונים
now-phones-at = סרקו את הקוד, או היכנסו לכתובת { $address }
now-phones-stop = ניתוק הטלפונים
now-phones-stop-ask = לנתק את כל הטלפונים? המשחקים שלהם יישמרו, והשעונים ימשיכו לרוץ.
now-phones-help = אם טלפון לא מצליח להתחבר
now-phones-help-1 = חברו את הטלפון לאותה רשת אלחוטית כמו המחשב הזה, וכבו בו את הגלישה הסלולרית.
now-phones-help-2 = אשרו את Parlour בחומת האש של המחשב הזה. במערכת Windows, סמנו גם רשתות פרטיות וגם ציבוריות.
now-phones-help-3 = רשתות של בתי ספר, מלונות ואורחים מפרידות לעיתים קרובות בין המכשירים. במקומן, חברו את כולם לנקודה חמה של טלפון. הקוד יתעדכן מעצמו.
now-phones-fixed = רק המחשב הזה יכול לפתוח את האתר. כדי לצרף טלפונים, הפעילו את Parlour בלי פקודה, או עם { $command }
now-here = כאן עכשיו
now-rooms = משחקים עכשיו
now-rooms-none = אף אחד לא משחק כרגע. כאן יופיעו משחקים, חידונים וטורנירים.
room-kind-match = משחק
room-kind-party = מסיבה
room-kind-quiz = חידון
room-kind-tournament = טורניר
room-in_lobby = בלובי
room-since = פתיחה: { $time }
room-host = { $name } (מנחה)
room-you = { $name } (אני)
room-others = ועוד { $count }
room-unlist = הסרה מהלובי
room-end = סיום
room-end-named = סיום של { $name }
room-end-match = לסיים את המשחק הזה ({ $name })? לא יהיו מנצחים, ואי אפשר יהיה להמשיך אותו.
room-end-quiz = לסיים את { $name }? אי אפשר יהיה לענות יותר. הדוח יישאר אצל המנחה.
room-end-tournament = לסיים את { $name }? המשחקים שבאמצע יבוטלו, והטבלה תהיה סופית.

people-search = חיפוש שחקנים ואורחים
people-none = אין שם שמתאים לחיפוש.
people-here = כאן עכשיו
people-account = חשבון
people-banned = בחסימה
people-operator = הנהלה
people-you = אני
people-since = ביקור ראשון: { $time }
people-screen_name = כינוי: { $name }
people-name = שם חדש
people-name-hint = השם יינעל, בלי אפשרות לחזור לשם הקודם. אם תהיה כניסה מחדש בתור אורח חדש, חסמו אותו.
people-name-hint-account = מעכשיו הכניסה לחשבון תהיה בשם החדש, בלי אפשרות לשם אחר.
people-rename = שינוי שם
people-renamed = השם החדש: { $name }.
people-release = לאפשר שוב לבחור שם
people-released = אפשר שוב לבחור שם באופן חופשי.
people-ban = חסימה
people-ban-ask = לחסום את { $name }? החיבור ינותק, והמשחקים יסתיימו בכניעה.
people-shut_out = החסימה בוצעה. היא חלה על הדפדפן שממנו שיחקו, אבל לא על דפדפן אחר: נעלו את החדר כדי למנוע חזרה.
people-unban = ביטול החסימה
people-unbanned = החסימה בוטלה.
people-reset = סיסמה חדשה
people-reset-ask = ליצור סיסמה חדשה עבור { $name }? החיבור לחשבון ינותק. התוכנות של החשבון ימשיכו לעבוד.
people-delete = מחיקה
people-delete-ask = למחוק את { $name } לתמיד, עם החידות, החידונים ומדי הכושר?

class-title = חשבונות לכיתה
class-lead = כל שם מקבל חשבון, וכרטיס עם סיסמה להדפסה ולגזירה.
class-paste = הדביקו או הקלידו את השמות, אחד בכל שורה, או גררו לכאן קובץ
class-read = בדיקת השמות
class-choose = בחירת קובץ
class-status-numbered = נוסף מספר, כי השם מופיע פעמיים
class-status-taken = כבר יש חשבון בשם הזה: אם זה מישהו אחר, הוסיפו אות משם המשפחה
class-status-too_long = ארוך מדי: קצרו אותו למעלה
class-status-unusable = לא יכול להיות שם: תקנו למעלה
class-status-left_out = לא זוהה כשם
class-make =
    { $count ->
        [one] יצירת חשבון אחד
        [two] יצירת שני חשבונות
       *[other] יצירת { $count } חשבונות
    }
class-none = אין כאן שם חדש. אם כרטיס אבד, חפשו את השם ברשימת השחקנים וצרו סיסמה חדשה.
class-making =
    { $count ->
        [one] עד עכשיו נוצר חשבון אחד.
        [two] עד עכשיו נוצרו שני חשבונות.
       *[other] עד עכשיו נוצרו { $count } חשבונות.
    }
class-taken = מישהו בדיוק תפס את { $names }, ולכן אין כרטיס.

cards-title =
    { $count ->
        [one] כרטיס אחד
        [two] שני כרטיסים
       *[other] { $count } כרטיסים
    }
cards-once =
    { $count ->
        [1] הדפיסו או רשמו עכשיו. הסיסמה לא תוצג שוב.
       *[other] הדפיסו אותם עכשיו. הסיסמאות לא יוצגו שוב.
    }
cards-no_address = טלפונים עוד לא יכולים להצטרף, ולכן אין כתובת על הכרטיסים.
cards-print = הדפסה
cards-done = סיימתי
cards-done-ask = לסגור את הכרטיסים בלי להדפיס? אי אפשר יהיה להציג שוב את הסיסמאות.
cards-discard = סגירת הכרטיסים
cards-go = גלשו לכתובת { $address } ולחצו על "כניסה".
cards-go-any = פתחו את Parlour ולחצו על "כניסה".

settings-title = מתגים
switch-sign_up = כולם יכולים לפתוח חשבון
switch-sign_up-hint = גם כשזה כבוי, אורחים יכולים לשחק, ואתם יכולים להוסיף כיתה.
switch-lobby = הלובי הציבורי
switch-lobby-hint = כשזה כבוי, נפגשים רק בעזרת קישור, קוד או הזמנה.
switch-name_filter = סינון שמות גסים
switch-name_filter-hint = עוצר מעכשיו את המקרים הברורים. אם שם אמיתי נדחה, תוכלו לתת אותו בעצמכם.
switch-phones = חיבור טלפונים
switch-fixed = זה נקבע כשהפעילו את Parlour.
switch-saved = נשמר.
backup-title = גיבויים
backup-last = הגיבוי היומי האחרון: { $time }.
backup-none = עוד לא נוצר גיבוי יומי.
backup-off = השרת הזה לא יוצר גיבוי יומי.
backup-kept =
    { $most ->
        [one] הגיבוי האחרון נשמר בתיקייה { $folder }
        [two] שני הגיבויים האחרונים נשמרים בתיקייה { $folder }
       *[other] { $most } הגיבויים האחרונים נשמרים בתיקייה { $folder }
    }
backup-failed = הניסיון האחרון נכשל: { $failure }
backup-download = הורדת גיבוי
backup-private = הוא מכיל את המשחקים, הציונים וכתובות המייל של כולם, אז שמרו אותו במקום פרטי.

log-empty = עוד לא נעשה דבר. כל פעולת ניהול מופיעה כאן במשך שנה.
log-shell = { $name } (משורת הפקודה)
log-shell-unnamed = מישהו משורת הפקודה
log-use_link = { $who }: הפעלת Parlour וקבלת הרשאת ניהול באותו דפדפן
log-promote = { $who }: מתן הרשאת ניהול עבור { $name }
log-demote = { $who }: ביטול הרשאת הניהול של { $name }
log-add_account = { $who }: פתיחת חשבון עבור { $name }
log-rename = { $who }: החלפת השם { $name } בשם { $new_name }
log-release_name = { $who }: החזרת האפשרות של { $name } לבחור שם
log-ban = { $who }: חסימה של { $name }
log-unban = { $who }: ביטול החסימה של { $name }
log-delete = { $who }: מחיקה של { $name }
log-reset_password = { $who }: יצירת סיסמה חדשה עבור { $name }
log-end_match = { $who }: סיום משחק { $name }
log-end_quiz = { $who }: סיום החידון { $name }
log-end_tournament = { $who }: סיום הטורניר { $name }
log-unlist = { $who }: הסרת משחק { $name } מהלובי
log-switch_on = { $who }: הפעלת המתג "{ $switch }"
log-switch_off = { $who }: כיבוי המתג "{ $switch }"
log-download_backup = { $who }: הורדת גיבוי
