use crate::{assert_exits, check};

#[test]
fn commands_pass() {
    let texts = "
        Add tests
        fix(parser)!: handle empty input
        feat(ui, api): support dark mode
        net/http: cache failed lookups
        [core] Refactor error handling
        ABC-12 Bump serde to 1.0.2
        ABC-12: Update docs
        :bug: Fix broken links
        ✨ Use cached results
        - **Preheat** the oven.
        1. Whisk eggs and sugar.
        - [ ] Book flights
        Step 2: Season with salt.
        Don’t retry on 404
        Do not panic.
        Please send it today.
        Never store passwords.
        Gently fold in the flour.
        Be kind.
        Have a seat.
        Let's go.
        Make sure the tests are green.
        Re-enable flaky tests
        Dockerize the worker
        Revert \"Add cache\"
        Remove files that are unused
        Fix crash when input is empty
        Fix tests
        Back up the database.
        Back off on errors
        Update README.md
        Allow users to log in
        Log errors returned by the API
        Set timeout to 30s
        Price the options first.
        Improve error messages shown to users
        Test changes locally
        Merge branch 'main' into dev
        Drop support for Python 3.7
        Handle requests without a body
        Apply fixes from review
        Add logging / / It was missing.";
    assert_exits("imperative", 0, texts);
}

#[test]
fn other_openings_fail() {
    let texts = "
        Added tests
        Adds tests
        Adding tests
        fix: fixed the crash
        feat(api): new endpoint
        docs: README changes
        Bug fix
        Back up and running
        Back pain is common
        Minor cleanup
        WIP
        Initial commit
        The parser handles it
        Build times are slow.
        Test fails on Linux
        Update is ready
        Work began in May.
        Price seems fair.
        Use of force is banned.
        Support for dark mode
        Fix for the login bug
        Do you agree?
        Have they left?
        Thank you.
        Hope so.
        Great food.
        Customer service
        Don't know.
        We should add tests
        Can you fix it?
        Well done!
        Bill sent the file.
        Mark wrote a letter.
        Wow what a view.
        Change isn't easy.
        Like the others, it failed.";
    assert_exits("imperative", 1, texts);
}

#[test]
fn past_wants_a_deed() {
    let deeds = "
        Led a team of six
        Cut costs by 20%
        • Grew revenue
        Built and shipped an app
        Co-founded a lab
        Successfully launched 3 products
        Containerized 40 services
        Oversaw hiring
        Rebuilt the index
        Spearheaded a redesign
        Architected the platform
        Set up CI";
    assert_exits("imperative --past", 0, deeds);
    let others = "
        Responsible for budgets
        Lead a team
        Leading a team
        Manages payroll
        Was in charge of sales
        Skilled in Rust
        Experienced engineer
        Hired by the board
        Speed matters
        Written reports
        I led a team";
    assert_exits("imperative --past", 1, others);
}

#[test]
fn a_failure_names_the_word() {
    insta::assert_snapshot!(check("imperative", "fix(ui): added a button").transcript(), @r#"
    FAIL imperative: "added" does not read as a command verb here, wanted one like "Add"
      line 1: added a button
    [exit 1]
    "#);
}
