//! The records in a zip, as one collection. The limits on a file hold for all of them together.

use super::archive::Archive;
use super::limits::{Limit, MAX_BYTES, MAX_GAMES, MAX_WARNINGS};
use super::othello::wthor;
use super::problem::Problem;
use super::reading::Spent;
use super::{Collection, ReadError, ReadOptions, Record, Warning, format, unreadable};
use crate::phrase::phrase;

pub(super) fn read(bytes: &[u8], options: ReadOptions<'_>) -> Result<Collection, ReadError> {
    let archive = Archive::open(bytes)?;
    if archive.entries() > MAX_GAMES {
        return Err(ReadError::of_file(Limit::Games.refusal()));
    }
    let files = archive.files();
    let mut reader = Reader {
        archive,
        bytes_left: MAX_BYTES,
        spent: Spent::default(),
        found: Found::default(),
    };
    let players = reader.wthor_list(&files, "jou")?;
    let tournaments = reader.wthor_list(&files, "trn")?;
    for (path, index) in files.iter().filter(|(path, _)| !is_passed_over(path)) {
        let read = reader.unpack(*index).and_then(|bytes| {
            if wthor::is_wthor(&bytes) {
                wthor::read(
                    &bytes,
                    players.as_deref(),
                    tournaments.as_deref(),
                    &mut reader.spent,
                )
            } else {
                format::read(
                    &bytes,
                    ReadOptions {
                        name: path,
                        ..options
                    },
                    &mut reader.spent,
                )
            }
        });
        match read {
            Ok(collection) => reader.found.add(path, collection),
            Err(error) if error.is_past_limit() => return Err(error),
            Err(error) => reader.found.failures.push(error.0.in_file(path)),
        }
    }
    reader.found.into_collection()
}

/// What comes with records and is none: pictures, documents, and WTHOR's lists of names.
fn is_passed_over(path: &str) -> bool {
    const EXTENSIONS: [&str; 16] = [
        "png", "jpg", "jpeg", "gif", "svg", "pdf", "doc", "docx", "md", "csv", "xls", "xlsx",
        "ini", "db", "jou", "trn",
    ];
    let name = path.rsplit('/').next().unwrap_or(path).to_ascii_lowercase();
    EXTENSIONS.contains(&unreadable::extension(path).as_str()) || name.starts_with("readme")
}

struct Reader<'a> {
    archive: Archive<'a>,
    bytes_left: usize,
    spent: Spent,
    found: Found,
}

impl Reader<'_> {
    fn unpack(&mut self, index: usize) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        let unpacked = self.archive.unpack(index, self.bytes_left, &mut bytes);
        // A damaged file has cost as much as a whole one.
        let Some(left) = self.bytes_left.checked_sub(bytes.len()) else {
            return Err(ReadError::of_file(phrase!(
                "file-too-many-unpacked",
                "the zip unpacks to more than {most} MiB, which is the limit; unpack it, and open \
                 its files",
                most = MAX_BYTES >> 20,
            )));
        };
        self.bytes_left = left;
        unpacked.map(|()| bytes)
    }

    fn wthor_list(
        &mut self,
        files: &[(String, usize)],
        extension: &str,
    ) -> Result<Option<Vec<u8>>, ReadError> {
        let list = files
            .iter()
            .find(|(path, _)| unreadable::extension(path) == extension);
        list.map(|&(_, index)| self.unpack(index)).transpose()
    }
}

#[derive(Default)]
struct Found {
    records: Vec<Record>,
    /// Each file that has games, after the index of its first.
    paths: Vec<(usize, String)>,
    warnings: Vec<Warning>,
    /// Why each of the other files has none.
    failures: Vec<Problem>,
}

impl Found {
    fn add(&mut self, path: &str, collection: Collection) {
        let first = self.records.len();
        for warning in collection.warnings() {
            // One about the whole file is shown with its first game.
            let mut problem = warning.0.clone().in_file(path);
            problem.game = Some(first + warning.game().unwrap_or(0));
            self.warnings.push(Warning(problem));
        }
        self.paths.push((first, path.to_owned()));
        self.records.extend(collection.into_records());
    }

    fn into_collection(mut self) -> Result<Collection, ReadError> {
        if self.records.is_empty() {
            let cause = match self.failures.first() {
                Some(failure) => phrase!(
                    "file-zip-nothing-readable",
                    "the zip holds no game record that can be read; {cause}",
                    cause = failure.cause.clone(),
                ),
                None => phrase!("file-zip-no-records", "the zip holds no game records"),
            };
            return Err(ReadError::of_file(cause));
        }
        let unlisted = self.failures.len().saturating_sub(MAX_WARNINGS);
        for failure in self.failures.into_iter().take(MAX_WARNINGS) {
            let cause = phrase!(
                "file-zip-left-out",
                "a file of the zip was left out; {cause}",
                cause = failure.cause,
            );
            self.warnings.push(Warning(Problem::of_file(cause)));
        }
        if unlisted > 0 {
            let cause = phrase!(
                "file-zip-more-left-out",
                "further files of the zip that were left out: {count}",
                count = unlisted,
            );
            self.warnings.push(Warning(Problem::of_file(cause)));
        }
        Ok(Collection::of_zip(self.records, self.warnings, self.paths))
    }
}
