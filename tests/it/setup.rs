//! `setup`, `completions` and the help.

use serde_json::{Value, json};

use crate::harness::{Program, TOKEN};
use crate::login::ends;

const URL: &str = "http://127.0.0.1:9/gitlab";

fn printed(args: &[&str]) -> (String, String) {
    let program = Program::at(&format!("{URL}/api/v4")).env("GITLAB_TOKEN", TOKEN);
    let output = program.env("GITLAB_MCP_EXTRA_HEADERS", format!("Key: {TOKEN}")).args(args).output();
    assert!(!ends(output.clone(), 0).contains(TOKEN));
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn prints_each_clients_format_with_the_url_and_no_token() {
    let env = json!({"GITLAB_URL": URL});
    let plain = json!({"gitlab": {"command": "run", "args": ["it"], "env": env}});
    let typed = json!({"gitlab": {"type": "stdio", "command": "run", "args": ["it"], "env": env}});
    let local = json!({"gitlab": {"type": "local", "command": ["run", "it"], "environment": env}});
    for (client, expected, file) in [
        ("Claude Code", json!({"mcpServers": typed}), ".mcp.json"),
        ("claude-desktop", json!({"mcpServers": plain}), "claude_desktop_config.json"),
        ("VSCode", json!({"servers": typed}), ".vscode/mcp.json"),
        ("cursor", json!({"mcpServers": typed}), ".cursor/mcp.json"),
        ("gemini", json!({"mcpServers": plain}), ".gemini/settings.json"),
        ("opencode", json!({"$schema": "https://opencode.ai/config.json", "mcp": local}), "opencode.json"),
    ] {
        let (configuration, note) = printed(&["setup", client, "--", "run", "it"]);
        assert_eq!(serde_json::from_str::<Value>(&configuration).unwrap(), expected);
        assert!(note.contains(file), "{note}");
    }
    let toml = format!(
        "[mcp_servers.gitlab]\ncommand = \"C:\\\\a \\\"b\"\nargs = []\n\n[mcp_servers.gitlab.env]\nGITLAB_URL = \"{URL}\"\n"
    );
    assert_eq!(printed(&["setup", "codex", "--", "C:\\a \"b"]).0, toml);
    assert!(ends(Program::at(URL).args(&["setup", "notepad"]).output(), 2).contains("claude-code"));
}

#[test]
fn the_configuration_starts_this_program_with_the_flags_given() {
    let args = ["--demo", "setup", "cursor", "--read-only", "--credentials-file", "logins.json"];
    let configuration: Value = serde_json::from_str(&printed(&args).0).unwrap();
    let server = &configuration["mcpServers"]["gitlab"];
    let real = |path: &str| std::fs::canonicalize(path).unwrap();
    assert_eq!(real(server["command"].as_str().unwrap()), real(env!("CARGO_BIN_EXE_gitlab-mcp-server")));
    assert!(std::path::Path::new(server["env"]["GITLAB_MCP_CREDENTIALS_FILE"].as_str().unwrap()).is_absolute());
    let mut program = Program::at(URL).args(&[server["args"][0].as_str().unwrap()]);
    for (name, value) in server["env"].as_object().unwrap() {
        program = program.env(name, value.as_str().unwrap());
    }
    let mut mcp = program.start();
    mcp.call("issue.list", json!({})).ok();
    mcp.call("issue.create", json!({"title": "No"})).fails("read-only");
    ends(Program::at(URL).args(&["setup", "cursor", "--tier", "gold-plated"]).output(), 2);
}

#[test]
fn completes_commands_and_every_flag() {
    for shell in ["bash", "ZSH", "fish", "powershell", "elvish"] {
        let script = printed(&["completions", shell]).0;
        assert!(script.contains("doctor") && script.contains("reply-budget"), "{shell}");
    }
}

#[test]
fn helps_in_three_lengths() {
    let [short, usual, all] = ["-h", "--help", "--help-all"].map(|flag| printed(&[flag]).0);
    assert!(short.lines().count() <= 32 && short.contains("login") && !short.contains("--read-only"), "{short}");
    assert!(usual.lines().count() <= 55 && usual.contains("--read-only") && usual.contains("Exit codes"), "{usual}");
    assert!(all.contains("--reply-budget") && !usual.contains("--reply-budget"));
    assert_eq!(printed(&["-help"]).0, usual);
    assert!(printed(&["login", "--help"]).0.contains("http://127.0.0.1/callback"));
}
