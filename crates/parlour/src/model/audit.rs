//! The record of what operators have done.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{AuditId, Moment, PlayerId, Switch};

/// The JSON form is stored. Names are as they were at the time.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct AuditEntry {
    pub id: AuditId,
    pub at: Moment,
    pub by: Agent,
    #[serde(flatten)]
    pub act: Act,
}

/// Who acted as the operator.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = AuditAgent)]
pub struct Agent {
    /// Null for a command in a shell.
    #[schema(required)]
    pub player: Option<PlayerId>,
    /// The player's, or that of the shell's user.
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = AuditAct)]
pub struct Act {
    pub action: OperatorAction,
    /// The player, match, quiz or tournament that it was done to.
    #[schema(required)]
    pub subject: Option<Named>,
    /// For `rename`.
    #[schema(required)]
    pub new_name: Option<String>,
    /// For `switch_on` and `switch_off`.
    #[schema(required)]
    pub switch: Option<Switch>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Named {
    pub id: String,
    pub name: String,
}

/// Later versions may have more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OperatorAction {
    UseLink,
    Promote,
    Demote,
    AddAccount,
    Rename,
    ReleaseName,
    Ban,
    Unban,
    Delete,
    ResetPassword,
    EndMatch,
    EndQuiz,
    EndTournament,
    Unlist,
    SwitchOn,
    SwitchOff,
    DownloadBackup,
}

impl Named {
    pub fn new(id: impl ToString, name: impl ToString) -> Named {
        Named { id: id.to_string(), name: name.to_string() }
    }
}

impl OperatorAction {
    pub fn alone(self) -> Act {
        Act { action: self, subject: None, new_name: None, switch: None }
    }

    pub fn on(self, id: impl ToString, name: impl ToString) -> Act {
        Act { subject: Some(Named::new(id, name)), ..self.alone() }
    }
}
