//! What `serve` prints when it is ready, and when its links change.

use std::io::{self, IsTerminal};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::cli::running::Whereabouts;
use crate::engines::Engines;
use crate::http::{OwnerKey, Reach};

const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const RESET: &str = "\x1b[0m";

/// `lan` is whether `--lan` was given.
pub(super) fn text(
    reach: &Reach,
    owner_key: &OwnerKey,
    lan: bool,
    database: &str,
    engines: &Engines,
) -> String {
    let addresses = &reach.addresses;
    let mut text = "Boardroom is ready.\n\n".to_owned();
    text += &row("On this computer", &addresses.own);
    text += &network_rows(reach);
    if let Some(link) = &addresses.public {
        text += &row("For everyone", link);
    }
    text += &row("Data", database);
    if let Some(katago) = engines.katago() {
        let network = &katago.installation().network;
        text += &row("KataGo's network", &network.to_string_lossy());
    }
    if let Some(games) = engines.database() {
        text += &row("WTHOR's games", &games.game_count().to_string());
    }
    // Anything else may be a log.
    if io::stdout().is_terminal() {
        let address = addresses.public.as_ref().unwrap_or(&addresses.own);
        text += &owners_link(&owner_key.link(address));
    }
    text += "\n";
    if reach.tunnel.is_some() {
        text += "The link for the internet follows in a moment.";
    } else if let Some(link) = reach.shared() {
        text += &qr_code(&link);
    } else if lan {
        text += "This computer is on no network, so nobody else can join. \
                 Connect it and start again.";
    } else {
        text += "Only this computer can open the link. To let others join, press Invite in a \
                 room,\nor start with `boardroom serve --lan` or `boardroom serve --share`.";
    }
    text + "\nPress Ctrl-C to stop. Every move is saved as it is made.\n"
}

pub(super) fn already_running(server: &Whereabouts, owner_link: &str) -> String {
    let mut text = "Boardroom is already running.\n\n".to_owned();
    text += &row("On this computer", &server.own);
    if let Some(link) = &server.shared {
        text += &row("For others", link);
    }
    text + &owners_link(owner_link)
}

pub(super) fn network_change(reach: &Reach) -> String {
    if reach.is_network_on == Some(true) {
        format!("\nYour network is let in.\n{}", network_rows(reach))
    } else {
        "\nYour network is no longer let in.\n".to_owned()
    }
}

pub(super) fn tunnel_open(link: &str) -> String {
    format!("\n{}\n{}", row("On the internet", link), qr_code(link))
}

fn owners_link(link: &str) -> String {
    format!("\nYour link as its owner, to keep to yourself:\n  {link}\n")
}

fn network_rows(reach: &Reach) -> String {
    let mut text = String::new();
    for (index, link) in reach.addresses.network.iter().enumerate() {
        text += &row(if index == 0 { "On your network" } else { "or" }, link);
    }
    text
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
