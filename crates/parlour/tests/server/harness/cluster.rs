//! A PostgreSQL of a test's own, to stop and start. It offers TLS as `localhost`.

use std::path::PathBuf;
use std::process::Command;

const HAND_OVER: &str = "chmod 600 key.pem; [ $(id -u) != 0 ] || chown -R nobody .";

pub struct Cluster {
    pub port: u16,
    folder: tempfile::TempDir,
}

impl Cluster {
    pub fn start() -> Cluster {
        let cluster = Cluster { port: free_port(), folder: tempfile::tempdir().unwrap() };
        let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        std::fs::write(cluster.certificate(), made.cert.pem()).unwrap();
        std::fs::write(cluster.folder.path().join("key.pem"), made.signing_key.serialize_pem())
            .unwrap();
        cluster.shell(HAND_OVER);
        cluster.run("initdb -D data -U parlour -A trust -E UTF8 --no-locale --no-sync");
        cluster.resume();
        cluster
    }

    pub fn url(&self) -> String {
        format!("postgres://parlour@127.0.0.1:{}/postgres", self.port)
    }

    pub fn certificate(&self) -> PathBuf {
        self.file("certificate.pem")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs a script in its folder, where `certificate.pem`, `key.pem` and `data` are, and restarts.
    pub fn reconfigure(&self, script: &str) {
        self.shell(&format!("set -e; {script}; {HAND_OVER}"));
        self.halt();
        self.resume();
    }

    /// Sends a signal, such as `STOP`, to the server and to each of its sessions.
    pub fn signal(&self, name: &str) {
        self.shell(&format!(
            "server=$(head -1 data/postmaster.pid); kill -{name} $server; pkill -{name} -P $server"
        ));
    }

    /// What PostgreSQL's own client answers, or why it does not.
    pub fn psql(database: &str, sql: &str) -> Result<String, String> {
        let done = Command::new(programs() + "/psql").args([database, "-XwAtc", sql]).output();
        let (done, text) = (done.unwrap(), |bytes| String::from_utf8(bytes).unwrap().trim().into());
        if done.status.success() { Ok(text(done.stdout)) } else { Err(text(done.stderr)) }
    }

    /// As a crash does.
    pub fn halt(&self) {
        self.run("pg_ctl stop -D data -m immediate");
    }

    /// With no `fsync`, which only a crash of the machine would miss.
    pub fn resume(&self) {
        let tls = "-c ssl=on -c ssl_cert_file=../certificate.pem -c ssl_key_file=../key.pem";
        self.run(&format!(
            "pg_ctl start -w -D data -l log -o \"-h 127.0.0.1 -p {} -k '' -F {tls}\"",
            self.port
        ));
    }

    /// PostgreSQL refuses to run as root.
    fn run(&self, command: &str) {
        let bin = programs();
        self.shell(&format!(
            "[ $(id -u) != 0 ] || as='runuser -u nobody --'; $as '{bin}'/{command}"
        ));
    }

    fn shell(&self, script: &str) {
        let done = Command::new("sh")
            .args(["-c", script])
            .current_dir(self.folder.path())
            .output()
            .unwrap();
        assert!(
            done.status.success() || std::thread::panicking(),
            "{script}: {}",
            String::from_utf8_lossy(&done.stderr)
        );
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.signal("CONT");
        }
        self.halt();
    }
}

fn programs() -> String {
    std::env::var("PARLOUR_TEST_POSTGRES_BIN").expect("scripts/test sets it")
}

/// Below the range that the kernel hands out, so that nothing takes it while its owner is down.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(10_000..20_000));
    ports.find(|&port| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}
