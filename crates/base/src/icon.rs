/// A menu entry's picture, as SVG path data on a 48 by 48 grid.
#[derive(Clone, Copy)]
pub struct Icon {
    /// The background shape, filled with a tint of the accent colour.
    pub tint: &'static str,
    /// The foreground lines, stroked in the ink colour.
    pub ink: &'static str,
}
