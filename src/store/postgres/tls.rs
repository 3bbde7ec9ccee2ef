//! TLS to the database.
//!
//! The certificates that PostgreSQL's manual has people make would not do for the web: one may be
//! its own authority, have its host only as its common name, or be of X.509's first version. libpq
//! takes them all, so they are taken here too if the operator has named whom to trust.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{
    CertificateDer, PrivateKeyDer, ServerName, SignatureVerificationAlgorithm, UnixTime,
};
use rustls::server::ParsedCertificate;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use x509_cert::der::oid::AssociatedOid;
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::{Decode, Encode, EncodeValue};
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::spki::AlgorithmIdentifierOwned;
use x509_cert::{Certificate, Version};

use crate::sys::tls;

/// All in PEM.
#[derive(Default)]
pub(super) struct Files {
    /// Without it, the system's authorities are trusted, and the name is always checked.
    pub trusted: Option<PathBuf>,
    /// Our own, for a server that asks for one.
    pub certificate: Option<PathBuf>,
    pub key: Option<PathBuf>,
}

/// When the server's certificate must have the host's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NameCheck {
    Always,
    /// Not if the trusted file holds that very certificate.
    UnlessPinned,
    Never,
}

pub(super) fn client(files: &Files, name_check: NameCheck) -> Result<ClientConfig> {
    let mut config = tls::client()?;
    if let Some(path) = &files.trusted {
        let trusted = read_certificates(path)?;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().cloned());
        let verifier = Verifier {
            trusted,
            roots,
            name_check,
            algorithms: tls::provider().signature_verification_algorithms,
        };
        config
            .dangerous()
            .set_certificate_verifier(Arc::new(verifier));
    }
    if let Some(path) = &files.certificate {
        let key_path = files
            .key
            .as_ref()
            .context("sslcert needs sslkey=FILE too")?;
        let cannot_use = || {
            format!(
                "{} holds no private key without a password",
                key_path.display()
            )
        };
        let key = PrivateKeyDer::from_pem_file(key_path).with_context(cannot_use)?;
        let key = tls::provider()
            .key_provider
            .load_private_key(key)
            .with_context(cannot_use)?;
        let identity = CertifiedKey::new(read_certificates(path)?, key);
        config.client_auth_cert_resolver = Arc::new(SingleCertAndKey::from(identity));
    }
    Ok(config)
}

fn read_certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let file = CertificateDer::pem_file_iter(path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let certificates: Vec<_> = file.flatten().collect();
    ensure!(
        !certificates.is_empty(),
        "{} holds no certificate",
        path.display()
    );
    Ok(certificates)
}

