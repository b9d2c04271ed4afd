//! One object of a scene file, read field by field, with errors that say where they are.

use pocketcade_bodies::{Drive, Item, SceneError, Vector};
use pocketcade_words::{Message, message};
use serde_json::{Map, Value};

use crate::formula::{Formula, Names};
use crate::words::{item, refusal};

pub(super) type Read<T> = Result<T, Message>;

#[derive(Clone)]
pub(super) struct Fields<'a> {
    /// Such as "body “ball”".
    pub(super) item: Message,
    fields: &'a Map<String, Value>,
    pub(super) names: Names<'a>,
    /// Whether the file says that it is of format 1.
    is_first_format: bool,
}

impl<'a> Fields<'a> {
    /// The file's own fields, whose formulas can name nothing yet.
    pub(super) fn of_file(source: &'a Value, known: &str, is_first_format: bool) -> Read<Self> {
        let item = item(&Item::Scene);
        let Value::Object(fields) = source else {
            return Err(message!("scene-no-object", item = item));
        };
        Fields { item, fields, names: &|_| None, is_first_format }.checked(known)
    }

    /// An object within this one. The `known` fields have spaces between them, and those after
    /// a `|` came with format 2.
    pub(super) fn part(&self, value: &'a Value, item: Message, known: &str) -> Read<Self> {
        let Value::Object(fields) = value else {
            return Err(message!("scene-no-object", item = item));
        };
        Fields { item, fields, ..*self }.checked(known)
    }

    /// The same, with other `names` for its formulas.
    pub(super) fn naming(&self, names: Names<'a>) -> Self {
        Fields { names, ..self.clone() }
    }

    fn checked(self, known: &str) -> Read<Self> {
        let all = || known.split(' ').filter(|own| *own != "|");
        if let Some(field) = self.fields.keys().find(|field| !all().any(|own| own == *field)) {
            let (item, field, known) = (self.item, Message::quoted(field), Message::all_of(all()));
            return Err(message!("scene-unknown-field", item = item, field = field, known = known));
        }
        let mut later = known.split(' ').skip_while(|own| *own != "|");
        match later.find(|own| self.is_first_format && self.get(own).is_some()) {
            Some(field) => Err(self.too_new(field, "field")),
            None => Ok(self),
        }
    }

    fn too_new(&self, field: &str, what: &str) -> Message {
        message!("scene-needs-format-2", item = self.item.clone(), field = field, what = what)
    }

