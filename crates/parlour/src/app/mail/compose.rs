//! The text of each letter. It is plain text, so no name can be markup.

use std::sync::Arc;
use std::time::Duration;

use super::Mail;
use super::addresses::link_kind;
use crate::app::Token;
use crate::app::matches::MatchFilter;
use crate::app::{Code, Paging, Result};
use crate::model::{Address, DAY, Match, MatchId, Player, Stage};
use crate::store::outbox::Letter;
use crate::store::{links, watchers};

const MOST_LISTED: usize = 50;

pub(super) struct Text {
    pub subject: String,
    pub body: String,
}

pub(super) enum Draft {
    Ready(Text),
    /// The player has the match open. If they leave without acting, it is still to be said.
    NotYet,
    /// There is no longer anything to say.
    Moot,
}

impl Mail<'_> {
    pub(super) async fn compose(
        &self,
        letter: Letter,
        player: &Player,
        to: &Address,
    ) -> Result<Draft> {
        match letter {
            Letter::Confirmation => self.confirmation(player, to).await.map(Draft::Ready),
            Letter::Reset => self.reset(player).await.map(Draft::Ready),
            Letter::Turn { id } => self.turn(player, id).await,
            Letter::Invitation { id } => self.invitation(player, id).await,
            Letter::Reminder => Ok(self.reminder(player).await?.map_or(Draft::Moot, Draft::Ready)),
        }
    }

    /// It may reach a stranger, so it holds nothing that a user wrote.
    async fn confirmation(&self, player: &Player, to: &Address) -> Result<Text> {
        let link = self.link(link_kind(to), "confirm", player, DAY * 7).await?;
        let body = format!(
            "Someone gave this address to a Parlour server, to hear when it is their turn.\n\
             If that was you, confirm it within a week:\n\n{link}\n\n\
             If it was not, ignore this mail. Nothing else is sent to an unconfirmed address.\n"
        );
        Ok(Text { subject: "Confirm your address for Parlour".to_owned(), body })
    }

    async fn reset(&self, player: &Player) -> Result<Text> {
        let link = self
            .link(Letter::Reset.kind().to_owned(), "reset", player, Duration::from_secs(3600))
            .await?;
        let body = format!(
            "Choose a new password for {} within an hour:\n\n{link}\n\n\
             If you did not ask for this, ignore this mail. Your password stays as it is.\n",
            player.name
        );
        Ok(Text { subject: "Reset your Parlour password".to_owned(), body })
    }

    async fn link(
        &self,
        kind: String,
        page: &str,
        player: &Player,
        lifetime: Duration,
    ) -> Result<String> {
        let (token, id, until) = (Token::new(), player.id, self.app.now() + lifetime);
        let hash = token.hash();
        self.app.store.write(move |tx| links::add(tx, &hash, &kind, id, until)).await?;
        Ok(format!("{}/{page}/{}", self.app.site.url(), token.reveal()))
    }

    /// `None` if the match has been deleted.
    async fn find(&self, id: MatchId) -> Result<Option<Arc<Match>>> {
        match self.app.matches().load(id).await {
            Err(error) if error.code == Code::NotFound => Ok(None),
            found => found.map(Some),
        }
    }

    async fn is_watching(&self, player: &Player, id: MatchId) -> Result<bool> {
        let (me, now) = (player.id, self.app.now());
        Ok(self.app.store.read(move |tx| watchers::is_watching(tx, me, id, now)).await?)
    }

    async fn invitation(&self, player: &Player, id: MatchId) -> Result<Draft> {
        let stands =
            |current: &Arc<Match>| current.stage.is_live() && current.table.is_invitee(player.id);
        let Some(current) = self.find(id).await?.filter(stands) else { return Ok(Draft::Moot) };
        // A rematch is offered on the page of the match before it.
        if self.is_watching(player, current.table.offered_after.unwrap_or(id)).await? {
            return Ok(Draft::NotYet);
        }
        let about = self.about(&current, player);
        let body = format!(
            "{}, you are invited to play {about}.\n\nAccept or decline here:\n{}\n",
            player.name,
            self.app.site.match_url(id),
        );
        Ok(Draft::Ready(Text { subject: format!("Invitation: {about}"), body }))
    }

    async fn turn(&self, player: &Player, id: MatchId) -> Result<Draft> {
        let Some(current) = self.find(id).await?.filter(|current| is_to_act(current, player))
        else {
            return Ok(Draft::Moot);
        };
        if self.is_watching(player, id).await? {
            return Ok(Draft::NotYet);
        }
        let deadline = current.deadline().map_or(String::new(), |at| {
            let at = self
                .app
                .on_wall_clock(at)
                .timestamp()
                .to_zoned_datetime(self.settings.time_zone.clone());
            format!("Your time runs out on {}.\n\n", at.strftime("%A %-d %B at %H:%M %Z"))
        });
        let about = self.about(&current, player);
        let body = format!(
            "{}, it is your turn in {about}.\n\n{}\n\n{deadline}{}\n",
            player.name,
            current.position.sketch(current.viewer(Some(player.id))),
            self.app.site.match_url(id),
        );
        Ok(Draft::Ready(Text { subject: format!("Your turn: {about}"), body }))
    }

    async fn reminder(&self, player: &Player) -> Result<Option<Text>> {
        let filter = MatchFilter { status: Some(Stage::Playing), ..MatchFilter::default() };
        let paging = Paging { limit: Some(MOST_LISTED), cursor: None };
        let page = self.app.matches().list(player, filter, &paging).await?;
        let mut body = format!("{}, these matches are in progress:\n", player.name);
        for current in &page.items {
            let whose = if is_to_act(current, player) { "your turn" } else { "their turn" };
            let url = self.app.site.match_url(current.id);
            body += &format!("\n{} ({whose})\n{url}\n", self.about(current, player));
        }
        if page.next.is_some() {
            body += &format!("\nThere are more at {}/matches\n", self.app.site.url());
        }
        let subject = "Reminder: your Parlour matches in progress".to_owned();
        Ok((!page.items.is_empty()).then_some(Text { subject, body }))
    }

    fn about(&self, current: &Match, player: &Player) -> String {
        let seats = self.app.public_view(current).seats.into_iter();
        let others =
            seats.filter(|seat| seat.player.as_ref().is_none_or(|one| one.id != player.id));
        let names: Vec<_> = others
            .filter_map(|seat| {
                let tag = match seat.player {
                    Some(one) if one.bot => " (bot)",
                    Some(one) if !one.kind.is_registered() => " (guest)",
                    _ => "",
                };
                Some(format!("{}{tag}", seat.name?))
            })
            .collect();
        match names.is_empty() {
            true => current.rules.title.to_owned(),
            false => format!("{} with {}", current.rules.title, names.join(", ")),
        }
    }
}

fn is_to_act(current: &Match, player: &Player) -> bool {
    !current.table.seats_of(player.id).among(current.to_act()).is_empty()
}
