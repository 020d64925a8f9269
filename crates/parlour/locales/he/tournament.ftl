tournament-loading = מחפשים את הטורניר…
tournament-gone = הטורניר כבר לא קיים
tournament-gone-text = אולי הקישור נקטע, ואולי פג התוקף של הטורניר.
tournament-round = סבב { $round } מתוך { $rounds }
tournament-paused = הפסקה
tournament-last_round = זה הסבב האחרון
tournament-standings = הטבלה
tournament-cross_table = טבלת מפגשים
tournament-ending-completed = כל הסבבים הסתיימו.
tournament-ending-no_pairing = הטורניר הסתיים מוקדם, כי אי אפשר היה לשבץ עוד סבב בלי ששני שחקנים ייפגשו שוב.
tournament-ending-too_few = הטורניר הסתיים מוקדם, כי נשארו פחות משני שחקנים.
tournament-ending-host = הטורניר הסתיים מוקדם, בהחלטת המנחה.
tournament-ending-operator = הנהלת האתר סיימה את הטורניר מוקדם.
tournament-ending-idle = הטורניר הסתיים כי הרבה זמן לא קרה בו כלום.
tournament-entrant-waiting = מחכה להיכנס
tournament-entrant-left = פרישה
tournament-entrant-absent = בחוץ: היעדרות משני סבבים
tournament-entrant-removed = בחוץ: החלטת המנחה

entrant-about-round_robin = כולם משחקים נגד כולם.
entrant-about-swiss = כולם משחקים בכל סבב, מול יריב עם ניקוד דומה. אף אחד לא מודח.
entrant-about-knockout = מי שמנצח במפגש עולה הלאה, עד שנשאר רק אחד.
entrant-join-ask = בקשה להצטרף
entrant-join-again = להצטרף שוב
entrant-join-back = בקשה לחזור
entrant-join-late = הטורניר התחיל, אבל עוד אפשר להצטרף.
entrant-join-late-next = הטורניר התחיל, אבל עוד אפשר להצטרף. תשחקו מהסבב הבא.
entrant-join-locked = עכשיו מצטרפים רק באישור המנחה. בינתיים אפשר לצפות.
entrant-join-host = אתם המנחים, וגם אתם יכולים לשחק.
entrant-no_room = הטורניר מלא, וכבר אי אפשר להצטרף.
entrant-no_room-knockout = הנוקאאוט התחיל ולא נשאר בו מקום, ולכן כבר אי אפשר להצטרף.
entrant-namesake = השם { $wanted } כבר תפוס כאן, ולכן השם שלכם הוא { $name }. אם אתם { $wanted } ורק החלפתם מכשיר, ספרו למנחה, כדי שלא יחכו למכשיר הקודם.
entrant-watching = אתם צופים
entrant-rename = שינוי השם שלי
entrant-here =
    { $count ->
        [one] יש כאן שחקן אחד
        [two] יש כאן שני שחקנים
       *[other] יש כאן { $count } שחקנים
    }
entrant-bracket = אל עץ המשחקים
entrant-screen = המסך הגדול
entrant-place =
    { $score ->
        [0.5] אתם במקום { $place } מתוך { $count }, עם חצי נקודה.
        [one] אתם במקום { $place } מתוך { $count }, עם נקודה אחת.
        [two] אתם במקום { $place } מתוך { $count }, עם שתי נקודות.
       *[other] אתם במקום { $place } מתוך { $count }, עם { $points } נקודות.
    }
entrant-place-shared =
    { $score ->
        [0.5] אתם חולקים את מקום { $place } מתוך { $count }, עם חצי נקודה.
        [one] אתם חולקים את מקום { $place } מתוך { $count }, עם נקודה אחת.
        [two] אתם חולקים את מקום { $place } מתוך { $count }, עם שתי נקודות.
       *[other] אתם חולקים את מקום { $place } מתוך { $count }, עם { $points } נקודות.
    }
entrant-finished = סיימתם במקום { $place } מתוך { $count }
entrant-finished-shared = סיימתם במקום { $place } (משותף) מתוך { $count }
entrant-champion = ניצחתם בטורניר!
entrant-scored =
    { $score ->
        [0.5] צברתם חצי נקודה.
        [one] צברתם נקודה אחת.
        [two] צברתם שתי נקודות.
       *[other] צברתם { $points } נקודות.
    }
entrant-over = הטורניר הסתיים
entrant-cancelled = הטורניר בוטל

