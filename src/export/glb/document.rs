//! A glTF file under construction.

use std::collections::BTreeMap;
use std::io::{self, Write};

use foldhash::HashMap;
use gltf::binary::{Glb, Header};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::blocking::Look;
use super::shapes::Shape;
use super::track::{Motion, Track};

// glTF's names for these are OpenGL's numbers.
const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

/// A finished member, as text: a tenth of the memory of a tree.
type Json = Box<RawValue>;

fn text(member: impl Serialize) -> Json {
    to_raw_value(&member).expect("its keys are strings")
}

#[derive(Default)]
pub struct Document {
    /// The top-level arrays. glTF forbids empty ones, so each appears with its first member.
    root: BTreeMap<&'static str, Vec<Json>>,
    buffer: Vec<u8>,
    groups: Vec<usize>,
    samplers: Vec<Json>,
    channels: Vec<Json>,
    meshes: HashMap<Look, usize>,
    /// Each shape's accessors, which its meshes share.
    primitives: HashMap<&'static str, Value>,
}

impl Document {
    fn add(&mut self, array: &'static str, member: impl Serialize) -> usize {
        let members = self.root.entry(array).or_default();
        members.push(text(member));
        members.len() - 1
    }

    pub fn camera(&mut self, camera: Value) -> usize {
        self.add("cameras", camera)
    }

    pub fn group(&mut self, name: &str, children: Vec<usize>) {
        let group = self.add("nodes", json!({"name": name, "children": children}));
        self.groups.push(group);
    }

    /// Adds a node that rests where its motion starts, and is animated if it moves.
    pub fn node(&mut self, mut node: Value, motion: &Motion) -> usize {
        let index = self.root.get("nodes").map_or(0, Vec::len);
        self.animate(&mut node, index, "translation", &motion.translation, |point| point.as_vec3().into());
        self.animate(&mut node, index, "rotation", &motion.rotation, |turn| turn.as_quat().normalize().to_array());
        self.animate::<_, 3>(&mut node, index, "scale", &motion.scale, |size| size.as_vec3().into());
        self.add("nodes", node)
    }

    fn animate<T: Copy + PartialEq, const N: usize>(
        &mut self,
        node: &mut Value,
        index: usize,
        path: &str,
        track: &Track<T>,
        numbers: impl Fn(T) -> [f32; N],
    ) {
        let Some(&(_, first)) = track.keys.first() else { return };
        node[path] = json!(numbers(first)[..]);
        if track.changes() {
            let input = self.floats(track.keys.iter().map(|&(time, _)| [time]), None);
            let output = self.floats(track.keys.iter().map(|&(_, value)| numbers(value)), None);
            self.channels.push(text(json!({"sampler": self.samplers.len(), "target": {"node": index, "path": path}})));
            self.samplers.push(text(json!({"input": input, "output": output})));
        }
    }

    pub fn mesh(&mut self, look: Look) -> usize {
        if let Some(&mesh) = self.meshes.get(&look) {
            return mesh;
        }
        let primitives = match look {
            Look::Actor(_) => vec![
                self.primitive("figure", Shape::figure, look.colour()),
                self.primitive("eyes", Shape::eyes, [0.01, 0.01, 0.01, 1.0]),
            ],
            Look::Prop | Look::Solid => vec![self.primitive("cube", Shape::cube, look.colour())],
        };
        let mesh = self.add("meshes", json!({"primitives": primitives}));
        *self.meshes.entry(look).or_insert(mesh)
    }