    pub(super) fn get(&self, field: &str) -> Option<&'a Value> {
        self.fields.get(field)
    }

    /// A field that must be there.
    pub(super) fn needed<T>(
        &self,
        field: &str,
        read: fn(&Self, &str) -> Read<Option<T>>,
    ) -> Read<T> {
        read(self, field)?.ok_or_else(|| self.missing(field))
    }

    pub(super) fn missing(&self, field: &str) -> Message {
        message!("scene-missing", item = self.item.clone(), field = field)
    }

    /// `kind` chooses the words for what the field takes.
    pub(super) fn wrong(&self, field: &str, kind: &str) -> Message {
        let value = match self.get(field) {
            Some(Value::String(text)) => Message::quoted(text),
            other => Message::quoted(&other.map(Value::to_string).unwrap_or_default()),
        };
        let item = self.item.clone();
        message!("scene-wrong-kind", item = item, field = field, kind = kind, value = value)
    }

    fn read<T>(
        &self,
        field: &str,
        kind: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Read<Option<T>> {
        self.get(field).map(|value| read(value).ok_or_else(|| self.wrong(field, kind))).transpose()
    }

    pub(super) fn text(&self, field: &str) -> Read<Option<String>> {
        self.read(field, "text", |value| value.as_str().map(str::to_owned))
    }

    pub(super) fn texts(&self, field: &str) -> Read<Option<Vec<String>>> {
        let text = |value: &Value| value.as_str().map(str::to_owned);
        self.read(field, "names", |value| value.as_array()?.iter().map(text).collect())
    }

    pub(super) fn flag(&self, field: &str) -> Read<Option<bool>> {
        self.read(field, "flag", Value::as_bool)
    }

    /// A list of at most `most` things, each with its number from 1.
    pub(super) fn list(
        &self,
        field: &'static str,
        most: usize,
    ) -> Read<impl Iterator<Item = (&'a Value, usize)> + use<'a>> {
        let list = self.read(field, "list", Value::as_array)?.map_or(&[][..], Vec::as_slice);
        if list.len() > most {
            return Err(refusal(SceneError::TooMany { things: field, count: list.len(), most }));
        }
        Ok(list.iter().zip(1..))
    }

    pub(super) fn formula(&self, field: &str) -> Read<Option<Formula>> {
        self.get(field).map(|value| self.formula_in(field, "number", value)).transpose()
    }

    pub(super) fn number(&self, field: &str) -> Read<Option<f64>> {
        self.get(field).map(|value| self.number_in(field, "number", value)).transpose()
    }

    pub(super) fn vector(&self, field: &str) -> Read<Option<Vector>> {
        self.get(field).map(|value| self.vector_in(field, "pair", value)).transpose()
    }

    /// A `value` within `field`, which takes that `kind` of thing.
    pub(super) fn vector_in(&self, field: &str, kind: &str, value: &Value) -> Read<Vector> {
        let [x, y] = self.pair_in(field, kind, value)?.map(|it| self.number_in(field, kind, it));
        Ok(Vector::new(x?, y?))
    }

    /// A number, or a formula of the time.
    pub(super) fn drive(&self, field: &str) -> Read<Option<Drive>> {
        self.get(field).map(|value| self.drive_in(field, "number", value)).transpose()
    }

    /// Two of those.
    pub(super) fn drives(&self, field: &str) -> Read<Option<[Drive; 2]>> {
        let Some(value) = self.get(field) else { return Ok(None) };
        let [x, y] = self.pair_in(field, "pair", value)?.map(|it| self.drive_in(field, "pair", it));
        Ok(Some([x?, y?]))
    }

    fn pair_in<'v>(&self, field: &str, kind: &str, value: &'v Value) -> Read<[&'v Value; 2]> {
        let pair = value.as_array().and_then(|list| list.as_array::<2>());
        pair.map(<[Value; 2]>::each_ref).ok_or_else(|| self.wrong(field, kind))
    }

    fn drive_in(&self, field: &str, kind: &str, value: &Value) -> Read<Drive> {
        let names = |name: &str| (name == "t").then_some(Formula::Time).or((self.names)(name));
        let formula = self.naming(&names).formula_in(field, kind, value)?;
        match formula.at(0.0) {
            first if !first.is_finite() => Err(self.wrong(field, kind)),
            first if formula.is_constant() => Ok(first.into()),
            _ if self.is_first_format => Err(self.too_new(field, "time")),
            _ => Ok(Drive::varying(move |time| formula.at(time))),
        }
    }

    fn number_in(&self, field: &str, kind: &str, value: &Value) -> Read<f64> {
        let number = self.formula_in(field, kind, value)?.at(f64::NAN);
        if number.is_finite() { Ok(number) } else { Err(self.wrong(field, kind)) }
    }

    /// As in a spreadsheet, a formula starts with `=`.
    fn formula_in(&self, field: &str, kind: &str, value: &Value) -> Read<Formula> {
        match (value.as_f64(), value.as_str().and_then(|text| text.strip_prefix('='))) {
            (Some(number), _) => Ok(Formula::Number(number)),
            (_, Some(text)) => Formula::parse(text, self.names).map_err(|cause| {
                message!("scene-formula", item = self.item.clone(), field = field, cause = cause)
            }),
            _ => Err(self.wrong(field, kind)),
        }
    }
}
