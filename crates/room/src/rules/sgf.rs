//! How a game's information is written in a record. SGF's property names appear only here.

use boardroom_games::record::{GameKind, Properties, Record};
use boardroom_games::{Cell, Color, Grid, Point, Size, go, othello};

use crate::base::{NodeId, Sides};
use crate::log::{Amendment, Outcome, Reason, StonesEvent, Time, TimeControl};
use crate::tree::{Tree, amendments};

/// Facts belong on the root, but some files put them a node or two below it.
const NODES_SEARCHED: usize = 10;

/// A private property: this set-up node is a move in Boardroom.
const WAS_A_MOVE: &str = "BRM";

/// A private property of the root: the stones that Black and White had captured before it.
const PRISONERS: &str = "BRP";

/// The kind of record in which a move only ever adds its stone.
pub(crate) const KIND_WITHOUT_CAPTURES: GameKind = GameKind::Gomoku;

/// One piece of game information.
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
    Place,
    GameName,
    MainTime,
    Overtime,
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
            Self::Place => "PC",
            Self::GameName => "GN",
            Self::MainTime => "TM",
            Self::Overtime => "OT",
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

    pub(crate) fn put_in(self, record: &mut Record, text: &str) {
        record
            .properties_mut(0)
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
            othello: tree[NodeId::ROOT].notes.othello_rules(),
            has_set_up,
            has_captures,
        }
    }

    pub(super) fn of_record(record: &Record) -> Self {
        let facts = record.facts();
        Self {
            rules: facts.rules().unwrap_or_default(),
            komi: facts.komi().unwrap_or(0.0),
            handicap: facts.handicap().unwrap_or(0),
            othello: record.othello_rules(),
            has_set_up: has_set_up(record.properties(0)),
            has_captures: has_captures(record.kind()),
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
pub(super) fn start_record(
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

/// As in `B+3.5`, `W+R`, `B+` or `0`.
pub(crate) fn result(outcome: &Outcome) -> String {
    let Some(winner) = outcome.winner else {
        return "0".into();
    };
    let how = match (outcome.reason, outcome.margin) {
        (Reason::Resignation, _) => "R".into(),
        (Reason::Time, _) => "T".into(),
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
    let letter = |line: u8| {
        char::from(if line < 26 {
            b'a' + line
        } else {
            b'A' + line - 26
        })
    };
    let name = |point: &Point| format!("{}{}", letter(point.column()), letter(point.row()));
    let mut notes = Properties::default();
    set(&mut notes, "TB", points[Color::Black].iter().map(name));
    set(&mut notes, "TW", points[Color::White].iter().map(name));
    notes
}

/// It copies no text, however long the comment.
pub(crate) fn has_comment(notes: &Properties) -> bool {
    notes.values("C").any(|text| !text.trim().is_empty())
}

pub(crate) fn node_name(notes: &Properties) -> String {
    notes.text("N").unwrap_or_default()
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
