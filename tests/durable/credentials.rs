//! Getting into a broker that asks who is there, with no secret in any log.

use std::process::Command;

use tempfile::TempDir;

use crate::harness::*;

const SECRET: &str = "0pen-5esame";
/// A user's NKey, made for this test.
const SEED: &str = "SUACBFCK3S7NZJZL3FWEJ6RLQEOCN6MWXMAFJK22JYS546VS35SWEVS5AU";
const PUBLIC: &str = "UCXESMX6DPM7HTHM4FY2BWQ4ACQBTXQFCP7VOMOYQQBIEGR6K5S3635T";

struct Folder(TempDir);

impl Folder {
    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn file(&self, name: &str, text: &str) -> String {
        std::fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// A daemon gets ready on a broker with these settings, and logs no secret even when it logs everything.
    async fn gets_in(&self, broker: &str, daemon: &str, userinfo: &str) {
        let broker = Broker::with(&["-p", "-1", "-c", &self.file("nats.conf", broker)]).await;
        let url = format!("nats://{userinfo}{}", broker.address);
        let mut daemon = Daemon::with(daemon, &["--nats", &url, "--log", "trace"]).await;
        daemon.until_ready(true).await;
        daemon.stop().await;
        let log = daemon.process.stderr();
        assert!(!log.contains(SECRET) && !log.contains(SEED));
    }
}

#[tokio::test]
async fn by_password_token_nkey_or_credentials() {
    let folder = Folder(TempDir::new().unwrap());
    let secret = folder.file("secret", &format!("{SECRET}\n"));
    let user = format!("authorization {{ user: ada, password: {SECRET:?} }}");
    folder.gets_in(&user, &format!("nats.user = \"ada\"\nnats.password_file = {secret:?}"), "").await;
    folder.gets_in(&user, "", &format!("ada:{SECRET}@")).await;
    let token = format!("authorization {{ token: {SECRET:?} }}");
    folder.gets_in(&token, &format!("nats.token_file = {secret:?}"), "").await;
    folder.gets_in(&token, "", &format!("{SECRET}@")).await;
    let nkey = format!("authorization {{ users: [{{ nkey: {PUBLIC} }}] }}");
    folder.gets_in(&nkey, &format!("nats.nkey_file = {:?}", folder.file("seed", SEED)), "").await;
    let credentials = folder.file("user.creds", include_str!("user.creds"));
    folder.gets_in(include_str!("operator.conf"), &format!("nats.credentials = {credentials:?}"), "").await;
}

#[tokio::test]
async fn a_file_that_is_missing_or_is_no_credentials_is_named() {
    let folder = Folder(TempDir::new().unwrap());
    folder.file("bad.creds", SECRET);
    for (setting, name) in [("credentials", "bad.creds"), ("token_file", "absent"), ("ca", "absent.pem")] {
        let config = folder.file("shotcaller.toml", &format!("listen = \"127.0.0.1:0\"\nnats.{setting} = {name:?}"));
        let broker = Broker::start().await;
        let mut process = Process::spawn(&mut shotcaller(&["serve", "--config", &config, "--nats", &broker.address]));
        assert!(!process.exit().await.success());
        assert!(process.stderr().contains(&folder.path(name)) && !process.stderr().contains(SECRET));
    }
}

#[tokio::test]
async fn by_certificate_over_tls() {
    let folder = Folder(TempDir::new().unwrap());
    let signed = "-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    for (name, more) in [("ca", ""), ("leaf", signed)] {
        let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
        let args = format!("req -x509 {key} -subj /CN={name} -keyout {name}.key -out {name}.pem {more}");
        Process::run(Command::new("openssl").current_dir(folder.0.path()).args(args.split_whitespace())).await;
    }
    let [ca, pem, key] = ["ca.pem", "leaf.pem", "leaf.key"].map(|name| folder.path(name));
    let broker = format!("tls {{ ca_file: {ca:?}, cert_file: {pem:?}, key_file: {key:?}, verify: true, timeout: 60 }}");
    folder.gets_in(&broker, &format!("[nats]\nca = {ca:?}\ncertificate = {pem:?}\nkey = {key:?}"), "").await;
}
