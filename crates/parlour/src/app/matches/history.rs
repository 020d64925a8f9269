//! A match replayed from its nearest snapshot.

use parlour_rules::Position;

use super::Matches;
use crate::app::views::StepView;
use crate::app::{Page, Paging, Result};
use crate::model::{Match, Player, Step};
use crate::store::{self, Tx, snapshots, steps};
use crate::table::{Rewind, Search};

const BATCH: i64 = 500;
/// Most searches end within so many steps.
const BACKWARD_BATCH: i64 = 16;

impl Matches<'_> {
    pub async fn history(
        &self,
        current: &Match,
        reader: Option<&Player>,
        after: Option<u64>,
        paging: &Paging,
    ) -> Result<Page<StepView>> {
        let limit = paging.limit()?;
        let after = after.max(paging.cursor(|cursor| cursor.parse().ok())?).unwrap_or(0);
        let after = after.min(current.version.unsigned_abs()) as i64;
        let items = self.steps(current, reader, after, after + limit as i64 + 1).await?;
        Ok(Page::cut(items, limit, |step| step.version.to_string()))
    }

    /// The steps that led to the versions `after + 1` to `through`.
    pub async fn steps(
        &self,
        current: &Match,
        reader: Option<&Player>,
        after: i64,
        through: i64,
    ) -> Result<Vec<StepView>> {
        let mut items = Vec::new();
        let keep = |version, step: &Step, position: &Position| {
            let viewer = current.viewer_at(reader.map(|player| player.id), version);
            items.push(StepView::new(version, step, position, viewer));
        };
        self.replay(current, after, through, keep).await?;
        Ok(items)
    }

    /// Play as it was before so many choices, if there have been so many.
    pub(super) async fn rewind(&self, current: &Match, choices: usize) -> Result<Option<Rewind>> {
        let (id, rules, latest) = (current.id, current.rules, current.version);
        let search = move |tx: &mut dyn Tx| {
            let mut search = Search::new(latest, choices);
            while let Some(last) = search.wanted() {
                let after = (last - BACKWARD_BATCH).max(0);
                let batch = steps::between(tx, id, rules, after, last)?;
                while let Some(version) = search.wanted().filter(|&version| version > after) {
                    let step = batch.get((version - after - 1) as usize);
                    search.read(step.ok_or(store::Error::Conflict)?);
                }
            }
            Ok(search.found())
        };
        let search = self.app.in_turn(id, self.app.store.read(search));
        let Some(version) = search.await? else { return Ok(None) };
        let mut found = None;
        let keep = |version, step: &Step, position: &Position| {
            found = Some(Rewind { version, position: position.clone(), time_left: step.time_left });
        };
        self.replay(current, version - 1, version, keep).await?;
        Ok(found)
    }

    /// Visits the versions `after + 1` to `through`, each with its step and its position.
    pub(super) async fn replay(
        &self,
        current: &Match,
        after: i64,
        through: i64,
        mut visit: impl FnMut(i64, &Step, &Position),
    ) -> Result<()> {
        let (id, rules, through) = (current.id, current.rules, through.min(current.version));
        let nearest = self.app.store.read(move |tx| snapshots::latest(tx, id, rules, after));
        let (from, mut position) = nearest.await?;
        let mut missing = Vec::new();
        for before in (from..through).step_by(BATCH as usize) {
            let last = through.min(before + BATCH);
            let batch = self.app.store.read(move |tx| steps::between(tx, id, rules, before, last));
            for (version, step) in (before + 1..).zip(batch.await?) {
                if let Some(events) = &step.events {
                    position = position.after(events);
                }
                if version > after {
                    visit(version, &step, &position);
                } else if snapshots::is_due(version) {
                    missing.push((version, position.clone()));
                }
            }
        }
        // Format 6 stored none, so its matches gain them here. With a full disk, reading still works.
        if !missing.is_empty() {
            let save = move |tx: &mut dyn Tx| {
                missing.iter().try_for_each(|(version, at)| snapshots::save(tx, id, *version, at))
            };
            let _ = self.app.store.write(save).await;
        }
        Ok(())
    }
}
