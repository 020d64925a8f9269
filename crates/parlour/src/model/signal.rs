//! News on a live topic. It carries no data: whoever follows the topic reads the database.

use std::fmt;
use std::str::FromStr;

use super::{MatchId, PlayerId, QuizId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The match has reached this version.
    Match(MatchId, i64),
    /// This match has come into the player's list, begun, ended, or begun to wait for them.
    Player(PlayerId, MatchId),
    /// The quiz has taken a step, or someone has joined it or been marked.
    Quiz(QuizId),
    /// The tournament has reached this version.
    Tournament(TournamentId, i64),
}

/// What can have work fall due, or a room code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Match(MatchId),
    Quiz(QuizId),
    Tournament(TournamentId),
}

/// One word, as it travels between nodes.
impl fmt::Display for Signal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Signal::Match(id, version) => write!(formatter, "{id}:{version}"),
            Signal::Player(player, id) => write!(formatter, "{player}@{id}"),
            Signal::Quiz(id) => write!(formatter, "#{id}"),
            Signal::Tournament(id, version) => write!(formatter, "{id}!{version}"),
        }
    }
}

impl FromStr for Signal {
    type Err = Box<dyn std::error::Error>;

    fn from_str(word: &str) -> Result<Signal, Self::Err> {
        if let Some(id) = word.strip_prefix('#') {
            return Ok(Signal::Quiz(id.parse()?));
        }
        if let Some((player, id)) = word.split_once('@') {
            return Ok(Signal::Player(player.parse()?, id.parse()?));
        }
        if let Some((id, version)) = word.split_once('!') {
            return Ok(Signal::Tournament(id.parse()?, version.parse()?));
        }
        let (id, version) = word.split_once(':').ok_or("not a signal")?;
        Ok(Signal::Match(id.parse()?, version.parse()?))
    }
}

#[test]
fn a_signal_reads_as_it_was_written() {
    let now = super::Moment::from_millis(1);
    let id = MatchId::new(now);
    for signal in [
        Signal::Match(id, 7),
        Signal::Player(PlayerId::new(now), id),
        Signal::Quiz(QuizId::new(now)),
        Signal::Tournament(TournamentId::new(now), 7),
    ] {
        assert_eq!(signal.to_string().parse::<Signal>().unwrap(), signal);
    }
    assert!("gap".parse::<Signal>().is_err());
}
