//! Nothing on screen hides anything else, and every word can be read.

use bevy::{
    math::{
        DVec2,
        bounding::{Aabb2d, BoundingCircle, BoundingVolume, IntersectsVolume},
    },
    text::TextLayoutInfo,
};

use super::*;
use crate::{
    bop::{
        Bot, Difficulty, FieldShape, Habit, Kind, Player, Rule, Upgrade,
        bots::autopilot::Autopilot, boulders::Boulder, challenges::CHALLENGES, field::Field, game,
        messages::GameEvent, run::Phase,
    },
    gui::{
        arcade::camera::Viewport,
        kit::{palette, text},
    },
    physics::{Mass, Radius},
};

const LAPTOP: Vec2 = Vec2::new(1366.0, 768.0);
const PHONES: [Vec2; 2] = [Vec2::new(390.0, 844.0), Vec2::new(360.0, 640.0)];

/// Some letters as they are drawn, in field units.
#[derive(Debug)]
pub(super) struct Drawn {
    pub text: String,
    area: Aabb2d,
    size: f32,
    colour: Color,
    has_outline: bool,
}

fn font_size(font: &TextFont) -> f32 {
    let FontSize::Px(size) = font.font_size else { panic!("{font:?}") };
    size
}

impl TestApp {
    pub(super) fn words_in_sky(&mut self) -> Vec<Drawn> {
        let world = self.app.world_mut();
        let mut all = world.query::<(&Text2d, &TextFont, &TextColor, &Transform)>();
        let (rims, faces): (Vec<_>, Vec<_>) = all
            .iter(world)
            .partition(|(_, font, ..)| **font == text::chisel_rim_font(font_size(font)));
        let measure =
            |(words, font, colour, place): (&Text2d, &TextFont, &TextColor, &Transform)| {
                let (size, centre) = (font_size(font) * place.scale.x, place.translation.xy());
                let width = words.lines().map(text::chisel_width).fold(0.0, f32::max);
                // A capital is 0.7 of the font size high.
                let height = 1.2 * words.lines().count() as f32 - 0.5;
                let has_outline = rims.iter().any(|(rim, _, ink, under)| {
                    rim.0 == words.0
                        && under.translation.xy() == centre
                        && ink.with_alpha(1.0) == palette::INK
                });
                let area = Aabb2d::new(centre, size * Vec2::new(width, height) / 2.0);
                Drawn { text: words.0.clone(), area, size, colour: colour.0, has_outline }
            };
        faces.into_iter().map(measure).collect()
    }

    fn in_window(size: Vec2, field: FieldShape) -> Self {
        let mut game = Self::new(Launch::Title);
        game.resize(size, 1.0);
        let options = RunOptions { seed: Some(1), field: Some(field), ..default() };
        NextGame::Run(options).play(&mut game.app.world_mut().commands(), ArcadeMenu::None);
        game.frames(4);
        game
    }

    /// The part of the field, or of what lies round it, that is under a part of the window.
    fn field_under(&mut self, rect: Rect) -> Aabb2d {
        let corners = |In(rect): In<Rect>, viewport: Viewport| {
            [rect.min, rect.max].map(|corner| viewport.field_point(corner).as_vec2())
        };
        let corners: [Vec2; 2] =
            self.app.world_mut().run_system_cached_with(corners, rect).unwrap();
        Aabb2d::new(corners[0].midpoint(corners[1]), (corners[0] - corners[1]).abs() / 2.0)
    }

    fn assert_field_is_clear(&mut self) {
        let half = self.frames(3).get::<Field>().centre().as_vec2();
        for (name, rect) in [self.buttons(), self.texts()].concat() {
            assert!(
                !self.field_under(rect).intersects(&Aabb2d::new(half, half)),
                "{name} {rect:?}"
            );
        }
    }
}

/// By the Web Content Accessibility Guidelines.
fn contrast(light: Color, dark: Color) -> f32 {
    (light.luminance() + 0.05) / (dark.luminance() + 0.05)
}

