//! What happens at any table, in words.

use anstyle::Style;
use parlour_rules::Seat;
use serde::Deserialize;
use serde_json::Value;

use super::players::Players;
use crate::doors::text::{listed, styled};

/// An outcome whose reason may be one that only a newer server knows.
#[derive(Deserialize)]
pub struct Ending {
    places: Vec<u32>,
    reason: String,
    forfeit: Option<Value>,
}

/// A forfeit is recorded as a resignation too, but nobody chose to resign.
pub fn is_implied(notice: &Value, step: &[Value]) -> bool {
    let is_its_cause =
        |other: &Value| other["type"] == "forfeited" && other["seat"] == notice["seat"];
    notice["type"] == "resigned" && step.iter().any(is_its_cause)
}

/// Only a person at a terminal can ask for a take-back or answer one, and so hears more of them.
pub fn tell(notice: &Value, players: &Players, is_terminal: bool) -> Option<String> {
    if notice["type"] == "taken_back" {
        let is_two = is_terminal && notice["moves"] == 2;
        let moves = if is_two { "Two moves were" } else { "A move was" };
        return Some(format!("{moves} taken back."));
    }
    let answers_take_back = is_terminal && notice["kind"] == "take_back";
    let name = players.name(Seat::deserialize(&notice["seat"]).ok()?);
    Some(match notice["type"].as_str()? {
        "joined" => format!("{name} joined."),
        "renamed" => format!("A player is now called {name}."),
        "declined" => "The invitation was declined.".to_owned(),
        "cancel_offered" => format!("{name} offers to cancel the match. Playing on declines."),
        "draw_offered" => format!("{name} offers a draw. Playing on declines."),
        "take_back_offered" if is_terminal => format!("{name} asks to take a move back."),
        "take_back_offered" => format!("{name} asks to take a move back. Playing on declines."),
        "offer_declined" if answers_take_back => format!("{name} declined the take-back."),
        "offer_withdrawn" if answers_take_back => format!("{name} no longer asks for a take-back."),
        "forfeited" => format!("{name} forfeited: {}.", fault(notice)),
        "resigned" if players.is_party => format!("The host took {name} out."),
        "resigned" => format!("{name} resigned."),
        "timed_out" => format!("{name} ran out of time."),
        "abandoned" => format!("{name} stayed away too long."),
        _ => return None,
    })
}

fn fault(forfeit: &Value) -> &'static str {
    match forfeit["cause"].as_str() {
        Some("illegal_move") => "the program made an illegal move",
        Some("crashed") => "the program crashed",
        Some("timeout") => "the program took too long",
        _ => "the program failed",
    }
}

/// The last line of a match. Scripts look in it for `NAME wins` or `draw`, so no change of colour
/// may fall between those words.
pub fn last_line(ending: &Ending, players: &Players) -> String {
    let is_first = |seat: &Seat| ending.places.get(seat.index()) == Some(&1);
    let first: Vec<Seat> = players.seats().filter(is_first).collect();
    let names: Vec<_> = first.iter().map(|&seat| players.plain_name(seat).to_owned()).collect();
    let names = listed(&names, "and");
    let forfeit = ending.forfeit.as_ref().map(|forfeit| format!(" by forfeit: {}", fault(forfeit)));
    let how = match ending.reason.as_str() {
        _ if let Some(forfeit) = &forfeit => forfeit,
        "resignation" if players.is_party => " as the last one left",
        "resignation" => " by resignation",
        "timeout" => " on time",
        "abandoned" => " after the match was abandoned",
        "agreement" => " by agreement",
        _ => "",
    };
    let line = match first[..] {
        _ if ending.places.len() == 1 => format!("{names} has finished."),
        [winner] => {
            let symbol = players.symbol(winner).map(|symbol| format!(" as {symbol}"));
            format!("{names} wins{}{how}.", symbol.unwrap_or_default())
        }
        _ => format!("It is a draw between {names}{how}."),
    };
    styled(line, Style::new().bold())
}
