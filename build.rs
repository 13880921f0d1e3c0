//! Compiles the protobuf schema in pure Rust, so that building needs no `protoc`.

use std::{env, error::Error, fs, path::PathBuf};

use prost::Message;

/// `wire::words` reads these as people type them, which the generated code would refuse.
const WORD_ENUMS: [&str; 3] = [".shotcaller.v1.Framing", ".shotcaller.v1.Clock", ".shotcaller.v1.Axes"];

/// Changes to the generated JSON readers, in order. The first is for speed. By the rest `null` leaves a field at its
/// default, as the proto3 mapping says it must.
const MENDS: [(&str, &str); 6] = [
    ("::pbjson::private::NumberDeserialize", "crate::wire::Number"),
    ("Some(map_.next_value()?)", "map_.next_value()?"),
    (
        "Some(map_.next_value::<crate::wire::Number<_>>()?.0)",
        "map_.next_value::<Option<crate::wire::Number<_>>>()?.map(|x| x.0)",
    ),
    ("Some(map_.next_value::<Framing>()? as i32)", "map_.next_value::<Option<Framing>>()?.map(i32::from)"),
    ("Some(map_.next_value::<Clock>()? as i32)", "map_.next_value::<Option<Clock>>()?.map(i32::from)"),
    ("Some(map_.next_value::<Axes>()? as i32)", "map_.next_value::<Option<Axes>>()?.map(i32::from)"),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let schema = protox::compile(["shotcaller/v1/director.proto"], ["proto"])?;
    let encoded = schema.encode_to_vec();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("schema.bin"), &encoded)?;

    let daemon = env::var_os("CARGO_FEATURE_DAEMON").is_some();
    tonic_prost_build::configure()
        .build_client(daemon)
        .build_server(false)
        .boxed(".shotcaller.v1.Event.kind.open")
        .boxed(".shotcaller.v1.Event.kind.update")
        .compile_fds(schema.clone())?;
    // The server is generated apart, to weigh requests before decoding them, and to stream commands that were encoded
    // once for all their watchers.
    fs::create_dir_all(out.join("server"))?;
    tonic_prost_build::configure()
        .build_client(false)
        .out_dir(out.join("server"))
        .extern_path(".shotcaller.v1", "crate::wire")
        .extern_path(".shotcaller.v1.Command", "crate::daemon::item::Protobuf")
        .extern_path(".shotcaller.v1.PublishRequest", "crate::daemon::port::batch::Batch")
        .compile_fds(schema)?;
    pbjson_build::Builder::new().register_descriptors(&encoded)?.exclude(WORD_ENUMS).build(&[".shotcaller.v1"])?;
    let json = out.join("shotcaller.v1.serde.rs");
    let mended = MENDS.iter().fold(fs::read_to_string(&json)?, |code, (old, new)| code.replace(old, new));
    fs::write(&json, mended)?;
    Ok(())
}
