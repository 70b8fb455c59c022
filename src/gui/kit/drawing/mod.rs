//! Vector drawings, as meshes or as images.

pub mod raster;
pub mod sketch;
