problem-internal = משהו השתבש בשרת.
problem-database_unavailable = השרת עמוס. נסו שוב בעוד רגע.
problem-database_damaged = המשחקים השמורים בשרת נפגמו. ספרו להנהלת האתר.
problem-disk_full = השרת לא מצליח לשמור כלום כרגע. ספרו להנהלת האתר.
problem-server_full = השרת מלא. נסו שוב בעוד רגע.
problem-crowded = השרת עמוס. נסו שוב בעוד רגע.
problem-contended = יותר מדי אנשים עשו את זה בבת אחת. נסו שוב.
problem-too_often = יותר מדי ניסיונות ברצף. חכו דקה ונסו שוב.
problem-too_much_at_once = השרת עוד עובד על מה שביקשתם. חכו רגע.
problem-too_many_connections = יותר מדי דפים של Parlour פתוחים. סגרו כמה מהם ונסו שוב.
problem-incomplete_body = החיבור איטי מדי, או שהתנתק. נסו שוב.
problem-body_too_large = זה יותר מדי לשליחה אחת. נסו בחלקים קטנים יותר.
problem-unknown_route = אין כאן כלום. בדקו את הקישור.

problem-wrong_method = זה לא הצליח. רעננו את הדף ונסו שוב.
problem-needs_websocket = עדכונים בזמן אמת לא עוברים ברשת הזאת.
problem-malformed_query = זה לא הצליח. רעננו את הדף ונסו שוב.
problem-malformed_body = זה לא הצליח. בדקו מה הקלדתם, או רעננו את הדף.
problem-malformed_action = זה לא הצליח. בדקו מה הקלדתם, או רעננו את הדף.
problem-invalid_key = זה לא הצליח. רעננו את הדף ונסו שוב.
problem-key_reused = זה לא הצליח. רעננו את הדף ונסו שוב.
problem-too_many_boards = לא הצלחנו להציג את החידות. רעננו את הדף.

problem-invalid_name-blank_name = קודם הקלידו שם.
problem-invalid_name-long_name =
    { $max ->
        [one] שם יכול להכיל עד תו אחד.
        [two] שם יכול להכיל עד שני תווים.
       *[other] שם יכול להכיל עד { $max } תווים.
    }
problem-invalid_name-control_in_name = יש בשם תו נסתר. הקלידו אותו מחדש.
problem-invalid_name-dots = שם לא יכול להיות רק נקודות.
problem-name_taken = השם הזה תפוס. נסו שם אחר.
problem-name_fixed = אי אפשר לשנות שם של חשבון. אפשר לשנות את הכינוי.
problem-no_token = אתם לא מחוברים. רעננו את הדף והיכנסו שוב.
problem-dead_token = אתם לא מחוברים. רעננו את הדף והיכנסו שוב.
problem-player_deleted = השחקן הזה נמחק. רעננו את הדף כדי להתחיל מחדש.
problem-foreign_origin = האתר Parlour לא עובד מהכתובת הזאת. פתחו את הקישור שלו.
problem-wrong_credentials = השם או הסיסמה שגויים.
problem-wrong_password = זו לא הסיסמה שלכם.
problem-needs_password = קודם הקלידו את הסיסמה.
problem-password_length = מספר התווים בסיסמה צריך להיות בין { $min } ל-{ $max }.
problem-banned = השחקן הזה חסום בשרת.
problem-no_sign_up = בשרת הזה אי אפשר לפתוח חשבון חדש. פנו להנהלת האתר.
problem-needs_account = בשביל זה צריך חשבון. הירשמו קודם.
problem-guests_only = יש לכם חשבון, אז היכנסו עם הסיסמה.
problem-unknown_player = אין חשבון בשם הזה. כדי לשחק עם אורחים, שלחו להם קישור.
problem-untranslated_language = האתר Parlour עוד לא מדבר בשפה הזאת.
problem-too_many_tokens =
    { $max ->
        [one] יש לכם מפתח אחד, ואי אפשר יותר. בטלו קודם אחד.
        [two] יש לכם שני מפתחות, ואי אפשר יותר. בטלו קודם אחד.
       *[other] יש לכם { $max } מפתחות, ואי אפשר יותר. בטלו קודם אחד.
    }
