//! Holds every `message!` in the program's source to the English catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::ENGLISH_FILES;

/// These ids are used from JavaScript and from the games library, whose own tests check them.
const CHECKED_ELSEWHERE: [&str; 2] = ["page-", "file-"];

type Names = BTreeSet<String>;

/// The arguments that a message reads, and the other messages that it includes.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
}

#[test]
fn the_source_and_the_catalogue_agree() {
    let mut uses = Vec::new();
    for folder in ["src", "../../src"] {
        find_uses_in_folder(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join(folder),
            &mut uses,
        );
    }
    let faults = faults(&ENGLISH_FILES, &uses);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_missing_message_an_unused_one_and_a_wrong_argument_are_found() {
    let catalogue = "name = { $name }\nhello = Hello, { name }\nspare = Spare";
    let mut uses = Vec::new();
    find_uses(
        r#"f(message!("hello", who = message!("gone")))"#.parse().unwrap(),
        &mut uses,
    );
    let expected = [
        r#"hello takes {"name"}, and is given {"who"}"#,
        "gone is missing",
        "spare is unused",
    ];
    assert_eq!(faults(&[catalogue], &uses), expected);
}

fn faults(files: &[&str], uses: &[(String, Names)]) -> Vec<String> {
    let catalogue = read_catalogue(files);
    let mut faults = Vec::new();
    let mut used = Names::new();
    for (id, given) in uses {
        let mut wanted = Names::new();
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            used.insert(id.clone());
            match catalogue.get(id) {
                Some(needs) => {
                    wanted.extend(needs.arguments.iter().cloned());
                    waiting.extend(&needs.messages);
                }
                None => faults.push(format!("{id} is missing")),
            }
        }
        if catalogue.contains_key(id) && wanted != *given {
            faults.push(format!("{id} takes {wanted:?}, and is given {given:?}"));
        }
    }
    for id in catalogue.keys() {
        if !used.contains(id)
            && !CHECKED_ELSEWHERE
                .iter()
                .any(|prefix| id.starts_with(prefix))
        {
            faults.push(format!("{id} is unused"));
        }
    }
    faults
}

fn read_catalogue(files: &[&str]) -> BTreeMap<String, Needs> {
    let mut catalogue = BTreeMap::new();
    for &file in files {
        for entry in fluent_syntax::parser::parse(file).unwrap().body {
            if let Entry::Message(message) = entry {
                let mut needs = Needs::default();
                needs.add_pattern(&message.value.expect("every message has a value"));
                catalogue.insert(message.id.name.to_owned(), needs);
            }
        }
    }
    catalogue
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.to_owned());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

fn find_uses_in_folder(folder: &Path, uses: &mut Vec<(String, Names)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            find_uses_in_folder(&path, uses);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), uses);
        }
    }
}

/// Adds the id and the arguments' names of each `message!(...)`.
fn find_uses(source: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens: Vec<TokenTree> = source.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && name == "message"
            && bang.as_char() == '!'
        {
            uses.push(read_use(group.stream()));
        }
        find_uses(group.stream(), uses);
    }
}

fn read_use(inside: TokenStream) -> (String, Names) {
    let tokens: Vec<TokenTree> = inside.into_iter().collect();
    let mut names = Names::new();
    for window in tokens.windows(3) {
        if let [
            TokenTree::Punct(comma),
            TokenTree::Ident(name),
            TokenTree::Punct(equals),
        ] = window
            && comma.as_char() == ','
            && equals.as_char() == '='
        {
            names.insert(name.to_string());
        }
    }
    (tokens[0].to_string().trim_matches('"').to_owned(), names)
}
