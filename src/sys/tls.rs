//! Whom to trust when this program is a TLS client.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};

/// Trusts the certificates in a PEM file, or without one the system's.
pub(crate) fn client(trusted: Option<&Path>) -> Result<ClientConfig> {
    let mut roots = RootCertStore::empty();
    match trusted {
        None => {
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        }
        Some(path) => {
            let file = CertificateDer::pem_file_iter(path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            let (added, _) = roots.add_parsable_certificates(file.flatten());
            ensure!(added > 0, "{} holds no certificate", path.display());
        }
    }
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange, but builds quickly wherever Rust does"
    )]
    let config =
        ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    Ok(config
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth())
}
