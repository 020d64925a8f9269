//! What both adapters must do alike.

#[path = "../../tests/server/harness/scratch.rs"]
#[allow(dead_code)]
mod scratch;

use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::sync::oneshot;

pub use scratch::Scratch;

use super::tx::{Row, params};
use super::*;

pub fn open(scratch: &Scratch) -> std::result::Result<Store, OpenError> {
    let database = scratch.database.parse().unwrap();
    std::thread::spawn(move || Store::open(&database, Purpose::Command)).join().unwrap()
}

async fn with_notes() -> (Store, Scratch) {
    let scratch = Scratch::new();
    let store = open(&scratch).unwrap();
    store
        .write(|tx| tx.script("CREATE TABLE notes (n BIGINT PRIMARY KEY, note TEXT)"))
        .await
        .unwrap();
    (store, scratch)
}

fn add(tx: &mut dyn Tx, n: i64, note: Option<&str>) -> Result<()> {
    tx.guard("INSERT INTO notes (note, n) VALUES ($2, $1) ON CONFLICT DO NOTHING", params![n, note])
}

async fn numbers(store: &Store) -> Vec<i64> {
    store.read(|tx| tx.all("SELECT n FROM notes ORDER BY n", &[], Row::int)).await.unwrap()
}

#[tokio::test]
async fn values_come_back_as_they_went_in() {
    let (store, _scratch) = with_notes().await;
    let text = "Zoë's \"$1\"; DROP TABLE notes; -- 🎲";
    store
        .write(move |tx| add(tx, i64::MAX, Some(text)).and(add(tx, i64::MIN, None)))
        .await
        .unwrap();
    let read = |row: &mut Row| Ok((row.int()?, row.optional(Row::text)?));
    let rows = store.read(move |tx| tx.all("SELECT n, note FROM notes ORDER BY n", &[], read));
    assert_eq!(rows.await.unwrap(), [(i64::MIN, None), (i64::MAX, Some(text.to_owned()))]);
}

#[tokio::test]
async fn a_failed_write_is_undone_and_spares_those_committed_with_it() {
    let (store, _scratch) = with_notes().await;
    let writes = (0..60).map(|n| {
        store.write(move |tx| {
            add(tx, n, None)?;
            match n % 4 {
                0 => Ok(()),
                1 => Err(Error::Conflict),
                2 => tx.script("SELECT * FROM no_such_table"),
                _ => panic!("on purpose"),
            }
        })
    });
    let kept = join_all(writes).await.iter().filter(|answer| answer.is_ok()).count();
    assert_eq!(kept, 15);
    assert_eq!(numbers(&store).await, (0..60).step_by(4).collect::<Vec<_>>());
}

fn put(tx: &mut dyn Tx, n: i64, note: Option<&str>) -> Result<()> {
    tx.put("INSERT INTO notes (n, note) VALUES ($1, $2) ON CONFLICT DO NOTHING", params![n, note])
}

#[tokio::test]
async fn rows_that_are_put_together_keep_their_values_and_each_job_sees_its_own() {
    let (store, _scratch) = with_notes().await;
    let note = |n: i64| (n % 3 > 0).then(|| format!("{{\"{n}\", NULL}} \\ $1 🎲"));
    let writes = (0..60).map(|n| {
        store.write(move |tx| {
            put(tx, n, note(n).as_deref())?;
            let sql = "SELECT n FROM notes WHERE n = $1";
            Ok(n % 20 != 10 || tx.first(sql, params![n], Row::int)? == Some(n))
        })
    });
    assert_eq!(join_all(writes).await, vec![Ok(true); 60]);
    let read = |row: &mut Row| row.optional(Row::text);
    let notes = store.read(move |tx| tx.all("SELECT note FROM notes ORDER BY n", &[], read));
    assert_eq!(notes.await.unwrap(), Vec::from_iter((0..60).map(note)));
}

#[tokio::test]
async fn of_rows_that_are_put_together_only_those_of_a_job_that_conflicts_are_undone() {
    let (store, _scratch) = with_notes().await;
    store.write(|tx| (0..30).try_for_each(|n| add(tx, n, Some("old")))).await.unwrap();
    // Two jobs want each row.
    let writes = (0..60_i64).map(|job| {
        store.write(move |tx| {
            let sql = "UPDATE notes SET note = $3 WHERE n = $1 AND note = $2";
            tx.put(sql, params![job / 2, "old", job.to_string()])?;
            put(tx, 100 + job, None).map(|()| job)
        })
    });
    let answers = join_all(writes).await;
    assert_eq!(answers.iter().filter(|answer| **answer == Err(Error::Conflict)).count(), 30);
    let winners = Vec::from_iter(answers.into_iter().flatten());
    let sql = "SELECT note FROM notes WHERE n < 100 ORDER BY n";
    assert_eq!(store.read(|tx| tx.all(sql, &[], Row::parsed::<i64>)).await.unwrap(), winners);
    assert_eq!(numbers(&store).await[30..], Vec::from_iter(winners.iter().map(|job| 100 + job)));
}

