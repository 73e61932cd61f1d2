//! Takes the facts out of GitLab's OpenAPI description and mends what its generator gets wrong.

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;
use openapiv3::{OpenAPI, Parameter, ParameterSchemaOrContent, ReferenceOr};
use serde_json::{Value, json};

use crate::facts::rest::{Fields, Kind, Operation, Param, Rest};
use crate::facts::route;

/// Request schemas that refer to themselves are cut here.
const MAX_DEPTH: usize = 8;

pub fn read(text: &str, version: &str) -> Result<Rest> {
    let mut document: Value = yaml_serde::from_str(text).context("not YAML")?;
    drop_nulls(&mut document);
    // Some versions' named schemas are not valid OpenAPI, so they are read as plain JSON.
    let named = document.pointer_mut("/components/schemas").map(|named| std::mem::replace(named, json!({})));
    let schemas = Schemas(named.unwrap_or_default());
    let spec: OpenAPI = serde_json::from_value(document).context("not an OpenAPI 3 description")?;
    let mut rest = Rest { version: version.into(), ..Rest::default() };
    for (path, item) in spec.paths.iter().filter(|(path, _)| path.starts_with(route::PREFIX)) {
        let Some(item) = item.as_item() else { continue };
        for (method, operation) in item.iter() {
            let key = route::normalise(&format!("{method} {path}"));
            let facts = schemas.operation(&key, path, &item.parameters, operation)?;
            rest.operations.entry(key).or_insert(facts);
        }
    }
    ensure!(!rest.operations.is_empty(), "it has no operation under {}", route::PREFIX);
    rest.sort();
    for (name, schema) in schemas.0.as_object().into_iter().flatten() {
        if !name.starts_with("RequestBody") {
            let fields = properties(schema).map(|(name, field)| (name.clone(), reply_type(field)));
            rest.entities.insert(entity_name(name), fields.collect());
        }
    }
    Ok(rest)
}

/// GitLab writes null for some things that it lacks, where OpenAPI allows none.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Array(items) => {
            items.retain(|item| !item.is_null());
            items.iter_mut().for_each(drop_nulls);
        }
        Value::Object(entries) => {
            // A response must have a description, so this one is emptied and not dropped.
            if let Some(description @ Value::Null) = entries.get_mut("description") {
                *description = "".into();
            }
            entries.retain(|_, entry| !entry.is_null());
            entries.values_mut().for_each(drop_nulls);
        }
        _ => {}
    }
}

/// The description's named schemas.
struct Schemas(Value);

impl Schemas {
    fn operation(
        &self,
        key: &str,
        path: &str,
        shared: &[ReferenceOr<Parameter>],
        source: &openapiv3::Operation,
    ) -> Result<Operation> {
        let mut operation = Operation { deprecated: source.deprecated, ..Operation::default() };
        let mut in_path = Fields::new();
        for parameter in shared.iter().chain(&source.parameters).filter_map(ReferenceOr::as_item) {
            let data = parameter.parameter_data_ref();
            let ParameterSchemaOrContent::Schema(schema) = &data.format else { continue };
            let mut param = Param { required: data.required, ..self.param(&serde_json::to_value(schema)?, 0) };
            let of_strings = param.items.as_ref().is_some_and(|items| items.kind == Kind::String);
            param.joined = of_strings && data.explode == Some(false);
            match parameter {
                Parameter::Path { .. } => in_path.insert(data.name.clone(), param),
                Parameter::Query { .. } => operation.query.insert(data.name.trim_end_matches("[]").into(), param),
                _ => None,
            };
        }
        // The template is the truth: a few operations declare a path parameter under another name.
        for (name, _) in route::placeholders(key) {
            let param = in_path.shift_remove(name).or_else(|| operation.query.shift_remove(name));
            operation.path.push(Param { required: false, ..param.unwrap_or_default() });
        }
        let body = source.request_body.as_ref().and_then(ReferenceOr::as_item);
        if let Some(content) = body.and_then(|body| body.content.values().next()) {
            let fields = self.param(&serde_json::to_value(&content.schema)?, 0).fields;
            let is_wildcard = |name: &str| key.contains(&format!("{{+{name}}}"));
            for (name, param) in nested(fields).into_iter().filter(|(name, _)| !is_wildcard(name)) {
                operation.set_field(key, &name, param);
            }
        }
        // A placeholder in an optional part of the path, such as `(ref/{ref}/)`, is also read as a field.
        for (name, param) in in_path.into_iter().filter(|(name, _)| path.contains(&format!("{{{name}}}"))) {
            operation.set_field(key, &name, param);
        }
        let replies = source.responses.responses.iter().filter(|(status, _)| status.to_string().starts_with('2'));
        let mut contents = replies.filter_map(|(_, reply)| reply.as_item()?.content.values().next()?.schema.as_ref());
        if let Some(schema) = contents.next() {
            let schema = serde_json::to_value(schema)?;
            operation.reply = reference(&schema).or_else(|| reference(&schema["items"])).map(entity_name);
        }
        Ok(operation)
    }

