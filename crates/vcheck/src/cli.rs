//! The command line.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};
use vcheck_checks::{CannotJudge, checks};

use crate::context::{self, Context, Format};
use crate::exit::Exit;
use crate::{batch, goal, host, init, overnight, reference, task, verify};

const ABOUT: &str = "Exit-code verifiers, and the rules that make an agent's \"Verified\" true";
const EXIT_CODES: &str = "Exit 0: pass. Exit 1: the work fails. Exit 2: cannot judge.\n\
                          `vcheck explain` lists every check, step and example.";

#[derive(Subcommand)]
enum Commands {
    #[command(flatten)]
    Verify(verify::Commands),
    #[command(flatten)]
    Batch(batch::Commands),
    #[command(flatten)]
    Init(init::Commands),
    #[command(flatten)]
    Task(task::Commands),
    #[command(flatten)]
    Goal(goal::Commands),
    #[command(flatten)]
    Overnight(overnight::Commands),
    #[command(flatten)]
    Host(host::Commands),
    #[command(flatten)]
    Reference(reference::Commands),
}

/// The whole command line, for help, completions and the man page.
pub fn command() -> Command {
    with_commands().subcommands(checks::all().filter(|entry| entry.name != "any").map(verify::single::command))
}

fn bare() -> Command {
    let root = Command::new("vcheck").version(env!("CARGO_PKG_VERSION")).subcommand_required(true);
    Context::augment_args(root).about(ABOUT).long_about(None).after_help(EXIT_CODES).arg_required_else_help(true)
}

fn with_commands() -> Command {
    Commands::augment_subcommands(bare())
}

/// Only as much of the command line as the first argument needs: building it all costs more than a small check.
fn command_for(first: &str) -> Command {
    match checks::find(first) {
        Some(entry) => bare().subcommand(verify::single::command(entry)),
        None if Commands::has_subcommand(first) => with_commands(),
        None => command(),
    }
}

pub fn run(arguments: Vec<OsString>) -> Exit {
    let word = |index: usize| arguments.get(index).and_then(|argument| argument.to_str()).unwrap_or_default();
    let exec_is_first = word(1) == "--exec";
    let parsed = command_for(word(1 + usize::from(exec_is_first)))
        .try_get_matches_from(&arguments)
        .and_then(|matches| Ok((Context::from_arg_matches(&matches)?, matches)));
    let (context, matches) = match parsed {
        Ok(parsed) => parsed,
        // The host takes exit 2 from a hook as a refusal.
        Err(error) if word(1) == "hook" => {
            usage(&error, &arguments);
            return Exit::Pass;
        }
        Err(error) => return usage(&error, &arguments),
    };
    let result = match context.exec && !exec_is_first {
        true => Err(misplaced_exec()),
        false => dispatch(&context, &matches),
    };
    result.unwrap_or_else(|error| {
        context.show_error(&error.message);
        Exit::Error
    })
}

fn dispatch(context: &Context, matches: &ArgMatches) -> Result<Exit, CannotJudge> {
    if let Some((entry, matches)) = matches.subcommand().and_then(|(name, own)| Some((checks::find(name)?, own))) {
        return verify::single::run(entry, matches, context);
    }
    match Commands::from_arg_matches(matches).map_err(CannotJudge::spec)? {
        Commands::Verify(command) => command.run(context),
        Commands::Batch(command) => command.run(context),
        Commands::Init(command) => command.run(context),
        Commands::Task(command) => command.run(context),
        Commands::Goal(command) => command.run(context),
        Commands::Overnight(command) => command.run(context),
        Commands::Host(command) => command.run(context),
        Commands::Reference(command) => command.run(context),
    }
}

/// The host matches permission rules against the start of a command, so the flag counts nowhere else.
fn misplaced_exec() -> CannotJudge {
    CannotJudge::spec("--exec must come first: `vcheck --exec task ...`")
}

/// Prints help, or why the arguments were refused.
fn usage(error: &clap::Error, arguments: &[OsString]) -> Exit {
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        let _ = error.print();
        return Exit::Pass;
    }
    let own = arguments.split(|argument| argument == "--").next().unwrap_or_default();
    let json = own.windows(2).any(|pair| (pair[0] == "--format" && pair[1] == "json") || pair[1] == "--format=json");
    let context = Context { format: if json { Format::Json } else { Format::Text }, ..Context::default() };
    let message = error.to_string();
    if own.iter().skip(2).any(|argument| argument == "--exec") {
        context.show_error(&misplaced_exec().message);
    } else if json || own.iter().any(|argument| argument.to_string_lossy().contains(char::is_control)) {
        context.show_error(message.trim().trim_start_matches("error: "));
    } else {
        context::eprint(&message);
    }
    Exit::Error
}
