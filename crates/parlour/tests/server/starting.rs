use crate::harness::*;

fn complaint(options: &[&str]) -> String {
    failure_to_start(parlour().arg("serve").args(options))
}

#[test]
fn a_port_in_use_is_named_with_the_way_out() {
    let server = Server::start();
    let line = complaint(&["--listen", &server.address, "--database", &server.scratch.database]);
    assert!(line.contains("is in use") && line.contains("--listen"), "{line}");
}

#[test]
fn an_unusable_database_is_named_with_the_way_out_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.txt");
    std::fs::write(&notes, "Not a database, and not to be overwritten.").unwrap();
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for database in [
        notes.display().to_string(),
        notes.join("below-a-file.db").display().to_string(),
        folder.path().display().to_string(),
        format!("postgres://ada:secret@{closed}/games"),
        format!("host=127.0.0.1 port={} user=ada password=secret", closed.port()),
        format!("mysql://ada:secret@{closed}/games"),
    ] {
        let line = complaint(&["--listen", "127.0.0.1:0", "--database", &database]);
        assert!(line.contains("--database") && !line.contains("secret"), "{line}");
    }
    assert!(std::fs::read_to_string(notes).unwrap().starts_with("Not a database"));
}

#[test]
fn a_database_from_a_newer_version_asks_for_an_upgrade() {
    let mut server = Server::start();
    server.kill();
    server.scratch.run("UPDATE schema_version SET version = 999");
    let line = complaint(&["--listen", "127.0.0.1:0", "--database", &server.scratch.database]);
    assert!(line.contains("Upgrade Parlour"), "{line}");
}

#[tokio::test]
async fn it_says_where_to_open_it_and_who_can() {
    let server = Server::start();
    assert!(server.greeting.starts_with(&format!("Parlour is ready at {}/\n", server.url)));
    assert_eq!(server.stranger().get("/server").await.ok()["reach"], "machine");
    for probe in ["/healthz", "/readyz"] {
        assert_eq!(server.stranger().page(probe).await.status, 200);
    }
}

#[test]
fn every_option_of_serve_is_also_an_environment_variable_on_sqlite() {
    let help =
        String::from_utf8(parlour().args(["serve", "--help"]).output().unwrap().stdout).unwrap();
    let options = help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
    let names: Vec<_> = options.map(|name| name.to_uppercase().replace('-', "_")).collect();
    assert!(names.contains(&"PUBLIC_URL".to_owned()), "{help}");
    for name in names {
        assert!(help.contains(&format!("PARLOUR_{name}")), "{name}");
    }
}
