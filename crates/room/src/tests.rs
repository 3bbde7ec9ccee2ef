//! Rooms, driven through a hub as the server drives them.

mod clocks;
mod conformance;
mod contest;
mod engines;
mod free_board;
mod glances;
mod go;
mod gomoku;
mod hosting;
mod languages;
mod mines;
mod numbering;
mod people;
mod playthroughs;
mod records;
mod scratch;
mod settings;
mod stale_commands;
mod stored_format;
mod study;
mod support;
mod terms;
mod turns;
mod undo;
mod unreliable_clients;
