//! Monte Carlo tree search: follow the tree, finish the game with a playout, and share the result
//! out among the moves.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};
use std::thread;

use fastrand::Rng;

use super::position::{Game, Root};
use super::prior::Priors;
use super::reward::{self, Outlook, Rewards};
use super::tree::{self, Node};
use crate::Color;
use crate::go::Rules;
use crate::go::estimate::sign;
use crate::go::playout::{self, Board, NO_VERTEX, Policy, Purpose, Vertex};

/// The tree stops growing here, at about 100 MB.
const MAX_NODES: usize = 2_000_000;

/// A ko can make a line endless, and dropping the tree recurses once for each move.
const MAX_DEPTH: usize = 100;

/// Beyond this, threads only get in each other's way.
const MAX_THREADS: usize = 64;

/// A level's playouts are cut down on boards larger than this, so that its time stays the same.
const FULL_WORK_AREA: usize = 19 * 19;

/// A move is clear once it has this many playouts, and all others together have under a twentieth.
const CLEAR_VISITS: u32 = 20_000;

/// What a search came to.
pub(super) struct Found {
    pub(super) best: Vertex,
    pub(super) outlook: Outlook,
    pub(super) playouts: u32,
}

/// What the threads share.
struct Search<'a> {
    root: &'a Root,
    /// The root's moves.
    children: Box<[Node]>,
    /// What is taken from Black's lead by area to give the result.
    komi: f32,
    max_playouts: u32,
    playouts: AtomicU32,
    nodes: AtomicUsize,
    is_over: AtomicBool,
}

/// Searches the root's moves, of which there must be at least one.
pub(super) fn run(
    root: &Root,
    max_playouts: u32,
    threads: usize,
    rng: &mut Rng,
    stop: &(dyn Fn() -> bool + Sync),
) -> Found {
    let area = root.size().area().max(FULL_WORK_AREA);
    let search = Search {
        root,
        children: nodes_for(root, &root.board, root.color, root.moves.clone(), rng),
        komi: komi_by_area(root),
        max_playouts: (f64::from(max_playouts) * FULL_WORK_AREA as f64 / area as f64) as u32,
        playouts: AtomicU32::new(0),
        nodes: AtomicUsize::new(0),
        is_over: AtomicBool::new(false),
    };
    let outlook = thread::scope(|scope| {
        for _ in 1..threads.min(MAX_THREADS) {
            let worker = Worker::new(&search, rng.fork());
            // If the system has no thread to spare, those that it gave do the work.
            let spawned = thread::Builder::new().spawn_scoped(scope, move || worker.run(stop));
            if spawned.is_err() {
                break;
            }
        }
        Worker::new(&search, rng.fork()).run(stop)
    });
    Found {
        best: search.best().vertex(),
        outlook,
        playouts: search.playouts.load(Relaxed),
    }
}

/// Playouts are counted by area. This is the komi that makes that agree with the rules.
fn komi_by_area(root: &Root) -> f32 {
    let Game::Go {
        rules,
        komi,
        handicap,
    } = root.game
    else {
        return 0.0;
    };
    if rules != Rules::Japanese {
        return komi as f32 + rules.compensation(handicap.into()) as f32;
    }
    // Area gives a point for every stone played, and territory does not. The side to move has an
    // even chance of playing one more from here on.
    let played = |color: Color| {
        root.count_stones(color) as f32 + root.line.captures(color.opponent()) as f32
    };
    komi as f32 + played(Color::Black) - played(Color::White) + 0.5 * sign(root.color)
}

fn nodes_for(
    root: &Root,
    board: &Board,
    color: Color,
    mut moves: Vec<Vertex>,
    rng: &mut Rng,
) -> Box<[Node]> {
    let priors = Priors::new(root, board, color);
    if let Some(&winning) = moves.iter().find(|&&vertex| priors.wins_at_once(vertex)) {
        return Box::new([Node::new(winning, 1.0)]);
    }
    // Of equal moves the first is followed, which must not always be the one at the top left.
    rng.shuffle(&mut moves);
    let nodes = moves
        .iter()
        .map(|&vertex| Node::new(vertex, priors.of(vertex)));
    nodes.collect()
}

impl Search<'_> {
    /// The move with the most playouts. Urgency decides between equals, as when there were none.
    fn best(&self) -> &Node {
        let mut best = tree::most_urgent(&self.children);
        for child in &self.children {
            if child.visits() > best.visits() {
                best = child;
            }
        }
        best
    }

    fn is_move_clear(&self) -> bool {
        let visits = self.best().visits();
        let others = self.playouts.load(Relaxed).saturating_sub(visits);
        self.children.len() == 1 || (visits >= CLEAR_VISITS && others < visits / 20)
    }
}

/// One thread of a search.
struct Worker<'a> {
    search: &'a Search<'a>,
    rng: Rng,
    rewards: Rewards,
    board: Board,
    /// For each step down the tree, the moves that there were and the one that was followed.
    path: Vec<(&'a [Node], &'a Node)>,
    /// The moves in the tree and then those of the playout. The engine's have the even indices.
    moves: Vec<Vertex>,
    /// For each vertex, the index of the first move there from some step on.
    first_played: Vec<u32>,
}

const NOT_PLAYED: u32 = u32::MAX;

impl<'a> Worker<'a> {
    fn new(search: &'a Search<'a>, rng: Rng) -> Self {
        Self {
            search,
            rng,
            rewards: Rewards::new(),
            board: search.root.board.clone(),
            path: Vec::new(),
            moves: Vec::new(),
            first_played: vec![NOT_PLAYED; search.root.board.vertex_count()],
        }
    }

