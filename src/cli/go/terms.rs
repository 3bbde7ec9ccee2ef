//! The rules and the komi that a record is judged by.

use boardroom_games::go::Rules;
use boardroom_games::record::Facts;
use clap::Args;

use crate::cli::output;
use crate::cli::values::komi;

#[derive(Args)]
pub(super) struct TermsOptions {
    /// Count by these rules: japanese, chinese, aga or new-zealand [default: the file's, or else
    /// japanese]
    #[arg(long, value_name = "NAME")]
    rules: Option<Rules>,
    /// Give White this many points [default: the file's komi, or else 0]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true, value_parser = komi)]
    komi: Option<f64>,
}

impl TermsOptions {
    /// The option's, the record's, or with a warning the Japanese ones. `place` names the game.
    pub(super) fn rules(&self, facts: &Facts, place: &str) -> Rules {
        if let Some(rules) = self.rules {
            return rules;
        }
        let cause = match facts.rules() {
            Some(name) => match name.parse() {
                Ok(rules) => return rules,
                Err(_) => format!("{name} rules are unknown"),
            },
            None => "no rules are named".to_owned(),
        };
        output::warning(&format!(
            "{place}: {cause}, so Japanese rules are used; --rules chooses others"
        ));
        Rules::Japanese
    }

    /// The option's, the record's, or with a warning 0.
    pub(super) fn komi(&self, facts: &Facts, place: &str) -> f64 {
        if let Some(komi) = self.komi.or(facts.komi()) {
            return komi;
        }
        output::warning(&format!(
            "{place}: no komi is given, so it is taken as 0; --komi sets it"
        ));
        0.0
    }
}
