"""What every reader of files needs: text, archives, spreadsheets, file types and limits."""
