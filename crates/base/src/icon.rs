/// A menu entry's picture, as SVG path data on a 48 by 48 grid.
#[derive(Clone, Copy)]
pub struct Icon {
    /// Filled with the accent's tint, behind.
    pub tint: &'static str,
    /// Stroked in ink, in front.
    pub ink: &'static str,
}
