//! An XML document as elements, with the line of each.

use std::collections::HashSet;
use std::rc::Rc;

use crate::Cause;
use crate::cause::Notation;
use crate::source::markup::{LONGEST_NAME, Malformed, Markup, Piece, Tag, local};
use crate::source::tree::DEEPEST_TREE;
use crate::table::Budget;

/// Marks words within a text, and so is no field.
pub const INLINE: [&str; 10] = ["b", "i", "u", "em", "strong", "span", "br", "sub", "sup", "font"];

#[derive(Default)]
pub struct Element {
    pub name: Rc<str>,
    pub line: usize,
    /// Never starts with a space.
    pub text: String,
    /// Attributes first.
    pub children: Vec<Element>,
    pub is_attribute: bool,
}

/// An element without a name that holds the whole document.
pub fn document(text: &str) -> Result<Element, Cause> {
    let mut markup = Markup::new(text.as_bytes());
    let mut builder = Builder { open: vec![Element::default()], ..Builder::default() };
    let (mut line, mut passed) = (1, 0);
    loop {
        let offset = markup.offset().clamp(passed, text.len());
        line += text.as_bytes()[passed..offset].iter().filter(|&&byte| byte == b'\n').count();
        passed = offset;
        match markup.read().map_err(|fault| invalid(fault, line))? {
            None => return Ok(builder.open.swap_remove(0)),
            Some(Piece::Open(tag)) => builder.open(&tag, line)?,
            Some(Piece::Close(_)) => builder.close(),
            Some(Piece::Text(part)) => builder.write(&part),
        }
    }
}

fn invalid(Malformed(cause): Malformed, line: usize) -> Cause {
    Cause::Syntax { case: Notation::Xml, line, cause: crate::report::excerpt(&cause) }
}

#[derive(Default)]
struct Builder {
    /// Never empty.
    open: Vec<Element>,
    names: HashSet<Rc<str>>,
    budget: Budget,
    /// How many of the open tags are inline.
    inline: usize,
}

impl Builder {
    fn open(&mut self, tag: &Tag, line: usize) -> Result<(), Cause> {
        if self.open.len() + self.inline > DEEPEST_TREE {
            return Err(Cause::DEEP_JSON);
        }
        let name = local(tag.name());
        // `<b>` may also be a field, beside `<a>`, and `<i>` an item.
        let is_in_text = self.open.last().is_some_and(|parent| !parent.text.is_empty());
        if self.inline > 0 || INLINE.contains(&name) && is_in_text {
            self.inline += 1;
            self.write(if name == "br" { " " } else { "" });
            return Ok(());
        }
        let mut element = self.element(name, line)?;
        for attribute in tag.attributes() {
            let (name, value) = attribute.map_err(|fault| invalid(fault, line))?;
            if !name.starts_with("xml") && !name.starts_with("xsi:") {
                let (text, named) = (value.into_owned(), self.element(local(name), line)?);
                element.children.push(Element { text, is_attribute: true, ..named });
            }
        }
        self.open.push(element);
        Ok(())
    }

    fn element(&mut self, name: &str, line: usize) -> Result<Element, Cause> {
        self.budget.spend(1)?;
        if name.len() > LONGEST_NAME {
            return Err(invalid(Malformed("a name is too long".to_owned()), line));
        }
        let name = self.names.get(name).cloned().unwrap_or_else(|| name.into());
        self.names.insert(name.clone());
        Ok(Element { name, line, ..Element::default() })
    }

    fn write(&mut self, part: &str) {
        let Some(element) = self.open.last_mut() else { return };
        if element.text.is_empty() && !part.trim().is_empty() {
            // The text began with a marked word.
            if let Some(marked) = element.children.pop_if(|last| last.is_marked_word()) {
                element.text =
                    marked.text + if part.starts_with(char::is_whitespace) { " " } else { "" };
            }
            element.text += part.trim_start();
        } else if !element.text.is_empty() {
            element.text += part;
        }
    }

    fn close(&mut self) {
        if self.inline > 0 {
            self.inline -= 1;
        } else if let [.., parent, closed] = &mut self.open[..] {
            closed.children.shrink_to_fit();
            closed.text.truncate(closed.text.trim_end().len());
            if let Some(marked) =
                closed.children.pop_if(|last| last.is_marked_word() && closed.text.is_empty())
            {
                if closed.children.iter().all(|child| child.is_attribute) {
                    closed.text = marked.text;
                } else {
                    closed.children.push(marked);
                }
            }
            parent.children.push(std::mem::take(closed));
            self.open.pop();
        }
    }
}

impl Element {
    fn is_marked_word(&self) -> bool {
        !self.is_attribute && self.children.is_empty() && INLINE.contains(&&*self.name)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.children.iter().find(|child| child.is_attribute && *child.name == *name);
        found.map(|attribute| attribute.text.as_str())
    }

    pub fn elements(&self) -> impl Iterator<Item = &Element> {
        self.children.iter().filter(|child| !child.is_attribute)
    }
}
