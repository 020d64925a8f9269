//! Random tables, and random commands for them.

use parlour_rules::{Chance, catalog};
use serde_json::{Value, json};

use super::sitting::*;
use crate::model::{Match, OfferKind, PlayerId};
use crate::table::Command;

pub(super) fn setting(chance: &mut dyn Chance) -> Setting {
    let rules = chance.pick(catalog::all()).unwrap();
    let count = (*rules.seats.start() + chance.below(2)).min(*rules.seats.end());
    let is_plain = chance.percent(40);
    let holder = |at: usize| match if is_plain { chance.below(2) } else { chance.below(6) } {
        0 => Who(at).seated(),
        1 => Holder::Open,
        2 => Who(at + 3).invited(),
        3 => computer(),
        4 => CAROL.device(),
        _ => team(&[]),
    };
    let holders: Vec<_> = (0..count).map(holder).collect();
    let mut setting = match rules.id != "wheel" || is_plain {
        true => Setting::of(rules.id, CAROL, holders),
        false => Setting::wheel(CAROL, holders).options(json!({"toss_up": chance.percent(40)})),
    };
    if !is_plain && chance.percent(50) {
        setting = setting.hosted();
    }
    if rules.is_board_game && chance.percent(40) {
        setting = setting.clock(20 + chance.below(200) as u32, chance.below(3) as u32);
    }
    setting
}

/// Mostly a legal action, so that matches get somewhere. A wrong solve names its version.
pub fn command(current: &Match, people: &[PlayerId], chance: &mut dyn Chance) -> Command {
    let among = if chance.percent(70) { &current.table.participants() } else { people };
    let (player, at) = (*chance.pick(among).unwrap(), chance.below(3));
    let kind = *chance.pick(&OfferKind::ALL).unwrap();
    let named = chance.percent(30).then(|| current.to_act().first().unwrap_or(seat(at)));
    match chance.below(200) {
        0 => CANCEL,
        1 => Command::Resign { seat: named },
        2 => Decline,
        3..=8 => Leave,
        9..=18 => Offer(kind),
        19..=28 => Offer(TakeBack),
        29..=38 => DropOffer(kind),
        39..=68 => Command::Join { seat: chance.percent(30).then(|| seat(at)) },
        69..=72 => Command::BecomeHost { invited_by: player },
        73..=112 => host(host_action(player, at, chance)),
        _ => {
            let open = current.to_act().first().map(|seat| current.position.actions(seat));
            let mut action = json!(chance.pick(&open.unwrap_or_default()));
            if action["type"] == "solve" {
                let (slip, answer) =
                    (format!("slip {} slip", current.version + 1), chance.pick(&ANSWERS).unwrap());
                action["text"] = if chance.percent(70) { json!(slip) } else { json!(answer) };
            }
            Command::Play { action, seat: named }
        }
    }
}

fn host_action(player: PlayerId, seat: usize, chance: &mut dyn Chance) -> Value {
    let kinds = "start start start pause resume resume undo undo lock unlock unlock rotate rename \
        move move bar readmit revoke_host add_seat delete_seat continue continue skip_turn \
        accept_solve reject_solve set_score replace_puzzle give_up";
    json!({
        "type": chance.pick(&kinds.split(' ').collect::<Vec<_>>()),
        "player": player, "seat": seat, "name": "Sam", "kind": "team", "banked": 7,
        "hold": chance.percent(50), "rotate": chance.percent(50),
    })
}
