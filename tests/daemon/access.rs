//! Tokens and TLS.

use std::fs;
use std::path::Path;
use std::process::Command as Program;

use serde_json::{Value, json};
use shotcaller::wire::{Event, PublishRequest, Receipt, WatchRequest};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Error, client::IntoClientRequest};
use tonic::{Code, Request};

use crate::harness::*;

/// Every secret begins with this, so that a test can look for leaks.
const MARK: &str = "hunter2-hunter2-";
const TOKENS: &str = r#"
    tokens.game = { secret = "hunter2-hunter2-game", scopes = ["publish"], scenes = ["eu-"] }
    tokens.desk = { secret = "hunter2-hunter2-desk", scopes = ["operate"], scenes = ["eu-"] }
    tokens.fan = { secret = "hunter2-hunter2-fan", scopes = ["watch"], scenes = ["eu-a", "eu-", "asia"] }
    tokens.all = { secret = "hunter2-hunter2-all", scopes = ["publish", "watch", "operate"] }
    tokens.scraper = { secret = "hunter2-hunter2-scraper", scopes = [] }
"#;

fn signed<T>(who: &str, message: T) -> Request<T> {
    let mut request = Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {MARK}{who}").parse().unwrap());
    request
}

async fn ask(daemon: &Daemon, who: &str, request: &str) -> Reply {
    daemon.http(request, &format!("Host: any.example\nAuthorization: bearer {MARK}{who}"), "ADA: Hello.").await
}

