// The page that `parlour arena --html` saves.
