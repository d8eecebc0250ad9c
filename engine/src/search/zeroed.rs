//! Memory that is all zeros at first, and that threads may write through a shared reference.

pub(super) use platform::Zeroed;

#[cfg(not(target_family = "wasm"))]
mod platform {
    use memmap2::{MmapOptions, MmapRaw};

    const LARGE_PAGE: usize = 2 << 20;

    /// The pages of a large one cost no time until they are used.
    pub(crate) struct Zeroed(MmapRaw);

    impl Zeroed {
        pub(crate) fn new(bytes: usize) -> Option<Self> {
            let mut options = MmapOptions::new();
            // A small page that is first read and then written interrupts every other thread.
            if bytes < LARGE_PAGE {
                options.populate();
            }
            let memory = MmapRaw::from(options.len(bytes).map_anon().ok()?);
            // Probes land anywhere, and large pages spare most of them a walk of the page tables.
            #[cfg(target_os = "linux")]
            memory.advise(memmap2::Advice::HugePage).ok();
            Some(Self(memory))
        }

        #[inline(always)]
        pub(crate) fn start(&self) -> *const u8 {
            self.0.as_mut_ptr()
        }

        #[inline(always)]
        pub(crate) fn bytes(&self) -> usize {
            self.0.len()
        }
    }
}

#[cfg(target_family = "wasm")]
mod platform {
    use std::sync::atomic::AtomicU64;

    /// A phone closes a page that takes much more.
    const MOST_BYTES: usize = 1 << 25;

    pub(crate) struct Zeroed(Vec<AtomicU64>);

    impl Zeroed {
        pub(crate) fn new(bytes: usize) -> Option<Self> {
            let (mut words, count) = (Vec::new(), bytes.min(MOST_BYTES) / size_of::<AtomicU64>());
            words.try_reserve_exact(count).ok()?;
            words.resize_with(count, AtomicU64::default);
            Some(Self(words))
        }

        #[inline(always)]
        pub(crate) fn start(&self) -> *const u8 {
            self.0.as_ptr().cast()
        }

        #[inline(always)]
        pub(crate) fn bytes(&self) -> usize {
            size_of_val(self.0.as_slice())
        }
    }
}
