//! Picks changed files by path, folder or glob.

use globset::{GlobBuilder, GlobSet};

use super::diff::File;

pub struct Pattern<'a> {
    pub text: &'a str,
    /// Empty where the text is no valid glob, so that it stands only for itself.
    globs: GlobSet,
}

/// A path as people write it, in the form that GitLab has.
pub fn tidy(path: &str) -> &str {
    path.trim().trim_start_matches("./").trim_matches('/')
}

impl<'a> Pattern<'a> {
    /// As in `.gitignore`, a pattern with no slash applies at any depth, and a folder covers all that is in it.
    pub fn new(written: &'a str) -> Self {
        let text = tidy(written);
        let depth = if written.trim().trim_end_matches('/').contains('/') { "" } else { "**/" };
        let glob = |end| {
            GlobBuilder::new(&format!("{depth}{text}{end}")).literal_separator(true).case_insensitive(true).build()
        };
        let globs = ["", "/**"].into_iter().map(glob).collect::<Result<Vec<_>, _>>().and_then(GlobSet::new);
        Self { text, globs: globs.unwrap_or_default() }
    }

    /// The exact path of one of `files` means that file alone.
    pub fn narrowed(self, files: &[File]) -> Self {
        if files.iter().any(|file| self.names(file)) { Self { globs: GlobSet::empty(), ..self } } else { self }
    }

    pub fn names(&self, file: &File) -> bool {
        file.paths().contains(&self.text)
    }

    pub fn matches(&self, file: &File) -> bool {
        file.paths().iter().any(|path| std::path::Path::new(path).starts_with(self.text) || self.globs.is_match(path))
    }
}