problem-unknown_token = המפתח הזה כבר לא קיים.
problem-dead_link = תוקף הקישור פג, או שכבר השתמשו בו.

problem-operator_only = רק הנהלת האתר יכולה לעשות את זה.
problem-protected_operator = לחשבון { $name } יש הרשאת ניהול, ולכן אי אפשר לעשות את זה מהדף הזה.
problem-phones_fixed = זה נקבע כשהפעילו את Parlour.
problem-sign_up_fixed = זה נקבע כשהפעילו את Parlour.
problem-backup_failed = לא הצלחנו ליצור גיבוי. בדקו שיש מקום בדיסק.
problem-invalid_class_list-columns = לא ברור באילו עמודות נמצאים השמות. כתבו "שם" מעל העמודה הנכונה, או הדביקו רק אותה.
problem-invalid_class_list-empty = אין כאן שמות.
problem-invalid_class_list-long =
    { $max ->
        [one] אפשר להוסיף עד שם אחד בכל פעם.
        [two] אפשר להוסיף עד שני שמות בכל פעם.
       *[other] אפשר להוסיף עד { $max } שמות בכל פעם.
    }
problem-rude_name = השם הזה אסור כאן. אם זה השם האמיתי שלכם, פנו להנהלת האתר.
problem-name_held = השם שלכם כאן הוא { $name }. רק הנהלת האתר יכולה לשנות אותו.
problem-lobby_closed = בשרת הזה אין לובי. שלחו קישור או קוד חדר.

problem-no_mail = השרת הזה לא שולח מיילים. פנו להנהלת האתר.
problem-invalid_email = כתובת מייל נראית כך: ada@example.org
problem-needs_name_or_email = הקלידו את השם או את כתובת המייל שלכם.
problem-nothing_to_confirm = אין לכם כתובת מייל שמחכה לאישור.
problem-confirmation_sent = כל כתובת מקבלת מייל אישור אחד ביום. חפשו בדואר הזבל, או נסו שוב מחר.

problem-unknown_game = המשחק הזה לא קיים בשרת.
problem-seat_count-exact =
    { $needed ->
        [one] המשחק הזה מיועד לשחקן אחד.
        [two] המשחק הזה מיועד לשני שחקנים.
       *[other] המשחק הזה מיועד ל-{ $needed } שחקנים.
    }
problem-seat_count-range = מספר השחקנים או הקבוצות במשחק הזה הוא בין { $min } ל-{ $max }.
problem-seated_twice = אפשר לתפוס רק כיסא אחד.
problem-already_seated = { $name } כבר בשולחן הזה. הזמינו מישהו אחר.
problem-invalid_clock-both = בחרו זמן למהלך או שעון שחמט, לא את שניהם.
problem-invalid_clock-game = במשחק הזה אין שעון שחמט. בחרו זמן למהלך.
problem-invalid_clock-range = אי אפשר לכוון את השעון לזמן הזה. בחרו זמן אחר.
problem-forfeit_needs_board = תוכנות משחקות רק במשחקי הלוח.
problem-invalid_opening = אי אפשר להמשיך מהעמדה הזאת. נסו עמדה מוקדמת יותר.
problem-invalid_opening-game = את המשחק הזה תמיד משחקים מההתחלה.
problem-invalid_option = אי אפשר לשחק עם הבחירות האלה. בדקו אותן.
problem-invalid_option-range = בחרו מספר בין { $min } ל-{ $max }.
problem-invalid_option-range-rows = מספר השורות בלוח צריך להיות בין { $min } ל-{ $max }.
problem-invalid_option-range-cols = מספר העמודות בלוח צריך להיות בין { $min } ל-{ $max }.
problem-invalid_option-range-line = כדי לנצח צריך לפחות { $min } בשורה.
problem-invalid_option-range-rounds = מספר הסבבים במשחק צריך להיות בין { $min } ל-{ $max }.
problem-invalid_option-range-vowel_price = המחיר של תנועה צריך להיות בין { $min } ל-{ $max }.
problem-invalid_option-long_line = בלוח הזה יש מקום רק ל-{ $max } בשורה. בחרו פחות בשורה, או הגדילו את הלוח.
problem-invalid_option-wedge_count = מספר הפלחים בגלגל צריך להיות בין { $min } ל-{ $max }.
problem-invalid_option-wedge =
    { $max ->
        [one] פלח יכול להיות "פשיטת רגל", "הפסד תור" או עד נקודה אחת.
        [two] פלח יכול להיות "פשיטת רגל", "הפסד תור" או עד שתי נקודות.
       *[other] פלח יכול להיות "פשיטת רגל", "הפסד תור" או עד { $max } נקודות.
    }
