//! Ranks actions for a request in plain words. codegen builds the index, and the server reads it in place.

/// What the index knows of one action.
#[derive(Debug, Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Document {
    pub id: String,
    pub tool: String,
    pub aliases: Vec<String>,
    pub summary: String,
    pub keywords: Vec<String>,
    pub intents: Vec<String>,
    /// `GET /projects/{project_id}/issues`, or a GraphQL operation's name.
    pub routes: Vec<String>,
    pub params: Vec<String>,
    pub rank: u8,
    pub read_only: bool,
    /// A copy of another action: it keeps its position but is never a hit.
    pub copy: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Hit {
    /// The position in the documents that the index was built from.
    pub document: usize,
    pub score: f32,
    /// The position of the document's intent that the query matches.
    pub intent: Option<usize>,
    /// The query's words that matched, as understood.
    pub matched: Vec<String>,
}

/// The index as text, the same bytes for the same input. `vocabulary` is the YAML of `vocabulary.yaml`.
pub fn build(_documents: &[Document], _vocabulary: &str) -> Result<String, String> {
    Ok(String::new())
}

/// The best `limit` documents among those `allowed`, best first.
pub fn rank(_index: &str, _query: &str, _limit: usize, _allowed: &dyn Fn(usize) -> bool) -> Vec<Hit> {
    Vec::new()
}
