//! What governs a search from outside: its budget, Ctrl-C, and the progress line.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::options::BudgetOptions;
use crate::render::language::{Language, grouped, phrase};
use crate::search::{Budget, Monitor};

const QUIET_TIME: Duration = Duration::from_secs(1);
const REFRESH_TIME: Duration = Duration::from_millis(200);
const CLEAR_LINE: &str = "\r\x1b[K";

pub(super) struct Control {
    pub budget: Budget,
    pub monitor: Monitor,
    language: Language,
}

impl Control {
    /// From here on, Ctrl-C ends the search as undecided, and a second one ends the process.
    pub fn new(options: &BudgetOptions, language: Language) -> Self {
        let monitor = Monitor::new();
        let handle = monitor.clone();
        // Without a handler, Ctrl-C still ends the process, so a failure to set one is no error.
        let _ = ctrlc::set_handler(move || match handle.is_cancelled() {
            true => std::process::exit(3),
            false => handle.cancel(),
        });
        let budget = Budget::default().time(options.timeout).memory(options.max_memory);
        let steps = options.max_steps.unwrap_or(budget.steps);
        Self { budget: budget.steps(steps).monitor(&monitor), monitor, language }
    }

    /// Runs a search. If it takes over a second, a terminal shows how far it is.
    pub fn watching<T>(&self, search: impl FnOnce(Budget) -> T) -> T {
        if !io::stderr().is_terminal() {
            return search(self.budget.clone());
        }
        let (running, stopped) = mpsc::channel::<()>();
        thread::scope(|scope| {
            // The search matters and the progress line does not, so it runs even without the thread.
            let _ =
                thread::Builder::new().spawn_scoped(scope, move || self.show_progress(&stopped));
            let _running = running;
            search(self.budget.clone())
        })
    }

    fn show_progress(&self, stopped: &mpsc::Receiver<()>) {
        let (began, steps_before) = (Instant::now(), self.monitor.steps());
        let mut wait = QUIET_TIME;
        let mut terminal = anstream::AutoStream::always(io::stderr());
        while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            wait = REFRESH_TIME;
            let (seconds, steps) =
                (began.elapsed().as_secs(), grouped(self.monitor.steps() - steps_before));
            let share = self
                .monitor
                .fraction()
                .map(|f| format!("{:.0}% · ", 100.0 * f))
                .unwrap_or_default();
            let line = phrase!(
                "{share}{steps} steps · {seconds} s · Ctrl-C stops",
                "{share}已走 {steps} 步 · {seconds} 秒 · 按 Ctrl-C 停止"
            );
            let _ = write!(terminal, "{CLEAR_LINE}{}", line.get(self.language));
        }
        if wait == REFRESH_TIME {
            let _ = write!(terminal, "{CLEAR_LINE}");
        }
    }
}
