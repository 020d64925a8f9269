//! PgBouncer in transaction mode, in front of a test's own PostgreSQL.

use std::process::{Child, Command, Stdio};

use super::Cluster;
use super::cluster::free_port;

pub struct Pooler {
    pub url: String,
    process: Child,
}

impl Pooler {
    /// It shares so many connections among all of its clients.
    pub async fn start(cluster: &Cluster, connections: usize) -> Pooler {
        let (port, settings, users) =
            (free_port(), cluster.file("pooler.ini"), cluster.file("users"));
        std::fs::write(&users, "\"parlour\" \"\"\n").unwrap();
        let text = format!(
            "[databases]\npostgres = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = trust\nauth_file = {}\n\
             pool_mode = transaction\ndefault_pool_size = {connections}\n",
            cluster.port,
            users.display()
        );
        std::fs::write(&settings, text).unwrap();
        // It refuses to run as root.
        let script = "[ $(id -u) != 0 ] || as='-u nobody'; exec \"$0\" $as \"$1\"";
        let program = std::env::var("PARLOUR_TEST_PGBOUNCER").expect("scripts/test sets it");
        let mut shell = Command::new("sh");
        let process =
            shell.args(["-c", script, &program]).arg(settings).stderr(Stdio::null()).spawn();
        let url = format!("postgres://parlour@127.0.0.1:{port}/postgres");
        let pooler = Pooler { url, process: process.unwrap() };
        super::eventually(async || Cluster::psql(&pooler.url, "SELECT 1").ok()).await;
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
