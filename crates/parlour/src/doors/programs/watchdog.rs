//! A second process, which ends every program once this one has gone, even by `kill -9`.
//!
//! It reads a line as each program's process group begins and ends, and acts when its input closes.
//! Windows needs none, since a job object ends with its last handle.

use std::collections::HashSet;
use std::io::{self, BufRead, Write};
use std::process::Child;
use std::sync::{LazyLock, RwLock};

use process_wrap::tokio::{ChildWrapper, CommandWrap, KillOnDrop};
use tokio::process::Command;

/// As the first argument, it makes this binary the watchdog.
pub const FLAG: &str = "--watchdog";
/// Every program inherits it, which tells its children even after they have left its group.
const RUN_VARIABLE: &str = "PARLOUR_RUN";

static RUN: LazyLock<String> = LazyLock::new(|| hex::encode(rand::random::<[u8; 16]>()));
/// `None` once it has ended all programs, and where there is no watchdog.
static WATCHDOG: RwLock<Option<Child>> = RwLock::new(None);

/// No program starts before this, or after the guard is dropped. Dropping it ends them all.
pub struct Guard(());

pub fn start() -> io::Result<Guard> {
    #[cfg(unix)]
    {
        let mut command = std::process::Command::new(std::env::current_exe()?);
        command
            .args([FLAG, &RUN])
            .stdin(std::process::Stdio::piped())
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::null());
        // Ctrl-C goes to the whole of a terminal's group.
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        *WATCHDOG.write().expect("no holder panics") = Some(command.spawn()?);
    }
    Ok(Guard(()))
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(mut watchdog) = WATCHDOG.write().expect("no holder panics").take() {
            // This closes its input first.
            let _ = watchdog.wait();
        }
    }
}

/// Starts a program in a group of its own, so that its children can be ended with it.
pub(super) fn spawn(mut command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    command.env(RUN_VARIABLE, &*RUN);
    let mut command = CommandWrap::from(command);
    command.wrap(KillOnDrop);
    #[cfg(unix)]
    command.wrap(process_wrap::tokio::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::tokio::JobObject);

    let watchdog = WATCHDOG.read().expect("no holder panics");
    if cfg!(unix) && watchdog.is_none() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let child = command.spawn()?;
    tell(&watchdog, '+', child.id());
    Ok(child)
}

/// Its number may soon be another's.
pub(super) fn forget(group: Option<u32>) {
    tell(&WATCHDOG.read().expect("no holder panics"), '-', group);
}

fn tell(watchdog: &Option<Child>, sign: char, group: Option<u32>) {
    if let Some((mut input, group)) = watchdog.as_ref().and_then(|it| it.stdin.as_ref()).zip(group)
    {
        let _ = input.write_all(format!("{sign}{group}\n").as_bytes());
    }
}

/// The watchdog's own life.
pub fn keep_watch(#[cfg_attr(not(unix), expect(unused_variables))] run: &str) {
    let mut groups = HashSet::new();
    for line in io::stdin().lock().lines().map_while(Result::ok) {
        match line.parse::<i32>() {
            Ok(group @ 1..) => groups.insert(group),
            Ok(ended) => groups.remove(&ended.saturating_neg()),
            Err(_) => false,
        };
    }
    #[cfg(unix)]
    end_all(groups, run);
}

#[cfg(unix)]
fn end_all(groups: HashSet<i32>, run: &str) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};
    /// One that is being ended may just have started another.
    const SWEEPS: usize = 20;

    for group in groups.into_iter().filter_map(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
    // Only Linux has this folder. Elsewhere, a child that leaves its group gets away.
    let mark = format!("{RUN_VARIABLE}={run}");
    let marked = |entry: std::fs::DirEntry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let variables = std::fs::read(entry.path().join("environ")).ok()?;
        variables.split(|&byte| byte == 0).any(|it| it == mark.as_bytes()).then_some(id)
    };
    for _ in 0..SWEEPS {
        let strays = std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(marked);
        if strays.filter(|&stray| kill_process(stray, Signal::KILL).is_ok()).count() == 0 {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
