//! The Endpoints dialect: a tic-tac-toe API in the conventions of Google Cloud Endpoints.

mod failure;
mod forms;
mod games;
mod lists;
mod parameters;

use axum::Router;
use utoipa::OpenApi as _;
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder, Server};

use super::{api, documented, web};
use crate::app::{App, Code, Site};
use crate::model::causes::UnlistedCause;
use failure::Failure;

const PREFIX: &str = "/_ah/api/tictactoe/v1";

type Answer<T> = Result<T, Failure>;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "tictactoe",
        version = "v1",
        description = "Parameters may be sent in the query or in a JSON body."
    ),
    components(schemas(failure::ErrorForm))
)]
struct Frame;

fn complete(paths: OpenApi, site: &Site) -> OpenApi {
    let mut document = Frame::openapi().merge_from(paths);
    document.servers = Some(vec![Server::new(format!("{}{PREFIX}", site.path()))]);
    for item in document.paths.paths.values_mut() {
        for operation in [&mut item.get, &mut item.post, &mut item.put].into_iter().flatten() {
            let content = Content::new(Some(Ref::from_schema_name("ErrorForm")));
            let refusal = ResponseBuilder::new()
                .description("A refusal")
                .content("application/json", content);
            operation.responses.responses.insert("default".to_owned(), refusal.build().into());
        }
    }
    document
}

pub(super) fn routes() -> Router<App> {
    let routes = documented::routes(&[games::routes, lists::routes], complete)
        .merge(lists::undocumented_routes())
        .fallback(no_such_method)
        .method_not_allowed_fallback(no_such_method)
        .layer(api::any_origin());
    Router::new()
        .nest(PREFIX, routes)
        .merge(web::explorer("/_ah/api/explorer", "/_ah/api/tictactoe/v1/openapi.json"))
}

async fn no_such_method() -> Failure {
    Code::NotFound.because(UnlistedCause::UnknownMethod).into()
}
