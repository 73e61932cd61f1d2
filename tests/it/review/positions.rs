//! Line positions against what `git diff` prints for seeded random changes.
//!
//! Every line's text is unique, so where it stands in each version is known without reading the diff.

use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use serde_json::json;

use super::{file, serving, target, writes, written};
use crate::harness::Program;

/// Lines that could pass for a diff's own syntax.
const STARTS: [&str; 10] = ["", "-- a/", "++ b/", "@@ -1 +1 @@ ", "\\ ", "+", "-", " ", "diff --git ", "é\r"];
const NAMES: [&str; 4] = ["plain.rs", "with space b.txt", "größe.md", "[id].tsx"];

struct Change {
    paths: [String; 2],
    lines: [Vec<String>; 2],
}

fn git(folder: &Path, arguments: &[&str]) -> String {
    let mut git = Command::new("git");
    git.env_clear().envs(["PATH", "SYSTEMROOT"].iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    let output = git
        .env("GIT_CONFIG_NOSYSTEM", "1")
        .arg("--literal-pathspecs")
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn change(rng: &mut Rng, index: usize) -> Change {
    let end = if index.is_multiple_of(5) { "\r\n" } else { "\n" };
    let line = |rng: &mut Rng| format!("{}{:x}{end}", STARTS[rng.usize(..STARTS.len())], rng.u64(..));
    let (created, deleted, renamed) = (index == 1, index == 2, index.is_multiple_of(3));
    let old: Vec<String> = (0..if created { 0 } else { rng.usize(40..70) }).map(|_| line(rng)).collect();
    let mut new = if deleted { Vec::new() } else { old.clone() };
    for _ in 0..if deleted { 0 } else { rng.usize(1..5) } {
        let at = [0, new.len(), rng.usize(..=new.len()), rng.usize(..=new.len())][rng.usize(..4)];
        let removed = rng.usize(..3).min(new.len() - at);
        let added: Vec<String> = (0..rng.usize(usize::from(removed == 0)..4)).map(|_| line(rng)).collect();
        new.splice(at..at + removed, added);
    }
    let mut lines = [old, new];
    for last in lines.iter_mut().filter_map(|lines| lines.last_mut()) {
        last.truncate(last.len() - if rng.u8(..3) == 0 { end.len() } else { 0 });
    }
    let path = format!("{index}-{}", NAMES[index % NAMES.len()]);
    Change { paths: [if renamed { format!("old-{path}") } else { path.clone() }, path], lines }
}

#[test]
fn positions_agree_with_git() {
    let (mut rng, folder) = (Rng::with_seed(4), tempfile::tempdir().unwrap());
    let folder = folder.path();
    let changes: Vec<Change> = (0..16).map(|index| change(&mut rng, index)).collect();
    git(folder, &["init", "-q"]);
    let trees = [0, 1].map(|side| {
        git(folder, &["rm", "-qrf", "--ignore-unmatch", "."]);
        for change in changes.iter().filter(|change| !change.lines[side].is_empty()) {
            std::fs::write(folder.join(&change.paths[side]), change.lines[side].concat()).unwrap();
        }
        git(folder, &["add", "."]);
        git(folder, &["write-tree"]).trim().to_owned()
    });
    let diff = |paths: &[&str]| git(folder, &[&["diff", "-M", &trees[0], &trees[1], "--"], paths].concat());
    let hunks = |change: &Change| {
        let patch = diff(&[&change.paths[0], &change.paths[1]]);
        patch[patch.find("\n@@ -").unwrap() + 1..].to_owned()
    };
    let hunks: Vec<String> = changes.iter().map(hunks).collect();
    // Some files are collapsed, so that their lines come from the whole patch.
    let entry = |(index, change): (usize, &Change)| {
        let collapsed = index >= 8;
        let mut entry = file(&change.paths[1], if collapsed { "" } else { &hunks[index] });
        (entry["old_path"], entry["collapsed"]) = (change.paths[0].as_str().into(), collapsed.into());
        entry
    };
    let gitlab = serving(changes.iter().enumerate().map(entry).collect(), "16", diff(&[]));
    let mut mcp = Program::new(&gitlab).start();

    let (mut placed, mut refused) = (0, 0);
    for (change, hunks) in changes.iter().zip(&hunks) {
        let shown = mcp.call("mr_review.changes_get", target(json!({"paths": [change.paths[1]]}))).ok();
        let shown = shown.data["changes"][0]["diff"].as_str().unwrap();
        for (side, name) in ["old", "new"].into_iter().enumerate() {
            for (number, text) in (1..).zip(&change.lines[side]) {
                let [old, new] =
                    [0, 1].map(|side| change.lines[side].iter().position(|line| line == text).map(|at| at + 1));
                let sign = if old.is_none() {
                    '+'
                } else if new.is_none() {
                    '-'
                } else {
                    ' '
                };
                let row = format!("{sign}{}\n", text.trim_end_matches('\n'));
                let params = target(json!({"body": "x", "path": change.paths[side], "line": number, "side": name}));
                if hunks.contains(&format!("\n{row}")) {
                    assert!(shown.contains(&format!("\n{} {row}", new.or(old).unwrap())), "{row:?} in {shown}");
                    mcp.call("mr_review.discussion_create", params).ok();
                    let sent = written(&gitlab)["position"].take();
                    let found = json!([sent["old_path"], sent["new_path"], sent["old_line"], sent["new_line"]]);
                    assert_eq!(
                        found,
                        json!([change.paths[0], change.paths[1], old, new]),
                        "{name} {number} of {hunks}"
                    );
                    placed += 1;
                } else if rng.u8(..8) == 0 {
                    mcp.call("mr_review.discussion_create", params).fails("Valid lines");
                    assert!(writes(&gitlab).is_empty());
                    refused += 1;
                }
            }
        }
    }
    println!("{placed} placed, {refused} refused");
    assert!(placed > 300 && refused > 50);
}
