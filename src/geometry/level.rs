//! A level's triangles, read from glTF.

use std::path::Path;

use glam::DVec3;
use parry3d_f64::shape::TriMesh;

use super::level_file::{self, Triangles};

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
        let Triangles { vertices, corners: triangles } = level_file::read(path)?;
        Self::new(vertices, triangles)
    }

    pub(crate) fn mesh(&self) -> &TriMesh {
        &self.0
    }
}
