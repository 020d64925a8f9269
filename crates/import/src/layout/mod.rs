//! The ways in which a table's cells can make puzzles. Each rearranges it into a [`Grid`], which has
//! one row for each puzzle, and says what speaks for it.

mod header;
mod labels;
mod lists;
mod marks;
mod markup;
mod outline;
mod quiz;
mod riddles;
mod sections;
mod side_by_side;
mod stanzas;

pub use header::headers;
pub use marks::{has_bullet, marked_heading, without_bullet};

use crate::names::Name;
use crate::part::Overflow;
use crate::report::excerpt;
use crate::table::{MOST_CELLS, Row, Table, share};
use crate::{HintFault, SkipCause, Warning, export};

pub const MOST_COLUMNS: usize = 100;
/// The points of a layout that does not fit at all.
pub const UNFIT: f64 = -100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// A puzzle in each row.
    Rows,
    /// The same, under headings that nothing marks.
    Sections,
    /// One column names the correct choice, counting from this number.
    Quiz(usize),
    /// Several tables side by side.
    SideBySide,
    /// A puzzle in every so many lines.
    Lines(usize),
    /// A puzzle between empty lines.
    Blocks,
    /// A block of any length, whose first or last line is the answer.
    Riddles,
    /// Each question, with its answer or its choices on the lines below.
    Questions,
    /// Numbered questions, and then their numbered answers.
    AnswerKey,
    /// Lines such as `Word: cat` and `Hint: a pet`.
    Labels,
    /// Each heading or key is an answer, above its clues.
    Headings,
    /// An answer and its clue in each cell.
    Cards,
    /// A list in each column, with its category at the top.
    Columns,
    /// A list in each row, with its category first.
    Lists,
    /// An answer in each cell.
    Cells,
}

const NAMED: [(&str, Layout); 20] = [
    ("rows", Layout::Rows),
    ("sections", Layout::Sections),
    ("quiz", Layout::Quiz(1)),
    ("quiz-from-0", Layout::Quiz(0)),
    ("side-by-side", Layout::SideBySide),
    ("lines-2", Layout::Lines(2)),
    ("lines-3", Layout::Lines(3)),
    ("lines-4", Layout::Lines(4)),
    ("lines-5", Layout::Lines(5)),
    ("lines-6", Layout::Lines(6)),
    ("blocks", Layout::Blocks),
    ("riddles", Layout::Riddles),
    ("questions", Layout::Questions),
    ("answer-key", Layout::AnswerKey),
    ("labels", Layout::Labels),
    ("headings", Layout::Headings),
    ("cards", Layout::Cards),
    ("columns", Layout::Columns),
    ("lists", Layout::Lists),
    ("cells", Layout::Cells),
];

#[derive(Default)]
pub struct Grid {
    /// The header or the keys, if there are any.
    pub header: Vec<String>,
    /// What each column is called.
    pub names: Vec<Option<Name>>,
    pub rows: Vec<Row>,
    /// The rows of the table that are no puzzles.
    pub asides: Vec<Aside>,
    /// A program wrote it, so none of its rows is a title or a heading.
    pub is_data: bool,
    /// It has the header of Parlour's own exports, and its cells stand as they are.
    pub is_export: bool,
    /// Its lines were marked as items of two kinds, of which only one may be meant.
    pub has_two_kinds: bool,
    /// It was left unfinished, since its rows would have had too many cells.
    pub is_too_large: bool,
    /// For or against the layout, whatever the columns turn out to be.
    pub points: f64,
    pub warnings: Vec<Warning>,
}

pub struct Aside {
    pub row: usize,
    pub text: String,
    pub reason: SkipCause,
}

impl Layout {
    pub fn all() -> impl Iterator<Item = Layout> {
        NAMED.into_iter().map(|(_, layout)| layout)
    }

