//! Turns a report's advice into this command's flags.

use dungeon_judge::{Advice, Protocol, Report, Solver};

/// A larger grid would make a command that is too long to paste.
const MOST_LESSON_ROOMS: usize = 64;

/// A longer list of methods would not be read.
const MOST_METHODS: usize = 6;

/// The flag that follows `advice`, or the flags to choose from.
pub fn flags(advice: &Advice) -> Option<String> {
    Some(match advice {
        Advice::Extreme => "--extreme".to_owned(),
        Advice::Protocol(protocol) => format!("--protocol {}", protocol.name()),
        Advice::Rules(rules) => format!("--rules {}", rules.name()),
        Advice::MaxSide(side) => format!("--max-side {side}"),
        Advice::Method(names) => {
            let flags = names.iter().take(MOST_METHODS).map(|name| format!("--method {name}"));
            Vec::from_iter(flags).join(" or ")
        }
        _ => return None,
    })
}

/// The same, in a sentence.
pub fn sentence(advice: &Advice) -> Option<String> {
    let flags = flags(advice)?;
    Some(match advice {
        Advice::Extreme => format!("{flags} goes on to rooms from all of i32."),
        Advice::Protocol(Protocol::Method) => "For such a file, leave out --protocol.".to_owned(),
        Advice::Rules(_) => format!("To judge it by those rules, add {flags}."),
        Advice::MaxSide(_) => format!("To check its answers on small grids only, use {flags}."),
        Advice::Method(_) => format!("To say which method to judge, add {flags}."),
        _ => format!("Use {flags}."),
    })
}

/// The command that shows the likely mistake step by step, if `explain` has a lesson on it.
pub fn lesson(report: &Report) -> Option<String> {
    let name = report.likely_mistake.map(Solver::name)?;
    let lesson = dungeon_explain::Lesson::all().iter().find(|lesson| lesson.name() == name)?;
    let grid = &report.counterexample.as_ref()?.grid;
    let mut command = format!("dungeon explain --strategy {}", lesson.name());
    if grid.rooms().len() <= MOST_LESSON_ROOMS {
        command += &format!(" --grid '{grid}'");
    }
    Some(format!("To watch it go wrong, step by step:\n\n  {command}"))
}

/// Says in which protocol a program was judged, when the judge had to find that out.
pub fn found_protocol(report: &Report) -> Option<String> {
    Some(format!("judged as a program, with --protocol {}", report.found_protocol?.name()))
}