/// A socket opened as a browser does, or the HTTP status that refused it.
async fn socket(daemon: &Daemon, who: &str, query: &str) -> Result<Socket, u16> {
    let mut request = format!("ws://{}/v1/ws?{query}", daemon.address).into_client_request().unwrap();
    let protocols = format!("shotcaller, bearer.{MARK}{who}");
    request.headers_mut().insert("sec-websocket-protocol", protocols.parse().unwrap());
    match soon(tokio_tungstenite::connect_async(request)).await {
        Ok((socket, reply)) => {
            assert_eq!(reply.headers()["sec-websocket-protocol"], "shotcaller");
            Ok(Socket(socket))
        }
        Err(Error::Http(reply)) => Err(reply.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

fn verdicts(receipts: &[Receipt]) -> String {
    let letter = |receipt: &Receipt| receipt.refusal.as_ref().map_or("+".into(), |r| r.cause[..1].to_owned());
    receipts.iter().map(letter).collect()
}

#[tokio::test]
async fn scopes_and_prefixes_bind_publishers_alike_on_grpc_and_sockets() {
    let daemon = Daemon::with(TOKENS, &["--log", "trace"]).await;
    let kinds = r#"{"line":{"speaker":"ada"}} {"take":{}} {"release":{}} {"update":{"maxShot":9}}
        {"update":{"maxShot":9,"clearObstacles":true}} {"blocked":{}}"#;
    let script: Vec<Event> = [events("eu-1", kinds), events("us-eu-", kinds)].concat();
    for (who, expected) in [
        ("all", "++++++++++++"),
        ("game", "+dd+++dddddd"),
        ("desk", "d+++dddddddd"),
        ("fan", "PermissionDenied"),
        ("scraper", "PermissionDenied"),
        ("al", "Unauthenticated"),
        ("all2", "Unauthenticated"),
    ] {
        let answer = daemon.client().publish(signed(who, PublishRequest { events: script.clone() })).await;
        assert_eq!(answer.map_or_else(|s| format!("{:?}", s.code()), |a| verdicts(&a.get_ref().results)), expected);
        let Ok(mut socket) = socket(&daemon, who, "").await.inspect_err(|&status| assert_eq!(status, 401)) else {
            assert_eq!(expected, "Unauthenticated");
            continue;
        };
        socket.send(json!({ "events": script })).await;
        let answer = socket.next().await.unwrap();
        match serde_json::from_value::<Vec<Receipt>>(answer["results"].clone()) {
            Ok(results) => assert_eq!(verdicts(&results), expected),
            Err(_) => assert!(answer["error"]["code"] == "PERMISSION_DENIED" && expected == "PermissionDenied"),
        }
    }
    let metrics = ask(&daemon, "scraper", "GET /metrics").await.body;
    assert!(metrics.contains("{cause=\"denied\"} 34\n") && metrics.contains("{reason=\"token\"} 4\n"), "{metrics}");
    assert!(!metrics.contains("hunter2") && !daemon.process.stderr().contains("hunter2"));
}

#[tokio::test]
async fn scopes_and_prefixes_bind_watchers_and_listings_alike() {
    let daemon = Daemon::start(TOKENS).await;
    let events = ["asia", "eu-a1", "eu-b", "us"].iter().flat_map(|scene| takes(scene, 0..1)).collect();
    daemon.client().publish(signed("all", PublishRequest { events })).await.unwrap();
    for (who, scene, may) in [("fan", "eu-b", true), ("fan", "us", false), ("game", "eu-b", false), ("all", "us", true)]
    {
        let watch =
            daemon.client().watch(signed(who, WatchRequest { scene: scene.into(), ..Default::default() })).await;
        assert_eq!(watch.err().map(|status| status.code()), (!may).then_some(Code::PermissionDenied));
        let first = socket(&daemon, who, &format!("scene={scene}&story=true")).await.unwrap().next().await.unwrap();
        assert!(if may { first["event"].is_object() } else { first["error"]["code"] == "PERMISSION_DENIED" });
    }
    assert_eq!(daemon.watch("us", None).await.unwrap_err().code(), Code::Unauthenticated);
    for (prefix, expected) in [("", "asia eu-a1 eu-b"), ("e", "eu-a1 eu-b"), ("eu-b", "eu-b"), ("u", "")] {
        let listing = ask(&daemon, "fan", &format!("GET /v1/scenes?prefix={prefix}")).await.json();
        let names = listing["scenes"].as_array().unwrap().iter().map(|scene| scene["scene"].as_str().unwrap());
        assert_eq!(names.collect::<Vec<_>>().join(" "), expected);
    }
}

#[tokio::test]
async fn only_probes_and_the_viewers_files_need_no_token() {
    let daemon = Daemon::start(TOKENS).await;
    for (request, statuses) in [
        ("GET /healthz", [200, 200, 200, 200]),
        ("GET /readyz", [200, 200, 200, 200]),
        ("GET /viewer.js", [200, 200, 200, 200]),
        ("GET /metrics", [401, 200, 200, 200]),
        ("GET /v1/scenes", [401, 403, 403, 200]),
        ("POST /v1/scripts?name=a.txt", [401, 403, 200, 403]),
        ("GET /no/such/page", [401, 404, 404, 404]),
    ] {
        for (who, status) in ["stranger", "scraper", "game", "fan"].into_iter().zip(statuses) {
            assert_eq!(ask(&daemon, who, request).await.status, status, "{who}: {request}");
        }
    }
    assert!(daemon.get("/metrics").await.head.contains("www-authenticate: Bearer"));
    let mut health = tonic_health::pb::health_client::HealthClient::new(daemon.channel.clone());
    assert!(health.check(tonic_health::pb::HealthCheckRequest::default()).await.is_ok());
    let mut reflection = Process::spawn(Program::new("grpcurl").args(["-plaintext", &daemon.address, "list"]));
    assert!(!reflection.exit().await.success() && reflection.stderr().contains("needs a token"));
}

#[tokio::test]
async fn any_address_but_loopback_needs_tokens_from_the_config_a_file_or_the_environment() {
    let serve = || shotcaller(&["serve", "--listen", "0.0.0.0:0"]);
    for mut command in [serve(), shotcaller(&["demo", "--listen", "0.0.0.0:0"])] {
        let mut process = Process::spawn(&mut command);
        assert!(!process.exit().await.success() && process.stderr().contains("needs tokens"));
    }
    let folder = tempfile::tempdir().unwrap();
    let (path, file) = (folder.path().join("config.toml"), folder.path().join("filed.token"));
    let config =
        "tokens.a = { secret_file = 'filed.token', scopes = [] }\ntokens.b = { secret_env = 'B', scopes = [] }";
    fs::write(&path, config).unwrap();
    fs::write(&file, format!("{MARK}a\n")).unwrap();
    let environment = [("B", format!("{MARK}b")), ("SHOTCALLER_ADMIN_TOKEN", format!("{MARK}c"))];
    let process = Process::spawn(serve().arg("--config").arg(&path).envs(environment.clone()));
    let listening = async || parse::<Value>(&process.stderr()).into_iter().find(|log| log["message"] == "listening");
    let address = until(listening).await["address"].as_str().unwrap().replace("0.0.0.0", "127.0.0.1");
    let daemon = Daemon { channel: endpoint(&address).connect_lazy(), process, address, folder };
    for (who, status) in [("a", 403), ("b", 403), ("c", 200), ("d", 401)] {
        assert_eq!(ask(&daemon, who, "GET /v1/scenes").await.status, status);
    }
    let mut demo = shotcaller(&["demo", "--listen", "0.0.0.0:0", "--speed", "inf", "--config"]);
    assert!(Process::run(demo.arg(path).envs(environment)).await.contains("  end"));
}

#[tokio::test]
async fn no_error_or_help_shows_a_secret() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.toml");
    fs::write(folder.path().join("bad.pem"), format!("-----BEGIN {MARK}\n")).unwrap();
    for (config, cause) in [
        ("\ntokens.a = { secret = '@', scopes = [watch] }", "line 2"),
        ("tokens.a.secret = @", "line 1"),
        ("tokens.a = { secret = '@', scope = [] }", "scope"),
        ("tokens.a = '@'", "tokens.a"),
        ("tokens = ['@']", "expected a map"),
        ("tokens.a = { secret = 1234567890, scopes = [] }", "expected a string"),
        ("tokens.a = { scopes = ['@'] }", "operate"),
        ("tokens.a = { secret = '@/=', scopes = [] }", "16 to 512"),
        ("tokens.a = { secret = 'hunter2', scopes = [] }", "16 to 512"),
        ("tokens.a = { secret_env = '@', scopes = [] }", "not set"),
        ("tokens.a = { secret_file = '@', scopes = [] }", "secret_file"),
        ("tokens.a = { secret = '@', secret_env = 'A', scopes = [] }", "exactly one"),
        ("tokens.a = { secret = '@', scopes = [], scenes = ['eu-*'] }", "wildcard"),
        ("tokens.a = { secret = '@', scopes = [] }\ntokens.b = { secret = '@', scopes = [] }", "same secret"),
        ("nats = 'nats://me:@@localhost'", "nats"),
        ("port.key = 'bad.pem'", "together"),
        ("port = { key = 'bad.pem', certificate = 'bad.pem' }", "PEM"),
    ] {
        fs::write(&path, config.replace('@', MARK)).unwrap();
        let mut process = Process::spawn(shotcaller(&["serve", "--listen", "127.0.0.1:0", "--config"]).arg(&path));
        let (failed, said) = (!process.exit().await.success(), process.stderr());
        assert!(
            failed && said.contains(cause) && !said.contains("hunter2") && !said.contains("1234567890"),
            "{config}"
        );
    }
    for command in ["serve", "publish", "watch", "bridge"] {
        let environment = ["SHOTCALLER_TOKEN", "SHOTCALLER_ADMIN_TOKEN", "SHOTCALLER_NATS"].map(|name| (name, MARK));
        assert!(!Process::run(shotcaller(&[command, "--help"]).envs(environment)).await.contains("hunter2"));
    }
}

/// Makes `NAME.crt` and `NAME.key` for 127.0.0.1, and returns the first.
async fn certify(folder: &Path, name: &str) -> String {
    let request = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} -keyout {name}.key \
        -out {name}.crt -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE"
    );
    Process::run(Program::new("openssl").args(request.split_whitespace()).current_dir(folder)).await;
    folder.join(format!("{name}.crt")).to_str().unwrap().to_owned()
}

