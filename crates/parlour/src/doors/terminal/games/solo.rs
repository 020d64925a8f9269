//! Solo Puzzle in text.

use parlour_rules::PuzzleOutcome;
use parlour_rules::solo::Notice;
use serde::Deserialize;
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::tiles::{self, Tiles, found};
use super::{Presenter, Scene};

pub struct Text;

/// Only what is drawn, so that a view with a new phase can still be read.
#[derive(Deserialize)]
struct Board {
    #[serde(flatten)]
    tiles: Tiles,
    phase: String,
    accents: Vec<String>,
    misses: usize,
    most_misses: usize,
    worth: u32,
    points: u32,
}

impl Presenter for Text {
    fn introduction(&self, view: &Value) -> String {
        if view["strict"] == true {
            "Solo Puzzle: every letter that you call costs points, and a solve banks what is left.\n\
             Accents must be typed as they are written."
        } else {
            "Solo Puzzle: every letter that you call costs points, and a solve banks what is left."
        }.to_owned()
    }

    fn draw(&self, scene: &Scene) -> Option<String> {
        let Board { tiles, phase, accents, misses, most_misses, worth, points } =
            Board::deserialize(scene.view).ok()?;
        let mut lines = tiles.draw("Puzzle");
        if phase == "solving" {
            lines.extend((!accents.is_empty()).then(|| format!("Accents: {}", accents.join(" "))));
            lines.push(format!("Worth {worth}  misses {misses} of {most_misses}  bank {points}"));
        } else {
            lines.push(format!("Bank {points}"));
        }
        Some(lines.join("\n"))
    }

    fn tell(&self, notice: &Value, _: &Scene) -> Option<String> {
        Some(match Notice::deserialize(notice).ok()? {
            Notice::Called { letter, count, cost } => {
                format!("{letter}: {}. That costs {cost}.", found(count))
            }
            Notice::WrongSolve { cost, .. } => format!("That is not it, and costs {cost}."),
            Notice::RoundEnded { timed_out: true, .. } => "Time is up.".to_owned(),
            Notice::RoundEnded { outcome: PuzzleOutcome::Solved, points, .. } => {
                format!("Solved, for {points}.")
            }
            Notice::RoundEnded { .. } => "This one banks nothing.".to_owned(),
            Notice::AnswerShown { answer } => format!("It was: {answer}"),
            _ => return None,
        })
    }

    fn prompt(&self, scene: &Scene) -> String {
        match is_between_puzzles(scene) {
            true => "continue to the next puzzle (Enter)",
            false => "call a letter (one letter), solve ANSWER or pass",
        }
        .to_owned()
    }

    fn read(&self, line: &str, scene: &Scene) -> Result<Value, String> {
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (verb.to_lowercase().as_str(), rest.trim()) {
            ("" | "continue", "") if is_between_puzzles(scene) => Ok(json!({"type": "continue"})),
            ("pass", "") => Ok(json!({"type": "pass"})),
            ("solve", text) => Ok(json!({"type": "solve", "text": text})),
            ("call", letter) => Ok(json!({"type": "call", "letter": letter})),
            _ if line.graphemes(true).count() == 1 => Ok(json!({"type": "call", "letter": line})),
            _ => {
                Err("That is not one of the choices. An answer goes after the word solve."
                    .to_owned())
            }
        }
    }

    fn spell(&self, action: &Value, _: &Scene) -> Option<String> {
        tiles::spell(action)
    }

    fn reword(&self, code: &str) -> Option<&'static str> {
        (code == "empty_solve").then_some("Put the answer on the same line, as in: solve hot soup")
    }
}

fn is_between_puzzles(scene: &Scene) -> bool {
    scene.actions.iter().any(|action| action["type"] == "continue")
}
