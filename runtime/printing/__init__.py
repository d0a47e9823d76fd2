"""Print and play: the components of a box, its booklet, and pictures for virtual tabletops."""
