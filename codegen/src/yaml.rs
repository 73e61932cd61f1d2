//! YAML that remembers its lines. A value of the wrong kind is reported and read as absent.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle};
use serde_json::Value;

use crate::problem::{At, Problems, Text};
use crate::project::Source;

const MAX_DEPTH: usize = 64;

#[derive(Clone)]
pub struct Node<'a> {
    pub at: At,
    content: Content<'a>,
    problems: &'a Problems,
}

#[derive(Clone)]
enum Content<'a> {
    Scalar {
        text: &'static str,
        plain: bool,
    },
    List(Vec<Node<'a>>),
    /// Keys and values in turn.
    Map(Vec<Node<'a>>),
}

/// The file's document, or `None` when it is empty or has a syntax error.
pub fn parse(source: Source, problems: &Problems) -> Option<Node<'_>> {
    let mut open: Vec<(Node, usize)> = Vec::new();
    let mut anchors = HashMap::new();
    let mut root = None;
    for event in Parser::new_from_str(source.text) {
        let invalid = |error: saphyr_parser::ScanError| {
            problems.add(source.at(error.marker().line()), format!("invalid YAML: {}", error.info()));
        };
        let (event, span) = event.map_err(invalid).ok()?;
        let at = source.at(span.start.line());
        let node = |content| Node { at, content, problems };
        let (done, anchor) = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == MAX_DEPTH => {
                problems.add(at, format!("nested more than {MAX_DEPTH} levels deep"));
                return None;
            }
            Event::SequenceStart(anchor, _) => {
                open.push((node(Content::List(Vec::new())), anchor));
                continue;
            }
            Event::MappingStart(anchor, _) => {
                open.push((node(Content::Map(Vec::new())), anchor));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => open.pop()?,
            Event::Scalar(text, style, anchor, _) => {
                (node(Content::Scalar { text: text.into_owned().leak(), plain: style == ScalarStyle::Plain }), anchor)
            }
            Event::Alias(anchor) => {
                let empty = || node(Content::Scalar { text: "", plain: true });
                (anchors.get(&anchor).cloned().unwrap_or_else(empty), 0)
            }
            _ => continue,
        };
        if anchor != 0 {
            anchors.insert(anchor, done.clone());
        }
        match open.last_mut().map(|(parent, _)| &mut parent.content) {
            Some(Content::List(children) | Content::Map(children)) => children.push(done),
            _ if root.is_some() => problems.add(done.at, "a file holds one YAML document; remove the `---`"),
            _ => root = Some(done),
        }
    }
    root
}

impl<'a> Node<'a> {
    fn is_null(&self) -> bool {
        matches!(self.content, Content::Scalar { text: "" | "~" | "null", plain: true })
    }

    pub fn is_list(&self) -> bool {
        matches!(self.content, Content::List(_))
    }

    pub fn is_map(&self) -> bool {
        matches!(self.content, Content::Map(_))
    }

    pub fn refuse<T>(&self, expected: &str) -> Option<T> {
        self.problems.add(self.at, format!("expected {expected}"));
        None
    }

    pub fn text(&self) -> Option<Text> {
        match self.content {
            Content::Scalar { text, .. } => Some(Text { value: text.trim(), at: self.at }),
            _ => self.refuse("text; quote it if it holds `: ` or starts with a bracket"),
        }
    }

    pub fn flag(&self) -> Option<bool> {
        self.json().as_bool().or_else(|| self.refuse("`true` or `false`"))
    }

    /// One of a closed set of words.
    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Option<T> {
        let word = self.text()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.value));
        if found.is_none() {
            self.problems.unknown(what, word, choices.iter().map(|(name, _)| name));
        }
        found.map(|(_, value)| *value)
    }

    pub fn items(&self) -> &[Node<'a>] {
        match &self.content {
            Content::List(items) => items,
            _ if self.is_null() => &[],
            _ => self.refuse("a list").unwrap_or_default(),
        }
    }

    pub fn entries(&self) -> Vec<(Text, &Node<'a>)> {
        let children = match &self.content {
            Content::Map(children) => children,
            _ if self.is_null() => return Vec::new(),
            _ => return self.refuse("a mapping").unwrap_or_default(),
        };
        let mut entries: Vec<(Text, &Node)> = Vec::new();
        for (key, value) in children.chunks_exact(2).filter_map(|pair| Some((pair[0].text()?, &pair[1]))) {
            match entries.iter().find(|(earlier, _)| earlier.value == key.value) {
                Some((earlier, _)) => {
                    self.problems.add(key.at, format!("duplicate key `{}`, first at {}", key.value, earlier.at));
                }
                None => entries.push((key, value)),
            }
        }
        entries
    }

    /// A mapping that may have only these keys.
    pub fn record(&self, keys: &[&str]) -> Record<'_, 'a> {
        let entries = self.entries();
        for (key, _) in entries.iter().filter(|(key, _)| !keys.contains(&key.value)) {
            self.problems.unknown("key", *key, keys);
        }
        Record { node: self, entries }
    }

    pub fn json(&self) -> Value {
        match &self.content {
            _ if self.is_null() => Value::Null,
            Content::Scalar { text, plain } => match serde_json::from_str(text) {
                Ok(value @ (Value::Bool(_) | Value::Number(_))) if *plain => value,
                _ => (*text).into(),
            },
            Content::List(items) => items.iter().map(Self::json).collect(),
            Content::Map(_) => self.entries().into_iter().map(|(key, value)| (key.value, value.json())).collect(),
        }
    }
}

pub struct Record<'n, 'a> {
    node: &'n Node<'a>,
    entries: Vec<(Text, &'n Node<'a>)>,
}

impl<'n, 'a> Record<'n, 'a> {
    pub fn keys(&self) -> Vec<Text> {
        self.entries.iter().map(|(key, _)| *key).collect()
    }

    pub fn get(&self, key: &str) -> Option<&'n Node<'a>> {
        self.entries.iter().find(|(name, _)| name.value == key).map(|(_, node)| *node)
    }

    pub fn text(&self, key: &str) -> Option<Text> {
        self.get(key)?.text()
    }

    pub fn required(&self, key: &str) -> Option<Text> {
        match self.get(key).filter(|node| !node.is_null()) {
            Some(node) => node.text(),
            None => self.node.refuse(&format!("the key `{key}`")),
        }
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key)?.flag()
    }

    pub fn items(&self, key: &str) -> &'n [Node<'a>] {
        self.get(key).map_or(&[], Node::items)
    }

    pub fn texts(&self, key: &str) -> Vec<Text> {
        self.items(key).iter().filter_map(Node::text).collect()
    }

    pub fn entries(&self, key: &str) -> Vec<(Text, &'n Node<'a>)> {
        self.get(key).map(Node::entries).unwrap_or_default()
    }
}
