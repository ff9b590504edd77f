//! The board and the piece that the options describe.

use std::path::Path;

use super::console::Console;
use super::failure::{Failure, refuse};
use super::input;
use super::options::SpaceOptions;
use crate::board::{Board, BoardError, Coords, Piece, typed};
use crate::read::{self, BoardFile, Legend};

pub(super) fn board(options: &SpaceOptions, console: Console) -> Result<BoardFile, Failure> {
    let text = options.board.as_deref().unwrap_or("9x9");
    let path = Path::new(text);
    let is_file = input::is_stdin(path) || path.exists();
    let file = match text.parse::<Board>() {
        Ok(board) => board.into(),
        Err(_) if is_file => {
            let file = input::load(path, |text| read::board(text, &legend(options)))?;
            console.notes(text, &file.notes);
            if !file.has_pieces {
                return Ok(file);
            }
            file
        }
        Err(_) if read::is_fen(text) => {
            read::board(text, &Legend::default()).map_err(|e| Failure::from(e).within("--board"))?
        }
        Err(BoardError::BadBoard(_)) => {
            if let Some(name) = typed::closest(text, ["chess", "xiangqi", "infinite"]) {
                refuse!(
                    "'{text}' is not a board: did you mean {name}?",
                    "“{text}”不是棋盘：是想写 {name} 吗？"
                );
            }
            refuse!(
                "'{text}' is not a board, and there is no such file; --board takes WxH (such as 9x9), N, chess, xiangqi, infinite, a FEN or a file",
                "“{text}”不是棋盘，也没有这个文件；--board 可以是 宽x高（如 9x9）、边长、chess、xiangqi、infinite、FEN 或文件"
            )
        }
        Err(error) => return Err(error.into()),
    };
    if options.free.is_some() || options.cost.is_some() {
        refuse!(
            "--free and --cost describe the symbols of a picture; give one with --board FILE",
            "--free 和 --cost 说明的是图形中的字符；请用 --board 文件 给出图形"
        );
    }
    Ok(file)
}

fn legend(options: &SpaceOptions) -> Legend {
    let legend = options.free.iter().fold(Legend::default(), |legend, free| legend.free(free));
    let costs = options.cost.iter().flat_map(|costs| &costs.by_symbol);
    costs.fold(legend, |legend, &(symbol, cost)| legend.cost(symbol, cost))
}

pub(super) fn piece(options: &SpaceOptions, board: &Board) -> Result<Piece, BoardError> {
    let on_our_axes = |&(a, b): &(i32, i32)| match options.coords.unwrap_or_default() {
        Coords::Xy | Coords::Xy1 => (a, b),
        Coords::Rc | Coords::Rc1 => (b, a),
        Coords::Algebraic | Coords::Iccs => (a, b.saturating_neg()),
    };
    match (&options.moves, &options.piece) {
        (Some(moves), _) => Piece::from_moves(moves.0.iter().map(on_our_axes)),
        (_, Some(text)) => text.parse(),
        _ if board.is_xiangqi() => Ok(Piece::horse()),
        _ => Ok(Piece::knight()),
    }
}
