//! Counting and listing tours: the headline boards, growth along a narrow board, and each method.

use std::time::Duration;

use criterion::{
    BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use hoofprint::tour::TourCount;
use hoofprint::{Board, Puzzle};

fn puzzle(width: u32, height: u32, piece: &str) -> Puzzle {
    Puzzle::new(Board::new(width, height).unwrap(), piece.parse().unwrap())
}

fn count(puzzle: &Puzzle, closed: bool) -> TourCount {
    let tours = if closed { puzzle.tours().closed() } else { puzzle.tours() };
    tours.count().unwrap().into_found().expect("the default budget is enough")
}

fn boards(c: &mut Criterion) {
    let mut group = c.benchmark_group("count");
    group.sampling_mode(SamplingMode::Flat);
    for (width, height, piece, closed, expected) in [
        (6, 6, "knight", true, "9862"),
        (6, 6, "knight", false, "6637920"),
        (6, 7, "knight", true, "1067638"),
        (6, 8, "knight", true, "55488142"),
        (8, 6, "knight", true, "55488142"),
        (7, 8, "knight", true, "34524432316"),
        (7, 7, "king", true, "1622043117414624"),
        (12, 12, "wazir", true, "1076226888605605706"),
    ] {
        let puzzle = puzzle(width, height, piece);
        let name = format!("{piece} {width}x{height} {}", if closed { "closed" } else { "open" });
        group.bench_function(name, |b| {
            b.iter(|| assert_eq!(count(&puzzle, closed).to_string(), expected));
        });
    }
    // Too wide to sweep, but its tours are few.
    let antelope = puzzle(14, 14, "antelope");
    group.bench_function("antelope 14x14 closed", |b| b.iter(|| count(&antelope, true)));
}

/// Linear growth shows as the same throughput at each length.
fn narrow_board(c: &mut Criterion) {
    let mut group = c.benchmark_group("count knight 5xn closed");
    group.sampling_mode(SamplingMode::Flat);
    for length in [20, 40, 80, 160] {
        let puzzle = puzzle(5, length, "knight");
        group.throughput(Throughput::Elements(length.into()));
        group.bench_function(BenchmarkId::from_parameter(length), |b| {
            b.iter(|| count(&puzzle, true))
        });
    }
}

fn lists(c: &mut Criterion) {
    let mut group = c.benchmark_group("list the first 1000");
    for side in [8, 50] {
        let puzzle = puzzle(side, side, "knight");
        let list =
            || puzzle.tours().closed().list().unwrap().take(1000).map(Result::unwrap).count();
        group.bench_function(format!("knight {side}x{side} closed"), |b| b.iter(list));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2));
    targets = boards, narrow_board, lists
}
criterion_main!(benches);
