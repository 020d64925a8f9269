//! A whole tournament: entering it, taking up each match, and the final place.

use std::thread::Scope;

use serde_json::json;

use super::answers::{Status, Tournament};
use super::{Bot, Result};
use crate::doors::client::{BREATH, Request};

pub fn play(bot: &Bot, id: &str) -> Result {
    // The scope ends after the last match, whose result is thus told first.
    let ended = std::thread::scope(|scope| follow(bot, id, scope))?;
    bot.connection.say(&ending(&ended));
    Ok(())
}

fn follow<'scope>(
    bot: &'scope Bot,
    id: &str,
    scope: &'scope Scope<'scope, '_>,
) -> Result<Tournament> {
    let (path, connection) = (format!("/tournaments/{id}"), &bot.connection);
    let mut current: Tournament = connection.get(path.clone())?;
    bot.check_game(&current.game, None)?;
    // Joining again is harmless, and asks the host to let back in a bot that was away too long.
    // One that the host has removed can only wait.
    if current.you.as_ref().is_none_or(|you| you.status != "removed" && !current.status.is_over()) {
        let body = bot.plan.name.as_ref().map_or(json!({}), |name| json!({"name": name}));
        current = connection.call(&Request::post(format!("{path}/join"), body))?;
    }
    let mut told = String::new();
    while !current.status.is_over() {
        let you = current.you.as_ref().ok_or("it is no longer in the tournament.")?;
        if told != you.status {
            connection.say(&match you.status.as_str() {
                "active" => format!("is in {} as {}: {}", current.name, you.name, current.url),
                "waiting" => format!("waits for the host of {} to let it in.", current.name),
                _ => "has been withdrawn. It plays on if the host lets it back in.".to_owned(),
            });
            told.clone_from(&you.status);
        }
        if let Some(id) = &you.playing {
            bot.take_up(id, scope);
        }
        let next: Tournament = connection.get(format!("{path}?after={}", current.version))?;
        if next.version <= current.version {
            std::thread::sleep(BREATH);
        }
        current = next;
    }
    Ok(current)
}

fn ending(Tournament { name, status, standings, you, .. }: &Tournament) -> String {
    match standings.iter().find(|line| you.as_ref().is_some_and(|you| you.id == line.id)) {
        _ if *status == Status::Cancelled => format!("{name} was cancelled."),
        Some(line) => format!(
            "took place {} of {} in {name}. Points: {}.",
            line.place,
            standings.len(),
            line.points
        ),
        None => format!("{name} is over."),
    }
}
