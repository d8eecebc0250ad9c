//! Tells a page only what has changed in its scene. `page/changes.js` does the reverse.

use serde_json::{Map, Value};

/// What makes `after` of `before`, unless they are equal. It is a JSON Merge Patch (RFC 7386), except
/// that an array is patched too, as an object of its indices and its `length`.
pub(crate) fn between(before: &Value, after: &Value) -> Option<Value> {
    let changes: Map<String, Value> = match (before, after) {
        (Value::Object(before), Value::Object(after)) => {
            let gone = before.keys().filter(|key| !after.contains_key(*key));
            let changed = after.iter().filter_map(|(key, value)| {
                between(before.get(key).unwrap_or(&Value::Null), value)
                    .map(|new| (key.clone(), new))
            });
            gone.map(|key| (key.clone(), Value::Null)).chain(changed).collect()
        }
        (Value::Array(before), Value::Array(after)) => {
            let length =
                (before.len() != after.len()).then(|| ("length".into(), after.len().into()));
            let changed = after.iter().enumerate().filter_map(|(index, value)| {
                between(before.get(index).unwrap_or(&Value::Null), value)
                    .map(|new| (index.to_string(), new))
            });
            changed.chain(length).collect()
        }
        _ => return (before != after).then(|| after.clone()),
    };
    (!changes.is_empty()).then_some(changes.into())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_differs_is_named() {
        let before =
            json!({ "same": [1], "rows": { "1": "a", "2": "b" }, "list": [1, 2, 3], "game": {} });
        let after =
            json!({ "same": [1], "rows": { "2": "b", "3": "c" }, "list": [1, 5], "game": null });
        let changes = json!({ "rows": { "1": null, "3": "c" }, "list": { "1": 5, "length": 2 }, "game": null });
        assert_eq!((between(&before, &after), between(&after, &after)), (Some(changes), None));
    }
}
