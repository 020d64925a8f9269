//! PostgreSQL as it is really run: hung, demoted, behind a pooler, and set up from its own manual.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::harness::*;

fn serve(database: String) -> Server {
    Server::on(Arc::new(Scratch::at(database)), &[])
}

/// Whether Parlour can use the database. It must agree with `psql`.
#[track_caller]
fn connects(database: &str) -> bool {
    let done = parlour().args(["puzzles", "list", "--database", database]).output().unwrap();
    let by_psql = Cluster::psql(database, "SELECT 1");
    let complaint = String::from_utf8(done.stderr).unwrap();
    assert_eq!(done.status.success(), by_psql.is_ok(), "{database}: {complaint} {by_psql:?}");
    done.status.success()
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test"]
async fn a_hung_server_gives_503_and_a_line_in_the_log_and_a_refused_move_stays_unplayed() {
    let cluster = Cluster::start();
    let server = serve(cluster.url());
    let (ada, _, path) = duel(&server).await;
    let mut socket = ada.listen(&path).await.unwrap();
    socket.next("match").await;

    cluster.signal("STOP");
    socket.send(json!({"action": place(0, 0)})).await;
    let paths = ["/readyz".to_owned(), format!("/api/v1{path}"), "/api/v1/lobby".to_owned()];
    let requests = join_all(paths.iter().cycle().take(30).map(|path| ada.page(path)));
    let answers = tokio::time::timeout(Duration::from_secs(15), requests).await.expect("it hangs");
    assert_eq!(greed::count(&answers, 503), 30);
    assert_eq!(socket.next("problem").await["code"], "busy");
    assert!(server.log().contains("did not answer within 4 s"));

    cluster.signal("CONT");
    eventually(async || (ada.page("/readyz").await.status == 200).then_some(())).await;
    assert_eq!(
        ada.act(&path, place(1, 1)).await.ok()["view"]["board"],
        json!(["...", ".X.", "..."])
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test"]
async fn read_only_sessions_give_503_and_are_replaced_by_those_of_the_new_primary() {
    let (old, new) = (Cluster::start(), Cluster::start());
    let server =
        serve(format!("postgres://parlour@127.0.0.1:{},127.0.0.1:{}/postgres", old.port, new.port));
    let (ada, bob, path) = duel(&server).await;
    let copy = parlour().args(["copy", "--from", &old.url(), "--to", &new.url()]).output().unwrap();
    assert!(copy.status.success());
    let demote = |cluster: &Cluster, is_demoted: bool| {
        let sql = format!("ALTER SYSTEM SET default_transaction_read_only = {is_demoted}");
        Cluster::psql(&cluster.url(), &sql).unwrap();
        Cluster::psql(&cluster.url(), "SELECT pg_reload_conf()").unwrap();
    };
    let is_ready = async |status| {
        eventually(async || (ada.page("/readyz").await.status == status).then_some(())).await
    };

    demote(&new, true);
    demote(&old, true);
    is_ready(503).await;
    ada.act(&path, place(0, 0)).await.problem(503, "busy");
    demote(&new, false);
    is_ready(200).await;
    let ended = play([&ada, &bob], &path, X_WINS).await;
    for _ in 0..10 {
        assert_eq!(
            bob.get(&path).await.ok()["version"],
            ended["version"],
            "no read is from the old one"
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer: run scripts/test"]
async fn through_a_transaction_pooler_commits_stay_durable_and_the_lost_signals_are_named() {
    let cluster = Cluster::start();
    for connections in [1, 4] {
        let pooler = Pooler::start(&cluster, connections).await;
        let [first, second] = [(); 2].map(|()| serve(pooler.url.clone()));
        let games = (0..4).map(async |_| {
            let (ada, bob, path) = duel(&first).await;
            assert_eq!(play([&ada, &bob.at(&second)], &path, X_WINS).await["status"], "finished");
        });
        join_all(games).await;
        assert_eq!(Cluster::psql(&pooler.url, "SHOW synchronous_commit").unwrap(), "on");
        eventually(async || first.log().contains("notifications do not come back").then_some(()))
            .await;
    }
    let direct = serve(cluster.url());
    duel(&direct).await;
    assert_eq!(direct.log(), "");
}

#[test]
#[ignore = "needs PostgreSQL and OpenSSL: run scripts/test"]
fn homemade_certificates_pass_and_fail_as_they_do_in_psql() {
    let cluster = Cluster::start();
    let at = |host: &str, mode: &str, root: &str| {
        let (port, root) = (cluster.port, cluster.file(root).display().to_string());
        let place = format!("{host}:{port}/postgres?hostaddr=127.0.0.1");
        connects(&format!("postgres://parlour@{place}&sslmode={mode}&sslrootcert={root}"))
    };
    let request = |key: &str, name: &str| {
        format!("openssl req -new -nodes -newkey rsa:2048 -keyout {key} -subj /CN={name}")
    };
    let issue = |key: &str, name: &str, by: &str, more: &str| {
        let signing = format!("openssl x509 -req -CA {by}.crt -CAkey {by}.key -CAcreateserial");
        format!("{} | {signing} {more}", request(key, name))
    };

    // Signed by itself, and so an authority.
    cluster.reconfigure(&format!(
        "echo basicConstraints=critical,CA:true > authority; {} -x509 -out root.crt; {} -x509 -out other.crt; \
         {} -x509 -out certificate.pem",
        request("root.key", "root"),
        request("other.key", "root"),
        request("key.pem", "db.example"),
    ));
    assert!(at("db.example", "verify-full", "certificate.pem"));
    assert!(!at("else.example", "verify-full", "certificate.pem"));
    assert!(!at("db.example", "verify-ca", "root.crt"));

    // With no extensions, which before OpenSSL 3.2 makes it version 1. Once more over TLS 1.2.
    let own =
        |by: &str, more: &str| issue("key.pem", "db.example", by, more) + " > certificate.pem";
    for more in ["true", "echo \"ssl_max_protocol_version = 'TLSv1.2'\" >> data/postgresql.conf"] {
        cluster.reconfigure(&format!("{}; {more}", own("root", "")));
        assert!(
            connects(&cluster.url()) && connects(&format!("{}?sslmode=require", cluster.url()))
        );
        assert!(at("db.example", "verify-full", "root.crt"));
        assert!(at("else.example", "verify-ca", "root.crt"));
        assert!(!at("else.example", "verify-full", "root.crt"));
        assert!(!at("db.example", "verify-ca", "other.crt"), "the same name, and another key");
    }

    for (extensions, is_trusted) in [("-extfile authority", true), ("", false)] {
        let middle = issue("middle.key", "middle", "root", extensions) + " > middle.crt";
        cluster.reconfigure(&format!(
            "{middle}; {}; cat middle.crt >> certificate.pem",
            own("middle", "")
        ));
        assert_eq!(at("db.example", "verify-full", "root.crt"), is_trusted);
    }

    cluster.reconfigure(&format!("{}; sleep 1", own("root", "-days 0")));
    assert!(!at("db.example", "verify-full", "root.crt"), "it has expired");

    cluster.reconfigure("echo 'hostnossl all all 127.0.0.1/32 trust' > data/pg_hba.conf");
    assert!(connects(&cluster.url()), "`prefer` falls back to plain");
    assert!(!connects(&format!("{}?sslmode=require", cluster.url())));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test"]
async fn keywords_variables_and_the_password_file_are_read_as_libpq_reads_them() {
    let cluster = Cluster::start();
    Cluster::psql(&cluster.url(), "ALTER ROLE parlour PASSWORD 'top secret'").unwrap();
    cluster.reconfigure("echo 'host all all 127.0.0.1/32 scram-sha-256' > data/pg_hba.conf");
    let place = format!("host=127.0.0.1 port={} user=parlour dbname=postgres", cluster.port);
    let server = serve(format!("{place} password='top secret'"));
    assert_eq!(server.told("Its data is in "), cluster.url().replace("parlour@", ""));
    server.account("Ada").await;
    assert!(!connects(&format!("{place} password=wrong")));

    let port = cluster.port.to_string();
    let other =
        Server::set_up(Arc::new(Scratch::at("postgres:///postgres".into())), &[], move |command| {
            command.envs([("PGHOST", "127.0.0.1"), ("PGPORT", &port), ("PGUSER", "parlour")]);
            command.env("PGPASSWORD", "top secret");
        });
    other.sign_in("Ada", PASSWORD).await.created();

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "elsewhere:*:*:*:wrong\n127.0.0.1:*:*:parlour:top secret\n").unwrap();
    assert!(connects(&format!("{place} passfile={}", file.path().display())));
}
