//! Every tour at once: how many there are, and which.
//!
//! Each question first becomes one about the cycles of an undirected [`circuit`]. A [`walk`] meets
//! those one by one, and the sweep counts them without meeting any.

mod circuit;
mod count;
mod links;
mod list;
mod question;
mod walk;

pub use list::TourList;
pub use question::{Tours, all_on};