#[tokio::test]
async fn tls_carries_grpc_and_http_while_a_silent_peer_waits() {
    let folder = tempfile::tempdir().unwrap();
    let (ca, other) = (certify(folder.path(), "ours").await, certify(folder.path(), "other").await);
    let port =
        format!("port = {{ certificate = {ca:?}, key = {:?}, greeting_seconds = 1e5 }}", ca.replace(".crt", ".key"));
    let mut daemon = Daemon::start(&format!("{TOKENS}{port}\ndaemon.drain_seconds = 1000")).await;
    let _silent = TcpStream::connect(&daemon.address).await.unwrap();

    let [script, token] = ["eu-1.txt", "token"].map(|name| folder.path().join(name));
    fs::write(&script, "ADA: Who's there?\nBEN: Only me.").unwrap();
    fs::write(&token, format!("{MARK}game\n")).unwrap();
    let mut publish = shotcaller(&["publish", "--speed", "inf", "--server", &daemon.address, "--ca", &ca]);
    Process::run(publish.arg(script).arg("--token-file").arg(token)).await;
    let watch = || shotcaller(&["watch", "eu-1", "--after-seq", "0", "--server", &daemon.address]);
    assert!(
        Process::run(watch().args(["--ca", &ca]).env("SHOTCALLER_TOKEN", format!("{MARK}fan"))).await.contains("end")
    );
    for (args, why) in [(&["--ca", &ca][..], "--token"), (&["--ca", &other], "certificate"), (&[], "--ca")] {
        let mut refused = Process::spawn(watch().args(args));
        assert!(!refused.exit().await.success() && refused.stderr().contains(why), "{args:?}");
    }
    for (flag, version) in [("--http1.1", "1.1"), ("--http2", "2")] {
        let url = format!("https://{}/healthz", daemon.address);
        let mut curl = Program::new("curl");
        curl.args(["-sS", "--noproxy", "*", "--cacert", &ca, flag, "-w", "%{http_version}", &url]);
        assert_eq!(Process::run(&mut curl).await, format!("ok\n{version}"));
    }
    daemon.stop().await;
}

#[tokio::test]
async fn a_peer_that_shows_no_token_is_dropped_and_others_stay() {
    let folder = tempfile::tempdir().unwrap();
    let ca = certify(folder.path(), "ours").await;
    let tls = format!("port.certificate = {ca:?}\nport.key = {:?}", ca.replace(".crt", ".key"));
    for tls in ["", &tls] {
        let daemon = Daemon::start(&format!("{TOKENS}port.greeting_seconds = 2\n{tls}")).await;
        let request = || signed("all", WatchRequest { scene: "dock".into(), ..Default::default() });
        let watcher =
            if tls.is_empty() { Some(until(async || daemon.client().watch(request()).await.ok()).await) } else { None };
        let mut silent = TcpStream::connect(&daemon.address).await.unwrap();
        assert_eq!(soon(silent.read(&mut [0])).await.unwrap(), 0);
        if let Some(watcher) = watcher {
            daemon.client().publish(signed("all", PublishRequest { events: takes("dock", 0..1) })).await.unwrap();
            assert_eq!(next(&mut watcher.into_inner()).await.seq, 1);
        }
    }
}
