//! Child processes that end with their test.

use std::fs::{self, File};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use tempfile::TempDir;

/// Only a hang reaches this, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Waits for a future, and fails rather than hang.
pub async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.expect("timed out")
}

/// Asks until there is an answer.
pub async fn until<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    soon(async {
        loop {
            match ask().await {
                Some(answer) => return answer,
                None => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    })
    .await
}

/// The binary under test, clear of the caller's settings.
pub fn shotcaller(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shotcaller"));
    command.env_clear().args(args);
    command
}

pub struct Process {
    child: Child,
    output: TempDir,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let output = TempDir::new().unwrap();
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| File::create(output.path().join(name)).unwrap());
        let child = command.stdin(Stdio::null()).stdout(stdout).stderr(stderr).spawn();
        let child = child.unwrap_or_else(|error| panic!("install {:?} on the PATH: {error}", command.get_program()));
        Self { child, output }
    }

    /// Runs a command that must succeed, and returns what it printed.
    pub async fn run(command: &mut Command) -> String {
        let mut process = Self::spawn(command);
        assert!(process.exit().await.success(), "{command:?} failed");
        process.stdout()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// A figure for its memory, such as `VmRSS`. Linux only.
    pub fn kibibytes(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap()
    }

    pub fn stdout(&self) -> String {
        fs::read_to_string(self.output.path().join("stdout")).unwrap()
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.output.path().join("stderr")).unwrap()
    }

    /// The loopback address that it logs after these words.
    pub async fn address_after(&mut self, words: &str) -> String {
        until(async || {
            assert!(self.child.try_wait().unwrap().is_none(), "it exited before it listened");
            let log = self.stderr();
            let (_, rest) = log.split_once(words)?.1.split_once("127.0.0.1:")?;
            Some(format!("127.0.0.1:{}", rest.split_once(|c: char| !c.is_ascii_digit())?.0))
        })
        .await
    }

    /// Sends a signal such as `TERM` or `STOP`.
    pub fn signal(&self, name: &str) {
        let kill = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.id())]).status();
        assert!(kill.unwrap().success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        until(async || self.child.try_wait().unwrap()).await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        if std::thread::panicking() {
            eprintln!("process {} logged:\n{}", self.id(), self.stderr());
        }
    }
}
