mod pace;
mod probe;
mod scoring;
mod strict;

use serde_json::{Value, json};

use crate::chance::AnyChance;
use crate::{Cue, DealCounts, Input, Position, Seat, Setup, Viewer, catalog};

/// A match, driven as a table drives it.
struct Playing(Position);

impl Playing {
    fn with(options: Value, paced: bool) -> Playing {
        let setup = Setup { paced, ..Setup::new(1) };
        let start = catalog::find("solo-puzzle").unwrap().start(&options, &setup, &mut AnyChance);
        let start = start.unwrap();
        Playing(start.after(&start.deal(&DealCounts::new(), &mut AnyChance)))
    }

    fn of(answers: &[&str]) -> Playing {
        Playing::with(json!({"puzzles": listed(answers)}), false)
    }

    /// The reason for a refusal.
    fn attempt(&mut self, action: Value) -> Result<&mut Playing, &'static str> {
        let events = self.0.decide(Input::Act(Seat::FIRST, &action), &mut AnyChance);
        self.0 = self.0.after(&events.map_err(|refusal| refusal.code)?);
        Ok(self)
    }

    fn call(&mut self, letters: &str) -> &mut Playing {
        for letter in letters.chars() {
            self.attempt(json!({"type": "call", "letter": letter})).unwrap();
        }
        self
    }

    fn solve(&mut self, text: &str) -> &mut Playing {
        self.attempt(json!({"type": "solve", "text": text})).unwrap()
    }

    fn choose(&mut self, kind: &str) -> &mut Playing {
        self.attempt(json!({"type": kind})).unwrap()
    }

    fn follow(&mut self, cue: Cue) -> &mut Playing {
        self.0 = self.0.after(&self.0.follow(cue).expect("the match was behind"));
        self
    }

    fn view(&self) -> Value {
        json!(self.0.view(Viewer::at(Seat::FIRST)))
    }

    fn outcomes(&self) -> Value {
        self.view()["marks"].as_array().unwrap().iter().map(|it| it["outcome"].clone()).collect()
    }
}

fn listed(answers: &[&str]) -> Value {
    answers.iter().map(|answer| json!({"answer": answer})).collect()
}
