//! A new piece on a shaped board.

use hoofprint::read::{self, Legend};
use hoofprint::{Piece, Puzzle, Verdict, render};

const CROSS: &str = "
    ##....##
    ##....##
    ........
    ........
    ........
    ........
    ##....##
    ##....##";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = read::board(CROSS, &Legend::default())?.board;
    // In Betza notation: a zebra that may also step diagonally, and a camel.
    for notation in ["ZF", "C"] {
        let puzzle = Puzzle::new(board.clone(), notation.parse::<Piece>()?);
        match puzzle.tour().closed().run()?.verdict {
            Verdict::Found(tour) => {
                println!("{notation}:\n{}", render::route_text(&puzzle, &tour)?);
            }
            Verdict::Impossible(reason) => println!("{notation} has no closed tour: {reason}"),
            Verdict::Undecided(undecided) => println!("{notation}: {}", undecided.stop),
        }
    }
    Ok(())
}
