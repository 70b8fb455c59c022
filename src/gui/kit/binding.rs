//! Keeps a widget's component equal to some function of the world.

use bevy::prelude::*;

use super::frame::Frame;

#[derive(Component)]
pub struct Binding<T: Component>(Box<dyn Fn(&World) -> T + Send + Sync>);

/// Gives its entity the component that `read` returns, whenever that differs from the one it has.
pub fn bind<T: Component>(read: impl Fn(&World) -> T + Send + Sync + 'static) -> Binding<T> {
    Binding(Box::new(read))
}

/// Makes bindings of `T` work.
pub fn plugin<T: Component + PartialEq>(app: &mut App) {
    app.add_systems(Update, refresh::<T>.in_set(Frame::Bind));
}

fn refresh<T: Component + PartialEq>(
    mut commands: Commands,
    world: &World,
    bindings: Query<(Entity, &Binding<T>, Option<&T>)>,
) {
    for (entity, Binding(read), shown) in &bindings {
        let value = read(world);
        if shown != Some(&value) {
            commands.entity(entity).try_insert(value);
        }
    }
}
