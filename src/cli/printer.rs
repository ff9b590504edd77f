//! Hands reports to the renderer of the chosen format, and keeps the worst status.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::console::Console;
use super::failure::{Failure, refuse};
use super::format::Format;
use super::input;
use super::options::{Common, RouteOptions};
use super::sink::Sink;
use crate::render::language::{Phrase, phrase};
use crate::render::markup::printable;
use crate::render::report::{Report, Show, Status, Style};
use crate::render::scene::Scene;
use crate::render::table::{Table, csv_header, write_csv};
use crate::render::trace::{self, Take};
use crate::render::{dot, json, plain, replay, rows, svg, text};

pub(super) struct Printer {
    pub format: Format,
    pub style: Style,
    sink: Sink,
    trace: Option<Sink>,
    /// Set once several answers are expected, each of which is then one record.
    is_batch: bool,
    records: usize,
    /// Whether the last plain record had several lines, so that a blank one must set it off.
    needs_gap: bool,
    /// Markdown's rows wait here for the end of a batch.
    table: Option<Table>,
    worst: Status,
}

impl Printer {
    /// `inputs` are files, besides the board's, that no output may replace.
    pub fn new(
        common: &Common,
        route: &RouteOptions,
        inputs: &[&Path],
        formats: &[Format],
        console: Console,
    ) -> Result<Self, Failure> {
        let file = common.output.output.as_deref().filter(|path| !input::is_stdin(path));
        let format = match (common.output.format, file) {
            (Some(format), _) => format,
            (None, Some(path)) => Format::of_file(path)?,
            (None, None) => Format::Text,
        };
        let format = match (route.show, format) {
            (Some(_), Format::Text) if common.output.format.is_none() => Format::Plain,
            (None, _) | (_, Format::Plain) => format,
            _ => refuse!("--show needs --format plain", "--show 只能与 --format plain 一起使用"),
        };
        if route.show == Some(Show::Matrix) && common.space.graph.is_some() {
            refuse!("a graph has no matrix; use --show cells", "图没有矩阵形式；请用 --show cells");
        }
        if route.number_from.is_some() && matches!(format, Format::Json | Format::Dot) {
            refuse!(
                "this format does not number the steps; leave out --number-from",
                "这种格式不给步编号；请去掉 --number-from"
            );
        }
        let format = format.among(formats)?;
        let colour = file.is_none() && format == Format::Text && wants_colour();
        let mut spared = Vec::from_iter(inputs.iter().copied().chain(common.space.file()));
        let sink = match file {
            Some(path) => Sink::file(path, &spared)?,
            None => Sink::stdout(colour),
        };
        spared.extend(file);
        let trace = route.trace.as_deref().map(|path| Sink::file(path, &spared)).transpose()?;
        let first_step = route.number_from.unwrap_or(1);
        let style = Style { language: console.language, colour, first_step, show: route.show };
        let worst = Status::Found;
        Ok(Self {
            format,
            style,
            sink,
            trace,
            is_batch: false,
            records: 0,
            needs_gap: false,
            table: None,
            worst,
        })
    }

    pub fn expect_several(&mut self) -> Result<(), Failure> {
        self.is_batch = true;
        self.format.among(Format::RECORDS).map(drop)
    }

    pub fn out(&mut self) -> &mut dyn Write {
        &mut self.sink.out
    }

    pub fn say(&mut self, phrase: &Phrase) -> io::Result<()> {
        writeln!(self.sink.out, "{}", printable(phrase.get(self.style.language)))
    }

    /// Whether searches should keep their events.
    pub fn needs_events(&self) -> bool {
        self.format == Format::Html || self.trace.is_some()
    }

    pub fn note_status(&mut self, status: Status) {
        self.worst = self.worst.max(status);
    }

    /// Prints one search, with its events where they are wanted.
    pub fn take<S: Scene>(&mut self, scene: &S, take: Take<S::Node>) -> Result<(), Failure> {
        self.events(scene, std::slice::from_ref(&take))?;
        self.note_status(take.report.status);
        if self.format == Format::Html { Ok(()) } else { self.report(scene, take.report) }
    }

    /// Writes the trace and the replay, as far as they were asked for.
    pub fn events<S: Scene>(&mut self, scene: &S, takes: &[Take<S::Node>]) -> Result<(), Failure> {
        if let Some(sink) = &mut self.trace {
            takes.iter().try_for_each(|take| trace::write(&mut sink.out, scene, take))?;
        }
        if self.format == Format::Html {
            replay::write(&mut self.sink.out, scene, takes, self.style)?;
        }
        Ok(())
    }

    pub fn report<S: Scene>(
        &mut self,
        scene: &S,
        mut report: Report<S::Node>,
    ) -> Result<(), Failure> {
        self.note_status(report.status);
        report.remarks.extend(report.grounds.as_ref().and_then(|grounds| advice(grounds.kind)));
        let (out, style) = (&mut self.sink.out, self.style);
        let is_first = self.records == 0;
        self.records += 1;
        match self.format {
            Format::Text => {
                out.write_all(if is_first { b"" } else { b"\n" })?;
                text::write(out, scene, &report, style)?;
            }
            Format::Plain => {
                out.write_all(if self.needs_gap { b"\n" } else { b"" })?;
                self.needs_gap = plain::takes_several_lines(&report, style);
                plain::write(out, scene, &report, style)?;
            }
            Format::Json => json::write(out, scene, &report, style)?,
            Format::Csv | Format::Markdown if self.is_batch => {
                let (columns, row): (Vec<_>, _) =
                    rows::summary(scene, &report, style.language).into_iter().unzip();
                if self.format == Format::Csv {
                    write_csv(
                        out,
                        is_first.then(|| csv_header(&columns)).into_iter().chain([row]),
                    )?;
                } else {
                    let empty = Table { columns, rows: Vec::new(), language: style.language };
                    self.table.get_or_insert(empty).rows.push(row);
                }
            }
            Format::Csv => rows::csv(out, scene, &report, style)?,
            Format::Markdown => rows::markdown(out, scene, &report, style)?,
            Format::Svg => svg::write(out, scene, &report, style)?,
            Format::Dot => dot::write(out, scene, &report)?,
            Format::Html => unreachable!("only searches with events are offered as a replay"),
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Status, Failure> {
        if let Some(table) = &self.table {
            self.sink.out.write_all(table.markdown().as_bytes())?;
        }
        self.trace.map_or(Ok(()), Sink::finish)?;
        self.sink.finish()?;
        Ok(self.worst)
    }
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The option that lets a search which stopped for this reason go further.
pub(super) fn advice(kind: &str) -> Option<Phrase> {
    let option = match kind {
        "steps" => "--max-steps",
        "time" => "--timeout",
        "memory" => {
            return Some(phrase!(
                "A larger --max-memory may help, as far as the system's own limits allow.",
                "在系统允许的范围内加大 --max-memory 也许有用。"
            ));
        }
        _ => return None,
    };
    Some(phrase!("A larger {option} lets it go further.", "加大 {option} 可以让它继续搜索。"))
}
