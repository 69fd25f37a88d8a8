//! Damages a file in the ways that are most likely to get past its parser.

use rand::{rngs::StdRng, seq::SliceRandom, Rng};
use std::ops::Range;

const EDGES: &str = "0 1 -1 2 3 7 64 255 256 65536 2147483647 4294967295 4294967296 18446744073709551615 \
    0.0 -0.0 0.001 0.5 100.0 1e-40 1e38 1e39 NaN inf";
const JUNK: &[&str] =
    &["(", ")", "[", "]", "{", "}", "\"", ",", ":", "\n", "\\", "/*", "\0", "\u{feff}", "é", "../"];

/// The ranges of consecutive bytes for which `belongs` is true.
fn runs(bytes: &[u8], belongs: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut start = 0;
    let all = bytes.chunk_by(|&a, &b| belongs(a) == belongs(b)).map(|run| {
        start += run.len();
        start - run.len()..start
    });
    all.filter(|run| belongs(bytes[run.start])).collect()
}

/// Makes one to four changes. Most keep the file well formed, so that they reach the code behind the parser.
pub fn corrupt(bytes: &mut Vec<u8>, dice: &mut StdRng) {
    for _ in 0..dice.gen_range(1..=4) {
        let start = dice.gen_range(0..=bytes.len());
        let span = start..bytes.len().min(start + dice.gen_range(0..200));
        let (place, new): (_, Vec<u8>) = match dice.gen_range(0..16) {
            0..=8 => {
                let numbers = runs(bytes, |byte| byte.is_ascii_digit() || byte == b'.');
                let edges = Vec::from_iter(EDGES.split_whitespace());
                (numbers.choose(dice).cloned(), edges.choose(dice).unwrap().as_bytes().into())
            }
            9 | 10 => {
                let words = runs(bytes, |byte| byte.is_ascii_alphabetic() || byte == b'_');
                let other = words.choose(dice).map_or(Vec::new(), |word| bytes[word.clone()].into());
                (words.choose(dice).cloned(), other)
            }
            11 => {
                // Empty a list, by deleting everything from a `[` to the next `]`.
                let open = bytes[start..].iter().position(|&byte| byte == b'[').map(|at| start + at + 1);
                let length = |open: usize| bytes[open..].iter().position(|&byte| byte == b']');
                (open.and_then(|open| Some(open..open + length(open)?)), Vec::new())
            }
            12 => {
                let line = runs(bytes, |byte| byte != b'\n').choose(dice).cloned();
                let copies = [0, 2, 70][dice.gen_range(0..3)];
                let whole = line.clone().map_or(Vec::new(), |line| [&bytes[line], b"\n"].concat());
                (line, whole.repeat(if whole.len() < 1000 { copies } else { 0 }))
            }
            13 => (Some(span), Vec::new()),
            14 => {
                (Some(start..start), JUNK.choose(dice).unwrap().repeat([1, 300][dice.gen_range(0..2)]).into())
            }
            _ => (Some(start..bytes.len().min(start + 4)), dice.gen::<[u8; 4]>().into()),
        };
        place.into_iter().for_each(|place| _ = bytes.splice(place, new.iter().copied()));
    }
}
