//! What can be wrong with the file.

use std::io::{Seek, SeekFrom, Write};
use std::process::Command;
use std::sync::Arc;

use serde_json::json;

use crate::harness::*;

fn serve(database: &str) -> Command {
    let mut command = parlour();
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", database]);
    command
}

/// Zeroes the first page of a table.
fn damage(scratch: &Scratch, table: &str) {
    let sql = format!("SELECT CAST(rootpage AS TEXT) FROM sqlite_schema WHERE name = '{table}'");
    let page: u64 = scratch.run(&sql)[0].parse().unwrap();
    let mut file = std::fs::File::options().write(true).open(&scratch.database).unwrap();
    file.seek(SeekFrom::Start((page - 1) * 4096)).and_then(|_| file.write_all(&[0; 4096])).unwrap();
}

#[tokio::test]
async fn a_damaged_page_is_named_with_the_way_out_and_the_server_is_not_ready_on_sqlite() {
    let mut server = Server::on(Arc::new(Scratch::sqlite()), &[]);
    let (ada, _, path) = duel(&server).await;
    server.kill();
    damage(&server.scratch, "steps");
    server.restart();
    assert!(server.log().contains("restore a backup"));
    assert_eq!(ada.page("/readyz").await.reason(503), "database_damaged");
    assert!(ada.get(&path).await.problem(503, "busy").contains("backup"));
    ada.post("/packs", json!({"name": "P", "puzzles": [{"answer": "Tea"}]})).await.created();
}

#[tokio::test]
async fn damage_that_a_request_meets_makes_the_server_unready_on_sqlite() {
    let mut server = Server::on(Arc::new(Scratch::sqlite()), &[]);
    let ada = server.guest("Ada").await;
    server.kill();
    server.scratch.run("SELECT name FROM players");
    server.restart();
    assert_eq!(ada.page("/readyz").await.status, 200);
    damage(&server.scratch, "standings");
    assert_eq!(ada.try_send("GET", "/api/v1/me/export", "").await.ok().map(|it| it.status), None);
    assert_eq!(ada.page("/readyz").await.reason(503), "database_damaged");
}

#[test]
fn a_file_that_will_not_open_for_damage_points_to_the_backup_on_sqlite() {
    let mut server = Server::on(Arc::new(Scratch::sqlite()), &[]);
    server.kill();
    damage(&server.scratch, "schema_version");
    let line = failure_to_start(&mut serve(&server.scratch.database));
    assert!(
        line.contains("damaged") && line.contains("backup") && !line.contains("may write"),
        "{line}"
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_at_the_start_is_called_that_on_sqlite() {
    let scratch = Scratch::sqlite();
    let line = failure_to_start(&mut after_shell("ulimit -f 1", &serve(&scratch.database)));
    assert!(line.contains("disk is full") && !line.contains("may write"), "{line}");
}

#[cfg(unix)]
#[test]
fn a_second_server_on_the_same_file_is_refused_under_any_name_on_sqlite() {
    let mut server = Server::on(Arc::new(Scratch::sqlite()), &[]);
    let alias = server.scratch.folder.path().join("alias.db");
    std::os::unix::fs::symlink(&server.scratch.database, &alias).unwrap();
    for name in [&server.scratch.database, alias.to_str().unwrap()] {
        assert!(
            failure_to_start(&mut serve(name)).contains("another Parlour is already serving it")
        );
    }
    server.operate(&["players", "add", "Ada"]).unwrap();
    server.restart();
}
