//! Checks whether this process can get a given amount of memory.

use std::fs;
use std::path::{Path, PathBuf};

use memmap2::MmapMut;
use sysinfo::System;

/// Below this size, only the process's own limits are checked, and not the machine's free memory.
const SMALL_JOB: u64 = 64 << 20;

/// Extra memory for the allocator and the rest of the command.
const MARGIN: u64 = 4 << 20;

/// Where Linux keeps the memory limits of its control groups.
struct Hierarchy {
    /// Its name in `/proc/self/cgroup`.
    controller: &'static str,
    mount_path: &'static str,
    limit_file: &'static str,
    /// The lines of `memory.stat` that count the memory a group uses. Cached files are left out,
    /// since the system frees them when a job needs the space.
    used: [&'static str; 2],
}

/// Version 2 of control groups, and version 1.
const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy {
        controller: "",
        mount_path: "/sys/fs/cgroup",
        limit_file: "memory.max",
        used: ["anon", "shmem"],
    },
    Hierarchy {
        controller: "memory",
        mount_path: "/sys/fs/cgroup/memory",
        limit_file: "memory.limit_in_bytes",
        used: ["total_rss", "total_shmem"],
    },
];

/// Whether `bytes` can be allocated within the process's limits, and without exhausting the
/// machine.
pub fn has(bytes: u64) -> bool {
    if bytes < MARGIN / 4 {
        return true;
    }
    // Test with a mapping, and not with the allocator. When glibc's allocator fails, it reserves 64
    // MiB for a second try and keeps them, so a job that passed an earlier check might no longer
    // fit.
    let granted = usize::try_from(bytes.saturating_add(MARGIN))
        .is_ok_and(|bytes| MmapMut::map_anon(bytes).is_ok());
    granted && (bytes < SMALL_JOB || available().is_none_or(|available| bytes <= available))
}

/// The least free memory that the machine or any control group reports.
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
    /// The least free memory in this process's group, or in any group above it.
    fn left(&self) -> Option<u64> {
        let own = self.own_group()?;
        let groups = own.ancestors().take_while(|group| group.starts_with(self.mount_path));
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
            (mount_point == self.mount_path).then_some(root)
        })?;
        Some(Path::new(self.mount_path).join(Path::new(group).strip_prefix(mounted).ok()?))
    }

    /// `None` if the group has no limit.
    fn left_in(&self, group: &Path) -> Option<u64> {
        let read = |name| fs::read_to_string(group.join(name)).ok();
        let limit: u64 = read(self.limit_file)?.trim().parse().ok()?;
        let statistics = read("memory.stat").unwrap_or_default();
        let lines = statistics.lines().filter_map(|line| line.split_once(' '));
        let used = lines.filter(|(name, _)| self.used.contains(name));
        Some(limit.saturating_sub(used.filter_map(|(_, bytes)| bytes.parse::<u64>().ok()).sum()))
    }
}
