"""Write a game's prices to a spreadsheet, read them back, and plan the changes."""
