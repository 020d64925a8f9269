//! A program given as a source file, or as one of a folder's.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::contestant::Kind;
use super::launch::{Launch, is_executable};
use super::process::Process;

const COMPILE_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
enum Language {
    RunBy(&'static str),
    /// A compiler with its flags, and those that must follow the source.
    BuiltBy(&'static [&'static str], &'static [&'static str]),
    Java,
}

fn language(file: &Path) -> Option<Language> {
    Some(match file.extension()?.to_str()?.to_lowercase().as_str() {
        "py" => Language::RunBy(if cfg!(windows) { "py" } else { "python3" }),
        "js" | "mjs" | "cjs" => Language::RunBy("node"),
        "rb" => Language::RunBy("ruby"),
        "sh" => Language::RunBy("bash"),
        "c" => Language::BuiltBy(&["cc", "-O2"], &["-lm"]),
        "cpp" | "cc" => Language::BuiltBy(&["c++", "-O2"], &[]),
        "rs" => Language::BuiltBy(&["rustc", "-O", "--edition=2024", "--crate-name=bot"], &[]),
        "java" => Language::Java,
        _ => return None,
    })
}

/// On a memory stick every file is executable, so one with another extension does not count.
pub fn is_program(file: &Path) -> bool {
    let is_plain = file.extension().is_none_or(|it| it.eq_ignore_ascii_case("exe"));
    file.is_file() && (language(file).is_some() || is_plain && is_executable(file))
}

/// Compiles it into `workshop` if its language needs that.
pub fn prepare(file: &Path, workshop: &Path) -> Result<Kind, String> {
    // Neither an option nor a name to look up in `PATH`.
    let file = &Path::new(".").join(file.strip_prefix(".").unwrap_or(file));
    let with_file =
        |words: &[&str]| Vec::from_iter(words.iter().map(PathBuf::from).chain([file.clone()]));
    let needing = |launch: Launch| {
        launch.checked().map_err(|cause| format!("cannot run {}: {cause}", file.display()))
    };
    let launch = match language(file) {
        None => Launch::of([file]).checked()?,
        Some(Language::RunBy(interpreter)) => needing(Launch::of(with_file(&[interpreter])))?,
        Some(Language::BuiltBy(compiler, libraries)) => {
            let program = workshop.with_extension(std::env::consts::EXE_EXTENSION);
            let output = ["-o".into(), program.clone()];
            let words = with_file(compiler).into_iter().chain(output);
            match compile(&needing(Launch::of(words.chain(libraries.iter().map(PathBuf::from))))?) {
                Ok(()) => Launch::of([program]),
                Err(log) => return Ok(Kind::Uncompiled { log }),
            }
        }
        Some(Language::Java) => {
            let class = file.file_stem().unwrap_or_default();
            let words = with_file(&["javac"]).into_iter().chain(["-d".into(), workshop.into()]);
            let is_built = compile(&Launch::of(words)).is_ok()
                && workshop.join(class).with_added_extension("class").is_file();
            // This compiles it anew for each match, but takes a class that is not named as its file.
            let from_source = Launch::of(with_file(&["java"]));
            let from_class =
                Launch::of([OsStr::new("java"), "-cp".as_ref(), workshop.as_ref(), class]);
            needing(if is_built { from_class } else { from_source })?
        }
    };
    Ok(Kind::Program(launch))
}

/// Fails with the compiler's words.
fn compile(compiler: &Launch) -> Result<(), String> {
    let mut process = Process::start(compiler).map_err(|cause| cause.to_string())?;
    process.close_input();
    match process.wait(COMPILE_TIME) {
        Some(status) if status.success() => Ok(()),
        _ => Err(process.log()),
    }
}

/// Each entry of a folder in order, with its program if it has one. A folder in it is one player's.
pub fn programs_in(folder: &Path) -> std::io::Result<Vec<(PathBuf, Option<PathBuf>)>> {
    let program_of = |entry: &Path| {
        if is_program(entry) {
            return Some(entry.to_owned());
        }
        let mut programs = entries(entry).ok()?;
        programs.retain(|file| is_program(file));
        if programs.len() > 1 {
            programs.retain(|file| ["bot", "main"].contains(&stem(file).to_lowercase().as_str()));
        }
        programs.pop().filter(|_| programs.is_empty())
    };
    Ok(entries(folder)?.into_iter().map(|entry| (entry.clone(), program_of(&entry))).collect())
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<std::io::Result<Vec<_>>>()?;
    // What tools leave behind, such as .DS_Store and __pycache__.
    paths.retain(|path| !stem(path).starts_with('.') && !stem(path).starts_with("__"));
    paths.sort();
    Ok(paths)
}

/// A file's name without its extension, or a folder's whole name.
pub fn stem(path: &Path) -> String {
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}
