//! Fills a template's `{{blanks}}` from what the project holds.

use vcheck_checks::{Access, CannotJudge, Setup, Spec};

use super::api::Api;
use super::folder::Folder;
use super::toolchain::{Silencer, Step, Toolchain, python};
use super::yaml::{file, list, quoted, scalar, shell_word, shell_words};
use super::{SCRIPT, Template};

const GOLDEN: [&str; 3] =
    ["**/*.golden", "**/{golden,expected,snapshot}*.{txt,out,json}", "**/{golden,snapshots}/*.txt"];
const LOCKED: &str = "\
# A lock (`vcheck task`, `vcheck loop`) protects these, every other file outside `artifact`, and the tools' settings
# files, present or not. To let the work change one of those, name it in `artifact`.";

struct Filler<'a> {
    template: Template,
    folder: &'a Folder,
    tools: &'a Toolchain,
    api: Option<Api>,
    notes: Vec<String>,
}

/// The spec, and what the user has yet to supply.
pub fn fill(template: Template, folder: &Folder, tools: &Toolchain) -> Result<(String, Vec<String>), CannotJudge> {
    let api = (template == Template::ApiConformance).then(|| Api::of(folder));
    let mut filler = Filler { template, folder, tools, api, notes: Vec::new() };
    let mut spec = String::new();
    for line in template.text().lines() {
        let indent = &line[..line.len() - line.trim_start().len()];
        let (mut filled, mut rest) = (String::new(), line);
        while let Some((before, (name, after))) =
            rest.split_once("{{").and_then(|(a, b)| Some((a, b.split_once("}}")?)))
        {
            filled += &(before.to_owned() + &filler.blank(name)?.replace('\n', &format!("\n{indent}")));
            rest = after;
        }
        if !(filled.trim().is_empty() && rest.is_empty()) {
            spec += &(filled + rest + "\n");
        }
    }
    Ok((spec, filler.notes))
}

impl<'a> Filler<'a> {
    fn blank(&mut self, name: &str) -> Result<String, CannotJudge> {
        let (tools, api) = (self.tools, self.api.as_ref());
        let entry = |step: &Step| file(&step.counterexample.0, &step.counterexample.1);
        Ok(match name {
            "scope" => self.scope(&tools.sources, &tools.tests),
            "test-scope" => self.scope(&tools.new_tests, &[]),
            "glob" => list(&self.editable_sources()),
            "test" => self.command(&tools.test)?,
            "types" => self.command(&tools.types)?,
            "build" => self.command(&tools.build)?,
            "coverage" => self.command(&tools.coverage)?,
            "test-or-example" => scalar(tools.test.as_ref().map_or("make test", |test| &test.command)),
            "type-error" => quoted(known(&tools.types)?.fault),
            "build-fault" => quoted(known(&tools.build)?.fault),
            "failing-test" => entry(known(&tools.test)?),
            "ill-typed" => entry(known(&tools.types)?),
            "todo" => {
                let folder = tools.sources.iter().find(|place| *place != tools.glob).map_or(".", String::as_str);
                file(&format!("{folder}/counterexample.{}", tools.extension), "TODO")
            }
            "type-guards" => self.guards(known(&tools.types)?),
            "build-guards" => self.guards(known(&tools.build)?),
            "coverage-guards" => self.guards(known(&tools.coverage)?),
            "coverage-glob" if tools.coverage_glob.is_empty() => String::new(),
            "coverage-glob" => format!("glob: {}", list(&tools.coverage_glob)),
            "program" => scalar(&self.program(None)),
            "server" => self.program(tools.server.as_ref()),
            "golden" => scalar(self.golden()),
            "port" => api.and_then(|api| api.port).unwrap_or(tools.port).to_string(),
            "base-path" => api.map(|api| api.base_path.clone()).unwrap_or_default(),
            "schemathesis" => python::tool(self.folder, "schemathesis"),
            "schema" => self.schema(),
            "script" => SCRIPT.to_owned(),
            "eval-arguments" => shell_words(&self.source_globs()),
            _ => return Err(CannotJudge::environment(format!("the template has an unknown blank `{name}`"))),
        })
    }

