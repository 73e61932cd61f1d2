//! The generator: `import` takes GitLab's facts, `model` joins them with the manifests, and `emit` writes the output.

mod emit;
mod facts;
mod import;
mod manifest;
mod model;
mod problem;
mod project;
mod yaml;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

use model::Model;
use problem::Problems;
use project::Project;

/// Writes src/generated and the catalog's documents from schemas/, action-manifests/ and templates/.
#[derive(Parser)]
#[command(name = "cargo codegen", bin_name = "cargo codegen")]
struct Arguments {
    /// Write nothing, and fail if the committed output is out of date
    #[arg(long)]
    check: bool,
    /// The project's directory [default: the nearest one that holds action-manifests/]
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Take the facts of GitLab's API descriptions into schemas/, and report what changed
    Import {
        /// Paths or URLs of OpenAPI 3, GraphQL SDL or introspection JSON, or an instance's /api/graphql
        #[arg(required = true, value_name = "FILE")]
        sources: Vec<String>,
        /// The GitLab version they describe [default: the one in each file's name]
        #[arg(long, value_name = "VERSION")]
        gitlab_version: Option<String>,
    },
    /// Check the manifests, overlays and templates without writing
    Lint,
    /// Print what the search index is built from, as JSON
    #[command(hide = true)]
    Documents,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let here = std::env::current_dir()?;
    let nearest = here.ancestors().find(|directory| directory.join("action-manifests").is_dir());
    let project = Project { root: arguments.root.unwrap_or_else(|| nearest.unwrap_or(&here).into()) };
    match arguments.command {
        Some(Command::Import { sources, gitlab_version }) => {
            print!("{}", import::run(&project, &sources, gitlab_version.as_deref())?);
        }
        Some(Command::Documents) => {
            let model = Model::load(&project, &Problems::default())?;
            println!("{}", serde_json::to_string(&model.search_documents())?);
        }
        Some(Command::Lint) => println!("{} actions, no errors", checked_model(&project)?.actions.len()),
        None => {
            let files = emit::files(&project, &checked_model(&project)?)?;
            if arguments.check { emit::check(&project, &files)? } else { emit::write(&project, &files)? }
        }
    }
    Ok(())
}

fn checked_model(project: &Project) -> Result<Model> {
    let problems = Problems::default();
    let model = Model::load(project, &problems)?;
    let errors = problems.lines();
    model.warnings().iter().chain(&errors).for_each(|line| println!("{line}"));
    ensure!(errors.is_empty(), "{} to mend", errors.len());
    Ok(model)
}
