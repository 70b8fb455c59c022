//! No output loses a file, and none fails in silence or late.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use crate::{PROGRAM, Sandbox};

const TINY: &str = "experiment --dots 5 --games 3 --seed 1";

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{TINY} --out games.csv --plot plot.svg"));
    sandbox.write("log.csv", sandbox.run("simulate --dots 5 --save-scene scene.csv"));
    sandbox.write("notes.svg", "my notes");
    for (command, own) in [
        ("simulate --dots 6 --save-scene", "scene.csv"),
        (&format!("{TINY} --plot"), "plot.svg"),
        (&format!("{TINY} --out"), "games.csv"),
    ] {
        for file in ["games.csv", "plot.svg", "log.csv", "scene.csv", "notes.svg"] {
            let before = sandbox.read(file);
            sandbox.expect(if file == own { 0 } else { 2 }, &format!("{command} {file}"));
            assert!(file == own || sandbox.read(file) == before, "{command} {file}");
        }
    }
    assert_eq!(std::fs::read_dir(&sandbox.0).unwrap().count(), 5, "a draft was left behind");
}

#[test]
#[cfg(unix)]
fn a_scene_that_cannot_be_written_whole_leaves_the_old_one() {
    let sandbox = Sandbox::new();
    sandbox.run("simulate --dots 900 --time-limit 0 --save-scene scene.csv");
    let before = sandbox.read("scene.csv");
    // A limit on the size of files fails a write in the middle, as a full disk does.
    let script = format!(
        "trap '' XFSZ; ulimit -f 4; exec '{PROGRAM}' simulate --dots 901 --save-scene scene.csv"
    );
    let output = std::process::Command::new("sh")
        .args(["-c", &script])
        .current_dir(&sandbox.0)
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("cannot write"),
        "{output:?}"
    );
    assert_eq!(sandbox.read("scene.csv"), before);
}

#[test]
fn a_dash_is_standard_output_and_has_it_to_itself() {
    let sandbox = Sandbox::new();
    for (command, file) in [
        ("simulate --seed 1 --speed 99 --save-scene", "scene.csv"),
        (&format!("{TINY} --out"), "games.csv"),
        (&format!("{TINY} --plot"), "plot.svg"),
    ] {
        sandbox.run(&format!("{command} {file}"));
        assert_eq!(sandbox.run(&format!("{command} -")), sandbox.read(file));
    }
    assert!(sandbox.expect(0, &format!("{TINY} --out -")).1.contains("giant wins"));
    assert!(!sandbox.0.path().join("-").exists());
}

#[test]
fn a_plot_that_cannot_be_written_fails_before_the_first_game() {
    let sandbox = Sandbox::new();
    let (_, error) = sandbox.expect(1, &format!("{TINY} --out games.csv --plot absent/plot.svg"));
    assert!(
        error.contains("cannot write absent/plot.svg")
            && !sandbox.0.path().join("games.csv").exists(),
        "{error}"
    );
}

#[test]
fn a_broken_out_pipe_is_a_failure() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("experiment --dots 5 --games 100000000 --out -");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("unfinished"),
        "{output:?}"
    );
}

#[test]
fn no_output_replaces_its_own_input_or_a_scene_with_notes() {
    let sandbox = Sandbox::new();
    for scene in [
        "My scene\nx,y,vx,vy,mass,team\n9,9,0,0,1,pink\n",
        "x,y,vx,vy,mass,notes\n9,9,0,0,1,the favourite\n",
        "x,y,vx,vy,mass\n# the favourite\n9,9,0,0,1\n",
    ] {
        sandbox.write("notes.csv", scene);
        sandbox.expect(2, "simulate --dots 3 --save-scene notes.csv");
        assert_eq!(sandbox.read("notes.csv"), scene);
    }
    sandbox.run("simulate --dots 3 --save-scene scene.csv");
    let (_, error) =
        sandbox.expect(2, "simulate --scene scene.csv --add-dots 3 --save-scene ./scene.csv");
    assert!(
        error.contains("the same file") && sandbox.read("scene.csv").lines().count() == 7,
        "{error}"
    );
}

#[test]
fn no_file_of_a_command_is_also_its_standard_output() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{TINY} --out games.csv --plot plot.svg"));
    for (command, file) in [
        (&*format!("{TINY} --out games.csv"), "games.csv"),
        (&format!("{TINY} --plot plot.svg"), "plot.svg"),
        ("report games.csv", "games.csv"),
    ] {
        let before = sandbox.read(file);
        let redirected = std::fs::File::options().append(true).open(sandbox.0.path().join(file));
        let output = sandbox.command(command).stdout(redirected.unwrap()).output().unwrap();
        assert_eq!((output.status.code(), sandbox.read(file)), (Some(2), before), "{command}");
    }
}

#[test]
fn a_game_that_is_killed_leaves_no_draft_of_its_states() {
    let sandbox = Sandbox::new();
    let mut command = sandbox
        .command("simulate --dots 3000 --absorb 0 --seed 1 --states states.csv --every 0.0001");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    // The log's first meal is written while the states are.
    let mut log = BufReader::new(child.stdout.take().unwrap()).lines();
    log.nth(1).unwrap().unwrap();
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(std::fs::read_dir(&sandbox.0).unwrap().count(), 0);
}
