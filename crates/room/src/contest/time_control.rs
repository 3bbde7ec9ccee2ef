//! The arithmetic of the four kinds of clock. Times are in milliseconds, except in a request.

use std::time::Duration;

use serde::Deserialize;

use crate::log::{Time, TimeControl};
use crate::message;
use crate::message::{Code, Message, Refusal};

const MOST_DAYS: u32 = 30;
const MOST_PERIODS: u32 = 100;

/// How many moves of its own an engine expects to have yet to make.
const MOVES_TO_COME: u64 = 40;

/// Times are in seconds.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(tag = "system", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TimeControl"))]
pub enum ClockOptions {
    Absolute {
        main: u32,
    },
    Fischer {
        main: u32,
        increment: u32,
    },
    Byoyomi {
        main: u32,
        period: u32,
        periods: u32,
    },
    Canadian {
        main: u32,
        period: u32,
        stones: u32,
    },
}

/// A stretch that a running clock counts down.
pub(crate) struct Span {
    pub time: u64,
    /// What to show beside it, such as the periods left.
    pub note: Option<Message>,
}

impl TimeControl {
    pub(crate) fn new(options: ClockOptions) -> Result<Self, Refusal> {
        Ok(match options {
            ClockOptions::Absolute { main } => Self::Absolute {
                main: time(main, 1)?,
            },
            ClockOptions::Fischer { main, increment } => Self::Fischer {
                main: time(main, 1)?,
                increment: time(increment, 0)?,
            },
            ClockOptions::Byoyomi {
                main,
                period,
                periods,
            } => Self::Byoyomi {
                main: time(main, 0)?,
                period: time(period, 1)?,
                periods: count(periods)?,
            },
            ClockOptions::Canadian {
                main,
                period,
                stones,
            } => Self::Canadian {
                main: time(main, 0)?,
                period: time(period, 1)?,
                stones: count(stones)?,
            },
        })
    }

    /// What each side starts with.
    pub(super) fn full(self) -> Time {
        match self {
            Self::Absolute { main } | Self::Fischer { main, .. } => Time {
                main,
                period: 0,
                count: 0,
            },
            Self::Byoyomi {
                main,
                period,
                periods,
            } => Time {
                main,
                period,
                count: periods,
            },
            Self::Canadian {
                main,
                period,
                stones,
            } => Time {
                main,
                period,
                count: stones,
            },
        }
    }

    /// How long a side can think before its flag falls.
    pub(super) fn allowance(self, left: Time) -> u64 {
        left.main + left.period + self.later_periods(left) * self.full().period
    }

    pub(super) fn after_thinking(self, left: Time, elapsed: u64) -> Time {
        if elapsed >= self.allowance(left) {
            return Time::default();
        }
        let main = left.main.saturating_sub(elapsed);
        let overtime = elapsed.saturating_sub(left.main);
        if overtime < left.period || self.later_periods(left) == 0 {
            return Time {
                main,
                period: left.period - overtime,
                count: left.count,
            };
        }
        // The running period of byo-yomi is used up, and perhaps whole ones after it.
        let period = self.full().period;
        let beyond = overtime - left.period;
        let used_up = 1 + (beyond / period) as u32;
        Time {
            main,
            period: period - beyond % period,
            count: left.count - used_up,
        }
    }

    pub(super) fn after_turn(self, left: Time) -> Time {
        match self {
            Self::Fischer { increment, .. } => Time {
                main: left.main + increment,
                ..left
            },
            _ => self.with_overtime_renewed(left),
        }
    }

    /// Takes away what a move earned. `before` is what its side had left as it moved.
    pub(super) fn after_take_back(self, left: Time, before: Time) -> Time {
        match self {
            // Subtracting the increment could leave nothing, and a take-back must not lose a game.
            Self::Fischer { .. } => Time {
                main: left.main.min(before.main),
                ..left
            },
            // The stone is owed again, in the period that it was played in.
            Self::Canadian { .. } if before.main == 0 && left.count < before.count => Time {
                count: before.count,
                ..left
            },
            Self::Canadian { .. } if before.main == 0 => before,
            _ => left,
        }
    }

