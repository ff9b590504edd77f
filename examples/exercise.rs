//! The classic exercise (马踏棋盘) on the 9x9 board. It reads `x y m n`, for P(x,y) and Q(m,n).
//!
//!     echo 0 0 8 8 | cargo run --example exercise -- 2
//!
//! 1. Can the horse get from P to Q? Print one way.
//! 2. Print a shortest way.
//! 3. Can it visit every point once from P, and end on Q if Q is given?

use std::error::Error;
use std::process::ExitCode;

use hoofprint::path::Dfs;
use hoofprint::{Cell, Puzzle, Verdict};
use itertools::Itertools;

const USAGE: &str = "give 1, 2 or 3 as the argument, and `x y m n` (each 0 to 8) on standard input";

/// The route, or `None` if there is provably none.
fn solve(question: &str, cells: &[Cell]) -> Result<Option<Vec<Cell>>, Box<dyn Error>> {
    let puzzle = Puzzle::default();
    Ok(match (question, cells) {
        // The classic searches depth first from Q, and prints on its way back so that P comes first.
        ("1", &[p, q]) => decided(puzzle.path(q, p).algorithm(Dfs).run()?.verdict)?
            .map(|path| path.route.to_vec().into_iter().rev().collect()),
        ("2", &[p, q]) => {
            decided(puzzle.path(p, q).run()?.verdict)?.map(|path| path.route.to_vec())
        }
        // No tour ends where it began: that would visit P twice.
        ("3", &[p, q]) if p == q && puzzle.board().is_free(p) => None,
        ("3", &[p, q]) => {
            decided(puzzle.tour().from(p).to(q).run()?.verdict)?.map(|tour| tour.to_vec())
        }
        ("3", &[p]) => decided(puzzle.tour().from(p).run()?.verdict)?.map(|tour| tour.to_vec()),
        _ => return Err("that is not one of the questions".into()),
    })
}

/// A search that ran out of budget has not shown that there is no route.
fn decided<T>(verdict: Verdict<Cell, T>) -> Result<Option<T>, Box<dyn Error>> {
    match verdict {
        Verdict::Found(found) => Ok(Some(found)),
        Verdict::Impossible(_) => Ok(None),
        Verdict::Undecided(undecided) => Err(undecided.stop.into()),
    }
}

/// Reads until it has both points, or the input ends.
fn read_cells() -> Result<Vec<Cell>, Box<dyn Error>> {
    let mut numbers = Vec::new();
    for line in std::io::stdin().lines() {
        for word in line?.split([' ', '\t', ',', '\u{feff}']).filter(|word| !word.is_empty()) {
            numbers.push(word.parse::<i32>()?);
        }
        if numbers.len() >= 4 {
            break;
        }
    }
    if numbers.len() % 2 == 1 {
        return Err("a point needs two numbers".into());
    }
    Ok(numbers.into_iter().tuples().map(|(x, y)| Cell::new(x, y)).collect())
}

fn main() -> ExitCode {
    let question = std::env::args().nth(1).unwrap_or_default();
    match read_cells().and_then(|cells| solve(&question, &cells)) {
        Ok(Some(route)) => println!("{}", route.iter().join("\n")),
        Ok(None) => println!("P无法到达Q"),
        Err(error) => {
            eprintln!("{error}: {USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

#[test]
fn each_question_leads_from_p_to_q() {
    let [p, q, odd] = [(0, 0), (8, 8), (0, 1)].map(Cell::from);
    let routes = ["1", "2", "3"].map(|question| solve(question, &[p, q]).unwrap().unwrap());
    assert!(routes.iter().all(|route| route.starts_with(&[p]) && route.ends_with(&[q])));
    assert_eq!((routes[1].len(), routes[2].len()), (7, 81));
    assert_eq!(solve("3", &[odd]).unwrap(), None);
}
