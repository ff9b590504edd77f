//! The library's errors and notes, in both languages.

use std::io;

use super::{Phrase, reading};
use crate::board::BoardError;
use crate::read::{Flaw, Note, ReadError};
use crate::search::{DecimalError, SearchError};
use crate::tiles::TilesError;

pub(crate) fn search(error: &SearchError) -> Phrase {
    let chinese = match error {
        SearchError::NoSuchStart => "起点不是棋盘上的空格，也不是图中的顶点",
        SearchError::NoSuchEnd => "终点不是棋盘上的空格，也不是图中的顶点",
        SearchError::SameEnds => "巡游经过每个格子恰好一次，只有闭合巡游才回到起点",
        SearchError::ClosedWithEnd => "闭合巡游回到起点，没有另外的终点",
        SearchError::NoCells => "没有可走的空格或顶点",
        SearchError::Infinite => "这个问题涉及每一个格子，需要有限的棋盘",
        SearchError::TooManyMoves => "在这个棋盘上，棋子从一格出发的走法可能超过 10,000,000 种",
        SearchError::BadCost => "有代价是负数或不是有限的数",
        SearchError::CostOverflow => "代价之和超出了可表示的范围",
        SearchError::ZeroCostCycle => "最短路径经过代价为零的回路，无法计数",
        SearchError::NoPredecessors => "该算法也从终点反向搜索，需要知道每个顶点的前驱",
        SearchError::IllegalRoute => "算法返回的路线不从起点开始，或含有不合法的一步",
        SearchError::NeedsNumberedNodes => {
            "flood 需要给顶点编号：只适用于有限的棋盘，或使用内置代价类型的已存储的图"
        }
        SearchError::NeedsOctileMoves => "jps 只适用于棋盘上的八方向（octile）走法",
        SearchError::NeedsNoTerrain => "jps 会跳过空地上等价的路线，因此棋盘不能有地形",
        SearchError::NeedsFlatBoard => "jps 会一直前进到受阻为止，因此棋盘必须有限且对边不相连",
        SearchError::NeedsOneGoal => "该算法只能朝着一个终点搜索",
        SearchError::BadWeight => "wastar 的权重必须是不小于 1 的数",
        SearchError::EmptyBeam => "束宽至少为 1",
        SearchError::NoTreeSearch => {
            "只有 bfs、dfs、ucs、greedy、astar 和 wastar 可以选择树搜索或图搜索"
        }
        SearchError::NoReopening => {
            "只有 bfs、dfs、ucs、greedy、astar 和 wastar 的图搜索可以重新打开节点"
        }
        SearchError::NoEarlyGoalTest => {
            "只有 bfs、dfs、ucs、greedy、astar 和 wastar 可以在生成节点时检测目标"
        }
        SearchError::NeedsEmptySquare => "squirrel-cull 只适用于空的、不相连的正方形棋盘上的马",
        SearchError::NeedsStrategy => "剪枝和回溯是具体策略的设置，但没有选择策略",
        SearchError::LongestWithStrategy => "具体策略只寻找完整的巡游，不寻找最长路线",
        SearchError::BeginningIsNoRoute => "开头有一步不合法",
        SearchError::BeginningRepeats => "开头回到了已走过的格子",
        SearchError::RequiredIsNoMove => "有一对必走的格子之间没有合法的一步",
    };
    Phrase::translating(error, chinese)
}

pub(crate) fn tiles(error: &TilesError) -> Phrase {
    let chinese = match error {
        TilesError::NotTiles(text) => {
            format!(
                "“{text}”不是数码问题的状态：请逐行写出数字，用 0 表示空格，如 724506831 或 1,2,3,0"
            )
        }
        TilesError::Repeated { repeated, missing } => {
            format!("{repeated} 出现了两次，而缺少 {missing}")
        }
        TilesError::OutOfRange { tile, places } => {
            format!("共有 {places} 个位置，数字应从 0（空格）到 {}；{tile} 不在其中", places - 1)
        }
        TilesError::BadSize => "数码问题至少有 2 列 2 行，至多有 10,000 个位置".into(),
    };
    Phrase::translating(error, chinese)
}