    fn run(mut self, stop: &(dyn Fn() -> bool + Sync)) -> Outlook {
        let search = self.search;
        while !search.is_over.load(Relaxed) && !stop() {
            let reward = self.play_game();
            self.share_out(reward);
            let playouts = search.playouts.fetch_add(1, Relaxed) + 1;
            let is_clear = playouts.is_multiple_of(256) && search.is_move_clear();
            if is_clear || playouts >= search.max_playouts {
                break;
            }
        }
        search.is_over.store(true, Relaxed);
        self.rewards.outlook()
    }

    /// Plays one game from the root, and returns the engine's reward.
    fn play_game(&mut self) -> f32 {
        let root = self.search.root;
        self.board.copy_from(&root.board);
        self.path.clear();
        self.moves.clear();
        let to_move = self.descend();
        if matches!(root.game, Game::Capture { .. }) {
            let winner = self.finish_capture_go(to_move);
            return reward::success(sign(winner) * sign(root.color), 0.0);
        }
        let (board, rng) = (&mut self.board, &mut self.rng);
        playout::finish(board, to_move, Purpose::Search, rng, &mut self.moves);
        let mut lead = sign(root.color) * (board.area_lead() as f32 - self.search.komi);
        // Filling one's own territory costs a point under Japanese rules. Under the others the same
        // charge makes the engine pass when nothing needs defending.
        let costs_a_point =
            root.line.rules() == Rules::Japanese || root.moves.last() == Some(&NO_VERTEX);
        if costs_a_point && root.filling_moves.binary_search(&self.moves[0]).is_ok() {
            lead -= 1.0;
        }
        self.rewards.rate(lead)
    }

    /// Follows the tree to a leaf, and returns the side to move there.
    fn descend(&mut self) -> Color {
        let mut color = self.search.root.color;
        let mut children = &self.search.children[..];
        loop {
            let node = tree::most_urgent(children);
            node.visit();
            self.path.push((children, node));
            self.moves.push(node.vertex());
            self.board.play(node.vertex(), color);
            let has_won = self.has_captured_enough(color);
            color = color.opponent();
            if has_won || self.path.len() >= MAX_DEPTH {
                return color;
            }
            self.expand(node, color);
            match node.children.get() {
                Some(next) if !next.is_empty() => children = next,
                _ => return color,
            }
        }
    }

    /// Gives a leaf its children, once it has been visited often enough to be worth the cost.
    fn expand(&mut self, node: &Node, color: Color) {
        let search = self.search;
        if node.children.get().is_some()
            || node.visits() < 4
            || search.nodes.load(Relaxed) >= MAX_NODES
        {
            return;
        }
        let may_fill_eyes = matches!(search.root.game, Game::Capture { .. });
        let mut moves = Vec::with_capacity(self.board.empty().len() + 1);
        let mut has_safe_move = false;
        for &vertex in self.board.empty() {
            let vertex = vertex as Vertex;
            if self.board.is_legal(vertex, color)
                && (may_fill_eyes || !self.board.is_eye(vertex, color))
            {
                moves.push(vertex);
                has_safe_move = has_safe_move || self.board.is_safe(vertex, color);
            }
        }
        // Without a pass, a side would have to give up its seki.
        if !may_fill_eyes && !has_safe_move && self.board.last_move() != NO_VERTEX {
            moves.push(NO_VERTEX);
        } else if !may_fill_eyes && !has_safe_move {
            moves.clear();
        }
        let children = nodes_for(search.root, &self.board, color, moves, &mut self.rng);
        search.nodes.fetch_add(children.len(), Relaxed);
        // If another thread was quicker, its children stand.
        node.children.get_or_init(|| children);
    }

    fn has_captured_enough(&self, color: Color) -> bool {
        self.search.root.captures_needed(&self.board, color) == Some(0)
    }

    /// Plays capture Go to its end, and returns the winner.
    fn finish_capture_go(&mut self, mut color: Color) -> Color {
        for _ in 0..playout::move_limit(&self.board) {
            if self.has_captured_enough(color.opponent()) {
                return color.opponent();
            }
            let vertex = Policy::new(&self.board, color, Purpose::Capture, &mut self.rng).choose();
            if vertex == NO_VERTEX {
                return color.opponent();
            }
            self.board.play(vertex, color);
            self.moves.push(vertex);
            color = color.opponent();
        }
        // A long game for many stones goes to the side that is nearer to its goal.
        let needed = |color| self.search.root.captures_needed(&self.board, color);
        if needed(color) < needed(color.opponent()) {
            color
        } else {
            color.opponent()
        }
    }

    /// Gives the reward to the moves on the path, and as RAVE to those of their siblings that the
    /// same side was the first to play later on.
    fn share_out(&mut self, engines_reward: f32) {
        self.first_played.fill(NOT_PLAYED);
        for (index, &vertex) in self.moves.iter().enumerate().rev() {
            self.first_played[vertex] = index as u32;
            let Some(&(siblings, node)) = self.path.get(index) else {
                continue;
            };
            let reward = if index % 2 == 0 {
                engines_reward
            } else {
                1.0 - engines_reward
            };
            node.add_reward(reward);
            for sibling in siblings {
                let first = self.first_played[sibling.vertex()];
                if first != NOT_PLAYED && first as usize % 2 == index % 2 {
                    sibling.add_rave(reward);
                }
            }
        }
    }
}
