//! Which of an edge's named values is its cost.

use crate::read::fields::is_finite_number;

/// The likeliest first.
pub(super) const COSTS: [&str; 14] = [
    "cost", "weight", "代价", "权重", "权值", "w", "length", "len", "distance", "dist", "距离",
    "费用", "km", "time",
];
/// These hold a cost only if they hold a number.
const VAGUE: [&str; 3] = ["value", "label", "xlabel"];

/// The name and the value of the attribute that is most likely the cost. `find` gives the value of
/// the attribute with a name, and `text` the text of a value.
pub(super) fn cost<T>(
    find: impl Fn(&str) -> Option<T>,
    text: impl Fn(&T) -> &str,
) -> Option<(&'static str, T)> {
    let named = |name: &'static str| find(name).map(|value| (name, value));
    let is_number = |(_, value): &(_, T)| is_finite_number(text(value).trim());
    let vague = || VAGUE.into_iter().filter_map(named).find(is_number);
    COSTS.into_iter().find_map(named).or_else(vague)
}

pub(super) fn may_be_cost(name: &str) -> bool {
    COSTS.iter().any(|cost| cost.eq_ignore_ascii_case(name)) || VAGUE.contains(&name)
}
