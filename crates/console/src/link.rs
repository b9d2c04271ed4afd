//! Requests as the query and the fragment of a link.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use form_urlencoded::Serializer;
use miniz_oxide::{deflate, inflate};
use pocketcade_words::Words;

use crate::program::{Message, Refusal, message};
use crate::{Cartridges, Request};

/// The parameter that is for the console, whichever game is asked for.
const LANGUAGE: &str = "language";
/// Servers limit a query, so a longer value goes in the fragment, which they never see.
const LONGEST_IN_QUERY: usize = 100;
/// More than any option holds.
const LARGEST_VALUE: usize = 8 << 20;

impl Request {
    /// What follows a page's own address in a link to this, from the `?` on. `more` is added to
    /// the query.
    pub fn link(&self, more: &[(String, String)]) -> String {
        let is_short =
            |(_, value): &(_, String)| value.len() <= LONGEST_IN_QUERY && !value.contains('\n');
        let pairs =
            self.pairs().into_iter().filter(|(name, value)| name != "game" || !value.is_empty());
        let (short, long): (Vec<_>, Vec<_>) = pairs.partition(is_short);
        let packed = long.into_iter().map(|(name, value)| {
            (name, BASE64.encode(deflate::compress_to_vec(value.as_bytes(), 9)))
        });
        let query = Serializer::new(String::new()).extend_pairs(short).extend_pairs(more).finish();
        let fragment = Serializer::new(String::new()).extend_pairs(packed).finish();
        let parts =
            [("?", query), ("#", fragment)].into_iter().filter(|(_, part)| !part.is_empty());
        let mut link: String = parts.map(|(mark, part)| mark.to_owned() + &part).collect();
        // Chats take these for the end of the sentence, or for emphasis, and leave them out.
        if let Some(last @ (b'.' | b'-' | b'_' | b'*')) = link.bytes().last() {
            link.replace_range(link.len() - 1.., &format!("%{last:X}"));
        }
        link
    }
}

impl Cartridges {
    /// Where its `?` is, if `text` is a link to one of these games and nothing else.
    pub fn query_of_own_link(&self, text: &str) -> Option<usize> {
        let at = text.find('?').filter(|&at| text[..at].contains("://"))?;
        let mut query = form_urlencoded::parse(text[at + 1..].split('#').next()?.trim().as_bytes());
        let names_game = query.any(|(name, value)| name == "game" && self.game(&value).is_some());
        (names_game && !text.trim().contains(char::is_whitespace)).then_some(at)
    }

    /// What `link` asks for, and a notice for each parameter that looks like a slip. Other unknown
    /// ones are passed over, since other sites add their own.
    pub(crate) fn read_link(&self, link: &str) -> Result<(Request, Vec<Message>), Refusal> {
        let (query, fragment) = link.split_once('#').unwrap_or((link, ""));
        let parse =
            |text: &str| form_urlencoded::parse(text.as_bytes()).into_owned().collect::<Vec<_>>();
        let query = parse(query.trim_start_matches('?'));
        let game = query.iter().rfind(|(name, _)| name == "game").and_then(|(_, it)| self.game(it));
        let own = game
            .into_iter()
            .flat_map(|game| game.options.iter().map(|option| option.name).chain(game.looks()));
        let known: Vec<_> = ["game", "seed", LANGUAGE].into_iter().chain(own).collect();

        let (mut pairs, others): (Vec<_>, Vec<_>) =
            query.into_iter().partition(|(name, _)| known.contains(&name.as_str()));
        for (name, packed) in
            parse(fragment).into_iter().filter(|it| known.contains(&it.0.as_str()))
        {
            let value = unpack(&packed)
                .ok_or_else(|| message!("link-cut", name = Message::quoted(&name)))?;
            pairs.push((name, value));
        }
        let notice = |(name, _): &(String, _)| {
            let is_close = |known: &&&str| {
                3 * strsim::osa_distance(&name.to_lowercase(), known) <= known.len()
            };
            let is_anyones =
                self.games().iter().flat_map(|game| &game.options).any(|it| it.name == name);
            let name = Message::quoted(name);
            match known.iter().find(is_close) {
                Some(meant) => {
                    Some(message!("link-slip", name = name, meant = Message::quoted(meant)))
                }
                None => {
                    is_anyones.then(|| message!("link-stray", name = name, game = game.is_some()))
                }
            }
        };
        // A long name is close to none, and comparing it would take long.
        let notices = others.iter().filter(|(name, _)| name.len() < 40).filter_map(notice).take(3);
        pairs.retain(|(name, _)| name != LANGUAGE);
        Ok((Request::from_pairs(pairs)?, notices.collect()))
    }
}

/// The language that `link` asks for, if any, or a notice that there is no such language.
pub(crate) fn language(link: &str) -> Option<Result<&'static str, Message>> {
    let query = link.split('#').next()?.trim_start_matches('?');
    let asked = form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| name == LANGUAGE);
    let (_, asked) = asked.last()?;
    Some(Words::language_of(&asked).ok_or_else(|| {
        let known = Message::one_of(Words::languages());
        message!("link-language", value = Message::quoted(&asked), known = known)
    }))
}

fn unpack(packed: &str) -> Option<String> {
    let bytes = inflate::decompress_to_vec_with_limit(&BASE64.decode(packed).ok()?, LARGEST_VALUE);
    String::from_utf8(bytes.ok()?).ok()
}
