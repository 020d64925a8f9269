//! How one reading of a file is asked for, and how it is offered.

use parlour_rules::wheel::Puzzle;
use serde::Serialize;
use utoipa::ToSchema;

/// Sent with the same file, these give one particular reading.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
#[schema(as = ImportOptions)]
pub struct Options {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub encoding: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub separator: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub layout: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub header: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub category: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub language: Option<String>,
}

impl Options {
    pub(crate) fn is_undivided(&self) -> bool {
        self.separator.as_deref() == Some("none")
    }

    /// An empty text counts as nothing given.
    pub(crate) fn given(hints: &crate::Hints, layout: Option<&str>) -> Options {
        let owned = |hint| crate::given(hint).map(str::to_owned);
        Options {
            encoding: owned(&hints.encoding),
            separator: owned(&hints.separator),
            layout: layout.filter(|name| !name.is_empty()).map(str::to_owned),
            header: hints.header,
            answer: owned(&hints.answer),
            category: owned(&hints.category),
            clue: owned(&hints.clue),
            language: owned(&hints.language),
        }
    }
}

/// Another way to read the same file.
#[derive(Serialize, ToSchema)]
#[non_exhaustive]
#[schema(as = ImportAlternative)]
pub struct Alternative {
    pub options: Options,
    /// The first three.
    pub puzzles: Vec<Puzzle>,
    /// How many puzzles it gives in all.
    pub count: usize,
    pub language: &'static str,
}
