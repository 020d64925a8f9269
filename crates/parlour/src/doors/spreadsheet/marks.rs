//! An arena's standings, as a teacher's marks.

use super::{Cell, Row, count, csv, text};

pub struct Mark {
    pub place: usize,
    pub name: String,
    pub points: f64,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub forfeits: usize,
    pub percent: Option<f64>,
    pub note: String,
}

pub fn csv_of(marks: &[Mark]) -> Vec<u8> {
    let header =
        ["Place", "Name", "Points", "Wins", "Draws", "Losses", "Forfeits", "Percent", "Note"];
    let row = |one: &Mark| -> Row {
        let numbers = [one.points, one.wins.into(), one.draws.into(), one.losses.into()];
        let end =
            [count(one.forfeits), one.percent.map_or(Cell::Blank, Cell::Number), text(&one.note)];
        [count(one.place), text(&one.name)]
            .into_iter()
            .chain(numbers.map(Cell::Number))
            .chain(end)
            .collect()
    };
    csv([header.map(text).into()].into_iter().chain(marks.iter().map(row)))
}
