//! What a parameter means to the server's guards and resolvers, told from its name and place.

use gitlab_mcp_support::{Role, Shape};

use super::shape::single;

const USER_ENDINGS: [&str; 6] = ["user_id", "assignee_id", "reviewer_id", "author_id", "approver_id", "_by_id"];
/// Where GitLab runs quick actions in text, as REST paths and GraphQL mutations spell it.
const COMMENTED: [&str; 7] = ["issue", "mergerequest", "epic", "workitem", "note", "discussion", "comments"];

pub fn by_name(name: &str, shape: Shape) -> Role {
    let ends = |endings: &[&str]| endings.iter().any(|ending| name.trim_end_matches('s').ends_with(ending));
    match single(shape) {
        Shape::Integer | Shape::Id if ends(&USER_ENDINGS) => Role::User,
        Shape::String | Shape::Integer | Shape::Id | Shape::Gid(_) | Shape::Any => match () {
            () if ends(&["project_id", "project_path"]) => Role::Project,
            () if ends(&["group_id", "group_path"]) => Role::Group,
            () if ends(&["namespace_id", "namespace_path"]) => Role::Namespace,
            () => Role::None,
        },
        _ => Role::None,
    }
}

pub fn in_graphql(name: &str, shape: Shape) -> Role {
    if name == "full_path" { Role::Namespace } else { by_name(name, shape) }
}

/// `before` is the route up to the placeholder.
pub fn of_placeholder(name: &str, before: &str, shape: Shape) -> Role {
    let owners = [("/projects/", Role::Project), ("/groups/", Role::Group), ("/namespaces/", Role::Namespace)];
    let owner = owners.into_iter().find(|(collection, _)| before.ends_with(collection));
    owner.map_or_else(|| by_name(name, shape), |(_, role)| role)
}

/// `subject` is a write's path, or the names of its mutations.
pub fn is_comment(name: &str, shape: Shape, subject: &str) -> bool {
    let subject = subject.to_lowercase().replace('_', "");
    matches!((name, shape), ("body" | "note" | "description", Shape::String))
        && COMMENTED.iter().any(|word| subject.contains(word))
}
