//! `Publish` and `Watch`.

use shotcaller::wire::{Axes, Event, Line, PublishRequest, WatchRequest, event::Kind};
use tonic::Code;

use crate::harness::*;

#[tokio::test]
async fn an_early_watcher_gets_the_librarys_edit_in_its_own_axes() {
    let daemon = Daemon::start(PATIENT).await;
    let plain = daemon.watch("dock", None).await.unwrap();
    let request = WatchRequest { scene: "dock".into(), after_seq: None, axes: Axes::Unreal.into() };
    let unreal = daemon.client().watch(request).await.unwrap().into_inner();
    daemon.play(dialogue("dock", 20)).await;

    let mut expected = directed(dialogue("dock", 20));
    assert!(expected.len() > 5);
    assert_eq!(rest(plain).await, expected);
    expected.iter_mut().for_each(|command| Axes::Unreal.export(command));
    assert_eq!(rest(unreal).await, expected);
}

#[tokio::test]
async fn a_watcher_joins_at_the_shot_on_air_or_resumes_from_what_is_kept() {
    let daemon = Daemon::start("daemon.keep_shots = 8").await;
    daemon.play(takes("dock", 0..20)).await;
    for (after, first) in [(None, 20), (Some(15), 16), (Some(12), 13)] {
        assert_eq!(next(&mut daemon.watch("dock", after).await.unwrap()).await.seq, first);
    }
    for (after, why) in [(0, "no longer kept"), (21, "only reached seq 20"), (u32::MAX, "only reached")] {
        let status = daemon.watch("dock", Some(after)).await.unwrap_err();
        assert!(status.code() == Code::OutOfRange && status.message().contains(why), "{status}");
    }

    daemon.play(events("dock", r#"{"close":{}}"#)).await;
    let seqs: Vec<_> = rest(daemon.watch("dock", Some(18)).await.unwrap()).await.iter().map(|c| c.seq).collect();
    assert_eq!(seqs, [19, 20, 21]);

    daemon.play(events("dock", r#"{"open":{"wholeScene":true}}"#)).await;
    let mut again = daemon.watch("dock", None).await.unwrap();
    daemon.play(events("dock", r#"{"line":{"speaker":"ada","duration":2}} {"at":2,"close":{}}"#)).await;
    assert_eq!(next(&mut again).await.seq, 22, "a scene that starts again does not show its old end");
}

#[tokio::test]
async fn bad_events_are_refused_with_their_cause_and_harm_nothing() {
    let daemon = Daemon::start(&format!("{PATIENT}daemon.event_bytes = 4096")).await;
    let line = |scene, at, duration, text: usize| {
        let line = Line { speaker: "ada".into(), duration: Some(duration), text: "a".repeat(text), ..Line::default() };
        Event::new(scene, at, Kind::Line(line))
    };
    let bad = [
        (line("dock", f64::NAN, 1.0, 0), "invalid", "NaN"),
        (line("dock", 1e300, 1.0, 0), "invalid", "at"),
        (line("dock", 5.0, -1.0, 0), "invalid", "duration"),
        (line("dock", 5.0, 1.0, 5000), "limit", "bytes"),
        (line("no spaces", 5.0, 1.0, 0), "invalid", "scene"),
        (line("", 5.0, 1.0, 0), "invalid", "scene"),
        (events("dock", r#"{"update":{"style":"nope"}}"#).remove(0), "unknown", "nope"),
        (events("other", r#"{"open":{"style":"nope"}}"#).remove(0), "unknown", "nope"),
    ];
    let (watcher, mut good) = (daemon.watch("dock", None).await.unwrap(), dialogue("dock", 8));
    daemon.play(good.drain(..3).collect()).await;
    for (event, cause, word) in &bad {
        let refusal = daemon.publish(vec![event.clone()]).await.remove(0).refusal.unwrap();
        assert!(refusal.cause == *cause && refusal.message.contains(word), "{refusal:?}");
    }
    assert_eq!(daemon.metric("events_refused_total").await, bad.len() as f64);
    assert_eq!(daemon.metric("scenes").await, 1.0);
    daemon.play(good).await;
    assert_eq!(rest(watcher).await, directed(dialogue("dock", 8)));
    assert_eq!(daemon.watch("no spaces", None).await.unwrap_err().code(), Code::InvalidArgument);
}

#[tokio::test]
async fn answers_keep_the_requests_order_across_shards() {
    let daemon = Daemon::start("daemon.shards = 4").await;
    let once_twice_bad = r#"{"id":"1","open":{}} {"id":"1","open":{}} {"open":{}}"#;
    let answers = daemon.publish((0..50).flat_map(|n| events(&format!("s{n}"), once_twice_bad)).collect()).await;
    assert_eq!(answers.len(), 150);
    for (n, three) in answers.chunks(3).enumerate() {
        assert!(three[0].accepted && !three[0].duplicate && three[1].duplicate);
        assert_eq!(three[2].refusal.as_ref().unwrap().scene, format!("s{n}"));
    }
}

#[tokio::test]
async fn limits_refuse_and_free_up() {
    let daemon = Daemon::start("[daemon]\nscenes = 1\nwatchers = 300\nkeep_seconds = 0").await;
    daemon.play(takes("first", 0..1)).await;
    assert_eq!(daemon.publish(takes("second", 0..1)).await[0].refusal.as_ref().unwrap().cause, "limit");
    daemon.play(events("first", r#"{"close":{}}"#)).await;
    until(async || daemon.publish(takes("second", 0..1)).await[0].accepted.then_some(())).await;

    // More streams than an HTTP/2 server allows on one connection by default.
    let watchers = futures_util::future::try_join_all((0..300).map(|_| daemon.watch("second", None))).await.unwrap();
    assert_eq!(daemon.watch("second", None).await.unwrap_err().code(), Code::ResourceExhausted);
    drop(watchers);
    daemon.until_metric("watchers", 0.0).await;
    until(async || daemon.watch("second", None).await.ok()).await;

    let flood = PublishRequest { events: vec![Event::default(); 10_001] };
    assert_eq!(daemon.client().publish(flood).await.unwrap_err().code(), Code::InvalidArgument);
}

#[tokio::test]
async fn a_stalled_watcher_delays_nobody_and_is_told_what_it_missed() {
    let daemon = Daemon::start("daemon.watcher_backlog = 500").await;
    let (mut stalled, mut healthy) = (daemon.stalled_watcher("dock").await, daemon.watch("dock", None).await.unwrap());
    let mut sent = 0;
    while daemon.metric("watchers_lagged_total").await == 0.0 {
        assert!(sent < 100_000, "the stalled watcher was never dropped");
        daemon.play(takes("dock", sent..sent + 200)).await;
        for _ in 0..200 {
            sent += 1;
            assert_eq!(next(&mut healthy).await.seq as usize, sent);
        }
    }
    for seq in 1.. {
        match soon(stalled.message()).await {
            Ok(command) => assert_eq!(command.unwrap().seq, seq),
            Err(status) => return assert_eq!(status.code(), Code::DataLoss),
        }
    }
}

#[tokio::test]
async fn it_cuts_inside_a_long_line_with_no_event() {
    let daemon = Daemon::start("[defaults]\nmin_shot = 0.2\nmax_shot = 0.5").await;
    let mut watcher = daemon.watch("dock", None).await.unwrap();
    daemon.play(events("dock", r#"{"line":{"speaker":"ada","to":["ben"],"duration":600}}"#)).await;
    while next(&mut watcher).await.seq < 4 {}
    assert_eq!(daemon.metric("events_total").await, 1.0);
}

#[tokio::test]
async fn an_idle_scene_ends_and_any_event_starts_it_again() {
    let daemon = Daemon::start("daemon.idle_seconds = 0.2").await;
    let watcher = daemon.watch("dock", None).await.unwrap();
    daemon.play(takes("dock", 0..1)).await;
    assert!(rest(watcher).await.last().unwrap().is_end());
    daemon.until_metric("scenes", 0.0).await;
    assert_eq!(daemon.metric("scenes_expired_total").await, 1.0);
    daemon.play(takes("dock", 0..1)).await;
    assert_eq!(next(&mut daemon.watch("dock", Some(2)).await.unwrap()).await.seq, 3);
}
