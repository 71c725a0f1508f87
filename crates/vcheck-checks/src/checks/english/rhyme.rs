use vcheck_text::english::rhyme::Ending;

use super::verse;
use crate::plain::excerpt;
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Require a rhyme scheme.
///
/// Lines rhyme when they sound alike in US English from the last stressed vowel on: night and byte do, dough and tough
/// do not, and neither do near rhymes such as time and mine. A weak last syllable may take the beat (memory, sea), a
/// rhyme may span two words (poet, know it), and the sound of an unlisted word is guessed. A rhyme word may come back,
/// but lines that all end in one word do not rhyme.
///
/// The scheme has a letter for each line that has words. Lines with one letter must rhyme, and neighbouring lines with
/// different letters must not. For a scheme that each stanza repeats, add `in: [paragraphs]`.
///
/// ## Example
/// ```yaml
/// check: rhyme
/// scheme: AABBA
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields)]
pub struct Rhyme {
    /// A letter for each line, such as AABBA or "ABAB CDCD EFEF GG". X is a line that is free.
    #[arg(long)]
    scheme: String,
}

const FREE: u8 = b'X';
const MOST_LINES: usize = 1000;
/// For samples: a pair of rhymes for each letter.
const RHYMES: &str = "day/way night/light sea/tree snow/crow moon/tune rain/train bell/shell hand/sand song/gong \
    shop/top stone/bone house/mouse bird/word cloud/crowd fish/dish road/toad book/cook storm/form leaf/chief star/car \
    ring/king lamp/camp hill/mill gate/plate door/floor cup/pup";

struct Scheme(Vec<u8>);

impl Definition for Rhyme {
    fn prepare(self, _: &mut Setup) -> Result<Prepared, CannotJudge> {
        let letters: Vec<u8> =
            self.scheme.to_ascii_uppercase().bytes().filter(|byte| !b" -,/".contains(byte)).collect();
        let fault = if !letters.iter().all(u8::is_ascii_uppercase) {
            "a scheme is a letter for each line, such as AABBA"
        } else if letters.len() > MOST_LINES {
            "a scheme has at most 1000 lines"
        } else if !(0..letters.len()).any(|at| letters[at] != FREE && letters[..at].contains(&letters[at])) {
            "the scheme asks for no rhyme: no letter but X occurs twice"
        } else {
            return Ok(Prepared::each_part(Scheme(letters)));
        };
        Err(CannotJudge::spec(fault))
    }
}

impl Scheme {
    fn lines_of(&self, letter: u8) -> impl Iterator<Item = usize> + Clone {
        (0..self.0.len()).filter(move |&at| self.0[at] == letter)
    }

    /// The pairs of lines that break the scheme, and how.
    fn faults(&self, endings: &[Ending]) -> Vec<(usize, usize, &'static str)> {
        let mut faults = Vec::new();
        for lines in (b'A'..=b'Z').filter(|&letter| letter != FREE).map(|letter| self.lines_of(letter)) {
            // Measured against the line that most others rhyme with, the odd one out gets the blame.
            let strays = |anchor: usize| lines.clone().filter(move |&at| !endings[at].rhymes_with(&endings[anchor]));
            if let Some(anchor) = lines.clone().take(3).min_by_key(|&anchor| strays(anchor).count()) {
                faults.extend(strays(anchor).map(|at| (at, anchor, "does not rhyme with")));
                let mut others = lines.clone().filter(|&at| at != anchor);
                if others.clone().all(|at| endings[at].repeats(&endings[anchor])) {
                    faults.extend(others.next().map(|at| (at, anchor, "only repeats")));
                }
            }
        }
        for at in 1..endings.len() {
            let letters = [self.0[at - 1], self.0[at]];
            if letters[0] != letters[1] && !letters.contains(&FREE) && endings[at].rhymes_fully_with(&endings[at - 1]) {
                faults.push((at, at - 1, "must not rhyme with"));
            }
        }
        faults.sort_unstable();
        faults
    }
}

impl EachPart for Scheme {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let lines = match verse::lines(part, self.0.len()) {
            Ok(lines) => lines,
            Err(verdict) => return Ok(*verdict),
        };
        let endings = lines.iter().map(|line| Ending::of(line.text())).collect::<Result<Option<Vec<_>>, _>>()?;
        let Some(endings) = endings else { return Ok(Verdict::incidental("a line has no word to rhyme")) };
        let name = |at: usize| {
            let word = excerpt(&lines[at].text()[endings[at].word.clone()]);
            format!("\"{word}\" (line {}{})", at + 1, if endings[at].guessed { ", sound guessed" } else { "" })
        };
        let describe = |&(at, other, fault): &(usize, usize, &str)| format!("{} {fault} {}", name(at), name(other));
        let scheme = String::from_utf8_lossy(&self.0);
        let faults = self.faults(&endings);
        let Some(first) = faults.first() else {
            return Ok(Verdict::pass(format!("rhymes {scheme}")).figure(format!("rhymes {scheme}")));
        };
        let mut verdict = Verdict::fail(format!("{}, wanted {scheme}", describe(first)));
        for fault in &faults {
            verdict.find_at(lines[fault.0].locate(endings[fault.0].word.start), || match fault == first {
                true => excerpt(lines[fault.0].text()),
                false => describe(fault),
            });
        }
        Ok(verdict)
    }

    fn samples(&self) -> Vec<String> {
        let word = |(at, &letter): (usize, &u8)| {
            let (first, second) = RHYMES.split_whitespace().nth(usize::from(letter - b'A'))?.split_once('/')?;
            Some(if self.0[..at].contains(&letter) { second } else { first })
        };
        let words = self.0.iter().enumerate().filter_map(word);
        let fitting: Vec<_> = words.map(|word| format!("I think about the {word}")).collect();
        let mut spoiled = fitting.clone();
        if let Some(at) = (0..self.0.len()).rfind(|&at| self.0[at] != FREE && self.lines_of(self.0[at]).count() > 1) {
            spoiled[at] = "I think about the month".to_owned();
        }
        vec![spoiled.join("\n"), fitting.join("\n")]
    }
}