problem-invalid_option-language = עוד אי אפשר לשחק בחידות בשפה הזאת.
problem-invalid_option-small_pack =
    { $needed ->
        [one] למשחק הזה צריך חידה אחת, ובחבילה יש רק { $count }. שחקו פחות סבבים, או הוסיפו חידות.
        [two] למשחק הזה צריך שתי חידות, ובחבילה יש רק { $count }. שחקו פחות סבבים, או הוסיפו חידות.
       *[other] למשחק הזה צריך { $needed } חידות, ובחבילה יש רק { $count }. שחקו פחות סבבים, או הוסיפו חידות.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [one] למשחק הזה צריך חידה אחת, ויש בו רק { $count }. שחקו פחות סבבים, או הוסיפו חידות.
        [two] למשחק הזה צריך שתי חידות, ויש בו רק { $count }. שחקו פחות סבבים, או הוסיפו חידות.
       *[other] למשחק הזה צריך { $needed } חידות, ויש בו רק { $count }. שחקו פחות סבבים, או הוסיפו חידות.
    }
problem-invalid_option-puzzle = אי אפשר לשחק באחת החידות.
problem-invalid_option-no_built_in_pack = באתר Parlour אין חידות בשפה הזאת. הוסיפו חידות משלכם.
problem-invalid_option-unknown_pack = החבילה לא כאן. בחרו אחרת.
problem-invalid_option-foreign_pack = החבילה הזאת לא שלכם. בחרו אחרת.
problem-invalid_option-pack_language = החבילה הזאת בשפה אחרת.
problem-too_many_matches =
    { $max ->
        [one] אתם באמצע משחק אחד, ואי אפשר יותר. סיימו קודם אחד.
        [two] אתם באמצע שני משחקים, ואי אפשר יותר. סיימו קודם אחד.
       *[other] אתם באמצע { $max } משחקים, ואי אפשר יותר. סיימו קודם אחד.
    }
problem-too_many_computer_matches =
    { $max ->
        [one] כבר הפעלתם משחק אחד בין מחשבים. חכו שאחד יסתיים, או בטלו אחד.
        [two] כבר הפעלתם שני משחקים בין מחשבים. חכו שאחד יסתיים, או בטלו אחד.
       *[other] כבר הפעלתם { $max } משחקים בין מחשבים. חכו שאחד יסתיים, או בטלו אחד.
    }
problem-too_many_invitations =
    { $max ->
        [one] כבר שלחתם לשחקן הזה הזמנה אחת בלי לקבל תשובה. חכו לתשובה, או בטלו הזמנה.
        [two] כבר שלחתם לשחקן הזה שתי הזמנות בלי לקבל תשובה. חכו לתשובה, או בטלו הזמנה.
       *[other] כבר שלחתם לשחקן הזה { $max } הזמנות בלי לקבל תשובה. חכו לתשובה, או בטלו הזמנה.
    }
problem-invitations_full = לשחקן הזה יש יותר מדי הזמנות. שלחו קישור במקום הזמנה.

problem-unknown_match = המשחק לא כאן. בדקו את הקישור.
problem-unknown_code = הקוד הזה לא בשימוש כרגע. בדקו את חמש האותיות, והקלידו אותן באנגלית.
problem-match_full = מישהו אחר תפס את הכיסא האחרון. אפשר לצפות.
problem-seat_taken = הכיסא הזה כבר לא פנוי.
problem-invalid_seat = הכיסא הזה כבר לא קיים. בחרו אחר.
problem-locked = החדר ננעל על ידי המנחה.
problem-removed = הוצאתם מהחדר על ידי המנחה.
problem-not_invited = אין לכם הזמנה למשחק הזה.
problem-no_seat = אתם רק צופים במשחק הזה.
problem-not_your_seat = הכיסא הזה של מישהו אחר.
problem-last_in_seat = אף אחד לא יישאר בכיסא שלכם. במקום זה אפשר להיכנע.
problem-players_only = רק מי שמשחקים יכולים לעשות את זה.
problem-joined_late = הצטרפתם באמצע המשחק, ולכן שאר הקבוצה מחליטה על זה.

