fn main() {
    // With no such line, cargo would run this again after a change to any file.
    println!("cargo::rerun-if-changed=build.rs");

    // With debug assertions, rust-embed reads the page from disk, and no edit needs a rebuild.
    // Without them it embeds the files, which cargo tracks one by one and so would miss a new one.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=web");
    }
}
