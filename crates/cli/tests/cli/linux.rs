//! The command among pipes, signals, links and limits.

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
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

/// A script that makes a `.npy` file of zeros, far sooner than `gen` could write all of it.
fn zeros(rows: usize, cols: usize, file: &str) -> String {
    const HEADER: usize = 128;
    let (shape, size) = (format!("--rows {rows} --cols {cols}"), HEADER + 4 * rows * cols);
    format!(
        "\"$0\" gen zeros {shape} --format npy | head -c {HEADER} > {file}; truncate -s {size} {file}"
    )
}

#[test]
fn an_array_is_mapped_or_held_once() {
    // It takes 64 MB.
    let big = zeros(4000, 4000, "big.npy");
    assert_prints(&format!("{big}; ulimit -d 40000; \"$0\" solve big.npy"), "1\n");
    assert_prints(&format!("{big}; ulimit -d 100000; cat big.npy | \"$0\" solve"), "1\n");
    assert_refused(&format!("{big}; ulimit -d 40000; \"$0\" solve < big.npy"), "memory");
}

#[test]
#[ignore = "takes several seconds"]
fn check_skips_a_table_that_does_not_fit() {
    let big = zeros(4000, 4000, "big.npy");
    let checked = shell(&format!("{big}; ulimit -d 40000; \"$0\" check big.npy"));
    assert!(checked.err.contains("skipped table"), "{}", checked.err);
}

#[test]
#[ignore = "takes several seconds"]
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
    assert_refused(&format!("yes 5,6 | \"$0\" explain {endless}"), "up to 2000x2000");
    assert_refused(&format!("yes '[[5]]' | \"$0\" compare {endless}"), "takes one");
    assert_refused(
        "ulimit -d 40000; printf '1\\n4000 4000\\n' | \"$0\" solve --strategy table",
        "--strategy rolling or --strategy wavefront",
    );
}

#[test]
#[ignore = "takes half a minute"]
fn under_any_limit_a_job_on_a_thin_grid_is_done_or_refused() {
    for shape in ["--rows 1 --cols 3000000", "--rows 3000000 --cols 1"] {
        // The steps are smaller than the 48 MB that `table` takes, so no such gap is missed.
        let limits = "for limit in $(seq 100000 40000 340000); do (ulimit -v $limit";
        let check = "\"$0\" check thin.npy > /dev/null; echo $?); done";
        let run = shell(&format!("\"$0\" gen zeros {shape} -o thin.npy; {limits}; {check}"));
        assert!(run.out.lines().all(|code| ["0", "2"].contains(&code)), "{}{}", run.out, run.err);
        assert!(run.out.ends_with("0\n") && run.err.contains("skipped table"), "{}", run.err);
    }
}

#[test]
fn memo_s_stack_is_within_what_it_declares() {
    // It declares 50 MB for this row. The lower limits refuse it, and the first above must do.
    let row = "\"$0\" gen zeros --rows 1 --cols 200000 -o row.npy";
    let solve = "(ulimit -d $limit; \"$0\" solve --threads 1 --strategy memo row.npy)";
    let raise =
        format!("limit=20000; until {solve} || [ $? != 2 ]; do limit=$((limit + 1000)); done");
    assert_prints(&format!("{row}; {raise}"), "1\n");
}

/// Runs `script` in a private mount namespace, and then starts a job that takes 200 MB.
fn large_job_after(script: &str) -> Run {
    let job = "printf '1\\n5000 5000\\n' | \"$0\" solve --strategy table";
    let script = format!("{script} || exit; {job}");
    run(Command::new("unshare").args(["--map-root-user", "--mount", "sh", "-c", &script, DUNGEON]))
}

