"""What each screen is shown. All of a party's wording is here, or in a refusal."""
