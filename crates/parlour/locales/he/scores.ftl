rankings-title = דירוג
rankings-game = משחק
rankings-order = מיון
rankings-order-rating = לפי מד כושר
rankings-order-record = לפי מאזן
rankings-about-rating = { $game }, לפי מד כושר. ניצחון על יריב חזק שווה יותר.
rankings-about-record = { $game }, לפי אחוז הניצחונות, אחר כך לפי אחוז התיקו, ואז לפי מיעוט המהלכים.
rankings-rank = מקום
rankings-player = שם
rankings-rating = מד כושר
rankings-games = משחקים
rankings-wins = ניצ׳
rankings-draws = תיקו
rankings-losses = הפס׳
rankings-win_share = ניצ׳
rankings-draw_share = תיקו
rankings-average_moves = ממוצע מהלכים
rankings-empty = עוד אין אף אחד בדירוג. סיימו משחק בין בעלי חשבון, ותהיו הראשונים.
rankings-find = חיפוש יריבים
rankings-key =
    { $count ->
        [one] מד כושר עם סימן שאלה הוא זמני: במשחק הראשון הוא מוצג נמוך יותר.
        [two] מד כושר עם סימן שאלה הוא זמני: בשני המשחקים הראשונים הוא מוצג נמוך יותר.
       *[other] מד כושר עם סימן שאלה הוא זמני: ב-{ $count } המשחקים הראשונים הוא מוצג נמוך יותר.
    }
rating-provisional = זמני

profile-since = איתנו מאז { $date }
profile-invite = הזמנה למשחק
profile-unknown = אין חשבון בשם הזה
profile-unknown-text = לאורחים אין פרופיל, וגם לא לחשבון שנמחק.
profile-unrated = עוד אין מד כושר. משחקים בין בעלי חשבון הם מדורגים.
profile-results = תוצאות
profile-empty = עוד לא הסתיים אף משחק.
profile-against = { $game } נגד { $names }
profile-no_account = בלי חשבון
profile-moves =
    { $count ->
        [one] מהלך אחד
        [two] שני מהלכים
       *[other] { $count } מהלכים
    }
profile-rating = מד כושר { $rating }
profile-not_rated = לא מדורג
profile-replay = שחזור
profile-replay-named = שחזור של { $game }, { $date }
result-win = ניצחון
result-draw = תיקו
result-loss = הפסד
result-by-resignation = בכניעה
result-by-forfeit = טכני
result-by-timeout = בגלל הזמן
result-by-abandoned = בנטישה
result-by-agreement = בהסכמה
result-by-too_long = המשחק נעצר באורך המרבי

chart-summary =
    { $count ->
        [1] מ-{ $first } ל-{ $last } במשחק אחד.
        [two] מ-{ $first } ל-{ $last } בשני משחקים. הגבוה ביותר: { $high }, הנמוך ביותר: { $low }.
       *[other] מ-{ $first } ל-{ $last } ב-{ $count } משחקים. הגבוה ביותר: { $high }, הנמוך ביותר: { $low }.
    }
