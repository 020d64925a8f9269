use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use tempfile::TempDir;

use crate::harness::parlour;

pub const ADA_AND_BOB: &str = "Ada\nX\nBob\nO\n";
pub const TOP_ROW: &str = "1\n4\n2\n5\n3\n";

pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// `parlour play`, for a terminal that has colours.
pub fn command(options: &[&str]) -> Command {
    let mut command = parlour();
    command.arg("play").args(options).env("TERM", "xterm");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

/// With no colour, so that a sentence can be looked for whole.
pub fn colourless(mut command: Command) -> Command {
    command.env("NO_COLOR", "1");
    command
}

/// For runs that share what is remembered.
pub fn at_home(home: &Path, mut command: Command) -> Command {
    command.env("HOME", home).env("XDG_CONFIG_HOME", home.join(".config"));
    command
}

/// Keeps every run out of the developer's own home.
fn housed(command: Command) -> (Command, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let has_one = command.get_envs().any(|(name, _)| name == "XDG_CONFIG_HOME");
    (if has_one { command } else { at_home(home.path(), command) }, home)
}

/// The parameters of each change of colour or style, in order.
pub fn styles(text: &str) -> Vec<&str> {
    let sequences = text.split("\x1b[").skip(1);
    let ends = sequences.filter_map(|rest| rest.split_at_checked(rest.find(char::is_alphabetic)?));
    ends.filter(|(_, end)| end.starts_with('m')).map(|(parameters, _)| parameters).collect()
}

/// All that is printed for a script, which must end well.
pub fn transcript(options: &[&str], script: impl AsRef<[u8]>) -> String {
    Player::on_pipes(command(options)).types(script).leaves()
}

/// Why the command would not play.
pub fn complaint(command: Command) -> String {
    let (mut command, _home) = housed(command);
    let output = command.stdin(Stdio::null()).output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

pub fn last_line(text: &str) -> &str {
    text.lines().last().unwrap()
}

pub struct Player {
    pub process: Child,
    keys: Option<Box<dyn Write + Send>>,
    output: Receiver<Vec<u8>>,
    printed: Vec<u8>,
    /// How much of it `sees` has passed.
    read: usize,
    _home: TempDir,
    #[cfg(unix)]
    terminal: Option<std::os::fd::OwnedFd>,
}

impl Player {
    pub fn on_pipes(command: Command) -> Player {
        let (mut command, home) = housed(command);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (keys, screen) = (process.stdin.take().unwrap(), process.stdout.take().unwrap());
        Player::new(process, Box::new(keys), screen, home)
    }

    #[cfg(unix)]
    pub fn on_terminal(command: Command) -> Player {
        use std::os::fd::AsFd;
        let (command, home) = housed(command);
        let (terminal, far_end) = pty_process::blocking::open().unwrap();
        let process = pty_process::blocking::Command::from(command).spawn(far_end).unwrap();
        let keys = std::fs::File::from(terminal.as_fd().try_clone_to_owned().unwrap());
        let kept = terminal.as_fd().try_clone_to_owned().unwrap();
        let mut player = Player::new(process, Box::new(keys), terminal, home);
        player.terminal = Some(kept);
        player
    }

    /// Whether the terminal echoes, edits lines and sends signals, as a shell leaves it.
    #[cfg(unix)]
    pub fn has_usual_modes(&self) -> bool {
        use rustix::termios::{LocalModes, tcgetattr};
        let modes = tcgetattr(self.terminal.as_ref().unwrap()).unwrap().local_modes;
        modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
    }

    fn new(
        process: Child,
        keys: Box<dyn Write + Send>,
        mut screen: impl Read + Send + 'static,
        home: TempDir,
    ) -> Player {
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Player {
            process,
            keys: Some(keys),
            output,
            printed: Vec::new(),
            read: 0,
            _home: home,
            #[cfg(unix)]
            terminal: None,
        }
    }

    pub fn types(&mut self, keys: impl AsRef<[u8]>) -> &mut Player {
        // A match may be over before its script is.
        let _ = self.keys.as_mut().unwrap().write_all(keys.as_ref());
        self
    }

    /// Waits for text that comes after all that was seen before.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Player {
        loop {
            let mut unread = self.printed[self.read..].windows(text.len());
            if let Some(at) = unread.position(|bytes| bytes == text.as_bytes()) {
                self.read += at + text.len();
                return self;
            }
            assert!(self.listen(), "it ended without {text:?}:\n{}", self.text());
        }
    }

    /// Waits for it to stop by itself.
    pub fn ends(&mut self) -> ExitStatus {
        while self.listen() {}
        self.process.wait().unwrap()
    }

    /// Closes a pipe's input, and gives all that was printed up to a clean exit.
    #[track_caller]
    pub fn leaves(&mut self) -> String {
        self.keys = None;
        assert!(self.ends().success(), "{}", self.text());
        self.text()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.printed).into_owned()
    }

    #[track_caller]
    fn listen(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) => panic!("it is silent after:\n{}", self.text()),
            heard => heard.map(|bytes| self.printed.extend(bytes)).is_ok(),
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
