//! What `parlour serve` prints when it is ready.

use std::io::Write;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::app::{Reach, Site};
use crate::doors::text::has_colour;
use crate::store::Database;

pub fn greet(site: &Site, database: &Database, also: &[String], lan: bool) -> std::io::Result<()> {
    let mut out = std::io::stdout().lock();
    writeln!(out, "Parlour is ready at {}/", site.url())?;
    for other in &site.urls()[1..] {
        writeln!(out, "On another of this machine's networks: {other}/")?;
    }
    also.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "Its data is in {database}")?;
    match site.reach {
        Reach::Machine if lan => writeln!(out, "No network was found. Join one and start again.")?,
        Reach::Machine => {
            writeln!(out, "Only this machine can open it. Add --lan to let phones join.")?
        }
        Reach::Network | Reach::Public if lan => writeln!(out, "\n{}", qr_code(site.url()))?,
        Reach::Network | Reach::Public => {}
    }
    out.flush()
}

fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::new(url) else { return String::new() };
    let mut blocks = code.render::<Dense1x2>();
    if has_colour() {
        // Black on white, whatever the terminal's own colours.
        blocks.build().lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m\n")).collect()
    } else {
        blocks.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
    }
}
