//! The command line of the programs that make the engine's files: a folder, and perhaps a
//! percentage of the usual work.

use std::path::PathBuf;
use std::{env, fs};

pub(crate) struct Output {
    folder: PathBuf,
    percent: usize,
}

impl Output {
    /// If the arguments are wrong, it says so and gives nothing.
    pub(crate) fn from_arguments(program: &str) -> Option<Self> {
        let mut arguments = env::args().skip(1);
        let folder = arguments.next().map(PathBuf::from);
        let percent = arguments.next().map_or(Ok(100), |text| text.parse());
        let (Some(folder), Ok(percent @ 1..=10_000)) = (folder, percent) else {
            eprintln!("usage: {program} FOLDER [PERCENT]");
            return None;
        };
        if !folder.is_dir() {
            eprintln!("error: {} is not a folder", folder.display());
            return None;
        }
        Some(Self { folder, percent })
    }

    pub(crate) const fn scaled(&self, usual: usize) -> usize {
        usual * self.percent / 100
    }

    /// Returns whether it could, and says why not.
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> bool {
        // Renaming a finished file leaves no half-written one if the run is killed.
        let draft = self.folder.join(format!("{name}.new"));
        let path = self.folder.join(name);
        let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &path));
        if let Err(error) = &written {
            eprintln!("error: cannot write {}: {error}", path.display());
        }
        written.is_ok()
    }
}
