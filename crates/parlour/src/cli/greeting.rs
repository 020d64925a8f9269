//! What `parlour serve` prints when it is ready.

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::server::Server;
use crate::app::{Addresses, Reach};
use crate::doors::text::{has_colour, print};

pub fn greet(server: &Server) -> std::io::Result<()> {
    let Addresses { urls, reach, .. } = server.app.site.addresses();
    let mut lines = vec![format!("Parlour is ready at {}/", urls[0])];
    lines.extend(
        urls[1..].iter().map(|url| format!("On another of this machine's networks: {url}/")),
    );
    lines.extend(server.also.iter().cloned());
    lines.push(format!("Its data is in {}", server.database));
    lines.extend(match (reach, server.has_lan_option) {
        (Reach::Machine, true) => {
            Some("No network was found. Its pages follow once there is one.".into())
        }
        (Reach::Machine, false) => {
            Some("Only this machine can open it. Add --lan to let phones join.".into())
        }
        (Reach::Network | Reach::Public, true) => Some(format!("\n{}", qr_code(&urls[0]))),
        (Reach::Network | Reach::Public, false) => None,
    });
    print(&(lines.join("\n") + "\n"))
}

/// Its three kinds of block are in every font of Windows's old console.
pub fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::new(url) else { return String::new() };
    let mut blocks = code.render::<Dense1x2>();
    if has_colour() {
        // Black on white, whatever the terminal's own colours.
        blocks.build().lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m\n")).collect()
    } else {
        blocks.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
    }
}
