//! Where a player's mail goes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::packed_fault::pack_fault;

/// A mail address. It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Address(String);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum AddressFault {
    #[error("a mail address looks like ada@example.org")]
    NotAnAddress,
}

const LONGEST: usize = 254;

impl Address {
    pub fn stored(address: String) -> Address {
        Address(address)
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// The same for every spelling that reaches one mailbox in practice.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

/// The address with its domain in punycode, which is all that most mail servers take.
pub fn with_ascii_domain(address: &str) -> String {
    match address.rsplit_once('@').filter(|(_, domain)| !domain.is_ascii()) {
        Some((user, domain)) => {
            url::Host::parse(domain).map_or(address.to_owned(), |host| format!("{user}@{host}"))
        }
        None => address.to_owned(),
    }
}

impl TryFrom<String> for Address {
    type Error = AddressFault;

    fn try_from(typed: String) -> Result<Address, Self::Error> {
        let typed = typed.trim();
        // The standard allows quoted text and IP addresses, which no player needs.
        let is_odd = |symbol: char| {
            symbol.is_whitespace() || symbol.is_control() || "\"[<>,;:".contains(symbol)
        };
        let is_plain = typed.len() <= LONGEST && !typed.contains(is_odd);
        if is_plain && typed.parse::<lettre::Address>().is_ok() {
            Ok(Address(typed.to_owned()))
        } else {
            Err(AddressFault::NotAnAddress)
        }
    }
}

impl<'de> Deserialize<'de> for Address {
    fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Address, D::Error> {
        String::deserialize(json)?.try_into().map_err(pack_fault)
    }
}

#[test]
fn an_address_is_one_plain_mailbox() {
    let read = |typed: &str| Address::try_from(typed.to_owned()).map(|address| address.key());
    assert_eq!(read(" Ada+games@Example.org "), Ok("ada+games@example.org".to_owned()));
    for bad in ["", "ada", "a@b.org\r\nBcc: c@d.org", "a@b.org,c@d.org", "\"a b\"@c.org", "a@[::1]"]
    {
        assert!(read(bad).is_err(), "{bad:?}");
    }
}
