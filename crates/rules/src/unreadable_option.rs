//! Why serde cannot read a game's options.

use serde_json::Value;
use serde_path_to_error::Error;

use crate::Cause;
use crate::alphabet::{Alphabet, UnknownLanguage};
use crate::cause::option_field;
use crate::wheel::wedge::{MOST_POINTS, NotAWedge};

pub fn cause(options: &Value, error: &Error<serde_json::Error>) -> Cause {
    let (path, text) = (error.path().to_string(), error.inner().to_string());
    let field = match error.path().iter().len() {
        0 => "options".to_owned(),
        _ => option_field(&path),
    };
    // serde keeps only the text of an error, so the game's own are known by their text.
    let unknown = options[&path].as_str().and_then(|tag| Alphabet::look_up(tag).err());
    match unknown.filter(|unknown| unknown.to_string() == text) {
        Some(UnknownLanguage { language, known }) => {
            Cause::UnknownLanguage { field, language, known }
        }
        None if text == NotAWedge.to_string() => Cause::NotAWedge { field, max: MOST_POINTS },
        None => Cause::UnreadableOption { field, cause: text },
    }
}
