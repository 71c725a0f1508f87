//! Which language a text is in.

mod common_words;

use whatlang::{Detector, Lang};

use crate::kind::Kind;
use crate::urls;

/// ISO 639-1 and 639-3 codes, and the 639-2 and macrolanguage codes that differ from both.
const CODES: &str = "af=afr ak=aka am=amh ar=ara az=aze be=bel bg=bul bn=ben ca=cat cs=ces cy=cym da=dan de=deu el=ell \
    en=eng eo=epo es=spa et=est fa=pes fi=fin fr=fra gu=guj he=heb hi=hin hr=hrv hu=hun hy=hye id=ind it=ita ja=jpn \
    jv=jav ka=kat km=khm kn=kan ko=kor la=lat lt=lit lv=lav mk=mkd ml=mal mr=mar my=mya nb=nob ne=nep nl=nld or=ori \
    pa=pan pl=pol pt=por ro=ron ru=rus si=sin sk=slk sl=slv sn=sna sr=srp sv=swe ta=tam te=tel th=tha tk=tuk tl=tgl \
    tr=tur uk=ukr ur=urd uz=uzb vi=vie yi=yid zh=cmn zu=zul no=nob nor=nob fas=pes per=pes zho=cmn chi=cmn fil=tgl \
    ger=deu fre=fra dut=nld cze=ces gre=ell rum=ron slo=slk mac=mkd arm=hye geo=kat bur=mya wel=cym";

/// A long text is judged by this many windows, spread evenly over it.
const WINDOWS: usize = 16;
const WINDOW: usize = 256;
/// Fewer letters than this tell nothing.
const FEWEST_LETTERS: usize = 10;
/// From this many letters on, the likeliest language is taken even if a neighbour comes close.
const AMPLE_LETTERS: usize = 100;

/// A language that can be detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(Lang);

/// Whether a text is in the language asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    /// It reads most like this one.
    No(Language),
    CannotTell,
}

impl Language {
    /// From an ISO 639 code, in any letter case and with any region: `de`, `deu`, `pt-BR`.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.trim().split(['-', '_']).next()?.to_ascii_lowercase();
        Lang::from_code(pairs().find(|&(short, _)| short == code).map_or(&*code, |(_, long)| long)).map(Self)
    }

    /// The two-letter code of every language that can be detected.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        pairs().map(|(short, _)| short).filter(|code| code.len() == 2)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Lang::Cmn => "Chinese",
            Lang::Nob => "Norwegian",
            other => other.eng_name(),
        }
    }

    pub fn is_language_of(self, text: &str) -> Answer {
        let sample = sample(text);
        let letters = sample.chars().map(weight).sum::<usize>();
        if letters < FEWEST_LETTERS {
            return Answer::CannotTell;
        }
        let answer = |found| if found == self.0 { Answer::Yes } else { Answer::No(Self(found)) };
        let lead = common_words::lead(&sample);
        if let Some(lead) = lead.as_ref().filter(|lead| lead.is_clear) {
            return answer(lead.language);
        }
        let Some(guess) = whatlang::detect(&sample) else { return Answer::CannotTell };
        let beats_wanted = || {
            let duel = Detector::with_allowlist(vec![guess.lang(), self.0]).detect(&sample);
            !guess.script().langs().contains(&self.0) || duel.is_some_and(|duel| duel.is_reliable())
        };
        let is_sure = match lead.map(|lead| lead.language) {
            _ if guess.is_reliable() => true,
            Some(lead) if lead == guess.lang() => letters >= 2 * FEWEST_LETTERS,
            lead if guess.lang() != self.0 => lead != Some(self.0) && beats_wanted(),
            lead => letters >= AMPLE_LETTERS && !(lead.is_some() && common_words::knows(self.0)),
        };
        if is_sure { answer(guess.lang()) } else { Answer::CannotTell }
    }
}

fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    CODES.split(' ').filter_map(|pair| pair.split_once('='))
}

/// How many letters a character is worth.
fn weight(c: char) -> usize {
    match Kind::of(c) {
        Kind::Ideograph | Kind::Unspaced => 2,
        kind => usize::from(matches!(kind, Kind::Letter | Kind::Mark) && !c.is_numeric()),
    }
}

/// The words to judge by: folded, and less code and URLs, which look English in any language.
fn sample(text: &str) -> String {
    let stride = (text.len() / WINDOWS).max(WINDOW);
    let prose = if stride <= WINDOWS * WINDOW { crate::markdown::prose(text) } else { text.into() };
    let text = if crate::kind::has_alphanumeric(&prose) { &prose } else { text };
    let window = |start| &text[text.floor_char_boundary(start)..text.floor_char_boundary(start + WINDOW)];
    let mut sample: String = (0..text.len()).step_by(stride).map(window).collect();
    for url in urls::spans(&sample).collect::<Vec<_>>().into_iter().rev() {
        sample.replace_range(url, " ");
    }
    // Other scripts borrow Latin names and terms, and spend fewer letters on a word.
    let is_latin = |c: char| c.is_alphabetic() && matches!(c, ..'\u{250}' | '\u{1E00}'..'\u{1F00}');
    let latin = sample.chars().filter(|&c| is_latin(c)).count();
    if sample.chars().map(weight).sum::<usize>() > 2 * latin {
        sample.retain(|c| !is_latin(c));
    }
    crate::terms::fold(&sample, false)
}
