//! The short code that is read aloud or off a screen.

use std::str::FromStr;

use parlour_rules::Chance;
use serde::Serialize;
use utoipa::ToSchema;

/// Five capital letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct RoomCode(String);

const LENGTH: usize = 5;
/// No vowel, so no word; no I, L or O, which look like digits.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ";
/// What still reads as a rude word without its vowels.
const RUDE: &[&str] = &[
    "BCH", "BTCH", "CCK", "CNT", "CRP", "DCK", "DMN", "FCK", "FFS", "FGT", "FK", "FVC", "GTF",
    "JZZ", "KKK", "KMS", "KNT", "KYS", "NGG", "NGR", "NZ", "PNS", "PRN", "PSS", "RPST", "RTRD",
    "SCK", "SHT", "SS", "STF", "SX", "TTS", "TWT", "WNK", "WTF", "XXX",
];

impl RoomCode {
    pub fn draw(chance: &mut dyn Chance) -> RoomCode {
        RoomCode(draw_letters(LENGTH, chance))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// It opens one child's work for a day, so it is much harder to guess than a room code.
pub fn draw_move_code(chance: &mut dyn Chance) -> String {
    format!("{}-{}", draw_letters(4, chance), draw_letters(4, chance))
}

fn draw_letters(count: usize, chance: &mut dyn Chance) -> String {
    loop {
        let letters = (0..count).map(|_| char::from(LETTERS[chance.below(LETTERS.len())]));
        let code: String = letters.collect();
        if !RUDE.iter().any(|rude| code.contains(rude)) {
            return code;
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a room code has five letters")]
pub struct NotACode;

impl FromStr for RoomCode {
    type Err = NotACode;

    fn from_str(typed: &str) -> Result<RoomCode, NotACode> {
        let code = typed.trim().to_ascii_uppercase();
        let fits = code.len() == LENGTH && code.bytes().all(|letter| letter.is_ascii_uppercase());
        fits.then_some(RoomCode(code)).ok_or(NotACode)
    }
}

#[test]
fn codes_are_clean_and_read_in_any_case() {
    let mut chance = <rand::rngs::SmallRng as rand::SeedableRng>::seed_from_u64(1);
    for _ in 0..20_000 {
        let code = RoomCode::draw(&mut chance);
        assert!(!code.0.contains(['A', 'E', 'I', 'L', 'O', 'U', 'Y']), "{code:?}");
        assert!(!code.0.contains("FCK") && !code.0.contains("KKK"), "{code:?}");
        assert_eq!(format!(" {} ", code.0.to_lowercase()).parse::<RoomCode>().unwrap(), code);
    }
}
