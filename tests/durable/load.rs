//! Scenes that play on through faults, their watchers, and the checks on what those saw.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use async_nats::{Client, HeaderMap};
use shotcaller::wire::director_client::DirectorClient;
use shotcaller::wire::{Command, Event, Framing, PublishRequest, Rule, WatchRequest};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tonic::Code;
use tonic::transport::Channel;

use crate::harness::{endpoint, events, takes};

const PACE: Duration = Duration::from_millis(25);
/// How long a client gives one daemon before it tries another.
const PATIENCE: Duration = Duration::from_secs(4);
const MIN_SHOT: f64 = 0.3;
const OVERALL_SHOTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    /// Each event is a take that makes one shot, so the edit shows any event that is lost, repeated or out of order.
    /// These have no ids, so only the daemons' own bookkeeping keeps them from being directed twice.
    TakesOverNats,
    TakesOverGrpc,
    /// Talk and poses on the live clock, where deadlines make the cuts, under a minimum length and a quota.
    Talk,
}

pub struct Scene {
    pub name: String,
    pub sort: Sort,
    daemons: Arc<Mutex<Vec<String>>>,
    pub record: Mutex<Record>,
}

#[derive(Default)]
pub struct Record {
    pub acknowledged: usize,
    /// By number, as first seen by any watcher.
    pub commands: Vec<Command>,
    pub compared: usize,
    last_news: Option<Instant>,
    pub longest_stall: Duration,
}

impl Scene {
    /// Starts its publisher and two watchers, which finish after `stop`, once the scene has ended.
    pub fn start(
        number: usize,
        daemons: &Arc<Mutex<Vec<String>>>,
        client: &Client,
        stop: &CancellationToken,
        tasks: &mut JoinSet<()>,
    ) -> Arc<Self> {
        let sort = [Sort::TakesOverNats, Sort::TakesOverGrpc, Sort::Talk][number % 3];
        let scene =
            Arc::new(Self { name: format!("s{number}"), sort, daemons: daemons.clone(), record: Mutex::default() });
        tasks.spawn(scene.clone().publish(client.clone(), stop.clone(), number));
        tasks.spawn(scene.clone().watch(number));
        tasks.spawn(scene.clone().watch(number + 1));
        scene
    }

    fn daemon(&self, turn: usize) -> DirectorClient<Channel> {
        DirectorClient::new(endpoint(&self.daemons.lock().unwrap()[turn % 3]).connect_lazy())
    }

