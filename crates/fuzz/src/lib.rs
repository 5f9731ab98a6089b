//! Feeds our own readers arbitrary input. Whatever one accepts is then played and drawn, and nothing may panic or hang.

mod games;
mod hostile;
mod readers;

pub use readers::{READERS, Reader};
