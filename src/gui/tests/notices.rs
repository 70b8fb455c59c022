//! Notices can be read, dismissed, and outlived.

use bevy::text::TextLayoutInfo;

use super::*;
use crate::gui::services::notice::Notice;

#[test]
fn a_typed_number_is_read_as_meant_or_refused_until_it_is_corrected() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.go(&["Pause", "Rules"]);
    for (typed, dots) in [("1,000", 1000), ("2e1", 20)] {
        assert_eq!(game.edit("dots", typed).key(KeyCode::Enter).setup().rules.dots, dots);
    }
    for (way, field, typed) in [
        ("Crowd", "dots", "-50"),
        ("Time", "speed", "1,000"),
        ("Time", "seed", "1.5"),
        ("Many games", "games", "0"),
    ] {
        game.press(way);
        let before = game.setup().clone();
        let notice = game.edit(field, typed).key(KeyCode::Enter).notice().unwrap();
        assert!(
            notice.starts_with(field) && notice.contains(typed) && *game.setup() == before,
            "{notice}"
        );
        assert_eq!(game.edit(field, "9").key(KeyCode::Enter).notice(), None);
    }
}

#[test]
fn a_notice_is_dismissed_by_its_button_or_by_escape_which_then_does_no_more() {
    let mut game = TestApp::in_lab(50, 1.0);
    assert_eq!(game.go(&["Many games", "Save CSV", "Dismiss"]).notice(), None);
    assert_eq!(game.press("Save CSV").key(KeyCode::Escape).notice(), None);
    assert_eq!(probe::menu(game.app.world()), "ManyGames");
}

#[test]
fn a_notice_waits_for_a_break_in_play() {
    let mut game = TestApp::playing();
    game.app.world_mut().write_message(Notice::Warning("Storage is full".into()));
    assert_eq!(game.frames(60).notice(), None);
    assert_eq!(game.press("Pause").notice().unwrap(), "Storage is full");
    assert_eq!(game.press("Resume").notice(), None);
}

#[test]
fn a_notice_fits_its_box_and_leaves_the_bunkers_clear() {
    for size in [(844.0, 390.0), (568.0, 320.0), (1200.0, 800.0)].map(Vec2::from) {
        let mut game = TestApp::playing();
        game.press("Pause").resize(size, 1.0);
        for words in 1..24 {
            game.app.world_mut().write_message(Notice::Warning("Storage ".repeat(words)));
            let dismiss = game.frames(4).place_of("Dismiss");
            let world = game.app.world_mut();
            let mut texts = world.query::<(&Text, &TextLayoutInfo, &ChildOf)>();
            let (_, layout, frame) =
                texts.iter(world).find(|(text, ..)| text.starts_with("Storage")).unwrap();
            let node = world.get::<ComputedNode>(frame.parent()).unwrap();
            let height = node.size().y * node.inverse_scale_factor();
            assert!(
                layout.size.y < height + 1.0
                    && height < size.y / 2.0
                    && dismiss.max.y < size.y / 2.0,
                "{size} {words}: {} in {height}, {dismiss:?}",
                layout.size
            );
        }
    }
}
