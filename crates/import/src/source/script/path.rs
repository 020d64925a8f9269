//! The names and types that can stand before a literal, as in `new List<string> {…}`.

use super::Parser;
use super::tokens::Token;

#[derive(Default)]
pub struct Path<'a> {
    /// `asList` in `Arrays.asList`.
    pub last: Option<&'a str>,
    pub is_new: bool,
    /// Square brackets after it hold a list, not an index.
    pub is_type: bool,
    /// Such as `Topic.Pets`.
    pub is_constant: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn path(&mut self) -> Path<'a> {
        let (mut path, mut expects_name) = (Path::default(), true);
        loop {
            let is_capital = path.last.is_some_and(|name| name.starts_with(char::is_uppercase));
            match (&self.at.token, &self.at.after) {
                (Token::Word("new" | "const"), _) if expects_name => path.is_new = true,
                (Token::Sign("&"), _) if expects_name => {}
                // Go's `map[string]`.
                (Token::Word("map"), Token::Sign("[")) => {
                    (0..3).for_each(|_| _ = self.at.step());
                    path.is_new = true;
                }
                (&Token::Word(name), _) if expects_name => {
                    path.is_constant = is_capital;
                    (path.last, expects_name) = (Some(name), false);
                }
                (Token::Sign("." | "::"), Token::Word(_)) if path.last.is_some() => {
                    expects_name = true;
                }
                (Token::Sign("!"), Token::Sign("[")) => path.is_type = true,
                (Token::Sign("["), Token::Sign("]")) => {
                    self.at.step();
                    self.at.step();
                    if self.at.starts_line && !path.is_new {
                        return path;
                    }
                    continue;
                }
                (Token::Sign("<"), Token::Word(_) | Token::Sign(">"))
                    if is_capital || path.last.is_none() =>
                {
                    self.type_arguments();
                    path.is_type = true;
                    continue;
                }
                _ => return path,
            }
            self.at.step();
        }
    }

    fn type_arguments(&mut self) {
        let mut open = 0;
        loop {
            match self.at.token {
                Token::Sign("<") => open += 1,
                Token::Sign(">") => open -= 1,
                Token::Word(_) | Token::Sign("," | "." | "::" | "[" | "]" | "?") => {}
                _ => return,
            }
            self.at.step();
            if open == 0 {
                return;
            }
        }
    }
}
