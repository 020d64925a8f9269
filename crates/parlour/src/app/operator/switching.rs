//! The state of the server, and moving its switches.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Operator;
use super::backups::BackupStatus;
use crate::app::{Code, Lan, Result};
use crate::model::causes::OperatorCause;
use crate::model::{Act, OperatorAction, Switch, Switches};
use crate::store::{Tx, switches};

/// For the listeners to follow the switch. Windows can take seconds to list its adapters.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Serialize, ToSchema)]
#[schema(as = OperatorOverview)]
pub struct Overview {
    switches: Switches,
    /// Those that the server's options have settled, so that they cannot be moved.
    fixed: Vec<Switch>,
    /// How many players have a page or a socket open on this node.
    here: usize,
    /// Null if this node makes no daily backups.
    #[schema(required)]
    backups: Option<BackupStatus>,
}

/// A switch that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SwitchChange {
    pub sign_up: Option<bool>,
    pub lobby: Option<bool>,
    pub name_filter: Option<bool>,
    pub phones: Option<bool>,
}

impl Operator {
    pub fn overview(&self) -> Overview {
        Overview {
            switches: self.switches(),
            fixed: Switch::ALL.into_iter().filter(|&it| self.why_fixed(it).is_some()).collect(),
            here: self.connections.players().len(),
            backups: self.backup_status(),
        }
    }

    /// It answers once phones can join, or are shut out.
    pub async fn switch(&self, change: SwitchChange) -> Result<Overview> {
        let SwitchChange { sign_up, lobby, name_filter, phones } = change;
        let wanted = Switch::ALL.into_iter().zip([sign_up, lobby, name_filter, phones]);
        let wanted = Vec::from_iter(wanted.filter_map(|(switch, is_on)| Some((switch, is_on?))));
        if let Some(cause) = wanted.iter().find_map(|&(switch, _)| self.why_fixed(switch)) {
            return Err(Code::IllegalAction.because(cause));
        }
        for (switch, is_on) in wanted {
            let action = if is_on { OperatorAction::SwitchOn } else { OperatorAction::SwitchOff };
            let write = move |tx: &mut dyn Tx| {
                let moves = *switches::all(tx)?.get_mut(switch) != is_on;
                switches::set(tx, switch, is_on).map(|()| moves)
            };
            let entry = self.entry(Act { switch: Some(switch), ..action.alone() });
            self.write_recorded(entry, write).await?;
        }
        self.read_switches().await?;
        if let Some(lan) = phones.map(|is_on| if is_on { Lan::On } else { Lan::Off }) {
            let mut addresses = self.site.follow_addresses();
            let _ = tokio::time::timeout(PATIENCE, addresses.wait_for(|now| now.lan == lan)).await;
        }
        Ok(self.overview())
    }

    fn why_fixed(&self, switch: Switch) -> Option<OperatorCause> {
        match switch {
            Switch::SignUp if self.settings.no_sign_up => Some(OperatorCause::SignUpFixed),
            Switch::Phones if matches!(self.site.addresses().lan, Lan::Never | Lan::Always) => {
                Some(OperatorCause::PhonesFixed)
            }
            _ => None,
        }
    }
}
