from django.utils import translation

from rules.translation import gettext


def test_code_without_django_speaks_the_language_of_the_site():
    with translation.override("de"):
        assert gettext("Monday") == "Montag"
