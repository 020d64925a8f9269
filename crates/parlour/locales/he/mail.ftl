letter-confirmation-subject = אישור הכתובת שלכם באתר Parlour
letter-confirmation =
    מישהו מסר את הכתובת הזאת לשרת של Parlour, כדי לדעת מתי מגיע תורו.
    אם אלה אתם, אשרו אותה בתוך שבוע.

    לאישור: { $link }

    אם לא, אפשר להתעלם מהמייל הזה. שום דבר נוסף לא נשלח לכתובת שלא אושרה.

letter-reset-subject = איפוס הסיסמה שלכם באתר Parlour
letter-reset =
    יש לכם שעה לבחור סיסמה חדשה לחשבון { $name }.

    לבחירת סיסמה: { $link }

    אם לא ביקשתם את זה, אפשר להתעלם מהמייל הזה. הסיסמה שלכם לא תשתנה.

letter-match = { $game } עם { $names }

letter-invitation-subject = הזמנה: { $match }
letter-invitation =
    שלום { $name }, הוזמנתם לשחק { $match }.

    אפשר לאשר או לסרב כאן: { $link }

letter-turn-subject = תורכם: { $match }
letter-turn = שלום { $name }, הגיע תורכם במשחק { $match }.
letter-turn-round = סבב { $round } מתוך { $rounds }: { $category }
letter-turn-runs_on = (המילה ממשיכה)
letter-turn-deadline = יש לכם זמן עד { $time }.

letter-reminder-subject = תזכורת: המשחקים הפתוחים שלכם באתר Parlour
letter-reminder = שלום { $name }, המשחקים האלה עוד לא הסתיימו:
letter-reminder-own_turn = { $match } (תורכם)
letter-reminder-their_turn = { $match } (תור הצד השני)
letter-reminder-more = יש עוד כאן: { $link }

letter-unsubscribe = להפסקת המיילים האלה: { $link }
