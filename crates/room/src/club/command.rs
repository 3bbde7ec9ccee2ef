//! What can be asked of a club, and by whom.

use boardroom_games::Color;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::membership::hash_of_key;
use super::{Caller, Club, Terms, TermsRequest};
use crate::base::{Effort, MemberId, RandomFn};
use crate::log::{Attendance, ClubEvent, ClubOptions, System};
use crate::message;
use crate::message::{Code, Refusal};
use crate::mines::effort_to_deal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ClubCommand {
    Join {
        name: String,
        #[cfg_attr(test, ts(optional))]
        rank: Option<String>,
    },
    /// Makes the sender the member that this key was made for.
    ClaimMember {
        key: String,
    },
    Challenge {
        opponent: MemberId,
        #[serde(flatten)]
        terms: TermsRequest,
    },
    AcceptChallenge {
        by: MemberId,
    },
    DeclineChallenge {
        by: MemberId,
    },
    /// An organiser may name another member.
    Attend {
        attendance: Attendance,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        member: Option<MemberId>,
    },

    /// This and the rest are for organisers.
    ClubOptions {
        #[cfg_attr(test, ts(optional))]
        open: Option<bool>,
        #[cfg_attr(test, ts(optional))]
        challenges: Option<bool>,
    },
    /// Adds someone who has no device yet.
    AddMember(Box<MemberFields>),
    PasteMembers {
        text: String,
    },
    EditMember {
        member: MemberId,
        #[serde(flatten)]
        fields: Box<MemberFields>,
    },
    RemoveMember {
        member: MemberId,
    },
    /// Removes `member`, and makes their device that of `into`.
    MergeMember {
        member: MemberId,
        into: MemberId,
    },
    /// Says that someone who joined under a member's name is another person.
    KeepApart {
        member: MemberId,
    },
    /// Lets whoever has this key become the member, once.
    OfferMember {
        member: MemberId,
        key: String,
    },
    /// For the host.
    NameHelper {
        member: MemberId,
        on: bool,
    },

    Pair {
        black: MemberId,
        white: MemberId,
        #[serde(flatten)]
        terms: TermsRequest,
    },
    PairAll {
        /// By default, all who are not in a game.
        #[cfg_attr(test, ts(optional))]
        members: Option<Vec<MemberId>>,
        #[serde(flatten)]
        terms: TermsRequest,
    },
    /// Without a board, it is for every game outside a tournament.
    CallOff {
        #[cfg_attr(test, ts(optional))]
        board: Option<u32>,
    },
    SetResult {
        board: u32,
        /// Null is a draw, or with `forfeit` a loss for both.
        #[serde(deserialize_with = "Option::deserialize")]
        winner: Option<Color>,
        #[cfg_attr(test, ts(optional))]
        forfeit: Option<bool>,
    },
    /// Sets the result of a game of Othello by Black's discs and White's.
    SetDiscs {
        board: u32,
        discs: [u32; 2],
    },
    ClearResult {
        board: u32,
    },

    StartTournament(Box<NewTournament>),
    PairRound {
        /// The round that the sender means, so that a doubled command pairs one.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        round: Option<u32>,
    },
    /// Has these two play each other in the latest round. Their opponents then do too.
    ChangePairing {
        black: MemberId,
        white: MemberId,
    },
    SetRounds {
        rounds: u32,
    },
    StopRace,
    /// Corrects a finished race.
    SetPlaces {
        #[cfg_attr(test, ts(type = "string"))]
        watch_id: SmolStr,
        places: Vec<(MemberId, u32)>,
    },

    /// Calls everyone to one of the club's rooms.
    Gather {
        watch_id: String,
    },
    Release,
    /// Deletes a lesson or a set.
    RemoveRoom {
        watch_id: String,
    },
    /// Only the server makes this one, for a room that it has just made.
    #[serde(skip)]
    AddRoom {
        watch_id: SmolStr,
        title: String,
        is_set: bool,
    },
}

/// What is not given stays as it is, and blank text takes a field away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct MemberFields {
    pub name: Option<String>,
    pub rank: Option<String>,
    pub surname: Option<String>,
    pub country: Option<String>,
    pub club: Option<String>,
    pub pin: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewTournament {
    pub system: System,
    /// A round robin needs none.
    pub rounds: Option<u32>,
    pub title: Option<String>,
    /// By default, every member.
    pub players: Option<Vec<MemberId>>,
    /// Ranks, for McMahon.
    pub bar: Option<String>,
    pub floor: Option<String>,
    #[serde(flatten)]
    pub terms: TermsRequest,
}

