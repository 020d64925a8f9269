//! A view as text, for the sockets that are sent every version.

use bytes::Bytes;

use super::match_view::{Audience, OwnView};
use crate::app::App;
use crate::model::{Match, Player};

/// The bytes that each part of a view seldom exceeds.
const USUAL_PART: usize = 768;

impl App {
    /// [`App::match_view`] as JSON between `before` and `after`, which must be the same at every call.
    /// The public part is written once for a version, and the rest once for each kind of viewer.
    pub fn match_view_as_text(
        &self,
        current: &Match,
        reader: Option<&Player>,
        [before, after]: [&[u8]; 2],
    ) -> Bytes {
        let public = current.messages.get_or(None, || {
            let mut text = Vec::with_capacity(USUAL_PART);
            serde_json::to_writer(&mut text, &self.public_view(current)).expect("plain data");
            text.into()
        });
        let audience = Audience::of(current, reader);
        current.messages.get_or(Some(audience.key()), || {
            let mut text = Vec::with_capacity(public.len() + USUAL_PART);
            text.extend_from_slice(before);
            text.extend_from_slice(public.strip_suffix(b"}").expect("an object"));
            close_with(&mut text, audience.view(current));
            text.extend_from_slice(after);
            text.into()
        })
    }
}

/// Ends an open object with these fields. Most are JSON already, which serde would parse again.
fn close_with(text: &mut Vec<u8>, own: OwnView) {
    let OwnView { your_seats, can, invited, barred, legal_actions, view, notices } = own;
    text.extend_from_slice(br#","your_seats":"#);
    serde_json::to_writer(&mut *text, &your_seats).expect("plain data");
    text.extend_from_slice(br#","can":"#);
    serde_json::to_writer(&mut *text, &can).expect("plain data");
    let mut add = |part: &str| text.extend_from_slice(part.as_bytes());
    add(if invited { r#","invited":true"# } else { "" });
    add(if barred { r#","barred":true"# } else { "" });
    add(r#","legal_actions":"#);
    add(legal_actions.json());
    add(r#","view":"#);
    add(view.json());
    add(r#","notices":["#);
    for (at, notice) in notices.iter().enumerate() {
        add(if at == 0 { "" } else { "," });
        add(notice.json());
    }
    add("]}");
}
