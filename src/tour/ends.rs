//! Where a tour must start and end.

/// A closed tour has no `to`, and its `from` only says where to begin reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ends<N> {
    pub from: Option<N>,
    pub to: Option<N>,
    pub closed: bool,
}

impl<N> Ends<N> {
    /// An open tour from anywhere to anywhere.
    pub const ANY: Self = Self { from: None, to: None, closed: false };

    pub fn map<M>(&self, rename: impl Fn(&N) -> M) -> Ends<M> {
        Ends {
            from: self.from.as_ref().map(&rename),
            to: self.to.as_ref().map(&rename),
            closed: self.closed,
        }
    }
}
