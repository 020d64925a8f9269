use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use serde_json::json;

use super::{Client, Scratch};

pub const PASSWORD: &str = "correct horse";

/// Changes how a server's process is started, such as its environment.
type Setup = Arc<dyn Fn(&mut Command) + Send + Sync>;

/// The binary, with none of the developer's own settings. `PARLOUR_TEST_BINARY` names another, such
/// as a release, to see which tests it fails.
pub fn parlour() -> Command {
    let other = std::env::var("PARLOUR_TEST_BINARY");
    let mut command = Command::new(other.as_deref().unwrap_or(env!("CARGO_BIN_EXE_parlour")));
    let is_setting = |name: &str| name.starts_with("PARLOUR_") || name.starts_with("PG");
    for (name, _) in std::env::vars().filter(|(name, _)| is_setting(name)) {
        command.env_remove(name);
    }
    command
}

/// The one line with which `serve` gives up.
pub fn failure_to_start(command: &mut Command) -> String {
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut greeting = String::new();
    if BufReader::new(process.stdout.take().unwrap()).read_line(&mut greeting).unwrap() > 0 {
        process.kill().unwrap();
    }
    let output = process.wait_with_output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), text.lines().count()), (Some(1), 1), "{greeting}{text}");
    text
}

/// The command run by a shell, after `prelude`, such as `ulimit -n 256`.
pub fn after_shell(prelude: &str, command: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{prelude}; exec \"$0\" \"$@\"")]);
    shell.arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell
}

pub struct Server {
    /// Where it listens, as `127.0.0.1:PORT`.
    pub address: String,
    /// With the path of its public URL, and no slash at the end.
    pub url: String,
    pub greeting: String,
    pub scratch: Arc<Scratch>,
    pub process: Child,
    options: Vec<String>,
    setup: Setup,
}

impl Server {
    pub fn start() -> Server {
        Server::with(&[])
    }

    pub fn with(options: &[&str]) -> Server {
        Server::on(Arc::new(Scratch::new()), options)
    }

    pub fn on(scratch: Arc<Scratch>, options: &[&str]) -> Server {
        Server::set_up(scratch, options, |_| ())
    }

    /// `setup` also applies to each restart.
    pub fn set_up(
        scratch: Arc<Scratch>,
        options: &[&str],
        setup: impl Fn(&mut Command) + Send + Sync + 'static,
    ) -> Server {
        let options = options.iter().map(|&option| option.into()).collect();
        Server::launch(scratch, "127.0.0.1:0", options, Arc::new(setup))
    }

    /// On a port that stays free across restarts.
    pub fn lasting(scratch: Arc<Scratch>, options: &[&str]) -> Server {
        let address = format!("127.0.0.1:{}", super::cluster::free_port());
        let options = options.iter().map(|&option| option.into()).collect();
        Server::launch(scratch, &address, options, Arc::new(|_| ()))
    }

    fn launch(scratch: Arc<Scratch>, address: &str, options: Vec<String>, setup: Setup) -> Server {
        let log_path = scratch.folder.path().join("log");
        let log = File::options().create(true).append(true).open(&log_path).unwrap();
        let mut command = parlour();
        // A test that needs TLS puts its certificate there.
        command.env("SSL_CERT_FILE", scratch.folder.path().join("trusted.pem"));
        command
            .args(["serve", "--listen", address, "--database", &scratch.database])
            .args(&options);
        setup(&mut command);
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut greeting = String::new();
        let mut output = BufReader::new(process.stdout.as_mut().unwrap());
        while !greeting.contains("Its data is in") {
            let read = output.read_line(&mut greeting).unwrap();
            assert!(read > 0, "it stopped: {}", std::fs::read_to_string(&log_path).unwrap());
        }
        let after = |words: &str| Some(greeting.split_once(words)?.1.lines().next()?.to_owned());
        let public: url::Url = after("ready at ").unwrap().parse().unwrap();
        let address = after("It listens on ")
            .unwrap_or_else(|| format!("127.0.0.1:{}", public.port().unwrap()));
        let url = format!("http://{address}{}", public.path().trim_end_matches('/'));
        Server { address, url, greeting, scratch, process, options, setup }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        let (options, setup) = (self.options.clone(), self.setup.clone());
        *self = Server::launch(self.scratch.clone(), &self.address, options, setup);
    }

    pub fn terminate(&self) {
        let id = self.process.id().to_string();
        assert!(Command::new("sh").args(["-c", "kill -TERM $0", &id]).status().unwrap().success());
    }

    /// What the greeting says after these words.
    pub fn told(&self, words: &str) -> &str {
        self.greeting.split_once(words).unwrap().1.lines().next().unwrap()
    }

    /// Runs another command on this server's database, and gives what it printed.
    pub fn operate(&self, words: &[&str]) -> Result<String, String> {
        let done =
            parlour().args(words).args(["--database", &self.scratch.database]).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().trim().to_owned();
        if done.status.success() { Ok(text(done.stdout)) } else { Err(text(done.stderr)) }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.scratch.folder.path().join("log")).unwrap()
    }

    /// The server must have `--metrics-listen`.
    pub async fn queue_length(&self, queue: &str) -> usize {
        let metrics = Client::new(self.told("metrics are at ")).page("").await.text;
        let name = format!("parlour_queue_length{{queue=\"{queue}\"}} ");
        metrics.lines().find_map(|line| line.strip_prefix(&name)).unwrap().parse().unwrap()
    }

    /// Every route of the OpenAPI document under a path, so that a new one is tried too.
    pub async fn routes_under(&self, template: &str, path: &str) -> Vec<(String, String)> {
        let document = self.stranger().get("/openapi.json").await.ok();
        let mut routes = Vec::new();
        for (route, methods) in document["paths"].as_object().unwrap() {
            let Some(rest) = route.strip_prefix(template) else { continue };
            let route = format!("{path}{}", rest.replace("{kind}", "draw"));
            routes.extend(
                methods.as_object().unwrap().keys().map(|it| (it.to_uppercase(), route.clone())),
            );
        }
        routes
    }

    pub fn stranger(&self) -> Client {
        Client::new(&self.url)
    }

    pub async fn account(&self, name: &str) -> Client {
        self.sign_up(json!({"name": name, "password": PASSWORD})).await
    }

    pub async fn operator(&self, name: &str) -> Client {
        let account = self.account(name).await;
        self.operate(&["players", "promote", name]).unwrap();
        account
    }

    pub async fn sign_up(&self, body: serde_json::Value) -> Client {
        let account = self.stranger().post("/players", body).await.created();
        self.stranger().with_token(account["token"].as_str().unwrap())
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> super::Answer {
        self.stranger().post("/sessions", json!({"name": name, "password": password})).await
    }

    pub async fn guest(&self, name: &str) -> Client {
        let guest = self.stranger().post("/guests", json!({"name": name})).await.created();
        self.stranger().with_token(guest["token"].as_str().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
