//! `sslmode` and `sslrootcert`, as libpq reads them. The driver itself knows only three modes.

use std::sync::Arc;

use rustls::Error::InvalidCertificate;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::Conninfo;
use super::certificate::Certificate;

/// The driver's mode, and a connector that checks as much as the settings ask for.
pub(super) fn connector(conninfo: &Conninfo) -> Result<(SslMode, MakeRustlsConnect), String> {
    let file = conninfo.get("sslrootcert");
    let usual = if file == Some("system") { "verify-full" } else { "prefer" };
    let (mode, checks_chain, checks_name) = match conninfo.get("sslmode").unwrap_or(usual) {
        "disable" => (SslMode::Disable, false, false),
        "allow" | "prefer" => (SslMode::Prefer, false, false),
        "require" => (SslMode::Require, file.is_some(), false),
        "verify-ca" => (SslMode::Require, true, false),
        "verify-full" => (SslMode::Require, true, true),
        _ => {
            return Err(
                "sslmode is one of disable, allow, prefer, require, verify-ca and verify-full"
                    .to_owned(),
            );
        }
    };

    #[expect(
        deprecated,
        reason = "one provider serves the whole binary, and this one needs only a C compiler"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let roots = checks_chain.then(|| Roots::read(file)).transpose()?;
    let verifier =
        Verifier { roots, checks_name, algorithms: provider.signature_verification_algorithms };
    let tls = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions();
    let tls = tls.map_err(|cause| cause.to_string())?.dangerous();
    let tls = tls.with_custom_certificate_verifier(Arc::new(verifier)).with_no_client_auth();
    Ok((mode, MakeRustlsConnect::new(tls)))
}

#[derive(Debug)]
struct Roots {
    store: RootCertStore,
    /// Empty for the system's.
    own: Vec<Certificate>,
}

impl Roots {
    fn read(file: Option<&str>) -> Result<Roots, String> {
        let file = file.filter(|&file| file != "system");
        let certificates = match file {
            None => rustls_native_certs::load_native_certs().certs,
            Some(path) => CertificateDer::pem_file_iter(path)
                .and_then(Iterator::collect)
                .map_err(|cause| format!("sslrootcert cannot be read: {cause}"))?,
        };
        let own = if file.is_some() { read_all(&certificates) } else { Vec::new() };
        let mut store = RootCertStore::empty();
        store.add_parsable_certificates(certificates);
        Ok(Roots { store, own })
    }
}

fn read_all(certificates: &[CertificateDer]) -> Vec<Certificate> {
    certificates.iter().filter_map(|der| Certificate::read(der)).collect()
}

#[derive(Debug)]
struct Verifier {
    /// Without them the connection is encrypted, but to whoever answers.
    roots: Option<Roots>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

type Checked<T> = Result<T, rustls::Error>;

impl Verifier {
    /// A certificate that webpki cannot read must still prove that the server has its key.
    fn verify_signature(
        &self,
        message: &[u8],
        der: &CertificateDer,
        signed: &DigitallySignedStruct,
        by_webpki: impl FnOnce() -> Checked<HandshakeSignatureValid>,
    ) -> Checked<HandshakeSignatureValid> {
        if ParsedCertificate::try_from(der).is_ok() {
            return by_webpki();
        }
        let algorithms = self.algorithms.mapping.iter().find(|(one, _)| *one == signed.scheme);
        match Certificate::read(der).zip(algorithms) {
            Some((own, (_, algorithms)))
                if own.has_signed(message, signed.signature(), algorithms) =>
            {
                Ok(HandshakeSignatureValid::assertion())
            }
            _ => Err(CertificateError::BadSignature.into()),
        }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        der: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Checked<ServerCertVerified> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let all = self.algorithms.all;
        let by_webpki = ParsedCertificate::try_from(der).and_then(|own| {
            verify_server_cert_signed_by_trust_anchor(&own, &roots.store, chain, now, all)?;
            if self.checks_name { verify_server_name(&own, name) } else { Ok(()) }
        });
        let refuse =
            |cause: &str| Err(rustls::Error::General(format!("the server's certificate {cause}")));
        by_webpki.or_else(|refusal| match Certificate::read(der) {
            Some(own) if own.is_trusted(&read_all(chain), &roots.own, now, all) => {
                match !self.checks_name || own.names(name) {
                    true => Ok(()),
                    false => refuse(&format!("is not for {}", name.to_str())),
                }
            }
            // What webpki says of one that it cannot read would mislead.
            Some(_) if matches!(refusal, InvalidCertificate(CertificateError::Other(_))) => {
                refuse("has expired, or is not from a trusted root. Name its root with sslrootcert")
            }
            _ => Err(refusal),
        })?;
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        der: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Checked<HandshakeSignatureValid> {
        let by_webpki = || verify_tls12_signature(message, der, signed, &self.algorithms);
        self.verify_signature(message, der, signed, by_webpki)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        der: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Checked<HandshakeSignatureValid> {
        let by_webpki = || verify_tls13_signature(message, der, signed, &self.algorithms);
        self.verify_signature(message, der, signed, by_webpki)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
