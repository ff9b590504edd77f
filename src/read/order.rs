//! Finds a claimed order of expansion in someone's answer, or in our own.

use itertools::Itertools;
use serde_json::Value;

use super::fields::data_lines;
use super::route::without_noise;

/// Words in the heading of a line that holds an order.
const HEADINGS: [&str; 6] = ["order", "expan", "visit", "顺序", "扩展", "访问"];

/// The lines that may list the order. Where some are headed as an order, the others are a route or
/// remarks, and are left out. Our own JSON gives a line for each node.
pub(crate) fn order_lines(text: &str) -> Vec<String> {
    if let Ok(answer) = serde_json::from_str::<Value>(text)
        && let Some(nodes) = answer.get("order").and_then(Value::as_array)
    {
        return nodes
            .iter()
            .map(|node| node.as_str().map_or_else(|| node.to_string(), Into::into))
            .collect();
    }
    let text = &*without_noise(text);
    let all = data_lines(text).map(|line| line.text.trim()).collect_vec();
    let heading = |line: &str| line[..line.len() - after_heading(line).len()].to_lowercase();
    let is_order = |line: &str| HEADINGS.iter().any(|word| heading(line).contains(word));
    let Some(first) = all.iter().position(|line| is_order(line)) else {
        return all.into_iter().map(Into::into).collect();
    };
    // An order goes on in the next line after a separator, or after a heading that stands alone.
    let is_alone = after_heading(all[first]).is_empty();
    let goes_on = |before: &str, line: &str| {
        let is_unheaded = heading(line).is_empty();
        let is_round = heading(line).contains(|c: char| c.is_ascii_digit());
        is_order(line) && is_round
            || is_alone && (is_unheaded || is_round)
            || before.ends_with([',', '，', '→', '>'])
    };
    let more = all[first..].windows(2).take_while(|pair| goes_on(pair[0], pair[1])).count();
    all[first..=first + more].iter().map(|&line| line.into()).collect()
}

/// The line without a heading such as `Order:` or `Round 2:`.
pub(crate) fn after_heading(line: &str) -> &str {
    line.split_once([':', '：']).map_or(line, |(_, rest)| rest.trim_start())
}

/// Ways to read one line as a list, from the most literal to the least.
pub(crate) fn order_readings(line: &str) -> [String; 5] {
    let list = after_heading(line);
    let plain = list
        .trim_end_matches(['.', '。'])
        .replace(" |", ",")
        .replace(['|', ';', '；', '、', '，'], ",");
    let without_dashes = plain.replace("->", " ").replace(['-', '–', '>', '→', ','], " ");
    let letters = without_dashes.chars().filter(|c| c.is_alphabetic()).join(" ");
    let is_spelled = without_dashes.chars().all(|c| c.is_uppercase() || c.is_whitespace());
    [
        line.into(),
        list.into(),
        plain,
        without_dashes,
        if is_spelled { letters } else { String::new() },
    ]
}
