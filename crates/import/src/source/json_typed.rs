//! JSON as people type it, with comments and a comma after the last item.

/// The text with those made spaces, so that everything keeps its line and column.
pub fn strict(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let (mut at, mut comma) = (0, None);
    while at < bytes.len() {
        let until = |end: &str| {
            text[at + 2..].find(end).map_or(text.len(), |found| at + 2 + found + end.len())
        };
        let comment_end = match bytes[at..] {
            [b'/', b'/', ..] => Some(until("\n")),
            [b'/', b'*', ..] => Some(until("*/")),
            _ => None,
        };
        if let Some(end) = comment_end {
            bytes[at..end].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
            at = end;
            continue;
        }
        match (bytes[at], comma) {
            (b']' | b'}', Some(last)) => bytes[last] = b' ',
            (b'"', _) => at = closing_quote(&bytes, at),
            _ => {}
        }
        if bytes.get(at).is_some_and(|byte| !byte.is_ascii_whitespace()) {
            comma = (bytes[at] == b',').then_some(at);
        }
        at += 1;
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn closing_quote(bytes: &[u8], opening: usize) -> usize {
    let mut at = opening + 1;
    while bytes.get(at).is_some_and(|&byte| byte != b'"') {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at
}
