//! How a game's information is written in a record. SGF's property names appear only here.

use boardroom_games::record::equipment::{self, WAS_A_MOVE};
use boardroom_games::record::{GameKind, Properties, Record};
use boardroom_games::{Cell, Color, Grid, Point, Size, go, othello};

use crate::base::{NodeId, Sides};
use crate::log::{Amendment, Choice, Extras, Outcome, Reason, StonesEvent, Time, TimeControl};
use crate::tree::{Tree, amendments};

/// Facts belong on the root, but some files put them a node or two below it.
const NODES_SEARCHED: usize = 10;

/// A private property of the root: the stones that Black and White had captured before it.
const PRISONERS: &str = "BRP";

/// A private property beside the lids: where the king stands.
const KING: &str = "BRK";

/// A private property: what was chosen at this node, in an opening.
const CHOICE: &str = "BRX";
const CHOICES: [(Choice, &str); 3] = [
    (Choice::Stay, "stay"),
    (Choice::Swap, "swap"),
    (Choice::TwoMore, "two more"),
];

/// The text of a fact that is only so or not.
pub(crate) const YES: &str = "1";

/// One piece of game information. From `OpeningRule` on they are private properties.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fact {
    Player(Color),
    Rank(Color),
    Result,
    Komi,
    Handicap,
    Rules,
    Date,
    Event,
    Round,
    Place,
    GameName,
    MainTime,
    Overtime,
    OpeningRule,
    OneColor,
    CapturesToWin,
    Preset,
    Squares,
    Coordinates,
    Alternation,
    /// Later moves are to lift nothing, though this kind of record has captures.
    NoCaptures,
    Nigiri,
    /// On a move: it and those before it were drawn at random, and nobody played them.
    EndOfStart,
}

impl Fact {
    fn id(self) -> &'static str {
        match self {
            Self::Player(Color::Black) => "PB",
            Self::Player(Color::White) => "PW",
            Self::Rank(Color::Black) => "BR",
            Self::Rank(Color::White) => "WR",
            Self::Result => "RE",
            Self::Komi => "KM",
            Self::Handicap => "HA",
            Self::Rules => "RU",
            Self::Date => "DT",
            Self::Event => "EV",
            Self::Round => "RO",
            Self::Place => "PC",
            Self::GameName => "GN",
            Self::MainTime => "TM",
            Self::Overtime => "OT",
            Self::OpeningRule => "BRO",
            Self::OneColor => "BRV",
            Self::CapturesToWin => "BRW",
            Self::Preset => "BRB",
            Self::Squares => equipment::SQUARES,
            Self::Coordinates => equipment::COORDINATES,
            Self::Alternation => "BRT",
            Self::NoCaptures => "BRA",
            Self::Nigiri => "BRN",
            Self::EndOfStart => "BRD",
        }
    }

    /// It is empty if the tree does not state it.
    pub(crate) fn read(self, tree: &Tree) -> String {
        tree[self.home(tree)]
            .notes
            .text(self.id())
            .unwrap_or_default()
    }

    /// The event that makes the tree state this, unless it does already.
    pub(crate) fn write(self, tree: &Tree, text: String) -> Vec<StonesEvent> {
        amendments::amend(
            tree,
            self.home(tree),
            Amendment::Fact(self.id().into(), text),
        )
    }

    /// As [`Fact::write`], for the fact that can be undone.
    pub(crate) fn write_nigiri(tree: &Tree, text: String) -> Vec<StonesEvent> {
        let nigiri = Amendment::Nigiri(Self::Nigiri.id().into(), text);
        amendments::amend(tree, Self::Nigiri.home(tree), nigiri)
    }

    /// Whether a record's root states it.
    pub(crate) fn is_in(self, record: &Record) -> bool {
        record.properties(0).has(self.id())
    }

    pub(crate) fn is_among(self, notes: &Properties) -> bool {
        notes.has(self.id())
    }

    pub(crate) fn among(self, notes: &Properties) -> Option<String> {
        notes.text(self.id())
    }

    pub(crate) fn take_out_of(self, notes: &mut Properties) {
        notes.remove(self.id());
    }

    pub(crate) fn put_in(self, record: &mut Record, text: &str) {
        self.put_among(record.properties_mut(0), text);
    }

    pub(crate) fn put_among(self, notes: &mut Properties, text: &str) {
        notes
            .set_text(self.id(), text)
            .expect("the identifier is capitals");
    }

    /// The node that states it, or else the root.
    fn home(self, tree: &Tree) -> NodeId {
        let mut opening = tree.main_line().take(NODES_SEARCHED);
        opening
            .find(|&node| tree[node].notes.has(self.id()))
            .unwrap_or(NodeId::ROOT)
    }
}

