//! A level's triangles, read from glTF.

use std::path::Path;

use glam::{DMat4, DVec3, Mat4, Vec3};
use gltf::mesh::Mode;
use parry3d_f64::shape::TriMesh;

/// A triangle mesh in a search tree, built once and shared by every scene that names it.
pub struct Level(TriMesh);

/// Why a level could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum LevelError {
    /// The file is missing or is not glTF.
    #[error(transparent)]
    Gltf(#[from] gltf::Error),
    /// The file is glTF, but its triangles are unusable.
    #[error("{0}")]
    Mesh(&'static str),
}

impl Level {
    /// A level from vertices and the triangles between them.
    pub fn new(vertices: Vec<DVec3>, triangles: Vec<[u32; 3]>) -> Result<Self, LevelError> {
        if triangles.iter().flatten().any(|&corner| corner as usize >= vertices.len()) {
            return Err(LevelError::Mesh("a triangle names a vertex that does not exist"));
        }
        if !vertices.iter().all(|vertex| vertex.is_finite()) {
            return Err(LevelError::Mesh("a vertex is not finite"));
        }
        TriMesh::new(vertices, triangles).map(Self).map_err(|_| LevelError::Mesh("it has no triangles"))
    }

    /// Every triangle of the default scene of a `.gltf` or `.glb` file, where its nodes put it.
    pub fn load(path: &Path) -> Result<Self, LevelError> {
        let gltf::Gltf { document, blob } = gltf::Gltf::open(path)?;
        let buffers = gltf::import_buffers(&document, path.parent(), blob)?;
        let scene = document.default_scene().or_else(|| document.scenes().next());
        let mut nodes: Vec<_> = scene.iter().flat_map(|s| s.nodes()).map(|node| (node, DMat4::IDENTITY)).collect();
        let mut unvisited = document.nodes().len();
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        while let Some((node, parent)) = nodes.pop() {
            unvisited = unvisited.checked_sub(1).ok_or(LevelError::Mesh("its nodes are not a tree"))?;
            let transform = parent * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
            nodes.extend(node.children().map(|child| (child, transform)));
            for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
                let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(|data| &data[..]));
                let Some(points) = reader.read_positions() else { continue };
                let base = vertices.len() as u32;
                vertices.extend(points.map(|point| transform.transform_point3(Vec3::from(point).as_dvec3())));
                let corners: Vec<u32> = match reader.read_indices() {
                    Some(indices) => indices.into_u32().map(|index| index.saturating_add(base)).collect(),
                    None => (base..vertices.len() as u32).collect(),
                };
                match primitive.mode() {
                    Mode::Triangles => triangles.extend(corners.as_chunks::<3>().0),
                    Mode::TriangleStrip => triangles.extend(corners.windows(3).map(|w| [w[0], w[1], w[2]])),
                    Mode::TriangleFan => triangles.extend(corners.windows(3).map(|w| [corners[0], w[1], w[2]])),
                    _ => {}
                }
            }
        }
        Self::new(vertices, triangles)
    }

    pub(crate) fn mesh(&self) -> &TriMesh {
        &self.0
    }
}
