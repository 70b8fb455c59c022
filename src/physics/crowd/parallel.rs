//! Shares a pass over a large crowd's components among threads.

/// A crowd of no more than this is not worth waking a second thread for.
pub const LARGEST_CHUNK: usize = 16_384;

/// Slices of one length, which can be cut at the same row.
pub trait Columns: Send + Sized {
    fn rows(&self) -> usize;
    fn cut(self, row: usize) -> (Self, Self);
}

impl<T: Send> Columns for &mut [T] {
    fn rows(&self) -> usize {
        self.len()
    }

    fn cut(self, row: usize) -> (Self, Self) {
        self.split_at_mut(row)
    }
}

impl<A: Columns, B: Columns> Columns for (A, B) {
    fn rows(&self) -> usize {
        self.0.rows()
    }

    fn cut(self, row: usize) -> (Self, Self) {
        let (a, b) = (self.0.cut(row), self.1.cut(row));
        ((a.0, b.0), (a.1, b.1))
    }
}

/// Calls `work` on chunks of rows that together cover `columns`, each with the number of its first row.
pub fn for_each_chunk<C: Columns>(columns: C, work: &(impl Fn(usize, C) + Sync)) {
    from_row(0, columns, work);
}

fn from_row<C: Columns>(first: usize, columns: C, work: &(impl Fn(usize, C) + Sync)) {
    if columns.rows() <= LARGEST_CHUNK {
        return work(first, columns);
    }
    let half = columns.rows() / 2;
    let (upper, lower) = columns.cut(half);
    rayon::join(|| from_row(first, upper, work), || from_row(first + half, lower, work));
}
