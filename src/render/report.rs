//! One answer, ready for any format.

use std::io;

use rustc_hash::FxHashMap;

use super::language::{Language, Phrase, phrase};
use super::value::Value;
use crate::search::{Outcome, Route, Stats};

/// In the order of how bad they are, which decides a batch's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Found,
    Valid,
    Impossible,
    Invalid,
    Undecided,
    Error,
}

impl Status {
    pub fn word(self) -> Phrase {
        match self {
            Self::Found => phrase!("found", "找到"),
            Self::Valid => phrase!("valid", "正确"),
            Self::Impossible => phrase!("impossible", "无解"),
            Self::Invalid => phrase!("invalid", "不正确"),
            Self::Undecided => phrase!("undecided", "未决"),
            Self::Error => phrase!("error", "出错"),
        }
    }
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Found => Self::Found,
            Outcome::Impossible => Self::Impossible,
            Outcome::Undecided => Self::Undecided,
        }
    }
}

pub(crate) struct Report<'a, N> {
    pub status: Status,
    /// The verdict in a sentence.
    pub headline: Phrase,
    pub grounds: Option<Grounds<N>>,
    pub body: Body<'a, N>,
    /// Further keys of the JSON record, such as `cost`.
    pub facts: Vec<(&'static str, Value)>,
    /// Further sentences for a person.
    pub remarks: Vec<Phrase>,
    pub stats: Option<Stats>,
}

/// Why nothing was found, or a route is invalid.
pub(crate) struct Grounds<N> {
    pub kind: &'static str,
    pub message: Phrase,
    pub marked: Vec<N>,
    pub circled: Vec<N>,
}

impl<N> Grounds<N> {
    pub fn new(kind: &'static str, message: Phrase) -> Self {
        Self { kind, message, marked: Vec::new(), circled: Vec::new() }
    }
}

pub(crate) enum Body<'a, N> {
    Nothing,
    /// The move graph itself.
    Moves,
    /// A route that was found, or a partial one.
    Route(Route<N>, Shape),
    /// Someone's route, which is drawn but not given back.
    Submitted(Route<N>, Shape),
    /// Someone's step numbers, which make no route.
    Numbers(Vec<(N, i64)>),
    Distances(Box<dyn Fn(N) -> Option<Distance> + 'a>),
    Starts(FxHashMap<N, Outcome>),
}

/// The cost to a node, exactly and as a share of the greatest.
pub(crate) struct Distance {
    pub cost: String,
    pub share: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Path,
    OpenTour,
    ClosedTour,
}

impl<'a, N: Copy + Eq + std::hash::Hash> Report<'a, N> {
    pub fn new(status: Status, headline: Phrase) -> Self {
        let (facts, remarks) = (Vec::new(), Vec::new());
        Self { status, headline, grounds: None, body: Body::Nothing, facts, remarks, stats: None }
    }

    pub fn error(message: Phrase) -> Self {
        let headline = phrase!("Error: {message}", "出错：{message}"; message);
        Self { grounds: Some(Grounds::new("error", message)), ..Self::new(Status::Error, headline) }
    }

    pub fn with(self, body: Body<'a, N>) -> Self {
        Self { body, ..self }
    }

    pub fn stating(mut self, key: &'static str, value: Value) -> Self {
        self.facts.push((key, value));
        self
    }

    pub fn fact(&self, key: &str) -> Option<&Value> {
        self.facts.iter().find(|(other, _)| *other == key).map(|(_, value)| value)
    }

    /// The route to draw.
    pub fn route(&self) -> Option<(&Route<N>, Shape)> {
        match &self.body {
            Body::Route(route, shape) | Body::Submitted(route, shape) => Some((route, *shape)),
            _ => None,
        }
    }

    /// The step number of each cell that has one. A cell visited twice keeps its last.
    pub fn step_numbers(&self, first: i64) -> FxHashMap<N, i64> {
        match (&self.body, self.route()) {
            (Body::Numbers(numbers), _) => numbers.iter().copied().collect(),
            (_, Some((route, _))) => route.iter().zip(first..).collect(),
            _ => FxHashMap::default(),
        }
    }

    pub fn marked(&self) -> &[N] {
        self.grounds.as_ref().map_or(&[], |grounds| &grounds.marked)
    }

    pub fn circled(&self) -> &[N] {
        self.grounds.as_ref().map_or(&[], |grounds| &grounds.circled)
    }

    /// For an answer about every node: its key, and the value of a node.
    pub fn by_node(&self) -> Option<(&'static str, impl Fn(N) -> Value)> {
        let value = |node| match &self.body {
            Body::Distances(to) => to(node).map(|distance| Value::Number(distance.cost)).into(),
            Body::Starts(starts) => {
                starts.get(&node).map(|&outcome| Value::Word(Status::from(outcome).word())).into()
            }
            _ => Value::Nothing,
        };
        match self.body {
            Body::Distances(_) => Some(("distances", value)),
            Body::Starts(_) => Some(("starts", value)),
            _ => None,
        }
    }
}

/// The choices that a user has about how answers look.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub language: Language,
    pub colour: bool,
    pub first_step: i64,
    pub show: Option<Show>,
}

impl Default for Style {
    fn default() -> Self {
        Self { language: Language::English, colour: false, first_step: 1, show: None }
    }
}

/// What the plain format prints of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Show {
    Cells,
    Matrix,
    Cost,
}

/// Why an answer could not be written.
pub(crate) enum Unwritten {
    Io(io::Error),
    /// The board is too large for a matrix.
    NoMatrix,
    /// The board or graph is too large for a picture.
    NoPicture,
}

impl From<io::Error> for Unwritten {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