    fn primitive(&mut self, name: &'static str, shape: fn() -> Shape, colour: [f32; 4]) -> Value {
        let mut primitive = self.primitives.get(name).cloned().unwrap_or_else(|| {
            let Shape { positions, normals, indices } = shape();
            let [positions, normals] =
                [positions, normals].map(|points| self.floats(points.iter().map(glam::Vec3::to_array), Some(VERTICES)));
            let view = self.view(indices.iter().map(|index| index.to_le_bytes()), Some(INDICES));
            let accessor = json!({"bufferView": view, "componentType": UNSIGNED_INT, "type": "SCALAR", "count": indices.len()});
            json!({"attributes": {"POSITION": positions, "NORMAL": normals}, "indices": self.add("accessors", accessor)})
        });
        self.primitives.insert(name, primitive.clone());
        primitive["material"] = self.material(name, colour, false).into();
        primitive
    }

    /// A mesh of separate triangles, which may be wound either way.
    pub fn bare_mesh(&mut self, corners: impl Iterator<Item = [f32; 3]> + Clone) -> usize {
        let (positions, material) =
            (self.floats(corners, Some(VERTICES)), self.material("level", Look::Solid.colour(), true));
        self.add("meshes", json!({"primitives": [{"attributes": {"POSITION": positions}, "material": material}]}))
    }

    fn material(&mut self, name: &str, colour: [f32; 4], double_sided: bool) -> usize {
        let surface = json!({"baseColorFactor": colour, "metallicFactor": 0.0, "roughnessFactor": 0.8});
        self.add("materials", json!({"name": name, "pbrMetallicRoughness": surface, "doubleSided": double_sided}))
    }

    fn floats<const N: usize>(&mut self, rows: impl Iterator<Item = [f32; N]> + Clone, target: Option<u32>) -> usize {
        let bound = |pick: fn(f32, f32) -> f32| {
            rows.clone().reduce(|a, b| std::array::from_fn(|axis| pick(a[axis], b[axis]))).map(Vec::from)
        };
        let accessor = json!({
            "bufferView": self.view(rows.clone().flatten().map(f32::to_le_bytes), target),
            "componentType": FLOAT,
            "type": if N == 1 { "SCALAR".to_owned() } else { format!("VEC{N}") },
            "count": rows.clone().count(),
            "min": bound(f32::min),
            "max": bound(f32::max),
        });
        self.add("accessors", accessor)
    }

    fn view(&mut self, words: impl Iterator<Item = [u8; 4]>, target: Option<u32>) -> usize {
        let start = self.buffer.len();
        self.buffer.extend(words.flatten());
        let mut view = json!({"buffer": 0, "byteOffset": start, "byteLength": self.buffer.len() - start});
        target.inspect(|&target| view["target"] = target.into());
        self.add("bufferViews", view)
    }

    pub fn write(mut self, extras: Value, out: &mut dyn Write) -> io::Result<()> {
        if self.groups.is_empty() {
            return Err(io::Error::other("no shot lasts for a frame, so there is nothing to export"));
        }
        self.add("scenes", json!({"name": "edit", "nodes": self.groups}));
        if !self.channels.is_empty() {
            let parts =
                [("name", text("edit")), ("samplers", text(&self.samplers)), ("channels", text(&self.channels))];
            self.add("animations", BTreeMap::from(parts));
        }
        if !self.buffer.is_empty() {
            self.add("buffers", json!({"byteLength": self.buffer.len()}));
        }
        let asset = json!({"version": "2.0", "generator": concat!("shotcaller ", env!("CARGO_PKG_VERSION"))});
        let mut root = BTreeMap::from([("asset", text(asset)), ("scene", text(0)), ("extras", text(extras))]);
        root.extend(self.root.into_iter().map(|(array, members)| (array, text(members))));

        let json = serde_json::to_vec(&root)?;
        let length = u32::try_from(json.len() + self.buffer.len() + 32)
            .map_err(|_| io::Error::other("a glb holds at most 4 GiB; export fewer scenes"))?;
        let bin = (!self.buffer.is_empty()).then(|| self.buffer.into());
        let glb = Glb { header: Header { magic: *b"glTF", version: 2, length }, json: json.into(), bin };
        out.write_all(&glb.to_vec().map_err(io::Error::other)?)
    }
}
