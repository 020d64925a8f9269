//! The daily puzzle: the server's own quiz, one for each day and language.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::packs::{self, Pack};
use parlour_rules::{DealCounts, solo};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Quizzes;
use crate::app::advance::ATTEMPTS;
use crate::app::{Code, Error, Result};
use crate::model::causes::QuizCause;
use crate::model::{Match, MatchId, Moment, Player, Quiz};
use crate::quiz::{self, Admission};
use crate::store::{self, Tx, daily, quiz_participants};

const PUZZLES: usize = 3;
/// Someone who begins just before midnight may finish.
const GRACE: Duration = Duration::from_secs(3600);
const BANDS: u32 = 10;

#[derive(Default, Deserialize, ToSchema, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DailyChoice {
    /// Left out, `en`.
    pub language: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Daily {
    /// In the server's time zone.
    #[schema(value_type = String, format = Date)]
    pub day: Date,
    pub language: &'static str,
    /// Those that have a daily puzzle.
    pub languages: Vec<DailyLanguage>,
    pub rounds: usize,
    pub changes_at: Moment,
    /// How many have begun it.
    pub players: i64,
    /// The days in a row, up to today or yesterday, on which the caller solved a puzzle of it.
    pub streak: i64,
    pub best_streak: i64,
    /// The caller's, today.
    #[serde(rename = "match")]
    #[schema(required)]
    pub attempt: Option<MatchId>,
    pub finished: bool,
    #[schema(required)]
    pub points: Option<u32>,
    /// The totals of all who have finished, once the caller has.
    #[schema(required)]
    pub spread: Option<Vec<Band>>,
}

#[derive(Serialize, ToSchema)]
pub struct DailyLanguage {
    pub tag: &'static str,
    pub name: &'static str,
}

/// How many finished with `from` to `to` points, both included.
#[derive(Serialize, ToSchema)]
pub struct Band {
    pub from: u32,
    pub to: u32,
    pub count: i64,
}

/// Each language with a built-in pack.
pub fn daily_languages() -> impl Iterator<Item = &'static Alphabet> {
    Alphabet::all().iter().filter(|alphabet| packs::default_for(alphabet).is_some())
}

impl Quizzes<'_> {
    pub async fn daily(&self, reader: Option<&Player>, choice: DailyChoice) -> Result<Daily> {
        let (language, (day, changes_at)) = (choice.pack()?.alphabet().tag, self.today()?);
        let reader = reader.map(|reader| reader.id);
        let read = move |tx: &mut dyn Tx| {
            let (quiz, players) = daily::find(tx, language, day)?.unzip();
            let own =
                quiz.zip(reader).map(|(quiz, reader)| quiz_participants::find(tx, quiz, reader));
            let own = own.transpose()?.flatten();
            let finished = own.as_ref().is_some_and(|own| own.finished);
            let totals =
                quiz.filter(|_| finished).map(|quiz| daily::totals(tx, quiz)).transpose()?;
            let streak = reader.map(|reader| daily::streak(tx, reader)).transpose()?.flatten();
            let is_alive =
                |streak: &&daily::Streak| streak.last_day.tomorrow().is_ok_and(|next| next >= day);
            Ok(Daily {
                day,
                language,
                languages: daily_languages()
                    .map(|it| DailyLanguage { tag: it.tag, name: it.name })
                    .collect(),
                rounds: PUZZLES,
                changes_at,
                players: players.unwrap_or(0),
                streak: streak.as_ref().filter(is_alive).map_or(0, |streak| streak.days),
                best_streak: streak.map_or(0, |streak| streak.best),
                attempt: own.as_ref().and_then(|own| own.attempt),
                finished,
                points: own.map(|own| own.points),
                spread: totals.as_deref().map(spread),
            })
        };
        Ok(self.app.store.read(read).await?)
    }

    pub async fn join_daily(&self, player: &Player, choice: DailyChoice) -> Result<Arc<Match>> {
        let pack = choice.pack()?;
        for _ in 0..ATTEMPTS {
            let Some(quiz) = self.todays_quiz(pack).await? else { continue };
            let (id, me) = (quiz.id, player.id);
            let own = self.app.store.read(move |tx| quiz_participants::find(tx, id, me)).await?;
            let admission = match own.and_then(|own| own.attempt) {
                Some(attempt) => Admission::Again(attempt),
                None => Admission::Newcomer(player.name.clone()),
            };
            if let Some(attempt) = self.carry_out(&quiz, player, admission).await? {
                return Ok(attempt);
            }
        }
        Err(store::Error::Conflict.into())
    }

    /// The day's first player makes it, from the puzzles that the days still kept have had least.
    /// Returns `None` if someone else made it first.
    async fn todays_quiz(&self, pack: &'static Pack) -> Result<Option<Arc<Quiz>>> {
        let (store, language, (day, midnight)) =
            (&self.app.store, pack.alphabet().tag, self.today()?);
        if let Some((id, _)) = store.read(move |tx| daily::find(tx, language, day)).await? {
            return self.load(id).await.map(Some);
        }
        let mut counts = DealCounts::new();
        for terms in store.read(move |tx| daily::earlier_terms(tx, language)).await? {
            terms.puzzles.into_iter().for_each(|it| *counts.entry(it.answer).or_default() += 1);
        }
        let deck = self.app.draw(|chance| pack.draw(PUZZLES, &counts, chance));
        let first = Arc::new(quiz::open_daily(day, deck, midnight + GRACE, self.app.now()));
        let stored = first.clone();
        match store.write(move |tx| store::quizzes::insert(tx, &stored)).await {
            Err(store::Error::Conflict) => Ok(None),
            written => Ok(written.map(|()| Some(first))?),
        }
    }

    /// The date in the server's time zone, and when it ends.
    fn today(&self) -> Result<(Date, Moment)> {
        let zone = self.app.settings.time_zone();
        let day = self.app.date_of(self.app.now());
        // Where the clocks skip midnight, this is the moment at which they do.
        let end = day.tomorrow().and_then(|next| zone.to_timestamp(next.at(0, 0, 0, 0)));
        Ok((day, Moment::from_millis(end.map_err(Error::internal)?.as_millisecond())))
    }
}

impl DailyChoice {
    fn pack(&self) -> Result<&'static Pack> {
        let alphabet = Alphabet::find(self.language.as_deref().unwrap_or("en"));
        alphabet.and_then(packs::default_for).ok_or_else(|| {
            let known = Vec::from_iter(daily_languages().map(|alphabet| alphabet.tag)).join(", ");
            Code::InvalidRequest.because(QuizCause::NoDaily { known }).in_field("language")
        })
    }
}

fn spread(totals: &[(u32, i64)]) -> Vec<Band> {
    let most = solo::FULL_WORTH * PUZZLES as u32;
    let band = |number: u32| {
        let from = most * number / BANDS;
        let to = if number + 1 == BANDS { most } else { most * (number + 1) / BANDS - 1 };
        let within = totals.iter().filter(|(points, _)| (from..=to).contains(points));
        Band { from, to, count: within.map(|(_, count)| count).sum() }
    };
    (0..BANDS).map(band).collect()
}
