//! The certificates that PostgreSQL's manual has people make, and that webpki will not read: of
//! version 1, their own root, or with the host's name only as their common name.
//!
//! This is tried only against roots from the operator's own file, and refuses whatever it does not
//! understand.

use std::net::IpAddr;

use rustls::pki_types::{ServerName, SignatureVerificationAlgorithm, UnixTime};
use x509_cert::der::asn1::{Any, ObjectIdentifier};
use x509_cert::der::oid::AssociatedOid;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{
    BasicConstraints, ExtendedKeyUsage, KeyUsage, NameConstraints, SubjectAltName,
};
use x509_cert::spki::AlgorithmIdentifierOwned;

const COMMON_NAME: ObjectIdentifier = ObjectIdentifier::new_unwrap("2.5.4.3");
const SERVER_AUTH: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.3.6.1.5.5.7.3.1");
const UNDERSTOOD: [ObjectIdentifier; 4] =
    [BasicConstraints::OID, KeyUsage::OID, ExtendedKeyUsage::OID, SubjectAltName::OID];
const MOST_ISSUERS: u8 = 6;

pub(super) type Algorithms<'a> = &'a [&'static dyn SignatureVerificationAlgorithm];

#[derive(Debug, PartialEq)]
pub(super) struct Certificate(x509_cert::Certificate);

impl Certificate {
    pub fn read(der: &[u8]) -> Option<Certificate> {
        x509_cert::Certificate::from_der(der).ok().map(Certificate)
    }

    /// Whether its key made the signature, with one of the algorithms.
    pub fn has_signed(&self, message: &[u8], signature: &[u8], algorithms: Algorithms) -> bool {
        let key = &self.0.tbs_certificate.subject_public_key_info;
        algorithms.iter().any(|algorithm| {
            is_algorithm(&key.algorithm, &algorithm.public_key_alg_id())
                && algorithm
                    .verify_signature(key.subject_public_key.raw_bytes(), message, signature)
                    .is_ok()
        })
    }

    /// Whether it is one of the roots, or was issued by one, directly or through the `chain`.
    pub fn is_trusted(
        &self,
        chain: &[Certificate],
        roots: &[Certificate],
        now: UnixTime,
        algorithms: Algorithms,
    ) -> bool {
        let mut current = self;
        for below in 0..MOST_ISSUERS {
            if !current.is_usable(now) {
                return false;
            }
            if roots.contains(current) {
                return true;
            }
            let trusted = roots.iter().filter(|root| root.may_issue(below, true));
            let sent = chain.iter().filter(|issuer| issuer.may_issue(below, false));
            match trusted.chain(sent).find(|issuer| issuer.has_issued(current, algorithms)) {
                Some(issuer) => current = issuer,
                None => return false,
            }
        }
        false
    }

    /// libpq's rule: the common name counts unless there is an alternative name of the host's kind.
    pub fn names(&self, host: &ServerName) -> bool {
        let host = host.to_str();
        let address = host.parse::<IpAddr>().ok().map(|address| match address {
            IpAddr::V4(address) => address.octets().to_vec(),
            IpAddr::V6(address) => address.octets().to_vec(),
        });
        let own = &self.0.tbs_certificate;
        let Ok(alternatives) = own.get::<SubjectAltName>() else { return false };
        let mut has_own_kind = false;
        for name in alternatives.iter().flat_map(|(_, names)| &names.0) {
            match name {
                GeneralName::DnsName(name) if fits(name.as_str(), &host) => return true,
                GeneralName::IpAddress(bytes) if address.as_deref() == Some(bytes.as_bytes()) => {
                    return true;
                }
                GeneralName::DnsName(_) => has_own_kind |= address.is_none(),
                GeneralName::IpAddress(_) => has_own_kind |= address.is_some(),
                _ => {}
            }
        }
        let mut parts = own.subject.0.iter().flat_map(|part| part.0.iter());
        let common = parts.find(|part| part.oid == COMMON_NAME).map(|part| part.value.value());
        !has_own_kind && common.is_some_and(|name| fits(&String::from_utf8_lossy(name), &host))
    }

    fn is_usable(&self, now: UnixTime) -> bool {
        let own = &self.0.tbs_certificate;
        let [first, last] = [own.validity.not_before, own.validity.not_after]
            .map(|time| time.to_unix_duration().as_secs());
        let is_understood = own.extensions.iter().flatten().all(|extension| {
            let id = extension.extn_id;
            UNDERSTOOD.contains(&id) || !(extension.critical || id == NameConstraints::OID)
        });
        let may_serve = own
            .get::<ExtendedKeyUsage>()
            .is_ok_and(|usage| usage.is_none_or(|(_, usage)| usage.0.contains(&SERVER_AUTH)));
        (first..=last).contains(&now.as_secs()) && is_understood && may_serve
    }

    /// With so many intermediates `below` it. A root of version 1 cannot say that it is an authority.
    fn may_issue(&self, below: u8, is_root: bool) -> bool {
        let own = &self.0.tbs_certificate;
        let is_authority = match own.get::<BasicConstraints>() {
            Ok(Some((_, limits))) => {
                limits.ca && limits.path_len_constraint.is_none_or(|most| below <= most)
            }
            Ok(None) => is_root && own.extensions.is_none() && own.issuer == own.subject,
            Err(_) => false,
        };
        let usage = own.get::<KeyUsage>();
        is_authority
            && usage.is_ok_and(|usage| usage.is_none_or(|(_, usage)| usage.key_cert_sign()))
    }

    fn has_issued(&self, Certificate(other): &Certificate, algorithms: Algorithms) -> bool {
        let mut algorithms = algorithms.to_vec();
        algorithms.retain(|one| is_algorithm(&other.signature_algorithm, &one.signature_alg_id()));
        let is_signed =
            |signed: Vec<u8>| self.has_signed(&signed, other.signature.raw_bytes(), &algorithms);
        other.tbs_certificate.issuer == self.0.tbs_certificate.subject
            && other.tbs_certificate.to_der().is_ok_and(is_signed)
    }
}

/// rustls gives an identifier without its outer tag.
fn is_algorithm(identifier: &AlgorithmIdentifierOwned, content: &[u8]) -> bool {
    Any::encode_from(identifier).is_ok_and(|encoded| encoded.value() == content)
}

/// `*.` stands for one label.
fn fits(pattern: &str, host: &str) -> bool {
    match pattern.strip_prefix("*.").zip(host.split_once('.')) {
        Some((domain, (_, rest))) => domain.eq_ignore_ascii_case(rest),
        None => pattern.eq_ignore_ascii_case(host),
    }
}
