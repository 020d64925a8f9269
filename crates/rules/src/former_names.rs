//! Names from earlier releases, kept so that a program which uses them still compiles.

use crate::hosting::HostControls;
use crate::{DealCounts, Events, Position, PublicJson};

#[doc(hidden)]
#[deprecated = "use `PublicJson`"]
pub type Shown = PublicJson;

#[doc(hidden)]
#[deprecated = "use `DealCounts`"]
pub type Met = DealCounts;

impl Position {
    #[doc(hidden)]
    #[deprecated = "use `host_controls`"]
    pub fn steering(&self) -> &dyn HostControls {
        self.host_controls()
    }
}

impl Events {
    #[doc(hidden)]
    #[deprecated = "use `dealt_keys`"]
    pub fn meets(&self) -> Vec<String> {
        self.dealt_keys()
    }
}
