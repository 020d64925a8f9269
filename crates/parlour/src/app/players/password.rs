//! Passwords, and their argon2 hashes.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::Players;
use super::guest_names::animals;
use crate::app::{Code, Error, Requester, Result};
use crate::model::causes::PlayerCause;
use crate::store::players::Record;
use crate::wording::Language;

pub const LENGTH: std::ops::RangeInclusive<usize> = 8..=256;

/// It has no `Debug`, `Display` or `Serialize`, so it cannot slip into a log.
#[derive(Clone, Deserialize, ToSchema)]
#[schema(format = Password)]
pub struct Password(String);

impl Password {
    /// 64 random bits.
    pub fn strong() -> Password {
        Password(hex::encode(rand::random::<[u8; 8]>()))
    }

    /// Such as `otter-panda-robin-4729`, which a child can copy from paper. Its 27 bits are enough
    /// against guessing at the rates that signing in allows.
    pub fn for_a_card() -> Password {
        // In English, whose letters every keyboard has.
        let animals = animals(Language::english());
        let animal = || animals[rand::random_range(0..animals.len())].to_lowercase();
        let number = rand::random_range(1000..10_000);
        Password(format!("{}-{}-{}-{number}", animal(), animal(), animal()))
    }

    /// For one that the server made up.
    pub(in crate::app) fn reveal(self) -> String {
        self.0
    }

    /// Keyboards differ in how they send an accent.
    fn normalised(&self) -> String {
        self.0.nfkc().collect()
    }
}

impl Players<'_> {
    /// The hash of a new password, if it is long enough.
    pub(in crate::app) async fn hash(
        &self,
        requester: Requester,
        password: &Password,
    ) -> Result<String> {
        if !LENGTH.contains(&password.0.chars().count()) {
            return Err(Code::InvalidRequest
                .because(PlayerCause::PasswordLength { min: *LENGTH.start(), max: *LENGTH.end() })
                .in_field("password"));
        }
        let text = password.normalised();
        let hash =
            self.app.quickly(requester, move || Argon2::default().hash_password(text.as_bytes()));
        Ok(hash.await?.map_err(Error::internal)?.to_string())
    }

    pub(super) async fn verify(&self, password: &Password, account: &Record) -> Result<bool> {
        let (Some(hash), text) = (account.password.clone(), password.normalised()) else {
            return Ok(false);
        };
        let verify = move || {
            PasswordHash::new(&hash)
                .is_ok_and(|hash| Argon2::default().verify_password(text.as_bytes(), &hash).is_ok())
        };
        self.app.quickly(Requester::of(account.player.id), verify).await
    }
}
