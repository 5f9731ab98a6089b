//! An exported game: the player's own bytes, then a pack, its length and a mark.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use smallkey_pack::MAX_PACK_BYTES;

const MARK: &[u8; 8] = b"SMALLEND";
const TAIL_BYTES: u64 = 16;

pub fn join(player: &[u8], pack: &[u8]) -> Vec<u8> {
    [player, pack, &(pack.len() as u64).to_le_bytes(), MARK].concat()
}

/// `None` for any other file.
pub fn pack_in(file: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut file = File::open(file)?;
    let Some(end) = file.metadata()?.len().checked_sub(TAIL_BYTES) else { return Ok(None) };
    let mut tail = [[0; 8]; 2];
    file.seek(SeekFrom::Start(end))?;
    file.read_exact(tail.as_flattened_mut())?;
    let length = u64::from_le_bytes(tail[0]);
    let Some(start) = end.checked_sub(length).filter(|_| tail[1] == *MARK && length <= MAX_PACK_BYTES) else {
        return Ok(None);
    };
    let mut pack = vec![0; length as usize];
    file.seek(SeekFrom::Start(start))?;
    file.read_exact(&mut pack)?;
    Ok(Some(pack))
}
