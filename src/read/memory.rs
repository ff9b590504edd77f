//! Keeps a reader within the memory that the process may have.

use super::error::Flaw;
use crate::search::process_can_hold;

/// Refuses a file that the system would kill the process for.
pub(super) fn make_room(bytes: u64) -> Result<(), Flaw> {
    process_can_hold(bytes).then_some(()).ok_or(Flaw::OutOfMemory)
}
