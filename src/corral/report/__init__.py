"""From tables to what people read: figures, pages and the HTML report."""
