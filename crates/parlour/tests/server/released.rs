//! Nothing goes away that a release's OpenAPI documents or `--help` promised.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::*;

/// Each with the route that serves today's.
const DOCUMENTS: [(&str, &str); 2] = [
    (include_str!("../fixtures/interfaces-6/openapi.json"), "/api/v1/openapi.json"),
    (include_str!("../fixtures/interfaces-6/endpoints.json"), "/_ah/api/tictactoe/v1/openapi.json"),
];
const HELP: [&str; 1] = [include_str!("../fixtures/interfaces-6/help.txt")];

/// What a document says, a line for each fact.
#[derive(Default)]
struct Contract {
    /// These may only grow.
    promises: BTreeSet<String>,
    /// What a request must hold, by the place that asks for it. These may only shrink.
    demands: BTreeSet<(String, String)>,
    /// Objects whose fields the document left unsaid. To describe them later demands nothing new.
    undescribed: BTreeSet<String>,
}

impl Contract {
    fn of(document: &Value) -> Contract {
        let mut contract = Contract::default();
        for (path, item) in fields(&document["paths"]) {
            for (method, operation) in fields(item) {
                contract.read_operation(document, format!("{method} {path}"), operation);
            }
        }
        contract
    }

    fn read_operation(&mut self, document: &Value, route: String, operation: &Value) {
        self.promises.insert(format!("{route} is {}", operation["operationId"]));
        for parameter in items(&operation["parameters"]) {
            let place = format!("{route} {} {}", parameter["in"], parameter["name"]);
            self.read_schema(document, &place, &parameter["schema"], true);
            if parameter["required"] == true {
                self.demands.insert((route.clone(), place));
            }
        }
        for (_, body) in fields(&operation["requestBody"]["content"]) {
            self.read_schema(document, &format!("{route} body"), &body["schema"], true);
        }
        for (status, response) in fields(&operation["responses"]) {
            self.promises.insert(format!("{route} {status}"));
            for (media, body) in fields(&response["content"]) {
                let place = format!("{route} {status} {media}");
                self.read_schema(document, &place, &body["schema"], false);
            }
        }
        self.promises.insert(route);
    }

    fn read_schema(&mut self, document: &Value, place: &str, schema: &Value, is_request: bool) {
        if let Some(target) = schema["$ref"].as_str() {
            let target = document.pointer(&target[1..]).unwrap_or(&Value::Null);
            return self.read_schema(document, place, target, is_request);
        }
        self.promises.insert(place.to_owned());
        let kinds =
            items(&schema["type"]).chain(schema.get("type").filter(|kind| kind.is_string()));
        for value in kinds.chain(items(&schema["enum"])) {
            // An answer that is never null breaks no client.
            if is_request || value != "null" {
                self.promises.insert(format!("{place} may be {value}"));
            }
        }
        let is_open = schema.get("properties").is_none() && schema["additionalProperties"] != false;
        // A whole body with no fields was an empty one.
        if schema["type"] == "object" && is_open && !place.ends_with(" body") {
            self.undescribed.insert(place.to_owned());
        }
        for name in items(&schema["required"]) {
            match is_request {
                true => self.demands.insert((place.to_owned(), name.to_string())),
                false => self.promises.insert(format!("{place} always has {name}")),
            };
        }
        for (name, property) in fields(&schema["properties"]) {
            self.read_schema(document, &format!("{place}.{name}"), property, is_request);
        }
        if let Some(item) = schema.get("items") {
            self.read_schema(document, &format!("{place}[]"), item, is_request);
        }
        for part in ["allOf", "oneOf", "anyOf"].iter().flat_map(|key| items(&schema[key])) {
            self.read_schema(document, place, part, is_request);
        }
    }

    fn broken_by(&self, later: &Contract) -> Vec<String> {
        let gone = self.promises.difference(&later.promises).map(|fact| format!("gone: {fact}"));
        let demanded = later
            .demands
            .difference(&self.demands)
            .filter(|(place, _)| self.promises.contains(place) && !self.undescribed.contains(place))
            .map(|(place, name)| format!("{place} now needs {name}"));
        gone.chain(demanded).collect()
    }
}

fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// The commands, flags, variables, defaults and possible values that a help text names.
fn names_in(help: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut section = "";
    for line in help.lines() {
        let first = line.split_whitespace().next().unwrap_or_default();
        if !line.starts_with(' ') {
            section = line;
        } else if section == "Commands:" {
            names.insert(format!("command {first}"));
        } else if first == "-" {
            names.insert(line.split(':').next().unwrap().trim().to_owned());
        } else if first.starts_with('-') {
            let flags = line.split([' ', ',']).filter(|word| word.starts_with('-'));
            names.extend(flags.map(str::to_owned));
        }
    }
    let flowing = help.split_whitespace().collect::<Vec<_>>().join(" ");
    for note in flowing.split('[').filter_map(|rest| Some(rest.split_once(']')?.0)) {
        if let Some((kind, values)) = note.split_once(": ") {
            names.extend(values.split(", ").map(|value| format!("{kind} {value}")));
        }
    }
    names
}

#[tokio::test]
async fn the_released_routes_fields_and_values_are_all_there_on_sqlite() {
    let server = Server::start();
    for (released, route) in DOCUMENTS {
        let released = Contract::of(&serde_json::from_str(released).unwrap());
        let today = Contract::of(&server.stranger().page(route).await.ok());
        assert_eq!(released.broken_by(&today), [""; 0]);
    }
}

#[test]
fn the_released_commands_flags_and_variables_are_all_there_on_sqlite() {
    for recorded in HELP.iter().flat_map(|all| all.split("$ parlour ").skip(1)) {
        let (words, released) = recorded.split_once('\n').unwrap();
        let output = parlour().args(words.split(' ')).output().unwrap().stdout;
        let (released, today) = (names_in(released), names_in(&String::from_utf8(output).unwrap()));
        assert!(released.contains("--help"), "{words}");
        assert_eq!(Vec::from_iter(released.difference(&today)), [""; 0], "{words}");
    }
}

#[test]
fn each_kind_of_break_is_noticed_on_sqlite() {
    let released: Value = serde_json::from_str(DOCUMENTS[0].0).unwrap();
    for (pointer, replacement, complaint) in [
        ("/paths/~1lobby", json!({}), "gone: get /lobby"),
        ("/paths/~1lobby/get/parameters", json!([]), "gone: get /lobby \"query\" \"game\""),
        ("/components/schemas/Seat/properties", json!({}), "seats[].captain"),
        ("/components/schemas/Seat/required", json!([]), "seats[] always has \"name\""),
        ("/components/schemas/SeatKind/enum", json!(["open"]), "may be \"team\""),
        (
            "/components/schemas/NewMatch/properties/listed/type",
            json!("boolean"),
            "may be \"null\"",
        ),
        ("/components/schemas/NewMatch/required", json!(["listed"]), "now needs \"listed\""),
    ] {
        let mut later = released.clone();
        *later.pointer_mut(pointer).unwrap() = replacement;
        let breaks = Contract::of(&released).broken_by(&Contract::of(&later));
        assert!(breaks.iter().any(|one| one.contains(complaint)), "{complaint}: {breaks:?}");
    }
    let names = names_in(HELP[0]);
    for name in ["command backup", "--lan", "env PARLOUR_LAN=", "default 2m", "- json"] {
        assert!(names.contains(name), "{name}");
    }
}
