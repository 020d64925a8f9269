new-computer = נגד המחשב
new-level = רמת המחשב
new-level-1 = מתחיל
new-level-2 = קל
new-level-3 = בינוני
new-level-4 = קשה
new-level-5 = אלוף
new-level-beaten = ניצחתם
new-alone = לשחק
new-friend = הזמנת חברים
new-local = יחד במכשיר הזה
new-more = עוד אפשרויות
new-second = לתת לצד השני להתחיל
new-players = שחקנים
new-game = איזה משחק?
new-name = או הזמינו לפי שם
new-invite = הזמנה
new-aim-player = להזמין את { $name }
new-aim-listed = פרסום בלובי
new-clock = זמן למהלך
new-no_clock = בלי הגבלה
new-total = שעון שחמט
new-no_total = בלי

terms-rated = מדורג
terms-ratable = מדורג בין בעלי חשבון
terms-listed = מפורסם בלובי
terms-clock = { $time } למהלך
terms-total = { $time } לכל צד
terms-increment = { $time }, ועוד { $more } למהלך
terms-opening = מתחילים בעמדה נתונה
terms-hosted = מסיבה
terms-quiz = חידון
terms-tournament = טורניר, סבב { $round }
terms-practice = תרגול
series-wins =
    { $count ->
        [one] ניצחון אחד
        [two] שני ניצחונות
       *[other] { $count } ניצחונות
    }
series-draws =
    { $count ->
        [one] תיקו אחד עד עכשיו
        [two] שתי תוצאות תיקו עד עכשיו
       *[other] { $count } תוצאות תיקו עד עכשיו
    }
countdown-label = הזמן שנותר

seat-list = שחקנים
seat-open = כיסא פנוי
seat-kept = שמור עבור { $name }
seat-number = כיסא { $number }
seat-left = { $name } (כבר לא כאן)
seat-moved = { $name } (כיסא קודם)
seat-you = אני
seat-level = רמה { $level }
seat-members =
    { $count ->
        [one] שחקן אחד
        [two] שני שחקנים
       *[other] { $count } שחקנים
    }
seat-leads = בראש
seat-to_act = התור כאן

status-loading = מחפשים את השולחן…
status-waiting = מחכים שמישהו יצטרף
status-waiting_for = מחכים להצטרפות של { $names }
status-invited = הזמנה למשחק מאת { $names }
status-seat_free = יש כיסא פנוי
status-their_turn = התור של { $name }
status-captains_turn = התור של { $name }: ההחלטה בידי { $captain }
status-gathering = מחכים למנחה כדי להתחיל
status-between = מחכים למנחה
status-thinking = המחשב חושב…
status-you_win = ניצחתם!
status-wins = ניצחון של { $name }
status-wins-team = המנצחים: { $name }
status-draw = תיקו
status-tie = שוויון בין { $names }
status-tie-many =
    { $count ->
        [one] שוויון בין מנצח אחד
        [two] שוויון בין שני מנצחים
       *[other] שוויון בין { $count } מנצחים
    }
status-cancelled = המשחק בוטל
status-called_off = המשחק הופסק על ידי המנחה
status-paused = הטורניר בהפסקה, בהחלטת המנחה
status-by-resignation = { $result } (בכניעה)
status-by-resignation-hosted = { $result } (כל השאר יצאו מהמשחק)
status-by-forfeit-illegal_move = { $result } (ניצחון טכני: התוכנה היריבה עשתה מהלך לא חוקי)
status-by-forfeit-crashed = { $result } (ניצחון טכני: התוכנה היריבה קרסה)
status-by-forfeit-timeout = { $result } (ניצחון טכני: התוכנה היריבה חרגה מהזמן)
status-by-timeout = { $result } (נגמר הזמן)
status-by-abandoned = { $result } (המשחק ננטש)
status-by-agreement = { $result } (בהסכמה)
status-by-too_long = { $result } (המשחק הגיע לאורך המרבי)
status-declined = ההזמנה נדחתה על ידי { $name }
status-expired = תוקף המשחק פג לפני שהתחיל
status-tab = ● תורכם · { $game }

notice-joined = { $name } איתנו.
notice-joined-team = מישהו הצטרף אל { $name }.
notice-paused = השעונים נעצרו.
notice-resumed = השעונים רצים שוב.
notice-started = המשחק התחיל.
notice-resigned = כניעה של { $name }.
notice-resigned-hosted = { $name } מחוץ למשחק.
notice-forfeited-illegal_move = הפסד טכני של { $name }: התוכנה עשתה מהלך לא חוקי.
notice-forfeited-crashed = הפסד טכני של { $name }: התוכנה קרסה.
notice-forfeited-timeout = הפסד טכני של { $name }: התוכנה חרגה מהזמן.
notice-cancelled = המשחק בוטל.
notice-timed_out = נגמר הזמן של { $name }.
notice-abandoned = המשחק ננטש על ידי { $name }.
notice-declined = התשובה של { $name }: לא.
notice-cancel_offered = הצעה מאת { $name }: לבטל את המשחק.
notice-draw_offered = הצעת תיקו מאת { $name }.
notice-take_back_offered = בקשה מאת { $name }: להחזיר מהלך.
notice-offer_declined-take_back = הבקשה להחזיר מהלך נדחתה על ידי { $name }.
notice-offer_declined-draw = הצעת התיקו נדחתה על ידי { $name }.
notice-offer_declined-cancel = ההצעה לבטל נדחתה על ידי { $name }.
notice-offer_withdrawn-take_back = הבקשה של { $name } להחזיר מהלך כבר לא בתוקף.
notice-offer_withdrawn-draw = הצעת התיקו של { $name } כבר לא בתוקף.
notice-offer_withdrawn-cancel = ההצעה של { $name } לבטל כבר לא בתוקף.
notice-taken_back = מהלך הוחזר.
notice-undone = הצעד האחרון בוטל על ידי המנחה.
notice-draw_agreed = הוסכם על תיקו.
notice-stopped = המשחק הופסק.
notice-expired = הזמן להצטרף נגמר.
notice-rematch = יש הצעה למשחק גומלין.
notice-unlisted = הנהלת האתר הסירה את המשחק מהלובי.
notice-rematch_withdrawn = ההצעה למשחק גומלין כבר לא בתוקף.

