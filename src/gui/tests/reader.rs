//! What a screen reader is given, and what it can do.

use super::*;
use crate::gui::kit::input::outline::{Item, Operation, Role, outline};

impl TestApp {
    fn read_out(&mut self) -> Vec<Item> {
        self.frames(3).app.world_mut().run_system_cached(outline).unwrap()
    }

    #[track_caller]
    fn operate(&mut self, start: &str, value: Option<f32>) -> &mut Self {
        let items = self.read_out();
        let is_it = |item: &&Item| {
            item.words.starts_with(start) && !matches!(item.role, Role::Text | Role::Heading)
        };
        let item =
            items.iter().find(is_it).unwrap_or_else(|| panic!("{start} is not in {items:?}"));
        Operation { id: item.id.clone(), value }.apply(self.app.world_mut());
        self.frames(3)
    }
}

#[test]
fn the_title_is_read_in_order_with_its_six_choices() {
    let items = TestApp::new(Launch::Title).read_out();
    let words = Vec::from_iter(items.iter().map(|item| &*item.words));
    let expected = "Boulder Bop|Three bunkers. One hungry sky.|Play|Difficulty: normal|Challenges|Daily sky|Eater simulation|More";
    assert_eq!(words.join("|"), expected);
    assert!(items[0].role == Role::Heading && items[2].has_focus);
}

#[test]
fn switches_sliders_and_challenges_can_be_read_and_worked() {
    let mut game = TestApp::new(Launch::Title);
    game.operate("More", None)
        .operate("Settings", None)
        .operate("Sound: On", None)
        .operate("Music", Some(20.0));
    let settings = game.get::<Saves>().settings();
    assert_eq!((settings.muted, settings.music_volume), (true, 20));
    game.operate("Sound: Off", None).operate("Done", None).operate("Challenges", None);
    game.operate("Lead the target, 0 of 3 stars", None).operate("Start", None).solve();
    assert!(game.read_out().iter().any(|item| item.words == "Star 3: up to 3 missiles, earned"));
}
