//! The project's files, by their paths from its root.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::problem::{At, Problems};

pub struct Project {
    pub root: PathBuf,
}

/// An input file. Its text lives as long as the run, since the model is made of the catalog's `'static` types.
#[derive(Debug, Clone, Copy)]
pub struct Source {
    pub path: &'static str,
    pub text: &'static str,
}

impl Source {
    pub fn at(&self, line: usize) -> At {
        At { file: self.path, line }
    }

    /// The file's name up to its first dot.
    pub fn stem(&self) -> &'static str {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        name.split('.').next().unwrap_or_default()
    }
}

impl Project {
    /// A file's text, or `None` when there is no such file.
    pub fn read(&self, path: &str) -> Result<Option<Source>> {
        match fs::read_to_string(self.root.join(path)) {
            Ok(text) => Ok(Some(Source { path: path.to_owned().leak(), text: plain_text(&text).leak() })),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error).with_context(|| format!("cannot read {path}")),
        }
    }

    /// The files directly in a directory that end in `suffix`. One that cannot be read is reported and left out.
    pub fn sources(&self, directory: &str, suffix: &str, problems: &Problems) -> Vec<Source> {
        let paths = self.entries(directory).into_iter().filter(|path| path.ends_with(suffix));
        let read = |path: String| {
            self.read(&path).unwrap_or_else(|error| {
                problems.add(At { file: path.leak(), line: 1 }, format!("{error:#}"));
                None
            })
        };
        paths.filter_map(read).collect()
    }

    /// Every file below a directory.
    pub fn files_below(&self, directory: &str) -> Vec<String> {
        let expand = |path: String| if self.root.join(&path).is_dir() { self.files_below(&path) } else { vec![path] };
        self.entries(directory).into_iter().flat_map(expand).collect()
    }

    fn entries(&self, directory: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(directory)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| format!("{directory}/{}", entry.file_name().display())).collect();
        paths.sort();
        paths
    }

    pub fn holds(&self, path: &str, text: &str) -> bool {
        fs::read(self.root.join(path)).is_ok_and(|bytes| bytes == text.as_bytes())
    }

    /// Writes a file unless it already has this text, so that cargo rebuilds only what changed.
    pub fn write(&self, path: &str, text: &str) -> Result<bool> {
        if self.holds(path, text) {
            return Ok(false);
        }
        let target = self.root.join(path);
        let written = target.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&target, text));
        written.map(|()| true).with_context(|| format!("cannot write {path}"))
    }
}

/// Text as an editor may have saved it, without its byte order mark and carriage returns.
pub fn plain_text(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}
