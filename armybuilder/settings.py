"""Settings come from the environment. With none set, they suit one machine on loopback."""

from pathlib import Path
from urllib.parse import unquote, urlsplit

import django_stubs_ext
from django.http.request import split_domain_port

from armybuilder.common import environment as env
from armybuilder.common.home import find_home, load_secret_key

django_stubs_ext.monkeypatch()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout, beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

HOME = find_home()
SECRET_KEY = env.read_text("ARMYBUILDER_SECRET_KEY") or load_secret_key(HOME)
DEBUG = env.read_choice("ARMYBUILDER_DEBUG", "0", ("0", "1")) == "1"

PUBLIC_URL = env.read_origin("ARMYBUILDER_URL")
PROXIES = env.read_number("ARMYBUILDER_PROXIES", 0, maximum=9)
LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
ALLOWED_HOSTS = [*LOOPBACK_HOSTS, *env.read_hosts("ARMYBUILDER_HOSTS")]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

_TLS = PUBLIC_URL.startswith("https:")
if _TLS and not PROXIES:
    env.refuse("ARMYBUILDER_PROXIES", "must count the proxies before an https site, such as 1.")
if _TLS and DEBUG:
    env.refuse("ARMYBUILDER_DEBUG", "shows secrets to visitors, so an https site may not set it.")
if _TLS and len(SECRET_KEY) < 50:
    env.refuse("ARMYBUILDER_SECRET_KEY", "must be at least 50 random characters on an https site.")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _TLS
SECURE_HSTS_SECONDS = 86400 * env.read_number("ARMYBUILDER_HSTS_DAYS", 30) if _TLS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _TLS
SECURE_REDIRECT_EXEMPT = [r"^health/(jobs/)?$"]
# Over plain HTTP a browser ignores this header, and complains of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _TLS else None

API_RATE = env.read_rate("ARMYBUILDER_API_RATE", "3000/minute")
PDF_RATE = env.read_rate("ARMYBUILDER_PDF_RATE", "240/minute")
ACCOUNT_FORM_RATE = env.read_rate("ARMYBUILDER_ACCOUNT_FORM_RATE", "600/10minutes")
FAILED_SIGN_IN_RATE = env.read_rate("ARMYBUILDER_FAILED_SIGN_IN_RATE", "5/5minutes")
SIGN_UP_OPEN = env.read_choice("ARMYBUILDER_SIGN_UP", "open", ("open", "closed")) == "open"
GUEST_DAYS = env.read_number("ARMYBUILDER_GUEST_DAYS", 365, minimum=1)
DELETED_DAYS = env.read_number("ARMYBUILDER_DELETED_DAYS", 30, minimum=1)
GIT_URL = env.read_base_address("ARMYBUILDER_GIT_URL", "https://github.com")
UPDATE_HOURS = env.read_number("ARMYBUILDER_UPDATE_HOURS", 1, maximum=720)
CACHE_MB = env.read_number("ARMYBUILDER_CACHE_MB", 150, minimum=20)
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # A large unit's page in the admin posts over 1,000.
DATA_UPLOAD_MAX_NUMBER_FILES = 250  # A batch check takes 200.

SENDS_MAIL = False
if _mail := env.read_mail_server("ARMYBUILDER_MAIL_URL"):
    if not PUBLIC_URL:
        env.refuse("ARMYBUILDER_URL", "must be set on a site that sends mail, for the links in it.")
    SENDS_MAIL = True
    EMAIL_BACKEND = "armybuilder.accounts.mail.Backend"
    EMAIL_HOST, EMAIL_PORT = _mail.hostname, _mail.port or env.MAIL_PORTS[_mail.scheme]
    EMAIL_HOST_USER = unquote(_mail.username or "")
    EMAIL_HOST_PASSWORD = unquote(_mail.password or "")
    EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.scheme == "smtp+tls", _mail.scheme == "smtps"
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = env.read_sender("ARMYBUILDER_MAIL_FROM")

