//! Every role gives every command at every stage.
//!
//! `+` is accepted, `F` forbidden, `O` too late since the match is over, `w` told to wait, `-`
//! refused by the rules, and `?` a link that is unknown.

use serde_json::json;

use super::sitting::*;
use crate::model::MatchId;
use crate::table::{Actor, Command};

/// Creator with no seat, Player, Invitee (who accepts and then resigns), Latecomer (a stranger
/// until play has begun), Stranger, Operator, Machine, and the serVer.
const WITH_NO_HOST: &str = "
    stage                      open      playing   over
    actor                      CPILSOMV  CPILSOMV  CPILSOMV
    join                       +++++FFF  +++++FFF  O+++OFFF
    decline                    FF+FFFFF  FFFFFFFF  FFFFFFFF
    leave                      F+FFFFFF  F+F+FFFF  FOOOFFFF
    play                       FwFFFFwF  F+w+FFwF  FOOOFFOF
    resign                     FwFFFFFF  F+-FFFFF  FOOFFFFF
    cancel                     +++FF+F+  F+FFF+F+  OOFFFOFO
    offer,drop_offer           FwFFFFFF  F+FFFFFF  FOFFFFFF
    rematch                    FwFFFFFF  FwwwFFFF  F+++FFFF
    prepare,run,undo,skip_turn FFFFFFFF  FFFFFFFF  FFFFFFFF
    revoke_host                FFFFFFFF  FFFFFFFF  FFFFFFFF
    become_host                ?????FFF  ?????FFF  ?????FFF
    unlist                     FFFFF+FF  FFFFF+FF  FFFFFOFF
    upkeep                     FFFFFFF+  FFFFFFF+  FFFFFFF+";

/// First Host, second host (G), Participant, Expected, Barred, Stranger, Operator, Machine, and the serVer.
const HOSTED: &str = "
    stage             open       playing    held       over
    actor             HGPEBSOMV  HGPEBSOMV  HGPEBSOMV  HGPEBSOMV
    join              ++++F+FFF  ++++F+FFF  ++++F+FFF  OO+OFOFFF
    decline           FFF+FFFFF  FFF+FFFFF  FFF+FFFFF  FFFOFFFFF
    leave             FF+FFFFFF  FF+FFFFFF  FF+FFFFFF  FFOFFFFFF
    play              wwwFFFFwF  +++FFFFwF  ++wFFFFwF  OOOFFFFOF
    resign            wwFFFFFFF  ++FFFFFFF  ++FFFFFFF  OOFFFFFFF
    cancel            ++FFFF+F+  ++FFFF+F+  ++FFFF+F+  OOFFFFOFO
    offer,drop_offer  wwFFFFFFF  ++FFFFFFF  ++FFFFFFF  OOFFFFFFF
    rematch           wwFFFFFFF  wwFFFFFFF  wwFFFFFFF  ++FFFFFFF
    prepare           ++FFFFFFF  --FFFFFFF  --FFFFFFF  OOFFFFFFF
    run               ++FFFFFFF  ++FFFFFFF  ++FFFFFFF  OOFFFFFFF
    undo              --FFFFFFF  ++FFFFFFF  ++FFFFFFF  OOFFFFFFF
    skip_turn         wwFFFFFFF  ++FFFFFFF  ++FFFFFFF  OOFFFFFFF
    revoke_host       +FFFFFFFF  +FFFFFFFF  +FFFFFFFF  +FFFFFFFF
    become_host       ++++F+FFF  ++++F+FFF  ++++F+FFF  ++++F+FFF
    unlist            FFFFFF+FF  FFFFFF+FF  FFFFFF+FF  FFFFFFOFF
    upkeep            FFFFFFFF+  FFFFFFFF+  FFFFFFFF+  FFFFFFFF+";

