//! `parlour play`: a match in the terminal.