problem-not_started = המשחק עוד לא התחיל.
problem-started = המשחק כבר התחיל.
problem-not_your_turn = זה לא התור שלכם.
problem-team_mates_turn = עכשיו התור של מישהו אחר בקבוצה.
problem-held = המשחק בהפסקה. חכו למנחה.
problem-stale_version = המשחק בדיוק התקדם. הסתכלו שוב.
problem-no_timer = אין שעון שרץ עכשיו.
problem-too_many_steps = המשחק נמשך כל כך הרבה זמן, שעכשיו אפשר רק לעשות מהלכים.
problem-match_over = המשחק הסתיים.
problem-match_over-cancelled = המשחק בוטל.
problem-not_over = המשחק עוד לא הסתיים.
problem-rated = אי אפשר להחזיר מהלך במשחק מדורג.
problem-not_a_board_game = אי אפשר להחזיר מהלך במשחק הזה.
problem-nothing_to_take_back = אין לכם מהלך להחזיר.
problem-offer_declined = התשובה היא לא. אפשר לבקש שוב אחרי המהלך הבא שלכם.
problem-no_hints = עצות מקבלים רק במשחקים שלכם נגד המחשב.
problem-nothing_to_hint = המחשב היה מחכה כאן.
problem-unknown_position = המחשב לא בדק את העמדה הזאת.
problem-position_in_play = העמדה הזאת היא ממשחק מדורג או ממשחק טורניר שעוד נמשך, ולכן המחשב עוד לא יכול לעזור בה.
problem-no_such_export = אי אפשר להוריד את המשחק הזה בצורה הזאת.
problem-review_pending = המחשב עוד עובר על המשחק. נסו שוב עוד מעט.
problem-withdrawn = משחק הגומלין בוטל.
problem-player_gone = אחד השחקנים במשחק הזה עזב לתמיד.
problem-pack_deleted = החידות האלה הגיעו מחבילה שנמחקה. התחילו משחק חדש עם חידות אחרות.
problem-private_pack = החידות לקוחות מחבילה פרטית, ולכן רק בעלי החבילה יכולים לבקש משחק גומלין.

problem-cell_taken = המשבצת הזאת תפוסה.
problem-column_full = העמודה הזאת מלאה.
problem-off_board = זה מחוץ ללוח.
problem-wrong_board = שחקו בלוח הקטן המואר.
problem-board_closed = הלוח הקטן הזה כבר נסגר.

problem-wrong_phase-waiting = המשחק עוד לא התחיל.
problem-wrong_phase-choosing = אי אפשר לעשות את זה עכשיו. עיצור בוחרים אחרי סיבוב.
problem-wrong_phase-calling = הגלגל נעצר. קודם בחרו עיצור.
problem-wrong_phase-giving_up = קודם כולם צריכים להחליט אם לוותר על החידה.
problem-wrong_phase-toss_up = זו חידת בזק. קודם לחצו על הזמזם.
problem-wrong_phase-buzzed = מישהו לחץ על הזמזם, וקודם מחכים לתשובה שלו.
problem-wrong_phase-final_letter = קודם בחרו אות.
problem-wrong_phase-final_solve = עכשיו הזמן לפתור או לדלג.
problem-wrong_phase-bonus_choosing = קודם צריך לבחור את האותיות לבונוס.
problem-wrong_phase-bonus_solving = עכשיו הזמן לפתור את חידת הבונוס.
problem-wrong_phase-round_over = הסבב הסתיים.
problem-wrong_phase-over = המשחק הסתיים.
problem-not_your_turn-buzzed = הקבוצה שלכם כבר לחצה על הזמזם.
problem-already_out = הכיסא הזה כבר מחוץ למשחק.
problem-already_offered = האחרים רוצים להמשיך לשחק. אפשר לבקש שוב בתור הבא.
problem-no_consonants_left = לא נשארו עיצורים, אז אין בשביל מה לסובב.
problem-no_vowels_left = לא נשארו תנועות לקנות.
problem-no_vowels_sold = בשפה הזאת לא קונים תנועות.
problem-cannot_pay = תנועה עולה { $price }, ויש לכם פחות מזה בסבב הזה.
problem-not_a_letter = האות הזאת לא שייכת לשפה של החידה.
problem-not_a_consonant = האות { $letter } היא תנועה. אחרי סיבוב בוחרים עיצור.
problem-not_a_consonant-bonus = כבר יש לכם תנועה. בחרו עיצור.
problem-not_a_vowel = האות { $letter } היא עיצור. כדי לבחור אותה, סובבו את הגלגל.
problem-not_a_vowel-bonus = כבר יש לכם עיצורים. בחרו תנועה.
problem-already_given = האות { $letter } כבר אצלכם. בחרו אחרת.
problem-empty_solve = קודם הקלידו את התשובה.
problem-solve_too_long = אין תשובה ארוכה כל כך.

