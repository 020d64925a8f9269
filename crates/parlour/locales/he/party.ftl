plan-step-1 = פותחים את החדר.
plan-step-2 = מציגים את המסך הגדול במקרן או בטלוויזיה.
plan-step-3 = כולם סורקים את הקוד, ואתם לוחצים על "התחלה".
plan-who = מי משחק?
plan-style-team = קבוצות
plan-style-team-hint =
    { $people ->
        [one] עד טלפון אחד
        [two] עד שני טלפונים
       *[other] עד { $people } טלפונים
    }
plan-style-open = יחידים
plan-style-open-hint = טלפון לכל כיסא
plan-style-local = בלי טלפונים
plan-style-local-hint = אתם לוחצים בשבילם
plan-kind = כיסא { $number }
plan-kind-team = קבוצה
plan-kind-open = טלפון אחד
plan-kind-local = בלי טלפון
plan-kind-computer = מחשב
plan-name = השם בכיסא { $number }
plan-remove = הסרת כיסא { $number }
plan-add = הוספת כיסא
plan-player = שחקן { $number }
plan-team-0 = האדומים
plan-team-1 = הכחולים
plan-team-2 = הירוקים
plan-team-3 = הסגולים
plan-team-4 = הזהובים
plan-team-5 = הטורקיזים
plan-team-6 = הוורודים
plan-team-7 = האפורים
plan-open = פתיחת החדר
plan-back = חזרה אל { $name }

party-welcome = הצטרפו למסיבה
party-team = הקבוצה שלכם
party-any_team = לא משנה
party-join = הצטרפות
party-joined = אתם בפנים!
party-in = אתם בפנים! הסתכלו על המסך הגדול.
party-full = כל הכיסאות תפוסים. אפשר לצפות.
party-paused = הפסקה
party-untimed = בלי הגבלת זמן
party-locked = החדר ננעל על ידי המנחה.
party-removed = הוצאתם מהחדר על ידי המנחה.
party-leave-fold = צריכים ללכת?
party-leave = עזיבה
party-leave-ask = לעזוב את המסיבה? מישהו אחר יוכל לקבל את המקום שלכם ואת הנקודות.
party-leave-no = להישאר
party-stay = הישארו כאן, ואם יהיה עוד משחק, אתם בפנים.
party-podium = המנצחים
party-champions = כל הכבוד, { $names }!
party-champions-many = כל הכבוד לכולכם!

screen-welcome = שלום, { $name }!
screen-awaiting = סרקו את הקוד, והשם שלכם יופיע כאן.
screen-more = ועוד { $count }
screen-leaders = בצמרת
screen-lead-taken = ההובלה עוברת אל { $name }!
screen-lead-held = בראש: { $name }
screen-lead-shared = ראש בראש!
screen-champions =
    { $count ->
        [1] במקום הראשון: { $names }!
       *[other] יחד במקום הראשון: { $names }!
    }
screen-champions-many =
    { $count ->
        [one] שחקן אחד במקום הראשון!
        [two] שני שחקנים במקום הראשון!
       *[other] { $count } שחקנים במקום הראשון!
    }
screen-scan = סרקו, או היכנסו לכתובת { $address } והקלידו { $code }
screen-full = מסך מלא
screen-touch = לחצו להפעלת צליל

host-controls = כפתורי המנחה
host-page = דף המנחה
host-open = החדר פתוח
host-joined =
    { $count ->
        [1] משתתף אחד הצטרף
        [two] שני משתתפים הצטרפו
       *[other] { $count } משתתפים הצטרפו
    }
