//! A tournament's standings and pairings.

use parlour_pairing::TieBreak;

use super::{Cell, Row, count, csv, headings, text};
use crate::app::tournaments::{BoardStatus, BoardView, EntrantView, PairingView};
use crate::model::tournament::{EntrantStatus, Format};
use crate::wording::{Arg, Language};

pub fn standings(format: Format, entrants: &[EntrantView], language: Language) -> Vec<u8> {
    let columns = TieBreak::of(format.into());
    let of_ties = columns.iter().map(|tie_break| match tie_break {
        TieBreak::BuchholzCut1 => "tie.buchholz_cut_1",
        TieBreak::Buchholz => "tie.buchholz",
        TieBreak::Direct => "tie.direct",
        TieBreak::SonnebornBerger => "tie.sonneborn_berger",
    });
    let header =
        ["sheet.place", "sheet.name", "sheet.points", "sheet.wins", "sheet.draws", "sheet.losses"]
            .into_iter()
            .chain(of_ties);
    let row = |one: &EntrantView| -> Row {
        let status = match one.status {
            EntrantStatus::Active => None,
            EntrantStatus::Waiting | EntrantStatus::Left => Some("sheet.entrant.left"),
            EntrantStatus::Absent => Some("sheet.entrant.absent"),
            EntrantStatus::Removed => Some("sheet.entrant.removed"),
        };
        let tie_breaks = columns.iter().filter_map(|&it| one.tie_breaks.get(it));
        let numbers = [one.points, one.wins.into(), one.draws.into(), one.losses.into()];
        let numbers = numbers.into_iter().chain(tie_breaks).chain([one.byes.into()]);
        let notes = [one.bot.then_some("player.bot"), status].into_iter().flatten();
        let note = Vec::from_iter(notes.map(|code| language.word(code))).join(" | ");
        let start = [count(one.place), text(one.name.as_str())];
        start.into_iter().chain(numbers.map(Cell::Number)).chain([text(note)]).collect()
    };
    let header = headings(&Vec::from_iter(header.chain(["sheet.byes", "sheet.note"])), language);
    csv([header].into_iter().chain(entrants.iter().map(row)))
}

pub fn pairings(pairings: &[PairingView], language: Language) -> Vec<u8> {
    let header = [
        "sheet.round",
        "sheet.board",
        "sheet.first",
        "sheet.second",
        "sheet.first.points",
        "sheet.second.points",
        "sheet.note",
    ];
    let row = |pairing: &PairingView| -> Row {
        let board = &pairing.board;
        let names =
            [0, 1].map(|at| board.entrants.get(at).map_or(Cell::Blank, |it| text(it.as_str())));
        let points =
            [0, 1].map(|at| board.points.get(at).map_or(Cell::Blank, |&it| Cell::Number(it)));
        let corrections = pairing.corrections.iter().map(|it| {
            let (score, time) =
                (format!("{}:{}", it.from[0], it.from[1]), format!("{:.0}", it.at.timestamp()));
            language
                .say("sheet.corrected", &[("score", Arg::Text(&score)), ("time", Arg::Text(&time))])
        });
        let notes: Vec<String> =
            notes(board).map(|code| language.word(code)).chain(corrections).collect();
        let numbers = [count(board.round), count(board.board)].into_iter();
        numbers.chain(names).chain(points).chain([text(notes.join(" | "))]).collect()
    };
    csv([headings(&header, language)].into_iter().chain(pairings.iter().map(row)))
}

fn notes(board: &BoardView) -> impl Iterator<Item = &'static str> {
    let is_absent = |at: usize| board.absent.get(at) == Some(&true);
    let is_bot = |at: usize| board.bots.get(at) == Some(&true);
    let notes = [
        (is_bot(0), "sheet.first.bot"),
        (is_bot(1), "sheet.second.bot"),
        (board.entrants.len() == 1, "sheet.bye"),
        (board.status != BoardStatus::Done, "sheet.unfinished"),
        (is_absent(0), "sheet.first.forfeited"),
        (is_absent(1), "sheet.second.forfeited"),
        (board.by_lot && board.winner == Some(0), "sheet.first.lot"),
        (board.by_lot && board.winner == Some(1), "sheet.second.lot"),
        (board.entered, "sheet.entered"),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
}
