//! The operator's switches.

use super::tx::params;
use super::{Result, Tx};
use crate::model::{Switch, Switches};

pub fn all(tx: &mut dyn Tx) -> Result<Switches> {
    let mut switches = Switches::default();
    let sql = "SELECT name, is_on FROM switches";
    for (name, is_on) in tx.all(sql, &[], |row| Ok((row.text()?, row.flag()?)))? {
        if let Some(switch) = Switch::ALL.into_iter().find(|switch| switch.as_str() == name) {
            *switches.get_mut(switch) = is_on;
        }
    }
    Ok(switches)
}

pub fn set(tx: &mut dyn Tx, switch: Switch, is_on: bool) -> Result<()> {
    let sql = "INSERT INTO switches (name, is_on) VALUES ($1, $2)
               ON CONFLICT (name) DO UPDATE SET is_on = $2";
    tx.execute(sql, params![switch.as_str(), is_on]).map(drop)
}