offer-withdraw = התחרטתי
offer-take_back-make = החזרת מהלך
offer-take_back-mine = ביקשתם להחזיר את המהלך שלכם.
offer-take_back-theirs = בקשה מאת { $names }: להחזיר מהלך.
offer-take_back-accept = לאפשר
offer-draw-make = הצעת תיקו
offer-draw-make-ask = להציע תיקו? אם כולם יסכימו, המשחק יסתיים.
offer-draw-mine = הצעתם תיקו.
offer-draw-theirs = הצעת תיקו מאת { $names }.
offer-draw-accept = הסכמה לתיקו
offer-draw-accept-ask = להסכים לתיקו? אם כולם יסכימו, המשחק יסתיים.
offer-cancel-make = הצעת ביטול
offer-cancel-make-ask = להציע לבטל? המשחק יימשך, אלא אם כולם יסכימו.
offer-cancel-mine = הצעתם לבטל את המשחק.
offer-cancel-theirs = הצעה מאת { $names }: לבטל את המשחק.
offer-cancel-accept = הסכמה לביטול
offer-cancel-accept-ask = להסכים לביטול? לא יהיו מנצחים, ומד הכושר לא ישתנה.

match-join = לתפוס כיסא
match-leave = עזיבת הקבוצה
match-watching = אתם צופים במשחק.
match-rules = איך משחקים
match-share = שיתוף
match-resign = כניעה
match-resign-ask = להיכנע? תפסידו במשחק הזה.
match-cancel = ביטול המשחק
match-cancel-ask = לבטל את המשחק? לא יהיו מנצחים.
match-cancel-ask-open = לבטל את המשחק? הקישור שלו יפסיק לעבוד.
match-resign-solo = לעצור כאן
match-resign-solo-ask = לעצור כאן? הנקודות יישארו שלכם, ותוותרו על שאר החידות.
match-ways_out = רוצים להפסיק?
match-accept = אישור
match-decline = סירוב
match-sign_in = המשחק שלכם? היכנסו
match-bot_awaited = התוכנה { $command } מצטרפת רק אם הופעלה עם { $option }.
match-keep-playing = להמשיך לשחק
match-keep-open = להמשיך לחכות
match-beaten = ניצחתם את רמה { $level }!
match-beaten-all = ניצחתם את הרמה הכי גבוהה!
match-next_level = לנסות את הרמה הבאה
match-rematch = גומלין
match-rematch-solo = עוד משחק
match-rematch-accept = אישור משחק הגומלין
match-rematch-open = אל משחק הגומלין
match-repeats = החידות החדשות נגמרו, אז חלק מהחידות יחזרו.
match-replay = שחזור
match-review = שחזור וניתוח
match-other = משחקים אחרים
match-tournament = חזרה לטורניר
match-lost = החיבור נותק. מתחברים מחדש…

share-title = הזמנת חברים
share-watch = הזמנת צופים
share-link = קישור למשחק
share-copy = העתקת קישור
share-copied = הועתק.
share-copy_by_hand = הקישור מסומן. העתיקו אותו משם.
share-code = קוד החדר
share-qr = קוד QR של הקישור
share-address = אם זה לא נפתח בטלפונים, נסו
share-machine = הקישור עובד רק במחשב הזה. הנהלת האתר יכולה לאפשר גם לאחרים להיכנס.
share-machine-far = הקישור עובד רק במחשב שמריץ את Parlour.
share-closed = בינתיים, הקישורים של Parlour עובדים רק במחשב הזה.
share-let_phones = חיבור טלפונים
share-firewall = אם חומת האש תשאל על Parlour, בחרו "אפשר גישה".
share-no_network = המחשב הזה לא מחובר לרשת. התחברו לרשת אלחוטית, והקישור יתעדכן.
share-network = הקישור עובד באותה רשת, אבל לא מבתים אחרים.
share-direct = הקישור עובד באותה רשת, וגם מחוצה לה אם חומת אש לא חוסמת אותו.
share-public = כל מי שהקישור אצלו יכול לפתוח אותו, מכל מקום שיש בו גישה לאתר.
share-no_devices = אף טלפון עוד לא התחבר.
share-devices =
    { $count ->
        [1] מכשיר אחד התחבר.
        [two] שני מכשירים התחברו.
       *[other] { $count } מכשירים התחברו.
    }
