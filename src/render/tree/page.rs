//! What the SVG pictures here share: the page with its caption, text, and tiles.

use std::io::{self, Write};

use crate::render::WriteError;
use crate::render::markup::escape;
use crate::render::wrap::wrap;
use crate::report::TileRows;

pub(super) const MARGIN: f64 = 24.0;
/// The width of a Latin letter, near enough.
pub(super) const LETTER: f64 = 7.4;
const NARROWEST: f64 = 560.0;
const LINE: f64 = 18.0;
const TILE: f64 = 19.0;
const MOST_TILES: usize = 200_000;

/// Refuses a picture whose states have too many tiles in all.
pub(super) fn check_tiles<'a>(
    states: impl IntoIterator<Item = &'a TileRows>,
) -> Result<(), WriteError> {
    let tiles: usize = states.into_iter().flatten().map(Vec::len).sum();
    if tiles > MOST_TILES { Err(WriteError::NoPicture) } else { Ok(()) }
}

/// Writes a drawing of this size in the middle of a page, with the `caption`'s paragraphs below it.
pub(super) fn write(
    out: &mut dyn Write,
    drawing: &str,
    (width, height): (f64, f64),
    caption: &[&str],
) -> io::Result<()> {
    let page_width = (width + 2.0 * MARGIN).max(NARROWEST).ceil();
    let columns = ((page_width - 2.0 * MARGIN) / 6.6).min(150.0) as usize;
    let (mut lines, mut bottom) = (String::new(), height + 1.5 * MARGIN);
    for line in caption.iter().flat_map(|paragraph| wrap(paragraph, columns)) {
        bottom += LINE;
        lines += &text((page_width / 2.0, bottom), r#" font-size="12.5""#, &line);
    }
    let (page_height, left) = ((bottom + MARGIN).ceil(), (page_width - width) / 2.0);
    let title = escape(caption.first().unwrap_or(&""));
    write!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{page_width}\" \
         height=\"{page_height}\" viewBox=\"0 0 {page_width} {page_height}\" \
         font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\" text-anchor=\"middle\">\n\
         <title>{title}</title>\n\
         <rect width=\"{page_width}\" height=\"{page_height}\" fill=\"#fff\"/>\n\
         <g transform=\"translate({left:.1} {MARGIN})\">\n{drawing}</g>\n{lines}</svg>\n"
    )
}

/// Text that is centred on `x`, with its baseline at `y`.
pub(super) fn text((x, y): (f64, f64), attributes: &str, text: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\"{attributes}>{}</text>\n", escape(text.trim()))
}

/// The side of one tile, which grows with the digits of its number.
fn tile_side(rows: &TileRows) -> f64 {
    TILE.max(LETTER * (rows.len() * rows[0].len() - 1).to_string().len() as f64 + 6.0)
}

pub(super) fn tiles_size(rows: &TileRows) -> (f64, f64) {
    (tile_side(rows) * rows[0].len() as f64, tile_side(rows) * rows.len() as f64)
}

/// The tiles, with the middle of their top edge at this point. The gap is dark.
pub(super) fn tiles(rows: &TileRows, (middle, top): (f64, f64)) -> String {
    let (side, left) = (tile_side(rows), middle - tiles_size(rows).0 / 2.0);
    let mut drawing = String::new();
    for (row, y) in rows.iter().zip((0..).map(|row| top + side * f64::from(row))) {
        for (tile, x) in row.iter().zip((0..).map(|column| left + side * f64::from(column))) {
            let fill = if *tile == 0 { "#999" } else { "#fff" };
            drawing += &format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{side:.1}\" height=\"{side:.1}\" \
                 fill=\"{fill}\" stroke=\"#555\"/>"
            );
            if *tile != 0 {
                drawing += &text((x + side / 2.0, y + side / 2.0 + 4.5), "", &tile.to_string());
            }
        }
    }
    drawing
}
