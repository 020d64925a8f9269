//! What JSON, YAML, XML and scripts have in common: a tree that keeps the order of keys and the
//! line of each value.

pub const DEEPEST_TREE: usize = 32;

pub struct Node {
    /// Empty in a list.
    pub key: Box<str>,
    /// Nothing in a document of one line, where it would not help.
    pub line: Option<u32>,
    pub value: Value,
}

pub enum Value {
    Text(Box<str>),
    List(Box<[Node]>),
    Object(Box<[Node]>),
}