    fn scope(&self, artifact: &[String], tests: &[String]) -> String {
        let mut kept = [tests, &self.tools.settings].concat();
        kept.extend(self.api.iter().filter_map(|api| api.schema.clone()));
        kept.extend((self.template == Template::CustomEval).then(|| SCRIPT.to_owned()));
        if !self.folder.in_repository {
            // Outside a repository, a proof has only the files that the spec names.
            kept.extend(self.folder.entries_outside(&[artifact, &kept].concat()));
        }
        let scope = format!("# What the work may change.\nartifact: {}\n{LOCKED}", list(artifact));
        if kept.is_empty() {
            scope.replace("these, every other", "every")
        } else {
            format!("{scope}\nprotect-existing: {}", list(&kept))
        }
    }

    fn command(&mut self, step: &Option<Step>) -> Result<String, CannotJudge> {
        let step = known(step)?;
        self.notes.extend(step.needs.map(|tool| format!("It needs {tool}.")));
        Ok(scalar(&step.command))
    }

    fn guards(&self, step: &Step) -> String {
        step.silencers.iter().map(|silencer| self.guard(silencer)).collect::<Vec<_>>().join("\n")
    }

    /// A check that the silencer spreads no further than it has today.
    fn guard(&self, Silencer { id, regex, example }: &Silencer) -> String {
        let search = format!(
            "  - id: {id}\n    check: no-pattern\n    regex: {}\n    glob: {}\n",
            quoted(regex),
            quoted(self.tools.glob)
        );
        let spec = Spec::parse(&format!("checks:\n{search}"), Setup::new(&self.folder.root, Access::Anything));
        let today = spec.ok().and_then(|spec| spec.run(&spec.work(spec.artifact())).pop()?.outcome.actual);
        let max = today
            .filter(|count| *count > 0.0)
            .map(|count| format!("    # As many as there are today.\n    max: {count}\n"));
        let sample = file(&format!("counterexample.{}", self.tools.extension), example);
        format!("{search}{}    counterexample:\n      {sample}", max.unwrap_or_default())
    }

    fn program(&mut self, preferred: Option<&String>) -> String {
        preferred.or(self.tools.program.as_ref()).cloned().unwrap_or_else(|| {
            self.notes.push("No program was found to run: replace ./your-program.".into());
            "./your-program".into()
        })
    }

    fn golden(&mut self) -> &'a str {
        self.folder.first(&GOLDEN).unwrap_or_else(|| {
            self.notes.push("Save the output that you want in golden.txt.".into());
            "golden.txt"
        })
    }

    fn schema(&mut self) -> String {
        self.api.as_ref().and_then(|api| api.schema.as_deref()).map(shell_word).unwrap_or_else(|| {
            self.notes.push(
                "No OpenAPI file was found, so the server's own /openapi.json is used, which the work can change."
                    .into(),
            );
            r#""http://127.0.0.1:$PORT/openapi.json""#.into()
        })
    }

    /// A match in a locked file could never be removed.
    fn editable_sources(&self) -> Vec<String> {
        let Toolchain { glob, sources, tests, settings, .. } = self.tools;
        let below = |place: &String| if place == glob { format!("./{glob}") } else { format!("{place}/**/{glob}") };
        let scripts = settings.iter().filter(|name| name.ends_with(".py") || name.ends_with(".*"));
        sources.iter().map(below).chain(tests.iter().chain(scripts).map(|locked| format!("!{locked}"))).collect()
    }

    /// The source files, in globs that Python reads: it knows no braces.
    fn source_globs(&self) -> Vec<String> {
        let endings = self.tools.glob.trim_matches(['*', '.', '{', '}']).split(',');
        let folder = |place: &String| if place == self.tools.glob { String::new() } else { format!("{place}/**/") };
        let all = endings
            .flat_map(|ending| self.tools.sources.iter().map(move |place| format!("{}*.{ending}", folder(place))));
        all.filter(|glob| self.folder.first(&[glob]).is_some()).collect()
    }
}

fn known(step: &Option<Step>) -> Result<&Step, CannotJudge> {
    step.as_ref().ok_or_else(|| {
        CannotJudge::spec(
            "no Rust, Python, Node or Go project is in this folder: run it at the project's root, or give --language",
        )
    })
}
