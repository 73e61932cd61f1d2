//! Packages and release links that take several requests.

use serde_json::{Value, json};

use crate::harness::{Answer, GitLab, Program, Seen};

/// It refuses whatever is called `bad`.
fn gitlab() -> GitLab {
    GitLab::new(|seen| match seen.method.as_str() {
        _ if seen.path.contains("bad") || seen.json()["name"] == "bad" => {
            Answer::json(json!({"message": "Name is taken"})).status(400)
        }
        "PUT" => Answer::json(json!({"id": 8, "package_id": 3})).status(201),
        _ => Answer::json(seen.json()).status(201),
    })
}

fn package(mut params: Value) -> Value {
    (params["project_id"], params["package_name"], params["package_version"]) =
        ("g/p".into(), "app".into(), "1.0".into());
    params
}

#[test]
fn creates_each_link_and_names_those_that_fail() {
    let gitlab = gitlab();
    let mut mcp = Program::new(&gitlab).start();
    let mut batch = |names: &[&str]| {
        let links: Value = names.iter().map(|name| json!({"name": name, "url": "https://example.test/a"})).collect();
        mcp.call("release.link_create_batch", json!({"project_id": 1, "tag_name": "v/1", "links": links}))
    };
    let result = batch(&["a", "bad", "c"]).ok().says("Name is taken");
    assert_eq!((&result.data["created"][1]["name"], &result.data["failed"][0]["name"]), (&json!("c"), &json!("bad")));
    assert_eq!(gitlab.take()[2].route(), "POST /projects/1/releases/v%2F1/assets/links");
    batch(&["a"; 101]).fails("1 to 100");
    assert!(gitlab.take().is_empty());
    batch(&["bad"]).fails("None succeeded");
}

#[test]
fn publishes_a_file_and_links_its_address() {
    let gitlab = gitlab();
    let mut mcp = Program::new(&gitlab).start();
    let params = |tag| package(json!({"file_name": "a b.zip", "tag_name": tag, "content_base64": "aGk="}));
    let result = mcp.call("package.publish_and_link", params("v1")).ok();
    let (seen, path) = (gitlab.take(), "/projects/g%2Fp/packages/generic/app/1.0/a%20b.zip");
    assert_eq!((seen[0].route(), &seen[0].body[..]), (format!("PUT {path}"), &b"hi"[..]));
    let link = json!({"name": "a b.zip", "url": format!("{}/api/v4{path}", gitlab.url), "link_type": "package"});
    assert_eq!((seen[1].json(), &result.data["release_link"]), (link.clone(), &link));
    assert_eq!((&result.data["package"]["package_file_id"], &result.data["package"]["size"]), (&json!(8), &json!(2)));
    mcp.call("package.publish_and_link", params("bad")).fails("The file is published");

    gitlab.take();
    let mut safe = Program::new(&gitlab).env("GITLAB_MCP_SAFE_MODE", "true").start();
    safe.call("package.publish_and_link", params("v1")).ok().says("not sent");
    assert!(gitlab.take().is_empty());
}

#[cfg(unix)]
#[test]
fn publishes_only_a_folders_own_files() {
    let gitlab = gitlab();
    let mut mcp = Program::new(&gitlab).env("GITLAB_MCP_UPLOAD_MAX_FILE_SIZE", "100").start();
    let (dist, outside) = (mcp.folder.path().join("dist"), tempfile::tempdir().unwrap());
    std::fs::create_dir_all(dist.join("inner")).unwrap();
    for name in ["a.zip", "bad.zip", "notes.txt", ".env", "../private"] {
        std::fs::write(dist.join(name), "abc").unwrap();
    }
    std::os::unix::fs::symlink("a.zip", dist.join("latest.zip")).unwrap();
    std::os::unix::fs::symlink("../private", dist.join("leak.zip")).unwrap();
    let mut publish = |params| mcp.call("package.publish_directory", package(params));
    let names =
        |seen: Vec<Seen>| seen.iter().map(|one| one.path.rsplit('/').next().unwrap()).collect::<Vec<_>>().join(" ");

    let result = publish(json!({"directory_path": "dist"})).ok();
    let result = result.says(".env (dotfile), inner (folder), leak.zip (symlink that leaves the folder)");
    assert_eq!(names(gitlab.take()), "a.zip bad.zip latest.zip notes.txt");
    assert_eq!((&result.data["total_files"], &result.data["total_bytes"]), (&json!(3), &json!(9)));
    assert_eq!(result.data["errors"][0]["file_name"], "bad.zip");
    publish(json!({"directory_path": "dist", "include_pattern": "*.txt"})).ok();
    assert_eq!(names(gitlab.take()), "notes.txt");

    publish(json!({"directory_path": outside.path()})).fails("outside the allowed folders");
    publish(json!({"directory_path": "dist", "include_pattern": "*.deb"})).fails("0 files match");
    std::fs::write(dist.join("z.zip"), [0; 101]).unwrap();
    publish(json!({"directory_path": "dist"})).fails("z.zip: The file is over the limit");
    (0..200).for_each(|n| std::fs::write(dist.join(format!("{n}.bin")), "").unwrap());
    publish(json!({"directory_path": "dist"})).fails("1 to 200");
    assert!(gitlab.take().is_empty());
}
