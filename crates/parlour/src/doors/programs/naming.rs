//! What contestants are called.

use std::path::Path;

use super::files::stem;
use crate::doors::text::harmless;

/// A name has no spaces, so that the `=` in `python3 mine.py --depth=3` names nothing.
pub fn split_name(player: &str) -> (Option<&str>, &str) {
    let is_name = |name: &str| {
        !name.is_empty() && !name.contains(|it: char| it.is_whitespace() || "/\\\"'".contains(it))
    };
    match player.split_once('=') {
        Some((name, rest)) if is_name(name) && !Path::new(player).exists() => (Some(name), rest),
        _ => (None, player),
    }
}

/// `python3 mine.py` is called `mine`, and `java -cp out Mine` is called `Mine`.
pub fn of_command(words: &[String]) -> String {
    let Some((program, arguments)) = words.split_first() else { return String::new() };
    let is_script = |word: &&String| !word.starts_with('-') && Path::new(word).is_file();
    let name = match stem(Path::new(program)).as_str() {
        "java" => arguments
            .iter()
            .rfind(|word| word.contains(char::is_alphabetic) && !word.starts_with('-')),
        // A file that follows a program of one's own is its data.
        _ if program.contains(['/', '\\']) && !program.contains("python") => None,
        "while" | "for" | "read" => return "script".to_owned(),
        _ => arguments.iter().find(is_script),
    };
    stem(Path::new(name.unwrap_or(program)))
}

/// Each name with the file that it comes from, if any. Files of one name go by their folders or their
/// extensions, and other namesakes are numbered.
pub fn tell_apart(given: &[(&str, Option<&Path>)]) -> Vec<String> {
    let by_folder: fn(&Path) -> Option<String> = |file| Some(stem(file.parent()?));
    let by_extension: fn(&Path) -> Option<String> =
        |file| Some(file.file_name()?.to_string_lossy().into());
    let own_file = |&(name, file): &(&str, Option<&Path>)| {
        file.filter(|file| stem(file) == name).map(Path::to_owned)
    };
    let mut names = Vec::new();
    for entry @ &(name, _) in given {
        let namesakes =
            Vec::from_iter(given.iter().filter(|other| other.0 == name).filter_map(own_file));
        let renamed = [by_folder, by_extension].into_iter().find_map(|rename| {
            let own = rename(&own_file(entry)?).filter(|own| !own.is_empty())?;
            namesakes.iter().any(|other| rename(other).as_ref() != Some(&own)).then_some(own)
        });
        let plain = harmless(renamed.as_deref().unwrap_or(name));
        let mut numbered =
            (1..).map(|n| if n == 1 { plain.clone() } else { format!("{plain} ({n})") });
        names.push(numbered.find(|name| !names.contains(name)).expect("a free number"));
    }
    names
}
