//! All the matches as one HTML file, which needs no server. Its script is `web/arena.js`.

use parlour_rules::grid::Move;
use parlour_rules::{Position, PublicJson, Viewer};
use serde::Serialize;
use serde_json::{Map, Value};

use super::export::Record;
use crate::doors::web::asset_text;
use crate::wording::{self, Language};

/// The page builds the board from the moves, and shows no hints.
const LEFT_OUT: [&str; 2] = ["board", "sends_to"];

#[derive(Serialize)]
struct Replays<'a> {
    #[serde(flatten)]
    record: Record<'a>,
    start: PublicJson,
}

pub fn of(mut record: Record, start: &Position) -> String {
    for played in &mut record.matches {
        played.steps = serde_json::value::to_raw_value(&steps(start, played.moves)).ok();
    }
    // JavaScript would round a large number.
    record.seed = record.seed.to_string().into();
    let (game, start) = (record.game, start.view(Viewer::SPECTATOR));
    let data = serde_json::to_string(&Replays { record, start }).expect("plain data");
    // A program's log must not be able to end the element.
    let data = data.replace('<', "\\u003c");
    let [style, script] = ["arena.css", "arena.js"].map(asset_text);
    let mut messages = Language::english().messages(&["common", "grid", "replay"]);
    messages.extend(wording::compiled(include_str!("replay_page.ftl")));
    let script = wording::script_of(&messages) + &script;
    format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <title>{game} · Parlour arena</title><style>{style}</style><body><main id=\"arena\"></main>\
         <script type=\"application/json\" id=\"record\">{data}</script><script>{script}</script>\n"
    )
}

/// For each move, the fields of the view that it changed. The page then repeats no rule.
fn steps(start: &Position, moves: &[Move]) -> Vec<Map<String, Value>> {
    let fields =
        |position: &Position| position.view(Viewer::SPECTATOR).read::<Map<_, _>>().expect("a view");
    let (mut position, mut before) = (start.clone(), fields(start));
    let step = |played: &Move| {
        position = position.after_move(*played).expect("a move that the table took");
        let earlier = std::mem::replace(&mut before, fields(&position));
        let is_news = |(name, value): &(&String, &Value)| {
            !LEFT_OUT.contains(&name.as_str()) && earlier.get(*name) != Some(value)
        };
        before.iter().filter(is_news).map(|(name, value)| (name.clone(), value.clone())).collect()
    };
    moves.iter().map(step).collect()
}
