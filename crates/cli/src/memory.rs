//! How much memory this process can have.

use std::fs;
use std::path::{Path, PathBuf};

use memmap2::MmapMut;
use sysinfo::System;

/// Below this, only a limit on the process can be in the way, so the system is not asked.
const SMALL: u64 = 64 << 20;

/// What the allocator and the rest of the command may want beside the job.
const MARGIN: u64 = 4 << 20;

/// Where Linux keeps the memory limits of its control groups.
struct Hierarchy {
    /// Its name in `/proc/self/cgroup`.
    controller: &'static str,
    top: &'static str,
    limit_file: &'static str,
    /// The lines of `memory.stat` that count what a group holds. Cached files are left out, since
    /// they give way to a job.
    held: [&'static str; 2],
}

/// Version 2 of control groups, and version 1.
const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy {
        controller: "",
        top: "/sys/fs/cgroup",
        limit_file: "memory.max",
        held: ["anon", "shmem"],
    },
    Hierarchy {
        controller: "memory",
        top: "/sys/fs/cgroup/memory",
        limit_file: "memory.limit_in_bytes",
        held: ["total_rss", "total_shmem"],
    },
];

/// Whether `bytes` can be had: within the process's limits, and without exhausting the machine.
pub fn has(bytes: u64) -> bool {
    if bytes < MARGIN / 4 {
        return true;
    }
    // The trial bypasses the allocator. When glibc's is refused, it reserves 64 MiB for a second try
    // and keeps them, so a job that had passed its own trial might no longer fit.
    let granted = usize::try_from(bytes.saturating_add(MARGIN))
        .is_ok_and(|bytes| MmapMut::map_anon(bytes).is_ok());
    granted && (bytes < SMALL || available().is_none_or(|available| bytes <= available))
}

/// The least that is left on the machine or in any control group, of those that tell.
fn available() -> Option<u64> {
    HIERARCHIES.iter().filter_map(Hierarchy::left).chain(left_on_the_machine()).min()
}

fn left_on_the_machine() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    // sysinfo gives 0 for a figure that it could not read.
    (system.total_memory() > 0).then(|| system.available_memory())
}

impl Hierarchy {
    /// The least that is left in this process's group, or in any group above it.
    fn left(&self) -> Option<u64> {
        let own = self.own_group()?;
        let groups = own.ancestors().take_while(|group| group.starts_with(self.top));
        groups.filter_map(|group| self.left_in(group)).min()
    }

    fn own_group(&self) -> Option<PathBuf> {
        let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
        let group = groups.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
            controllers.split(',').any(|name| name == self.controller).then_some(group)
        })?;
        // A container mounts only its own part of the hierarchy.
        let mounts = fs::read_to_string("/proc/self/mountinfo").ok()?;
        let mounted = mounts.lines().find_map(|line| {
            let mut fields = line.split(' ').skip(3);
            let (root, mount_point) = (fields.next()?, fields.next()?);
            (mount_point == self.top).then_some(root)
        })?;
        Some(Path::new(self.top).join(Path::new(group).strip_prefix(mounted).ok()?))
    }

    /// `None` if the group has no limit.
    fn left_in(&self, group: &Path) -> Option<u64> {
        let read = |name| fs::read_to_string(group.join(name)).ok();
        let limit: u64 = read(self.limit_file)?.trim().parse().ok()?;
        let statistics = read("memory.stat").unwrap_or_default();
        let lines = statistics.lines().filter_map(|line| line.split_once(' '));
        let held = lines.filter(|(name, _)| self.held.contains(name));
        Some(limit.saturating_sub(held.filter_map(|(_, bytes)| bytes.parse::<u64>().ok()).sum()))
    }
}
