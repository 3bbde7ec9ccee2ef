//! A club on the screen: what the user can do, the boards, the lessons and the standings, as one list.

use anyhow::Result;
use boardroom_room::wire::club::{Board, Standing};
use boardroom_room::{Catalogue, MemberId, Message, message};
use serde_json::json;
use smol_str::SmolStr;

use super::Club;
use crate::tui::exit::Exit;
use crate::tui::menu::{Item, Menu, Outcome};
use crate::tui::screen::Screen;

#[derive(Clone, PartialEq)]
enum Choice {
    /// By its id for watching.
    Room(SmolStr),
    /// By its id.
    Action(SmolStr),
    /// A line that is only there to be read, with something that tells it from the others.
    Nothing(String),
}

impl Club {
    /// Runs until the user leaves, chooses a room, or is called to one.
    pub(in crate::tui) async fn show(
        &mut self,
        screen: &mut Screen,
        catalogue: &Catalogue,
    ) -> Result<Exit> {
        let mut menu = self.menu(catalogue);
        // An action with a consequence, which has been chosen once.
        let mut unconfirmed = None;
        loop {
            if let Some(Some(room)) = self.take_call() {
                screen.ring_bell()?;
                return Ok(Exit::ToRoom(room));
            }
            let earlier = std::mem::replace(&mut menu, self.menu(catalogue));
            menu.keep_place_of(&earlier);
            screen.set_title(&self.view.about.title)?;
            screen.draw(|frame, _| menu.draw(frame))?;
            let event = tokio::select! {
                event = self.client.next_event() => {
                    self.take_in(event)?;
                    continue;
                }
                event = screen.next_event() => event,
            };
            if !event
                .as_ref()
                .is_some_and(|event| event.is_mouse() || event.is_resize())
            {
                self.notice = None;
            }
            let was_unconfirmed = unconfirmed.take();
            match menu.handle(event) {
                Some(Outcome::Quit | Outcome::Back) => return Ok(Exit::Stopped),
                Some(Outcome::Chosen(Choice::Room(id))) => return Ok(Exit::ToRoom(self.room(&id))),
                Some(Outcome::Chosen(Choice::Action(id))) => {
                    let is_confirmed = was_unconfirmed.as_ref() == Some(&id);
                    unconfirmed = self.perform(id, is_confirmed, catalogue);
                }
                Some(Outcome::Chosen(Choice::Nothing(_))) | None => {}
            }
        }
    }

    /// Returns the action if it must be chosen once more.
    fn perform(
        &mut self,
        id: SmolStr,
        is_confirmed: bool,
        catalogue: &Catalogue,
    ) -> Option<SmolStr> {
        let action = self.view.actions.iter().find(|action| action.id == id)?;
        if let (Some(consequence), false) = (&action.confirm, is_confirmed) {
            let question = message!("terminal-club-confirm", consequence = consequence.as_str());
            self.notice = Some(catalogue.text(&question).into());
            return Some(id);
        }
        self.client.send(action.command());
        None
    }

    fn menu(&self, catalogue: &Catalogue) -> Menu<Choice> {
        let text = |message: Message| String::from(catalogue.text(&message));
        let table = &self.table;
        let bottom = match &self.notice {
            Some(notice) => notice.clone(),
            None if self.is_online => text(message!("terminal-club-keys")),
            None => text(message!("terminal-club-reconnecting")),
        };
        let title = self.view.about.title.as_str();
        let heading = match self.view.you.name.as_deref() {
            Some(name) => message!("terminal-club-title", title = title, name = name),
            None => message!("terminal-club-title-watching", title = title),
        };
        let mut menu = Menu::new(text(heading), bottom);

        // The first line does nothing, so a key that was meant for a game does no harm.
        let mut own = vec![line(&table.me.status, "", Choice::Nothing(String::new()))];
        if let Some(watch_id) = &table.me.call.watch_id {
            let label = text(message!("terminal-club-return"));
            own.push(line(&label, "", Choice::Room(watch_id.clone())));
        }
        for action in self.view.actions.iter() {
            let by = action.command()["by"].clone();
            let challenge = table.me.challenges.iter().find(|it| json!(it.by) == by);
            let detail = challenge.map_or("", |challenge| &challenge.text);
            own.push(line(
                &action.label,
                detail,
                Choice::Action(action.id.clone()),
            ));
        }
        menu.add_section(text(message!("terminal-club-now")), own);

        let mut boards = Vec::new();
        for shown in table.wall.iter() {
            if let Some(board) = table.boards.iter().find(|board| board.id == shown.board) {
                let moves = shown.picture.as_ref().map(|picture| picture.moves);
                boards.push(self.board_line(board, moves, catalogue));
            }
        }
        menu.add_section(text(message!("terminal-club-boards")), boards);

        let lessons = table.club.lessons.iter().rev();
        let lessons = lessons.map(|it| line(&it.title, "", Choice::Room(it.watch_id.clone())));
        menu.add_section(text(message!("terminal-club-lessons")), lessons.collect());

        if let Some(tournament) = &table.club.tournament {
            let standings = table.standings.iter();
            let lines = standings.map(|it| self.standing_line(it, &tournament.columns, catalogue));
            menu.add_section(tournament.title.clone(), lines.collect());
        }
        menu
    }

    fn board_line(&self, board: &Board, moves: Option<u32>, catalogue: &Catalogue) -> Item<Choice> {
        let label = message!(
            "terminal-club-board",
            number = board.number,
            black = self.name_of(board.black),
            white = self.name_of(board.white),
        );
        let detail = match (&board.result, &board.watch_id) {
            (Some(result), _) => Message::verbatim(result),
            (None, Some(_)) => message!("terminal-moves-played", count = moves.unwrap_or(0)),
            (None, None) => message!("terminal-club-real-board"),
        };
        let choice = match &board.watch_id {
            Some(watch_id) => Choice::Room(watch_id.clone()),
            None => Choice::Nothing(board.id.to_string()),
        };
        line(&catalogue.text(&label), &catalogue.text(&detail), choice)
    }

    fn standing_line(
        &self,
        standing: &Standing,
        columns: &[(SmolStr, String)],
        catalogue: &Catalogue,
    ) -> Item<Choice> {
        let fields = json!(standing);
        let mut figures = Vec::new();
        for (field, heading) in columns {
            let value = fields[field.as_str()].as_f64().unwrap_or_default();
            let figure = message!(
                "terminal-club-figure",
                heading = heading.as_str(),
                value = value
            );
            figures.push(catalogue.text(&figure));
        }
        let name = self.name_of(standing.member);
        let label = message!("terminal-club-place", place = standing.place, name = name);
        let choice = Choice::Nothing(standing.member.to_string());
        line(&catalogue.text(&label), &figures.join(" · "), choice)
    }

    fn name_of(&self, id: MemberId) -> &str {
        let mut known = self.table.members.iter().chain(&*self.table.former_members);
        known.find(|it| it.id == id).map_or("", |it| &it.name)
    }
}

fn line(label: &str, detail: &str, value: Choice) -> Item<Choice> {
    Item {
        label: label.to_owned(),
        detail: detail.to_owned(),
        value,
    }
}
