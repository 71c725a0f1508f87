//! One check as a subcommand: a spec of one, written as flags.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use vcheck_checks::spec::Header;
use vcheck_checks::{Access, Bounds, CannotJudge, Check, Entry, Setup, Shared, Spec};

use super::Input;
use crate::context::{self, Context};
use crate::exit::Exit;

pub fn command(entry: &Entry) -> Command {
    let own = (entry.arguments)(Command::new(entry.name));
    let (about, long_about) = (own.get_about().cloned(), own.get_long_about().cloned());
    let bounded = if entry.bounded { Bounds::augment_args(own) } else { own };
    let whole = Shared::augment_args(Input::augment_args(bounded));
    whole.about(about.unwrap_or_default()).long_about(long_about.unwrap_or_default())
}

pub fn run(entry: &Entry, matches: &ArgMatches, context: &Context) -> Result<Exit, CannotJudge> {
    let options = (entry.from_arguments)(matches).map_err(CannotJudge::spec)?;
    let bounds = if entry.bounded { parsed(matches)? } else { Bounds::default() };
    let mut setup = Setup::new(context::working_directory()?, Access::Anything);
    let check = Check::new(entry.name, options, bounds, parsed(matches)?, &mut setup);
    let spec = Spec::new(Header::default(), vec![check.map_err(|error| error.about(entry.name))?], setup)?;
    super::check(&Spec { encoding: context.encoding.unwrap_or_default(), ..spec }, &parsed(matches)?, context)
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T, CannotJudge> {
    T::from_arg_matches(matches).map_err(CannotJudge::spec)
}
