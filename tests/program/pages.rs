//! The files of the page, as a browser gets them.

use crate::support::Server;

#[test]
fn each_kind_of_file_has_its_type() {
    let server = Server::start();
    for (path, content_type) in [
        ("/", "text/html; charset=utf-8"),
        ("/assets/css/base.css", "text/css; charset=utf-8"),
        ("/assets/js/pages/home.js", "text/javascript; charset=utf-8"),
        ("/assets/img/logo.svg", "image/svg+xml"),
    ] {
        let answer = server.get(path);
        assert_eq!(answer.status, 200, "{path}");
        assert_eq!(answer.headers["content-type"], content_type);
    }
}

#[test]
fn only_the_pages_own_files_are_served() {
    let server = Server::start();
    let absolute = concat!(env!("CARGO_MANIFEST_DIR"), "/web/js/pages/home.js")
        .replace('/', "%2F")
        .replace(' ', "%20");
    for path in [
        "tsconfig.json",
        "protocol.d.ts",
        "js",
        "..%2Feslint.config.js",
        "..%5Ceslint.config.js",
        "css%2F..%2Fjs/pages/home.js",
        &absolute,
    ] {
        assert_eq!(server.get(&format!("/assets/{path}")).status, 404, "{path}");
    }
}

#[test]
fn a_page_arrives_with_its_words_and_its_language() {
    let server = Server::start();
    let room = server.new_room(9, 9);
    for (path, words) in [
        ("/", ">Start a board<"),
        (&format!("/r/{room}"), "Click, or <kbd>Enter</kbd>"),
        ("/r/nowhere", r#"href="./../">Start a new board<"#),
    ] {
        let page = server.get(path).text;
        assert!(
            page.contains(r#"<html lang="en">"#) && page.contains(words),
            "{path}: {page}"
        );
    }
}
