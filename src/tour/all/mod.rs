//! Every tour at once: how many there are, and which.
//!
//! Each question first becomes one about the cycles of a plain undirected graph. A walk meets those
//! one by one, and the sweep counts them without meeting any.

mod count;
mod links;
mod list;
mod ordered;

mod question;
mod refute;
mod tour_count;
mod walk;

pub use list::TourList;
pub use question::{Tours, all_on};
pub use tour_count::TourCount;