problem-host_only = רק למנחה מותר לעשות את זה.
problem-first_host_only = רק מי שפתחו את החדר יכולים להסיר מנחה.
problem-first_host = מי שפתחו את החדר נשארים מנחים.
problem-malformed_action-blank_name = קודם הקלידו שם.
problem-malformed_action-long_name =
    { $max ->
        [one] שם יכול להכיל עד תו אחד.
        [two] שם יכול להכיל עד שני תווים.
       *[other] שם יכול להכיל עד { $max } תווים.
    }
problem-malformed_action-control_in_name = יש בשם תו נסתר. הקלידו אותו מחדש.
problem-malformed_action-score = הניקוד צריך להיות מספר שלם בין 0 ל-{ $max }.
problem-needs_player_or_seat = בחרו למי לשנות את השם.
problem-cannot_rename = אי אפשר לשנות את השם בכיסא הזה.
problem-not_seated = השחקן הזה כבר לא במשחק.
problem-invalid_seat_kind = אי אפשר להוסיף כיסא מהסוג הזה.
problem-seat_count-fixed = מספר השחקנים או הקבוצות במשחק הזה הוא בדיוק { $needed }.
problem-seat_count-limit = מספר השחקנים או הקבוצות במשחק הזה הוא בין { $min } ל-{ $max }.
problem-no_such_seat = הכיסא הזה מחוץ למשחק.
problem-nothing_to_undo = אין מה לבטל.
problem-no_spare = לא נשארה חידה להחלפה.
problem-no_points = בגלגל הזה אין נקודות שאפשר לזכות בהן.
problem-no_round_in_play = לא מתנהל עכשיו סבב, ולכן אפשר לשנות רק את הקופה.

problem-unknown_pack = החבילה לא כאן. אולי היא נמחקה.
problem-not_shared = החבילה כבר לא משותפת.
problem-pack_changed = החבילה בדיוק שונתה במקום אחר. נסו שוב.
problem-quota = אין מקום לעוד חידות שלכם. מחקו קודם חבילה.
problem-invalid_pack-name = תנו לחבילה שם שמספר התווים בו בין { $min } ל-{ $max }.
problem-invalid_pack-size = מספר החידות בחבילה צריך להיות בין { $min } ל-{ $max }.
problem-invalid_pack-next = החידה האחרונה היא מספר { $max }. התחילו בה או לפניה.
problem-unknown_language = עוד אי אפשר לשחק בחידות בשפה הזאת.
problem-invalid_puzzle-no_letters = בחידה { $number } אין אותיות בשפה של החבילה.
problem-invalid_puzzle-long_answer =
    { $max ->
        [one] בחידה { $number } התשובה ארוכה מאריח אחד.
        [two] בחידה { $number } התשובה ארוכה משני אריחים.
       *[other] בחידה { $number } התשובה ארוכה מ-{ $max } אריחים.
    }
