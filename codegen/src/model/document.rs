//! Validates the GraphQL documents against the schema and splits them into self-contained operations.

use std::collections::{BTreeMap, BTreeSet};

use graphql_parser::Pos;
use graphql_parser::query::{self as ast, Definition, OperationDefinition, Selection, TypeCondition, Value};
use indexmap::IndexMap;

use super::keep_text;
use super::selection::Selected;
use crate::facts::graphql::{self, Field, Kind, Schema, named};
use crate::problem::{At, Problems, Text};
use crate::project::{Project, Source};

type Name = &'static str;
type SelectionSet = ast::SelectionSet<'static, Name>;
type Fragments = BTreeMap<Name, (Source, ast::FragmentDefinition<'static, Name>)>;

/// By operation name.
pub type Documents = BTreeMap<Name, Operation>;

pub struct Operation {
    pub at: At,
    pub mutates: bool,
    pub variables: IndexMap<String, Field>,
    /// The operation and the fragments that it uses, on one line.
    pub text: String,
    pub roots: Vec<String>,
    pub selected: Selected,
    /// The parts of the schema that it names: `Type`, `Type.field` and `Type.field(argument)`.
    pub uses: BTreeSet<String>,
}

pub fn load(project: &Project, schema: &Schema, problems: &Problems) -> Documents {
    let (mut fragments, mut operations) = (Fragments::new(), Vec::new());
    for source in project.sources("action-manifests/graphql", ".graphql", problems) {
        let definitions = ast::parse_query::<Name>(source.text).map(|document| document.definitions);
        for definition in definitions.unwrap_or_else(|error| {
            let (line, message) = graphql::syntax_error(&error);
            problems.add(source.at(line), message);
            Vec::new()
        }) {
            match definition {
                Definition::Operation(operation) => operations.push((source, operation)),
                Definition::Fragment(fragment) => {
                    let (name, at) = (fragment.name, source.at(fragment.position.line));
                    if let Some((first, _)) = fragments.insert(name, (source, fragment)) {
                        problems.add(at, format!("duplicate fragment `{name}`, first in {}", first.path));
                    }
                }
            }
        }
    }
    let mut documents = Documents::new();
    for (source, definition) in &operations {
        let validator = Validator { schema, fragments: &fragments, problems, source: *source, found: Found::default() };
        let Some((name, operation)) = validator.operation(definition) else { continue };
        let at = operation.at;
        if let Some(first) = documents.insert(name, operation) {
            problems.add(at, format!("duplicate operation `{name}`, first at {}", first.at));
        }
    }
    documents
}

struct Validator<'a> {
    schema: &'a Schema,
    fragments: &'a Fragments,
    problems: &'a Problems,
    /// The file of the operation or fragment being read.
    source: Source,
    found: Found,
}

#[derive(Default)]
struct Found {
    variables: IndexMap<String, Field>,
    used_variables: BTreeSet<Name>,
    used_fragments: BTreeSet<Name>,
    open_fragments: Vec<Name>,
    uses: BTreeSet<String>,
    /// The type behind each reply path, since fields that share a key must agree.
    reply_types: BTreeMap<String, String>,
    path: Vec<Name>,
}

