watch-round = סבב { $round }
watch-round-short = ס{ $round }
watch-round-quarter = רבע הגמר
watch-round-semi = חצי הגמר
watch-round-final = הגמר
watch-place = { $round }, לוח { $board }
watch-pairings = מי נגד מי
watch-board = לוח { $board }
watch-board-playing = במשחק
watch-board-real_board = על לוח אמיתי
watch-board-stopped = לא הסתיים
watch-bye-swiss = עם פטור ממשחק
watch-bye-knockout = עם פטור ממשחק
watch-bye-round_robin = במנוחה
watch-match_of = משחק { $number } מתוך { $length }
watch-forfeited-illegal_move = הפסד טכני: מהלך לא חוקי
watch-forfeited-crashed = הפסד טכני: קריסה
watch-forfeited-timeout = הפסד טכני: חריגה מהזמן
watch-forfeit =
    { $count ->
        [1] תוצאה טכנית
       *[other] אף צד לא שיחק
    }
watch-extra = משחקים נוספים אחרי שוויון
watch-by_lot = הוכרע בהגרלה
watch-corrected = תוקן
watch-entered = הוזן על ידי המנחה
watch-winner = (ניצחון)

watch-way-live = צפייה
watch-way-replay = שחזור
watch-way-matches = משחקים
watch-way-label = { $way }: לוח { $board }
watch-loading = מחפשים את המשחקים…
watch-match = משחק { $number }
watch-match-extra = משחק נוסף { $number }
watch-matches-hint = בחרו משחק כדי לצפות בו. הנקודות של { $name } מופיעות ראשונות.

watch-column-place = מקום
watch-column-name = שם
watch-column-points = נקודות
watch-column-record = ניצחון, תיקו, הפסד
watch-column-reach = עד לאן
watch-reach-in = עוד בפנים
watch-reach-out =
    { $stage ->
        [final] הפסד בגמר
        [semi] הפסד בחצי הגמר
        [quarter] הפסד ברבע הגמר
       *[other] הפסד בסבב { $round }
    }
watch-reach-champion = אליפות
watch-reach-unbeaten = בפנים עד הסוף
watch-record-wins =
    { $count ->
        [one] ניצחון אחד
        [two] שני ניצחונות
       *[other] { $count } ניצחונות
    }
watch-record-draws =
    { $count ->
        [one] תיקו אחד
        [two] שתי תוצאות תיקו
       *[other] { $count } תוצאות תיקו
    }
watch-record-losses =
    { $count ->
        [one] הפסד אחד
        [two] שני הפסדים
       *[other] { $count } הפסדים
    }
watch-record-byes =
    { $count ->
        [one] פטור אחד
        [two] שני פטורים
       *[other] { $count } פטורים
    }
watch-kind-computer = רמה { $level }
watch-kind-real_board = לוח אמיתי
watch-sits_out = בצד בסבב הבא
watch-ties =
    { $count ->
        [1] שובר שוויון: { $first }
        [2] שוברי שוויון: { $first }, ואז { $second }
       *[other] שוברי שוויון: { $first }, אחר כך { $second }, ואז { $third }
    }
watch-tie-own = שלכם: { $value }.
tie-buchholz_cut_1-means = { $term }: הנקודות של כל היריבים שלכם, פחות סבב אחד: סבב שהחמצתם, ואם אין כזה, הנמוך ביותר.
tie-buchholz-means = { $term }: הנקודות של כל היריבים שלכם.
tie-sonneborn_berger-means = { $term }: הנקודות של כל יריב, כפול הנקודות שהשגתם מולו.
tie-direct-means = { $term }: הנקודות שהשגתם מול מי שבשוויון איתכם, אחרי שכולכם נפגשתם.
watch-counting = איך נקבעים המקומות
watch-counting-swiss-1 = ניצחון (+) שווה נקודה, תיקו (=) שווה ½, והפסד (−) שווה 0. כשהנקודות שוות, אלה מכריעים לפי הסדר, ואם גם בהם יש שוויון, חולקים את המקום.
watch-counting-swiss-2 = פטור ממשחק שווה ניצחון. מי שלא מגיעים מפסידים הפסד טכני, והיריבים שלהם מנצחים. מי שמחמיצים שני סבבים יוצאים מהטורניר. על סבב בצד לא מקבלים נקודות.
watch-counting-swiss-3 = בשוברי השוויון, סבב שלא שיחקתם בו נחשב כמשחק מול יריב עם אותן נקודות כמו שלכם, וסבבים שיריב החמיץ בסוף הטורניר נחשבים לו כתיקו.
watch-counting-round_robin-1 = ניצחון (+) שווה נקודה, תיקו (=) שווה ½, והפסד (−) שווה 0. כשהנקודות שוות, אלה מכריעים לפי הסדר, ואם גם בהם יש שוויון, חולקים את המקום.
watch-counting-round_robin-2 = כשמספר השחקנים אי-זוגי, כל אחד נח סבב אחד, בלי נקודות. מי שלא מגיעים מפסידים הפסד טכני, וזה נחשב כאילו המשחק התקיים. מי שמחמיצים שני סבבים יוצאים מהטורניר.
watch-counting-knockout-1 = ככל שמגיעים רחוק יותר, המקום גבוה יותר, בלי קשר לניקוד. מי שמודחים באותו סבב חולקים את אותו מקום.
watch-counting-knockout-2 = במפגש שנגמר בשוויון משחקים עוד שני משחקים, ואחר כך מכריעים בהגרלה. פטור ממשחק מעלה לסבב הבא, בלי נקודות. מי שלא מגיעים מפסידים הפסד טכני.

