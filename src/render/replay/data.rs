//! What the replay page is given. A place is its point in the picture.

use itertools::Itertools;
use serde::Serialize;

use crate::render::svg::{self, Backdrop, Point};
use crate::render::{Style, WriteError, to_string};
use crate::report::playback::{self, Action, Counters, Label, Swatch};
use crate::report::{Phrase, Place, RecordedSearch, Scene, Shape, Status};
use crate::report::{grouped, phrase, printable};

/// A race of more searches has no room for a sentence on each step.
const MOST_NARRATED: usize = 2;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Page<'a> {
    size: Point,
    unit: f64,
    has_squares: bool,
    wraps_beyond: Point,
    backdrop: String,
    labels: String,
    first_step: i64,
    terrain: Vec<(&'static str, String)>,
    ready: String,
    searches: Vec<Search<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Search<'a> {
    name: &'a str,
    ends: [Option<Point>; 2],
    frames: Vec<Frame<'a>>,
    /// Says that the frames end before the search did, if they do.
    notice: Option<String>,
    key: Vec<(Swatch, String)>,
    counter_names: Vec<(&'static str, String)>,
    answer: Answer,
}

#[derive(Serialize)]
struct Frame<'a> {
    action: Action,
    at: Option<Point>,
    from: Option<Point>,
    label: &'a Label,
    offers: Vec<(Point, &'a Label)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frontier: Option<Vec<(Point, &'a Label, String)>>,
    counters: Counters,
    #[serde(skip_serializing_if = "Option::is_none")]
    sentence: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    is_decided: bool,
    sentence: String,
    /// The verdict in a word or two, for the standings.
    result: String,
    counters: Counters,
    route: Vec<Point>,
    is_closed: bool,
    marked: Vec<Point>,
    circled: Vec<Point>,
    key: Vec<(Swatch, String)>,
}

pub(super) fn page<'a>(
    scene: &dyn Scene,
    searches: &'a [RecordedSearch],
    style: Style,
) -> Result<Page<'a>, WriteError> {
    let frames = searches.iter().flat_map(|search| &search.playback.frames);
    let ends = searches.iter().flat_map(|search| search.ends).flatten();
    let focus = frames.flat_map(playback::Frame::places).chain(ends).collect_vec();
    let backdrop = svg::backdrop(scene, &searches.iter().map(|s| &s.report).collect_vec(), &focus)?;
    let writer =
        Writer { scene, backdrop: &backdrop, style, narrates: searches.len() <= MOST_NARRATED };
    Ok(Page {
        size: (backdrop.width, backdrop.height),
        unit: svg::UNIT,
        has_squares: backdrop.has_squares,
        wraps_beyond: backdrop.wraps_beyond,
        backdrop: to_string(&backdrop.draw).unwrap_or_default(),
        labels: backdrop.labels.clone(),
        first_step: style.first_step,
        terrain: backdrop
            .terrain
            .iter()
            .map(|(colour, cost)| (*colour, writer.say(cost)))
            .collect(),
        ready: writer.say(&phrase!("The search is about to begin.", "搜索即将开始。")),
        searches: searches.iter().map(|search| writer.search(search)).collect(),
    })
}

struct Writer<'a> {
    scene: &'a dyn Scene,
    backdrop: &'a Backdrop<'a>,
    style: Style,
    narrates: bool,
}

impl Writer<'_> {
    fn say(&self, phrase: &Phrase) -> String {
        printable(phrase.get(self.style.language))
    }

    fn point(&self, place: Place) -> Option<Point> {
        (self.backdrop.centre)(place)
    }

    fn points(&self, places: impl IntoIterator<Item = Place>) -> Vec<Point> {
        places.into_iter().filter_map(|place| self.point(place)).collect()
    }

    fn search<'s>(&self, search: &'s RecordedSearch) -> Search<'s> {
        let (playback, answer) = (&search.playback, self.answer(search));
        let shown = grouped(playback.frames.last().map_or(0, |frame| frame.counters.steps));
        let all = grouped(answer.counters.steps);
        let notice = phrase!(
            "This replay is capped: it draws the search as far as step {shown} of {all}, and then the answer.",
            "回放已截断：只画到 {all} 步中的第 {shown} 步，然后显示结果。"
        );
        let mut counters = vec![
            ("steps", playback.steps_are.clone()),
            ("generated", phrase!("generated", "生成")),
        ];
        counters
            .extend(playback.can_backtrack.then(|| ("backtracks", phrase!("backtracks", "回溯"))));
        Search {
            name: &search.name,
            ends: search.ends.map(|end| self.point(end?)),
            frames: playback.frames.iter().map(|frame| self.frame(frame)).collect(),
            notice: playback.is_capped.then(|| self.say(&notice)),
            key: playback
                .key
                .iter()
                .map(|(swatch, meaning)| (*swatch, self.say(meaning)))
                .collect(),
            counter_names: counters.into_iter().map(|(key, name)| (key, self.say(&name))).collect(),
            answer,
        }
    }

    fn frame<'s>(&self, frame: &'s playback::Frame) -> Frame<'s> {
        let offer = |(place, label): &'s (Place, Label)| Some((self.point(*place)?, label));
        let entry = |(place, label): &'s (Place, Label)| {
            Some((self.point(*place)?, label, printable(&self.scene.name(*place))))
        };
        Frame {
            action: frame.action,
            at: frame.at.and_then(|place| self.point(place)),
            from: frame.from.and_then(|place| self.point(place)),
            label: &frame.label,
            offers: frame.offers.iter().filter_map(offer).collect(),
            frontier: frame.frontier.as_ref().map(|all| all.iter().filter_map(entry).collect()),
            counters: frame.counters,
            sentence: self.narrates.then(|| self.say(&frame.sentence)),
        }
    }

    fn answer(&self, search: &RecordedSearch) -> Answer {
        let report = &search.report;
        let counters = report.stats.as_ref().map(|stats| Counters {
            steps: stats.expanded,
            generated: stats.generated,
            backtracks: stats.backtracks,
        });
        let cost = report.facts.cost.map(|cost| phrase!("cost {cost}", "代价 {cost}"));
        let marks = [
            (report.marked(), Swatch::Marked, phrase!("marked", "标记")),
            (report.circled(), Swatch::Circled, phrase!("circled", "圈出")),
        ];
        let marks = marks.into_iter().filter(|(places, ..)| !places.is_empty());
        Answer {
            is_decided: report.status != Status::Undecided,
            sentence: self.say(&report.headline),
            result: self.say(&cost.unwrap_or(report.status.word())),
            counters: counters.unwrap_or_default(),
            route: self.points(report.route().into_iter().flat_map(|(route, _)| route.iter())),
            is_closed: report.route().is_some_and(|(_, shape)| shape == Shape::ClosedTour),
            marked: self.points(report.marked().iter().copied()),
            circled: self.points(report.circled().iter().copied()),
            key: marks.map(|(_, swatch, meaning)| (swatch, self.say(&meaning))).collect(),
        }
    }
}
