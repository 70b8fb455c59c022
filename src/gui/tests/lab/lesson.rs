//! The lesson.

use super::*;
use crate::gui::laboratory::lesson::Lesson;

const PAGE: &str = include_str!("../../../../docs/lesson.md");

/// What the screen says at the end of each step, which the page's answers must quote.
const ANSWERS: [&[&str]; 5] = [
    &["61.3% (58.2–64.3)"],
    &[
        "heading random",
        "+26.1",
        "+22.3 to +29.8",
        "+0.5",
        "-0.1 to +1.1",
        "cannot be told from none",
    ],
    &["41%", "89%", "87%"],
    &["0.858 ± 0.009", "1.076 ± 0.024"],
    &["The masses at 5 game seconds: 20 games"],
];

#[test]
fn each_link_opens_its_step_and_the_screen_then_says_what_the_answers_quote() {
    let page = Vec::from_iter(PAGE.split_whitespace()).join(" ");
    for (number, quoted) in (1..).zip(ANSWERS) {
        let link = &*format!("?view=lesson-{number}");
        for words in quoted.iter().chain([&link]) {
            assert!(page.contains(words), "the page lacks {words:?}");
        }
        let mut game = TestApp::from_link(link);
        assert!(game.frames(3).says(&format!("Lesson {number}: ")) && game.says("your prediction"));
        game.key(KeyCode::KeyP)
            .press("Run")
            .while_playing(|game| game.get::<Lesson>().list().is_busy());
        let is_right = quoted.iter().all(|words| game.says(words));
        assert!(
            is_right,
            "{quoted:?} in {:?}",
            Vec::from_iter(game.texts().into_iter().map(|(text, _)| text))
        );
        assert!(game.get::<SeriesList>().series().next().is_none());
        assert!(game.saved_by("Save figure").starts_with(b"<svg"));
        let Some(PlatformRequest::Save { name, bytes, .. }) = game.request_of("Save data") else {
            panic!("it saves a file");
        };
        let mut data = csv::Reader::from_reader(&bytes[..]);
        assert_eq!(
            data.headers().unwrap().iter().any(|name| name == "bodies_exponent"),
            number == 4
        );
        assert!(name.starts_with(&format!("lesson-{number}-")) && data.records().count() > 0);
    }
}

#[test]
fn a_preset_opens_each_step_and_next_goes_through_them() {
    let mut game = TestApp::in_lab(20, 1.0);
    for number in 1..=5 {
        let name = format!("Lesson {number}");
        assert!(game.go(&["Rules", "Presets", &name]).frames(2).says(&format!("{name}: ")));
        game.press("Close");
    }
    assert!(game.go(&["Rules", "Lesson 4", "Next"]).frames(2).says("Lesson 5: "));
    assert_eq!((game.press("Next").drawer(), game.setup().rules.dots), (Drawer::Closed, 10_000));
}

#[test]
fn a_step_with_no_giants_leaves_no_controls_for_them() {
    for (link, has_giants) in [("?view=lesson-3", true), ("?view=lesson-4", false)] {
        let mut game = TestApp::from_link(link);
        assert_eq!(game.frames(3).says("coloured giant") && game.says("head start"), has_giants);
        game.go(&["Close", "Rules", "Start"]);
        assert_eq!(game.has("giant pace slider"), has_giants);
        assert_eq!(game.go(&["Crowd"]).has("giant mass slider"), has_giants);
    }
}
