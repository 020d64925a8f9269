//! The OpenAPI document: the handlers' own descriptions, plus what holds for all of them.

use utoipa::OpenApi as _;
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, ObjectBuilder, OpenApi, Ref, ResponseBuilder, Server, Type};

use super::PREFIX;
use crate::app::Site;
use crate::doors::problem::{self, Problem};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Parlour",
        description = "Get a token from `POST /guests`, give it to Authorize, and create a match."
    ),
    // In the order in which a newcomer needs them.
    tags(
        (name = "Players", description = "Guests, accounts and signing in"),
        (name = "Matches", description = "Making, joining, playing and following a match"),
        (name = "Server", description = "The games and their options"),
        (name = "Scores", description = "Results and rankings"),
        (name = "Me", description = "The caller's own account"),
        (name = "Packs", description = "Your own puzzles"),
        (name = "Hosting", description = "Running a party"),
        (name = "Quizzes", description = "Puzzles that everyone answers, and the daily puzzle"),
        (name = "Tournaments", description = "Round robins, Swisses and knockouts of the board games"),
        (name = "Operator", description = "Looking after the server. It needs an operator's session: a program's token will not do"),
    ),
    components(schemas(Problem))
)]
struct Frame;

/// Beside those of matches and tournaments, the routes that take an `Idempotency-Key`.
const KEYED: [&str; 3] = ["/packs", "/quizzes", "/quizzes/{id}/host-actions"];

const PROBLEMS: &[(&str, &str)] = &[
    ("400", "`invalid_request`"),
    ("401", "`unauthenticated`"),
    ("403", "`forbidden`"),
    ("404", "`not_found`"),
    ("429", "`rate_limited`: try again after `Retry-After` seconds"),
    ("503", "`busy`: try again after `Retry-After` seconds"),
];
const PROBLEMS_OF_CHANGES: &[(&str, &str)] = &[
    ("409", "`not_your_turn`, `stale_version`, `match_over`, `match_full` or `name_taken`"),
    ("413", "`too_large`"),
    ("422", "`illegal_action`: the rules refuse it"),
];

pub(super) fn complete(paths: OpenApi, site: &Site) -> OpenApi {
    let mut document = Frame::openapi().merge_from(paths);
    document.servers = Some(vec![Server::new(format!("{}{PREFIX}", site.path()))]);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    for (path, item) in &mut document.paths.paths {
        if let Some(post) = item.post.as_mut().filter(|_| {
            path.starts_with("/matches")
                || path.starts_with("/tournaments")
                || KEYED.contains(&path.as_str())
                || path.ends_with("/copy")
        }) {
            add_idempotency_key(post);
        }
        if let Some(delete) = item.delete.as_mut().filter(|_| path.starts_with("/matches")) {
            add_idempotency_key(delete);
        }
        item.get.iter_mut().for_each(|read| add_problems(read, PROBLEMS));
        let changes = [&mut item.post, &mut item.put, &mut item.patch, &mut item.delete];
        for change in changes.into_iter().flatten() {
            add_problems(change, PROBLEMS);
            add_problems(change, PROBLEMS_OF_CHANGES);
        }
    }
    document
}

fn add_problems(operation: &mut Operation, problems: &[(&str, &str)]) {
    for &(status, description) in problems {
        let content = Content::new(Some(Ref::from_schema_name("Problem")));
        let response =
            ResponseBuilder::new().description(description).content(problem::MEDIA_TYPE, content);
        operation.responses.responses.entry(status.to_owned()).or_insert(response.build().into());
    }
}

fn add_idempotency_key(operation: &mut Operation) {
    let key = ParameterBuilder::new()
        .name("Idempotency-Key")
        .parameter_in(ParameterIn::Header)
        .description(Some("For a day, a repeat with the same key has no second effect."))
        .schema(Some(ObjectBuilder::new().schema_type(Type::String).max_length(Some(255))));
    operation.parameters.get_or_insert_default().push(key.build().into());
}
