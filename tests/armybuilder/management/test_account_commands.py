import io

from django.core.management import call_command

from tests.sites import Site


def test_an_administrator_is_created_on_an_empty_home(tmp_path):
    result = Site(tmp_path).run("createsuperuser", "--noinput", "--username=root", "--email=")

    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "Superuser created successfully.\n"


def test_an_empty_home_has_no_password_to_change(tmp_path):
    result = Site(tmp_path).run("changepassword", "root")

    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "CommandError: user 'root' does not exist\n"


def test_a_password_is_changed(admin_user, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a long march north")
    out = io.StringIO()

    call_command("changepassword", admin_user.username, stdout=out)

    admin_user.refresh_from_db()
    assert admin_user.check_password("a long march north")
    assert "Password changed successfully" in out.getvalue()
