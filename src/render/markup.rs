//! Keeps users' text from being taken for markup.

use crate::report::printable;

/// Text for HTML or SVG, in an element or an attribute.
pub(super) fn escape(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}

/// Graphviz reads backslash escapes and HTML entities in a label, so both are escaped.
pub(super) fn quoted(text: &str) -> String {
    let text = printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{text}\"")
}