    fn event(&self, index: usize, last: bool) -> Event {
        let (actor, x) = (["ada", "ben"][index / 20 % 2], (index as f64 / 40.0).sin());
        let json = match self.sort {
            Sort::Talk if last => r#"{"close":{}}"#.to_owned(),
            _ if last => format!(r#"{{"at":{index},"close":{{}}}}"#),
            Sort::Talk if index == 0 => format!(
                r#"{{"open":{{"minShot":{MIN_SHOT},"maxShot":0.8,"quotas":[{{"framing":"overall","atMost":{OVERALL_SHOTS}}}],
                "cast":[{{"id":"ada","position":{{}}}},{{"id":"ben","position":{{"z":2}}}}]}}}}"#
            ),
            Sort::Talk if index % 20 == 1 => format!(r#"{{"line":{{"speaker":"{actor}","duration":0.5}}}}"#),
            Sort::Talk => format!(r#"{{"pose":{{"actor":"ada","position":{{"x":{x}}}}}}}"#),
            _ if index == 0 => r#"{"at":0,"open":{"clock":"events","maxShot":1e6}}"#.to_owned(),
            _ => return takes(&self.name, index..index + 1).remove(0),
        };
        events(&self.name, &json).remove(0)
    }

    /// Sends each event until it is acknowledged, and only then the next.
    async fn publish(self: Arc<Self>, client: Client, stop: CancellationToken, mut turn: usize) {
        let mut daemon = self.daemon(turn);
        for index in 0.. {
            let last = stop.is_cancelled();
            let (event, id) = (self.event(index, last), format!("{}-{index}", self.name));
            if self.sort == Sort::TakesOverGrpc {
                let request = PublishRequest { events: vec![Event { id, ..event }] };
                loop {
                    if let Ok(Ok(response)) = timeout(PATIENCE, daemon.publish(request.clone())).await {
                        break assert!(response.get_ref().results[0].accepted, "{response:?}");
                    }
                    turn += 1;
                    daemon = self.daemon(turn);
                    sleep(PACE).await;
                }
            } else {
                while store(&client, &event, &id).await.is_none() {
                    sleep(PACE).await;
                }
            }
            self.record.lock().unwrap().acknowledged += 1;
            if last {
                return;
            }
            sleep(PACE).await;
        }
    }

    /// Follows the scene from daemon to daemon. It asks again for a few shots each time, to see that they stand.
    async fn watch(self: Arc<Self>, first: usize) {
        let mut highest = 0u32;
        for turn in first.. {
            let mut last = highest.saturating_sub(turn as u32 % 2 * 5);
            let request = WatchRequest { scene: self.name.clone(), after_seq: Some(last), ..Default::default() };
            match timeout(PATIENCE, self.daemon(turn).watch(request)).await {
                Ok(Ok(response)) => {
                    let mut commands = response.into_inner();
                    while let Ok(Ok(command)) = timeout(PATIENCE, commands.message()).await {
                        let Some(command) = command else { panic!("{} finished with no end", self.name) };
                        if let Some(shotcaller::wire::command::Kind::Move(moved)) = &command.kind {
                            assert_eq!(moved.shot_seq, last, "{}: a move for a shot that is not on air", self.name);
                            continue;
                        }
                        assert_eq!(command.seq, last + 1, "{}: a gap or a repeat", self.name);
                        (last, highest) = (command.seq, highest.max(command.seq));
                        self.compare(&command);
                        if command.is_end() {
                            return;
                        }
                    }
                }
                Ok(Err(status)) => assert_ne!(status.code(), Code::OutOfRange, "{}: {status}", self.name),
                Err(_) => {}
            }
            sleep(PACE).await;
        }
    }

    fn compare(&self, command: &Command) {
        let mut record = self.record.lock().unwrap();
        if let Some(seen) = record.commands.get(command.seq as usize - 1) {
            assert_eq!(command, seen, "a shot was contradicted");
            return record.compared += 1;
        }
        record.commands.push(command.clone());
        let stall = record.last_news.replace(Instant::now()).map_or(Duration::ZERO, |last| last.elapsed());
        record.longest_stall = record.longest_stall.max(stall);
    }

    /// Checks the whole edit, once it has ended.
    pub fn check(&self) {
        let (record, name) = (self.record.lock().unwrap(), &self.name);
        let (end, shots) = record.commands.split_last().unwrap();
        assert!(end.is_end());
        if self.sort == Sort::Talk {
            for pair in shots.windows(2) {
                assert!(pair[1].at() - pair[0].at() > MIN_SHOT - 1e-5, "{name}: too short: {pair:?}");
            }
            let shots = shots.iter().map(|command| command.shot().unwrap());
            let overall = shots.filter(|s| s.framing() == Framing::Overall && !s.relaxed().any(|r| r == Rule::AtMost));
            return assert!(overall.count() <= OVERALL_SHOTS, "{name}: the quota was forgotten");
        }
        let taken = shots.iter().skip_while(|shot| shot.at() == 0.0);
        let taken: Vec<_> = taken.map(|shot| (shot.at(), shot.shot().unwrap().subject.as_str())).collect();
        for (index, &shot) in (1..).zip(&taken) {
            assert_eq!(shot, (index as f64, ["ada", "ben"][index % 2]), "{name}: an event was lost or repeated");
        }
        assert_eq!(taken.len() + 2, record.acknowledged, "{name}");
    }
}

async fn store(client: &Client, event: &Event, id: &str) -> Option<()> {
    let (mut headers, body) = (HeaderMap::new(), serde_json::to_vec(event).unwrap());
    headers.insert("Nats-Msg-Id", id);
    let reply = client.request_with_headers(format!("narrative.{}", event.scene), headers, body.into()).await.ok()?;
    serde_json::from_slice::<serde_json::Value>(&reply.payload).ok()?["error"].is_null().then_some(())
}