host-screen = פתיחת המסך הגדול
host-screen-hint = גררו אותו למקרן. הוא אף פעם לא מגלה את התשובה.
host-share = איך מצטרפים
host-start = התחלה
host-ready = כל הכיסאות תפוסים.
host-short = התחילו כשכולם בפנים. אם כיסא יישאר ריק, אתם תשחקו בשבילו.
host-resume = המשך
host-play_again = עוד משחק
host-cue-toss_up = האריחים מתהפכים. אם מישהו קורא בקול, לחצו בשבילו על הזמזם.
host-cue-listen = הקשיבו לתשובה של { $name }, וסמנו אם היא נכונה.
host-cue-phones = מחכים למהלך של { $name } מהטלפון. אפשר גם לשחק אותו מכאן.
host-cue-play = שאלו את { $name } מה לעשות, ובצעו את זה מתחת ללוח.
host-cue-wait = כרגע לא צריך לעשות כלום.
host-answer = הצגת התשובה
host-accept_solve = נכון
host-reject_solve = לא נכון
host-mend = המשחק
host-undo = ביטול צעד
host-pause = השהיה
host-skip_turn = דילוג על תור
host-final_spin = סיבוב אחרון
host-replace_puzzle = החלפת החידה
host-replace_puzzle-ask = להחליף את החידה? הנקודות שנצברו בה עד עכשיו ({ $points }) יאבדו.
host-give_up = לגלות לכולם
host-give_up-ask = לגלות את התשובה? הנקודות שנצברו בחידה עד עכשיו ({ $points }) לא ייכנסו לשום קופה.
host-end = סיום מוקדם
host-end-now = לסיים עכשיו
host-end-ask = לסיים עכשיו? הקופה הגדולה ביותר תנצח, ואין דרך חזרה.
host-room = החדר
host-invite = להזמין עוד
host-lock = נעילת החדר
host-unlock = ביטול הנעילה
host-locked = נעול
host-rotate = תורות בתוך הקבוצה
host-cancel = ביטול המסיבה
host-cancel-ask = לבטל את המסיבה? לא יהיו מנצחים, והקוד יפסיק לעבוד.
host-add = הנחיה מהטלפון
host-add-caution = מי שיסרוק את הקוד יראה את התשובות. הוא עובד פעם אחת, בתוך עשר דקות.
host-add-show = הצגת הקוד
host-add-qr = קוד QR להנחיה מהטלפון
host-add-link = קישור לעוד מנחה
host-accept-title = להנחות מהמכשיר הזה?
host-accept-text = יהיו בו התשובות וכל כפתורי המנחה.
host-accept = להנחות מכאן
host-edit = עריכה
host-name = שם
host-seat = כיסא
host-open_seat = תנו לכיסא הזה שם, ושחקו בו בשביל מי שאין לו טלפון.
host-banked = קופה
host-round_score = הסבב הזה
host-deed-solved = פתרו נכון
host-deed-remove = הוצאה מהמסיבה
host-deed-retire = הוצאת הכיסא מהמשחק
host-deed-retire-ask = להוציא את { $name } מהמשחק? הכיסא לא יקבל עוד תורות, ויסיים אחרון.
host-deed-delete = מחיקת הכיסא
host-deed-delete-ask = למחוק את { $name }? השחקנים יעברו לכיסאות האחרים, אם יש בהם מקום.
host-keep = לא עכשיו
host-about = { $deed }: { $name }
host-wrong = תשובות שגויות ({ $count })
host-wrong-now = { $name }, בחידה הזאת
host-wrong-earlier = { $name }, בחידה { $answer }
host-departed = כבר לא במסיבה
host-someone = מישהו
host-left = אפשר לחזור כל עוד החדר פתוח
host-barred = בחסימה
host-bar = חסימה
host-bar-ask = לחסום את { $name }? הכניסה תהיה סגורה עד שתבטלו את החסימה.
host-remove-ask = להוציא ולחסום את { $name }? תוכלו לבטל את החסימה אחר כך.
host-readmit = ביטול החסימה
host-devices = מנחים
host-device-this = המכשיר הזה
host-device-first = מכאן נפתח החדר
host-device-added = נוסף בקישור
host-revoke_host = הסרה
host-revoke_host-ask = להסיר את { $name } מההנחיה? התשובות וכפתורי המנחה ייעלמו מאותו מכשיר.
host-revoked = המכשיר הזה כבר לא משמש להנחיה
host-revoked-join = אל המסיבה
