//! The triangles of a glTF file. Whatever would leave some out is an error, since a camera could then stand in a wall.

use std::path::Path;

use glam::{DMat4, DVec3, Mat4, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode;
use gltf::{Accessor, Document, Gltf, Primitive, Semantic, buffer};

use super::LevelError;

/// Extensions with one of these in their name change how a surface looks, and not where it is.
const COSMETIC: [&str; 3] = ["_texture_", "_materials_", "_lights_"];

/// A mesh as it is read.
#[derive(Default)]
pub struct Triangles {
    /// In the scene's space.
    pub vertices: Vec<DVec3>,
    /// Three places in `vertices` for each triangle.
    pub corners: Vec<[u32; 3]>,
}

/// Every triangle of the default scene, where its nodes put it.
pub fn read(path: &Path) -> Result<Triangles, LevelError> {
    let Gltf { document, blob } = Gltf::from_slice_without_validation(&std::fs::read(path).map_err(gltf::Error::Io)?)?;
    let document = geometry(document.into_json())?;
    let buffers = gltf::import_buffers(&document, path.parent(), blob)?;
    let scene = document.default_scene().or_else(|| document.scenes().next());
    let mut nodes: Vec<_> = scene.iter().flat_map(|scene| scene.nodes()).map(|node| (node, DMat4::IDENTITY)).collect();
    let (mut unvisited, mut triangles) = (document.nodes().len(), Triangles::default());
    while let Some((node, parent)) = nodes.pop() {
        unvisited = unvisited.checked_sub(1).ok_or(LevelError::Mesh("its nodes are not a tree"))?;
        let transform = parent * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
        nodes.extend(node.children().map(|child| (child, transform)));
        for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
            let added = triangles.add(&primitive, transform, &buffers);
            added.ok_or(LevelError::Mesh(
                "a mesh's positions or indices have the wrong type, or overrun their buffer",
            ))?;
        }
    }
    Ok(triangles)
}

/// The file without its looks, validated.
fn geometry(mut root: gltf::json::Root) -> Result<Document, LevelError> {
    if !root.asset.version.starts_with("2.") {
        return Err(LevelError::Mesh("it is not glTF 2"));
    }
    if root.extensions_used.iter().any(|name| name == "EXT_mesh_gpu_instancing") {
        return Err(LevelError::Mesh("it has GPU instances; export it without them"));
    }
    root.extensions_required.retain(|name| !COSMETIC.iter().any(|kind| name.contains(kind)));
    if root.extensions_required.iter().any(|name| name.ends_with("_compression") || name.ends_with("_quantization")) {
        return Err(LevelError::Mesh("its meshes are compressed or quantized; export it without that"));
    }
    (root.materials, root.textures, root.images, root.animations) = Default::default();
    for primitive in root.meshes.iter_mut().flat_map(|mesh| &mut mesh.primitives) {
        primitive.material = None;
        // The library's validator would panic on this.
        if primitive.attributes.values().any(|accessor| accessor.value() >= root.accessors.len()) {
            return Err(LevelError::Mesh("a mesh names an accessor that does not exist"));
        }
    }
    Ok(Document::from_json(root)?)
}

impl Triangles {
    fn add(&mut self, primitive: &Primitive, transform: DMat4, buffers: &[buffer::Data]) -> Option<()> {
        use DataType::{F32, U8, U16, U32};
        // The library takes an accessor's type on trust.
        let holds = |accessor: &Accessor, dimensions, types: &[DataType]| {
            accessor.count() > 0 && accessor.dimensions() == dimensions && types.contains(&accessor.data_type())
        };
        primitive.get(&Semantic::Positions).filter(|points| holds(points, Dimensions::Vec3, &[F32]))?;
        let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(|data| &data[..]));
        let base = self.vertices.len() as u32;
        let points = reader.read_positions()?.map(|point| transform.transform_point3(Vec3::from(point).as_dvec3()));
        self.vertices.extend(points);
        let order: Vec<u32> = match primitive.indices() {
            Some(indices) if !holds(&indices, Dimensions::Scalar, &[U8, U16, U32]) => return None,
            Some(_) => reader.read_indices()?.into_u32().map(|index| index.saturating_add(base)).collect(),
            None => (base..self.vertices.len() as u32).collect(),
        };
        // An index past this mesh's own vertices would borrow the next mesh's.
        order.iter().all(|&index| (index as usize) < self.vertices.len()).then_some(())?;
        match primitive.mode() {
            Mode::Triangles => self.corners.extend(order.as_chunks::<3>().0),
            Mode::TriangleStrip => self.corners.extend(order.windows(3).map(|w| [w[0], w[1], w[2]])),
            Mode::TriangleFan => self.corners.extend(order.windows(3).map(|w| [order[0], w[1], w[2]])),
            _ => {}
        }
        Some(())
    }
}
