"""What every app of the site uses: the environment, errors, rate limits, forms and formatting."""
