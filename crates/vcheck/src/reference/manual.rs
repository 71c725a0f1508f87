//! Shell completions and the man page.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use vcheck_checks::{Bounds, Shared, checks};

use crate::cli;

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli::command(), "vcheck", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page, with a section for each command.
pub fn man_page() -> io::Result<String> {
    let mut root = cli::command().disable_help_subcommand(true);
    root.build();
    let (man, mut page) = (Man::new(root.clone()), Vec::new());
    for render in
        [Man::render_title, Man::render_name_section, Man::render_synopsis_section, Man::render_options_section]
    {
        render(&man, &mut page)?;
    }
    writeln!(page, ".SH \"EXIT STATUS\"\n{}", root.get_after_help().unwrap_or_default())?;
    let common = Shared::augment_args(crate::verify::Input::augment_args(Command::new("CHECK")));
    let common =
        Bounds::augment_args(common).about("Every check takes these options, and those that count take bounds.");
    section("vcheck", &common, &mut page)?;
    for command in root.get_subcommands() {
        // A check's section leaves out the options that all of them have.
        let own = checks::find(command.get_name()).map(|entry| (entry.arguments)(Command::new(entry.name)));
        section("vcheck", own.as_ref().unwrap_or(command), &mut page)?;
    }
    Ok(String::from_utf8_lossy(&page).into_owned())
}

fn section(parent: &str, command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    if command.is_hide_set() || command.get_name() == "help" {
        return Ok(());
    }
    let title = format!("{parent} {}", command.get_name());
    let own = command.clone().disable_help_flag(true).mut_args(|option| {
        let is_common = option.is_global_set() || option.get_id() == "help" || option.is_hide_set();
        option.hide(is_common)
    });
    let about = command.get_long_about().or(command.get_about()).map(ToString::to_string).unwrap_or_default();
    let prose = about.split("## Example").next().unwrap_or_default().trim().to_owned();
    let man = Man::new(own.long_about(prose));
    let mut roff = Vec::new();
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    writeln!(page, ".SH \"{title}\"")?;
    for line in String::from_utf8_lossy(&roff)
        .lines()
        .filter(|line| ![".SH", ".ie", ".el"].iter().any(|it| line.starts_with(it)))
    {
        writeln!(page, "{line}")?;
    }
    command.get_subcommands().try_for_each(|inner| section(&title, inner, page))
}
