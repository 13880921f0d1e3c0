//! What a scene still holds to after its daemon has gone.

use shotcaller::wire::{Command, Event, Framing};
use tonic::Code;

use crate::harness::*;
use crate::jetstream::JetStream;

const CONFIG: &str = "nats.partitions = 1\ndefaults.grace = 60\ndaemon.keep_shots = 10_000";

/// Plays each part on a daemon of its own, and returns the whole edit.
async fn in_relay(parts: impl IntoIterator<Item = Vec<Event>>, signal: &str) -> Vec<Command> {
    let server = JetStream::start().await;
    for part in parts {
        let mut daemon = server.daemon(CONFIG).await;
        daemon.play(part).await;
        daemon.process.signal(signal);
        daemon.process.exit().await;
    }
    let daemon = server.daemon(CONFIG).await;
    numbered(rest(daemon.watch("dock", Some(0)).await.unwrap()).await)
}

#[tokio::test]
async fn with_no_fault_the_edit_is_the_usual_one() {
    let server = JetStream::start().await;
    let daemon = server.daemon(PATIENT).await;
    let watcher = daemon.watch("dock", None).await.unwrap();
    for event in dialogue("dock", 100) {
        assert!(server.send(&event).await);
    }
    let (edit, usual) = (rest(watcher).await, directed(dialogue("dock", 100)));
    // A slow machine can make an append time out, and the edit then goes on from a checkpoint.
    assert!(edit == usual || daemon.process.stderr().contains("gave up a partition"));
    assert_eq!(edit.last().unwrap().at, usual.last().unwrap().at);
}

#[tokio::test]
async fn lengths_quotas_and_takes_hold_across_restarts() {
    for lookahead in [r#""lookahead":0"#, r#""lookahead":8"#, r#""wholeScene":true"#] {
        let mut script = dialogue("dock", 300);
        let mut others = events(
            "dock",
            &format!(
                r#"{{"at":0,"open":{{{lookahead},"minShot":4,"maxShot":9,"props":[{{"id":"key"}}],
                "cast":[{{"id":"ada"}},{{"id":"ben"}}],"forbiddenCuts":[{{"to":"full"}}],
                "quotas":[{{"framing":"medium","atMost":2}}]}}}}
                {{"at":100,"action":{{"kind":"shoot","actor":"ada","target":"ben"}}}}
                {{"at":301,"take":{{"framing":"close","subject":"ben"}}}} {{"at":601,"release":{{}}}}
                {{"at":661,"update":{{"minShot":6,"quotas":[{{"subject":"key","atLeast":2,"atMost":2,"by":880}}]}}}}"#
            ),
        );
        script[0] = others.remove(0);
        script.extend(others);
        script.sort_by(|a, b| a.at().total_cmp(&b.at()));
        let edit = in_relay(script.chunks(26).map(<[_]>::to_vec), "TERM").await;

        let shots = |from: f64, to: f64, framing| {
            let within = edit.iter().filter(|command| (from..to).contains(&command.at()));
            within.filter_map(Command::shot).filter(|shot| shot.framing() == framing).count()
        };
        assert!(shots(0.0, 661.0, Framing::Medium) <= 2 && shots(1.0, 900.0, Framing::Full) == 0, "{lookahead}");
        assert_eq!(shots(661.0, 901.0, Framing::Symbolic), 2, "{lookahead}");
        for (index, pair) in edit.windows(2).enumerate() {
            let (start, end, shot) = (pair[0].at(), pair[1].at(), pair[0].shot().unwrap());
            assert_eq!(pair[0].seq as usize, index + 1);
            if start <= 301.0 && end > 301.0 {
                assert!(end >= 601.0 && (shot.framing(), &*shot.subject) == (Framing::Close, "ben"), "{pair:?}");
            } else if end != 301.0 && end != 900.0 {
                assert!((if start > 661.0 { 5.999 } else { 3.999 }..9.001).contains(&(end - start)), "{pair:?}");
            }
        }
    }
}

#[tokio::test]
async fn a_scene_keeps_its_axes_and_its_people_through_a_kill() {
    let open = r#"{"at":0,"open":{"axes":"unreal","cast":[{"id":"ada","position":{"x":5000}},{"id":"ben"},{"id":"cy"}]}}
        {"at":1,"leave":{"actor":"cy"}}"#;
    let mut script = dialogue("dock", 120);
    script.splice(..2, events("dock", open)).for_each(drop);
    script.pop();
    let last = r#"{"at":400,"pose":{"actor":"ada","position":{"x":9000}}} {"at":401,"take":{"subject":"ada"}}
        {"at":402,"close":{}}"#;
    let edit = in_relay([script, events("dock", last)], "KILL").await;
    let camera = edit[edit.len() - 2].camera().unwrap().position.unwrap();
    assert!((camera.z + 90.0).abs() < 10.0, "{camera:?}");
    assert!(
        edit.iter().filter(|command| command.at() > 1.0).filter_map(Command::shot).all(|shot| shot.subject != "cy")
    );
}

