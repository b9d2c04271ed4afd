//! Serves the site from memory, to this computer alone.

use std::net::Ipv4Addr;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::site::{PAGE, Site};

pub(crate) fn serve(site: &Site, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}; try another --port"))?;
    println!("Serving http://{}/ until Ctrl-C", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() { PAGE } else { path };
        let response = match (site.file(name), Header::from_bytes("Content-Type", kind(name))) {
            (Some(file), Ok(kind)) => Response::from_data(file).with_header(kind),
            _ => Response::from_string("Not found").with_status_code(404),
        };
        // A browser may hang up at any time.
        drop(request.respond(response));
    }
    Ok(())
}

fn kind(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
