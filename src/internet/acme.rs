//! Asking a certificate authority for a certificate, by ACME's HTTP challenge (RFC 8555).

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::pin::Pin;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use hyper::Request;
use hyper::body::Bytes;
use hyper::header::{HeaderValue, USER_AGENT};
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, HttpClient,
    Identifier, NewAccount, NewOrder, Order, OrderStatus, RetryPolicy,
};
use url::Url;

use crate::sys::files::write_privately;
use crate::sys::sync::lock;
use crate::sys::tls;

pub(crate) const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

const PATIENCE: RetryPolicy = RetryPolicy::new().timeout(Duration::from_secs(120));
const UNKNOWN_ACCOUNT: &str = "urn:ietf:params:acme:error:accountDoesNotExist";

pub(crate) struct Authority {
    pub directory: Url,
}

/// What the authority expects to find on plain HTTP, by token.
#[derive(Default)]
pub(crate) struct Challenges(Mutex<HashMap<String, String>>);

/// The library's own client would bring a second way of choosing whom to trust.
struct Https(Client<HttpsConnector<HttpConnector>, BodyWrapper<Bytes>>);

impl Challenges {
    pub(crate) fn answer(&self, token: &str) -> Option<String> {
        lock(&self.0).get(token).cloned()
    }
}

impl Authority {
    /// A new key and its chain of certificates, in PEM. The account is kept in `folder`.
    pub(super) async fn issue(
        &self,
        name: &str,
        folder: &Path,
        challenges: &Challenges,
    ) -> Result<String> {
        let account_file = folder.join("account.json");
        let identifiers = [Identifier::Dns(name.to_owned())];
        let request = NewOrder::new(&identifiers);
        let mut order = self.account(&account_file).await?.new_order(&request).await;
        if let Err(instant_acme::Error::Api(problem)) = &order
            && problem.r#type.as_deref() == Some(UNKNOWN_ACCOUNT)
        {
            order = self
                .register(&account_file)
                .await?
                .new_order(&request)
                .await;
        }
        let mut order = order?;

        take_up_challenges(&mut order, challenges).await?;
        let status = order.poll_ready(&PATIENCE).await;
        lock(&challenges.0).clear();
        if !matches!(status, Ok(OrderStatus::Ready)) {
            // The reason is in the challenge, and seldom in the order.
            check_challenges(&mut order).await?;
            bail!("the authority's order is {:?}", status?);
        }
        let key = order.finalize().await?;
        Ok(key + &order.poll_certificate(&PATIENCE).await?)
    }

    async fn account(&self, file: &Path) -> Result<Account> {
        let stored = fs::read(file).unwrap_or_default();
        let Ok(credentials) = serde_json::from_slice(&stored) else {
            return self.register(file).await;
        };
        let builder = Account::builder_with_http(Https::boxed()?);
        Ok(builder.from_credentials(credentials).await?)
    }

    async fn register(&self, file: &Path) -> Result<Account> {
        let request = NewAccount {
            contact: &[],
            terms_of_service_agreed: true,
            only_return_existing: false,
        };
        let (account, credentials) = Account::builder_with_http(Https::boxed()?)
            .create(&request, self.directory.to_string(), None)
            .await?;
        write_privately(file, &serde_json::to_vec(&credentials)?)
            .with_context(|| format!("cannot write {}", file.display()))?;
        Ok(account)
    }
}

async fn take_up_challenges(order: &mut Order, challenges: &Challenges) -> Result<()> {
    let mut authorizations = order.authorizations();
    while let Some(authorization) = authorizations.next().await {
        let mut authorization = authorization?;
        if authorization.status == AuthorizationStatus::Valid {
            continue;
        }
        let mut challenge = authorization
            .challenge(ChallengeType::Http01)
            .context("the authority offers no HTTP challenge")?;
        let answer = challenge.key_authorization().as_str().to_owned();
        lock(&challenges.0).insert(challenge.token.clone(), answer);
        challenge.set_ready().await?;
    }
    Ok(())
}

/// Fails with what the authority says of a challenge that was not met.
async fn check_challenges(order: &mut Order) -> Result<()> {
    let mut authorizations = order.authorizations();
    while let Some(authorization) = authorizations.next().await {
        let mut authorization = authorization?;
        for challenge in &authorization.refresh().await?.challenges {
            if let Some(problem) = &challenge.error {
                bail!("{problem}");
            }
        }
    }
    Ok(())
}

impl Https {
    fn boxed() -> Result<Box<dyn HttpClient>> {
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        let https = HttpsConnector::from((tcp, tls::client()?));
        Ok(Box::new(Self(
            Client::builder(TokioExecutor::new()).build(https),
        )))
    }
}

impl HttpClient for Https {
    fn request(
        &self,
        mut request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, instant_acme::Error>> + Send>> {
        let agent = HeaderValue::from_static(concat!("boardroom/", env!("CARGO_PKG_VERSION")));
        request.headers_mut().insert(USER_AGENT, agent);
        let response = self.0.request(request);
        Box::pin(async move {
            match response.await {
                Ok(response) => Ok(BytesResponse::from(response)),
                Err(error) => Err(instant_acme::Error::Other(error.into())),
            }
        })
    }
}
