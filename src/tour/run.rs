//! What every tour engine is handed besides the graph.

use crate::search::{Event, Meter, Observer, Random};

pub(crate) struct Run<'a, N> {
    pub meter: &'a mut Meter,
    pub random: Random,
    pub observer: Observer<'a, N>,
}

impl<N> Run<'_, N> {
    pub fn begin_stage(&mut self, name: &'static str) {
        self.meter.begin_stage(name);
        self.observer.tell(|| Event::Stage(name));
    }

    /// The same run, for side work whose events would only confuse whoever is watching.
    pub fn unwatched<M>(&mut self) -> Run<'_, M> {
        let random = Random::new(self.random.next().into());
        Run { meter: self.meter, random, observer: Observer::default() }
    }
}
