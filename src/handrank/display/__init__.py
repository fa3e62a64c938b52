"""Results as pictures: in a terminal, as SVG, and in a notebook."""
