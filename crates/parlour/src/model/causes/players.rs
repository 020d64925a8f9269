//! Tokens, accounts and mail.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum PlayerCause {
    #[error("Send `Authorization: Bearer TOKEN`. POST /api/v1/guests gives a token.")]
    NoToken,
    #[error("This token is unknown or was revoked.")]
    DeadToken,
    #[error("This player no longer exists.")]
    PlayerDeleted,
    #[error("The cookie works only from this server's own pages. Use a bearer token.")]
    ForeignOrigin,
    #[error("The name or the password is wrong.")]
    WrongCredentials,
    #[error("This player is banned from this server.")]
    Banned,
    #[error("This link has expired or has been used.")]
    DeadLink,
    #[error("Parlour is not translated into that language. Choose one of {known}.")]
    UntranslatedLanguage { known: String },
    #[error("No player is called {name}.")]
    UnknownPlayer { name: String },

    #[error("This server takes no new accounts. Ask whoever runs it.")]
    NoSignUp,
    #[error("This needs an account. Sign up first.")]
    NeedsAccount,
    #[error("An account signs in with its password.")]
    GuestsOnly,
    #[error("The name {name} is taken.")]
    NameTaken { name: String },
    #[serde(rename = "invalid_name.dots")]
    #[error("A name cannot be just one or two dots.")]
    NameOfDots,
    #[error("An account keeps its name, so that others can trust it. Change `screen_name`.")]
    NameFixed,
    #[error("This needs your `password`.")]
    NeedsPassword,
    #[error("That is not your password.")]
    WrongPassword,
    #[error("A password has {min} to {max} characters.")]
    PasswordLength { min: usize, max: usize },
    #[error("An account has at most {max} tokens. Revoke one first.")]
    TooManyTokens { max: usize },
    #[error("You have no token with this id.")]
    UnknownToken,

    #[error("This server sends no mail. Ask whoever runs it.")]
    NoMail,
    #[error("Give either `name` or `email`.")]
    NeedsNameOrEmail,
    #[error("You have no address that needs confirming.")]
    NothingToConfirm,
    #[error(
        "An address gets one confirmation a day, whatever the account. \
         The next can go in {hours} h."
    )]
    ConfirmationSent { hours: u64 },
}
