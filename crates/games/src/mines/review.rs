//! Looking back at a game: which clicks were guesses, and where the time and the clicks went. This
//! module is outside the stability promise.

mod judge;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use self::judge::Judge;
use super::geometry::neighbours;
use super::replay::{Click, ClickKind};
use super::solver::percent;
use super::{Game, Layout, Tile};
use crate::Point;

/// A game with more has long stopped being about any one of them.
const MOST_GUESSES: usize = 200;

/// How many pauses are pointed out.
const PAUSES_SHOWN: usize = 3;

/// A wait is a pause if it lasts this many milliseconds, and this many times the usual wait.
const SHORTEST_PAUSE: u64 = 1000;
const PAUSE_TIMES_USUAL: u64 = 3;

/// What is to be said of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In the order of play.
    pub guesses: Vec<Guess>,
    /// The first click that was not judged, if the solver's work ran out.
    pub judged_until: Option<usize>,
    /// The chance of coming through all the guesses, in percent.
    pub survival: u8,
    /// The longest waits, in the order of play.
    pub pauses: Vec<Pause>,
    /// Clicks that opened a cell which was sure to be safe, and a first click that was.
    pub safe_clicks: Share,
    /// Chords that did so.
    pub safe_chords: Share,
    /// Clicks and chords that were guesses.
    pub guessing: Share,
    /// Flags that were put on or taken off.
    pub flagging: Share,
    /// Clicks and chords that changed nothing.
    pub wasted: Share,
    /// Clicks and chords that opened something after the solver's work ran out.
    pub unjudged: Share,
    /// How many flags were placed that no chord went on to use.
    pub unused_flags: usize,
}

/// Some of a game's clicks, with the time that passed before each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// How many.
    pub clicks: usize,
    /// In milliseconds.
    pub time: u64,
}

/// A click that opened a cell which could have been a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// Its place among the clicks, from 0.
    pub click: usize,
    /// The cell. Of those that a chord opened, it is the riskiest.
    pub cell: Point,
    /// That cell's chance of a mine.
    pub percent: u8,
    /// Whether the click was a chord, which trusted the flags around it.
    pub is_chord: bool,
    /// Whether the click opened a mine.
    pub is_fatal: bool,
    /// What else there was to do.
    pub choice: Choice,
}

/// What a player who guessed could have opened instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// So many cells that were sure to be safe.
    SafeCells(usize),
    /// This cell, with this lower chance of a mine.
    Safer(Point, u8),
    /// Nothing with a lower chance.
    NoBetter,
}

/// A long wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    /// The place of the click that ended it.
    pub click: usize,
    /// In milliseconds.
    pub time: u64,
}

impl Review {
    /// `start` is the game before the first click, with its mines laid.
    pub fn new(start: &Game, clicks: &[Click]) -> Self {
        let mut review = Self::default();
        if let Some(layout) = start.layout() {
            review.find_guesses(start, layout, clicks);
        }
        let waits = waits(clicks);
        for (index, click) in clicks.iter().enumerate() {
            let share = review.share_of(index, click);
            share.clicks += 1;
            share.time += waits[index];
        }
        review.pauses = longest_pauses(&waits);
        review.unused_flags = unused_flags(start, clicks);
        review
    }

    /// The guess that the click at this place was, if it was one.
    pub fn guess_at(&self, click: usize) -> Option<&Guess> {
        let found = self
            .guesses
            .binary_search_by_key(&click, |guess| guess.click);
        found.ok().map(|index| &self.guesses[index])
    }

    fn share_of(&mut self, index: usize, click: &Click) -> &mut Share {
        match click.kind {
            ClickKind::Flag | ClickKind::Unflag => &mut self.flagging,
            _ if click.opened.is_empty() => &mut self.wasted,
            _ if self.judged_until.is_some_and(|first| index >= first) => &mut self.unjudged,
            _ if self.guess_at(index).is_some() => &mut self.guessing,
            ClickKind::Chord => &mut self.safe_chords,
            _ => &mut self.safe_clicks,
        }
    }

    /// The solver follows the game, and learns each number when the player did.
    fn find_guesses(&mut self, start: &Game, layout: &Layout, clicks: &[Click]) {
        let size = start.setup().size();
        let mut judge = Judge::new(layout);
        let is_open = |&cell: &Point| matches!(start.tile(cell), Some(Tile::Open(_)));
        let opening: Vec<Point> = size.points().filter(is_open).collect();
        judge.learn(&opening);
        // Most programs make the first click safe, so it was a guess only if it lost.
        let mut has_begun = !opening.is_empty();
        for (index, click) in clicks.iter().enumerate() {
            if has_begun || click.opened.iter().any(|&cell| layout.is_mine(cell)) {
                match judge.guess(index, click) {
                    Ok(None) => {}
                    Ok(Some(guess)) if self.guesses.len() < MOST_GUESSES => {
                        self.guesses.push(guess)
                    }
                    Ok(Some(_)) | Err(_) => {
                        self.judged_until = Some(index);
                        break;
                    }
                }
            }
            has_begun |= !click.opened.is_empty();
            judge.learn(&click.opened);
        }
        self.survival = percent(judge.survival);
    }
}

/// The time before each click, in milliseconds.
fn waits(clicks: &[Click]) -> Vec<u64> {
    let mut waits = Vec::new();
    let mut last = 0;
    for click in clicks {
        waits.push(click.time.saturating_sub(last));
        last = last.max(click.time);
    }
    waits
}

fn longest_pauses(waits: &[u64]) -> Vec<Pause> {
    let mut pauses: Vec<Pause> = (0..)
        .zip(waits)
        .map(|(click, &time)| Pause { click, time })
        .collect();
    pauses.sort_by_key(|pause| Reverse(pause.time));
    let usual = pauses.get(pauses.len() / 2).map_or(0, |pause| pause.time);
    pauses.truncate(PAUSES_SHOWN);
    pauses.retain(|pause| pause.time >= SHORTEST_PAUSE.max(PAUSE_TIMES_USUAL * usual));
    pauses.sort_by_key(|pause| pause.click);
    pauses
}

fn unused_flags(start: &Game, clicks: &[Click]) -> usize {
    let mut waiting = BTreeSet::new();
    let mut taken_off = 0;
    for click in clicks {
        match click.kind {
            ClickKind::Flag => {
                waiting.insert(click.point);
            }
            ClickKind::Unflag => taken_off += usize::from(waiting.remove(&click.point)),
            ClickKind::Chord if !click.opened.is_empty() => {
                for next in neighbours(start.setup().size(), click.point) {
                    waiting.remove(&next);
                }
            }
            _ => {}
        }
    }
    taken_off + waiting.len()
}
