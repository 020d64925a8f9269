//! Makes a match's analysis once, in the background, and stores it when it is whole.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use parlour_engines::{ANALYSIS_METHOD, Engine};
use tokio::sync::watch;

use super::Matches;
use super::record::Record;
use crate::app::views::Entry;
use crate::app::{Permit, Requester, Result, Work};
use crate::model::{Match, MatchId};
use crate::store::reviews;

/// About what the analysis of a long match takes, in bytes.
const WEIGHT: usize = 128 << 10;

#[derive(Default)]
pub(super) struct Progress {
    /// From the last position backwards.
    pub entries: Vec<Entry>,
    /// `None` while more are to come.
    pub outcome: Option<Result<()>>,
}

type Follower = watch::Receiver<Progress>;

/// Everyone who asks for an analysis that is being made follows the same one.
#[derive(Default)]
pub(in crate::app) struct AnalysesUnderWay(Mutex<HashMap<MatchId, Follower>>);

impl AnalysesUnderWay {
    fn lock(&self) -> MutexGuard<'_, HashMap<MatchId, Follower>> {
        self.0.lock().expect("no panic holds this lock")
    }
}

impl Matches<'_> {
    /// The analysis of a match that is over: the one under way, the stored one, or else a new one.
    pub(super) async fn follow_analysis(
        &self,
        current: Arc<Match>,
        requester: Requester,
    ) -> Result<Follower> {
        let whole = |entries| watch::channel(Progress { entries, outcome: Some(Ok(())) }).1;
        let engine = parlour_engines::find(current.rules.id);
        let Some(engine) = engine.filter(|_| current.rules.is_board_game) else {
            return Ok(whole(Vec::new()));
        };
        let look_up = async {
            self.guard_analysis(&current).await?;
            // One that has left this list is stored already, so it is not begun again.
            let under_way = self.app.analyses.lock().get(&current.id).cloned();
            if let Some(follower) = under_way {
                return Ok(follower);
            }
            let id = current.id;
            match self.app.store.read(move |tx| reviews::find(tx, id, ANALYSIS_METHOD)).await? {
                Some(entries) => Ok(whole(entries)),
                None => self.begin_analysis(current.clone(), engine, requester),
            }
        };
        self.app.in_turn(current.id, look_up).await
    }

    fn begin_analysis(
        &self,
        current: Arc<Match>,
        engine: &'static dyn Engine,
        requester: Requester,
    ) -> Result<Follower> {
        let permit = self.app.permit(Work::Review, requester, WEIGHT)?;
        let (app, (progress, follower)) = (self.app.clone(), watch::channel(Progress::default()));
        app.analyses.lock().insert(current.id, follower.clone());
        tokio::spawn(async move {
            let outcome = app.matches().analyse(&current, engine, permit, &progress).await;
            app.analyses.lock().remove(&current.id);
            progress.send_modify(|progress| progress.outcome = Some(outcome));
        });
        Ok(follower)
    }

    async fn analyse(
        &self,
        current: &Match,
        engine: &'static dyn Engine,
        permit: Permit,
        progress: &watch::Sender<Progress>,
    ) -> Result<()> {
        let Record { start, moves, versions } = self.record(current).await?;
        let reporter = progress.clone();
        let think = move || {
            let Some(judge) = engine.judge() else { return };
            let findings = parlour_engines::analyse(judge, &start, &moves);
            for (index, finding) in (0..versions.len()).rev().zip(findings) {
                let entry = Entry::new(finding, versions[index], versions.get(index + 1).copied());
                reporter.send_modify(|progress| progress.entries.push(entry));
            }
        };
        permit.run(think).await?;
        let (id, entries) = (current.id, progress.borrow().entries.clone());
        // With a full disk it can still be shown.
        let _ =
            self.app.store.write(move |tx| reviews::save(tx, id, ANALYSIS_METHOD, &entries)).await;
        Ok(())
    }
}
