field-name = שם
field-password = סיסמה
field-present_password = הסיסמה הנוכחית
field-new_password = סיסמה חדשה
password-hint =
    { $count ->
        [one] לפחות תו אחד.
        [two] לפחות שני תווים.
       *[other] לפחות { $count } תווים.
    }

enter-in = כניסה
enter-in-lead = טוב שחזרתם לשולחן.
enter-closed = בשרת הזה אי אפשר לפתוח חשבון חדש. שחקו כאורחים, או פנו להנהלת האתר.
enter-in-leaves = יש לכם משחקים כאורחים. אם תיכנסו לחשבון, הם יישארו מאחור ולא תהיה דרך לחזור אליהם. כדי לשמור אותם, פתחו חשבון חדש.
enter-in-leaves-operator = הדפדפן הזה משמש לניהול האתר. אם תיכנסו לחשבון, תאבדו את הרשאת הניהול ואת כל מה שאתם מנחים. כדי לנסות כרטיס של תלמיד, פתחו חלון פרטי.
enter-in-leaves-packs = יש לכם חבילות של חידות כאורחים. אם תיכנסו לחשבון, הן יישארו מאחור. כדי לשמור אותן, פתחו חשבון חדש או ייצאו אותן קודם.
enter-in-leaves-quizzes = יש לכם חידונים כאורחים. אם תיכנסו לחשבון, הם והדוחות שלהם יישארו מאחור. כדי לשמור אותם, פתחו חשבון חדש.
enter-up = פתיחת חשבון
enter-up-lead = משחקים מכל מכשיר, מקבלים הזמנות לפי השם ובונים מד כושר.
enter-up-keeps = המשחקים שיש לכם כאורחים נשארים שלכם.
enter-up-keeps-packs = חבילות החידות נשארות שלכם.
enter-up-keeps-quizzes = החידונים והדוחות נשארים שלכם.
enter-up-name = לפי השם הזה יזמינו אתכם. אי אפשר לשנות אותו אחר כך.
enter-up-email = כתובת מייל (לא חובה)
enter-up-email-hint = כדי לדעת מתי תורכם, וכדי לאפס את הסיסמה. אף אחד אחר לא רואה אותה.
enter-up-screen_name = כינוי (לא חובה)
enter-up-submit = הרשמה
enter-to-in = חזרה לכניסה
enter-to-up = חדשים כאן? פתחו חשבון
enter-to-forgot = שכחתם את הסיסמה?
enter-forgot = שכחתם את הסיסמה?
enter-forgot-lead = אם יש בחשבון כתובת מאושרת, תקבלו במייל קישור שיחזיר אתכם פנימה.
enter-forgot-who = שם או כתובת מייל
enter-forgot-submit = שליחת הקישור
enter-forgot-sent = אם יש בחשבון הזה כתובת מאושרת, הקישור כבר בדרך. הוא תקף לשעה.
enter-forgot-otherwise = אין כתובת מאושרת? בקשו מהנהלת האתר לאפס את הסיסמה.
enter-forgot-operator = פנו להנהלת האתר. היא יכולה לתת לכם סיסמה חדשה.
enter-done = טוב שבאתם, { $name }
enter-done-confirm = כדי לקבל הודעות לכתובת { $email }, פתחו את הקישור שבמייל האישור.
enter-continue = המשך

account-title = החשבון שלכם
account-lead = נכנסתם בשם { $name }.
account-guest = אתם משחקים כאורחים, רק בדפדפן הזה.
account-profile = הפרופיל שלכם
account-sign_out = יציאה
account-saved = נשמר.
account-screen_name = כינוי
account-screen_name-hint = מופיע ליד השם שלכם בפרופיל ובדירוג.
account-screen_name-save = שמירת הכינוי
account-bot = סימון של בוט
account-bot-text = תוכנה שיחקה בשם הזה, ולכן כולם רואים לידו את הסימון.
account-bot-remove = הסרת הסימון
account-bot-removed = הסימון הוסר. הוא יחזור אם תוכנה תשחק שוב במקומכם.
account-public = מה אחרים רואים
account-password = סיסמה
account-password-save = החלפת הסיסמה
account-password-saved = הסיסמה הוחלפה. שאר המכשירים שלכם נותקו מהחשבון.
account-password-revoke = לבטל גם את מפתחות ה-API שלי, למקרה שעוד מישהו ידע את הסיסמה
account-password-saved-revoked = הסיסמה הוחלפה. שאר המכשירים שלכם נותקו מהחשבון, ומפתחות ה-API בוטלו.

mail-title = מייל
mail-address = כתובת מייל
mail-address-hint = אף אחד אחר לא רואה אותה. השאירו ריק כדי לא לקבל מיילים בכלל.
mail-password = הסיסמה שלכם, לשינוי הכתובת
mail-save = שמירת הכתובת
mail-none = הוסיפו כתובת כדי לדעת מתי תורכם, וכדי לאפס סיסמה שנשכחה.
mail-confirmed = הכתובת { $email } מאושרת.
mail-unconfirmed = הכתובת { $email } עוד לא אושרה. שום דבר נוסף לא יישלח אליה עד שתפתחו את הקישור שבמייל האישור. אם זו כבר הייתה הכתובת שלכם בעבר, הקישור שנשלח אליה אז תקף שוב.
mail-waiting = עוד לא נשלח לכתובת { $email } מייל אישור לחשבון הזה. כל כתובת מקבלת אחד ביום, ושלכם יישלח בתאריך { $time }.
mail-unsent = הכתובת { $email } לא אושרה, ואין לה קישור אישור בתוקף. בדקו שהיא כתובה נכון.
mail-send = בקשת מייל אישור
mail-resend = שליחת מייל האישור שוב
mail-resent = המייל בדרך.
mail-subscribe = להודיע לי כשמגיע תורי וכשמזמינים אותי, ולשלוח תזכורת יומית
mail-subscribed = המיילים האלה יישלחו.
mail-unsubscribed = המיילים האלה לא יישלחו.
mail-unused = השרת הזה לא שולח מיילים, אבל הכתובת { $email } עדיין שמורה בו.
mail-remove = הסרת הכתובת
mail-removed = הכתובת הוסרה.