pub(crate) fn board(error: &BoardError) -> Phrase {
    let chinese = match error {
        BoardError::BadBoard(text) => {
            format!("“{text}”不是棋盘：请写 宽x高（如 9x9）、边长、chess、xiangqi 或 infinite")
        }
        BoardError::EmptyBoard => "棋盘至少要有一列和一行".into(),
        BoardError::BoardTooLarge => "棋盘每边至多 1,000,000,000 格".into(),
        BoardError::InfiniteWrap => "无限棋盘没有可以相连的边".into(),
        BoardError::TooLargeForGraph => "棋盘的格子或走法太多，无法存成图".into(),
        BoardError::BadCell(text) => {
            format!("“{text}”不是格子：请写两个数（如 3,4）或名称（如 d5）")
        }
        BoardError::CellTooFar => "坐标必须在 -1,000,000,000 到 1,000,000,000 之间".into(),
        BoardError::OffBoard { cell, width, height } => {
            format!("{cell} 不在棋盘上，棋盘只有 {width} 列 × {height} 行")
        }
        BoardError::NoBottomRow => "a1 这样的名称从最下一行数起，而无限棋盘没有最下一行".into(),
        BoardError::BadPiece { text, suggestion: Some(name) } => {
            format!("“{text}”不是棋子：是想写 {name} 吗？")
        }
        BoardError::BadPiece { text, suggestion: None } => {
            format!("“{text}”不是棋子：请写名称（如 knight）、跳法（如 2,3）或 Betza 记号")
        }
        BoardError::UnsupportedLetter(letter) => {
            format!("Betza 字母“{letter}”与吃子、隔子跳或首步有关，请去掉它")
        }
        BoardError::DisputedLetter(letter) => {
            format!("各程序对 Betza 字母“{letter}”的理解不同：(1,3) 请写 C，(2,3) 请写 Z")
        }
        BoardError::NoMoves => "棋子至少要有一种走法，而 0,0 不是走法".into(),
        BoardError::PieceTooLarge => {
            "棋子至多有 1,000 种走法，每种在每个方向上至多 1,000 格".into()
        }
    };
    Phrase::translating(error, chinese)
}

pub(crate) fn decimal(error: DecimalError) -> Phrase {
    let chinese = match error {
        DecimalError::NotANumber => "代价必须是有限的数，如 3 或 2.5",
        DecimalError::Negative => "代价不能是负数",
        DecimalError::OutOfRange => "代价必须小于 3e18，且至多有 20 位小数；请缩放或舍入",
    };
    Phrase::translating(error, chinese)
}

pub(crate) fn read(error: &ReadError) -> Phrase {
    let flaw = match &error.flaw {
        Flaw::Io(kind, message) => {
            format!("无法读取（{}）", system(&io::Error::new(*kind, message.clone())).zh)
        }
        Flaw::FileTooLarge => "文件超过了 256 MB 的上限".into(),
        Flaw::TooManyCells => "图形超过了 100,000,000 格的上限".into(),
        Flaw::TooManyNodes => "图超过了 20,000,000 个顶点的上限".into(),
        Flaw::OutOfMemory => "文件所需的内存超过了系统允许本进程使用的量".into(),
        Flaw::NotText => "这不是文本文件；请另存为纯文本或 CSV".into(),
        Flaw::Empty => "没有找到数据：每一行都是空行、注释或文字".into(),
        Flaw::Ragged(found, expected) => {
            format!("这一行有 {found} 格，应为 {expected} 格；请让各行等长")
        }
        Flaw::UnclearSymbol(symbol) => format!("不清楚“{symbol}”表示空格还是障碍"),
        Flaw::NotOneSymbol => "图形中每格必须是一个字符，如 . 或 #".into(),
        Flaw::RepeatedMark(mark) => format!("“{mark}”又标记了一个格子，但它只能表示一个"),
        Flaw::WrongHeight(promised, found) => {
            format!("文件头说有 {promised} 行，实际有 {found} 行")
        }
        Flaw::BadLine(form) => {
            let words = [
                ("NODE", "顶点"),
                ("COST", "代价"),
                ("NUMBER", "数"),
                ("ESTIMATE", "估价"),
                ("ROW", "行"),
                ("COLUMN", "列"),
            ];
            let form = words.iter().fold(form.to_string(), |form, (en, zh)| form.replace(en, zh));
            format!("这一行的格式应为 `{form}`")
        }
        Flaw::LoneLabel => "一条边需要两个顶点名；没有边的顶点请把名字写两遍".into(),
        Flaw::UnclearHeader => "这一行可能是一条边，也可能是顶点数和边数".into(),
        Flaw::Arrow => "这条边带有箭头，但图是按无向图读入的".into(),
        Flaw::UnclearNumber(text) => {
            format!("“{text}”可能带小数，也可能带千位分隔符；所有代价请只用小数点")
        }
        Flaw::NoEdgeList => "只有边表才需要说明表头，而这个文件是其他格式".into(),
        Flaw::Abridged => "路线在这里被省略了；请用 plain 或 json 格式保存".into(),
        Flaw::BadCost(text, error) => format!("“{text}”不是代价：{}", decimal(*error).zh),
        Flaw::TwoEstimates(label) => format!("“{label}”已经有另一个估价；请只保留一个"),
        Flaw::NoSuchNode(label) => format!("图中没有顶点“{label}”"),
        Flaw::BadWord(word) => format!("“{word}”既不是步数，也不是格子"),
        Flaw::NoRoute => "这个 JSON 中没有由 [x, y] 格子（或图的顶点名）组成的 \"route\"".into(),
        Flaw::HalfCell => "这个格子缺少第二个坐标".into(),
        Flaw::Board(error) => board(error).zh,
        Flaw::TooManyEdges => "图超过了 64,000,000 条边的上限".into(),
        Flaw::TooDeep => "这里的嵌套超过了 100 层的上限".into(),
        Flaw::ForeignFormat(name) => {
            format!("这是 {name} 文件，hoofprint 不能把它当作图读入；请转换成边表或 GraphML")
        }
        Flaw::CutShort => "图还没有结束，文件就结束了；它可能被截断了".into(),
        Flaw::BadXml(cause) => format!("这不是格式正确的 XML：{cause}"),
        Flaw::BadGraph6 => "这一行不是 graph6：含有不该有的字符，或长度与顶点数不符".into(),
        Flaw::NotSquare => "邻接矩阵的行数和列数必须相等，且每个位置都是数".into(),
        Flaw::NoCosts(kind) => {
            format!("“{kind}”类型的矩阵存放的不是代价；请保存它的非零结构或绝对值")
        }
        Flaw::NotInEncoding(name) => format!("文件不是 {name} 编码的文本"),
        Flaw::NoAnswer(start) => {
            format!("在以“{start}”开头的这段文字中，既没有找到路线，也没有找到“无解”的说法")
        }
        Flaw::BadRow => "这一行与上面的表头不符；每一列都应有一个值".into(),
        Flaw::NoStepNumbers => {
            "这个方阵只标出了格子，没有给它们编号；请输出每一步的编号，或列出格子".into()
        }
    };
    let place = error.position.map(|(line, column)| format!("第 {line} 行第 {column} 列："));
    Phrase::translating(error, place.unwrap_or_default() + &flaw)
}

