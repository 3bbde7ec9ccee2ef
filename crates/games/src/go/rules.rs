use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A set of rules. It is serialised as `japanese`, `chinese`, `aga` or `new_zealand`.
///
/// ```
/// use boardroom_games::go::Rules;
///
/// assert_eq!("nz".parse(), Ok(Rules::NewZealand));
/// assert_eq!(Rules::NewZealand.default_komi(0), 7.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Rules {
    /// Territory and prisoners count, but not eyes in seki. A ko may not be retaken at once; longer
    /// cycles are allowed.
    #[default]
    Japanese,
    /// Stones and territory count, and White gets a point for each handicap stone. No position may
    /// recur.
    Chinese,
    /// The American Go Association's. A pass costs a prisoner and White passes last, so that
    /// territory and area give one result. No position may recur with the same side to move.
    Aga,
    /// Stones and territory count, and suicide is allowed. No position may recur with the same side
    /// to move.
    NewZealand,
}

/// A name that is none of the [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the known rules are japanese, chinese, aga and new-zealand")]
#[non_exhaustive]
pub struct UnknownRules;

/// Which earlier positions a move may not bring back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ko {
    /// Only the one before the opponent's last move.
    Simple,
    /// Any.
    Positional,
    /// Any that had the same side to move.
    Situational,
}

impl Rules {
    /// Every set of rules, in the order for a menu.
    pub const ALL: &[Self] = &[Self::Japanese, Self::Chinese, Self::Aga, Self::NewZealand];

    /// The name for people, such as `New Zealand`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Japanese => "Japanese",
            Self::Chinese => "Chinese",
            Self::Aga => "AGA",
            Self::NewZealand => "New Zealand",
        }
    }

    /// The value of SGF's `RU`, such as `NZ`.
    pub const fn sgf_name(self) -> &'static str {
        match self {
            Self::NewZealand => "NZ",
            _ => self.name(),
        }
    }

    /// The customary komi. A handicap of 1 is Black's first move without the komi of an even game.
    pub const fn default_komi(self, handicap: u32) -> f64 {
        match (self, handicap) {
            (Self::Japanese, 0) => 6.5,
            (Self::Chinese | Self::Aga, 0) => 7.5,
            (Self::NewZealand, 0) => 7.0,
            (Self::NewZealand, _) => 0.0,
            _ => 0.5,
        }
    }

    pub(super) const fn ko(self) -> Ko {
        match self {
            Self::Japanese => Ko::Simple,
            Self::Chinese => Ko::Positional,
            Self::Aga | Self::NewZealand => Ko::Situational,
        }
    }

    pub(super) const fn allows_suicide(self) -> bool {
        matches!(self, Self::NewZealand)
    }

    /// What White gets in a count by area, where Black's handicap stones are points.
    pub const fn compensation(self, handicap: u32) -> u32 {
        match (self, handicap) {
            (Self::Chinese, 2..) => handicap,
            (Self::Aga, 2..) => handicap - 1,
            _ => 0,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Ignores case, punctuation and the word "rules". Other rules are read as those that count alike:
/// Korean as Japanese, British and French as AGA, Ing's as Chinese and Tromp-Taylor as New Zealand.
/// So are KataGo's lists, such as `koSIMPLEscoreAREAtaxNONEsui0whbN`.
impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        let name: String = text
            .chars()
            .filter(|c| c.is_alphabetic())
            .flat_map(char::to_lowercase)
            .collect();
        if let Some(rules) = from_katago_list(text) {
            return Ok(rules);
        }
        let endings = ["rules", "rule", "ルール", "规则", "規則", "룰"];
        let without_ending = endings.iter().find_map(|ending| name.strip_suffix(ending));
        match without_ending.unwrap_or(&name) {
            "japanese" | "japan" | "jp" | "jpn" | "日本" | "일본" => Ok(Self::Japanese),
            "korean" | "korea" | "kr" | "kor" | "韩国" | "韓国" | "한국" => {
                Ok(Self::Japanese)
            }
            "territory" | "ancientterritory" => Ok(Self::Japanese),
            "chinese" | "china" | "cn" | "chn" | "中国" | "中國" | "중국" => {
                Ok(Self::Chinese)
            }
            "chinesekgs" | "chineseogs" => Ok(Self::Chinese),
            "area" | "ancientarea" | "stonescoring" => Ok(Self::Chinese),
            "aga" | "american" | "agaarea" | "agaterritory" | "bga" | "british" | "french" => {
                Ok(Self::Aga)
            }
            "goe" | "ing" | "ings" | "sst" | "ingsst" | "ingssst" | "inggoe" => Ok(Self::Chinese),
            "simplifieding" | "应氏" | "應氏" | "응씨" => Ok(Self::Chinese),
            "agabutton" => Ok(Self::Aga),
            "nz" | "newzealand" | "tromptaylor" | "tromp" | "tt" => Ok(Self::NewZealand),
            _ => Err(UnknownRules),
        }
    }
}

/// KataGo lists its settings in one word, or as JSON. The sets of rules that count area differ in
/// what White gets for a handicap.
fn from_katago_list(text: &str) -> Option<Rules> {
    let mut list = text.to_ascii_lowercase();
    list.retain(|c| c.is_ascii_alphanumeric());
    let list = list
        .replace("scoring", "score")
        .replace("whitehandicapbonus", "whb");
    if list.contains("scoreterritory") {
        Some(Rules::Japanese)
    } else if !list.contains("scorearea") {
        None
    } else if list.contains("whbn1") {
        Some(Rules::Aga)
    } else if list.contains("whbn") {
        Some(Rules::Chinese)
    } else {
        Some(Rules::NewZealand)
    }
}
