//! What `serve` prints when it is ready.

use std::io::{self, IsTerminal};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::http::Addresses;

pub(super) fn text(addresses: &Addresses, lan: bool, database: &str) -> String {
    let row = |label: &str, value: &str| format!("  {label:<18}{value}\n");
    let mut text = format!("Boardroom is ready.\n\n{}", row("On this computer", &addresses.own));
    for (index, link) in addresses.network.iter().enumerate() {
        text += &row(if index == 0 { "On your network" } else { "or" }, link);
    }
    if let Some(link) = &addresses.public {
        text += &row("For everyone", link);
    }
    text += &row("Data", database);
    text += &match addresses.shared() {
        Some(link) => format!("\n{}\n", qr_code(link)),
        None if lan => {
            "\nThis computer is on no network, so nobody else can join. Connect it and start again.\n".into()
        }
        None => "\nOnly this computer can open the link. To let others join, start with --lan.\n".into(),
    };
    text + "Press Ctrl-C to stop. Every move is saved as it is made.\n"
}

fn qr_code(link: &str) -> String {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return String::new() };
    // The blocks draw the light modules, which is right on a dark terminal; the colours make any terminal dark.
    let blocks = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let has_color = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (start, end) = if has_color { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    blocks.lines().map(|line| format!("  {start}{line}{end}\n")).collect()
}
