//! Steps through tokens, and counts on the way how many lines look like code.

use super::tokens::{Token, Tokens};

const KEYWORDS: &str = "interface namespace const let var val local export import from def function func fun fn class \
    public private protected static final using package return if elif else for while try except";

pub struct Cursor<'a> {
    tokens: Tokens<'a>,
    pub token: Token<'a>,
    pub line: usize,
    pub after: Token<'a>,
    after_line: usize,
    pub starts_line: bool,
    /// How many literals are open.
    pub depth: usize,
    this_line: Line,
    lines: usize,
    code_lines: usize,
    statements: usize,
    /// Lines that start by closing a block.
    braces: usize,
}

#[derive(Default)]
struct Line {
    has_keyword: bool,
    has_operator: bool,
    is_code: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Tokens::new(text);
        let ((token, line), (after, after_line)) = (tokens.read(), tokens.read());
        let (depth, this_line, lines, code_lines, statements, braces) = Default::default();
        Cursor {
            tokens,
            token,
            line,
            after,
            after_line,
            starts_line: true,
            depth,
            this_line,
            lines,
            code_lines,
            statements,
            braces,
        }
    }

    /// Gives the token that it leaves.
    pub fn step(&mut self) -> Token<'a> {
        let ends_line = self.after_line > self.line || self.after == Token::End;
        if self.token != Token::End {
            self.count(ends_line);
        }
        let (next, next_line) = self.tokens.read();
        self.starts_line = ends_line;
        self.line = std::mem::replace(&mut self.after_line, next_line);
        std::mem::replace(&mut self.token, std::mem::replace(&mut self.after, next))
    }

    pub fn skip(&mut self, sign: &str) -> bool {
        let is_there = self.token == Token::Sign(sign);
        if is_there {
            self.step();
        }
        is_there
    }

    fn count(&mut self, ends_line: bool) {
        let line = &mut self.this_line;
        line.has_operator |= matches!(self.token, Token::Sign("=" | "(" | ":" | "." | "{"));
        self.braces += usize::from(self.token == Token::Sign("}") && self.starts_line);
        line.is_code |= match (&self.token, &self.after) {
            (Token::Word(word), _) if self.starts_line && is_keyword(word) => {
                line.has_keyword = matches!(self.after, Token::Word(_)) && !ends_line;
                true
            }
            (Token::Word(_), Token::Sign("(")) | (Token::Words(_), _) => true,
            (Token::Sign(";" | "{" | "}" | ">"), _) if ends_line => true,
            (Token::Text(_) | Token::Sign("[" | "]" | "{" | "}"), _) => self.depth > 0,
            (Token::Sign("="), Token::Text(_) | Token::Sign("[" | "{")) => true,
            _ => false,
        };
        if ends_line {
            let line = std::mem::take(line);
            self.lines += 1;
            self.code_lines += usize::from(line.is_code);
            self.statements += usize::from(line.has_keyword && line.has_operator);
        }
    }

    /// Whether what it has passed could be a script.
    pub fn has_seen_code(&self) -> bool {
        let code_lines = self.code_lines + usize::from(self.this_line.is_code);
        code_lines * 2 > self.lines || (code_lines * 3 > self.lines && self.statements >= 3)
    }

    /// Whether it could be nothing else.
    pub fn has_seen_program(&self) -> bool {
        self.code_lines * 10 >= self.lines * 7
            && self.statements > 0
            && self.statements + self.braces >= (self.lines / 10).max(3)
    }
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}
