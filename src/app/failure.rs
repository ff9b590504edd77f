//! Bad input as a message: the library's cause, and a hint at the option that corrects it.

use std::{fmt, io};

use crate::board::BoardError;
use crate::read::{ADJACENCY_FORM, EDGE_FORM, ESTIMATE_FORM, Flaw, ReadError};
use crate::render::WriteError;
use crate::report::{Language, Phrase, errors, phrase};
use crate::search::{SearchError, Stop};
use crate::tiles::TilesError;

#[derive(Debug)]
pub struct Failure {
    pub message: Phrase,
    /// Why the answers could not be written, if that is the failure. A batch then ends.
    pub output_error: Option<io::Error>,
}

/// Returns a [`Failure`] with this message, written as for `phrase!`.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::report::phrase!($($message)+).into())
    };
}

pub(crate) use refuse;

impl Failure {
    fn with_hint(cause: Phrase, hint: Option<Phrase>) -> Self {
        match hint {
            Some(hint) => phrase!("{cause}; {hint}", "{cause}；{hint}"; cause, hint).into(),
            None => cause.into(),
        }
    }

    /// The same failure, as one of this file or option.
    pub fn within(self, name: impl fmt::Display) -> Self {
        let message = &self.message;
        Self { message: phrase!("{name}: {message}", "{name}：{message}"; message), ..self }
    }

    /// The message as the user sees it.
    pub fn sentence(&self) -> Phrase {
        let message = &self.message;
        phrase!("error: {message}", "错误：{message}"; message)
    }

    /// The message alone, for a front end that marks errors in its own way.
    pub fn text(&self, language: Language) -> &str {
        self.message.get(language)
    }

    pub(super) fn is_interruption(&self) -> bool {
        self.output_error.as_ref().is_some_and(is_interruption)
    }
}

fn is_interruption(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<Stop>())
}

impl From<Phrase> for Failure {
    fn from(message: Phrase) -> Self {
        Self { message, output_error: None }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let cause = errors::system(&error);
        let message = match is_interruption(&error) {
            true => phrase!(
                "Interrupted while writing the answer. No file was replaced.",
                "写出结果时被中断，没有替换任何文件。"
            ),
            false => phrase!(
                "the output could not be written ({cause}); make room, or write elsewhere with -o",
                "无法写出结果（{cause}）；请腾出空间，或用 -o 写到别处"; cause
            ),
        };
        Self { message, output_error: Some(error) }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => error.into(),
            WriteError::NoMatrix => phrase!(
                "the board is too large for a matrix; use --show cells",
                "棋盘太大，无法输出矩阵；请用 --show cells"
            )
            .into(),
            WriteError::NoPicture => phrase!(
                "this is too large to draw; use a smaller board or graph, or --format json",
                "内容太大，无法绘图；请用更小的棋盘或图，或用 --format json"
            )
            .into(),
        }
    }
}

impl From<BoardError> for Failure {
    fn from(error: BoardError) -> Self {
        let hint = match error {
            BoardError::EmptyBoard => Some(phrase!("try --board 9x9", "可以试试 --board 9x9")),
            BoardError::BoardTooLarge => {
                Some(phrase!("for paths there is --board infinite", "求路径可用 --board infinite"))
            }
            BoardError::InfiniteWrap => Some(phrase!("leave out --wrap", "请去掉 --wrap")),
            BoardError::NoBottomRow => Some(phrase!("write cells as x,y", "请把格子写成 x,y")),
            _ => None,
        };
        Self::with_hint(errors::board(&error), hint)
    }
}

impl From<TilesError> for Failure {
    fn from(error: TilesError) -> Self {
        errors::tiles(&error).into()
    }
}

impl From<SearchError> for Failure {
    fn from(error: SearchError) -> Self {
        let hint = match error {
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
            SearchError::NeedsOneGoal => Some(phrase!(
                "choose another --algo, or one goal",
                "请换一个 --algo，或只给一个终点"
            )),
            SearchError::NoTreeSearch => Some(phrase!("leave out --search", "请去掉 --search")),
            SearchError::NoReopening => Some(phrase!("leave out --reopen", "请去掉 --reopen")),
            SearchError::NoEarlyGoalTest => {
                Some(phrase!("leave out --goal-test", "请去掉 --goal-test"))
            }
            SearchError::NeedsEmptySquare => {
                Some(phrase!("choose another --strategy", "请换一个 --strategy"))
            }
            SearchError::LongestWithStrategy => {
                Some(phrase!("leave out --strategy or --longest", "请去掉 --strategy 或 --longest"))
            }
            SearchError::NeedsOctileMoves => Some(phrase!(
                "add --piece octile, or choose another --algo",
                "请加上 --piece octile，或换一个 --algo"
            )),
            SearchError::NeedsNoTerrain
            | SearchError::NeedsFlatBoard
            | SearchError::NeedsNumberedNodes => {
                Some(phrase!("use --algo astar", "请用 --algo astar"))
            }
            SearchError::NeedsStrategy => Some(phrase!(
                "add one, as in --strategy warnsdorff",
                "请加上策略，如 --strategy warnsdorff"
            )),
            _ => None,
        };
        Self::with_hint(errors::search(&error), hint)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let hint = match error.flaw {
            // No example is given, since one with this symbol could make the walls free.
            Flaw::UnclearSymbol(_) => Some(phrase!(
                "name the symbols of the floor, and no others, with --free; the rest are then walls",
                "请用 --free 列出表示空格的字符（不要列出墙）；其余的都是障碍"
            )),
            Flaw::NotOneSymbol => Some(phrase!(
                "if empty cells are free, say --free \" \"",
                "如果空白表示空格，请用 --free \" \""
            )),
            Flaw::UnclearHeader => Some(phrase!(
                "say --header no or --header yes",
                "请用 --header no 或 --header yes 说明"
            )),
            Flaw::NoEdgeList => Some(phrase!("leave out --header", "请去掉 --header")),
            Flaw::Arrow => {
                Some(phrase!("add --directed or --undirected", "请加上 --directed 或 --undirected"))
            }
            Flaw::LoneLabel | Flaw::BadLine(EDGE_FORM | ADJACENCY_FORM) => Some(phrase!(
                "write an edge as in A B 5, or name the file's format with --graph-format",
                "请把一条边写成 A B 5 这样，或用 --graph-format 指定文件的格式"
            )),
            Flaw::BadLine(ESTIMATE_FORM) => Some(phrase!(
                "give each node a line of its own, as in A 5",
                "请每个顶点写一行，如 A 5"
            )),
            Flaw::NotInEncoding(_) => Some(phrase!("check --encoding", "请检查 --encoding")),
            _ => None,
        };
        Self::with_hint(errors::read(&error), hint)
    }
}
