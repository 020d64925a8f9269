//! Who a bot is on a server: the holder of `PARLOUR_TOKEN`, or the same guest as the last time.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use unicode_segmentation::UnicodeSegmentation;

use super::answers::Profile;
use super::connection::Connection;
use super::{Plan, Result, Target};
use crate::doors::client::{Client, Guest, Request, Room, TOKEN_VARIABLE};
use crate::doors::private_file;
use crate::doors::programs::Contestant;
use crate::model::Name;

/// Held while a guest plays in a room. A second run as the same guest would race it for its moves.
pub struct Lock(PathBuf, #[expect(dead_code, reason = "closing it unlocks it")] File);

/// With the room that the plan leads to.
pub fn sign_in(
    plan: &Plan,
    contestant: &Contestant,
) -> Result<(Connection, Option<Room>, Option<Lock>)> {
    let name = plan.name.clone().unwrap_or_else(|| fitting_name(&contestant.name));
    let mut connection = Connection::new(Client::new(&plan.server, None), name.to_string());
    // Names that were cut short may be the same.
    let key = plan.name.as_ref().map_or(contestant.name.as_str(), Name::as_str);
    let file = file_for(&[&plan.server.base, key]).filter(|_| plan.token.is_none());
    let kept = file.as_ref().and_then(|file| std::fs::read_to_string(file).ok());
    let kept = kept.map(|token| token.trim().to_owned()).filter(|token| is_a_token(token));
    let room = find_room(plan, &mut connection, kept.as_ref())?;

    if let Some(token) = &plan.token {
        connection.client.token = Some(token.clone());
        mark_as_bot(&mut connection)?;
        return Ok((connection, room, None));
    }
    let lock = lock(plan, key, &room)?;
    connection.client.token = kept;
    let is_known = connection.client.token.is_some()
        && connection
            .call::<Profile>(&Request::patch("/me".to_owned(), json!({"bot": true})))
            .is_ok();
    if !is_known {
        connection.client.token = None;
        let request = Request::post("/guests".to_owned(), json!({"name": name, "bot": true}));
        let Guest { token } = connection.call(&request)?;
        let kept = file.ok_or_else(|| std::io::Error::other("there is no data folder"));
        if let Err(cause) = kept.and_then(|file| private_file::replace(&file, &token)) {
            connection
                .warn(&format!("cannot keep its token ({cause}), so the next run is a new guest."));
        }
        connection.client.token = Some(token);
    }
    Ok((connection, room, lock))
}

/// Silence from a server that it has never met more likely means a wrong link than a restart.
fn find_room(
    plan: &Plan,
    connection: &mut Connection,
    kept: Option<&String>,
) -> Result<Option<Room>> {
    let mut get = |path| -> Result<Value> {
        let request = Request::get(path);
        let answer = match kept {
            Some(_) => connection.call(&request),
            None => connection.client.try_once(&request)?,
        };
        match (answer, plan.token.as_ref().or(kept)) {
            // A locked table's code leads only its own players to it.
            (Err(problem), Some(token)) if problem.reason.as_deref() == Some("locked") => {
                connection.client.token = Some(token.clone());
                Ok(connection.call(&request)?)
            }
            (answer, _) => Ok(answer?),
        }
    };
    let (path, room) = match &plan.target {
        Some(Target::Code(code)) => {
            let room = Room::deserialize(get(format!("/rooms/{}", code.as_str()))?);
            return room.map(Some).map_err(|_| "this version cannot enter that room.".to_owned());
        }
        Some(Target::Room(room @ Room::Match(id))) => (format!("/matches/{id}"), Some(room)),
        Some(Target::Room(room @ Room::Tournament(id))) => {
            (format!("/tournaments/{id}"), Some(room))
        }
        Some(Target::Room(room)) => return Ok(Some(room.clone())),
        None => ("/games".to_owned(), None),
    };
    get(path).map(|_| room.cloned())
}

/// From here on the connection has the player's own name.
fn mark_as_bot(connection: &mut Connection) -> Result {
    let refused = |cause| format!("the server refused {TOKEN_VARIABLE}. {cause}");
    let Profile { name, bot } = connection.get("/me".to_owned()).map_err(refused)?;
    connection.name = name;
    if !bot {
        connection.call::<Profile>(&Request::patch("/me".to_owned(), json!({"bot": true})))?;
        connection.say("is now marked as a bot. Its account page can undo that.");
    }
    Ok(())
}

/// A file's name may be longer than a player's. What tells it from the others is at its start or its end.
fn fitting_name(name: &str) -> Name {
    const KEPT: [usize; 2] = [21, 10];
    let shortened = || {
        let all = Vec::from_iter(name.graphemes(true));
        let (start, end) = (all.get(..KEPT[0])?, &all[all.len() - KEPT[1]..]);
        format!("{}…{}", start.concat(), end.concat()).parse().ok()
    };
    name.parse().ok().or_else(shortened).unwrap_or_else(|| Name::stored("Bot".to_owned()))
}

/// A damaged file could otherwise make a header that no request can carry.
fn is_a_token(text: &str) -> bool {
    !text.is_empty() && text.len() < 256 && text.bytes().all(|byte| byte.is_ascii_graphic())
}

fn file_for(key: &[&str]) -> Option<PathBuf> {
    let folder = dirs::data_dir()?.join("parlour").join("bots");
    let _ = std::fs::create_dir_all(&folder);
    Some(folder.join(hex::encode(&Sha256::digest(key.join("\n"))[..16])))
}

/// `None` where no lock can be had, which is no reason not to play.
fn lock(plan: &Plan, name: &str, room: &Option<Room>) -> Result<Option<Lock>> {
    let path = file_for(&[&plan.server.base, name, &format!("{room:?}")])
        .map(|it| it.with_extension("lock"));
    let Some((file, path)) = path.and_then(|path| Some((File::create(&path).ok()?, path))) else {
        return Ok(None);
    };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(format!(
            "{name} is playing there already. Give another --name to enter a second bot."
        )),
        _ => Ok(Some(Lock(path, file))),
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.0);
    }
}
