//! Which set piece ends a level, and the question that each asks.

use strum::VariantArray;

use super::*;
use crate::bop::{
    FieldShape,
    boulders::kinds::pebble::STORM_SECONDS,
    levels::set_pieces::SetPiece::{self, *},
    run::skies::has_boss,
};

const FIELDS: [FieldShape; 2] = [FieldShape::Wide, FieldShape::Tall];

impl EmptySky {
    /// A set piece alone, as level 12 would send it, at the moment that its first boulder is due.
    fn staging(piece: SetPiece, field: FieldShape) -> Self {
        let mut sky = Self::new();
        let mut run = Run { field, ..Run::new(Difficulty::Normal, 1) };
        run.figures.level = 12;
        game::start(sky.0.world_mut(), run);
        sky.0.insert_resource(Level::of_set_piece(piece));
        sky.make_safe();
        sky.wait(tuning::SET_PIECE_NOTICE + 0.05);
        sky
    }

    fn wait(&mut self, seconds: f64) -> Vec<GameEvent> {
        self.play((seconds / tuning::TICK) as u32)
    }

    /// The ore of each boulder that quakes, if nobody fires.
    fn ore_that_lands(&mut self) -> Vec<u32> {
        let lost = |event| {
            if let GameEvent::Quaked { ore_lost, .. } = event { Some(ore_lost) } else { None }
        };
        self.wait(30.0).into_iter().filter_map(lost).collect()
    }

    /// Sets off a missile's blast on the lowest boulder, once that is below a share of the field's height.
    fn blast_the_lowest(&mut self, below: f64) {
        let height = self.0.world().resource::<Field>().y(Share(below));
        let lowest = |sky: &mut Self| {
            sky.boulders().into_iter().map(|(_, at, _)| at).min_by(|a, b| a.y.total_cmp(&b.y))
        };
        while lowest(self).is_none_or(|at| at.y > height) {
            self.play(1);
        }
        let (at, id) = (lowest(self).unwrap(), self.new_id());
        let shot = self.0.world_mut().resource_mut::<crate::bop::run::chains::Chains>().new_shot();
        self.0.world_mut().spawn(Blast::new(tuning::BLAST_RADIUS, Some(shot)).at(at, id));
    }
}

#[test]
fn each_ordinary_level_after_the_first_has_one_and_a_run_has_them_all_but_none_twice_running() {
    let orders = Vec::from_iter((0..20).map(|seed| {
        let mut run = Run::new(Difficulty::Normal, seed);
        let of_level = |level| {
            run.figures.level = level;
            let piece = SetPiece::of(&run);
            assert_eq!(piece.is_some(), level > 1 && !has_boss(level));
            piece.inspect(|piece| assert!(piece.row().first_level <= level))
        };
        Vec::from_iter((1..=20).filter_map(of_level))
    }));
    for order in &orders {
        assert!(order.array_windows().all(|[one, next]| one != next), "{order:?}");
        assert!(SetPiece::VARIANTS.iter().all(|piece| order.contains(piece)), "{order:?}");
    }
    assert!(orders.iter().any(|order| *order != orders[0]));
}

#[test]
fn a_level_names_its_set_piece_and_ends_only_after_it() {
    let mut sky = EmptySky::new();
    let mut run = Run::new(Difficulty::Normal, 1);
    run.figures.level = 3;
    game::start(sky.0.world_mut(), run);
    sky.make_safe();
    let mut events = sky.wait(60.0);
    events.retain(|event| matches!(event, GameEvent::SetPieceNamed | GameEvent::LevelCleared));
    assert_eq!(events, [GameEvent::SetPieceNamed, GameEvent::LevelCleared]);
}

