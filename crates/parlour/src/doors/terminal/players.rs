//! How each seat is shown: a name, a colour and, on a board, a symbol.

use anstyle::AnsiColor::{Blue, BrightBlue, BrightMagenta, Cyan, Green, Magenta, Red, Yellow};
use anstyle::{AnsiColor, Style};
use parlour_rules::Seat;

use crate::doors::text::styled;
use crate::model::Name;

pub const USUAL_SYMBOLS: [&str; 2] = ["X", "O"];
pub const NAME_FORMAT: &str = "1-32 characters";

const COLOURS: [AnsiColor; Seat::LIMIT] =
    [Red, Cyan, Green, Magenta, Yellow, BrightBlue, BrightMagenta, Blue];

#[derive(Default)]
pub struct Players {
    pub names: Vec<String>,
    /// Empty in a game without symbols.
    pub symbols: Vec<String>,
    /// In a party nobody resigns: only the host can take a seat out.
    pub is_party: bool,
}

impl Players {
    /// Namesakes are numbered, unless their symbols tell them apart.
    pub fn new(given: &[String], symbols: Vec<String>) -> Players {
        let distinct = |(index, name): (usize, &String)| {
            let count = |names: &[String]| names.iter().filter(|other| *other == name).count();
            if count(given) > 1 && symbols.is_empty() {
                format!("{name} {}", count(&given[..=index]))
            } else {
                name.clone()
            }
        };
        Players {
            names: given.iter().enumerate().map(distinct).collect(),
            symbols,
            is_party: false,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::up_to(self.names.len())
    }

    pub fn plain_name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("Someone", String::as_str)
    }

    pub fn name(&self, seat: Seat) -> String {
        styled(self.plain_name(seat), style(seat))
    }

    pub fn symbol(&self, seat: Seat) -> Option<&str> {
        self.symbols.get(seat.index()).map(String::as_str)
    }

    /// The name with its symbol.
    pub fn title(&self, seat: Seat) -> String {
        let symbol = self.symbol(seat).map(|symbol| format!(" ({symbol})"));
        self.name(seat) + &symbol.unwrap_or_default()
    }
}

pub fn style(seat: Seat) -> Style {
    COLOURS[seat.index()].on_default().bold()
}

pub fn read_name(line: &str) -> Result<Name, String> {
    Name::try_from(line.to_owned()).map_err(|cause| format!("That name cannot be used: {cause}."))
}
