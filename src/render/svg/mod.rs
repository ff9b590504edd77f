//! An answer as a picture: a backdrop, with the route, heat or marks laid over it.

mod backdrop;
mod board;
mod graph;
mod overlay;
mod springs;

use std::io::Write;

use unicode_width::UnicodeWidthChar;

pub(super) use self::backdrop::{Backdrop, UNIT};
pub(super) use self::overlay::draw as overlay;
use super::markup::escape;
use super::report::{Report, Style, Unwritten};
use super::scene::Scene;

pub(super) const STYLE: &str = include_str!("picture.css");
/// The longest side at which a picture opens, in pixels.
const LARGEST_SIDE: f64 = 1200.0;
const NARROWEST: f64 = 420.0;

/// The board or graph, or the part of a huge board in which the `focus` lies.
pub(super) fn backdrop<S: Scene>(
    scene: &S,
    focus: impl Iterator<Item = S::Node>,
) -> Result<Backdrop<S::Node>, Unwritten> {
    let backdrop = match scene.grid() {
        Some(grid) => board::draw(&grid, focus),
        None => graph::draw(scene),
    };
    backdrop.ok_or(Unwritten::NoPicture)
}

pub(crate) fn write<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    report: &Report<S::Node>,
    style: Style,
) -> Result<(), Unwritten> {
    let route = report.route().into_iter().flat_map(|(route, _)| route.iter());
    let marks = report.marked().iter().chain(report.circled()).copied();
    let backdrop = backdrop(scene, route.chain(marks))?;
    let overlay = overlay(scene, report, &backdrop, style).ok_or(Unwritten::NoPicture)?;

    let scale = (LARGEST_SIDE / backdrop.width.max(backdrop.height)).min(1.0);
    let (drawn_width, drawn_height) = (backdrop.width * scale, backdrop.height * scale);
    let width = drawn_width.max(NARROWEST).ceil();
    let headline = report.headline.get(style.language);
    let mut caption = String::new();
    let mut bottom = drawn_height.ceil();
    for (text, class) in [(headline, "caption"), (scene.title().get(style.language), "source")] {
        for line in wrap(text, (width as usize - 32) / 7) {
            bottom += 19.0;
            let (middle, line) = (width / 2.0, escape(&line));
            caption +=
                &format!("<text class=\"{class}\" x=\"{middle}\" y=\"{bottom}\">{line}</text>\n");
        }
    }
    let (height, left) = (bottom + 20.0, (width - drawn_width) / 2.0);
    let (title, Backdrop { markup, labels, .. }) = (escape(headline), &backdrop);
    write!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"picture\" role=\"img\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n\
         <rect class=\"paper\" width=\"{width}\" height=\"{height}\"/>\n\
         <g transform=\"translate({left:.1}) scale({scale})\">\n{markup}{overlay}{labels}</g>\n{caption}</svg>\n"
    )?;
    Ok(())
}

/// Breaks text into lines of about `columns` columns, at a space or after a Chinese character.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut used = 0;
    for word in text.split_inclusive(|c: char| c == ' ' || c.width() == Some(2)) {
        let width: usize = word.chars().filter_map(UnicodeWidthChar::width).sum();
        // Chinese never begins a line with punctuation.
        if used + width > columns && used > 0 && !word.starts_with(['，', '。', '；', '：', '）'])
        {
            lines.push(String::new());
            used = 0;
        }
        used += width;
        lines.last_mut().into_iter().for_each(|line| line.push_str(word));
    }
    lines
}
