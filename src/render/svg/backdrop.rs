//! What a picture is drawn on.

/// The side of a cell, in the picture's own units.
pub(crate) const UNIT: f64 = 48.0;

pub(crate) type Point = (f64, f64);

pub(crate) struct Backdrop<N> {
    pub markup: String,
    /// The names and costs of a graph, which go on top of everything else.
    pub labels: String,
    pub width: f64,
    pub height: f64,
    /// Whether a node is a square cell, and not a point.
    pub has_squares: bool,
    /// Whether the nodes are drawn large enough to write in.
    pub is_legible: bool,
    /// A line longer than this, across or down, goes round a joined edge.
    pub wraps_beyond: Point,
    /// The middle of a node, if it is in the picture.
    pub centre: Box<dyn Fn(N) -> Option<Point>>,
}

pub(super) fn text(class: &str, (x, y): Point, escaped: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{escaped}</text>\n")
}

pub(super) fn disc(class: &str, (x, y): Point, radius: f64) -> String {
    format!("<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>\n")
}

pub(super) fn path(class: &str, commands: &str) -> String {
    match commands {
        "" => String::new(),
        _ => format!("<path class=\"{class}\" d=\"{commands}\"/>\n"),
    }
}

/// The commands that outline the cell round a point.
pub(super) fn square((x, y): Point) -> String {
    format!("M{} {}h{UNIT}v{UNIT}h-{UNIT}z", x - UNIT / 2.0, y - UNIT / 2.0)
}
