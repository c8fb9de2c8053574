"""What `tools.build_app` is made of."""
