//! Routes that describe themselves at `/openapi.json`.

use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::extract::State;
use axum::handler::Handler;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{MethodRouter, get};
use utoipa::openapi::OpenApi;
use utoipa_axum::PathItemExt;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouter};

use crate::app::{App, Site};

/// Builds every schema that a route refers to, which is too slow to do at each start.
type Describe = fn() -> UtoipaMethodRouter<App>;

pub struct Route {
    path: String,
    methods: MethodRouter<App>,
    describe: Describe,
}

impl Route {
    pub fn new<P: utoipa::Path, H: Handler<T, App>, T: 'static>(
        handler: H,
        describe: Describe,
    ) -> Self {
        let methods = P::methods().iter().fold(MethodRouter::new(), |all, method| {
            all.on(method.to_method_filter(), handler.clone())
        });
        Self { path: P::path(), methods, describe }
    }
}

/// The routes of handlers that are marked `#[utoipa::path]`, which makes a `__path_` type for each.
macro_rules! routes_of {
    ($($handler:ident),+ $(,)?) => {
        pastey::paste! {
            vec![$(Route::new::<[<__path_ $handler>], _, _>($handler, || utoipa_axum::routes!($handler))),+]
        }
    };
}
pub(super) use routes_of;

pub type Part = fn() -> Vec<Route>;

/// `complete` adds what holds for all of them. As a tree the document takes megabytes, so only its
/// text is kept, and only once someone has asked for it.
pub fn routes(parts: &'static [Part], complete: fn(OpenApi, &Site) -> OpenApi) -> Router<App> {
    let each_route = move || parts.iter().flat_map(|part| part());
    let text = Arc::new(OnceLock::new());
    let document = async move |State(app): State<App>| {
        let text = text.get_or_init(|| {
            let all = each_route()
                .fold(OpenApiRouter::new(), |all, route| all.routes((route.describe)()));
            complete(all.into_openapi(), &app.site).to_json().expect("plain data")
        });
        ([(CONTENT_TYPE, "application/json")], text.clone())
    };
    let described = Router::new().route("/openapi.json", get(document));
    each_route().fold(described, |all, route| all.route(&route.path, route.methods))
}
