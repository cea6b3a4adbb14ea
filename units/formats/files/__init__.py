"""What every reader of files needs: text, archives, file types and limits."""
