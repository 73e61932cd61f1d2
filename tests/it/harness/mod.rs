//! What the tests drive the server with.

mod gitlab;
mod mcp;

use std::path::PathBuf;
use std::process::{Command, Output};

pub use gitlab::{Answer, GitLab, Seen};
pub use mcp::{Mcp, ToolResult};

pub const TOKEN: &str = "glpat-test-token-0123456789";

/// The binary, cut off from the machine's own settings, home folder and checkout.
pub struct Program {
    pub command: Command,
    /// Its home and working folder.
    pub folder: tempfile::TempDir,
}

impl Program {
    pub fn new(gitlab: &GitLab) -> Self {
        Self::at(&gitlab.url).env("GITLAB_TOKEN", TOKEN)
    }

    /// With no token. `url` must be on loopback.
    pub fn at(url: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_gitlab-mcp-server"));
        command
            .env_clear()
            .envs(["PATH", "SYSTEMROOT"].iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.env("HOME", folder.path()).env("GITLAB_URL", url).current_dir(folder.path());
        Self { command, folder }
    }

    pub fn demo() -> Self {
        Self::at("http://127.0.0.1:9").args(&["--demo"])
    }

    pub fn env(mut self, name: &str, value: impl AsRef<std::ffi::OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn args(mut self, args: &[&str]) -> Self {
        self.command.args(args);
        self
    }

    /// Runs it to its end.
    pub fn output(mut self) -> Output {
        self.command.output().unwrap()
    }

    /// Starts it on stdio and shakes hands.
    pub fn start(self) -> Mcp {
        let mut mcp = Mcp::spawn(self);
        mcp.initialize("2025-11-25", serde_json::json!({}));
        mcp
    }
}

/// A file of the project.
pub fn project_file(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file of GitLab's published or recorded material, which stands beside the project. Its tests are ignored by default.
pub fn shared_file(path: &str) -> PathBuf {
    project_file("../shared").join(path)
}

/// Text made of the pieces that break URLs, JSON and Markdown. Never empty.
pub fn awkward_text(random: &mut fastrand::Rng) -> String {
    let pieces = [
        "a",
        " ",
        "/",
        "\\",
        ".",
        "..",
        "%",
        "%2F",
        "%2e",
        "?",
        "#",
        "&",
        "=",
        "+",
        "|",
        "`",
        "```",
        "\"",
        "\n",
        "\r\n",
        "\t",
        "é",
        "😀",
        "\u{0}",
        "\u{2028}",
        "<b>",
        "\\n",
        "[1]",
        "{}",
        "null",
        "\nNext steps:\n- ",
    ];
    (0..random.usize(1..8)).map(|_| pieces[random.usize(..pieces.len())]).collect()
}
