//! Real answers fit the OpenAPI document, from which the pages' types are generated.

use serde_json::{Value, json};

use crate::harness::*;

const URL: &str = "urn:parlour:openapi";
const ANSWER: &str = "Hot soup";

struct Document {
    compiler: boon::Compiler,
    schemas: boon::Schemas,
}

impl Document {
    async fn of(server: &Server) -> Document {
        let mut compiler = boon::Compiler::new();
        compiler.add_resource(URL, server.stranger().get("/openapi.json").await.ok()).unwrap();
        Document { compiler, schemas: boon::Schemas::new() }
    }

    fn judge(&mut self, schema: &str, value: &Value) -> Result<(), String> {
        let location = format!("{URL}#/components/schemas/{schema}");
        let index = self.compiler.compile(&location, &mut self.schemas).unwrap();
        self.schemas.validate(value, index).map_err(|misfit| format!("{misfit:#}\n{value}"))
    }

    #[track_caller]
    fn check(&mut self, schema: &str, value: &Value) {
        if let Err(misfit) = self.judge(schema, value) {
            panic!("{misfit}");
        }
    }
}

/// Spreads small numbers over all of a list of actions.
fn roll(step: usize) -> usize {
    (step * step * 7919 + step * 31) % 10_007
}

#[tokio::test]
async fn the_views_notices_and_actions_of_every_game_fit_on_sqlite() {
    let server = Server::start();
    let (mut document, ada) = (Document::of(&server).await, server.guest("Ada").await);
    for listed in ada.get("/games").await.ok()["items"].as_array().unwrap() {
        let (game, seats) = (&listed["id"], [json!({"kind": "me"}), json!({"kind": "local"})]);
        let seats = &seats[..listed["min_seats"].as_u64().unwrap() as usize];
        let path = ada.create(json!({"game": game, "seats": seats})).await;
        let mut current = ada.get(&path).await.ok();
        for step in 0..30 {
            document.check("Match", &current);
            let Some(action) = some_action(&current, roll(step), ANSWER) else { break };
            current = ada.act(&path, action).await.ok();
        }
        assert!(current["version"].as_i64() > Some(5), "{game} was hardly played");
    }
}

#[tokio::test]
async fn every_format_of_tournament_fits_on_sqlite() {
    let server = Server::start();
    let mut document = Document::of(&server).await;
    for format in ["swiss", "round_robin", "knockout"] {
        let club = tournament::Tournament::at(&server, json!({"format": format})).await;
        document.check("Tournament", &club.host.ask(&club.path, "join").await.ok());
        for kind in ["add_computer", "add_computer", "start", "pause"] {
            document.check("Tournament", &club.direct(kind).await);
        }
        let board = 1 + usize::from(format == "knockout");
        for points in [[1, 0], [0, 1]] {
            let result =
                json!({"type": "set_result", "round": 1, "board": board, "points": points});
            document.check("Tournament", &club.try_to(result).await.ok());
        }
        document.check("Page_Pairing", &club.read("/pairings").await);
        document.check("Tournament", &club.direct("end").await);
        document.check("Page_TournamentSummary", &club.host.get("/tournaments").await.ok());
    }
}

#[tokio::test]
async fn every_stage_of_a_party_fits_on_sqlite() {
    let server = Server::start();
    let mut document = Document::of(&server).await;
    let puzzles = vec![json!({"answer": ANSWER}); 4];
    let options = json!({"preset": "party", "rounds": 1, "puzzles": puzzles});
    let party = Party::gather(&server, 2, 2, options).await;
    document.check("Match", &party.phones[0].get(&party.path).await.ok());
    let mut last = Value::Null;
    for action in [
        json!({"type": "start"}),
        json!({"type": "pause"}),
        json!({"type": "accept_solve", "seat": 0}),
        json!({"type": "continue"}),
        json!({"type": "set_score", "seat": 1, "banked": 10}),
        json!({"type": "replace_puzzle"}),
        json!({"type": "skip_turn"}),
        json!({"type": "undo"}),
        json!({"type": "final_spin"}),
        json!({"type": "reject_solve"}),
        json!({"type": "accept_solve", "seat": 0}),
        json!({"type": "continue"}),
        json!({"type": "end"}),
    ] {
        document.check("HostAction", &action);
        party.try_to(action).await.ok();
        document.check("HostView", &party.host.get(&format!("{}/host", party.path)).await.ok());
        last = party.phones[0].get(&party.path).await.ok();
        document.check("Match", &last);
    }
    assert_eq!(last["status"], "finished");
}

#[tokio::test]
async fn every_phase_of_a_quiz_fits_on_its_routes_and_its_socket_on_sqlite() {
    let server = Server::start();
    let mut document = Document::of(&server).await;
    let more = json!({"pace": "host", "count": 1, "names": ["Ada", "Bo"]});
    let quiz = quiz::Quiz::of_animals(&server, more).await;
    let ada = quiz.pupil(&server, "Ada").await;
    for kind in ["lock", "start", "reveal", "continue"] {
        document.check("Quiz", &quiz.direct(kind).await);
        if kind == "start" {
            document.check("Match", &ada.solve("jirafa").await);
        }
        document.check("HostQuiz", &quiz.read("host").await);
        document.check("Report", &quiz.read("report").await);
        document.check("HostQuiz", &quiz.host.listen(&quiz.path).await.unwrap().next("quiz").await);
        document.check("Quiz", &ada.client.listen(&quiz.path).await.unwrap().next("quiz").await);
    }
    document.check("Match", &ada.client.post("/daily/join", json!({"language": "es"})).await.ok());
    document.check("Daily", &ada.client.get("/daily?language=es").await.ok());
}

#[tokio::test]
async fn problems_fit_and_an_unlisted_reason_does_not_on_sqlite() {
    let server = Server::start();
    let mut document = Document::of(&server).await;
    let (ada, bob, path) = duel(&server).await;
    for answer in [
        server.stranger().get("/me").await,
        ada.get("/nowhere").await,
        ada.post("/guests", json!({"name": ""})).await,
        ada.act(&path, place(7, 7)).await,
        bob.act(&path, place(0, 0)).await,
        bob.ask(&path, "rematch").await,
    ] {
        let mut problem = serde_json::from_str(&answer.text).unwrap();
        document.check("Problem", &problem);
        problem["reason"] = json!("made_up");
        assert!(document.judge("Problem", &problem).is_err());
    }
}
