"""Import games into draft rows, edit those rows, and freeze them into releases."""