problem-invalid_puzzle-long_category =
    { $max ->
        [one] בחידה { $number } הנושא ארוך מתו אחד.
        [two] בחידה { $number } הנושא ארוך משני תווים.
       *[other] בחידה { $number } הנושא ארוך מ-{ $max } תווים.
    }
problem-invalid_puzzle-long_clue =
    { $max ->
        [one] בחידה { $number } הרמז ארוך מתו אחד.
        [two] בחידה { $number } הרמז ארוך משני תווים.
       *[other] בחידה { $number } הרמז ארוך מ-{ $max } תווים.
    }
problem-invalid_puzzle-control = בחידה { $number } יש תו נסתר. הקלידו אותה מחדש.
problem-unplayable-no_letters = אין בתשובה אותיות בשפה של החבילה.
problem-unplayable-long_answer =
    { $max ->
        [one] התשובה ארוכה מדי. בלוח יש מקום לאריח אחד.
        [two] התשובה ארוכה מדי. בלוח יש מקום לשני אריחים.
       *[other] התשובה ארוכה מדי. בלוח יש מקום ל-{ $max } אריחים.
    }
problem-unplayable-long_category =
    { $max ->
        [one] נושא יכול להכיל עד תו אחד.
        [two] נושא יכול להכיל עד שני תווים.
       *[other] נושא יכול להכיל עד { $max } תווים.
    }
problem-unplayable-long_clue =
    { $max ->
        [one] רמז יכול להכיל עד תו אחד.
        [two] רמז יכול להכיל עד שני תווים.
       *[other] רמז יכול להכיל עד { $max } תווים.
    }
problem-unplayable-control = יש כאן תו נסתר. הקלידו מחדש.

problem-file_too_large = הקובץ גדול מדי. פצלו אותו לחלקים.
problem-file_too_large-puzzles =
    { $max ->
        [one] חבילה יכולה להכיל עד חידה אחת. פצלו את הרשימה לחלקים.
        [two] חבילה יכולה להכיל עד שתי חידות. פצלו את הרשימה לחלקים.
       *[other] חבילה יכולה להכיל עד { $max } חידות. פצלו את הרשימה לחלקים.
    }
problem-file_too_large-cells = יש בקובץ יותר מדי תוכן. העתיקו רק את החידות והדביקו אותן.
problem-file_too_large-depth = הקובץ לא נראה כמו רשימת חידות.
problem-unsupported_file = אי אפשר לקרוא קובץ מהסוג הזה. השתמשו בגיליון אלקטרוני, במסמך Word או בקובץ טקסט, או הדביקו את הרשימה.
problem-unsupported_file-pdf = אי אפשר לקרוא קובץ PDF. העתיקו ממנו את הרשימה והדביקו אותה כאן.
problem-unsupported_file-word = זה מסמך Word מהסוג הישן. שמרו אותו בתור docx, או העתיקו את הרשימה והדביקו אותה כאן.
problem-unsupported_file-markup = אי אפשר לקרוא דף אינטרנט או ציור. העתיקו ממנו את הרשימה והדביקו אותה כאן.
problem-unsupported_file-program = אין בתוכנה הזאת רשימת מילים. הדביקו רק את הרשימה.
problem-unsupported_file-picture = אי אפשר לקרוא תמונה. השתמשו בגיליון אלקטרוני או בקובץ טקסט, או הקלידו את הרשימה.
problem-damaged_file-workbook = הקובץ פגום או מוגן בסיסמה. שמרו אותו שוב בלי סיסמה, או הדביקו את הרשימה.
problem-damaged_file-json = הקובץ פגום או לא שלם. נסו להדביק רק את הרשימה.
problem-unplayable_script =
    { $script ->
        [Chinese] התשובות בכתב סיני, ובאתר Parlour אי אפשר לשחק בו אות אחר אות.
        [Japanese] התשובות בכתב יפני, ובאתר Parlour אי אפשר לשחק בו אות אחר אות.
        [Korean] התשובות בכתב קוריאני, ובאתר Parlour אי אפשר לשחק בו אות אחר אות.
        [Thai] התשובות בכתב תאילנדי, ובאתר Parlour אי אפשר לשחק בו אות אחר אות.
        [Devanagari] התשובות בכתב דוונאגרי, ובאתר Parlour אי אפשר לשחק בו אות אחר אות.
       *[other] התשובות בכתב שבאתר Parlour אי אפשר לשחק בו אות אחר אות.
    }
