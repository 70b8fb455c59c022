//! Asks what no flag does: is a giant better off starting in the middle, or in a corner?
//!
//! `cargo run --release --no-default-features --features commands --example own_question`

use boulder_bop::eater::{Error, Game, Rules, Scene, Team};

const GAMES: u64 = 2000;

fn main() -> Result<(), Error> {
    let rules = Rules::default();
    let mut game = Game::new(&rules, &Scene::random(&rules, 0)?)?;
    for (name, place) in
        [("the middle", rules.arena / 2.0), ("the corner that all head for", rules.arena)]
    {
        let mut wins = 0;
        for seed in 0..GAMES {
            let mut bodies = Scene::random(&rules, seed)?.bodies().to_vec();
            bodies[0].position = place;
            game.restart(&rules, &bodies.into_iter().collect())?;
            wins += u32::from(game.finish(drop)?.winner == Some(Team::Pink));
        }
        println!("From {name}, pink wins {wins} of {GAMES} games.");
    }
    Ok(())
}
