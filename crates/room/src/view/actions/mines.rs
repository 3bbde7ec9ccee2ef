//! What is offered in Minesweeper.

use super::Offers;
use crate::base::MemberId;
use crate::log::Mode;
use crate::message;
use crate::mines::{Mines, MinesCommand, NextGame, Stage};
use crate::view::Viewer;

pub(super) fn add(offers: &mut Offers, mines: &Mines, member: MemberId, viewer: &Viewer) {
    if mines.posed.is_some() {
        offers
            .add("hint", message!("action-what-is-safe"), MinesCommand::Hint)
            .suggested();
        add_odds(offers, mines);
        return;
    }
    let host = viewer.room.roster.host;
    if mines.recorded.is_some() {
        if mines.check_may_begin_another(member, host).is_ok() {
            offers
                .add(
                    "same_board",
                    message!("action-play-this-board"),
                    same_board(mines),
                )
                .confirmed(message!("confirm-leave-replay"));
        }
        return;
    }
    let may_begin_another = mines.check_may_begin_another(member, host).is_ok();
    if mines.settings.mode == Mode::Solo && member != mines.owner {
        offers
            .add(
                "share",
                message!("action-play-together"),
                MinesCommand::Share,
            )
            .suggested();
    }
    if mines.is_race() && mines.stage == Stage::Ready {
        offers
            .add(
                "start_race",
                message!("action-start-race"),
                MinesCommand::StartRace,
            )
            .suggested();
    } else if may_begin_another {
        add_next_game(offers, mines, member);
    }
    if mines.stage == Stage::Over && may_begin_another {
        offers.add(
            "same_board",
            message!("action-same-board"),
            same_board(mines),
        );
    }
    if mines.stage == Stage::Over && !mines.wants_review {
        offers.add(
            "review_mines",
            message!("action-review-mines"),
            MinesCommand::ReviewMines,
        );
    }
    if mines.stage == Stage::Over && viewer.live.is_replayed {
        offers.confirm_any(
            &["next_game", "same_board"],
            &message!("confirm-end-replay"),
        );
    }
    if mines.check_may_ask_for_help(member).is_ok() {
        offers.add("hint", message!("action-hint"), MinesCommand::Hint);
        add_odds(offers, mines);
    }
    if mines.is_race() && mines.stage == Stage::Playing {
        let players = &viewer.live.people.players;
        let present: Vec<MemberId> = players.iter().map(|person| person.id).collect();
        if mines.board_to_click(member).is_ok() {
            offers
                .add("give_up", message!("action-give-up"), MinesCommand::GiveUp)
                .confirmed(message!("confirm-give-up"));
        } else if mines.may_end_race(member, host, &present) {
            offers
                .add(
                    "end_race",
                    message!("action-end-race"),
                    MinesCommand::EndRace,
                )
                .confirmed(message!("confirm-end-race"));
        }
    }
}

fn same_board(mines: &Mines) -> MinesCommand {
    MinesCommand::NextGame(NextGame {
        after: Some(mines.number),
        same_layout: Some(true),
        ..NextGame::default()
    })
}

fn add_odds(offers: &mut Offers, mines: &Mines) {
    if mines.help.wants_odds {
        offers.add(
            "hide_odds",
            message!("action-hide-odds"),
            MinesCommand::Odds { on: false },
        );
    } else {
        offers.add(
            "show_odds",
            message!("action-show-odds"),
            MinesCommand::Odds { on: true },
        );
    }
}

fn add_next_game(offers: &mut Offers, mines: &Mines, member: MemberId) {
    let label = if mines.is_race() {
        message!("action-next-race")
    } else {
        message!("action-new-game")
    };
    let request = NextGame {
        after: Some(mines.number),
        ..NextGame::default()
    };
    let next_game = offers.add("next_game", label, MinesCommand::NextGame(request));
    let mut players = mines.boards.iter().flat_map(|board| &board.players);
    if mines.stage == Stage::Over {
        next_game.suggested();
    } else if players.any(|&(player, _)| player != member) {
        next_game.confirmed(message!("confirm-new-game"));
    } else if mines.stage == Stage::Playing {
        next_game.confirmed(message!("confirm-abandon-game"));
    }
}
