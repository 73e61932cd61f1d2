// The part of GitLab's GraphQL API through which the peers list issues most cheaply.

import { parse, valueFromASTUntyped } from "graphql";

/** Answers a document from plain objects, in which a function is a field with arguments. */
function select(value, selectionSet, variables, fragments) {
  if (!selectionSet || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => select(item, selectionSet, variables, fragments));
  const answer = {};
  for (const node of selectionSet.selections) {
    if (node.kind === "Field") {
      const given = node.arguments.map(({ name, value }) => [name.value, valueFromASTUntyped(value, variables)]);
      const field = value[node.name.value] ?? null;
      const found = typeof field === "function" ? field(Object.fromEntries(given)) : field;
      answer[(node.alias ?? node.name).value] = select(found, node.selectionSet, variables, fragments);
    } else {
      const fragment = node.kind === "FragmentSpread" ? fragments.find((it) => it.name?.value === node.name.value) : node;
      if (fragment.typeCondition.name.value !== value.__typename) continue;
      Object.assign(answer, select(value, fragment.selectionSet, variables, fragments));
    }
  }
  return answer;
}

const connection = (items, shape) => ({ first, after }) => {
  const start = after ? JSON.parse(atob(after)).offset : 0;
  const end = Math.min(start + Math.min(first ?? 100, 100), items.length);
  const cursor = (offset) => btoa(JSON.stringify({ offset }));
  const pageInfo = { hasNextPage: end < items.length, hasPreviousPage: start > 0, startCursor: cursor(start), endCursor: cursor(end) };
  return { nodes: items.slice(start, end).map(shape), pageInfo };
};

const labelId = (title) => `gid://gitlab/ProjectLabel/${[...title].reduce((sum, letter) => sum + letter.charCodeAt(0), 0)}`;
const person = (user) => ({ ...user, id: `gid://gitlab/User/${user.id}`, webUrl: user.web_url, avatarUrl: user.avatar_url });

function issue(rest) {
  const labels = { nodes: rest.labels.map((title) => ({ id: labelId(title), title, color: "#428bca" })) };
  const assignees = { nodes: rest.assignees.map(person) };
  return {
    __typename: "WorkItem", id: `gid://gitlab/WorkItem/${rest.id}`, iid: String(rest.iid), title: rest.title, state: "OPEN",
    description: rest.description, confidential: false, createdAt: rest.created_at, updatedAt: rest.updated_at,
    webUrl: rest.web_url, author: person(rest.author), workItemType: { name: "Issue" }, labels, assignees,
    features: { labels: { labels }, assignees: { assignees } },
  };
}

export function answer(projects, { query, variables }) {
  const { definitions } = parse(query);
  const project = ({ fullPath }) => {
    const issues = connection(projects.find((it) => it.path === fullPath).issues, issue);
    return { issues, workItems: issues };
  };
  const operation = definitions.find((it) => it.kind === "OperationDefinition");
  return { data: select({ project, namespace: project }, operation.selectionSet, variables ?? {}, definitions) };
}
