import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const CHECK = fileURLToPath(new URL("../../scripts/check-layers", import.meta.url));

/** A small repository that keeps every rule. */
const GOOD = {
  "src/main.rs": "mod cli; use cli::Cli; fn main() { http::run() }",
  "src/sys.rs": "",
  "src/store.rs": "use crate::sys::now;",
  "src/http.rs": "mod api; mod app; use app::App; use crate::{store::Store, sys};",
  "src/http/api.rs": "use super::App;",
  "src/http/app.rs": "pub(in crate::http) struct App;",
  "src/tui.rs": "",
  "src/console.rs": "",
  "src/cli.rs": "use crate::{console, tui};",
  "crates/room/src/lib.rs": "pub use room::Room; #[cfg(test)] mod tests;",
  "crates/room/src/tests.rs": 'use crate::Room; const KOMI: &str = "KM";',
  "crates/room/src/tree.rs": "use boardroom_games::Point;",
  "crates/room/src/rules.rs": "pub use go::Komi; pub struct Turn;",
  "crates/room/src/rules/go.rs": "use boardroom_games::go;",
  "crates/room/src/rules/sgf.rs": 'const KOMI: &str = "KM";',
  "crates/room/src/contest.rs": "use crate::rules::Turn;",
  "crates/room/src/room.rs": "use crate::rules::go;",
  "web/js/lib/dom.js": "",
  "web/js/net/api.js": 'import { element } from "../lib/dom.js";',
};

/** Runs the check on the good repository with some files added or replaced. */
function check(changes) {
  const repository = mkdtempSync(path.join(tmpdir(), "layers-"));
  try {
    for (const [file, text] of Object.entries({ ...GOOD, ...changes })) {
      mkdirSync(path.dirname(path.join(repository, file)), { recursive: true });
      writeFileSync(path.join(repository, file), text);
    }
    const { status, stderr } = spawnSync(CHECK, [repository], { encoding: "utf8" });
    return { status, lines: stderr.split("\n").filter((line) => line !== "") };
  } finally {
    rmSync(repository, { recursive: true });
  }
}

function assertFaults(changes, lines) {
  assert.deepEqual(check(changes), { status: 1, lines });
}

test("a repository that keeps to its layers passes", () => {
  assert.deepEqual(check({}), { status: 0, lines: [] });
});

test("comments, strings and tests import nothing", () => {
  const store = `
    /// See [crate::http::App].
    /* crate::http */
    const TEXTS: [&str; 2] = ["\\" crate::http::App", r#"" crate::http::App"#];
    #[cfg(all(test, unix))]
    mod helpers;
    #[cfg(test)]
    mod tests { fn f() { crate::http::run(); } }`;
  const dom = '/** @import { Api } from "../net/api.js" */\n// import "../net/api.js";';
  const changes = { "src/store.rs": store, "src/store/helpers.rs": "use crate::cli;", "web/js/lib/dom.js": dom };
  assert.deepEqual(check(changes), { status: 0, lines: [] });
});

test("an import from a lower layer fails, however it is written", () => {
  const store = `use crate::{sys::now, http::{self, App as Server}};
    #[cfg(test)] fn only_in_tests() {}
    fn f<'a>(quote: &'a char) { if *quote == '"' { crate::cli::run::<u8>() } }
    mod inner { use super::super::tui::Screen; }`;
  assertFaults({ "src/store.rs": store, "src/store/sqlite.rs": "use super::super::http::App;" }, [
    "src/store.rs:1: imports crate::http, but http is not above store",
    "src/store.rs:1: imports crate::http::App, but http is not above store",
    "src/store.rs:3: imports crate::cli::run, but cli is not above store",
    "src/store.rs:4: imports crate::tui::Screen, but tui is not above store",
    "src/store/sqlite.rs:1: imports crate::http::App, but http is not above store",
  ]);
  assertFaults({ "crates/room/src/tree.rs": "use super::room::Room;" }, [
    "crates/room/src/tree.rs:1: imports crate::room::Room, but room is not above tree",
  ]);
  assertFaults(
    { "web/js/lib/deep/a.js": 'export {\n  b,\n} from "../../net/api.js";\nimport("../../pages/home.js");' },
    [
      "web/js/lib/deep/a.js: imports ../../net/api.js, but net is not above lib",
      "web/js/lib/deep/a.js: imports ../../pages/home.js, but pages is not above lib",
    ],
  );
});

test("peers do not import each other", () => {
  assertFaults({ "src/tui.rs": "use crate::console::print;", "src/console.rs": "use crate::tui::Screen;" }, [
    "src/console.rs:1: imports crate::tui::Screen, but tui is not above console",
    "src/tui.rs:1: imports crate::console::print, but console is not above tui",
  ]);
});

test("a file or folder in no layer fails", () => {
  assertFaults({ "crates/room/src/util/text.rs": "", "src/util.rs": "", "web/js/room.js": "" }, [
    "crates/room/src/util: it is in no layer",
    "src/util.rs: it is in no layer",
    "web/js/room.js: it is in no layer",
  ]);
});

test("an import through the crate's root fails", () => {
  assertFaults({ "crates/room/src/tree.rs": "use crate::Room;\nuse super::*;" }, [
    "crates/room/src/tree.rs:1: imports crate::Room through the crate's root, which hides its layer",
    "crates/room/src/tree.rs:2: imports crate::* through the crate's root, which hides its layer",
  ]);
});

test("a circle of sibling modules fails, even through a child or a parent's re-export", () => {
  assertFaults({ "src/http/app/state.rs": "use crate::http::api::Route;" }, [
    "a circle of imports:",
    "    src/http/api.rs:1: imports crate::http::App",
    "    src/http/app/state.rs:1: imports crate::http::api::Route",
  ]);
});

test("a circle of the page's files fails", () => {
  const changes = {
    "web/js/lib/a.js": 'import "./b.js";',
    "web/js/lib/b.js": 'import { c } from "./c.js";',
    "web/js/lib/c.js": 'import * as a from "./a.js";',
  };
  assertFaults(changes, [
    "a circle of imports:",
    "    web/js/lib/a.js: imports ./b.js",
    "    web/js/lib/b.js: imports ./c.js",
    "    web/js/lib/c.js: imports ./a.js",
  ]);
});

test("the tree and the contest name no game", () => {
  const changes = {
    "crates/room/src/tree.rs": "use boardroom_games::{Point, othello::Board};",
    "crates/room/src/contest.rs": "use crate::rules::{self, Komi};\nfn f() { rules::go::count() }",
  };
  assertFaults(changes, [
    "crates/room/src/contest.rs:1: names crate::rules::go::Komi, but contest must know no particular game",
    "crates/room/src/contest.rs:2: names crate::rules::go::count, but contest must know no particular game",
    "crates/room/src/tree.rs:1: names boardroom_games::othello::Board, but tree must know no particular game",
  ]);
});

test("SGF's properties are named in one file", () => {
  assertFaults({ "crates/room/src/room.rs": 'fn f() {\n  get("RE");\n  say("RESULT");\n}' }, [
    'crates/room/src/room.rs:2: names the SGF property "RE", which only crates/room/src/rules/sgf.rs may do',
  ]);
});
