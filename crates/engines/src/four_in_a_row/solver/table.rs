//! The bounds that the solver has proved. An entry is one word, so threads share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::Simd;

use super::super::score::Score;

const WAYS: usize = 4;

// An entry's fields, from the lowest bit. All zeroes decode as bounds that say nothing.
const WORK: u64 = 0x1f;
const AGE_SHIFT: u32 = 5;
const AGE: u64 = 0xf << AGE_SHIFT;
const HIGH_SHIFT: u32 = 9;
const LOW_SHIFT: u32 = 15;
const CHECK_SHIFT: u32 = 21;

pub struct Table {
    entries: Vec<AtomicU64>,
    bucket_bits: u32,
    age: u64,
}

/// Where a key belongs. The bucket and the check together give the key back, so none collide.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    bucket: &'a [AtomicU64; WAYS],
    check: u64,
    age: u64,
}

impl Table {
    /// Of 2^`bits` entries, at least 256. Its pages stay untouched until they are used.
    pub fn new(bits: u32) -> Table {
        let bits = bits.max(8);
        let entries = (0..1_usize << bits).map(|_| AtomicU64::new(0)).collect();
        Table { entries, bucket_bits: bits - WAYS.ilog2(), age: 0 }
    }

    /// What it holds stays true, but is from now on the first to make room.
    pub fn grow_older(&mut self) {
        self.age = (self.age + (1 << AGE_SHIFT)) & AGE;
    }

    #[inline(always)]
    pub fn spot(&self, key: u64) -> Spot<'_> {
        // An odd factor permutes the keys of 49 bits.
        let mixed = key.wrapping_mul(0x1_3c6e_f372_fe95 << 15);
        let bucket = &self.entries.as_chunks().0[(mixed >> (64 - self.bucket_bits)) as usize];
        Spot { bucket, check: mixed << self.bucket_bits >> CHECK_SHIFT, age: self.age }
    }
}

impl Spot<'_> {
    /// Starts to bring the bucket into the cache.
    #[inline(always)]
    pub fn prefetch(self, simd: impl Simd) {
        #[cfg(target_arch = "x86_64")]
        if let Some(sse2) = simd.level().as_sse2() {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            fearless_simd::kernel!(
                #[inline(always)]
                fn fetch(sse2: Sse2, entry: &AtomicU64) {
                    _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(entry).cast());
                }
            );
            fetch(sse2, &self.bucket[0]);
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = simd;
    }

    /// The least and the most that the position can score.
    #[inline(always)]
    pub fn bounds(self) -> (Score, Score) {
        let mut found = 0;
        for entry in self.bucket {
            let entry = entry.load(Relaxed);
            found = std::hint::select_unpredictable(self.owns(entry), entry, found);
        }
        ((found >> LOW_SHIFT & 63) as Score - 32, 31 - (found >> HIGH_SHIFT & 63) as Score)
    }

    /// Takes the place of the position's own entry, or else of the one that saves the least work.
    #[inline(always)]
    pub fn store(self, (low, high): (Score, Score), nodes: u64) {
        let mut cheapest = u64::MAX;
        for (way, entry) in (0..).zip(self.bucket) {
            let entry = entry.load(Relaxed);
            let worth = 1 + (entry & WORK) + (WORK + 1) * u64::from(entry & AGE == self.age);
            let worth = std::hint::select_unpredictable(self.owns(entry), 0, worth);
            cheapest = cheapest.min(worth * WAYS as u64 + way);
        }
        let bounds = ((low + 32) as u64) << LOW_SHIFT | ((31 - high) as u64) << HIGH_SHIFT;
        let work = u64::from(64 - nodes.leading_zeros()).min(WORK);
        let entry = self.check << CHECK_SHIFT | bounds | self.age | work;
        self.bucket[cheapest as usize % WAYS].store(entry, Relaxed);
    }

    #[inline(always)]
    fn owns(self, entry: u64) -> bool {
        entry >> CHECK_SHIFT == self.check
    }
}
