//! Finding KataGo and its networks.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::sys::process;

/// Where Homebrew and Debian put programs, for a server that was not started from a shell.
const USUAL_FOLDERS: [&str; 4] = [
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/home/linuxbrew/.linuxbrew/bin",
    "/usr/games",
];

/// The network that KataGo itself takes when it is told of none.
const DEFAULT_NETWORK: &str = "default_model.bin.gz";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Installation {
    pub program: PathBuf,
    pub network: PathBuf,
    /// The one that imitates people.
    pub human_network: Option<PathBuf>,
}

/// What the operator has named. The rest is looked for.
pub(crate) struct Named<'a> {
    pub program: Option<&'a Path>,
    pub network: Option<&'a Path>,
    pub human_network: Option<&'a Path>,
}

impl Installation {
    /// It is an error only if something was named, and there is still no KataGo that can run.
    pub(crate) fn find(named: &Named) -> Result<Option<Self>> {
        for (flag, file) in [
            ("--katago-model", named.network),
            ("--katago-human-model", named.human_network),
        ] {
            if let Some(file) = file
                && !file.is_file()
            {
                bail!("{flag}: there is no file {}", file.display());
            }
        }
        let is_asked_for =
            named.program.is_some() || named.network.is_some() || named.human_network.is_some();
        let Some(program) = find_program(named.program)? else {
            if is_asked_for {
                bail!("KataGo itself was not found. Name it with --katago PATH");
            }
            return Ok(None);
        };

        let folders = network_folders(&program, env::home_dir().as_deref());
        let (human, plain): (Vec<_>, Vec<_>) = networks_in(&folders)
            .into_iter()
            .partition(|file| is_human(file));
        let Some(network) = named.network.or(plain.first().map(PathBuf::as_path)) else {
            let problem = format!(
                "no network was found for {}. Get one from katagotraining.org, and name it with \
                 --katago-model FILE",
                program.display()
            );
            if is_asked_for {
                bail!(problem);
            }
            tracing::warn!("{problem}");
            return Ok(None);
        };
        let human_network = named.human_network.or(human.first().map(PathBuf::as_path));
        Ok(Some(Self {
            program,
            network: network.to_owned(),
            human_network: human_network.map(Path::to_owned),
        }))
    }
}

fn find_program(named: Option<&Path>) -> Result<Option<PathBuf>> {
    let Some(named) = named else {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain(USUAL_FOLDERS.map(PathBuf::from));
        return Ok(process::find_in(folders, "katago"));
    };
    if named.is_file() {
        return Ok(Some(std::path::absolute(named)?));
    }
    // It may be the folder that KataGo was unpacked into, or a name on the path.
    let in_folder = process::find_in(std::path::absolute(named).into_iter(), "katago");
    match in_folder.or_else(|| process::find_on_path(named.to_str()?)) {
        Some(program) => Ok(Some(program)),
        None => bail!("--katago: there is no program {}", named.display()),
    }
}

fn network_folders(program: &Path, home: Option<&Path>) -> Vec<PathBuf> {
    // Homebrew links the program into a folder that all its packages share.
    let program = fs::canonicalize(program).unwrap_or_else(|_| program.to_owned());
    let mut folders = Vec::new();
    folders.extend(program.parent().map(Path::to_owned));
    if let Some(prefix) = program.parent().and_then(Path::parent) {
        let homebrew = prefix.join("share/katago");
        let conda = prefix.join("var/katago/weights");
        folders.extend([homebrew, conda]);
    }
    if let Some(home) = home {
        folders.extend([home.join(".katago"), home.join(".katrain")]);
    }
    folders
}

/// KataGo's own default comes first, and then the smallest, since that answers soonest.
fn networks_in(folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_network = name.ends_with(".bin.gz") || name.ends_with(".txt.gz");
        if is_network && let Ok(file) = fs::metadata(entry.path()) {
            found.push((name != DEFAULT_NETWORK, file.len(), entry.path()));
        }
    }
    found.sort();
    found.into_iter().map(|(_, _, file)| file).collect()
}

/// It is published as `b18c384nbt-humanv0.bin.gz`.
fn is_human(network: &Path) -> bool {
    let name = network.file_name().unwrap_or_default();
    name.to_string_lossy().contains("human")
}
