//! The memory that rooms are kept in.

use memmap2::{Mmap, MmapMut};

use crate::message::{Message, Result};

/// From this many rooms on, they are worth moving to large pages.
const MANY: usize = 1 << 18;

#[derive(Debug)]
pub enum Rooms {
    Heap(Vec<i32>),
    /// The first `length` rooms in memory that cannot grow. It is in large pages where the system has
    /// them, since small ones take longer to hand out than to fill.
    Pages {
        memory: MmapMut,
        length: usize,
    },
    /// A file that holds rooms as they are.
    File(Mmap),
}

impl Rooms {
    /// So many rooms, as `fill` leaves them.
    pub fn filled(length: usize, fill: impl FnOnce(&mut [i32]) -> Result<()>) -> Result<Self> {
        let mut memory = pages(length).ok_or_else(out_of_memory)?;
        fill(bytemuck::cast_slice_mut(&mut memory))?;
        Ok(Self::Pages { memory, length })
    }

    #[inline]
    pub fn as_slice(&self) -> &[i32] {
        match self {
            Self::Heap(rooms) => rooms,
            Self::Pages { memory, length } => &bytemuck::cast_slice(memory)[..*length],
            Self::File(file) => bytemuck::cast_slice(file),
        }
    }

    /// Adds `more`. If the input can hold no more than `most`, the rooms move to pages once they
    /// are many.
    #[inline]
    pub fn extend(&mut self, more: &[i32], most: Option<usize>) -> Result<()> {
        match self {
            Self::Heap(rooms) if rooms.capacity() - rooms.len() >= more.len() => {
                rooms.extend_from_slice(more);
            }
            Self::Pages { memory, length } if size_of_val(more) + 4 * *length <= memory.len() => {
                bytemuck::cast_slice_mut(memory)[*length..][..more.len()].copy_from_slice(more);
                *length += more.len();
            }
            _ => {
                self.grow(more.len(), most)?;
                self.extend(more, None)?;
            }
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, more: usize, most: Option<usize>) -> Result<()> {
        let old = self.as_slice();
        let length = old.len();
        // Pages that are never filled take no memory, but they count against a limit on the process.
        // So they are taken only if there is space for several times as many.
        let most = most.filter(|&most| length >= MANY && most >= length + more);
        let most = most.filter(|most| pages(most.saturating_mul(4)).is_some());
        if let Some(mut memory) = most.and_then(pages) {
            bytemuck::cast_slice_mut(&mut memory)[..length].copy_from_slice(old);
            *self = Self::Pages { memory, length };
        } else if let Self::Heap(rooms) = self {
            reserve(rooms, more)?;
        } else {
            // The file has grown since its size was taken.
            let mut rooms = Vec::new();
            reserve(&mut rooms, length + more)?;
            rooms.extend_from_slice(old);
            *self = Self::Heap(rooms);
        }
        Ok(())
    }

    /// Removes `count` rooms, from `start` on.
    pub fn remove(&mut self, start: usize, count: usize) {
        match self {
            Self::Heap(rooms) => drop(rooms.drain(start..start + count)),
            Self::Pages { memory, length } => {
                bytemuck::cast_slice_mut::<_, i32>(memory)
                    .copy_within(start + count..*length, start);
                *length -= count;
            }
            // A file holds one grid, which is removed whole.
            Self::File(_) => *self = Self::Heap(Vec::new()),
        }
    }

    pub fn shrink_to_fit(&mut self) {
        if let Self::Heap(rooms) = self {
            rooms.shrink_to_fit();
        }
    }
}

fn pages(rooms: usize) -> Option<MmapMut> {
    let memory = MmapMut::map_anon(rooms.checked_mul(size_of::<i32>())?).ok()?;
    // It is only a hint, so it may fail.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Some(memory)
}

/// Makes space for `more`, by doubling if it can. Running out is not an abort.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.try_reserve(more).is_err() && items.try_reserve_exact(more + items.len() / 16).is_err()
    {
        return Err(out_of_memory());
    }
    Ok(())
}

fn out_of_memory() -> Message {
    Message::too_large(
        "there is not enough memory for the rooms; a .npy file of int32 needs none, if it is named \
         and not piped",
    )
}