problem-damaged_file-syntax = יש בקובץ טעות ליד שורה { $line }. תקנו אותה, או הדביקו רק את הרשימה.
problem-invalid_hint = אי אפשר לקרוא את הקובץ עם הבחירה הזאת. נסו אחרת.
problem-invalid_hint-column = אין בקובץ עמודה כזאת. בחרו אחרת.

problem-already_called = כבר בחרתם את האות { $letter }. זה לא עלה כלום.
problem-wrong_phase-puzzle_open = קודם פתרו את החידה או דלגו עליה.
problem-wrong_phase-puzzle_over = החידה הסתיימה.
problem-no_opponent = אין עם מי לעשות תיקו.

problem-unknown_quiz = החידון כבר לא קיים. הוא נמחק, או שפג תוקפו.
problem-part_of_quiz = אי אפשר לעשות את זה בחידון.
problem-socket_only_sends = זה לא הצליח. רעננו את הדף ונסו שוב.
problem-invalid_quiz-name =
    { $max ->
        [one] תנו לחידון שם של עד תו אחד.
        [two] תנו לחידון שם של עד שני תווים.
       *[other] תנו לחידון שם של עד { $max } תווים.
    }
problem-invalid_quiz-source = בחרו חבילה, או הדביקו רשימה.
problem-invalid_quiz-size =
    { $max ->
        [one] חידון יכול להכיל עד חידה אחת. בחרו כמה לתת.
        [two] חידון יכול להכיל עד שתי חידות. בחרו כמה לתת.
       *[other] חידון יכול להכיל עד { $max } חידות. בחרו כמה לתת.
    }
problem-invalid_quiz-range = כתבו מספר בין { $min } ל-{ $max }.
problem-invalid_quiz-language = החבילה הזאת בשפה אחרת.
problem-invalid_quiz-own_pace = זה מתאים רק לחידון שכל אחד פותר בקצב שלו.
problem-invalid_quiz-host_pace = זה מתאים רק לחידון חי.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [one] בחרו מועד סגירה בתוך יום אחד.
        [two] בחרו מועד סגירה בתוך יומיים.
       *[other] בחרו מועד סגירה בתוך { $days } ימים.
    }
problem-invalid_quiz-long_list =
    { $max ->
        [one] הרשימה יכולה להכיל עד שם אחד.
        [two] הרשימה יכולה להכיל עד שני שמות.
       *[other] הרשימה יכולה להכיל עד { $max } שמות.
    }
problem-invalid_quiz-listed_twice = השם { $name } מופיע ברשימה פעמיים. הבדילו ביניהם, למשל באות משם המשפחה.
problem-empty_pack = אין חידות לתת. בחידון צריכה להיות לפחות אחת.
problem-past_closing_time = מועד הסגירה הזה כבר עבר. בחרו מועד מאוחר יותר.
problem-too_many_quizzes =
    { $max ->
        [one] יש לכם חידון אחד. מחקו קודם אחד.
        [two] יש לכם שני חידונים. מחקו קודם אחד.
       *[other] יש לכם { $max } חידונים. מחקו קודם אחד.
    }
problem-quiz_closed = החידון נסגר.
problem-quiz_full =
    { $max ->
        [one] החידון מלא: יש בו משתתף אחד.
        [two] החידון מלא: יש בו שני משתתפים.
       *[other] החידון מלא: יש בו { $max } משתתפים.
    }
problem-name_taken-quiz = השם { $name } כבר תפוס בחידון. אם אלה אתם, בקשו קוד מהמנחה.
problem-name_not_listed = השם { $name } לא ברשימה של החידון. בחרו את השם שלכם מתוכה.
problem-wrong_move_code = הקוד הזה לא עובד. בדקו אותו, או בקשו מהמנחה קוד חדש.
problem-already_in_quiz = המכשיר הזה כבר בחידון, בשם { $name }. פנו למנחה.
problem-no_daily = אין חידה יומית בשפה הזאת. בחרו שפה אחרת.
problem-unknown_participant = המשתתף הזה כבר לא בחידון.
problem-no_attempt = הניסיון של { $name } עוד לא התחיל.
problem-has_attempt = הניסיון של { $name } כבר התחיל. הסירו אותו קודם.
problem-no_list = לחידון הזה אין רשימת כיתה, ולכן המשתתפים מקלידים את שמם בעצמם.
problem-not_started-quiz = החידון עוד לא התחיל.
problem-early_practice = תוכלו לתרגל אחרי שתסיימו את החידון.
problem-nothing_to_practise = לא פספסתם כלום, אז אין מה לתרגל.

