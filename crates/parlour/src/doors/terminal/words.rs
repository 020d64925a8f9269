//! The words that mean the same at every prompt and in every game.

/// What follows the game's own introduction in the help.
pub const HELP: &str = "\
At any prompt you can type:
  help     shows this
  hint     suggests a move, when you play against the computer
  undo     takes your last move back, in a board game
  resign   concedes the match
  quit     leaves, as do Ctrl-D and Ctrl-C";

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Help,
    Hint,
    Undo,
    Resign,
    Quit,
}

impl Word {
    /// A script has only `resign` and `quit`: it may rely on any other word being refused.
    pub fn read(line: &str, is_terminal: bool) -> Option<Word> {
        match line.to_lowercase().as_str() {
            "resign" => Some(Word::Resign),
            "quit" | "exit" => Some(Word::Quit),
            "help" | "?" if is_terminal => Some(Word::Help),
            "hint" if is_terminal => Some(Word::Hint),
            "undo" if is_terminal => Some(Word::Undo),
            _ => None,
        }
    }
}

pub fn yes_or_no(line: &str) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
