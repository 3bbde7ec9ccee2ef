//! A public server under a name of its own: HTTPS, and a plain HTTP that only leads there.

use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, Uri};
use axum::response::Redirect;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use url::Url;

use super::app::App;
use super::connections::{Door, Entrance, tuned};
use crate::internet::Certificate;
use crate::sys::tls;

pub(crate) struct Domain {
    /// The address that people use.
    pub address: Url,
    pub certificate: Arc<Certificate>,
    pub https: TcpListener,
    pub http: TcpListener,
}

impl Domain {
    /// Returns a future that serves, and renews the certificate, until it is dropped.
    pub(super) fn serve(
        self,
        app: &Arc<App>,
        router: &Router,
    ) -> Result<impl Future<Output = ()> + use<>> {
        let tls = TlsAcceptor::from(Arc::new(tls::server(self.certificate.clone())?));
        let origin = self.address.origin().ascii_serialization();
        let plain = plain_router(origin, Arc::clone(&self.certificate));
        let doors = [
            Door::open(tuned(self.https), Entrance::Tls(tls), app, router),
            Door::open(self.http, Entrance::Direct, app, &plain),
        ];
        Ok(async move {
            let _doors = doors;
            self.certificate.keep_fresh().await;
        })
    }
}

fn plain_router(origin: String, certificate: Arc<Certificate>) -> Router {
    let answer = async move |Path(token): Path<String>| {
        let answer = certificate.challenges.answer(&token);
        answer.ok_or(StatusCode::NOT_FOUND)
    };
    // The request's own `Host` is not used, so nobody can be sent elsewhere from here.
    let redirect = async move |uri: Uri| {
        let rest = uri.path_and_query().map_or("", |rest| rest.as_str());
        Redirect::permanent(&format!("{origin}/{}", rest.trim_start_matches('/')))
    };
    Router::new()
        .route("/.well-known/acme-challenge/{token}", get(answer))
        .fallback(redirect)
}
