//! A piece is a list of steps.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::step::Step;
use super::{BoardError, betza, typed};

const MAX_STEPS: usize = 1000;

/// The named pieces, in Betza notation.
const NAMED: [(&str, &str); 14] = [
    ("knight", "N"),
    ("horse", "nN"),
    ("camel", "C"),
    ("zebra", "Z"),
    ("giraffe", "(1,4)"),
    ("antelope", "(3,4)"),
    ("wazir", "W"),
    ("ferz", "F"),
    ("king", "K"),
    ("elephant", "nA"),
    ("rook", "R"),
    ("bishop", "B"),
    ("queen", "Q"),
    ("nightrider", "NN"),
];

/// How a piece moves. The order of its moves is the order in which searches try them.
///
/// It parses from a name (knight, horse, camel, zebra, giraffe, antelope, wazir, ferz, king,
/// elephant, rook, bishop, queen, nightrider), from one leap or more, or from Betza notation.
///
/// ```
/// use hoofprint::Piece;
///
/// assert_eq!("zebra".parse::<Piece>()?, Piece::leaper(2, 3)?);
/// assert_eq!("nN".parse::<Piece>()?, Piece::horse());
/// let rightward = Piece::from_moves([(1, 2), (2, 1), (2, -1), (1, -2)])?;
/// # Ok::<(), hoofprint::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Piece {
    name: String,
    steps: Vec<Step>,
}

impl Piece {
    /// The knight, with its moves in the order of the classic exercise: (1,2) (2,1) (2,-1)
    /// (1,-2) (-1,-2) (-2,-1) (-2,1) (-1,2).
    pub fn knight() -> Self {
        Self { name: "knight".into(), steps: Step::leaps(1, 2).into() }
    }

    /// The horse of Chinese chess: a knight that a blocked cell beside it, its leg, can stop.
    pub fn horse() -> Self {
        let steps = Step::leaps(1, 2).map(|step| Step { lame: true, ..step });
        Self { name: "horse".into(), steps: steps.into() }
    }

    /// The piece that leaps `a` cells one way and `b` the other, in all directions.
    ///
    /// # Errors
    /// If both are zero, or one is over 1,000.
    pub fn leaper(a: u32, b: u32) -> Result<Self, BoardError> {
        let (short, long) = (Step::length(a.min(b).into())?, Step::length(a.max(b).into())?);
        Self::new(format!("({short},{long})-leaper"), Step::leaps(short, long))
    }

    /// The piece with exactly these leaps, each as `(dx, dy)` with `dy` downward.
    ///
    /// # Errors
    /// If there is no move or more than 1,000, or one is `(0, 0)` or longer than 1,000 cells.
    pub fn from_moves(moves: impl IntoIterator<Item = (i32, i32)>) -> Result<Self, BoardError> {
        let leap = |(dx, dy): (i32, i32)| {
            Ok(Step::leap(Step::length(dx.into())?, Step::length(dy.into())?))
        };
        let steps: Vec<_> = moves.into_iter().take(MAX_STEPS + 1).map(leap).try_collect()?;
        Self::new("piece".into(), steps)
    }

    fn new(name: String, steps: impl IntoIterator<Item = Step>) -> Result<Self, BoardError> {
        let steps = steps.into_iter().collect_vec();
        if steps.len() > MAX_STEPS {
            return Err(BoardError::PieceTooLarge);
        }
        if steps.is_empty() || steps.iter().any(|step| (step.dx, step.dy) == (0, 0)) {
            return Err(BoardError::NoMoves);
        }
        Ok(Self { name, steps: steps.into_iter().unique().collect() })
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether every move is one of the knight's.
    pub(crate) fn leaps_like_a_knight(&self) -> bool {
        self.steps.iter().all(|step| step.range == 1 && (step.dx * step.dy).abs() == 2)
    }
}

/// Pieces are equal when they have the same moves in the same order, whatever their names.
impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.steps == other.steps
    }
}

impl Eq for Piece {}

impl Default for Piece {
    fn default() -> Self {
        Self::knight()
    }
}

impl FromStr for Piece {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let ascii = typed::to_ascii(text);
        let text = match ascii.trim() {
            "马" | "馬" | "傌" => "horse",
            "骑士" | "騎士" => "knight",
            "象" | "相" => "elephant",
            "车" | "車" | "俥" => "rook",
            text => text,
        };
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let (name, notation) = named.copied().unwrap_or((text, text));
        let numbers: Vec<i64> = typed::words(notation)
            .iter()
            .map(|word| word.parse())
            .try_collect()
            .unwrap_or_default();
        let piece = if !numbers.is_empty() && numbers.len().is_multiple_of(2) {
            let leaper = |(&a, &b)| {
                Self::leaper(Step::length(a)?.unsigned_abs(), Step::length(b)?.unsigned_abs())
            };
            let leapers: Vec<_> = numbers.iter().tuples().map(leaper).try_collect()?;
            let name = leapers.iter().map(|leaper| &leaper.name).join(" + ");
            Self::new(name, leapers.into_iter().flat_map(|leaper| leaper.steps))?
        } else {
            let suggestion = typed::closest(text, NAMED.map(|(name, _)| name));
            match betza::steps(notation) {
                Ok(Some(steps)) => Self::new(name.into(), steps)?,
                Err(error) if suggestion.is_none() => return Err(error),
                _ => return Err(BoardError::BadPiece { text: text.into(), suggestion }),
            }
        };
        Ok(if named.is_some() { Self { name: name.into(), ..piece } } else { piece })
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
