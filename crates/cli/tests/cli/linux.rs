//! The command among pipes, signals, links and limits.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command as StdCommand, Stdio};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use assert_cmd::Command;
use signal_hook::consts::{SIGINT, SIGQUIT};
use signal_hook::flag;

use crate::common::{DUNGEON, Run, run};

/// Only a command that hangs gets near it.
const DEADLINE: Duration = Duration::from_secs(60);

/// Runs `script` in an empty folder, with the command as `$0`.
fn shell(script: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", script, DUNGEON]).current_dir(&folder).timeout(DEADLINE);
    run(shell.env("RAYON_NUM_THREADS", "2").env("TMPDIR", folder.path()))
}

#[track_caller]
fn assert_prints(script: &str, expected: &str) {
    let run = shell(script);
    assert_eq!(run.out, expected, "{script}\n{}", run.err);
}

#[track_caller]
fn assert_refused(script: &str, part: &str) {
    let run = shell(script);
    assert!(run.code == Some(2) && run.err.contains(part), "{script}\n{}", run.err);
}

#[test]
fn a_program_can_talk_to_the_command_a_grid_at_a_time() {
    let lists = ["[[-5]]\n", "{\"grid\": [[-1,-1]]}\n[[", "-8]]\n"];
    let contest = ["3\n1 1\n-5\n", "1 2\n-1 -1\n1 1\n", "-8\n"];
    for (arguments, questions) in
        [("solve", lists), ("solve /dev/stdin", contest), ("check -", lists)]
    {
        let mut command = StdCommand::new(DUNGEON);
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (lines, (tell, told)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map(Result::unwrap).try_for_each(|line| tell.send(line)));
        for (question, answer) in questions.into_iter().zip(["6", "3", "9"]) {
            child.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
            assert_eq!(told.recv_timeout(DEADLINE).unwrap().rsplit(' ').next(), Some(answer));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_pause_in_a_pipe_changes_nothing() {
    for (before, after) in [("[[-1,2],[3,4]]", ",[5,6]]"), ("1 3\\n-1 2 3\\n", "4 5 6")] {
        let [whole, paused] = [
            format!("printf '{before}{after}'"),
            format!("printf '{before}'; sleep 0.2; printf '{after}'"),
        ]
        .map(|writer| shell(&format!("({writer}) | \"$0\" solve")));
        assert_eq!(whole.code, Some(2));
        assert_eq!((paused.code, paused.out, paused.err), (whole.code, whole.out, whole.err));
    }
}

#[test]
fn memory_does_not_grow_with_the_number_of_grids() {
    // The rooms alone would take 48 MB.
    let grid = format!("[[{}-1]]", "0,".repeat(39));
    let solve = "(ulimit -d 40000; \"$0\" solve) | uniq -c | tr -d ' '";
    assert_prints(&format!("yes '{grid}' | head -n 300000 | {solve}"), "3000002\n");
}

#[test]
fn an_array_is_mapped_or_held_once_and_a_table_that_does_not_fit_is_refused() {
    // It takes 64 MB.
    let big = "\"$0\" gen zeros --rows 4000 --cols 4000 -o big.npy";
    assert_prints(&format!("{big}; ulimit -d 40000; \"$0\" solve big.npy"), "1\n");
    assert_prints(&format!("{big}; ulimit -d 100000; cat big.npy | \"$0\" solve"), "1\n");
    assert_refused(&format!("{big}; ulimit -d 40000; \"$0\" solve < big.npy"), "memory");
    let checked = shell(&format!("{big}; ulimit -d 40000; \"$0\" check big.npy"));
    assert!(checked.err.contains("skipped table"), "{}", checked.err);
}

#[test]
fn the_guard_looks_at_every_grid_of_a_batch_and_not_only_the_largest() {
    // `memo` takes 8 MB for the square. The row has fewer rooms, but takes over 200 MB of stack.
    let square = "\"$0\" gen zeros --rows 1000 --cols 1000";
    let row = "\"$0\" gen zeros --rows 1 --cols 900000";
    let compare = "ulimit -d 60000; \"$0\" compare --call batch both.json";
    let script = format!("({square}; {row}) > both.json; {compare}");
    assert_refused(&format!("{script} --strategy memo"), "for 1x900000 rooms");
    let all = shell(&script);
    assert!(all.code == Some(0) && all.err.contains("skipped memo"), "{}", all.err);
}

#[test]
fn a_grid_that_will_be_refused_is_not_read_to_its_end() {
    let endless = "--max-cells 99999999999";
    assert_refused(&format!("yes 5,6 | \"$0\" explain {endless}"), "past 2000x2000");
    assert_refused(&format!("yes '[[5]]' | \"$0\" compare {endless}"), "takes one");
    assert_refused(
        "ulimit -d 40000; printf '1\\n4000 4000\\n' | \"$0\" solve --strategy table",
        "--strategy rolling or --strategy wavefront",
    );
}

#[test]
#[ignore = "needs to mount, in a namespace of its own"]
fn the_memory_guard_heeds_the_process_s_own_control_group() {
    // In a private mount namespace, made-up files give this process's group a limit of 100 MB.
    let limited = r#"
        group=$(grep :memory: /proc/self/cgroup || grep ^0:: /proc/self/cgroup)
        case $group in 0::*) top=/sys/fs/cgroup;; *) top=/sys/fs/cgroup/memory;; esac
        root=$(awk -v top=$top '$5 == top { print $4 }' /proc/self/mountinfo)
        group=${group##*:}; own=$top/${group#"$root"}
        mount -t tmpfs none $top && mkdir -p $own && cd $own || exit
        limit=100000000
        while
            echo $limit | tee memory.max > memory.limit_in_bytes
            echo 0 | tee memory.current > memory.usage_in_bytes
            printf 'anon 0\nrss 0\ntotal_rss 0\n' > memory.stat
            [ "$PWD" != $top ]
        do cd ..; limit=1000000000000; done
        printf '1\n5000 5000\n' | "$0" solve --strategy table"#;
    let mut unshare = Command::new("unshare");
    let run = run(unshare.args(["--map-root-user", "--mount", "sh", "-c", limited, DUNGEON]));
    assert!(run.err.contains("table needs"), "{}", run.err);
}

#[test]
fn a_closed_pipe_leaves_the_exit_status_as_it_would_have_been() {
    let good = "[[1]]\n".repeat(100_000);
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("good", &good), ("bad", &format!("{good}[[x]]")), ("a.rs", &"{".into())] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for (arguments, code) in [
        ("gen drain --rows=100000 --cols=100000", 0),
        ("completions bash", 0),
        ("explain --grid=1", 0),
        ("solve good", 0),
        ("solve bad", 2),
        ("check good", 0),
        ("check good gone", 2),
        ("judge -- echo 0", 1),
        ("judge --json -- echo 0", 1),
        ("judge --csv a.rs a.rs", 1),
    ] {
        let mut command = StdCommand::new(DUNGEON);
        command.args(arguments.split(' ')).current_dir(&folder).stdout(io::pipe().unwrap().1);
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments}: {output:?}");
        assert!(code != 0 || output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn an_endless_input_that_nobody_reads_the_answers_to_is_given_up() {
    let script = "yes '[[-1]]' | { \"$0\" solve; echo $? > code; } | head -n 1; cat code";
    assert_prints(script, "2\n141\n");
}

#[test]
fn check_says_that_an_empty_pipe_is_not_what_it_checks() {
    let script = "mkfifo err; : | \"$0\" check > /dev/null 2> err & head -n 1 err; kill $!";
    assert_prints(script, "note: standard input is empty, so grids are generated\n");
}

#[test]
fn a_page_never_replaces_the_file_on_standard_input() {
    let script = "echo 5,6 > in.csv; \"$0\" explain --html in.csv < in.csv; echo $?; cat in.csv";
    assert_prints(script, "2\n5,6\n");
}

#[test]
fn a_file_is_written_through_a_link_even_if_it_dangles() {
    let write = "\"$0\" gen zeros --rows 1 --cols 1 -o link";
    let links = "mkdir d; ln -s d/next link; ln -s ../rooms d/next";
    assert_prints(&format!("{links}; {write}; readlink link; cat rooms"), "d/next\n[[0]]\n");
    assert_prints(&format!("ln -s link link; {write}; echo $?; readlink link"), "2\nlink\n");
}

/// Runs the command in the foreground, since a shell has a background job ignore some signals. Once
/// the shell condition `ready` holds, it gets each of the `signals`. Prints its status.
fn signalled(command: &str, ready: &str, signals: &str) -> String {
    // The tests may have been started with these ignored. A child inherits that, but not a handler.
    for signal in [SIGINT, SIGQUIT] {
        flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
    }
    let send = format!("for signal in {signals}; do kill -$signal $$; sleep 0.2; done");
    let inner =
        format!("(until {ready}; do sleep 0.01; done; {send}) 2> /dev/null & exec {command}");
    format!("ulimit -c 0; sh -c '{inner}' \"$0\"; echo $?")
}

const GEN: &str = "\"$0\" gen drain --rows 40000 --cols 40000 -o rooms";
const HAS_TEMPORARY: &str = "ls -A | grep -q dungeon";
const JUDGE: &str = "\"$0\" judge --timeout 100 -- sh -c \"echo \\$\\$ > pid; exec sleep 100\"";

#[test]
fn an_interrupted_gen_keeps_the_old_file() {
    for (signal, code) in [("TERM", 143), ("QUIT", 131)] {
        let script = signalled(GEN, HAS_TEMPORARY, signal);
        let expected = format!("{code}\nrooms\nold\n");
        assert_prints(&format!("echo old > rooms; {script}; ls -A; cat rooms"), &expected);
    }
}

#[test]
fn a_judge_that_is_told_to_quit_leaves_nothing_behind() {
    let script = signalled(JUDGE, "[ -s pid ]", "QUIT");
    assert_prints(&format!("{script}; [ -e /proc/$(cat pid) ] && echo alive; ls -A"), "131\npid\n");
}

#[test]
fn nohup_protects_gen_and_judge() {
    for (command, ready) in [(GEN, HAS_TEMPORARY), (JUDGE, "[ -s pid ]")] {
        assert_prints(&signalled(&format!("nohup {command}"), ready, "HUP TERM"), "143\n");
    }
}

#[test]
fn gen_can_be_stopped_while_it_waits_on_a_fifo() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let script = signalled(GEN, "sleep 0.5", signal);
        assert_prints(&format!("mkfifo rooms; {script}"), &format!("{code}\n"));
    }
}
