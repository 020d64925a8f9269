//! Attends to each match as it falls due.

use std::collections::HashMap;

use tokio::task::JoinSet;

use crate::app::App;
use crate::model::MatchId;

pub(super) async fn run(app: App) {
    let matches = app.matches();
    let mut tasks = JoinSet::new();
    // The matches being attended to, and whether each has fallen due again meanwhile.
    let mut busy: HashMap<MatchId, bool> = HashMap::new();
    loop {
        let id = tokio::select! {
            id = matches.next_due() => match busy.get_mut(&id) {
                Some(again) => {
                    *again = true;
                    continue;
                }
                None => id,
            },
            Some(Ok(id)) = tasks.join_next() => match busy.remove(&id) {
                Some(true) => id,
                _ => continue,
            },
            () = app.stopping.cancelled() => return,
        };
        busy.insert(id, false);
        tasks.spawn(attend(app.clone(), id));
    }
}

async fn attend(app: App, id: MatchId) -> MatchId {
    // In a task of its own, so that after a panic too the match is no longer counted as busy.
    let attended = tokio::spawn(async move { app.matches().attend(id).await });
    if let Ok(Err(cause)) = attended.await {
        tracing::warn!(%id, %cause, "due work failed and will be tried again");
    }
    id
}
