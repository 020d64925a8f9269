//! Several processes on one PostgreSQL.

use std::sync::Arc;

use serde_json::json;

use crate::harness::*;

fn together<const N: usize>(scratch: &Arc<Scratch>) -> [Server; N] {
    std::thread::scope(|scope| {
        [(); N]
            .map(|()| scope.spawn(|| Server::on(scratch.clone(), &[])))
            .map(|node| node.join().unwrap())
    })
}

/// How many nodes are listening for signals.
fn listeners(scratch: &Scratch) -> usize {
    scratch.run("SELECT query FROM pg_stat_activity WHERE application_name = 'parlour' AND query LIKE 'LISTEN%'").len()
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test"]
async fn nodes_start_together_share_moves_ride_out_a_restart_and_take_over_due_work() {
    let cluster = Cluster::start();
    let scratch = Arc::new(Scratch::at(cluster.url()));
    let [mut first, second, third] = together(&scratch);
    let (ada, bob, path) = duel(&first).await;
    let mut socket = bob.at(&second).listen(&path).await.unwrap();
    socket.next("match").await;
    let mut own = bob.at(&third).listen("/me").await.unwrap();
    own.next("match").await;
    let joined = meet(&ada, &bob).await;
    assert_eq!(path_of(&own.next("match").await), joined);
    let (far, route) = (bob.at(&third), format!("{path}?after=2"));
    let (polled, _) = tokio::join!(far.get(&route), ada.act(&path, place(0, 0)));
    assert_eq!(
        (&polled.ok()["version"], &socket.next("match").await["version"]),
        (&json!(3), &json!(3))
    );

    cluster.halt();
    let refusal = bob.act(&path, place(1, 1)).await;
    assert!(
        refusal.problem(503, "busy").contains("database")
            && !refusal.header("retry-after").is_empty()
    );
    assert_eq!((ada.page("/readyz").await.status, ada.page("/healthz").await.status), (503, 200));
    cluster.resume();
    eventually(async || (listeners(&scratch) == 3).then_some(())).await;
    assert_eq!(ada.page("/readyz").await.status, 200);
    far.act(&path, place(1, 1)).await.ok();
    assert_eq!(socket.next("match").await["version"], 4);

    let seats = json!([{"kind": "computer"}, {"kind": "me"}]);
    let orphan =
        ada.create(json!({"game": "tic-tac-toe", "seats": seats, "turn_seconds": 1})).await;
    first.kill();
    let mut socket = ada.at(&second).listen(&orphan).await.unwrap();
    let ended = socket.until(|shown| shown["status"] == "finished").await;
    assert_eq!((&ended["version"], &ended["result"]["reason"]), (&json!(3), &json!("timeout")));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test"]
fn each_sslmode_checks_what_it_promises() {
    let cluster = Cluster::start();
    let root = format!("sslrootcert={}", cluster.certificate().display());
    let as_named = |query: &str| {
        format!("postgres://parlour@localhost:{}/postgres?hostaddr=127.0.0.1&{query}", cluster.port)
    };
    let by_address = |query: &str| format!("{}?{query}", cluster.url());
    for (case, (url, is_encrypted)) in [
        (by_address("sslmode=disable"), "false"),
        (cluster.url(), "true"),
        (by_address("sslmode=require"), "true"),
        (by_address(&format!("sslmode=verify-ca&{root}")), "true"),
        (as_named(&format!("sslmode=verify-full&{root}")), "true"),
    ]
    .into_iter()
    .enumerate()
    {
        let url = format!(
            "{url}{}application_name=case{case}",
            if url.contains('?') { '&' } else { '?' }
        );
        let _server = Server::on(Arc::new(Scratch::at(url)), &[]);
        let sql = format!(
            "SELECT DISTINCT CAST(ssl AS TEXT) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'case{case}' AND ssl = {is_encrypted}"
        );
        assert_eq!(Scratch::at(cluster.url()).run(&sql), [is_encrypted], "case {case}");
    }
    for url in [by_address(&format!("sslmode=verify-full&{root}")), as_named("sslmode=verify-ca")] {
        let done = parlour().args(["puzzles", "list", "--database", &url]).output().unwrap();
        assert!(String::from_utf8(done.stderr).unwrap().contains("certificate"));
    }
}
