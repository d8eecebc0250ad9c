//! Temporary.
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
static T: [AtomicI32; 48] = [const { AtomicI32::new(i32::MIN) }; 48];
#[inline(always)]
pub(crate) fn t(i: usize, default: i32) -> i32 {
    let v = T[i].load(Relaxed);
    if v == i32::MIN { default } else { v }
}
pub(crate) fn set(text: &str) {
    for (i, v) in text.split('/').filter_map(|p| p.split_once('=')) {
        if let (Ok(i), Ok(v)) = (i.parse::<usize>(), v.parse()) {
            T[i].store(v, Relaxed);
        }
    }
}
