//! Help in three lengths, and shell completions.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Command};
use clap_complete::Shell;

use super::flags;
use super::shell::show;

/// The settings that `--help` shows, by flag. `-h` shows the first.
const COMMON: &[&str] = &[
    "gitlab-url",
    "default-project",
    "tool-surface",
    "toolsets",
    "read-only",
    "no-destructive",
    "safe-mode",
    "allowed-projects",
    "allowed-groups",
    "ca-file",
    "oauth-client-id",
    "http",
];

const FIRST_STEPS: &str = "\
First steps:
  gitlab-mcp-server --demo call issue.list    try it on sample data, with no token
  gitlab-mcp-server login                     sign in, or set GITLAB_TOKEN
  gitlab-mcp-server setup claude-code         connect a client";

const REFERENCE: &str = "\
Each flag is also a variable: --read-only is GITLAB_MCP_READ_ONLY. Flags win over the environment, and that over
~/.gitlab-mcp-server.env. The token is GITLAB_TOKEN and has no flag.

Exit codes: 0 done, 1 GitLab refused or a check failed, 2 bad arguments or settings, 3 a guard refused or
confirmation is needed, 4 not found, 5 not authorised, 6 network failure, 7 a write's outcome is unknown.";

pub fn flags() -> [Arg; 3] {
    // clap's long form takes three lines a flag, so each length is its short form of a different set.
    let help = |name: &'static str, text| Arg::new(name).action(ArgAction::HelpShort).global(true).help(text);
    [
        help("h", "Print a summary").short('h'),
        help("help", "Print help, with the common settings").long("help"),
        help("help-all", "Print help, with every setting").long("help-all"),
    ]
}

/// Hides what the help that `arguments` ask for leaves out.
pub fn fitted(command: Command, arguments: &[OsString]) -> Command {
    let asks = |word: &str| arguments.iter().any(|argument| argument == word);
    let long = format!("{FIRST_STEPS}\n\n{REFERENCE}");
    let (shown, after) = match () {
        () if asks("--help-all") => return command.after_help(long),
        () if asks("--help") || asks("help") => (COMMON, long),
        () => (&COMMON[..1], FIRST_STEPS.into()),
    };
    command.after_help(after).mut_args(|arg| {
        // Settings are the arguments under a heading.
        let hidden = arg.get_help_heading().is_some() && !arg.get_long().is_some_and(|flag| shown.contains(&flag));
        if hidden { arg.hide(true) } else { arg }
    })
}

pub fn completions_command() -> Command {
    let shell = Arg::new("shell").required(true).ignore_case(true).value_parser(clap::value_parser!(Shell));
    Command::new("completions").about("Print a shell's completion script").arg(shell.help("The shell"))
}

pub fn completions(matches: &ArgMatches) -> u8 {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    if let Some(shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(*shell, &mut flags::command(), env!("CARGO_PKG_NAME"), &mut script);
    }
    show(String::from_utf8_lossy(&script).trim_end());
    0
}
