"""BattleScribe's XML, and the JSON form of it that New Recruit writes."""
