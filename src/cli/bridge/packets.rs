//! A camera as FreeD and as VMC.

use glam::{DQuat, DVec3};
use rosc::{OscMessage, OscPacket, OscType};

use crate::wire::{Axes, Camera};

const FREED_STEPS_A_METRE: f64 = 64_000.0;
const FREED_STEPS_A_DEGREE: f64 = 32_768.0;
const LARGEST_SIGNED: f64 = ((1 << 23) - 1) as f64;
/// In metres, along each axis.
pub const FREED_REACH: f64 = LARGEST_SIGNED / FREED_STEPS_A_METRE;

/// A D1 message. FreeD's axes are Blender's; pan is clockwise from +Y, and tilt is upwards.
pub fn freed(id: u8, camera: Camera) -> Vec<u8> {
    let placed = Axes::Blender.export_camera(camera);
    let position = DVec3::from(placed.position.unwrap_or_default());
    let rotation = DQuat::from(placed.rotation.unwrap_or_default());
    // The horizon is level, so the camera's right gives the pan even when it looks straight down.
    let (right, ahead) = (rotation * DVec3::X, rotation * DVec3::NEG_Z);
    let angles = [(-right.y).atan2(right.x), ahead.z.clamp(-1.0, 1.0).asin(), 0.0];

    let signed = angles.map(|angle| angle.to_degrees() * FREED_STEPS_A_DEGREE).into_iter();
    let signed = signed
        .chain((position * FREED_STEPS_A_METRE).to_array())
        .map(|steps| steps.clamp(-LARGEST_SIGNED, LARGEST_SIGNED));
    // Each maker picks the units of zoom and focus. These are hundredths of a millimetre, and millimetres.
    // They stay within 16 bits, since Unreal's Generic preset masks the rest.
    let lens = [camera.focal_length_mm * 100.0, camera.focus_distance * 1000.0].map(|steps| steps.min(u16::MAX.into()));
    let mut packet = vec![0xD1, id];
    packet.extend(signed.chain(lens).flat_map(|steps| (steps.round() as i32).to_be_bytes().into_iter().skip(1)));
    packet.extend(((camera.f_stop * 100.0).round() as u16).to_be_bytes());
    packet.push(packet.iter().fold(0x40, |sum: u8, &byte| sum.wrapping_sub(byte)));
    packet
}

/// A `/VMC/Ext/Cam` message, in Unity's axes.
pub fn vmc(camera: Camera) -> Vec<u8> {
    let camera = Axes::Unity.export_camera(camera);
    let (p, q) = (camera.position.unwrap_or_default(), camera.rotation.unwrap_or_default());
    let numbers = [p.x, p.y, p.z, q.x, q.y, q.z, q.w, camera.vertical_fov_degrees];
    let args = [OscType::from("Camera")].into_iter().chain(numbers.map(|number| OscType::Float(number as f32)));
    let message = OscMessage { addr: "/VMC/Ext/Cam".to_owned(), args: args.collect() };
    rosc::encoder::encode(&OscPacket::Message(message)).expect("writing to memory cannot fail")
}
