//! The terminal's modes. The editor restores them after a line, but the process may end during one.

#[cfg(unix)]
pub use unix::{hold_keys, restore};

#[cfg(unix)]
mod unix {
    use std::io::stdin;
    use std::sync::OnceLock;

    use rustix::termios::{
        LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
    };

    static FOUND: OnceLock<Termios> = OnceLock::new();

    /// Keeps what is typed between two prompts for the editor. Otherwise the terminal would echo
    /// it into the board, and swallow a Ctrl-D.
    pub fn hold_keys() {
        let Ok(found) = tcgetattr(stdin()) else { return };
        let mut modes = FOUND.get_or_init(|| found).clone();
        modes.local_modes -= LocalModes::ECHO | LocalModes::ICANON;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        let _ = tcsetattr(stdin(), OptionalActions::Now, &modes);
    }

    pub fn restore() {
        if let Some(found) = FOUND.get() {
            // It fails only once the terminal has gone.
            let _ = tcsetattr(stdin(), OptionalActions::Now, found);
        }
    }
}

/// A Windows console echoes only during a read.
#[cfg(not(unix))]
pub fn hold_keys() {}

/// Windows shells set the console's modes themselves before each prompt.
#[cfg(not(unix))]
pub fn restore() {}
