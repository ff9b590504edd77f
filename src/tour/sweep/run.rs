//! Runs the steps of a plan, each on all cores.

use std::sync::Mutex;

use num_bigint::BigUint;
use rayon::prelude::*;

use super::layer::{Block, Layer, block_bytes, split};
use super::ledger::Ledger;
use super::plan::{MOST_WORDS, Plan};
use super::state::State;
use super::step::Step;
use super::table::Table;
use crate::search::{Meter, Stop};

/// States in a shard, so that its table stays in a core's own cache.
const SHARD_LEN: u64 = 4096;

/// Counts the cycles. Progress is told as a share of `cells`.
pub(in crate::tour) fn count(
    plan: &Plan<'_>,
    cells: usize,
    meter: &mut Meter,
) -> Result<BigUint, Stop> {
    match plan.width {
        width if width <= State::<1>::SLOTS => sweep::<1>(plan, cells, meter),
        width if width <= State::<2>::SLOTS => sweep::<2>(plan, cells, meter),
        width if width <= State::<3>::SLOTS => sweep::<3>(plan, cells, meter),
        _ => sweep::<MOST_WORDS>(plan, cells, meter),
    }
}

fn sweep<const WORDS: usize>(
    plan: &Plan<'_>,
    cells: usize,
    meter: &mut Meter,
) -> Result<BigUint, Stop> {
    let mut layer = Layer::<WORDS>::new(1, 1);
    layer.push(0, &[&State::<WORDS>::BLANK.0[..], &[1]].concat(), &Ledger::new(meter, 0))?;
    for (done, step) in Step::<WORDS>::all(plan).enumerate() {
        meter.stats.swept =
            Some((done as u64 * cells as u64 / plan.order.len() as u64, cells as u64));
        meter.stats.stored = meter.stats.stored.max(layer.len);
        meter.progress(done, plan.order.len());
        meter.steps(layer.len)?;
        let generated;
        (layer, generated) = advance(layer, &step, meter)?;
        meter.stats.generated += generated;
    }
    meter.stats.swept = Some((cells as u64, cells as u64));
    // Only the blank state can be left, and only if there is a cycle.
    let record = layer.into_shards().concat().concat();
    let limbs = record.iter().skip(WORDS).rev();
    Ok(limbs.fold(BigUint::ZERO, |number, &limb| (number << 64) + limb))
}

fn advance<const WORDS: usize>(
    layer: Layer<WORDS>,
    step: &Step<WORDS>,
    meter: &Meter,
) -> Result<(Layer<WORDS>, u64), Stop> {
    let ledger = Ledger::new(meter, layer.bytes());
    let (limbs_before, limbs) = (layer.limbs, layer.limbs_after());
    let shards = (layer.len / SHARD_LEN).next_power_of_two().min(4096) as usize;
    let threads = if layer.shards.len() < 4 { 1 } else { rayon::current_num_threads() };
    let queue = Mutex::new(layer.into_shards());
    let work = |_| {
        let (mut next, mut table, mut generated) =
            (Layer::new(shards, limbs), Table::new(limbs), 0);
        let take = || queue.lock().expect("no worker panics").pop();
        while let Some(shard) = take() {
            let shard: Vec<Block> = shard;
            table.clear();
            table.reserve(
                shard.iter().map(Vec::len).sum::<usize>() / (WORDS + limbs_before),
                &ledger,
            )?;
            for block in shard {
                ledger.meter.interruption()?;
                table.reserve(
                    block.len() / (WORDS + limbs_before) * step.most_successors(),
                    &ledger,
                )?;
                for (state, number) in block.chunks_exact(WORDS + limbs_before).map(split) {
                    step.successors(state, |state| {
                        generated += 1;
                        table.add(state, number);
                    });
                }
                ledger.release(block_bytes(&block));
            }
            for record in table.records() {
                let state = split(record).0;
                if step.is_viable(state) {
                    next.push(state.hash_of_degrees(step.calm_next), record, &ledger)?;
                }
            }
        }
        Ok((next, generated))
    };
    if threads == 1 {
        return work(0);
    }
    let parts = (0..threads).into_par_iter().map(work);
    parts.try_reduce_with(|a, b| Ok((a.0.merge(b.0), a.1 + b.1))).expect("there is a thread")
}