fn commands(name: &str, is_host: bool) -> Vec<Command> {
    let (named, ada) = (is_host.then(|| seat(0)), ADA.id());
    let sequel: MatchId = format!("{:026}", 9).parse().unwrap();
    match name {
        "join" => vec![JOIN],
        "decline" => vec![Decline],
        "leave" => vec![Leave],
        "play" => {
            vec![Command::Play { action: json!({"type": "solve", "text": "No"}), seat: named }]
        }
        "resign" => vec![Command::Resign { seat: named }],
        "cancel" => vec![CANCEL],
        "offer" => vec![Offer(Draw)],
        "drop_offer" => vec![DropOffer(Draw), DropOffer(TakeBack), DropOffer(Cancel)],
        "rematch" => vec![Command::Rematch(sequel)],
        "prepare" => [
            json!("start"),
            json!({"type": "add_seat", "kind": "team"}),
            json!({"type": "delete_seat", "seat": 2}),
        ]
        .map(host)
        .into(),
        "run" => [
            json!("pause"),
            json!("resume"),
            json!("lock"),
            json!("unlock"),
            json!({"type": "rotate", "rotate": true}),
            json!({"type": "rename", "player": ada, "name": "A"}),
            json!({"type": "move", "player": ada, "seat": 0}),
            json!({"type": "bar", "player": ada}),
            json!({"type": "readmit", "player": BO.id()}),
        ]
        .map(host)
        .into(),
        "undo" | "skip_turn" => vec![host(json!(name))],
        "revoke_host" => vec![host(json!({"type": name, "player": DEE.id()}))],
        "become_host" => vec![Command::BecomeHost { invited_by: CAROL.id() }],
        "unlist" => vec![Command::Unlist],
        "upkeep" => {
            vec![
                Wait,
                Command::Rename(ADA.player()),
                Command::DropEntrantName(ada),
                Expel(ada),
                Command::ForgetRematch(sequel),
            ]
        }
        _ => panic!("no command is called {name}"),
    }
}

/// `people` are the actors before the operator, the computer in seat 2 and the server.
fn check(matrix: &str, stages: &[Sitting], people: &[Who]) {
    let players: Vec<_> = people.iter().map(|who| who.player()).collect();
    let actors = players.iter().map(Actor::Player).chain([
        Actor::Operator,
        Actor::Computer(seat(2)),
        Actor::Server,
    ]);
    for row in matrix.trim().lines().skip(2) {
        let cells: Vec<_> = row.split_whitespace().collect();
        assert_eq!(cells.len(), 1 + stages.len());
        for (name, (column, table)) in
            cells[0].split(',').flat_map(|name| stages.iter().enumerate().map(move |it| (name, it)))
        {
            for variant in 0..commands(name, false).len() {
                let outcome = |actor| {
                    let is_host = matches!(actor, Actor::Player(it) if table.table.is_host(it.id));
                    let mut after = table.clone();
                    let answer = after.send(actor, &commands(name, is_host)[variant], None);
                    assert!(answer.is_ok() || after.version == table.version);
                    match answer.map_err(|refusal| refusal.code) {
                        Ok(()) => '+',
                        Err(Forbidden) => 'F',
                        Err(MatchOver) => 'O',
                        Err(NotYourTurn) => 'w',
                        Err(IllegalAction) => '-',
                        Err(NotFound) => '?',
                        Err(other) => panic!("{name}: {other:?}"),
                    }
                };
                let found: String = actors.clone().map(outcome).collect();
                assert_eq!(found, cells[1 + column], "{name} {variant}, stage {column}");
            }
        }
    }
}

#[test]
fn at_a_table_with_no_host() {
    let open = Setting::wheel(CAROL, [team(&[ADA]), IVY.invited(), computer(), BO.seated()]).open();
    let mut playing = open.clone();
    playing.by(IVY, JOIN).by(LIZ, JOIN).by(IVY, RESIGN);
    let mut over = playing.clone();
    over.by(BO, CANCEL);
    check(WITH_NO_HOST, &[open, playing, over], &[CAROL, ADA, IVY, LIZ, SID]);
}

#[test]
fn at_a_hosted_table() {
    let mut open = Setting::party([team(&[ADA, BO]), IVY.invited(), computer()]).open();
    open.by(DEE, Command::BecomeHost { invited_by: CAROL.id() });
    open.direct(json!({"type": "bar", "player": BO.id()}));
    let mut playing = open.clone();
    playing.direct("start").direct(json!({"type": "set_score", "seat": 0, "banked": 1}));
    let (mut held, mut over) = (playing.clone(), playing.clone());
    held.direct(json!({"type": "pause", "hold": true}));
    over.direct("end");
    check(HOSTED, &[open, playing, held, over], &[CAROL, DEE, ADA, IVY, BO, SID]);
}

#[test]
fn whoever_made_a_match_between_computers_may_cancel_it() {
    let mut table = Setting::of("gomoku", CAROL, [computer(), computer()]).open().after_moves(2);
    assert_eq!(table.attempt(SID, CANCEL), Err(Forbidden));
    assert_eq!(table.by(CAROL, CANCEL).stage, Stage::Cancelled);
}
