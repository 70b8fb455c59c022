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
    let (shape, designed_for) = if size.x >= 980.0 && size.y >= 620.0 {
        (Form::Roomy, Vec2::new(1200.0, 760.0).min(size))
    } else if size.x < size.y {
        (Form::Narrow, Vec2::new(360.0, 660.0))
    } else {
        (Form::Short, Vec2::new(660.0, 350.0))
    };
    form.set_if_neq(shape);
    // In steps, because every size of text gets an atlas of its own.
    let fit = (size / designed_for).min_element();
    let stepped = if fit >= 1.0 { (fit * 4.0).floor() / 4.0 } else { (fit * 10.0).floor() / 10.0 }
        .clamp(0.5, 3.0);
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}
