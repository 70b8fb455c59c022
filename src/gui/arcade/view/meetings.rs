//! Shows each bet before it is taken: who will meet, how much ore they will hold, and how many hits that will take.
//! An accident is not marked.

use bevy::prelude::*;

use super::{
    Layer, MEETING_RING, UpdateDrawings, sized, trailing, visible_if,
    words::{Figure, Label, Labels, Rank},
};
use crate::{
    bop::boulders::forecast::Meetings,
    gui::{
        arcade::{
            art::{Art, Prop},
            camera::Viewport,
            state::FieldShown,
        },
        kit::palette,
    },
    physics::Position,
};

/// Any more would bury the sky, so only the soonest are shown.
const MOST_MEETINGS: usize = 8;
const MOST_MEMBERS: usize = 6;
const LABEL_SIZE: f32 = 22.0;
const CLOSING_SECONDS: f64 = 1.2;

/// A part of the marker of the meeting that has this place among those in view.
#[derive(Component)]
struct Marker(usize, Part);

#[derive(Clone, Copy)]
enum Part {
    /// It closes on the spot as the meal nears.
    Ring,
    /// From the spot to one of those that will meet there.
    Thread(usize),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(FieldShown), spawn).add_systems(Update, update.in_set(UpdateDrawings));
}

fn spawn(mut commands: Commands, mut art: Art) {
    for place in 0..MOST_MEETINGS {
        let part = |part| (Marker(place, part), Visibility::Hidden, DespawnOnExit(FieldShown));
        commands
            .spawn((part(Part::Ring), art.prop(Prop::DashedRing, palette::GOLD.with_alpha(0.8))));
        for member in 0..MOST_MEMBERS {
            commands.spawn((
                part(Part::Thread(member)),
                art.prop(Prop::DottedLine, palette::GOLD.with_alpha(0.45)),
            ));
        }
    }
}

fn update(
    (time, viewport, meetings): (Res<Time>, Viewport, Res<Meetings>),
    positions: Query<&Position>,
    mut markers: Query<(Entity, &Marker, &mut Transform, &mut Visibility)>,
    mut labels: ResMut<Labels>,
) {
    let scale = viewport.magnification();
    let in_view = || {
        meetings.0.iter().filter(|meeting| meeting.is_bet() && viewport.field.contains(meeting.at))
    };
    for (entity, &Marker(place, part), mut transform, mut visibility) in &mut markers {
        let placed = in_view().nth(place).and_then(|meeting| {
            let spot = Layer::Markers.at(meeting.at);
            match part {
                Part::Ring => {
                    let result = meeting.result;
                    let terms =
                        [Figure::Ore(result.boulder.veins.ore), Figure::Hits(result.hits())];
                    labels.say(
                        Label::new(Rank::Bet, meeting.at.as_vec2(), LABEL_SIZE, terms).of(entity),
                    );
                    let openness = (meeting.seconds / CLOSING_SECONDS).min(1.0) as f32;
                    let turn = Quat::from_rotation_z(time.elapsed_secs_wrapped());
                    Some(
                        spot.with_rotation(turn).with_scale(sized(
                            scale * MEETING_RING[0].lerp(MEETING_RING[1], openness),
                        )),
                    )
                }
                Part::Thread(member) => {
                    let way = positions.get(*meeting.members.get(member)?).ok()?.0 - meeting.at;
                    Some(
                        trailing(way, way.length() as f32, 1.3 * scale)
                            .with_translation(spot.translation),
                    )
                }
            }
        });
        visibility.set_if_neq(visible_if(placed.is_some()));
        placed.map(|placed| transform.set_if_neq(placed));
    }
}
