//! Best-first minimax. It walks down as UCT does, but asks the network instead of playing out,
//! and backs up the best value beside the mean, so proofs rise to the root with the estimates.

use fearless_simd::{Level, dispatch};

use super::budget::Budget;
use super::network::Network;
use super::{Move, SURE, Searchable, Value, WON, Worth};

/// 40 MB. The search stops when the tree is full.
const MOST_NODES: usize = 2_500_000;
const MOST_MOVES: usize = 81;
/// How far below the best a move's value may be and still draw visits.
const CURIOSITY: f32 = 2500.0;
/// From so many visits a search grows more curious, up to twice, or it would miss unlikely replies.
const LONG_SEARCH: f32 = 2000.0;
/// What each e-fold of visits adds to a move's score in the final choice.
const TRUST: f32 = 300.0;
/// How much of a move's standing is its mean. The best value alone hangs on a single estimate.
const MEAN_SHARE: f32 = 0.6;

pub struct Tree {
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    first_child: u32,
    /// Zero once the value is proven, since a proof needs no more visits.
    visits: u32,
    /// Of all the estimates that were made below it.
    mean: f32,
    value: Value,
    children: u8,
    step: Move,
}

impl Node {
    fn is_proven(&self) -> bool {
        self.visits == 0
    }

    /// For the side to move there.
    fn standing(&self) -> f32 {
        f32::from(self.value) + MEAN_SHARE * (self.mean - f32::from(self.value))
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

impl Tree {
    pub fn new() -> Tree {
        // Pages are touched only as the tree grows, and growing never copies.
        Tree { nodes: Vec::with_capacity(MOST_NODES) }
    }

    /// Searches a position that has a move. Its moves are appraised even if the budget is empty.
    pub fn search<const WIDTH: usize>(
        &mut self,
        root: &impl Searchable,
        network: &Network<WIDTH>,
        budget: &mut Budget,
    ) -> Worth {
        self.nodes.clear();
        self.resume(root, network, budget)
    }

    /// Goes on with what [`Tree::follow`] kept, which has to be the tree of `root`.
    pub fn resume<const WIDTH: usize>(
        &mut self,
        root: &impl Searchable,
        network: &Network<WIDTH>,
        budget: &mut Budget,
    ) -> Worth {
        if self.nodes.first().is_none_or(|root| root.children == 0) {
            self.nodes.clear();
            self.nodes.push(Node { visits: 1, ..Node::default() });
        }
        dispatch!(Level::new(), _ => self.grow(root, network, budget));
        Worth { value: self.nodes[0].value, proven: self.nodes[0].is_proven() }
    }

    /// Keeps only the part of the tree that lies after these moves.
    pub fn follow(&mut self, steps: &[Move]) {
        let child = |parent: Node, &step: &Move| {
            self.nodes[parent.children()].iter().copied().find(|child| child.step == step)
        };
        let root = self.nodes.first().and_then(|&root| steps.iter().try_fold(root, child));
        let (mut kept, mut next) = (Vec::from_iter(root), 0);
        while let Some(children) = kept.get(next).map(Node::children) {
            kept[next].first_child = kept.len() as u32;
            kept.extend(&self.nodes[children]);
            next += 1;
        }
        self.nodes.clear();
        self.nodes.extend(kept);
    }

    /// The best move at each turn, as far as the tree goes.
    pub fn best_line(&self) -> Vec<Move> {
        let best = |node: &Node| self.nodes[node.children()].iter().min_by_key(|child| child.value);
        std::iter::successors(best(&self.nodes[0]), |node| best(node))
            .map(|node| node.step)
            .collect()
    }

    #[inline(always)]
    fn grow<const WIDTH: usize>(
        &mut self,
        root: &impl Searchable,
        network: &Network<WIDTH>,
        budget: &mut Budget,
    ) {
        let mut path = Vec::new();
        while !self.nodes[0].is_proven() && self.nodes.len() + MOST_MOVES <= MOST_NODES {
            let (mut at, mut position) = (0, *root);
            let length = self.nodes[0].visits as f32 / LONG_SEARCH;
            let curiosity = CURIOSITY * length.sqrt().sqrt().clamp(1.0, 2.0);
            while self.nodes[at].children > 0 {
                path.push(at);
                at = self.most_urgent_child(at, curiosity);
                position = position.after(self.nodes[at].step);
            }
            self.expand(at, &position, network);
            self.back_up(at);
            let mut estimate = f32::from(self.nodes[at].value.clamp(-SURE, SURE));
            self.nodes[at].mean = estimate;
            for at in path.drain(..).rev() {
                // A proven draw gets no visits, but it is the least that its side will settle for.
                estimate = (-estimate).max(self.back_up(at).into());
                let node = &mut self.nodes[at];
                node.mean += (estimate - node.mean) / node.visits.max(1) as f32;
            }
            if self.nodes[0].is_proven() || budget.spend().is_none() {
                break;
            }
        }
    }

    /// The root's moves. An estimate counts for less the less it was examined.
    pub fn scored_moves(&self) -> Vec<(Move, Value)> {
        let children = &self.nodes[self.nodes[0].children()];
        let most = children.iter().map(|child| child.visits).max().unwrap_or(0) as f32;
        let score = |child: &Node| match child.is_proven() {
            true => -child.value,
            false => (-child.standing() - TRUST * (most / child.visits as f32).ln()) as Value,
        };
        children.iter().map(|child| (child.step, score(child))).collect()
    }

    fn most_urgent_child(&self, parent: usize, curiosity: f32) -> usize {
        let parent = self.nodes[parent];
        let reach = curiosity * (parent.visits.ilog2() as f32).sqrt();
        let mut best = (f32::MIN, 0);
        for (at, child) in parent.children().zip(&self.nodes[parent.children()]) {
            let urgency = reach / (child.visits as f32).sqrt() - child.standing();
            if !child.is_proven() && urgency > best.0 {
                best = (urgency, at);
            }
        }
        best.1
    }

    #[inline(always)]
    fn expand<const WIDTH: usize>(
        &mut self,
        at: usize,
        position: &impl Searchable,
        network: &Network<WIDTH>,
    ) {
        let first = self.nodes.len();
        position.appraise_moves(network, |step, Worth { value, proven }| {
            let (mean, visits) = (value.into(), u32::from(!proven));
            self.nodes.push(Node { step, value, mean, visits, ..Node::default() });
        });
        self.nodes[at].first_child = first as u32;
        self.nodes[at].children = (self.nodes.len() - first) as u8;
    }

    /// Gives the best value among the proven moves, within the range of an estimate.
    fn back_up(&mut self, at: usize) -> Value {
        let (mut best, mut assured, mut visits) = (Value::MIN, -SURE, 0);
        for child in &self.nodes[self.nodes[at].children()] {
            best = best.max(-child.value);
            assured = assured.max(if child.is_proven() { -child.value } else { -SURE });
            visits |= child.visits;
        }
        let node = &mut self.nodes[at];
        if best >= WON || visits == 0 {
            // Each move towards the end makes a win, or a loss, one step more distant.
            (node.value, node.visits) = (best - best.signum() * Value::from(best.abs() >= WON), 0);
        } else {
            (node.value, node.visits) = (best, node.visits + 1);
        }
        assured.min(SURE)
    }
}