#[test]
#[ignore = "needs to mount, in a namespace of its own"]
fn the_memory_guard_heeds_every_control_group_above_the_process() {
    // Made-up files put the process in the group `/box/team/job`, of which `/box` is mounted.
    for (line, top, limit_file, held) in [
        ("0::", "/sys/fs/cgroup", "memory.max", "anon"),
        ("4:cpu,memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"),
    ] {
        for (group, megabytes, held_megabytes, is_refused) in [
            ("team/job", 100, 0, true),
            ("team", 1000, 900, true),
            (".", 1000, 900, true),
            ("team", 1000, 100, false),
        ] {
            let run = large_job_after(&format!(
                "mount -t tmpfs none /proc && mkdir /proc/self &&
                echo {line}/box/team/job > /proc/self/cgroup &&
                echo 1 2 0:3 /box {top} rw > /proc/self/mountinfo &&
                mount -t tmpfs none /sys/fs/cgroup && mkdir -p {top}/team/job && cd {top}/{group} &&
                echo {megabytes}000000 > {limit_file} &&
                printf 'file 800000000\\n{held} {held_megabytes}000000\\n' > memory.stat"
            ));
            // A job that is admitted fails later, since its rooms are missing.
            assert!(run.code == Some(2) && !run.err.contains("mount"), "{}", run.err);
            assert_eq!(run.err.contains("table needs"), is_refused, "{top}/{group}: {}", run.err);
        }
    }
}

#[test]
#[ignore = "needs to mount, in a namespace of its own"]
fn with_no_word_of_the_machine_or_a_control_group_a_job_is_admitted() {
    let run = large_job_after("mount --bind /dev/null /proc/meminfo");
    assert!(run.err.contains("standard input") && !run.err.contains("memory"), "{}", run.err);
}

#[test]
fn where_threads_are_refused_the_calling_thread_does_the_work() {
    // No system has room for a stack of this size.
    let refused =
        format!("export RUST_MIN_STACK=1000000000000000000; {}", zeros(2600, 2600, "a.npy"));
    for arguments in ["solve --threads 1", "solve", "solve --route --strategy bracket"] {
        let script = format!("{refused}; \"$0\" {arguments} a.npy | cut -d ' ' -f 1");
        assert_prints(&script, "1\n");
    }
    assert_refused(&format!("{refused}; \"$0\" solve --threads 2 a.npy"), "try --threads 1");
    let check = "echo 5 | RUST_MIN_STACK=1000000000000000000 \"$0\" check";
    assert_prints(check, "ok: standard input, 1x1: 6 strategies give 1\n");
}

#[test]
fn the_judge_learns_how_a_child_ended_though_sigchld_was_ignored() {
    let run = shell("exec env --ignore-signal=CHLD \"$0\" judge -- echo 0");
    assert!(run.code == Some(1) && run.out.contains("wrong-answer"), "{}{}", run.out, run.err);
}

