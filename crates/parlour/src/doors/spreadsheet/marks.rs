//! An arena's standings, as a teacher's marks.

use super::{Cell, Row, count, csv, text};

const FIGURES: [&str; 6] = ["Points", "Wins", "Draws", "Losses", "Forfeits", "Percent"];

pub struct Mark {
    pub name: String,
    /// `None` if it did not play.
    pub figures: Option<Figures>,
    pub note: String,
}

pub struct Figures {
    pub place: usize,
    pub points: f64,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub forfeits: usize,
    pub percent: Option<f64>,
}

pub fn csv_of(marks: &[Mark]) -> Vec<u8> {
    let header = ["Place", "Name"].into_iter().chain(FIGURES).chain(["Note"]);
    let row = |Mark { name, figures, note }: &Mark| -> Row {
        let place = figures.as_ref().map_or(Cell::Blank, |it| count(it.place));
        let figures = figures.as_ref().map_or([None; FIGURES.len()], |it| {
            let [wins, draws, losses] = [it.wins, it.draws, it.losses].map(|it| Some(it.into()));
            [Some(it.points), wins, draws, losses, Some(it.forfeits as f64), it.percent]
        });
        let figures = figures.map(|figure| figure.map_or(Cell::Blank, Cell::Number));
        [place, text(name)].into_iter().chain(figures).chain([text(note)]).collect()
    };
    csv([header.map(text).collect()].into_iter().chain(marks.iter().map(row)))
}