impl Validator<'_> {
    fn report(&self, position: Pos, message: String) {
        self.problems.add(self.source.at(position.line), message);
    }

    fn unknown<'n>(&self, position: Pos, what: &str, name: &str, valid: impl IntoIterator<Item = &'n String>) {
        self.problems.unknown(what, Text { value: keep_text(name), at: self.source.at(position.line) }, valid);
    }

    fn operation(mut self, definition: &OperationDefinition<'static, Name>) -> Option<(Name, Operation)> {
        let (root, position, name, variables, selections) = match definition {
            OperationDefinition::Query(it) => {
                ("Query", it.position, it.name, &it.variable_definitions, &it.selection_set)
            }
            OperationDefinition::Mutation(it) => {
                ("Mutation", it.position, it.name, &it.variable_definitions, &it.selection_set)
            }
            OperationDefinition::Subscription(ast::Subscription { selection_set, .. })
            | OperationDefinition::SelectionSet(selection_set) => {
                ("", selection_set.span.0, None, &Vec::new(), selection_set)
            }
        };
        let Some(name) = name else {
            self.report(position, "expected a named query or mutation".into());
            return None;
        };
        variables.iter().for_each(|variable| self.declare(variable));
        let mut selected = Selected { ty: root.into(), ..Selected::default() };
        self.select(root, selections, &mut selected);
        for variable in variables.iter().filter(|variable| !self.found.used_variables.contains(variable.name)) {
            self.report(variable.position, format!("the variable `${}` is never used", variable.name));
        }
        for (key, payload) in selected.fields.iter().filter(|_| root == "Mutation") {
            if !payload.fields.contains_key("errors") && self.schema.field(&payload.ty, "errors").is_some() {
                self.report(position, format!("the mutation `{key}` must select `errors`"));
            }
        }
        let fragments = self.found.used_fragments.iter().map(|name| self.fragments[name].1.to_string());
        let text = definition.to_string() + &fragments.collect::<String>();
        let field_name = |selection: &Selection<'static, Name>| match selection {
            Selection::Field(field) => Some(field.name.to_owned()),
            _ => None,
        };
        let operation = Operation {
            at: self.source.at(position.line),
            mutates: root == "Mutation",
            variables: self.found.variables,
            text: text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" "),
            roots: selections.items.iter().filter_map(field_name).collect(),
            selected,
            uses: self.found.uses,
        };
        Some((name, operation))
    }

    fn declare(&mut self, variable: &ast::VariableDefinition<'static, Name>) {
        let (ty, position) = (variable.var_type.to_string(), variable.position);
        match self.schema.kind(named(&ty)) {
            Some(Kind::Scalar | Kind::Enum | Kind::Input) => self.use_input(named(&ty)),
            Some(_) => self.report(position, format!("`{ty}` is not an input type")),
            None => self.unknown(position, "type", named(&ty), self.schema.types.keys()),
        }
        if let Some(default) = &variable.default_value {
            self.value(position, &Field { ty: ty.clone(), ..Field::default() }, default);
        }
        let default = variable.default_value.as_ref().map(ToString::to_string);
        if self.found.variables.insert(variable.name.into(), Field { ty, default, ..Field::default() }).is_some() {
            self.report(position, format!("duplicate variable `${}`", variable.name));
        }
    }

    /// A caller may set any part of a variable, so the operation depends on all of its type.
    fn use_input(&mut self, name: &str) {
        let Some(ty) = self.schema.types.get(name).filter(|_| self.found.uses.insert(name.into())) else { return };
        self.found.uses.extend(ty.names.iter().chain(ty.fields.keys()).map(|part| format!("{name}.{part}")));
        ty.fields.values().for_each(|field| self.use_input(named(&field.ty)));
    }

    fn select(&mut self, parent: &str, selections: &SelectionSet, into: &mut Selected) {
        for selection in &selections.items {
            match selection {
                Selection::Field(field) => self.field(parent, field, into),
                Selection::InlineFragment(fragment) => {
                    self.directives(&fragment.directives);
                    let condition = fragment.type_condition.as_ref().map_or(parent, |TypeCondition::On(name)| name);
                    self.narrow(fragment.position, parent, condition, &fragment.selection_set, into);
                }
                Selection::FragmentSpread(spread) => self.spread(parent, spread, into),
            }
        }
    }

    fn spread(&mut self, parent: &str, spread: &ast::FragmentSpread<'static, Name>, into: &mut Selected) {
        let name = spread.fragment_name;
        self.directives(&spread.directives);
        let Some((source, fragment)) = self.fragments.get(name) else {
            let at = self.source.at(spread.position.line);
            return self.problems.unknown("fragment", Text { value: name, at }, self.fragments.keys());
        };
        if self.found.open_fragments.contains(&name) {
            return self.report(spread.position, format!("the fragment `{name}` includes itself"));
        }
        self.found.used_fragments.insert(name);
        self.found.open_fragments.push(name);
        let outer = std::mem::replace(&mut self.source, *source);
        let TypeCondition::On(condition) = fragment.type_condition;
        self.narrow(fragment.position, parent, condition, &fragment.selection_set, into);
        self.source = outer;
        self.found.open_fragments.pop();
    }

    fn narrow(&mut self, position: Pos, parent: &str, condition: &str, selections: &SelectionSet, into: &mut Selected) {
        if !self.schema.types.contains_key(condition) {
            return self.unknown(position, "type", condition, self.schema.types.keys());
        }
        if !self.schema.overlap(parent, condition) {
            self.report(position, format!("a `{parent}` is never a `{condition}`"));
        }
        self.found.uses.insert(condition.into());
        self.select(condition, selections, into);
    }

    fn field(&mut self, parent: &str, field: &ast::Field<'static, Name>, into: &mut Selected) {
        let (key, position) = (field.alias.unwrap_or(field.name), field.position);
        self.directives(&field.directives);
        // Introspection fields are the same on every server and are not in the schema.
        if field.name.starts_with("__") {
            field.arguments.iter().for_each(|(_, value)| self.value(position, &Field::default(), value));
            into.fields.entry(key.into()).or_default();
            return;
        }
        let Some(definition) = self.schema.field(parent, field.name) else {
            let valid = self.schema.types.get(parent).into_iter().flat_map(|ty| ty.fields.keys());
            return self.unknown(position, &format!("field of {parent}"), field.name, valid);
        };
        let owner = format!("{parent}.{}", field.name);
        let given: Vec<_> = field.arguments.iter().map(|(name, value)| (*name, value)).collect();
        self.found.uses.extend(given.iter().map(|(name, _)| format!("{owner}({name})")).chain([owner.clone()]));
        self.inputs(position, &format!("argument of {owner}"), &definition.arguments, &given);

        let ty = named(&definition.ty);
        let is_leaf = matches!(self.schema.kind(ty), Some(Kind::Scalar | Kind::Enum) | None);
        if is_leaf != field.selection_set.items.is_empty() {
            let need = if is_leaf { "has no fields to select" } else { "needs a selection of its fields" };
            return self.report(position, format!("`{owner}` {need}"));
        }
        self.found.path.push(key);
        let form = if is_leaf { definition.ty.clone() } else { definition.ty.replace(ty, "object") };
        if let Some(other) =
            self.found.reply_types.insert(self.found.path.join("."), form.clone()).filter(|it| *it != form)
        {
            self.report(position, format!("`{key}` is `{form}` here and `{other}` elsewhere; give one an alias"));
        }
        let is_list = graphql::item(&definition.ty).is_some();
        let child = into.fields.entry(key.into()).or_insert(Selected { ty: ty.into(), is_list, ..Selected::default() });
        self.select(ty, &field.selection_set, child);
        self.found.path.pop();
    }

    fn directives(&mut self, directives: &[ast::Directive<'static, Name>]) {
        for directive in directives {
            let (argument, ty) = match directive.name {
                "include" | "skip" => ("if", "Boolean!"),
                "gl_introduced" => ("version", "String!"),
                other => return self.report(directive.position, format!("unknown directive `@{other}`")),
            };
            let expected = IndexMap::from([(argument.into(), Field { ty: ty.into(), ..Field::default() })]);
            let given: Vec<_> = directive.arguments.iter().map(|(name, value)| (*name, value)).collect();
            self.inputs(directive.position, &format!("argument of @{}", directive.name), &expected, &given);
        }
    }

    /// Arguments, or the fields of an input object.
    fn inputs(
        &mut self,
        position: Pos,
        what: &str,
        expected: &IndexMap<String, Field>,
        given: &[(Name, &Value<'static, Name>)],
    ) {
        for (name, value) in given {
            if !expected.contains_key(*name) {
                self.unknown(position, what, name, expected.keys());
            }
            self.value(position, expected.get(*name).unwrap_or(&Field::default()), value);
        }
        for (name, _) in expected.iter().filter(|(name, it)| it.is_needed() && given.iter().all(|(key, _)| key != name))
        {
            self.report(position, format!("the required {what}, `{name}`, is missing"));
        }
    }

    /// With no type in `place`, only the variables are noted.
    fn value(&mut self, position: Pos, place: &Field, value: &Value<'static, Name>) {
        let (ty, name) = (place.ty.as_str(), named(&place.ty));
        let definition = self.schema.types.get(name);
        let fits = match value {
            Value::Variable(variable) => return self.variable(position, place, variable),
            Value::Null => !ty.ends_with('!'),
            Value::List(items) => {
                let item = Field { ty: graphql::item(ty).unwrap_or_default().into(), ..Field::default() };
                items.iter().for_each(|value| self.value(position, &item, value));
                !item.ty.is_empty() || name == "JSON"
            }
            Value::Object(fields) => {
                let given: Vec<_> = fields.iter().map(|(name, value)| (*name, value)).collect();
                self.found.uses.extend(given.iter().map(|(key, _)| format!("{name}.{key}")).chain([name.into()]));
                match definition.filter(|ty| ty.kind == Kind::Input) {
                    Some(input) => return self.inputs(position, &format!("field of {name}"), &input.fields, &given),
                    None => given.iter().for_each(|(_, value)| self.value(position, &Field::default(), value)),
                }
                name == "JSON"
            }
            Value::Enum(word) => {
                self.found.uses.insert(format!("{name}.{word}"));
                definition.is_some_and(|ty| ty.kind == Kind::Enum && ty.names.iter().any(|known| known == word))
            }
            _ if definition.is_some() => self.schema.kind(name) == Some(Kind::Scalar),
            Value::Int(_) => matches!(name, "Int" | "Float" | "ID"),
            Value::Float(_) => name == "Float",
            Value::String(_) => matches!(name, "String" | "ID"),
            Value::Boolean(_) => name == "Boolean",
        };
        if !fits && !ty.is_empty() {
            self.report(position, format!("`{value}` is not a `{ty}`"));
        }
    }

    fn variable(&mut self, position: Pos, place: &Field, name: Name) {
        self.found.used_variables.insert(name);
        let Some(variable) = self.found.variables.get(name) else {
            return self.unknown(position, "variable", name, self.found.variables.keys());
        };
        let has_default = variable.default.is_some() || place.default.is_some();
        let wanted = if has_default { place.ty.trim_end_matches('!') } else { &place.ty };
        if !wanted.is_empty() && !graphql::is_assignable(&variable.ty, wanted) {
            self.report(
                position,
                format!("the variable `${name}` is `{}`, but `{}` is expected", variable.ty, place.ty),
            );
        }
    }
}
