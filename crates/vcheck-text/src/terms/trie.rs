//! Terms stored by their shared beginnings.

use rustc_hash::FxHashMap;

pub type Node = u32;
pub const ROOT: Node = 0;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The unit that leads to the very next node. Most edges are such, so only the branches need hashing.
    onward: Option<char>,
    is_end: bool,
}

pub struct Trie {
    slots: Vec<Slot>,
    branches: FxHashMap<u64, Node>,
}

impl Trie {
    pub fn new() -> Self {
        Self { slots: vec![Slot::default()], branches: FxHashMap::default() }
    }

    /// Adds a term, and gives the node at which it ends.
    pub fn insert(&mut self, term: &str) -> Node {
        let end = term.chars().fold(ROOT, |node, unit| self.next(node, unit).unwrap_or_else(|| self.grow(node, unit)));
        self.slots[end as usize].is_end = true;
        end
    }

    fn grow(&mut self, from: Node, unit: char) -> Node {
        let fresh = self.slots.len() as Node;
        self.slots.push(Slot::default());
        if from + 1 == fresh {
            self.slots[from as usize].onward = Some(unit);
        } else {
            self.branches.insert(branch(from, unit), fresh);
        }
        fresh
    }

    #[inline]
    pub fn next(&self, from: Node, unit: char) -> Option<Node> {
        if self.slots[from as usize].onward == Some(unit) {
            return Some(from + 1);
        }
        self.branches.get(&branch(from, unit)).copied()
    }

    #[inline]
    pub fn is_end(&self, node: Node) -> bool {
        self.slots[node as usize].is_end
    }
}

#[inline]
fn branch(from: Node, unit: char) -> u64 {
    u64::from(from) << 32 | u64::from(unit)
}