    pub fn named(hint: &str) -> Result<Layout, HintFault> {
        let found = NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(hint));
        found.map(|(_, layout)| layout).ok_or_else(|| HintFault::Layout {
            layout: hint.to_owned(),
            known: NAMED.map(|(name, _)| name).join(", "),
        })
    }

    pub fn name(self) -> &'static str {
        NAMED.into_iter().find(|&(_, layout)| layout == self).map_or("", |(name, _)| name)
    }

    /// Whether every cell that is no category is an answer, so that no column can be chosen.
    pub fn is_all_answers(self) -> bool {
        matches!(self, Layout::Columns | Layout::Lists | Layout::Cells)
    }

    pub fn overflow(self) -> Overflow {
        let is_ragged = self.is_all_answers() || self == Layout::Cards;
        if is_ragged { Overflow::Kept } else { Overflow::Joined }
    }

    /// Whether it is worth trying on a table of this shape.
    pub fn suits(self, table: &Table) -> bool {
        let is_list = share(&table.rows, |row| row.lone().is_some()) >= 0.9;
        let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        match self {
            Layout::Rows => true,
            Layout::Quiz(_) => width >= 3,
            Layout::SideBySide => width >= 4,
            Layout::Lists => !is_list,
            _ if table.keys.is_some() => false,
            Layout::Sections => !table.is_data,
            Layout::Blocks | Layout::Riddles | Layout::Questions | Layout::AnswerKey => {
                is_list && !table.is_data
            }
            Layout::Lines(size) => is_list && table.rows.len() >= size,
            Layout::Labels | Layout::Headings => is_list,
            Layout::Cards | Layout::Columns | Layout::Cells => !is_list,
        }
    }

    /// `header` is the place of the row that names the columns.
    pub fn arrange(self, table: Table, header: Option<usize>) -> Grid {
        let mut grid = Grid { rows: table.rows, is_data: table.is_data, ..Grid::default() };
        match (table.keys, header) {
            (Some(keys), _) => grid.name_columns(keys),
            (None, Some(at)) if !matches!(self, Layout::Lines(_)) => grid.take_header(at),
            _ => {}
        }
        if export::is_header(&grid.header) && !grid.is_data {
            (grid.is_data, grid.is_export) = (true, true);
            grid.points = if self == Layout::Rows { 0.0 } else { UNFIT };
            return grid;
        }
        match self {
            Layout::Rows => grid.read_rows(),
            Layout::Sections => grid.take_sections(),
            Layout::Quiz(first) => grid.read_quiz(first),
            Layout::SideBySide => grid.stack_tables(),
            Layout::Lines(size) => grid.join_lines(size, header.is_some()),
            Layout::Blocks => grid.join_blocks(),
            Layout::Riddles => grid.join_riddles(),
            Layout::Questions => grid.join_questions(),
            Layout::AnswerKey => grid.join_by_number(),
            Layout::Labels => grid.join_labelled(),
            Layout::Headings => grid.join_under_headings(),
            Layout::Cards => grid.divide_cards(),
            Layout::Columns => grid.read_down(),
            Layout::Lists => grid.read_across(),
            Layout::Cells => grid.read_cells(),
        }
        if grid.points > UNFIT {
            grid.remove_markup(table.is_html);
        }
        grid
    }
}

impl Grid {
    fn read_rows(&mut self) {
        self.take_outline();
        // One line of many cells is seldom one puzzle.
        if let [row] = &self.rows[..]
            && self.header.is_empty()
            && row.filled().count() > 2
        {
            self.points = -2.5;
        }
    }

    fn name_columns(&mut self, header: Vec<String>) {
        self.names = Name::of_each(&header[..header.len().min(MOST_COLUMNS)]);
        self.header = header;
    }

    pub fn name(&self, column: usize) -> Option<Name> {
        self.names.get(column).copied().flatten()
    }

    pub fn width(&self) -> usize {
        let widest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        widest.max(self.header.len()).min(MOST_COLUMNS)
    }

    /// The cells of a column that are not empty.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether every row can be filled out as far as `column`. A few wide rows above many short ones
    /// would otherwise take far more memory than their file.
    fn has_room_for(&mut self, column: usize) -> bool {
        self.is_too_large |= self.rows.len() * (column + 1) > MOST_CELLS;
        !self.is_too_large
    }

    fn set_aside(&mut self, row: &Row, reason: SkipCause) {
        self.asides.push(Aside::of(row, reason));
    }

    fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }
}

impl Aside {
    pub fn of(row: &Row, reason: SkipCause) -> Aside {
        let text = excerpt(&row.filled().collect::<Vec<_>>().join(" | "));
        Aside { row: row.number, text, reason }
    }
}
