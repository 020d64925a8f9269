//! XML as tags and texts, for every format that is made of it. A DTD is never followed.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesEnd, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::Cause;

/// Far more than any office document needs.
const DEEPEST_MARKUP: usize = 256;
/// In bytes. A name is looked up again for everything under it.
pub const LONGEST_NAME: usize = 256;

pub enum Piece<'a> {
    Open(Tag<'a>),
    Close(BytesEnd<'a>),
    Text(Cow<'a, str>),
}

pub struct Tag<'a>(BytesStart<'a>);

/// What is wrong with the XML, in words.
pub struct Malformed(pub String);

impl From<Malformed> for Cause {
    fn from(_: Malformed) -> Cause {
        Cause::Damaged
    }
}

pub struct Markup<Source> {
    reader: Reader<Source>,
    buffer: Vec<u8>,
    depth: usize,
}

impl<Part: Read> Markup<BufReader<Part>> {
    pub fn of_part(part: Part) -> Self {
        Markup::new(BufReader::new(part))
    }
}

impl<Source: BufRead> Markup<Source> {
    pub fn new(source: Source) -> Self {
        let mut reader = Reader::from_reader(source);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Markup { reader, buffer: Vec::new(), depth: 0 }
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    pub fn read(&mut self) -> Result<Option<Piece<'_>>, Malformed> {
        self.buffer.clear();
        let event = self.reader.read_event_into(&mut self.buffer);
        Ok(Some(match event.map_err(|fault| Malformed(fault.to_string()))? {
            Event::Start(_) if self.depth == DEEPEST_MARKUP => {
                return Err(Malformed("it is nested too deep".to_owned()));
            }
            Event::Start(tag) => {
                self.depth += 1;
                Piece::Open(Tag(tag))
            }
            Event::End(tag) => {
                self.depth = self.depth.saturating_sub(1);
                Piece::Close(tag)
            }
            Event::Text(text) => Piece::Text(text.into_inner()),
            Event::CData(text) => Piece::Text(text.into_inner()),
            Event::GeneralRef(name) => {
                let coded = name.resolve_char_ref().ok().flatten().map(String::from);
                let known = coded.map(Cow::from).or(entity(&name).map(Cow::from));
                Piece::Text(known.unwrap_or_else(|| format!("&{};", &*name).into()))
            }
            Event::Eof if self.depth > 0 => {
                return Err(Malformed("an element is not closed".to_owned()));
            }
            Event::Eof => return Ok(None),
            _ => Piece::Text("".into()),
        }))
    }

    /// Passes over the rest of the element that was opened last.
    pub fn skip(&mut self) -> Result<(), Malformed> {
        let depth = self.depth;
        while self.depth >= depth && self.read()?.is_some() {}
        Ok(())
    }
}

fn entity(name: &str) -> Option<&'static str> {
    resolve_predefined_entity(name).or((name == "nbsp").then_some(" "))
}

/// A name without its prefix.
pub fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

impl Tag<'_> {
    /// With its prefix.
    pub fn name(&self) -> &str {
        self.0.name().into_inner()
    }

    /// Each name, with its prefix, and value. One that is written wrongly is an error.
    pub fn attributes(&self) -> impl Iterator<Item = Result<(&str, Cow<'_, str>), Malformed>> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        attributes.map(|attribute| {
            let attribute = attribute.map_err(|fault| Malformed(fault.to_string()))?;
            let value = attribute.normalized_value_with(XmlVersion::Implicit1_0, 1, entity);
            Ok((attribute.key.into_inner(), value.unwrap_or(attribute.value)))
        })
    }

    /// An attribute, whatever its prefix.
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.attributes().map_while(Result::ok);
        attributes.find(|(key, _)| local(key) == name).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|value| values.contains(&&*value))
    }

    /// An attribute that counts something, cut to a size that is safe to add up.
    pub fn count(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse::<u128>().ok().map(|count| count.min(1 << 28) as usize)
    }
}
