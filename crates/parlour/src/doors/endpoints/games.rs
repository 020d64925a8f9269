//! Users, and single games.

use axum::Json;
use axum::extract::State;
use parlour_rules::Game;
use parlour_rules::grid::{Action, TicTacToe};
use utoipa::ToSchema;

use super::Answer;
use super::forms::{Forms, GameForm, Integer, MoveForm, StringMessage};
use super::parameters::{Parameters, invalid, missing};
use crate::app::matches::ActionRequest;
use crate::app::{App, Caller, Code};
use crate::doors::documented::{Route, routes_of};
use crate::model::{Match, Player};

pub(super) fn routes() -> Vec<Route> {
    routes_of![create_user, new_game, get_game, make_move, cancel_game, get_moves]
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the body")]
struct NewUserForm {
    user_name: String,
    email: Option<String>,
    screen_name: Option<String>,
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the body")]
struct NewGameForm {
    user_name_x: String,
    user_name_o: String,
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the body")]
struct MakeMoveForm {
    user_name: String,
    /// The column, from 0 at the left.
    move_x: Integer,
    /// The row, from 0 at the top.
    move_y: Integer,
}

fn form(app: &App, current: &Match) -> Answer<Json<GameForm>> {
    Ok(Json(GameForm::of(&app.match_view(current, None))?))
}

/// Create a user
#[utoipa::path(post, path = "/user", tag = "tictactoe", request_body = NewUserForm,
    responses((status = 200, description = "It was created", body = StringMessage)))]
async fn create_user(
    State(app): State<App>,
    from: crate::app::Peer,
    given: Parameters,
) -> Answer<Json<StringMessage>> {
    let (name, screen_name, email) =
        (given.required("user_name")?, given.optional("screen_name")?, given.optional("email")?);
    let user = app.players().create_named(from, name, screen_name, email).await?;
    Ok(Json(StringMessage { message: format!("User {} created.", user.name) }))
}

/// Start a game
#[utoipa::path(post, path = "/game", tag = "tictactoe", request_body = NewGameForm,
    responses((status = 200, description = "The game", body = GameForm)))]
async fn new_game(State(app): State<App>, given: Parameters) -> Answer<Json<GameForm>> {
    given.required::<String>("user_name_o")?;
    let users = [given.user(&app, "user_name_x").await?, given.user(&app, "user_name_o").await?];
    form(&app, &*app.matches().pair_named(TicTacToe::ID, users).await?)
}

/// Get a game
#[utoipa::path(get, path = "/game/{urlsafe_game_key}", tag = "tictactoe", params(("urlsafe_game_key" = String, Path)),
    responses((status = 200, description = "The game", body = GameForm)))]
async fn get_game(State(app): State<App>, given: Parameters) -> Answer<Json<GameForm>> {
    form(&app, &*app.matches().load_named(given.key()?).await?)
}

/// Make a move
///
/// On an occupied cell or in a finished game, the game is unchanged and `message` has the cause.
#[utoipa::path(put, path = "/game/{urlsafe_game_key}", tag = "tictactoe", params(("urlsafe_game_key" = String, Path)),
    request_body = MakeMoveForm, responses((status = 200, description = "The game", body = GameForm)))]
async fn make_move(State(app): State<App>, given: Parameters) -> Answer<Json<GameForm>> {
    let seen = app.matches().load_named(given.key()?).await?;
    if !seen.stage.is_live() {
        return form(&app, &seen);
    }
    let coordinate = |name| given.integer(name)?.ok_or_else(|| missing(name));
    let (col, row) = (coordinate("move_x")?, coordinate("move_y")?);
    let (id, caller) = (seen.id, Caller::new(player_of(&app, &seen, &given).await?));
    let request = ActionRequest {
        action: serde_json::json!(Action::Place { row, col }),
        version: None,
        seat: None,
    };
    match app.matches().act(seen, &caller, request).await {
        Ok(current) => form(&app, &current),
        Err(error) if error.code == Code::MatchOver => {
            form(&app, &*app.matches().load_named(id).await?)
        }
        Err(error) if error.reason() == "cell_taken" => {
            let mut unchanged = form(&app, &*app.matches().load_named(id).await?)?;
            unchanged.message = format!("Cell {col},{row} is already taken.");
            Ok(unchanged)
        }
        Err(error) if error.reason() == "off_board" => {
            Err(invalid("move_x and move_y", "must be 0, 1 or 2"))
        }
        Err(error) => Err(error.into()),
    }
}

/// Cancel a game
///
/// It gives no score. A finished game is left as it is.
#[utoipa::path(put, path = "/game/cancel/{urlsafe_game_key}", tag = "tictactoe",
    params(("urlsafe_game_key" = String, Path), ("user_name" = Option<String>, Query)),
    responses((status = 200, description = "The game", body = GameForm)))]
async fn cancel_game(State(app): State<App>, given: Parameters) -> Answer<Json<GameForm>> {
    let seen = app.matches().load_named(given.key()?).await?;
    if given.optional::<String>("user_name")?.is_some() {
        player_of(&app, &seen, &given).await?;
    }
    form(&app, &*app.matches().cancel_named(seen.id).await?)
}

/// List a game's moves
#[utoipa::path(get, path = "/game/moves/{urlsafe_game_key}", tag = "tictactoe", params(("urlsafe_game_key" = String, Path)),
    responses((status = 200, description = "The moves, in order", body = Forms<MoveForm>)))]
async fn get_moves(State(app): State<App>, given: Parameters) -> Answer<Json<Forms<MoveForm>>> {
    let current = app.matches().load_named(given.key()?).await?;
    let steps = app.matches().steps(&current, None, 0, current.version).await?;
    Ok(Json(Forms { items: MoveForm::all(&app.match_view(&current, None), &steps) }))
}

async fn player_of(app: &App, current: &Match, given: &Parameters) -> Answer<Player> {
    let user = given.user(app, "user_name").await?;
    current
        .person(user.id)
        .cloned()
        .ok_or_else(|| invalid("user_name", "is not a player of this game"))
}
