//! Attends to each match, quiz and tournament as it falls due.

use std::collections::HashMap;

use tokio::task::JoinSet;

use crate::app::App;
use crate::model::Subject;

pub(super) async fn run(app: App) {
    let mut tasks = JoinSet::new();
    // Those being attended to, and whether each has fallen due again meanwhile.
    let mut busy: HashMap<Subject, bool> = HashMap::new();
    loop {
        let id = tokio::select! {
            id = app.next_due() => match busy.get_mut(&id) {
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

async fn attend(app: App, id: Subject) -> Subject {
    // In a task of its own, so that after a panic too it is no longer counted as busy.
    let attended = tokio::spawn(async move { app.attend(id).await });
    if let Ok(Err(cause)) = attended.await {
        tracing::warn!(?id, %cause, "due work failed and will be tried again");
    }
    id
}
