//! Checks of structured data.

mod a11y;
mod csv;
mod json;
mod wanted;
mod yaml;

registry! {
    "json" => json::Json,
    "yaml" => yaml::Yaml,
    "csv" => csv::Csv,
    "a11y" => a11y::A11y,
}