/// What a record says of its rules. Each variant makes its settings from this.
pub(crate) struct Header {
    /// The name of the rules, as it is written.
    pub rules: String,
    pub komi: f64,
    pub handicap: u32,
    /// The name of the rule for the first moves, if there is one.
    pub opening_rule: String,
    pub is_one_color: bool,
    pub captures_to_win: Option<u32>,
    pub othello: othello::Rules,
    /// Whether the game began with stones on the board.
    pub has_set_up: bool,
    /// Whether moves lift the stones that they capture.
    pub has_captures: bool,
}

impl Header {
    pub(crate) fn of_tree(tree: &Tree, has_set_up: bool, has_captures: bool) -> Self {
        Self {
            rules: Fact::Rules.read(tree),
            komi: read_komi(&Fact::Komi.read(tree)),
            handicap: Fact::Handicap.read(tree).parse().unwrap_or(0),
            opening_rule: Fact::OpeningRule.read(tree),
            is_one_color: !Fact::OneColor.read(tree).is_empty(),
            captures_to_win: Fact::CapturesToWin.read(tree).parse().ok(),
            othello: tree[NodeId::ROOT].notes.othello_rules(),
            has_set_up,
            has_captures,
        }
    }
}

/// The library knows the many ways that komi is written, such as `6,5`, but reads only records.
fn read_komi(text: &str) -> f64 {
    let mut record = Record::new(GameKind::Go, Size::GO).expect("the usual board fits in a record");
    Fact::Komi.put_in(&mut record, text);
    record.facts().komi().unwrap_or(0.0)
}

pub(crate) fn has_set_up(notes: &Properties) -> bool {
    !notes.is_empty() && notes.setup().next().is_some()
}

/// Whether a program that reads this kind of record lifts the stones that a move captures.
pub(crate) fn has_captures(kind: GameKind) -> bool {
    kind == GameKind::Go
}

/// Puts a stone down, and if `has_captures` lifts what it captures, as SGF says that a move does.
pub(crate) fn play(board: &mut Grid<Cell>, point: Point, color: Color, has_captures: bool) {
    if has_captures {
        go::play(board, point, color);
    } else {
        board.set(point, color.into());
    }
}

/// A record with only a root, which has these stones and facts.
pub(crate) fn start_record(
    kind: GameKind,
    start: &Grid<Cell>,
    first: Color,
    facts: &[(Fact, String)],
) -> Option<Record> {
    let mut record = Record::new(kind, start.size()).ok()?;
    for (fact, text) in facts {
        fact.put_in(&mut record, text);
    }
    record
        .properties_mut(0)
        .set_setup(start.iter().filter(|(_, cell)| cell.color().is_some()));
    set_first_mover(&mut record, first);
    Some(record)
}

/// Black is first unless a record says otherwise.
pub(super) fn set_first_mover(record: &mut Record, first: Color) {
    let stated = if first == Color::White {
        Some(first)
    } else {
        None
    };
    record.properties_mut(0).set_to_play(stated);
}

pub(crate) fn prisoners(root: &Properties) -> Sides<u32> {
    Sides::from_fn(|color| {
        let value = root
            .values(PRISONERS)
            .nth(usize::from(color == Color::White));
        value
            .and_then(|value| value.parse::<u16>().ok())
            .unwrap_or(0)
            .into()
    })
}

pub(crate) fn set_prisoners(record: &mut Record, prisoners: Sides<u32>) {
    if prisoners != Sides::default() {
        set(
            record.properties_mut(0),
            PRISONERS,
            prisoners.iter().map(u32::to_string),
        );
    }
}