#[tokio::test]
async fn a_write_that_hides_an_error_costs_no_other_its_data() {
    let (store, _scratch) = with_notes().await;
    let writes = (0..60).map(|n| {
        store.write(move |tx| {
            add(tx, n, None)?;
            if n % 3 == 2 {
                let _ = tx.script("SELECT * FROM no_such_table");
            }
            Ok(n)
        })
    });
    let answered: Vec<_> = join_all(writes).await.into_iter().flatten().collect();
    assert!((0..60).all(|n| n % 3 == 2 || answered.contains(&n)));
    assert_eq!(numbers(&store).await, answered);
}

#[tokio::test]
async fn groups_that_lock_the_same_rows_in_any_order_all_get_through() {
    let (store, _scratch) = with_notes().await;
    store.write(|tx| (0..5).try_for_each(|n| add(tx, n, Some("")))).await.unwrap();
    let sql = "UPDATE notes SET note = note || 'x' WHERE n = $1";
    let writes =
        (0..200_i64).map(|at| store.write(move |tx| tx.guard(sql, params![at * at / 7 % 5])));
    assert!(join_all(writes).await.iter().all(Result::is_ok));
    let notes = store.read(|tx| tx.all("SELECT note FROM notes", &[], Row::text)).await.unwrap();
    assert_eq!(notes.concat().len(), 200);
}

#[tokio::test]
async fn what_follows_a_write_runs_once_it_is_stored_though_the_caller_has_left() {
    let (store, _scratch) = with_notes().await;
    let ((release, held), (done, is_done)) = (std::sync::mpsc::channel(), oneshot::channel());
    let write = move |tx: &mut dyn Tx| {
        held.recv().unwrap();
        add(tx, 1, None)
    };
    assert!(store.write_then(write, || done.send(()).unwrap()).now_or_never().is_none());
    release.send(()).unwrap();
    is_done.await.unwrap();
    assert_eq!(numbers(&store).await, [1]);

    let (done, is_done) = oneshot::channel();
    let refused = store.write_then(|tx| add(tx, 1, None), || done.send(()).unwrap()).await;
    assert!(refused.is_err() && is_done.await.is_err());
}

#[tokio::test]
async fn of_many_writes_behind_one_guard_exactly_one_wins() {
    let (store, _scratch) = with_notes().await;
    let answers = join_all((0..40).map(|_| store.write(|tx| add(tx, 7, None)))).await;
    assert_eq!(answers.iter().filter(|answer| answer.is_ok()).count(), 1);
    assert!(answers.iter().all(|answer| matches!(answer, Ok(()) | Err(Error::Conflict))));
}

#[tokio::test]
async fn data_is_there_after_reopening() {
    let (store, scratch) = with_notes().await;
    store.write(|tx| add(tx, 1, None)).await.unwrap();
    store.close();
    assert!(matches!(store.ping().await, Err(Error::Unavailable(_))));
    assert_eq!(numbers(&open(&scratch).unwrap()).await, [1]);
}

#[tokio::test]
async fn commits_wait_for_the_disk() {
    let scratch = Scratch::new();
    let (sql, durable) = match scratch.is_postgres() {
        true => ("SELECT current_setting('synchronous_commit')", "on"),
        false => ("SELECT CAST(synchronous AS TEXT) FROM pragma_synchronous", "2"),
    };
    let setting = open(&scratch).unwrap().write(move |tx| tx.first(sql, &[], Row::text)).await;
    assert_eq!(setting.unwrap().unwrap(), durable);
}

#[test]
fn a_database_from_a_newer_version_is_refused_and_left_alone() {
    let scratch = Scratch::new();
    open(&scratch).unwrap().close();
    scratch.run("UPDATE schema_version SET version = 999");
    let refusal = open(&scratch).err().unwrap().to_string();
    assert!(refusal.contains("newer Parlour") && refusal.contains("Upgrade"), "{refusal}");
    assert_eq!(scratch.run("SELECT CAST(version AS TEXT) FROM schema_version"), ["999"]);
}
