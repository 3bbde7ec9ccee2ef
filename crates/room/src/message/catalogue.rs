//! The sentences of one language. They are in Fluent's format, in a folder named after it.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use smol_str::SmolStr;

use super::{Argument, Message, presets};

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
    let presets = presets::in_english();
    let mut files = ENGLISH_FILES.to_vec();
    files.push(&presets);
    Catalogue {
        page_source: ENGLISH_PAGE,
        ..Catalogue::new("en", &files)
    }
});

const ENGLISH_PAGE: &str = include_str!("en/page.ftl");

pub(super) const ENGLISH_FILES: [&str; 9] = [
    include_str!("en/club.ftl"),
    include_str!("en/files.ftl"),
    include_str!("en/games.ftl"),
    ENGLISH_PAGE,
    include_str!("en/print.ftl"),
    include_str!("en/problems.ftl"),
    include_str!("en/room.ftl"),
    include_str!("en/server.ftl"),
    include_str!("en/terminal.ftl"),
];

pub struct Catalogue {
    language: &'static str,
    bundle: FluentBundle<FluentResource>,
    page_source: &'static str,
}

impl Catalogue {
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// The files are part of the program, and a test reads them, so a fault in one may panic.
    pub(crate) fn new(language: &'static str, files: &[&str]) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.parse().expect("a language tag")]);
        // Fluent would put invisible direction marks around arguments, which terminals and scripts
        // see.
        bundle.set_use_isolating(false);
        for &file in files {
            let resource = FluentResource::try_new(file.to_owned());
            let resource = resource
                .map_err(|(_, errors)| errors)
                .expect("the catalogue is valid Fluent");
            bundle
                .add_resource(resource)
                .expect("no id is in the catalogue twice");
        }
        Self {
            language,
            bundle,
            page_source: "",
        }
    }

    /// Its BCP 47 tag.
    pub fn language(&self) -> &'static str {
        self.language
    }

    /// Its `page.ftl`, whose messages the browser formats.
    pub fn page_source(&self) -> &'static str {
        self.page_source
    }

    /// The sentence for a message. An id that the catalogue lacks is shown as it is.
    pub fn text(&self, message: &Message) -> SmolStr {
        let (id, arguments) = match message {
            Message::Verbatim(text) => return text.clone(),
            Message::Catalogued { id, arguments } => (id, arguments),
        };
        let Some(pattern) = self.bundle.get_message(id).and_then(|entry| entry.value()) else {
            return id.as_ref().into();
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            values.set(name.as_ref(), self.value(argument));
        }
        // After an error, such as a missing argument, Fluent still gives the best sentence that it
        // can.
        let mut errors = Vec::new();
        self.bundle
            .format_pattern(pattern, Some(&values), &mut errors)
            .into()
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            // Fluent's plural rules panic on a number with very many digits, and a file can hold
            // any komi. So only modest whole numbers choose a plural form, and the rest get the
            // default.
            &Argument::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                number.into()
            }
            Argument::Number(number) => number.to_string().into(),
            Argument::Message(Message::Verbatim(text)) => text.as_str().into(),
            Argument::Message(message) => String::from(self.text(message)).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "
black = Noir
lead = { $side } mène de { $points ->
    [one] { $points } point
   *[other] { $points } points
}";

    fn lead(side: impl Into<Argument>, points: f64) -> Message {
        Message::new(
            "lead",
            vec![
                ("side".into(), side.into()),
                ("points".into(), points.into()),
            ],
        )
    }

    #[test]
    fn a_sentence_has_its_languages_plurals_and_nested_messages() {
        let french = Catalogue::new("fr", &[FILE]);
        assert_eq!(
            french.text(&lead(boardroom_games::Color::Black, 0.0)),
            "Noir mène de 0 point"
        );
        assert_eq!(
            french.text(&lead("{ black }", 2.5)),
            "{ black } mène de 2.5 points"
        );
        assert_eq!(french.text(&Message::new("unknown", Vec::new())), "unknown");
    }

    #[test]
    fn any_number_can_be_shown_and_stored() {
        let french = Catalogue::new("fr", &[FILE]);
        for points in [1e300, 1e-300, 0.1 + 0.2, f64::INFINITY, f64::NAN] {
            let stored = serde_json::to_string(&lead("Ann", points)).unwrap();
            let message: Message = serde_json::from_str(&stored).unwrap();
            assert_eq!(
                french.text(&message),
                format!("Ann mène de {points} points")
            );
        }
    }
}
