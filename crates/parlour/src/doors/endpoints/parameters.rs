//! A request's parameters, merged from the query, a JSON body and the path, in rising rank.

use axum::extract::{FromRequest, FromRequestParts, RawPathParams, Request};
use serde_json::{Map, Value};

use super::{Answer, Failure};
use crate::app::{App, Code, Error};
use crate::doors::body::Packed;
use crate::model::causes::UnlistedCause;
use crate::model::{Kind, MatchId, Player};

pub struct Parameters(Map<String, Value>);

impl FromRequest<App> for Parameters {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &App) -> Answer<Parameters> {
        let (mut parts, body) = request.into_parts();
        let mut merged = Map::new();
        for (name, value) in
            url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes())
        {
            if merged
                .insert(name.to_string(), value.as_ref().into())
                .is_some_and(|first| first != *value)
            {
                return Err(invalid(&name, "is given twice, with different values"));
            }
        }
        let path = RawPathParams::from_request_parts(&mut parts, app).await;
        let path = path.map_err(|_| invalid("The path", "is not UTF-8"))?;
        let Packed(fields) =
            Packed::<Map<String, Value>>::from_request(Request::from_parts(parts, body), app)
                .await?;
        merged.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
        merged.extend(path.iter().map(|(name, value)| (name.to_owned(), value.into())));
        Ok(Parameters(merged))
    }
}

impl Parameters {
    /// An empty string counts as left out.
    pub fn optional<T: TryFrom<String, Error: std::fmt::Display>>(
        &self,
        name: &str,
    ) -> Answer<Option<T>> {
        match self.0.get(name).filter(|value| *value != "") {
            None => Ok(None),
            Some(Value::String(text)) => T::try_from(text.clone())
                .map(Some)
                .map_err(|cause| invalid(name, format!("cannot be used: {cause}"))),
            Some(_) => Err(invalid(name, "must be a string")),
        }
    }

    pub fn required<T: TryFrom<String, Error: std::fmt::Display>>(&self, name: &str) -> Answer<T> {
        self.optional(name)?.ok_or_else(|| missing(name))
    }

    pub fn integer(&self, name: &str) -> Answer<Option<i64>> {
        let Some(value) = self.0.get(name).filter(|value| *value != "") else { return Ok(None) };
        let number = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok());
        number.map(Some).ok_or_else(|| invalid(name, "must be an integer"))
    }

    pub fn key(&self) -> Answer<MatchId> {
        Ok(self
            .required::<String>("urlsafe_game_key")?
            .parse()
            .map_err(|_| Error::no_such_match())?)
    }

    pub async fn user(&self, app: &App, name: &str) -> Answer<Player> {
        Ok(app.players().named(Kind::Named, &self.required::<String>(name)?).await?.player)
    }
}

pub fn missing(name: &str) -> Failure {
    invalid(name, "is missing")
}

pub fn invalid(name: &str, cause: impl std::fmt::Display) -> Failure {
    let (name, cause) = (name.to_owned(), cause.to_string());
    Code::InvalidRequest.because(UnlistedCause::InvalidParameter { name, cause }).into()
}
