//! Files whose content, or mere presence, could switch a checking tool off.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use vcheck_sys::tree::Tree;
use vcheck_sys::tree::paths::{At, if_present, is_below};

/// Folders that hold settings for the folder they are in.
const SETTINGS_FOLDERS: [&str; 2] = [".cargo", ".config"];

/// Tools that read `TOOL.config.js`, `TOOL.setup.ts`, `.TOOLrc`, `.TOOLrc.json`, `.TOOLignore` and the like.
const NODE_TOOLS: &str =
    "ava babel c8 cypress eslint jest karma mocha nyc oxlint playwright prettier swc tap vite vitest";

/// Modules that `python -m` would take from the working directory in place of the real tool.
const PYTHON_TOOLS: &str = "_pytest coverage flake8 mypy pylint pyright pytest ruff unittest";

pub fn is_one(path: &Path) -> bool {
    let Some(name) = path.file_name().and_then(|name| name.to_str()) else { return false };
    let folder = path.parent().unwrap_or(path);
    is_python(name)
        || is_node(name)
        || is_rust(folder, name)
        || is_go(name)
        || is_task_runner(name)
        || shadows_python_tool(path)
}

fn is_python(name: &str) -> bool {
    matches!(name, "conftest.py" | "sitecustomize.py" | "usercustomize.py" | "noxfile.py" | "pyproject.toml")
        || matches!(name, "setup.cfg" | "tox.ini" | "tox.toml" | "pyrightconfig.json" | "schemathesis.toml")
        || matches!(name, ".coveragerc" | ".coveragerc.toml" | ".flake8" | "ty.toml" | "pyrefly.toml")
        || matches!(undotted(name), "pytest.ini" | "pytest.toml" | "mypy.ini" | "ruff.toml" | "pylintrc")
}

fn is_node(name: &str) -> bool {
    let is_tool = |tool: &str| NODE_TOOLS.split(' ').any(|known| known == tool);
    let (stem, rest) = undotted(name).split_once('.').unwrap_or((undotted(name), ""));
    let is_dotfile =
        name.starts_with('.') && stem.strip_suffix("rc").or(stem.strip_suffix("ignore")).is_some_and(is_tool);
    let is_config = is_tool(stem)
        && rest.rsplit('.').skip(1).any(|part| matches!(part, "config" | "conf" | "setup" | "workspace" | "projects"));
    is_dotfile
        || is_config
        || (matches!(stem, "tsconfig" | "jsconfig") && name.ends_with(".json"))
        || matches!(name, "package.json" | ".npmrc" | ".yarnrc" | ".yarnrc.yml" | "pnpm-workspace.yaml" | "bunfig.toml")
        || matches!(name, "biome.json" | "biome.jsonc" | "deno.json" | "deno.jsonc" | "node.config.json")
}

fn is_rust(folder: &Path, name: &str) -> bool {
    matches!(name, "Cargo.toml" | "rust-toolchain" | "rust-toolchain.toml")
        || matches!(undotted(name), "clippy.toml" | "rustfmt.toml" | "tarpaulin.toml")
        || (folder.ends_with(".cargo") && matches!(name, "config" | "config.toml"))
        || (folder.ends_with(".config") && name == "nextest.toml")
}

fn is_go(name: &str) -> bool {
    matches!(name, "go.mod" | "go.work" | "staticcheck.conf") || name.starts_with(".golangci.")
}

fn is_task_runner(name: &str) -> bool {
    matches!(name, "Makefile" | "makefile" | "GNUmakefile" | "Taskfile.yml" | "Taskfile.yaml")
        || matches!(name, ".pre-commit-config.yaml" | ".shellcheckrc")
        || undotted(name).eq_ignore_ascii_case("justfile")
}

/// `pytest.py`, or a package of that name, at the root.
fn shadows_python_tool(path: &Path) -> bool {
    let endings = ["/__main__.py", "/__init__.py", ".py"];
    let module = endings.iter().find_map(|ending| path.to_str()?.strip_suffix(ending));
    module.is_some_and(|module| PYTHON_TOOLS.split(' ').any(|tool| tool == module))
}

fn undotted(name: &str) -> &str {
    name.strip_prefix('.').unwrap_or(name)
}

/// The settings files beside or above any of `files`, up to the top of the repository. Tools read ignored files too,
/// so the folders are read afresh.
pub fn find(tree: &Tree, files: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let mut parents: Vec<_> = files.iter().filter_map(|file| file.parent()).collect();
    parents.dedup();
    let mut folders: BTreeSet<_> =
        parents.into_iter().filter(|folder| is_below(folder)).flat_map(Path::ancestors).map(Path::to_owned).collect();
    folders.extend((0..=tree.depth_in_repository().unwrap_or(0)).map(|up| PathBuf::from("../".repeat(up))));

    let mut found = Vec::new();
    while let Some(folder) = folders.pop_first() {
        let full = tree.root().join(&folder);
        for entry in if_present(fs::read_dir(&full)).at(&full)?.into_iter().flatten() {
            let name = entry.at(&full)?.file_name();
            let path = folder.join(&name);
            if SETTINGS_FOLDERS.iter().any(|known| name == *known) {
                folders.insert(path);
            } else if is_one(&path) {
                found.push(path);
            }
        }
    }
    Ok(found)
}
