use std::net::{TcpListener, TcpStream};

use crate::fixtures::Project;

const SCHEMA: &str = "\
openapi: 3.0.3
info: {title: Items, version: '1'}
servers: [{url: 'http://localhost:PORT/v1'}]
paths:
  /item:
    get:
      responses:
        '200':
          description: An item
          content: {application/json: {schema: {type: object, required: [id], properties: {id: {type: integer}}}}}
        '401': {description: Refused}
";

fn server(status: u16, body: &str) -> String {
    format!(
        "import os\nfrom http.server import BaseHTTPRequestHandler, HTTPServer\n\
         class Handler(BaseHTTPRequestHandler):\n    def do_GET(self):\n        \
         self.send_response({status} if self.path.startswith('/v1/item') else 404)\n        \
         self.send_header('Content-Type', 'application/json')\n        self.end_headers()\n        \
         self.wfile.write(b'{body}')\n\
         HTTPServer(('127.0.0.1', int(os.environ['PORT'])), Handler).serve_forever()\n"
    )
}

/// The project, and a listener that holds its port until it is dropped.
fn project() -> (Project, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let schema = SCHEMA.replace("PORT", &listener.local_addr().unwrap().port().to_string());
    let project = Project::of(&[("openapi.yaml", &schema), ("app.py", &server(200, r#"{"id": "one"}"#))]);
    (project.init("api-conformance"), listener)
}

#[test]
fn a_server_that_turns_every_request_away_fails_and_a_true_one_passes() {
    let (project, listener) = project();
    let address = listener.local_addr().unwrap();
    drop(listener);
    let project = project.lock();
    project.write("app.py", server(401, "{}"));
    project.attempt().exits(1).says("Authentication failed");
    project.edit("openapi.yaml", "type: integer", "type: string").is_tampered("openapi.yaml");
    project.fix("app.py", &server(200, r#"{"id": 1}"#)).verifies();
    assert!(TcpStream::connect(address).is_err(), "the server still runs");
}

#[test]
fn a_fault_at_a_boundary_value_is_found() {
    let (project, listener) = project();
    drop(listener);
    let parameter = "parameters: [{name: n, in: query, required: true, schema: {type: integer, maximum: 98765}}]";
    project.edit("openapi.yaml", "responses:", &format!("{parameter}\n      responses:"));
    project.write("app.py", server(401, "{}").replace("(401 if", "(500 if self.path.endswith('=98765') else 401 if"));
    project.check().exits(1).says("n=98765");
}

#[test]
fn a_taken_port_is_an_error_and_a_crash_shows_its_cause() {
    let (project, listener) = project();
    project.check().exits(2).says("is taken");
    drop(listener);
    project.write("app.py", "import nosuch\n");
    project.check().exits(1).says("No module named 'nosuch'");
}