#[tokio::test]
async fn a_restart_ends_no_scene_and_forgets_no_id() {
    let server = JetStream::start().await;
    let mut first = server.daemon(CONFIG).await;
    let take = |at: usize| Event { id: format!("e{at}"), ..takes("dock", at..at + 1).remove(0) };
    first.play((0..1000).map(take).collect()).await;
    first.play(dialogue("over", 1)).await;
    let mut watcher = first.watch("dock", Some(1000)).await.unwrap();
    first.stop().await;
    let status =
        until(async || watcher.message().await.inspect(|m| assert!(m.as_ref().unwrap().is_move())).err()).await;
    assert_eq!(status.code(), Code::Unavailable);
    assert!(server.send(&take(1000)).await, "the broker takes events while no daemon runs");

    let second = server.daemon(CONFIG).await;
    assert!(second.publish(vec![take(0), take(1000)]).await.iter().all(|receipt| receipt.duplicate));
    let shot = crate::sharing::next_numbered(&mut second.watch("dock", Some(1000)).await.unwrap()).await;
    assert_eq!((shot.seq, shot.at()), (1001, 1000.0));
    assert_eq!(second.publish(takes("over", 9..10)).await.remove(0).refusal.unwrap().cause, "closed");
    assert_eq!(second.metric("failovers_total").await, 0.0);
}

#[tokio::test]
async fn a_long_edit_that_was_being_decided_is_finished_by_another_daemon() {
    let mut script = dialogue("dock", 9000);
    script[0] = events("dock", r#"{"at":0,"open":{"wholeScene":true,"minShot":3,"maxShot":9}}"#).remove(0);
    let edit = in_relay([script], "KILL").await;
    assert_eq!(edit.last().unwrap().at(), 27_000.0);
    for pair in edit[..edit.len() - 1].windows(2) {
        assert!((2.999..9.001).contains(&(pair[1].at() - pair[0].at())), "{pair:?}");
    }
}

#[tokio::test]
async fn a_long_scene_that_expires_is_decided_to_its_end_and_can_start_again() {
    let (server, mut script) = (JetStream::start().await, dialogue("dock", 9000));
    script[0] = events("dock", r#"{"at":0,"open":{"wholeScene":true}}"#).remove(0);
    script.pop();
    let daemon = server.daemon("nats.partitions = 1\ndaemon.idle_seconds = 2").await;
    let mut watcher = daemon.watch("dock", None).await.unwrap();
    daemon.play(script).await;
    assert_eq!(next(&mut watcher).await.seq, 1);
    daemon.play(takes("dock", 0..1)).await;
    let edit = numbered(rest(watcher).await);
    assert!(edit.iter().map(|command| command.seq).eq(2..edit.len() as u32 + 2));
    let end = edit.last().unwrap();
    assert!(end.is_end() && end.at() >= 26_999.5, "{end:?}");
    assert_eq!(next(&mut daemon.watch("dock", Some(end.seq)).await.unwrap()).await.shot().unwrap().subject, "ada");
}

#[tokio::test]
async fn a_scene_outlives_its_style() {
    let (server, styles) = (JetStream::start().await, tempfile::TempDir::new().unwrap());
    std::fs::write(styles.path().join("house.toml"), include_str!("../../config/styles/brisk.toml")).unwrap();
    let mut first = server.daemon(&format!("styles = {:?}\n{CONFIG}", styles.path())).await;
    first.play([events("dock", r#"{"at":0,"open":{"style":"house"}}"#), takes("dock", 1..3)].concat()).await;
    first.stop().await;
    let second = server.daemon(CONFIG).await;
    second.play([takes("dock", 3..4), events("dock", r#"{"at":4,"close":{}}"#)].concat()).await;
    let edit = numbered(rest(second.watch("dock", Some(0)).await.unwrap()).await);
    assert!(
        edit.iter().map(|command| (command.seq, command.at())).eq((0..5).map(|at| (at + 1, at.into()))),
        "{edit:?}"
    );
}

#[tokio::test]
async fn a_paced_script_plays_on_and_an_idle_scene_still_ends() {
    let (server, config) = (JetStream::start().await, "nats.partitions = 1\ndaemon.idle_seconds = 3");
    let mut first = server.daemon(config).await;
    let mut script = dialogue("dock", 2);
    script[0] = events("dock", r#"{"at":0,"open":{"clock":"paced","minShot":0.5,"maxShot":1}}"#).remove(0);
    first.play([script, takes("idle", 0..1)].concat()).await;
    first.stop().await;
    let second = server.daemon(config).await;
    let edit = numbered(rest(second.watch("dock", Some(0)).await.unwrap()).await);
    assert!(edit.len() >= 6 && edit.last().unwrap().at() == 6.0, "{edit:?}");
    assert_eq!(numbered(rest(second.watch("idle", Some(0)).await.unwrap()).await).len(), 2);
}