pub(crate) fn note(note: Note) -> Phrase {
    let chinese = match note {
        Note::Skipped(line) => format!("第 {line} 行被当作标题、表头或说明跳过"),
        Note::LoneFirstEdge(line) => {
            format!("第 {line} 行被当作一条边，但它与其他边都不相连；如果它是标题，请在行首加 #")
        }
        Note::MissingCost(line) => format!("第 {line} 行没有代价而其他行有；没有代价的边按 1 计"),
        Note::CostColumn(Some(column)) => format!("代价取自第 {column} 列"),
        Note::CostColumn(None) => "没有名为 cost 或 weight 的列，每条边的代价按 1 计".into(),
        Note::FixedEdgesIgnored => "只有被要求经过这些边的巡游才受 FIXED_EDGES 约束".into(),
        Note::EdgeCount(promised, found) => {
            format!("文件头说有 {promised} 条边，实际有 {found} 条")
        }
        Note::UnusedCost(symbol) => format!("给“{symbol}”设置了代价，但图形中没有这个字符"),
        Note::OtherFormat(format) => {
            format!("按边表读入，但它也符合{}的格式", reading::graph_format(format).zh)
        }
        Note::MaybeSizes(line) => {
            format!("第 {line} 行可能是顶点数和边数，但与后面的内容不符，因此没有舍去任何边")
        }
        Note::MaybeEndMarker(line) => {
            format!("第 {line} 行被当作一个没有边的顶点；如果它是输入结束的标志，请删去")
        }
        Note::MaybeHeaderRow(line) => format!("第 {line} 行被当作一行格子，但它可能是表头"),
        Note::OneSidedList => "有些边只在一端列出，已按双向边读入".into(),
        Note::DeclaredUndirected => "文件声明了它的边是双向的，因此仍按双向处理".into(),
        Note::Rounded(line) => format!("代价被舍入到 20 位小数，第一处在第 {line} 行"),
        Note::CostAttribute(name) => format!("代价取自属性“{name}”"),
        Note::FirstGraphOnly => "文件中有多个图；只读入了第一个".into(),
        Note::GuessedEncoding(name) => format!("这不是 Unicode 文本；猜测其编码为 {name}"),
    };
    Phrase::translating(note, chinese)
}

pub(crate) fn system(error: &io::Error) -> Phrase {
    let chinese = match error.kind() {
        io::ErrorKind::NotFound => "文件或目录不存在".into(),
        io::ErrorKind::PermissionDenied => "没有权限".into(),
        io::ErrorKind::IsADirectory => "这是一个目录".into(),
        io::ErrorKind::StorageFull => "磁盘已满".into(),
        _ => error.to_string(),
    };
    Phrase::translating(error, chinese)
}
