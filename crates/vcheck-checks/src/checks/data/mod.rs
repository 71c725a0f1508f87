//! Checks of structured data.

mod wanted;

registry! {
    "json" => json::Json,
    "yaml" => yaml::Yaml,
    "csv" => csv::Csv,
    "a11y" => a11y::A11y,
}
