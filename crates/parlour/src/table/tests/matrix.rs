//! Every role gives every command at every stage.
//!
//! `+` is accepted, `F` forbidden, `O` too late since the match is over, `w` told to wait, `-`
//! refused by the rules, and `?` a link that is unknown.

use serde_json::json;

use super::sitting::*;
use crate::model::MatchId;
use crate::table::{Actor, Command};

/// Creator with no seat, Player, Invitee (who accepts and then resigns), Latecomer (a stranger
/// until play has begun), Stranger, Machine, and the serVer.
const WITH_NO_HOST: &str = "
    stage                      open     playing  over
    actor                      CPILSMV  CPILSMV  CPILSMV
    join                       +++++FF  +++++FF  O+++OFF
    decline                    FF+FFFF  FFFFFFF  FFFFFFF
    leave                      F+FFFFF  F+F+FFF  FOOOFFF
    play                       FwFFFwF  F+w+FwF  FOOOFOF
    resign                     FwFFFFF  F+-FFFF  FOOFFFF
    cancel                     +++FFF+  F+FFFF+  OOFFFFO
    offer,drop_offer           FwFFFFF  F+FFFFF  FOFFFFF
    rematch                    FwFFFFF  FwwwFFF  F+++FFF
    prepare,run,undo,skip_turn FFFFFFF  FFFFFFF  FFFFFFF
    revoke_host                FFFFFFF  FFFFFFF  FFFFFFF
    become_host                ?????FF  ?????FF  ?????FF
    upkeep                     FFFFFF+  FFFFFF+  FFFFFF+";

/// First Host, second host (G), Participant, Expected, Barred, Stranger, Machine, and the serVer.
const HOSTED: &str = "
    stage             open      playing   held      over
    actor             HGPEBSMV  HGPEBSMV  HGPEBSMV  HGPEBSMV
    join              ++++F+FF  ++++F+FF  ++++F+FF  OO+OFOFF
    decline           FFF+FFFF  FFF+FFFF  FFF+FFFF  FFFOFFFF
    leave             FF+FFFFF  FF+FFFFF  FF+FFFFF  FFOFFFFF
    play              wwwFFFwF  +++FFFwF  ++wFFFwF  OOOFFFOF
    resign            wwFFFFFF  ++FFFFFF  ++FFFFFF  OOFFFFFF
    cancel            ++FFFFF+  ++FFFFF+  ++FFFFF+  OOFFFFFO
    offer,drop_offer  wwFFFFFF  ++FFFFFF  ++FFFFFF  OOFFFFFF
    rematch           wwFFFFFF  wwFFFFFF  wwFFFFFF  ++FFFFFF
    prepare           ++FFFFFF  --FFFFFF  --FFFFFF  OOFFFFFF
    run               ++FFFFFF  ++FFFFFF  ++FFFFFF  OOFFFFFF
    undo              --FFFFFF  ++FFFFFF  ++FFFFFF  OOFFFFFF
    skip_turn         wwFFFFFF  ++FFFFFF  ++FFFFFF  OOFFFFFF
    revoke_host       +FFFFFFF  +FFFFFFF  +FFFFFFF  +FFFFFFF
    become_host       ++++F+FF  ++++F+FF  ++++F+FF  ++++F+FF
    upkeep            FFFFFFF+  FFFFFFF+  FFFFFFF+  FFFFFFF+";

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
        "upkeep" => {
            vec![Wait, Command::Rename(ADA.player()), Expel(ada), Command::ForgetRematch(sequel)]
        }
        _ => panic!("no command is called {name}"),
    }
}

/// `people` are the actors before the computer in seat 2 and the server.
fn check(matrix: &str, stages: &[Sitting], people: &[Who]) {
    let players: Vec<_> = people.iter().map(|who| who.player()).collect();
    let actors = players.iter().map(Actor::Player).chain([Actor::Computer(seat(2)), Actor::Server]);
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
