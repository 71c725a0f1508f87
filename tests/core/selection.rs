//! `in`, `nth`, `some`, `not`, `any`, `file` and `from`.

use proptest::prelude::*;

use crate::{Sandbox, support};

const LIST: &str = "- one\n- one two three\n- one two\n";

fn words(arguments: &str, text: &str) -> support::Ran {
    Sandbox::new().vcheck_with(&format!("words {arguments}").split(' ').collect::<Vec<_>>(), text)
}

#[test]
fn a_check_holds_for_each_part_or_with_some_for_one() {
    insta::assert_snapshot!(words("--max 1 --in bullets", LIST).exits(1).stdout);
    words("--max 3 --in bullets", LIST).exits(0);
    words("--max 1 --in bullets --some", LIST).exits(0);
    words("--min 4 --in bullets --some", LIST).exits(1);
}

#[test]
fn not_inverts_each_part_but_no_empty_selection() {
    words("--exactly 3 --in bullets --not", LIST).exits(1).says("line 2");
    words("--exactly 4 --in bullets --not", LIST).exits(0);
    words("--exactly 4 --in headings --not", LIST).exits(1).says("found nothing");
    words("--exactly 4 --in headings --not --allow-empty", LIST).exits(0);
}

#[test]
fn a_step_must_find_something_in_every_part() {
    words("--max 1 --in lines --in numbers", "has 1\nhas none\n").exits(1).says("line 2");
    words("--max 1 --in lines --in numbers --some", "has 1\nhas none\n").exits(1);
    words("--max 5 --in regex:<(.*)>", "<>").exits(1).says("blank");
}

#[test]
fn nth_counts_among_the_parts_of_one_parent() {
    let text = "a\nb c\n\nd\ne f\n";
    words("--exactly 1 --in paragraphs --in lines --in nth:1", text).exits(0).says("2/2");
    words("--exactly 2 --in paragraphs --in lines --in nth:-1", text).exits(0);
    for missing in ["nth:9", "nth:-9", "nth:-9223372036854775808"] {
        words(&format!("--max 9 --in lines --in {missing}"), text).exits(1).says("found nothing");
    }
    for wrong in ["--in nth:1", "--in lines --in nth:0", "--in lines --in nth:x", "--in lines:1", "--in split"] {
        words(&format!("--max 9 {wrong}"), text).exits(2);
    }
}

#[test]
fn any_passes_on_one_alternative_for_each_part() {
    let spec = "checks: [{check: any, in: lines, of: [{check: words, exactly: 1}, {check: contains, words: ok}]}]";
    let sandbox = Sandbox::new();
    sandbox.check(spec, "single\nthis is ok\n").exits(0);
    sandbox.check(spec, "single\nthis is not\n").exits(1).says("line 2").says("none of the 2");
    let broken = "checks: [{check: any, not: true, of: [{check: words, max: 1}, {check: words, max: 1, file: gone}]}]";
    sandbox.check(broken, "two words").exits(2);
}

#[test]
fn file_and_from_name_other_inputs() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "one two");
    let spec = "checks: [{check: words, exactly: 2, file: notes.txt}, {check: words, exactly: 3, from: 'tr , \" \" < $ARTIFACT'}]";
    sandbox.check(spec, "a,b,c").exits(0);
    sandbox.check(spec, "a,b").exits(1).says("words-2");
    sandbox.sh("vcheck words --max 1 --not --from 'echo a b; false'").exits(1).says("exited 1");
    sandbox.sh(r#"vcheck banned --words error --from 'printf "\e[31merror"'"#).exits(1);
    sandbox.sh("vcheck words --max 1 --from no-such-program").exits(2);
}

proptest! {
    #![proptest_config(support::seeded(24))]

    #[test]
    fn nth_picks_the_same_part_from_either_end(lengths in prop::collection::vec(1..5usize, 1..6), pick: prop::sample::Index) {
        let text: String = lengths.iter().map(|length| "w ".repeat(*length) + "\n").collect();
        let index = pick.index(lengths.len());
        for nth in [index as isize + 1, index as isize - lengths.len() as isize] {
            words(&format!("--exactly {} --in lines --in nth:{nth}", lengths[index]), &text).exits(0);
        }
    }
}
