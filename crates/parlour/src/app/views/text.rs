//! A view as text, for the sockets that are sent every version. Writing JSON would be the largest
//! cost of a move, so each part is written only as often as it can differ.

use bytes::Bytes;
use serde::Serialize;

use super::match_view::{Audience, GameView, OwnView};
use super::table_view::TableView;
use crate::app::App;
use crate::model::{Match, Player};

/// The bytes that each part of a view seldom exceeds. What is kept is copied, so as to take no more
/// room than it needs.
const USUAL_PART: usize = 512;

impl App {
    /// [`App::match_view`] as JSON between `before` and `after`, which must be the same at every call.
    pub fn match_view_as_text(
        &self,
        current: &Match,
        reader: Option<&Player>,
        [before, after]: [&[u8]; 2],
    ) -> Bytes {
        let table =
            current.table_text.get_or((current.table.clone(), current.people.clone()), || {
                Bytes::copy_from_slice(&members_of(&TableView::of(current)))
            });
        let hides_nothing = current.rules.is_board_game;
        let public = current.messages.get_or(None, || {
            let mut text = members_of(&self.public_view(current));
            if hides_nothing {
                add_game(&mut text, Audience::default().game_view(current));
            }
            Bytes::copy_from_slice(&text)
        });
        let audience = Audience::of(current, reader);
        current.messages.get_or(Some(audience.key()), || {
            let mut own = Vec::with_capacity(USUAL_PART);
            add_own(&mut own, audience.own_view(current));
            if !hides_nothing {
                add_game(&mut own, audience.game_view(current));
            }
            [before, &table, b",", &public[1..], &own, b"}", after].concat().into()
        })
    }
}

/// An object without its closing brace.
fn members_of(view: &impl Serialize) -> Vec<u8> {
    let mut text = Vec::with_capacity(USUAL_PART);
    serde_json::to_writer(&mut text, view).expect("plain data");
    text.pop();
    text
}

/// By hand, like [`add_game`], since some members are JSON already, which serde would parse again.
fn add_own(text: &mut Vec<u8>, own: OwnView) {
    let OwnView { your_seats, can, invited, barred, legal_actions } = own;
    add(text, &[br#","your_seats":"#]);
    serde_json::to_writer(&mut *text, &your_seats).expect("plain data");
    add(text, &[br#","can":"#]);
    serde_json::to_writer(&mut *text, &can).expect("plain data");
    if invited {
        add(text, &[br#","invited":true"#]);
    }
    if barred {
        add(text, &[br#","barred":true"#]);
    }
    add(text, &[br#","legal_actions":"#, legal_actions.json().as_bytes()]);
}

fn add_game(text: &mut Vec<u8>, GameView { view, notices }: GameView) {
    add(text, &[br#","view":"#, view.json().as_bytes(), br#","notices":["#]);
    for (at, notice) in notices.iter().enumerate() {
        add(text, &[if at == 0 { b"" } else { b"," }, notice.json().as_bytes()]);
    }
    text.push(b']');
}

fn add(text: &mut Vec<u8>, parts: &[&[u8]]) {
    parts.iter().for_each(|part| text.extend_from_slice(part));
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::app::testing::{Room, place, request};
    use crate::model::OfferKind;

    #[tokio::test]
    async fn the_text_of_each_version_is_its_view_though_parts_are_kept_from_earlier_ones() {
        let room = Room::new();
        let [ada, bob] = [room.guest("Ada").await, room.guest("Bob").await];
        let check = |current: &Match| {
            for reader in [Some(&ada.player), Some(&bob.player), None] {
                let text = room.app.match_view_as_text(current, reader, [b"[", b"]"]);
                let shown: Value = serde_json::from_slice(&text).unwrap();
                assert_eq!(shown, json!([room.app.match_view(current, reader)]));
            }
        };
        for (game, action) in [("tic-tac-toe", place(1, 1)), ("wheel", json!({"type": "spin"}))] {
            let (matches, seats) = (room.app.matches(), json!([{"kind": "me"}, {"kind": "open"}]));
            let mut current = room.create(&ada, json!({"game": game, "seats": seats})).await;
            check(&current);
            current = matches.join(current, &bob, Default::default()).await.unwrap();
            check(&current);
            current = matches.offer(current, &bob, OfferKind::Cancel).await.unwrap();
            check(&current);
            let action = request(json!({"action": action}));
            current = matches.act(current, &ada, action).await.unwrap();
            check(&current);
            let mut renamed = Match::clone(&current);
            std::sync::Arc::make_mut(&mut renamed.people)[0].name = request(json!("Zoë"));
            check(&renamed);
        }
    }
}
