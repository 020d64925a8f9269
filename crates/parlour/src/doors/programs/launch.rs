//! How a program is started.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use tokio::process::Command;

/// A command with any of these needs a shell.
const SHELL_SIGNS: &[char] = &[';', '|', '&', '<', '>', '$', '`', '*', '?', '~', '(', '\n'];

#[derive(Clone, Debug, PartialEq)]
pub enum Launch {
    /// A program and its arguments.
    Words(Vec<OsString>),
    Shell(String),
    /// With this working folder.
    In(PathBuf, Box<Launch>),
}

impl Launch {
    pub fn of<Word: AsRef<OsStr>>(words: impl IntoIterator<Item = Word>) -> Launch {
        Launch::Words(words.into_iter().map(|word| word.as_ref().to_owned()).collect())
    }

    /// As it would be typed. A plain command skips the shell, so a typing mistake can be told at once.
    pub fn read(command: &str) -> Result<Launch, String> {
        // Windows has quoting rules of its own.
        if cfg!(windows) || command.contains(SHELL_SIGNS) {
            return Ok(Launch::Shell(command.to_owned()));
        }
        match shlex::split(command) {
            None => Err(format!("a quote is not closed in `{command}`.")),
            Some(words) if words.is_empty() => Err("a player's command is empty.".to_owned()),
            Some(words) if words[0].contains('=') => Ok(Launch::Shell(command.to_owned())),
            Some(words) => Ok(Launch::of(words)),
        }
    }

    /// Fails if the program is not there, which is a mistake of whoever typed it and no forfeit.
    pub fn checked(self) -> Result<Launch, String> {
        let Launch::Words(words) = &self else { return Ok(self) };
        let (program, shown) = (Path::new(&words[0]), words[0].display());
        let is_bare = program.components().count() == 1;
        let paths = std::env::var_os("PATH").unwrap_or_default();
        let mut places = std::env::split_paths(&paths).map(|folder| folder.join(program));
        if cfg!(windows)
            || if is_bare { places.any(|it| is_executable(&it)) } else { is_executable(program) }
        {
            return Ok(self);
        }
        Err(match (program.is_file(), is_executable(program)) {
            (true, true) => format!("`{shown}` is in this folder, so write it as ./{shown}"),
            (true, false) => {
                format!("`{shown}` is not executable. Put the program that runs it first.")
            }
            _ if words[0].to_string_lossy().to_lowercase().starts_with("level") => {
                format!("there is no `{shown}`. The levels are written level:1 to level:5.")
            }
            _ => format!("there is no program or file called `{shown}`."),
        })
    }

    pub(super) fn command(&self) -> Command {
        match self {
            Launch::In(folder, launch) => {
                let mut command = launch.command();
                command.current_dir(folder);
                command
            }
            Launch::Words(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                command
            }
            Launch::Shell(script) => {
                let mut command = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
                #[cfg(windows)]
                command.raw_arg(format!("/S /C \"{script}\""));
                #[cfg(not(windows))]
                command.args(["-c", script]);
                command
            }
        }
    }
}

pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    let may_run = |it: std::fs::Metadata| std::os::unix::fs::MetadataExt::mode(&it) & 0o111 != 0;
    #[cfg(not(unix))]
    let may_run = |_| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"));
    path.is_file() && path.metadata().is_ok_and(may_run)
}
