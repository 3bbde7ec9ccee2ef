//! The user's scratch line: moves and comments that nobody else sees. The terminal keeps one for
//! each room, in a file, and the server works out the positions.

use std::path::{Path, PathBuf};
use std::{fs, io};

use boardroom_room::wire::{NodeId, ScratchLine, StonesCommand};
use boardroom_room::{Message, message};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Session;
use crate::sys::{files, folders};

const FOLDER: &str = "scratch";

/// The fields are a stored format.
#[derive(Clone, Serialize, Deserialize)]
struct Line {
    /// The number of the room's game, since each has a tree of its own.
    game: Option<usize>,
    start: NodeId,
    commands: Vec<StonesCommand>,
    /// How many of the commands are on the screen. Absent while the user is off the line.
    shown: Option<usize>,
}

#[derive(Default)]
pub(super) struct Scratch {
    line: Option<Line>,
    /// The line before its latest command, until the server has taken that.
    before: Option<Option<Line>>,
    /// It can be had back for as long as this run lasts.
    discarded: Option<Line>,
    /// The id of the last line that was sent.
    id: u64,
    /// The number of the command that shares the line, until that is answered.
    sharing: Option<u64>,
    file: Option<PathBuf>,
}

impl Session {
    /// Takes up the line that an earlier run left in this room, and keeps it there from now on.
    pub(in crate::tui) fn restore_scratch(&mut self, data_folder: Option<&Path>) {
        let name: String = self
            .link
            .id
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect();
        self.scratch.file = data_folder.map(|folder| folder.join(FOLDER).join(name + ".json"));
        let text = self
            .scratch
            .file
            .as_ref()
            .and_then(|file| fs::read(file).ok());
        let line: Option<Line> = text.and_then(|text| serde_json::from_slice(&text).ok());
        self.scratch.line = line.filter(|line| line.game == self.game_number());
        if let Some(shown) = self.scratch.line.as_ref().and_then(|line| line.shown)
            && self.may_try()
        {
            self.look_along_line(shown);
        }
    }

    pub(in crate::tui) fn may_try(&self) -> bool {
        self.stones().is_some_and(|table| table.scratch.allowed)
    }

    pub(in crate::tui) fn has_scratch_line(&self) -> bool {
        self.scratch.line.is_some()
    }

    pub(in crate::tui) fn is_on_scratch_line(&self) -> bool {
        self.shown_commands().is_some()
    }

    /// Adds a command after the position on the screen. Returns what the user must be told.
    pub(super) fn try_alone(&mut self, command: StonesCommand) -> Option<Message> {
        if !self.may_try() {
            return Some(message!("terminal-earlier-position"));
        }
        let kept = self.shown_commands().unwrap_or_default();
        let old = self.scratch.line.as_ref();
        let next = old.and_then(|line| line.commands.get(line.shown?));
        if next == Some(&command) {
            self.step_along_line(1);
            return None;
        }
        let replaces = old.is_some_and(|line| line.commands.len() > kept.len());
        let start = match old {
            Some(line) if line.shown.is_some() => line.start,
            _ => self.stones()?.position.node,
        };
        let mut commands = kept.to_vec();
        match (commands.last_mut(), command) {
            // A comment holds its whole text, so only the latest is needed.
            (
                Some(StonesCommand::Comment { text, .. }),
                StonesCommand::Comment { text: newer, .. },
            ) => {
                *text = newer;
            }
            (_, command) => commands.push(command),
        }
        let length = commands.len();
        let line = Line {
            game: self.game_number(),
            start,
            commands,
            shown: None,
        };
        self.scratch.before = Some(self.scratch.line.replace(line));
        self.look_along_line(length);
        replaces.then(|| message!("terminal-scratch-replaced"))
    }

    /// Steps from move to move. Returns the steps that are left over at the line's start.
    pub(super) fn step_along_line(&mut self, steps: isize) -> isize {
        let Some(Line {
            commands,
            shown: Some(shown),
            ..
        }) = &self.scratch.line
        else {
            return steps;
        };
        // A position is shown with its comments, so each stop is just before a move, or the end.
        let mut stops: Vec<usize> = (0..commands.len())
            .filter(|&index| commands[index].is_edit())
            .collect();
        stops.push(commands.len());
        let here = stops.partition_point(|stop| stop < shown);
        let wanted = here.cast_signed().saturating_add(steps);
        let stop = stops[wanted
            .clamp(0, stops.len().cast_signed() - 1)
            .cast_unsigned()];
        self.look_along_line(stop);
        wanted.min(0)
    }

