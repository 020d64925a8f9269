use reqwest::Method;
use reqwest::header::{HeaderMap, HeaderName};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Client {
    pub(super) url: String,
    pub(super) headers: HeaderMap,
    http: reqwest::Client,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Client {
    pub fn new(url: &str) -> Client {
        // No kept connections, since tests restart the server.
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0);
        let http = http.redirect(reqwest::redirect::Policy::none()).build().unwrap();
        Client { url: url.to_owned(), headers: HeaderMap::new(), http }
    }

    /// The same caller, who reuses a connection as a browser does.
    pub fn keeping_connections(&self) -> Client {
        Client { http: reqwest::Client::builder().no_proxy().build().unwrap(), ..self.clone() }
    }

    pub fn with(&self, name: &'static str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.insert(HeaderName::from_static(name), value.parse().unwrap());
        client
    }

    /// The same caller at another node.
    pub fn at(&self, server: &super::Server) -> Client {
        Client { url: server.url.clone(), ..self.clone() }
    }

    pub fn with_token(&self, token: &str) -> Client {
        self.with("authorization", &format!("Bearer {token}"))
    }

    /// The same caller, with their token in the cookie.
    pub fn as_browser(&self) -> Client {
        let mut client = self.clone();
        let bearer = client.headers.remove("authorization").unwrap();
        client.with("cookie", &bearer.to_str().unwrap().replace("Bearer ", "parlour_session="))
    }

    /// A request to any path of the server.
    pub async fn send(&self, method: &str, path: &str, body: impl Into<reqwest::Body>) -> Answer {
        self.try_send(method, path, body).await.unwrap()
    }

    pub async fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl Into<reqwest::Body>,
    ) -> reqwest::Result<Answer> {
        let method: Method = method.parse().unwrap();
        let request = self.http.request(method, format!("{}{path}", self.url));
        let response = request.headers(self.headers.clone()).body(body).send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Answer { status, headers, text: response.text().await? })
    }

    pub async fn page(&self, path: &str) -> Answer {
        self.send("GET", path, "").await
    }

    pub async fn call(&self, method: &str, path: &str, body: Value) -> Answer {
        self.send(method, &format!("/api/v1{path}"), body.to_string()).await
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.page(&format!("/api/v1{path}")).await
    }

    /// The bytes of a file that is no text.
    pub async fn download(&self, path: &str) -> Vec<u8> {
        let request =
            self.http.get(format!("{}/api/v1{path}", self.url)).headers(self.headers.clone());
        request.send().await.unwrap().error_for_status().unwrap().bytes().await.unwrap().into()
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.call("POST", path, body).await
    }

    /// The new match's path.
    pub async fn create(&self, body: Value) -> String {
        format!("/matches/{}", self.post("/matches", body).await.created()["id"].as_str().unwrap())
    }

    /// A request with no body to a route under a match's path.
    pub async fn ask(&self, path: &str, route: &str) -> Answer {
        self.post(&format!("{path}/{route}"), json!({})).await
    }

    pub async fn id(&self) -> Value {
        self.get("/me").await.ok()["id"].take()
    }

    pub async fn act(&self, path: &str, action: Value) -> Answer {
        self.post(&format!("{path}/actions"), json!({"action": action})).await
    }
}

impl Answer {
    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.json(200)
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        self.json(201)
    }

    #[track_caller]
    pub fn done(&self) {
        assert_eq!(self.status, 204, "{}", self.text);
    }

    /// Checks that it is this problem document, and gives its detail.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> String {
        let problem = self.json(status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!((&problem["code"], &problem["status"]), (&json!(code), &json!(status)));
        problem["detail"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn reason(&self, status: u16) -> String {
        self.json(status)["reason"].as_str().unwrap_or_default().to_owned()
    }

    /// Empty if it is missing.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
