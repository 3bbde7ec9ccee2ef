//! One side's clock, as GTP's `time_settings` and `time_left` give it.

use std::time::Duration;

use super::parse_number;

#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub left: Duration,
    /// How many moves that time is for, or 0 for the rest of the game.
    pub moves: u32,
}

impl Clock {
    /// From the arguments of `time_settings`. It is `None` if they mean no limit.
    pub(super) fn from_settings(
        main: &str,
        period: &str,
        stones: &str,
    ) -> Result<Option<Self>, &'static str> {
        let (main, period) = (parse_seconds(main)?, parse_seconds(period)?);
        Ok(Self::at_start(main, period, parse_number(stones)?))
    }

    /// From the last two arguments of `time_left`.
    pub(super) fn from_time_left(seconds: &str, stones: &str) -> Result<Self, &'static str> {
        Ok(Self {
            left: parse_seconds(seconds)?,
            moves: parse_number(stones)?,
        })
    }

    fn at_start(main: Duration, period: Duration, stones: u32) -> Option<Self> {
        // GTP writes "no limit" as a period for no stones.
        if !period.is_zero() && stones == 0 {
            return None;
        }
        if !main.is_zero() {
            return Some(Self {
                left: main,
                moves: 0,
            });
        }
        if period.is_zero() {
            return None;
        }
        Some(Self {
            left: period,
            moves: stones,
        })
    }

    /// Main time is divided into `shares`, which must not be 0.
    pub(super) fn time_for_move(self, shares: u32) -> Duration {
        if self.moves == 0 {
            return self.left / shares;
        }
        // A quarter is kept back, so that a slow answer does not overrun the period.
        self.left / self.moves / 4 * 3
    }

    /// Main time runs down even if the controller sends no `time_left`. A period comes anew.
    pub(super) fn spend(&mut self, time: Duration) {
        if self.moves == 0 {
            self.left = self.left.saturating_sub(time);
        }
    }
}

fn parse_seconds(word: &str) -> Result<Duration, &'static str> {
    Ok(Duration::from_secs(parse_number(word)?))
}
