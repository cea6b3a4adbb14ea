"""Who may use each route, when everything that its address names is the owner's.

The owner also maintains the game and organises the event. The maintainer has another game.
Each route has two audiences: who may read it, and who may send it anything else.
"""

from tests.armybuilder.security.world import ROLES

ANYONE = frozenset(ROLES)
ACCOUNTS = frozenset({"player", "maintainer", "owner"})
STAFF = frozenset({"maintainer", "owner"})
OWNER = frozenset({"owner"})
NOBODY = frozenset()  # An administrator's, or it needs a key that none of the five has.


def _each(prefix, names, readers, writers=None):
    audiences = (readers, readers if writers is None else writers)
    return dict.fromkeys((prefix + name for name in names.split()), audiences)


def _admin(models, **pages):
    return {
        f"admin:{model}_{page}": (audience, audience)
        for model in models.split()
        for page, audience in pages.items()
    }


_SHARED_PAGES = "play print text pdf txt md card"
_ROW_PAGES = {"change": OWNER, "history": OWNER, "delete": OWNER}
_KEPT_ROW_PAGES = _ROW_PAGES | {"delete": NOBODY}
EXPECTED = {
    **_each("", "home health health-of-jobs", ANYONE),
    **_each("", "account download-account delete-account", ACCOUNTS),
    **_each("", "revoke-token", OWNER),
    **_each("", "first-admin", NOBODY),
    **_each("account_", "signup login logout inactive reset_password", ANYONE),
    **_each("account_", "confirm_email", ANYONE, NOBODY),
    **_each("account_reset_password_", "done from_key from_key_done", ANYONE),
    **_each("account_", "email change_password set_password", ACCOUNTS),
    **_each("builder:", "game example", ANYONE),
    **_each("datasheets:", "units unit compare", ANYONE),
    **_each("api:", "unit edits", ANYONE),
    **_each("games:", "rules rule", ANYONE),
    **_each("builder:", "mine open paste open-pasted download-all upgrade-unchanged", ANYONE),
    **_each("builder:", "builder part picker planner check more forces breakdown fits", OWNER),
    **_each("builder:", "write-in change-write-in repair fill", OWNER),
    **_each("builder:", "history fixes offers copy delete undelete export", OWNER),
    **_each("builder:", "shopping shopping-text own", OWNER),
    **_each("collection:", "mine factions shelf csv", ANYONE),
    **_each("api:", "collection shelf", ACCOUNTS),
    **_each("api:list-", "shopping own", OWNER),
    **_each("sharing:", f"sharing share revoke {_SHARED_PAGES}", OWNER),
    **_each("sharing:", "shared copy manifest icon worker offline", ANYONE),
    **_each("s/sharing:", _SHARED_PAGES, ANYONE),
    **_each("matchups:", "pair shared", ANYONE),
    **_each("matchups:", "table list-pair event event-pair", OWNER),
    **_each("api:", "matchups complete", ANYONE),
    **_each("events:", "mine event start enter receipt receipt-pdf", ANYONE),
    **_each("events:", "new", ACCOUNTS),
    **_each("events:", "edit upload lock delete csv pdf submission withdraw list-receipts", OWNER),
    **_each("events:", "stats recheck reveal settle sent-pdf list-terms", OWNER),
    **_each("builder:", "house-rules", ANYONE),
    **_each("builder:", "new-house-rules", ACCOUNTS),
    **_each("builder:", "edit-house-rules list-house-rules", OWNER),
    **_each("publishing:", "releases release", ANYONE),
    **_each("publishing:", "review publish try roll-back update prices upgrade", OWNER),
    **_each("publishing:", "import", NOBODY),
    **_each("sources:", "directory ask", ANYONE),
    **_each("sources:", "welcome add progress dismiss check unfollow", NOBODY),
    **_each("sources:", "source", OWNER, NOBODY),
    **_each("sources:", "publish-held", OWNER),
    **_each("jobs:", "job download", OWNER),
    **_each("api:", "check check-batch export schema docs shared receipt receipt-pdf", ANYONE),
    **_each("api:", "games game factions units upgrades rules rule odds planner", ANYONE),
    **_each("api:", "releases release release-changes directory", ANYONE),
    **_each("api:", "lists my-house-rules events event-start submissions", ACCOUNTS),
    **_each("api:", "house-rules event", ANYONE, OWNER),
    **_each("api:", "list submission submission-files decision", OWNER),
    **_each("api:list-", "restore copy edits choices undo redo versions version revert", OWNER),
    **_each("api:list-", "upgrade share export house-rules receipts", OWNER),
    **_each("api:event-", "stats lock csv pdf", OWNER),
    **_each("", "api/v1/ admin/(?P<url>.*)$", NOBODY),
    **_each("admin:", "login logout", ANYONE),
    **_each("admin:", "index app_list jsi18n password_change password_change_done", STAFF),
    **_each("admin:", "autocomplete view_on_site auth_user_password_change", NOBODY),
    **_admin(
        "auth_group accounts_user account_emailaddress jobs_job",
        **dict.fromkeys(("changelist", "add", *_ROW_PAGES), NOBODY),
    ),
    **_admin(
        "units_unit units_upgrade units_force units_category units_profile rules_book rules_rule",
        changelist=STAFF,
        add=STAFF,
        **_ROW_PAGES,
    ),
    **_admin("units_entry", changelist=STAFF, add=NOBODY, **_ROW_PAGES),
    **_admin("units_faction", changelist=STAFF, add=STAFF, **_ROW_PAGES),
    **_admin("rules_game units_release", changelist=STAFF, add=NOBODY, **_KEPT_ROW_PAGES),
}
