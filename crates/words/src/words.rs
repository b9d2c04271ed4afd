//! Messages as the text of one language.

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::{Argument, Locales, Message, message};

const LOCALES: Locales = crate::locales!();

/// The sentences of one language. English stands in for any that it lacks.
pub struct Words {
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// The code of the language that stands in for any other.
    pub const ENGLISH: &str = "en";

    /// The messages that belong to no game, in the language with this code, such as `en`.
    pub fn new(language: &str) -> Self {
        let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
        // The marks that isolate right-to-left text have no glyph in the fonts.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(number.value.to_string()),
            _ => None,
        }));
        Self { bundle }.with_locales(LOCALES)
    }

    /// The codes of the languages that there are messages in.
    pub fn languages() -> impl Iterator<Item = &'static str> {
        LOCALES.iter().map(|&(code, _)| code)
    }

    /// The one of these that a system means by a `tag` such as `ro`, `RO-md` or `ro_RO.UTF-8`.
    pub fn language_of(tag: &str) -> Option<&'static str> {
        let language = tag.split(['-', '_', '.', '@']).next()?;
        Self::languages().find(|code| code.eq_ignore_ascii_case(language))
    }

    /// The first of a system's language `tags` that there are messages in, or else English.
    pub fn first_language(tags: impl IntoIterator<Item: AsRef<str>>) -> &'static str {
        tags.into_iter().find_map(|tag| Self::language_of(tag.as_ref())).unwrap_or(Self::ENGLISH)
    }

    /// The same with the messages that `locales` have in its language, and the English of the rest.
    pub fn with_locales(self, locales: Locales) -> Self {
        let own = locales.iter().filter(|(code, _)| *code != Self::ENGLISH && self.speaks(code));
        let english = locales.iter().filter(|(code, _)| *code == Self::ENGLISH);
        let files = Vec::from_iter(english.chain(own));
        files.into_iter().fold(self, |words, (_, source)| words.with(source))
    }

    /// The same with the messages of one more Fluent file, which replace any of the same name.
    pub fn with(mut self, source: &str) -> Self {
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, errors)| {
            debug_assert!(errors.is_empty(), "a Fluent file is malformed: {errors:?}");
            rest
        });
        self.bundle.add_resource_overriding(resource);
        self
    }

    /// `message` in this language.
    ///
    /// # Panics
    ///
    /// In a debug build, if the message or one of its arguments is missing. A release shows the
    /// missing name.
    pub fn text(&self, message: &Message) -> String {
        let pattern = self.bundle.get_message(message.name).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "there is no message `{}`", message.name);
        let Some(pattern) = pattern else { return message.name.into() };
        let arguments: FluentArgs<'_> =
            message.arguments.iter().map(|(key, argument)| (*key, self.value(argument))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "`{}`: {errors:?}", message.name);
        text
    }

    fn speaks(&self, code: &str) -> bool {
        self.bundle.locales.first().is_some_and(|own| own.language == code)
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            // Romanian says "105 zile" as it says "5 zile", which intl_pluralrules gets wrong. A
            // number with a fraction takes the same form, and the formatter leaves the fraction out.
            Argument::Number(number @ 101..)
                if (1..=19).contains(&(number % 100)) && self.speaks("ro") =>
            {
                let options =
                    FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
                FluentNumber::new(*number as f64, options).into()
            }
            Argument::Number(number) => number.into(),
            Argument::Decimal(digits) => {
                digits.replace('.', &self.text(&message!("decimal-point"))).into()
            }
            Argument::Text(text) => text.as_str().into(),
            Argument::Letter(letter) => String::from(*letter).into(),
            Argument::Message(message) => self.text(message).into(),
        }
    }
}
