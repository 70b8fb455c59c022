// Draws every mark of a canvas in one call. The mesh is numbered quads, and each reads its mark
// from a texture, because WebGL2 has no storage buffers.

struct Frame {
    // The canvas in the window: left, top, right and bottom, in physical pixels.
    rect: vec4<f32>,
    // The part of it that marks may paint.
    clip: vec4<f32>,
    window: vec2<f32>,
    // Physical pixels to one of the canvas's.
    scale: f32,
    marks: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> frame: Frame;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var marks: texture_2d<f32>;

// As `Shape` in canvas/mod.rs.
const DISC: f32 = 0.0;
const RING: f32 = 1.0;
const BLOCK: f32 = 2.0;
const BORDER: f32 = 3.0;
const LINE: f32 = 4.0;
const CROSS: f32 = 5.0;
const BALL: f32 = 6.0;
const GLOW: f32 = 7.0;
const TRAIL: f32 = 8.0;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Pixels from the mark's centre.
    @location(0) offset: vec2<f32>,
    // The rest is the same at every corner, but is not marked flat: Apple's WebGL is very slow at that.
    @location(1) colour: vec4<f32>,
    // Half the extent each way, the shape, and half the pen's width.
    @location(2) form: vec4<f32>,
}

@vertex
fn vertex(@location(0) corner: vec3<f32>) -> Fragment {
    var out: Fragment;
    let number = u32(corner.z);
    if number >= frame.marks {
        out.position = vec4(2.0, 2.0, 0.0, 1.0);
        return out;
    }
    let row_length = textureDimensions(marks).x;
    let texel = vec2(2u * number % row_length, 2u * number / row_length);
    let place = textureLoad(marks, texel, 0) * frame.scale;
    let style = textureLoad(marks, texel + vec2(1u, 0u), 0);

    let rgb = u32(style.x);
    let srgb = vec3<f32>(vec3(rgb >> 16u, (rgb >> 8u) & 255u, rgb & 255u)) / 255.0;
    let linear = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb < vec3(0.04045));
    out.colour = vec4(linear, style.y);
    out.form = vec4(place.zw, style.z, 0.5 * style.w * frame.scale);

    // Holding the corners inside the rectangle clips the mark to it.
    let centre = frame.rect.xy + place.xy;
    let pixel = clamp(centre + corner.xy * (abs(place.zw) + out.form.w + 1.0), frame.clip.xy, frame.clip.zw);
    out.offset = pixel - centre;
    out.position = vec4((2.0 * pixel / frame.window - 1.0) * vec2(1.0, -1.0), 0.5, 1.0);
    return out;
}

fn from_line(point: vec2<f32>, half: vec2<f32>) -> f32 {
    return distance(point, half * clamp(dot(point, half) / max(dot(half, half), 1e-6), -1.0, 1.0));
}

// A ball lit from the top left, with a cool shadow and a little light thrown back on its far rim.
fn lit(colour: vec3<f32>, point: vec2<f32>) -> vec3<f32> {
    let normal = vec3(point, sqrt(saturate(1.0 - dot(point, point))));
    let facing = dot(normal, vec3(-0.45, -0.55, 0.7));
    let body = mix(colour * vec3(0.22, 0.17, 0.42), colour, smoothstep(-0.35, 0.85, facing));
    let rim = pow(1.0 - normal.z, 3.0) * saturate(-facing + 0.3);
    return body + 0.45 * rim * colour + 0.3 * pow(saturate(facing), 50.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let half = in.form.xy;
    let shape = round(in.form.z);
    let from_rim = length(in.offset) - half.x;
    let past_sides = abs(in.offset) - half;
    let from_border = length(max(past_sides, vec2(0.0))) + min(max(past_sides.x, past_sides.y), 0.0);

    var colour = in.colour;
    var outside: f32;
    if shape == DISC {
        outside = from_rim;
    } else if shape == RING {
        outside = abs(from_rim);
    } else if shape == BLOCK {
        outside = from_border;
    } else if shape == BORDER {
        outside = abs(from_border);
    } else if shape == LINE {
        outside = from_line(in.offset, half);
    } else if shape == CROSS {
        outside = from_line(abs(in.offset), half);
    } else if shape == BALL {
        outside = from_rim;
        // A few pixels have no room for shading, and it would only dim them.
        colour = vec4(mix(colour.rgb, lit(colour.rgb, in.offset / half.x), smoothstep(2.0, 7.0, half.x)), colour.a);
    } else if shape == GLOW {
        outside = from_rim;
        colour.a *= pow(saturate(-from_rim / half.x), 2.0);
    } else if shape == TRAIL {
        let along = saturate(0.5 + 0.5 * dot(in.offset, half) / max(dot(half, half), 1e-6));
        outside = from_line(in.offset, half) + 0.6 * in.form.w * along;
        colour.a *= pow(1.0 - along, 2.0);
    } else {
        // A triangle on its base, or on its tip if its half height is negative.
        let point = vec2(abs(in.offset.x), in.offset.y * sign(half.y));
        let height = abs(half.y);
        outside = max(point.y - height, dot(point + vec2(0.0, height), normalize(vec2(2.0 * height, -half.x))));
    }
    return vec4(colour.rgb, colour.a * saturate(0.5 + in.form.w - outside));
}
