//! The real binary's commands that touch no store. A test that starts a server belongs in
//! `tests/program`, which runs on both stores.

mod console;
mod go_engine;
mod go_review;
mod go_score;
mod manual;
mod mines_commands;
mod othello_console;
mod othello_engine;
mod problems;
mod real_katago;
mod reports;
mod support;
mod usage;
