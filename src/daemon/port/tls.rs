//! The port's certificate.

use std::sync::Arc;

use anyhow::{Context, anyhow};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{ServerConfig, crypto};

use crate::config;

pub fn acceptor(port: &config::Port) -> anyhow::Result<Option<TlsAcceptor>> {
    let Some((certificate, key)) = port.certificate.as_ref().zip(port.key.as_ref()) else { return Ok(None) };
    let chain = CertificateDer::pem_file_iter(certificate).and_then(Iterator::collect).map_err(discreetly);
    let key = PrivateKeyDer::from_pem_file(key).map_err(discreetly);
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but the NATS and gRPC clients use it too")]
    let provider = Arc::new(crypto::ring::default_provider());
    let mut config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain.context("port.certificate")?, key.context("port.key")?)
        .context("port.certificate and port.key are not a certificate and its key")?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Some(Arc::new(config).into()))
}

/// The reader's own errors can quote the file, which may hold a key.
fn discreetly(error: pem::Error) -> anyhow::Error {
    match error {
        pem::Error::Io(error) => error.into(),
        _ => anyhow!("the file does not hold one in PEM, unencrypted"),
    }
}
