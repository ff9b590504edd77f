//! How much memory the system will let this process have.

use std::fs;
use std::sync::OnceLock;

/// Any process can hold this much, so small searches never read the system's files.
const ALWAYS_AVAILABLE: u64 = 16 << 20;

#[inline]
pub(crate) fn process_can_hold(bytes: u64) -> bool {
    static ROOM: OnceLock<u64> = OnceLock::new();
    bytes <= ALWAYS_AVAILABLE || bytes <= *ROOM.get_or_init(room)
}

/// Whether a thread for each core fits into the reserve that [`room`] leaves. Under a limit on
/// address space it may not, because the allocator sets much aside for each.
pub(crate) fn has_room_for_threads() -> bool {
    const BYTES_PER_THREAD: u64 = 100 << 20;
    number_after("/proc/self/limits", "Max address space").is_none_or(|limit| {
        let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|text| text.parse().ok());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        asked.unwrap_or(0).max(cores) as u64 <= limit / 4 / BYTES_PER_THREAD
    })
}

/// The tightest of the limits that Linux reports. Other systems report none.
fn room() -> u64 {
    let kilobytes = |file, key| number_after(file, key).map(|size| size * 1024);
    let left_under = |limit, used| {
        let used = kilobytes("/proc/self/status", used).unwrap_or(0);
        number_after("/proc/self/limits", limit).map(|limit| limit.saturating_sub(used))
    };
    let limits = [
        left_under("Max address space", "VmSize:"),
        left_under("Max data size", "VmData:"),
        kilobytes("/proc/meminfo", "MemAvailable:"),
        number_after("/sys/fs/cgroup/memory.max", ""),
        number_after("/sys/fs/cgroup/memory/memory.limit_in_bytes", ""),
    ];
    // Estimates are rough and the allocator wastes some, so a quarter stays in reserve.
    limits.into_iter().flatten().min().map_or(u64::MAX, |limit| limit / 4 * 3)
}

fn number_after(file: &str, key: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}
