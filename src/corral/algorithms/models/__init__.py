"""The models of `auto`, which predict each arm's loss from features. Each is also a base."""
