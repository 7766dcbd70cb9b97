//! Storage for rooms: on the heap, in huge pages, or in a mapped file.

use memmap2::{Mmap, MmapMut};

use crate::error::{ReadError, Result, too_large};

/// From this many rooms on, they are worth moving to huge pages.
const HUGE_PAGES_FROM: usize = 1 << 16;

/// Slots for rooms. Their owner knows how many are filled.
#[derive(Debug)]
pub enum Rooms {
    Heap(Vec<i32>),
    /// An anonymous mapping, which cannot grow. It uses huge pages where the system has them, since
    /// faulting in small pages takes longer than filling them. A page takes no memory until it is
    /// written to.
    Pages(MmapMut),
    /// A mapped file of native `i32`s.
    File(Mmap),
}

impl Rooms {
    #[inline]
    pub fn slots(&self) -> &[i32] {
        match self {
            Self::Heap(rooms) => rooms,
            Self::Pages(memory) => bytemuck::cast_slice(memory),
            Self::File(file) => bytemuck::cast_slice(file),
        }
    }

    #[inline]
    pub fn slots_mut(&mut self) -> &mut [i32] {
        match self {
            Self::Heap(rooms) => rooms,
            Self::Pages(memory) => bytemuck::cast_slice_mut(memory),
            Self::File(_) => &mut [],
        }
    }

    pub fn pages(slots: usize) -> Result<Self> {
        let memory = MmapMut::map_anon(slots.saturating_mul(4)).map_err(|_| out_of_memory())?;
        // It is only a hint, so it may fail.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self::Pages(memory))
    }

    /// Grows to `needed` slots. If the input should need no more than `most`, a large grid moves to
    /// a mapping of that size.
    #[cold]
    pub fn grow(&mut self, needed: usize, most: Option<usize>) -> Result<()> {
        // Unused pages still count against a process's memory limit, so map them only if several
        // times as many would fit.
        let is_plenty = |most: usize| Self::pages(most.saturating_mul(4)).is_ok();
        let most =
            most.filter(|&most| (HUGE_PAGES_FROM..=most).contains(&needed) && is_plenty(most));
        if let (Self::Heap(rooms), None) = (&mut *self, most) {
            reserve(rooms, needed - rooms.len())?;
            rooms.resize(needed, 0);
        } else {
            // Pages run out only if a file has grown since its size was taken.
            let mut pages = Self::pages(most.unwrap_or(needed.saturating_mul(2)))?;
            pages.slots_mut()[..self.slots().len()].copy_from_slice(self.slots());
            *self = pages;
        }
        Ok(())
    }
}

/// Makes space for `more` items, by doubling if it can. Running out of memory is an error and does
/// not abort.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    let doubled = items.try_reserve(more);
    doubled
        .or_else(|_| items.try_reserve_exact(more + items.len() / 16))
        .map_err(|_| out_of_memory())
}

fn out_of_memory() -> ReadError {
    too_large(
        "there is not enough memory for the rooms; a .npy file of int32 needs none, if you give \
         its path instead of piping it",
    )
}
