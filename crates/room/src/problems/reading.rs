//! Reading files, and the zips that hold them, as one set of problems.

use std::collections::HashMap;

use boardroom_games::record::archive::{Archive, is_zip};
use boardroom_games::record::{self, Record};
use boardroom_games::{Cell, Color, Grid};

use super::{Problem, doubts, extract};
use crate::message;
use crate::message::{Code, Message, Refusal};

/// The largest printed collections have about 3,000.
pub(super) const MOST_PROBLEMS: usize = 10_000;

/// With those inside zips, and their folders.
pub const MOST_FILES: usize = 20_000;

/// Of all the files together, unpacked.
const MOST_BYTES: usize = 32 << 20;

/// Over all the files. A problem has a few dozen.
const MOST_NODES: usize = 500_000;

/// A few bytes can fill a board, so their number does not bound how many stones are set up.
const MOST_STONES: usize = 2_000_000;

const EXTENSIONS: [&str; 7] = ["sgf", "gib", "ngf", "ugf", "ugi", "obf", "ggf"];
const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "gz", "tgz", "tar", "bz2", "xz"];

/// The problems of the files that have been read so far.
#[derive(Default)]
pub struct Reading {
    pub found: Vec<Found>,
    /// About whole files, and what in them was no problem. Each names its file.
    pub warnings: Vec<Message>,
    /// The files that could not be read at all, and why. Each names its file.
    pub failures: Vec<Message>,
    files: usize,
    bytes: usize,
    nodes: usize,
    stones: usize,
    /// The first place in `found` of each position.
    positions: HashMap<(Grid<Cell>, Color), usize>,
}

pub struct Found {
    /// Within a zip, the zip's name and the path in it, with a slash between them.
    pub file: String,
    /// Its place in that file from 1, if the file has several.
    pub number_in_file: Option<usize>,
    pub problem: Problem,
}

impl Reading {
    /// Only a limit makes this fail, after which nothing more should be read.
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Refusal> {
        if !is_zip(bytes) {
            self.count_files(1)?;
            self.count_bytes(bytes.len())?;
            return self.add_records(name, bytes);
        }
        let mut archive = match Archive::open(bytes) {
            Ok(archive) => archive,
            Err(error) => {
                self.failures.push(about_file(name, unreadable(&error)));
                return Ok(());
            }
        };
        self.count_files(archive.entries())?;
        for (path, index) in archive.files() {
            let name = format!("{name}/{path}");
            if has_extension(&name, &ARCHIVES) {
                self.warn(&name, message!("doubt-inner-archive"));
            }
            if !is_problem_file(&name) {
                continue;
            }
            let mut bytes = Vec::new();
            let unpacked = archive.unpack(index, MOST_BYTES - self.bytes, &mut bytes);
            self.count_bytes(bytes.len())?;
            match unpacked {
                Err(error) => self.failures.push(about_file(&name, unreadable(&error))),
                Ok(()) if is_zip(&bytes) => self.warn(&name, message!("doubt-inner-archive")),
                Ok(()) => self.add_records(&name, &bytes)?,
            }
        }
        Ok(())
    }

    /// Refuses a reading that found nothing, with the first reason.
    pub fn check_has_problems(&self) -> Result<(), Refusal> {
        if !self.found.is_empty() {
            return Ok(());
        }
        let message = match self.failures.first().or(self.warnings.last()) {
            Some(cause) => message!("no-problems-because", cause = cause.clone()),
            None => message!("no-problems"),
        };
        Err(Code::Invalid.because(message))
    }

    /// The problems, and all that is to be said of their files.
    pub(crate) fn into_parts(self) -> (Vec<Problem>, Vec<Message>) {
        let mut warnings = self.failures;
        warnings.extend(self.warnings);
        if warnings.len() > super::WARNINGS_KEPT {
            let more = warnings.split_off(super::WARNINGS_KEPT - 1);
            warnings.push(message!("doubt-more-warnings", count = more.len()));
        }
        let problems = self.found.into_iter().map(|found| found.problem);
        (problems.collect(), warnings)
    }

