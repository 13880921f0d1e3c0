//! WebSocket, and what the viewer asks over HTTP.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use shotcaller::wire::Axes;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::{Error, Message, client::IntoClientRequest};

use crate::harness::*;

const SET: &str = r#"{"at":0,"open":{"axes":"unreal","clock":"events","lookahead":2,
    "cast":[{"id":"ada","position":{"y":100}},{"id":"ben"}],"props":[{"id":"key"}],"obstacles":[{"min":{},"max":{"z":50}}]}}"#;

/// The story in some messages, as `kind@time`.
fn story(messages: &[Value]) -> Vec<String> {
    let events = messages.iter().filter_map(|message| message["event"].as_object());
    let kind = |event: &serde_json::Map<_, _>| {
        event.iter().find(|(_, v): &(&String, &Value)| v.is_object()).unwrap().0.clone()
    };
    events.map(|event| format!("{}@{}", kind(event), event["at"].as_f64().unwrap())).collect()
}

#[tokio::test]
async fn a_socket_publishes_and_watches_as_grpc_does() {
    let daemon = Daemon::start(PATIENT).await;
    let (watcher, mut publisher) = (daemon.socket("scene=dock&axes=unity").await, daemon.socket("").await);
    daemon.until_metric("watchers", 1.0).await;
    let script = dialogue("dock", 10);
    publisher.send(json!(script[0])).await;
    publisher.send(r#"{"events":[{"lien":{}}]}"#).await;
    publisher.send(json!({ "events": [script[0]] })).await;
    publisher.send(json!({ "events": script[1..] })).await;
    assert_eq!(publisher.next().await.unwrap(), json!({ "results": [{ "accepted": true }] }));
    assert!(publisher.next().await.unwrap()["error"]["message"].as_str().unwrap().contains("lien"));
    assert_eq!(publisher.next().await.unwrap()["results"][0]["refusal"]["cause"], "invalid");
    assert_eq!(publisher.next().await.unwrap()["results"].as_array().unwrap().len(), 11);

    let mut expected = directed(script);
    expected.iter_mut().for_each(|command| Axes::Unity.export(command));
    assert_eq!(json!(watcher.rest().await), json!([expected, 1000]));
    assert_eq!(daemon.socket("scene=dock&afterSeq=2").await.next().await.unwrap()["seq"], 3);
}

#[tokio::test]
async fn a_failed_watch_says_why_and_closes() {
    let daemon = Daemon::start("").await;
    for (query, code) in [
        ("scene=dock&afterSeq=9", "OUT_OF_RANGE"),
        ("scene=dock&afterSeq=-1", "INVALID_ARGUMENT"),
        ("scene=dock&axes=maya", "INVALID_ARGUMENT"),
        ("scene=a.b", "INVALID_ARGUMENT"),
    ] {
        let (messages, close) = daemon.socket(query).await.rest().await;
        assert_eq!((&messages[0]["error"]["code"], messages.len(), close), (&json!(code), 1, 1008));
    }
}

#[tokio::test]
async fn a_frame_that_breaks_the_socket_gets_its_own_close_code() {
    let daemon = Daemon::start("").await;
    for (payload, kind, code) in
        [(vec![b' '; 9 << 20], Data::Text, 1009), (vec![0xff], Data::Text, 1007), (vec![], Data::Continue, 1002)]
    {
        let (mut sink, frames) = daemon.socket("").await.0.split();
        tokio::spawn(async move { sink.send(Message::Frame(Frame::message(payload, OpCode::Data(kind), true))).await });
        let frames: Vec<_> = soon(frames.take(2).map(Result::unwrap).collect()).await;
        assert!(frames[0].to_text().unwrap().contains("INVALID_ARGUMENT"), "{frames:?}");
        assert!(matches!(&frames[1], Message::Close(Some(close)) if u16::from(close.code) == code), "{frames:?}");
    }
}

#[tokio::test]
async fn a_close_is_answered_even_while_commands_wait() {
    let daemon = Daemon::start("").await;
    daemon.play(takes("dock", 0..1000)).await;
    for _ in 0..30 {
        let mut socket = daemon.socket("scene=dock&afterSeq=0").await.0;
        socket.close(None).await.unwrap();
        while !soon(socket.next()).await.unwrap().unwrap().is_close() {}
    }
}

#[tokio::test]
async fn a_grpc_method_refuses_other_kinds_of_content() {
    let daemon = Daemon::start("").await;
    let headers = "Host: localhost\nContent-Type: application/json";
    assert_eq!(daemon.http("POST /shotcaller.v1.Director/Publish", headers, "{}").await.status, 415);
}

#[tokio::test]
async fn the_story_comes_ahead_of_its_commands_even_with_no_open() {
    let daemon = Daemon::start("").await;
    let mut socket = daemon.socket("scene=dock&story=true").await;
    let line = json!({ "id": "1", "line": { "speaker": "ada", "text": "Hello." } });
    socket.send(json!({ "events": [line, line, { "line": {} }, { "at": 900, "close": {} }] })).await;
    let (mut messages, _) = socket.rest().await;
    messages.retain(|message| message.get("results").is_none());
    assert_eq!(story(&messages), ["open@0", "line@0", "close@900"]);
    assert!(messages[0]["event"]["open"]["cast"][0]["position"].is_object());
    assert_eq!((&messages[1]["event"]["line"], &messages[2]["seq"]), (&line["line"], &json!(1)));
}

#[tokio::test]
async fn a_late_watcher_is_told_the_scene_as_it_stands() {
    let daemon = Daemon::start("").await;
    let script = r#"{"at":1,"line":{"speaker":"ada","duration":1}} {"at":5,"line":{"speaker":"ben","duration":9}}
        {"at":9,"enter":{"id":"cy"}} {"at":10,"line":{"speaker":"ada","duration":1}}"#;
    daemon.play(events("dock", &format!("{SET}{script}"))).await;
    let mut socket = daemon.socket("scene=dock&story=true").await;
    socket.send(r#"{"close":{}}"#).await;
    let (mut messages, _) = socket.rest().await;
    // The answer to the close may come at any point.
    messages.retain(|message| message.get("results").is_none());
    assert_eq!(story(&messages), ["open@10", "line@5", "enter@9", "pose@9", "line@10", "close@10"]);
    let open = &messages[0]["event"]["open"];
    assert_eq!(
        (&open["clock"], &open["lookahead"], &open["axes"]),
        (&json!("CLOCK_EVENTS"), &json!(2.0), &Value::Null)
    );
    assert_eq!((&open["cast"][0]["position"], &open["obstacles"][0]["max"]), (&json!({"x": 1.0}), &json!({"y": 0.5})));
    assert_eq!((open["cast"].as_array().unwrap().len(), &open["props"][0]["id"]), (2, &json!("key")));
}

#[tokio::test]
async fn a_late_watcher_gets_the_words_of_a_script_sent_ahead() {
    let daemon = Daemon::start("").await;
    let script = r#"{"open":{"clock":"paced"}} {"at":900,"line":{"speaker":"ada","text":"Still here?"}}"#;
    daemon.play(events("dock", script)).await;
    let mut socket = daemon.socket("scene=dock&story=true").await;
    assert_eq!(socket.next().await.unwrap()["event"]["open"]["clock"], "CLOCK_PACED");
    assert_eq!(socket.next().await.unwrap()["event"]["line"]["text"], "Still here?");
}

#[tokio::test]
async fn open_scenes_are_listed_up_to_a_cap() {
    let daemon = Daemon::start("defaults.style = \"textbook\"").await;
    daemon.play([takes("dock", 0..3), dialogue("done", 1)].concat()).await;
    daemon.play((0..501).flat_map(|n| takes(&format!("s{n}"), 0..1)).collect()).await;
    let listing = daemon.get("/v1/scenes?prefix=do").await.json();
    assert_eq!(listing["scenes"], json!([{ "scene": "dock", "style": "textbook", "actors": 2, "seq": 3 }]));
    assert!(listing["more"] == false && listing["styles"].as_array().unwrap().contains(&json!("textbook")));
    let listing = daemon.get("/v1/scenes").await.json();
    assert!(listing["more"] == true && listing["scenes"].as_array().unwrap().len() == 500);
}

#[tokio::test]
async fn scripts_are_read_and_not_directed() {
    let daemon = Daemon::start("").await;
    let post = async |query, body| daemon.http(&format!("POST /v1/scripts{query}"), "Host: localhost", body).await;
    let read = post("?name=dock.txt", "ADA: Who's there?\nBEN: Only me.").await.json();
    assert_eq!((&read["events"][2]["scene"], &read["events"][2]["line"]["text"]), (&json!("dock"), &json!("Only me.")));
    for (query, body) in [("?name=a.jsonl", "{"), ("?name=a.txt", ""), ("", "ADA: Hello.")] {
        let reply = post(query, body).await;
        assert_eq!((reply.status, &reply.json()["error"]["code"]), (400, &json!("INVALID_ARGUMENT")));
    }
    assert_eq!(daemon.metric("events_total").await, 0.0);
}

#[tokio::test]
async fn the_viewer_is_served_under_a_strict_policy() {
    let daemon = Daemon::start("").await;
    for (path, kind) in [("/?scene=dock", "text/html"), ("/viewer.js", "text/javascript"), ("/viewer.css", "text/css")]
    {
        let Reply { status, head, .. } = daemon.get(path).await;
        assert!(
            status == 200 && head.contains(kind) && head.contains("default-src 'none'") && !head.contains("unsafe")
        );
    }
}

#[tokio::test]
async fn other_origins_and_foreign_hosts_are_refused_unless_listed() {
    let daemon = Daemon::start("[port]\norigins = [\"https://studio.example\"]\nhosts = [\"director.example\"]").await;
    for (headers, status) in [
        ("Host: localhost:7420", 200),
        ("Host: [::1]:7420", 200),
        ("Host: Director.Example:443\nOrigin: https://director.example:443", 200),
        ("Host: localhost:7420\nOrigin: http://localhost:7420", 200),
        ("Host: localhost\nOrigin: https://studio.example", 200),
        ("Host: other.example", 403),
        ("Host: localhost.other.example\nOrigin: http://localhost.other.example", 403),
        ("Host: other.example\nContent-Type: application/grpc", 403),
        ("Host: localhost:7420\nOrigin: http://localhost:3000", 403),
        ("Host: localhost\nOrigin: null", 403),
    ] {
        assert_eq!(daemon.http("GET /v1/scenes", headers, "").await.status, status, "{headers}");
    }
    let preflight = daemon.http("OPTIONS /v1/scripts", "Host: localhost\nOrigin: https://studio.example", "").await;
    assert!(preflight.status == 204 && preflight.head.contains("access-control-allow-origin: https://studio.example"));

    for (origin, admitted) in [("https://studio.example", true), ("https://other.example", false)] {
        let mut request = format!("ws://{}/v1/ws", daemon.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        match tokio_tungstenite::connect_async(request).await {
            Err(Error::Http(reply)) => assert!(!admitted && reply.status() == 403),
            outcome => assert!(admitted && outcome.is_ok()),
        }
    }
}
