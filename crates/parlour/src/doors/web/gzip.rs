//! Sends a page or a static file, compressed if the browser accepts that.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Mutex;

use axum::body::Bytes;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::write::GzEncoder;

pub(super) fn file(request: &HeaderMap, content: Cow<'static, [u8]>) -> Response {
    let vary = [(header::VARY, "accept-encoding")];
    if !is_accepted(request) {
        return (vary, axum::body::Body::from(content)).into_response();
    }
    let packed = match content {
        Cow::Borrowed(embedded) => packed_once(embedded),
        Cow::Owned(made) => pack(&made),
    };
    (vary, [(header::CONTENT_ENCODING, "gzip")], packed).into_response()
}

fn is_accepted(request: &HeaderMap) -> bool {
    let list = request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
    list.unwrap_or_default().split(',').any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

/// Otherwise anyone could keep a core busy by asking for the largest file.
fn packed_once(embedded: &'static [u8]) -> Bytes {
    static PACKED: Mutex<BTreeMap<(usize, usize), Bytes>> = Mutex::new(BTreeMap::new());
    let mut packed = PACKED.lock().expect("no panic holds this lock");
    packed
        .entry((embedded.as_ptr().addr(), embedded.len()))
        .or_insert_with(|| pack(embedded))
        .clone()
}

fn pack(content: &[u8]) -> Bytes {
    let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(content).and_then(|()| packer.finish()).expect("memory takes it").into()
}