    fn add_records(&mut self, name: &str, bytes: &[u8]) -> Result<(), Refusal> {
        let collection = match record::read(bytes) {
            Ok(collection) => collection,
            // Such a file takes long to refuse, so a zip may not hold many.
            Err(error) if error.is_past_limit() => {
                return Err(too_large(about_file(name, unreadable(&error))));
            }
            Err(error) => {
                self.failures.push(about_file(name, unreadable(&error)));
                return Ok(());
            }
        };
        for warning in collection.warnings() {
            // Its advice is to name an encoding, which a set of many files does not take.
            if warning.is_about_encoding() {
                self.warn(name, message!("doubt-encoding"));
            } else {
                self.warn(name, Message::from(warning));
            }
        }
        let mut starts = Vec::new();
        for record in collection.records() {
            self.count_record(record)?;
            let space = MOST_PROBLEMS - self.found.len() - starts.len();
            let of_record = extract::starts(record, space + 1);
            if of_record.len() > space {
                return Err(too_many_problems());
            }
            starts.extend(of_record.into_iter().map(|start| (record, start)));
        }
        let has_several = starts.len() > 1;
        for (number, (record, start)) in (1..).zip(starts) {
            let number_in_file = has_several.then_some(number);
            let own_name = match number_in_file {
                Some(number) => format!("{} {number}", stem(name)),
                None => stem(name).to_owned(),
            };
            match extract::problem(record, &start, &own_name) {
                Ok(problem) => self.add_problem(name, number_in_file, problem, start.board)?,
                Err(cause) if has_several => self.warn(
                    name,
                    message!("doubt-position-left-out", number = number, cause = cause),
                ),
                Err(cause) => self.warn(name, message!("doubt-left-out", cause = cause)),
            }
        }
        Ok(())
    }

    fn add_problem(
        &mut self,
        file: &str,
        number_in_file: Option<usize>,
        mut problem: Problem,
        board: Grid<Cell>,
    ) -> Result<(), Refusal> {
        // Each variation of one position holds all of its stones anew.
        self.count_stones(problem.notes(0).setup().count())?;
        let place = self.found.len();
        let first = *self
            .positions
            .entry((board, problem.to_play))
            .or_insert(place);
        if first != place {
            let other = self.found[first].problem.name.as_str();
            doubts::add(&mut problem, message!("doubt-same-position", other = other));
        }
        self.found.push(Found {
            file: file.to_owned(),
            number_in_file,
            problem,
        });
        Ok(())
    }

    fn warn(&mut self, file: &str, cause: Message) {
        self.warnings.push(about_file(file, cause));
    }

    fn count_files(&mut self, files: usize) -> Result<(), Refusal> {
        self.files += files;
        if self.files > MOST_FILES {
            return Err(too_large(message!("set-too-many-files", most = MOST_FILES)));
        }
        Ok(())
    }

    fn count_bytes(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.bytes += bytes;
        if self.bytes > MOST_BYTES {
            return Err(too_large(message!(
                "set-too-many-bytes",
                most = MOST_BYTES >> 20
            )));
        }
        Ok(())
    }

    fn count_record(&mut self, record: &Record) -> Result<(), Refusal> {
        self.nodes += record.node_count();
        if self.nodes > MOST_NODES {
            return Err(too_large(message!("set-too-many-moves", most = MOST_NODES)));
        }
        let mut stones = 0;
        record.walk(|_, changes| stones += changes.len());
        self.count_stones(stones)
    }

    fn count_stones(&mut self, stones: usize) -> Result<(), Refusal> {
        self.stones += stones;
        if self.stones > MOST_STONES {
            return Err(too_large(message!(
                "set-too-many-stones",
                most = MOST_STONES
            )));
        }
        Ok(())
    }
}

/// Whether a file in a zip or a folder is read. A licence or a picture is passed over without a word.
pub fn is_problem_file(name: &str) -> bool {
    has_extension(name, &EXTENSIONS)
}

fn has_extension(name: &str, known: &[&str]) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    known.iter().any(|one| one.eq_ignore_ascii_case(extension))
}

pub(super) fn too_many_problems() -> Refusal {
    too_large(message!("set-too-many-problems", most = MOST_PROBLEMS))
}

fn too_large(reason: Message) -> Refusal {
    Code::TooLarge.because(reason)
}

fn unreadable(error: &record::ReadError) -> Message {
    message!("doubt-unreadable", cause = Message::from(error))
}

fn about_file(file: &str, cause: Message) -> Message {
    message!("doubt-in-file", file = file, cause = cause)
}

/// A file's name without its folders and its extension.
fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
