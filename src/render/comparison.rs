//! A comparison as a table.

use std::fmt;

use super::language::Language;
use super::report::Status;
use super::table::{Column, Table};
use super::value::Value;
use crate::compare::{Comparison, Row, Subject, Summary, Trial};

/// A column's key, its Chinese title, the subject that it is limited to, and its value.
type Figure = (&'static str, &'static str, Option<Subject>, fn(&Summary) -> Value);

const PATHS: Option<Subject> = Some(Subject::Paths);
const TOURS: Option<Subject> = Some(Subject::Tours);

const FIGURES: [Figure; 15] = [
    ("runs", "次数", None, |s| Value::number(s.runs)),
    ("found", "找到", None, |s| Value::number(s.found)),
    ("optimal", "最优", PATHS, |s| Value::number(s.optimal)),
    ("impossible", "无解", None, |s| Value::number(s.impossible)),
    ("undecided", "未决", None, |s| Value::number(s.undecided)),
    ("stuck", "卡住", None, |s| Value::number(s.stuck)),
    ("closed", "闭合", TOURS, |s| Value::number(s.closed)),
    ("cost", "代价", PATHS, |s| s.cost.map(Value::Mean).into()),
    ("excess", "超出", PATHS, |s| s.excess.map(Value::Mean).into()),
    ("expanded", "扩展", None, |s| s.expanded.map(Value::Mean).into()),
    ("generated", "生成", None, |s| s.generated.map(Value::Mean).into()),
    ("stored", "存储", None, |s| s.stored.map(Value::Mean).into()),
    ("backtracks", "回溯", TOURS, |s| s.backtracks.map(Value::Mean).into()),
    ("median_seconds", "中位用时", None, |s| s.median_time.map(Value::Time).into()),
    ("worst_seconds", "最长用时", None, |s| s.worst_time.map(Value::Time).into()),
];

impl Table {
    /// A row for each algorithm, with the figures of its [`Summary`].
    pub fn of<N>(comparison: &Comparison<N>) -> Self {
        let rows = comparison.rows.iter().map(|row| (row, Vec::new(), row.summary()));
        Self::tally(comparison, Vec::new(), rows)
    }

    /// A row for each run, with its question and verdict before the same figures.
    pub(crate) fn of_each<N>(comparison: &Comparison<N>, place: impl Fn(&N) -> Value) -> Self {
        let has_goal = comparison.subject == Subject::Paths;
        let mut columns = vec![Column::new("from", "起点")];
        columns.extend(has_goal.then(|| Column::new("to", "终点")));
        columns.push(Column::new("verdict", "结论"));
        let question = |run: &Trial<N>| {
            let verdict = Value::Word(Status::from(run.outcome).word());
            [place(&run.from)]
                .into_iter()
                .chain(run.to.as_ref().map(&place))
                .chain([verdict])
                .collect()
        };
        let runs =
            comparison.rows.iter().flat_map(|row| row.runs.iter().map(move |run| (row, run)));
        let rows =
            runs.map(|(row, run)| (row, question(run), Summary::of(std::slice::from_ref(run))));
        Self::tally(comparison, columns, rows)
    }

    fn tally<'a, N: 'a>(
        comparison: &Comparison<N>,
        own_columns: Vec<Column>,
        rows: impl Iterator<Item = (&'a Row<N>, Vec<Value>, Summary)>,
    ) -> Self {
        let figures =
            || FIGURES.iter().filter(|f| f.2.is_none_or(|only| only == comparison.subject));
        let is_sweep = comparison.rows.iter().any(|row| row.size.is_some());
        let mut columns = vec![Column::new("name", "算法")];
        columns.extend(is_sweep.then(|| Column::new("size", "棋盘")));
        columns.extend(own_columns);
        columns.extend(figures().map(|&(key, chinese, ..)| Column::new(key, chinese)));
        let rows = rows.map(|(row, own_values, summary)| {
            let size = row.size.map(|(width, height)| Value::Text(format!("{width}x{height}")));
            let mut values = vec![Value::Text(row.name.clone())];
            values.extend(is_sweep.then(|| Value::from(size)));
            values.extend(own_values);
            values.extend(figures().map(|(.., value)| value(&summary)));
            values
        });
        Self { columns, rows: rows.collect(), language: Language::English }
    }
}

impl<N> fmt::Display for Comparison<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Table::of(self).fmt(f)?;
        if self.set_aside > 0 {
            writeln!(f, "Starts without a tour, set aside: {}", self.set_aside)?;
        }
        self.stop.map_or(Ok(()), |stop| writeln!(f, "The table is incomplete: {stop}"))
    }
}
