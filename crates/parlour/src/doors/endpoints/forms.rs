//! The dialect's messages.

use parlour_rules::Seat;
use parlour_rules::grid::{Event, View};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::app::scores::{Ranking, Score};
use crate::app::views::{MatchView, StepView};
use crate::app::{Error, Result};
use crate::model::{Finish, MatchId, Name, Stage};

/// Sent as a string, and accepted as a string or a number.
#[derive(ToSchema)]
#[schema(value_type = String, format = Int64)]
pub struct Integer(i64);

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Serialize, ToSchema)]
pub struct StringMessage {
    pub message: String,
}

/// An empty list is `{}`.
#[derive(Serialize, ToSchema)]
pub struct Forms<T> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub items: Vec<T>,
}

#[derive(Serialize, ToSchema)]
pub struct GameForm {
    urlsafe_key: MatchId,
    user_name_x: String,
    user_name_o: String,
    /// After a win, the winner.
    whose_turn: String,
    game_over: bool,
    number_of_moves: Integer,
    pub message: String,
    /// Nine of `X`, `O` and `0`. Cell (x, y) is at x + 3y.
    board: String,
    board_state: String,
}

#[derive(Serialize, ToSchema)]
pub struct MoveForm {
    kind: &'static str,
    x: Integer,
    y: Integer,
    number: Integer,
    /// After the move.
    board: String,
    status: String,
}

#[derive(Serialize, ToSchema)]
pub struct ScoreForm {
    user_name: Name,
    opponent_name: String,
    /// In UTC.
    date: String,
    /// Of both players.
    moves: Integer,
    won: bool,
    won_flag: bool,
    cats: bool,
    cats_flag: bool,
}

#[derive(Serialize, ToSchema)]
pub struct RankingForm {
    user: Name,
    /// From 0 to 1.
    win_percent: f64,
    cats_percent: f64,
    avg_moves: f64,
}

fn symbols(view: &View) -> String {
    view.board.symbols().collect::<String>().replace('.', "0")
}

fn name_at(shown: &MatchView, seat: Seat) -> String {
    shown.table.seats[seat.index()].name.as_ref().map(Name::to_string).unwrap_or_default()
}

impl GameForm {
    pub fn of(shown: &MatchView) -> Result<GameForm> {
        let view: View = shown.game.view.read().map_err(Error::internal)?;
        let places = shown.public.result.as_ref().map(|result| &result.places[..]);
        let seat = match places {
            None | Some([1, 1]) => view.board.turn(),
            Some([1, _]) => Seat::FIRST,
            Some(_) => Seat::SECOND,
        };
        let (board, whose_turn) = (symbols(&view), name_at(shown, seat));
        let message = match places {
            Some([1, 1]) => "Game over: a cats game.".to_owned(),
            Some(_) => format!("Game over: {whose_turn} wins."),
            None if shown.public.status == Stage::Cancelled => {
                "Game over: it was cancelled.".to_owned()
            }
            None => format!("It is {whose_turn}'s turn."),
        };
        Ok(GameForm {
            urlsafe_key: shown.table.id,
            user_name_x: name_at(shown, Seat::FIRST),
            user_name_o: name_at(shown, Seat::SECOND),
            whose_turn,
            game_over: !shown.public.status.is_live(),
            number_of_moves: Integer(board.replace('0', "").len() as i64),
            message,
            board_state: board.clone(),
            board,
        })
    }
}

impl MoveForm {
    pub fn all(shown: &MatchView, steps: &[StepView]) -> Vec<MoveForm> {
        let placings = steps.iter().filter_map(|step| {
            let events: Vec<Event> =
                step.notices.iter().filter_map(|notice| notice.read().ok()).collect();
            let &Event::Placed { seat, row, col } = events.first()? else { return None };
            let status = match events.get(1) {
                Some(Event::Won { .. }) => format!("{} wins.", name_at(shown, seat)),
                Some(_) => "A cats game.".to_owned(),
                None => format!("It is {}'s turn.", name_at(shown, seat.opponent())),
            };
            Some((seat, row, col, symbols(&step.view.read().ok()?), status))
        });
        let form = |((seat, row, col, board, status), number)| MoveForm {
            kind: if seat == Seat::FIRST { "X" } else { "O" },
            x: Integer(col as i64),
            y: Integer(row as i64),
            number: Integer(number),
            board,
            status,
        };
        placings.zip(1..).map(form).collect()
    }
}

impl ScoreForm {
    pub fn of(user_name: Name, score: Score) -> ScoreForm {
        let (won, cats) = (score.result == Finish::Win, score.result == Finish::Draw);
        ScoreForm {
            user_name,
            opponent_name: score.opponents.iter().map(|opponent| opponent.name.as_str()).collect(),
            date: score.date.timestamp().strftime("%Y-%m-%d %H:%M:%S%.6f").to_string(),
            moves: Integer(score.moves),
            won,
            won_flag: won,
            cats,
            cats_flag: cats,
        }
    }
}

impl From<Ranking> for RankingForm {
    fn from(Ranking { name, record, .. }: Ranking) -> RankingForm {
        RankingForm {
            user: name,
            win_percent: record.win_share,
            cats_percent: record.draw_share,
            avg_moves: record.average_moves,
        }
    }
}
