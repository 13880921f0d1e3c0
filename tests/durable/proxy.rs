//! A TCP link on loopback that can be cut. As on a real network, a cut is silence, and what was sent may come late.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

pub struct Proxy {
    pub address: String,
    whole: watch::Sender<bool>,
}

impl Proxy {
    /// It leads to wherever `target` says at the time of each connection.
    pub async fn to(target: watch::Receiver<String>) -> Self {
        let (listener, (whole, link)) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), watch::channel(true));
        let address = listener.local_addr().unwrap().to_string();
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                let (target, link) = (target.borrow().clone(), link.clone());
                tokio::spawn(async move {
                    let far = TcpStream::connect(target).await.ok()?;
                    near.set_nodelay(true).and(far.set_nodelay(true)).ok()?;
                    let ((from_near, to_near), (from_far, to_far)) = (near.into_split(), far.into_split());
                    tokio::select! {
                        ended = carry(from_near, to_far, link.clone()) => ended,
                        ended = carry(from_far, to_near, link) => ended,
                    }
                });
            }
        });
        Self { address, whole }
    }

    pub fn set_whole(&self, whole: bool) {
        self.whole.send_replace(whole);
    }
}

async fn carry(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, mut link: watch::Receiver<bool>) -> Option<()> {
    let mut buffer = vec![0; 1 << 16];
    loop {
        let read = from.read(&mut buffer).await;
        link.wait_for(|&whole| whole).await.ok()?;
        to.write_all(&buffer[..read.ok().filter(|&count| count > 0)?]).await.ok()?;
    }
}
