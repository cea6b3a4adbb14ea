from units.admin import drafts, releases

__all__ = ["drafts", "releases"]
