//! Beginning a game: from the options that were asked for to its settings and its layout.

use boardroom_games::mines::{self, FirstClick, Game, Layout, Setup};
use boardroom_games::{Point, Size};

use super::{Difficulty, Mines, NextGame, Stage};
use crate::base::{Effort, MemberId, RandomFn};
use crate::log::{MinesEvent, MinesSettings, Mode, Runs};
use crate::message;
use crate::message::{Code, Refusal};

/// The side of the console's board, unless another is asked for.
const CONSOLE_SIDE: u8 = 10;

/// For a room's first game.
pub(crate) fn first_settings(request: &NextGame) -> Result<MinesSettings, Refusal> {
    amended(usual_settings(Setup::BEGINNER), request)
}

/// A game for one on a given layout.
pub(crate) fn game_on(layout: &Layout, start: Option<Point>) -> Vec<MinesEvent> {
    on_known_layout(usual_settings(layout.setup()), layout, start)
}

impl Mines {
    /// The events that begin the next game under these settings, on new mines or on this game's.
    pub(super) fn begin_another(
        &self,
        settings: MinesSettings,
        is_same_layout: bool,
    ) -> Result<Vec<MinesEvent>, Refusal> {
        if !is_same_layout {
            return Ok(vec![MinesEvent::Began(settings)]);
        }
        let layout = self
            .fresh
            .layout()
            .ok_or_else(|| Code::Conflict.because(message!("no-mines-laid")))?;
        let no_guess = self.settings.no_guess;
        let mut start = self.start;
        // A no-guess board is one only from its first cell.
        if start.is_none() && no_guess {
            let mut clicks = self.boards.iter().flat_map(|board| &board.clicks);
            start = clicks
                .find(|click| !click.opened.is_empty())
                .map(|click| click.point);
        }
        Ok(on_known_layout(
            MinesSettings {
                no_guess,
                ..settings
            },
            layout,
            start,
        ))
    }

    pub(crate) fn check_may_begin_another(
        &self,
        member: MemberId,
        host: MemberId,
    ) -> Result<(), Refusal> {
        match (self.settings.mode, self.stage) {
            _ if self.is_reserved => {
                Err(Code::Forbidden.because(message!("club-game-has-no-rematch")))
            }
            (Mode::Race, Stage::Countdown | Stage::Playing) => {
                Err(Code::Conflict.because(message!("race-going-on")))
            }
            (Mode::Solo, _) if member != self.owner && member != host => {
                Err(Code::Forbidden.because(message!("someones-solo-game")))
            }
            _ => Ok(()),
        }
    }
}

/// A no-guess board like the usual ones is found within milliseconds. For a tiny, narrow, dense or
/// huge one, the search may be long and in vain.
pub(crate) fn effort_to_deal(settings: &MinesSettings) -> Effort {
    let (size, expert) = (settings.size, Setup::EXPERT);
    let is_usual = size.width().min(size.height()) >= 8
        && size.area() <= 4 * expert.size().area()
        && settings.mines as usize * expert.size().area() <= expert.mines() as usize * size.area();
    if settings.no_guess && !is_usual {
        Effort::Search
    } else {
        Effort::Heavy
    }
}

/// The layout for these settings, with `first` safe.
pub(super) fn deal(
    settings: &MinesSettings,
    first: Point,
    random: RandomFn,
) -> Result<Layout, Refusal> {
    let setup =
        Setup::new(settings.size, settings.mines).map_err(|error| Code::Invalid.because(&error))?;
    let random = &mut mines::seeded(settings.seed.unwrap_or_else(random));
    if settings.no_guess {
        return Layout::deal_no_guess(setup, first, random)
            .map_err(|error| Code::Conflict.because(&error));
    }
    let first_click = if settings.opening {
        FirstClick::Opening
    } else {
        FirstClick::Safe
    };
    Ok(Layout::deal(setup, first, first_click, random))
}

fn usual_settings(setup: Setup) -> MinesSettings {
    MinesSettings {
        size: setup.size(),
        mines: setup.mines(),
        mode: Mode::Solo,
        opening: true,
        no_guess: false,
        seed: None,
        is_known: false,
    }
}