#[test]
fn in_a_busy_sky_no_word_lies_on_another_or_on_a_body_and_each_can_be_read() {
    use Upgrade::*;
    for (size, field, level) in [
        (LAPTOP, FieldShape::Wide, 19),
        (PHONES[0], FieldShape::Tall, 14),
        (PHONES[1], FieldShape::Tall, 10),
        (PHONES[1], FieldShape::Wide, 18),
    ] {
        let mut game = TestApp::in_window(size, field);
        let mut run = Run { field, ..Run::new(Difficulty::Normal, 1) };
        run.figures.level = level;
        run.upgrades = vec![Cluster, Salvage, Frost, Greed, Bullseye, FasterMissiles, WiderBlast];
        game::start(game.app.world_mut(), run);
        Autopilot::take_over(game.app.world_mut(), Bot::new(Player::Expert));
        game.set_frame_rate(10.0);
        let pixel = game.field_under(Rect::new(0.0, 0.0, 2.0, 2.0)).half_size().x;
        let (mut most, mut tough, mut labelled) = (0, 0, 0);
        while game.frames(1).get::<Run>().phase == Phase::Fighting {
            let (words, field) = (game.words_in_sky(), *game.get::<Field>());
            let world = game.app.world_mut();
            let mut bodies = world.query::<(&Transform, &Radius, &Kind, &Boulder, &Mass)>();
            for (drawn, radius, &kind, boulder, mass) in bodies.iter(world) {
                let (centre, hits) = (drawn.translation.xy(), boulder.hits_to_destroy(mass.0));
                let disc = BoundingCircle::new(centre, radius.0 as f32);
                let on_it = Vec::from_iter(words.iter().filter(|it| it.area.intersects(&disc)));
                // Only its own count of hits may lie on it.
                assert!(
                    on_it.len() <= 1 && on_it.iter().all(|it| it.text == hits.to_string()),
                    "{on_it:?}"
                );
                if hits > 1 && field.contains(centre.as_dvec2()) && kind != Kind::Brood {
                    let near = disc.grow(40.0 * pixel.max(1.0));
                    tough += 1;
                    labelled += u32::from(
                        words
                            .iter()
                            .any(|it| it.text == hits.to_string() && it.area.intersects(&near)),
                    );
                }
            }
            for (place, one) in words.iter().enumerate() {
                let other = words[..place].iter().find(|other| other.area.intersects(&one.area));
                assert!(other.is_none(), "{one:?} {other:?}");
                assert!(one.has_outline && contrast(one.colour, palette::INK) >= 4.5, "{one:?}");
                assert!(one.size / pixel > 13.9, "{one:?}");
            }
            most = words.len().max(most);
        }
        // Leaving everything out would pass all of the above.
        assert!(
            most >= 7 && 100 * labelled >= 95 * tough,
            "{level}: {most}, {labelled} of {tough}"
        );
    }
}

#[test]
fn the_font_has_each_letter_of_the_names_and_their_widths_are_known_without_shaping() {
    let mut game = TestApp::new(Launch::Title);
    let all = "The quick brown fox, I say: jumps over 0123456789 lazy dogs! ×+-–/'’?.";
    let rules = Rule::ALL.iter().map(|rule| rule.row().name);
    let mut excess = |words: &str| {
        let text = (text::chiselled(words, 20.0, palette::TEXT), TextLayout::no_wrap());
        let text = game.app.world_mut().spawn(text).id();
        let width = game.frames(3).app.world().get::<TextLayoutInfo>(text).unwrap().size.x;
        width - 20.0 * text::chisel_width(words)
    };
    for words in CHALLENGES.iter().map(|it| &*it.name).chain(rules).chain([all]) {
        assert!(excess(words).abs() <= 1.0, "{words}");
    }
    assert!(excess("50%") > 1.0, "a letter that it lacks is wider");
}

#[test]
fn no_meter_or_button_lies_over_the_field() {
    let sideways = Vec2::new(844.0, 390.0);
    for size in SMALLEST_WINDOWS.map(Vec2::from).into_iter().chain(PHONES).chain([LAPTOP, sideways])
    {
        for field in [FieldShape::Wide, FieldShape::Tall] {
            let mut game = TestApp::in_window(size, field);
            game.run_mut().figures.score = 888_888;
            game.run_mut().ore = 88;
            game.assert_field_is_clear();
            game.assert_fits(size);
            let challenge = CHALLENGES.iter().find(|it| it.id == "the-maw").unwrap();
            NextGame::Challenge(challenge)
                .play(&mut game.app.world_mut().commands(), ArcadeMenu::None);
            game.assert_field_is_clear();
            game.assert_fits(size);
        }
    }
}

#[test]
fn on_an_upright_phone_the_titles_buttons_are_below_the_ground() {
    for size in PHONES {
        let mut game = TestApp::new(Launch::Title);
        game.resize(size, 1.0);
        for (name, rect) in game.frames(3).buttons() {
            assert!(game.field_under(rect).max.y <= 0.0, "{name}");
        }
    }
}

#[test]
fn the_points_of_a_chain_are_one_running_total() {
    let mut game = TestApp::playing();
    for link in 1..=5 {
        let at = DVec2::new(200.0 + 58.0 * f64::from(link), 600.0);
        let (radius, kind) = (20.0, Kind::Plain);
        let smashed = GameEvent::Smashed { at, radius, kind, link, parts: 1, points: 250, ore: 0 };
        game.app.world_mut().write_message(smashed);
        game.frames(6);
    }
    let totals = game.words_in_sky().into_iter().filter(|it| it.text.contains('+'));
    assert_eq!(Vec::from_iter(totals.map(|it| it.text)), ["Chain 5\n+1,250"]);
}

#[test]
fn a_hint_shows_until_it_is_done_once_and_not_on_the_next_visit() {
    let folder = tempfile::tempdir().unwrap();
    let hints_seen = || {
        let play = Launch::Play(RunOptions { seed: Some(1), ..default() });
        let mut game = TestApp::in_folder(play, &folder);
        game.set_frame_rate(10.0);
        let mut seen = [false; 3];
        while game.frames(1).figures().level <= 2 {
            for (was_seen, hint) in seen.iter_mut().zip(["ahead of it", "Let them meet", "for ore"])
            {
                *was_seen |= game.says(hint);
            }
            if game.figures().seconds > 3.0 && !game.app.world().contains_resource::<Autopilot>() {
                let bot = Bot { habit: Habit::Greedy, ..Bot::new(Player::Skilled) };
                Autopilot::take_over(game.app.world_mut(), bot);
            }
        }
        seen
    };
    assert_eq!([hints_seen(), hints_seen()], [[true; 3], [false; 3]]);
}
