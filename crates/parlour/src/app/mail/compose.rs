//! The text of each letter. It is plain text, so no name can be markup.

use std::sync::Arc;
use std::time::Duration;

use parlour_rules::{Position, Viewer, sketch_tiles};
use serde::Deserialize;

use super::Mail;
use super::addresses::link_kind;
use crate::app::Token;
use crate::app::matches::MatchFilter;
use crate::app::views::{SeatKind, SeatView};
use crate::app::{Code, Paging, Result};
use crate::model::{Address, DAY, Kind, Match, MatchId, Player, Stage};
use crate::store::outbox::Letter;
use crate::store::{links, watchers};
use crate::wording::{Arg, Language};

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

/// Writes to one player.
pub(super) struct Composer<'a> {
    pub mail: Mail<'a>,
    pub player: &'a Player,
    pub language: Language,
}

impl Composer<'_> {
    pub async fn compose(&self, letter: Letter, to: &Address) -> Result<Draft> {
        match letter {
            Letter::Confirmation => self.confirmation(to).await.map(Draft::Ready),
            Letter::Reset => self.reset().await.map(Draft::Ready),
            Letter::Turn { id } => self.turn(id).await,
            Letter::Invitation { id } => self.invitation(id).await,
            Letter::Reminder => Ok(self.reminder().await?.map_or(Draft::Moot, Draft::Ready)),
        }
    }

    /// The message `code` and its subject. Both may use the player's name.
    fn text(&self, code: &str, args: &[(&str, Arg)]) -> Text {
        let args = [args, &[("name", Arg::Name(self.player.name.as_str()))]].concat();
        let subject = self.language.say(&format!("{code}.subject"), &args);
        Text { subject, body: self.language.say(code, &args) + "\n" }
    }

    /// It may reach a stranger, so its wording holds nothing that a user wrote.
    async fn confirmation(&self, to: &Address) -> Result<Text> {
        let link = self.link(link_kind(to), "confirm", DAY * 7).await?;
        Ok(self.text("letter.confirmation", &[("link", Arg::Text(&link))]))
    }

    async fn reset(&self) -> Result<Text> {
        let kind = Letter::Reset.kind().to_owned();
        let link = self.link(kind, "reset", Duration::from_secs(3600)).await?;
        Ok(self.text("letter.reset", &[("link", Arg::Text(&link))]))
    }

    async fn link(&self, kind: String, page: &str, lifetime: Duration) -> Result<String> {
        let app = self.mail.app;
        let (token, id, until) = (Token::new(), self.player.id, app.now() + lifetime);
        let hash = token.hash();
        app.store.write(move |tx| links::add(tx, &hash, &kind, id, until)).await?;
        Ok(format!("{}/{page}/{}", app.site.url(), token.reveal()))
    }

    /// `None` if the match has been deleted.
    async fn find(&self, id: MatchId) -> Result<Option<Arc<Match>>> {
        match self.mail.app.matches().load(id).await {
            Err(error) if error.code == Code::NotFound => Ok(None),
            found => found.map(Some),
        }
    }

    async fn is_watching(&self, id: MatchId) -> Result<bool> {
        let (app, me) = (self.mail.app, self.player.id);
        let now = app.now();
        Ok(app.store.read(move |tx| watchers::is_watching(tx, me, id, now)).await?)
    }

    async fn invitation(&self, id: MatchId) -> Result<Draft> {
        let stands = |current: &Arc<Match>| {
            current.stage.is_live() && current.table.is_invitee(self.player.id)
        };
        let Some(current) = self.find(id).await?.filter(stands) else { return Ok(Draft::Moot) };
        // A rematch is offered on the page of the match before it.
        if self.is_watching(current.table.offered_after.unwrap_or(id)).await? {
            return Ok(Draft::NotYet);
        }
        let (title, link) = (self.title(&current), self.mail.app.site.match_url(id));
        let args = [("match", Arg::Text(&title)), ("link", Arg::Text(&link))];
        Ok(Draft::Ready(self.text("letter.invitation", &args)))
    }

    async fn turn(&self, id: MatchId) -> Result<Draft> {
        let (Mail { app, settings }, language) = (self.mail, self.language);
        let Some(current) = self.find(id).await?.filter(|current| is_to_act(current, self.player))
        else {
            return Ok(Draft::Moot);
        };
        if self.is_watching(id).await? {
            return Ok(Draft::NotYet);
        }
        let deadline = current.deadline().map_or(String::new(), |at| {
            let at =
                app.on_wall_clock(at).timestamp().to_zoned_datetime(settings.time_zone.clone());
            language.say("letter.turn.deadline", &[("time", Arg::Text(&language.moment(&at)))])
                + "\n\n"
        });
        let mut text = self.text("letter.turn", &[("match", Arg::Text(&self.title(&current)))]);
        let board = sketch(&current.position, current.viewer(Some(self.player.id)), language);
        text.body += &format!("\n{board}\n\n{deadline}{}\n", app.site.match_url(id));
        Ok(Draft::Ready(text))
    }

    async fn reminder(&self) -> Result<Option<Text>> {
        let (app, language) = (self.mail.app, self.language);
        let filter = MatchFilter { status: Some(Stage::Playing), ..MatchFilter::default() };
        let paging = Paging { limit: Some(MOST_LISTED), cursor: None };
        let page = app.matches().list(self.player, filter, &paging).await?;
        let mut text = self.text("letter.reminder", &[]);
        for current in &page.items {
            let code = match is_to_act(current, self.player) {
                true => "letter.reminder.own_turn",
                false => "letter.reminder.their_turn",
            };
            let entry = language.say(code, &[("match", Arg::Text(&self.title(current)))]);
            text.body += &format!("\n{entry}\n{}\n", app.site.match_url(current.id));
        }
        if page.next.is_some() {
            let link = format!("{}/matches", app.site.url());
            let more = language.say("letter.reminder.more", &[("link", Arg::Text(&link))]);
            text.body += &format!("\n{more}\n");
        }
        Ok((!page.items.is_empty()).then_some(text))
    }

    /// The game, and who else plays it.
    fn title(&self, current: &Match) -> String {
        let seats = crate::app::views::TableView::of(current).seats.into_iter();
        let others =
            seats.filter(|seat| seat.player.as_ref().is_none_or(|one| one.id != self.player.id));
        let names: Vec<_> = others.filter_map(|seat| self.name_of(seat)).collect();
        let game = self.language.word(&format!("title.{}", current.rules.id));
        if names.is_empty() {
            return game;
        }
        let names = self.language.list(&names);
        self.language
            .say("letter.match", &[("game", Arg::Text(&game)), ("names", Arg::Text(&names))])
    }

    fn name_of(&self, SeatView { kind, name, player, .. }: SeatView) -> Option<String> {
        let (language, name) = (self.language, name?);
        let code = match player {
            None if kind == SeatKind::Computer => "stand_in.computer",
            Some(one) if one.kind == Kind::Deleted => "stand_in.deleted",
            Some(one) if one.bot => "player.as_bot",
            Some(one) if !one.kind.is_registered() => "player.as_guest",
            _ => return Some(language.isolated(name.as_str())),
        };
        Some(language.say(code, &[("name", Arg::Name(name.as_str()))]))
    }
}

/// The board in plain text. A puzzle's has words around it, which the rules know only in English.
fn sketch(position: &Position, viewer: Viewer, language: Language) -> String {
    #[derive(Deserialize)]
    struct Puzzle {
        round: i64,
        rounds: i64,
        category: String,
        tiles: Vec<Vec<String>>,
        #[serde(default)]
        runs_on: Vec<usize>,
    }
    let Ok(Puzzle { round, rounds, category, tiles, runs_on }) = position.view(viewer).read()
    else {
        return position.sketch(viewer);
    };
    let args = [
        ("round", Arg::Number(round)),
        ("rounds", Arg::Number(rounds)),
        ("category", Arg::Name(&category)),
    ];
    let rows = sketch_tiles(&tiles, &runs_on, &language.word("letter.turn.runs_on"));
    format!("{}\n\n{rows}", language.say("letter.turn.round", &args))
}

fn is_to_act(current: &Match, player: &Player) -> bool {
    !current.table.seats_of(player.id).among(current.to_act()).is_empty()
}
