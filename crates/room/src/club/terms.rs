//! What a club's boards play: the game with its options, and the handicap between two ranks.

use std::sync::Arc;

use boardroom_games::record::GameKind;
use boardroom_games::{Cell, Size};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::Rank;
use crate::log::{CorruptLog, HandicapRule, MinesSettings, Mode, Starts, StoredTerms, TimeControl};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::request::{Game, MINES, NewRoom};
use crate::rules::{MOST_KOMI, Variant};

/// In bytes. The rows of the largest board take about 3,000.
const LONGEST_REQUEST: usize = 8000;

const USUAL_MOST_STONES: u8 = 9;

/// The fields of a command that say what is to be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TermsRequest {
    #[cfg_attr(test, ts(as = "NewRoom"))]
    pub room: Value,
    /// Without it, ranks give no handicap.
    pub handicap: Option<HandicapRule>,
    pub real_boards: Option<bool>,
}

pub(crate) struct Terms {
    pub stored: StoredTerms,
    pub request: NewRoom,
    size: Size,
    /// How many of its points can be played on, or hold a stone at the start.
    pub(super) squares: u32,
}

impl Terms {
    pub(super) fn new(wanted: &TermsRequest) -> Result<Self, Refusal> {
        let room = wanted.room.to_string();
        if room.len() > LONGEST_REQUEST {
            return Err(Code::TooLarge.because(message!("club-game-too-long")));
        }
        let terms = Self::read(StoredTerms {
            room,
            handicap: wanted.handicap,
            on_real_boards: wanted.real_boards == Some(true),
        })?;
        terms.check()?;
        Ok(terms)
    }

    /// The same, for boards of two.
    pub(super) fn for_two(wanted: &TermsRequest) -> Result<Self, Refusal> {
        let terms = Self::new(wanted)?;
        if terms.variant().is_none() {
            return Err(Code::Invalid.because(message!("race-is-for-tournaments")));
        }
        Ok(terms)
    }

    pub(super) fn of(stored: &StoredTerms) -> Result<Arc<Self>, CorruptLog> {
        match Self::read(stored.clone()) {
            Ok(terms) => Ok(Arc::new(terms)),
            Err(_) => Err(CorruptLog::new("a game's options cannot be read")),
        }
    }

    fn read(stored: StoredTerms) -> Result<Self, Refusal> {
        let mut request: NewRoom = serde_json::from_str(&stored.room).map_err(|error| {
            Code::Malformed.because(message!("not-a-command", cause = error.to_string()))
        })?;
        request.seat = None;
        request.mines.mode = Some(Mode::Race);
        let (size, squares) = match request.game {
            Game::FreeBoard => return Err(Code::Invalid.because(message!("club-game-unrefereed"))),
            Game::Mines => (request.mines_settings()?.size, 0),
            Game::Refereed(variant) => {
                let start = variant.new_game(&request.options)?.position(0);
                let is_square = |cell: &&Cell| **cell != Cell::Hole;
                (
                    start.size(),
                    start.values().iter().filter(is_square).count(),
                )
            }
        };
        Ok(Self {
            stored,
            request,
            size,
            squares: squares as u32,
        })
    }

    fn check(&self) -> Result<(), Refusal> {
        let request = &self.request;
        if request.engine.is_some() || request.team_size.is_some_and(|size| size != 1) {
            return Err(Code::Invalid.because(message!("club-game-is-for-two")));
        }
        if let Some(clock) = request.clock {
            TimeControl::new(clock)?;
        }
        if let Some(variant) = self.variant() {
            // A round must not be paired for games that cannot be made.
            let mut record = variant.new_game(&request.options)?;
            if let Some(starts) = Starts::new(&request.options, &record, 0)? {
                starts.play_in(&mut record, 0)?;
            }
        }
        if self.variant().is_none() && self.stored.on_real_boards {
            return Err(Code::Invalid.because(message!("race-has-no-real-board")));
        }
        let Some(rule) = self.stored.handicap else {
            return Ok(());
        };
        if !self.is_go() || request.options.rows.is_some() {
            return Err(Code::Invalid.because(message!("handicap-is-for-go")));
        }
        if rule.komi.is_some_and(|komi| komi.abs() > MOST_KOMI) {
            return Err(Code::Invalid.because(message!("komi-not-a-number")));
        }
        if rule.ranks_per_stone == Some(0) {
            return Err(Code::Invalid.because(message!("ranks-per-stone-is-zero")));
        }
        Ok(())
    }

    /// Absent for a race.
    pub(crate) fn variant(&self) -> Option<Variant> {
        match self.request.game {
            Game::Refereed(variant) => Some(variant),
            Game::FreeBoard | Game::Mines => None,
        }
    }

    pub(crate) fn race_settings(&self) -> Result<MinesSettings, Refusal> {
        self.request.mines_settings()
    }

    /// The game's name on the wire.
    pub(crate) fn game(&self) -> &'static str {
        self.variant().map_or(MINES, Variant::name)
    }

    pub(super) fn is_go(&self) -> bool {
        self.game() == "go"
    }

    pub(crate) fn is_othello(&self) -> bool {
        self.variant().map(Variant::kind) == Some(GameKind::Othello)
    }

    /// Such as "Go 9 × 9".
    pub(crate) fn title(&self) -> Message {
        let game = self
            .variant()
            .map_or(message!("game-mines"), Variant::title);
        message!(
            "club-game-title",
            game = game,
            width = self.size.width(),
            height = self.size.height()
        )
    }

    /// The handicap that the weaker of two gets by the rule. With 1 they have Black, and no stone.
    pub(super) fn stones_between(&self, one: Option<Rank>, other: Option<Rank>) -> u32 {
        let (Some(rule), Some(one), Some(other)) = (self.stored.handicap, one, other) else {
            return 0;
        };
        let difference = one.level().abs_diff(other.level());
        let counted = difference.saturating_sub(rule.reduction.unwrap_or(0).into());
        let per_stone = rule.ranks_per_stone.unwrap_or(self.usual_ranks_per_stone());
        let most = rule.most.unwrap_or(USUAL_MOST_STONES);
        let mut stones = (counted / u32::from(per_stone.max(1))).min(most.into());
        while stones > 1 && !self.takes_handicap(stones) {
            stones -= 1;
        }
        stones
    }

    /// A game's handicap and komi, if the rule gives so many stones.
    pub(super) fn handicap_and_komi(&self, stones: u32) -> (u32, Option<f64>) {
        if !self.is_go() {
            return (0, None);
        }
        let options = &self.request.options;
        let (handicap, komi) = match self.stored.handicap {
            Some(rule) if stones > 0 => (stones, rule.komi),
            _ => (options.handicap.unwrap_or(0), options.komi),
        };
        let usual = options.rules.unwrap_or_default().default_komi(handicap);
        (handicap, Some(komi.unwrap_or(usual)))
    }

    /// A stone is worth more on a smaller board.
    fn usual_ranks_per_stone(&self) -> u8 {
        match self.size.width().min(self.size.height()) {
            17.. => 1,
            12.. => 3,
            _ => 6,
        }
    }

    fn takes_handicap(&self, stones: u32) -> bool {
        let mut options = self.request.options.clone();
        options.handicap = Some(stones);
        self.variant()
            .is_some_and(|variant| variant.new_game(&options).is_ok())
    }
}