watch-title = תוצאות: { $name }
watch-back = חזרה לטורניר
watch-own-page = חזרה לדף שלכם
watch-own-match = המשחק שלכם התחיל
watch-results = כל התוצאות
watch-print = הדפסה
watch-csv-standings = טבלה (CSV)
watch-csv-pairings = מפגשים (CSV)
watch-unstarted = התוצאות יופיעו כאן כשהסבב הראשון יתחיל.
watch-bracket = עץ המשחקים
watch-cell = סבב { $round }, { $name } נגד { $other }
watch-cell-alone = סבב { $round }, { $name }
watch-cell-missed = סבב { $round }, { $name }, אין משחק
watch-mark-bye = פטור
watch-mark-forfeit = ט
watch-key-swiss = בכל סבב מופיעים המספר של היריב והנקודות שהושגו מולו.
watch-key-round_robin = בכל שורה מופיעות הנקודות שהושגו מול כל יריב, לפי המספר שלו.
watch-key-knockout = לחיצה על מפגש מובילה לשחזורים שלו.
watch-key-1 = לחיצה על תוצאה מובילה לשחזור שלה.
watch-key-2 = × הצד הפותח, ○ הצד השני, ט תוצאה טכנית, * תוקן, … עדיין משחקים, – לא התקיים.
watch-corrections = תיקונים
watch-correction = { $name } נגד { $other }: התוצאה { $from } תוקנה על ידי המנחה, ועכשיו היא { $to }.

watch-wall = הלוחות של הסבב
watch-lead-none = מי יעלה לראש הטבלה?
watch-level =
    { $score ->
        [0.5] ועוד { $count } עם חצי נקודה
        [one] ועוד { $count } עם נקודה אחת
        [two] ועוד { $count } עם שתי נקודות
       *[other] ועוד { $count } עם { $points } נקודות
    }
watch-section = חלק { $section } מתוך { $sections }
watch-next = בהמשך: { $round }
watch-in_play =
    { $count ->
        [1] עדיין משחקים בלוח אחד.
        [two] עדיין משחקים בשני לוחות מתוך { $all }.
       *[other] עדיין משחקים ב-{ $count } לוחות מתוך { $all }.
    }
watch-in_play-all = משחקים בכל הלוחות ({ $count }).
watch-in_play-both = משחקים בשני הלוחות.
watch-rests-swiss = עם פטור ממשחק: { $names }.
watch-rests-round_robin =
    { $count ->
        [1] במנוחה בסבב הזה: { $names }.
       *[other] במנוחה בסבב הזה: { $names }.
    }
watch-rests-knockout =
    { $count ->
        [1] עם פטור ממשחק: { $names }.
       *[other] עם פטור ממשחק: { $names }.
    }
watch-rests-many =
    { $count ->
        [one] לשחקן אחד יש פטור ממשחק.
        [two] לשני שחקנים יש פטור ממשחק.
       *[other] ל-{ $count } שחקנים יש פטור ממשחק.
    }
watch-lot-news = המפגש של { $name } נגד { $other } נגמר בשוויון, וההגרלה הכריעה לטובת { $name }.
watch-lot-many =
    { $count ->
        [one] מפגש אחד נגמר בשוויון והוכרע בהגרלה.
        [two] שני מפגשים נגמרו בשוויון והוכרעו בהגרלה.
       *[other] { $count } מפגשים נגמרו בשוויון והוכרעו בהגרלה.
    }
watch-crowded =
    { $count ->
        [one] ועוד שחקן אחד במקום { $place }.
        [two] ועוד שני שחקנים במקום { $place }.
       *[other] ועוד { $count } שחקנים במקום { $place }.
    }
watch-by_tie_break = בין שחקנים עם אותן נקודות הכריעו שוברי השוויון.
watch-no_results = הטורניר הסתיים לפני שמישהו צבר נקודות
