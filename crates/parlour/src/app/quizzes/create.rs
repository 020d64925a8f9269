//! From a request for a quiz to its first version.

use std::sync::Arc;
use std::time::Duration;

use parlour_rules::wheel::packs as built_in;
use parlour_rules::{DealCounts, Deck};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Quizzes;
use crate::app::advance::ATTEMPTS;
use crate::app::packs::{self, Puzzles};
use crate::app::rates::Rate;
use crate::app::views::schemas::NewPuzzle;
use crate::app::{Caller, Code, Error, Permit, Result};
use crate::model::causes::QuizCause;
use crate::model::{Moment, Name, Pace, PlayerId, Quiz, Subject};
use crate::quiz::{self, MOST_PUZZLES, Settings};
use crate::store::receipts::{self, Receipt};
use crate::store::{self, Tx, players};

const NEW_QUIZZES: Rate = Rate { of: "new quizzes", burst: 120, every: Duration::from_secs(10) };
const MOST_QUIZZES: usize = 100;
/// A built-in pack is too long to be set whole.
const USUAL_COUNT: usize = 10;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Animals", "pack": "en-easy", "pace": "host"}))]
pub struct NewQuiz {
    pub name: String,
    /// A built-in pack, or the id of a stored one. The quiz keeps a copy of its puzzles.
    pub pack: Option<String>,
    /// In place of `pack`.
    #[schema(value_type = Option<Vec<NewPuzzle>>)]
    pub puzzles: Option<Puzzles>,
    pub pace: Pace,
    /// Of `puzzles`. Left out, `en`.
    pub language: Option<String>,
    /// Left out, all of `puzzles`, up to 100 of a stored pack, or 10 of a built-in one.
    #[schema(minimum = 1, maximum = 100)]
    pub count: Option<i64>,
    /// Picks the puzzles at random. Left out, as the pack says.
    pub shuffled: Option<bool>,
    /// Accents must be typed as they are written.
    pub strict: Option<bool>,
    /// The time for each puzzle, at the host's pace.
    #[schema(minimum = 1, maximum = 3600, default = 60)]
    pub seconds: Option<u32>,
    /// At their own pace.
    pub closes_at: Option<Moment>,
    /// Gives each participant an order of their own, at their own pace.
    pub own_order: Option<bool>,
    /// The only names under which people can join.
    pub names: Option<Vec<Name>>,
}

impl Quizzes<'_> {
    pub async fn create(
        &self,
        permit: Permit,
        caller: &Caller,
        mut request: NewQuiz,
    ) -> Result<Arc<Quiz>> {
        let (host, receipt) = (caller.player.id, caller.receipt(&("quiz", &request))?);
        if let Some(earlier) = self.app.repeated(receipt.as_ref()).await? {
            return self.get(earlier).await;
        }
        let attempt = self.app.attempt(NEW_QUIZZES, host)?;
        let deck = self.deck(host, &mut request, &permit).await?;
        let settings = Settings {
            name: request.name,
            pace: request.pace,
            strict: request.strict.unwrap_or(false),
            seconds: request.seconds,
            closes_at: request.closes_at,
            own_order: request.own_order.unwrap_or(false),
            names: request.names.unwrap_or_default(),
        };
        for _ in 0..ATTEMPTS {
            let (settings, deck, now) = (settings.clone(), deck.clone(), self.app.now());
            let first =
                Arc::new(self.app.draw(|chance| quiz::open(host, settings, deck, now, chance))?);
            if self.insert(host, first.clone(), receipt.clone()).await? {
                attempt.count();
                self.app
                    .schedule(Subject::Quiz(first.id), first.run.due_at(self.app.both_clocks()));
                return Ok(first);
            }
            if let Some(earlier) = self.app.repeated(receipt.as_ref()).await? {
                return self.get(earlier).await;
            }
        }
        Err(store::Error::Conflict.into())
    }

    /// False if its room code is in use, or the receipt has been claimed.
    async fn insert(
        &self,
        host: PlayerId,
        first: Arc<Quiz>,
        receipt: Option<Receipt>,
    ) -> Result<bool> {
        let is_capped = !self.app.settings.no_rate_limits;
        let write = move |tx: &mut dyn Tx| {
            players::lock(tx, host)?;
            if is_capped
                && store::quizzes::hosted_by(tx, host, first.created_at)?.len() >= MOST_QUIZZES
            {
                return Ok(Err(
                    Code::TooLarge.because(QuizCause::TooManyQuizzes { max: MOST_QUIZZES })
                ));
            }
            if let Some(receipt) = &receipt {
                receipts::claim(tx, receipt, first.id.to_string(), first.created_at)?;
            }
            store::quizzes::insert(tx, &first).map(Ok)
        };
        match self.app.store.write(write).await {
            Err(store::Error::Conflict) => Ok(false),
            written => written?.map(|()| true),
        }
    }

    async fn deck(&self, host: PlayerId, request: &mut NewQuiz, permit: &Permit) -> Result<Deck> {
        let count = request.count.map(checked_count).transpose()?;
        let language = request.language.as_deref().map(packs::alphabet).transpose()?;
        let deck = match (&request.pack, request.puzzles.take()) {
            (Some(pack), None) => self.deck_of_pack(host, pack, count, request.shuffled).await?,
            (None, Some(Puzzles(listed))) => {
                if count.is_none() && listed.len() > MOST_PUZZLES {
                    let cause = QuizCause::TooManyPuzzles { max: MOST_PUZZLES };
                    return Err(invalid(cause).in_field("puzzles"));
                }
                let alphabet = language.map_or_else(|| packs::alphabet("en"), Ok)?;
                let mut puzzles =
                    permit.run(move || packs::playable(&listed, 1, alphabet)).await??;
                if request.shuffled == Some(true) {
                    self.app.draw(|chance| chance.shuffle(&mut puzzles));
                }
                puzzles.truncate(count.unwrap_or(MOST_PUZZLES));
                Deck { alphabet, puzzles }
            }
            _ => return Err(invalid(QuizCause::PackOrPuzzles).in_field("pack")),
        };
        match deck.puzzles.len() {
            0 => Err(invalid(QuizCause::EmptyPack).in_field("puzzles")),
            max if count.is_some_and(|count| count > max) => {
                Err(invalid(QuizCause::Range { field: "count", min: 1, max }))
            }
            _ if language.is_some_and(|language| language.tag != deck.alphabet.tag) => {
                let cause = QuizCause::PackLanguage { language: deck.alphabet.tag };
                Err(invalid(cause).in_field("language"))
            }
            _ => Ok(deck),
        }
    }

    async fn deck_of_pack(
        &self,
        host: PlayerId,
        id: &str,
        count: Option<usize>,
        shuffled: Option<bool>,
    ) -> Result<Deck> {
        let Some(pack) = built_in::find(id) else {
            return self.app.packs().copy(host, id, count.unwrap_or(MOST_PUZZLES), shuffled).await;
        };
        let count = count.unwrap_or(USUAL_COUNT);
        Ok(self.app.draw(|chance| pack.draw(count, &DealCounts::new(), chance)))
    }
}

fn checked_count(count: i64) -> Result<usize> {
    let count = usize::try_from(count).ok().filter(|count| (1..=MOST_PUZZLES).contains(count));
    count.ok_or_else(|| invalid(QuizCause::Range { field: "count", min: 1, max: MOST_PUZZLES }))
}

fn invalid(cause: QuizCause) -> Error {
    Code::InvalidRequest.because(cause)
}
