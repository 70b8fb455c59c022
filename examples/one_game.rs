//! Plays one eater game through the library, and tells its story.
//!
//! `cargo run --no-default-features --features commands --example one_game`

use boulder_bop::eater::{Error, Game, Rules, Scene};

fn main() -> Result<(), Error> {
    let rules = Rules::default();
    let scene = Scene::random(&rules, 7)?;
    let outcome = Game::new(&rules, &scene)?.finish(|meal| {
        if meal.eaten_mass >= rules.giant_mass {
            let [eater, eaten] =
                [meal.eater, meal.eaten].map(|id| &scene.bodies()[id.0 as usize].team);
            println!("{:5.1} s: {eater} eats {eaten} of mass {:.1}", meal.time, meal.eaten_mass);
        }
    })?;
    println!("{outcome}");
    Ok(())
}
