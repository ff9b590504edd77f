//! The binary, run as users run it.

mod check;
mod docs;
mod formats;
mod limits;
mod questions;
mod shell;