problem-unknown_tournament = אין טורניר כזה.
problem-part_of_tournament = אי אפשר לעשות את זה בטורניר.
problem-invalid_tournament-name =
    { $max ->
        [one] תנו לטורניר שם של עד תו אחד.
        [two] תנו לטורניר שם של עד שני תווים.
       *[other] תנו לטורניר שם של עד { $max } תווים.
    }
problem-invalid_tournament-game = בחרו משחק לוח לשניים.
problem-invalid_tournament-range = כתבו מספר בין { $min } ל-{ $max }.
problem-invalid_tournament-rounds = רק בטורניר שווייצרי בוחרים את מספר הסבבים.
problem-invalid_tournament-openings = ללוח הזה אין פתיחות מאוזנות. שחקו בלי פתיחות אקראיות.
problem-too_many_tournaments =
    { $max ->
        [one] אתם כבר מנחים טורניר אחד. סיימו קודם אחד.
        [two] אתם כבר מנחים שני טורנירים. סיימו קודם אחד.
       *[other] אתם כבר מנחים { $max } טורנירים. סיימו קודם אחד.
    }
problem-tournament_over = הטורניר הסתיים.
problem-tournament_full =
    { $max ->
        [one] הטורניר מלא: יש בו שחקן אחד.
        [two] הטורניר מלא: יש בו שני שחקנים.
       *[other] הטורניר מלא: יש בו { $max } שחקנים.
    }
problem-too_many_waiting = יותר מדי אנשים מחכים להצטרף. פנו למנחה.
problem-bracket_closed = בטורניר הנוקאאוט הזה לא נשאר מקום למאחרים.
problem-removed-tournament = הוצאתם מהטורניר על ידי המנחה.
problem-not_entered = אתם לא בטורניר הזה.
problem-unknown_entrant = השחקן הזה כבר לא בטורניר.
problem-name_taken-tournament = השם { $name } כבר תפוס בטורניר.
problem-entrant_out = { $name } כרגע מחוץ לטורניר.
problem-too_few_entrants =
    { $min ->
        [one] צריך לפחות שחקן אחד.
        [two] צריך לפחות שני שחקנים.
       *[other] צריך לפחות { $min } שחקנים.
    }
problem-not_started-tournament = הטורניר עוד לא התחיל.
problem-started-tournament = הטורניר כבר התחיל.
problem-tournament_paused = הטורניר בהפסקה.
problem-round_unfinished = סבב { $round } עוד נמשך.
problem-too_many_sit_out = יותר מדי שחקנים יושבים בצד, ואי אפשר לשבץ סבב. החזירו מישהו למשחק.
problem-no_sitting_out = בנוקאאוט אי אפשר לשבת בצד.
problem-unknown_board = ללוח הזה אי אפשר לקבוע תוצאה.
problem-nothing_to_forfeit = אין כרגע משחק פעיל של { $name }.
problem-invalid_points = סכום הנקודות צריך להיות { $total }, בשלמים ובחצאים.
problem-forfeit_with_points = מי שלא הגיעו לא מקבלים נקודות.
problem-needs_winner = הטורניר כבר התקדם, ולכן חייבת להיות הכרעה במפגש הזה.
problem-bracket_moved_on = כבר יש תוצאה של { $name } בסבב מאוחר יותר, ולכן אי אפשר לשנות מי ניצח.
problem-too_many_corrections =
    { $max ->
        [one] אפשר לתקן תוצאה פעם אחת לכל היותר.
        [two] אפשר לתקן תוצאה פעמיים לכל היותר.
       *[other] אפשר לתקן תוצאה { $max } פעמים לכל היותר.
    }