tokens-title = מפתחות API
tokens-lead = מפתח מאפשר לתוכנה לשחק בשמכם.
tokens-label = בשביל מה הוא?
tokens-make = יצירת מפתח
tokens-secret = המפתח החדש שלכם
tokens-once = העתיקו אותו עכשיו. הוא לא יוצג שוב.
tokens-copy = העתקה
tokens-copy_by_hand = המפתח מסומן. העתיקו אותו משם.
tokens-made = נוצר בתאריך { $date }
tokens-revoke = ביטול תוקף
tokens-revoke-named = ביטול התוקף של { $label }
tokens-revoke-ask = לבטל את התוקף של { $label }? תוכנה שמשתמשת במפתח הזה תפסיק לעבוד.
tokens-keep = להשאיר

data-title = המידע שלכם
data-lead = קובץ אחד עם הפרופיל, החידות, התוצאות וכל מהלך במשחקים שלכם.
data-download = הורדת המידע שלי
data-delete = מחיקת החשבון שלי
data-delete-guest = מחיקת המידע שלי
data-delete-warning = אין דרך חזרה. המשחקים שבאמצע יסתיימו בכניעה שלכם, חבילות החידות והחידונים יימחקו עם כל הציונים, ותצאו מהדירוג. ההיסטוריה של היריבים תישמר, בלי השם שלכם.
data-delete-confirm = מחיקה לתמיד

reset-title = בחרו סיסמה חדשה
reset-lead = שאר המכשירים שלכם ינותקו מהחשבון, ומפתחות ה-API יבוטלו.
reset-submit = שמירה וכניסה
reset-done = הסיסמה הוחלפה
reset-done-text = נכנסתם בשם { $name }.
reset-again = בקשת קישור חדש
confirm-title = אישור הכתובת
confirm-lead = כך Parlour יוכל להודיע לכם מתי תורכם, ולעזור אם תשכחו את הסיסמה.
confirm-submit = אישור
confirm-done = הכתובת אושרה
confirm-done-text = אפשר להפסיק את המיילים בדף החשבון.
unsubscribe-title = להפסיק את המיילים של Parlour?
unsubscribe-lead = לא תקבלו מייל כשמגיע תורכם או כשמזמינים אתכם, וגם לא תזכורת יומית.
unsubscribe-submit = הפסקת המיילים
unsubscribe-done = המיילים הופסקו
unsubscribe-done-text = אפשר לחדש את המיילים בדף החשבון.

keep-title = שמרו על החבילות שלכם
keep-title-quizzes = שמרו על החידונים שלכם
keep-lead = אתם אורחים, ולכן רק עוגייה בדפדפן הזה יודעת שכל זה שלכם.
recovery-title = קישור הצלה
recovery-lead = הוא מביא את החבילות, החידונים והמשחקים שלכם לכל דפדפן.
recovery-make = יצירת קישור הצלה
recovery-link = קישור ההצלה שלכם
recovery-secret = שמרו אותו במקום פרטי: כל מי שיפתח אותו ייכנס בשמכם.
recovery-replace-ask = כבר יש לכם קישור הצלה. אם תיצרו חדש, הישן יפסיק לעבוד.
recovery-replace = יצירת קישור חדש
recovery-keep = להשאיר את הישן
recover-title = החזרת החבילות שלכם
recover-lead = הקישור הזה מכניס אתכם בתור האורח שיצר אותו.
recover-replaces = אתם משחקים כאן בשם { $name }. אם הקישור שייך לאורח אחר, הוא ינתק את { $name }.
recover-leaves = אתם משחקים כאן בשם { $name }. אם הקישור שייך לאורח אחר, הוא ינתק את { $name }, והמשחקים יישארו מאחור.
recover-bring =
    { $count ->
        [1] לקחת איתי את החבילה שיש לי כאן
        [two] לקחת איתי את שתי החבילות שיש לי כאן
       *[other] לקחת איתי את { $count } החבילות שיש לי כאן
    }
recover-bring-quizzes = לקחת איתי את החידונים ואת כל החבילות שיש לי כאן
recover-bring-hint = כל מי שהקישור הזה אצלו יוכל לפתוח את מה שתיקחו.
recover-leave-ask =
    { $count ->
        [1] להשאיר את החבילה מאחור? רק קישור הצלה שיצרתם כאן מראש יחזיר אתכם אליה.
        [two] להשאיר שתי חבילות מאחור? רק קישור הצלה שיצרתם כאן מראש יחזיר אתכם אליהן.
       *[other] להשאיר { $count } חבילות מאחור? רק קישור הצלה שיצרתם כאן מראש יחזיר אתכם אליהן.
    }
recover-leave-ask-quizzes = להשאיר מאחור את החידונים, את הדוחות ואת כל החבילות? רק קישור הצלה שיצרתם כאן מראש יחזיר אתכם אליהם.
recover-leave = להשאיר מאחור
recover-stay = חזרה
recover-submit = המשך בתור האורח הזה
