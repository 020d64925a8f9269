//! `--accept`: every invitation, and every match in which the bot is to move.

use std::thread::Scope;

use serde_json::{Value, json};

use super::answers::{List, Match};
use super::{Bot, Result};
use crate::doors::client::{Answer, BREATH, Request};

/// Goes on until the server refuses the bot's token.
pub fn accept<'scope>(bot: &'scope Bot, scope: &'scope Scope<'scope, '_>) -> Result {
    bot.connection.say("accepts invitations, until Ctrl-C.");
    loop {
        let List::<Match> { items } =
            bot.connection.get("/matches?awaited=true&wait=true&limit=200".to_owned())?;
        // The oldest has waited longest.
        for found in items.iter().rev() {
            match bot.check_game(&found.game, Some(&found.view)) {
                Ok(()) => bot.take_up(&found.id, scope),
                Err(cause) if found.invited => {
                    let _: Answer<Value> =
                        bot.connection.call(&Request::post(found.path("/decline"), json!({})));
                    bot.connection.say(&format!("declined an invitation: {cause}"));
                }
                // The account's owner may be playing it.
                Err(_) => {}
            }
        }
        // While a program thinks its match stays in the list, so the poll does not wait.
        std::thread::sleep(2 * BREATH);
    }
}
