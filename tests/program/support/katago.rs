//! The real KataGo, which `scripts/install-katago` gets.

use std::env;

const MISSING: &str = "this test needs KataGo: see scripts/install-katago";

pub(crate) fn katago_program() -> String {
    env::var("BOARDROOM_TEST_KATAGO").expect(MISSING)
}

/// A small network.
pub(crate) fn katago_network() -> String {
    env::var("BOARDROOM_TEST_KATAGO_MODEL").expect(MISSING)
}
