//! Progress bars. They go to standard error, and only if that is a terminal.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// `things` names what is counted, in the plural.
pub(super) fn bar(length: u64, things: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {human_pos} of {human_len} {msg}, {eta} left");
    let bar = ProgressBar::new(length)
        .with_message(things)
        .with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is sound"))
}

/// For work that prints as it goes. On a terminal, the output shows the progress itself.
pub(super) fn beside_output(length: u64, things: &'static str) -> ProgressBar {
    if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        bar(length, things)
    }
}
