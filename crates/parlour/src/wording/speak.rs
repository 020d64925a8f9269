//! What the server itself says: mail, reports, names, and the HTML around a page.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use jiff::ZonedDateTime;

use super::{ENGLISH, Language, file, pseudo};

const FILES: [&str; 5] = ["common", "server", "formats", "mail", "reports"];

pub(super) type Bundle = FluentBundle<FluentResource>;

/// A value in a message.
#[derive(Clone, Copy)]
pub enum Arg<'a> {
    /// Shown as it is: a link, or what another message has made.
    Text(&'a str),
    /// What someone typed. It is kept from reordering the sentence if it runs the other way.
    Name(&'a str),
    Number(i64),
}

impl Language {
    /// A dot in `code` stands for a hyphen in the message's id, as it does on the pages.
    pub fn say(self, code: &str, args: &[(&str, Arg)]) -> String {
        let (id, bundle) = (code.replace('.', "-"), self.bundle());
        let Some(pattern) = bundle.get_message(&id).and_then(|message| message.value()) else {
            tracing::error!(id, "no language has this message");
            return id;
        };
        let value = |arg| match arg {
            Arg::Text(text) => FluentValue::from(text),
            Arg::Name(name) => self.isolated(name).into(),
            Arg::Number(number) => number.into(),
        };
        let args = FluentArgs::from_iter(args.iter().map(|&(name, arg)| (name, value(arg))));
        bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }

    /// A message with no values.
    pub fn word(self, code: &str) -> String {
        self.say(code, &[])
    }

    /// Such as "Ada, Bo and Cy".
    pub fn list(self, items: &[String]) -> String {
        let mut list = items.first().cloned().unwrap_or_default();
        for (at, next) in items.iter().enumerate().skip(1) {
            let code = if at + 1 == items.len() { "format.list.end" } else { "format.list.middle" };
            list = self.say(code, &[("start", Arg::Text(&list)), ("next", Arg::Text(next))]);
        }
        list
    }

    /// Such as "Thursday 31 December at 14:05 UTC".
    pub fn moment(self, at: &ZonedDateTime) -> String {
        let name = |code, number: i8| self.say(code, &[("number", Arg::Number(number.into()))]);
        let [hour, minute, zone] = ["%H", "%M", "%Z"].map(|field| at.strftime(field).to_string());
        let args = [
            ("weekday", Arg::Text(&name("format.weekday", at.weekday().to_monday_one_offset()))),
            ("day", Arg::Number(at.day().into())),
            ("month", Arg::Text(&name("format.month", at.month()))),
            ("hour", Arg::Text(&hour)),
            ("minute", Arg::Text(&minute)),
            ("zone", Arg::Text(&zone)),
        ];
        self.say("format.moment", &args)
    }

    /// Fluent would isolate every value, and a mail program would take the marks for part of a link.
    pub fn isolated(self, name: &str) -> String {
        let runs_left = |it: char| matches!(it, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
        let is_against = |it: char| it.is_alphabetic() && runs_left(it) != self.is_right_to_left();
        if name.contains(is_against) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
    }

    fn bundle(self) -> &'static Bundle {
        self.0.bundle.get_or_init(|| {
            let sources =
                FILES.iter().flat_map(|name| [file(self.tag(), name), file(ENGLISH, name)]);
            let mut bundle = bundle_of(&self.0.cldr, sources);
            bundle.set_transform(self.is_pseudo().then_some(pseudo::disguise));
            bundle
        })
    }
}

/// Of two messages with one id, the earlier stands.
pub(super) fn bundle_of(locale: &str, sources: impl Iterator<Item = String>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![locale.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("a bundle with no functions yet");
    for source in sources {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        // It reports each message that it has already.
        let _ = bundle.add_resource(resource);
    }
    bundle
}
