//! The new games that the menu offers. The first menu has room for twelve lines of them, so kindred
//! games share a line that opens a list.

use boardroom_games::Point;
use boardroom_room::{Catalogue, Engine, Message, message, presets};

use super::{Entry, MenuChoice, MenuOptions};
use crate::client::new_room::{Difficulty, Game, NewRoom, Seat};
use crate::tui::menu::Item;

const OTHELLO_CORNERS: [Point; 4] = [
    Point::new(0, 0),
    Point::new(7, 0),
    Point::new(0, 7),
    Point::new(7, 7),
];

pub(super) struct NewGames<'a> {
    pub catalogue: &'a Catalogue,
    pub options: &'a MenuOptions,
}

impl NewGames<'_> {
    pub(super) fn entries(&self) -> Vec<Item<Entry>> {
        let mut entries = vec![
            self.entry(
                message!("terminal-menu-board"),
                message!("terminal-menu-board-detail"),
                NewRoom::of(Game::BOARD),
            ),
            self.list(
                message!("terminal-menu-presets"),
                message!("terminal-menu-presets-detail"),
                self.presets(),
            ),
            self.entry(
                message!("terminal-menu-go"),
                message!("terminal-menu-go-detail"),
                self.between_people(Game::GO),
            ),
            self.entry(
                message!("terminal-menu-go-computer"),
                message!("terminal-menu-go-engine-detail"),
                NewRoom {
                    width: Some(9),
                    ..against_computer(Game::GO)
                },
            ),
        ];
        if let Some(engine) = &self.options.go_engine {
            entries.push(self.entry(
                message!("terminal-menu-go-engine", engine = engine.name()),
                message!("terminal-menu-go-engine-detail"),
                NewRoom {
                    width: Some(9),
                    engine: Some(engine.id.clone()),
                    ..NewRoom::of(Game::GO)
                },
            ));
        }
        entries.extend([
            self.list(
                message!("terminal-menu-more-go"),
                message!("terminal-menu-more-go-detail"),
                self.kinds_of_go(),
            ),
            self.entry(
                message!("terminal-menu-gomoku"),
                message!("terminal-menu-gomoku-detail"),
                self.between_people(Game::GOMOKU),
            ),
            self.entry(
                message!("terminal-menu-gomoku-computer"),
                message!("terminal-menu-gomoku-detail"),
                against_computer(Game::GOMOKU),
            ),
            self.list(
                message!("terminal-menu-rows"),
                message!("terminal-menu-rows-detail"),
                self.games_of_rows(),
            ),
            self.entry(
                message!("terminal-menu-othello"),
                message!("terminal-menu-othello-detail"),
                self.between_people(Game::OTHELLO),
            ),
            self.entry(
                message!("terminal-menu-othello-computer"),
                message!("terminal-menu-othello-detail"),
                against_computer(Game::OTHELLO),
            ),
            self.entry(
                message!("terminal-menu-othello-holes"),
                message!("terminal-menu-othello-holes-detail"),
                NewRoom {
                    holes: OTHELLO_CORNERS.to_vec(),
                    ..self.between_people(Game::OTHELLO)
                },
            ),
            self.list(
                message!("terminal-menu-mines"),
                message!("terminal-menu-mines-detail"),
                self.minefields(),
            ),
        ]);
        entries
    }

    fn presets(&self) -> Vec<Item<MenuChoice>> {
        let mut items = Vec::new();
        for preset in presets(self.catalogue) {
            let size = message!(
                "terminal-menu-preset-size",
                width = u32::from(preset.width),
                height = u32::from(preset.height)
            );
            let room = NewRoom {
                preset: Some(preset.name),
                ..NewRoom::of(Game::BOARD)
            };
            items.push(self.game(Message::verbatim(preset.title), size, room));
        }
        items
    }

    fn kinds_of_go(&self) -> Vec<Item<MenuChoice>> {
        let mut items = vec![
            self.game(
                message!("game-capture-go"),
                message!("terminal-menu-capture-go-detail"),
                self.between_people(Game::CAPTURE_GO),
            ),
            self.game(
                message!("terminal-menu-capture-go-computer"),
                message!("terminal-menu-capture-go-detail"),
                against_computer(Game::CAPTURE_GO),
            ),
            self.game(
                message!("terminal-menu-one-color"),
                message!("terminal-menu-one-color-detail"),
                NewRoom {
                    width: Some(9),
                    one_color: true,
                    ..self.between_people(Game::GO)
                },
            ),
        ];
        // Someone who plays both sides is where no partner can join them.
        if !matches!(self.options.seat, Seat::Both) {
            items.push(self.game(
                message!("terminal-menu-pair-go"),
                message!("terminal-menu-pair-go-detail"),
                NewRoom {
                    team_size: Some(2),
                    ..self.between_people(Game::GO)
                },
            ));
        }
        items
    }

    fn games_of_rows(&self) -> Vec<Item<MenuChoice>> {
        vec![
            self.game(
                message!("game-renju"),
                message!("terminal-menu-renju-detail"),
                self.between_people(Game::RENJU),
            ),
            self.game(
                message!("terminal-menu-renju-computer"),
                message!("terminal-menu-renju-detail"),
                against_computer(Game::RENJU),
            ),
            self.game(
                message!("game-connect6"),
                message!("terminal-menu-connect6-detail"),
                self.between_people(Game::CONNECT6),
            ),
            self.game(
                message!("game-pente"),
                message!("terminal-menu-pente-detail"),
                self.between_people(Game::PENTE),
            ),
        ]
    }

    fn minefields(&self) -> Vec<Item<MenuChoice>> {
        let minefield = |difficulty| NewRoom {
            difficulty: Some(difficulty),
            ..NewRoom::of(Game::MINES)
        };
        vec![
            self.game(
                message!("terminal-menu-beginner"),
                message!("terminal-menu-beginner-detail"),
                minefield(Difficulty::Beginner),
            ),
            self.game(
                message!("terminal-menu-intermediate"),
                message!("terminal-menu-intermediate-detail"),
                minefield(Difficulty::Intermediate),
            ),
            self.game(
                message!("terminal-menu-expert"),
                message!("terminal-menu-expert-detail"),
                minefield(Difficulty::Expert),
            ),
        ]
    }

    fn between_people(&self, game: Game) -> NewRoom {
        NewRoom {
            seat: Some(self.options.seat),
            ..NewRoom::of(game)
        }
    }

    /// A line of the first menu that starts a game.
    fn entry(&self, label: Message, detail: Message, room: NewRoom) -> Item<Entry> {
        self.item(label, detail, Entry::Game(MenuChoice::New(Box::new(room))))
    }

    /// A line of the first menu that opens a list.
    fn list(&self, name: Message, detail: Message, items: Vec<Item<MenuChoice>>) -> Item<Entry> {
        let heading = self.catalogue.text(&name).into();
        let label = message!("terminal-menu-list", name = name);
        self.item(label, detail, Entry::List { heading, items })
    }

    /// A line of such a list.
    fn game(&self, label: Message, detail: Message, room: NewRoom) -> Item<MenuChoice> {
        self.item(label, detail, MenuChoice::New(Box::new(room)))
    }

    fn item<T>(&self, label: Message, detail: Message, value: T) -> Item<T> {
        Item {
            label: self.catalogue.text(&label).into(),
            detail: self.catalogue.text(&detail).into(),
            value,
        }
    }
}

fn against_computer(game: Game) -> NewRoom {
    let engine = game.levels().into_iter().find(Engine::is_usual_level);
    NewRoom {
        engine: engine.map(|engine| engine.id),
        ..NewRoom::of(game)
    }
}
