game-wheel = מסובבים, בוחרים אותיות ופותרים את החידה.
wheel-sample = מ_ל ט_ב
rules-wheel-toss_up = בחידת בזק האריחים מתהפכים מעצמם. יודעים את התשובה? לחצו על הזמזם, ואז ענו.
rules-wheel-spin = סובבו את הגלגל ובחרו עיצור. על כל אריח שמתהפך תקבלו את הנקודות שבפלח, והתור יישאר שלכם.
rules-wheel-spin-letters = סובבו את הגלגל ובחרו אות. על כל אריח שמתהפך תקבלו את הנקודות שבפלח, והתור יישאר שלכם.
rules-wheel-vowel = תנועה עולה { $price } מהנקודות שלכם בסבב הזה.
rules-wheel-miss = אות שלא נמצאת בחידה, או שכבר נבחרה, מסיימת את התור. כך גם תשובה שגויה.
rules-wheel-bankrupt = פשיטת רגל מוחקת את הנקודות שלכם בסבב הזה, אבל אף פעם לא נוגעת בקופה.
rules-wheel-solve = פתרו את החידה, והנקודות ייכנסו לקופה שלכם. הקופה הגדולה ביותר מנצחת.
rules-wheel-bonus = בסבב הבונוס, מי שבמקום הראשון בוחרים כמה אותיות, ואז מנחשים עד שהזמן נגמר.
wheel-pack = חידות
wheel-packs-mine = החבילות שלי
wheel-packs-server = בשרת הזה
wheel-packs-built_in = מוכנות מראש
wheel-import = להביא חידות משלכם
wheel-shuffled = בערבוב
wheel-rounds = סבבים
wheel-rounds-limited =
    { $count ->
        [one] החידות בחבילה מספיקות לסבב אחד.
        [two] החידות בחבילה מספיקות לשני סבבים.
       *[other] החידות בחבילה מספיקות ל-{ $count } סבבים.
    }
wheel-show_used = להציג את האותיות שכבר נבחרו
wheel-party = חוקי מסיבה: חידת בזק בהתחלה, סבב בונוס בסוף
wheel-with_toss_up = לפתוח בחידת בזק
wheel-with_bonus = לסיים בסבב בונוס
wheel-segment-toss_up = חידת בזק
wheel-segment-tie_break = שובר שוויון
wheel-segment-bonus = סבב הבונוס
wheel-segment-round = סבב { $round } מתוך { $rounds }
wheel-board = חידה: { $words }
wheel-board-empty = החידה עוד לא על הלוח
wheel-blank = ריק
wheel-bankrupt = פשיטת רגל
wheel-lose_turn = הפסד תור
wheel-bank = בקופה { $points }
wheel-out = כניעה
wheel-taken_out = מחוץ למשחק
wheel-banked = סה״כ
wheel-is_locked_out = מחוץ לחידה
wheel-given = במתנה: { $letters }
wheel-picks = נבחרו: { $letters }
wheel-final_value = כל עיצור שווה { $points }.
wheel-final_value-letters = כל אות שווה { $points }.
wheel-used = כבר היו: { $letters }

wheel-do-spin = לסובב
wheel-do-buy = לקנות תנועה ({ $price })
wheel-do-free = תנועה בחינם
wheel-do-solve = לפתור
wheel-do-buzz = זמזם!
wheel-do-buzz_for = זמזם עבור { $name }
wheel-do-pass = לדלג
wheel-do-continue-round = הסבב הבא
wheel-do-continue-tie_break = אל שובר השוויון
wheel-do-continue-bonus = אל סבב הבונוס
wheel-do-continue-null = הצגת המנצחים
wheel-do-give_up = לוותר
wheel-do-give_up-ask = לוותר על החידה? אם האחרים יסכימו, הנקודות שנצברו בה עד עכשיו לא ייכנסו לשום קופה.
wheel-do-agree = כן, לוותר
wheel-do-play_on = לא, להמשיך
wheel-do-back = חזרה
wheel-consonants = עיצורים
wheel-consonants-letters = אותיות
wheel-letters = אותיות
wheel-vowels = תנועות
wheel-answer = התשובה שלכם
wheel-answer-kept = אי אפשר לענות כרגע. מה שתקלידו יישמר.
wheel-submit = זו התשובה שלי

