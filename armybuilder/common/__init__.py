"""What every app of the site uses: settings' helpers, errors, limits, forms and formatting."""
