//! Keeps the laptop and its screen awake while something is being hosted.

use std::time::Duration;

use crate::app::App;

const PERIOD: Duration = Duration::from_secs(1);

pub fn keep_while_hosting(app: App) {
    // A thread of its own, since Windows ties the request to the thread that made it.
    std::thread::spawn(move || {
        let wait_while = |is_hosting| {
            while app.is_hosting() == is_hosting {
                std::thread::sleep(PERIOD);
            }
        };
        loop {
            wait_while(false);
            // Where the system refuses, the host's page still asks the browser.
            let _request = request();
            wait_while(true);
        }
    });
}

#[cfg(windows)]
fn request() -> Option<keepawake::KeepAwake> {
    keepawake::Builder::default().display(true).idle(true).create().ok()
}

/// The system's own command holds the request for as long as `cat` runs, and that ends when its
/// input closes. So the request ends with Parlour, however Parlour ends.
#[cfg(not(windows))]
fn request() -> Option<Inhibitor> {
    use std::process::{Command, Stdio};
    let (program, options): (_, &[_]) = match cfg!(target_os = "macos") {
        true => ("caffeinate", &["-d", "-i"]),
        false => {
            ("systemd-inhibit", &["--what=idle:sleep", "--who=Parlour", "--why=Hosting a game"])
        }
    };
    let mut command = Command::new(program);
    command.args(options).arg("cat").stdin(Stdio::piped());
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok().map(Inhibitor)
}

#[cfg(not(windows))]
struct Inhibitor(std::process::Child);

#[cfg(not(windows))]
impl Drop for Inhibitor {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}
