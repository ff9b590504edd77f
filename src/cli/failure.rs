//! Bad input as a message: the library's cause, and the option that mends it.

use std::{fmt, io};

use crate::board::BoardError;
use crate::read::{Flaw, ReadError};
use crate::render::errors;
use crate::render::language::{Phrase, phrase};
use crate::render::report::Unwritten;
use crate::search::SearchError;

#[derive(Debug)]
pub(super) struct Failure {
    pub message: Phrase,
    /// Whether the answers could not be written, so that a batch should not go on.
    pub is_fatal: bool,
    pub is_closed_pipe: bool,
}

/// Returns a [`Failure`] with this message, written as for `phrase!`.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::render::language::phrase!($($message)+).into())
    };
}

pub(super) use refuse;

impl Failure {
    fn mended(cause: Phrase, mend: Option<Phrase>) -> Self {
        match mend {
            Some(mend) => phrase!("{cause}; {mend}", "{cause}；{mend}"; cause, mend).into(),
            None => cause.into(),
        }
    }

    /// The same failure, as one of this file or option.
    pub fn within(self, name: &str) -> Self {
        let message = &self.message;
        Self { message: phrase!("{name}: {message}", "{name}：{message}"; message), ..self }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.en)
    }
}

impl std::error::Error for Failure {}

impl From<Phrase> for Failure {
    fn from(message: Phrase) -> Self {
        Self { message, is_fatal: false, is_closed_pipe: false }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let cause = errors::system(&error);
        Self {
            message: phrase!(
                "the output could not be written ({cause}); make room, or write elsewhere with -o",
                "无法写出结果（{cause}）；请腾出空间，或用 -o 写到别处"; cause
            ),
            is_fatal: true,
            is_closed_pipe: error.kind() == io::ErrorKind::BrokenPipe,
        }
    }
}

impl From<Unwritten> for Failure {
    fn from(unwritten: Unwritten) -> Self {
        match unwritten {
            Unwritten::Io(error) => error.into(),
            Unwritten::NoMatrix => phrase!(
                "the board is too large for a matrix; use --show cells",
                "棋盘太大，无法输出矩阵；请用 --show cells"
            )
            .into(),
            Unwritten::NoPicture => phrase!(
                "this is too large to draw; use a smaller board or graph, or --format json",
                "内容太大，无法绘图；请用更小的棋盘或图，或用 --format json"
            )
            .into(),
        }
    }
}

impl From<BoardError> for Failure {
    fn from(error: BoardError) -> Self {
        let mend = match error {
            BoardError::EmptyBoard => Some(phrase!("try --board 9x9", "可以试试 --board 9x9")),
            BoardError::BoardTooLarge => {
                Some(phrase!("for paths there is --board infinite", "求路径可用 --board infinite"))
            }
            BoardError::InfiniteWrap => Some(phrase!("leave out --wrap", "请去掉 --wrap")),
            BoardError::NoBottomRow => Some(phrase!("write cells as x,y", "请把格子写成 x,y")),
            _ => None,
        };
        Self::mended(errors::board(&error), mend)
    }
}

impl From<SearchError> for Failure {
    fn from(error: SearchError) -> Self {
        let mend = match error {
            SearchError::SameEnds => {
                Some(phrase!("use --closed in place of --to", "请用 --closed 代替 --to"))
            }
            SearchError::ClosedWithEnd => {
                Some(phrase!("leave out --to or --closed", "请去掉 --to 或 --closed"))
            }
            SearchError::NoSuchEnd => {
                Some(phrase!("--to names a blocked cell", "--to 给出的格子是障碍"))
            }
            SearchError::NoCells => {
                Some(phrase!("check --block and --free", "请检查 --block 和 --free"))
            }
            SearchError::Infinite => {
                Some(phrase!("give one, as in --board 9x9", "请指定棋盘，如 --board 9x9"))
            }
            SearchError::TooManyMoves => {
                Some(phrase!("limit its range, as in --piece R8", "请限制它的步长，如 --piece R8"))
            }
            SearchError::CostOverflow => Some(phrase!("scale the costs down", "请按比例缩小代价")),
            SearchError::ZeroCostCycle => Some(phrase!(
                "give those moves a cost, or use --any-length",
                "请给这些走法设置代价，或用 --any-length"
            )),
            SearchError::NeedsEmptySquare => {
                Some(phrase!("choose another --strategy", "请换一个 --strategy"))
            }
            SearchError::NeedsStrategy => Some(phrase!(
                "add one, as in --strategy warnsdorff",
                "请加上策略，如 --strategy warnsdorff"
            )),
            _ => None,
        };
        Self::mended(errors::search(&error), mend)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let mend = match error.flaw {
            Flaw::UnclearSymbol(symbol) => {
                let free =
                    if symbol.is_ascii_digit() { symbol.into() } else { format!(".{symbol}") };
                Some(phrase!(
                    "name all the free symbols, as in --free \"{free}\", or give it a --cost",
                    "请列出所有表示空格的字符，如 --free \"{free}\"，或用 --cost 给它代价"
                ))
            }
            Flaw::NotOneSymbol => Some(phrase!(
                "if empty cells are free, say --free \" \"",
                "如果空白表示空格，请用 --free \" \""
            )),
            Flaw::UnclearHeader => Some(phrase!(
                "say --header no or --header yes",
                "请用 --header no 或 --header yes 说明"
            )),
            Flaw::NoEdgeList => Some(phrase!("leave out --header", "请去掉 --header")),
            Flaw::Arrow => Some(phrase!("add --directed", "请加上 --directed")),
            _ => None,
        };
        Self::mended(errors::read(&error), mend)
    }
}
