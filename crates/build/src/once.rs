//! Shares what is slow to make between threads.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use crate::diagnostic::Result;

/// Makes each thing once, however many threads ask for it.
pub(crate) struct Once<K, T>(Mutex<HashMap<K, Arc<Slot<T>>>>);

type Slot<T> = OnceLock<Result<Arc<T>>>;

impl<K, T> Default for Once<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + std::hash::Hash, T> Once<K, T> {
    pub fn get(&self, key: K, make: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
        let cell = self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner).entry(key).or_default().clone();
        cell.get_or_init(|| make().map(Arc::new)).clone()
    }
}