fn on_known_layout(
    settings: MinesSettings,
    layout: &Layout,
    start: Option<Point>,
) -> Vec<MinesEvent> {
    let setup = layout.setup();
    let settings = MinesSettings {
        size: setup.size(),
        mines: setup.mines(),
        is_known: true,
        ..settings
    };
    let mut events = vec![MinesEvent::Began(settings)];
    if settings.mode == Mode::Race {
        // A race's opening waits for the end of its countdown.
        events.push(MinesEvent::Dealt(
            layout.rows(),
            start.or_else(|| layout.start()),
        ));
    } else if let Some(opening) = start.and_then(|start| opening_from(layout, start)) {
        events.push(MinesEvent::Dealt(layout.rows(), start));
        events.push(MinesEvent::Opened(opening));
    } else {
        events.push(MinesEvent::Dealt(layout.rows(), None));
    }
    events
}

/// The cells that open from `start` on an untouched layout, unless that would decide the game.
fn opening_from(layout: &Layout, start: Point) -> Option<Runs> {
    let mut game = Game::new(layout.setup());
    game.lay(layout.clone());
    let cells = game.would_reveal(start).ok()?;
    game.open(&cells);
    if game.outcome().is_some() {
        return None;
    }
    Some(Runs::new(&cells))
}

/// What a request leaves out stays as it was, except a seed, which serves one game.
pub(super) fn amended(old: MinesSettings, request: &NextGame) -> Result<MinesSettings, Refusal> {
    let options = request.options;
    let setup = requested_setup(old, request)?;
    let mode = options.mode.unwrap_or(old.mode);
    // A race that luck decides is no race, so no guessing is its default.
    let becomes_race = mode == Mode::Race && old.mode != Mode::Race;
    Ok(MinesSettings {
        size: setup.size(),
        mines: setup.mines(),
        mode,
        opening: options.opening.unwrap_or(old.opening),
        no_guess: options.no_guess.unwrap_or(old.no_guess || becomes_race),
        seed: options.seed,
        is_known: options.seed.is_some(),
    })
}

fn requested_setup(old: MinesSettings, request: &NextGame) -> Result<Setup, Refusal> {
    // One side alone means a square.
    let mut size = None;
    if let Some(width) = request.width.or(request.height) {
        let height = request.height.unwrap_or(width);
        size = Some(Size::new(width, height).map_err(|error| Code::Invalid.because(&error))?);
    }
    let Some(difficulty) = request.options.difficulty else {
        let mines = request.options.mines.unwrap_or(old.mines);
        return Setup::new(size.unwrap_or(old.size), mines)
            .map_err(|error| Code::Invalid.because(&error));
    };
    if request.options.mines.is_some() {
        return Err(Code::Invalid.because(message!("difficulty-with-mines")));
    }
    match difficulty {
        Difficulty::Easy => square(size, mines::Difficulty::Easy),
        Difficulty::Normal => square(size, mines::Difficulty::Normal),
        Difficulty::Hard => square(size, mines::Difficulty::Hard),
        _ if size.is_some() => Err(Code::Invalid.because(message!("difficulty-with-size"))),
        Difficulty::Beginner => Ok(Setup::BEGINNER),
        Difficulty::Intermediate => Ok(Setup::INTERMEDIATE),
        Difficulty::Expert => Ok(Setup::EXPERT),
    }
}

fn square(size: Option<Size>, difficulty: mines::Difficulty) -> Result<Setup, Refusal> {
    let Some(size) = size else {
        return Ok(Setup::square(CONSOLE_SIDE, difficulty));
    };
    if size.width() != size.height() {
        return Err(Code::Invalid.because(message!("difficulty-needs-square")));
    }
    if size.width() < Setup::SMALLEST_SQUARE {
        return Err(Code::Invalid.because(message!(
            "difficulty-needs-side",
            least = Setup::SMALLEST_SQUARE
        )));
    }
    Ok(Setup::square(size.width(), difficulty))
}
