use crate::{assert_exits, assert_measures, check};

#[test]
fn passives_fail() {
    let texts = "
        Mistakes were made.
        The parser was almost completely rewritten.
        The bug has not yet been fixed.
        It isn’t supported.
        They're being watched.
        It's called a monad.
        He got fired last week.
        The budget was cut.
        The tests are run nightly.
        Was the report sent?
        How is this value computed?
        The plan was, of course, rejected.
        It is no longer maintained.
        The file is auto-generated.
        The logs were deduped.
        I was impressed by the demo.
        The price is determined at checkout.
        She was given a prize.
        This flag is used to skip tests.
        The data is stored **locally**.
        The door was / closed at noon.
        You will be asked questions.
        He was born in Lagos.
        The work was done in a week.
        No experience required.
        THE ROAD WAS BLOCKED.
        The results are shown below.
        The feature was implemented using Rust.
        Errors are logged first.
        The issue is resolved.
        It is not yet supported.
        The fire was likely caused by a wire.
        That is taken care of.
        The lesson was learned.
        It was sort of forced on us.
        Attached is the invoice.
        The theory was proved wrong.
        We were told no.
        Prices are subject to change and will be billed monthly.
        The cake was eaten, and the race was won.
        I wasn't even asked.
        It can't be beat.
        He was arrested Tuesday.
        The ball was thrown by John.
        I was promoted to lead.
        The team's been told.
        The files were read and the songs were sung.
        The meeting was rescheduled Monday.
        The bill was quietly and quickly passed.
        The town was all but destroyed.
        They were for many years ruled by a king.
        He was, as far as I know, never charged.
        Is the price of the tour included?
        Nor was any reason given.
        I got bit by a dog.
        You were cc'd on the mail.
        They are used to make bread.
        He was educated at Oxford.
        The job got done on time.
        Also attached is the draft.
        Three killed in factory blast
        Problem solved.";
    assert_exits("passive", 1, texts);
}

#[test]
fn look_alikes_pass() {
    let texts = "
        We cut its run time.
        The stew is delightful and the table is red.
        I have written ten guides and was responsible for training.
        She is running, and he has been sleeping.
        I am excited, and we were very pleased.
        The shop is closed.
        I'm done.
        They are gone.
        We are used to noise.
        Let's get started.
        He's finished the draft.
        It's changed a lot.
        The team's revised plan works.
        Its intended use is clear.
        These are used cars.
        It was an unexpected result.
        The result was unexpected.
        She is well-known.
        There are broken links.
        His name is Alfred.
        The need is indeed great, and the speed is a hundred.
        Run `it was deleted` to see.
        I read a book written by her.
        We are committed to quality.
        Is she tired?
        The door is open and the answer is often seven.
        What it is, nobody asked.
        Whatever the cause was, we fixed it.
        The problem is we shipped late.
        Is it true you resigned?
        She's won twice.
        I will be done by Friday.
        You must be prepared for rain.
        My favorite was fried chicken.
        The place was packed.
        They are well informed.
        I'm fed up with them.
        All you have to do is read.
        Is this the place John recommended?
        Police arrested him.";
    assert_exits("passive", 0, texts);
}

#[test]
fn each_clause_counts_once() {
    assert_measures("passive", &[("It is being built. It was tested and then it was shipped.", 3)]);
}

#[test]
fn a_failure_shows_each_clause() {
    insta::assert_snapshot!(check("passive", "We met.\nThe plan was quickly dropped.").transcript(), @r"
    FAIL passive: 1, wanted at most 0 (1 over)
      line 2: was quickly dropped
    [exit 1]
    ");
}
