//! Where tuning starts.

use parlour_engines::gomoku::five::{FEATURES, MANY, OFFSETS, THREATS, Weights};

/// A guess for each shape alone, from dead to five.
pub fn weights() -> Weights {
    let by_shape = |guess: [i16; 13], percent: i32| {
        let mut weights = [0; FEATURES];
        let scaled = guess.map(|weight| (i32::from(weight) * percent / 100) as i16);
        weights[THREATS..][..scaled.len()].copy_from_slice(&scaled);
        weights
    };
    let value = [0, 0, 0, 8, 24, 32, 40, 48, 160, 200, 180, 400, 400];
    let appeal = [0, 5, 10, 30, 80, 100, 120, 110, 220, 260, 180, 500, 900];
    Weights {
        value: [by_shape(value, 130), by_shape(value, -100)],
        pressure: [[0; THREATS * (MANY + 1)]; 2],
        appeal: [by_shape(appeal, 100), by_shape(appeal, 70)],
        nearness: [[0; OFFSETS]; 2],
    }
}
