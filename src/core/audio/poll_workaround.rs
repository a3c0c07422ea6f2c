//! Keeps rodio's thread from using a whole core on PipeWire 0.3.65, which Debian 12 has.
//!
//! That version's ALSA plugin clears its wake-up signal only when it is asked for its poll descriptors. ALSA's own
//! `snd_pcm_wait` asks before each wait. cpal 0.18, rodio's back end, asks only once, so its `poll` never sleeps.
//! Neither crate gives out the device's handle, so each package's `build.rs` has the linker send cpal's calls of one ALSA function
//! through the wrapper here. Both can go when cpal asks before each wait.

use std::ffi::{c_int, c_uint, c_ushort, c_void};

unsafe extern "C" {
    fn snd_pcm_poll_descriptors(pcm: *mut c_void, descriptors: *mut c_void, count: c_uint) -> c_int;

    /// The linker's name for ALSA's own function.
    fn __real_snd_pcm_poll_descriptors_revents(
        pcm: *mut c_void,
        descriptors: *mut c_void,
        count: c_uint,
        events: *mut c_ushort,
    ) -> c_int;
}

/// Reads the events of a poll, as ALSA does. After a wake-up with no event, it also asks for the descriptors again.
///
/// # Safety
///
/// The arguments must be valid for `snd_pcm_poll_descriptors_revents`.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_snd_pcm_poll_descriptors_revents(
    pcm: *mut c_void,
    descriptors: *mut c_void,
    count: c_uint,
    events: *mut c_ushort,
) -> c_int {
    // The caller's descriptors do not change, and Rust lends them as read-only, so the answer goes elsewhere.
    let mut unused = [alsa::poll::pollfd { fd: 0, events: 0, revents: 0 }];
    // SAFETY: the caller vouches for the arguments, and `unused` has room for the one descriptor that is asked for.
    unsafe {
        let result = __real_snd_pcm_poll_descriptors_revents(pcm, descriptors, count, events);
        if result >= 0 && *events == 0 && count == 1 {
            snd_pcm_poll_descriptors(pcm, unused.as_mut_ptr().cast(), 1);
        }
        result
    }
}
