use crate::{assert_exits, check};

/// Edward Lear, A Book of Nonsense (1846), and two anonymous ones in print by 1902. All are in the public domain.
const LIMERICKS: [&str; 4] = [
    "There was an Old Man with a beard,
     Who said, \"It is just as I feared!
     Two Owls and a Hen,
     Four Larks and a Wren,
     Have all built their nests in my beard!\"",
    "There was an Old Man in a tree,
     Who was horribly bored by a Bee;
     When they said, \"Does it buzz?\"
     He replied, \"Yes, it does!
     It's a regular brute of a Bee!\"",
    "There once was a man from Nantucket
     Who kept all his cash in a bucket.
     But his daughter, named Nan,
     Ran away with a man
     And as for the bucket, Nantucket.",
    "A flea and a fly in a flue
     Were imprisoned, so what could they do?
     Said the fly, \"Let us flee!\"
     \"Let us fly!\" said the flea.
     So they flew through a flaw in the flue.",
];

/// Emma Lazarus, The New Colossus (1883).
const LAZARUS: &str = "Not like the brazen giant of Greek fame,
    With conquering limbs astride from land to land;
    Here at our sea-washed, sunset gates shall stand
    A mighty woman with a torch, whose flame
    Is the imprisoned lightning, and her name
    Mother of Exiles. From her beacon-hand
    Glows world-wide welcome; her mild eyes command
    The air-bridged harbor that twin cities frame.
    “Keep, ancient lands, your storied pomp!” cries she
    With silent lips. “Give me your tired, your poor,
    Your huddled masses yearning to breathe free,
    The wretched refuse of your teeming shore.
    Send these, the homeless, tempest-tost to me,
    I lift my lamp beside the golden door!”";

/// William Shakespeare, Sonnet 18 (1609).
const SHAKESPEARE: &str = "Shall I compare thee to a summer's day?
    Thou art more lovely and more temperate:
    Rough winds do shake the darling buds of May,
    And summer's lease hath all too short a date;
    Sometime too hot the eye of heaven shines,
    And often is his gold complexion dimm'd;
    And every fair from fair sometime declines,
    By chance or nature's changing course untrimm'd;
    But thy eternal summer shall not fade,
    Nor lose possession of that fair thou ow'st;
    Nor shall death brag thou wander'st in his shade,
    When in eternal lines to time thou grow'st:
    So long as men can breathe or eyes can see,
    So long lives this, and this gives life to thee.";

#[test]
fn limericks_have_their_scheme_and_no_other() {
    for limerick in LIMERICKS {
        check("rhyme --scheme AABBA", limerick).exits(0);
        check("rhyme --scheme ABABA", limerick).exits(1);
    }
}

#[test]
fn sonnets_have_their_schemes() {
    check("rhyme --scheme ABAB-CDCD-EFEF-GG", SHAKESPEARE).exits(0);
    check("rhyme --scheme ABBA-ABBA-CDCDCD", LAZARUS).exits(0);
    check("rhyme --scheme ABBA-ABBA-CDCDCD", SHAKESPEARE).exits(1);
}

#[test]
fn rhymes_go_by_sound() {
    let pairs = "
        night / byte
        through / blue
        weigh / café
        colonel / kernel
        fire / higher
        hour / flower
        dawn / on
        here / year
        memory / sea
        happiness / less
        sunlight / white
        poet / know it
        take it / make it
        late / at 8
        sky / the FBI
        flight / **zorblight!** 🌙
        crumbled / flumbled
        colour / duller
        nation / containerization
        bugs / debugs
        read / bed
        again / ten
        been / seen
        me / poetry
        compiled / wild
        okay / day";
    assert_exits("rhyme --scheme AA", 0, pairs);
}

#[test]
fn eye_rhymes_and_near_rhymes_fail() {
    let pairs = "
        dough / tough
        love / move
        time / mine
        cat / cats
        running / jumping
        happy / city
        water / better
        nation / fashion
        table / apple
        quickly / slowly
        flumbled / zorbed
        orange / door
        beautiful / terrible
        take it / lose it
        window / yellow
        all day / one day
        see / happy";
    assert_exits("rhyme --scheme AA", 1, pairs);
}

#[test]
fn one_sound_throughout_is_not_two() {
    check("rhyme --scheme AABB", "day\nway\nsay\nplay").exits(1).says("must not rhyme");
    check("rhyme --scheme xaxa", "day\nway\nsay\nplay").exits(0);
}

#[test]
fn a_failure_blames_the_odd_line_out() {
    insta::assert_snapshot!(check("rhyme --scheme AABBA", "tough\nslow\nheat\nfeet\ndough").transcript(), @r#"
    FAIL rhyme: "tough" (line 1) does not rhyme with "slow" (line 2), wanted AABBA
      line 1: tough
    [exit 1]
    "#);
    check("rhyme --scheme AABBA", "day\nway").exits(1).says("2 lines, wanted 5");
}

#[test]
fn a_scheme_that_cannot_fail_is_refused() {
    for scheme in ["ABC", "XX", "A1A"] {
        check(&format!("rhyme --scheme {scheme}"), "day\nway\nsay").exits(2);
    }
}
