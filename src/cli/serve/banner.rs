//! What `serve` prints when it is ready.

use std::io::{self, IsTerminal};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::http::Addresses;

const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const RESET: &str = "\x1b[0m";

/// `lan` is whether `--lan` was given.
pub(super) fn text(addresses: &Addresses, lan: bool, database: &str) -> String {
    let mut text = "Boardroom is ready.\n\n".to_owned();
    text += &row("On this computer", &addresses.own);
    for (index, link) in addresses.network.iter().enumerate() {
        text += &row(if index == 0 { "On your network" } else { "or" }, link);
    }
    if let Some(link) = &addresses.public {
        text += &row("For everyone", link);
    }
    text += &row("Data", database);
    text += "\n";
    if let Some(link) = addresses.shared() {
        text += &qr_code(link);
    } else if lan {
        text += "This computer is on no network, so nobody else can join. \
                 Connect it and start again.";
    } else {
        text += "Only this computer can open the link. To let others join, start with --lan.";
    }
    text + "\nPress Ctrl-C to stop. Every move is saved as it is made.\n"
}

fn row(label: &str, value: &str) -> String {
    format!("  {label:<18}{value}\n")
}

/// A link that is too long for a code gets none.
fn qr_code(link: &str) -> String {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else {
        return String::new();
    };
    // The blocks draw the light modules, which is right on a dark terminal. The colours make any
    // terminal dark.
    let blocks = code
        .render::<Dense1x2>()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    let has_color = io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut text = String::new();
    for line in blocks.lines() {
        if has_color {
            text += &format!("  {WHITE_ON_BLACK}{line}{RESET}\n");
        } else {
            text += &format!("  {line}\n");
        }
    }
    text
}
