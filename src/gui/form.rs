//! The window's shape, which decides how panels are laid out.

use bevy::{prelude::*, window::PrimaryWindow};

use super::Frame;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// Room for everything side by side.
    #[default]
    Roomy,
    /// A phone held upright.
    Narrow,
    /// A phone on its side.
    Short,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_systems(Update, follow_window.in_set(Frame::Input));
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut form: ResMut<Form>,
    mut scale: ResMut<UiScale>,
) {
    let size = window.size();
    // The size that a form is designed for, and the least that holds it with the buttons at full size.
    let (shape, designed_for, least) = if size.x >= 980.0 && size.y >= 620.0 {
        (Form::Roomy, Vec2::new(1200.0, 760.0), Vec2::new(980.0, 620.0))
    } else if size.x < size.y {
        (Form::Narrow, Vec2::new(360.0, 660.0), Vec2::new(360.0, 540.0))
    } else {
        (Form::Short, Vec2::new(660.0, 350.0), Vec2::new(660.0, 310.0))
    };
    form.set_if_neq(shape);
    // In steps, because every size of text gets an atlas of its own.
    let fit = |into: Vec2, steps: f32| ((size / into).min_element() * steps).floor() / steps;
    let stepped = fit(designed_for, 4.0).max(1.0).min(fit(least, 10.0)).clamp(0.5, 3.0);
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}
