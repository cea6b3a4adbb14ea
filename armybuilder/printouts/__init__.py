"""A checked list laid out as text, a print page, cards or a PDF."""
