//! Room for a large input.

/// An empty buffer that is quick to fill. On a large file, faulting in small pages takes longer than most checks.
pub fn buffer(capacity: usize) -> Vec<u8> {
    let buffer = Vec::<u8>::with_capacity(capacity);
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let skipped = buffer.as_ptr().align_offset(HUGE_PAGE);
        let length = capacity.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            // SAFETY: the range lies within the allocation, and the advice changes no byte of it.
            unsafe { libc::madvise(buffer.as_ptr().add(skipped).cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
    buffer
}
