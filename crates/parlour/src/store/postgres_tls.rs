//! `sslmode` and `sslrootcert`, as libpq reads them. The driver itself knows only three modes.

use std::sync::Arc;

use postgres::Config;
use postgres::config::SslMode;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{Error, Result};

/// The URL's settings, and a connector that checks as much as they ask for.
pub(super) fn read(url: &str) -> Result<(Config, MakeRustlsConnect)> {
    let (place, query) = url.split_once('?').unwrap_or((url, ""));
    let (ours, theirs): (Vec<_>, Vec<_>) = query
        .split('&')
        .filter(|pair| !pair.is_empty())
        .partition(|pair| pair.starts_with("sslmode=") || pair.starts_with("sslrootcert="));
    let ours = ours.join("&");
    let given = |wanted| {
        url::form_urlencoded::parse(ours.as_bytes())
            .find(|(name, _)| name == wanted)
            .map(|(_, value)| value)
    };
    let (mode, file) = (given("sslmode"), given("sslrootcert"));
    let usual = if file.as_deref() == Some("system") { "verify-full" } else { "prefer" };
    let (mode, checks_chain, checks_name) = match mode.as_deref().unwrap_or(usual) {
        "disable" => (SslMode::Disable, false, false),
        "allow" | "prefer" => (SslMode::Prefer, false, false),
        "require" => (SslMode::Require, file.is_some(), false),
        "verify-ca" => (SslMode::Require, true, false),
        "verify-full" => (SslMode::Require, true, true),
        _ => {
            return Err(Error::Failed(
                "sslmode is one of disable, allow, prefer, require, verify-ca and verify-full"
                    .to_owned(),
            ));
        }
    };
    let mut config: Config =
        format!("{place}?{}", theirs.join("&")).trim_end_matches('?').parse()?;
    config.ssl_mode(mode);

    #[expect(
        deprecated,
        reason = "one provider serves the whole binary, and this one needs only a C compiler"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let roots = checks_chain.then(|| roots(file.as_deref())).transpose()?;
    let verifier =
        Verifier { roots, checks_name, algorithms: provider.signature_verification_algorithms };
    let tls = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions();
    let tls = tls.map_err(|cause| Error::Failed(cause.to_string()))?.dangerous();
    Ok((
        config,
        MakeRustlsConnect::new(
            tls.with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth(),
        ),
    ))
}

fn roots(file: Option<&str>) -> Result<RootCertStore> {
    let certificates = match file {
        None | Some("system") => rustls_native_certs::load_native_certs().certs,
        Some(path) => CertificateDer::pem_file_iter(path)
            .and_then(Iterator::collect)
            .map_err(|cause| Error::Failed(format!("sslrootcert cannot be read: {cause}")))?,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    Ok(roots)
}

#[derive(Debug)]
struct Verifier {
    /// Without them the connection is encrypted, but to whoever answers.
    roots: Option<RootCertStore>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

type Checked<T> = std::result::Result<T, rustls::Error>;

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Checked<ServerCertVerified> {
        if let Some(roots) = &self.roots {
            let own = ParsedCertificate::try_from(own)?;
            verify_server_cert_signed_by_trust_anchor(
                &own,
                roots,
                chain,
                now,
                self.algorithms.all,
            )?;
            if self.checks_name {
                verify_server_name(&own, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Checked<HandshakeSignatureValid> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Checked<HandshakeSignatureValid> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
