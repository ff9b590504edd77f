//! What an answer lays over its backdrop.

use itertools::Itertools;

use super::backdrop::{Backdrop, Point, disc, path, square, text};
use crate::render::report::{Body, Distance, Report, Shape, Style};
use crate::render::scene::Scene;
use crate::search::{Outcome, Route};

const LONGEST_ROUTE: usize = 1_100_000;
const MOST_DRAWN_MOVES: usize = 20_000;
/// Heat is drawn in this many shades.
const SHADES: f64 = 48.0;
/// Evenly spaced colours of the viridis scale, from near to far.
const HEAT: [[f64; 3]; 5] = [
    [253.0, 231.0, 37.0],
    [94.0, 201.0, 98.0],
    [33.0, 145.0, 140.0],
    [59.0, 82.0, 139.0],
    [68.0, 1.0, 84.0],
];

/// `None` if there is too much to draw.
pub(crate) fn draw<S: Scene>(
    scene: &S,
    report: &Report<S::Node>,
    backdrop: &Backdrop<S::Node>,
    style: Style,
) -> Option<String> {
    let pen = Pen(backdrop);
    let mut markup = pen.fill("marked", report.marked().iter().copied());
    markup += &match &report.body {
        Body::Nothing | Body::Numbers(_) => String::new(),
        Body::Moves => pen.moves(scene)?,
        Body::Route(route, shape) | Body::Submitted(route, shape) => pen.route(route, *shape)?,
        Body::Distances(to) => pen.heat(scene.nodes().filter_map(|node| Some((node, to(node)?)))),
        Body::Starts(starts) => {
            let signs =
                [(Outcome::Found, "✓"), (Outcome::Impossible, "×"), (Outcome::Undecided, "?")];
            let layer = |(outcome, sign): (Outcome, &str)| {
                let nodes = || scene.nodes().filter(|node| starts.get(node) == Some(&outcome));
                let signs = nodes().map(|node| pen.write("sign", node, sign)).join("");
                pen.fill(&outcome.to_string(), nodes()) + &signs
            };
            signs.map(layer).concat()
        }
    };
    if backdrop.is_legible {
        let (first, last) = report.route().map_or((None, None), |(r, _)| (r.first(), r.last()));
        let steps = report.step_numbers(style.first_step).into_iter();
        for (node, step) in steps.sorted_by_key(|&(node, step)| (step, scene.name(node))) {
            let class = match Some(node) {
                _ if report.marked().contains(&node) => "fault",
                node if node == first => "first",
                node if node == last => "last",
                _ => "plain",
            };
            let size = if step > 999 { " small" } else { "" };
            markup += &pen.disc(&format!("stop {class}"), node, 14.0);
            markup += &pen.write(&format!("number {class}{size}"), node, &step.to_string());
        }
    }
    markup.extend(report.circled().iter().map(|&node| pen.disc("circled", node, 20.0)));
    Some(markup)
}

struct Pen<'a, N>(&'a Backdrop<N>);

impl<N: Copy> Pen<'_, N> {
    fn disc(&self, class: &str, node: N, radius: f64) -> String {
        (self.0.centre)(node).map(|at| disc(class, at, radius)).unwrap_or_default()
    }

    /// Writes a number or a sign in a node, if it could be read.
    fn write(&self, class: &str, node: N, words: &str) -> String {
        let at = (self.0.centre)(node).filter(|_| self.0.is_legible);
        at.map(|at| text(class, at, words)).unwrap_or_default()
    }

    fn outlines(&self, nodes: impl Iterator<Item = N>) -> String {
        let round = |(x, y): Point| format!("M{} {y}a17 17 0 1 0 34 0a17 17 0 1 0-34 0", x - 17.0);
        nodes
            .filter_map(&self.0.centre)
            .map(if self.0.has_squares { square } else { round })
            .collect()
    }

    fn fill(&self, class: &str, nodes: impl Iterator<Item = N>) -> String {
        path(class, &self.outlines(nodes))
    }

    /// Lines between pairs of nodes. Those that go round a joined edge are dashed.
    fn lines(&self, class: &str, pairs: impl Iterator<Item = (N, N)>) -> String {
        let (mut solid, mut dashed, mut pen) = (String::new(), String::new(), None);
        let centre = &self.0.centre;
        for ((x1, y1), (x2, y2)) in pairs.filter_map(|(a, b)| centre(a).zip(centre(b))) {
            let (across, down) = self.0.wraps_beyond;
            if (x2 - x1).abs() > across || (y2 - y1).abs() > down {
                dashed += &format!("M{x1} {y1}L{x2} {y2}");
                continue;
            }
            if pen.replace((x2, y2)) != Some((x1, y1)) {
                solid += &format!("M{x1} {y1}");
            }
            solid += &format!("l{} {}", x2 - x1, y2 - y1);
        }
        path(&format!("{class} dashed"), &dashed) + &path(class, &solid)
    }

    fn route(&self, route: &Route<N>, shape: Shape) -> Option<String> {
        (route.len() <= LONGEST_ROUTE).then_some(())?;
        let home = route.first().filter(|_| shape == Shape::ClosedTour);
        // On a board too fine for numbers, a short route must still stand out.
        let class = match self.0.is_legible {
            true => "route",
            false if shape == Shape::Path => "route steady",
            false => "route bold",
        };
        let mut markup = self.lines(class, route.iter().chain(home).tuple_windows());
        if !self.0.is_legible {
            let radius = (self.0.width.max(self.0.height) / 160.0).max(18.0).round();
            for (end, class) in [(route.first(), "stop first"), (route.last(), "stop last")] {
                markup.extend(end.map(|end| self.disc(class, end, radius)));
            }
        }
        Some(markup)
    }

    /// Every move of a board. A graph's are in its backdrop already.
    fn moves<S: Scene<Node = N>>(&self, scene: &S) -> Option<String> {
        if scene.grid().is_none() {
            return Some(String::new());
        }
        let from = |node| scene.moves(node).into_iter().map(move |(next, _)| (node, next));
        let moves = scene.nodes().flat_map(from).take(MOST_DRAWN_MOVES + 1).collect_vec();
        (moves.len() <= MOST_DRAWN_MOVES).then(|| {
            let points = scene.nodes().map(|node| self.disc("point", node, 5.0)).join("");
            self.lines("edge", moves.into_iter()) + &points
        })
    }

    fn heat(&self, costs: impl Iterator<Item = (N, Distance)>) -> String {
        let by_shade =
            costs.into_group_map_by(|(_, distance)| (distance.share * SHADES).round() as u32);
        let layer = |(shade, nodes): (u32, Vec<(N, Distance)>)| {
            let share = f64::from(shade) / SHADES;
            let outlines = self.outlines(nodes.iter().map(|(node, _)| *node));
            let ink = if share > 0.4 { "number pale" } else { "number inked" };
            let numbers =
                nodes.iter().map(|(node, distance)| self.write(ink, *node, &distance.cost));
            format!("<path fill=\"{}\" d=\"{outlines}\"/>\n{}", colour(share), numbers.format(""))
        };
        by_shade.into_iter().sorted_by_key(|&(shade, _)| shade).map(layer).collect()
    }
}

fn colour(share: f64) -> String {
    let place = share * (HEAT.len() - 1) as f64;
    let below = (place as usize).min(HEAT.len() - 2);
    let mix = |(a, b): (&f64, f64)| format!("{:02x}", (a + (b - a) * (place - below as f64)) as u8);
    format!("#{}", HEAT[below].iter().zip(HEAT[below + 1]).map(mix).join(""))
}