#[test]
fn one_chain_clears_much_of_a_fresh_gravel_storm_and_one_that_is_left_grows_a_fortune() {
    for field in FIELDS {
        let mut sky = EmptySky::staging(GravelStorm, field);
        sky.wait(1.5);
        let pebbles = sky.kinds().len() as u32;
        assert!((100..=300).contains(&pebbles), "{pebbles}");
        sky.blast_the_lowest(1.0);
        sky.wait(4.0);
        let Figures { best_chain, ore, .. } = sky.run().figures;
        assert!(
            best_chain > pebbles / 2 && ore <= tuning::LEVEL_ORE,
            "{field:?} {best_chain} of {pebbles}, {ore}"
        );

        let mut sky = EmptySky::staging(GravelStorm, field);
        sky.wait(STORM_SECONDS + 0.1);
        let world = sky.0.world_mut();
        let ores = Vec::from_iter(world.query::<&Boulder>().iter(world).map(|it| it.veins.ore));
        assert!(ores.len() < 16 && !ores.contains(&0) && !sky.kinds().contains(&Kind::Pebble));
        assert!(ores.iter().sum::<u32>() >= tuning::CHEAP, "{field:?} {ores:?}");
    }
}

#[test]
fn a_noose_and_a_convoy_each_become_one_rich_boulder() {
    for (field, (piece, least)) in
        FIELDS.into_iter().flat_map(|it| [(it, (Noose, 4)), (it, (Convoy, 3))])
    {
        let ores = EmptySky::staging(piece, field).ore_that_lands();
        assert!(matches!(ores[..], [ore] if ore >= least), "{piece:?} {field:?} {ores:?}");
    }
}

#[test]
fn each_pair_of_a_funnel_that_passes_has_a_vein_and_one_blast_at_the_point_stops_them_all() {
    for field in FIELDS {
        assert_eq!(EmptySky::staging(Funnel, field).ore_that_lands(), [1; 7], "{field:?}");
        let mut sky = EmptySky::staging(Funnel, field);
        sky.blast_the_lowest(if field == FieldShape::Wide { 0.635 } else { 0.66 });
        assert_eq!(
            (sky.ore_that_lands().len(), sky.run().figures.best_chain),
            (0, 14),
            "{field:?}"
        );
    }
}

#[test]
fn one_blast_where_the_lines_cross_stops_a_whole_shower() {
    for field in FIELDS {
        let mut sky = EmptySky::staging(Shower, field);
        sky.blast_the_lowest(0.57);
        sky.wait(10.0);
        assert_eq!(sky.run().figures.best_chain, 9, "{field:?}");
    }
}

#[test]
fn rivals_that_are_both_left_end_as_one_with_all_the_crumbs() {
    for field in FIELDS {
        let ores = EmptySky::staging(Rivals, field).ore_that_lands();
        assert!(matches!(ores[..], [ore] if ore >= 6), "{field:?} {ores:?}");
    }
}

#[test]
fn the_curtain_eats_its_bomb_high_up_and_its_eater_then_bursts_on_most_of_it() {
    for field in FIELDS {
        let mut sky = EmptySky::staging(Curtain, field);
        while count(&sky.play(1), Act::Primed) == 0 {
            assert!(sky.run().figures.seconds < 12.0);
        }
        let fed = sky.boulders().into_iter().max_by(|a, b| a.2.total_cmp(&b.2)).unwrap().1;
        assert!(fed.y > field.field().y(Share(0.6)) && sky.kinds().len() == 7, "{fed}");
        let id = sky.new_id();
        sky.0.world_mut().spawn(Blast { chips: 9, ..Blast::new(1.0, None) }.at(fed, id));
        sky.wait(1.0);
        assert!(sky.kinds().len() <= 2, "{field:?}");
    }
}

#[test]
fn on_easy_an_early_one_falls_more_slowly() {
    let [easy, normal] = [Difficulty::Easy, Difficulty::Normal].map(|difficulty| {
        let mut sky = EmptySky::new();
        let mut run = Run::new(difficulty, 1);
        run.figures.level = 3;
        game::start(sky.0.world_mut(), run);
        sky.0.insert_resource(Level::of_set_piece(Funnel));
        sky.wait(tuning::SET_PIECE_NOTICE + 2.0);
        FIELD.size.y + 20.0 - sky.boulders()[0].1.y
    });
    assert!(easy < 0.7 * normal, "{easy} {normal}");
}
