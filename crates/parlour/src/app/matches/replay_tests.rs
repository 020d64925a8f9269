//! What is stored is what was decided, and the last steps cost the same at any length.

use parlour_rules::Chance;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use crate::app::Caller;
use crate::app::testing::{Room, request};
use crate::model::{Match, MatchId};
use crate::table::tests::random;
use crate::table::{Actor, Command, Request};

fn all_of(current: &Match) -> String {
    let Match { version, moved_in, stage, table, position, moves, acted, turn_began, step, .. } =
        current;
    let counts = json!([version, moved_in, stage, moves, acted, turn_began, step.time_left]);
    format!("{counts} {} {}", json!(table), position.seal())
}

#[tokio::test]
async fn after_random_commands_the_stored_match_is_the_decided_one_and_every_step_replays() {
    let room = Room::new();
    let mut callers = Vec::new();
    for name in ["Ada", "Bob", "Sam", "Sam"] {
        callers.push(room.guest(name).await);
    }
    let (people, matches) =
        (Vec::from_iter(callers.iter().map(|it| it.player.id)), room.app.matches());
    let (teams, mut longest) = (json!([{"kind": "team"}, {"kind": "open"}]), 0);
    for seed in 0..8 {
        let chance: &mut dyn Chance = &mut SmallRng::seed_from_u64(seed);
        let terms = match seed % 2 {
            0 => json!({"game": "wheel", "seats": teams, "hosted": true}),
            _ => {
                json!({"game": "gomoku", "seats": teams, "clock": {"seconds": 900, "increment": 1}})
            }
        };
        let mut current = room.create(&callers[0], terms).await;
        let mut views = vec![current.position.view(current.viewer(None))];
        for _ in 0..800 {
            room.wait(std::time::Duration::from_millis(50));
            let (command, caller) =
                (&random::command(&current, &people, chance), chance.pick(&callers).unwrap());
            // The match would otherwise seldom last until its first snapshot.
            if matches!(command, Command::Cancel | Command::Resign { .. }) && current.version < 70 {
                continue;
            }
            let request = Request { actor: Actor::Player(&caller.player), command, version: None };
            let Ok(next) = matches.apply(current.clone(), request, None).await else { continue };
            assert_eq!(all_of(&*room.load(next.id).await), all_of(&next), "seed {seed}");
            views.resize(next.version as usize, next.position.view(next.viewer(None)));
            current = next;
        }
        for after in 0..current.version {
            let step = matches.steps(&current, None, after, after + 1).await.unwrap().remove(0);
            assert_eq!(step.view, views[after as usize], "seed {seed}, after {after}");
        }
        longest = longest.max(current.version);
    }
    assert!(longest > 64, "no match reached a snapshot");
}

async fn long_party(room: &Room, host: &Caller) -> MatchId {
    let seats = json!([{"kind": "team"}, {"kind": "team"}, {"kind": "team"}]);
    let mut current =
        room.create(host, json!({"game": "wheel", "hosted": true, "seats": seats})).await;
    for kind in ["start"].into_iter().chain(["skip_turn"; 200]) {
        let action = request(json!({"action": {"type": kind}}));
        current = room.app.matches().host_act(current, host, action).await.unwrap();
    }
    current.id
}

/// With the early steps made unreadable, anything that still read them would fail.
async fn check_last_steps_alone(room: &Room, host: &Caller, id: MatchId) {
    room.scratch.run("UPDATE steps SET events = 'spoilt' WHERE version < 180");
    let (matches, current) = (room.app.matches(), room.load(id).await);
    let last = matches.steps(&current, None, 200, 202).await.unwrap();
    let undo = request(json!({"action": {"type": "undo"}}));
    let undone = matches.host_act(current.clone(), host, undo).await.unwrap();
    assert_eq!(undone.position.view(undone.viewer(None)), last[0].view);
    assert!(matches.steps(&current, None, 100, 101).await.is_err());
}

#[tokio::test]
async fn the_last_steps_and_an_undo_read_no_early_step() {
    let room = Room::new();
    let host = room.guest("Host").await;
    check_last_steps_alone(&room, &host, long_party(&room, &host).await).await;
}

#[tokio::test]
async fn a_match_without_snapshots_gains_them_when_it_is_first_read() {
    let room = Room::new();
    let host = room.guest("Host").await;
    let id = long_party(&room, &host).await;
    room.scratch.run("DELETE FROM snapshots");
    room.app.matches().steps(&*room.load(id).await, None, 201, 202).await.unwrap();
    check_last_steps_alone(&room, &host, id).await;
}
