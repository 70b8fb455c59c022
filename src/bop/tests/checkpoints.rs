//! A run that is put aside and taken up again is the same run.

use super::*;
use crate::bop::{challenges::replay::Replay, levels::checkpoint::Checkpoint};

/// What a player did in a level: the shots, and then the choice.
type Moves = (Vec<(f64, DVec2)>, Option<Upgrade>);

impl EmptySky {
    /// Lets a bot lose a run. Returns its moves, and each checkpoint on the way.
    fn record(&mut self, seed: u64) -> (Vec<Moves>, Vec<Checkpoint>) {
        game::start(self.0.world_mut(), Run::new(Difficulty::Hard, seed));
        Autopilot::take_over(self.0.world_mut(), Bot::for_build(Build::Farming));
        let (mut moves, mut checkpoints) = (vec![Moves::default()], Vec::new());
        while self.run().phase != Phase::Over {
            let (time, held) = (self.0.world().resource::<Level>().time, self.run().upgrades.len());
            for event in self.play(1) {
                let (shots, choice) = moves.last_mut().unwrap();
                match event {
                    GameEvent::Fired { target, .. } => shots.push((time, target)),
                    GameEvent::LevelBegan if time > 0.0 => {
                        *choice = self.run().upgrades.get(held).copied();
                        moves.push(Moves::default());
                    }
                    _ => {}
                }
            }
            checkpoints.push(self.0.world().resource::<Checkpoint>().clone());
            checkpoints.dedup();
        }
        (moves, checkpoints)
    }

    /// Goes on from a checkpoint with the same moves, but no time spent choosing.
    fn go_on(&mut self, checkpoint: &Checkpoint, moves: &[Moves]) -> Figures {
        game::resume(self.0.world_mut(), checkpoint);
        for (shots, choice) in &moves[checkpoint.figures.level as usize - 1..] {
            self.0.insert_resource(Replay::new(shots.clone()));
            while self.run().phase == Phase::Fighting {
                self.play(1);
            }
            self.0.world_mut().remove_resource::<Replay>();
            self.0.world_mut().resource_mut::<Intents>().choice = Some(*choice);
            self.play(1);
        }
        self.run().figures
    }
}

#[test]
fn a_continued_run_given_the_same_shots_ends_as_the_unbroken_one() {
    let mut unbroken = EmptySky::new();
    // The run must get some way, and carry a lost bunker past a break.
    let is_telling = |(_, checkpoints): &(_, Vec<Checkpoint>)| {
        checkpoints.iter().any(|it| it.figures.level > 7)
            && checkpoints.iter().any(|it| it.bunkers.contains(&Condition::Rubble))
    };
    let (moves, checkpoints) = (5..15).map(|seed| unbroken.record(seed)).find(is_telling).unwrap();
    let end = unbroken.run().figures;
    // Every third is by turns before a level and after one.
    for checkpoint in checkpoints.iter().rev().step_by(3) {
        let stored = serde_json::to_string(checkpoint).unwrap();
        let continued = EmptySky::new().go_on(&serde_json::from_str(&stored).unwrap(), &moves);
        assert_eq!(continued, end, "from {stored}");
    }
}

#[test]
fn a_checkpoint_from_other_tuning_is_brought_within_todays_limits() {
    let mut sky = EmptySky::new();
    for (level, expected) in [(0, 1), (7, 7), (u32::MAX, 200)] {
        let mut checkpoint = sky.0.world().resource::<Checkpoint>().clone();
        checkpoint.figures.level = level;
        checkpoint.upgrades = [[Upgrade::Mine; 9], [Upgrade::WiderBlast; 9]].concat();
        game::resume(sky.0.world_mut(), &checkpoint);
        sky.play(90);
        let run = sky.run();
        assert_eq!(
            (run.figures.level, run.stack_of(Upgrade::Mine), run.stack_of(Upgrade::WiderBlast)),
            (expected, 2, 2)
        );
    }
}
