//! An immediate-mode UI node: its shapes ("marks") are redrawn each frame, all in one draw call.

pub mod chart;
mod gpu;

use bevy::prelude::*;

use super::{frame::Frame, text};

pub const MAX_MARKS: usize = 1 << 20;
const LABEL_SIZE: f32 = 13.0;
const LETTER_WIDTH: f32 = 6.7;

/// Anchors: the point of a label that is placed at the given position.
pub const LEFT: Vec2 = Vec2::new(0.0, 0.5);
pub const MIDDLE: Vec2 = Vec2::splat(0.5);
pub const RIGHT: Vec2 = Vec2::new(1.0, 0.5);

#[derive(Clone, Copy)]
pub enum Shape {
    Disc,
    Ring,
    /// A filled rectangle. It grows by half the pen's width, with rounded corners.
    Block,
    Border,
    Line,
    Cross,
    /// A disc that is shaded to look round.
    Ball,
    /// A disc that fades towards its rim.
    Glow,
    /// A line that thins and fades towards its end.
    Trail,
    /// It points up, or down if its half height is negative.
    Triangle,
}

/// A colour as the shader takes it, and the width of a stroke.
#[derive(Clone, Copy)]
pub struct Pen {
    rgb: f32,
    alpha: f32,
    width: f32,
}

impl Pen {
    pub fn fill(colour: Color) -> Self {
        Self::new(colour, 0.0)
    }

    pub fn new(colour: Color, width: f32) -> Self {
        let [red, green, blue] = colour.to_srgba().to_u8_array_no_alpha();
        Self { rgb: u32::from_be_bytes([0, red, green, blue]) as f32, alpha: colour.alpha(), width }
    }
}

/// As the shader reads it: centre, half extent, colour, alpha, shape and stroke.
type Mark = [f32; 8];

struct Label {
    words: String,
    at: Vec2,
    /// The point of the text that is at `at`, from (0, 0) top left to (1, 1).
    anchor: Vec2,
    colour: Color,
    size: f32,
}

/// Its coordinates are the interface's pixels, from its top left corner.
#[derive(Component, Default)]
pub struct Canvas {
    pub size: Vec2,
    /// The area that marks may paint. It is reset to the whole canvas each frame.
    pub clip: Rect,
    marks: Vec<Mark>,
    labels: Vec<Label>,
}

impl Canvas {
    /// Draws `shape` with the half extents `half` around `centre`.
    #[inline]
    pub fn mark(&mut self, shape: Shape, centre: Vec2, half: Vec2, pen: Pen) {
        let reach = half.abs() + pen.width + 1.0;
        if (centre + reach).cmpge(Vec2::ZERO).all() && (centre - reach).cmple(self.size).all() {
            self.marks.push([
                centre.x,
                centre.y,
                half.x,
                half.y,
                pen.rgb,
                pen.alpha,
                f32::from(shape as u8),
                pen.width,
            ]);
        }
    }

    /// Draws `shape` from corner to corner.
    pub fn span(&mut self, shape: Shape, from: Vec2, to: Vec2, pen: Pen) {
        let half = (to - from) / 2.0;
        self.mark(
            shape,
            from + half,
            if matches!(shape, Shape::Line | Shape::Trail) { half } else { half.abs() },
            pen,
        );
    }

    /// Draws a round `shape`.
    #[inline]
    pub fn circle(&mut self, shape: Shape, centre: Vec2, radius: f32, pen: Pen) {
        self.mark(shape, centre, Vec2::splat(radius), pen);
    }

    /// Fills `rect`, with its corners rounded by `radius`.
    pub fn plate(&mut self, rect: Rect, radius: f32, colour: Color) {
        let radius = radius.min(rect.half_size().min_element());
        self.mark(
            Shape::Block,
            rect.center(),
            rect.half_size() - radius,
            Pen::new(colour, 2.0 * radius),
        );
    }

    pub fn label(&mut self, words: impl Into<String>, at: Vec2, anchor: Vec2, colour: Color) {
        self.sized_label(words, at, anchor, colour, LABEL_SIZE);
    }

    /// Each font size has an atlas of its own, so use few.
    pub fn sized_label(
        &mut self,
        words: impl Into<String>,
        at: Vec2,
        anchor: Vec2,
        colour: Color,
        size: f32,
    ) {
        self.labels.push(Label { words: words.into(), at, anchor, colour, size });
    }

    /// The last `MAX_MARKS` marks. The earliest are dropped, since later ones are drawn over them.
    fn shown(&self) -> &[Mark] {
        &self.marks[self.marks.len().saturating_sub(MAX_MARKS)..]
    }
}

/// About how many pixels wide a label is.
pub fn label_width(words: &str) -> f32 {
    LETTER_WIDTH * words.chars().count() as f32
}

/// `words`, cut short if a label of them would be wider than `width`.
pub fn fitted(words: &str, width: f32) -> String {
    match label_width(words) > width {
        true => words.chars().take((width / LETTER_WIDTH - 1.0) as usize).chain(['…']).collect(),
        false => words.to_owned(),
    }
}

pub fn canvas(node: Node) -> (Canvas, Node) {
    (Canvas::default(), Node { overflow: Overflow::clip(), ..node })
}

/// The systems that draw on canvases.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Paint;

#[derive(Component)]
struct CanvasLabel;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(gpu::plugin)
        .configure_sets(Update, Paint.in_set(Frame::Show))
        .add_systems(Update, (wipe.before(Paint), show_labels.after(Paint)).in_set(Frame::Show));
}

fn wipe(mut canvases: Query<(&mut Canvas, &ComputedNode)>) {
    for (mut canvas, node) in &mut canvases {
        canvas.size = node.size() * node.inverse_scale_factor();
        canvas.clip = Rect { min: Vec2::ZERO, max: canvas.size };
        canvas.marks.clear();
        canvas.labels.clear();
    }
}

/// Keeps a text node for each label, and empties those that are not needed at present.
fn show_labels(
    mut commands: Commands,
    canvases: Query<(Entity, &Canvas, Option<&Children>)>,
    mut texts: Query<
        (&mut Text, &mut TextColor, &mut TextFont, &mut UiTransform, &ComputedNode),
        With<CanvasLabel>,
    >,
) {
    for (entity, canvas, children) in &canvases {
        let mut labels = canvas.labels.iter();
        let mut nodes = texts.iter_many_mut(children.into_iter().flatten());
        while let Some((mut words, mut colour, mut font, mut transform, node)) = nodes.fetch_next()
        {
            let label = labels.next();
            text::rewrite(&mut words, label.map(|label| label.words.clone()).unwrap_or_default());
            if let Some(label) = label {
                let corner =
                    (label.at - label.anchor * node.size() * node.inverse_scale_factor()).round();
                colour.set_if_neq(TextColor(label.colour));
                font.set_if_neq(TextFont::from_font_size(label.size));
                transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));
            }
        }
        for _ in labels {
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(0),
                top: px(0),
                ..default()
            };
            let label = (
                text::plain("", LABEL_SIZE, Color::WHITE),
                TextLayout::no_wrap(),
                Pickable::IGNORE,
            );
            commands.spawn((CanvasLabel, label, node, ChildOf(entity)));
        }
    }
}
