"""Long work that runs in the background. Other apps register their kinds of job here."""
