//! A program given as a source file, or as one of a folder's.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::contestant::Kind;
use super::java;
use super::launch::{Launch, is_executable};
use super::process::Process;

const COMPILE_TIME: Duration = Duration::from_secs(60);
/// How many folders down a pupil's program is looked for.
const DEEPEST: usize = 5;
const MAIN_NAMES: [&str; 3] = ["bot", "main", "player"];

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

/// Whether this word alone would start a language and no program.
pub fn is_interpreter(word: &str) -> bool {
    ["python", "python3", "py", "node", "java", "ruby", "sh", "bash"].contains(&word)
}

/// Compiles it into `workshop` if its language needs that. It runs in its own folder, beside its data.
pub fn prepare(file: &Path, workshop: &Path) -> Result<Kind, String> {
    let whole = std::path::absolute(file).map_err(|cause| format!("{cause}."))?;
    let (folder, name) = whole.parent().zip(whole.file_name()).ok_or("it is no file.")?;
    let there =
        |launch: Launch| launch.checked().map(|it| Launch::In(folder.to_owned(), it.into()));
    // So that no name is taken for an option.
    let source = Path::new(".").join(name);
    let with_source =
        |words: &[&str]| Vec::from_iter(words.iter().map(PathBuf::from).chain([source.clone()]));
    Ok(Kind::Program(match language(file) {
        None => there(Launch::of([&whole]))?,
        Some(Language::RunBy(interpreter)) => there(Launch::of(with_source(&[interpreter])))?,
        Some(Language::BuiltBy(compiler, libraries)) => {
            let program = workshop.with_extension(std::env::consts::EXE_EXTENSION);
            let words = with_source(compiler).into_iter().chain(["-o".into(), program.clone()]);
            match compile(&there(Launch::of(words.chain(libraries.iter().map(PathBuf::from))))?) {
                Ok(()) => there(Launch::of([program]))?,
                Err(log) => return Ok(Kind::Uncompiled { log }),
            }
        }
        Some(Language::Java) => return java::prepare(&whole, folder, workshop),
    }))
}

/// Fails with the compiler's words.
pub fn compile(compiler: &Launch) -> Result<(), String> {
    let mut process = Process::start(compiler).map_err(|cause| cause.to_string())?;
    process.close_input();
    match process.wait(COMPILE_TIME) {
        Some(status) if status.success() => Ok(()),
        _ => Err(process.log()),
    }
}

/// The program of a folder's entry, or why it has none. A folder within is one player's.
pub fn program_of(entry: &Path) -> Result<PathBuf, &'static str> {
    if !entry.is_dir() {
        let is_archive = entry.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let cause =
            if is_archive { "it must be unpacked" } else { "it is not a program of a known kind" };
        return is_program(entry).then(|| entry.to_owned()).ok_or(cause);
    }
    let mut level = vec![entry.to_owned()];
    for _ in 0..DEEPEST {
        level = level.iter().flat_map(|folder| entries(folder).unwrap_or_default()).collect();
        let programs = Vec::from_iter(level.iter().filter(|file| is_program(file)));
        let is_main = |file: &&&PathBuf| MAIN_NAMES.contains(&stem(file).to_lowercase().as_str());
        match (&programs[..], &Vec::from_iter(programs.iter().filter(is_main))[..]) {
            ([], _) => {}
            (&[only], _) | (_, &[&only]) => return Ok(only.clone()),
            _ => {
                return Err(
                    "it has several programs, so just one must be called bot, main or player",
                );
            }
        }
    }
    Err("it has no program")
}

pub fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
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
