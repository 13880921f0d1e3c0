//! The least that a NATS to gRPC service can do: hand each message, unread, to the watcher of its scene.
//! It has the daemon's libraries, allocator, buffer and socket options, on tonic's own server.

use std::pin::Pin;
use std::sync::{Arc, Mutex};

use bytes::{Buf, BufMut, Bytes};
use foldhash::HashMap;
use futures_util::{Stream, StreamExt, stream};
use prost::encoding::{DecodeContext, WireType};
use shotcaller::wire::{PublishRequest, PublishResponse, WatchRequest};
use tokio::sync::mpsc;
use tonic::transport::{Server, server::TcpIncoming};
use tonic::{Request, Response, Status};

use self::generated::director_server::{Director, DirectorServer};

#[allow(clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/shotcaller.v1.rs"));
}

pub struct Protobuf(Bytes);

impl prost::Message for Protobuf {
    fn encode_raw(&self, buffer: &mut impl BufMut) {
        buffer.put_slice(&self.0);
    }

    fn encoded_len(&self) -> usize {
        self.0.len()
    }

    fn merge_field(
        &mut self,
        _: u32,
        _: WireType,
        _: &mut impl Buf,
        _: DecodeContext,
    ) -> Result<(), prost::DecodeError> {
        unreachable!("it is only written")
    }

    fn clear(&mut self) {}
}

#[derive(Clone, Default)]
struct Relay(Arc<Mutex<HashMap<String, mpsc::UnboundedSender<Bytes>>>>);

impl Relay {
    fn hand_out(&self, messages: Vec<async_nats::Message>) {
        let watchers = self.0.lock().unwrap();
        messages.into_iter().for_each(|message| drop(watchers[message.subject.as_str()].send(message.payload)));
    }
}

#[tonic::async_trait]
impl Director for Relay {
    type WatchStream = Pin<Box<dyn Stream<Item = Result<Protobuf, Status>> + Send>>;

    async fn publish(&self, _: Request<PublishRequest>) -> Result<Response<PublishResponse>, Status> {
        Err(Status::unimplemented("publish to the broker"))
    }

    async fn watch(&self, request: Request<WatchRequest>) -> Result<Response<Self::WatchStream>, Status> {
        let (sender, mut receiver) = mpsc::unbounded_channel();
        self.0.lock().unwrap().insert(format!("narrative.{}", request.into_inner().scene), sender);
        let messages = stream::poll_fn(move |context| receiver.poll_recv(context));
        Ok(Response::new(Box::pin(messages.map(Protobuf).map(Ok))))
    }
}

pub async fn run(broker: &str, from_jetstream: bool) {
    #[cfg(target_os = "linux")]
    rustix::thread::disable_transparent_huge_pages(true).unwrap();
    let client = async_nats::ConnectOptions::new().subscription_capacity(1 << 20).connect(broker).await.unwrap();
    let subject = if from_jetstream { "relay" } else { "narrative.>" };
    let mut chunks = client.subscribe(subject).await.unwrap().ready_chunks(512);
    if from_jetstream {
        // The cheapest consumer that there is: it acknowledges nothing, and so remembers nothing.
        let stream = r#"{"name":"events","subjects":["narrative.>"],"storage":"file"}"#;
        let consumer =
            r#"{"stream_name":"events","config":{"deliver_subject":"relay","ack_policy":"none","mem_storage":true}}"#;
        client.request("$JS.API.STREAM.CREATE.events", stream.into()).await.unwrap();
        client.request("$JS.API.CONSUMER.CREATE.events", consumer.into()).await.unwrap();
    }
    client.flush().await.unwrap();
    let (relay, incoming) = (Relay::default(), TcpIncoming::bind(([127, 0, 0, 1], 0).into()).unwrap());
    eprintln!("listening on {}", incoming.local_addr().unwrap());
    let server = Server::builder().add_service(DirectorServer::new(relay.clone()));
    tokio::spawn(server.serve_with_incoming(incoming.with_nodelay(Some(true))));
    let forwarding = tokio::spawn(async move {
        while let Some(chunk) = tokio::task::coop::unconstrained(chunks.next()).await {
            relay.hand_out(chunk);
            tokio::task::coop::consume_budget().await;
        }
    });
    forwarding.await.unwrap();
}
