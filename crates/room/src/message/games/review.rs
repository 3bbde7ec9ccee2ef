//! A review of Minesweeper in words, for a room and for the command line.

use std::collections::BTreeSet;

use boardroom_games::mines::review::{Choice, Guess, Review, Share};

use crate::message;
use crate::message::Message;

/// What there is to say of the whole game.
pub fn summary(review: &Review) -> Vec<Message> {
    let is_needless = |guess: &&Guess| matches!(guess.choice, Choice::SafeCells(_));
    let count = review.guesses.len();
    let needless = review.guesses.iter().filter(is_needless).count();
    let mut sentences = vec![match needless {
        _ if count == 0 => message!("sweep-no-guesses"),
        0 => message!("sweep-guesses-forced", count = count),
        _ if needless == count => message!("sweep-guesses-needless", count = count),
        _ => message!("sweep-guesses-mixed", count = count, needless = needless),
    }];
    // A click on a certain mine has no chance to speak of.
    if count > 0 && review.survival > 0 {
        sentences.push(message!(
            "sweep-survival",
            count = count,
            percent = review.survival
        ));
    }
    if let Some(click) = review.judged_until {
        sentences.push(message!("sweep-judged-until", click = click));
    }
    if review.wasted.clicks > 0 {
        sentences.push(message!(
            "sweep-wasted",
            count = review.wasted.clicks,
            time = seconds(review.wasted.time)
        ));
    }
    if review.unused_flags > 0 {
        sentences.push(message!("sweep-unused-flags", count = review.unused_flags));
    }
    sentences
}

/// Each kind of click that the game has: an id, its name and its share.
pub fn shares(review: &Review) -> Vec<(&'static str, Message, Share)> {
    let mut shares = vec![
        (
            "safe_clicks",
            message!("sweep-share-safe-clicks"),
            review.safe_clicks,
        ),
        (
            "safe_chords",
            message!("sweep-share-safe-chords"),
            review.safe_chords,
        ),
        ("guesses", message!("sweep-share-guesses"), review.guessing),
        ("flags", message!("sweep-share-flags"), review.flagging),
        ("wasted", message!("sweep-share-wasted"), review.wasted),
        (
            "unjudged",
            message!("sweep-share-unjudged"),
            review.unjudged,
        ),
    ];
    shares.retain(|(_, _, share)| share.clicks > 0);
    shares
}

/// Each click that is worth a word, in the order of play: its place, and the words.
pub fn items(review: &Review) -> Vec<(usize, Message)> {
    let guesses = review.guesses.iter().map(|guess| guess.click);
    let clicks: BTreeSet<usize> = guesses
        .chain(review.pauses.iter().map(|pause| pause.click))
        .collect();
    clicks
        .into_iter()
        .filter_map(|click| Some((click, item_at(review, click)?)))
        .collect()
}

pub fn item_at(review: &Review, click: usize) -> Option<Message> {
    let pause = review.pauses.iter().find(|pause| pause.click == click);
    let pause = pause.map(|pause| message!("sweep-pause", time = seconds(pause.time)));
    let Some(guess) = review.guess_at(click) else {
        return pause;
    };
    Some(match pause {
        Some(pause) => message!(
            "sweep-guess-after-pause",
            pause = pause,
            guess = of_guess(guess)
        ),
        None => of_guess(guess),
    })
}

fn of_guess(guess: &Guess) -> Message {
    let chance = super::hint::chance(guess.percent);
    let risk = match (guess.is_chord, guess.is_fatal) {
        (true, true) if guess.percent == 100 => message!("sweep-risk-chord-certain"),
        (true, true) => message!("sweep-risk-chord-fatal", chance = chance),
        (true, false) => message!("sweep-risk-chord-survived", chance = chance),
        (false, true) if guess.percent == 100 => message!("sweep-risk-certain"),
        (false, true) => message!("sweep-risk-fatal", chance = chance),
        (false, false) => message!("sweep-risk-survived", chance = chance),
    };
    match guess.choice {
        Choice::SafeCells(count) => message!("sweep-guess-needless", risk = risk, count = count),
        Choice::Safer(_, percent) => message!("sweep-guess-safer", risk = risk, percent = percent),
        Choice::NoBetter => message!("sweep-guess-forced", risk = risk),
    }
}

/// To a hundredth, rounded down as the timer is.
pub fn seconds(milliseconds: u64) -> Message {
    message!(
        "duration-seconds",
        seconds = format!("{}.{:02}", milliseconds / 1000, milliseconds % 1000 / 10)
    )
}