    fn param(&self, schema: &Value, depth: usize) -> Param {
        let schema = reference(schema).map_or(schema, |name| &self.0[name]);
        if depth > MAX_DEPTH {
            return Param::default();
        }
        if let Some(options) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
            return options.iter().map(|option| self.param(option, depth + 1)).reduce(either).unwrap_or_default();
        }
        let kind = match (schema["type"].as_str().unwrap_or_default(), schema["format"].as_str()) {
            ("string", Some("date")) => Kind::Date,
            ("string", Some("date-time")) => Kind::DateTime,
            ("string", Some("binary")) => Kind::Binary,
            (name, _) => serde_json::from_value(name.into()).unwrap_or_default(),
        };
        let mut param = Param::of(kind);
        param.default = schema.get("default").cloned();
        for choice in schema["enum"].as_array().into_iter().flatten() {
            if !param.choices.contains(choice) {
                param.choices.push(choice.clone());
            }
        }
        param.items = schema.get("items").map(|items| Box::new(self.param(items, depth + 1)));
        for (name, field) in properties(schema) {
            let required = schema["required"].as_array().is_some_and(|names| names.iter().any(|it| it == name));
            param.fields.insert(name.clone(), Param { required, ..self.param(field, depth + 1) });
        }
        param
    }
}

/// One type that takes the values of both.
fn either(a: Param, b: Param) -> Param {
    match (a.kind, b.kind) {
        _ if a == b => a,
        (Kind::Integer | Kind::String | Kind::Id, Kind::Integer | Kind::String) if a.kind != b.kind => {
            Param::of(Kind::Id)
        }
        (Kind::String | Kind::Binary, Kind::String | Kind::Binary) => Param::of(Kind::String),
        (Kind::Array, Kind::Array) => {
            Param { items: a.items.zip(b.items).map(|(a, b)| Box::new(either(*a, *b))), ..Param::of(Kind::Array) }
        }
        // One value or several of the same: a list of one serves for the first.
        (_, Kind::Array) if b.items.as_ref().is_some_and(|items| items.kind == a.kind) => b,
        _ => Param::default(),
    }
}

/// Turns `a.b` into a field of `a`, and drops the `file.*` fields that GitLab's upload proxy adds.
fn nested(fields: Fields) -> Fields {
    let mut result = IndexMap::new();
    for (name, param) in fields.into_iter().filter(|(name, _)| !name.starts_with("file.")) {
        let mut parts: Vec<&str> = name.split('.').collect();
        let last = parts.pop().unwrap_or_default();
        let parent = parts.into_iter().fold(&mut result, |fields: &mut Fields, part| {
            &mut fields.entry(part.into()).or_insert(Param::of(Kind::Object)).fields
        });
        parent.insert(last.into(), param);
    }
    result
}

fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

fn reference(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn entity_name(name: &str) -> String {
    name.strip_prefix("APIEntities").unwrap_or(name).into()
}

fn reply_type(schema: &Value) -> String {
    match (reference(schema), schema["type"].as_str()) {
        (Some(name), _) => entity_name(name),
        (None, Some("array")) => format!("[{}]", reply_type(&schema["items"])),
        (None, name) => name.unwrap_or("any").into(),
    }
}
