//! Looks at one game as it is played: `simulate --states` and `--picture`.

use crate::{Sandbox, rows};

/// A giant bounces off the right wall at 1 second, and eats a still dot at 2.5.
const SCENE: &str = "x,y,vx,vy,mass,team\n588,100,10,0,2,<b>\n580,100,0,0,1,\n";

#[test]
fn states_hold_every_body_at_even_times_and_at_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write("scene.csv", SCENE);
    for speed in [1, 1000] {
        assert_eq!(
            sandbox
                .run(&format!("simulate --scene scene.csv --speed {speed} --every 2 --states -")),
            "time,id,x,y,vx,vy,mass,team\n\
             0.000000000,0,588,100,10,0,2,<b>\n0.000000000,1,580,100,0,0,1,white\n\
             2.000000000,0,588,100,-10,0,2,<b>\n2.000000000,1,580,100,0,0,1,white\n\
             2.500000000,0,583,100,-10,0,2.8,<b>\n"
        );
    }
}

#[test]
fn looking_changes_nothing_and_shows_what_the_log_says() {
    let sandbox = Sandbox::new();
    for rules in ["--meal momentum", "--collisions frames --speed 7"] {
        let game = format!("simulate --dots 300 --seed 7 {rules}");
        let log = sandbox.run(&game);
        assert_eq!(
            sandbox
                .run(&format!("{game} --states states.csv --every 0.3 --picture at.svg --at 1.5")),
            log
        );
        let eaten =
            rows(&log).iter().filter(|meal| meal["time"].parse::<f64>().unwrap() <= 1.5).count();
        let states = rows(&sandbox.read("states.csv"));
        let left = states.iter().filter(|row| row["time"] == "1.500000000").count();
        assert_eq!([left, sandbox.read("at.svg").matches("<circle").count()], [303 - eaten; 2]);
    }
}

#[test]
fn a_picture_keeps_a_teams_name_as_text_and_stops_at_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write("scene.csv", SCENE);
    let svg = sandbox.run("simulate --scene scene.csv --picture - --at 99");
    assert!(svg.contains("&lt;b&gt; wins") && !svg.contains("<b>"), "{svg}");
    assert!(
        svg.contains(r#"<circle cx="583" cy="100""#) && svg.contains("after 2.5 game seconds"),
        "{svg}"
    );
}
