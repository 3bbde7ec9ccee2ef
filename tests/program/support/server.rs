//! A running `boardroom serve`, and HTTP requests to it.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::{Data, Running, Socket, free_port, secret};

pub(crate) struct Server {
    pub process: Running,
    pub data: Data,
    pub port: u16,
    /// What it printed when it first started.
    pub banner: String,
    command: Command,
    /// Its standard error, across restarts.
    log: NamedTempFile,
}

/// An HTTP response.
pub(crate) struct Answer {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub text: String,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::start_with(&[])
    }

    pub(crate) fn start_with(flags: &[&str]) -> Self {
        Self::start_on(Data::new(), flags)
    }

    pub(crate) fn start_on(data: Data, flags: &[&str]) -> Self {
        let mut command = data.command(&["serve"]);
        command.args(flags);
        Self::start_as(data, command)
    }

    /// Starts a command that serves `data`, such as the server inside `strace`.
    pub(crate) fn start_as(data: Data, mut command: Command) -> Self {
        let port = free_port();
        let log = NamedTempFile::new().unwrap();
        command.env("BOARDROOM_LISTEN", port.to_string());
        command.stderr(File::options().append(true).open(&log).unwrap());
        let (process, banner) = launch(&mut command);
        Self {
            process,
            data,
            port,
            banner,
            command,
            log,
        }
    }

    /// Starts the server through another program, which is given the server's command line last.
    pub(crate) fn start_inside(mut wrapper: Command, data: &Data) -> Self {
        let server = data.command(&["serve"]);
        wrapper.arg(server.get_program()).args(server.get_args());
        for (name, value) in server.get_envs() {
            wrapper.env(name, value.unwrap());
        }
        Self::start_as(data.clone(), wrapper)
    }

    /// Starts a server that serves its metrics.
    pub(crate) fn start_counting(data: Data) -> Self {
        Self::start_on(data, &["--no-rate-limit", "--metrics", "127.0.0.1:0"])
    }

    /// One of its metrics, or 0 if it has not been counted yet.
    pub(crate) fn metric(&self, name: &str) -> u64 {
        let log = self.log();
        let (_, rest) = log.rsplit_once("metrics=").unwrap();
        let url = format!("http://{}/metrics", rest.split(' ').next().unwrap());
        let metrics = Answer::fetch("GET", &url, &[], b"").text;
        let value = metrics
            .lines()
            .find_map(|line| line.strip_prefix(&format!("{name} ")));
        value.map_or(0, |value| value.parse().unwrap())
    }

    /// The most memory that it has had at any time.
    #[cfg(target_os = "linux")]
    pub(crate) fn peak_megabytes(&self) -> u64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap();
        line.trim_end_matches("kB").trim().parse::<u64>().unwrap() >> 10
    }

    /// Makes a room from a file, whose host is the person "host", and returns its id.
    pub(crate) fn open_record(&self, file: impl AsRef<[u8]>) -> String {
        let answer = self.post("host", "/api/v1/records/open", file);
        assert_eq!(answer.status, 201, "{}", answer.text);
        answer.json()["id"].as_str().unwrap().to_owned()
    }

    /// Starts a second server on the same data.
    pub(crate) fn another_node(&self) -> Self {
        Self::start_on(self.data.clone(), &[])
    }

    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// Ends it as `kill -9` does.
    pub(crate) fn kill(&mut self) {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
    }

    /// Starts it again, on the same port and data.
    pub(crate) fn start_again(&mut self) {
        let (process, _banner) = launch(&mut self.command);
        self.process = process;
    }

    pub(crate) fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    pub(crate) fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Answer {
        Answer::fetch(method, &self.url(path), headers, body)
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        self.request("GET", path, &[], b"")
    }

    pub(crate) fn post(&self, person: &str, path: &str, body: impl AsRef<[u8]>) -> Answer {
        let bearer = format!("Bearer {}", secret(person));
        self.request("POST", path, &[("Authorization", &bearer)], body.as_ref())
    }

    pub(crate) fn owner_key(&self) -> String {
        let file = self.data.folder().join("owner-key");
        std::fs::read_to_string(file).unwrap().trim().to_owned()
    }

    /// A request to a path under `/api/v1/owner/`, with the owner's key. With a body it is a POST.
    pub(crate) fn as_owner(&self, path: &str, body: Option<Value>) -> Answer {
        let method = if body.is_some() { "POST" } else { "GET" };
        let body = body.map(|body| body.to_string()).unwrap_or_default();
        let headers = [("Boardroom-Owner-Key", &*self.owner_key())];
        let path = format!("/api/v1/owner/{path}");
        self.request(method, &path, &headers, body.as_bytes())
    }

    /// Makes a free board whose host is the person "host", and returns its id.
    pub(crate) fn new_room(&self, width: u32, height: u32) -> String {
        self.create(json!({ "game": "board", "width": width, "height": height }))
    }

    /// Makes any room whose host is the person "host", and returns its id.
    pub(crate) fn create(&self, request: Value) -> String {
        let answer = self.post("host", "/api/v1/rooms", request.to_string());
        assert_eq!(answer.status, 201, "{}", answer.text);
        answer.json()["id"].as_str().unwrap().to_owned()
    }

    pub(crate) fn command(&self, person: &str, room: &str, n: u64, command: Value) -> Answer {
        let body = json!({ "client": "c1", "n": n, "command": command });
        self.post(
            person,
            &format!("/api/v1/rooms/{room}/commands"),
            body.to_string(),
        )
    }

    pub(crate) fn view(&self, room: &str) -> Value {
        self.get(&format!("/api/v1/rooms/{room}")).json()["view"].take()
    }

    pub(crate) fn watch_id(&self, room: &str) -> String {
        self.view(room)["about"]["watch_id"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// A socket that has not said hello yet.
    pub(crate) fn open_socket(&self, room: &str) -> Socket {
        Socket::open(self.port, room).unwrap()
    }

    /// A socket that has had its snapshot.
    pub(crate) fn join(&self, person: &str, room: &str) -> Socket {
        Socket::join(self.port, person, room).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}

/// Starts a server, and returns it with its banner. It listens by the time that the banner ends.
pub(crate) fn launch(command: &mut Command) -> (Running, String) {
    let mut process = Running(command.stdout(Stdio::piped()).spawn().unwrap());
    let mut output = BufReader::new(process.0.stdout.take().unwrap());
    let mut banner = String::new();
    while !banner.contains("Ctrl-C") {
        let bytes_read = output.read_line(&mut banner).unwrap();
        assert_ne!(bytes_read, 0, "the server did not start: {command:?}");
    }
    (process, banner)
}

impl Answer {
    pub(crate) fn fetch(method: &str, url: &str, headers: &[(&str, &str)], body: &[u8]) -> Self {
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .new_agent();
        let mut request = ureq::http::Request::builder().method(method).uri(url);
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let (head, body) = agent.run(request.body(body).unwrap()).unwrap().into_parts();
        let mut bytes = Vec::new();
        body.into_reader().read_to_end(&mut bytes).unwrap();
        Self {
            status: head.status.as_u16(),
            headers: head.headers,
            text: String::from_utf8_lossy(&bytes).into(),
        }
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {}", self.text))
    }

    /// The status and the code of an error, which must also have a message.
    pub(crate) fn error(&self) -> (u16, String) {
        let body = self.json();
        assert!(
            body["message"]
                .as_str()
                .is_some_and(|message| message.ends_with('.')),
            "{body}"
        );
        (self.status, body["code"].as_str().unwrap().to_owned())
    }
}
