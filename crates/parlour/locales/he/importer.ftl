warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = יש תווים שאי אפשר לקרוא בקידוד { $encoding }.
warning-guessed_encoding = הקידוד הוא ניחוש: { $encoding }. בדקו שהאותיות נראות נכון.
warning-mixed_encoding = הקידוד מעורב: UTF-8, ובשאר השורות כנראה { $encoding }.
warning-restored_letters = הקובץ נשמר בקידוד שגוי. האותיות שלו שוחזרו.
warning-guessed_language = השפה היא ניחוש: { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] המפריד הוא ניחוש: טאב.
        [dash] המפריד הוא ניחוש: קו מפריד.
        [brackets] המפריד הוא ניחוש: סוגריים.
        [spaces] המפריד הוא ניחוש: כמה רווחים.
        [space] המפריד הוא ניחוש: רווח.
       *[other] המפריד הוא ניחוש: "{ $separator }".
    }
warning-guessed_column-answer = התשובות נמצאות כנראה בעמודה { $number } ({ $sample }).
warning-guessed_column-category = הנושאים נמצאים כנראה בעמודה { $number } ({ $sample }).
warning-guessed_column-clue = הרמזים נמצאים כנראה בעמודה { $number } ({ $sample }).
warning-unused_column = לא נלקח דבר מעמודה { $number } ({ $sample }).
warning-far_columns = לא נלקח דבר מהעמודות שאחרי עמודה { $max }.
warning-unfit_choice = אחת הבחירות שלכם לא מתאימה לרשימה הזאת, ולכן לא הופעלה.
warning-guessed_header = שורה { $row } ({ $text }) נקראת כשורת כותרות.
warning-extra_cells = בשורה { $row } יש יותר תאים מאשר באחרות. בדקו את החידה שבה.
warning-category_twice = בשורה { $row } הנושא מופיע פעמיים. בדקו את החידה שבה.
warning-filled_down = שורה בלי נושא מקבלת את הנושא שמעליה.
warning-unlike_rows =
    { $count ->
        [one] שורה אחת הושמטה, כי היא שונה משאר הקובץ.
        [two] שתי שורות הושמטו, כי הן שונות משאר הקובץ.
       *[other] { $count } שורות הושמטו, כי הן שונות משאר הקובץ.
    }
warning-hidden_rows =
    { $count ->
        [one] שורה מוסתרת אחת בגיליון "{ $sheet }" הושמטה: { $names }
        [two] שתי שורות מוסתרות בגיליון "{ $sheet }" הושמטו: { $names }
       *[other] { $count } שורות מוסתרות בגיליון "{ $sheet }" הושמטו: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] עמודה מוסתרת אחת בגיליון "{ $sheet }" הושמטה: { $names }
        [two] שתי עמודות מוסתרות בגיליון "{ $sheet }" הושמטו: { $names }
       *[other] { $count } עמודות מוסתרות בגיליון "{ $sheet }" הושמטו: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] גיליון מוסתר אחד הושמט: { $names }
        [two] שני גיליונות מוסתרים הושמטו: { $names }
       *[other] { $count } גיליונות מוסתרים הושמטו: { $names }
    }
warning-all_sheets_hidden = כל הגיליונות שיש בהם תוכן מוסתרים: בטלו את ההסתרה של אחד מהם כדי שייקרא.
warning-unread_key = המפתח "{ $key }" לא נקרא כחידות.
warning-unread_variable = המשתנה "{ $key }" שבקוד לא נקרא כחידות.
warning-parallel_lists = רשימות באותו אורך נקראות כעמודות של טבלה אחת.
warning-columns_as_lists = כל עמודה נקראת כרשימת תשובות, והנושא בראשה.
warning-rows_as_lists = כל שורה נקראת כרשימת תשובות, והנושא בתחילתה.
warning-every_cell = כל תא נקרא כתשובה.
warning-side_by_side =
    { $count ->
        [one] כל עמודה נקראת כטבלה נפרדת.
        [two] כל שתי עמודות נקראות כטבלה נפרדת.
       *[other] כל { $count } עמודות נקראות כטבלה נפרדת.
    }
warning-stanzas =
    { $count ->
        [one] כל שורה נקראת כחידה אחת.
        [two] כל שתי שורות נקראות כחידה אחת.
       *[other] כל { $count } שורות נקראות כחידה אחת.
    }
warning-blocks = השורות שבין שתי שורות ריקות נקראות כחידה אחת.
warning-headings_as_answers = כל כותרת נקראת כתשובה, ומה שמתחתיה נקרא כרמז.
warning-riddles = כל קבוצת שורות נקראת כתשובה ורמז.
warning-questions = כל שאלה נקראת עם השורות שמתחתיה.
warning-numbered_answers = כל שאלה נקראת עם התשובה שיש לה אותו מספר.
warning-html = התאים נקראים בתור HTML, והתגיות מושמטות.
warning-word_notes = חלקי דיבר והוראות הגייה שאחרי מילה, כמו (n.), מושמטים.
warning-more = יש עוד אזהרות, ואין מקום לכולן.

skip-no_answer = התשובה ריקה: אין בה אותיות
skip-no_letters = אין בתשובה אותיות של השפה
skip-long_answer =
    { $max ->
        [one] התשובה ארוכה מדי: מעל אריח אחד
        [two] התשובה ארוכה מדי: מעל שני אריחים
       *[other] התשובה ארוכה מדי: מעל { $max } אריחים
    }
skip-long_category =
    { $max ->
        [one] הנושא ארוך מדי: מעל תו אחד
        [two] הנושא ארוך מדי: מעל שני תווים
       *[other] הנושא ארוך מדי: מעל { $max } תווים
    }
skip-long_clue =
    { $max ->
        [one] הרמז ארוך מדי: מעל תו אחד
        [two] הרמז ארוך מדי: מעל שני תווים
       *[other] הרמז ארוך מדי: מעל { $max } תווים
    }
skip-control = יש בה תו בקרה
skip-garbled = אות משובשת: נסו קידוד אחר
skip-repeat = חזרה על שורה { $row }
skip-repeat_of_sheet = חזרה על שורה { $row } בגיליון { $sheet }
skip-title = כותרת מעל הרשימה
skip-title_above_header = כותרת מעל שורת הכותרות
skip-header_again = שוב שורת הכותרות
skip-heading = כותרת
skip-category_heading = כותרת, שנקראת כנושא של השורות שמתחתיה
skip-index_letter = כותרת של אות
skip-empty_category = נושא בלי תשובות
skip-no_heading = אין מעליה כותרת
skip-unplayable_heading = מתחת לכותרת שאינה תשובה
skip-no_riddle = שורה בלי חידה
skip-divider = קו הפרדה
skip-comment = הערה
skip-remark = הערה בין פריטי הרשימה
skip-blank_to_fill = שורה למילוי
skip-around_table = טקסט מסביב לטבלה
skip-notes_sheet = בגיליון של הערות
skip-unlike = שונה מהחידות שבשאר הקובץ