entrant-in-text = השאירו את הדף פתוח. הלוח שלכם יופיע כאן כשהטורניר יתחיל.
entrant-waiting = מחכים לאישור כניסה מהמנחה
entrant-waiting-text = השאירו את הדף פתוח. הוא יתעדכן ברגע שהאישור יגיע.
entrant-left = עזבתם את הטורניר
entrant-absent = אתם כבר לא בטורניר
entrant-absent-text = החמצתם שני סבבים. התוצאות שלכם נשמרות, ואפשר לחזור באישור המנחה.
entrant-back_in = חזרתם לטורניר!
entrant-removed = הוצאתם מהטורניר על ידי המנחה
entrant-removed-text = עדיין אפשר לצפות. אם זו טעות, ספרו למנחה.
entrant-unpaired = אין לכם משחק בסבב הזה
entrant-unpaired-next = תשחקו מהסבב הבא.
entrant-bye-swiss = יש לכם פטור ממשחק
entrant-bye-swiss-text = מספר השחקנים אי-זוגי. הפטור שלכם נחשב ניצחון.
entrant-bye-round_robin = בסבב הזה אתם נחים
entrant-bye-round_robin-text = כל אחד נח בתורו. על מנוחה לא מקבלים נקודות.
entrant-bye-knockout = יש לכם פטור ממשחק
entrant-bye-knockout-text = אתם עולים ישר לסבב הבא.
entrant-real_board = שחקו נגד { $name } על לוח אמיתי
entrant-real_board-text = בסוף, ספרו למנחה מה התוצאה.
entrant-real_board-length =
    { $count ->
        [one] שחקו משחק אחד, ופתחו לסירוגין.
        [two] שחקו שני משחקים, ופתחו לסירוגין.
       *[other] שחקו { $count } משחקים, ופתחו לסירוגין.
    }
entrant-real_board-first = אתם בלוח { $board }, והמהלך הראשון הוא שלכם.
entrant-real_board-second = אתם בלוח { $board }, והמהלך הראשון הוא של { $name }.
entrant-playing = אתם משחקים נגד { $name }
entrant-playing-text = המשחק הבא שלכם יופיע כאן בעוד רגע.
entrant-won = ניצחתם את { $name }
entrant-drew = סיימתם בתיקו עם { $name }
entrant-lost = הפסדתם מול { $name }
entrant-won-by_lot = ניצחתם בהגרלה
entrant-lost-by_lot = ההגרלה הכריעה לטובת { $name }
entrant-by_lot = גם אחרי המשחקים הנוספים נשארתם בשוויון עם { $name }, ולכן נערכה הגרלה.
entrant-extra = היה שוויון, ולכן שני משחקים נוספים קובעים מי מנצח. אם השוויון יישאר, תיערך הגרלה.
entrant-won-absent = ניצחתם, בגלל היעדרות של { $name }
entrant-missed = לא שיחקתם בסבב הזה
entrant-entered = התוצאה הוזנה על ידי המנחה.
entrant-corrected = התוצאה תוקנה על ידי המנחה.
entrant-through =
    { $stage ->
        [final] עליתם לגמר.
        [semi] עליתם לחצי הגמר.
        [quarter] עליתם לרבע הגמר.
       *[other] עליתם לסבב { $round }.
    }
entrant-out = סיימתם את דרככם בטורניר
entrant-out-text = סיימתם את דרככם בטורניר, אבל אפשר להישאר ולצפות.
entrant-out-when =
    { $stage ->
        [final] הפסדתם בגמר.
        [semi] הפסדתם בחצי הגמר.
        [quarter] הפסדתם ברבע הגמר.
       *[other] הפסדתם בסבב { $round }.
    }
entrant-out-later = אפשר להישאר ולצפות.
entrant-sits_out = בהחלטת המנחה, בסבב הבא אתם יושבים בצד.
entrant-score = התוצאה: { $own }–{ $other }

entrant-next-paused = הטורניר בהפסקה, בהחלטת המנחה. השעונים עומדים.
entrant-next-at = { $round } בעוד { $clock }
entrant-next-host =
    { $stage ->
        [final] מחכים למנחה כדי להתחיל את הגמר.
        [semi] מחכים למנחה כדי להתחיל את חצי הגמר.
        [quarter] מחכים למנחה כדי להתחיל את רבע הגמר.
       *[other] מחכים למנחה כדי להתחיל את סבב { $round }.
    }
entrant-next-playing =
    { $count ->
        [one] עדיין משחקים בלוח אחד.
        [two] עדיין משחקים בשני לוחות.
       *[other] עדיין משחקים ב-{ $count } לוחות.
    }
entrant-next-stay = הלוח שלכם יופיע כאן מעצמו, גם אם אתם צופים בלוח אחר.

entrant-begins = { $round }: אתם משחקים נגד { $name }.
entrant-match = משחק { $number } מתוך { $length }
entrant-so_far-ahead = אתם מובילים { $own }–{ $other }
entrant-so_far-level = שוויון { $own }–{ $other }
entrant-so_far-behind = אתם בפיגור { $own }–{ $other }
entrant-last = המשחק הקודם שלכם: { $result }
entrant-next_match = המשחק הבא יתחיל בעוד רגע.
entrant-back = חזרה לטבלה

entrant-leave-ask-early = לעזוב את הטורניר? השם שלכם יימחק מהרשימה.
entrant-leave-ask-waiting = לעזוב את הטורניר? הבקשה שלכם להיכנס תבוטל.
entrant-leave-ask-between = לעזוב את הטורניר? לא תשחקו בסבבים הבאים. התוצאות שלכם עד עכשיו יישמרו.
entrant-leave-ask-playing = לעזוב את הטורניר? תפסידו את מה שנשאר לשחק נגד { $name }, ולא תשחקו בסבבים הבאים.
entrant-leave-ask-knockout = לעזוב את הטורניר? תוותרו על המקום שלכם בנוקאאוט.
