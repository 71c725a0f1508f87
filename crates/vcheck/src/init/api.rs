//! The project's OpenAPI description, and where it says that the server listens.

use super::folder::Folder;

pub struct Api {
    pub schema: Option<String>,
    pub port: Option<u16>,
    pub base_path: String,
}

impl Api {
    /// Only the port and the path of a server's address are taken: the test always goes to this machine.
    pub fn of(folder: &Folder) -> Self {
        let named = folder.first(&["**/{,*.}{openapi,swagger}.{yaml,yml,json}"]);
        let mut candidates = folder.matching(&["**/*{api,schema}*.{yaml,yml,json}"]);
        let schema = named.or_else(|| {
            candidates.find(|file| folder.text(file).contains("openapi") && folder.text(file).contains("paths"))
        });
        let description = schema
            .and_then(|file| serde_yaml::from_str::<serde_yaml::Value>(&folder.text(file)).ok())
            .unwrap_or_default();
        let url = description["servers"][0]["url"].as_str().or(description["basePath"].as_str()).unwrap_or_default();
        let address = url.split_once("//").map_or(url, |(_, address)| address);
        let (host, path) = address.split_at(address.find('/').unwrap_or(address.len()));
        let is_plain = path.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
        Self {
            schema: schema.map(str::to_owned),
            port: host.rsplit_once(':').and_then(|(_, port)| port.parse().ok()),
            base_path: if is_plain { path.trim_end_matches('/').to_owned() } else { String::new() },
        }
    }
}
