//! What JSON, YAML, XML and scripts have in common: a tree that keeps the order of keys and the
//! line of each value.

pub const DEEPEST_TREE: usize = 32;

#[derive(Clone)]
pub struct Node {
    /// Empty in a list.
    pub key: Box<str>,
    /// Nothing in a document of one line, where it would not help.
    pub line: Option<u32>,
    pub value: Value,
}

#[derive(Clone)]
pub enum Value {
    Text(Box<str>),
    List(Box<[Node]>),
    Object(Box<[Node]>),
}

impl Node {
    pub fn new(line: usize, value: Value) -> Node {
        Node { key: Box::default(), line: line.try_into().ok(), value }
    }

    pub fn named(self, key: &str) -> Node {
        Node { key: key.into(), ..self }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// Its items or fields.
    pub fn members(&self) -> &[Node] {
        match &self.value {
            Value::Text(_) => &[],
            Value::List(members) | Value::Object(members) => members,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    /// The levels of lists and objects in it.
    pub fn height(&self) -> usize {
        let below = self.members().iter().map(Node::height).max().unwrap_or(0);
        below + usize::from(self.as_text().is_none())
    }

    pub fn forget_lines(&mut self) {
        self.line = None;
        if let Value::List(members) | Value::Object(members) = &mut self.value {
            members.iter_mut().for_each(Node::forget_lines);
        }
    }
}
