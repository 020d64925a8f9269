//! What sets the five levels apart.

pub struct Skill {
    /// How many of the commonest words it knows.
    pub words: usize,
    /// How often, in percent, it calls a letter again that has been called.
    pub forgets: usize,
    /// How often it calls any unused letter, however rare.
    pub whims: usize,
    /// How often it picks a letter by what the words may be. Otherwise it takes the commonest.
    pub reads: usize,
    pub vowels: Buying,
    /// The share of the board that it needs to see before it thinks of solving.
    pub needs_shown: f64,
    /// How sure of an answer it wants to be.
    pub needs_confidence: f64,
    /// Whether it looks at the scores before it solves.
    pub weighs_stakes: bool,
}

pub enum Buying {
    /// This often, in percent, when it can pay.
    OnImpulse(usize),
    /// When a vowel would tell it something and is about as safe as a spin.
    ToLearn,
}

pub const SKILLS: [Skill; 5] = [
    // For children: calls wild letters, forgets some, and waits for an almost full board.
    Skill {
        words: 500,
        forgets: 12,
        whims: 65,
        reads: 0,
        vowels: Buying::OnImpulse(15),
        needs_shown: 0.9,
        needs_confidence: 0.6,
        weighs_stakes: false,
    },
    // Knows which letters are common, but seldom looks at the words.
    Skill {
        words: 1500,
        forgets: 4,
        whims: 25,
        reads: 25,
        vowels: Buying::OnImpulse(30),
        needs_shown: 0.8,
        needs_confidence: 0.6,
        weighs_stakes: false,
    },
    // Reads the board more often than not, and keeps track of the letters.
    Skill {
        words: 3000,
        forgets: 0,
        whims: 15,
        reads: 60,
        vowels: Buying::OnImpulse(40),
        needs_shown: 0.7,
        needs_confidence: 0.6,
        weighs_stakes: false,
    },
    // Chooses letters well, and solves as soon as it can, however little that banks.
    Skill {
        words: 5000,
        forgets: 0,
        whims: 7,
        reads: 85,
        vowels: Buying::ToLearn,
        needs_shown: 0.55,
        needs_confidence: 0.6,
        weighs_stakes: false,
    },
    // Knows every word, and plays for the match rather than the round.
    Skill {
        words: usize::MAX,
        forgets: 0,
        whims: 0,
        reads: 100,
        vowels: Buying::ToLearn,
        needs_shown: 0.0,
        needs_confidence: 0.7,
        weighs_stakes: true,
    },
];
