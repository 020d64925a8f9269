//! Finds the language that a browser likes best.

use super::Language;

impl Language {
    /// The best of an `Accept-Language` header. Of equals, the first wins.
    pub fn accepted(header: &str) -> Option<Language> {
        let known = header.split(',').filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 =
                weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
            (weight > 0.0).then_some((Language::find(tag.trim())?, weight))
        });
        Some(known.reduce(|best, next| if next.1 > best.1 { next } else { best })?.0)
    }
}

/// The language of a tag, without its script or region.
pub(super) fn primary(tag: &str) -> &str {
    match tag.split(['-', '_']).next().unwrap_or_default() {
        // Older Android devices still use Hebrew's former code.
        "iw" => "he",
        language => language,
    }
}