/// Takes the extras out of a node's notes, if they state any.
pub(crate) fn take_extras(notes: &mut Properties) -> Option<Extras> {
    let lids = equipment::lids(notes)?.into();
    let king = notes.text(KING).and_then(|name| point_named(&name));
    equipment::set_lids(notes, None);
    notes.remove(KING);
    Some(Extras { lids, king })
}

pub(crate) fn set_extras(notes: &mut Properties, extras: Extras) {
    equipment::set_lids(notes, Some(extras.lids.into_array()));
    set(notes, KING, extras.king.as_ref().map(name_of_point));
}

/// Takes the choice out of a node's notes, if they state one.
pub(crate) fn take_choice(notes: &mut Properties) -> Option<Choice> {
    let text = notes.text(CHOICE)?;
    let (choice, _) = CHOICES.into_iter().find(|&(_, name)| name == text)?;
    notes.remove(CHOICE);
    Some(choice)
}

pub(crate) fn set_choice(notes: &mut Properties, choice: Choice) {
    let names = CHOICES.into_iter().filter(|&(named, _)| named == choice);
    set(notes, CHOICE, names.map(|(_, name)| name.to_owned()));
}

/// As in `B+3.5`, `W+R`, `B+` or `0`.
pub(crate) fn result(outcome: &Outcome) -> String {
    let Some(winner) = outcome.winner else {
        let is_unplayed = outcome.reason == Reason::Forfeit;
        return if is_unplayed { "Void" } else { "0" }.into();
    };
    let how = match (outcome.reason, outcome.margin) {
        (Reason::Resignation, _) => "R".into(),
        (Reason::Time, _) => "T".into(),
        (Reason::Forfeit, _) => "F".into(),
        (_, Some(margin)) => margin.to_string(),
        (_, None) => String::new(),
    };
    format!("{}+{how}", Cell::from(winner).symbol())
}

/// Reads a result as a room of format 1 wrote it, where only a row won with no margin.
pub(crate) fn read_result(text: &str) -> Option<Outcome> {
    if text == "0" {
        return Some(Outcome::draw(Reason::Score));
    }
    let (winner, how) = match text.split_once('+')? {
        ("B", how) => (Color::Black, how),
        ("W", how) => (Color::White, how),
        _ => return None,
    };
    Some(match how {
        "R" => Outcome::win(winner, Reason::Resignation),
        "T" => Outcome::win(winner, Reason::Time),
        "" => Outcome::win(winner, Reason::Row),
        margin => Outcome::by_score(Some(winner), margin.parse().ok()?),
    })
}

/// A time control, spelled as the Go servers do.
pub(crate) fn time_control(control: TimeControl) -> [(Fact, String); 2] {
    let (main, overtime) = match control {
        TimeControl::Absolute { main } => (main, String::new()),
        TimeControl::Fischer { main, increment } => (main, format!("{} fischer", increment / 1000)),
        TimeControl::Byoyomi {
            main,
            period,
            periods,
        } => (main, format!("{periods}x{} byo-yomi", period / 1000)),
        TimeControl::Canadian {
            main,
            period,
            stones,
        } => (main, format!("{stones}/{} Canadian", period / 1000)),
    };
    [
        (Fact::MainTime, (main / 1000).to_string()),
        (Fact::Overtime, overtime),
    ]
}

/// What a side has left after a move, as it is noted on that move.
pub(crate) fn time_left(color: Color, left: Time) -> Properties {
    let [seconds_id, count_id] = if color == Color::Black {
        ["BL", "OB"]
    } else {
        ["WL", "OW"]
    };
    let seconds = |milliseconds: u64| (milliseconds as f64 / 1000.0).to_string();
    let mut notes = Properties::default();
    let is_in_overtime = left.main == 0 && left.count > 0;
    if is_in_overtime {
        set(&mut notes, seconds_id, [seconds(left.period)]);
        set(&mut notes, count_id, [left.count.to_string()]);
    } else {
        set(&mut notes, seconds_id, [seconds(left.main)]);
    }
    notes
}

