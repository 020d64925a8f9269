### Model-written. Full spelling, with no vowel points.
### The player is addressed in the plural, buttons are nouns or infinitives, and phrases about a name or the host are nominal or passive.
###
### game (the kind) = משחק
### match = משחק
### table = שולחן
### seat = כיסא
### player = שחקן
### guest = אורח
### host = מנחה
### operator = הנהלת האתר (the page: ניהול)
### party = מסיבה
### room code = קוד החדר
### big screen = המסך הגדול
### quiz = חידון
### puzzle = חידה
### pack = חבילה
### clue = רמז
### hint = עצה
### category = נושא
### tile = אריח
### square = משבצת
### wedge = פלח
### spin = סיבוב, לסובב
### bank = קופה
### toss-up = חידת בזק
### buzz = זמזם, ללחוץ על הזמזם
### bonus round = סבב הבונוס
### turn = תור
### move = מהלך
### round = סבב
### draw = תיקו
### tournament = טורניר
### pairing = מפגש (to pair: לשבץ)
### board = לוח
### bye = פטור (ממשחק)
### sit out = לשבת בצד
### forfeit = הפסד טכני
### standings = הטבלה
### rating = מד כושר
### rankings = דירוג
### replay = שחזור
### rematch = משחק גומלין
### recovery link = קישור הצלה
### token = מפתח

language-name = עברית
language-direction = rtl
language-locale = he

title-tic-tac-toe = איקס עיגול
title-four-in-a-row = ארבע בשורה
title-gomoku = גומוקו
title-ultimate = איקס עיגול ענק
title-wheel = גלגל החידות
title-solo-puzzle = חידה ליחיד

player-guest = אורח
player-as_guest = { $name } (אורח)
player-bot = בוט
player-as_bot = { $name } (בוט)

stand_in-computer = המחשב
stand_in-team = קבוצה { $number }
stand_in-deleted = שחקן שנמחק
stand_in-deleted-numbered = שחקן שנמחק { $number }
stand_in-entrant =
    { $number ->
        [1] מחשב (רמה { $level })
       *[other] מחשב { $number } (רמה { $level })
    }

tie-buchholz_cut_1 = בוכהולץ פחות 1
tie-buchholz = בוכהולץ
tie-sonneborn_berger = זונבורן-ברגר
tie-direct = מפגש ישיר
