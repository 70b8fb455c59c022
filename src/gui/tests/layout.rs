//! `engine/idle.rs` skips Bevy's layout in most frames. Each thing that layout reads must bring it back.

use super::*;

#[test]
fn each_change_alone_is_laid_out() {
    type Change = fn(&mut World, [Entity; 3]);
    let changes: [(&str, Change); 8] = [
        ("size", |world, [_, _, text]| world.get_mut::<Node>(text).unwrap().width = px(300)),
        ("text", |world, [_, _, text]| world.get_mut::<Text>(text).unwrap().push_str("\nmore")),
        ("turn", |world, [list, ..]| {
            world.get_mut::<UiTransform>(list).unwrap().rotation = Rot2::PI
        }),
        ("scroll", |world, [list, ..]| world.get_mut::<ScrollPosition>(list).unwrap().y = 10.0),
        ("outline", |world, [list, ..]| world.get_mut::<Outline>(list).unwrap().width = px(5)),
        ("order", |world, [list, ..]| world.get_mut::<Children>(list).unwrap().swap(0, 1)),
        ("children leave", |world, [list, ..]| _ = world.entity_mut(list).detach_all_children()),
        ("despawn", |world, [_, block, _]| _ = world.despawn(block)),
    ];
    let mut game = TestApp::new(Launch::Title);
    let world = game.app.world_mut();
    for (name, change) in changes {
        let scrolling = Node {
            flex_direction: FlexDirection::Column,
            max_height: px(50),
            overflow: Overflow::scroll_y(),
            ..default()
        };
        let list = world.spawn((scrolling, Outline::default())).id();
        let tall = Node { min_height: px(80), ..default() };
        let block = world.spawn((tall, ChildOf(list))).id();
        let text = world.spawn((Text::new("some"), ChildOf(list))).id();
        let lay_out = |world: &mut World| {
            world.run_schedule(PostUpdate);
            let mut nodes = world.query::<(&ComputedNode, &UiGlobalTransform)>();
            [list, text].map(|it| nodes.get(world, it).map(|(&node, &at)| (node, at)).unwrap())
        };
        // By the third, nothing is left to change.
        let [.., before] = [(); 3].map(|()| lay_out(world));
        change(world, [list, block, text]);
        assert_ne!(lay_out(world), before, "{name}");
    }
}
