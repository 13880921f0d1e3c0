//! Faults, one after another, under load. `SHOTCALLER_FAULTS` says how many, and `SHOTCALLER_SEED` which.
//! `SHOTCALLER_FIRST_FAULT=4` leaves only the brokers' faults.
//! With a small `SHOTCALLER_STREAM_BYTES`, such as 4000000, the event stream is trimmed meanwhile.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use async_nats::Client;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::cluster::{Cluster, PARTITIONS, leader, setting};
use crate::harness::{soon, until};
use crate::load::{Scene, Sort};

const SCENES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    KillDaemon,
    RestartDaemon,
    FreezeDaemon,
    CutOffDaemon,
    KillLeader,
    CutOffLeader,
}

/// Dealt in a new order each round, so that even a short run has them all.
const DECK: [Fault; 6] = {
    use Fault::*;
    [KillDaemon, RestartDaemon, FreezeDaemon, CutOffDaemon, KillLeader, CutOffLeader]
};

#[tokio::test(flavor = "multi_thread")]
async fn watchers_see_one_whole_edit_through_every_kind_of_fault() {
    let (faults, seed) = (setting("SHOTCALLER_FAULTS", DECK.len() as u64) as usize, setting("SHOTCALLER_SEED", 1));
    let (mut random, mut cluster) = (fastrand::Rng::with_seed(seed), Cluster::start().await);
    let (client, stop, mut tasks) = (cluster.client().await, CancellationToken::new(), JoinSet::new());
    let start = |number| Scene::start(number, &cluster.addresses, &client, &stop, &mut tasks);
    let scenes: Vec<_> = (0..SCENES).map(start).collect();

    let mut deck = DECK[setting("SHOTCALLER_FIRST_FAULT", 0) as usize..].to_vec();
    let mut stalls = BTreeMap::<_, Vec<_>>::new();
    let inflicting = async {
        until_all_move(&scenes).await;
        for number in 0..faults {
            if number % deck.len() == 0 {
                random.shuffle(&mut deck);
            }
            let fault = deck[number % deck.len()];
            inflict(fault, &mut cluster, &client, &mut random).await;
            cluster.until_ready().await;
            let stall = until_all_move(&scenes).await;
            println!("seed {seed}, fault {}: {fault:?} stalled a scene for {stall:.2?}", number + 1);
            stalls.entry(fault).or_default().push(stall);
        }
    };
    tokio::select! {
        () = inflicting => stop.cancel(),
        Some(ended) = tasks.join_next() => panic!("seed {seed}: a client stopped: {ended:?}"),
    }
    soon(tasks.join_all()).await;
    scenes.iter().for_each(|scene| scene.check());

    for (fault, mut stalls) in stalls {
        stalls.sort();
        let (count, median, worst) = (stalls.len(), stalls[stalls.len() / 2], stalls[stalls.len() - 1]);
        println!("{fault:?}: {count} times; longest stall {median:.2?} in the median, {worst:.2?} at worst");
    }
    let records: Vec<_> = scenes.iter().map(|scene| scene.record.lock().unwrap()).collect();
    let events: usize = records.iter().map(|record| record.acknowledged).sum();
    let (shots, again) = records.iter().fold((0, 0), |(a, b), record| (a + record.commands.len(), b + record.compared));
    println!("{faults} faults, {events} events, {shots} shots, {again} second sightings");
}

async fn inflict(fault: Fault, cluster: &mut Cluster, client: &Client, random: &mut fastrand::Rng) {
    // Some are over before anyone notices, and some well after the others have taken over.
    let (daemon, length) = (random.usize(..3), Duration::from_millis(random.u64(200..3500)));
    let stream = match random.usize(..PARTITIONS * 2) {
        partition if partition < PARTITIONS => format!("shotcaller-journal-{partition}"),
        _ => "shotcaller-events".to_owned(),
    };
    match fault {
        Fault::KillDaemon | Fault::RestartDaemon => {
            let process = &mut cluster.daemons[daemon].process;
            process.signal(if fault == Fault::KillDaemon { "KILL" } else { "TERM" });
            assert_eq!(process.exit().await.success(), fault == Fault::RestartDaemon);
            sleep(length / 2).await;
            cluster.restart_daemon(daemon).await;
        }
        Fault::FreezeDaemon => {
            cluster.daemons[daemon].process.signal("STOP");
            sleep(length).await;
            cluster.daemons[daemon].process.signal("CONT");
        }
        Fault::CutOffDaemon => {
            cluster.links[daemon].iter().for_each(|link| link.set_whole(false));
            sleep(length).await;
            cluster.links[daemon].iter().for_each(|link| link.set_whole(true));
        }
        Fault::KillLeader => {
            let node = leader(client, &stream).await;
            cluster.nodes[node].process = None;
            sleep(length).await;
            cluster.start_node(node).await;
        }
        Fault::CutOffLeader => {
            let node = leader(client, &stream).await;
            cluster.set_node_whole(node, false);
            sleep(length * 2).await;
            cluster.set_node_whole(node, true);
        }
    }
}

/// Waits for new shots in every scene. Returns the longest that a scene of takes went without, since the last call.
async fn until_all_move(scenes: &[Arc<Scene>]) -> Duration {
    let shots = |scene: &Arc<Scene>| scene.record.lock().unwrap().commands.len();
    let goals: Vec<_> =
        scenes.iter().map(|scene| shots(scene) + if scene.sort == Sort::Talk { 1 } else { 8 }).collect();
    until(async || scenes.iter().zip(&goals).all(|(scene, &goal)| shots(scene) >= goal).then_some(())).await;
    let takes = scenes.iter().filter(|scene| scene.sort == Sort::TakesOverNats);
    takes.map(|scene| std::mem::take(&mut scene.record.lock().unwrap().longest_stall)).max().unwrap()
}