DATABASES = {"default": env.read_database("DATABASE_URL", HOME / "armybuilder.sqlite3")}
MIGRATION_MODULES = {"takeaway": "armybuilder.takeaway.migrations"}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "armybuilder",  # Before django.contrib.auth, two of whose commands it replaces.
    "armybuilder.accounts",
    "armybuilder.collection",
    "armybuilder.events",
    "armybuilder.house_rules",
    "armybuilder.jobs",
    "armybuilder.lists",
    "armybuilder.operations",
    "armybuilder.publishing",
    "armybuilder.publishing.sources",
    "armybuilder.sharing",
    "rules",
    "units",
    "allauth",
    "allauth.account",
    "corsheaders",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "armybuilder.common.static_files.StaticFilesMiddleware",
    "armybuilder.common.logs.RequestLogMiddleware",
    "armybuilder.common.turns.TurnsMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "armybuilder.common.faults.FaultMiddleware",
    "armybuilder.operations.repeats.ActOnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "armybuilder.accounts.owners.GuestMiddleware",
    "armybuilder.common.errors.RefusalMiddleware",
]
ROOT_URLCONF = "armybuilder.urls"
WSGI_APPLICATION = "armybuilder.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "armybuilder.builder.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "armybuilder.accounts.views.site_policy",
            ],
        },
    }
]

# Static files are served from where they are installed, so there is nothing to collect.
STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "armybuilder.common.static_files.HashedStorage"},
}

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AUTHENTICATION_BACKENDS = ["armybuilder.accounts.backends.LimitedBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "builder:mine"
SESSION_COOKIE_AGE = 90 * 86400
ACCOUNT_ADAPTER = "armybuilder.accounts.adapter.Adapter"
ACCOUNT_FORMS = {
    "add_email": "armybuilder.accounts.forms.NewEmailForm",
    "change_password": "armybuilder.accounts.forms.ChangePasswordForm",
    "login": "armybuilder.accounts.forms.SignInForm",
    "reset_password": "armybuilder.accounts.forms.AskForResetForm",
    "reset_password_from_key": "armybuilder.accounts.forms.ResetPasswordForm",
    "set_password": "armybuilder.accounts.forms.SetPasswordForm",
    "signup": "armybuilder.accounts.forms.SignUpForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_SESSION_REMEMBER = None  # Asked at sign-in: a club's laptop is shared.
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_VERIFICATION = "optional" if SENDS_MAIL else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Army Builder] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# allauth's limits live in a cache that is not shared between processes. Ours replace them.
ACCOUNT_RATE_LIMITS = False

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Any site's scripts may call the routes that need no account. Cookies are never accepted.
CORS_URLS_REGEX = r"^/api/v1/(?!lists/|house-rules/|events/)"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_METHODS = ["GET", "HEAD", "OPTIONS", "POST"]
CORS_ALLOW_HEADERS = ["accept", "authorization", "content-type", "if-match", "if-none-match"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Not-Exported", "Retry-After"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["armybuilder.accounts.tokens.TokenAuthentication"],
    "DEFAULT_THROTTLE_CLASSES": ["armybuilder.api.throttling.Throttle"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["armybuilder.api.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "armybuilder.api.paging.Pagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "armybuilder.api.errors.handle_exception",
    "COERCE_DECIMAL_TO_STRING": False,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Army Builder",
    "DESCRIPTION": "Price and check wargame army lists, and read the game data behind them.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["armybuilder.api.schema.finish_schema"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

_LEVEL = env.read_choice("ARMYBUILDER_LOG_LEVEL", "error", ("error", "warning", "info")).upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "armybuilder.common.logs.Formatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "loggers": {
        "armybuilder": {"handlers": ["console"], "level": _LEVEL},
        "django": {"handlers": ["console"], "level": _LEVEL},
        # Django's advice is to edit this file. `faults.bad_request` gives ours.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
