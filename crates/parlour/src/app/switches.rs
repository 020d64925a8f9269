//! The operator's switches as this node knows them, and the rules that follow from them.

use tokio::sync::{Mutex, watch};

use super::{App, Code, Result};
use crate::model::causes::OperatorCause;
use crate::model::{Name, Player, Switches, is_rude};
use crate::store;

#[derive(Default)]
pub(super) struct Switchboard {
    known: watch::Sender<Switches>,
    /// So that an older reading cannot replace a newer one.
    reading: Mutex<()>,
}

impl App {
    pub fn switches(&self) -> Switches {
        let known = *self.switchboard.known.borrow();
        Switches { sign_up: known.sign_up && !self.settings.no_sign_up, ..known }
    }

    pub fn follow_switches(&self) -> watch::Receiver<Switches> {
        self.switchboard.known.subscribe()
    }

    /// Call it before serving, and then often, since another node may move a switch.
    pub async fn read_switches(&self) -> Result<()> {
        let _my_turn = self.switchboard.reading.lock().await;
        let stored = self.store.read(store::switches::all).await?;
        self.switchboard.known.send_if_modified(|known| std::mem::replace(known, stored) != stored);
        Ok(())
    }

    pub(super) fn allow_listing(&self, listed: Option<bool>) -> Result<()> {
        match listed == Some(true) && !self.switches().lobby {
            true => Err(Code::Forbidden.because(OperatorCause::LobbyClosed).in_field("listed")),
            false => Ok(()),
        }
    }

    /// For a name that strangers may see. `field` is where the request has it.
    pub(super) fn filter_name(&self, name: &str, field: &str) -> Result<()> {
        match self.switches().name_filter && is_rude(name) {
            true => Err(Code::InvalidRequest.because(OperatorCause::RudeName).in_field(field)),
            false => Ok(()),
        }
    }

    /// For any name that a player wants to go by. Their present one always passes.
    pub(super) async fn allow_name(
        &self,
        player: &Player,
        name: Option<&Name>,
        field: &str,
    ) -> Result<()> {
        let Some(name) = name.filter(|&name| *name != player.name) else { return Ok(()) };
        let id = player.id;
        match self.store.read(move |tx| store::players::by_id(tx, id)).await? {
            Some(held) if held.name_held && held.player.name != *name => {
                let cause = OperatorCause::NameHeld { name: held.player.name.to_string() };
                Err(Code::Forbidden.because(cause).in_field(field))
            }
            _ => self.filter_name(name.as_str(), field),
        }
    }
}
