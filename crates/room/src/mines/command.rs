//! Minesweeper's commands.

use boardroom_games::Point;
use serde::{Deserialize, Serialize};

use super::{Mines, Stage, new_game, race};
use crate::base::{Effort, Env, MemberId};
use crate::log::{Click, MinesEvent, Mode};
use crate::message;
use crate::message::{Code, Refusal};

/// A click may name the `game` that it is meant for, so that a late one cannot land in the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MinesCommand {
    Reveal {
        point: Point,
        #[cfg_attr(test, ts(optional))]
        game: Option<usize>,
    },
    /// Opens the neighbours of a number that has all its flags.
    Chord {
        point: Point,
        #[cfg_attr(test, ts(optional))]
        game: Option<usize>,
    },
    Flag {
        point: Point,
        on: bool,
        #[cfg_attr(test, ts(optional))]
        game: Option<usize>,
    },
    NextGame(NextGame),
    /// Opens a game for one to everyone.
    Share,
    StartRace,
    GiveUp,
    /// Ranks the racers as they stand.
    EndRace,
    Hint,
    Odds {
        on: bool,
    },
    /// Asks for a review of the finished game, which everyone then sees.
    ReviewMines,
    /// Changes a cell of a position to `?`, `F`, or `0` to `8`.
    SetCell {
        point: Point,
        symbol: char,
        #[cfg_attr(test, ts(optional))]
        game: Option<usize>,
    },
    /// Changes a position's size or its total of mines. Its cells keep to the top left.
    SetField {
        #[cfg_attr(test, ts(optional))]
        width: Option<u32>,
        #[cfg_attr(test, ts(optional))]
        height: Option<u32>,
        #[cfg_attr(test, ts(optional))]
        mines: Option<u32>,
    },
}

/// What it leaves out stays as it was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NextGame {
    /// The game that it follows, so that two who ask at once get one new game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_layout: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u32>,
    #[serde(flatten)]
    pub options: MinesOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct MinesOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mines: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    /// Whether the first click opens an area. It is safe either way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_guess: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Difficulty {
    Beginner,
    Intermediate,
    Expert,
    /// This and the next two are the console's, on a square of any side.
    Easy,
    Normal,
    Hard,
}

impl Mines {
    pub(crate) fn decide(
        &self,
        member: MemberId,
        host: MemberId,
        command: &MinesCommand,
        env: Env,
    ) -> Result<Vec<MinesEvent>, Refusal> {
        if let Some(posed) = &self.posed {
            return self.decide_in_position(posed, command);
        }
        let click = |kind, point, game| self.click(member, kind, point, game, env.random);
        match *command {
            MinesCommand::Reveal { point, game } => click(Click::Reveal, point, game),
            MinesCommand::Chord { point, game } => click(Click::Chord, point, game),
            MinesCommand::Flag {
                point,
                on: true,
                game,
            } => click(Click::Flag, point, game),
            MinesCommand::Flag {
                point,
                on: false,
                game,
            } => click(Click::Unflag, point, game),
            MinesCommand::NextGame(ref request) => self.next_game(member, host, request, env),
            MinesCommand::Share => match self.settings.mode {
                Mode::Solo => Ok(vec![MinesEvent::Shared]),
                Mode::Coop => Ok(Vec::new()),
                Mode::Race => Err(Code::Conflict.because(message!("race-cannot-be-shared"))),
            },
            MinesCommand::StartRace => self.start_race(member, env),
            MinesCommand::GiveUp => self.give_up(member),
            MinesCommand::EndRace => self.end_race(member, host, env),
            MinesCommand::Hint => {
                self.check_may_ask_for_help(member)?;
                Ok(vec![MinesEvent::HintAsked])
            }
            MinesCommand::Odds { on } => {
                self.check_may_ask_for_help(member)?;
                Ok(vec![MinesEvent::OddsShown(on)])
            }
            MinesCommand::ReviewMines => self.ask_for_review(),
            MinesCommand::SetCell { .. } | MinesCommand::SetField { .. } => {
                Err(Code::Conflict.because(message!("game-is-no-position")))
            }
        }
    }

    fn next_game(
        &self,
        member: MemberId,
        host: MemberId,
        request: &NextGame,
        env: Env,
    ) -> Result<Vec<MinesEvent>, Refusal> {
        // Someone else has asked in the same instant, and the game that both wanted has begun.
        if request.after.is_some_and(|number| number < self.number) {
            return Ok(Vec::new());
        }
        self.check_may_begin_another(member, host)?;
        let settings = new_game::amended(self.settings, request)?;
        let is_same_layout = request.same_layout == Some(true);
        let mut events = self.begin_another(settings, is_same_layout)?;
        // Those who have just raced are ready. Otherwise there is a wait, for people to arrive.
        if settings.mode == Mode::Race && self.is_race() && self.stage == Stage::Over {
            events.extend(race::countdown(&settings, is_same_layout, member, env)?);
        }
        Ok(events)
    }

    /// How long deciding this may take, which depends on whether it deals a board.
    pub(crate) fn effort_of(&self, command: &MinesCommand) -> Effort {
        match command {
            MinesCommand::NextGame(request) => match new_game::amended(self.settings, request) {
                // Only a race is dealt before its first click.
                Ok(settings) if settings.mode == Mode::Race => new_game::effort_to_deal(&settings),
                _ => Effort::Heavy,
            },
            MinesCommand::Reveal { .. } | MinesCommand::StartRace if !self.is_dealt() => {
                new_game::effort_to_deal(&self.settings)
            }
            MinesCommand::SetField { .. } => Effort::Heavy,
            _ => Effort::Slight,
        }
    }
}
