//! A tournament's standings and pairings.

use parlour_pairing::TieBreak;

use super::{Cell, Row, count, csv, text};
use crate::app::tournaments::{BoardStatus, BoardView, EntrantView, PairingView};
use crate::model::tournament::{EntrantStatus, Format};

pub fn standings(format: Format, entrants: &[EntrantView]) -> Vec<u8> {
    let columns = TieBreak::of(format.into());
    let headings = columns.iter().map(|tie_break| match tie_break {
        TieBreak::BuchholzCut1 => "Buchholz cut 1",
        TieBreak::Buchholz => "Buchholz",
        TieBreak::Direct => "Direct result",
        TieBreak::SonnebornBerger => "Sonneborn-Berger",
    });
    let header = ["Place", "Name", "Points", "Wins", "Draws", "Losses"].into_iter().chain(headings);
    let row = |one: &EntrantView| -> Row {
        let status = match one.status {
            EntrantStatus::Active => "",
            EntrantStatus::Waiting | EntrantStatus::Left => "withdrew",
            EntrantStatus::Absent => "withdrawn for absence",
            EntrantStatus::Removed => "withdrawn by the host",
        };
        let tie_breaks = columns.iter().filter_map(|&it| one.tie_breaks.get(it));
        let numbers = [one.points, one.wins.into(), one.draws.into(), one.losses.into()];
        let numbers = numbers.into_iter().chain(tie_breaks).chain([one.byes.into()]);
        let notes = [if one.bot { "bot" } else { "" }, status].into_iter();
        let note = Vec::from_iter(notes.filter(|note| !note.is_empty())).join(" | ");
        let start = [count(one.place), text(one.name.as_str())];
        start.into_iter().chain(numbers.map(Cell::Number)).chain([text(note)]).collect()
    };
    let header = header.chain(["Byes", "Note"]).map(text).collect();
    csv([header].into_iter().chain(entrants.iter().map(row)))
}

pub fn pairings(pairings: &[PairingView]) -> Vec<u8> {
    let header = ["Round", "Board", "First", "Second", "First's points", "Second's points", "Note"];
    let row = |pairing: &PairingView| -> Row {
        let board = &pairing.board;
        let names =
            [0, 1].map(|at| board.entrants.get(at).map_or(Cell::Blank, |it| text(it.as_str())));
        let points =
            [0, 1].map(|at| board.points.get(at).map_or(Cell::Blank, |&it| Cell::Number(it)));
        let corrections = pairing.corrections.iter().map(|it| {
            format!("corrected from {}:{} at {:.0}", it.from[0], it.from[1], it.at.timestamp())
        });
        let notes: Vec<String> = notes(board).map(str::to_owned).chain(corrections).collect();
        let numbers = [count(board.round), count(board.board)].into_iter();
        numbers.chain(names).chain(points).chain([text(notes.join(" | "))]).collect()
    };
    csv([header.map(text).into()].into_iter().chain(pairings.iter().map(row)))
}

fn notes(board: &BoardView) -> impl Iterator<Item = &'static str> {
    let is_absent = |at: usize| board.absent.get(at) == Some(&true);
    let is_bot = |at: usize| board.bots.get(at) == Some(&true);
    let notes = [
        (is_bot(0), "first is a bot"),
        (is_bot(1), "second is a bot"),
        (board.entrants.len() == 1, "bye"),
        (board.status != BoardStatus::Done, "unfinished"),
        (is_absent(0), "first forfeited"),
        (is_absent(1), "second forfeited"),
        (board.by_lot && board.winner == Some(0), "first won the lot"),
        (board.by_lot && board.winner == Some(1), "second won the lot"),
        (board.entered, "entered by the host"),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
}
