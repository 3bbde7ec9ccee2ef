//! Other programs: finding one, and making sure that it does not outlive this one.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
#[cfg(unix)]
use std::process::Stdio;

use tokio::process::{Child, Command};

/// The first program of this name in these folders. Relative folders are skipped, so that what is
/// run does not depend on where the server was started.
pub(crate) fn find_in(folders: impl Iterator<Item = PathBuf>, name: &str) -> Option<PathBuf> {
    folders
        .map(|folder| folder.join(format!("{name}{EXE_SUFFIX}")))
        .find(|program| program.is_absolute() && is_executable(program))
}

pub(crate) fn find_on_path(name: &str) -> Option<PathBuf> {
    find_in(std::env::split_paths(&std::env::var_os("PATH")?), name)
}

/// Splits a command into words as a shell would, but expands nothing, and leaves the backslashes of
/// a Windows path. Nothing, if a quote is not closed.
pub(crate) fn split_command(line: &str) -> Option<Vec<String>> {
    // No command can hold this character, so it stands for those backslashes during the split.
    const KEPT: &str = "\0";
    // A shell has no need to escape how a file's name starts.
    let starts_name = |rest: &str| {
        rest.chars()
            .next()
            .is_none_or(|next| next.is_alphanumeric() || "._-".contains(next))
    };
    let mut masked = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once('\\') {
        masked += before;
        rest = after;
        let starts_word = masked.is_empty() || masked.ends_with([' ', '"']);
        match after.strip_prefix('\\') {
            // As in \\server\share.
            Some(name) if starts_word && starts_name(name) => {
                masked += &KEPT.repeat(2);
                rest = name;
            }
            Some(after_pair) => {
                masked += "\\\\";
                rest = after_pair;
            }
            None if starts_name(after) => masked += KEPT,
            None => masked += "\\",
        }
    }
    let words = shlex::split(&(masked + rest))?;
    Some(words.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

fn is_executable(program: &Path) -> bool {
    let Ok(file) = program.metadata() else {
        return false;
    };
    #[cfg(unix)]
    if std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 == 0 {
        return false;
    }
    file.is_file()
}

/// Puts a program in a new process group, whose leader kills the whole group when its own input
/// closes. That happens when the watchdog is dropped, and also when this program dies, however it
/// dies.
#[cfg(unix)]
pub(crate) fn start_watchdog(program: &mut Command) -> Option<Child> {
    let mut watchdog = Command::new("/bin/sh");
    watchdog
        .args(["-c", "trap '' HUP INT TERM; read -r _; kill -s KILL -- -$$"])
        .process_group(0);
    watchdog
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let watchdog = watchdog.spawn().ok()?;
    let group = i32::try_from(watchdog.id()?).ok()?;
    program.process_group(group);
    Some(watchdog)
}

#[cfg(not(unix))]
pub(crate) fn start_watchdog(_: &mut Command) -> Option<Child> {
    None
}
