//! What the terminal's window says, to someone who may never have seen one.

use anstyle::Style;
use tokio::sync::watch;

use crate::app::{Addresses, Lan, Reach};
use crate::cli::greeting::qr_code;
use crate::cli::server::Server;
use crate::doors::text::{has_colour, print, styled};

/// Opens the browser at the operator's `link`, and goes on telling where phones can join.
pub fn greet(server: &Server, home: &str, link: String) {
    let mut lines = vec![bold(&format!("Parlour is ready at {home}/"))];
    lines.extend(server.also.iter().cloned());
    lines.push(format!("Its data is in {}\n", server.database));
    lines.push(bold("Keep this window open while you play. Closing it stops Parlour."));
    say(&lines.join("\n"));
    say(&link_advice(&link));
    let addresses = server.app.site.follow_addresses();
    // A browser may not return until it is closed, and a click in Windows's console stops all printing.
    std::thread::spawn(move || webbrowser::open(&link));
    std::thread::spawn(move || follow(addresses));
}

fn follow(mut addresses: watch::Receiver<Addresses>) {
    let Ok(runtime) = tokio::runtime::Builder::new_current_thread().build() else { return };
    addresses.mark_changed();
    while runtime.block_on(addresses.changed()).is_ok() {
        let now = addresses.borrow_and_update().clone();
        say(&for_phones(&now));
    }
}

pub fn greet_again(link: &str) {
    say(&bold("Parlour is running already, in another window."));
    say(&link_advice(link));
    if webbrowser::open(link).is_err() {
        return hold("No browser could be opened.");
    }
    // On Linux the opener is a child, which would end with this window before it had done its work.
    std::thread::sleep(std::time::Duration::from_secs(4));
}

/// A window that a double click has opened closes with its program, and the message with it.
pub fn hold(message: &str) {
    say(&format!("{}\n\nPress Enter to close.", message.trim_end()));
    let _ = std::io::stdin().read_line(&mut String::new());
}

fn link_advice(link: &str) -> String {
    format!(
        "If no browser opens, open this link in one. It is for you alone, and works once:\n{link}\n"
    )
}

fn for_phones(Addresses { urls, reach, lan }: &Addresses) -> String {
    match (reach, lan) {
        (Reach::Machine, Lan::Off) => {
            "Only this computer can open it, until you press \"Let phones join\".".to_owned()
        }
        (Reach::Machine, Lan::Never) => "Only this computer can open it.".to_owned(),
        (Reach::Machine, _) => {
            "This computer is on no network, so no phone can join yet.".to_owned()
        }
        _ => format!("Phones can join at {}/\n\n{}", urls[0], qr_code(&urls[0])),
    }
}

fn bold(text: &str) -> String {
    if has_colour() { styled(text, Style::new().bold()) } else { text.to_owned() }
}

fn say(text: &str) {
    let _ = print(&format!("{text}\n"));
}
