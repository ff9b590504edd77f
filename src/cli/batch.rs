//! Asks the question on the command line, or each one on standard input.

use std::io::{BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::console::Console;
use super::control::Control;
use super::failure::{Failure, refuse};
use super::input;
use super::printer::Printer;
use super::world::World;
use crate::read::{self, Note, ReadError};
use crate::render::report::{Report, Status};

/// No question is longer, in bytes.
const LONGEST_LINE: u64 = 1 << 16;
/// How soon Ctrl-C is noticed while waiting for a line.
const PATIENCE: Duration = Duration::from_millis(50);

/// Calls `answer` with the words of each question, and carries on after a bad one in a batch.
pub(super) fn each_question<W: World>(
    cells: &[String],
    mut world: W,
    mut printer: Printer,
    control: &Control,
    console: Console,
    answer: impl Fn(&mut W, &[String], &mut Printer) -> Result<(), Failure>,
) -> Result<Status, Failure> {
    if cells != ["-"] {
        answer(&mut world, cells, &mut printer)?;
        return printer.finish();
    }
    printer.expect_several()?;
    let (lines, mut number, mut questions) = (stdin_lines()?, 0, 0);
    while !control.monitor.is_cancelled() {
        let line = match lines.recv_timeout(PATIENCE) {
            Ok(line) => line.map_err(|error| Failure::from(error).within("-"))?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        number += 1;
        let words = world.words(&line);
        if words.is_empty() || line.trim_start().starts_with('#') {
            continue;
        }
        if questions == 0 && world.is_title(&words) {
            console.notes("-", &[Note::Skipped(number)]);
            continue;
        }
        questions += 1;
        match answer(&mut world, &words, &mut printer) {
            Err(failure) if !failure.is_fatal => {
                let failure = failure.within(&format!("-:{number}"));
                console.error(&failure);
                printer.report(world.scene(), Report::error(failure.message))?;
            }
            result => result?,
        }
        // Whoever is asking may wait for this answer before the next question.
        printer.out().flush()?;
    }
    if control.monitor.is_cancelled() {
        printer.note_status(Status::Undecided);
    } else if questions == 0 {
        refuse!(
            "standard input holds no question; write one a line, such as 0 0 8 8",
            "标准输入中没有问题；请每行写一个，如 0 0 8 8"
        );
    }
    printer.finish()
}

/// Standard input line by line, from a thread of its own so that waiting can be interrupted.
fn stdin_lines() -> Result<Receiver<Result<String, ReadError>>, Failure> {
    let stdin = input::claim_stdin()?;
    let (sender, lines) = mpsc::sync_channel(256);
    thread::Builder::new().spawn(move || {
        let mut stdin = stdin.lock();
        loop {
            let text = next_text(&mut stdin);
            let delivered = match &text {
                Ok(text) if text.is_empty() => false,
                Ok(text) => text.lines().all(|line| sender.send(Ok(line.into())).is_ok()),
                Err(error) => sender.send(Err(error.clone())).is_ok(),
            };
            if !delivered || text.is_err() {
                break;
            }
        }
    })?;
    Ok(lines)
}

/// The next line, or all the rest if the text cannot be cut at a newline byte, as UTF-16 cannot.
fn next_text(stdin: &mut impl BufRead) -> Result<String, ReadError> {
    let mut line = Vec::new();
    let read = stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
    let is_cut = read? as u64 == LONGEST_LINE;
    let is_utf16 = line.contains(&0) || matches!(line[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    if is_cut || is_utf16 { read::text(line.chain(stdin)) } else { read::text(&line[..]) }
}
