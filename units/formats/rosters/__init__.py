"""Read and write roster files."""
