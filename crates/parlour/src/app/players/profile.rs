//! What a player can see and change about themselves.

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::password::Password;
use super::recovery::GUEST_LINK;
use super::{Players, languages, require_account};
use crate::app::mail::{Confirmation, set_address};
use crate::app::rates::RENAMES;
use crate::app::{Code, Result};
use crate::model::causes::PlayerCause;
use crate::model::{Address, Kind, Moment, Name, Player};
use crate::store::{links, mailboxes, players};
use crate::wording::Language;

/// For its owner alone.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    #[serde(flatten)]
    pub player: Player,
    #[schema(required)]
    pub screen_name: Option<Name>,
    #[schema(required)]
    pub email: Option<Address>,
    /// Until it is, the address gets no mail but its confirmation.
    pub email_confirmed: bool,
    /// While it is not: whether a link that works has been sent, or is being sent now.
    pub confirmation_sent: bool,
    /// The earliest time for a confirmation that has to wait, since an address gets one a day.
    #[schema(required)]
    pub confirmation_due: Option<Moment>,
    /// Whether the player wants mail about turns and invitations, and the daily reminder.
    pub subscribed: bool,
    /// Whether a guest has made a recovery link, which the next one would end.
    pub has_recovery_link: bool,
    pub created_at: Moment,
    /// The tag of the language of their pages and mail, if they have chosen one.
    #[schema(required, value_type = Option<String>)]
    pub language: Option<Language>,
    /// That of the big screens of whatever they host, if it is not `language`.
    #[schema(required, value_type = Option<String>)]
    pub screen_language: Option<Language>,
}

/// A field that is left out stays as it is; null removes it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ProfileChange {
    /// Only a guest's name can change.
    pub name: Option<Name>,
    #[serde(default, deserialize_with = "present")]
    pub screen_name: Option<Option<Name>>,
    /// Needs `password`.
    #[serde(default, deserialize_with = "present")]
    pub email: Option<Option<Address>>,
    pub subscribed: Option<bool>,
    /// Whether a program plays for the caller. It is shown wherever they are.
    pub bot: Option<bool>,
    pub password: Option<Password>,
    /// A tag such as `es`. Pages and mail follow it, and so do big screens until `screen_language` is set.
    #[serde(default, deserialize_with = "present")]
    pub language: Option<Option<String>>,
    /// For the big screens of whatever the caller hosts. A host's page sets it to its own.
    #[serde(default, deserialize_with = "present")]
    pub screen_language: Option<Option<String>>,
}

fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl Players<'_> {
    pub async fn profile(&self, player: &Player) -> Result<Profile> {
        let id = player.id;
        let record = self.record(id).await?;
        let (confirms, now) = (self.app.confirms_addresses(), self.app.now());
        let read = self.app.store.read(move |tx| {
            let mailbox = mailboxes::of(tx, id)?;
            let unconfirmed = mailbox.as_ref().filter(|mailbox| confirms && !mailbox.confirmed);
            let confirmation = unconfirmed.map(|own| Confirmation::of(tx, id, &own.address, now));
            Ok((confirmation.transpose()?, mailbox, links::exists(tx, id, GUEST_LINK, now)?))
        });
        let (confirmation, mailbox, has_link) = read.await?;
        let is_trusted = self.app.mail().is_some() && !confirms;
        Ok(Profile {
            has_recovery_link: has_link && record.player.kind == Kind::Guest,
            player: record.player,
            screen_name: record.screen_name,
            email_confirmed: mailbox
                .as_ref()
                .is_some_and(|mailbox| mailbox.confirmed || is_trusted),
            confirmation_sent: confirmation.as_ref().is_some_and(|it| it.is_sent(now)),
            confirmation_due: confirmation.and_then(|it| it.waits_until(now)),
            subscribed: mailbox.as_ref().is_some_and(|mailbox| mailbox.subscribed),
            email: mailbox.map(|mailbox| mailbox.address),
            created_at: record.created_at,
            language: record.languages.own,
            screen_language: record.languages.screen,
        })
    }

    pub async fn change_profile(&self, player: &Player, change: ProfileChange) -> Result<Profile> {
        let ProfileChange { name, screen_name, email, subscribed, bot, password, .. } = change;
        let [language, screen_language] =
            [(change.language, "language"), (change.screen_language, "screen_language")].map(
                |(tag, field)| tag.map(|tag| languages::named(tag.as_deref(), field)).transpose(),
            );
        let (language, screen_language) = (language?, screen_language?);
        let bot = bot.filter(|&bot| bot != player.bot);
        let name = name.filter(|name| *name != player.name);
        if name.is_some() && player.kind != Kind::Guest {
            return Err(Code::Forbidden.because(PlayerCause::NameFixed).in_field("name"));
        }
        if screen_name.is_some() || email.is_some() || subscribed.is_some() {
            require_account(player)?;
        }
        let wanted = screen_name.as_ref().and_then(Option::as_ref);
        self.allow_names(Some(player), name.as_ref(), wanted).await?;
        let present = self.profile(player).await?.email;
        let email = email.filter(|email| *email != present);
        if email.is_some() {
            self.prove(player, password.as_ref()).await?;
        }

        let shown = Player {
            name: name.clone().unwrap_or_else(|| player.name.clone()),
            bot: bot.unwrap_or(player.bot),
            ..player.clone()
        };
        let looks_new = shown != *player;
        looks_new.then(|| self.app.charge(RENAMES, player.id)).transpose()?;
        let stored = name.map(|_| shown.clone());
        let (id, confirms, now) = (player.id, self.app.confirms_addresses(), self.app.now());
        let write = self.app.store.write(move |tx| {
            if let Some(guest) = &stored {
                players::require_own_choice_of_name(tx, id)?;
                players::update(tx, guest, Kind::Guest)?;
            }
            bot.map_or(Ok(()), |bot| players::set_bot(tx, id, bot))?;
            language.map_or(Ok(()), |it| players::set_language(tx, id, it))?;
            screen_language.map_or(Ok(()), |it| players::set_screen_language(tx, id, it))?;
            screen_name
                .as_ref()
                .map_or(Ok(()), |name| players::set_screen_name(tx, id, name.as_ref()))?;
            email
                .as_ref()
                .map_or(Ok(()), |email| set_address(tx, id, email.as_ref(), confirms, now))?;
            subscribed.map_or(Ok(()), |wanted| mailboxes::set_subscribed(tx, id, wanted))
        });
        write.await?;
        self.app.mail_posted.notify_one();
        if looks_new {
            self.app.matches().announce_name(&shown).await?;
        }
        self.profile(player).await
    }
}