wheel-prompt-spin-buy-solve = תורכם: סובבו, קנו תנועה או פתרו
wheel-prompt-spin-buy-solve-named = התור של { $name }: סובבו, קנו תנועה או פתרו
wheel-prompt-spin-solve = תורכם: סובבו או פתרו
wheel-prompt-spin-solve-named = התור של { $name }: סובבו או פתרו
wheel-prompt-buy-solve = תורכם: קנו תנועה או פתרו
wheel-prompt-buy-solve-named = התור של { $name }: קנו תנועה או פתרו
wheel-prompt-solve = תורכם: פתרו
wheel-prompt-solve-named = התור של { $name }: פתרו
wheel-prompt-calling = תורכם: בחרו עיצור בשווי { $points }
wheel-prompt-calling-named = התור של { $name }: בחרו עיצור בשווי { $points }
wheel-prompt-calling-letters = תורכם: בחרו אות בשווי { $points }
wheel-prompt-calling-letters-named = התור של { $name }: בחרו אות בשווי { $points }
wheel-prompt-giving_up = תורכם: לוותר על החידה?
wheel-prompt-giving_up-named = התור של { $name }: לוותר על החידה?
wheel-prompt-buzzed = תורכם: מה התשובה?
wheel-prompt-buzzed-named = התור של { $name }: מה התשובה?
wheel-prompt-final_letter = תורכם: בחרו אות כלשהי
wheel-prompt-final_letter-named = התור של { $name }: בחרו אות כלשהי
wheel-prompt-final_solve = תורכם: פתרו או דלגו
wheel-prompt-final_solve-named = התור של { $name }: פתרו או דלגו
wheel-prompt-bonus_choosing =
    { $count ->
        [1] תורכם: בחרו עוד עיצור אחד
        [two] תורכם: בחרו שני עיצורים
       *[other] תורכם: בחרו { $count } עיצורים
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] התור של { $name }: בחרו עוד עיצור אחד
        [two] התור של { $name }: בחרו שני עיצורים
       *[other] התור של { $name }: בחרו { $count } עיצורים
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] תורכם: בחרו עוד אות אחת
        [two] תורכם: בחרו שתי אותיות
       *[other] תורכם: בחרו { $count } אותיות
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] התור של { $name }: בחרו עוד אות אחת
        [two] התור של { $name }: בחרו שתי אותיות
       *[other] התור של { $name }: בחרו { $count } אותיות
    }
wheel-prompt-bonus_vowel = תורכם: בחרו תנועה
wheel-prompt-bonus_vowel-named = התור של { $name }: בחרו תנועה
wheel-prompt-bonus_solving = תורכם: המשיכו לנסות!
wheel-prompt-bonus_solving-named = התור של { $name }: המשיכו לנסות!
wheel-over-round = סבב { $round } הסתיים
wheel-over-toss_up = חידת הבזק הסתיימה
wheel-over-tie_break = שובר השוויון הסתיים
wheel-over-bonus = סבב הבונוס הסתיים
wheel-now-toss_up = יודעים? לחצו על הזמזם!
wheel-now-out = אתם מחוץ למשחק. אפשר לצפות.
wheel-now-locked_out = בחידה הזאת אתם בחוץ
wheel-now-buzzed = הלחיצה הראשונה: { $name }
wheel-now-bonus_choosing = בחירת האותיות בידי { $name }
wheel-now-bonus_solving = { $name } נגד השעון

wheel-round_began = סבב { $round }. התור הראשון הוא של { $name }.
wheel-spun = הסיבוב של { $name }: { $wedge }.
wheel-called =
    { $count ->
        [one] { $name }: האות { $letter } מופיעה פעם אחת, בשווי { $points }.
        [two] { $name }: האות { $letter } מופיעה פעמיים, בשווי { $points }.
       *[other] { $name }: האות { $letter } מופיעה { $count } פעמים, בשווי { $points }.
    }
wheel-called-none = { $name }: האות { $letter } לא נמצאת.
wheel-called-repeat = { $name }: האות { $letter } כבר נבחרה.
wheel-bought =
    { $count ->
        [one] { $name }: קניית האות { $letter }. היא מופיעה פעם אחת.
        [two] { $name }: קניית האות { $letter }. היא מופיעה פעמיים.
       *[other] { $name }: קניית האות { $letter }. היא מופיעה { $count } פעמים.
    }
wheel-bought-none = { $name }: קניית האות { $letter }. היא לא נמצאת.
wheel-bought-repeat = { $name }: קניית האות { $letter }, שכבר נבחרה.
wheel-went_bankrupt = זה עולה { $lost }.
wheel-no_vowels_left = לא נשארו תנועות.
wheel-no_consonants_left = לא נשארו עיצורים.
wheel-no_consonants_left-letters = לא נשארו אותיות.
wheel-wrong_solve = תשובה שגויה של { $name }.
wheel-timed_out = נגמר הזמן של { $name }.
wheel-solved = פתרון נכון של { $name }, ועוד { $points } לקופה: { $answer }
wheel-give_up_offered = הצעה מאת { $name }: לוותר על החידה.
wheel-give_up_agreed = { $name } בעד.
wheel-give_up_declined = { $name } בעד להמשיך לשחק.
wheel-toss_up_began = חידת בזק. האריחים מתהפכים בזה אחר זה.
wheel-buzzed = לחיצה של { $name } על הזמזם.
wheel-locked_out = { $name } מחוץ לחידה הזאת.
wheel-final_spin = הסיבוב האחרון: { $points }.
wheel-bonus_began = { $name } בסבב הבונוס.
wheel-picked = הבחירה של { $name }: { $letter }.
wheel-picks_shown =
    { $count ->
        [one] האותיות שנבחרו חושפות אריח אחד.
        [two] האותיות שנבחרו חושפות שני אריחים.
       *[other] האותיות שנבחרו חושפות { $count } אריחים.
    }
wheel-picks_shown-none = האותיות שנבחרו לא חושפות אף אריח.
wheel-turn_skipped = מדלגים על התור של { $name }.
wheel-puzzle_replaced = הנה חידה אחרת.
wheel-round_scores_cleared = הנקודות של הסבב הזה מתאפסות.
wheel-score_set = הנקודות של { $name } תוקנו על ידי המנחה.
wheel-undone = הצעד האחרון בוטל על ידי המנחה.
wheel-given_up = התשובה הייתה: { $answer }
