use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::parlour;

/// The shortest bot.
pub const FIRST: &str = "while read game mark time board move rest; do echo $move; done";
/// For programs that are meant to be in time, however busy the machine is.
pub const AMPLE: &str = "--move-time=30s";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// Someone's working folder and home.
pub struct Desk {
    folder: TempDir,
    runs: AtomicUsize,
}

pub struct Run {
    pub process: Child,
    outputs: [PathBuf; 2],
}

/// A named pipe, which ends only once every process that opened it is dead.
pub struct Lifeline(Receiver<()>);

pub fn example(path: &str) -> String {
    format!("{}/../../examples/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn until<T>(mut look: impl FnMut() -> Option<T>, failure: impl Fn() -> String) -> T {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if let Some(found) = look() {
            return found;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("{}", failure());
}

impl Desk {
    pub fn new() -> Desk {
        Desk { folder: tempfile::tempdir().unwrap(), runs: 0.into() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn has(&self, name: &str, text: &str) {
        until(|| self.read(name).contains(text).then_some(()), || format!("no {text:?} in {name}"));
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = parlour();
        command.args(words).current_dir(self.folder.path()).env_remove("PYTHONUNBUFFERED");
        command.env("XDG_DATA_HOME", self.path("data"));
        // Elsewhere the data folder does not follow `HOME`, which version managers need.
        if cfg!(target_os = "macos") {
            command.env("HOME", self.folder.path());
        }
        command
    }

    pub fn spawn(&self, command: &mut Command) -> Run {
        let number = self.runs.fetch_add(1, Ordering::Relaxed);
        let outputs = ["out", "err"].map(|kind| self.path(&format!(".{kind}{number}")));
        let [out, err] = outputs.each_ref().map(|path| File::create(path).unwrap());
        Run {
            process: command.stdin(Stdio::null()).stdout(out).stderr(err).spawn().unwrap(),
            outputs,
        }
    }

    pub fn start(&self, words: &[&str]) -> Run {
        self.spawn(&mut self.command(words))
    }

    /// An arena that must end well.
    #[track_caller]
    pub fn arena(&self, words: &[&str]) -> Run {
        let mut run = self.start(&[&["arena"], words].concat());
        run.succeeds();
        run
    }

    #[track_caller]
    pub fn record(&self, words: &[&str]) -> Value {
        self.arena(&[words, &["--json"]].concat()).json()
    }

    /// Programs hold it with `exec 9>lifeline`.
    pub fn lifeline(&self) -> Lifeline {
        let (path, (sender, receiver)) = (self.path("lifeline"), channel());
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        std::thread::spawn(move || std::fs::read(path).map(|_| sender.send(())));
        Lifeline(receiver)
    }
}

impl Lifeline {
    #[track_caller]
    pub fn ends(self) {
        self.0.recv_timeout(PATIENCE).expect("a program is still alive");
    }
}

impl Run {
    pub fn out(&self) -> String {
        std::fs::read_to_string(&self.outputs[0]).unwrap()
    }

    pub fn err(&self) -> String {
        std::fs::read_to_string(&self.outputs[1]).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out()).unwrap()
    }

    /// On either output.
    pub fn says(&self, text: &str) -> &Run {
        let all = || self.out() + &self.err();
        until(|| all().contains(text).then_some(()), || format!("no {text:?} in:\n{}", all()));
        self
    }

    pub fn signal(&mut self, name: &str) -> ExitStatus {
        let id = self.process.id().to_string();
        assert!(
            Command::new("sh").args(["-c", "kill -$0 $1", name, &id]).status().unwrap().success()
        );
        self.ends()
    }

    pub fn ends(&mut self) -> ExitStatus {
        let errors = self.outputs[1].clone();
        let failure = || format!("it goes on:\n{}", std::fs::read_to_string(&errors).unwrap());
        until(|| self.process.try_wait().unwrap(), failure)
    }

    #[track_caller]
    pub fn succeeds(&mut self) -> String {
        assert!(self.ends().success(), "{}", self.err());
        self.out()
    }

    /// Why it would not run.
    #[track_caller]
    pub fn fails(&mut self) -> String {
        assert!(matches!(self.ends().code(), Some(1 | 2)), "{}{}", self.out(), self.err());
        self.err()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
