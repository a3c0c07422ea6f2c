//! Unmaps the program's table of relocations, which only the loader reads, and only before `main`.
//!
//! The table takes 2 MiB, half of it for the network code that most runs never use. A linker can pack it instead, but
//! the program then needs a newer glibc than the download promises.

use std::ffi::c_void;

const DT_NULL: usize = 0;
const DT_RELA: usize = 7;
const DT_RELASZ: usize = 8;

/// An entry of an ELF file's dynamic section.
#[repr(C)]
struct DynamicEntry {
    tag: usize,
    value: usize,
}

unsafe extern "C" {
    /// The linker defines these at the start of the program's image, and at its dynamic section.
    static __ehdr_start: u8;
    static _DYNAMIC: DynamicEntry;
}

pub fn release() {
    let (Some(start), Some(size)) = (dynamic_value(DT_RELA), dynamic_value(DT_RELASZ)) else { return };
    // Some loaders leave the value as an offset, and then nothing is released.
    if start < (&raw const __ehdr_start).addr() {
        return;
    }
    // SAFETY: `sysconf` has no preconditions.
    let Ok(page) = usize::try_from(unsafe { libc::sysconf(libc::_SC_PAGESIZE) }) else { return };
    let first_page = start.next_multiple_of(page);
    let length = (start + size).saturating_sub(first_page) / page * page;
    // SAFETY: these whole pages hold only the table. They are read-only, so a later read gets them from the file again.
    if unsafe { libc::madvise(first_page as *mut c_void, length, libc::MADV_DONTNEED) } != 0 {
        log::debug!("the relocations stay mapped: {}", std::io::Error::last_os_error());
    }
}

fn dynamic_value(tag: usize) -> Option<usize> {
    // SAFETY: the dynamic section is an array of entries that ends with DT_NULL, and nothing is read past that one.
    let entries = (0..).map(|index| unsafe { &*(&raw const _DYNAMIC).add(index) });
    entries.take_while(|entry| entry.tag != DT_NULL).find(|entry| entry.tag == tag).map(|entry| entry.value)
}
