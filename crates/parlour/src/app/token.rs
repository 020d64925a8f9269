//! The secret that proves who a caller is.

use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

/// Only its hash is stored. It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Clone, Serialize, ToSchema)]
pub struct Token(String);

impl Token {
    pub(crate) fn new() -> Token {
        Token(hex::encode(rand::random::<[u8; 32]>()))
    }

    pub fn presented(text: &str) -> Token {
        Token(text.to_owned())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub(in crate::app) fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}
