//! Reads the largest pack and a fifth of it in each format: `cargo bench -p parlour-import`.

#[path = "../tests/reading/writing.rs"]
mod writing;

use std::process::Command;
use std::time::Instant;

use parlour_import::{Hints, MOST_PUZZLES, read};

fn main() {
    if let Some(format) = std::env::args().nth(1).filter(|argument| argument != "--bench") {
        return measure(&format);
    }
    println!("format  seconds  against a fifth (5 is linear)  peak memory");
    // A process each, since the peak of memory only ever rises.
    for format in writing::FORMATS {
        let status = Command::new(std::env::current_exe().unwrap()).arg(format).status();
        assert!(status.unwrap().success());
    }
}

fn measure(format: &str) {
    let [fifth, whole] = [MOST_PUZZLES / 5, MOST_PUZZLES].map(|count| {
        let bytes = file(format, count);
        let seconds = |_| {
            let start = Instant::now();
            assert_eq!(read(&bytes, &Hints::default()).unwrap().puzzles.len(), count);
            start.elapsed().as_secs_f64()
        };
        (0..3).map(seconds).fold(f64::MAX, f64::min)
    });
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("{format:6}  {whole:7.2}  {:29.1}  {}", whole / fifth, peak.trim());
}

fn file(format: &str, count: usize) -> Vec<u8> {
    let rows = (0..count).map(|number| {
        [
            format!("Shelf {}", number % 40),
            format!("Crème brûlée for table {number}"),
            format!("A dessert, order {number}"),
        ]
    });
    writing::file(format, &rows.collect::<Vec<_>>())
}
