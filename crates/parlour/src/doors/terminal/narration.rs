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
}

pub fn tell(notice: &Value, players: &Players) -> Option<String> {
    if notice["type"] == "taken_back" {
        return Some("A move was taken back.".to_owned());
    }
    let name = players.name(Seat::deserialize(&notice["seat"]).ok()?);
    Some(match notice["type"].as_str()? {
        "joined" => format!("{name} joined."),
        "renamed" => format!("A player is now called {name}."),
        "declined" => "The invitation was declined.".to_owned(),
        "cancel_offered" => format!("{name} offers to cancel the match. Playing on declines."),
        "draw_offered" => format!("{name} offers a draw. Playing on declines."),
        "take_back_offered" => format!("{name} asks to take a move back. Playing on declines."),
        "resigned" if players.is_party => format!("The host took {name} out."),
        "resigned" => format!("{name} resigned."),
        "timed_out" => format!("{name} ran out of time."),
        "abandoned" => format!("{name} stayed away too long."),
        _ => return None,
    })
}

/// The last line of a match. Scripts look in it for `NAME wins` or `draw`, so no change of colour
/// may fall between those words.
pub fn last_line(ending: &Ending, players: &Players) -> String {
    let is_first = |seat: &Seat| ending.places.get(seat.index()) == Some(&1);
    let first: Vec<Seat> = players.seats().filter(is_first).collect();
    let names: Vec<_> = first.iter().map(|&seat| players.plain_name(seat).to_owned()).collect();
    let names = listed(&names, "and");
    let how = match ending.reason.as_str() {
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