impl Club {
    pub(crate) fn decide(
        &self,
        caller: Caller,
        command: &ClubCommand,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        use ClubCommand as C;
        let own = || {
            let refusal = || Code::Forbidden.because(message!("join-club-first"));
            caller.member.ok_or_else(refusal)
        };
        match *command {
            C::Join { ref name, ref rank } => self.join(caller, name, rank.as_deref()),
            C::ClaimMember { ref key } => self.claim_member(caller, key),
            C::Challenge {
                opponent,
                ref terms,
            } => self.challenge(own()?, opponent, terms),
            C::AcceptChallenge { by } => self.accept_challenge(own()?, by, random),
            C::DeclineChallenge { by } => Ok(self.decline_challenge(own()?, by)),
            C::Attend { attendance, member } if member.is_none() || member == caller.member => {
                self.attend(own()?, attendance)
            }
            _ if caller.is_organiser => self.decide_for_organiser(caller, command, random),
            _ => Err(Code::Forbidden.because(message!("only-organiser-runs-club"))),
        }
    }

    fn decide_for_organiser(
        &self,
        caller: Caller,
        command: &ClubCommand,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        use ClubCommand as C;
        // New games end a lesson, which would otherwise keep their players from them.
        let after_lesson = |events| self.release().into_iter().chain(events).collect();
        Ok(match *command {
            C::Attend {
                attendance,
                member: Some(member),
            } => self.attend(member, attendance)?,
            C::ClubOptions { open, challenges } => vec![ClubEvent::Options(ClubOptions {
                is_open: open.unwrap_or(self.options.is_open),
                has_challenges: challenges.unwrap_or(self.options.has_challenges),
            })],
            C::AddMember(ref fields) => self.add_member(fields)?,
            C::PasteMembers { ref text } => self.paste_members(text)?,
            C::EditMember { member, ref fields } => {
                self.edit(self.members.named(member)?, fields)?
            }
            C::RemoveMember { member } => self.remove_member(self.member_under(caller, member)?.id),
            C::MergeMember { member, into } => self.merge(
                self.member_under(caller, member)?,
                self.member_under(caller, into)?,
                random,
            )?,
            C::KeepApart { member } => self.keep_apart(self.members.named(member)?),
            C::OfferMember { member, ref key } => vec![ClubEvent::KeyGiven {
                member: self.member_under(caller, member)?.id,
                key: hash_of_key(key)?,
            }],
            C::NameHelper { .. } if !caller.is_host() => {
                return Err(Code::Forbidden.because(message!("only-host-changes-helpers")));
            }
            C::NameHelper { member, on } => {
                vec![ClubEvent::Helper(self.members.named(member)?.id, on)]
            }

            C::Pair {
                black,
                white,
                ref terms,
            } => after_lesson(self.pair_two([black, white], &Terms::for_two(terms)?, random)?),
            C::PairAll {
                ref members,
                ref terms,
            } => {
                after_lesson(self.pair_all(members.as_deref(), &Terms::for_two(terms)?, random)?)
            }
            C::CallOff { board } => self.call_off(board)?,
            C::SetResult {
                board,
                winner,
                forfeit,
            } => {
                let named = self.board_named(board)?;
                let result = named.typed_result(winner, forfeit == Some(true));
                vec![ClubEvent::ResultSet(board, Some(result))]
            }
            C::SetDiscs { board, discs } => {
                let result = self.board_named(board)?.result_by_discs(discs)?;
                vec![ClubEvent::ResultSet(board, Some(result))]
            }
            C::ClearResult { board } => self.clear_result(self.board_named(board)?)?,

            C::StartTournament(ref wanted) => self.start_tournament(wanted)?,
            C::PairRound { round } => after_lesson(self.pair_round(round, random)?),
            C::ChangePairing { black, white } => self.change_pairing([black, white], random)?,
            C::SetRounds { rounds } => self.set_rounds(rounds)?,
            C::StopRace => self.stop_race()?,
            C::SetPlaces {
                ref watch_id,
                ref places,
            } => self.set_places(watch_id, places)?,

            C::Gather { ref watch_id } => self.gather(watch_id)?,
            C::Release => self.release().into_iter().collect(),
            C::RemoveRoom { ref watch_id } => self.remove_room(watch_id)?,
            C::AddRoom {
                ref watch_id,
                ref title,
                is_set,
            } => vec![ClubEvent::RoomAdded {
                watch_id: watch_id.clone(),
                title: title.clone(),
                is_set,
            }],

            // Those have been decided for anyone.
            C::Join { .. }
            | C::ClaimMember { .. }
            | C::Challenge { .. }
            | C::AcceptChallenge { .. }
            | C::DeclineChallenge { .. }
            | C::Attend { member: None, .. } => Vec::new(),
        })
    }

    /// How long deciding this may take.
    pub(crate) fn effort_of(&self, command: &ClubCommand) -> Effort {
        match command {
            ClubCommand::PairRound { .. } => match self.tournaments.last() {
                Some(latest) if latest.terms.variant().is_none() => {
                    let settings = latest.terms.race_settings();
                    settings.map_or(Effort::Slight, |settings| effort_to_deal(&settings))
                }
                _ => Effort::Heavy,
            },
            ClubCommand::PairAll { .. }
            | ClubCommand::PasteMembers { .. }
            | ClubCommand::StartTournament(_) => Effort::Heavy,
            _ => Effort::Slight,
        }
    }
}
