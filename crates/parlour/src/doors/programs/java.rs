//! Compiles a Java program once. `java FILE` would do that for every match, and takes only one file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::contestant::Kind;
use super::files::{compile, entries, stem};
use super::launch::Launch;

/// A class with a `main` holds both of these.
const SIGNS_OF_MAIN: [&[u8]; 2] = [b"\x00\x04main", b"([Ljava/lang/String;)V"];

/// `folder` holds the file, and any other classes that it needs.
pub fn prepare(file: &Path, folder: &Path, workshop: &Path) -> Result<Kind, String> {
    let source = std::fs::read(file).map_err(|cause| format!("{cause}."))?;
    let source = String::from_utf8_lossy(&source);
    let source = source.trim_start_matches('\u{FEFF}');
    // A pupil's file is often named for the pupil, and `javac` wants it named for its public class.
    let class = public_class(source).map_or_else(|| stem(file), str::to_owned);
    let (copy, classes) = (format!("{class}.java"), workshop.join("classes"));
    let copied = std::fs::create_dir_all(&classes)
        .and_then(|()| std::fs::write(workshop.join(&copy), source));
    copied.map_err(|cause| format!("{cause}."))?;

    let flags = ["javac", "-encoding", "UTF-8", "-d", "classes", "-sourcepath"].map(OsStr::new);
    let copy = Path::new(".").join(copy);
    let javac = Launch::of(flags.into_iter().chain([folder.as_ref(), copy.as_ref()])).checked()?;
    if let Err(log) = compile(&Launch::In(workshop.to_owned(), javac.into())) {
        return Ok(Kind::Uncompiled { log });
    }
    let mains = with_main(&classes);
    let main = mains.iter().find(|it| stem(it) == class).or(mains.first());
    let main = main.and_then(|it| Some(it.strip_prefix(&classes).ok()?.with_extension("")));
    let main = main.map_or(class, |path| path.to_string_lossy().replace(['/', '\\'], "."));
    let java = Launch::of([OsStr::new("java"), "-cp".as_ref(), classes.as_ref(), main.as_ref()]);
    Ok(Kind::Program(Launch::In(folder.to_owned(), java.checked()?.into())))
}

/// One that is not indented, and so is inside no other.
fn public_class(source: &str) -> Option<&str> {
    source.lines().find_map(|line| {
        let (_, rest) = line.strip_prefix("public ")?.split_once("class ")?;
        rest.trim_start().split(|it: char| !it.is_alphanumeric() && it != '_').next()
    })
}

/// The class files under this folder that can be started.
fn with_main(path: &Path) -> Vec<PathBuf> {
    let Ok(bytes) = std::fs::read(path) else {
        return entries(path).unwrap_or_default().iter().flat_map(|it| with_main(it)).collect();
    };
    let holds = |sign: &&[u8]| bytes.windows(sign.len()).any(|window| window == *sign);
    Vec::from_iter(SIGNS_OF_MAIN.iter().all(holds).then(|| path.to_owned()))
}
