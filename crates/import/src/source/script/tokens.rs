//! The tokens that the usual programming languages share. Any text can be split into them.

#[derive(Clone, PartialEq)]
pub enum Token<'a> {
    /// A string, without its quotes and escapes.
    Text(String),
    /// A string that is never closed.
    Unclosed,
    /// What Ruby's `%w[…]` or Perl's `qw(…)` holds.
    Words(&'a str),
    /// A name or a number.
    Word(&'a str),
    Sign(&'a str),
    End,
}

const PAIRED_SIGNS: [&str; 9] = ["===", "!==", "==", "!=", "<=", "=>", "->", ":=", "::"];
const WORD_LISTS: [(&str, char); 5] =
    [("%w[", ']'), ("%w(", ')'), ("%w{", '}'), ("%W[", ']'), ("qw(", ')')];
const STRING_PREFIXES: [&str; 7] = ["r", "R", "u", "b", "f", "L", "@"];

pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Tokens { rest: text, line: 1 }
    }

    /// The next token, and the line on which it starts.
    pub fn read(&mut self) -> (Token<'a>, usize) {
        self.skip_comments();
        let line = self.line;
        (self.token(), line)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|symbol| !test(symbol)).unwrap_or(self.rest.len()))
    }

    fn skip_comments(&mut self) {
        loop {
            self.take_while(|symbol| symbol.is_whitespace() || symbol == '\u{FEFF}');
            let end = match self.rest.as_bytes() {
                [b'/', b'*', ..] => "*/",
                [b'-', b'-', b'[', b'[', ..] => "]]",
                [b'#', ..] | [b'/', b'/', ..] | [b'\\', b'\n', ..] => "\n",
                [b'-', b'-', next, ..] if !b";)],".contains(next) => "\n",
                _ => return,
            };
            self.take(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
        }
    }

    fn token(&mut self) -> Token<'a> {
        let is_of_word = |symbol: char| symbol.is_alphanumeric() || "_$@".contains(symbol);
        let Some(first) = self.rest.chars().next() else { return Token::End };
        if let Some((start, end)) = WORD_LISTS.iter().find(|list| self.rest.starts_with(list.0)) {
            self.take(start.len());
            let words = self.take_while(|symbol| symbol != *end);
            let is_closed = !self.take(self.rest.len().min(1)).is_empty();
            return if is_closed { Token::Words(words) } else { Token::Unclosed };
        }
        if "\"'`“‘".contains(first) {
            return self.string(first, false);
        }
        if !is_of_word(first) {
            let pair = PAIRED_SIGNS.iter().find(|pair| self.rest.starts_with(**pair));
            return Token::Sign(self.take(pair.map_or(first.len_utf8(), |pair| pair.len())));
        }
        let word = self.take_while(is_of_word);
        match self.rest.chars().next() {
            Some(quote @ ('"' | '\'')) if STRING_PREFIXES.contains(&word) => {
                self.string(quote, ["r", "R", "@"].contains(&word))
            }
            _ => Token::Word(word),
        }
    }

    fn string(&mut self, quote: char, is_raw: bool) -> Token<'a> {
        let is_triple = self.rest.starts_with("\"\"\"") || self.rest.starts_with("'''");
        let closing = match self.take(if is_triple { 3 } else { quote.len_utf8() }) {
            // A word processor curls the quotes of what is pasted into it.
            "“" => "”",
            "‘" => "’",
            opening => opening,
        };
        let has_lines = is_triple || quote == '`';
        let mut text = String::new();
        loop {
            text += self.take_while(|symbol| !"\\\n".contains(symbol) && !closing.contains(symbol));
            if self.rest.starts_with(closing) {
                self.take(closing.len());
                return Token::Text(text);
            }
            match self.rest.chars().next() {
                None => return Token::Unclosed,
                Some('\n') if !has_lines => return Token::Unclosed,
                Some('\\') if !is_raw => self.escape(&mut text),
                Some(symbol) => text += self.take(symbol.len_utf8()),
            }
        }
    }

    fn escape(&mut self, text: &mut String) {
        self.take(1);
        let Some(sign) = self.rest.chars().next() else { return };
        self.take(sign.len_utf8());
        let code = match sign {
            '\n' => return,
            'n' => Some(0x0A),
            'r' => Some(0x0D),
            't' => Some(0x09),
            'x' => self.hexadecimal(2),
            'U' => self.hexadecimal(8),
            'u' => self.unicode(),
            _ => None,
        };
        let coded = |code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        text.push(code.map_or(sign, coded));
    }

    /// After `\u`: `{E9}`, `00E9`, or a pair of surrogates.
    fn unicode(&mut self) -> Option<u32> {
        if self.rest.starts_with('{') {
            let digits = self.rest.bytes().take(8).position(|byte| byte == b'}')? - 1;
            self.take(1);
            return self.hexadecimal(digits).inspect(|_| _ = self.take(1));
        }
        let high = self.hexadecimal(4)?;
        if !(0xD800..0xDC00).contains(&high) || !self.rest.starts_with("\\u") {
            return Some(high);
        }
        self.take(2);
        Some(0x10000 + ((high & 0x3FF) << 10) + (self.hexadecimal(4)? & 0x3FF))
    }

    fn hexadecimal(&mut self, digits: usize) -> Option<u32> {
        let code = u32::from_str_radix(self.rest.get(..digits)?, 16).ok()?;
        self.take(digits);
        Some(code)
    }
}
