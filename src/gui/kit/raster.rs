//! Rasterises a sketch. Bevy's UI is drawn over every mesh, so a drawing inside it must be an image.

use bevy::prelude::*;

use crate::gui::kit::sketch::Sketch;

/// The part of `sketch` within `half_size` of the origin, as rows of RGBA from the top.
pub fn rasterise(sketch: &Sketch, half_size: Vec2, size: UVec2) -> Vec<u8> {
    // Two samples a pixel each way smooth the edges.
    let fine = size * 2;
    let to_sample = |at: Vec2| (Vec2::new(at.x, -at.y) / half_size + 1.0) * size.as_vec2();
    let mut samples = vec![Vec4::ZERO; fine.element_product() as usize];
    for corners in sketch.triangles() {
        let ([a, b, c], colours) =
            (corners.map(|(at, _)| to_sample(at)), corners.map(|(_, colour)| colour.to_vec4()));
        let (least, most) =
            (a.min(b).min(c).as_uvec2(), a.max(b).max(c).ceil().as_uvec2().min(fine));
        let area = (b - a).perp_dot(c - a);
        // How much of each corner's colour a sample has. All three are positive within the triangle.
        let shares_at = |x, y| {
            let at = UVec2::new(x, y).as_vec2() + 0.5;
            Vec3::new(
                (b - at).perp_dot(c - at),
                (c - at).perp_dot(a - at),
                (a - at).perp_dot(b - at),
            ) / area
        };
        let slopes = Vec3::new(b.y - c.y, c.y - a.y, a.y - b.y) / area;
        for y in least.y..most.y {
            // Most triangles are slivers, so each row is searched only between their edges.
            let edges = least.x as f32 - shares_at(least.x, y) / slopes;
            let left = Vec3::select(slopes.cmpgt(Vec3::ZERO), edges, Vec3::MIN).max_element();
            let right = Vec3::select(slopes.cmplt(Vec3::ZERO), edges, Vec3::MAX).min_element();
            for x in least.x.max(left as u32)..most.x.min((right + 2.0) as u32) {
                let shares = shares_at(x, y);
                if shares.cmpge(Vec3::ZERO).all() {
                    let colour =
                        colours[0] * shares.x + colours[1] * shares.y + colours[2] * shares.z;
                    let sample = &mut samples[(y * fine.x + x) as usize];
                    *sample = sample.lerp(colour.with_w(1.0), colour.w);
                }
            }
        }
    }
    to_pixels(&samples, fine.x as usize)
}

/// Averages each two by two of `samples`, whose rows are `width` long.
fn to_pixels(samples: &[Vec4], width: usize) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(samples.len() / 4);
    // The sRGB curve is slow, and most pixels repeat the one before.
    let (mut last_sum, mut pixel) = (Vec4::ZERO, [0; 4]);
    for rows in samples.chunks(2 * width) {
        let (upper, lower) = rows.split_at(width);
        for (&[a, b], &[c, d]) in upper.as_chunks().0.iter().zip(lower.as_chunks().0) {
            let sum = a + b + c + d;
            if !sum.abs_diff_eq(last_sum, 1e-4) {
                let colour = (sum / sum.w.max(1e-6)).with_w(sum.w / 4.0);
                (last_sum, pixel) = (sum, Srgba::from(LinearRgba::from_vec4(colour)).to_u8_array());
            }
            pixels.push(pixel);
        }
    }
    pixels.into_flattened()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::kit::sketch::circle;

    #[test]
    fn a_disc_of_slivers_covers_its_area_and_has_no_holes() {
        let mut sketch = Sketch::default();
        sketch.fill(&circle(Vec2::ZERO, 80.0), Color::WHITE);
        let pixels = rasterise(&sketch, Vec2::splat(100.0), UVec2::splat(200));
        let alphas: Vec<_> = pixels.chunks(4).map(|pixel| f32::from(pixel[3]) / 255.0).collect();
        assert!((alphas.iter().sum::<f32>() / (std::f32::consts::PI * 6400.0) - 1.0).abs() < 0.005);
        assert!((50..150).all(|y| alphas[200 * y + 50..200 * y + 150] == [1.0; 100]));
    }
}