    /// A period of byo-yomi starts afresh, and a Canadian period once its stones are played.
    pub(super) fn with_overtime_renewed(self, left: Time) -> Time {
        match self {
            Self::Byoyomi { period, .. } => Time { period, ..left },
            Self::Canadian { .. } if left.main > 0 => left,
            Self::Canadian { .. } if left.count > 1 => Time {
                count: left.count - 1,
                ..left
            },
            Self::Canadian { period, stones, .. } => Time {
                main: 0,
                period,
                count: stones,
            },
            Self::Absolute { .. } | Self::Fischer { .. } => left,
        }
    }

    /// What an engine can spend on each move and never lose on time. A quarter is kept in hand for
    /// the way to the engine and back.
    pub(super) fn time_for_move(self, left: Time) -> Duration {
        let renewed = match self {
            Self::Absolute { .. } => 0,
            Self::Fischer { increment, .. } => increment,
            Self::Byoyomi { .. } => left.period,
            Self::Canadian { .. } => left.period / u64::from(left.count.max(1)),
        };
        let share = left.main / MOVES_TO_COME + renewed * 3 / 4;
        Duration::from_millis(share.min(self.allowance(left) * 3 / 4))
    }

    /// The stretches that a running clock counts down, one after another.
    pub(super) fn spans(self, left: Time) -> Vec<Span> {
        let mut spans = Vec::new();
        let beside_main_time = match self {
            Self::Absolute { .. } => None,
            Self::Fischer { increment, .. } => {
                Some(message!("clock-increment", time = duration(increment)))
            }
            Self::Byoyomi {
                period, periods, ..
            } => {
                for count in (1..=left.count).rev() {
                    let time = if count == left.count {
                        left.period
                    } else {
                        period
                    };
                    spans.push(Span {
                        time,
                        note: Some(message!("clock-periods-left", count = count)),
                    });
                }
                Some(message!(
                    "clock-byoyomi",
                    periods = periods,
                    time = duration(period)
                ))
            }
            Self::Canadian { period, stones, .. } => {
                spans.push(Span {
                    time: left.period,
                    note: Some(message!("clock-stones-left", count = left.count)),
                });
                Some(message!(
                    "clock-canadian",
                    stones = stones,
                    time = duration(period)
                ))
            }
        };
        if left.main > 0 || spans.is_empty() {
            spans.insert(
                0,
                Span {
                    time: left.main,
                    note: beside_main_time,
                },
            );
        }
        spans
    }

    /// The periods of byo-yomi after the one that is running or next.
    fn later_periods(self, left: Time) -> u64 {
        match self {
            Self::Byoyomi { .. } => left.count.saturating_sub(1).into(),
            _ => 0,
        }
    }
}

fn time(seconds: u32, least: u32) -> Result<u64, Refusal> {
    if seconds < least || seconds > MOST_DAYS * 24 * 3600 {
        return Err(Code::Invalid.because(message!("clock-time-out-of-range", days = MOST_DAYS)));
    }
    Ok(1000 * u64::from(seconds))
}

fn count(count: u32) -> Result<u32, Refusal> {
    if !(1..=MOST_PERIODS).contains(&count) {
        return Err(
            Code::Invalid.because(message!("clock-count-out-of-range", most = MOST_PERIODS))
        );
    }
    Ok(count)
}

fn duration(milliseconds: u64) -> Message {
    let seconds = milliseconds / 1000;
    if seconds > 0 && seconds.is_multiple_of(24 * 3600) {
        message!("duration-days", days = seconds / (24 * 3600))
    } else if seconds > 3600 && seconds.is_multiple_of(3600) {
        message!("duration-hours", hours = seconds / 3600)
    } else if seconds > 0 && seconds.is_multiple_of(60) {
        message!("duration-minutes", minutes = seconds / 60)
    } else {
        message!("duration-seconds", seconds = seconds)
    }
}
