//! How the book names a position. The build script shares it.

/// 23 bits for the key of a board with up to eight discs: the columns' heights, then the colours.
pub fn of(key: u64) -> u32 {
    let (mut heights, mut colours) = (0, 0);
    for col in 0..7 {
        let capped = (key >> (7 * col)) as u32 & 0x7f;
        let height = capped.ilog2();
        heights = (heights << 1 | 1) << height;
        colours = colours << height | (capped ^ 1 << height);
    }
    heights << 8 | colours
}
