//! Checks numbers against the `min_value` and `max_value` that also bound them in the Inspector,
//! so that each limit is written once.

use fyrox_core::reflect::prelude::*;

/// Describes the first number, at any depth, that is out of its range or not a number.
pub fn check(settings: &dyn Reflect) -> Result<(), String> {
    let mut faults = Vec::new();
    collect(settings, "", &mut faults);
    faults.into_iter().next().map_or(Ok(()), Err)
}

fn collect(value: &dyn Reflect, path: &str, faults: &mut Vec<String>) {
    // An asset that is linked to has no limits of ours, and a sound has millions of numbers.
    if value.type_name().starts_with("fyrox_resource::") {
        return;
    }
    value.as_array(&mut |items| {
        let Some(items) = items else { return };
        for index in 0..items.reflect_len() {
            if let Some(item) = items.reflect_index(index) {
                collect(item, &format!("{path}[{index}]"), faults);
            }
        }
    });
    value.fields_ref(&mut |fields| {
        for field in fields {
            let path = match field.name {
                // The content of an `Option` has no field name in a preset file.
                "Some@0" => path.into(),
                name if path.is_empty() => name.into(),
                name => format!("{path}.{name}"),
            };
            let inner = field.value.field_value_as_reflect();
            let Some(number) = as_number(inner) else {
                collect(inner, &path, faults);
                continue;
            };
            let least = field.min_value.map_or(f32::MIN, |limit| limit as f32);
            let most = field.max_value.map_or(f32::MAX, |limit| limit as f32);
            if !(least..=most).contains(&number) {
                faults.push(match field.min_value.and(field.max_value) {
                    Some(_) => format!("`{path}` is {number}; it must be from {least} to {most}"),
                    None => format!("`{path}` is {number}; it must be an ordinary number"),
                });
            }
        }
    });
}

fn as_number(value: &dyn Reflect) -> Option<f32> {
    let mut number = None;
    value.as_any(&mut |any| {
        number = any.downcast_ref::<f32>().copied().or(any.downcast_ref::<u32>().map(|&whole| whole as f32));
    });
    number
}

pub fn check_length(
    field: &str,
    length: usize,
    allowed: std::ops::RangeInclusive<usize>,
) -> Result<(), String> {
    match allowed.contains(&length) {
        true => Ok(()),
        false => Err(format!(
            "`{field}` has {length} entries; it must have from {} to {}",
            allowed.start(),
            allowed.end()
        )),
    }
}

/// Checks that `lower` is not above `upper`. Each is a field's name and its value.
pub fn check_order(lower: (&str, f32), upper: (&str, f32)) -> Result<(), String> {
    match lower.1 <= upper.1 {
        true => Ok(()),
        false => Err(format!(
            "`{}` is {}; it must not be above `{}`, which is {}",
            lower.0, lower.1, upper.0, upper.1
        )),
    }
}

/// Returns the index of `name` among `names`, or an error that mentions `field` and `list`.
pub fn find_name<'a>(
    field: &str,
    name: &str,
    list: &str,
    names: impl Iterator<Item = &'a String> + Clone,
) -> Result<usize, String> {
    names.clone().position(|other| other == name).ok_or_else(|| {
        format!(
            "`{field}` is \"{name}\", which is missing from `{list}`: {}",
            names.cloned().collect::<Vec<_>>().join(", ")
        )
    })
}

pub fn check_unique<'a>(list: &str, names: impl Iterator<Item = &'a String> + Clone) -> Result<(), String> {
    let repeat = names
        .clone()
        .enumerate()
        .find(|&(index, name)| names.clone().take(index).any(|earlier| earlier == name));
    repeat.map_or(Ok(()), |(index, name)| {
        Err(format!("`{list}[{index}].name` is \"{name}\", as an earlier one is"))
    })
}
