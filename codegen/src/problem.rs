//! Mistakes in the generator's inputs, collected so that one run reports them all.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt;

use gitlab_mcp_support::nearest;

/// A place in an input file, relative to the project's root.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct At {
    pub file: &'static str,
    pub line: usize,
}

impl fmt::Display for At {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)
    }
}

/// Text and where it was written.
#[derive(Debug, Clone, Copy, Default)]
pub struct Text {
    pub value: &'static str,
    pub at: At,
}

#[derive(Debug, Default)]
pub struct Problems {
    found: RefCell<BTreeSet<(At, String)>>,
    unread: bool,
}

impl Problems {
    /// For a caller that wants the model whatever its faults. It spares the search for nearest names.
    pub fn unread() -> Self {
        Self { unread: true, ..Self::default() }
    }

    pub fn add(&self, at: At, message: impl Into<String>) {
        self.found.borrow_mut().insert((at, message.into()));
    }

    /// Reports a name that is not among `valid`.
    pub fn unknown(&self, what: &str, name: Text, valid: impl IntoIterator<Item = impl AsRef<str>>) {
        if self.unread {
            return;
        }
        let valid: Vec<_> = valid.into_iter().collect();
        let valid: Vec<&str> = valid.iter().map(AsRef::as_ref).collect();
        let advice = match nearest(name.value, valid.iter().copied()) {
            Some(nearest) => format!("; nearest valid name: `{nearest}`"),
            None if (1..=12).contains(&valid.len()) => format!("; valid names: {}", valid.join(", ")),
            None => String::new(),
        };
        self.add(name.at, format!("unknown {what} `{}`{advice}", name.value));
    }

    pub fn lines(&self) -> Vec<String> {
        self.found.borrow().iter().map(|(at, message)| format!("{at}: {message}")).collect()
    }
}