/// Each side's territory, as it is noted on the last node of a game.
pub(crate) fn territory(points: &Sides<Vec<Point>>) -> Properties {
    let mut notes = Properties::default();
    set(
        &mut notes,
        "TB",
        points[Color::Black].iter().map(name_of_point),
    );
    set(
        &mut notes,
        "TW",
        points[Color::White].iter().map(name_of_point),
    );
    notes
}

/// SGF's letters for the lines of a board.
const LINES: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn name_of_point(point: &Point) -> String {
    let letter = |line: u8| char::from(LINES[usize::from(line)]);
    format!("{}{}", letter(point.column()), letter(point.row()))
}

fn point_named(name: &str) -> Option<Point> {
    let &[column, row] = name.as_bytes() else {
        return None;
    };
    let line = |letter| Some(LINES.iter().position(|&known| known == letter)? as u8);
    Some(Point::new(line(column)?, line(row)?))
}

/// Whether these notes hold nothing but what [`time_left`] writes.
pub(crate) fn is_only_time_left(notes: &Properties) -> bool {
    let mut ids = notes.entries().map(|(id, _)| id);
    ids.all(|id| ["BL", "OB", "WL", "OW"].contains(&id))
}

/// Black's chance of winning, from 0 to 1, if Sabaki has noted it. It writes a percentage.
pub(crate) fn black_wins(notes: &Properties) -> Option<f64> {
    let percent: f64 = notes.values("SBKV").next()?.trim().parse().ok()?;
    (0.0..=100.0).contains(&percent).then(|| percent / 100.0)
}

/// It copies no text, however long the comment.
pub(crate) fn has_comment(notes: &Properties) -> bool {
    notes.values("C").any(|text| !text.trim().is_empty())
}

pub(crate) fn node_name(notes: &Properties) -> String {
    notes.text("N").unwrap_or_default()
}

/// What says that a move is good, and what says that it is bad. `WV` is uliGo's wrong variation.
const GOOD_MOVE: [&str; 1] = ["TE"];
const BAD_MOVE: [&str; 2] = ["BM", "WV"];

pub(crate) fn is_good_move(notes: &Properties) -> bool {
    GOOD_MOVE.iter().any(|id| notes.has(id))
}

pub(crate) fn is_bad_move(notes: &Properties) -> bool {
    BAD_MOVE.iter().any(|id| notes.has(id))
}

/// The events that stop a node from calling its move good or bad.
pub(crate) fn unjudge_move(tree: &Tree, node: NodeId) -> Vec<StonesEvent> {
    let stated = GOOD_MOVE
        .iter()
        .chain(&BAD_MOVE)
        .filter(|id| tree[node].notes.has(id));
    let removal = |id: &&str| StonesEvent::Amended {
        node,
        to: Amendment::Fact((*id).into(), String::new()),
        cause: None,
    };
    stated.map(removal).collect()
}

/// What a record's root says of a whole game or collection, and of no one position.
pub(crate) fn take_out_game_facts(notes: &mut Properties) {
    for id in ["RE", "GN", "HA", "VW", WAS_A_MOVE] {
        notes.remove(id);
    }
}

pub(crate) fn has_view(notes: &Properties) -> bool {
    notes.has("VW")
}

/// Says which part of the board is to be shown.
pub(crate) fn set_view(notes: &mut Properties, top_left: Point, bottom_right: Point) {
    let corners = [top_left, bottom_right].map(|corner| name_of_point(&corner));
    set(notes, "VW", [corners.join(":")]);
}

/// Notes that the set-up on a node stands for a move.
pub(crate) fn mark_as_move(notes: &mut Properties) {
    set(notes, WAS_A_MOVE, [String::new()]);
}

pub(crate) fn is_marked_as_move(notes: &Properties) -> bool {
    notes.has(WAS_A_MOVE)
}

/// Takes out both the mark and the set-up, now that the node is a move again.
pub(crate) fn unmark_as_move(notes: &mut Properties) {
    notes.remove(WAS_A_MOVE);
    notes.set_setup([]);
}

fn set(notes: &mut Properties, id: &str, values: impl IntoIterator<Item = String>) {
    notes.set(id, values).expect("the identifier is capitals");
}