#[test]
fn a_closed_pipe_leaves_the_exit_status_as_it_would_have_been() {
    // These make more than one batch.
    let good = format!("[[{}1]]\n", "1,".repeat(99)).repeat(1000);
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("good", &good), ("bad", &format!("{good}[[x]]")), ("a.rs", &"{".into())] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for (arguments, code) in [
        ("gen drain --rows=100000 --cols=100000", 0),
        ("completions bash", 0),
        ("explain --grid=1", 0),
        ("explain --grid=1 --html=-", 0),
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
fn a_page_never_replaces_a_user_s_own_file() {
    for slip in [
        "\"$0\" explain --html a.csv b.csv",
        "\"$0\" explain --html a.csv < a.csv",
        "cat a.csv | \"$0\" explain --html a.csv",
        "ln -s a.csv link.html; \"$0\" explain --html link.html b.csv",
        "\"$0\" explain --html /dev/stdin b.csv < a.csv",
    ] {
        let script = format!("echo 5,6 > a.csv; echo 7,8 > b.csv; {slip}; echo $?; cat a.csv");
        assert_prints(&script, "2\n5,6\n");
    }
    let own_page = "printf '<!doctype html>\\n<title>Dungeon Game</title>\\n' > mine.html";
    let script = format!("{own_page}; \"$0\" explain --grid 1 --html mine.html");
    assert_refused(&script, "mine.html is not a study page");
}

#[test]
fn a_page_replaces_an_empty_file_or_another_page() {
    let page = "\"$0\" explain --html page --grid";
    for before in [": > page".to_owned(), format!("{page} 1; sed -i 's/$/\\r/' page")] {
        assert_prints(&format!("{before}; {page} 174174; grep -c 174174 page"), "1\n");
    }
}

#[test]
fn a_stream_that_the_shell_opened_is_appended_to() {
    for (command, first_line) in [
        ("gen zeros --rows 1 --cols 2 -o", "[[0,0]]"),
        ("explain --grid 1 --html", "<!doctype html>"),
    ] {
        for (name, number) in [("-", 1), ("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)] {
            let write = format!("\"$0\" {command} {name} {number}>> log");
            let script = format!("echo old > log; {write}; head -n 2 log");
            assert_prints(&script, &format!("old\n{first_line}\n"));
        }
    }
    let between = "echo a; \"$0\" gen zeros --rows 1 --cols 1 -o /dev/stdout; echo b";
    assert_prints(&format!("({between}) > log; cat log"), "a\n[[0]]\nb\n");
}

#[test]
fn a_file_is_written_through_a_link_even_if_it_dangles() {
    let write = "\"$0\" gen zeros --rows 1 --cols 1 -o link";
    let links = "mkdir d; ln -s d/next link; ln -s ../rooms d/next";
    assert_prints(&format!("{links}; {write}; readlink link; cat rooms"), "d/next\n[[0]]\n");
    assert_prints(&format!("ln -s link link; {write}; echo $?; readlink link"), "2\nlink\n");
}

/// Like [`shell`], as a user who is not root, since root may write anything.
fn shell_as_a_user(script: &str) -> Run {
    const NOBODY: u32 = 65534;
    let folder = tempfile::tempdir().unwrap();
    // That user may have no access to where the command was built. Another process copies it, since
    // a program cannot start while a child of this one holds it open for writing.
    let copy = folder.path().join("dungeon");
    assert!(StdCommand::new("cp").arg(DUNGEON).arg(&copy).status().unwrap().success());
    let mut shell = StdCommand::new("sh");
    shell.args(["-c", script]).arg(&copy).current_dir(&folder);
    if folder.path().metadata().unwrap().uid() == 0 {
        for path in [folder.path(), &copy] {
            chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        shell.uid(NOBODY).gid(NOBODY);
    }
    run(&mut Command::from_std(shell))
}

#[test]
fn a_file_that_the_user_may_not_write_is_kept_and_the_error_says_why() {
    // With mode 464, others may write the file but this user may not, as with another user's file.
    for (protect, cause) in
        [("chmod 464 d/rooms", "rooms: Permission denied"), ("chmod 555 d", "in the folder /")]
    {
        let write = "\"$0\" gen zeros --rows 1 --cols 1 -o d/rooms; echo $?";
        let run = shell_as_a_user(&format!(
            "mkdir d; echo old > d/rooms; {protect}; {write}; cat d/rooms; ls -A d; chmod 755 d"
        ));
        assert_eq!(run.out, "2\nold\nrooms\n", "{}", run.err);
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_replaced_file_keeps_its_owner_group_and_mode() {
    // Only root can give a file away. Others may have a second group.
    let share = "chown 1234:4321 rooms || chgrp $(id -G | tr ' ' '\\n' | tail -n 1) rooms";
    let (show, write) = ("stat -c %u:%g:%a rooms", "\"$0\" gen zeros --rows 1 --cols 1 -o rooms");
    let script = format!(": > rooms; chmod 660 rooms; {share}; {show} > before; {write}");
    assert_prints(&format!("{script}; {show} | diff before -; cat rooms"), "[[0]]\n");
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