    /// Returns whether there is a line to go to.
    pub(in crate::tui) fn go_to_scratch_line(&mut self) -> bool {
        if self.scratch.line.is_none() {
            self.scratch.line = self.scratch.discarded.take();
        }
        let Some(line) = &self.scratch.line else {
            return false;
        };
        self.look_along_line(line.commands.len());
        true
    }

    pub(in crate::tui) fn discard_scratch_line(&mut self) {
        self.scratch.discarded = self.scratch.line.take();
        self.scratch.save();
        self.rejoin();
    }

    /// Adds what is on the screen to the room, and takes everyone there. The line is kept until the
    /// room has it.
    pub(in crate::tui) fn show_to_everyone(&mut self) {
        let commands = self.shown_commands().unwrap_or_default().to_vec();
        match &self.scratch.line {
            Some(line) if !commands.is_empty() => {
                let is_whole = commands.len() == line.commands.len();
                let mut command = json!(StonesCommand::ShareLine { commands });
                command["at"] = json!(line.start);
                let number = self.send(command);
                self.scratch.sharing = is_whole.then_some(number);
            }
            _ => {
                let Some(table) = self.stones() else { return };
                self.move_everyone_to(table.position.node);
            }
        }
        self.rejoin();
    }

    pub(super) fn note_answer_for_scratch(&mut self, number: u64, is_applied: bool) {
        if self
            .scratch
            .sharing
            .take_if(|sharing| *sharing == number)
            .is_some()
            && is_applied
        {
            self.scratch.line = None;
            self.scratch.save();
        }
    }

    /// Takes in what the latest view says of the line. Returns why it was cut short, if it was.
    pub(super) fn check_scratch(&mut self) -> Option<String> {
        let answer = self.stones()?.scratch.clone();
        if answer.id != Some(self.scratch.id) {
            return None;
        }
        let before = self.scratch.before.take();
        let refusal = answer.refusal?;
        let shown = self.shown_commands()?.len();
        match before {
            // Only the new command is refused, so what it would have replaced comes back.
            Some(line) if answer.applied + 1 == shown => self.scratch.line = line,
            _ => self.scratch.line.as_mut()?.shown = Some(answer.applied),
        }
        match self.shown_commands() {
            Some(commands) => self.look_along_line(commands.len()),
            None => {
                self.scratch.save();
                self.look_alone_at(self.stones()?.position.node);
            }
        }
        Some(refusal.message)
    }

    /// The commands that the user has made and the view does not show yet.
    pub(super) fn untried_commands(&self) -> &[StonesCommand] {
        let (Some(table), Some(commands)) = (self.stones(), self.shown_commands()) else {
            return &[];
        };
        commands.get(table.scratch.applied..).unwrap_or_default()
    }

    /// What a look at one of the room's own nodes carries. The line is kept for later.
    pub(super) fn leave_scratch_line(&mut self, is_alone: bool) -> Option<ScratchLine> {
        if let Some(line) = &mut self.scratch.line
            && line.shown.take().is_some()
        {
            self.scratch.save();
        }
        (is_alone && self.stones().is_some()).then(|| self.scratch.numbered(Vec::new()))
    }

    pub(super) fn forget_scratch_of_old_game(&mut self) {
        self.scratch.discarded = None;
        if self.scratch.line.take().is_some() {
            self.scratch.save();
        }
    }

    fn shown_commands(&self) -> Option<&[StonesCommand]> {
        let line = self.scratch.line.as_ref()?;
        line.commands.get(..line.shown?)
    }

    fn look_along_line(&mut self, shown: usize) {
        let Some(line) = &mut self.scratch.line else {
            return;
        };
        let shown = shown.min(line.commands.len());
        line.shown = Some(shown);
        let start = line.start;
        let commands = line.commands[..shown].to_vec();
        self.scratch.save();
        self.is_trying = true;
        let scratch = self.scratch.numbered(commands);
        self.send_look(Some(start), None, Some(scratch));
    }
}

impl Scratch {
    fn numbered(&mut self, commands: Vec<StonesCommand>) -> ScratchLine {
        self.id += 1;
        ScratchLine {
            id: self.id,
            commands,
        }
    }

    /// A line that cannot be written still lasts for this run.
    fn save(&self) {
        if let Some(file) = &self.file {
            let _ = write(file, self.line.as_ref());
        }
    }
}

fn write(file: &Path, line: Option<&Line>) -> io::Result<()> {
    let Some(line) = line else {
        return fs::remove_file(file);
    };
    folders::create_private(files::folder_of(file))?;
    files::write_privately(file, &serde_json::to_vec(line)?)
}