#[derive(Debug)]
struct Verifier {
    trusted: Vec<CertificateDer<'static>>,
    /// The same, as authorities.
    roots: RootCertStore,
    name_check: NameCheck,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        bytes: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let certificate = parse(bytes)?;
        check_dates(&certificate, now)?;
        let is_pinned = self.trusted.contains(bytes);
        if !is_pinned && is_of_first_version(&certificate) {
            self.check_is_signed_by_trusted(&certificate, now)?;
        } else if !is_pinned {
            let parsed = ParsedCertificate::try_from(bytes)?;
            let algorithms = self.algorithms.all;
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &self.roots,
                intermediates,
                now,
                algorithms,
            )?;
        }
        match self.name_check {
            NameCheck::Never => {}
            NameCheck::UnlessPinned if is_pinned => {}
            NameCheck::UnlessPinned | NameCheck::Always => check_name(bytes, &certificate, name)?,
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        bytes: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let certificate = parse(bytes)?;
        if is_of_first_version(&certificate) {
            return self.check_handshake(message, &certificate, signed);
        }
        verify_tls12_signature(message, bytes, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        bytes: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let certificate = parse(bytes)?;
        if is_of_first_version(&certificate) {
            return self.check_handshake(message, &certificate, signed);
        }
        verify_tls13_signature(message, bytes, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

// rustls reads no certificate of the first version, so its two signatures are checked here.
impl Verifier {
    fn check_is_signed_by_trusted(
        &self,
        certificate: &Certificate,
        now: UnixTime,
    ) -> Result<(), Error> {
        let content = &certificate.tbs_certificate;
        let message = content
            .to_der()
            .map_err(|_| CertificateError::BadEncoding)?;
        let mut algorithms = self.algorithms.all.to_vec();
        algorithms
            .retain(|known| is_same(&certificate.signature_algorithm, &known.signature_alg_id()));
        let signature = certificate.signature.raw_bytes();
        for issuer in self.trusted.iter().flat_map(parse) {
            if issuer.tbs_certificate.subject == content.issuer
                && has_signed(&issuer, &algorithms, &message, signature)
            {
                return check_dates(&issuer, now);
            }
        }
        Err(CertificateError::UnknownIssuer.into())
    }

    fn check_handshake(
        &self,
        message: &[u8],
        certificate: &Certificate,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        for &(scheme, algorithms) in self.algorithms.mapping {
            if scheme == signed.scheme
                && has_signed(certificate, algorithms, message, signed.signature())
            {
                return Ok(HandshakeSignatureValid::assertion());
            }
        }
        Err(CertificateError::BadSignature.into())
    }
}

fn parse(bytes: &CertificateDer<'_>) -> Result<Certificate, Error> {
    Certificate::from_der(bytes).map_err(|_| CertificateError::BadEncoding.into())
}

fn is_of_first_version(certificate: &Certificate) -> bool {
    certificate.tbs_certificate.version == Version::V1
}

fn check_dates(certificate: &Certificate, now: UnixTime) -> Result<(), Error> {
    let validity = certificate.tbs_certificate.validity;
    if now.as_secs() < validity.not_before.to_unix_duration().as_secs() {
        return Err(CertificateError::NotValidYet.into());
    }
    if now.as_secs() > validity.not_after.to_unix_duration().as_secs() {
        return Err(CertificateError::Expired.into());
    }
    Ok(())
}

/// The common name counts only where a certificate has no alternative names.
fn check_name(
    bytes: &CertificateDer<'_>,
    certificate: &Certificate,
    name: &ServerName<'_>,
) -> Result<(), Error> {
    let content = &certificate.tbs_certificate;
    let mut extensions = content.extensions.iter().flatten();
    if extensions.any(|extension| extension.extn_id == SubjectAltName::OID) {
        return verify_server_name(&ParsedCertificate::try_from(bytes)?, name);
    }
    let host = name.to_str();
    let mut names = vec![host.to_string()];
    if let (ServerName::DnsName(_), Some((_, domain))) = (name, host.split_once('.')) {
        names.push(format!("*.{domain}"));
    }
    let mut attributes = content.subject.0.iter().flat_map(|part| part.0.iter());
    if let Some(common_name) = attributes.find(|attribute| attribute.oid == COMMON_NAME)
        && names.iter().any(|name| {
            name.as_bytes()
                .eq_ignore_ascii_case(common_name.value.value())
        })
    {
        return Ok(());
    }
    Err(CertificateError::NotValidForName.into())
}

fn has_signed(
    signer: &Certificate,
    algorithms: &[&dyn SignatureVerificationAlgorithm],
    message: &[u8],
    signature: &[u8],
) -> bool {
    let key = &signer.tbs_certificate.subject_public_key_info;
    algorithms.iter().any(|algorithm| {
        is_same(&key.algorithm, &algorithm.public_key_alg_id())
            && algorithm
                .verify_signature(key.subject_public_key.raw_bytes(), message, signature)
                .is_ok()
    })
}

/// rustls names an algorithm by the content of its identifier, without the tag and the length.
fn is_same(algorithm: &AlgorithmIdentifierOwned, content: &[u8]) -> bool {
    let mut own = Vec::new();
    algorithm.encode_value(&mut own).is_ok() && own == content
}
