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
}
